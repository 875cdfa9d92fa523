"""Catchment outlines in the conterminous United States, from the USGS Network Linked Data Index."""

from typing import TypeVar

import msgspec
import numpy as np

from aquascope.core.geography import EARTH_RADIUS_KM
from aquascope.sources.stations import Outline
from aquascope.sources.transport import Allowance, Call, RefusedError, Service, Transport
from aquascope.sources.transport.service import HOUR

SERVICE = Service(
    "nldi", "the USGS basin service", "https://api.water.usgs.gov/nldi/linked-data", (Allowance(400, HOUR),)
)

T = TypeVar("T")
Ring = tuple[tuple[float, float], ...]


class _Polygon(msgspec.Struct, tag="Polygon"):
    coordinates: tuple[Ring, ...]


class _MultiPolygon(msgspec.Struct, tag="MultiPolygon"):
    coordinates: tuple[tuple[Ring, ...], ...]


class _Basin(msgspec.Struct):
    geometry: _Polygon | _MultiPolygon


class _Basins(msgspec.Struct):
    features: list[_Basin]


class _Reach(msgspec.Struct):
    comid: int


class _Located(msgspec.Struct):
    properties: _Reach


class _Reaches(msgspec.Struct):
    features: list[_Located]


def above_gauge(transport: Transport, station_id: str) -> Outline | None:
    return _outline(transport, f"/nwissite/USGS-{station_id}")


def above_point(transport: Transport, lat: float, lon: float) -> Outline | None:
    """The catchment of the whole reach that the point drains to."""
    call = Call(SERVICE, "/comid/position", {"coords": f"POINT({lon:.5f} {lat:.5f})"})
    reaches = _found(transport, call, _Reaches)
    return (
        _outline(transport, f"/comid/{reaches.features[0].properties.comid}") if reaches and reaches.features else None
    )


def _found(transport: Transport, call: Call, shape: type[T]) -> T | None:
    try:
        return transport.get(call, msgspec.json.Decoder(shape, strict=False).decode)
    except RefusedError as refusal:
        if refusal.status != 404:
            raise
        return None


def _outline(transport: Transport, feature: str) -> Outline | None:
    basins = _found(
        transport, Call(SERVICE, f"{feature}/basin", {"simplified": "true", "splitCatchment": "false"}), _Basins
    )
    if not basins or not basins.features:
        return None
    shape = basins.features[0].geometry
    polygons = shape.coordinates if isinstance(shape, _MultiPolygon) else (shape.coordinates,)
    return Outline(sum(_area_km2(rings[0]) - sum(map(_area_km2, rings[1:])) for rings in polygons), polygons)


def _area_km2(ring: Ring) -> float:
    """On a sphere, by the shoelace formula in an equal-area projection."""
    lon, lat = np.radians(ring).T
    return abs(float(np.trapezoid(np.sin(lat), lon))) * EARTH_RADIUS_KM**2
