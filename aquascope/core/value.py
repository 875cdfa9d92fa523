"""The base of everything that passes between layers."""

from datetime import date

import msgspec
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Days = NDArray[np.datetime64]
# For a field called `date`. From Python 3.14, as in the browser, `date: date` would name the field itself.
Day = date


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Frozen, typed and ready to be sent as JSON."""
