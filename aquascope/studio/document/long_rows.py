"""Puts a long record's rows into a finished workbook. Cell by cell, XlsxWriter takes ten times as long."""

from collections.abc import Mapping, Sequence
from html import escape
from io import BytesIO
from math import isfinite
from typing import NamedTuple
from zipfile import ZipFile

from aquascope.studio.document.model import legible
from aquascope.studio.document.writers import zipped

Cell = str | float | None


class LongRows(NamedTuple):
    """Rows from `first`, counted from 1. The sheet already holds the row after them, which settles its size.

    `date_style` is the workbook's number for the format of the first column.
    """

    first: int
    columns: Sequence[Sequence[Cell]]
    date_style: int


def with_rows(workbook: bytes, rows: Mapping[int, LongRows]) -> bytes:
    """`rows` are by sheet, counted from 1."""
    with ZipFile(BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for sheet, (first, columns, date_style) in rows.items():
        numbers = range(first, first + len(columns[0]))
        cells = [
            [_cell(f'<c r="{letter}{row}"{style}', cell) for row, cell in zip(numbers, column, strict=True)]
            for letter, style, column in zip("ABCDEF", (f' s="{date_style}"', *[""] * 5), columns, strict=False)
        ]
        written = "".join(f'<row r="{row}">{"".join(own)}</row>' for row, *own in zip(numbers, *cells, strict=True))
        name, next_row = f"xl/worksheets/sheet{sheet}.xml", f'<row r="{numbers.stop}"'.encode()
        before, after = parts[name].split(next_row)
        parts[name] = before + written.encode() + next_row + after
    return zipped(parts)


def _cell(opening: str, cell: Cell) -> str:
    if isinstance(cell, str):
        return f'{opening} t="inlineStr"><is><t>{escape(legible(cell))}</t></is></c>' if cell else ""
    return f"{opening}><v>{cell:.15g}</v></c>" if cell is not None and isfinite(cell) else ""
