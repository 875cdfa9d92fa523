"""Which gauges stand near a point, and whether one can speak for it."""

import math

from aquascope.core.geography import check_position
from aquascope.core.numbers import percent, quantity
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS
from aquascope.methods.registry import METHODS
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

# With no catchment area to say which river a point is on, only a gauge this close speaks for it.
AT_SITE_KM = 1.0
# Past this, the point could already be on a side stream.
AT_GAUGE_KM = 0.15
# Flow goes roughly with area, so this is about the error of a good rating.
SAME_AREA = 0.1
FURTHEST_GAUGE_KM = 10.0


class Nearby(Value, frozen=True):
    station: Station
    distance_km: float


def station_at(lat: float, lon: float, gauge: str | None, pack: Pack) -> Station | None:
    """The station asked for; otherwise one at the point, with a flow record if any has one."""
    check_position(lat, lon)
    if gauge:
        return pack.station(gauge)
    for away, station in pack.nearest_recorded(lat, lon):
        if away <= AT_SITE_KM and station.holds(*FLOOD_RECORDS):
            return station
    return next((station for _, station in pack.within(lat, lon, AT_SITE_KM)), None)


def nearest_long(lat: float, lon: float, pack: Pack) -> tuple[Nearby, ...]:
    """The three nearest gauges with a flow record long enough for a design flood."""
    needed = METHODS["at_site_flood_frequency"].defensible_years
    return tuple(
        Nearby(station, away)
        for away, station in pack.nearest_recorded(lat, lon)
        if any(
            held.variable in FLOOD_RECORDS and held.last_year - held.first_year >= needed for held in station.holdings
        )
    )[:3]


def gauge_reach_km(area_km2: float | None) -> float:
    """About the length of river over which a catchment of this size grows by a tenth (Hack's law)."""
    return min(max(AT_SITE_KM, 0.15 * math.sqrt(area_km2 or 0)), FURTHEST_GAUGE_KM)


def other_river(near: Nearby, area_km2: float | None) -> str | None:
    """Why a gauge cannot stand for a site that drains this area, as a clause, or `None` if it can."""
    own = near.station.area_km2
    if area_km2 and own and abs(area_km2 / own - 1) > SAME_AREA:
        return (
            f"it drains {quantity(own, 'km²')} and the site {quantity(area_km2, 'km²')}, "
            f"a difference of more than {percent(SAME_AREA)}"
        )
    if near.distance_km <= (gauge_reach_km(area_km2) if own else AT_SITE_KM):
        return None
    if area_km2 or not own:
        return "it is too far off to be taken for the same river"
    return "without the site's catchment area, nothing shows that it is on the same river"
