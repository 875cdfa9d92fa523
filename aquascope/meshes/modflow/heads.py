"""The binary heads file: a record for each layer and step, in single or double precision."""

import struct
from pathlib import Path

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Floats
from aquascope.meshes.stored import read_array

_HEADERS = {"<f4": struct.Struct("<2i2f16s3i"), "<f8": struct.Struct("<2i2d16s3i")}
_MOST_LAYERS = 1000


def precision(start: bytes) -> str | None:
    """Nothing states it, but only the right guess finds the label."""
    fitting = (kind for kind, header in _HEADERS.items() if len(start) >= header.size)
    return next((kind for kind in fitting if _HEADERS[kind].unpack_from(start)[4].strip() in (b"HEAD", b"HEADU")), None)


class HeadsFile:
    def __init__(self, name: str, path: Path) -> None:
        steps: dict[tuple[float, int, int], dict[int, int]] = {}
        with path.open("rb", buffering=0) as file:
            self._path, self._kind = path, precision(file.read(64)) or ""
            header, length, at, sizes = _HEADERS[self._kind], path.stat().st_size, 0, set()
            while at < length:
                file.seek(at)
                step, period, _, time, label, self.columns, self.rows, layer = header.unpack(file.read(header.size))
                if label.strip() == b"HEADU":
                    raise InputError(f"{name} is from an unstructured MODFLOW-USG grid, which cannot be reviewed.")
                sizes.add((self.rows, self.columns))
                if len(sizes) > 1 or min(self.rows, self.columns, layer) < 1 or layer > _MOST_LAYERS:
                    raise ValueError("the records differ in size")
                if label.strip() == b"HEAD":
                    steps.setdefault((time, period, step), {})[layer - 1] = at + header.size
                at += header.size + self.rows * self.columns * np.dtype(self._kind).itemsize
        if at > length:
            raise EOFError
        self._offsets = list(steps.values())
        self.times = np.array([time for time, _, _ in steps])
        self.layers = 1 + max(map(max, self._offsets))

    def step(self, step: int, layers: int) -> Floats:
        """Layers by cells. A layer that was not saved is NaN."""
        heads = np.full((layers, self.rows * self.columns), np.nan)
        for layer, offset in self._offsets[step].items():
            heads[layer] = read_array(self._path, offset, self._kind, heads.shape[1:])
        return heads
