"""Layers that come as tiles of colours. The page fetches the tiles; this finds their address for a date."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from aquascope.core.errors import NoDataError
from aquascope.core.value import Value
from aquascope.sources.transport import Call, RefusedError, Service, Transport


class Picture(NamedTuple):
    """`path` has places for {z}, {x} and {y}, and perhaps for a {day}."""

    service: Service
    path: str
    least_zoom: int
    most_zoom: int


class Tiles(Value, frozen=True):
    """`path` follows the address of the service with this key."""

    service: str
    address: str
    path: str
    least_zoom: int
    most_zoom: int


GIBS = Service("gibs", "NASA GIBS", "https://gibs.earthdata.nasa.gov/wmts/epsg3857/best", timeout_s=15)


def _at_gibs(layer: str, most_zoom: int, kind: str = "png") -> Picture:
    path = f"/{layer}/default/{{day}}/GoogleMapsCompatible_Level{most_zoom}/{{z}}/{{y}}/{{x}}.{kind}"
    return Picture(GIBS, path, 0, most_zoom)


STORAGE = _at_gibs("GRACE_Tellus_Liquid_Water_Equivalent_Thickness_Mascon_CRI", 6)
RAIN = _at_gibs("IMERG_Precipitation_Rate", 6)
LAND_COVER = _at_gibs("MODIS_Combined_L3_IGBP_Land_Cover_Type_Annual", 8)
SATELLITE = _at_gibs("VIIRS_SNPP_CorrectedReflectance_TrueColor", 9, "jpg")
SURFACE_WATER = Picture(
    Service("surface_water", "the JRC's water maps", "https://storage.googleapis.com/water-world", timeout_s=15),
    "/tiles2024/occurrence/{z}/{x}/{y}.png",
    0,
    13,
)
WORLDCOVER = Picture(
    Service("worldcover", "ESA WorldCover at Terrascope", "https://wmts.terrascope.be", timeout_s=15),
    "/wmts?SERVICE=WMTS&REQUEST=GetTile&VERSION=1.0.0&LAYER=esa-worldcover-map-10m-2021-v2_map&STYLE=default"
    "&TILEMATRIXSET=EPSG:3857&TILEMATRIX={z}&TILEROW={y}&TILECOL={x}&FORMAT=image/png&TIME=2021-01-01",
    6,
    14,
)
RELIEF = Picture(
    Service("terrain", "the terrain tiles", "https://elevation-tiles-prod.s3.amazonaws.com", timeout_s=15),
    "/terrarium/{z}/{x}/{y}.png",
    0,
    12,
)


def tiles(picture: Picture, transport: Transport) -> Tiles:
    """One tile is tried, since a map of tiles that all fail would look like a map of nothing."""
    service, path, least, most = picture
    # Over land in the Sahel, which every one of these maps covers.
    transport.get(Call(service, path.format(z=least, x=2**least // 2, y=int(0.46 * 2**least))), _check_picture)
    return Tiles(service.key, service.address, path, least, most)


def gibs(picture: Picture, days: Iterable[date], transport: Transport) -> tuple[Tiles, date]:
    """For the first of these days that has an image."""
    for day in days:
        try:
            return tiles(picture._replace(path=picture.path.replace("{day}", str(day))), transport), day
        except RefusedError as refusal:
            if refusal.status != 404:
                raise
    raise NoDataError("NASA GIBS has no image for that date.")


def _check_picture(body: bytes) -> None:
    if not body.startswith((b"\x89PNG", b"\xff\xd8")):
        raise ValueError("not a picture")
