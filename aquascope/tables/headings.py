"""What a column's heading says of it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from aquascope.core.records import Variable
from aquascope.tables.units import Written, fitted, unit_spelled, units_in
from aquascope.tables.vocabulary import meanings, variables, words_of

TIME_ROLES = ("date", "doy", "year", "month", "day", "hour", "minute")
_FLOW_UNIT_SUFFIX = re.compile(r"(?i)^(q|flow|peak)(m3s|cfs|cms|ls|mm)$")
_DATE_PATTERN = re.compile(r"(?i)(?<![a-z])(?:(?:dd|mm|yy|jj|aa|tt|hh)+[-/.:_ ]){2,}(?:dd|mm|yy|jj|aa|ss)+(?![a-z])")
_PLACE = re.compile(r"(?i)[ _](?:at|near|nr|bei|à|@)[ _](?!\d+ ?m)")
_BRACKETED = re.compile(r"[(\[{][^)\]}]*[)\]}]")
_ABOVE_DATUM = re.compile(r"(?i)(\b|_)m?(am?sl|aod|ahd|ngf|snm|navd\d*|ngvd\d*|elev\w*)\b")
_AT_HEIGHT = re.compile(r"(?i)(?<![a-z0-9])(2|10) ?m(?![a-z0-9])")


class Heading(NamedTuple):
    """`role` is one of those in words.json, or empty for a column of values that the heading does not explain."""

    role: str
    variable: Variable | None = None
    statistic: Literal["", "mean", "max", "min"] = ""
    units: tuple[Written, ...] = ()

    def unit_for(self, variable: Variable) -> Written | None:
        return next((own for unit in reversed(self.units) if (own := fitted(unit, variable))), None)


@lru_cache(4096)
def heading(text: str) -> Heading:
    text = _DATE_PATTERN.sub(" date ", _FLOW_UNIT_SUFFIX.sub(r"\1 \2", text))
    whole = meanings(text)
    # A river can be called Snow or Lower anything.
    own = meanings(_PLACE.split(text)[0])
    units = tuple(units_in(_AT_HEIGHT.sub(" ", text)))
    found = Heading(
        "", None, "max" if "max" in own else "min" if "min" in own else "mean" if "mean" in own else "", units
    )
    named = [name for name in variables() if name in whole]
    if role := _label_role(text, own, named, units):
        return Heading(role, units=units)
    short = [name for name in variables() if f"{name}?" in whole]
    bare = len([word for word in words_of(text) if not meanings(word) & {"mean", "max", "min", "value", "daily"}]) == 1
    for name in [*named, *short]:
        # A letter that is also a unit, as H is, does not count as its own unit.
        if found.unit_for(name) or (bare and name in short) or (name in named and not _bracketed_unit(text)):
            return found._replace(role="value", variable=_refined(name, text, whole, found))
    if named:
        return found._replace(role="other")
    if any(unit.unit == "m³/s" and unit.kind != "volume" for unit in units):
        return found._replace(role="value", variable=_refined("discharge", text, whole, found))
    plain = "value" in whole or (found.statistic and "unknown" not in meanings(_BRACKETED.sub("", text)))
    return found._replace(role="value" if plain else "")


def _bracketed_unit(text: str) -> bool:
    return any(unit_spelled(part) for part in _BRACKETED.findall(text))


def _label_role(text: str, said: frozenset[str], named: list[Variable], units: tuple[Written, ...]) -> str:
    """The role of a column that holds no values of a variable."""
    words = words_of(_BRACKETED.sub("", text))
    if len(words) == 1 and (times := [role for role in TIME_ROLES if role in meanings(words[0])]):
        return times[0]
    flow = any(unit.unit == "m³/s" for unit in units)
    for role in ("lat", "lon", "area", "zone", "unit", "parameter"):
        if role in said and not (named and role != "unit") and not flow and "value" not in said:
            return role
    if not named and not flow and "value" not in said:
        for role in ("sample", "site"):
            if role in said and "date" not in said and ("unknown" not in said or said & {"id", "name"}):
                return "name" if role == "site" and "name" in said else role
    if "flag" in said and not flow:
        return "flag"
    if "other" in said and not (said & {"sunshine", "conductivity"}):
        return "other"
    if not flow and "value" not in said and (not named or (named == ["annual_peak"] and "daily" not in said)):
        for role in ("doy", "year", "date", "month", "day", "hour"):
            if role in said and not units:
                return role
    return "id" if "id" in said and not said - {"id", "flag", "unknown"} and not units else ""


def _refined(name: Variable, text: str, said: frozenset[str], found: Heading) -> Variable:
    if name == "temperature_mean" and found.statistic in ("max", "min"):
        return "temperature_max" if found.statistic == "max" else "temperature_min"
    if name == "discharge" and (found.statistic == "max" or "annual_peak" in said):
        return "annual_peak" if not found.units or found.unit_for("annual_peak") else name
    if name == "groundwater_depth" and _ABOVE_DATUM.search(text) and not re.search(r"(?i)below|depth", text):
        return "groundwater_level"
    if name == "stage" and text.lower() == "level_m":
        return "groundwater_level"
    return name
