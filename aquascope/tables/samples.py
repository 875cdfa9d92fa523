"""A table of water-quality results: long, with a row for each result, or wide, with a column for each parameter."""

import math
import re
from collections import Counter
from datetime import date

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.numbers import count
from aquascope.core.samples import Bound, Measurement
from aquascope.core.words import fold
from aquascope.methods.quality.parameters import PARAMETERS, Identity, identify, split_heading
from aquascope.tables.headings import heading
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.layouts import is_unused
from aquascope.tables.outline import kind, mostly
from aquascope.tables.reading import Finding, Series
from aquascope.tables.table import Column, Table
from aquascope.tables.time_columns import time_columns
from aquascope.tables.timing import row_times
from aquascope.tables.values import blank_codes, numbers
from aquascope.tables.vocabulary import meanings

MAX_RESULTS = 2_000_000

_MARK_HEADINGS = ("below detection", "remark", "censored", "non detect")
_MARKED: dict[str, Bound] = {
    **dict.fromkeys(("", "false", "no", "0", "0.0", "=", "e"), ""),
    **dict.fromkeys(("true", "yes", "1", "1.0", "<", "u", "nd"), "<"),
    ">": ">",
}
_QUALIFIED: dict[str, Bound] = {"<": "<", "u": "<", "uj": "<", "nd": "<", ">": ">"}
_BOUNDS: dict[str, Bound] = {
    "<": "<",
    "<=": "<",
    "≤": "<",
    ">": ">",
    ">=": ">",
    "≥": ">",
    "U": "<",
    "J": "",
    "*": "",
    "E": "",
    "e": "",
}
_NOT_DETECTED = {
    "nd",
    "n.d.",
    "n.d",
    "bdl",
    "<dl",
    "<lod",
    "<loq",
    "<lq",
    "<ld",
    "<mdl",
    "<rl",
    "not detected",
    "absent",
}
_NOT_SAMPLED = {
    "ns",
    "nm",
    "nt",
    "nr",
    "not sampled",
    "not measured",
    "not analysed",
    "not analyzed",
    "not tested",
    "dry",
}

Result = tuple[float | None, Bound]


def _known(name: str) -> bool:
    return identify(name, "").name in PARAMETERS


def _with_role(table: Table, role: str) -> Column | None:
    """A heading that is just the role's name outranks one that merely holds it, as Parameter code does."""
    found = [
        column for column in table.columns if heading(column.said).role == role and not heading(column.said).variable
    ]
    return min(found, key=lambda column: len(meanings(column.said)), default=None)


def is_long(table: Table) -> bool:
    """As against a long table of flows or weather, in which temperature is the only name that samples share."""
    names, results = _with_role(table, "parameter"), _with_role(table, "value")
    if not names or not results:
        return False
    labels = [name for name in names.labels()[0][:500] if name]
    series = sum(bool(heading(name).variable) and (not _known(name) or "temp" in name.lower()) for name in labels)
    if table.layout not in ("Table", "JSON", "Workbook"):
        return table.layout == "Water Quality Portal"
    known = sum(_known(name) and "temp" not in name.lower() for name in labels)
    return known >= max(series, 1) or (len(labels) > 1 and not series)


def parameter_columns(table: Table) -> list[Column]:
    """The columns of a wide table that name a parameter of water quality. A lone letter needs a unit to count."""
    found = []
    for column in table.columns:
        name, unit = split_heading(column.said)
        own = identify(name, "").name
        if (
            own in PARAMETERS
            and "temperature" not in own
            and (unit or len(name) > 1)
            and heading(column.said).role in ("", "value", "other")
        ):
            found.append(column)
    return found


def read_samples(table: Table, inquiry: Inquiry) -> tuple[Measurement, ...]:
    """--unit is that of any result that gives none, other than pH or SAR."""
    long = is_long(table)
    table = _without_totals(_without_checks(table, inquiry) if table.layout == "Water Quality Portal" else table)
    timing = time_columns(table, inquiry, infer=False)
    bottles = _bottles(table, timing, inquiry, long=long)
    found = _long(table, bottles, inquiry) if long else _wide(table, bottles, list(timing.values()), inquiry)
    if not found:
        raise InputError("The table of samples holds no results.")
    return tuple(found)


def _named(table: Table, *names: str) -> list[str]:
    column = next((column for column in table.columns if fold(column.said) in names), None)
    return column.cells() if column else [""] * len(table)


def _without_totals(table: Table) -> Table:
    """Nor repeated headings, or a lone note under the table."""
    labels, which = table.columns[0].labels()
    dropped = np.array(
        [
            label == table.columns[0].heading
            or label.startswith(("#", "`"))
            or (label.isalpha() and meanings(label) - {"mean", "max", "min"} == {"summary"})
            for label in labels
        ]
    )[which]
    if len(table.columns) > 1:
        alone = np.all([column.ends - column.before <= 1 for column in table.columns[1:]], axis=0)
        dropped[alone] |= np.array([kind(labels[place]) != "N" for place in which[alone].tolist()], bool)
    if dropped.all():
        raise InputError("The table of samples holds no results.")
    return table.take(~dropped)


def _without_checks(table: Table, inquiry: Inquiry) -> Table:
    """The Water Quality Portal lists blanks, sediment and rejected results among those of the water."""
    rows = zip(*(_named(table, name) for name in ("activity type", "medium", "result status")), strict=True)
    dropped = np.array(
        [
            bool(re.search("Blank|Spike|Reference", own)) or medium.lower() not in ("", "water") or status == "Rejected"
            for own, medium, status in rows
        ]
    )
    if dropped.any():
        inquiry.say(
            f"Left out {count(int(dropped.sum()), 'result')} of blanks, spikes or other media, or rejected by the "
            "laboratory."
        )
    if dropped.all():
        raise InputError("The table of samples holds no results.")
    return table.take(~dropped)


def _long(table: Table, bottles: list[tuple[str, date | None]], inquiry: Inquiry) -> list[Measurement]:
    names, values, units = (_with_role(table, role) for role in ("parameter", "value", "unit"))
    assert names
    assert values
    marks, read = _marks(table, [names, values])
    _refuse_unread_bounds(table, read)
    limits = next(
        (
            column
            for column in table.columns
            if fold(column.said) in ("detection limit", "lod", "mdl", "reporting limit")
        ),
        None,
    )
    rows = zip(
        bottles,
        names.cells(),
        units.cells() if units else [split_heading(values.said)[1]] * len(table),
        _results(values, table, inquiry),
        marks,
        _results(limits, table, inquiry) if limits else [(None, "")] * len(table),
        *(_named(table, name) for name in ("limit unit", "fraction", "speciation")),
        strict=True,
    )
    found = []
    for row, ((sample, day), name, unit, (value, bound), mark, (limit, _), limit_unit, fraction, form) in enumerate(
        rows
    ):
        bound = bound or mark
        if bound and value is None and limit is not None:
            value, unit = limit, limit_unit or unit
        if value is None and bound != "<":
            continue
        if not name:
            raise names.fault(row, "but its row has a result")
        if fraction.lower().startswith(("dissolved", "filtered")) and identify(f"dissolved {name}", "").dissolved:
            name = f"{name} dissolved"
        if form.lower().startswith("as ") and " as " not in unit:
            unit = f"{unit} {form}"
        found.append(_measurement(sample, day, name, value, unit or _stated(name, inquiry), bound))
    return found


def _marks(table: Table, read: list[Column]) -> tuple[list[Bound], list[Column]]:
    marks: list[Bound] = [""] * len(table)
    for column in table.columns:
        name = fold(column.said)
        if name == "detection condition":
            own = [
                "<" if re.search("(?i)not detected|below", cell) else ">" if "above" in cell.lower() else ""
                for cell in column.cells()
            ]
        elif name in _MARK_HEADINGS:
            cells = column.cells()
            if (row := next((row for row, cell in enumerate(cells) if cell.lower() not in _MARKED), None)) is not None:
                raise column.fault(row, "but a non-detect is marked true or <, and any other result is left empty")
            own = [_MARKED[cell.lower()] for cell in cells]
        elif heading(column.said).role == "flag" or name in ("sign", "operator"):
            own = [_QUALIFIED.get(cell.lower(), "") for cell in column.cells()]
        else:
            continue
        marks, read = [old or new for old, new in zip(marks, own, strict=True)], [*read, column]  # type: ignore[misc]
    return marks, read


def _wide(
    table: Table, bottles: list[tuple[str, date | None]], timing: list[Column], inquiry: Inquiry
) -> list[Measurement]:
    found, read = [], []
    for column in table.columns:
        name, unit = _as_written(column.said)
        if fold(column.said) in _MARK_HEADINGS and any(_MARKED.get(cell.lower()) for cell in column.labels()[0]):
            raise InputError(
                f"The column {column.heading} does not say which result it marks. Write a non-detect as <0.5."
            )
        label = heading(column.said).role not in ("", "value", "other") or any(column is own for own in timing)
        if (label and not (unit and _known(name))) or not (unit or _known(name) or mostly(column.probe(), "N")):
            continue
        if heading(column.said).variable in ("discharge", "stage", "precipitation") and not _known(name):
            continue
        read.append(column)
        unit = unit or _stated(name, inquiry)
        found += [
            _measurement(sample, day, name, value, unit, bound)
            for (sample, day), (value, bound) in zip(bottles, _results(column, table, inquiry), strict=True)
            if value is not None or bound == "<"
        ]
    _refuse_unread_bounds(table, read)
    return found


def _as_written(text: str) -> tuple[str, str]:
    name, unit = split_heading(text)
    parts = re.fullmatch(r"(.+?) ?[(\[]([^(\[]+)[)\]]", text)
    return (parts[1], parts[2]) if unit and parts and split_heading(f"x {parts[2]}")[1] == unit else (name, unit)


def _measurement(sample: str, day: date | None, name: str, value: float | None, unit: str, bound: Bound) -> Measurement:
    """A detection limit of zero is no limit."""
    return Measurement(sample, day, name, (value or None) if bound == "<" else value, unit, bound)


def _stated(name: str, inquiry: Inquiry) -> str:
    return "" if identify(name, "").name in ("pH", "SAR") else inquiry.choices.unit or ""


def _refuse_unread_bounds(table: Table, read: list[Column]) -> None:
    """To pass over such a column would turn detection limits into detections."""
    for column in table.columns:
        unread = not any(column is own for own in read) and heading(column.said).role not in ("site", "sample", "name")
        if (
            unread
            and not is_unused(column)
            and {"<", ">", "U", "ND"} & set(column.take(column.ends - column.before < 9).labels()[0])
        ):
            raise InputError(
                f"The column {column.heading} seems to mark non-detects. Write them in the result, as in <0.5."
            )


def _results(column: Column, table: Table, inquiry: Inquiry) -> list[Result]:
    found = numbers(column, table, inquiry)
    bounds: list[Bound] = [""] * len(column)
    for tag, rows in found.tagged().items():
        worded = math.isnan(found.values[rows[0]])
        bound = ("<" if tag.lower().replace("< ", "<") in _NOT_DETECTED else None) if worded else _BOUNDS.get(tag)
        if (
            worded
            and (tag.lower() in _NOT_SAMPLED or tag.startswith("#") or table.layout == "Water Quality Portal")
            and not bound
        ):
            inquiry.find(
                Finding(
                    "unread",
                    f"{column.heading} has {column.cell(rows[0])[:30]!r} in place of {count(rows.size, 'number')}, "
                    "taken as missing.",
                )
            )
        elif bound is None:
            raise column.fault(int(rows[0]), "which is not a number")
        for row in rows.tolist():
            bounds[row] = bound or ""
    blank_codes(found.values, column.heading, None, True, table.notes, inquiry)
    return [
        (None if math.isnan(value) else value, bound)
        for value, bound in zip(found.values.tolist(), bounds, strict=True)
    ]


def _bottles(table: Table, timing: dict[str, Column], inquiry: Inquiry, *, long: bool) -> list[tuple[str, date | None]]:
    """Each row's sample and day. Rows of a long table that share a sample, date and time are one sample."""
    if len(table) * (1 if long else len(table.columns)) > MAX_RESULTS:
        raise InputError(f"The table has more than the limit of {MAX_RESULTS:,} results.")
    days: list[date | None] = [None] * len(table)
    moments = [""] * len(table)
    if timing.keys() & {"date", "year"}:
        times = row_times(table, timing, inquiry)
        for row in np.flatnonzero(~times.dated).tolist():
            if kind(times.label.cell(row)) != " ":
                raise times.label.fault(row, "which is not a date")
        stamped = np.where(times.dated, times.seconds.astype("datetime64[s]"), np.datetime64("NaT", "s"))
        days = days if times.precision == "year" else stamped.astype("datetime64[D]").tolist()
        moments = [
            own.removesuffix("T00:00").replace("NaT", "").replace("T", " ")
            for own in np.datetime_as_string(stamped, "m").tolist()
        ]
    ids = column.cells() if (column := _with_role(table, "sample")) else [""] * len(table)
    names = [f"{own} {moment}".strip() for own, moment in zip(ids, moments, strict=True)]
    if not long:
        seen: set[str] = set()
        for row, name in enumerate(names):
            if not name or name in seen:
                names[row] = f"{name} row {row + 1}".strip()
            seen.add(name)
    return [(name or "1", day) for name, day in zip(names, days, strict=True)]


def summaries(samples: tuple[Measurement, ...]) -> list[Series]:
    """One for each parameter and unit as written, with non-detects at their limits. The most sampled is first."""
    groups: dict[tuple[Identity, str], list[Measurement]] = {}
    for own in samples:
        groups.setdefault((identify(own.parameter, own.unit), own.unit), []).append(own)
    found = []
    for (_, unit), results in sorted(groups.items(), key=lambda group: -len(group[1]))[:500]:
        name = Counter(own.parameter for own in results).most_common(1)[0][0]
        values = [own.value for own in results if own.value is not None]
        days = [own.day.isoformat() for own in results if own.day]
        ends = min(days, default=None), max(days, default=None)
        spread = (
            math.fsum(values) / len(values) if values else None,
            min(values, default=None),
            max(values, default=None),
        )
        found.append(
            Series(name, name, name, unit, unit, "irregular", len(results), len(values), *ends, *spread, *ends)
        )
    return found
