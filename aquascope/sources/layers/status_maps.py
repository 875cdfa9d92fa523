"""GEOGLOWS's monthly maps of river status: one colour for each basin, on a grid of the whole world."""

import io
import re
import zlib

import numpy as np
from numpy.typing import NDArray

from aquascope.core.value import Value
from aquascope.sources.transport import Call, Service, Transport
from aquascope.sources.transport.service import DAY

STORE = Service("geoglows_maps", "the GEOGLOWS status maps", "https://geoglows-v2.s3.us-west-2.amazonaws.com")
# From much below normal to much above.
COLOURS = ((205, 35, 63), (255, 168, 133), (231, 226, 188), (142, 206, 238), (44, 125, 205))

_FOLDER = "hydrosos/cogs/"
_UNKNOWN = 7
_MOST_COLUMNS = 14_400


class StatusMap(Value, frozen=True):
    """A grid `width` cells round and half as many high, from 90° N and 180° W, as runs of one class along its rows.

    Each run is a little-endian uint32: eight times the index of its first cell, plus its class, 1 to 5 or 0 for none.
    """

    month: str
    width: int
    runs: bytes


def months(transport: Transport) -> tuple[str, ...]:
    """Oldest first. Some are missing."""
    call = Call(STORE, "/", {"list-type": "2", "prefix": _FOLDER})
    return transport.kept("status/months", tuple[str, ...], DAY, lambda via, _: via.get(call, _parse_months)).value


def _parse_months(body: bytes) -> tuple[str, ...]:
    found = re.findall(rf"<Key>{_FOLDER}(\d{{4}}-(?:0[1-9]|1[0-2]))\.tif</Key>", body.decode())
    if not found or b"</ListBucketResult>" not in body:
        raise ValueError("not a whole list of months")
    return tuple(sorted(found))


def status_map(month: str, transport: Transport) -> StatusMap:
    def fetch(via: Transport, _: object) -> StatusMap:
        return via.get(Call(STORE, f"/{_FOLDER}{month}.tif"), lambda body: _parse_map(month, body))

    return transport.kept(f"status/{month}", StatusMap, 90 * DAY, fetch).value


def _parse_map(month: str, body: bytes) -> StatusMap:
    try:
        red = _red_band(body)
    except (zlib.error, LookupError, NotImplementedError) as error:
        raise ValueError("not a whole TIFF") from error
    changes = np.ones(red.shape, bool)
    np.not_equal(red[:, 1:], red[:, :-1], out=changes[:, 1:])
    starts = np.flatnonzero(changes)
    by_red = np.full(256, _UNKNOWN)
    by_red[[0, *(colour[0] for colour in COLOURS)]] = range(6)
    classes = by_red[red.ravel()[starts]]
    if (classes == _UNKNOWN).any():
        raise ValueError("not the five colours of river status")
    return StatusMap(month, red.shape[1], (8 * starts + classes).astype("<u4").tobytes())


def _red_band(body: bytes) -> NDArray[np.uint8]:
    """Red alone tells the classes apart. Read a tile at a time, it takes a third of the memory."""
    from tifffile import TiffFile  # noqa: PLC0415  (large, and needed only for a month that is not in the cache)

    with TiffFile(io.BytesIO(body)) as file:
        page = file.pages.first
        height, width = page.imagelength, page.imagewidth
        if width != 2 * height or width > _MOST_COLUMNS or page.samplesperpixel < 3 or page.dtype != np.uint8:
            raise ValueError("not a colour map of the world")
        red = np.zeros((height, width), np.uint8)
        for tile, (band, _, top, left, _), _ in page.segments(maxworkers=1):
            if tile is not None and band == 0:
                part = tile[0, : height - top, : width - left, 0]
                red[top : top + part.shape[0], left : left + part.shape[1]] = part
    return red
