"""What the Explorer shows for a gauge or a point."""

from aquascope.core.facts import Fact
from aquascope.core.facts.catchment import CatchmentArea
from aquascope.core.facts.floods import FitSpread, LargestFlood, ReturnLevel
from aquascope.core.facts.low_flows import FlowPercentile, MeanFlow
from aquascope.core.figures import Figure
from aquascope.core.numbers import count, position, quantity
from aquascope.core.records import VARIABLES
from aquascope.core.sentences import Sentence, distinct, say
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS
from aquascope.explore.catchment import catchment_area
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.site import Nearby, assess_site
from aquascope.explore.station import analyze_station
from aquascope.explore.tool import TOOLS
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

_FIGURE_ORDER = ["discharge", "flood_frequency", "flow_duration", "annual_floods"]


class GaugeLink(Value, frozen=True):
    id: str
    name: str
    distance: str


class Card(Value, frozen=True):
    """`gauge` is the station's id, or `None` for a bare point."""

    gauge: str | None
    name: str
    subtitle: str
    lat: float
    lon: float
    notes: tuple[str, ...]
    numbers: tuple[Sentence, ...] = ()
    findings: tuple[Sentence, ...] = ()
    limits: tuple[Sentence, ...] = ()
    figures: tuple[Figure, ...] = ()
    nearest: tuple[GaugeLink, ...] = ()
    credit: str = ""


def holdings(station: Station) -> list[str]:
    lines = [f"{VARIABLES[held.variable].name} {held.first_year}–{held.last_year}" for held in station.holdings]
    return [*lines, count(station.samples, "water-quality result")] if station.samples else lines


def point_card(lat: float, lon: float, pack: Pack) -> Card:
    site = assess_site(lat, lon, pack=pack)
    return Card(None, position(lat, lon), "A point on the map", lat, lon, (site.summary,), nearest=_links(site.nearest))


def gauge_card(reference: str, pack: Pack) -> Card:
    station = pack.station(reference)
    facts: list[Fact] = []
    notes = [" · ".join(holdings(station)) or "Listed only: AquaScope holds no record for this gauge.", station.note]
    nearest: tuple[GaugeLink, ...] = ()
    if station.holds(*FLOOD_RECORDS):
        floods = TOOLS["flood_frequency"].run(
            {"source": station.source, "station_id": station.station_id}, pack, "The design flood"
        )
        record = analyze_station(station.source, station.station_id, pack=pack)
        facts += distinct(floods.facts + record.facts)
        figures = sorted(floods.figures[:1] + record.figures, key=lambda figure: _FIGURE_ORDER.index(figure.id))
    else:
        results = (
            hydrograph(station.source, station.station_id, held.variable, pack=pack) for held in station.holdings
        )
        figures = [figure for result in results for figure in result.figures]
        nearest = _links(assess_site(station.lat, station.lon, station.id, pack=pack).nearest)
        if peaks := pack.published_peaks(station):
            notes.append(
                f"The USGS publishes {count(peaks.peaks, 'annual peak')}, {peaks.first_year}–{peaks.last_year}."
            )
    if station.area_km2:
        facts.append(catchment_area(station, pack))
    # As in a study, a second fit can overrule GEV but not the method that US agencies prescribe.
    if any(isinstance(fact, FitSpread) and fact.too_wide and fact.distributions[0] == "GEV" for fact in facts):
        facts = [fact for fact in facts if not isinstance(fact, ReturnLevel)]
    kinds = (ReturnLevel, MeanFlow, FlowPercentile, LargestFlood, CatchmentArea)
    firsts = (next((fact for fact in facts if isinstance(fact, kind)), None) for kind in kinds)
    numbers = [fact for fact in firsts if fact]
    return Card(
        gauge=station.id,
        name=station.name,
        subtitle=f"{pack.origin(station).agency} · {station.station_id}",
        lat=station.lat,
        lon=station.lon,
        notes=tuple(filter(None, notes)),
        numbers=tuple(map(say, numbers)),
        findings=tuple(say(fact) for fact in facts if fact not in numbers and not fact.is_limit),
        limits=tuple(say(fact) for fact in facts if fact.is_limit),
        figures=tuple(figures),
        nearest=nearest,
        credit=pack.origin(station).credit,
    )


def _links(nearest: tuple[Nearby, ...]) -> tuple[GaugeLink, ...]:
    return tuple(GaugeLink(near.station.id, near.station.name, quantity(near.distance_km, "km")) for near in nearest)
