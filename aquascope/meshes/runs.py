"""A model's run, whatever program made it. Its steps stay in the file until they are asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aquascope.core.numbers import exact
from aquascope.core.value import Floats
from aquascope.meshes.mesh import Indexes, Mesh

FOOT = 0.3048
DEGREES = "EPSG:4326"

Singles = NDArray[np.float32]


@dataclass(frozen=True, eq=False, kw_only=True)
class Run:
    """`crs` is an EPSG code, WKT, a PROJ string or nothing. `metres` is the length of the model's own unit."""

    name: str
    program: str
    mesh: Mesh
    times: Floats
    crs: str = ""
    metres: float = 1.0
    notices: tuple[str, ...] = ()


class Area(NamedTuple):
    """The points from `first` up to `end`. `greatest_m` is the program's own maximum, over every computed step."""

    name: str
    first: int
    end: int
    volume_error_pct: float | None = None
    greatest_m: float | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class FloodRun(Run):
    """`times` are seconds from `start`. Speeds are at the points, or at faces whose cells are `face_cells`.

    A depth is NaN where the file marks no water, and infinite where the solution broke down.
    """

    start: datetime | None
    areas: tuple[Area, ...]
    depth: Callable[[int], Singles]
    speed: Callable[[int], Singles] | None
    face_cells: Indexes | None = None

    def moment(self, step: int) -> datetime | None:
        return self.start and self.start + timedelta(seconds=round(self.times[step]))

    def when(self, step: int) -> str:
        moment = self.moment(step)
        return f"{moment.day} {moment:%b %Y %H:%M:%S}".removesuffix(":00") if moment else f"step {step}"

    def numbered(self, point: int) -> tuple[str, int]:
        area = next(area for area in self.areas if point < area.end)
        return area.name, point - area.first

    def where(self, point: int) -> str:
        area, number = self.numbered(point)
        return f"{'node' if self.mesh.on_nodes else 'cell'} {number}{area and f' of {area}'}"


@dataclass(frozen=True, eq=False, kw_only=True)
class HeadsRun(Run):
    """`heads(step)` is layers by cells, NaN where inactive and -inf where dry.

    `surfaces` are the top and then each layer's bottom, where a grid was given. `unit` is "m", or nothing if the model
    does not state its own. `columns` is 0 unless the cells lie in rows. The grid turns about `origin`.
    """

    layers: int
    columns: int
    unit: str
    time_unit: str
    heads: Callable[[int], Floats]
    surfaces: Floats | None
    origin: tuple[float, float]

    def when(self, step: int) -> str:
        time = exact(float(f"{self.times[step]:.7g}"))
        return f"{self.time_unit} {time}" if self.time_unit else f"time {time}"

    def where(self, point: int, layer: int = 0) -> str:
        """Counted from 1, as MODFLOW does."""
        if not self.columns:
            return f"layer {layer + 1}, cell {point + 1}"
        return f"layer {layer + 1}, row {point // self.columns + 1}, column {point % self.columns + 1}"
