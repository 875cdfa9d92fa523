"""Floods at a site from the growth curve that it shares with other gauges."""

import math
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Interval, Marginal, Period, not_established
from aquascope.core.facts.change import GrowthFactor, PoolHeterogeneity, PoolVerdict
from aquascope.core.facts.floods import FLOOD_NAMES, DailyMeansOnly, IncompleteYears, ReturnLevel
from aquascope.core.figures import Axis, Figure, Ink, Series, Table, coordinates
from aquascope.core.grades import Grade
from aquascope.core.numbers import amount, count, exact, heading, number
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS, flood_trend
from aquascope.explore.change.donors import (
    MINIMUM_YEARS,
    MOST_DONORS,
    YEARS_PER_PERIOD,
    Gauge,
    Pool,
    named_donors,
    nearest_donors,
)
from aquascope.explore.change.levels import (
    ReturnPeriod,
    as_levels,
    curve_figure,
    drawn_periods,
    known_floods,
    non_exceedance,
    quoted_periods,
)
from aquascope.explore.flood_exhibits import levels_table
from aquascope.explore.flood_window import LastYears, Window
from aquascope.explore.floods import design_period
from aquascope.explore.tool import Month, Result, tool
from aquascope.methods.change import pooling
from aquascope.methods.change.pooling import ACCEPTABLE_Z, FAMILIES, GrowthFamily
from aquascope.methods.distributions import Parameters
from aquascope.methods.flood_frequency import Level, plotting_periods
from aquascope.methods.intervals import CONFIDENCE, DRAWS
from aquascope.methods.registry import RETURN_PERIOD_FACTOR, judge
from aquascope.sources.pack import DEFAULT_PACK, Pack

_NAMES: dict[GrowthFamily, str] = {"gev": "GEV", "glo": "GLO", "gno": "GNO", "pearson3": "Pearson III", "gpa": "GPA"}
_INDEX_YEARS = 5


class PooledGauge(Value, frozen=True):
    id: str
    name: str
    years: int
    mean: float
    l_cv: float
    l_skewness: float
    l_kurtosis: float


class PooledGrowthCurve(Result, frozen=True):
    """`growth` is in multiples of `index_flood`, the site's mean annual flood. Without one there are no `levels`.

    `design` holds the level at `return_period`.
    """

    return_period: float
    distribution: GrowthFamily
    parameters: Parameters
    heterogeneity: float
    goodness_of_fit: dict[GrowthFamily, float]
    correlation: float
    station_years: int
    index_flood: float | None
    growth: tuple[Level, ...]
    levels: tuple[Level, ...]
    gauges: tuple[PooledGauge, ...]
    donor_count: int
    design: tuple[Level, ...]


@tool("Pool the floods of several gauges", methods=("pooled_growth_curve",))
def pooled_growth_curve(
    source: str,
    station_id: str,
    donors: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_DONORS)] = (),
    return_period: ReturnPeriod | None = None,
    distribution: GrowthFamily = "gev",
    radius_km: Annotated[float, msgspec.Meta(gt=0, le=20_000)] = 500,
    lat: Annotated[float, msgspec.Meta(ge=-90, le=90)] | None = None,
    lon: Annotated[float, msgspec.Meta(ge=-180, le=180)] | None = None,
    water_year_start: Month | None = None,
    seed: int = 1,
    exclude_years: tuple[int, ...] = (),
    last_years: LastYears | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> PooledGrowthCurve:
    """Index-flood pooling by regional L-moments, with heterogeneity, goodness of fit and 90 % intervals.

    The growth curve is scaled by the site's mean annual flood, which takes 5 years. With 8 the site joins the pool.

    donors: the ids of at least 3 gauges. The default is the pack's nearest unregulated gauges with the site's kind of
      flood, until the pool has five times as many years as the return period.
    return_period: the default is 100 years, or the longest standard one that a smaller pool supports.
    distribution: of the growth curve.
    radius_km, lat, lon: where to look for donors. The position is by default the station's.
    water_year_start: the site's month, 1 to 12. The default is the region's, or October for a table.
    seed: of the simulations behind the tests and the intervals.
    exclude_years, last_years: the site's water years to leave out, or how many of its latest to keep.
    """
    station = pack.station(f"{source}/{station_id}")
    window = Window(exclude_years, last_years)
    own = known_floods(station, pack, water_year_start, window) if station.holds(*FLOOD_RECORDS) else None
    kind, own_years = (own.floods.flood, own.years) if own else (None, 0)
    lat, lon = station.lat if lat is None else lat, station.lon if lon is None else lon
    if donors:
        pool, missed = Pool(named_donors(station, donors, kind, pack))
    elif math.isnan(lat + lon):
        raise InputError("A table has no position. Name its donors, or give lat and lon.")
    else:
        wanted = YEARS_PER_PERIOD * (return_period or 100) - own_years * (own_years >= MINIMUM_YEARS)
        pool, missed = nearest_donors(station, lat, lon, radius_km, kind, wanted, pack)
    years = [own.floods.water_years if own else np.zeros(0, np.int64), *(g.series.floods.water_years for g in pool)]
    donor_count = len(pool)
    if own and own_years >= MINIMUM_YEARS:
        pool.insert(0, Gauge(station, own))
    total = sum(gauge.series.years for gauge in pool)
    period = design_period(return_period, RETURN_PERIOD_FACTOR * total)
    standing = judge("pooled_growth_curve", total, period, donors=donor_count).require()

    dry = [fact for gauge in pool for fact in gauge.series.dry_limits("Pooling")]
    records, flood = [gauge.series.floods.values for gauge in pool], pool[0].series.floods.flood
    region, family, name = pooling.region_of(records), FAMILIES[distribution], _NAMES[distribution]
    if np.abs(region.ratios[:, 1]).max() > 0.9:
        raise UnsupportedRecordError("one or two years dwarf all the others at one of the gauges")
    test = pooling.examine_region(region, seed)
    correlation = pooling.mean_correlation(years[-len(pool) :], records)
    quoted = quoted_periods(period, total)
    drawn = drawn_periods(quoted)
    factors, scaled = pooling.growth_limits(
        region, family, years, correlation, test.excess_spread, non_exceedance(drawn), seed
    )
    curve = as_levels(drawn, factors)
    growth = tuple(level for level in curve if level.return_period in quoted)
    index = float(own.floods.values.mean()) if own and own_years >= _INDEX_YEARS and own.floods.values.any() else None
    levels = (
        tuple(level for level in as_levels(drawn, index * scaled) if level.return_period in quoted) if index else ()
    )

    reasons = [standing.reason] if standing.verdict == "marginal" else []
    if total < YEARS_PER_PERIOD * period:
        reasons = [f"the pool has {count(total, 'station-year')}, under {YEARS_PER_PERIOD} times the return period"]
    if not donors:
        reasons.append("its donors were chosen by distance alone, with no check that their catchments are alike")
    if abs(test.z[distribution]) > ACCEPTABLE_Z:
        reasons.append(f"the {name} does not fit the pool's L-kurtosis (Z = {number(test.z[distribution])})")
    if index and own_years < MINIMUM_YEARS:
        reasons.append(f"the mean annual flood rests on {count(own_years, 'year')}")
    gauges = pool if not own or pool[0].series is own else [Gauge(station, own), *pool]
    limits = [*dry, *missed, *(fact for gauge in gauges for fact in _limits(gauge, station.id))]
    verdict = pool_verdict(test.heterogeneity)
    grade: Grade = (
        "indicative" if reasons or limits or flood == "daily_mean" or test.heterogeneity >= 1 else "established"
    )
    if verdict == "definitely heterogeneous" or not index:
        grade = "screening"
    basis = Basis(
        station.name,
        f"Index-flood method with a regional {name} by L-moments; limits from {DRAWS:,} simulated regions",
        "; ".join(dict.fromkeys(gauge.series.source for gauge in gauges)),
        Period(min(int(each[0]) for each in years if each.size), max(int(each[-1]) for each in years if each.size)),
        grade,
    )
    at = quoted.index(period)
    facts: list[Fact] = [
        GrowthFactor(basis, period, growth[at].value, _interval(growth[at]), flood, name),
        PoolHeterogeneity(basis, len(pool), total, test.heterogeneity, verdict),
        *(Marginal(msgspec.structs.replace(basis, method="Pooling"), reason) for reason in reasons),
        *([DailyMeansOnly(basis)] if flood == "daily_mean" and not own else []),
    ]
    columns = {"Growth factor": growth}
    if levels:
        level = levels[at]
        facts.insert(0, ReturnLevel(basis, period, level.value, "m³/s", _interval(level), flood, f"a pooled {name}"))
        columns[heading(FLOOD_NAMES[flood].capitalize(), "m³/s")] = levels
    else:
        because = f"its index flood needs {_INDEX_YEARS} complete years with flow"
        facts.append(not_established(station.name, f"The size of the {exact(period)}-year flood", because))
    rows = tuple(
        PooledGauge(gauge.station.id, gauge.station.name, record.size, float(record.mean()), *ratios)
        for gauge, record, ratios in zip(pool, records, region.ratios.tolist(), strict=True)
    )
    return PooledGrowthCurve(
        period,
        distribution,
        region.fit(family),
        test.heterogeneity,
        test.z,
        correlation,
        total,
        index,
        growth,
        levels,
        rows,
        donor_count,
        levels[at : at + 1],
        facts=(*facts, *limits),
        figures=(_figure(station.id, station.name, pool, name, curve),),
        tables=(levels_table(f"The pooled {name} by return period", columns, ("", "m³/s")), *_tables(rows, test.z)),
    )


def pool_verdict(h: float) -> PoolVerdict:
    return "acceptably homogeneous" if h < 1 else "possibly heterogeneous" if h < 2 else "definitely heterogeneous"


def _interval(level: Level) -> Interval:
    return Interval(level.lower, level.upper, CONFIDENCE)


def _limits(gauge: Gauge, site: str) -> list[Fact]:
    """All of the site's limits, and those of a donor that can bend the growth curve."""
    limits = [
        fact
        for fact in gauge.series.limits
        if gauge.station.id == site or not isinstance(fact, DailyMeansOnly | IncompleteYears)
    ]
    test, trend = flood_trend(gauge.series)
    return [*limits, trend] if test and trend.is_limit else limits


def _figure(site: str, subject: str, pool: list[Gauge], name: str, curve: tuple[Level, ...]) -> Figure:
    groups: tuple[tuple[str, Ink], ...] = (("Donors", "observed"), ("This site", "second"))
    points = []
    for is_site, (label, ink) in enumerate(groups):
        if records := [np.sort(g.series.floods.values) for g in pool if (g.station.id == site) == is_site]:
            periods = np.concatenate([plotting_periods(record.size) for record in records])
            factors = np.concatenate([record / record.mean() for record in records])
            points.append(Series("points", label, ink, coordinates(periods), coordinates(factors)))
    caption = (
        f"The pooled growth curve of the {FLOOD_NAMES[pool[0].series.floods.flood]} for {subject}. Each gauge's floods "
        "are divided by their mean, and stand at Gringorten's plotting positions."
    )
    return curve_figure("growth_curve", "Pooled growth curve", caption, Axis("Growth factor"), name, curve, *points)


def _tables(gauges: tuple[PooledGauge, ...], z: dict[GrowthFamily, float]) -> tuple[Table, Table]:
    return Table(
        "The pooled gauges",
        ("Gauge", "Years", heading("Mean", "m³/s"), "L-CV", "L-skewness", "L-kurtosis"),
        tuple(
            (g.name, exact(g.years), amount(g.mean, "m³/s"), *map(number, (g.l_cv, g.l_skewness, g.l_kurtosis)))
            for g in gauges
        ),
    ), Table(
        f"Goodness of fit. A distribution is acceptable with Z within ±{ACCEPTABLE_Z}",
        tuple(_NAMES[family] for family in z),
        (tuple(map(number, z.values())),),
    )
