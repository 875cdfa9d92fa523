"""The phrases by which a playbook knows a user's words. They are not regular expressions, which could hang."""

import re
from collections.abc import Iterable
from functools import lru_cache

from aquascope.core.words import fold

MOST_GAPS = 2


def found(phrases: Iterable[str], text: str) -> list[re.Match[str]]:
    """Each place where a phrase occurs in folded text, and none if a phrase that starts with `!` does.

    `flood*` stands for any word that starts so, `get|got` for either word, and `...` for up to three words.
    """
    matches: list[re.Match[str]] = []
    for phrase in phrases:
        # Most phrases are ruled out here, for far less than it costs to compile them.
        possible = all(any(stem.strip() in text for stem in stems) for stems in _stems(phrase))
        own = list(_pattern(phrase).finditer(text)) if possible else []
        if own and phrase.startswith("!"):
            return []
        matches += own
    return matches


def covered(matches: Iterable[re.Match[str]]) -> set[int]:
    """Where each word that the matches name starts."""
    return {match.start(group) for match in matches for group in range(1, match.re.groups + 1)}


@lru_cache(maxsize=4096)
def _stems(phrase: str) -> list[list[str]]:
    return [fold(word.replace("|", "\n")).split("\n") for word in phrase.split()]


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    parts, gaps = [], 0
    for word in phrase.removeprefix("!").split():
        if word == "...":
            gaps += 1
            parts.append(r"(?:\w+ ){0,3}" * (gaps <= MOST_GAPS))
        else:
            # An atomic group is never tried twice, however many of its spellings fit.
            spellings = (re.escape(fold(each)) + r"\w*" * each.endswith("*") for each in word.split("|"))
            parts.append(rf"((?>(?:{'|'.join(spellings)})(?: |$)))")
    return re.compile(rf"\b(?=\w){''.join(parts)}" if parts else "(?!)")
