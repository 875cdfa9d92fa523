"""Flood frequency at a gauge."""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Interval, Marginal, not_established
from aquascope.core.facts.bulletin17c import SkewOption
from aquascope.core.facts.floods import FLOOD_NAMES, FitSpread, ReturnLevel
from aquascope.core.numbers import exact, number
from aquascope.explore.annual_series import AnnualSeries, annual_series, flood_trend, leading_method
from aquascope.explore.bulletin17c import PerceptionThreshold
from aquascope.explore.flood_curves import BulletinOptions, Curve, bulletin_curve, plain_curve
from aquascope.explore.flood_exhibits import (
    diagnostics_table,
    fits_table,
    frequency_figure,
    parameters_table,
    probability_plot,
)
from aquascope.explore.flood_window import LastYears, Window
from aquascope.explore.tool import Month, Result, tool
from aquascope.methods.distributions import GEV
from aquascope.methods.flood_frequency import DISTRIBUTIONS, Estimator, FloodFit, Level, chance_of_largest, fit_floods
from aquascope.methods.intervals import CONFIDENCE
from aquascope.methods.registry import METHODS, RETURN_PERIOD_FACTOR, judge
from aquascope.sources.pack import DEFAULT_PACK, Pack

STANDARD_PERIODS = (2, 5, 10, 25, 50, 100, 200, 500, 1000)
SPREAD_LIMIT = 0.25
# A flood that may be more than twice its estimate is no figure to design to.
WIDEST_FACTOR = 2
# Extra points that make the drawn curves smooth.
_CURVE_PERIODS = (1.01, 1.02, 1.05, 1.1, 1.2, 1.35, 1.6, 2.5, 3.5, 7, 15, 35, 70, 140, 300, 700)


class FloodFrequency(Result, frozen=True):
    """`levels` are those of the leading fit, the first of `fits`. `design` is each fit's level at `return_period`.

    `years` are gauged, and `informed_years` add those known from history. The last two fields are Bulletin 17C's.
    `largest_flood_chance` is that of the largest gauged flood or a larger one in as many years, under the leading fit.
    """

    years: int
    informed_years: int
    return_period: float
    method: Estimator
    levels: tuple[Level, ...]
    fits: tuple[FloodFit, ...]
    design: tuple[Level, ...]
    spread: float | None
    largest_flood_chance: float | None
    skew: float | None
    low_outliers: int | None


def design_period(asked: float | None, reach: float) -> float:
    """By default 100 years, or the longest standard period within a shorter record's reach."""
    return asked or max((period for period in STANDARD_PERIODS if period <= min(reach, 100)), default=100)


@tool("Fit the flood-frequency curve", methods=("at_site_flood_frequency", "bulletin_17c"))
def flood_frequency(
    source: str,
    station_id: str,
    return_period: Annotated[float, msgspec.Meta(gt=1, le=1e6)] | None = None,
    method: Estimator | None = None,
    water_year_start: Month | None = None,
    thresholds: tuple[PerceptionThreshold, ...] = (),
    skew: SkewOption | None = None,
    regional_skew: float | None = None,
    regional_skew_mse: float | None = None,
    low_outlier_threshold: float | None = None,
    seed: int = 1,
    exclude_years: tuple[int, ...] = (),
    last_years: LastYears | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> FloodFrequency:
    """Return levels by one method, checked against a second, each with its own 90 % interval.

    return_period     the one to lead with; by default 100 years, or the longest that a short record supports
    method            by default b17c for USGS, historic, inexact or zero peaks or any option of its own, else gev
    water_year_start  the month, 1 to 12; by default the region's, or October for a table
    exclude_years     water years whose flood is left out, each named for the year in which it ends
    last_years        use only this many of the most recent water years

    The other options are Bulletin 17C's. Flows in them are in the same unit as the table's peaks, or in m³/s at a
    station.
    """
    station = pack.station(f"{source}/{station_id}")
    series = annual_series(station, pack, water_year_start, Window(exclude_years, last_years))
    options = BulletinOptions(thresholds, skew, regional_skew, regional_skew_mse, low_outlier_threshold)
    lead = method or ("b17c" if options != BulletinOptions() else leading_method(station, series.floods, pack))
    if lead != "b17c" and options != BulletinOptions():
        raise InputError(f"Thresholds and skews belong to the method b17c, and {lead} cannot use them.")
    registered = "bulletin_17c" if lead == "b17c" else "at_site_flood_frequency"
    standing = judge(registered, series.years + series.floods.ranged).require()

    periods = sorted({*STANDARD_PERIODS, *_CURVE_PERIODS, RETURN_PERIOD_FACTOR * series.years or 2, return_period or 2})
    curve = bulletin_curve(series, periods, options) if lead == "b17c" else plain_curve(series, lead, periods, seed)
    reach = RETURN_PERIOD_FACTOR * curve.years
    period = design_period(return_period, reach)
    judge(registered, curve.years, period).require()

    check, unchecked = _second_fit(series, curve, periods, seed)
    drawn = [_only(fit, [t for t in periods if t <= reach]) for fit in (curve.fit, *check)]
    fits = tuple(_only(fit, [period, *STANDARD_PERIODS]) for fit in drawn)
    design = tuple(_only(fit, [period]).levels[0] for fit in fits)
    spread = _spread(series, fits, design) if check else None
    _, trend = flood_trend(series)
    others: list[Fact] = [
        *([spread] if spread else unchecked),
        *standing.limits(series.basis(METHODS[registered].title)),
        *curve.facts,
        *[trend] * trend.is_limit,
    ]
    if not any(fact.is_limit for fact in others) and design[0].upper > WIDEST_FACTOR * design[0].value > 0:
        because = f"its interval reaches {number(design[0].upper / design[0].value, 2)} times the estimate"
        others.append(Marginal(series.basis(f"The {exact(period)}-year flood", doubtful=True), because))
    doubtful = any(fact.is_limit for fact in others)
    levels = [level_fact(series, curve, fit, level, doubtful) for fit, level in zip(fits, design, strict=True)]

    flood = FLOOD_NAMES[series.floods.flood]
    caption = (
        f"Annual {flood} against return period at {series.subject}. The floods stand at {curve.plotting_position} "
        f"plotting positions, and no curve goes past {RETURN_PERIOD_FACTOR} times the length of the record."
    )
    return FloodFrequency(
        years=series.years + series.floods.ranged,
        informed_years=curve.years,
        return_period=period,
        method=lead,
        levels=fits[0].levels,
        fits=fits,
        design=design,
        spread=spread.share if spread else None,
        largest_flood_chance=chance_of_largest(curve.fit, series.floods.values) if series.years else None,
        skew=curve.bulletin.skew if curve.bulletin else None,
        low_outliers=curve.bulletin.low_outliers if curve.bulletin else None,
        facts=(*levels, *others),
        figures=(
            frequency_figure(flood, caption, drawn, curve.observed),
            probability_plot(flood, curve.fit, curve.observed),
        ),
        tables=(fits_table(flood, fits), parameters_table(fits), diagnostics_table(fits, curve.observed)),
    )


def _second_fit(
    series: AnnualSeries, lead: Curve, periods: list[float], seed: int
) -> tuple[list[FloodFit], list[Fact]]:
    """A fit of another family to check the first, or the reason why there is none."""
    # A fit to the gauged years alone is no check on one that knows more.
    if lead.years > series.years:
        return [], []
    check: Estimator = "lp3" if DISTRIBUTIONS[lead.fit.estimator].family is GEV else "gev"
    try:
        return [fit_floods(series.exact_floods(), check, periods, seed)], []
    except UnsupportedRecordError as reason:
        return [], [not_established(series.subject, f"A check by {DISTRIBUTIONS[check].name}", str(reason))]


def _only(fit: FloodFit, periods: list[float]) -> FloodFit:
    return replace(fit, levels=tuple(level for level in fit.levels if level.return_period in periods))


def _spread(series: AnnualSeries, fits: tuple[FloodFit, ...], design: tuple[Level, ...]) -> FitSpread:
    first, second = (DISTRIBUTIONS[fit.estimator].name for fit in fits)
    share = 2 * abs(design[0].value - design[1].value) / (design[0].value + design[1].value or 1)
    basis = series.basis("Difference between the fits over their mean")
    return FitSpread(basis, design[0].return_period, (first, second), share, share > SPREAD_LIMIT)


def level_fact(series: AnnualSeries, lead: Curve, fit: FloodFit, level: Level, doubtful: bool) -> ReturnLevel:
    distribution = DISTRIBUTIONS[fit.estimator]
    method = f"{distribution.method}, on {lead.years:,} years"
    basis = Basis(series.subject, method, series.source, lead.period, "indicative" if doubtful else "established")
    interval = Interval(level.lower, level.upper, CONFIDENCE)
    return ReturnLevel(
        basis, level.return_period, level.value, "m³/s", interval, series.floods.flood, distribution.name
    )
