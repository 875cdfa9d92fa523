"""MODFLOW's grids, and the binary grid file of MODFLOW 6."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Floats
from aquascope.meshes.mesh import Indexes
from aquascope.meshes.stored import Array, read_array

Placement = tuple[float, float, float]
UNPLACED = (0.0, 0.0, 0.0)


class Grid(NamedTuple):
    """`placement` is the lower left corner and the turn about it, in degrees anticlockwise."""

    x: Floats
    y: Floats
    corners: Indexes
    layers: int
    columns: int
    surfaces: Floats | None
    placement: Placement


def in_rows(widths: Floats, heights: Floats, surfaces: Floats, placement: Placement = UNPLACED) -> Grid:
    """The first row is the northernmost."""
    x, y = np.meshgrid(np.cumsum([0, *widths]), heights.sum() - np.cumsum([0, *heights]))
    nodes = np.arange(x.size, dtype=np.int32).reshape(x.shape)
    corners = np.stack([nodes[1:, :-1], nodes[1:, 1:], nodes[:-1, 1:], nodes[:-1, :-1]], axis=-1).reshape(-1, 4)
    surfaces = surfaces.reshape(-1, len(corners))
    return Grid(x.ravel(), y.ravel(), corners, len(surfaces) - 1, widths.size, surfaces, placement)


def of_polygons(vertices: Floats, rings: list[Array], surfaces: Floats, placement: Placement) -> Grid:
    """A ring's vertices count from 1, and it may end with its first."""
    corners = np.full((len(rings), max(map(len, rings))), -1, np.int32)
    for row, ring in zip(corners, rings, strict=True):
        size = len(ring) - int(ring[0] == ring[-1])
        row[:size] = ring[:size] - 1
    surfaces = surfaces.reshape(-1, len(rings))
    return Grid(vertices[:, 0], vertices[:, 1], corners, len(surfaces) - 1, 0, surfaces, placement)


def plain(layers: int, rows: int, columns: int) -> Grid:
    """For heads that came alone."""
    squares = in_rows(np.full(columns, 100.0), np.full(rows, 100.0), np.zeros(rows * columns))
    return squares._replace(layers=layers, surfaces=None)


def from_binary(name: str, path: Path) -> Grid:
    kind, _, count, width = (line.split()[1].decode() for line in read_array(path, 0, "S50", (4,)))
    if kind not in ("DIS", "DISV"):
        raise InputError(f"{name} holds a {kind} grid. Only DIS and DISV grids can be reviewed.")
    arrays, at = {}, 200 + int(count) * int(width)
    for line in read_array(path, 200, f"S{int(width)}", (int(count),)):
        key, held, _, rank, *sizes = line.decode().split()
        size = math.prod(map(int, sizes[: int(rank)]))
        arrays[key] = read_array(path, at, {"INTEGER": "<i4", "DOUBLE": "<f8", "CHARACTER": "S1"}[held], (size,))
        at += arrays[key].nbytes
    cells = int(arrays["NCELLS"][0] // arrays["NLAY"][0])
    surfaces = np.concatenate([arrays["TOP"][:cells], arrays["BOTM"]])
    placement = (float(arrays["XORIGIN"][0]), float(arrays["YORIGIN"][0]), float(arrays["ANGROT"][0]))
    if kind == "DIS":
        return in_rows(arrays["DELR"], arrays["DELC"], surfaces, placement)
    rings = np.split(arrays["JAVERT"][: arrays["IAVERT"][-1] - 1], arrays["IAVERT"][1:-1] - 1)
    return of_polygons(arrays["VERTICES"].reshape(-1, 2), rings, surfaces, placement)
