"""Bulletin 17C on a record of annual peaks, with the facts that say how the curve was reached."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.facts import Basis, Fact, Period
from aquascope.core.facts import bulletin17c as facts
from aquascope.core.facts.bulletin17c import SkewOption
from aquascope.core.facts.floods import QualifiedPeaks
from aquascope.core.numbers import exact
from aquascope.core.records import Record
from aquascope.core.value import Value
from aquascope.methods.annual_floods import QUALIFYING_CODES
from aquascope.methods.bulletin17c.expected_moments import LOWEST_SKEW
from aquascope.methods.bulletin17c.fit import Bulletin17cFit, RegionalSkew, fit_sample
from aquascope.methods.bulletin17c.peaks import DAM_FAILURE, GREATER_THAN, LESS_THAN, Peaks, read_peaks
from aquascope.methods.bulletin17c.perception import Perception, PerceptionThreshold, perceive
from aquascope.methods.bulletin17c.sample import Sample, plotting_positions
from aquascope.methods.flood_frequency import FloodFit
from aquascope.methods.registry import judge

__all__ = ["Bulletin17cAnalysis", "PerceptionThreshold", "PlottedFlood", "fit_peaks"]

METHOD = "Bulletin 17C: Log-Pearson III by Expected Moments"
_HIGHEST_REGIONAL_SKEW = 3
_LONGEST_RETURN_PERIOD = 1e6


class PlottedFlood(Value, frozen=True):
    """A flood at its Hirsch-Stedinger return period. A range stands at its geometric middle."""

    water_year: int
    value: float
    return_period: float
    kind: Literal["gauged", "historic", "low outlier"]


class Bulletin17cAnalysis(Value, frozen=True):
    """Flows are in m³/s. `years` counts every year that informs the fit, and `observed` rises with the flow."""

    fit: FloodFit
    skew: float
    station_skew: float
    low_outliers: int
    low_outlier_threshold: float | None
    systematic_years: int
    years: int
    period: Period
    facts: tuple[Fact, ...]
    observed: tuple[PlottedFlood, ...]


def fit_peaks(
    record: Record,
    first_month: int,
    return_periods: Sequence[float],
    *,
    thresholds: Sequence[PerceptionThreshold] = (),
    left_out: Sequence[int] = (),
    regional_skew: float | None = None,
    regional_skew_mse: float | None = None,
    skew: SkewOption | None = None,
    low_outlier_threshold: float | None = None,
) -> Bulletin17cAnalysis:
    """Levels with two-sided 90 % limits. The skew is weighted if a regional one is given, and else the station's.

    The caller judges how long a return period the record supports.
    """
    option = skew or ("station" if regional_skew is None else "weighted")
    regional = _regional(option, regional_skew, regional_skew_mse)
    if not return_periods or not all(1 < period <= _LONGEST_RETURN_PERIOD for period in return_periods):
        raise InputError(f"A return period is more than 1 year and at most {exact(_LONGEST_RETURN_PERIOD)}.")
    if low_outlier_threshold is not None and not 0 <= low_outlier_threshold < math.inf:
        raise InputError(f"A low-outlier threshold is a flow of 0 or more; got {low_outlier_threshold}.")

    peaks = read_peaks(record, first_month)
    gauged = sum(flood.gauged for flood in peaks.floods.values())
    standing = judge("bulletin_17c", gauged).require()
    perception = perceive(peaks, thresholds, left_out)
    sample = perception.sample
    fit = fit_sample(sample, return_periods, regional, low_outlier_threshold)

    period = Period(int(sample.years[0]), int(sample.years[-1]))
    basis = Basis(record.subject, METHOD, record.origin.credit, period, standing.grade)
    zeros = int(np.count_nonzero(sample.gauged & (sample.upper == 0)))
    used = fit.parameters.shape
    regional_values = (regional.skew, regional.mse) if regional else (None, None)
    return Bulletin17cAnalysis(
        FloodFit("b17c", fit.parameters, fit.levels),
        used,
        fit.station_skew,
        fit.low_outliers,
        fit.low_outlier_threshold,
        gauged,
        sample.years.size,
        period,
        (
            facts.LowOutliers(
                basis, fit.low_outliers, zeros, fit.low_outlier_threshold, record.unit, low_outlier_threshold is None
            ),
            facts.SkewUsed(basis, option, used, fit.station_skew, fit.station_skew_mse, *regional_values),
            *_information(basis, peaks, sample),
            *_curve_limits(basis, fit, sample),
            *_assumptions(basis, peaks, perception),
        ),
        _observed(sample, fit.low_outlier_threshold or 0),
    )


def _regional(option: SkewOption, skew: float | None, mse: float | None) -> RegionalSkew | None:
    if option not in get_args(SkewOption):
        raise InputError(f"The skew is station, weighted or regional; got {option!r}.")
    if skew is None and mse is not None:
        raise InputError("A mean square error was given for the regional skew, but no regional skew.")
    if option == "station":
        return None
    if skew is None or mse is None:
        raise InputError(f"A {option} skew needs both the regional skew and its mean square error.")
    if not LOWEST_SKEW <= skew <= _HIGHEST_REGIONAL_SKEW:
        raise InputError(f"A regional skew lies from {LOWEST_SKEW} to {_HIGHEST_REGIONAL_SKEW}; got {skew}.")
    if not 0 < mse < math.inf:
        raise InputError(f"The mean square error of a regional skew is more than 0; got {mse}.")
    return RegionalSkew(skew, mse, alone=option == "regional")


def _information(basis: Basis, peaks: Peaks, sample: Sample) -> Iterator[Fact]:
    historic = ~sample.gauged & (sample.lower > 0)
    quiet = int(np.count_nonzero(~sample.gauged & ~historic))
    if historic.any() or quiet:
        yield facts.HistoricInformation(basis, int(sample.gauged.sum()), tuple(sample.years[historic].tolist()), quiet)
    ranged = (sample.gauged | historic) & ~sample.measured
    if ranged.any():
        below, above = int((sample.lower[ranged] == 0).sum()), int(np.isinf(sample.upper[ranged]).sum())
        yield facts.IntervalPeaks(basis, below, above, int(ranged.sum()) - below - above)
    for code, coded in sorted(peaks.code_counts().items()):
        if code == DAM_FAILURE:
            yield facts.DoubtfulDamFailures(basis, coded)
        elif code in QUALIFYING_CODES and code not in (LESS_THAN, GREATER_THAN):
            yield QualifiedPeaks(basis, coded, code, QUALIFYING_CODES[code])


def _curve_limits(basis: Basis, fit: Bulletin17cFit, sample: Sample) -> Iterator[Fact]:
    curve, largest = fit.parameters, float(sample.lower.max())
    if curve.shape == LOWEST_SKEW:
        yield facts.SkewAtFloor(basis, LOWEST_SKEW)
    if curve.shape < 0 and (log_bound := curve.location - 2 * curve.scale / curve.shape) < math.log10(largest):
        yield facts.CurveBelowRecord(basis, 10**log_bound, largest, "m³/s")


def _assumptions(basis: Basis, peaks: Peaks, perception: Perception) -> Iterator[Fact]:
    yield from (facts.AssumedThreshold(basis, *each, "m³/s") for each in perception.assumed)
    yield from (facts.ContradictedThreshold(basis, *each, "m³/s") for each in perception.contradicted)
    yield from (facts.OmittedPeaks(basis, tuple(years), reason) for reason, years in peaks.omitted.items())
    if perception.unsupported:
        yield facts.OmittedPeaks(basis, tuple(perception.unsupported), "no_threshold")
    if perception.gaps:
        yield facts.UninformedYears(basis, tuple(perception.gaps))


def _observed(sample: Sample, threshold: float) -> tuple[PlottedFlood, ...]:
    rows, flows, periods = (column[::-1].tolist() for column in plotting_positions(sample))
    return tuple(
        PlottedFlood(
            int(sample.years[row]),
            flow,
            period,
            "historic" if not sample.gauged[row] else "low outlier" if sample.upper[row] < threshold else "gauged",
        )
        for row, flow, period in zip(rows, flows, periods, strict=True)
    )
