"""What the words typed so far could name."""

from aquascope.core.errors import InputError
from aquascope.core.words import fold
from aquascope.map_roles.candidates import LISTED, RECORDED, FlyTo, found_action, place_action, point_action
from aquascope.map_roles.coordinates import find_coordinates
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import Pack
from aquascope.sources.search import search

MOST_SUGGESTIONS = 8
MOST_PLACES = 3
# A name typed in full outranks one ten times as prominent that only starts so.
_WHOLE_NAME = 1.0


def suggest(text: str, pack: Pack) -> tuple[FlyTo, ...]:
    """Without the network. Words that are unfinished or no search at all get nothing, and no error."""
    key = fold(" ".join(text.split()))
    try:
        if point := find_coordinates(text):
            return (point_action(point[0], point[1]),)
        stations = search(text, pack, MOST_SUGGESTIONS) if key else []
    except InputError:
        return ()
    gazetteer = Gazetteer(pack.files)
    places = {place: place.prominence - _WHOLE_NAME for place in (gazetteer.starting(key) if key else [])}
    places |= {place: place.prominence for place in gazetteer.qualified(key.split())}
    best = sorted(places, key=lambda place: -places[place])[:MOST_PLACES]
    # The stations keep their order, and the places go before or after the best of them.
    lead = RECORDED if stations and stations[0].station.id in pack.recorded else LISTED
    before = [place_action(place) for place in best if places[place] > lead]
    after = [place_action(place) for place in best if places[place] <= lead]
    gauges = [found_action(found) for found in stations[: MOST_SUGGESTIONS - len(best)]]
    return (*before, *gauges[:1], *after, *gauges[1:])
