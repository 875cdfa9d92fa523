"""A table whose cells stay in the file's bytes, so that a million of them cost no Python objects."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import InputError
from aquascope.core.value import Integers

Bytes = NDArray[np.uint8]
Offsets = NDArray[np.int32]
Mask = NDArray[np.bool_]

# Starts a cell that a workbook, JSON or pandas held as a number, whose decimal point is therefore certain.
TYPED = "\x01"
MAX_CELLS = 120_000_000

_WIDEST = 256
_BATCH = 1 << 15
_ZEROED = bytes.maketrans(b"123456789", b"0" * 9)
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\u200b\u200e\u200f\ufeff]")
_OTHER_DIGIT = re.compile(r"(?![0-9])\d")


class NoTableError(InputError):
    """Nothing here looks like data, which is no fault in one sheet of several."""


def tidy(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", cell).split()))


@dataclass(frozen=True)
class Column:
    """A cell lies between its offsets in `before` and `ends`. `group` is the heading above its own, if any.

    `means` is what an agency's layout makes of the heading, in plain words.
    """

    heading: str
    text: bytes
    before: Offsets
    ends: Offsets
    first_line: int = 1
    group: str = ""
    means: str = ""

    @staticmethod
    def of(heading: str, cells: Sequence[str], first_line: int = 1) -> "Column":
        joined = "\n".join(cells)
        if joined.count("\n") >= len(cells):
            joined = "\n".join(cell.replace("\n", " ") for cell in cells)
        text = f"\n{joined}\n".encode(errors="replace")
        edges = np.flatnonzero(np.frombuffer(text, np.uint8) == 10).astype(np.int32)[: len(cells) + 1]
        return Column(heading, text, edges[:-1], edges[1:], first_line - 1)

    def __len__(self) -> int:
        return self.ends.size

    @property
    def said(self) -> str:
        return self.means or self.heading

    def take(self, rows: Integers | Mask | slice) -> "Column":
        return replace(self, before=self.before[rows], ends=self.ends[rows])

    def cell(self, row: int) -> str:
        return tidy(self.text[self.before[row] + 1 : self.ends[row]].decode(errors="replace"))

    def cells(self) -> list[str]:
        labels, which = self.labels()
        return [labels[place] for place in which.tolist()]

    def fault(self, row: int, why: str) -> InputError:
        line = self.first_line + self.text.count(b"\n", 0, self.ends[row])
        return InputError(f"On line {line:,}, the column {self.heading} holds {self.cell(row)[:60]!r}, {why}.")

    def probe(self, most: int = 40) -> list[str]:
        """Cells from all along the column, none of them empty."""
        stride = max(1, len(self) // 5003)
        filled = np.flatnonzero(self.ends[::stride] - self.before[::stride] > 1) * stride
        if filled.size < most and stride > 1:
            filled = np.flatnonzero(self.ends - self.before > 1)
        rows = filled[np.linspace(0, filled.size - 1, min(most, filled.size)).astype(int)]
        return [cell for row in rows.tolist() if (cell := self.cell(row))]

    def labels(self) -> tuple[list[str], Offsets]:
        """The distinct cells, and each row's place among them."""
        places: dict[str, int] = {}
        which = np.empty(len(self), np.int32)
        for start, matrix in self._batches():
            distinct, inverse = _distinct(matrix)
            own = [places.setdefault(tidy(cell.decode(errors="ignore")), len(places)) for cell in distinct]
            which[start : start + _BATCH] = np.array(own)[inverse]
        return list(places), which

    def shapes(self) -> Iterator[tuple[str, Integers, Bytes]]:
        """Cells that differ only in their digits: their text with every digit as 0, their rows, and their digits.

        A column has few shapes, so each is understood once in Python and its digits are read by numpy.
        """
        for start, matrix in self._batches():
            zeroed = np.frombuffer(matrix.tobytes().translate(_ZEROED), np.uint8).reshape(matrix.shape)
            distinct, inverse = _distinct(zeroed)
            for shape, rows in zip(distinct, _grouped(inverse, len(distinct)), strict=True):
                written = shape.decode(errors="ignore")
                if _OTHER_DIGIT.search(written):
                    plain = [_OTHER_DIGIT.sub(lambda d: str(int(d[0])), self.cell(start + row)) for row in rows]
                    yield from ((s, start + rows[own], digits) for s, own, digits in Column.of("", plain).shapes())
                else:
                    cells = matrix if rows.size == len(matrix) else matrix.take(rows, axis=0)
                    places = [place for place, byte in enumerate(shape) if byte == 48]
                    yield TYPED * (TYPED in written) + tidy(written), start + rows, cells[:, places] - np.uint8(48)

    def _batches(self) -> Iterator[tuple[int, Bytes]]:
        """Each cell as a row of bytes, padded with zeros to whole words."""
        for start in range(0, len(self), _BATCH):
            firsts = self.before[start : start + _BATCH] + 1
            lengths = np.clip(self.ends[start : start + _BATCH] - firsts, 0, _WIDEST)
            width = max(8, -(-int(lengths.max()) // 8) * 8)
            text = self.text.ljust(width)
            windows = np.ndarray((len(text) - width + 1,), f"S{width}", text, strides=(1,))
            cells = windows[np.minimum(firsts, windows.size - 1)]
            for row in np.flatnonzero((firsts >= windows.size) & (lengths > 0)).tolist():
                cells[row] = text[firsts[row] :]
            matrix = cells.view(np.uint8).reshape(-1, width)
            matrix &= (np.tri(width + 1, width, -1, np.uint8) * np.uint8(255)).take(lengths, axis=0)
            yield start, matrix


def _grouped(inverse: Integers, groups: int) -> list[Integers]:
    if groups == 1:
        return [np.arange(inverse.size)]
    # numpy sorts 16-bit numbers in one pass.
    return np.split(np.argsort(inverse.astype(np.uint16), kind="stable"), np.cumsum(np.bincount(inverse))[:-1])


def _distinct(matrix: Bytes) -> tuple[list[bytes], Integers]:
    words = matrix.view(np.uint64)
    changed = np.zeros(len(words), bool)
    changed[0] = True
    for word in words.T:
        changed[1:] |= word[1:] != word[:-1]
    heads = matrix.view(f"S{matrix.shape[1]}")[changed, 0].tolist()
    places = {cell: place for place, cell in enumerate(dict.fromkeys(heads))}
    inverse = np.fromiter(map(places.__getitem__, heads), np.intp, len(heads))
    return list(places), np.repeat(inverse, np.diff(np.flatnonzero(changed), append=changed.size))


@dataclass(frozen=True)
class Table:
    """`notes` are the lines around the data, with tabs between their cells."""

    columns: tuple[Column, ...]
    notes: tuple[str, ...] = ()
    separator: str = ""
    headed: bool = True
    sheet: str = ""
    layout: str = "Table"
    # What was done to the file on its way to being a table, for its user.
    remarks: tuple[str, ...] = ()
    # Whether an earlier row outranks a later one for the same time.
    ranked: bool = False

    def __len__(self) -> int:
        return len(self.columns[0])

    def take(self, rows: Integers | Mask | slice) -> "Table":
        return replace(self, columns=tuple(column.take(rows) for column in self.columns))

    def row(self, row: int) -> tuple[str, ...]:
        return tuple(column.cell(row) for column in self.columns)


def columns_of(rows: Sequence[Sequence[str]], first_line: int = 1) -> list[Column]:
    width = max(map(len, rows), default=0)
    check_cells(len(rows), width)
    cells = [cell for row in rows for cell in (row if len(row) == width else (*row, *[""] * (width - len(row))))]
    flat = Column.of("", cells)
    text = np.frombuffer(flat.text, np.uint8).copy()
    # One line a row, so that an error can count its way to the row.
    text[flat.ends.reshape(-1, width or 1)[:, :-1]] = 9
    flat = replace(flat, text=text.tobytes(), first_line=first_line - 1)
    return [flat.take(slice(place, None, width)) for place in range(width)]


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise InputError(f"The table has more than the limit of {MAX_CELLS:,} cells.")
