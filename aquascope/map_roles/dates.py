"""The date, or the run of dates, that a map request names."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from aquascope.locks.quantities import NUMBER, number_value
from aquascope.locks.seasons import MONTH, SEASON, THROUGH, month_number, season_months
from aquascope.map_roles.actions import SetTime

_YEAR = r"(?:1[89]|20)\d\d"
_DAY = r"(?:the )?\d{1,2}(?:st|nd|rd|th)?\b"
_NAMED = rf"(?:{_DAY} (?:of )?{MONTH}|{MONTH}\.? {_DAY}|{MONTH}|(?:the )?{SEASON}\b)"
_DATE = (
    rf"(?:{_YEAR}-\d\d(?:-\d\d)?|\d\d?[/.]\d\d?[/.]{_YEAR}|\d\d?/{_YEAR}"
    rf"|(?:{_NAMED}[.,]? (?:of )?)?{_YEAR}(?:/(?:\d\d){{1,2}})?)"
)
_RELATIVE = (
    rf"yesterday|(?:last|this) (?:month|year|{SEASON}|{MONTH})|(?:an?|{NUMBER.pattern}) (?:day|week|month|year)s? ago"
    rf"|(?:last|past) (?:{NUMBER.pattern}) (?:day|week|month|year)s"
)
# With one of these, the words ask for some other time than the one that they name.
_BESIDE = (
    r"(?:(?:\w+ )?(?:day|week|month|year)s? )?(?:before|after|prior to)|until|till|up to|by|pre|post|early|late|mid"
    r"|(?:the )?(?:start|beginning|middle|end|(?:first|second|last) (?:half|quarter|week)) of"
)
_TO_NOW = rf"(?:{THROUGH}(?:now|today|date|(?:the )?present)| onwards?)\b"
DATES = re.compile(
    r"(?<![\w/.°:-])(?:(?:on|in|during|for|of|at|to|as of|over) (?:the )?)?(?:year )?"
    rf"(?P<beside>(?:{_BESIDE})[ -](?:the )?)?"
    rf"(?:(?P<relative>{_RELATIVE})"
    rf"|(?:since |(?:from )?(?={_DATE}{_TO_NOW}))(?P<since>{_DATE})(?:{_TO_NOW})?"
    rf"|(?:from |(?P<between>between ))?(?:(?P<first>{_DATE}|{_NAMED}|{_DAY})(?(between) and |{THROUGH}))?"
    rf"(?P<last>{_DATE}))(?![\w/°%]|[.,]\d|-\w| ?(?:km|m\b|years?\b))"
)


class _Span(NamedTuple):
    first: str
    last: str


def time_action(found: re.Match[str], today: date, lat: float) -> SetTime | None:
    """A year or a season is played month by month. `None` for a date that could be two, or that never was."""
    if found["beside"]:
        return None
    try:
        first, last = _span(found, today, lat)
    except (ValueError, OverflowError):
        return None
    if len(first) != len(last):
        first, last = first[:7], last[:7]
    last = max(first, min(last, str(today)[: len(last)])) if first <= last else ""
    return SetTime(first, last if last != first else None) if last and re.match(_YEAR, first) else None


def _span(found: re.Match[str], today: date, lat: float) -> _Span:
    if found["relative"]:
        return _relative(found["relative"], today, lat)
    if found["since"]:
        return _Span(_date(found["since"], lat).first, str(today))
    last = _date(found["last"], lat)
    if not (first := found["first"]):
        return last
    if re.fullmatch(_DAY, first):
        first += f" {date.fromisoformat(last.last):%B}".lower()
    if re.search(_YEAR, first):
        return _Span(_date(first, lat).first, last.last)
    # It takes the later date's year, or the one before as in "November to March 2014".
    starts = (_date(f"{first} {int(last.last[:4]) - back}", lat).first for back in (0, 1))
    return _Span(next((start for start in starts if start <= last.last), "9"), last.last)


def _date(text: str, lat: float) -> _Span:
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if season := re.search(SEASON, text):
        months = season_months(season[0], lat)
        # A winter belongs to the year in which it ends, as in "winter 2013/14".
        year = numbers[0] + (len(numbers) > 1)
        return _Span(_month(year - (months[0] > months[-1]), months[0]), _month(year, months[-1]))
    if month := re.search(MONTH, text):
        numbers = [numbers[-1], month_number(month[0]), *numbers[:-1]]
    elif len(numbers) == 1:
        return _Span(_month(numbers[0], 1), _month(numbers[0], 12))
    elif numbers[0] < 100:
        *rest, year = numbers
        if len(set(rest)) > 1 and max(rest) <= 12:
            raise ValueError("either could be the month")
        numbers = [year, *sorted(rest)]
    elif "/" in text:
        raise ValueError("a pair of years needs its season")
    when = str(date(*numbers)) if len(numbers) == 3 else _month(*numbers)
    return _Span(when, when)


def _month(year: int, month: int) -> str:
    return str(date(year, month, 1))[:7]


def _relative(text: str, today: date, lat: float) -> _Span:
    if re.search(rf"{SEASON}|{MONTH}", text):
        spans = [_date(f"{text[5:]} {today.year - back}", lat) for back in (-1, 0, 1, 2)]
        now = str(today)[:7]
        return next(span for span in spans if (span.first <= now if text.startswith("this") else span.last < now))
    counted = NUMBER.search(text)
    back = int(number_value(counted[0])) if counted else int(not text.startswith("this"))
    if "day" in text or "week" in text:
        when = str(today - timedelta(back * (7 if "week" in text else 1)))
    elif text.endswith(" year"):
        return _date(str(today.year - back), lat)
    else:
        year, month = divmod(12 * today.year + today.month - 1 - back * (12 if "year" in text else 1), 12)
        when = _month(year, month + 1)
    return _Span(when, str(today)[: len(when)] if text.endswith("s") else when)
