"""Months and seasons in a user's words. A season's months depend on the hemisphere."""

import re
from calendar import month_name
from collections.abc import Iterator
from typing import NamedTuple

_NAMES = [name.lower() for name in month_name[1:]]
_NORTHERN_STARTS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}

MONTH = rf"\b(?:{'|'.join(_NAMES)}|sept|{'|'.join(name[:3] for name in _NAMES)})\b"
SEASON = rf"\b(?:{'|'.join(_NORTHERN_STARTS)})"
THROUGH = r"(?: (?:to|until|till|through|thru) | ?[-–] ?)"
WHOLE_YEAR = tuple(range(1, 13))

_PART = rf"(?:{MONTH}|{SEASON}(?:s|time)?\b)"
_SPAN = re.compile(
    r"(?P<lead>\b(?:only )?(?:in|during|over|from|between|for|each|every|through(?:out)?) (?:the )?)?"
    rf"(?:(?P<parts>{_PART}(?:(?:{THROUGH}|,? and |, |/){_PART})*)(?: months| only)*"
    r"|\b(?:all year(?: round| long)?|year[- ]round|(?:whole|entire) year|(?<=throughout the )year|annual(?:ly)?))"
)


class Season(NamedTuple):
    """`led` marks one that follows "in" or the like."""

    months: tuple[int, ...]
    start: int
    end: int
    led: bool


def month_number(word: str) -> int:
    return next(place for place, name in enumerate(_NAMES, 1) if name.startswith(word[:3]))


def season_months(word: str, lat: float) -> tuple[int, ...]:
    first = next(month for name, month in _NORTHERN_STARTS.items() if word.startswith(name)) + 6 * (lat < 0)
    return _run(first, first + 2)


def seasons(text: str, lat: float) -> Iterator[Season]:
    """Each part of the year that lower-case text names."""
    for found in _SPAN.finditer(text):
        parts, lead = found["parts"] or "", found["lead"] or ""
        # Alone, these are more often verbs.
        if parts in ("may", "fall", "falls") and (parts == "falls" or not re.match("(only )?(in|during)", lead)):
            continue
        months: list[int] = []
        for part in re.finditer(rf"({THROUGH})?({_PART})", parts):
            own = (month_number(part[2]),) if re.fullmatch(MONTH, part[2]) else season_months(part[2], lat)
            months += _run(months[-1], own[-1]) if months and (part[1] or "between" in lead) else own
        yield Season(tuple(dict.fromkeys(months)) or WHOLE_YEAR, found.start(), found.end(), bool(lead))


def _run(first: int, last: int) -> tuple[int, ...]:
    return tuple((first - 1 + step) % 12 + 1 for step in range((last - first) % 12 + 1))
