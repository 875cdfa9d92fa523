"""Which columns of a table tell the time."""

import re
from itertools import pairwise

from aquascope.tables.headings import heading
from aquascope.tables.inquiry import Inquiry, place_of
from aquascope.tables.layouts import is_unused
from aquascope.tables.outline import mostly
from aquascope.tables.table import Column, Table
from aquascope.tables.vocabulary import month_named

_BOOKKEEPING = re.compile(
    r"(?i)modif|updat|creat|export|import|retriev|download|analy[sz]|receiv|report|\bend|_end|\bto\b|\bbis\b|\bfin\b"
)

# Keys are date, clock, zone, year, month, day, doy, hour and minute; `packed` is an unheaded day and month.
TimeColumns = dict[str, Column]


def time_columns(table: Table, inquiry: Inquiry, *, infer: bool = True) -> TimeColumns:
    """With `infer`, columns whose headings say nothing may be known by their numbers."""
    found: TimeColumns = {}
    dates = []
    for column in table.columns:
        role, cells = heading(column.said).role, [] if is_unused(column) else column.probe()
        if role == "month" and cells and all(re.fullmatch(r"\d{4}\.?\d\d?", cell) for cell in cells):
            role = "date"
        if column.means.endswith(" across"):
            found[column.heading] = column
        elif mostly(cells, "C") and role in ("", "date", "hour", "id"):
            found.setdefault("clock", column)
        elif role == "year" and cells and not any(re.search(r"\d\D+\d+\D+\d", cell) for cell in cells):
            found.setdefault("year", column)
        elif mostly(cells, "D") and role not in ("site", "sample", "name", "flag"):
            dates.append(
                (bool(_BOOKKEEPING.search(column.heading)), len(set(cells)) == 1 < len(cells), role != "date", column)
            )
        elif role == "date" and mostly(cells, "N"):
            if all(re.fullmatch(r"\d{1,4}|\d\d?[.,]\d\d?", cell) for cell in cells) and (dates or "day" in found):
                found.setdefault("hour", column)
            else:
                dates.append((True, True, True, column))
        elif role in ("month", "day", "doy", "hour", "minute", "zone") and cells:
            found.setdefault(role, column)
    if wanted := inquiry.choices.date_column:
        found = {key: found[key] for key in found.keys() & {"clock", "zone"}}
        found["date"] = table.columns[place_of(wanted, [column.heading for column in table.columns], "column")]
    elif dates:
        *doubts, column = min(dates, key=lambda own: own[:3])
        if not (any(doubts[:2]) and "year" in found):
            found["date"] = column
    if "date" in found and (len(dates) > 1 or wanted):
        inquiry.settle(
            "date_column", "Which column holds the dates?", [own[3].heading for own in dates], found["date"].heading
        )
    if infer and not found.keys() & {"date", "year", "month", "day"}:
        found |= _inferred(
            [column for column in table.columns if heading(column.said).role in ("", "id") and not is_unused(column)]
        )
    return found


def _inferred(columns: list[Column]) -> TimeColumns:
    numbers = [[_whole(cell) for cell in column.probe(400)] for column in columns[:8]]

    def within(place: int, low: int, high: int) -> bool:
        own = numbers[place] if 0 <= place < len(numbers) else []
        return bool(own) and sum(low <= number <= high for number in own) >= 0.9 * len(own)

    def varies(place: int) -> bool:
        return len(set(numbers[place])) > 1

    years = [place for place in range(len(numbers)) if within(place, 1700, 2200)]
    for year in years:
        if within(year + 1, 1, 12) and within(year + 2, 1, 31) and len(columns) > year + 3:
            found = {"year": columns[year], "month": columns[year + 1], "day": columns[year + 2]}
            days = list(zip(*(column.take(slice(50)).cells() for column in found.values()), strict=True))
            for key, place, most in (("hour", year + 3, 24), ("minute", year + 4, 59)):
                if not (len(set(days)) < len(days) and within(place, 0, most) and len(columns) > place + 1):
                    break
                found[key] = columns[place]
            return found
        if within(year - 1, 1, 31) and within(year - 2, 1, 31):
            return {"year": columns[year], "month": columns[year - 1], "packed": columns[year - 2]}
    for year in years:
        repeated = len(set(numbers[year])) < 0.8 * len(numbers[year])
        if repeated and len(columns) > 2:
            for key, place, most in (("month", year + 1, 12), ("month", year - 1, 12), ("doy", year + 1, 366)):
                if within(place, 1, most):
                    return {"year": columns[year], key: columns[place]}
        if not repeated and len(columns) > 1:
            return {"year": columns[year]}
    for place, own in enumerate(numbers[:3]):
        packed = any(within(place, 1700 * 10**more, 2200 * 10**more) for more in (2, 4, 6, 8, 10))
        serial = within(place, 10_000, 60_000) and len(own) > 5 and all(a < b for a, b in pairwise(own))
        if (packed or serial) and varies(place):
            return {"date": columns[place]}
    return {}


def _whole(cell: str) -> int:
    return int(cell) if (cell := cell.removesuffix(".0")).isdecimal() and len(cell) < 16 else month_named(cell) or -1
