"""Layers that come as tiles of colours. The page fetches the tiles; this finds their address for a date."""

from collections.abc import Iterable
from datetime import date

from aquascope.core.errors import NoDataError
from aquascope.core.value import Value
from aquascope.sources.transport import Call, RefusedError, Service, Transport

GIBS = Service("gibs", "NASA GIBS", "https://gibs.earthdata.nasa.gov/wmts/epsg3857/best", timeout_s=15)
JRC = Service(
    "surface_water", "the JRC's surface water maps", "https://storage.googleapis.com/water-world", timeout_s=15
)
TERRASCOPE = Service("worldcover", "ESA WorldCover at Terrascope", "https://wmts.terrascope.be", timeout_s=15)
TERRAIN = Service("terrain", "the terrain tiles", "https://elevation-tiles-prod.s3.amazonaws.com", timeout_s=15)


class Tiles(Value, frozen=True):
    """`path` has places for {z}, {x} and {y}, and follows the address of the service with this key."""

    service: str
    address: str
    path: str
    least_zoom: int
    most_zoom: int


def tiles(service: Service, path: str, zooms: tuple[int, int], transport: Transport) -> Tiles:
    """One tile is tried, since a map of tiles that all fail would look like a map of nothing."""
    least, most = zooms
    # Over land in the Sahel, which every one of these maps covers.
    sample = path.format(z=least, x=2**least // 2, y=int(0.46 * 2**least))
    transport.get(Call(service, sample), _check_picture)
    return Tiles(service.key, service.address, path, least, most)


def gibs(
    layer: str, most_zoom: int, days: Iterable[date], transport: Transport, kind: str = "png"
) -> tuple[Tiles, date]:
    """For the first of these days that has an image."""
    for day in days:
        path = f"/{layer}/default/{day}/GoogleMapsCompatible_Level{most_zoom}/{{z}}/{{y}}/{{x}}.{kind}"
        try:
            return tiles(GIBS, path, (0, most_zoom), transport), day
        except RefusedError as refusal:
            if refusal.status != 404:
                raise
    raise NoDataError("NASA GIBS has no image for that date.")


def _check_picture(body: bytes) -> None:
    if not body.startswith((b"\x89PNG", b"\xff\xd8")):
        raise ValueError("not a picture")
