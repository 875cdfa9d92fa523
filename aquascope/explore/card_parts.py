"""The parts of a card that wait on a service. Each is asked for, arrives and fails on its own."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from aquascope.core.errors import NoDataError, UnreachableError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.modelled import Elevation
from aquascope.core.facts.sources import NotRenewed
from aquascope.core.figures import Figure
from aquascope.core.geography import check_position, distance_km
from aquascope.core.numbers import position, quantity
from aquascope.core.sentences import Sentence, say
from aquascope.core.value import Value
from aquascope.explore.cards import Download, GaugeLink, PartName, Supply, failed_supply, gauge_links, not_renewed
from aquascope.explore.catchment import find_catchment
from aquascope.explore.climate import GLANCE_YEARS, VARIABLES, point_climate
from aquascope.explore.credits import Credit, credits_among
from aquascope.explore.missing import MISSING, because
from aquascope.explore.modelled_flow import flow_outlook, modelled_flow
from aquascope.explore.nearby import Nearby
from aquascope.sources.modelled.stations import ELEVATIONS
from aquascope.sources.pack import Pack
from aquascope.sources.search import NEAR_KM
from aquascope.sources.stations import Outline

MOST_GAUGES = 5


class CardPart(Value, frozen=True):
    supply: Supply
    numbers: tuple[Sentence, ...] = ()
    remarks: tuple[Sentence, ...] = ()
    figures: tuple[Figure, ...] = ()
    gauges: tuple[GaugeLink, ...] = ()
    outline: Outline | None = None
    downloads: tuple[Download, ...] = ()
    credits: tuple[Credit, ...] = ()


def card_part(name: PartName, lat: float, lon: float, pack: Pack) -> CardPart:
    check_position(lat, lon)
    try:
        return _PARTS[name](lat, lon, pack)
    except UnsupportedRecordError as reason:
        return CardPart(Supply("empty", f"None is given, because {reason}."))
    except (NoDataError, UnreachableError) as error:
        return CardPart(failed_supply(error))


def _part(facts: Sequence[Fact], figures: Sequence[Figure], pack: Pack, served: str = "") -> CardPart:
    sentences = [say(fact) for fact in facts if not isinstance(fact, NotRenewed)]
    supply = Supply("stale" if "cached" in served else "held", f"Series {served}." if served else "")
    return CardPart(
        not_renewed(facts) or supply,
        numbers=tuple(sentence for sentence in sentences if sentence.figure),
        remarks=tuple(sentence for sentence in sentences if not sentence.figure),
        figures=tuple(figures),
        credits=credits_among((fact.basis.source for fact in facts), pack),
    )


def elevation_fact(lat: float, lon: float, pack: Pack) -> Elevation:
    basis = Basis(position(lat, lon), "A 90 m surface model", ELEVATIONS.credit, None, "screening")
    return Elevation(basis, pack.through(pack.transport.briefly()).elevation(lat, lon), "m")


def _catchment(lat: float, lon: float, pack: Pack) -> CardPart:
    catchment = find_catchment(lat, lon, None, None, pack)
    facts, outline = list(catchment.facts), None
    try:
        facts.append(elevation_fact(lat, lon, pack))
    except MISSING as error:
        facts.append(not_established(position(lat, lon), "The elevation", because(error)))
    if catchment.area_from == "nldi":
        with suppress(*MISSING):
            outline = pack.outline(lat, lon)
    return replace(_part(facts, (), pack), outline=outline)


def _climate(lat: float, lon: float, pack: Pack) -> CardPart:
    climate = point_climate(lat, lon, GLANCE_YEARS, pack=pack)
    cell = f"{climate.source}/{climate.station_id}"
    served = pack.stored().recent(pack.station(cell), "precipitation", GLANCE_YEARS).origin.served
    download = Download("Modelled daily weather", cell, VARIABLES, GLANCE_YEARS)
    return replace(_part(climate.facts, climate.figures, pack, served), downloads=(download,))


def _flow(lat: float, lon: float, pack: Pack) -> CardPart:
    river = modelled_flow(lat, lon, pack=pack)
    reach = f"{river.source}/{river.station_id}"
    served = pack.stored().record(pack.station(reach), "discharge").origin.served
    download = Download("Modelled daily flow", reach, ("discharge",))
    return replace(_part(river.facts, river.figures[:1], pack, served), downloads=(download,))


def _forecast(lat: float, lon: float, pack: Pack) -> CardPart:
    outlook = flow_outlook(lat, lon, pack=pack)
    return _part(outlook.facts, outlook.figures, pack)


def _gauges(lat: float, lon: float, pack: Pack) -> CardPart:
    listing = pack.near(lat, lon, NEAR_KM, "flow")
    nearest = [Nearby(s, float(distance_km(lat, lon, s.lat, s.lon))) for s in listing.stations[:MOST_GAUGES]]
    supply = Supply("held")
    if listing.missing:
        supply = Supply("stale" if nearest else "unreachable", f"{' '.join(listing.missing)} Some may be missing.")
    elif not nearest:
        supply = Supply("empty", f"No gauge in AquaScope's lists lies within {quantity(NEAR_KM, 'km')}.")
    credits = credits_among((pack.origin(near.station).agency for near in nearest), pack)
    return CardPart(supply, gauges=gauge_links(nearest), credits=credits)


_PARTS: dict[PartName, Callable[[float, float, Pack], CardPart]] = {
    "catchment": _catchment,
    "climate": _climate,
    "flow": _flow,
    "forecast": _forecast,
    "gauges": _gauges,
}
