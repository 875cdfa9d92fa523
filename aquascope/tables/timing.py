"""When each row of a table is."""

import re
from calendar import month_name
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.core.value import Floats, Integers
from aquascope.core.words import listed
from aquascope.tables.amounts import UNREAD, amounts
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.ordering import put_in_order, refuse_swapped
from aquascope.tables.outline import mostly
from aquascope.tables.reading import UnsettledError
from aquascope.tables.stamps import (
    BLANK,
    OPEN,
    OPEN_SHORT,
    SETTLED,
    SHORT_YEAR,
    UNREADABLE,
    YEAR_IN_TEXT,
    ZONES,
    Stamps,
    civil_days,
    stamps,
)
from aquascope.tables.table import Column, Mask, NoTableError, Offsets, Table
from aquascope.tables.time_columns import TimeColumns
from aquascope.tables.vocabulary import month_named

Precision = Literal["year", "month", "day"]

_SERIAL_OF_1970 = 25_569
_BUDDHIST_ERA = 543
_SINCE = re.compile(r"(?i)([a-z]+)s since (\d[\d/:T -]*\d)")
_SECONDS_IN = {"day": SECONDS_PER_DAY, "hour": 3600, "minute": 60, "second": 1}
_WATER_YEAR = re.compile(r"(?i)^wy$|water|h[yi]dro|abfluss")


@dataclass(frozen=True)
class Times:
    """`seconds` count from 1970 on the file's own clock, which is `offset` minutes ahead of UTC if it says so.

    `partial` rows lack a day or a month. `closing` says that days end at 24:00. `label` is the column to blame.
    """

    seconds: Integers
    dated: Mask
    precision: Precision
    label: Column
    partial: Mask
    offset: Offsets | None = None
    closing: bool = False
    water_year_month: int | None = None

    @property
    def days_apart(self) -> float:
        gaps = np.abs(np.diff(self.seconds[:5000][self.dated[:5000]]))
        return float(np.median(gaps)) / SECONDS_PER_DAY if gaps.size else 365.0 * (self.precision == "year")


def row_times(table: Table, columns: TimeColumns, inquiry: Inquiry, *, peaks: bool = False) -> Times:
    if peaks and "year" in columns and len(columns.keys() - {"clock", "zone"}) > 1:
        return _peak_times(table, columns, inquiry)
    if "date" in columns:
        label, found = columns["date"], _dates(columns["date"])
        _complete_dates(found, table, columns)
    elif columns.keys() & {"year", "month"}:
        label = columns.get("day") or columns.get("year") or columns["month"]
        found = _from_parts(table, columns, inquiry)
    else:
        held = ", ".join(repr(column.heading) for column in table.columns[:12])
        raise NoTableError(f"It needs a date or year column, and has {held}. Name one with --date-column.")
    _add_clock(found, columns)
    put_in_order(found, label, table.notes, inquiry)
    if 2400 < found.year.max() <= date.today().year + _BUDDHIST_ERA + 1 and found.year[found.year > 0].min() > 2400:
        found.year -= _BUDDHIST_ERA
        inquiry.say("Years are of the Buddhist era.")
    days, exists = civil_days(found.year, found.month, found.day)
    dated = exists & (found.state == SETTLED)
    if not dated.any():
        raise label.fault(int((found.state != BLANK).argmax()), "which is not a date")
    if "date" in columns:
        refuse_swapped(found, days, dated, label)
    precision: Precision = "day" if found.day[dated].any() else "month" if found.month[dated].any() else "year"
    partial = dated & ((found.day == 0) if precision == "day" else (found.month == 0) & (precision == "month"))
    keys = ("date",) if "date" in columns else ("year", "month", "packed", "day", "doy")
    names = [columns[key].heading for key in (*keys, "clock", "hour") if key in columns]
    inquiry.say(f"{'Years' if precision == 'year' else 'Dates'} come from {listed(names)}.")
    seconds = days.astype(np.int64) * SECONDS_PER_DAY + found.second
    return Times(seconds, dated, precision, label, partial, found.offset, bool((found.second == SECONDS_PER_DAY).any()))


def _peak_times(table: Table, columns: TimeColumns, inquiry: Inquiry) -> Times:
    """A column of years says which year each peak stands for. Its date is kept if some water year agrees."""
    aside = Inquiry(inquiry.choices, None, [])
    years = row_times(table, {"year": columns["year"]}, aside)
    several = np.unique(years.seconds[years.dated]).size < years.dated.sum()
    try:
        dates = row_times(table, columns, inquiry if several else Inquiry(inquiry.choices, None, []))
    except InputError as error:
        if several or (isinstance(error, UnsettledError) and "date" not in columns):
            raise
    else:
        if several:
            return dates
        months, named = (
            own.seconds[years.dated].astype("datetime64[s]").astype("datetime64[M]").astype(int)
            for own in (dates, years)
        )
        for first in (10, 1, 11, 9, 4, 7, 6, 8, 5, 3, 2, 12) if dates.dated[years.dated].all() else ():
            if ((months + (13 - first) % 12) // 12 == named // 12).all():
                row_times(table, columns, inquiry)
                return replace(dates, water_year_month=first)
    return row_times(table, {"year": columns["year"]}, inquiry)


def _dates(column: Column) -> Stamps:
    cells = column.probe()
    # As numbers, January and October would both be 1990.1.
    if all(re.fullmatch(r"\d{4}\.(1[0-2]|[1-9])", cell) for cell in cells) and any(len(cell) > 6 for cell in cells):
        return stamps(replace(column, text=column.text.replace(b".", b"-")))
    if not mostly(cells, "N"):
        found = stamps(column)
        _split_years(found)
        # A spreadsheet's cell that has lost its date format.
        if (rows := np.flatnonzero(found.state == UNREADABLE)).size:
            serials = amounts(column.take(rows)).values
            kept = (serials > 10_000) & (serials < 80_000)
            _enter_seconds(found, rows[kept], (serials[kept] - _SERIAL_OF_1970) * SECONDS_PER_DAY)
        return found
    numbers = _numbers(column)
    rows = np.flatnonzero(np.abs(numbers) < 1e19)
    if not rows.size:
        return stamps(column)
    if since := _SINCE.search(column.heading):
        found, origin = Stamps.blank(len(column)), stamps(Column.of("", [since[2]]))
        start = int(civil_days(origin.year, origin.month, origin.day)[0][0]) * SECONDS_PER_DAY + int(origin.second[0])
        if origin.state[0] == SETTLED and since[1].lower() in _SECONDS_IN:
            _enter_seconds(found, rows, start + numbers[rows] * _SECONDS_IN[since[1].lower()])
        return found
    own, found = numbers[rows], stamps(column)
    low, high = np.percentile(own, [1, 99], method="nearest")
    whole = bool((own == np.round(own)).all())
    packed = (civil_days(found.year, found.month, found.day)[1] & (found.year < 2200) & (found.year > 1000))[rows]
    if whole and high < 2700:
        return _years(column) if high > 1000 else Stamps.blank(len(column))
    if whole and high > 1e5 and packed.mean() > 0.9:
        return found
    found = Stamps.blank(len(column))
    if whole and 1.7e6 < low <= high < 2.2e6 and (own % 1000 <= 366).all():
        _enter_seconds(found, rows, (_new_years(own // 1000) + own % 1000 - 1) * SECONDS_PER_DAY)
    elif whole and 1e6 < low <= high < 32e6 and (own % 10_000 > 1700).all():
        found.day[rows], found.month[rows], found.year[rows] = own // 1e6 % 100, own // 1e4 % 100, own % 1e4
        found.state[rows] = OPEN
    elif whole and high < 1e6 and (high > 80_000 or all(len(cell) == 6 for cell in cells)):
        found.day[rows], found.month[rows], found.year[rows] = own // 1e4 % 100, own // 100 % 100, own % 100
        found.state[rows] = OPEN_SHORT
    elif 1000 < low <= high < 2200:
        _enter_decimal_years(found, rows, np.clip(own, 0, 10_000))
    elif 366 < low <= high < 80_000:
        _enter_seconds(found, rows, (own - _SERIAL_OF_1970) * SECONDS_PER_DAY)
    elif (largest := max(abs(low), abs(high))) > 1e8:
        _enter_seconds(
            found, rows, own / (1 if largest < 5e9 else 1e3 if largest < 5e12 else 1e6 if largest < 5e15 else 1e9)
        )
    return found


def _new_years(years: Floats) -> Integers:
    return (
        (np.clip(years, 0, 10_000).astype(np.int64) - 1970)
        .astype("datetime64[Y]")
        .astype("datetime64[D]")
        .astype(np.int64)
    )


def _enter_decimal_years(found: Stamps, rows: Integers, written: Floats) -> None:
    """1990.5 is the middle of 1990, but in a column that stops at .12, 1990.05 is May."""
    years, share = np.divmod(written, 1)
    months = np.round(share * 100, 6)
    numbered = np.isin(months, np.arange(1, 13)).all()
    if numbered or (rows.size > 1 and np.median(np.abs(np.diff(written))) > 0.075):
        found.year[rows], found.month[rows] = years, months if numbered else (share * 12 + 0.1) // 1 + 1
        found.state[rows] = SETTLED
    else:
        first = _new_years(years)
        _enter_seconds(found, rows, np.floor(first + share * (_new_years(years + 1) - first) + 0.25) * SECONDS_PER_DAY)


def _enter_seconds(found: Stamps, rows: Integers, seconds: Floats) -> None:
    # A serial number holds a time only to a fraction of a second, or to five decimals of a day.
    minutes = np.round(np.clip(seconds, -1e11, 1e12) / 60) * 60
    moments = np.where(np.abs(seconds - minutes) < 1, minutes, np.round(np.clip(seconds, -1e11, 1e12))).astype(np.int64)
    days = (moments // SECONDS_PER_DAY).astype("datetime64[D]")
    months = days.astype("datetime64[M]")
    found.year[rows], found.month[rows] = months.astype(np.int64) // 12 + 1970, months.astype(np.int64) % 12 + 1
    found.day[rows], found.second[rows] = (days - months).astype(np.int64) + 1, moments % SECONDS_PER_DAY
    found.state[rows] = SETTLED


def _split_years(found: Stamps) -> None:
    """1990/91 is the water year that ends in 1991."""
    rows = np.flatnonzero((found.state == SETTLED) & ((found.month > 0) | (found.year % 100 == 99)))
    if (
        rows.size > 1
        and found.month.any()
        and not found.day.any()
        and ((found.year[rows] + 1) % 100 == found.month[rows]).all()
    ):
        found.year[rows] += 1
        found.month[rows] = 0


def _numbers(column: Column) -> Floats:
    """NaN for an empty cell, and infinite for any other that holds no number."""
    found = amounts(column)
    numbers = found.values
    for tag, rows in found.tagged().items():
        if tag == UNREAD or np.isnan(numbers[rows]).all():
            numbers[rows] = month_named(tag) or np.inf
    return numbers


def _part(column: Column, *, carried: bool = False) -> Offsets:
    """-1 where there is no whole number. A `carried` part is written only when it changes."""
    numbers = _numbers(column)
    if carried:
        numbers = numbers[np.maximum.accumulate(np.where(np.isnan(numbers), 0, np.arange(numbers.size)))]
    return np.where((np.abs(numbers) < 1e6) & (numbers == np.floor(numbers)), numbers, -1).astype(np.int32)


def _years(column: Column, *, carried: bool = False) -> Stamps:
    found = stamps(column)
    _split_years(found)
    found.state[(found.month > 0) | (found.state > SETTLED)] = UNREADABLE
    found.month[:] = found.day[:] = 0
    if (rows := np.flatnonzero(found.state == UNREADABLE)).size:
        written = amounts(column.take(rows))
        for grouped in written.doubtful.values():
            written.values[grouped] = np.round(written.values[grouped] * 1000)
        kept = (written.values >= 0) & (written.values < 1e4) & (written.values % 1 == 0)
        found.year[rows[kept]], found.state[rows[kept]] = written.values[kept], SETTLED
    years = found.year[found.state == SETTLED]
    if years.size and years.max() < 100 and years[0] != 1:
        found.state[found.state == SETTLED] = SHORT_YEAR
    if carried:
        above = np.maximum.accumulate(np.where(found.state == BLANK, 0, np.arange(len(column))))
        found.year, found.state = found.year[above], found.state[above]
    return found


def _stated_year(table: Table, *, spanning: bool = False) -> int:
    """The months of a `spanning` table run through two years, and the later one is returned."""
    for text in (table.sheet, " ".join(table.notes)):
        years = [int(year) for year in YEAR_IN_TEXT.findall(text)]
        if years and max(years) - min(years) <= spanning:
            return max(years)
    raise NoTableError("Its dates have no year. Add a column of years.")


def _from_parts(table: Table, columns: TimeColumns, inquiry: Inquiry) -> Stamps:
    if "year" in columns:
        found = _years(columns["year"], carried=len(columns.keys() & {"month", "doy"}) > 0)
    else:
        found = Stamps.blank(len(table))
        months = columns["month"]
        spanning = months.means.endswith(" across") and bool((np.diff(_part(months.take(slice(12)))) == -11).any())
        found.year[:], found.state[:] = _stated_year(table, spanning=spanning and months.cell(0) != "1"), SETTLED
    if "month" in columns:
        day = columns.get("day") or columns.get("packed")
        found.month = _part(columns["month"], carried=day is not None)
        if day:
            found.day = _part(day)
        if "packed" in columns:
            found.state[found.state == SETTLED] = OPEN
        _shift_water_years(found, columns, inquiry)
    elif ordinal := columns.get("doy") or columns.get("day"):
        days = _part(ordinal)
        if "doy" not in columns and days.max() <= 31:
            raise NoTableError("Its dates have a year and a day, but no month.")
        if "year" in columns and _WATER_YEAR.search(columns["year"].heading):
            raise NoTableError("Its days are numbered in water years, which can start in any month. Add the dates.")
        rows, years = np.flatnonzero(found.state == SETTLED), found.year.copy()
        starts = civil_days(found.year, found.month, found.day)[0]
        _enter_seconds(found, rows, (starts + days - 1.0)[rows] * SECONDS_PER_DAY)
        found.state[found.year != years] = UNREADABLE
    return found


def _shift_water_years(found: Stamps, columns: TimeColumns, inquiry: Inquiry) -> None:
    """Where a year's months run from October, say, to September, the first of them lie in the year before."""
    falls = np.flatnonzero((found.month[:-1] == 12) & (found.month[1:] == 1) & (found.year[:-1] == found.year[1:]))
    across = columns["month"].means.endswith(" across")
    turns = np.flatnonzero((found.year[1:] == found.year[:-1] + 1) & (found.month[1:] == found.month[:-1] + 1))
    first = int(found.month[0]) if across else int(found.month[turns[0] + 1]) if turns.size else 1
    if falls.size and 1 < first <= 12 and "packed" not in columns:
        found.year -= found.month >= first
        inquiry.say(f"Each year starts in {month_name[first]}, and is taken to be named for the year in which it ends.")


def _complete_dates(found: Stamps, table: Table, columns: TimeColumns) -> None:
    if (day := columns.get("day")) and (day.means.endswith(" across") or not found.day.any()):
        if found.state.max() >= OPEN:
            # Every row is the first of its month, so whichever number is not 1 is the month.
            found.month = np.maximum(found.month, found.day)
            found.state = np.where(found.state == OPEN, SETTLED, np.minimum(found.state, SHORT_YEAR)).astype(np.int8)
        found.day = _part(day)
    short = (found.state == SHORT_YEAR) & (found.day == 0)
    # 12-Mar is March 2012 in a monthly table, but a day where the number changes and the month does not.
    if short.any() and ("year" in columns or (np.diff(found.month[short]) == 0).sum() * 2 > short.sum()):
        found.day[short], found.state[short] = found.year[short], SETTLED
        found.year[short] = (
            _years(columns["year"], carried=True).year[short] if "year" in columns else _stated_year(table)
        )


def _add_clock(found: Stamps, columns: TimeColumns) -> None:
    if "clock" in columns and not found.second.any():
        clock = stamps(columns["clock"])
        found.second, found.offset = clock.second, clock.offset if found.offset is None else found.offset
        found.state[clock.state == UNREADABLE] = UNREADABLE
        blank = (found.state == BLANK) & (clock.second > 0)
        above = np.maximum.accumulate(np.where(blank, 0, np.arange(blank.size)))
        found.state = found.state[above]
        found.year, found.month, found.day = found.year[above], found.month[above], found.day[above]
    elif "hour" in columns and not found.second.any():
        written = np.clip(np.nan_to_num(_numbers(columns["hour"])), 0, 9999)
        hours, share = written.astype(np.int32), np.round(written % 1 * 100).astype(np.int32)
        minutes = np.maximum(_part(columns["minute"]), 0) if "minute" in columns else share
        # 9.30 is half past, and so is 9.5.
        if "minute" not in columns and (share.max() >= 60 or np.isin(share, (0, 50)).all()):
            minutes = np.round(share * 0.6).astype(np.int32)
        found.second = hours // 100 * 3600 + hours % 100 * 60 if hours.max() > 24 else hours * 3600 + minutes * 60
        found.state[found.second > SECONDS_PER_DAY] = UNREADABLE
    if "zone" in columns and found.offset is None:
        names, which = columns["zone"].labels()
        if any(name.lower() in ZONES for name in names):
            found.offset = np.array([60 * ZONES.get(name.lower(), 0) for name in names], np.int32)[which]
