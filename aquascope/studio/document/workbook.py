"""The workbook: the report's findings, tables and figures as numbers and charts, and the records behind them."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from io import BytesIO
from textwrap import wrap
from typing import Any

import numpy as np
import xlsxwriter

from aquascope.core.figures import INKS, Axis, Figure, Series
from aquascope.core.grades import grade_name
from aquascope.core.numbers import heading, quantity
from aquascope.core.records import VARIABLES, Record
from aquascope.core.samples import Measurement
from aquascope.core.sentences import Sentence
from aquascope.core.unit_system import shown
from aquascope.studio.document.evidence import Held
from aquascope.studio.document.long_rows import Cell, LongRows, with_rows
from aquascope.studio.document.model import Document, Exhibit, Grid, legible
from aquascope.studio.document.painter import PALE_INKS, axis_title

_HEADER_ROW = 3
_WIDTH = 14
# Excel's number for 1970-01-01, and for 1900-03-01, before which its dates are wrong or absent.
_EPOCH, _FIRST_DATE = 25_569, 61
# A gauge's number starts with a zero or has no separators, and stays text.
_NUMBER = r"[+−-]?(?:0|[1-9]\d{0,3}|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?"
_READING = re.compile(rf"({_NUMBER})(?: to ({_NUMBER}))?(?: ((?:%|[^\W\d]|°)\S*(?: (?:a|an|per) \S+)?))?")


def workbook(document: Document, findings: Sequence[Sentence], data: Sequence[Held], day: date) -> bytes:
    content = BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as file:
        made = datetime.combine(day, time())
        file.set_properties({"title": legible(document.title), "author": legible(document.author), "created": made})
        book = _Book(file)
        tables = [block for block in document.blocks if isinstance(block, Grid) and block.number]
        charted = [(exhibit, exhibit.figure) for exhibit in document.exhibits if exhibit.figure]
        listed = [
            *((f"Table {table.number}", table.caption) for table in tables),
            *((f"Figure {exhibit.number}", exhibit.title) for exhibit, _ in charted),
            *((held.sheet, f"{held.what} at {held.subject}") for held in data),
        ]
        _findings(book, document, findings)
        book.sheet("Contents", "Sheets", "Numbered as in the report.", ("Sheet", "Holds"), listed, (14, 110))
        for table in tables:
            _table(book, table)
        for exhibit, figure in charted:
            _figure(book, exhibit, figure)
        records = {}
        for held in data:
            if isinstance(held.content, Record):
                columns = _record(book, held, held.content)
                records[len(file.worksheets())] = columns
            else:
                _samples(book, held, held.content)
    long = {sheet: LongRows(_HEADER_ROW + 2, columns, book.dates.xf_index) for sheet, columns in records.items()}
    return with_rows(content.getvalue(), long)


class _Book:
    def __init__(self, file: Any) -> None:
        self.file = file
        self.dates = file.add_format({"num_format": "yyyy-mm-dd", "align": "right"})
        self.decimals = file.add_format({"num_format": "0.000"})
        self._title = file.add_format({"bold": True, "font_size": 13, "font_color": "#123a63"})
        self._note = file.add_format({"font_color": "#526173"})
        self._head = file.add_format({"bold": True, "bg_color": "#e8eef5", "text_wrap": True, "bottom": 1})
        self._wrapped = file.add_format({"text_wrap": True, "valign": "top"})

    def sheet(
        self,
        name: str,
        title: str,
        note: str,
        columns: Sequence[str],
        rows: Iterable[Sequence[Cell]] = (),
        widths: Sequence[float] = (),
    ) -> Any:
        sheet = self.file.add_worksheet(name)
        sheet.set_paper(9)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.freeze_panes(_HEADER_ROW + 1, 0)
        _put(sheet, 0, 0, title, self._title)
        _put(sheet, 1, 0, note, self._note)
        widths = widths or [_WIDTH] * len(columns)
        for place, width in enumerate(widths):
            sheet.set_column(place, place, width)
        for row, cells in enumerate((columns, *rows), _HEADER_ROW):
            # Not every reader fits a row to its wrapped text.
            lines = (
                len(wrap(cell, int(width))) for cell, width in zip(cells, widths, strict=True) if isinstance(cell, str)
            )
            sheet.set_row(row, min(15 * max([1, *lines]) + 1, 400))
            for place, cell in enumerate(cells):
                _put(sheet, row, place, cell, self._head if row == _HEADER_ROW else self._wrapped)
        return sheet


def _put(sheet: Any, row: int, column: int, cell: Cell, style: Any = None) -> None:
    """Text is always written as text, never as a formula or a link."""
    if isinstance(cell, str):
        # XlsxWriter takes a string in <r> tags for its own XML.
        if cell:
            sheet.write_string(row, column, " " * cell.startswith("<r>") + legible(cell), style)
    elif cell is not None and math.isfinite(cell):
        sheet.write_number(row, column, cell, style)


def _findings(book: _Book, document: Document, findings: Sequence[Sentence]) -> None:
    columns = ("Finding", "Value", "Lower limit", "Upper limit", "Unit", "Confidence (%)", "Grade", "Method", "Source")
    rows = [
        (each.text, *_values(each), grade_name(each.fact.basis.grade), each.fact.basis.method, each.fact.basis.source)
        for each in findings
    ]
    note = f"{document.running}. The first row is the answer."
    book.sheet("Findings", document.title, note, columns, rows, (70, 13, 13, 13, 10, 12, 15, 44, 32))


def _values(sentence: Sentence) -> tuple[Cell, ...]:
    """The sentence's leading number: unrounded where its fact holds it as a value with a unit."""
    value, unit, interval = (getattr(sentence.fact, name, None) for name in ("value", "unit", "interval"))
    if isinstance(value, float) and isinstance(unit, str) and quantity(value, unit) == sentence.figure:
        to = shown(unit)
        if interval:
            return to.of(value), to.of(interval.lower), to.of(interval.upper), to.name, 100 * interval.confidence
        return to.of(value), None, None, to.name, None
    read = _READING.fullmatch(sentence.figure)
    return (_number(read[1]), None, None, read[3], None) if read and not read[2] else (None,) * 5


def _number(text: str) -> float:
    return float(text.replace(",", "").replace("−", "-"))


def _table(book: _Book, table: Grid) -> None:
    """A column of ranges becomes two, and a unit that all its cells share moves to its head."""
    columns: list[tuple[str, Sequence[Cell]]] = []
    for name, cells in zip(table.columns, zip(*table.rows, strict=True), strict=True):
        reads = [_READING.fullmatch(cell) for cell in cells]
        units = {read[3] for read in reads if read}
        wordy = any(not read and cell not in ("", "–") for read, cell in zip(reads, cells, strict=True))
        if len(units) != 1 or (wordy and any(units)):
            columns.append((name, cells))
            continue
        unit = "".join(f" ({unit})" for unit in units if unit)
        lower = [_number(read[1]) if read else cell for read, cell in zip(reads, cells, strict=True)]
        if any(read and read[2] for read in reads):
            upper = [_number(read[2] or read[1]) if read else None for read in reads]
            columns += [(f"{name}, from{unit}", lower), (f"{name}, to{unit}", upper)]
        else:
            columns.append((name + unit, lower))
    widths = [min(60, max(15, *(len(str(cell)) + 2 for cell in cells))) for _, cells in columns]
    names, cells_by_column = zip(*columns, strict=True)
    title = f"Table {table.number}. {table.caption}"
    book.sheet(
        f"Table {table.number}", title, "Rounded as in the report.", names, zip(*cells_by_column, strict=True), widths
    )


def _figure(book: _Book, exhibit: Exhibit, figure: Figure) -> None:
    """Series share a column of x wherever they can."""
    axis, dated = figure.x, figure.x.scale == "time"
    if dated and any(x is not None and x + _EPOCH < _FIRST_DATE for each in figure.series for x in each.x):
        axis, dated = Axis("Year", scale="year"), False
    columns: list[tuple[str, Sequence[Cell]]] = []
    drawn: list[tuple[Series, int, int]] = []
    shared: dict[object, int] = {}
    for series in figure.series:
        if series.x not in shared:
            shared[series.x] = len(columns)
            x = np.array(series.x, float)
            x = x + _EPOCH if dated else 1970 + x / 365.2425 if figure.x.scale == "time" else x
            columns.append((axis_title(axis), x.tolist()))
        ends = {", lower": series.y, ", upper": series.upper} if series.mark == "band" else {"": series.y}
        for end, values in ends.items():
            drawn.append((series, shared[series.x], len(columns)))
            columns.append((axis_title(Axis(f"{series.label or figure.y.label}{end}", figure.y.unit)), values))
    name = f"Figure {exhibit.number}"
    sheet = book.sheet(name, f"{name}. {exhibit.title}", exhibit.caption, [head for head, _ in columns])
    for place, (_, cells) in enumerate(columns):
        is_x, whole = place in shared.values(), all(isinstance(cell, float) and cell.is_integer() for cell in cells)
        sheet.set_column(
            place, place, _WIDTH, book.dates if is_x and dated else None if is_x and whole else book.decimals
        )
        for row, cell in enumerate(cells, _HEADER_ROW + 1):
            _put(sheet, row, place, cell)

    chart = book.file.add_chart({"type": "scatter", "subtype": "straight"})
    for series, across, up in drawn:
        if series.x:
            first, last = _HEADER_ROW + 1, _HEADER_ROW + len(series.x)
            cells_of = {"categories": [name, first, across, last, across], "values": [name, first, up, last, up]}
            chart.add_series({"name": [name, _HEADER_ROW, up], **cells_of, **_look(series)})
    chart.set_x_axis(_axis(axis, [x for place in shared.values() for x in columns[place][1]], dated))
    chart.set_y_axis(_axis(figure.y, [], False))
    chart.set_title({"none": True})
    chart.set_legend({"position": "bottom"})
    chart.set_size({"width": 780, "height": 420})
    sheet.insert_chart(_HEADER_ROW + 1, len(columns) + 1, chart)


def _look(series: Series) -> dict[str, object]:
    colour = (PALE_INKS if series.mark == "band" else INKS)[series.ink]
    if series.mark == "points":
        marker = {"type": "circle", "size": 4, "fill": {"color": colour}, "border": {"color": colour}}
        return {"marker": marker, "line": {"none": True}}
    width = 0.75 if len(series.x) > 400 else 1.75
    return {"line": {"color": colour, "width": width, "dash_type": "dash" if series.mark == "dashed" else "solid"}}


def _axis(axis: Axis, values: Sequence[Cell], dated: bool) -> dict[str, object]:
    options: dict[str, object] = {
        # A name that looks like a cell's address would be read as one.
        "name": legible(axis_title(axis)).replace("!", ""),
        "num_format": "mmm yyyy" if dated else "0" if axis.scale == "year" else "General",
        "major_gridlines": {"visible": True, "line": {"color": "#e3e9ef"}},
        "label_position": "low",
        "crossing": "min",
    }
    if axis.scale == "log":
        options["log_base"] = 10
    elif axis.limits:
        options |= {"min": axis.limits[0], "max": float(f"{axis.limits[1]:.3g}")}
    elif values and (dated or axis.scale == "year"):
        known = np.array(values, float)
        options |= {"min": 5 * math.floor(np.nanmin(known) / 5), "max": 5 * math.floor(np.nanmax(known) / 5) + 5}
    return options


def _record(book: _Book, held: Held, record: Record) -> list[Sequence[Cell]]:
    """Writes the last row, and returns the columns of the others."""
    unit = shown(record.unit)
    serials = record.dates.astype("datetime64[D]").astype(np.int64) + _EPOCH
    early = int((serials < _FIRST_DATE).sum())
    columns: dict[str, Sequence[Cell]] = {
        "Date": [*record.dates[:early].astype(str).tolist(), *serials[early:].tolist()],
        heading(VARIABLES[record.variable].name, record.unit): (unit.factor * record.values + unit.offset).tolist(),
    }
    if any(record.flags):
        columns["Codes"] = record.flags
    for end, bounds in zip(("At least", "At most"), record.bounds or (), strict=False):
        columns[heading(end, record.unit)] = (unit.factor * bounds + unit.offset).tolist()
    note = f"Source: {held.credit}." + " Excel has no dates before March 1900, so those are text." * bool(early)
    sheet = book.sheet(held.sheet, f"{held.what} at {held.subject}", note, list(columns))
    sheet.set_column(0, 0, 12, book.dates)
    for place, cells in enumerate(columns.values()):
        _put(sheet, _HEADER_ROW + len(cells), place, cells[-1])
    return [cells[:-1] for cells in columns.values()]


def _samples(book: _Book, held: Held, samples: Sequence[Measurement]) -> None:
    columns = ("Date", "Sample", "Parameter", "Qualifier", "Value", "Unit")
    title, note = f"{held.what} at {held.subject}", f"Source: {held.credit}. In the units that they were reported in."
    sheet = book.sheet(held.sheet, title, note, columns, widths=(12, 22, 50, 10, 12, 16))
    sheet.set_column(0, 0, 12, book.dates)
    for row, each in enumerate(samples, _HEADER_ROW + 1):
        day = (each.day - date(1970, 1, 1)).days + _EPOCH if each.day else None
        for place, cell in enumerate((day, each.sample, each.parameter, each.bound, each.value, each.unit)):
            _put(sheet, row, place, cell)
