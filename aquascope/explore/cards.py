"""What the Explorer shows for a gauge or a point. What needs a global model follows in parts, from `card_parts`."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from aquascope.core.errors import AquaScopeError, InputError, NoDataError, RateLimitedError, UnreachableError
from aquascope.core.facts import Fact
from aquascope.core.facts.catchment import CatchmentArea
from aquascope.core.facts.floods import FitSpread, LargestFlood, ReturnLevel
from aquascope.core.facts.low_flows import FlowPercentile, MeanFlow
from aquascope.core.facts.sources import NotRenewed
from aquascope.core.figures import Figure
from aquascope.core.geography import check_position
from aquascope.core.numbers import count, position, quantity
from aquascope.core.records import VARIABLES, Variable
from aquascope.core.sentences import Sentence, distinct, say
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS
from aquascope.explore.catchment import catchment_area
from aquascope.explore.credits import Credit, agency_credit
from aquascope.explore.floods import flood_frequency
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.nearby import Nearby, nearest_long
from aquascope.explore.station import analyze_station
from aquascope.explore.tool import TOOLS
from aquascope.sources.modelled.stations import modelled_station
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

PartName = Literal["catchment", "flow", "forecast", "climate", "gauges"]

_FIGURE_ORDER = ["discharge", "flood_frequency", "flow_duration", "annual_floods"]
_POINT_PARTS: tuple[PartName, ...] = ("catchment", "climate", "flow", "forecast", "gauges")


class Supply(Value, frozen=True):
    """Whether the data came, and from where. `stale` data stand in for newer ones that could not be had."""

    state: Literal["held", "stale", "awaited", "listed", "empty", "rate_limited", "unreachable"]
    line: str = ""


class GaugeLink(Value, frozen=True):
    id: str
    name: str
    distance: str


class Download(Value, frozen=True):
    """With `years`, only the last whole years, as the card has them."""

    label: str
    station: str
    variables: tuple[Variable, ...]
    years: int | None = None


class Card(Value, frozen=True):
    """`gauge` is the station's id, or `None` for a bare point. `renewing` names an agency that is yet to be asked."""

    gauge: str | None
    name: str
    subtitle: str
    lat: float
    lon: float
    supply: Supply | None = None
    renewing: str = ""
    notes: tuple[str, ...] = ()
    numbers: tuple[Sentence, ...] = ()
    findings: tuple[Sentence, ...] = ()
    limits: tuple[Sentence, ...] = ()
    figures: tuple[Figure, ...] = ()
    nearest: tuple[GaugeLink, ...] = ()
    parts: tuple[PartName, ...] = ()
    downloads: tuple[Download, ...] = ()
    link: str = ""
    credits: tuple[Credit, ...] = ()


def failed_supply(error: AquaScopeError) -> Supply:
    if isinstance(error, UnreachableError):
        return Supply("rate_limited" if isinstance(error, RateLimitedError) else "unreachable", str(error))
    return Supply("empty", str(error))


def not_renewed(facts: Iterable[Fact]) -> Supply | None:
    troubles = [fact.wording().text for fact in facts if isinstance(fact, NotRenewed)]
    return Supply("stale", " ".join(troubles)) if troubles else None


def holdings(station: Station) -> list[str]:
    lines = [f"{VARIABLES[held.variable].name} {held.first_year}–{held.last_year}" for held in station.holdings]
    return [*lines, count(station.samples, "water-quality result")] if station.samples else lines


def gauge_links(nearest: Iterable[Nearby]) -> tuple[GaugeLink, ...]:
    return tuple(GaugeLink(near.station.id, near.station.name, quantity(near.distance_km, "km")) for near in nearest)


def point_card(lat: float, lon: float, pack: Pack) -> Card:
    check_position(lat, lon)
    nearest = gauge_links(nearest_long(lat, lon, pack))
    return Card(None, position(lat, lon), "A point on the map", lat, lon, nearest=nearest, parts=_POINT_PARTS)


def stored_gauge_card(reference: str, pack: Pack) -> Card | None:
    """From the pack and the cache alone, at once. It is `None` if only the agency can say where the gauge is."""
    if pack.transport.offline:
        return gauge_card(reference, pack)
    try:
        return gauge_card(reference, pack.stored(), renewable=True)
    except UnreachableError:
        return None


def gauge_card(reference: str, pack: Pack, *, renewable: bool = False) -> Card:
    if modelled_station(reference):
        raise InputError(f"{reference} is a modelled series, not a gauge. Click its place on the map to see it.")
    try:
        station = pack.station(reference)
        supply = _supply(station, pack)
    except (UnreachableError, NoDataError) as error:
        if not (listed := pack.with_id(reference)):
            raise
        station, supply = listed[0], Supply("awaited") if renewable else failed_supply(error)
    agency = pack.origin(station).agency
    facts, figures = _analysed(station, pack)
    kinds = (ReturnLevel, MeanFlow, FlowPercentile, LargestFlood, CatchmentArea)
    firsts = (next((fact for fact in facts if isinstance(fact, kind)), None) for kind in kinds)
    numbers = [fact for fact in firsts if fact]
    gauged, settled = station.holds(*FLOOD_RECORDS), supply.state in ("listed", "empty")
    notes = [" · ".join(holdings(station)), "" if settled else station.note]
    if not gauged and (peaks := pack.published_peaks(station)):
        notes.append(f"The USGS publishes {count(peaks.peaks, 'annual peak')}, {peaks.first_year}–{peaks.last_year}.")
    return Card(
        gauge=station.id,
        name=station.name,
        subtitle=f"{agency} · {station.station_id}",
        lat=station.lat,
        lon=station.lon,
        supply=supply,
        renewing=agency if renewable and pack.has_adapter(station.source) else "",
        notes=tuple(filter(None, notes)),
        numbers=tuple(map(say, numbers)),
        findings=tuple(say(fact) for fact in facts if fact not in numbers and not fact.is_limit),
        limits=tuple(say(fact) for fact in facts if fact.is_limit and not isinstance(fact, NotRenewed)),
        figures=tuple(figures),
        nearest=()
        if gauged or supply.state == "awaited"
        else gauge_links(nearest_long(station.lat, station.lon, pack)),
        parts=("flow", "forecast") if supply.state == "listed" else (),
        downloads=tuple(Download(VARIABLES[h.variable].name, station.id, (h.variable,)) for h in station.holdings),
        link=pack.link(station),
        credits=agency_credit(station, pack),
    )


def _supply(station: Station, pack: Pack) -> Supply:
    origin = pack.origin(station)
    if stale := not_renewed(station.notices):
        return stale
    if station.holdings or station.samples:
        return Supply("held", f"Record {origin.served}.")
    if not pack.has_adapter(station.source):
        return Supply("listed", f"Listed only: AquaScope cannot fetch records from {origin.agency}.")
    return Supply("empty", station.note or f"{origin.agency} has no record for this station that AquaScope can read.")


def _analysed(station: Station, pack: Pack) -> tuple[list[Fact], list[Figure]]:
    facts: list[Fact] = []
    figures: list[Figure] = []
    named = {"source": station.source, "station_id": station.station_id}
    if station.holds(*FLOOD_RECORDS):
        for work, sought in ((flood_frequency, "The design flood"), (analyze_station, "The flow regime")):
            # A record of a day or two, which an agency may well hold, makes no chart.
            with suppress(InputError):
                result = TOOLS[work.__name__].run(named, pack, sought)
                facts += result.facts
                figures += (figure for figure in result.figures if figure.id in _FIGURE_ORDER)
        figures.sort(key=lambda figure: _FIGURE_ORDER.index(figure.id))
    for held in () if figures else station.holdings:
        with suppress(InputError):
            figures += hydrograph(station.source, station.station_id, held.variable, pack=pack).figures
    if station.area_km2:
        facts.append(catchment_area(station, pack))
    # As in a study, a second fit can overrule GEV but not the method that US agencies prescribe.
    if any(isinstance(fact, FitSpread) and fact.too_wide and fact.distributions[0] == "GEV" for fact in facts):
        facts = [fact for fact in facts if not isinstance(fact, ReturnLevel)]
    return distinct([*facts, *station.notices]), figures
