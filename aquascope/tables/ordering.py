"""The order of day, month and year in dates such as 01/02/03, settled by the file or else by its user."""

import re
from datetime import date

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Integers
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.reading import DateOrder
from aquascope.tables.stamps import OPEN, OPEN_SHORT, SETTLED, SHORT_YEAR, Stamps, civil_days
from aquascope.tables.table import Column, Mask, Offsets

Parts = tuple[Offsets, Offsets, Offsets]

_NAMES: dict[DateOrder, str] = {"dmy": "day, month, year", "mdy": "month, day, year", "ymd": "year, month, day"}
_PATTERNS: dict[DateOrder, str] = {
    "dmy": r"(dd|jj|tt)\W?mm\W?[yaj]{2}|\bd\Wm\Wy",
    "mdy": r"mm\W?dd\W?yy|\bm\Wd\Wy",
    "ymd": r"yy\W?mm\W?dd",
}


def put_in_order(found: Stamps, column: Column, notes: tuple[str, ...], inquiry: Inquiry) -> None:
    rows = np.flatnonzero(found.state >= OPEN)
    if rows.size:
        short = found.state[rows] == OPEN_SHORT
        first, second, third = found.day[rows], found.month[rows], found.year[rows]
        readings: dict[DateOrder, Parts] = {"dmy": (third, second, first), "mdy": (third, first, second)}
        if short.all():
            readings["ymd"] = (first, second, third)
        order = _order(readings, found, rows, column, notes, inquiry)
        found.year[rows], found.month[rows], found.day[rows] = readings[order]
        _refuse_half_converted(found, rows, column)
        found.state[rows] = np.where(short, SHORT_YEAR, SETTLED)
    if (rows := np.flatnonzero(found.state == SHORT_YEAR)).size:
        found.year[rows], found.state[rows] = _with_century(found.year[rows]), SETTLED
        inquiry.say(
            f"Years have two digits, and are taken to run from {found.year[rows].min()} to {found.year[rows].max()}."
        )


def _order(
    readings: dict[DateOrder, Parts],
    found: Stamps,
    rows: Integers,
    column: Column,
    notes: tuple[str, ...],
    inquiry: Inquiry,
) -> DateOrder:
    wrong = {order: (month > 12) | (day > 31) for order, (_, month, day) in readings.items()}
    fewest = min(int(own.sum()) for own in wrong.values())
    possible = [order for order, own in wrong.items() if own.sum() == fewest]
    if fewest and (others := wrong[possible[0]] & ~wrong["mdy" if possible[0] == "dmy" else "dmy"]).any():
        raise column.fault(int(rows[others.argmax()]), f"but other dates are in the order {_NAMES[possible[0]]}")
    order = inquiry.choices.date_order
    if order and order not in possible:
        if order not in readings:
            raise InputError(f"The dates in {column.heading} end in their year, so their order is not {order}.")
        raise column.fault(int(rows[wrong[order].argmax()]), f"which is not in the order {_NAMES[order]}")
    if len(possible) > 1:
        said = " ".join((column.said, *notes)).lower()
        stated = [own for own in possible if re.search(_PATTERNS[own], said)]
        steady = [own for own in possible if _is_steady(readings[own])]
        # Nobody writes the month first with points.
        dotted = ["dmy"] * (found.dotted and "dmy" in possible and "ymd" not in steady)
        same = possible[:1] * all(np.array_equal(readings[possible[0]], readings[own]) for own in possible)
        for evidence in (stated, steady, dotted, same, [own for own in possible if own == inquiry.date_order]):
            order = order or next((own for own in possible if evidence == [own]), None)
        example = column.cell(int(rows[(found.day[rows] != found.month[rows]).argmax()]))
        inquiry.settle(
            "date_order",
            f"In what order is the date {example}?",
            {own: _NAMES[own].capitalize() for own in possible},
            order,
        )
    inquiry.date_order = order = order or possible[0]
    inquiry.say(f"Dates are in the order {_NAMES[order]}.")
    return order


def _is_steady(parts: Parts) -> bool:
    """Whether the dates run day by day, or month by month, for longer than the other order could."""
    year, month, day = parts
    gaps = np.diff(np.sort(civil_days(np.where(year < 100, year + 2000, year), month, day)[0]))
    gaps = gaps[gaps > 0]
    return gaps.size >= 12 and bool(max((gaps == 1).mean() - 0.05, ((gaps >= 28) & (gaps <= 31)).mean()) > 0.9)


def _refuse_half_converted(found: Stamps, rows: Integers, column: Column) -> None:
    """A spreadsheet set to the other order converts the dates that it can, wrongly, and leaves the rest as text."""
    converted = np.flatnonzero((found.state == SETTLED) & (found.day > 0))
    if converted.size < 2 or (found.day[converted] > 12).any() or (found.day[rows] <= 12).any():
        return
    order = np.union1d(rows, converted)
    days = civil_days(found.year[order], found.month[order], found.day[order])[0]
    if (np.diff(days) < 0).any() and (np.diff(days) > 0).any():
        raise column.fault(
            int(rows[0]),
            "as text among real dates. A spreadsheet may have swapped their days and months; import them afresh",
        )


def refuse_swapped(found: Stamps, days: Offsets, dated: Mask, column: Column) -> None:
    """Such a half-converted column, saved again, is out of order until its days up to the 12th become months."""
    steps = np.diff(days[dated])
    if min(np.count_nonzero(steps < 0), np.count_nonzero(steps > 0)) < 3 or not (found.day[dated] > 12).any():
        return
    early = (found.day > 0) & (found.day <= 12)
    mended = civil_days(found.year, np.where(early, found.day, found.month), np.where(early, found.month, found.day))[0]
    mended_steps = np.diff(mended[dated])
    if steps.size >= 15 and ((mended_steps >= 0).all() or (mended_steps <= 0).all()):
        raise column.fault(
            int((dated & (mended != days)).argmax()),
            "and the rows are in order only if such dates have their day and month swapped. A spreadsheet may have "
            "done that; import the dates afresh",
        )


def _with_century(years: Offsets) -> Offsets:
    """The last hundred years, unless the rows run in order for longer."""
    now = date.today().year
    full = years + np.where(years <= now % 100, now // 100 * 100, now // 100 * 100 - 100).astype(np.int32)
    steps = np.diff(full)
    for sign in (1, -1):
        wraps = np.flatnonzero(sign * steps < 0)
        if wraps.size == 1 and abs(steps[wraps[0]]) > 80:
            full[slice(wraps[0] + 1) if sign == 1 else slice(wraps[0] + 1, None)] -= 100
            break
    return full
