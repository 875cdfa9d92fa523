"""The gauges and places that a question names. A name that cannot be placed is never taken for the gauge on screen."""

import re
from collections.abc import Sequence
from itertools import pairwise

from aquascope.ai_engine.ask.lexicon import Token, respelled
from aquascope.ai_engine.ask.reading import Subject
from aquascope.core.geography import check_position, distance_km
from aquascope.core.numbers import position
from aquascope.core.words import fold
from aquascope.map_roles.coordinates import find_coordinates
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import Pack
from aquascope.sources.search import MOST_WORDS, read_query, search
from aquascope.sources.stations import Station

_WATERS = frozenset(["river", "creek", "brook", "rio"])
# Bear Brook is not Bear Creek.
_STREAMS = {"creek": {"creek", "cr", "ck", "crk", "c"}, "brook": {"brook", "bk", "brk", "br", "b"}}
_JOINS = _WATERS | {"at", "near", "nr", "upon", "on", "in", "of", "the", "de", "la", "le", "above", "below"}
_POINTERS = frozenset(["at", "near", "in", "of", "for", "on", "to", "around", "above", "about", "with", "and", "or"])
_POINTERS |= {"than", "vs", "versus", "between", "compare", "describe", "is", "does", "has", ","}
_BARE_ID = r"\b(?=(?:[a-z]*\d){4})(?!\d+(?:s|y|yrs?|years?|cfs|m3)\b)(?:\d{7,15}|(?=\d*[a-z])[a-z\d]{6,12})\b"
# A namesake this close to what is on screen is meant, however small it is.
_NEIGHBOURHOOD_KM = 100
# On the gazetteer's scale: a word in lower case is a place only if that place is well known.
_WELL_KNOWN = 5
_MOST_SEARCHED = 200
_MOST_NAMESAKES = 4


def gauge_subject(station: Station) -> Subject:
    return Subject(station.name, station.lat, station.lon, station.id)


def on_screen(at: str, pack: Pack) -> Subject:
    """`at` is a station's id, or LAT,LON."""
    if point := re.fullmatch(r"\s*([-+]?\d+\.?\d*)\s*,\s*([-+]?\d+\.?\d*)\s*", at):
        lat, lon = map(float, point.groups())
        check_position(lat, lon)
        return Subject(position(lat, lon), lat, lon)
    listed = pack.with_id(at)
    return gauge_subject(listed[0] if len(listed) == 1 else pack.station(at))


def take_stated(text: str, pack: Pack) -> tuple[list[Subject], str]:
    """Ids and coordinates, and the text without them."""
    stated: list[Subject] = []

    def gauge(match: re.Match[str]) -> str:
        if not match[1] and not pack.with_id(match[0]):
            return match[0]
        stated.append(on_screen(match[0], pack))
        return " "

    sources = "|".join(pack.providers)
    text = re.sub(rf"(?i)\b({sources})(?:[/:]|[- ](?=\w*\d))[\w-]*\w|{_BARE_ID}", gauge, text)
    if found := find_coordinates(text):
        lat, lon, text = found
        stated.append(Subject(position(lat, lon), lat, lon))
    return stated, text


def find_names(words: list[Token], pack: Pack) -> list[range]:
    """Where the names are. One may hold the lexicon's words, as Fish River and Little Falls do."""
    titles = [fold(station.name).split() for station in pack.recorded.values()]
    known = {word for title in titles for word in title}
    pairs = {pair for title in titles for pair in pairwise(word for word in title if word != "of")}
    naming = [_is_name(words, at, known, pack) for at in range(len(words))]
    for at, pair in enumerate(pairwise(word.key for word in words)):
        if pair in pairs and not {*pair} & (_JOINS - _WATERS) and pair[0] not in _WATERS and pair[1] != "station":
            naming[at] = naming[at + 1] = True
    for at, word in enumerate(words):
        beside = [other for other in (at - 1, at + 1) if 0 <= other < len(words) and words[other].proper]
        ahead = [other.key for other in words[at + 1 : at + 3]]
        if word.proper and (any(naming[other] for other in beside) or (word.key, *ahead[1:]) in pairs):
            naming[at] = True

    spans: list[range] = []
    for at in (at for at, names in enumerate(naming) if names):
        between = [word.key for word in words[spans[-1].stop : at]] if spans else ["?"]
        qualifier = between == [","] and _qualifies(words[spans[-1].start : spans[-1].stop], words[at], titles, pack)
        if (set(between) <= _JOINS and len(between) <= 3) or qualifier:
            spans[-1] = range(spans[-1].start, at + 1)
        else:
            spans.append(range(at, at + 1))
    return [range(span.start, span.stop + (_key(words, span.stop) in _WATERS)) for span in spans]


def _key(words: list[Token], at: int) -> str:
    return words[at].key if 0 <= at < len(words) else ""


def _is_name(words: list[Token], at: int, known: set[str], pack: Pack) -> bool:
    word, before = words[at], _key(words, at - 1)
    if word.concepts is not None:
        return word.proper and before in ("at", "near") and word.key in known - _JOINS
    if not word.key.isalpha() or word.key in _JOINS:
        return False
    if word.proper:
        if word.text.isupper() and len(word.text) <= 4 and before not in ("at", "near", "in"):
            return False
        return word.key in known or not respelled(word.key) or bool(Gazetteer(pack.files).named(word.key))
    lead = _key(words, at - 2) if before in ("the", "river") else before
    if word.key in known:
        return lead in _POINTERS or not lead or before == "the" or _key(words, at + 1) in _JOINS
    if lead in _POINTERS or not lead or before == "river":
        places = Gazetteer(pack.files).named(word.key)
        if any(place.prominence >= _WELL_KNOWN or place.kind == "river" for place in places):
            return True
    pointed = before in ("at", "near") or (before == "the" and (lead in ("of", "on") or _key(words, at + 1) in _WATERS))
    return pointed and not respelled(word.key)


def _qualifies(name: list[Token], word: Token, titles: list[list[str]], pack: Pack) -> bool:
    """ "Fort Kent, Maine" is one place, and "Trenton, Montague" two."""
    keys = [*(token.key for token in name), word.key]
    return any(set(keys) - _JOINS <= set(title) for title in titles) or bool(Gazetteer(pack.files).spots(keys))


def locate(name: list[Token], point: bool, seen: Sequence[Subject], pack: Pack) -> list[Subject]:
    """A gauge first, unless a `point` will do. Among namesakes, those already `seen` or near them come first.

    Gives several where all are far off, and so only the user can say which is meant.
    """
    keys = [word.key for word in name if word.key != ","]
    gazetteer = Gazetteer(pack.files)
    places, wide = gazetteer.spots(keys), gazetteer.qualified(keys)
    # A state or a river is no point, and its small namesakes are not meant: Texas Creek, or Delaware in Ohio.
    vast = bool(wide) and wide[0] not in places and not any(place.prominence >= _WELL_KNOWN for place in places)
    if vast:
        places = []
    spot = _meant([Subject(place.title, *place.box.centre) for place in places], seen)
    if len(spot) > 1 and places[0].prominence >= _WELL_KNOWN:
        spot = [Subject(places[0].title, *places[0].box.centre)]
    if point and spot:
        return spot
    own = set(keys) - _JOINS
    if again := [known for known in seen if known.gauge and own <= set(fold(known.name).split())]:
        return again[:1]
    held = [s for s in pack.recorded.values() if own <= set(fold(s.name).split()) and _same_kind(keys, s)]
    # "The Delaware" is the gauge with the longest record, and then the one furthest down the river.
    best = max(
        held, key=lambda s: (max(s.years_of("discharge"), s.years_of("annual_peak")), s.area_km2 or 0), default=None
    )
    if best:
        return [gauge_subject(best)]
    if vast and (point or all(place.kind != "river" for place in wide)):
        return spot
    return _meant(_listed(keys, pack), seen) or spot


def _same_kind(keys: list[str], station: Station) -> bool:
    title = fold(station.name).split()
    return all(spellings.intersection(title) for kind, spellings in _STREAMS.items() if kind in keys)


def _meant(namesakes: list[Subject], seen: Sequence[Subject]) -> list[Subject]:
    """The best of those near what is `seen`, or else the nearest few."""

    def away(subject: Subject, others: Sequence[Subject] = seen) -> float:
        return min(float(distance_km(other.lat, other.lon, subject.lat, subject.lon)) for other in others)

    # A town and its borough are one place.
    if not seen or all(away(subject, namesakes[:1]) < _NEIGHBOURHOOD_KM for subject in namesakes):
        return namesakes[:1]
    near = [subject for subject in namesakes if away(subject) < _NEIGHBOURHOOD_KM]
    return near[:1] or sorted(namesakes, key=away)[:_MOST_NAMESAKES]


def _listed(keys: list[str], pack: Pack) -> list[Subject]:
    """Best first. A name that says where it is, as "Bear Creek at Bishop" does, has no namesake."""
    if len(keys) > MOST_WORDS:
        return []
    text = " ".join(keys)
    query = read_query(text)
    alike = [
        gauge_subject(found.station)
        for found in search(text, pack, 10 if query.place else _MOST_SEARCHED)
        if set(query.river if found.place else keys) - _JOINS <= set(fold(found.station.name).split())
        and _same_kind(keys, found.station)
    ]
    return alike[:1] if query.place else alike
