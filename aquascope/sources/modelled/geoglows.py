"""GEOGLOWS v2: its reaches near a point, and each reach's history, forecast and return periods."""

import math
from datetime import date, datetime
from functools import partial
from typing import Annotated, Literal

import msgspec
import numpy as np

from aquascope.core.geography import EARTH_RADIUS_KM
from aquascope.sources.modelled.daily import Daily
from aquascope.sources.modelled.values import FlowForecast, Reach
from aquascope.sources.transport import Call, Service, Transport
from aquascope.sources.transport.service import DAY

# A call usually takes 10 to 20 s.
FLOWS = Service("geoglows", "GEOGLOWS", "https://geoglows.ecmwf.int/api/v2", timeout_s=120, brief_timeout_s=30, tries=2)
NETWORK = Service(
    "geoglows_network",
    "the GEOGLOWS river network at Esri",
    "https://livefeeds3.arcgis.com/arcgis/rest/services/GEOGLOWS/GlobalWaterModel_Medium/MapServer/0",
    timeout_s=20,
)
# Mapped rivers stray this far from real ones on a wide flood plain.
SEARCH_KM = 2.0

_KM_PER_DEGREE = math.radians(EARTH_RADIUS_KM)
_JSON = {"format": "json"}
_Flow = Annotated[float, msgspec.Meta(ge=0)]
_Flows = list[_Flow | Literal[""] | None]
_Line = Annotated[list[Annotated[list[float], msgspec.Meta(min_length=2)]], msgspec.Meta(min_length=2)]


class OneLine(msgspec.Struct, tag="LineString"):
    coordinates: _Line


class Lines(msgspec.Struct, tag="MultiLineString"):
    coordinates: list[_Line]


class _Attributes(msgspec.Struct):
    """The area is in m²."""

    comid: int
    upstreamarea: Annotated[float, msgspec.Meta(gt=0)]


class _Feature(msgspec.Struct):
    properties: _Attributes
    geometry: OneLine | Lines


class _Extent(msgspec.Struct, kw_only=True, frozen=True):
    cut_short: bool = msgspec.field(default=False, name="exceededTransferLimit")


class _Network(_Extent, frozen=True):
    """An error comes with status 200 and no `features`. Esri's servers flag a cut in either of two places."""

    features: list[_Feature]
    properties: _Extent = _Extent()


class _RiverId(msgspec.Struct):
    river_id: int


class _Forecast(msgspec.Struct):
    flow_median: _Flows
    flow_uncertainty_lower: _Flows
    flow_uncertainty_upper: _Flows
    times: list[Annotated[datetime, msgspec.Meta(tz=True)]] = msgspec.field(name="datetime")


class _ReturnPeriods(msgspec.Struct):
    return_periods: dict[str, _Flow]


def reaches(lat: float, lon: float, transport: Transport) -> tuple[Reach, ...]:
    """Nearest first."""
    north = SEARCH_KM / _KM_PER_DEGREE
    east = north / max(math.cos(math.radians(lat)), 0.01)
    query = {
        "f": "geojson",
        "geometry": ",".join(f"{edge:.5f}" for edge in (lon - east, lat - north, lon + east, lat + north)),
        "geometryType": "esriGeometryEnvelope",
        "inSR": "4326",
        "outSR": "4326",
        "spatialRel": "esriSpatialRelIntersects",
        "outFields": "comid,streamorder,upstreamarea",
    }
    return transport.get(Call(NETWORK, "/query", query), partial(_parse_reaches, lat, lon))


def _parse_reaches(lat: float, lon: float, body: bytes) -> tuple[Reach, ...]:
    network = msgspec.json.decode(body, type=_Network)
    if network.cut_short or network.properties.cut_short:
        raise ValueError("the main stem could be among the reaches left out")
    found = {}
    for feature in network.features:
        lines = (
            [feature.geometry.coordinates] if isinstance(feature.geometry, OneLine) else feature.geometry.coordinates
        )
        away = min(_distance_km(lat, lon, line) for line in lines)
        if away <= SEARCH_KM:
            found[away, feature.properties.comid] = feature.properties.upstreamarea / 1e6
    return tuple(Reach(river_id, area, away) for (away, river_id), area in sorted(found.items()))


def _distance_km(lat: float, lon: float, line: list[list[float]]) -> float:
    """To the nearest spot on the line, on a plane that touches the Earth at the point."""
    scale = _KM_PER_DEGREE * np.array([math.cos(math.radians(lat)), 1])
    vertices = (np.array(line)[:, :2] - (lon, lat)) * scale
    starts, steps = vertices[:-1], np.diff(vertices, axis=0)
    along = -(starts * steps).sum(axis=1) / np.maximum((steps**2).sum(axis=1), 1e-12)
    return float(np.hypot(*(starts + along.clip(0, 1)[:, None] * steps).T).min())


def nearest_reach(lat: float, lon: float, transport: Transport) -> int:
    """The service's own pick, which may be a tributary, or any distance away."""
    call = Call(FLOWS, "/getriverid/", {"lat": f"{lat:.4f}", "lon": f"{lon:.4f}"})
    return transport.get(call, msgspec.json.Decoder(_RiverId).decode).river_id


def history(river_id: str, transport: Transport, first: date, last: date) -> Daily:
    query = _JSON | {"start_date": f"{first:%Y%m%d}", "end_date": f"{last:%Y%m%d}"}
    return transport.get(
        Call(FLOWS, f"/retrospectivedaily/{river_id}", query), partial(_parse_history, river_id, first)
    )


def _parse_history(river_id: str, first: date, body: bytes) -> Daily:
    columns = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
    times = msgspec.json.decode(columns.get("datetime", b"null"), type=list[str])
    flows = msgspec.json.decode(columns.get(river_id, b"null"), type=_Flows)
    days = (np.array(times, "U10").astype("datetime64[D]") - np.datetime64(first)).astype(np.int64).tolist()
    by_day = {day: flow for day, flow in zip(days, flows, strict=True) if flow != ""}
    # A century and a half is room for any true reply.
    return Daily(first, [by_day.get(day) for day in range(min(max(by_day, default=-1) + 1, 55_000))])


def forecast(river_id: str, transport: Transport) -> FlowForecast:
    return transport.get(Call(FLOWS, f"/forecast/{river_id}", _JSON), _parse_forecast)


def _parse_forecast(body: bytes) -> FlowForecast:
    reply = msgspec.json.decode(body, type=_Forecast)
    days = [time.timestamp() / DAY for time in reply.times]
    steps = zip(days, reply.flow_median, reply.flow_uncertainty_lower, reply.flow_uncertainty_upper, strict=True)
    whole = sorted(step for step in steps if "" not in step and None not in step)
    if not whole:
        raise ValueError("the forecast has no values")
    times, median, lower, upper = zip(*whole, strict=True)
    return FlowForecast(times, median, lower, upper)


def return_periods(river_id: str, transport: Transport) -> dict[int, float]:
    call = Call(FLOWS, f"/returnperiods/{river_id}", _JSON)
    flows = transport.get(call, msgspec.json.Decoder(_ReturnPeriods).decode).return_periods
    return dict(sorted((int(years), flow) for years, flow in flows.items() if years.isdecimal()))
