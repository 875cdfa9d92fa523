"""Whether numbers are shown in SI or in US customary units. They are always held in SI."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Literal, NamedTuple

from aquascope.core.errors import InputError

UnitSystem = Literal["si", "us"]
# The space, which is never shown, tells it from the speed of wind, whose US unit is another.
WATER_SPEED = "m/s "

_FOOT = 0.3048
_INCH = _FOOT / 12
_MILE = 5280 * _FOOT
_ACRE = 43_560 * _FOOT**2
_GALLON = 231 * _INCH**3


class Shown(NamedTuple):
    """A value in SI is `factor * value + offset` in the unit `name`."""

    name: str
    factor: float = 1.0
    offset: float = 0.0

    def of(self, si: float) -> float:
        return self.factor * si + self.offset

    def to_si(self, shown: float) -> float:
        return (shown - self.offset) / self.factor


# Inches are spelled out because "2 in a day" reads as a count. Concentrations are metric in the US too.
_CUSTOMARY = {
    "m³/s": Shown("cfs", _FOOT**-3),
    "l/s": Shown("gpm", 0.06 / _GALLON),
    "m³": Shown("acre-ft", 1 / (_ACRE * _FOOT)),
    "hm³": Shown("acre-ft", 1e6 / (_ACRE * _FOOT)),
    "km²": Shown("mi²", 1e6 / _MILE**2),
    "ha": Shown("acres", 1e4 / _ACRE),
    "m²": Shown("ft²", _FOOT**-2),
    "km": Shown("mi", 1000 / _MILE),
    "m": Shown("ft", 1 / _FOOT),
    "cm": Shown("inches", 0.01 / _INCH),
    "mm": Shown("inches", 0.001 / _INCH),
    "m/m": Shown("ft/ft"),
    "m/km": Shown("ft/mi", 5.28),
    WATER_SPEED: Shown("ft/s", 1 / _FOOT),
    "m/s": Shown("mph", 3600 / _MILE),
    "kPa": Shown("inHg", 1 / 3.386389),
    "MJ/m²": Shown("langleys", 1 / 0.04184),
    "°C": Shown("°F", 1.8, 32),
}
_RATE = re.compile(r"(.+?)((?: an? |/)(?:hour|h|day|week|month|season|year|decade)\b.*)")
_CHANGE = "Δ"

_chosen: ContextVar[UnitSystem | None] = ContextVar("unit_system", default=None)


def unit_system() -> UnitSystem:
    return _chosen.get() or _named(os.environ.get("AQUASCOPE_UNITS") or "si", "AQUASCOPE_UNITS")


@contextmanager
def shown_in(system: str | None) -> Iterator[None]:
    """Text and figures made inside are in "si" or "us" units. `None` leaves the setting as it is."""
    token = _chosen.set(_named(system, "The system of units") if system else _chosen.get())
    try:
        yield
    finally:
        _chosen.reset(token)


def change_in(unit: str) -> str:
    """The unit of a difference: 1 °C warmer is 1.8 °F warmer, not 33.8."""
    return f"{_CHANGE}{unit}"


def shown(unit: str) -> Shown:
    """How an SI unit, or a rate such as "mm a day per °C", is shown under the setting."""
    return _customary(unit) if unit_system() == "us" else Shown(unit.removeprefix(_CHANGE).strip())


@cache
def _customary(unit: str) -> Shown:
    if unit.startswith(_CHANGE):
        return _customary(unit.removeprefix(_CHANGE))._replace(offset=0.0)
    above, per, below = unit.rpartition(" per ")
    if per:
        top, bottom = _customary(above), _customary(below)
        return Shown(f"{top.name} per {singular(bottom.name)}", top.factor / bottom.factor)
    if rate := _RATE.fullmatch(unit):
        amount = _customary(rate[1])
        return Shown(amount.name + rate[2], amount.factor)
    return _CUSTOMARY.get(unit, Shown(unit.strip()))


def singular(name: str) -> str:
    return name.replace("inches", "inch").replace("acres", "acre").replace("langleys", "langley")


def _named(system: str, what: str) -> UnitSystem:
    match system.strip().lower():
        case "si":
            return "si"
        case "us":
            return "us"
    raise InputError(f"{what} is si or us, not {system!r}.")
