"""Points, boxes and distances in WGS 84 degrees."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from aquascope.core.errors import InputError
from aquascope.core.value import Floats

EARTH_RADIUS_KM = 6371.0088


class Box(NamedTuple):
    """A box that crosses the antimeridian has `east` above 180."""

    west: float
    south: float
    east: float
    north: float

    @property
    def centre(self) -> tuple[float, float]:
        return (self.south + self.north) / 2, (self.west + self.east) / 2

    def holds(self, lat: float, lon: float, margin: float = 0.0) -> bool:
        eastward = (lon - self.west + margin) % 360
        return self.south - margin <= lat <= self.north + margin and eastward <= self.east - self.west + 2 * margin

    def overlaps(self, other: "Box") -> bool:
        across = any((b.west - a.west) % 360 <= a.east - a.west for a, b in ((self, other), (other, self)))
        return across and self.south <= other.north and other.south <= self.north


def box_around(lat: float, lon: float, reach_km: float) -> Box:
    up = float(np.degrees(reach_km / EARTH_RADIUS_KM))
    across = min(180.0, up / max(float(np.cos(np.radians(abs(lat) + up))), 1e-6))
    return Box(lon - across, lat - up, lon + across, lat + up)


def check_position(lat: float, lon: float) -> None:
    if not -90 <= lat <= 90:
        raise InputError(f"A latitude lies between -90 and 90; got {lat}.")
    if not -180 <= lon <= 180:
        raise InputError(f"A longitude lies between -180 and 180; got {lon}.")


def distance_km(lat: float, lon: float, to_lat: ArrayLike, to_lon: ArrayLike) -> Floats:
    """Great-circle distance by the haversine formula."""
    phi, to_phi = np.radians(lat), np.radians(np.asarray(to_lat, float))
    across = np.radians(np.asarray(to_lon, float) - lon)
    haversine = np.sin((to_phi - phi) / 2) ** 2 + np.cos(phi) * np.cos(to_phi) * np.sin(across / 2) ** 2
    return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(np.minimum(haversine, 1))))
