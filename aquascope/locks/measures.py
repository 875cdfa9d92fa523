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
    (
        r"(?:[°º] ?|deg(?:rees?)? ?)?(?:c|celsius|centigrade|kelvin)|(?<=\b\d )k|(?<=\b\d\.\d )k|[°º]|deg(?:rees?)?",
        "°C",
        1,
    ),
    (r"%|per ?cent|pct", "%", 1),
    (r"months?", "months", 1),
    (r"years?|yrs?", "years", 1),
    (r"days?", "days", 1),
)
_SPELLINGS = [(re.compile(rf"[ -]?(?:{spelling})(?![\w/^])"), unit, factor) for spelling, unit, factor in _UNITS]
# The factor from the first unit to the second.
_KIN = {("ha", "km²"): 0.01, ("km²", "ha"): 100, ("%", "share"): 0.01, ("years", "months"): 12, ("mm", "m"): 0.001}

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10, "twentieth": 20}
_GLYPHS = {"½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4}
_FRACTION = re.compile(
    rf"(?:(?P<whole>{NUMBER.pattern})(?: and (?=a )| (?=\d/)| ?(?=[{''.join(_GLYPHS)}])))?"
    rf"(?:\b(?P<top>an?|one|two|three|four|nine)[ -](?P<part>{'|'.join(_PARTS)})s?\b|\b(?:half|halve[sd]?|halving)\b"
    rf"|(?P<glyph>[{''.join(_GLYPHS)}])|(?<![\w/.])(?P<over>[1-3]/[345]|1/2)(?![\w/]|[ -]?(?:y|flood|aep)))"
    r"(?: (?:of )?an?(?= ))?"
)
_DOUBLE = re.compile(r"\b(?:twice(?= as much| the)|doubl(?:e[sd]|ing)|double(?= the| rain|$))\b")
_BREAK = re.compile(
    r"[,;:?!](?!\d)|\.(?: |$)|\b(?:and|but|with|while|plus(?! ?\d)|if|when|under)\b|\b(?=leaving|keeping)"
)
_DOWN = re.compile(
    r"\b(?:drop(?:s|ped|ping)?|fall(?:s|en|ing)?|fell|less|lower(?:s|ed|ing)?|(?:decreas|declin|reduc|diminish)\w*"
    r"|cut(?:s|ting)?|dr[iy]er|droughts?|cool(?:s|e[dr]|ing)?|cold(?:er)?|down|minus|los(?:e[s]?|s|t|ing)|below"
    r"|halv(?:e[sd]?|ing)|shr[aiu]nk\w*|deficit|shortfall|dip(?:s|ped)?)\b"
)
_UP = re.compile(
    r"\b(?:ris(?:e[sn]?|ing)|rose|rais\w+|more|higher|increas\w+|wetter|rainier|warm(?:s|e[dr]|ing)?|hot(?:ter)?|up"
    r"|plus|gain(?:s|ed)?|extra|additional|grow(?:s|th|ing)?|grew|climb\w*|above|boost\w*|add(?:s|ed|ing)?|greater"
    r"|twice|doubl\w+|heat(?:s|ed|ing))\b"
)
_OF_NORMAL = r" of (?:the |its |what )?(?:normal|average|today|present|usual|current|mean|long[- ]term|baseline)"


def direction(text: str) -> int | None:
    """Whether lower-case words speak of a rise or of a fall, if of only one."""
    down, up = bool(_DOWN.search(text)), bool(_UP.search(text))
    return None if down == up else -1 if down else 1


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
        worded = direction(f"{self.before} {self.quote.lower()} {self.after}")
        if written := re.search(r"(?:^|[ (=]|\b[a-z])([-−–+])$", self.before):
            return -1 if written[1] != "+" else None if worded == -1 else 1
        return worded

    @property
    def change(self) -> float | None:
        """The rise or fall that the clause states. A share may be a level: "80 % of normal" is a fall of 20."""
        sign, reached = self.sign, re.search(r"\b(?:to|at) (?:about |around |only |just )?$", self.before)
        reached = reached if direction(self.before) else None
        if not self.value and not re.match(_OF_NORMAL, self.after) and not reached:
            return 0.0
        if self.unit != "%" or _DOUBLE.match(self.quote.lower()):
            return None if sign is None or (reached and reached[0].startswith("to")) else sign * self.value
        of_normal = re.match(_OF_NORMAL, self.after)
        if of_normal or (reached and reached[0].startswith("to") and sign):
            if sign and not reached:
                return sign * self.value if self.before.endswith("by ") else None
            return self.value - 100 if sign is None or sign * (self.value - 100) > 0 else None
        if sign is None and re.match(r" as much (?:\w+ )?again\b", self.after):
            return self.value
        if sign is None:
            return self.value - 100 if re.match(r" (?:(?:of )?the|as much) ", self.after) else None
        return sign * self.value


def _fraction(found: re.Match[str]) -> float:
    if found["over"]:
        share = int(found["over"][0]) / int(found["over"][2])
    else:
        share = _GLYPHS.get(found["glyph"]) or (number_value(found["top"] or "") or 1) / _PARTS[found["part"] or "half"]
    return share + number_value(found["whole"] or "")


def measures(words: str) -> list[Measure]:
    text = words.lower()
    parts = [(part, _fraction(part)) for part in _FRACTION.finditer(text)]
    parts += [(part, 1.0) for part in _DOUBLE.finditer(text)]
    whole = [
        found for found in NUMBER.finditer(text) if not any(p.start() <= found.start() < p.end() for p, _ in parts)
    ]
    numbers = sorted([*parts, *((found, number_value(found[0])) for found in whole)], key=lambda pair: pair[0].start())
    read = []
    for found, value in numbers:
        end, unit, factor = found.end(), *(("", 1.0) if found.re is NUMBER or value > 1 else ("%", 100.0))
        for spelling, its_unit, its_factor in _SPELLINGS:
            if spelt := spelling.match(text, end):
                end, unit, factor = spelt.end(), its_unit, its_factor
                break
        before, after = text[: found.start()], text[end:]
        doubtful = re.search(
            rf"(?:\d\S* ?(?:to|or|[-–])|(?:{NUMBER.pattern}) (?:to|or)"
            r"|between \S+ and|\bnot|instead of|\d[e/]-?| and a) ?$",
            before[-40:],
        )
        ranged = re.match(r" ?(?:to|or|[-–/]) ?\d|e-?\d| and a (?:half|quarter)", after)
        clause = _BREAK.split(before)[-1], _BREAK.split(after)[0]
        read.append(
            Measure(value * factor, unit, words[found.start() : end], *clause, found.start(), bool(doubtful or ranged))
        )
    return read
