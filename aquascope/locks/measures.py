"""Quantities with units in a user's words, in SI, each with the clause that it stands in."""

import re
from typing import NamedTuple

from aquascope.core.unit_system import shown, shown_in
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.locks.quantities import NUMBER, number_value


def _si(unit: str) -> float:
    """One of the US customary unit that goes with this one, in SI."""
    with shown_in("us"):
        return 1 / shown(unit).factor


_PER = r" ?(?:/|per |an? |each )"
_SECOND, _DAY = rf"{_PER}s(?:ec(?:ond)?)?", rf"{_PER}d(?:ay)?"
_YEAR, _YEAR_SECONDS = rf"{_PER}(?:year|yr|annum)", 365.25 * SECONDS_PER_DAY
_CUBIC = r"(?:m\^?[3³]|cubic met(?:er|re)s?)"
_LITRES = r"lit(?:er|re)s?"
_SQUARE = r"(?:sq\.?|square) ?"

# Spellings, the unit that the value is held in, and the factor to it. Degrees are a change of temperature.
_UNITS: tuple[tuple[str, str, float], ...] = (
    (rf"{_CUBIC}{_SECOND}|m[3³] ?s-1|cumecs?|cms", "m³/s", 1),
    (rf"{_CUBIC}{_PER}h(?:ou)?r?", "m³/s", 1 / 3600),
    (rf"{_CUBIC}{_DAY}", "m³/s", 1 / SECONDS_PER_DAY),
    (rf"{_CUBIC}{_YEAR}", "m³/s", 1 / _YEAR_SECONDS),
    (rf"million {_CUBIC}{_YEAR}", "m³/s", 1e6 / _YEAR_SECONDS),
    (rf"(?:ml|mega{_LITRES}){_YEAR}", "m³/s", 1000 / _YEAR_SECONDS),
    (rf"acre[- ]f[eo]*t{_YEAR}|afy", "m³/s", 43_560 * _si("m³/s") / _YEAR_SECONDS),
    (rf"(?:l|{_LITRES}){_PER}min(?:ute)?", "m³/s", 1e-3 / 60),
    (rf"(?:l|{_LITRES}){_SECOND}|lps", "m³/s", 1e-3),
    (rf"(?:ml|(?:mega|million ){_LITRES}){_DAY}|mld", "m³/s", 1000 / SECONDS_PER_DAY),
    (rf"(?:l|{_LITRES}){_DAY}", "m³/s", 1e-3 / SECONDS_PER_DAY),
    (rf"cfs|cusecs?|(?:ft\^?[3³]|cubic f[eo]+t){_SECOND}", "m³/s", _si("m³/s")),
    (rf"gpm|gallons{_PER}min(?:ute)?", "m³/s", _si("l/s") / 1000),
    (rf"gpd|gallons{_DAY}", "m³/s", _si("l/s") / 1000 / 1440),
    (rf"mgd|million gallons{_DAY}", "m³/s", _si("l/s") * 1000 / 1440),
    (rf"km\^?[2²]|{_SQUARE}(?:km|kilomet(?:er|re)s?)", "km²", 1),
    (rf"mi\^?[2²]|{_SQUARE}mi(?:les?)?", "km²", _si("km²")),
    (r"ha|hectares?", "ha", 1),
    (r"acres?(?![- ]f[eo]*t)", "ha", _si("ha")),
    (r"mm|millimet(?:er|re)s?", "mm", 1),
    (r"inch(?:es)?", "mm", _si("mm")),
    (r"m|met(?:er|re)s?", "m", 1),
    (r"ft|f[eo]+t", "m", _si("m")),
    (r"(?:[°º] ?|deg(?:rees?)? ?)?(?:f|fahrenheit)", "°C", _si("°C")),
    (r"(?:[°º] ?|deg(?:rees?)? ?)?(?:c|celsius)|[°º]|deg(?:rees?)?", "°C", 1),
    (r"%|per ?cent", "%", 1),
    (r"months?", "months", 1),
    (r"years?|yrs?", "years", 1),
    (r"days?", "days", 1),
)
_SPELLINGS = [(re.compile(rf"[ -]?(?:{spelling})(?![\w/^])"), unit, factor) for spelling, unit, factor in _UNITS]
# The factor from the first unit to the second.
_KIN = {("ha", "km²"): 0.01, ("km²", "ha"): 100, ("%", "share"): 0.01, ("years", "months"): 12, ("mm", "m"): 0.001}

_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_FRACTION = re.compile(rf"\b(?:(?:an? |one[ -])({'|'.join(_FRACTIONS)})|half|halve[sd]?)\b(?: (?:of )?an?(?= ))?")
_BREAK = re.compile(r"[,;:?!](?!\d)|\.(?: |$)|\b(?:and|but|with|while|plus|if|when|under)\b|\b(?=leaving|keeping)")
_DOWN = r"\b(?:drop|fall|fell|less|lower|decreas|declin|reduc|cut|drier|cool|cold|down|minus|los[est]|halve|shr[aiu]nk)"
_UP = r"\b(?:ris[ei]|rose|more|higher|increas|wetter|warm|hot|up\b|plus|gain|extra|grow)"


class Measure(NamedTuple):
    """`unit` is empty for a bare number. `doubtful` marks one end of a range, and a number that the words deny."""

    value: float
    unit: str
    quote: str
    before: str
    after: str
    start: int
    doubtful: bool

    def held_in(self, unit: str) -> float | None:
        factor = 1 if unit == self.unit else _KIN.get((self.unit, unit))
        return None if factor is None else float(f"{self.value * factor:.12g}")

    @property
    def sign(self) -> int | None:
        """Whether the clause makes this a rise or a fall, if it says."""
        if written := re.search(r"(?:^|[ (])([-−–+])$", self.before):
            return 1 if written[1] == "+" else -1
        down, up = (bool(re.search(way, f"{self.before} {self.quote.lower()} {self.after}")) for way in (_DOWN, _UP))
        return None if down == up else -1 if down else 1


def measures(words: str) -> list[Measure]:
    text = words.lower()
    parts = [(part, 1 / _FRACTIONS[part[1] or "half"]) for part in _FRACTION.finditer(text)]
    whole = [found for found in NUMBER.finditer(text) if not any(p.start() == found.start() for p, _ in parts)]
    numbers = sorted([*parts, *((found, number_value(found[0])) for found in whole)], key=lambda pair: pair[0].start())
    read = []
    for found, value in numbers:
        end, unit, factor = found.end(), *(("%", 100.0) if found.re is _FRACTION else ("", 1.0))
        for spelling, its_unit, its_factor in _SPELLINGS:
            if spelt := spelling.match(text, end):
                end, unit, factor = spelt.end(), its_unit, its_factor
                break
        before, after = text[: found.start()], text[end:]
        doubtful = re.search(
            r"(?:\d\S* ?(?:to|or|[-–])|between \S+ and|\bnot|instead of|\d[e/]-?| and a) ?$", before[-40:]
        )
        ranged = re.match(r" ?(?:to|or|[-–/]) ?\d|e-?\d| and a (?:half|quarter)", after)
        clause = _BREAK.split(before)[-1], _BREAK.split(after)[0]
        read.append(
            Measure(value * factor, unit, words[found.start() : end], *clause, found.start(), bool(doubtful or ranged))
        )
    return read
