"""The words that hydrologists put in headings, in their own languages. They are listed in words.json.

A phrase that ends in ? is too short or too common to trust among other words.
"""

import re
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

from aquascope.core.records import Variable
from aquascope.core.words import fold

_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?<=[^\W\d_]{4})(?=\d)")
_UNSPACED_FROM = "\u0900"
_LONGEST_PHRASE = 5


class _Words(msgspec.Struct):
    variables: dict[Variable, str]
    roles: dict[str, str]
    marks: dict[str, str]
    months: list[str]


@cache
def _listed() -> _Words:
    return msgspec.json.decode((files("aquascope.tables") / "words.json").read_bytes(), type=_Words)


@cache
def _phrases() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for group in (_listed().variables, _listed().roles, _listed().marks):
        for meaning, phrases in group.items():
            for phrase in phrases.split(", "):
                found.setdefault(fold(phrase).replace(" ", ""), set()).add(meaning + "?" * phrase.endswith("?"))
    return found


@cache
def _embedded() -> list[str]:
    """Phrases that also count inside a word: long ones, for compounds, and those of scripts without spaces."""
    inside = [p for p in _phrases() if len(p) >= 7 or (len(p) > 1 and p[0] >= _UNSPACED_FROM)]
    return sorted(inside, key=len, reverse=True)


@lru_cache(4096)
def _parts(word: str) -> tuple[str, ...]:
    found = []
    for phrase in _embedded() if len(word) > 7 or not word.isascii() else ():
        if phrase in word:
            found.append(phrase)
            word = word.replace(phrase, " ")
    return tuple(found)


def variables() -> list[Variable]:
    """The more particular come first, and win where a heading names two."""
    return list(_listed().variables)


def words_of(text: str) -> list[str]:
    # ³ is the character that most often arrives damaged.
    text = re.sub(r"(?<=m)(?:Â³|[?\ufffd]+|ł)(?=/)", "3", text[:300]).replace("Â", "").replace("%", " pct ")
    return fold(_CAMEL.sub(" ", text)).replace("μ", "u").split()


@lru_cache(4096)
def meanings(text: str) -> frozenset[str]:
    """Every variable, role and mark that the text names, with `unknown` if it has other words too."""
    words, found, place = words_of(text), set(), 0
    while place < len(words):
        for length in range(min(_LONGEST_PHRASE, len(words) - place), 0, -1):
            phrase = words[place : place + length]
            if (own := _phrases().get("".join(phrase))) and (length == 1 or len("".join(phrase)) > 3):
                found |= own
                break
        else:
            parts = _parts(words[place])
            found.update(*(_phrases()[part] for part in parts), [] if parts else ["unknown"])
        place += length
    return frozenset(found)


@cache
def _months() -> dict[str, int]:
    """Each name, and each abbreviation of three letters or more that only one month has."""
    owners: dict[str, set[int]] = {}
    for month, names in enumerate(_listed().months, 1):
        for name in fold(names).split():
            for length in range(min(3, len(name)), len(name) + 1):
                owners.setdefault(name[:length], set()).add(month)
    return {name: months.pop() for name, months in owners.items() if len(months) == 1}


def month_named(word: str) -> int | None:
    return _months().get(fold(word))
