"""Named places, from Natural Earth and GeoNames. Names are filed by their first letter and loaded as needed."""

from bisect import bisect_left
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from string import ascii_lowercase
from typing import Literal

import msgspec

from aquascope.core.geography import Box, distance_km
from aquascope.core.value import Value
from aquascope.core.words import fold
from aquascope.sources.files import DataFiles

MOST_NAMESAKES = 8
LANDMARKS = "gazetteer/landmarks"
_NEAR_KM = 150

PlaceKind = Literal["continent", "country", "state", "region", "sea", "river", "lake", "town"]


class Place(Value, frozen=True, array_like=True):
    """`prominence` is log10 of a town's population, and a rank on the same scale for other places.

    `within` says where it lies, and `countries` holds the ISO codes, separated by spaces.
    """

    name: str
    kind: PlaceKind
    within: str
    countries: str
    prominence: float
    box: Box

    @property
    def title(self) -> str:
        return ", ".join(filter(None, [self.name, self.within]))


_PLACES = msgspec.json.Decoder(list[Place])


def shelf(key: str) -> str:
    return f"gazetteer/{key[0] if key[0] in ascii_lowercase else 'other'}"


class Gazetteer:
    """Keys are folded names."""

    def __init__(self, files: DataFiles) -> None:
        self._files = files

    def named(self, key: str) -> list[Place]:
        return _PLACES.decode(self._shelf(key).get(key, b"[]"))

    def starting(self, key: str) -> list[Place]:
        """The places whose own names start so, leaving aside their names in other languages."""
        if len(key) < 3:
            return []
        names = _sorted_names(self._files, shelf(key))
        longer = names[bisect_left(names, key) : bisect_left(names, key + "\U0010ffff")]
        pairs = ((name, place) for name in longer for place in self.named(name))
        best = nlargest(60, pairs, key=lambda pair: pair[1].prominence)
        return [place for name, place in best if fold(place.name) == name]

    def qualified(self, words: list[str]) -> list[Place]:
        """The places of this name, best known first. Its last words may say where: "kingston ontario"."""
        for stop in range(len(words), 0, -1):
            rest = set(words[stop:])
            named = self.named(" ".join(words[:stop]))
            if places := [place for place in named if rest <= set(fold(f"{place.within} {place.countries}").split())]:
                return sorted(places, key=lambda place: -place.prominence)
        return []

    def spots(self, words: list[str]) -> list[Place]:
        """Those that are small enough for something to be near them."""
        return [place for place in self.qualified(words) if place.box.north - place.box.south < 1][:MOST_NAMESAKES]

    def landmark(self, lat: float, lon: float) -> tuple[str, float]:
        """The largest town near a point, or else the nearest, and its distance in km."""
        titles, lats, lons = self._files.load(LANDMARKS, tuple[list[str], list[float], list[float]])
        away = distance_km(lat, lon, lats, lons)
        at = int(away.clip(min=_NEAR_KM).argmin())
        return titles[at], float(away[at])

    def spelled_like(self, key: str) -> list[str]:
        """The keys that this one could be a misspelling of, closest first."""
        similar_length = [other for other in self._shelf(key) if abs(len(other) - len(key)) <= 2]
        return get_close_matches(key, similar_length, n=12, cutoff=0.8)

    def _shelf(self, key: str) -> dict[str, msgspec.Raw]:
        """Its places are decoded only when named, since a keystroke may be waiting."""
        return self._files.load(shelf(key), dict[str, msgspec.Raw])


@lru_cache(32)
def _sorted_names(files: DataFiles, name: str) -> list[str]:
    return sorted(files.load(name, dict[str, msgspec.Raw]))
