"""The layers' sources in their documented shapes, with MADE-UP values. None of it is data.

`state["status"]` sets the status map's classes (0 for none, then 1 to 5), and `state["status_width"]` its size.
"""

import gzip
import io
import json
from functools import cache

import numpy as np
import tifffile
from PIL import Image

from tests.services.server import Reply, route

COLOURS = np.array([(0, 0, 0), (205, 35, 63), (255, 168, 133), (231, 226, 188), (142, 206, 238), (44, 125, 205)], "u1")
MONTHS = [f"{year}-{month:02}" for year in range(1990, 2027) for month in range(1, 13)][:-3]
MONTHS.remove("2026-03")
# West, south, east and north of each made-up continent.
LANDS = [
    (-122, 31, -78, 58),
    (-75, -30, -45, 3),
    (-12, 5, 40, 31),
    (13, -30, 38, 5),
    (0, 44, 135, 64),
    (45, 22, 118, 44),
    (118, -32, 150, -19),
]


def geotiff(classes, **options):
    file = io.BytesIO()
    tifffile.imwrite(
        file, COLOURS[classes], **{"photometric": "rgb", "compression": "zlib", "tile": (256, 256), **options}
    )
    return file.getvalue()


@cache
def made_up_map(month, width):
    """Some 1,500 basins with ragged edges, whose classes drift with the month."""
    lat, lon = np.ogrid[90 : -90 : width // 2 * 1j, -180 : 180 : width * 1j]
    north = ((lat + 1.2 * np.sin(lon / 1.7) + 0.2 * np.sin(3 * lon)) // 3 * 3).astype("f4")
    east = ((lon + 1.5 * np.sin(lat / 1.3) + 0.2 * np.sin(4 * lat)) // 4 * 4).astype("f4")
    wetness = np.sin(east / 14 + int(month[5:]) / 2) * np.cos(north / 9) + 0.45 * np.sin(east * north)
    land = sum((west <= east) & (east < e) & (south <= north) & (north < n) for west, south, e, n in LANDS) > 0
    return geotiff(land * (1 + np.digitize(wetness, (-0.7, -0.35, 0.35, 0.7))))


@route("geoglows_maps", "/")
def months(asked):
    keys = "".join(f"<Contents><Key>hydrosos/cogs/{month}.tif</Key></Contents>" for month in MONTHS)
    return f'<?xml version="1.0"?><ListBucketResult><IsTruncated>false</IsTruncated>{keys}</ListBucketResult>'


@route("geoglows_maps", r"/hydrosos/cogs/(.+)\.tif")
def status_map(asked, month):
    state = asked.server.state
    return geotiff(state["status"]) if "status" in state else made_up_map(month, state.get("status_width", 720))


@route("flood_archive", "/index.json")
def index(asked):
    return {"months": [month for month in MONTHS if "2000" < month < "2026-02"]}


@route("flood_archive", r"/months/(.+)\.json\.gz")
def reported(asked, month):
    cells = [[235, 496, 59, 400], [230, 497, 3, 0], [225, 540, 0, 12], [128, 655, 20, 0], [275, 407, 1, 0]]
    return gzip.compress(json.dumps({"month": month, "deg": 0.5, "cells": cells}).encode())


@route("surface_water", "/.+")
@route("worldcover", "/wmts")
@route("terrain", "/.+")
def tile(asked):
    file = io.BytesIO()
    Image.new("RGBA", (256, 256), (128, 160, 90, 110)).save(file, "PNG")
    return file.getvalue()


@route("gibs", r"/(\w+)/default/([\d-]+)/.+")
def dated_tile(asked, layer, day):
    """GRACE starts its July 2022 in the middle of the month."""
    return Reply(status=404) if day < "2000" or (layer.startswith("GRACE") and day == "2022-07-01") else tile(asked)
