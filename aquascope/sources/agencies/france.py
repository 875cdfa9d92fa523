"""Hub'Eau: daily flow and well levels."""

from datetime import date
from typing import Generic, TypeVar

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
from aquascope.sources.stations import Holding, Station, StationKind
from aquascope.sources.transport import Allowance, Call, Service, Transport
from aquascope.sources.transport.client import linked

T = TypeVar("T")

SERVICE = Service("hubeau", "Hub'Eau", "https://hubeau.eaufrance.fr/api", (Allowance(10, 1),))

_GAUGES, _FLOWS = "/v2/hydrometrie/referentiel/stations", "/v2/hydrometrie/obs_elab"
_WELLS, _LEVELS = "/v1/niveaux_nappes/stations", "/v1/niveaux_nappes/chroniques"
# No query reaches past this many rows, however it is paged.
_DEPTH = 20_000
_EARLIEST = date(1800, 1, 1)
_STATUS = {4: "raw", 8: "corrected", 12: "pre-validated", 16: "validated"}
_QUALIFICATION = {12: "doubtful", 16: "not qualified", 20: "good"}
_WELL_QUALIFICATION = {"Correcte": "good", "Incorrecte": "incorrect", "Incertaine": "doubtful"}
# With fewer, it is a borehole that was read now and then.
_FEWEST_LEVELS = 50


class _Page(msgspec.Struct, Generic[T]):
    count: int
    data: list[T]
    next: str | None = None


class _Gauge(msgspec.Struct):
    code_station: str
    libelle_station: str | None = None
    latitude_station: float | None = None
    longitude_station: float | None = None

    def station(self) -> Station | None:
        lat, lon, code = self.latitude_station, self.longitude_station, self.code_station
        return None if lat is None or lon is None else Station("hubeau", code, self.libelle_station or code, lat, lon)


class _Well(msgspec.Struct):
    code_bss: str
    nom_commune: str | None = None
    libelle_pe: str | None = None
    x: float | None = None
    y: float | None = None
    date_debut_mesure: date | None = None
    date_fin_mesure: date | None = None

    def station(self) -> Station | None:
        name = self.libelle_pe or f"Well {self.code_bss} at {self.nom_commune or 'an unnamed place'}"
        first, last = self.date_debut_mesure, self.date_fin_mesure
        held = (Holding("groundwater_level", first.year, last.year),) if first and last else ()
        return (
            None
            if self.y is None or self.x is None
            else Station("hubeau", self.code_bss, name, self.y, self.x, None, held)
        )


class _Flow(msgspec.Struct, gc=False):
    date_obs_elab: date
    resultat_obs_elab: float | None
    code_statut: int | None = None
    code_qualification: int | None = None

    def reading(self) -> Reading:
        """The flow comes in litres a second, although no field says so."""
        flags = _STATUS.get(self.code_statut or 0), _QUALIFICATION.get(self.code_qualification or 0)
        flow = None if self.resultat_obs_elab is None else self.resultat_obs_elab / 1000
        return self.date_obs_elab, flow, ",".join(filter(None, flags))


class _Level(msgspec.Struct, gc=False):
    date_mesure: date
    niveau_nappe_eau: float | None
    statut: str | None = None
    qualification: str | None = None

    def reading(self) -> Reading:
        checked = "unchecked" if "brute" in (self.statut or "") else ""
        flags = checked, _WELL_QUALIFICATION.get(self.qualification or "")
        return self.date_mesure, self.niveau_nappe_eau, ",".join(filter(None, flags))


def _pages(transport: Transport, call: Call, shape: type[_Page[T]]) -> list[_Page[T]]:
    """Only the first, if the rest lie too deep to reach."""
    return transport.pages(
        call._replace(query={"size": _DEPTH, **call.query}),
        msgspec.json.Decoder(shape).decode,
        lambda page, asked: linked(asked, page.next) if page.count <= _DEPTH and page.data else None,
    )


def _stations(transport: Transport, kind: StationKind, query: dict[str, str | float]) -> list[Station]:
    sites: list[_Gauge | _Well] = []
    if kind == "flow":
        call = Call(SERVICE, _GAUGES, {**query, "size": 10_000})
        sites += [site for page in _pages(transport, call, _Page[_Gauge]) for site in page.data]
    else:
        call = Call(SERVICE, _WELLS, query)
        sites += [site for page in _pages(transport, call, _Page[_Well]) for site in page.data]
    return [station for site in sites if (station := site.station())]


def _describe(transport: Transport, station_id: str) -> Description:
    well = "/" in station_id
    found = _stations(transport, "well" if well else "flow", {"code_bss" if well else "code_station": station_id})
    if not found:
        raise no_station(SERVICE, station_id)
    return Description(found[0], {"groundwater_level" if well else "discharge": ()})


def _read(transport: Transport, wanted: Wanted) -> list[Reading]:
    if wanted.variable == "discharge":
        call = Call(SERVICE, _FLOWS, {"code_entite": wanted.station_id, "grandeur_hydro_elab": "QmnJ"})
        return [row.reading() for row in _record(transport, call, "obs_elab", wanted.since, _Page[_Flow])]
    call = Call(SERVICE, _LEVELS, {"code_bss": wanted.station_id})
    return [row.reading() for row in _record(transport, call, "mesure", wanted.since, _Page[_Level])]


def _record(transport: Transport, call: Call, dates: str, since: date | None, shape: type[_Page[T]]) -> list[T]:
    pages = _pages(transport, call.asking({f"date_debut_{dates}": str(since)} if since else {}), shape)
    rows = [row for page in pages for row in page.data]
    if len(rows) == pages[0].count:
        return rows
    calls = [
        call.asking({f"date_debut_{dates}": str(first), f"date_fin_{dates}": str(last), "size": _DEPTH})
        for first, last in windows(since or _EARLIEST, transport.today(), 50)
    ]
    return in_windows(transport, pages[0].count, calls, lambda body: msgspec.json.decode(body, type=shape).data)


def _in_box(transport: Transport, box: Box, kind: StationKind) -> list[Station]:
    return _stations(
        transport, kind, {"bbox": bbox(box), **({"nb_mesures_piezo_min": _FEWEST_LEVELS} if kind == "well" else {})}
    )


AGENCY = Agency(
    SERVICE,
    # A station, or a well. A site's shorter code would give each day twice.
    r"[0-9A-Z]{10}|\d{4,5}[0-9A-Z]{1,2}\d{4}/[\w.\-]{1,10}",
    (Box(-5.5, 41, 10, 49.8), Box(0, 49.8, 5, 51.2), Box(-62, 2, -51, 17), Box(44.5, -21.5, 56, -12.5)),
    ("flow", "well"),
    _describe,
    _read,
    _in_box,
    # Raw and doubtful flows can be a hundred times too large.
    bad=frozenset({"raw", "doubtful", "incorrect"}),
    provisional=frozenset({"raw", "corrected", "pre-validated", "unchecked"}),
)
