"""Open-Meteo: ERA5, GloFAS, CMIP6, elevations and place names. Its five hosts share one allowance."""

import math
import time
from datetime import date
from functools import partial
from typing import Annotated

import msgspec

from aquascope.core.errors import InputError
from aquascope.core.geography import Box
from aquascope.core.records import Variable
from aquascope.core.units import conversion
from aquascope.sources.gazetteer import Place, PlaceKind
from aquascope.sources.modelled.daily import Daily
from aquascope.sources.modelled.stations import CLIMATE_MODELS, GLOFAS_CELL, PROJECTED, glofas_at
from aquascope.sources.modelled.values import RiverCell
from aquascope.sources.stations import Station
from aquascope.sources.transport import Allowance, Call, Service, Transport
from aquascope.sources.transport.service import DAY, HOUR, MINUTE

NAMES: dict[Variable, str] = {
    "precipitation": "precipitation_sum",
    "evaporation": "et0_fao_evapotranspiration",
    "temperature_mean": "temperature_2m_mean",
    "temperature_max": "temperature_2m_max",
    "temperature_min": "temperature_2m_min",
    "discharge": "river_discharge",
}
# One whole year inside the reanalysis proper ranks neighbouring cells by size.
_PROBED = date(2020, 1, 1), date(2020, 12, 31)
_PLACE_KINDS: dict[str, PlaceKind] = {"PPL": "town", "PCL": "country", "ADM": "state", "STM": "river", "LK": "lake"}


def _until_reset(reason: str) -> float:
    """Its counters reset on the clock, and its refusal has no Retry-After. Any other reason is a full queue."""
    period = {"Minutely": MINUTE, "Hourly": HOUR, "Daily": DAY}.get(reason.partition(" ")[0])
    return period - time.time() % period + 1 if period else 2


def _host(key: str, host: str, timeout_s: float = 45) -> Service:
    allowances = Allowance(600, MINUTE), Allowance(5000, HOUR), Allowance(10_000, DAY)
    address = f"https://{host}.open-meteo.com/v1"
    return Service(
        key, "Open-Meteo", address, allowances, "open-meteo", timeout_s, patience_s=65, at_once=1, wait_for=_until_reset
    )


ARCHIVE, FLOOD, CLIMATE = _host("era5", "archive-api"), _host("glofas", "flood-api"), _host("cmip6", "climate-api", 120)
GEOCODING, ELEVATION = _host("geocoder", "geocoding-api", 10), _host("elevation", "api", 10)


class _Cell(msgspec.Struct):
    daily_units: dict[str, str]
    daily: dict[str, msgspec.Raw]


class _Named(msgspec.Struct):
    name: str
    latitude: Annotated[float, msgspec.Meta(ge=-90, le=90)]
    longitude: Annotated[float, msgspec.Meta(ge=-180, le=180)]
    feature_code: str = ""
    country_code: str = ""
    country: str = ""
    admin1: str = ""
    population: float = 0


class _Names(msgspec.Struct):
    """A reply with no match has no `results`, so its other key shows that it is the geocoder's."""

    generationtime_ms: float
    results: list[_Named] = []


class _Heights(msgspec.Struct):
    elevation: tuple[float]


def weight(first: date, last: date, series: int = 1, points: int = 1) -> float:
    """What a call counts for: ten series of a fortnight at one point are one call."""
    return points * max(1.0, series / 10 * max(1.0, ((last - first).days + 1) / 14))


def parse_daily(body: bytes) -> list[dict[str, Daily]]:
    """For each point asked for, its series by name, in SI units."""
    reply = msgspec.json.decode(body, type=_Cell | list[_Cell])
    return [_columns(cell) for cell in (reply if isinstance(reply, list) else [reply])]


def _columns(cell: _Cell) -> dict[str, Daily]:
    days = msgspec.json.decode(cell.daily.get("time", b"[]"), type=list[date])
    if not days or (days[-1] - days[0]).days != len(days) - 1:
        raise ValueError("the days do not run on")
    columns = {}
    for name in cell.daily.keys() - {"time"}:
        values = msgspec.json.decode(cell.daily[name], type=list[float | None])
        if len(values) != len(days):
            raise ValueError("a series and its days differ in length")
        # A series that a model lacks is all null, and its unit is "undefined".
        if any(value is not None for value in values):
            values = _in_si(values, cell.daily_units.get(name, ""))
        columns[name] = Daily(days[0], values)
    return columns


def _in_si(values: list[float | None], unit: str) -> list[float | None]:
    try:
        _, factor, offset = conversion("in" if unit == "inch" else unit)
    except InputError as error:
        raise ValueError(str(error)) from error
    return values if (factor, offset) == (1, 0) else [None if v is None else factor * v + offset for v in values]


def _asked_for(names: list[str], first: date, last: date, points: int, body: bytes) -> list[dict[str, Daily]]:
    cells = parse_daily(body)
    spans = {(cell[name].start, cell[name].end) if name in cell else None for cell in cells for name in names}
    if len(cells) != points or spans != {(first, last)}:
        raise ValueError("the reply is not what was asked for")
    return cells


def _query(stations: list[Station], names: list[str], first: date, last: date) -> dict[str, str]:
    return {
        "latitude": ",".join(f"{station.lat:g}" for station in stations),
        "longitude": ",".join(f"{station.lon:g}" for station in stations),
        "start_date": str(first),
        "end_date": str(last),
        "daily": ",".join(names),
    }


def history(station: Station, variable: Variable, transport: Transport, first: date, last: date) -> Daily:
    """One variable of an ERA5 or a GloFAS cell."""
    name = NAMES[variable]
    query = _query([station], [name], first, last)
    call = Call(FLOOD, "/flood", query, weight(first, last))
    if station.source == "era5":
        # The default blends in another model from 2017, which can fake a trend. `nan` keeps to the cell's own height.
        call = call._replace(service=ARCHIVE, path="/archive").asking({"models": "era5", "elevation": "nan"})
    return transport.get(call, partial(_asked_for, [name], first, last, 1))[0][name]


def projections(station: Station, transport: Transport, first: date, last: date) -> dict[str, Daily]:
    """Every model in one call, which the service allows. Seven calls would wait out four of its minutes."""
    names = [NAMES[variable] for variable in PROJECTED]
    columns = [f"{name}_{model}" for name in names for model in CLIMATE_MODELS]
    query = _query([station], names, first, last) | {"models": ",".join(CLIMATE_MODELS)}
    call = Call(CLIMATE, "/climate", query, weight(first, last, len(columns)))
    return transport.get(call, partial(_asked_for, columns, first, last, 1))[0]


def river_cells(centre: Station, transport: Transport) -> tuple[RiverCell, ...]:
    """The cell and its eight neighbours, without those at sea."""
    steps = (0, -GLOFAS_CELL, GLOFAS_CELL)
    around = [
        glofas_at(min(max(centre.lat + north, -90), 90), (centre.lon + east + 180) % 360 - 180)
        for north in steps
        for east in steps
    ]
    name = NAMES["discharge"]
    call = Call(FLOOD, "/flood", _query(around, [name], *_PROBED), weight(*_PROBED, points=len(around)))
    cells = transport.get(call, partial(_asked_for, [name], *_PROBED, len(around)))
    flows = ([value for value in cell[name].values if value is not None] for cell in cells)
    return tuple(RiverCell(at.lat, at.lon, sum(q) / len(q)) for at, q in zip(around, flows, strict=True) if q)


def elevation(lat: float, lon: float, transport: Transport) -> float:
    call = Call(ELEVATION, "/elevation", {"latitude": f"{lat:.4f}", "longitude": f"{lon:.4f}"})
    return transport.get(call, msgspec.json.Decoder(_Heights).decode).elevation[0]


def parse_places(body: bytes) -> tuple[Place, ...]:
    return tuple(
        Place(
            found.name,
            next((kind for code, kind in _PLACE_KINDS.items() if found.feature_code.startswith(code)), "region"),
            ", ".join(filter(None, [found.admin1, found.country])),
            found.country_code,
            round(math.log10(max(found.population, 100)), 1),
            Box(found.longitude, found.latitude, found.longitude, found.latitude),
        )
        for found in msgspec.json.decode(body, type=_Names).results
    )


def geocode(name: str, transport: Transport) -> tuple[Place, ...]:
    return transport.get(Call(GEOCODING, "/search", {"name": name, "count": 6, "language": "en"}), parse_places)
