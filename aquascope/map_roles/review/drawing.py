"""A run as the map draws it: its cells once, then a class for each at any step, and one cell through time."""

from itertools import pairwise

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.core.geography import Box
from aquascope.core.numbers import amount, heading
from aquascope.core.unit_system import shown
from aquascope.core.value import Value
from aquascope.map_roles.review.report import Swept
from aquascope.meshes.head_checks import HeadSweep
from aquascope.meshes.placing import Transform
from aquascope.meshes.runs import FloodRun, HeadsRun
from aquascope.meshes.stored import Array
from aquascope.meshes.sweep import Sweep

_DRY = "#9a8f7d55"
_BLUES = ("#bfe3f5", "#86c5e8", "#4fa3d9", "#2b7bc0", "#1a549e", "#12306e")
_HEADS = ("#f3e97b", "#b5d96a", "#66c28a", "#35a0a0", "#3673a3", "#43448c")
_ROUND = np.outer(10.0 ** np.arange(-3, 5), [1, 2, 5]).ravel()


class MeshDrawing(Value, frozen=True):
    """`nodes` are float32 pairs of degrees east and north of the box's corner.

    `corners` are int32 nodes, cell after cell, and `sides` says in a byte how many each cell has.
    """

    box: Box
    nodes: bytes
    corners: bytes
    sides: bytes
    times: tuple[str, ...]


class MeshFrame(Value, frozen=True):
    """`classes` has a byte for each cell: its place among the `keys`, or more than that if it has no value."""

    title: str
    keys: tuple[tuple[str, str], ...]
    classes: bytes


def cells(run: FloodRun | HeadsRun, transform: Transform) -> MeshDrawing:
    (lon, lat), used = transform(run.mesh.x, run.mesh.y), run.mesh.corners >= 0
    box = Box(float(lon.min()), float(lat.min()), float(lon.max()), float(lat.max()))
    nodes = np.column_stack([lon - box.west, lat - box.south]).astype("<f4")
    times = tuple(map(run.when, range(run.times.size)))
    return MeshDrawing(
        box, nodes.tobytes(), run.mesh.corners[used].tobytes(), used.sum(axis=1).astype("u1").tobytes(), times
    )


def frame(swept: Swept, step: int | None, layer: int) -> MeshFrame:
    """With no `step`, the greatest depth or the last head. The classes are the same at every step."""
    run, sweep = swept.run, swept.sweep
    if isinstance(run, FloodRun) and isinstance(sweep, Sweep):
        depth: Array = sweep.depth.value if step is None else run.depth(step)
        scale = shown("m").factor
        depth = run.mesh.cell_means(depth.astype(float)) if run.mesh.on_nodes else depth
        steps = _ROUND[(scale * swept.limits.wet_m < _ROUND) & (scale * sweep.depth.value.max() > _ROUND)][-5:]
        title = "Greatest saved depth" if step is None else f"Depth at {run.when(step)}"
        edges = np.array([swept.limits.wet_m, *steps / scale])
        return _classed(title, "m", np.nan_to_num(depth), edges, _BLUES, 3)
    assert isinstance(run, HeadsRun)
    assert isinstance(sweep, HeadSweep)
    step = run.times.size - 1 if step is None else step
    low, high = np.nan_to_num([sweep.lowest[layer], sweep.highest[layer]])
    edges = np.unique(np.linspace(np.nextafter(low, -np.inf), high, 7)[:-1]) if high > low else np.array([low - 1e-9])
    return _classed(
        f"Head in layer {layer + 1} at {run.when(step)}", run.unit, run.heads(step)[layer], edges, _HEADS, 4
    )


def _classed(title: str, unit: str, values: Array, edges: Array, colours: tuple[str, ...], figures: int) -> MeshFrame:
    ends = [amount(float(edge), unit, figures) for edge in edges]
    labels = [*(f"{low} to {high}" for low, high in pairwise(ends)), f"Over {ends[-1]}"]
    classes = np.where(np.isnan(values), 255, np.searchsorted(edges, values)).astype("u1")
    return MeshFrame(heading(title, unit), (("Dry", _DRY), *zip(labels, colours, strict=False)), classes.tobytes())


def series(run: FloodRun | HeadsRun, cell: int, layer: int) -> Figure:
    """Where the values are on nodes, that of the cell's first."""
    if not 0 <= cell < len(run.mesh.corners):
        raise InputError(f"{run.name} has no cell {cell}.")
    point, steps = int(run.mesh.corners[cell, 0]) if run.mesh.on_nodes else cell, range(run.times.size)
    if isinstance(run, FloodRun):
        where, up, values = run.where(point), Axis("Depth", "m"), np.array([run.depth(step)[point] for step in steps])
        across, times = (
            (Axis(f"Hours from {run.when(0)}"), run.times / 3600) if run.start else (Axis("Step"), run.times)
        )
    else:
        where, up = run.where(point, layer), Axis("Head", run.unit)
        values = np.array([run.heads(step)[layer, point] for step in steps])
        across, times = Axis(f"Time in {run.time_unit}s" if run.time_unit else "Time"), run.times
    values = np.where(np.isfinite(values), values, np.nan)
    line = Series("line" if len(steps) > 2 else "points", up.label, "main", coordinates(times), coordinates(values))
    return Figure("cell", f"{up.label} at {where}", f"Modelled, from {run.name}.", across, up, (line,))
