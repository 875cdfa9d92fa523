"""Floods the world over: those in the GEOGLOWS forecast, and those reported in past months."""

import gzip
import math
import re
import zlib
from datetime import UTC, date, datetime
from typing import Annotated, Literal

import msgspec

from aquascope.core.geography import Box
from aquascope.core.value import Value
from aquascope.sources.modelled.geoglows import FLOWS, NETWORK, Lines, OneLine
from aquascope.sources.transport import Call, Service, Transport
from aquascope.sources.transport.service import DAY, HOUR

ARCHIVE = Service(
    "flood_archive",
    "the archive of past floods",
    "https://huggingface.co/datasets/Rekin226/aquascope-gauges/resolve/main/context/floods/monthly",
)
FORECAST_DAYS = 10
WORLD = Box(-180, -90, 180, 90)

_BLOCK_DEGREES = 5
_HIGH_RESOLUTION_RUN = "ensemble_52"
_Count = Annotated[int, msgspec.Meta(ge=0)]


class FloodedReach(Value, frozen=True, array_like=True):
    """The forecast's mean reaches the flow of this return period, and is highest on `day`."""

    river_id: int
    lat: float
    lon: float
    return_period: int
    flow_m3s: float
    day: date


class FloodsAhead(Value, frozen=True):
    """`cut_short` if the service left out the lesser floods."""

    read: date
    reaches: tuple[FloodedReach, ...]
    cut_short: bool


class ReportedMonth(msgspec.Struct, frozen=True):
    """Each cell is its row from the south, its column from 180° W, and its news reports and radar detections."""

    month: str
    deg: Annotated[float, msgspec.Meta(gt=0, le=5)]
    cells: list[tuple[_Count, _Count, _Count, _Count]]


class _Step(msgspec.Struct):
    comid: int
    meanflow: Annotated[float, msgspec.Meta(ge=0)]
    returnperiod: _Count
    # Milliseconds from 1970.
    timevalue: Annotated[float, msgspec.Meta(ge=0, le=1e13)]


class _Feature(msgspec.Struct):
    properties: _Step
    geometry: OneLine | Lines


class _Cut(msgspec.Struct):
    cut_short: bool = msgspec.field(default=False, name="exceededTransferLimit")


class _Steps(_Cut, kw_only=True):
    """The flag for a cut reply is at the top or under `properties`, by the server's version."""

    features: list[_Feature]
    properties: _Cut = msgspec.field(default_factory=_Cut)


def floods_ahead(box: Box, transport: Transport) -> FloodsAhead:
    """The world's, or where those are too many for one reply, the ones in and around a box."""
    world = _floods_in(WORLD, transport)
    if not world.cut_short or box.east - box.west >= 180:
        return world
    # Whole blocks, so that a small move of the map asks for nothing new.
    west, south = (_BLOCK_DEGREES * math.floor(edge / _BLOCK_DEGREES) for edge in box[:2])
    east, north = (_BLOCK_DEGREES * math.ceil(edge / _BLOCK_DEGREES) for edge in box[2:])
    sides = [Box(west, south, min(east, 180), north), *[Box(-180, south, east - 360, north)] * (east > 180)]
    found = [_floods_in(side, transport) for side in sides]
    reaches = {reach.river_id: reach for each in found for reach in each.reaches}
    return FloodsAhead(min(each.read for each in found), tuple(reaches.values()), any(each.cut_short for each in found))


def _floods_in(box: Box, transport: Transport) -> FloodsAhead:
    edges, start = ",".join(map(str, box)), int(transport.clock() // DAY) * DAY
    query = {
        "f": "geojson",
        "where": "returnperiod >= 2",
        "time": f"{1000 * start},{1000 * (start + FORECAST_DAYS * DAY)}",
        "geometry": edges,
        "geometryType": "esriGeometryEnvelope",
        "inSR": "4326",
        "outSR": "4326",
        "outFields": "comid,meanflow,returnperiod,timevalue",
        "orderByFields": "returnperiod DESC,meanflow DESC",
        "maxAllowableOffset": "0.01",
    }

    def fetch(via: Transport, _: object) -> FloodsAhead:
        return via.get(Call(NETWORK, "/query", query), lambda body: _parse_ahead(via.today(), body))

    return transport.kept(f"floods/ahead/{edges}", FloodsAhead, 3 * HOUR, fetch).value


def _parse_ahead(today: date, body: bytes) -> FloodsAhead:
    reply, peaks = msgspec.json.decode(body, type=_Steps), {}
    for feature in sorted(reply.features, key=lambda feature: feature.properties.meanflow):
        step, shape = feature.properties, feature.geometry
        for line in [shape.coordinates] if isinstance(shape, OneLine) else shape.coordinates[:1]:
            lon, lat = line[len(line) // 2][:2]
            day = datetime.fromtimestamp(step.timevalue / 1000, UTC).date()
            peaks[step.comid] = FloodedReach(step.comid, lat, lon, step.returnperiod, step.meanflow, day)
    reaches = tuple(reach for reach in peaks.values() if reach.return_period >= 2)
    return FloodsAhead(today, reaches, reply.cut_short or reply.properties.cut_short)


def member_peaks(river_id: int, transport: Transport) -> tuple[float, ...]:
    """The highest flow of each member of a reach's ensemble."""

    def fetch(via: Transport, _: object) -> tuple[float, ...]:
        return via.get(Call(FLOWS, f"/forecastensemble/{river_id}", {"format": "json"}), _parse_members)

    return transport.kept(f"geoglows/{river_id}/members", tuple[float, ...], 3 * HOUR, fetch).value


def _parse_members(body: bytes) -> tuple[float, ...]:
    members = [
        [flow for flow in msgspec.json.decode(column, type=list[float | Literal[""] | None]) if isinstance(flow, float)]
        for name, column in msgspec.json.decode(body, type=dict[str, msgspec.Raw]).items()
        if name.startswith("ensemble_") and name != _HIGH_RESOLUTION_RUN
    ]
    if not any(members):
        raise ValueError("the ensemble has no values")
    return tuple(max(flows) for flows in members if flows)


def reported_months(transport: Transport) -> tuple[str, ...]:
    """Oldest first."""
    call = Call(ARCHIVE, "/index.json")
    return transport.kept("floods/months", tuple[str, ...], DAY, lambda via, _: via.get(call, _parse_index)).value


def _parse_index(body: bytes) -> tuple[str, ...]:
    # Its layout is not promised, so only the names of months are taken from it.
    msgspec.json.decode(body, type=msgspec.Raw)
    if not (found := re.findall(r'"(\d{4}-(?:0[1-9]|1[0-2]))"', body.decode())):
        raise ValueError("the index lists no months")
    return tuple(sorted(set(found)))


def reported(month: str, transport: Transport) -> ReportedMonth:
    call = Call(ARCHIVE, f"/months/{month}.json.gz")
    return transport.kept(f"floods/{month}", ReportedMonth, 30 * DAY, lambda via, _: via.get(call, _parse_month)).value


def _parse_month(body: bytes) -> ReportedMonth:
    try:
        return msgspec.json.decode(gzip.decompress(body), type=ReportedMonth)
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError("not a whole gzip file") from error
