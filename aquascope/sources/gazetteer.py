"""Named places, from Natural Earth and GeoNames. Names are filed by their first letter and loaded as needed."""

from difflib import get_close_matches
from heapq import nlargest
from string import ascii_lowercase
from typing import Literal

from aquascope.core.geography import Box
from aquascope.core.value import Value
from aquascope.core.words import fold
from aquascope.sources.files import DataFiles

MOST_NAMESAKES = 8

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


def shelf(key: str) -> str:
    return f"gazetteer/{key[0] if key[0] in ascii_lowercase else 'other'}"


class Gazetteer:
    """Keys are folded names."""

    def __init__(self, files: DataFiles) -> None:
        self._files = files

    def named(self, key: str) -> list[Place]:
        return self._shelf(key).get(key, [])

    def starting(self, key: str) -> list[Place]:
        """The places whose own names start so, leaving aside their names in other languages."""
        longer = [(name, places) for name, places in self._shelf(key).items() if name.startswith(key)]
        best = nlargest(60, longer, key=lambda pair: max(place.prominence for place in pair[1]))
        return [place for name, places in best for place in places if fold(place.name) == name]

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

    def spelled_like(self, key: str) -> list[str]:
        """The keys that this one could be a misspelling of, closest first."""
        similar_length = [other for other in self._shelf(key) if abs(len(other) - len(key)) <= 2]
        return get_close_matches(key, similar_length, n=12, cutoff=0.8)

    def _shelf(self, key: str) -> dict[str, list[Place]]:
        return self._files.load(shelf(key), dict[str, list[Place]])
