"""The catchment above any point."""

from typing import Literal

from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.catchment import CatchmentArea, OffGauge
from aquascope.core.geography import distance_km
from aquascope.core.numbers import position
from aquascope.explore.annual_series import regulation
from aquascope.explore.missing import MISSING, because
from aquascope.explore.nearby import AT_GAUGE_KM, Nearby, other_river, station_at
from aquascope.explore.river_match import River, largest_reach
from aquascope.explore.tool import Area, Result, tool
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station


class Catchment(Result, frozen=True):
    area_km2: float | None
    dams: int | None
    area_from: Literal["user", "gauge", "nldi", "geoglows"] | None = None


def catchment_area(station: Station, pack: Pack) -> Fact:
    if station.area_km2 is None:
        return not_established(station.name, "The catchment area", "the station list gives none")
    basis = Basis(station.name, "Area as published for the gauge", pack.origin(station).credit, None, "established")
    return CatchmentArea(basis, station.area_km2, "km²")


@tool("Describe the catchment")
def describe_catchment(
    lat: float, lon: float, gauge: str | None = None, area_km2: Area | None = None, *, pack: Pack = DEFAULT_PACK
) -> Catchment:
    """The area above a point: the one given, a gauge's, the NLDI basin's or the GEOGLOWS reach's, in that order."""
    near = _gauge_near(lat, lon, gauge, area_km2, pack)
    own = near if near and (gauge or area_km2 or near.distance_km <= AT_GAUGE_KM) else None
    subject = own.station.name if own else position(lat, lon)
    if area_km2:
        given = CatchmentArea(Basis(subject, "Area as given", "The user", None, "established"), area_km2, "km²")
        return _with_dams(Catchment(area_km2, None, "user", facts=(given,)), own, pack)
    if own and own.station.area_km2:
        return _published(own, pack)
    try:
        where = (own.station.lat, own.station.lon) if own else (lat, lon)
        return _with_dams(mapped_catchment(*where, subject, pack), own, pack)
    except MISSING as error:
        if near and near.station.area_km2:
            return _published(near, pack)
        unknown = not_established(
            subject, "The catchment area", f"no gauge there has a published one, and {because(error)}"
        )
        return _with_dams(Catchment(None, None, facts=(unknown,)), own, pack)


def mapped_catchment(lat: float, lon: float, subject: str, pack: Pack) -> Catchment:
    """From the US river network where there is one, and from the global one elsewhere."""
    if area := _traced_area(lat, lon, pack):
        basis = Basis(
            subject,
            "Area of the basin traced above the point's reach",
            "U.S. Geological Survey, NLDI (public domain)",
            None,
            "indicative",
        )
        return Catchment(area, None, "nldi", facts=(CatchmentArea(basis, area, "km²"),))
    reach, unchecked = largest_reach(lat, lon, pack)
    basis = Basis(subject, "Upstream area of the modelled reach", unchecked.basis.source, None, "screening")
    return Catchment(
        reach.area_km2, None, "geoglows", facts=(CatchmentArea(basis, reach.area_km2 or 0, "km²"), unchecked)
    )


def known_river(
    lat: float, lon: float, gauge: str | None, area_km2: float | None, mean_m3s: float | None, pack: Pack
) -> River:
    """What is known of a river's size, apart from the global models. A gauge down the road may be on a tributary."""
    near = _gauge_near(lat, lon, gauge, area_km2, pack)
    if near and (gauge or area_km2 or near.distance_km <= AT_GAUGE_KM):
        station = near.station
        lat, lon, area_km2 = station.lat, station.lon, area_km2 or station.area_km2
        if mean_m3s is None and station.holds("discharge"):
            mean_m3s = _gauged_mean(station, pack)
    return River(lat, lon, area_km2 or (None if mean_m3s else _traced_area(lat, lon, pack)), mean_m3s)


def _gauge_near(lat: float, lon: float, gauge: str | None, area_km2: float | None, pack: Pack) -> Nearby | None:
    station = station_at(lat, lon, gauge, pack)
    # A user's table has no position, and describes the site by their word.
    if not station or not abs(station.lat) <= 90:
        return None
    near = Nearby(station, float(distance_km(lat, lon, station.lat, station.lon)))
    return None if not gauge and area_km2 and other_river(near, area_km2) else near


def _gauged_mean(station: Station, pack: Pack) -> float | None:
    try:
        flows = pack.record(station, "discharge").values
    except MISSING:
        return None
    return float(flows.mean()) or None if flows.size >= 365 else None


def _traced_area(lat: float, lon: float, pack: Pack) -> float | None:
    return None


def _published(near: Nearby, pack: Pack) -> Catchment:
    area = catchment_area(near.station, pack)
    return _with_dams(Catchment(near.station.area_km2, None, "gauge", facts=(area,)), near, pack)


def _with_dams(catchment: Catchment, near: Nearby | None, pack: Pack) -> Catchment:
    if not near:
        return catchment
    name, dams = near.station.name, regulation(near.station, pack)
    unscreened = not_established(name, "The effect of reservoirs", "AquaScope holds no dam figures for it")
    facts = [*catchment.facts, dams or unscreened]
    if near.distance_km > AT_GAUGE_KM:
        facts.append(OffGauge(Basis(name, "Great-circle distance", "", None, "indicative"), near.distance_km))
    return Catchment(catchment.area_km2, dams.dams if dams else None, catchment.area_from, facts=tuple(facts))
