"""Whether a gauge's floods have changed, and their size year by year."""

import math

import numpy as np

from aquascope.core.facts import Basis, Fact, Interval, Marginal
from aquascope.core.facts.change import FloodInYear, FloodShift, Trend, TrendDirection
from aquascope.core.facts.floods import FLOOD_NAMES, ReturnLevel
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.core.numbers import exact, number, unit_name
from aquascope.core.value import Value
from aquascope.explore.annual_series import AnnualSeries, flood_trend
from aquascope.explore.change.levels import ReturnPeriod, as_levels, known_floods, non_exceedance, quoted_periods
from aquascope.explore.flood_exhibits import BAND, levels_table
from aquascope.explore.flood_window import LastYears, Window
from aquascope.explore.floods import design_period
from aquascope.explore.tool import Month, Result, tool
from aquascope.methods.change.moving_gev import SIMULATED_RECORDS, MovingGev, fit_moving_gev
from aquascope.methods.distributions import Parameters
from aquascope.methods.flood_frequency import Level
from aquascope.methods.gev_likelihood import SHAPE_LIMIT, levels
from aquascope.methods.intervals import CONFIDENCE
from aquascope.methods.registry import RETURN_PERIOD_FACTOR, judge
from aquascope.methods.trend import SIGNIFICANCE, hamed_rao_ratio, mann_kendall
from aquascope.sources.pack import DEFAULT_PACK, Pack


class LevelInYear(Value, frozen=True):
    year: int
    value: float
    lower: float
    upper: float


class FloodChange(Result, frozen=True):
    """`slope` is in m³/s a year, with 95 % limits. `parameters` and `last_year_levels` are those of the last year.

    `by_year` holds the level at `return_period`.
    """

    years: int
    completeness: float
    direction: TrendDirection
    likelihood_ratio: float
    p: float
    chi_square_p: float
    slope: float
    slope_lower: float
    slope_upper: float
    return_period: float
    parameters: Parameters
    stationary_parameters: Parameters
    by_year: tuple[LevelInYear, ...]
    last_year_levels: tuple[Level, ...]
    stationary_levels: tuple[Level, ...]


@tool("Test whether the floods have changed", methods=("gev_with_trend",))
def flood_change(
    source: str,
    station_id: str,
    return_period: ReturnPeriod | None = None,
    water_year_start: Month | None = None,
    seed: int = 1,
    exclude_years: tuple[int, ...] = (),
    last_years: LastYears | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> FloodChange:
    """A GEV whose location has a linear trend against a stationary one, with levels by year and 90 % intervals.

    The levels describe the years of record and are not a forecast.

    return_period: the default is 100 years, or the longest standard one that a shorter record supports.
    water_year_start: the month, 1 to 12. The default is the region's, or October for a table.
    seed: of the simulations behind the test and the intervals.
    exclude_years: water years whose flood is left out.
    last_years: use only this many of the most recent water years.
    """
    series = known_floods(
        pack.station(f"{source}/{station_id}"), pack, water_year_start, Window(exclude_years, last_years)
    )
    period = design_period(return_period, RETURN_PERIOD_FACTOR * series.years)
    standing = judge("gev_with_trend", series.years, period).require()
    gauged, flood = series.floods.water_years, series.floods.flood
    dry = series.dry_limits("A GEV with a trend")
    fit = fit_moving_gev(gauged, series.floods.values, seed)
    slope, slope_lower, slope_upper = fit.slope().tolist()
    direction: TrendDirection = "none" if fit.p >= SIGNIFICANCE else "rising" if slope > 0 else "falling"

    quoted = quoted_periods(period, series.years)
    p, design = non_exceedance(quoted), quoted.index(period)
    stationary = as_levels(quoted, fit.stationary.with_limits(lambda fits: levels(fits, p)))
    first, last = (as_levels(quoted, fit.levels_in(gauged[[end]], p)) for end in (0, -1))
    rows = np.maximum(fit.levels_in(gauged, p[[design]]), 0)
    by_year = tuple(map(LevelInYear, gauged.tolist(), *rows.tolist()))

    doubts = [*standing.limits(series.basis("A GEV with a trend")), *dry, *_doubts(series, fit, direction)]

    def basis(method: str, doubtful: bool = False) -> Basis:
        return series.basis(f"{method}, on {series.years} annual floods", doubtful=doubtful or bool(doubts))

    facts: list[Fact] = [
        FloodShift(
            basis(f"Likelihood-ratio test at the 5 % level against {SIMULATED_RECORDS} simulated records"),
            flood,
            direction,
            fit.likelihood_ratio,
            fit.p,
            slope,
            "m³/s",
            Interval(slope_lower, slope_upper, 1 - SIGNIFICANCE),
        )
    ]
    changed, level = direction != "none", stationary[design]
    for end in (by_year[0], by_year[-1]):
        moving = basis("GEV with a linear trend in location, by maximum likelihood", not changed)
        limits = Interval(end.lower, end.upper, CONFIDENCE)
        facts.append(FloodInYear(moving, end.year, period, end.value, "m³/s", limits, flood, changed))
    still, limits = basis("GEV by maximum likelihood", changed), Interval(level.lower, level.upper, CONFIDENCE)
    facts.insert(
        3 if changed else 1, ReturnLevel(still, period, level.value, "m³/s", limits, flood, "a stationary GEV")
    )

    middle, _, log_scale, shape = fit.moving.best[0].tolist()
    location, still_log_scale, still_shape = fit.stationary.best[0].tolist()
    columns = {"Stationary": stationary, f"In {gauged[0]}": first, f"In {gauged[-1]}": last}
    return FloodChange(
        series.years,
        series.completeness,
        direction,
        fit.likelihood_ratio,
        fit.p,
        fit.chi_square_p,
        slope,
        slope_lower,
        slope_upper,
        period,
        Parameters(middle + slope * (by_year[-1].year - fit.middle_year), math.exp(log_scale), shape),
        Parameters(location, math.exp(still_log_scale), still_shape),
        by_year,
        last,
        stationary,
        facts=(*facts, *doubts, *series.limits),
        figures=(_figure(series, fit, by_year, level),),
        tables=(levels_table(f"{FLOOD_NAMES[flood].capitalize()} by return period, in {unit_name('m³/s')}", columns),),
    )


def _doubts(series: AnnualSeries, fit: MovingGev, direction: TrendDirection) -> list[Marginal]:
    reasons = []
    if SHAPE_LIMIT in (abs(shape := fit.moving.best[0, -1]), abs(still := fit.stationary.best[0, -1])):
        held = float(max(shape, still, key=abs))
        tail = "a heavier tail than the fit may have" if held < 0 else "a sharper upper bound than the fit may have"
        reasons.append(f"the shape is held at its bound of {number(held)}, and the floods suggest {tail}")
    _, slowest, fastest = fit.slope().tolist()
    if direction != "none" and slowest <= 0 <= fastest:
        reasons.append("the interval of its trend takes in zero, so the evidence for a change is borderline")
    if direction == "none" and isinstance(ranked := flood_trend(series)[1], Trend) and ranked.direction != "none":
        reasons.append(f"a Mann-Kendall test does find a significant {ranked.direction} trend in the same floods")
    if direction != "none":
        years, floods = series.floods.water_years, series.floods.values
        ratio = hamed_rao_ratio(years, floods, mann_kendall(years.astype(float), floods).slope)
        if ratio > 1 and mann_kendall(years.astype(float), floods, ratio).p >= SIGNIFICANCE:
            reasons.append(
                "the floods are serially correlated, and a Mann-Kendall test that allows for this finds no trend"
            )
    return [Marginal(series.basis("A GEV with a trend"), reason) for reason in reasons]


def _figure(series: AnnualSeries, fit: MovingGev, by_year: tuple[LevelInYear, ...], stationary: Level) -> Figure:
    gauged, name = series.floods.water_years, FLOOD_NAMES[series.floods.flood]
    x, ends, period = coordinates(gauged), coordinates(gauged[[0, -1]]), f"{exact(stationary.return_period)}-year"
    median = np.maximum(fit.levels_in(gauged[[0, -1]], np.array([0.5]))[0], 0)
    return Figure(
        "flood_change",
        "Floods under a trend",
        f"The {period} and median {name} at {series.subject} under a GEV whose location has a linear trend. "
        f"{series.water_year}",
        Axis("Water year", scale="year"),
        Axis(name.capitalize(), "m³/s"),
        (
            Series("band", BAND, "main", x, tuple(y.lower for y in by_year), tuple(y.upper for y in by_year)),
            Series("line", f"{period} level", "main", x, tuple(y.value for y in by_year)),
            Series("dashed", "If stationary", "second", ends, (stationary.value, stationary.value)),
            Series("dashed", "Median", "observed", ends, coordinates(median)),
            Series("points", "Observed", "observed", x, coordinates(series.floods.values)),
        ),
    )
