"""Units as files spell them, and their exact sizes."""

import re
from functools import cache
from typing import Literal, NamedTuple

from aquascope.core.errors import InputError
from aquascope.core.records import VARIABLES, Variable
from aquascope.core.units import M3S_PER_CFS, SECONDS_PER_DAY, Unit
from aquascope.tables.vocabulary import words_of

_DAY, _FOOT, _US_GALLON, _ACRE_FOOT = SECONDS_PER_DAY, 0.3048, 0.003785411784, 43_560 * 0.3048**3
YEAR_SECONDS = 365.25 * _DAY


class Written(NamedTuple):
    """`factor * value + offset` is in `unit`. A rate is for `period` seconds; a volume is for the row's own step."""

    name: str
    unit: Unit
    factor: float = 1.0
    offset: float = 0.0
    kind: Literal["plain", "rate", "volume", "flux"] = "plain"
    period: float = 0.0


NO_UNIT = Written("none", "")

_A_SECOND, _A_DAY, _AN_HOUR = (
    "s s1 sn sec seg sek second ps pers persec persecond",
    "d d1 day j dia tag perday",
    "h h1 hr hour",
)
_CUBIC_METRES = "m3 cum mc cubicmetres cubicmeters cubicmetre cubicmeter"
_INCHES = "in inch inches"


def _per(amounts: str, periods: str) -> str:
    return " ".join(amount + period for amount in amounts.split() for period in periods.split())


# Spellings have no case, spaces or punctuation, which is why ML is never millilitres.
_UNITS = {
    Written("m3/s", "m³/s"): f"{_per(_CUBIC_METRES, _A_SECOND)} cumec cumecs cms м3с м3сек кубмс 立方米秒",  # noqa: RUF001
    Written("l/s", "m³/s", 1e-3): f"{_per('l lt litres liters', _A_SECOND)} лс",
    Written("cfs", "m³/s", M3S_PER_CFS): f"{_per('ft3 cuft cubicfeet feet3', _A_SECOND)} cusec cusecs",
    Written("ML/day", "m³/s", 1000 / _DAY): _per("ml megalitres megaliters", _A_DAY),
    Written("mgd", "m³/s", 1e6 * _US_GALLON / _DAY): _per("mgal", _A_DAY),
    Written("imgd", "m³/s", 4546.09 / _DAY): "migd imperialmgd impmgd ukmgd mgdimperial mgdimp mgduk",
    Written("hm3/day", "m³/s", 1e6 / _DAY): _per("hm3 mcm gl", _A_DAY),
    Written("kcfs", "m³/s", 1000 * M3S_PER_CFS): "",
    Written("gpm", "m³/s", _US_GALLON / 60): "galmin",
    Written("l/min", "m³/s", 1e-3 / 60): "lpm",
    Written("m3/h", "m³/s", 1 / 3600): _per("m3", _AN_HOUR),
    Written("m3/day", "m³/s", 1 / _DAY): _per("m3", _A_DAY),
    Written("acre-ft/day", "m³/s", _ACRE_FOOT / _DAY): _per("af acft acreft acrefeet", _A_DAY),
    Written("ML", "m³/s", 1000, kind="volume"): "megalitres megaliters",
    Written("hm3", "m³/s", 1e6, kind="volume"): "mcm gl",
    Written("acre-ft", "m³/s", _ACRE_FOOT, kind="volume"): "acft acrefeet",
    Written("mm", "m", 1e-3): "millimetres millimeters мм 毫米",
    Written("in", "m", 0.0254): _INCHES,
    Written(
        "m", "m"
    ): "metres meters metre meter metros masl mamsl maod mod masd mahd mbgl mbgs mbtoc mngf msnm mnn м 米",
    Written("ft", "m", _FOOT): "feet foot ftbgs",
    Written("cm", "m", 0.01): "centimetres centimeters см",
    Written("mm/day", "mm", kind="rate", period=_DAY): _per("mm", _A_DAY),
    Written("in/day", "mm", 25.4, kind="rate", period=_DAY): _per(_INCHES, _A_DAY),
    Written("mm/h", "mm", kind="rate", period=3600): _per("mm", _AN_HOUR),
    Written("in/h", "mm", 25.4, kind="rate", period=3600): _per(_INCHES, _AN_HOUR),
    Written("mm/month", "mm", kind="rate", period=YEAR_SECONDS / 12): "mmmois mmmes mmpermonth",
    Written("mm/year", "mm", kind="rate", period=YEAR_SECONDS): "mmyr mma mmperyear",
    Written("kg/m2/s", "mm", kind="rate", period=1): "kgm2s1",
    Written("C", "°C"): "degc oc celsius degreesc degreescelsius degcelsius",
    Written("F", "°C", 5 / 9, -160 / 9): "degf fahrenheit degreesf degreesfahrenheit",
    Written("K", "°C", 1, -273.15): "kelvin",
    Written("%", "%"): "percent",
    Written("h", "h"): "hours hrs hr hday",
    Written("m/s", "m/s"): "ms1",
    Written("km/h", "m/s", 1 / 3.6): "kph",
    Written("km/day", "m/s", 1000 / _DAY): "kmd",
    Written("mph", "m/s", 0.44704): "",
    Written("knots", "m/s", 1852 / 3600): "kt kn",
    Written("kPa", "kPa"): "",
    Written("hPa", "kPa", 0.1): "mbar mb",
    Written("Pa", "kPa", 1e-3): "",
    Written("MJ/m2", "MJ/m²"): _per("mjm2", _A_DAY),
    Written("W/m2", "MJ/m²", 1e-6 * _DAY, kind="flux"): "",
    Written("mg/l", "mg/l"): "",
    Written("uS/cm", "µS/cm"): "umhocm",
    Written("mS/cm", "µS/cm", 1000): "dsm",
}
# After a unit, these make it another that is not known, as in l/s/km2.
_DIVISORS = {
    "km2",
    "km",
    "m2",
    "ha",
    "mi2",
    "sq",
    "per",
    "s",
    "sec",
    "h",
    "hr",
    "d",
    "day",
    "week",
    "wk",
    "min",
    "month",
    "yr",
    "year",
    "l",
    "kg",
}
_TENS = r"10+|1,000|[Tt]housands?(?: of)?|['’]000|0[.,]0*1|10\^\d|1e\d"
_SCALED = re.compile(rf"(?:^|[(\[])\s*(?:[x×]\s*)?({_TENS})\s+([^\d\s)\]][^)\]]*)(?:$|[)\]])")
_ANY_SCALE = re.compile(
    r"[x×*/]\s*10+(?!\d|\s*min)|10\s*(\^|\*\*|[²³⁶⁻])|(?<![\d.])(1,?000+|0[.,]0*1)(?!\d)|['’]000"
    r"|Mm[3³]|(?i:thousand|hundred|tenth|[mb]illi?[oó]n|millier|milh[aõ]|miles de|tausend|zehntel"
    r"|dixi[eè]me|d[eé]cima[s ]|\b(mio|mln|mil|tsd|tys|lakhs?|crores?|тыс\w*|тис|млн)\b)"
)


@cache
def _spellings() -> dict[str, Written]:
    return {word: unit for unit, others in _UNITS.items() for word in ("".join(words_of(unit.name)), *others.split())}


def unit_spelled(text: str) -> Written | None:
    """The unit that the whole text spells, which may start with a power of ten."""
    if scaled := _SCALED.fullmatch(text.strip()):
        return _scaled(scaled)
    return None if _ANY_SCALE.search(text) else _spellings().get("".join(words_of(text)))


def _scaled(match: re.Match[str]) -> Written | None:
    unit = unit_spelled(match[2])
    tens = re.sub(r"^(1,000|\D.*)$", "1000", match[1])
    times = float(tens.replace("10^", "1e").replace(",", "."))
    return unit._replace(name=f"{tens} {unit.name}", factor=unit.factor * times) if unit and times < 1e10 else None


def units_in(text: str) -> list[Written]:
    """Every unit that a heading or a note spells. One with a multiplier that is not plain counts as none."""
    if (scaled := _SCALED.search(text)) and (unit := _scaled(scaled)):
        return [unit]
    if _ANY_SCALE.search(text):
        return []
    return [unit for part in re.findall(r"[^)\]]+[)\]]?", text) for unit in _units_among(words_of(part))]


def _units_among(words: list[str]) -> list[Written]:
    found, place = [], 0
    while place < len(words):
        for end in range(min(place + 5, len(words)), place, -1):
            spelled = "".join(words[place:end])
            if (unit := _spellings().get(spelled)) and words[place:end] != ["m", "m"]:
                preposition = spelled == "in" and end < len(words)
                if not preposition and not _DIVISORS.intersection(words[end : end + 1]):
                    found.append(unit)
                break
        place = end
    return found


def stated_units(text: str | None) -> list[Written]:
    """What --unit says: one unit, or several with commas between."""
    found = []
    for written in re.split(r",(?!\d)", text) if text else ():
        if not (unit := NO_UNIT if written.strip().lower() == "none" else unit_spelled(written)):
            raise InputError(f"The unit {written!r} is not known; choose from {', '.join(u.name for u in _UNITS)}.")
        found.append(unit)
    return found


def fitted(unit: Written, variable: Variable) -> Written | None:
    """The unit as a conversion into the variable's own, if it is one of that variable's. A flow may be a depth."""
    own = VARIABLES[variable].unit
    if variable in ("discharge", "runoff"):
        own = "m³/s" if unit.unit == "m³/s" else "mm"
    if variable == "value":
        own = "mm" if unit.name.split()[-1] in ("mm", "in") else unit.unit
    if own == "mm" and unit.unit == "m" and unit.name.split()[-1] in ("mm", "in", "cm"):
        return unit._replace(unit="mm", factor=round(unit.factor * 1000, 12))
    return unit if unit.unit == own and not (variable == "annual_peak" and unit.kind == "volume") else None


def usual_units(variable: Variable | None) -> list[str]:
    if variable in (None, "value"):
        return ["m3/s", "l/s", "cfs", "ML/day", "mgd", "mm", "in", "m", "ft", "C", "F", "none"]
    if variable in ("discharge", "annual_peak"):
        return ["m3/s", "l/s", "cfs", "ML/day", "mgd", *["mm/day"] * (variable == "discharge")]
    first = {"m": ["m", "ft", "cm", "mm"], "mm": ["mm", "in", "0.1 mm"]}.get(VARIABLES[variable].unit)
    return first or [unit.name for unit in _UNITS if fitted(unit, variable)]
