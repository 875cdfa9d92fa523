"""Whether the floods of the gauges around a site have a trend too."""

import math
from typing import Annotated

import msgspec

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis
from aquascope.core.facts.change import NeighbourTrends, Trend, TrendDirection
from aquascope.core.figures import Table
from aquascope.core.numbers import amount, heading, number, setting
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS, annual_series, flood_trend
from aquascope.explore.tool import Result, tool
from aquascope.methods.registry import METHODS
from aquascope.methods.trend import TREND_METHOD
from aquascope.sources.pack import DEFAULT_PACK, Pack

MOST_NEIGHBOURS = 8

_YEARS = METHODS["trend_mann_kendall"].defensible_years


class Neighbour(Value, frozen=True):
    id: str
    distance_km: float
    direction: TrendDirection
    p: float


class NeighbourComparison(Result, frozen=True):
    neighbours: tuple[Neighbour, ...]


@tool("Test the neighbouring gauges for a trend", methods=("trend_mann_kendall",))
def neighbour_trends(
    source: str,
    station_id: str,
    radius_km: Annotated[float, msgspec.Meta(gt=0, le=20_000)] = 300,
    lat: Annotated[float, msgspec.Meta(ge=-90, le=90)] | None = None,
    lon: Annotated[float, msgspec.Meta(ge=-180, le=180)] | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> NeighbourComparison:
    """Mann-Kendall on the annual floods of the pack's nearest gauges with 20 years, each over its own record.

    radius_km, lat, lon: where to look. The position is by default the station's.
    """
    site = pack.station(f"{source}/{station_id}")
    lat, lon = site.lat if lat is None else lat, site.lon if lon is None else lon
    if math.isnan(lat + lon):
        raise InputError("A table has no position. Give lat and lon.")
    tested: list[tuple[Neighbour, Trend]] = []
    for away, station in pack.nearest_recorded(lat, lon):
        if away > radius_km or len(tested) == MOST_NEIGHBOURS:
            break
        spans = [held.last_year - held.first_year for held in station.holdings if held.variable in FLOOD_RECORDS]
        if station.id == site.id or max(spans, default=0) < _YEARS:
            continue
        series = annual_series(station, pack)
        if series.years >= _YEARS and isinstance(trend := flood_trend(series)[1], Trend):
            tested.append((Neighbour(station.id, away, trend.direction, trend.corrected_p or trend.p), trend))
    if not tested:
        raise UnsupportedRecordError(
            f"the pack has no other gauge with {_YEARS} years within {setting(radius_km, 'km')}"
        )

    sources = "; ".join(dict.fromkeys(trend.basis.source for _, trend in tested))
    directions = [trend.direction for _, trend in tested]
    basis = Basis(site.name, TREND_METHOD, sources, None, "indicative")
    table = Table(
        "Trends in the floods of the neighbouring gauges",
        ("Gauge", heading("Distance", "km"), "Period", "Trend", "p"),
        tuple(
            (
                trend.basis.subject,
                amount(own.distance_km, "km"),
                str(trend.basis.period),
                trend.wording().figure,
                number(own.p),
            )
            for own, trend in tested
        ),
    )
    fact = NeighbourTrends(basis, len(tested), directions.count("rising"), directions.count("falling"), radius_km)
    return NeighbourComparison(tuple(own for own, _ in tested), facts=(fact,), tables=(table,))
