"""The dates in a question: a day, a month, a year, a decade, a range, or months of any year."""

import re
from calendar import month_name, monthrange
from datetime import date

from aquascope.ai_engine.ask.reading import When
from aquascope.core.errors import InputError
from aquascope.locks.quantities import NUMBER, number_value

_MONTHS = [name.lower() for name in month_name[1:]]
_MONTH = rf"(?:{'|'.join(_MONTHS)}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
_YEAR = r"(?:1[6-9]|2[01])\d\d"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = (
    rf"(?<![\w.,/])(?:{_YEAR}-\d\d(?:-\d\d)?(?!\d)|(?:{_DAY} (?:of )?)?{_MONTH}(?: {_DAY}\b)?,? (?:of )?{_YEAR}"
    rf"|{_YEAR}'?s?)(?![\w/])"
)
_RANGE = re.compile(rf"({_DATE}) ?(?:to|and|until|through|[-–]) ?({_DATE})", re.IGNORECASE)
_ONE = re.compile(
    rf"(?:\b(since|after|from|before|until|till|up to|by|pre|post)[ -](?:the )?)?({_DATE})", re.IGNORECASE
)
_RECENT = re.compile(rf"\b(?:last|past|previous|recent) (?:({NUMBER.pattern}) )?(year|decade)s?\b", re.IGNORECASE)
_SLASHED = re.compile(r"\b\d{1,4}([/.])\d{1,2}\1\d{2,4}\b")
# North of the equator.
_SEASONS = {"winter": (12, 1, 2), "spring": (3, 4, 5), "summer": (6, 7, 8), "autumn": (9, 10, 11)}
_PART = re.compile(
    rf"(?<!dry )\b(?:(?!may\b){_MONTH}|(?:(?<=in )|(?<=for )|(?<=of ))may\b|(?:{'|'.join(_SEASONS)})\b(?![ -]fed))",
    re.IGNORECASE,
)


def take_times(text: str, today: date, southern: bool) -> tuple[list[When], str]:
    """Each span of time that the words name, and the text without them."""
    if slashed := _SLASHED.search(text):
        raise InputError(
            f"“{slashed[0]}” could be day first or month first. Write it as 2014-02-09 or 9 February 2014."
        )
    spans: list[tuple[date | None, date | None]] = []

    def ranged(match: re.Match[str]) -> str:
        (start, first_end), (second_start, end) = sorted(_bounds(written) for written in match.groups())
        apart = " and " in match[0].lower() and not re.search(r"(?i)between $", match.string[: match.start()])
        spans.extend([(start, first_end), (second_start, end)] if apart else [(start, end)])
        return " "

    def single(match: re.Match[str]) -> str:
        (start, end), way = _bounds(match[2]), (match[1] or "").lower()
        if way in ("since", "from"):
            spans.append((start, None))
        elif way in ("after", "post"):
            spans.append((date.fromordinal(end.toordinal() + 1), None))
        elif way in ("before", "pre"):
            spans.append((None, date.fromordinal(start.toordinal() - 1)))
        else:
            spans.append((None if way in ("until", "till", "up to") else start, end))
        return " "

    def recent(match: re.Match[str]) -> str:
        years = int(number_value((match[1] or "1").lower())) * (10 if match[2].lower() == "decade" else 1)
        if not match[1] and match[0].lower().endswith("s"):
            years = max(years, 10)
        spans.append((date(max(today.year - years, 1), 1, 1), date(today.year - 1, 12, 31) if years == 1 else None))
        return " "

    text = _RECENT.sub(recent, _ONE.sub(single, _RANGE.sub(ranged, text)))
    parts = [
        tuple((month + 6 * southern - 1) % 12 + 1 for month in _SEASONS.get(part.lower(), ())) or (_month(part),)
        for part in _PART.findall(text)
    ]
    months = [month for part in parts for month in part]
    if len(months) == 2 and re.search(rf"(?i){_MONTH} ?(?:to|through|[-–]) ?{_MONTH}|between {_MONTH}", text):
        months = [(months[0] + step - 1) % 12 + 1 for step in range((months[1] - months[0]) % 12 + 1)]
    held = tuple(dict.fromkeys(months))
    if len(parts) == 2 and not spans and re.search(r"(?i)\b(?:or|than|vs|versus|compared?)\b", text):
        return [When(months=part) for part in parts], _PART.sub(" ", text)
    return [When(*span, held) for span in spans or [(None, None)] * bool(held)], _PART.sub(" ", text)


def _month(word: str) -> int:
    return next(place for place, name in enumerate(_MONTHS, 1) if name.startswith(word.lower()[:3]))


def _bounds(written: str) -> tuple[date, date]:
    numbers = [int(digits) for digits in re.findall(r"\d+", written)]
    year = max(numbers)
    numbers.remove(year)
    if named := re.search(_MONTH, written, re.IGNORECASE):
        numbers.insert(0, _month(named[0]))
    try:
        if len(numbers) == 2:
            return date(year, *numbers), date(year, *numbers)
        if numbers:
            return date(year, numbers[0], 1), date(year, numbers[0], monthrange(year, numbers[0])[1])
    except ValueError:
        raise InputError(f"“{written}” is not a date. Write a range of years in full, as in 1961 to 1990.") from None
    return date(year, 1, 1), date(year + 9 * written.lower().endswith("s"), 12, 31)
