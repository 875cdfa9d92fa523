"""A map request as words: which carry a name, which say what kind of place is meant, and which are only manner."""

import re
import unicodedata
from itertools import dropwhile
from typing import NamedTuple

from aquascope.core.words import fold

_MANNER = """
    a an and are around at bring can center centre could d display do find fly for get go head hello hey hi i in into is
    it jump just let like locate look m map me move my navigate near now of on onto open over pan please s see set
    show take thank thanks the there to travel up upon us view visit want we what where will would you zoom
    about across check cheers kindly ok okay pls plz thx u
"""
MANNER = frozenset(_MANNER.split())
LOCATIVES = frozenset(["to", "in", "at", "near", "on", "around", "over", "into", "show", "find", "me", "is"])
_NEGATIONS = """
    not no don dont never except without avoid away but than besides outside exclude excluding hide remove delete stop
    unhighlight unpin
"""
NEGATIONS = frozenset(_NEGATIONS.split())
KINDS = {
    "river": "river",
    "lake": "lake",
    "sea": "sea",
    "town": "town",
    "city": "town",
    "village": "town",
    "state": "state",
    "province": "state",
    "county": "state",
    "country": "country",
    "region": "region",
    "area": "region",
    "areas": "region",
    "continent": "continent",
    "gauge": "gauge",
    "gauges": "gauge",
    "gage": "gauge",
    "gauging": "gauge",
    "station": "gauge",
    "stations": "gauge",
}


class Word(NamedTuple):
    """`pointed` marks a word that follows "to", "in" or the like, and `proper` one capitalised mid-sentence."""

    text: str
    key: str
    manner: bool
    proper: bool
    pointed: bool

    @property
    def naming(self) -> bool:
        return not self.manner and self.key not in KINDS


def split(request: str) -> list[Word]:
    words: list[Word] = []
    shouted = request.isupper()
    for text in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", request)):
        key = fold(text)
        # US, IN and ME are places.
        abbreviation = len(text) == 2 and text.isupper() and not shouted
        earlier = [word.key for word in words[-3:] if word.key not in ("the", "river")]
        proper = bool(words) and text[0].isupper() and not shouted
        manner = (key in MANNER and not abbreviation) or (
            key == "out" and earlier[-1:] in (["zoom"], ["find"], ["check"])
        )
        if key:
            words.append(Word(text, key, manner, proper, bool(LOCATIVES & set(earlier[-1:]))))
    return words


def search_words(words: list[Word]) -> str:
    """The request from its first word that is not manner: "Thames near Kingston" of "show me the Thames near…"."""
    return " ".join(word.key for word in dropwhile(lambda word: word.manner, words) if word.key != "please")
