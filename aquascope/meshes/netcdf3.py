"""The classic NetCDF formats, CDF-1, CDF-2 and CDF-5, by Unidata's File Format Specifications."""

import math
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from aquascope.meshes.stored import Array, Stored, read_array

_KINDS = dict(enumerate(map(np.dtype, ("i1", "S1", ">i2", ">i4", ">f4", ">f8", "u1", ">u2", ">u4", ">i8", ">u8")), 1))


class _Entry(NamedTuple):
    """The record dimension has length 0."""

    name: str
    shape: tuple[int, ...]
    attributes: dict[str, Any]
    kind: np.dtype[Any]
    begin: int

    @property
    def by_record(self) -> bool:
        return self.shape[:1] == (0,)

    @property
    def row_bytes(self) -> int:
        return math.prod(self.shape[1:]) * self.kind.itemsize


class _Header:
    def __init__(self, file: BinaryIO, length: int) -> None:
        self._file, self._length = file, length
        self._version = self._bytes(4)[3]
        self.records = self._count()
        dimensions = [(self._name(), self._count())[1] for _ in self._list()]
        self._attributes()
        self.entries = [self._entry(dimensions) for _ in self._list()]

    def _bytes(self, size: int) -> bytes:
        if not 0 <= size <= self._length - self._file.tell():
            raise EOFError
        return self._file.read(size + -size % 4)[:size]

    def _integer(self, size: int = 4) -> int:
        return int.from_bytes(self._bytes(size), signed=True)

    def _count(self) -> int:
        return self._integer(8 if self._version == 5 else 4)

    def _list(self) -> range:
        self._integer()
        return range(self._count())

    def _name(self) -> str:
        if not (name := self._bytes(self._count())):
            raise ValueError("a name is empty")
        return name.decode()

    def _attributes(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for _ in self._list():
            name, kind = self._name(), _KINDS[self._integer()]
            content = self._bytes(self._count() * kind.itemsize)
            found[name] = content if kind.kind == "S" else np.frombuffer(content, kind)
        return found

    def _entry(self, dimensions: list[int]) -> _Entry:
        name, shape = self._name(), tuple(dimensions[self._count()] for _ in range(self._count()))
        attributes, kind, _ = self._attributes(), _KINDS[self._integer()], self._count()
        return _Entry(name, shape, attributes, kind, self._integer(4 if self._version == 1 else 8))


def variables(path: Path) -> dict[str, Stored]:
    length = path.stat().st_size
    with path.open("rb") as file:
        header = _Header(file, length)
    by_record = [entry for entry in header.entries if entry.by_record]
    # A lone record variable is not padded.
    record_bytes = sum(entry.row_bytes + -entry.row_bytes % 4 * (len(by_record) > 1) for entry in by_record)
    # A file that is being streamed gives -1.
    records = header.records if header.records >= 0 else (length - by_record[0].begin) // record_bytes

    def stored(entry: _Entry) -> Stored:
        shape = (records, *entry.shape[1:]) if entry.by_record else entry.shape
        stride, rows = record_bytes if entry.by_record else entry.row_bytes, shape[0] if shape else 1
        if rows and entry.begin + (rows - 1) * stride + entry.row_bytes > length:
            raise EOFError

        def row(index: int) -> Array:
            return read_array(path, entry.begin + index * stride, entry.kind, shape[1:])

        def whole() -> Array:
            if entry.by_record:
                return np.array([row(index) for index in range(records)])
            return read_array(path, entry.begin, entry.kind, shape)

        return Stored(shape, entry.attributes, whole, row)

    return {entry.name: stored(entry) for entry in header.entries}
