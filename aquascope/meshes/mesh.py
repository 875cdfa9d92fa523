"""A mesh of polygons, and the points on it where a model gives its values."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from aquascope.core.value import Floats

Indexes = NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Mesh:
    """`corners` holds each cell's nodes, padded with -1. A point is a cell or, with `on_nodes`, a node."""

    x: Floats
    y: Floats
    corners: Indexes
    on_nodes: bool = False
    centres: tuple[Floats, Floats] | None = None

    def __post_init__(self) -> None:
        if not self.corners.size or self.corners.max() >= self.x.size or not np.isfinite(self.bounds).all():
            raise ValueError("the cells do not fit the nodes")

    @property
    def size(self) -> int:
        return self.x.size if self.on_nodes else len(self.corners)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return float(self.x.min()), float(self.y.min()), float(self.x.max()), float(self.y.max())

    @cached_property
    def points(self) -> tuple[Floats, Floats]:
        if self.on_nodes:
            return self.x, self.y
        return self.centres or (self.cell_means(self.x), self.cell_means(self.y))

    def cell_means(self, at_nodes: Floats) -> Floats:
        used = self.corners >= 0
        return np.asarray(np.where(used, at_nodes[self.corners], 0).sum(axis=1) / np.maximum(used.sum(axis=1), 1))

    @cached_property
    def pairs(self) -> tuple[Indexes, Indexes]:
        """Each two points that are neighbours: cells that share an edge, or the nodes at an edge's ends."""
        following = np.roll(self.corners, -1, axis=1)
        used = self.corners >= 0
        start, end = self.corners[used], np.where(following < 0, self.corners[:, :1], following)[used]
        edges = np.minimum(start, end).astype(np.int64) * self.x.size + np.maximum(start, end)
        if self.on_nodes:
            low, high = np.divmod(np.unique(edges[start != end]), self.x.size)
            return low.astype(np.int32), high.astype(np.int32)
        order = np.argsort(edges, kind="stable")
        cells = np.repeat(np.arange(self.size, dtype=np.int32), used.sum(axis=1))[order]
        shared = np.flatnonzero((np.diff(edges[order]) == 0) & (np.diff(cells) != 0))
        return cells[shared], cells[shared + 1]

    @cached_property
    def neighbours(self) -> Indexes:
        """A row for each point, padded with its first neighbour. A point with none is its own."""
        own, other = np.concatenate(self.pairs), np.concatenate(self.pairs[::-1])
        order, counts = np.argsort(own, kind="stable"), np.bincount(own, minlength=self.size)
        first = np.arange(self.size, dtype=np.int32)
        first[own] = other
        table = np.repeat(first[:, None], max(int(counts.max()), 1), axis=1)
        table[own[order], np.arange(own.size) - np.repeat(np.cumsum(counts) - counts, counts)] = other[order]
        return table

    def point_at(self, x: Floats, y: Floats, at: tuple[float, float]) -> int | None:
        """The point for a position, or `None` outside the mesh. `x` and `y` are the nodes in that position's system."""
        north = (y > at[1])[self.corners]
        used = self.corners >= 0
        for cell in np.flatnonzero((north & used).any(axis=1) & (~north & used).any(axis=1)).tolist():
            ring = self.corners[cell][used[cell]]
            dx, dy = x[ring] - at[0], y[ring] - at[1]
            next_x, next_y = np.roll(dx, -1), np.roll(dy, -1)
            crossings = ((dy > 0) != (next_y > 0)) & ((dx * next_y - dy * next_x > 0) == (next_y > dy))
            if crossings.sum() % 2:
                return int(ring[np.argmin(np.hypot(dx, dy))] if self.on_nodes else cell)
        return None
