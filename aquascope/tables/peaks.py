"""What a table says of each annual peak besides its size: USGS codes, ranges, and whether it is historic."""

import re

import numpy as np

from aquascope.core.value import Floats, Integers
from aquascope.core.words import fold
from aquascope.methods.annual_floods import HISTORIC_CODE, PEAK_CODES
from aquascope.methods.bulletin17c.peaks import GREATER_THAN, LESS_THAN
from aquascope.tables.amounts import MISSING, UNREAD
from aquascope.tables.channels import Channel
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.table import Column, Offsets, Table
from aquascope.tables.timing import Times
from aquascope.tables.values import blank_codes, numbers
from aquascope.tables.vocabulary import meanings

_CODES = {code.lower(): code for code in (*"123456789ABCDEFOR", "Bd", "Bm")}
_CODE_HEADING = re.compile(r"(peak |discharge |flow )?(qualification )?(codes?|cd)")
_KIND_HEADINGS = ("kind", "type", "record type", "qualifier")
_DAILY_MEAN, _ESTIMATE = "1", "2"
_MARKED = {"<": LESS_THAN, "<=": LESS_THAN, "≤": LESS_THAN, ">": GREATER_THAN, ">=": GREATER_THAN, "≥": GREATER_THAN}


def peak_marks(
    table: Table, channel: Channel, times: Times, marks: dict[str, Integers], inquiry: Inquiry
) -> tuple[list[str], Offsets, Floats | None]:
    """The distinct sets of codes, each row's place among them, and each row's range if any has one."""
    named = {fold(column.heading): column for column in table.columns if column.means != "parameter"}
    rows: dict[str, list[Integers]] = {}
    for name, column in named.items():
        if _CODE_HEADING.fullmatch(name) or name in _KIND_HEADINGS or column is channel.flags:
            labels, which = column.labels()
            for place in np.unique(which[times.dated]).tolist()[:1000]:
                own = np.flatnonzero(which == place)
                for code in _codes(name, labels[place], column, int(own[0])):
                    rows.setdefault(code, []).append(own)
    for mark, own in marks.items():
        rows.setdefault(_MARKED.get(mark, _ESTIMATE), []).append(own)
    if {"daily", "mean"} <= meanings(channel.name) or ("daily" in meanings(channel.name) and len(table) < 300):
        rows.setdefault(_DAILY_MEAN, []).append(np.arange(len(table)))
    sets = np.zeros(len(table), np.int64)
    for bit, code in enumerate(order := sorted(rows)):
        sets[np.concatenate(rows[code])] |= 1 << bit
    distinct, flag = np.unique(sets, return_inverse=True)
    flags = [",".join(code for bit, code in enumerate(order) if own >> bit & 1) for own in distinct.tolist()]
    return flags, flag.astype(np.int32), _bounds(table, named, channel, inquiry)


def _codes(name: str, cell: str, column: Column, row: int) -> list[str]:
    if cell.lower() in MISSING or fold(cell) == name:
        return []
    if name == "qualifier" and (codes := [PEAK_CODES[own] for own in re.findall(r"\w+", cell) if own in PEAK_CODES]):
        return codes
    if not _CODE_HEADING.fullmatch(name):
        historic = bool(re.match(r"(?i)hist[oó]r|paleo", cell))
        if name == "kind" and not historic and cell.lower() not in ("systematic", "gauged", "gaged"):
            raise column.fault(row, "but a kind is systematic or historic")
        return [HISTORIC_CODE] * historic
    # pandas writes 7 as 7.0 in a column that has gaps.
    written = re.findall(r"[^,; ]+", re.sub(r"[.,]0$", "", cell.lower()))
    if not _CODES.keys() >= set(written):
        raise column.fault(row, "which is no USGS code. Write peak codes apart, as in 2;7, or rename the column")
    return [_CODES[code] for code in written]


def _bounds(table: Table, named: dict[str, Column], channel: Channel, inquiry: Inquiry) -> Floats | None:
    assert channel.unit
    ends = np.full((len(table), 2), np.nan)
    for place, end in enumerate(("low", "high")):
        if column := next((own for name, own in named.items() if name.startswith(f"peak {end}")), None):
            found = numbers(column, table, inquiry, large=True)
            if (unread := found.tagged().get(UNREAD)) is not None:
                raise column.fault(int(unread[0]), "which is not a number")
            blank_codes(found.values, column.heading, "annual_peak", False, table.notes, inquiry)
            ends[:, place] = found.values * channel.unit.factor
    return None if np.isnan(ends).all() else ends
