"""7Q10 and the other n-day, T-year low flows."""

from calendar import month_name
from datetime import date
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Basis, Interval, Period
from aquascope.core.facts.low_flows import LowFlowDrift, LowFlowQuantile, LowFlowSkew, LowFlowYears
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.grades import weakest
from aquascope.core.numbers import amount, amounts, count, exact, percent, unit_name
from aquascope.core.value import Floats, Integers, Value
from aquascope.explore.low_flows.gauge import daily_gauge, year_note
from aquascope.explore.tool import Area, Month, Result, tool
from aquascope.methods.annual_floods import water_years
from aquascope.methods.distributions import Parameters
from aquascope.methods.intervals import CONFIDENCE, DRAWS
from aquascope.methods.low_flows.frequency import (
    PLAUSIBLE_SKEW,
    LowFlowLevel,
    annual_minima,
    fit_logs,
    low_flow_levels,
    require_fit,
)
from aquascope.methods.registry import RETURN_PERIOD_FACTOR, judge
from aquascope.methods.trend import SIGNIFICANCE, mann_kendall
from aquascope.sources.pack import DEFAULT_PACK, Pack

_TABLED_PERIODS = (2, 5, 10, 20, 50, 100)


class LowFlowYear(Value, frozen=True):
    year: int
    flow_m3s: float


class LowFlowFrequency(Result, frozen=True):
    """`design` is the level asked for. `parameters` are those of log10 flow in the years that did not dry up."""

    years: int
    zero_years: int
    days: int
    year_start_month: int
    design: LowFlowLevel
    levels: tuple[LowFlowLevel, ...]
    parameters: Parameters | None
    minima: tuple[LowFlowYear, ...]


@tool("Fit the low-flow frequency curve", methods=("low_flow_frequency",))
def low_flow_frequency(
    source: str,
    station_id: str,
    days: Annotated[int, msgspec.Meta(ge=1, le=183)] = 7,
    return_period: Annotated[float, msgspec.Meta(ge=1.01, le=10_000)] = 10,
    year_start_month: Month | None = None,
    start: date | None = None,
    end: date | None = None,
    seed: int = 1,
    area_km2: Area | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> LowFlowFrequency:
    """7Q10 or another n-day, T-year low flow by Log-Pearson III, with a 90 % interval.

    days              the n of nQT: the days that the flow is averaged over
    return_period     the T of nQT, in years
    year_start_month  when the climatic year starts; by default 4 (April), or 10 where April is in the dry season
    start, end        the first and last dates to use
    seed              the seed of the simulation behind the interval
    area_km2          the catchment area, which turns flows in mm into rates
    """
    gauge = daily_gauge(source, station_id, start, end, pack, area_km2)
    record, first_month = gauge.record, year_start_month or gauge.climatic_year_month()
    years, minima = annual_minima(gauge.days, gauge.flows, days, first_month)
    years, minima = years[np.isfinite(minima)], minima[np.isfinite(minima)]
    grade, limits = gauge.footing("low_flow_frequency", judge("low_flow_frequency", years.size, return_period))
    require_fit(minima, return_period)

    reach = RETURN_PERIOD_FACTOR * years.size
    tabled = {return_period, *(period for period in _TABLED_PERIODS if period <= reach)}
    curve = low_flow_levels(
        minima, np.array(sorted({*tabled, *(1 + np.geomspace(0.05, reach - 1, 20)).tolist()})), seed
    )
    levels = tuple(level for level in curve if level.return_period in tabled)
    design = next(level for level in levels if level.return_period == return_period)

    def basis(method: str) -> Basis:
        return Basis(record.subject, method, record.origin.credit, Period(int(years[0]), int(years[-1])), grade)

    if drift := _drift(basis("Mann-Kendall test"), days, years, minima):
        grade, limits = weakest(grade, "indicative"), (*limits, drift)
    parameters, zero_years = fit_logs(minima), int((minima == 0).sum())
    if parameters and abs(parameters.shape) > PLAUSIBLE_SKEW:
        grade, limits = weakest(grade, "indicative"), (*limits, LowFlowSkew(basis("Sample skew"), parameters.shape))
    method = (
        f"Log-Pearson III by moments on {count(years.size, 'annual low flow')}"
        f"{', with zero years by conditional probability' * bool(zero_years)}; limits from {DRAWS:,} simulated records"
        if parameters
        else "The share of years in which the river dried up"
    )
    left_out = np.unique_counts(water_years(record.dates, first_month)).values.size - years.size
    lowest = float(minima.min()), int(years[minima.argmin()])
    facts = (
        LowFlowQuantile(
            basis(method), days, return_period, design.value, "m³/s", Interval(design.lower, design.upper, CONFIDENCE)
        ),
        LowFlowYears(
            basis("Annual minima"), days, years.size, month_name[first_month], zero_years, left_out, *lowest, "m³/s"
        ),
    )
    figures = _curve_figure(record.subject, days, minima, curve), _years_figure(days, years, minima, first_month)
    return LowFlowFrequency(
        years.size,
        zero_years,
        days,
        first_month,
        design,
        levels,
        parameters,
        tuple(map(LowFlowYear, years.tolist(), minima.tolist())),
        facts=(*facts, *limits),
        figures=figures if minima.any() else (),
        tables=(_table(days, levels),),
    )


def _drift(basis: Basis, days: int, years: Integers, minima: Floats) -> LowFlowDrift | None:
    try:
        judge("trend_mann_kendall", years.size).require()
        test = mann_kendall(years.astype(float), minima)
    except UnsupportedRecordError:
        return None
    return LowFlowDrift(basis, days, "rising" if test.s > 0 else "falling") if test.p < SIGNIFICANCE else None


def _table(days: int, levels: tuple[LowFlowLevel, ...]) -> Table:
    return Table(
        f"Lowest {days}-day flow by return period, in {unit_name('m³/s')}",
        ("Return period (years)", "Flow", f"{percent(CONFIDENCE)} interval"),
        tuple(
            (exact(each.return_period), amount(each.value, "m³/s"), amounts(each.lower, each.upper, "m³/s"))
            for each in levels
        ),
    )


def _curve_figure(subject: str, days: int, minima: Floats, curve: list[LowFlowLevel]) -> Figure:
    x, value, lower, upper = zip(*map(msgspec.structs.astuple, curve), strict=True)
    periods = (minima.size + 1) / np.arange(1, minima.size + 1)
    return Figure(
        "low_flow_frequency",
        "Low-flow frequency curve",
        f"Each year's lowest {days}-day flow against return period at {subject}. The observed flows stand at "
        "Weibull's plotting positions.",
        Axis("Return period", "years", "log", tuple(t for t in (1, *_TABLED_PERIODS) if t <= x[-1]), (1, x[-1])),
        Axis(f"Lowest {days}-day flow", "m³/s", "log" if minima.min() > 0 and min(lower) > 0 else "linear"),
        (
            Series("band", f"{percent(CONFIDENCE)} interval", "main", x, lower, upper),
            Series("line", "Estimate", "main", x, value),
            Series("points", "Observed", "observed", coordinates(periods), coordinates(np.sort(minima))),
        ),
    )


def _years_figure(days: int, years: Integers, minima: Floats, first_month: int) -> Figure:
    name = f"Lowest {days}-day flow"
    return Figure(
        "annual_low_flows",
        "Annual low flows",
        f"{name} of each complete year. {year_note(first_month)}",
        Axis("Climatic year", scale="year"),
        Axis(name, "m³/s"),
        (Series("points", name, "observed", coordinates(years), coordinates(minima)),),
    )
