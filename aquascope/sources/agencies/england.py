"""The Environment Agency's Hydrology API: daily flow, daily rain and well levels."""

import re
from collections import Counter
from datetime import date
from typing import Generic, TypeVar
from urllib.parse import quote

import msgspec

from aquascope.core.geography import Box
from aquascope.core.records import Variable
from aquascope.sources.agencies.adapter import Agency, Description, Reading, Wanted, no_station
from aquascope.sources.stations import Station, StationKind
from aquascope.sources.transport import Allowance, Call, RefusedError, Service, Transport
from aquascope.sources.transport.service import MINUTE

T = TypeVar("T")

SERVICE = Service(
    "uk_ea",
    "the Environment Agency",
    "https://environment.data.gov.uk/hydrology",
    (Allowance(120, MINUTE),),
    timeout_s=60,
    at_once=1,
)
ENGLAND = Box(-6.5, 49.8, 2, 56)

_GUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
# A dip by hand comes after the logger, so that it stands on a day that has both.
_MEASURES: tuple[tuple[Variable, str], ...] = (
    ("discharge", "-flow-m-86400-m3s-qualified"),
    ("precipitation", "-rainfall-t-86400-mm-qualified"),
    ("groundwater_level", "-gw-logged-i-subdaily-mAOD-qualified"),
    ("groundwater_level", "-gw-dipped-i-mAOD-qualified"),
)
_PROPERTIES = {"flow": "waterFlow", "rain": "rainfall", "well": "groundwaterLevel"}
_LIMIT = 2_000_000


class _Meta(msgspec.Struct):
    limit: int = _LIMIT


class _Page(msgspec.Struct, Generic[T]):
    meta: _Meta
    items: list[T]


class _Site(msgspec.Struct, rename="camel"):
    """Any field can come as a list."""

    notation: str | list[str]
    label: str | list[str] = ""
    lat: float | list[float] | None = None
    long: float | list[float] | None = None
    catchment_area: float | list[float] | None = None
    river_name: str | list[str] = ""
    station_reference: str | list[str] = ""


class _Measure(msgspec.Struct):
    notation: str


class _Row(msgspec.Struct, gc=False):
    day: date = msgspec.field(name="date")
    value: float | list[float] | None = None
    quality: str | list[str] = ""


def _first(given: str | list[str]) -> str:
    return next(iter(given), "") if isinstance(given, list) else given


def _number(given: float | list[float] | None) -> float | None:
    return next(iter(given), None) if isinstance(given, list) else given


def _items(transport: Transport, path: str, query: dict[str, str | float], shape: type[_Page[T]]) -> list[T]:
    limit = _LIMIT if path.endswith("/readings.json") else 10_000

    def following(page: _Page[T], asked: Call) -> Call | None:
        offset = int(str(asked.query.get("_offset", 0))) + len(page.items)
        return asked.asking({"_offset": offset}) if len(page.items) >= min(limit, page.meta.limit) else None

    call = Call(SERVICE, path, {**query, "_limit": limit})
    pages = transport.pages(call, msgspec.json.Decoder(shape, strict=False).decode, following)
    return [item for page in pages for item in page.items]


def _station(site: _Site, station_id: str) -> Station | None:
    lat, lon, label, river = _number(site.lat), _number(site.long), _first(site.label), _first(site.river_name)
    name = f"{river} at {label}" if river and river.lower() not in label.lower() else label or station_id
    if lat is None or lon is None:
        return None
    return Station("uk_ea", station_id, name, lat, lon, _number(site.catchment_area) or None)


def _describe(transport: Transport, station_id: str) -> Description:
    try:
        if re.match(_GUID, station_id):
            sites = _items(transport, f"/id/stations/{quote(station_id, safe='')}.json", {}, _Page[_Site])
        else:
            sites = _items(transport, "/id/stations.json", {"stationReference": station_id}, _Page[_Site])
    except RefusedError as refusal:
        if refusal.status != 404:
            raise
        sites = []
    found: list[Description] = []
    for site in sites[:3]:
        measures = _items(transport, "/id/measures.json", {"station": _first(site.notation)}, _Page[_Measure])
        series: dict[Variable, tuple[str, ...]] = {}
        for variable, ending in _MEASURES:
            if names := sorted(measure.notation for measure in measures if measure.notation.endswith(ending)):
                series[variable] = (*series.get(variable, ()), min(names, key=len))
        if station := _station(site, station_id):
            found.append(Description(station, series))
    if not found:
        raise no_station(SERVICE, station_id)
    # A reference can be shared, and a gauge is listed by its reference.
    return max(found, key=lambda each: ("discharge" in each.series, len(each.series)))


def _read(transport: Transport, wanted: Wanted) -> list[Reading]:
    readings: list[Reading] = []
    for measure in wanted.series:
        query: dict[str, str | float] = {"mineq-date": str(wanted.since)} if wanted.since else {}
        # A logger's whole record runs to a million values, and one a day will do.
        query |= {"time": "09:00:00"} if "-logged-" in measure else {}
        rows = _items(transport, f"/id/measures/{quote(measure, safe='')}/readings.json", query, _Page[_Row])
        readings += [(row.day, _number(row.value), _first(row.quality)) for row in rows]
    return readings


def _in_box(transport: Transport, box: Box, kind: StationKind) -> list[Station]:
    edges = {"mineq-long": box.west, "mineq-lat": box.south, "maxeq-long": box.east, "maxeq-lat": box.north}
    sites = _items(transport, "/id/stations.json", {"observedProperty": _PROPERTIES[kind], **edges}, _Page[_Site])
    references = Counter(_first(site.station_reference) for site in sites)

    def name(site: _Site) -> str:
        reference = _first(site.station_reference)
        plain = kind == "flow" and references[reference] == 1 and re.fullmatch("[0-9A-Z_]+", reference)
        return reference if plain else _first(site.notation)

    return [station for site in sites if (station := _station(site, name(site)))]


AGENCY = Agency(
    SERVICE,
    rf"{_GUID}(?:_[\w.\-]{{1,40}})?|\w{{2,20}}",
    (ENGLAND,),
    ("flow", "well", "rain"),
    _describe,
    _read,
    _in_box,
    bad=frozenset({"suspect", "missing"}),
    provisional=frozenset({"unchecked"}),
    spelled=lambda given: given[:36].lower() + given[36:] if re.match(_GUID, given) else given.upper(),
)
