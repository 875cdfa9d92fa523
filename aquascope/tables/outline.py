"""Where the headings and the data lie among a file's first rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from aquascope.tables.amounts import MISSING, form
from aquascope.tables.headings import TIME_ROLES, heading
from aquascope.tables.stamps import BLANK, spelling
from aquascope.tables.table import Column, NoTableError, Table, check_cells, columns_of, tidy
from aquascope.tables.units import unit_spelled
from aquascope.tables.vocabulary import month_named

HEAD_ROWS = 400
MOST_COLUMNS = 2000
_ENOUGH_ROWS = 40
_DIGIT = re.compile(r"\d")
_RULE = re.compile(r"[-=:_+ ]+|\d+[sdn]")

Rows = Sequence[Sequence[str]]


class Outline(NamedTuple):
    """`start` is the first row of data. `weight` grows with the dates and numbers in a typical one."""

    start: int
    names: list[str]
    groups: list[str]
    notes: tuple[str, ...]
    width: int
    weight: float

    def table(self, columns: Sequence[Column], separator: str = "") -> Table:
        named = [
            replace(column, heading=name or f"column {place}", group=group or "")
            for place, (column, name, group) in enumerate(zip_longest(columns, self.names, self.groups), 1)
            if column is not None and (name or column.probe())
        ]
        if not named or not len(named[0]):
            raise NoTableError("It has no rows of data.")
        return Table(tuple(named), self.notes, separator, bool(self.names))


def kind(cell: str) -> str:
    """D for a date, C for a time of day, N for a number, T for other text, and a space for nothing."""
    return _kind(_DIGIT.sub("0", cell[:80]))


@lru_cache(4096)
def _kind(shape: str) -> str:
    if shape.lower() in MISSING:
        return " "
    if "0" not in shape or re.fullmatch("0+[sdn]", shape):
        return "T"
    number = form(shape)
    if number and not number.tag[1:]:
        return "N"
    if number and unit_spelled(number.tag):
        return "N"
    if written := spelling(shape):
        return "C" if written.state == BLANK else "D"
    return "T"


def mostly(cells: Sequence[str], wanted: str) -> bool:
    kinds = [own for cell in cells if (own := kind(cell)) != " "]
    return bool(kinds) and 2 * kinds.count(wanted) >= len(kinds)


def outline(head: Rows) -> Outline | None:
    rows: list[list[str]] = []
    kinds: list[str] = []
    run = 0
    for written in head:
        rows.append([tidy(cell) for cell in written[:MOST_COLUMNS]])
        comment = bool(rows[-1]) and is_comment(rows[-1][0])
        kinds.append("".join("T" if comment and cell else kind(cell) for cell in rows[-1]))
        led = kinds[-1].strip()[:1] in ("D", "N") or kinds[-1].count("N") + kinds[-1].count("D") > 1
        run = run + 1 if led else run if not kinds[-1].strip() else 0
        if run == _ENOUGH_ROWS:
            break
    data = _data_rows(rows, kinds)
    if not data:
        return None
    first, header = data[0], _header(rows, kinds, data[0], data)
    for later in [row for row, previous in zip(data[1:], data, strict=False) if row > previous + 1]:
        # Dates and numbers among the notes are not the start of the data, if better headings follow them.
        earlier = [row for row in data if first <= row < later]
        if len(earlier) <= 2 or all(kinds[row].strip().startswith("T") for row in earlier):
            other = _header(rows, kinds, later, data)
            if (
                other is not None
                and other > earlier[-1]
                and (header is None or _known(rows[other]) > _known(rows[header]))
            ):
                first, header = later, other
    body = [row for row in data if row >= first]
    width = Counter(len(rows[row]) for row in body).most_common(1)[0][0]
    weight = sum(3 * kinds[row].count("D") + kinds[row].count("N") for row in body) / len(body)
    if header is None:
        while (
            first
            and kinds[first - 1].strip()[:1] in ("T", "N")
            and _broken(rows[first - 1], kinds[first - 1], kinds[body[0]])
        ):
            first -= 1
        return Outline(first, [], [], _notes(rows[:first]), width, weight)
    names, start = [rows[header][0].lstrip("#% "), *rows[header][1:]], header + 1
    timed = any(heading(name).role in TIME_ROLES for name in names) or "D" in kinds[first]
    while start < first and _is_subheading(rows[start], kinds[start], timed):
        names = [_joined(name, below) for name, below in zip_longest(names, rows[start], fillvalue="")]
        start += 1
    if (
        width == len(names) + 1
        and kinds[first][:2] in ("ND", "NN")
        and heading(names[0]).role in TIME_ROLES
        and rows[first][0] == "1"
    ):
        # R writes no heading over its row numbers.
        names = ["row", *names]
    above = rows[header - 1] if header and len(rows[header - 1]) > 1 and not is_comment(rows[header - 1][0]) else []
    groups = above if any(above[1:]) and not set(kinds[header - 1]) & set("DN") else []
    for place, (name, group) in enumerate(zip(names, groups, strict=False)):
        if unit_spelled(name) and heading(group).variable:
            names[place] = _joined(group, name)
    return Outline(start, names, groups, _notes(rows[:header]), width, weight)


def is_comment(cell: str) -> bool:
    return cell.startswith(("#", "```", "//")) and not re.fullmatch(r"#N/A|#[A-Z/0]+[!?]|#\d+", cell)


def _data_rows(rows: Rows, kinds: list[str]) -> list[int]:
    """Those with a date in the column that has most, or, if few rows have dates, those with a number."""
    numeric = [row for row, own in enumerate(kinds) if ("N" in own or "D" in own) and not _over_samples(rows[row])]
    for place, dated in Counter(at for row in numeric for at, one in enumerate(kinds[row]) if one == "D").most_common(
        1
    ):
        led = [row for row in numeric if not kinds[row].strip().startswith("T")]
        if 2 * dated >= len(numeric) or (place == 0 and 2 * dated >= len(led)):
            return [row for row in numeric if kinds[row][place : place + 1] == "D"]
    found = []
    for row in numeric:
        below = next((own for own in kinds[row + 1 : row + 4] if "N" in own), "")
        # Headings can be numbers too: months, years or station numbers.
        over_times = any(
            one == "T" and under in "ND" and heading(cell).role in TIME_ROLES
            for cell, one, under in zip(rows[row], kinds[row], below, strict=False)
        )
        if not over_times:
            found.append(row)
    led = [row for row in found if not kinds[row].strip().startswith("T")]
    return (
        [row for row in found if row >= led[0]] if 2 * len(led) > len(found) and _ragged(kinds, found, led) else found
    )


def _over_samples(row: Sequence[str]) -> bool:
    """A laboratory's report has a row for each parameter, under headings that may be the samples' dates."""
    return len(row) > 2 and heading(row[0]).role == "parameter"


def _ragged(kinds: list[str], found: list[int], led: list[int]) -> bool:
    """Whether the rows above the first that starts with a number are notes, and not samples with other names."""
    return all(len(kinds[row].rstrip()) <= 2 or len(kinds[row]) != len(kinds[led[0]]) for row in found if row < led[0])


def _broken(row: Sequence[str], own: str, typical: str) -> bool:
    """A row of data whose date is mistyped or left out."""
    place = typical.find("D")
    if place < 0 or len(row) <= place or (row[place] and not row[place][0].isdigit() and own[place] != " "):
        return False
    return any(one == other == "N" for one, other in zip(own, typical, strict=False))


def _header(rows: Rows, kinds: list[str], first: int, data: list[int]) -> int | None:
    width, found = len(kinds[first].rstrip()), []
    for row in range(first - 1, -1, -1):
        filled = sum(map(bool, rows[row]))
        if not filled or _broken(rows[row], kinds[row], kinds[first]):
            continue
        timed = any(heading(cell).role in TIME_ROLES for cell in rows[row] if kind(cell) == "T")
        if _over_samples(rows[row]) and len(rows[row]) >= width > 2:
            return row
        if row in data or "D" in kinds[row] or ("N" in kinds[row] and not timed and kinds[row].count("T") < 2):
            break
        wide = (
            len(rows[row]) >= min(2, width)
            and (2 * filled >= width or timed)
            and (filled > 1 or width == 1 or not rows[row][0])
        )
        if wide and not all(_RULE.fullmatch(cell) for cell in rows[row] if cell):
            if not is_comment(rows[row][0]) or (timed and len(rows[row]) == len(rows[first])):
                found.append(row)
        elif len(found) > 3:
            break
    if not found:
        return None
    near = [row for row in found if row >= found[0] - 3] if "D" in kinds[first] else found
    return max(near, key=lambda row: (_known(rows[row]), not _all_units(rows[row])))


def _known(row: Sequence[str]) -> int:
    """How much of a row reads as headings."""
    roles = [heading(cell).role for cell in row if cell and not unit_spelled(cell)]
    return (
        sum(map(bool, roles)) + 2 * any(role in TIME_ROLES for role in roles) + sum(bool(month_named(c)) for c in row)
    )


def _all_units(row: Sequence[str]) -> bool:
    return all(
        unit_spelled(cell) or _RULE.fullmatch(cell) or re.fullmatch(r"[(\[].*|\S+/\S+", cell) for cell in row if cell
    )


def _is_subheading(row: Sequence[str], own: str, timed: bool) -> bool:
    return not set(own) & set("DN") and (timed or _all_units(row))


def _joined(name: str, below: str) -> str:
    if not below or _RULE.fullmatch(below):
        return name
    return (
        f"{name} {below}".strip()
        if below[0] in "([" or not (unit_spelled(below) or "/" in below)
        else f"{name} ({below})".strip()
    )


def _notes(rows: Rows) -> tuple[str, ...]:
    return tuple(line[:300] for row in rows if (line := "\t".join(filter(None, row)).lstrip("#\t ")))


def is_sideways(head: Rows) -> bool:
    """Whether the dates or years run along a row, with a row for each variable."""
    filled = [row for row in head if any(row)]
    return len(filled) <= 12 and any(
        len(row) > max(6, len(filled))
        and mostly([tidy(cell) for cell in row[1:40]], "N" if heading(row[0]).role == "year" else "D")
        and heading(row[0]).role in ("", "year", "date")
        and kind(tidy(row[0])) in "T "
        and (heading(row[0]).role != "year" or len(tidy(row[1])) >= 4)
        for row in filled
    )


def table_of(rows: Rows, first_line: int = 1) -> Table:
    """For cells that are already apart, as in a workbook."""
    width = max(map(len, rows), default=0)
    check_cells(len(rows), width)
    if is_sideways(rows[:HEAD_ROWS]):
        notes = _notes([[tidy(cell) for cell in row] for row in rows if sum(map(bool, row)) <= 2])
        turned = list(zip_longest(*(row for row in rows if sum(map(bool, row)) > 2), fillvalue=""))
        return replace(_upright(turned, 1), notes=notes)
    return _upright(rows, first_line)


def _upright(rows: Rows, first_line: int) -> Table:
    if not (found := outline(rows[:HEAD_ROWS])):
        raise NoTableError("It has no rows of dates or numbers.")
    return found.table(columns_of(rows[found.start :], first_line + found.start)[:MOST_COLUMNS])
