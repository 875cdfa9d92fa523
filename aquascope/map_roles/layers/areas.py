"""Shares and areas of a status map on the sphere, worked out on its runs and never on its 26 million cells."""

import math
from typing import NamedTuple

import numpy as np

from aquascope.core.geography import EARTH_RADIUS_KM, Box
from aquascope.core.value import Floats, Integers
from aquascope.sources.layers.status_maps import StatusMap


class Patch(NamedTuple):
    """Cells that join along their sides. The point is the one inside it that is nearest its centre."""

    area_km2: float
    lat: float
    lon: float
    box: Box


class Land:
    """The mapped cells whose centres lie in a box. Classes run from 0 for much below normal to 4 for much above."""

    def __init__(self, status: StatusMap, box: Box) -> None:
        width = self._width = status.width
        self._cell = 360 / width
        packed = np.frombuffer(status.runs, "<u4").astype(np.int64)
        first, rank = packed >> 3, (packed & 7) - 1
        row, start = np.divmod(first, width)
        stop = start + np.diff(first, append=width * width // 2)
        top, bottom = (math.ceil((90 - edge) / self._cell - 0.5) for edge in (box.north, box.south))
        left, right = (math.ceil((edge + 180) / self._cell - 0.5) for edge in (box.west, box.east))
        self._edges = left, right
        # A second copy of the world lies to the east, for a box that crosses the antimeridian.
        runs = np.stack([row, start, stop, rank])[:, (rank >= 0) & (row >= top) & (row < bottom)]
        runs = np.hstack([runs, runs + np.array([[0], [width], [width], [0]])]) if right > width else runs
        runs[1:3] = runs[1:3].clip(left, right)
        runs = runs[:, runs[2] > runs[1]]
        self._runs = runs[:, np.argsort(runs[0] * 2 * width + runs[1], kind="stable")]
        sines = np.sin(np.radians(90 - self._cell * np.arange(width // 2 + 1)))
        self._row_km2 = -np.diff(sines) * math.radians(self._cell) * EARTH_RADIUS_KM**2

    def class_areas_km2(self) -> Floats:
        row, start, stop, rank = self._runs
        return np.bincount(rank, self._row_km2[row] * (stop - start), 5).astype(float)

    def patches(self, ranks: tuple[int, ...], most: int) -> list[Patch]:
        """The largest that these classes make together, largest first."""
        runs = self._runs[:3, np.isin(self._runs[3], ranks)]
        if not runs.size:
            return []
        labels = _components(runs.shape[1], *self._touching(*runs))
        sizes = np.bincount(labels, self._row_km2[runs[0]] * (runs[2] - runs[1]))
        largest = np.argsort(-sizes, kind="stable")[:most]
        return [self._patch(*runs[:, labels == label]) for label in largest if sizes[label]]

    def _touching(self, row: Integers, start: Integers, stop: Integers) -> tuple[Integers, Integers]:
        stride = 4 * self._width
        starts, stops = row * stride + start, row * stride + stop
        lowest = np.searchsorted(stops, starts + stride, "right")
        counts = np.searchsorted(starts, stops + stride) - lowest
        above = np.repeat(np.arange(row.size), counts)
        below = np.arange(above.size) + np.repeat(lowest - np.cumsum(counts) + counts, counts)
        left, right = self._edges
        # A run touches the next in its row, and in a view of the whole world the last touches the first.
        ends = np.where(stop == right, stops - self._width, stops) if right - left >= self._width else stops
        following = np.searchsorted(starts, ends).clip(max=row.size - 1)
        beside = np.flatnonzero(starts[following] == ends)
        return np.concatenate([above, beside]), np.concatenate([below, following[beside]])

    def _patch(self, row: Integers, start: Integers, stop: Integers) -> Patch:
        areas = self._row_km2[row] * (stop - start)
        lats, lons = 90 - self._cell * (row + 0.5), self._cell * (start + stop) / 2 - 180
        half = self._cell * (stop - start) / 2
        centre = float(np.degrees(np.angle(areas @ np.exp(1j * np.radians(lons)))))
        east = (lons - centre + 180) % 360 - 180
        # Well within each run, so that the pin is not on the patch's very edge.
        nearest = np.clip(0, east - half / 2, east + half / 2)
        best = np.argmin(np.hypot(lats - np.average(lats, weights=areas), nearest * np.cos(np.radians(lats))))
        west = _wrapped(centre + (east - half).min())
        across = min(360.0, float((east + half).max() - (east - half).min()))
        box = Box(west, float(lats.min()) - self._cell / 2, west + across, float(lats.max()) + self._cell / 2)
        return Patch(float(areas.sum()), float(lats[best]), _wrapped(centre + nearest[best]), box)


def _wrapped(lon: float) -> float:
    return float((lon + 180) % 360 - 180)


def _components(count: int, one: Integers, other: Integers) -> Integers:
    """Each node's lowest connected node, by hooking and pointer jumping (Shiloach and Vishkin, 1982)."""
    labels = np.arange(count, dtype=np.int64)
    while (apart := labels[one] != labels[other]).any():
        one, other = one[apart], other[apart]
        labels[np.maximum(labels[one], labels[other])] = np.minimum(labels[one], labels[other])
        while ((jumped := labels[labels]) != labels).any():
            labels = jumped
    return labels
