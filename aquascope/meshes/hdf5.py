"""HDF5 through pyfive, with no more of a dataset in memory than one band of its chunks."""

import io
import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import pyfive
from pyfive.core import UNDEFINED_ADDRESS, InvalidHDF5File

from aquascope.meshes.stored import Array, Stored, read_array

_MOST_BAND_BYTES = 64_000_000
_CONTIGUOUS = 1
# Where each version of the superblock gives the file's length.
_LENGTH_AT = {0: 40, 1: 44, 2: 28, 3: 28}


class _Unmapped(io.BufferedReader):
    """Given a descriptor, pyfive maps the file, and in the browser that would copy all of it."""

    def fileno(self) -> int:
        raise io.UnsupportedOperation

    def __del__(self) -> None:
        self.close()


class Hdf5:
    def __init__(self, path: Path) -> None:
        version = int(read_array(path, 8, "u1", ()))
        if int(read_array(path, _LENGTH_AT[version], "<u8", ())) > path.stat().st_size:
            raise EOFError
        self._path = path
        try:
            self._groups = {"": pyfive.File(_Unmapped(io.FileIO(path)))}
        except InvalidHDF5File as error:
            raise ValueError(error) from error

    def _node(self, name: str) -> Any:
        if name not in self._groups:
            above, _, own = name.rpartition("/")
            parent = self._node(above)
            try:
                self._groups[name] = parent[own] if parent is not None and own in list(parent) else None
            except InvalidHDF5File as error:
                raise ValueError(error) from error
        return self._groups[name]

    def has(self, name: str) -> bool:
        return self._node(name) is not None

    def attributes(self, name: str) -> dict[str, Any]:
        return dict(self._node(name).attrs) if self.has(name) else {}

    def variables(self) -> Iterator[tuple[str, Stored]]:
        return ((name, self[name]) for name in self._node("") if isinstance(self._node(name), pyfive.Dataset))

    def __getitem__(self, name: str) -> Stored:
        if (dataset := self._node(name)) is None:
            raise KeyError(name)
        shape = tuple(map(int, dataset.shape or ()))
        plain = dataset.id.layout_class == _CONTIGUOUS and dataset.id.data_offset != UNDEFINED_ADDRESS

        def rows(first: int, end: int) -> Array:
            if not plain:
                try:
                    return dataset[first:end]  # type: ignore[no-any-return]
                except ModuleNotFoundError as error:
                    raise NotImplementedError("a codec is missing") from error
            offset = dataset.id.data_offset + first * math.prod(shape[1:]) * dataset.dtype.itemsize
            return read_array(self._path, offset, dataset.dtype, (end - first, *shape[1:]))

        fitting = _MOST_BAND_BYTES // max(8 * math.prod(shape[1:]), 1)
        height = max(min(int(dataset.chunks[0]), fitting), 1) if dataset.chunks else 1

        @lru_cache(maxsize=1)
        def band(index: int) -> Array:
            return rows(index * height, min((index + 1) * height, shape[0]))

        return Stored(shape, dataset.attrs, lambda: rows(0, shape[0]), lambda at: band(at // height)[at % height])
