"""Every place and gauge that some of a request's words could name."""

from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple

from aquascope.core import numbers
from aquascope.core.geography import Box
from aquascope.core.words import fold
from aquascope.map_roles.actions import FlyTo
from aquascope.map_roles.wording import KINDS, Word, search_words
from aquascope.sources.agencies import ADAPTERS
from aquascope.sources.gazetteer import Gazetteer, Place
from aquascope.sources.pack import Pack
from aquascope.sources.search import MOST_WORDS, Found, read_query, search
from aquascope.sources.stations import Station

LONGEST_NAME = 6
MOST_RESPELLED = 4
# On the gazetteer's scale, a gauge with a record ranks with a town of 250,000.
RECORDED, LISTED = 5.4, 3.0


class Candidate(NamedTuple):
    """`covers` holds the positions of the words that it accounts for.

    Only a `firm` candidate is named clearly enough to fly to while other words go unread.
    """

    action: FlyTo
    covers: frozenset[int]
    score: float
    firm: bool


class _Name(NamedTuple):
    span: range
    place: Place
    likeness: float = 1.0


def gauge_action(station: Station, whereabouts: str = "") -> FlyTo:
    listed_only = not station.holdings and station.source not in ADAPTERS
    detail = ", ".join(filter(None, [f"gauge {station.id}", "listed only" * listed_only, whereabouts]))
    return FlyTo(station.name, detail, Box(station.lon, station.lat, station.lon, station.lat), station.id)


def found_action(found: Found) -> FlyTo:
    return gauge_action(found.station, found.whereabouts)


def place_action(place: Place) -> FlyTo:
    return FlyTo(place.name, ", ".join(filter(None, [place.kind, place.within])), place.box)


def point_action(lat: float, lon: float) -> FlyTo:
    return FlyTo(numbers.position(lat, lon), "point", Box(lon, lat, lon, lat))


def gauges_near(words: list[Word], pack: Pack) -> tuple[FlyTo, ...]:
    """For "gauges near PLACE" and "RIVER near PLACE". A bare "near PLACE" is a place to fly to."""
    text = search_words(words)
    if not {"near", "nearest"} & set(text.split()[1:-1]) or len(text.split()) > MOST_WORDS:
        return ()
    river = set(read_query(text).river)
    return tuple(found_action(found) for found in search(text, pack) if river <= set(fold(found.station.name).split()))


def exact_candidates(words: list[Word], pack: Pack, gazetteer: Gazetteer) -> list[Candidate]:
    names = list(_names(words, gazetteer))
    found = [*_places(words, names), *_gauges(words, list(pack.recorded.values()), RECORDED)]
    naming = {position for position, word in enumerate(words) if word.naming}
    wants_gauge = any(KINDS.get(word.key) == "gauge" for word in words)
    wanted = {position for position, word in enumerate(words) if not word.manner}
    # The catalogues are large, so they are searched only when nothing else accounts for the words.
    if naming and len(naming) <= LONGEST_NAME and not any(wanted <= candidate.covers for candidate in found):
        listed = [hit.station for hit in search(" ".join(words[at].key for at in sorted(naming)), pack, most=40)]
        found += _gauges(
            words, [station for station in listed if station.id not in pack.recorded], LISTED + wants_gauge
        )
    return found


def respelled_candidates(words: list[Word], unread: set[int], pack: Pack, gazetteer: Gazetteer) -> list[Candidate]:
    """Readings that take an unread word for a misspelt name."""
    brief = sum(word.naming for word in words) <= 2
    suspects = [
        position
        for position in sorted(unread)
        if (word := words[position]).naming and len(word.key) > 3 and (brief or word.proper or word.pointed)
    ][:MOST_RESPELLED]
    spans = {
        range(start, stop)
        for position in suspects
        for start, stop in ((position, position + 1), (position, position + 2), (position - 1, position + 1))
        if start >= 0 and stop <= len(words) and not any(word.manner for word in words[start:stop])
    }
    guesses = [
        _Name(span, place, SequenceMatcher(None, _key(words, span), key).ratio())
        for span in sorted(spans, key=lambda span: (span.start, span.stop))
        for key in gazetteer.spelled_like(_key(words, span))
        if key.count(" ") == len(span) - 1
        for place in gazetteer.named(key)
    ]
    stations = list(pack.recorded.values())
    vocabulary = {word for station in stations for word in fold(station.name).split()}
    respelled = list(words)
    for position in suspects:
        for key in get_close_matches(words[position].key, vocabulary, n=1, cutoff=0.8):
            respelled[position] = words[position]._replace(key=key)
    return [*_places(words, [*_names(words, gazetteer), *guesses]), *_gauges(respelled, stations, RECORDED - 1)]


def _key(words: list[Word], span: range) -> str:
    return " ".join(words[position].key for position in span)


def _names(words: list[Word], gazetteer: Gazetteer) -> Iterator[_Name]:
    for start, first in enumerate(words):
        if first.manner and first.key != "the":
            continue
        for stop in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            span = range(start, stop)
            if any(words[position].naming for position in span):
                yield from (_Name(span, place) for place in gazetteer.named(_key(words, span)))


def _places(words: list[Word], names: list[_Name]) -> Iterator[Candidate]:
    containers = [other for other in names if other.place.kind != "town"]
    for span, place, likeness in names:
        first = words[span.start]
        if len(_key(words, span)) <= 2 and place.kind != "country" and not (place.kind == "river" and first.proper):
            continue
        covers = {*span, *_kind_words(words, place.kind)}
        for other in containers:
            if not set(other.span) & set(span) and _lies_in(place, other.place):
                covers.update(other.span)
        # "The Delaware" is the river, not the state.
        article = span.start > 0 and words[span.start - 1].key == "the" and place.kind in ("river", "region", "sea")
        firm = first.proper or ((first.pointed or span.start == 0) and place.prominence >= 6)
        score = place.prominence + 1.5 * article - 10 * (1 - likeness)
        yield Candidate(place_action(place), frozenset(covers), score, firm)


def _lies_in(place: Place, container: Place) -> bool:
    if container.kind == "country":
        return place.kind != "country" and container.countries in place.countries.split()
    if container.kind == "state" and place.kind == "town" and "," in place.within:
        return place.within.startswith(f"{container.name},")
    if container.kind == "state" and container.countries not in place.countries.split():
        return False
    smaller = place.kind == "town" or (container.kind in ("continent", "state") and place.kind in ("river", "lake"))
    return smaller and container.box.holds(*place.box.centre, margin=0.1)


def _gauges(words: list[Word], stations: list[Station], prominence: float) -> Iterator[Candidate]:
    for station in stations:
        own = fold(station.name).split()
        named = {position for position, word in enumerate(words) if word.key in own and not word.manner}
        if any(words[position].naming and len(words[position].key) > 2 for position in named):
            # Every flow gauge is on a river, whether or not its name says so.
            covers = named | _kind_words(words, "gauge") | _kind_words(words, "river")
            yield Candidate(gauge_action(station), frozenset(covers), prominence - len(own) / 100, firm=False)


def _kind_words(words: list[Word], kind: str) -> set[int]:
    return {position for position, word in enumerate(words) if KINDS.get(word.key) == kind}
