"""Environment and Climate Change Canada's GeoMet API: the archive of daily flows and annual peaks."""

import re
from datetime import date

import msgspec

from aquascope.core.geography import Box
from aquascope.sources.agencies.adapter import (
    Agency,
    Description,
    Reading,
    Wanted,
    bbox,
    in_windows,
    no_station,
    windows,
)
from aquascope.sources.agencies.features import Feature, Page, all_features
from aquascope.sources.stations import Station, StationKind
from aquascope.sources.transport import Allowance, Call, Service, Transport
from aquascope.sources.transport.service import MINUTE

SERVICE = Service(
    "eccc", "Environment and Climate Change Canada", "https://api.weather.gc.ca", (Allowance(60, MINUTE),)
)

_EARLIEST = date(1850, 1, 1)


class _Site(msgspec.Struct, rename="upper"):
    station_number: str
    station_name: str
    drainage_area_gross: float | None = None


class _Day(msgspec.Struct, rename="upper", gc=False):
    day: date = msgspec.field(name="DATE")
    discharge: float | None = None
    discharge_symbol_en: str | None = None


class _Days(msgspec.Struct, rename="camel"):
    """Only the count shows that a record is whole, so a reply must have it."""

    features: list[Feature[_Day]]
    number_matched: int


class _Peak(msgspec.Struct, rename="upper"):
    data_type_en: str
    peak_code_en: str
    peak: float | None
    identifier: str = ""
    date: str | None = None
    symbol_en: str | None = None


def items(collection: str, **filters: str) -> Call:
    return Call(SERVICE, f"/collections/hydrometric-{collection}/items", {"f": "json", **filters, "limit": 10_000})


def _published(value: float | None) -> float | None:
    """The archive holds single precision, which turns 19.3 into 19.299999237."""
    return None if value is None else float(f"{value:.6g}")


def _stations(transport: Transport, call: Call) -> list[Station]:
    return [
        Station("eccc", site.station_number, site.station_name, lat, lon, _published(site.drainage_area_gross) or None)
        for feature in all_features(transport, call, Page[_Site])
        if feature.geometry
        for site, (lon, lat) in [(feature.properties, feature.geometry.coordinates[:2])]
    ]


def _describe(transport: Transport, station_id: str) -> Description:
    if not (found := _stations(transport, items("stations", STATION_NUMBER=station_id))):
        raise no_station(SERVICE, station_id)
    return Description(found[0], {"discharge": (), "annual_peak": ()})


def _read(transport: Transport, wanted: Wanted) -> list[Reading]:
    if wanted.variable == "annual_peak":
        found = all_features(transport, items("annual-peaks", STATION_NUMBER=wanted.station_id), Page[_Peak])
        return [reading for feature in found if (reading := _peak(feature.properties))]
    call, decode = items("daily-mean", STATION_NUMBER=wanted.station_id), msgspec.json.Decoder(_Days).decode
    span = {"datetime": f"{wanted.since}/{transport.today()}"} if wanted.since else {}
    page = transport.get(call.asking(span), decode)
    days = page.features
    if len(days) < page.number_matched:
        spans = windows(wanted.since or _EARLIEST, transport.today(), 25)
        calls = [call.asking({"datetime": f"{first}/{last}"}) for first, last in spans]
        days = in_windows(transport, page.number_matched, calls, lambda body: decode(body).features)
    rows = (day.properties for day in days)
    return [(row.day, _published(row.discharge), row.discharge_symbol_en or "") for row in rows]


def _peak(row: _Peak) -> Reading | None:
    """Levels and minima share the collection. A peak with no date still has its year in its identifier."""
    year = re.search(r"\.(\d{4})\.", row.identifier)
    when = re.match(r"(\d{4})(?:-(\d\d))?(?:-(\d\d))?", row.date or (year[1] if year else ""))
    if (row.data_type_en, row.peak_code_en) != ("Discharge", "Maximum") or not when:
        return None
    flags = row.symbol_en, "" if when[3] else "Bd" if when[2] else "Bm"
    return date(*(int(part or 1) for part in when.groups())), _published(row.peak), ",".join(filter(None, flags))


def _in_box(transport: Transport, box: Box, _: StationKind) -> list[Station]:
    return _stations(transport, items("stations", bbox=bbox(box)))


AGENCY = Agency(
    SERVICE, r"\d\d[A-Z]{2}[0-9A-Z]\d\d", (Box(-141.5, 41.5, -52, 84),), ("flow",), _describe, _read, _in_box
)
