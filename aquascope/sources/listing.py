"""The agencies' own lists of stations, asked for by squares of a grid so that the cache can answer again."""

import math
from collections.abc import Mapping

from aquascope.core.errors import NoDataError, UnreachableError
from aquascope.core.geography import Box
from aquascope.sources.agencies import ADAPTERS, agency
from aquascope.sources.stations import Listing, Station, StationKind
from aquascope.sources.transport import Transport
from aquascope.sources.transport.service import DAY

_GRID_DEGREES: dict[StationKind, float] = {"flow": 0.5, "well": 0.25, "rain": 0.5, "samples": 0.05}


def listed_by(transport: Transport, source: str, box: Box, kind: StationKind) -> list[Station]:
    """England's gauges are few enough to fetch at once, which lets them be searched by name too."""
    grid = _GRID_DEGREES[kind]
    west, south = (round(math.floor(edge / grid) * grid, 2) for edge in box[:2])
    east, north = (round((math.floor(edge / grid) + 1) * grid, 2) for edge in box[2:])
    asked = Box(max(west, -180), max(south, -90), min(east, 180), min(north, 90))
    if (source, kind) == ("uk_ea", "flow"):
        asked = agency(source).extents[0]
    key = f"{source}/{kind} in {','.join(f'{edge:g}' for edge in asked)}"
    kept = transport.kept(key, list[Station], 30 * DAY, lambda *_: agency(source).in_box(transport, asked, kind))
    return [station for station in kept.value if box.holds(station.lat, station.lon)]


def listed_in(transport: Transport, box: Box, wanted: Mapping[str, tuple[StationKind, ...]]) -> Listing:
    """`wanted` names the kinds to ask each agency for. One that does not work there is not asked."""
    stations: list[Station] = []
    missing: list[str] = []
    for source in (source for source in ADAPTERS if wanted.get(source)):
        if any(extent.overlaps(box) for extent in agency(source).extents):
            try:
                for kind in (kind for kind in wanted[source] if kind in agency(source).kinds):
                    stations += listed_by(transport, source, box, kind)
            except (UnreachableError, NoDataError) as error:
                missing.append(str(error))
    return Listing(tuple(stations), tuple(missing))
