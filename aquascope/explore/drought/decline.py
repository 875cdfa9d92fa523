"""Whether the water table in a well is falling."""

from typing import Annotated

import msgspec

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Marginal, Period
from aquascope.core.facts.change import TrendDirection
from aquascope.core.facts.groundwater import SeasonsRemoved, WaterTableTrend
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.core.numbers import count
from aquascope.core.records import Record
from aquascope.core.value import Floats, Integers
from aquascope.explore.change.levels import check_length
from aquascope.explore.drought.wells import read_well
from aquascope.explore.tool import Result, tool
from aquascope.methods.drought.water_table import annual_heads
from aquascope.methods.monthly_series import mean_of_readings
from aquascope.methods.registry import judge
from aquascope.methods.trend import TREND_METHOD, MannKendall, trend_tests
from aquascope.sources.pack import DEFAULT_PACK, Pack

# A long record can hide a recent fall, so its last years are tested by themselves too.
_RECENT_YEARS = 20


class GroundwaterTrend(Result, frozen=True):
    """The slope and its 95 % limits are in m a year, positive for a rise. `completeness` is the share of years read."""

    years: int
    completeness: float
    direction: TrendDirection
    slope: float
    slope_lower: float
    slope_upper: float
    p: float


@tool("Test the water table for a trend", methods=("trend_mann_kendall", "trend_hamed_rao"), reads="groundwater_level")
def groundwater_trend(
    source: str,
    station_id: str,
    last_years: Annotated[int, msgspec.Meta(ge=1, le=2000)] | None = None,
    depth: bool = False,
    *,
    pack: Pack = DEFAULT_PACK,
) -> GroundwaterTrend:
    """Sen's slope and Mann-Kendall on a well's yearly mean level, however seldom it was read.

    last_years: test only this many years, ending at the last reading.
    depth: a plain value column holds depth to water, not level.
    """
    record, heads = read_well(pack.station(f"{source}/{station_id}"), pack, depth)
    years, levels, quarters = annual_heads(mean_of_readings(record.dates, heads))
    if last_years:
        kept = years > years[-1] - last_years
        years, levels, quarters = years[kept], levels[kept], quarters[kept]
    check_length(years.size)
    test, trend, limits = _tested(record, years, levels)
    facts: list[Fact] = [trend]
    if years[-1] - years[0] >= 1.5 * _RECENT_YEARS:
        recent = years > years[-1] - _RECENT_YEARS
        try:
            facts.append(_tested(record, years[recent], levels[recent])[1])
        except UnsupportedRecordError:
            limits.append(Marginal(trend.basis, f"its last {_RECENT_YEARS} years cannot be tested by themselves"))
    if thin := int((quarters < 4).sum()):
        limits.append(SeasonsRemoved(trend.basis, years.size, thin))

    ends, is_depth = years[[0, -1]], depth or record.variable == "groundwater_depth"
    figure = Figure(
        "water_table",
        "Water table by year",
        f"Each year's mean level at {record.subject}, with the seasonal swing taken out, and Sen's slope.",
        Axis("Year", scale="year"),
        Axis("Level relative to the measuring point" if is_depth else "Groundwater level", "m"),
        (
            Series("points", "Observed", "observed", coordinates(years), coordinates(levels)),
            Series("line", "Sen's slope", "main", coordinates(ends), coordinates(test.intercept + test.slope * ends)),
        ),
    )
    return GroundwaterTrend(
        years.size,
        _completeness(years),
        trend.direction,
        trend.slope,
        trend.interval.lower,
        trend.interval.upper,
        trend.p,
        facts=(*facts, *limits),
        figures=(figure,),
    )


def _completeness(years: Integers) -> float:
    return years.size / int(years[-1] - years[0] + 1)


def _tested(record: Record, years: Integers, levels: Floats) -> tuple[MannKendall, WaterTableTrend, list[Fact]]:
    standing = judge("trend_mann_kendall", years.size).require()
    tests, period = trend_tests(years, levels), Period(int(years[0]), int(years[-1]))
    sparse = _completeness(years) <= 0.5
    basis = Basis(
        record.subject, TREND_METHOD, record.origin.credit, period, "indicative" if sparse else standing.grade
    )
    named = msgspec.structs.replace(basis, method="The trend test")
    limits: list[Fact] = [*standing.limits(named)]
    if sparse:
        limits.append(Marginal(named, f"only {count(years.size, 'year')} of {period} have a reading"))
    found = tests.fact("groundwater level", "m", basis)
    p = found.p if found.corrected_p is None else found.corrected_p
    return tests.plain, WaterTableTrend(basis, found.direction, found.slope_per_year, found.interval, p), limits
