"""Arrays that stay in their file, and what is said of a file that cannot be read."""

import math
import struct
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import InputError

Array = NDArray[Any]


class Stored(NamedTuple):
    """`row` reads one index of the first axis."""

    shape: tuple[int, ...]
    attributes: Mapping[str, Any]
    whole: Callable[[], Array]
    row: Callable[[int], Array]

    def text(self, name: str) -> str:
        return as_text(self.attributes.get(name, ""))

    def number(self, name: str) -> float | None:
        return as_number(self.attributes.get(name))


def as_text(value: Any) -> str:
    if isinstance(value, np.ndarray):
        value = value.flat[0] if value.size else ""
    return (value.decode(errors="replace") if isinstance(value, bytes) else str(value)).strip("\0 ")


def as_number(value: Any) -> float | None:
    values = np.ravel(value)
    return float(values[0]) if values.size and values.dtype.kind in "iuf" and np.isfinite(values[0]) else None


def read_array(path: Path, offset: int, kind: np.dtype[Any] | str, shape: tuple[int, ...]) -> Array:
    size = math.prod(shape) * np.dtype(kind).itemsize
    if not 0 <= size <= path.stat().st_size - offset:
        raise EOFError
    with path.open("rb") as file:
        file.seek(offset)
        return np.frombuffer(file.read(size), kind).reshape(shape)


@contextmanager
def readable(name: str) -> Iterator[None]:
    """Reading a damaged file can fail in many ways, deep in a library."""
    try:
        yield
    except (EOFError, struct.error) as error:
        raise InputError(f"{name} is cut short. Copy it again, once the run has finished.") from error
    except NotImplementedError as error:
        raise InputError(f"{name} uses a feature of HDF5 that cannot be read here.") from error
    except AssertionError as error:
        # pyfive asserts the versions of the structures that it knows.
        raise InputError(f"{name} is damaged, or uses a feature of HDF5 that cannot be read here.") from error
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"{name} could not be opened: {error.strerror}.") from error
    except (ArithmeticError, LookupError, OSError, RecursionError, ValueError, zlib.error) as error:
        raise InputError(f"{name} is damaged, or is not laid out as its format requires.") from error
