"""One clause of a what-if line as a change. A clause is read only if every word of it is known."""

import re
from typing import Literal, NamedTuple

from aquascope.core.facts.scenarios import Lever
from aquascope.core.words import fold
from aquascope.locks.measures import Measure, direction, measures
from aquascope.locks.seasons import MONTH, SEASON

Trouble = Literal["unknown", "amount", "direction", "unit", "range"]

_SUBJECTS: dict[Lever, str] = {
    "rain_pct": r"rain(?:s|ed|ing|fall|ier)?|precip(?:itation)?|p|ppt|wet(?:ter)?|dr[iy]er|dry|droughts?",
    "warming_c": r"temp(?:erature)?s?|t|warm(?:s|ed|er|ing|th)?|hot(?:ter)?|heat(?:s|ed|ing)?|cool\w*|cold(?:er)?",
    "evaporation_pct": r"evap\w*|pet|pe|et[0o]?",
    "take_m3s": (
        r"tak(?:e[sn]?|ing)|took|(?:pump|abstract|extract|divert|withdraw|draw|siphon)\w*|drew|withdrew|diversions?"
        r"|remov\w+|demands?|licen[cs]e[sd]?|offtakes?|intakes?|us(?:e[sd]?|ing)|consum\w+|needs?|pull\w*"
    ),
}
_UNITS: dict[Lever, str] = {"rain_pct": "%", "warming_c": "°C", "evaporation_pct": "%", "take_m3s": "m³/s"}

_FILLER = """
    a about affect again air also amount an approx approximately are around as assume assuming at average be became
    become becomes been by can case catchment change changed changes climate compared conditions consider could d daily
    did do does effect far for future get gets getting give global go goes going got had happen happened happens
    has have here how i if imagine impact in instead is it its just let lets level levels like ll look lot made make
    maybe me mean model much normal now of on only our overall perhaps please potential present react respond roughly
    run s say scenario see set should show simulate slightly so some suppose supposing test than that the then there
    things this to today too total try turns under us usual was we weather went were what whatif when where which will
    with world would year years you current currently baseline historical basin very significantly receives fell
"""
FILLER = frozenset(_FILLER.split())
# These name what is asked about, and so are harmless only in a clause with no amount.
_ASKED = frozenset(["river", "stream", "flow", "flows", "floods", "flood", "q95", "low", "runoff", "discharge"])
_TAKEN_FROM = frozenset(["out", "from", "off", "river", "stream", "water", "upstream", "new", "constant", "steady"])
_NO_TAKE = (
    r"\b(?:no|not|never|t|stop\w*|ceas\w+|end\w*|quit\w*|into|back|return\w*|discharg\w+|releas\w+|dam|reservoir|well"
    r"|wells|aquifer|groundwater|borehole\w*|los\w+|sav\w+|cancel\w*|revok\w+|ban\w*|each|per|hours?|times|without)\b"
)
_UNCHANGED = r"\b(?:(?:stays?|remains?|keep\w*|leav\w+|held) )?(?:same|unchanged|no change|constant|as (?:it )?is)\b"
_ASIDE = (
    r"\b(?:by|in) (?:the )?(?:20[3-9]\d|2100)s?\b"
    r"|\b(?:the|this) (?:river|stream|flows?|catchment) (?:respond|react|cope|change|behave|fare)s? (?:to|with|under)\b"
    r"|\bhappens? to (?:the |this )?(?:river|stream|(?:low |mean )?flows?|floods?|q95)\b"
)
# What the model cannot change, so no reading is offered for a clause that names it.
_BEYOND = (
    r"\b(?:\w*forest\w*|trees?|urban\w*|land|snow\w*|glacier\w*|flows?|floods?|runoff|discharge|dams?|storms?|intens\w+"
    r"|wind\w*|sea|population|water|river|soil\w*|humid\w*|crops?|days?|chance|likely|often|no|not|never|t)\b"
)
# A change that holds at some other time than a season that the rules have read, or litres that may be thousands.
_QUALIFIED = (
    r"\b(?:except|outside|apart|exclud\w+|until|till|after|before|since|onwards?|seasons?|monsoon|night\w*|decade|century"
    rf"|week(?:end|day)s?|every other|from (?:the )?(?:{MONTH}|{SEASON}))\b|\b[1-9]\d?\d?\.\d\d\d ?l"
)


class Clause(NamedTuple):
    """With an `amount`, it is read. Otherwise `guesses` are what it may mean, and `sign` the way that it points."""

    lever: Lever | None = None
    amount: float | None = None
    trouble: Trouble | None = None
    sign: int | None = None
    guesses: tuple[tuple[Lever, float], ...] = ()


def without_asides(text: str) -> str:
    """Blanks what states no change, such as "by 2050" and "how would the river respond to"."""
    return re.sub(_ASIDE, lambda found: " " * len(found[0]), text)


def levers_named(text: str) -> list[Lever]:
    words = fold(text).split()
    return [lever for lever, names in _SUBJECTS.items() if any(re.fullmatch(names, word) for word in words)]


def read_clause(text: str) -> Clause:
    text = " ".join(re.sub(r"[,;:](?!\d)", " ", text).split())
    if re.search(_QUALIFIED, text):
        return Clause(trouble="unknown")
    match measures(text):
        case []:
            return _without_amount(text)
        case [measure]:
            rest = fold(f"{text[: measure.start]} {text[measure.start + len(measure.quote) :]}")
            return _take(measure, rest) if measure.unit == "m³/s" else _weather(measure, rest)
    return Clause(trouble="unknown")


def _unknown(words: str, *levers: Lever) -> list[str]:
    names = "|".join(_SUBJECTS[lever] for lever in levers)
    return [word for word in words.split() if not (word in FILLER or re.fullmatch(names, word) or direction(word))]


def _without_amount(text: str) -> Clause:
    words = fold(text)
    levers = levers_named(words)
    steady = re.sub(rf"{_UNCHANGED}|\b(?:keep|leave)\b", " ", words)
    if set(_unknown(steady, *levers)) - _ASKED or (not levers and direction(words)):
        return Clause(trouble="unknown")
    if not levers:
        return Clause(trouble="amount" if "climate change" in words or re.search(r"\bdrought", words) else None)
    if len(levers) == 1 and re.search(_UNCHANGED, words) and not direction(words):
        return Clause(levers[0], 0.0)
    return Clause(levers[0] if len(levers) == 1 else None, trouble="amount", sign=direction(words))


def _weather(measure: Measure, rest: str) -> Clause:
    fitting = [lever for lever, unit in _UNITS.items() if unit == measure.unit]
    named = levers_named(rest)
    if not fitting or (named and not set(named) & set(fitting)):
        known = len(named) == 1 and not set(_unknown(rest, *named)) - _TAKEN_FROM - _ASKED
        return Clause(named[0], trouble="unit") if known else Clause(trouble="unknown")
    # Degrees can only be a temperature.
    levers = [lever for lever in fitting if lever in named or len(fitting) == 1]
    change = None if re.search(r"\bless (?:dry|drier|cold|cool|drought)|\bmore dr", rest) else measure.change
    if len(levers) != 1 or _unknown(rest, *levers):
        open_ended = change is not None and len(levers) <= 1 and not re.search(_BEYOND, rest)
        guesses = tuple((lever, change) for lever in levers or fitting if open_ended and change)
        return Clause(trouble="unknown", guesses=guesses)
    if change is None:
        # "80 % rain" may be that share of normal.
        level = [measure.value - 100] * (measure.unit == "%" and not re.search(r"\bby\b|chang", rest))
        changes = dict.fromkeys([-measure.value, measure.value, *level])
        return Clause(levers[0], trouble="direction", guesses=tuple((levers[0], each) for each in changes))
    return Clause(levers[0], change)


def _take(measure: Measure, rest: str) -> Clause:
    """Who takes the water, and what for, may be any few words."""
    lowered = measure.sign == -1 or (measure.sign == 1 and re.search(r"\bto $", measure.before))
    if lowered or re.search(_NO_TAKE, rest) or set(levers_named(rest)) - {"take_m3s", "warming_c"}:
        return Clause(trouble="unknown")
    verb = re.search(rf"\b(?:{_SUBJECTS['take_m3s']})\b", rest)
    if verb:
        taker = _unknown(rest[: verb.start()], "take_m3s")
        others = _unknown(re.sub(r"\b(?:for|to|by)(?: \w+){1,3}$", "", rest[verb.end() :]), "take_m3s")
        if len(taker) <= 3 and not set(taker[-1:]) & _ASKED and set(others) <= _TAKEN_FROM:
            return Clause("take_m3s", measure.value)
    guesses = () if re.search(r"\b(?:flows?|add\w*|gain\w*)\b", rest) else (measure.value,)
    return Clause(trouble="unknown", guesses=tuple(("take_m3s", value) for value in guesses))
