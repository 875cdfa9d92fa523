"""Readings put in order, checked, and made into the record that a tool takes."""

from calendar import month_name
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from aquascope.core.numbers import count, percent, quantity
from aquascope.core.records import VARIABLES, Record, TimeStep, Variable, user_origin
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.core.value import Days, Floats, Integers
from aquascope.methods.annual_floods import COMPLETE_SHARE, HISTORIC_CODE, run_starts, water_years
from aquascope.tables import checks
from aquascope.tables.days import COVER, Rule, spans, to_days, usual_gap
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.reading import Finding, Series
from aquascope.tables.readings import Readings
from aquascope.tables.repeats import without_repeats
from aquascope.tables.table import Mask
from aquascope.tables.units import YEAR_SECONDS
from aquascope.tables.values import is_signed

_TOTALS = ("precipitation", "evaporation", "runoff", "water_balance", "sunshine", "solar_radiation")
_WITHIN_DAY = 20 * 3600
_NOUNS = {"day": "day", "month": "month", "water_year": "year"}


class Built(NamedTuple):
    """`record` is `None` if no day or year is complete. `water_year_month` is set where the peaks need it to be."""

    series: Series
    record: Record | None
    water_year_month: int | None = None


def build(
    subject: str, read: Readings, inquiry: Inquiry, first_month: int | None, area_km2: float | None, *, ranked: bool
) -> Built:
    if (read.instants[1:] < read.instants[:-1]).any():
        read = read.take(np.argsort(read.instants, kind="stable"))
    if read.zoned and (hours := inquiry.choices.utc_offset) is not None:
        read = replace(read, seconds=read.instants + round(hours * 3600))
    rows = read.seconds[np.append(True, read.instants[1:] != read.instants[:-1])]
    read = without_repeats(read.take(_has_event(read)), inquiry, ranked=ranked)
    apart = usual_gap(np.diff(read.instants)) if read.values.size > 1 else np.inf
    step = None if apart < _WITHIN_DAY else _step(read, rows // SECONDS_PER_DAY)
    late = step == "day" and read.zoned and (read.seconds[:400] % SECONDS_PER_DAY >= 18 * 3600).all()
    if late and read.values.size and (read.seconds[:400] == read.instants[:400]).all():
        inquiry.find(
            Finding(
                "flags",
                f"{read.name} is timed late in the day in UTC, which may be local midnight of the next day. If so, "
                "state --utc-offset.",
            )
        )
    read = _scaled(read, step, area_km2, inquiry)
    peaks = read.variable == "annual_peak"
    if peaks and step and (step == "irregular" or apart > 200 * SECONDS_PER_DAY):
        step = "water_year"
    series = _summary(read, rows, step, apart)
    if not read.values.size:
        return Built(series, None)
    signed = is_signed(read.variable, read.unit)
    _check(read, step, apart, signed, first_month, inquiry)
    if not signed:
        read = (
            replace(read, values=np.maximum(read.values, 0))
            if read.variable == "evaporation"
            else read.take(~(read.values < 0))
        )
    if not read.values.size:
        return Built(series, None)
    days, values = _days(read, step), read.values
    flags = tuple(np.array(read.flags, object)[read.flag].tolist()) if step and any(read.flags) else ()
    if step is None or (step != "water_year" and (np.diff(days) == 0).any()):
        (days, values), flags = _daily(read, days, step, inquiry), ()
    dates = days.astype("datetime64[D]")
    if peaks and step != "water_year":
        (dates, values), flags, step = (
            _annual_maxima(read.name, dates, values, step, first_month or 10, inquiry),
            (),
            "water_year",
        )
    if not dates.size:
        return Built(series, None)
    bounds = (read.bounds[:, 0], read.bounds[:, 1]) if read.bounds is not None and values is read.values else None
    flags = flags if any(flags) else ()
    record = Record(
        subject,
        read.variable,
        read.unit.unit,
        step or "day",
        dates,
        values,
        flags,
        user_origin(subject),
        bounds,
        read.unit.factor,
    )
    return Built(series, record, _year_of_peaks(dates, inquiry) if peaks and not first_month else None)


def _has_event(read: Readings) -> Mask:
    """A historic flood, or one known as a range, is kept without its number."""
    kept = ~np.isnan(read.values)
    if read.variable == "annual_peak":
        kept |= np.array([HISTORIC_CODE in codes.split(",") for codes in read.flags])[read.flag]
    return kept if read.bounds is None else kept | ~np.isnan(read.bounds).all(axis=1)


def _step(read: Readings, days: Integers) -> TimeStep:
    if read.precision != "day":
        return "month" if read.precision == "month" else "water_year"
    gaps = np.diff(days)
    gaps = gaps[gaps > 0]
    if 2 * (gaps == 1).sum() >= gaps.size:
        return "day"
    dates = days.astype("datetime64[D]")
    months, next_day = dates.astype("datetime64[M]"), dates + np.timedelta64(1, "D")
    if (dates == dates.astype("datetime64[Y]")).all() or (next_day == next_day.astype("datetime64[Y]")).all():
        return "water_year"
    into = (dates - months).astype(np.int64)
    level = np.ptp(into) <= (2 if gaps.size > 11 else 0) or (next_day == next_day.astype("datetime64[M]")).all()
    return "month" if level and gaps.min() >= 27 and (np.median(gaps) < 32 or not into.any()) else "irregular"


def _days(read: Readings, step: TimeStep | None) -> Integers:
    days = (read.seconds - read.closing) // SECONDS_PER_DAY
    dates = days.astype("datetime64[D]")
    next_day = dates + np.timedelta64(1, "D")
    # 31 December in every row labels the calendar year, and must not move each peak into the next water year.
    if step == "month" or (step == "water_year" and (next_day == next_day.astype("datetime64[Y]")).all()):
        return (
            dates.astype("datetime64[M]" if step == "month" else "datetime64[Y]")
            .astype("datetime64[D]")
            .astype(np.int64)
        )
    return days


def _scaled(read: Readings, step: TimeStep | None, area_km2: float | None, inquiry: Inquiry) -> Readings:
    """A rate becomes its step's total and a volume its mean flow. So does a depth of runoff, given the area."""
    unit, to_flow = read.unit, read.variable == "runoff" and area_km2
    if not read.values.size or (unit.kind not in ("rate", "volume") and not to_flow):
        return read
    lasts: Floats | Integers = np.full(read.values.size, YEAR_SECONDS if step == "water_year" else SECONDS_PER_DAY)
    if step is None:
        lasts = spans(read.instants)
    elif step == "month":
        months = read.seconds.astype("datetime64[s]").astype("datetime64[M]")
        lasts = ((months + np.timedelta64(1, "M")).astype("datetime64[s]") - months.astype("datetime64[s]")).astype(
            np.int64
        )
    values, variable = read.values, read.variable
    if unit.kind == "volume":
        values = values / lasts
        inquiry.say(f"{read.name} is taken as the volume of each {_NOUNS.get(step or '', 'reading')}.")
    elif unit.kind == "rate":
        share = lasts / unit.period
        values = values * np.where((unit.period > SECONDS_PER_DAY) & (np.abs(share - 1) < 0.1), 1, share)
    if to_flow:
        values, variable = values * 1000 * to_flow / lasts, "discharge"
        unit = unit._replace(unit="m³/s", factor=unit.factor * 1000 * to_flow / SECONDS_PER_DAY)
        inquiry.say(f"{read.name} is a depth over {quantity(to_flow, 'km²')}, and is turned into a flow.")
    return replace(read, values=values, variable=variable, unit=unit)


def _moment(second: int, step: TimeStep | None) -> str:
    return str(np.datetime64(int(second), "s").astype("datetime64[D]" if step else "datetime64[s]"))


def _summary(read: Readings, rows: Integers, step: TimeStep | None, apart: float) -> Series:
    known = ~np.isnan(read.values)
    values, seconds = read.values[known], read.seconds[known] - (read.closing and step is not None)
    variable: str = read.variable
    label = "Flow" if variable == "discharge" and step != "day" else VARIABLES[read.variable].name
    if variable == "annual_peak" and step != "water_year":
        variable, label = ("monthly_peak", "Monthly peak flow") if step == "month" else ("daily_peak", "Peak flow")
    every = step or (f"{apart / 3600:g} h" if apart % 3600 == 0 else f"{apart / 60:.3g} min")
    start, end = (_moment(seconds[place], step) if values.size else None for place in (0, -1))
    mean, low, high = (float(of(values)) if values.size else None for of in (np.mean, np.min, np.max))
    return Series(
        *(read.name, variable, label, read.unit.unit, read.unit.name, every, max(rows.size, values.size), values.size),
        *(start, end, mean, low, high, _moment(rows[0], step), _moment(rows[-1], step)),
    )


def _check(
    read: Readings, step: TimeStep | None, apart: float, signed: bool, first_month: int | None, inquiry: Inquiry
) -> None:
    gauged = np.array([read.variable != "annual_peak" or HISTORIC_CODE not in own.split(",") for own in read.flags])
    read = read.take(gauged[read.flag] & ~np.isnan(read.values))
    if not read.values.size:
        return

    def when(row: int) -> str:
        return _moment(read.seconds[row], step)[: {"year": 4, "month": 7, "day": 16}[read.precision]].replace("T", " ")

    found: list[Finding] = []
    if step is None:
        lasts = spans(read.instants)
        found += checks.gaps(read.name, np.rint(np.diff(read.instants) / lasts[:-1]) - 1, "reading", when)
    elif step != "irregular":
        dates = _days(read, step).astype("datetime64[D]")
        counted = dates.astype("datetime64[M]" if step == "month" else "datetime64[D]").astype(np.int64)
        if step == "water_year":
            counted = min(
                (water_years(dates, month) for month in (first_month or 10, 1)),
                key=lambda own: (np.diff(own) != 1).sum(),
            )
        found += checks.gaps(read.name, np.diff(counted) - 1, _NOUNS[step], when)
    a_day = SECONDS_PER_DAY / max(apart, 1) if step is None else float(step == "day")
    for finding in (
        *found,
        *checks.oddities(read.name, read.variable, read.unit.unit, read.values, a_day, signed, when),
    ):
        inquiry.find(finding)


def _rule(variable: Variable, flux: bool) -> Rule:
    if variable in _TOTALS and not flux:
        return "total"
    return "max" if variable.endswith(("_max", "_peak")) else "min" if variable.endswith("_min") else "mean"


def _daily(read: Readings, days: Integers, step: TimeStep | None, inquiry: Inquiry) -> tuple[Integers, Floats]:
    rule = _rule(read.variable, read.unit.kind == "flux")
    weights = spans(read.instants) if step is None else np.full(days.size, SECONDS_PER_DAY)
    order = np.argsort(days, kind="stable") if (np.diff(days) < 0).any() else slice(None)
    daily = to_days(days[order], read.values[order], weights[order], rule)
    made = {"mean": "mean", "total": "total", "max": "highest", "min": "lowest"}[rule]
    if step is None:
        clock = (
            "the file's own clock"
            if inquiry.choices.utc_offset is None or not read.zoned
            else f"UTC{inquiry.choices.utc_offset:+g}"
        )
        inquiry.say(
            f"Each day of {read.name} is the {made} of its readings from midnight on {clock}, if they cover "
            f"{percent(COVER[rule])} of it."
        )
    else:
        inquiry.say(f"A day with several readings of {read.name} takes their {made}.")
    if short := int((~daily.complete).sum()):
        first = daily.days[~daily.complete][0].astype("datetime64[D]")
        left = f"Left out {count(short, 'incomplete day')} of {read.name}, the first on {first}."
        inquiry.find(
            Finding("incomplete", left + " No day is complete, so no tool can use it." * (not daily.complete.any()))
        )
    return daily.days[daily.complete], daily.values[daily.complete]


def _annual_maxima(
    name: str, dates: Days, values: Floats, step: TimeStep | None, first_month: int, inquiry: Inquiry
) -> tuple[Days, Floats]:
    inquiry.say(f"Annual peaks are the highest of {name} in each complete year from 1 {month_name[first_month]}.")
    if not dates.size:
        return dates, values
    years = water_years(dates, first_month)
    starts = run_starts(years)
    complete = np.diff(starts, append=years.size) >= (12 if step == "month" else COMPLETE_SHARE * 365)
    highest = np.lexsort((-values, years))[starts][complete]
    return dates[highest], values[highest]


def _year_of_peaks(dates: Days, inquiry: Inquiry) -> int | None:
    """Dated peaks that fall two to an October year were picked by another year."""
    for month in (10, 1, 11, 9, 4, 7, 6, 8, 5, 3, 2, 12):
        if np.diff(water_years(dates, month)).all():
            if month == 10:
                return None
            inquiry.say(f"The peaks are one a year only if years start in {month_name[month]}, so they do.")
            return month
    inquiry.find(Finding("duplicates", "Some years have more than one peak, whichever month they start in."))
    return None
