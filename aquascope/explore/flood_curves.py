"""A fitted flood-frequency curve, with the observations and the doubts that belong to its method."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.facts import Fact, Marginal, Period
from aquascope.core.facts.bulletin17c import SkewOption
from aquascope.core.facts.floods import HistoricFloods, QualifiedPeaks
from aquascope.core.figures import Ink, Series, coordinates
from aquascope.core.numbers import number, quantity
from aquascope.explore.annual_series import AnnualSeries
from aquascope.explore.bulletin17c import Bulletin17cAnalysis, PerceptionThreshold, fit_peaks
from aquascope.explore.flood_exhibits import LOW_OUTLIER
from aquascope.methods.flood_frequency import DISTRIBUTIONS, Estimator, FloodFit, fit_floods, plotting_periods
from aquascope.methods.gev_likelihood import SHAPE_LIMIT

_KINDS: dict[str, tuple[str, Ink]] = {
    "gauged": ("Observed", "observed"),
    "historic": ("Historic", "main"),
    "low outlier": (LOW_OUTLIER, "second"),
}

# As good as the upper end of a bounded distribution.
_CERTAIN = 1 - 1e-9


class Curve(NamedTuple):
    """`years` counts every year that informs the fit, gauged or not."""

    fit: FloodFit
    years: int
    period: Period | None
    facts: tuple[Fact, ...]
    observed: tuple[Series, ...]
    plotting_position: str
    bulletin: Bulletin17cAnalysis | None = None


class BulletinOptions(NamedTuple):
    """Flows are in the unit that the peaks were written in."""

    thresholds: tuple[PerceptionThreshold, ...] = ()
    skew: SkewOption | None = None
    regional_skew: float | None = None
    regional_skew_mse: float | None = None
    low_outlier_threshold: float | None = None


def plain_curve(series: AnnualSeries, estimator: Estimator, periods: Sequence[float], seed: int) -> Curve:
    floods = np.sort(series.exact_floods())
    points = Series("points", "Observed", "observed", coordinates(plotting_periods(floods.size)), coordinates(floods))
    fit = fit_floods(floods, estimator, periods, seed)
    distribution = DISTRIBUTIONS[estimator]
    basis = series.basis(f"The {distribution.name} fit")
    facts = (*series.limits, *series.dry_limits(basis.method))
    if estimator == "gev_mle" and abs(fit.parameters.shape) == SHAPE_LIMIT:
        facts += (Marginal(basis, f"the shape rests on its bound of {number(fit.parameters.shape)}"),)
    top = float(distribution.family.quantile(fit.parameters, np.array([_CERTAIN]))[0])
    if top < (np.log10(floods[-1]) if distribution.logarithmic else floods[-1]):
        because = f"its curve makes the largest flood on record, {quantity(floods[-1], 'm³/s')}, all but impossible"
        facts += (Marginal(basis, because),)
    return Curve(fit, series.years, basis.period, facts, (points,), "Gringorten")


def bulletin_curve(series: AnnualSeries, periods: Sequence[float], options: BulletinOptions) -> Curve:
    record = series.record
    if series.window.last_years and any(row.start_year < series.floods.water_years[0] for row in options.thresholds):
        raise InputError("A perception threshold starts before the years that last_years keeps. Drop one of the two.")

    def in_si(flow: float | None) -> float | None:
        return None if flow is None else flow * record.written_factor

    limits = series.limits
    if record.variable == "annual_peak":
        # The analysis says for itself what it made of historic and coded peaks.
        limits = tuple(fact for fact in limits if not isinstance(fact, HistoricFloods | QualifiedPeaks))
    else:
        dates = (series.floods.water_years - 1970).astype("datetime64[Y]").astype("datetime64[D]")
        record = replace(
            record, variable="annual_peak", step="water_year", dates=dates, values=series.floods.values, flags=()
        )
    analysis = fit_peaks(
        record,
        series.first_month,
        periods,
        thresholds=[replace(row, lower=in_si(row.lower), upper=in_si(row.upper)) for row in options.thresholds],
        left_out=series.window.exclude_years,
        skew=options.skew,
        regional_skew=options.regional_skew,
        regional_skew_mse=options.regional_skew_mse,
        low_outlier_threshold=in_si(options.low_outlier_threshold),
    )
    observed = tuple(
        Series("points", label, ink, tuple(flood.return_period for flood in own), tuple(flood.value for flood in own))
        for kind, (label, ink) in _KINDS.items()
        if (own := [flood for flood in analysis.observed if flood.kind == kind])
    )
    facts = (*analysis.facts, *limits)
    return Curve(analysis.fit, analysis.years, analysis.period, facts, observed, "Hirsch-Stedinger", analysis)
