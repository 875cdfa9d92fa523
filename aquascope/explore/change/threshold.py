"""Flood frequency from every independent peak above a threshold."""

import math
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, Interval, Marginal
from aquascope.core.facts.change import IndependentPeaks
from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.core.numbers import count, exact, quantity, unit_name
from aquascope.core.value import Day, Days, Floats, Value
from aquascope.explore.annual_series import flood_trend
from aquascope.explore.change.levels import (
    ReturnPeriod,
    as_levels,
    curve_figure,
    daily_mean_floods,
    drawn_periods,
    non_exceedance,
    quoted_periods,
)
from aquascope.explore.flood_exhibits import levels_table
from aquascope.explore.floods import design_period
from aquascope.explore.tool import Month, Result, tool
from aquascope.methods.annual_floods import water_years
from aquascope.methods.change.threshold import fit_threshold, independent_peaks, separation_for, threshold_levels
from aquascope.methods.distributions import Parameters
from aquascope.methods.flood_frequency import Level, plotting_periods
from aquascope.methods.intervals import CONFIDENCE, DRAWS
from aquascope.methods.registry import RETURN_PERIOD_FACTOR, judge
from aquascope.sources.pack import DEFAULT_PACK, Pack

_SEPARATION_WITHOUT_AREA = 10
_MOST_PEAKS_A_YEAR = 12


class ThresholdPeak(Value, frozen=True):
    date: Day
    value: float


class PeaksOverThreshold(Result, frozen=True):
    """`rate` counts peaks a year. The location in `parameters` is the threshold."""

    years: int
    threshold: float
    separation_days: int
    rate: float
    return_period: float
    parameters: Parameters
    levels: tuple[Level, ...]
    peaks: tuple[ThresholdPeak, ...]


@tool("Fit the peaks over a threshold", methods=("peaks_over_threshold",))
def peaks_over_threshold(
    source: str,
    station_id: str,
    return_period: ReturnPeriod | None = None,
    threshold_m3s: Annotated[float, msgspec.Meta(gt=0, le=1e9)] | None = None,
    peaks_per_year: Annotated[float, msgspec.Meta(ge=0.2, le=_MOST_PEAKS_A_YEAR)] | None = None,
    separation_days: Annotated[int, msgspec.Meta(ge=1, le=365)] | None = None,
    area_km2: Annotated[float, msgspec.Meta(gt=0, le=1e7)] | None = None,
    water_year_start: Month | None = None,
    seed: int = 1,
    *,
    pack: Pack = DEFAULT_PACK,
) -> PeaksOverThreshold:
    """Daily-mean floods from a generalised Pareto fit to the independent peaks of a daily record, with 90 % intervals.

    Return periods are those of the annual flood, so they compare with an annual-maximum fit.

    return_period: the default is 100 years, or the longest standard one that a shorter record supports.
    threshold_m3s, peaks_per_year: give one. The default threshold leaves 2 peaks a year, and is at least the mean flow.
    separation_days: the least time between peaks. The default is 5 plus the natural log of the area in square miles,
      or 10 with no area.
    area_km2: the catchment's area, by default the station's.
    water_year_start: the month, 1 to 12. The default is the region's, or October for a table.
    seed: of the simulation behind the intervals.
    """
    if threshold_m3s and peaks_per_year:
        raise InputError("Give a threshold or a number of peaks a year, not both.")
    station = pack.station(f"{source}/{station_id}")
    if station.holds("annual_peak") and not station.holds("discharge"):
        raise InputError(f"Peaks over a threshold take daily flows, and {station.name} has only annual peaks.")
    record, series = pack.record(station, "discharge"), daily_mean_floods(station, pack, water_year_start)
    period = design_period(return_period, RETURN_PERIOD_FACTOR * series.years)
    standing = judge("peaks_over_threshold", series.years, period).require()
    area = area_km2 or station.area_km2
    separation = separation_days or (separation_for(area) if area else _SEPARATION_WITHOUT_AREA)

    # Peaks are found in the whole record, so that the tail of a flood in an incomplete year is not taken for one.
    year, complete = water_years(record.dates, series.first_month), series.floods.water_years
    counted = np.isin(year, complete)
    threshold = threshold_m3s or float(record.values[counted].mean())
    at = independent_peaks(record.dates.astype(np.int64), record.values, threshold, separation)
    at = at[counted[at]]
    wanted = round((peaks_per_year or 2) * series.years)
    if not threshold_m3s and at.size > wanted:
        threshold = float(np.sort(record.values[at])[-wanted - 1])
        at = at[record.values[at] > threshold]
    if at.size > _MOST_PEAKS_A_YEAR * series.years:
        raise UnsupportedRecordError(f"more than {_MOST_PEAKS_A_YEAR} peaks a year pass so low a threshold")
    peaks = record.values[at]
    fit = fit_threshold(peaks, threshold, series.years)
    counts = (year[at] == complete[:, None]).sum(axis=1)
    if (counts > 0).sum() < 2 / 3 * (series.floods.values > threshold).sum():
        raise UnsupportedRecordError("high flows run on from year to year, so the record has no separate floods")
    if not fit.reaches(1 - 1 / period):
        raise UnsupportedRecordError(f"the {exact(period)}-year flood lies below the threshold")

    quoted = quoted_periods(period, series.years)
    drawn = [each for each in drawn_periods(quoted) if fit.reaches(1 - 1 / each)]
    curve = as_levels(drawn, threshold_levels(fit, counts, non_exceedance(drawn), seed))
    levels, design = tuple(level for level in curve if level.return_period in quoted), curve[drawn.index(period)]

    basis = series.basis("The peaks-over-threshold fit")
    doubts: list[Fact] = [*standing.limits(basis)]
    if fit.parameters.shape > 0 and (bound := threshold + fit.parameters.scale / fit.parameters.shape) < peaks.max():
        doubts.append(Marginal(basis, f"its upper bound of {quantity(bound, 'm³/s')} is below the largest flood"))
    doubts += [Marginal(basis, reason) for reason in _misfit(levels, series.floods.values)]
    if (trend := flood_trend(series)[1]).is_limit:
        doubts.append(trend)
    method = f"Generalised Pareto by L-moments of {peaks.size} peaks; limits from {DRAWS:,} simulated records"
    limits = Interval(design.lower, design.upper, CONFIDENCE)
    observed = 1 / -np.expm1(-fit.rate / plotting_periods(peaks.size))
    return PeaksOverThreshold(
        series.years,
        threshold,
        separation,
        fit.rate,
        period,
        fit.parameters,
        levels,
        tuple(map(ThresholdPeak, record.dates[at].tolist(), peaks.tolist())),
        facts=(
            ReturnLevel(
                series.basis(method), period, design.value, "m³/s", limits, "daily_mean", "peaks over a threshold"
            ),
            IndependentPeaks(series.basis("Declustering"), peaks.size, series.years, threshold, "m³/s", separation),
            *doubts,
            *series.limits,
        ),
        figures=(
            curve_figure(
                "peaks_over_threshold",
                "Flood-frequency curve from peaks over a threshold",
                f"Daily-mean flood against annual return period at {series.subject}. The peaks stand at Gringorten's "
                "plotting positions.",
                Axis("Daily-mean flood", "m³/s"),
                "Generalised Pareto",
                curve,
                Series("points", "Observed", "observed", coordinates(observed), coordinates(np.sort(peaks))),
            ),
            _peaks_figure(series.subject, record.dates[at], peaks, threshold),
        ),
        tables=(
            levels_table(f"Daily-mean flood by return period, in {unit_name('m³/s')}", {"Generalised Pareto": levels}),
        ),
    )


def _misfit(levels: tuple[Level, ...], maxima: Floats) -> list[str]:
    """One snowmelt flood every year is not a Poisson process, which shows in how often the common levels are passed."""
    for level in levels:
        chance, passed = 1 / level.return_period, int((maxima > level.value).sum())
        expected = chance * maxima.size
        if expected >= 5 and abs(passed - expected) > 2.5 * math.sqrt(expected * (1 - chance)):
            return [
                f"its {exact(level.return_period)}-year flood was passed in {passed} of {count(maxima.size, 'year')}, "
                f"against the {exact(round(expected))} that it should have been"
            ]
    return []


def _peaks_figure(subject: str, dates: Days, peaks: Floats, threshold: float) -> Figure:
    days = coordinates(dates.astype(np.int64))
    return Figure(
        "independent_peaks",
        "Independent peaks",
        f"The independent daily-mean floods above the threshold at {subject}, in complete water years.",
        Axis("Date", scale="time"),
        Axis("Daily-mean flood", "m³/s"),
        (
            Series("points", "Peak", "observed", days, coordinates(peaks)),
            Series("dashed", "Threshold", "second", (days[0], days[-1]), (threshold, threshold)),
        ),
    )
