"""Trend and change point in any annual series."""

from calendar import month_name
from statistics import median
from typing import Annotated, NamedTuple

import msgspec

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Marginal, Period
from aquascope.core.facts.change import ChangePoint, DepthTrendMeaning, TrendDirection, YearsTested
from aquascope.core.facts.floods import DailyMeansOnly
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import count, exact, number, p_value
from aquascope.core.records import VARIABLES, Record, Variable
from aquascope.core.units import Unit
from aquascope.core.value import Floats, Integers, Value
from aquascope.explore.annual_series import regulation
from aquascope.explore.change.levels import check_length, known_floods
from aquascope.explore.tool import Result, tool
from aquascope.methods.annual_floods import water_years
from aquascope.methods.change.annual import Statistic, annual_statistic, spacing
from aquascope.methods.registry import judge
from aquascope.methods.trend import SIGNIFICANCE, TREND_METHOD, MannKendall, Pettitt, pettitt, trend_tests
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

_TOTALS: tuple[Variable, ...] = ("precipitation", "evaporation", "runoff", "water_balance")
_BY_WATER_YEAR: tuple[Variable, ...] = ("discharge", "runoff", "groundwater_level", "groundwater_depth")


class TestedYear(Value, frozen=True):
    year: int
    value: float


class TrendTest(Result, frozen=True):
    """`z`, `p` and the slope's 95 % limits take the years as independent. The slope is in `unit` a year.

    `hamed_rao_z` and `hamed_rao_p` are `None` where `variance_ratio` is not positive.
    """

    z: float
    p: float
    slope: float
    hamed_rao_z: float | None
    hamed_rao_p: float | None
    variance_ratio: float
    direction: TrendDirection
    s: int
    slope_lower: float
    slope_upper: float
    unit: Unit
    pettitt: Pettitt
    series: tuple[TestedYear, ...]


class _Tested(NamedTuple):
    name: str
    record: Record
    years: Integers
    values: Floats
    notes: tuple[Fact, ...] = ()


@tool(
    "Test for a trend and a change point",
    methods=("trend_mann_kendall", "trend_hamed_rao", "change_point_pettitt"),
    reads="value",
)
def trend_test(
    source: str,
    station_id: str,
    statistic: Statistic | None = None,
    variable: Variable | None = None,
    year_start_month: Annotated[int, msgspec.Meta(ge=1, le=12)] | None = None,
    lags: Annotated[int, msgspec.Meta(ge=1, le=10_000)] | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> TrendTest:
    """Mann-Kendall with the Hamed-Rao correction, Sen's slope and Pettitt's change point, on one value a year.

    A trend is significant when it is so at the 5 % level both with and without the correction.

    statistic: what each complete year of a daily, monthly or irregular record gives. The default is the total for
      rain, evaporation and runoff, and otherwise the mean. The maximum flow is the instantaneous peak if there is one.
    variable: the record to test, where there are several. The default is flow.
    year_start_month: by default the water year for flow and groundwater, six months later for minimum flow, and
      January for the rest.
    lags: the longest lag, in years, in the Hamed-Rao correction. The default is every lag.
    """
    station = pack.station(f"{source}/{station_id}")
    record = pack.record(station, variable or _default_variable(station, statistic))
    tested = _annual(station, record, statistic, year_start_month, pack)
    years, values = tested.years, tested.values
    check_length(years.size)
    standing = judge("trend_mann_kendall", years.size).require()
    plain, corrected, ratio = tests = trend_tests(years, values, lags)

    period = Period(int(years[0]), int(years[-1]))
    sparse = 2 * years.size <= period.last_year - period.first_year
    tied = not plain.slope and plain.p < SIGNIFICANCE
    doubtful = sparse or tied or standing.verdict == "marginal" or any(note.is_limit for note in tested.notes)

    def basis(method: str) -> Basis:
        return msgspec.structs.replace(record.basis(method, "indicative" if doubtful else "established"), period=period)

    trend = tests.fact(tested.name, record.unit, basis(TREND_METHOD))
    split = pettitt(years, values)
    before, after = (
        median(values[side].tolist()) for side in (years <= split.last_year_before, years > split.last_year_before)
    )
    step = ChangePoint(
        basis("Pettitt's test at the 5 % level"),
        tested.name,
        split.p < SIGNIFICANCE,
        split.p,
        split.last_year_before,
        before,
        after,
        record.unit,
    )
    facts: list[Fact] = [trend, step, *tested.notes, *standing.limits(basis("The trend test"))]
    if sparse:
        facts.append(Marginal(basis("The trend test"), f"only {count(years.size, 'year')} of {period} have a value"))
    if tied:
        facts.append(Marginal(basis("Sen's slope"), "so many years are equal that it is zero, whatever the trend"))
    if record.variable == "groundwater_depth" and trend.direction != "none":
        facts.insert(1, DepthTrendMeaning(trend.basis, trend.direction == "rising"))
    return TrendTest(
        plain.z,
        plain.p,
        plain.slope,
        corrected.z if corrected else None,
        corrected.p if corrected else None,
        ratio,
        trend.direction,
        plain.s,
        plain.slope_lower,
        plain.slope_upper,
        record.unit,
        split,
        tuple(map(TestedYear, years.tolist(), values.tolist())),
        facts=tuple(facts),
        figures=(_figure(tested, plain, step),),
        tables=(_table(plain, corrected, ratio, split),),
    )


def _default_variable(station: Station, statistic: Statistic | None) -> Variable:
    held = [holding.variable for holding in station.holdings]
    if "annual_peak" in held and statistic == "maximum":
        return "annual_peak"
    if "discharge" in held:
        return "discharge"
    if not held:
        raise InputError(f"There is no record to test at {station.name}.")
    if len(held) > 1:
        raise InputError(f"{station.name} has several records. Choose the variable from: {', '.join(held)}.")
    return held[0]


def _annual(station: Station, record: Record, statistic: Statistic | None, month: int | None, pack: Pack) -> _Tested:
    variable: Variable = "discharge" if record.variable == "value" and record.unit == "m³/s" else record.variable
    name, apart = "flow" if variable == "discharge" else VARIABLES[variable].name.lower(), spacing(record)
    if variable == "annual_peak" and statistic in (None, "maximum"):
        series = known_floods(station, pack, month)
        return _Tested("annual peak flow", record, series.floods.water_years, series.floods.values, series.limits)
    if apart == "year" and (month or statistic):
        raise InputError(f"{station.name} already has one value a year, so it takes no statistic or starting month.")
    if apart == "year":
        # A flow that is only a value may be each year's lowest.
        name = "value" if record.variable == "value" else name
        return _Tested(f"annual {name}", record, water_years(record.dates, 1), record.values)

    statistic = statistic or ("total" if variable in _TOTALS else "mean")
    if statistic == "total" and variable not in (*_TOTALS, "value"):
        raise InputError(f"A year's {name} has no total; choose mean, maximum or minimum.")
    if month is None:
        month = pack.water_year_month(station) if variable in _BY_WATER_YEAR else 1
        if statistic == "minimum" and variable in _BY_WATER_YEAR:
            # The water year starts in the dry season, and would count one drought twice.
            month = (month + 5) % 12 + 1
    annual = annual_statistic(record, statistic, month)
    if apart == "irregular" and not annual.years.size:
        raise UnsupportedRecordError(
            "no year has a reading in each of its quarters; a table of one value a year needs a year column in place "
            "of its dates"
        )
    basis = record.basis("Screening of the record")
    notes: list[Fact] = [YearsTested(basis, annual.years.size, annual.incomplete_years.size, month_name[month])]
    step = {"day": "daily ", "month": "monthly "}.get(apart, "") if statistic != "total" else ""
    title = f"annual {statistic} {step * (statistic != 'mean' or record.unit == 'mm')}{name}"
    if statistic == "mean" and name.startswith("mean "):
        title = f"annual {name}"
    if variable == "discharge" and (statistic, apart) == ("maximum", "day"):
        title = "annual daily-mean flood"
        notes.append(DailyMeansOnly(basis))
    if variable == "discharge" and (dams := regulation(station, pack)) and dams.regulated:
        notes.append(dams)
    return _Tested(title, record, annual.years, annual.values, tuple(notes))


def _figure(tested: _Tested, test: MannKendall, step: ChangePoint) -> Figure:
    ends, change = tested.years[[0, -1]], step.last_year_before + 0.5
    marks = [
        Series("points", "Observed", "observed", coordinates(tested.years), coordinates(tested.values)),
        Series("line", "Sen's slope", "main", coordinates(ends), coordinates(test.intercept + test.slope * ends)),
    ]
    if step.significant:
        x, y = coordinates([ends[0], change, change, ends[1]]), (step.before, step.before, step.after, step.after)
        marks.append(Series("dashed", "Medians about the change point", "second", x, y))
    return Figure(
        "trend",
        f"Trend in the {tested.name}",
        f"The {tested.name} at {tested.record.subject}, with Sen's slope.",
        Axis("Year", scale="year"),
        Axis(tested.name.capitalize(), tested.record.unit),
        tuple(marks),
    )


def _table(plain: MannKendall, corrected: MannKendall | None, ratio: float, split: Pettitt) -> Table:
    allowing = (f"z = {number(corrected.z)}", p_value(corrected.p)) if corrected else ("Undefined", "")
    return Table(
        "Tests for change",
        ("Test", "Statistic", "Significance", "Detail"),
        (
            ("Mann-Kendall", f"z = {number(plain.z)}", p_value(plain.p), f"S = {number(plain.s, 9)}"),
            ("Hamed-Rao", *allowing, f"variance × {number(ratio)}"),
            ("Pettitt", f"K = {exact(split.k)}", p_value(split.p), f"split after {split.last_year_before}"),
        ),
    )
