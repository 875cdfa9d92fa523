"""From a model's coordinates to longitude and latitude. The caller supplies the library that projects."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.geography import EARTH_RADIUS_KM, distance_km
from aquascope.core.value import Floats
from aquascope.meshes.runs import DEGREES, FOOT, HeadsRun, Run

Transform = Callable[[Floats, Floats], tuple[Floats, Floats]]
# Raises ValueError for a coordinate system that it does not know.
Projector = Callable[[str], Transform]


class Placing(NamedTuple):
    """`crs` is empty if the model has no known place. It may then still be laid somewhere, to be looked at."""

    transform: Transform | None
    crs: str
    notice: str = ""


def place(run: Run, epsg: int | None, projector: Projector, near: tuple[float, float] | None = None) -> Placing:
    """`epsg` overrides the file's own system. `near` is a latitude and longitude for a model that has neither."""
    notice = "The file gives no coordinate system."
    if crs := run.crs if epsg is None else f"EPSG:{epsg}":
        try:
            transform = _checked(run, (lambda x, y: (x, y)) if crs == DEGREES else projector(crs))
            return Placing(transform, crs.split('"')[1] if '"' in crs else crs)
        except ValueError as error:
            if epsg is not None:
                raise InputError(f"{crs} is not a known coordinate system that can hold this model.") from error
            notice = "The file's coordinate system could not be used."
    return Placing(near and _laid_at(run, *near), "", notice)


def _checked(run: Run, transform: Transform) -> Transform:
    west, south, east, north = run.mesh.bounds
    lon, lat = transform(np.array([west, east]), np.array([south, north]))
    if not ((np.abs(lon) <= 360).all() and (np.abs(lat) <= 90).all()):
        raise ValueError("the model lies off the earth")
    if not isinstance(run, HeadsRun) or not run.unit:
        return transform
    # A grid in feet may have its origin in a system of metres, or the reverse.
    x0, y0 = run.origin
    lon, lat = transform(np.array([x0, x0 + 1]), np.array([y0, y0]))
    scale = run.metres / (FOOT if 1000 * distance_km(lat[0], lon[0], lat[1], lon[1]) < 0.35 else 1)
    return lambda x, y: transform(x0 + (x - x0) * scale, y0 + (y - y0) * scale)


def _laid_at(run: Run, lat: float, lon: float) -> Transform:
    west, south, east, north = run.mesh.bounds
    lat = max(-70, min(lat, 70))
    up = min(math.degrees(run.metres / 1000 / EARTH_RADIUS_KM), 20 / max(north - south, east - west, 1e-9))
    across = up / math.cos(math.radians(lat))
    return lambda x, y: (lon + (x - (west + east) / 2) * across, lat + (y - (south + north) / 2) * up)
