"""Finding a station from a user's words."""

from typing import Annotated

import msgspec

from aquascope.core.errors import UnreachableError
from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.finding import BestMatch, ListMissing
from aquascope.core.figures import Table
from aquascope.core.geography import Box
from aquascope.core.numbers import quantity
from aquascope.core.value import Value
from aquascope.core.words import typed
from aquascope.explore.missing import because
from aquascope.explore.tool import Result, tool
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.search import Found, fetch_lists, read_query, search

Limit = Annotated[int, msgspec.Meta(ge=1, le=200)]

_MOST_IN_VIEW = 20_000


class StationsFound(Result, frozen=True):
    stations: tuple[Found, ...]


class MapGauge(Value, frozen=True):
    id: str
    name: str
    lat: float
    lon: float


class GaugesInView(Value, frozen=True):
    """`missing` says why an agency's list could not be had."""

    gauges: tuple[MapGauge, ...]
    missing: tuple[str, ...]


def gauges_in_view(box: Box, pack: Pack) -> GaugesInView:
    """The stations that the agencies list in a box and the map's own tiles do not."""
    listing = pack.stations_in(box, _MOST_IN_VIEW)
    gauges = tuple(MapGauge(s.id, s.name, s.lat, s.lon) for s in listing.stations)
    return GaugesInView(gauges, () if pack.transport.offline else listing.missing)


@tool("Find stations")
def find_stations(query: str, limit: Limit = 10, *, pack: Pack = DEFAULT_PACK) -> StationsFound:
    """Stations by id, name, river or "near PLACE", best first. A place that the gazetteer lacks is geocoded."""
    query, gaps = typed(query), list[Fact]()
    missing = fetch_lists(pack)
    found = search(query, pack, limit)
    if not found and (place := read_query(query).place) and not Gazetteer(pack.files).spots(place):
        try:
            found = search(query, pack, limit, list(pack.geocode(" ".join(place))))
        except UnreachableError as error:
            gaps.append(not_established(f"“{' '.join(place)}”", "The position", because(error)))
    unplaced = bool(gaps)
    # Offline, that is worth saying only when it could be why nothing was found.
    if missing and not (found and pack.transport.offline):
        gaps.append(ListMissing(Basis(query, "Search of the station lists", "", None, "not_established"), missing[0]))
    best = f"{found[0].station.name} ({found[0].station.id})" if found else None
    answer = BestMatch(Basis(query, "Search of the station lists", "", None, "established"), best)
    rows = tuple(
        (at.station.id, at.station.name, quantity(area, "km²") if (area := at.station.area_km2) else "", at.whereabouts)
        for at in found
    )
    tables = (Table("Stations", ("Id", "Name", "Catchment", "Where"), rows),) if rows else ()
    return StationsFound(tuple(found), facts=(answer, *gaps) if found or not unplaced else tuple(gaps), tables=tables)
