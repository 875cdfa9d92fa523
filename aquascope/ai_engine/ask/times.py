"""The dates in a question: a day, a month, a year, a decade, a range, or months of any year."""

import re
from calendar import month_name, monthrange
from datetime import date, timedelta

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
_NEAR = re.compile(rf"\b(this|last|past) (?:({NUMBER.pattern}) )?(year|month|week|day)s?\b", re.IGNORECASE)
_OF_A_SPAN = re.compile(
    r"(?i)\b(?:mean|average|max\w*|min\w*|peak|\w+est|total)\b|\b(?:flow|rain\w*) (?:in the )?[lp]ast"
)
_RANKED = re.compile(r"(?i)normal|usual|(?:above|below|than) average")
_WATER_YEAR = re.compile(r"(?i)\b(?:(?:water|hydrological) years?\b|wy(?= ?\d{4}))")


def take_water_years(text: str) -> tuple[bool, str]:
    """Whether the years named are water years, and the text without saying so."""
    if re.search(_YEAR, text) and _WATER_YEAR.search(text):
        return True, _WATER_YEAR.sub("", text).replace("  ", " ")
    return False, text


def as_water_years(when: When, first_month: int) -> When:
    """Each is named for the year in which it ends."""
    start, end = when.start, when.end
    if start and first_month > 1 and (start.month, start.day) == (1, 1):
        start = date(start.year - 1, first_month, 1)
    if end and first_month > 1 and (end.month, end.day) == (12, 31):
        end = date(end.year, first_month, 1) - timedelta(1)
    return When(start, end, when.months)


def _in_full(text: str, southern: bool) -> str:
    """Short ways to write a time, in the forms that are read."""

    def straddling(match: re.Match[str]) -> str:
        ending = int(match[1]) + bool(match[2])
        return (
            match[0]
            if match[2] and int(match[2]) % 100 != ending % 100
            else f"December {ending - 1} to February {ending}"
        )

    def years(match: re.Match[str]) -> str:
        century, first, last = match.groups()
        return f"{century}{first} to {century}{last}" if last > first else match[0]

    season = "summer" if southern else "winter"
    text = re.sub(rf"(?i)\b{season} (?:of )?({_YEAR})(?:[-–/](\d{{4}}|\d\d))?\b(?! ?(?:to\b|[-–/]))", straddling, text)
    text = re.sub(r"\b(1[6-9]|20)(\d\d)[-–](1[3-9]|[2-9]\d)\b(?!-)", years, text)
    text = re.sub(r"(?i)\bthe '?([3-9]0)'?s\b", r"the 19\1s", text)
    return re.sub(r"(?i)\b(in|during) (?:the )?fall\b|\bfall(?= (?:of )?\d{4}\b)", "in autumn", text)


def _near(match: re.Match[str], today: date) -> tuple[date, date | None]:
    way, step = match[1].lower(), match[3].lower()
    first = today.replace(day=1)
    if way == "this":
        return {"year": first.replace(month=1), "month": first}.get(step, today - timedelta(today.weekday())), None
    if way == "last" and step == "month" and not match[2]:
        return (first - timedelta(1)).replace(day=1), first - timedelta(1)
    days = number_value((match[2] or "1").lower()) * {"year": 365.25, "month": 30.44, "week": 7, "day": 1}[step]
    return date.fromordinal(max(today.toordinal() - round(days), 1)), None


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

    def near(match: re.Match[str]) -> str:
        spans.append(_near(match, today))
        return " "

    text = _RECENT.sub(recent, _ONE.sub(single, _RANGE.sub(ranged, _in_full(text, southern))))
    # "Is it low this month?" ranks the latest month among all the others, so it takes the whole record.
    if _OF_A_SPAN.search(text) and not _RANKED.search(text):
        text = _NEAR.sub(near, text)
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
