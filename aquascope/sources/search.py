"""Stations by id, name, river or "near PLACE". The page, Ask the map and the terminal all search through here."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import InputError, NoDataError, UnreachableError
from aquascope.core.geography import distance_km
from aquascope.core.numbers import quantity
from aquascope.core.value import Floats, Value
from aquascope.core.words import fold, typed
from aquascope.sources.files import DataFiles
from aquascope.sources.gazetteer import Gazetteer, Place
from aquascope.sources.live import LivePack
from aquascope.sources.names import OPENS, WHOLE, NameIndex
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Catalogue, Station

MOST_WORDS = 12
NEAR_KM = 50.0

_NEAR = frozenset(["near", "nr", "at", "around", "in", "by"])
# Agencies shorten or leave out these words, so a name need not have them.
_LOOSE_WORDS = """
    a creek de du find gage gages gauge gauges gauging l la le nearest of on rio river riviere s station stations the to
    upon
"""
_LOOSE = _NEAR | frozenset(_LOOSE_WORDS.split())
# What a station gains for having a record here, for a name that opens with the first word, and for having every word.
_RECORDED, _OPENS, _IN_NAME = 2.5, 1.5, 3.0
# What it loses for each word that only starts one of its own.
_UNFINISHED = 2.0


class Found(Value, frozen=True):
    """A station found for lying near a place has that place's name, and its distance from it."""

    station: Station
    place: str | None = None
    distance_km: float | None = None

    @property
    def whereabouts(self) -> str:
        return "" if self.distance_km is None else f"{quantity(self.distance_km, 'km')} from {self.place}"


class Query(NamedTuple):
    """Folded words. `river` and `place` are those before and after "near", if it is there."""

    words: list[str]
    river: list[str]
    place: list[str]


class _Hit(NamedTuple):
    score: float
    source: str
    names: NameIndex
    row: int
    place: str | None = None
    distance_km: float | None = None


def read_query(text: str) -> Query:
    words = fold(typed(text)).split()
    if len(words) > MOST_WORDS:
        raise InputError(f"A search can have up to {MOST_WORDS} words; that one has {len(words)}.")
    link = next((at for at, word in enumerate(words[:-1]) if word in _NEAR or word == "nearest"), None)
    if link is None:
        return Query(words, [], [])
    place = words[link + 1 :]
    return Query(words, naming(words[:link]), place[1:] if place[0] == "to" and place[1:] else place)


def search(text: str, pack: Pack, most: int = 10, places: list[Place] | None = None) -> list[Found]:
    """Best first, and without the network. `places` stand in for the gazetteer's reading of the words after "near"."""
    query = read_query(text)
    if places is None:
        places = Gazetteer(pack.files).spots(query.place)
    hits = [hit for source, index in _indexes(pack) for hit in _hits(query, places, source, index, most)]
    found: dict[str, Found] = {}
    if any(character.isdigit() for character in text) or "/" in text:
        found = {station.id: Found(station) for station in pack.with_id(text)}
    for hit in sorted(hits, key=lambda hit: -hit.score):
        if len(found) >= most:
            break
        station = _station(hit, pack)
        found.setdefault(station.id, Found(station, hit.place, hit.distance_km))
    return list(found.values())[:most]


def prepare(pack: Pack) -> None:
    """Loads and indexes the lists, which the first search would otherwise wait for."""
    list(_indexes(pack))


def fetch_lists(pack: Pack) -> tuple[str, ...]:
    """Gets the lists that the pack lacks, for later searches. Gives the message of each failure."""
    missing = []
    for source in _fetched(pack):
        try:
            pack.catalogue(source)
        except (NoDataError, UnreachableError) as error:
            missing.append(str(error))
    return tuple(missing)


def _fetched(pack: Pack) -> tuple[str, ...]:
    """The pack has no list for England."""
    return ("uk_ea",) if isinstance(pack, LivePack) else ()


def naming(words: list[str]) -> list[str]:
    return [word for word in words if word not in _LOOSE]


def _hits(query: Query, places: list[Place], source: str, names: NameIndex, most: int) -> Iterator[_Hit]:
    words = [word for word in query.words if word not in _NEAR] or query.words
    # "Near Kingston" asks for a place, and a namesake's gauges would crowd out the nearest.
    if (needed := naming(words) or words) and (query.river or not places):
        rows, score = _scored(needed, source, names)
        for word in set(words) - set(needed) if rows.size else ():
            score += 0.3 * (names.matches(word)[rows] & WHOLE > 0)
        yield from (_Hit(float(score[at]) + _IN_NAME, source, names, int(rows[at])) for at in _best(score, most))
    if not places:
        return
    rows, score = _scored(query.river, source, names)
    latitudes = names.lat[rows]
    for place in places:
        lat, lon = place.box.centre
        band = np.flatnonzero(np.abs(latitudes - lat) < NEAR_KM / 110)
        away = distance_km(lat, lon, latitudes[band], names.lon[rows[band]])
        # With no river named, the nearest stations of the best-known place come first, whatever their names.
        merit = (score[band] + place.prominence / 3 if query.river else 100 * place.prominence) - away / 10
        for at in _best(np.where(away <= NEAR_KM, merit, -np.inf), most):
            if away[at] <= NEAR_KM:
                yield _Hit(float(merit[at]), source, names, int(rows[band[at]]), place.title, float(away[at]))


def _scored(needed: list[str], source: str, names: NameIndex) -> tuple[NDArray[np.intp], Floats]:
    """The rows that have all of these words, or words that start so, and the score of each."""
    rows = np.flatnonzero(names.matches(needed[0])) if needed else np.arange(names.lengths.size)
    for word in needed[1:]:
        rows = rows[names.matches(word)[rows] > 0] if rows.size else rows
    score = _RECORDED * (not source) + 0.15 * names.log_area[rows] - 0.05 * names.lengths[rows]
    if needed and rows.size:
        score += _OPENS * (names.matches(needed[0])[rows] & OPENS > 0)
        score -= _UNFINISHED * sum(names.matches(word)[rows] & WHOLE == 0 for word in needed)
    return rows, score


def _best(scores: Floats, most: int) -> list[int]:
    """The places of the highest, in no order."""
    return list(range(scores.size)) if scores.size <= most else sorted(np.argpartition(-scores, most)[:most].tolist())


_INDEXES: WeakKeyDictionary[DataFiles, dict[str, NameIndex]] = WeakKeyDictionary()


def _indexes(pack: Pack) -> Iterator[tuple[str, NameIndex]]:
    """Each provider's list, after the stations with records, which go under no provider's name."""
    built = _INDEXES.setdefault(pack.files, {})
    if "" not in built:
        held = [(s.id, s.name, s.lat, s.lon, s.area_km2) for s in pack.recorded.values()]
        built[""] = NameIndex(Catalogue(*map(list, zip(*held, strict=True))))
    yield "", built[""]
    for source, provider in pack.providers.items():
        if provider.listed:
            if source not in built:
                built[source] = NameIndex(pack.catalogue(source))
            yield source, built[source]
    for source in _fetched(pack):
        with suppress(NoDataError, UnreachableError):
            rows = pack.stored().catalogue(source)
            if source not in built or built[source].rows != rows:
                built[source] = NameIndex(rows)
            yield source, built[source]


def _station(hit: _Hit, pack: Pack) -> Station:
    rows, row = hit.names.rows, hit.row
    if not hit.source:
        return pack.recorded[rows.station_id[row]]
    listed = Station(hit.source, rows.station_id[row], rows.name[row], rows.lat[row], rows.lon[row], rows.area_km2[row])
    return pack.recorded.get(listed.id, listed)
