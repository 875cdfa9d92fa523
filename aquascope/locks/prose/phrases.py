"""Phrases that are true of one fact: each is a pattern, and a test of the numbers that it caught."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from aquascope.core.facts import Interval, Period
from aquascope.core.units import KM2_PER_SQUARE_MILE, M3S_PER_CFS, SECONDS_PER_DAY

# A number begins only where no other one could go on, and a dash after a digit is a range, not a sign.
NUMBER = r"(?<![\w.])(?<!\d,)(?:(?<!\d)-|(?<![^\d]-))(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![.,]?\d)"
_HEDGE = r"(?P<hedge>(?:about|around|roughly|approximately|some|close to) )?"
_A_SECOND = r" (?:a|per) second"

# For each unit that facts are held in, its spellings and how many of it one of those is.
_SPELLINGS: dict[str, dict[str, float]] = {
    "m³/s": {
        rf"m3/s|m3 s-1|cumecs?|cubic met(?:re|er)s?{_A_SECOND}": 1,
        rf"l/s|lit(?:re|er)s?{_A_SECOND}": 1e-3,
        rf"cfs|ft3/s|cubic feet{_A_SECOND}": M3S_PER_CFS,
        r"ml/day|megalit(?:re|er)s (?:a|per) day": 1000 / SECONDS_PER_DAY,
    },
    "km²": {r"km2|sq km|square kilomet(?:re|er)s": 1, r"mi2|sq mi|square miles": KM2_PER_SQUARE_MILE},
    "mm": {r"mm|millimet(?:re|er)s": 1, r"inches|in(?= a year| per year|/)": 25.4},
    "ha": {r"ha|hectares": 1},
    "m": {r"m|met(?:re|er)s": 1, r"cm": 0.01, r"mm": 1e-3, r"ft|feet": 0.3048},
    "%": {r"%": 1},
    "": {r"": 1},
}
_COUNTS: dict[float, str] = {
    2: "two", 3: "three", 5: "five", 6: "six", 7: "seven", 10: "ten", 12: "twelve", 20: "twenty", 30: "thirty",
    50: "fifty", 100: "(?:one[ -])?hundred", 200: "two[ -]hundred", 1000: "(?:one[ -])?thousand",
}  # fmt: skip
A_YEAR = r"(?: a year| per year| each year|/yr|/year)"
SIGNIFICANT = "(?:statistically )?significant"
MOVES = {
    "rising": "upward|rising|risen|rose|rise|increasing|increased|increase|growing|grown|getting (?:bigger|higher)",
    "falling": "downward|falling|fallen|fell|fall|declining|declined|decline|decreasing|decreased|dropping|dropped",
}
PAST = "was were been had"
TESTED = f"{PAST} there finds found detected detects indicates"
_PLAIN = str.maketrans({"−": "-", "–": "-", "‑": "-", "‐": "-", "’": "'", "³": "3", "²": "2"})


def plain(text: str) -> str:
    """Text as it is compared: one case, one kind of dash and space, and no closing full stop."""
    words = " ".join(text.translate(_PLAIN).lower().split()).removesuffix(".")
    return re.sub(r"(?<=\d) ?(?:%|per ?cent\b)", " %", words)


class Phrase(NamedTuple):
    pattern: str
    holds: Callable[[re.Match[str]], bool] = lambda _: True

    def cut_from(self, clause: str) -> str | None:
        """The clause without the first true use of this phrase, or `None` if it has none."""
        for match in re.finditer(rf"(?<![\w.-])(?:{self.pattern})(?![\w/-]|[.,]\d)", clause, re.ASCII):
            if self.holds(match):
                return f"{clause[: match.start()]} () {clause[match.end() :]}"
        return None


class Statement(NamedTuple):
    """A clause says this if it holds the `name` and each of `needs`, and nothing else but `allows` and `words`.

    Of the statements about one subject with one `key`, all but the first need their `method` as well.
    `size` is what a comparison compares, with its unit. `must_name` is a period that is never left unsaid.
    """

    key: object
    name: Phrase
    needs: Sequence[Phrase] = ()
    allows: Sequence[Phrase] = ()
    words: str = ""
    method: Phrase | None = None
    size: tuple[float, str] | None = None
    must_name: Phrase | None = None


MODELLED = Phrase("modell?ed|simulated")


def literal(text: str) -> str:
    return re.escape(plain(text))


def counted(value: float) -> str:
    """The pattern of a count or a setting, in digits or words."""
    spellings = {re.escape(f"{value:.10g}"), re.escape(f"{value:,.10g}"), _COUNTS.get(value, "")}
    return f"(?:{'|'.join(sorted(filter(None, spellings)))})"


def _rounds_to(value: float, written: str, hedged: bool = False) -> bool:
    """Two figures will do only where the reader can see that the number is rounded."""
    fewest = 2 if hedged or "." in written else 3
    return any(float(f"{value:.{figures}g}") == float(written.replace(",", "")) for figures in range(fewest, 8))


def _units(unit: str) -> tuple[str, Callable[[re.Match[str]], float]]:
    spellings = _SPELLINGS.get(unit) or {re.escape(plain(unit)): 1}
    pattern = f"{' ?' * bool(unit)}(?P<unit>{'|'.join(spellings)})"
    return pattern, lambda match: next(
        size for spelt, size in spellings.items() if re.fullmatch(re.sub(r"\(\?=.*?\)", "", spelt), match["unit"])
    )


def amount(value: float, unit: str, before: str = "", after: str = "") -> Phrase:
    """The value in any unit of its kind. A share just short of the whole never reads as 100 %."""
    units, size = _units(unit)

    def holds(match: re.Match[str]) -> bool:
        whole = unit == "%" and match["value"].split(".")[0] == "100" and value < 100
        return not whole and _rounds_to(value / size(match), match["value"], bool(match["hedge"]))

    return Phrase(f"{before}{_HEDGE}(?P<value>{NUMBER}){units}{after}", holds)


def limits(interval: Interval, unit: str, before: str, after: str = "") -> Phrase:
    units, size = _units(unit)
    ends = rf"(?:from |between )?(?P<lower>{NUMBER})(?: to |-| and )(?P<upper>{NUMBER}){units}"
    return Phrase(
        f"{before}{ends}{after}",
        lambda match: (
            _rounds_to(interval.lower / size(match), match["lower"])
            and _rounds_to(interval.upper / size(match), match["upper"])
        ),
    )


def interval_name(interval: Interval) -> str:
    level = counted(100 * interval.confidence)
    return rf"{level} % (?:confidence |uncertainty )?(?:interval|limits|ci|band|bounds|range)"


def interval_beside(interval: Interval, unit: str) -> Phrase:
    """The interval after its estimate: named, or alone in brackets."""
    return limits(interval, unit, rf"(?:{interval_name(interval)}(?: of|:|,)? |(?<=\())")


def chance(p: float) -> Phrase:
    return Phrase(
        rf"(?:p|p-value)(?: ?(?P<below><) ?| ?= ?| of )(?P<value>{NUMBER})",
        lambda match: p < float(match["value"].replace(",", "")) if match["below"] else _rounds_to(p, match["value"]),
    )


def years(period: Period | None) -> list[Phrase]:
    """Never “the whole record”: a fact does not say whether its period is that."""
    if period is None:
        return []
    first, last = period.first_year, period.last_year
    over = rf"(?:over |during |from )?(?:the )?(?:period |years )?{first}(?:-| to ){last}(?: record)?"
    return [Phrase(rf"{over}|between {first} and {last}")]
