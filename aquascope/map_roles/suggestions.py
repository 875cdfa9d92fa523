"""What the words typed so far could name, and the geocoder's answer where nothing here can place them."""

from aquascope.core.errors import InputError
from aquascope.core.words import fold, typed
from aquascope.map_roles.actions import FlyTo
from aquascope.map_roles.ask_map import MapAnswer
from aquascope.map_roles.candidates import (
    LISTED,
    LONGEST_NAME,
    RECORDED,
    found_action,
    place_action,
    point_action,
)
from aquascope.map_roles.commands import read_commands
from aquascope.map_roles.coordinates import find_coordinates
from aquascope.map_roles.placing import MOST_OPTIONS
from aquascope.map_roles.wording import NEGATIONS, search_words, split
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import Pack
from aquascope.sources.search import prepare, read_query, search

MOST_SUGGESTIONS = 8
MOST_PLACES = 3
# A name typed in full outranks one ten times as prominent that only starts so.
_WHOLE_NAME = 1.0


def suggest(text: str, pack: Pack) -> tuple[FlyTo, ...]:
    """Without the network. Bad or unfinished words get nothing, and no words load the lists."""
    key = fold(" ".join(text.split()))
    if not key:
        prepare(pack)
        return ()
    try:
        if point := find_coordinates(text):
            return (point_action(point[0], point[1]),)
        stations = search(text, pack, MOST_SUGGESTIONS)
    except InputError:
        return ()
    gazetteer = Gazetteer(pack.files)
    places = {place: place.prominence - _WHOLE_NAME for place in gazetteer.starting(key)}
    places |= {place: place.prominence for place in gazetteer.qualified(key.split())}
    best = sorted(places, key=lambda place: -places[place])[:MOST_PLACES]
    # The stations keep their order, and the places go before or after the best of them.
    lead = RECORDED if stations and stations[0].station.id in pack.recorded else LISTED
    before = [place_action(place) for place in best if places[place] > lead]
    after = [place_action(place) for place in best if places[place] <= lead]
    gauges = [found_action(found) for found in stations[: MOST_SUGGESTIONS - len(best)]]
    return (*before, *gauges[:1], *after, *gauges[1:])


def look_up(request: str, pack: Pack) -> MapAnswer | None:
    """What the geocoder makes of words that the gazetteer could not place, or `None` if it has nothing to add."""
    words = split(read_commands(typed(request), Gazetteer(pack.files)).rest)
    while words and words[-1].manner:
        words.pop()
    text = search_words(words)
    if not 0 < len(text.split()) <= LONGEST_NAME or any(word.key in NEGATIONS for word in words):
        return None
    query = read_query(text)
    # "Stow on the Wold" is one name, and "Thames near Stow" is two.
    names_two = bool(query.place) and bool({"near", "nearest"} & set(query.words))
    places = list(pack.geocode(" ".join(query.place) if names_two else text))
    if not places:
        return None
    gauges = [found_action(found) for found in search(text, pack, MOST_PLACES, places)] if names_two else []
    choices = (*gauges, *map(place_action, places))[:MOST_OPTIONS]
    return MapAnswer(
        (), choices, (), "Is it one of these?", "Places from GeoNames, through Open-Meteo (non-commercial use)."
    )
