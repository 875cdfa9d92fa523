"""Figures and tables as data. Plot paints the figures in the page and studio.document everywhere else."""

import math
from datetime import date
from typing import Literal

import numpy as np
from msgspec.structs import force_setattr, replace
from numpy.typing import ArrayLike

from aquascope.core.unit_system import Shown, shown
from aquascope.core.value import Days, Value

Mark = Literal["line", "dashed", "points", "band"]
Ink = Literal["main", "second", "observed"]

# Blue and orange stay apart under the common kinds of colour blindness.
INKS: dict[Ink, str] = {"main": "#1668b8", "second": "#c2570c", "observed": "#3d4b5c"}

Coordinates = tuple[float | None, ...]


class Axis(Value, frozen=True):
    """A `time` axis counts days from 1970-01-01. Marks are clipped to `limits`, where there are any."""

    label: str
    unit: str = ""
    scale: Literal["linear", "log", "time", "year"] = "linear"
    ticks: tuple[float, ...] = ()
    limits: tuple[float, float] | None = None


class Series(Value, frozen=True):
    """`None` breaks a line at a gap. A band runs from `y` up to `upper`."""

    mark: Mark
    label: str
    ink: Ink
    x: Coordinates
    y: Coordinates
    upper: Coordinates = ()


class Figure(Value, frozen=True):
    """Give it SI values and units. It converts itself to the units that are being shown, so add no series later."""

    id: str
    title: str
    caption: str
    x: Axis
    y: Axis
    series: tuple[Series, ...]

    def __post_init__(self) -> None:
        x, y = shown(self.x.unit), shown(self.y.unit)
        if (x.name, y.name) == (self.x.unit, self.y.unit):
            return
        series = (replace(s, x=_in(x, s.x), y=_in(y, s.y), upper=_in(y, s.upper)) for s in self.series)
        force_setattr(self, "series", tuple(series))
        force_setattr(self, "x", _axis_in(x, self.x))
        force_setattr(self, "y", _axis_in(y, self.y))


def _in(unit: Shown, values: Coordinates) -> Coordinates:
    return coordinates(unit.factor * np.array(values, float) + unit.offset)


def _axis_in(unit: Shown, axis: Axis) -> Axis:
    if unit.name == axis.unit:
        return axis
    limits = axis.limits and (unit.of(axis.limits[0]), unit.of(axis.limits[1]))
    # Round ticks are not round in another unit, so the painter chooses them.
    return replace(axis, unit=unit.name, ticks=(), limits=limits)


class Table(Value, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Timeline(Value, frozen=True):
    """Computed series on shared dates. A column's name ends in its unit, such as `baseflow_m3s`."""

    dates: tuple[date, ...]
    columns: dict[str, Coordinates]


def timeline(dates: Days, **columns: ArrayLike) -> Timeline:
    return Timeline(tuple(dates.tolist()), {name: coordinates(values) for name, values in columns.items()})


def coordinates(values: ArrayLike) -> Coordinates:
    return tuple(None if math.isnan(value) else value for value in np.asarray(values, float).tolist())
