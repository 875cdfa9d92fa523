"""A column's numbers: its decimal mark, the codes and words that stand for gaps, and the cells that cannot be read."""

import re

import numpy as np

from aquascope.core.numbers import count, exact
from aquascope.core.records import VARIABLES, Variable
from aquascope.core.value import Floats, Integers
from aquascope.tables.amounts import UNREAD, Amounts, amounts, form
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.reading import Finding
from aquascope.tables.table import Column, Mask, Table
from aquascope.tables.units import Written, unit_spelled

_NINES = [float("9" * whole + "." + "9" * part) for whole in range(2, 9) for part in range(5)]
_LOW_CODES = [-code for code in (*_NINES, 777, 888, 7777, 8888, 9998, 32767, 32768)]
_SMALL_CODES = [-1, -9, -9.9, -9.99, -9.999, -100, -1000]
_HIGH_CODES = [code for code in (*_NINES, 8888, 32767) if code > 900]
_DECLARED_GAP = re.compile(
    r"(?i)(?:missing|no[ _]?data|fehlwert|lücke|lacune|manquant|faltante)"
    r"[^\d\n]{0,40}?(-\d+(?:\.\d+)?|9{3,}(?:\.\d+)?)(?!\d)"
)
_ENGLISH = re.compile(r"(?i)flow|discharge|peak|value|runoff|rain|precip|column|^q")
_DRY = {"dry", "no flow", "zfl", "sec", "seco", "trocken"}
_TRACE = {"t", "tr", "trace", "traces", "ip"}
_MARKS = {"point": ".", "comma": ","}


def numbers(column: Column, table: Table, inquiry: Inquiry, *, large: bool = False, us: bool = False) -> Amounts:
    """`large` values can run to thousands, and `us` ones are in a US unit."""
    found = amounts(column)
    for mark, rows in found.doubtful.items():
        decimal = _MARKS.get(inquiry.choices.decimal or "") or _decimal_mark(found, mark, column, table, large, us)
        if not found.marks or not decimal:
            written = column.cell(int(rows[0]))
            small, big = written.replace(",", "."), re.sub("[.,]", "", written)
            options = {name: f"Decimal {name}: {small if own == mark else big}" for name, own in _MARKS.items()}
            chosen = next((name for name, own in _MARKS.items() if own == decimal), None)
            text = f"In {column.heading}, does the mark in {written} start decimals or divide thousands?"
            inquiry.settle("decimal", text, options, chosen)
        if decimal != mark:
            found.values[rows] = np.round(found.values[rows] * 1000)
            inquiry.say(f"In {column.heading}, a {'comma' if mark == ',' else 'point'} divides thousands.")
    return found


def _decimal_mark(found: Amounts, mark: str, column: Column, table: Table, large: bool, us: bool) -> str | None:
    """For a column with cells such as 1,234, from its other cells, its neighbours, or the habits of its format."""
    other = "," if mark == "." else "."
    if found.marks or len(found.doubtful) > 1:
        return min(found.marks) if len(found.marks) == 1 else None
    neighbours = [cell for own in table.columns[:40] if own.ends is not column.ends for cell in own.probe(20)]
    marks = {
        own.mark
        for cell in neighbours
        if (own := form(re.sub(r"\d", "0", cell))) and not own.doubtful and not cell.endswith(".0")
    } - {""}
    if len(marks) == 1 and table.separator:
        return marks.pop()
    if mark == "." and (table.separator == "," or not large):
        return mark
    marked = found.values[found.doubtful[mark]]
    bare = np.abs(found.values[found.whole & (found.values > 0)])
    if bare.size:
        # 987 beside 1,234: thousands, if the series is then unbroken and the format favours it.
        unbroken = bare.max() < 1000 and np.median(bare) >= 100 > np.median(marked)
        if unbroken and (mark == ",") != (table.separator == ";"):
            return other
        if 5 * bare.size > marked.size or unbroken:
            return None
    dotted = any(re.fullmatch(r"\d\d?\.\d\d?\.\d+.*", cell) for cell in neighbours)
    if mark == ",":
        rounded = table.separator == "," and marked.size > 4 and (np.round(marked * 1000) % 10 == 0).all()
        return (
            other if (us and table.separator != ";") or rounded else mark if table.separator == ";" or dotted else None
        )
    foreign = dotted or not _ENGLISH.search(column.said)
    return None if foreign or (table.separator == ";" and marked.size < 200) else mark


def read_words(
    found: Amounts, column: Column, dated: Mask, variable: Variable, unit: Written, inquiry: Inquiry
) -> dict[str, Integers]:
    """Gives words their meaning, and returns the rows of the marks that stand beside numbers."""
    marks = {}
    for tag, rows in found.tagged().items():
        if not (rows := rows[dated[rows]]).size:
            continue
        if tag == UNREAD:
            raise column.fault(int(rows[0]), "which is not a number")
        if not np.isnan(found.values[rows[0]]):
            if (own := unit_spelled(tag)) and own.name == unit.name:
                continue
            if (len(tag) > 1 and tag.lower() not in ("<=", ">=", "**", "est", "(e)", "ice")) or tag in "kKm%":
                raise column.fault(int(rows[0]), "which is not a number")
            marks[tag] = rows
        elif tag.lower().rstrip(".") in (
            _TRACE if variable == "precipitation" else _DRY if variable == "discharge" else ()
        ):
            found.values[rows] = 0
            inquiry.say(f"In {column.heading}, {tag!r} counts as zero.")
        elif len(inquiry.findings) < 12:
            inquiry.find(
                Finding(
                    "unread",
                    f"{column.heading} has {tag[:30]!r} in place of {count(rows.size, 'number')}, taken as missing.",
                )
            )
    return marks


def blank_codes(
    values: Floats, name: str, variable: Variable | None, signed: bool, notes: tuple[str, ...], inquiry: Inquiry
) -> None:
    """A usual code is a gap only if it stands well apart from the real values. Samples have no `variable`."""
    declared = [
        *inquiry.choices.missing,
        *(float(code) for note in notes[:600] for code in _DECLARED_GAP.findall(note)),
    ]
    gaps = np.isin(values, declared) | (np.abs(values) > 1e19)
    rows = np.flatnonzero((values <= -1) | (values > 900))
    rows = rows[np.isin(values[rows], [*_LOW_CODES, *_SMALL_CODES, *_HIGH_CODES])]
    if rows.size:
        real = ~gaps & ~np.isnan(values)
        real[rows] = False
        low, high, own = values.min(initial=0, where=real), values.max(initial=0, where=real), values[rows]
        apart = np.isin(own, _LOW_CODES) & (own < 1.25 * low) & ((own < -900) | (variable != "water_balance"))
        apart |= np.isin(own, _SMALL_CODES) & (own < 0) & (low == 0) & (not signed)
        # A sample can be any number of times the others.
        if (above := (own > 5 * high) & (own > 0) & (high > 0) & (variable is not None)).any():
            taken = f"{count(int(above.sum()), 'value')} of {exact(own[above][0])}"
            inquiry.find(Finding("gaps", f"{name} has {taken}, far above the rest, taken as a code for a gap."))
            values[rows[above]] = np.nan
        gaps[rows[apart]] = True
    if gaps.any():
        codes = ", ".join(map(exact, np.unique(values[gaps])[:4].tolist()))
        inquiry.say(f"In {name}, {codes} marks a gap, in {count(int(gaps.sum()), 'row')}.")
        values[gaps] = np.nan


def is_signed(variable: Variable, unit: Written) -> bool:
    return VARIABLES[variable].signed and unit.unit != "m³/s"
