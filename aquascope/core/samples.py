"""Water-quality results."""

from datetime import date
from typing import Literal

from aquascope.core.value import Value

Bound = Literal["", "<", ">"]


class Measurement(Value, frozen=True, gc=False):
    """One result, with its parameter and unit as they were written. `sample` names the bottle it came from.

    With the bound `<`, `value` is the detection limit, or `None` if none was reported. With `>`, it is the top of
    the method's range.
    """

    sample: str
    day: date | None
    parameter: str
    value: float | None
    unit: str
    bound: Bound = ""
