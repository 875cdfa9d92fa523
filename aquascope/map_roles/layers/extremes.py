"""Where it is driest or wettest in a box, from the status data."""

from typing import NamedTuple

from aquascope.core.errors import AquaScopeError, NoDataError
from aquascope.core.geography import Box
from aquascope.map_roles.actions import AddPin
from aquascope.map_roles.layers import findings
from aquascope.map_roles.layers.findings import BELOW_OR_ABOVE, Side
from aquascope.map_roles.layers.survey import Survey
from aquascope.map_roles.layers.view import MapView, date_words
from aquascope.sources.pack import Pack

# The far class, then both on that side of normal.
RANKS: dict[Side, tuple[tuple[int, ...], tuple[int, ...]]] = {"dry": ((0,), (0, 1)), "wet": ((4,), (3, 4))}


class Extreme(NamedTuple):
    """`box` bounds what was found, and `line` says it all in words."""

    pin: AddPin
    box: Box
    line: str


def most_extreme(box: Box, side: Side, pack: Pack, date: str | None = None) -> Extreme:
    """The largest area in the farthest class from normal, or without the world's map, the most unusual gauge.

    Raises, saying why, if there is neither.
    """
    survey, way = Survey(MapView(box, date), pack), BELOW_OR_ABOVE[side]
    try:
        land, month = survey.land, survey.status_map.month
    except AquaScopeError as trouble:
        seen = [status for status in survey.statuses if status.standing.rank in RANKS[side][1]]
        if not seen:
            raise AquaScopeError(f"{trouble} No gauge there with a long record at hand was {way} normal.") from trouble
        pin = findings.gauge_status(seen[0]).pin
        return Extreme(pin, Box(pin.lon, pin.lat, pin.lon, pin.lat), f"{trouble} Among the gauges at hand: {pin.text}")
    for ranks in RANKS[side]:
        for patch in land.patches(ranks, 1):
            pin = survey.area(patch, ranks).pin
            return Extreme(pin, patch.box, f"{pin.text} That is the largest such area.")
    raise NoDataError(f"No mapped basin there had flow {way} normal in {date_words(month)}.")
