"""Reads a playbook's intake fields off a user's words. What is unclear is left unread, to be asked."""

import re
from calendar import month_name
from itertools import pairwise

from aquascope.core.unit_system import change_in, shown
from aquascope.core.words import fold
from aquascope.locks.measures import Measure, measures
from aquascope.playbooks.intake import IntakeField
from aquascope.playbooks.phrases import covered, found
from aquascope.playbooks.schema import Playbook
from aquascope.study.plan import Intake, Setting

MONTHS = [name.lower() for name in month_name[1:]]
# "May" is more often a verb.
_BEFORE_MAY = "|".join(rf"(?<=\b{word} )" for word in ("in", "to", "from", "and", "between", "april"))
_MAY = rf"(?:{_BEFORE_MAY}|^)may|may(?= (?:to|{'|'.join(MONTHS[5:])})\b)"
_MONTH = rf"\b({'|'.join(name for name in MONTHS if name != 'may')}|{_MAY})\b"
_EXCLUDE = r"\b(?:exclud\w+|without|except|omit\w*|ignor\w+|drop\w*|remov\w+|leav\w+ out)"
_DENIED = r"(?:n['’]?t|\bnot|\bnever|\bwithout|\bstop|\bno longer)(?: (?:to|want|need))* $"
_YEAR_LIST = r"(?: (?:the|water|years?|floods?|peaks?|of|in))*((?:,? (?:and )?[12]\d{3}\b(?![- ]?(?:year|yr)))+)"
_SEASON = r"\b(?:summer|winter|autumn|monsoon|in spring|(?:dry|wet|growing) season)"
# 30Q5 is the lowest 30-day flow with a return period of 5 years.
_LOW_FLOW = r"\b(\d{1,3})q(\d{1,4})\b"
# These have names of their own, the median and the low flow, under which a transfer can give them too.
_NAMED_PERCENTS = (50, 95)
_NAME = r"(?!.*\b(?:no|not|know|sure|what|help|thanks)\b)\w+(?:[ -]\w+){0,2}\.?"
_FILLER = r"(?:about|around|roughly|say|use|make it|it is|it s|its|please|only|the|an?|instead)"


class FieldReader:
    """`text` is the words folded. `used` collects the numbers that set something, by where they start.

    `unclear` names the fields that the words seem to give as a range, twice, or as a change with no direction.
    """

    def __init__(self, playbook: Playbook, words: str, text: str) -> None:
        self._playbook, self._words, self._text = playbook, words, text
        self._measures = measures(words)
        self.used: set[int] = set()
        self.unclear: list[str] = []

    def stated(self, asked: IntakeField | None, periods: set[int]) -> Intake:
        """`periods` are the numbers already read as return periods."""
        self.used |= periods
        intake: Intake = {}
        # A field that the words point to takes its number before one that any number would suit.
        for field in sorted(
            self._playbook.intake, key=lambda field: (not (field.cues or field.reads), field is not asked)
        ):
            value = self._value(field, field is asked)
            if value is not None:
                intake[field.name] = field.coerce(value)
        if asked and asked.type == "str" and not intake and re.fullmatch(_NAME, self._words.lower()):
            intake[asked.name] = asked.coerce(self._words.rstrip("."))
        return intake

    def reply(self, field: IntakeField) -> Intake:
        """A message that is nothing but an answer to the question."""
        for option in (*field.options, *[None] * bool(field.unset)):
            value = field.coerce(option)
            if self._words.lower().rstrip(".") == field.in_words(value).lower():
                return {field.name: value}
        bare = " ".join(re.sub(rf"\b{_FILLER}\b", "", self._text).split())
        if field.type == "bool" and bare in ("yes", "no"):
            return {field.name: bare == "yes"}
        if field.unset and bare and bare in ("all", "none", fold(field.unset).removeprefix("the ")):
            return {field.name: None}
        numbers = self._measures
        spare = set(bare.split()) - {word for number in numbers for word in fold(number.quote).split()} - {"and"}
        if not numbers or spare or field.type not in ("int", "float", "list") or field.reads == "return_period":
            return {}
        if any(number.doubtful for number in numbers) or (len(numbers) > 1 and field.type != "list"):
            return {}
        values = [_bare_value(field, number) for number in numbers]
        return {} if None in values else {field.name: field.coerce(values if field.type == "list" else values[0])}

    def _value(self, field: IntakeField, asked: bool) -> object:
        said = [(value, match) for value, phrases in field.words.items() for match in found(phrases, self._text)]
        # The first value that is named, but not the "wheat" in "winter wheat".
        for value, match in said:
            if not any(named != value and covered([match]) < covered([other]) for named, other in said):
                return value
        if field.type == "choice":
            named = [option for option in field.options if found([fold(str(option))], self._text)]
            return named[0] if len(named) == 1 and str(named[0]) not in field.words else None
        if field.reads == "month":
            return self._months(field, asked)
        if field.reads == "excluded_years":
            return self._excluded_years(field)
        if field.reads in ("return_period", "low_flow_days") and (code := re.search(_LOW_FLOW, self._words.lower())):
            self.used.add(code.start())
            return code[2 if field.reads == "return_period" else 1]
        if field.reads in ("since_year", "exceedance"):
            return self._marked(field)
        if field.type in ("int", "float", "list") and field.reads != "return_period":
            return self._quantity(field, asked)
        if field.type == "str" and found(field.cues, self._text):
            self.unclear.append(field.name)
        return None

    def _marked(self, field: IntakeField) -> float | None:
        marks = _starts_period if field.reads == "since_year" else _is_exceedance
        meant = [each for each in self._measures if each.start not in self.used and marks(each)]
        if len({each.value for each in meant}) > 1 or any(each.doubtful for each in meant):
            self.unclear.append(field.name)
            return None
        self.used |= {each.start for each in meant}
        return next((each.value for each in meant if each.value not in _NAMED_PERCENTS), None)

    def _months(self, field: IntakeField, asked: bool) -> Setting:
        if field.cues and not asked and not found(field.cues, self._text):
            return None
        named = list(re.finditer(_MONTH, self._text))
        months = [MONTHS.index(month[1]) + 1 for month in named]
        if field.type != "list":
            return months[0] if len(set(months)) == 1 else None
        # A season's months depend on the hemisphere.
        if not months and re.search(_SEASON, self._text) and "all year" not in self._text:
            self.unclear.append(field.name)
        spanned = months[:1]
        for (first, last), month in zip(pairwise(named), months[1:], strict=True):
            link, start = self._text[first.end() : last.start()].strip(), spanned[-1]
            between = link == "and" and self._text[: first.start()].endswith("between ")
            # Folding takes the dash out of "May-August", and the comma out of "May, August".
            dashed = not link and not re.search(rf"{first[1]} ?,", self._words.lower())
            run = between or dashed or link in ("to", "until", "till", "through")
            spanned += [(start + step) % 12 + 1 for step in range((month - start) % 12)] if run else [month]
        return [*spanned] or None

    def _excluded_years(self, field: IntakeField) -> Setting:
        lowered = self._words.lower()
        lists = [*re.finditer(_EXCLUDE + _YEAR_LIST, lowered), *re.finditer(rf"\bleave{_YEAR_LIST} out\b", lowered)]
        lists = [own for own in lists if not re.search(_DENIED, lowered[: own.start()])]
        years = [each for each in self._measures if any(own.start(1) <= each.start < own.end(1) for own in lists)]
        if any(year.doubtful for year in years):
            self.unclear.append(field.name)
            return None
        self.used |= {year.start for year in years}
        return [int(year.value) for year in years] or None

    def _quantity(self, field: IntakeField, asked: bool) -> object:
        numbers = self._in_lists() if field.type == "list" else self._measures
        meant = [each for each in numbers if each.start not in self.used and (asked or self._points_to(field, each))]
        fitting = [(measure, value) for measure in meant if (value := _held(field, measure)) is not None]
        changes = sum(
            each.held_in(field.held_in) is not None or (each.unit == "mm" and bool(field.cues)) for each in meant
        )
        unsigned = field.reads == "change" and changes > len(fitting)
        twice = field.type != "list" and len({value for _, value in fitting}) > 1
        relative = field.cues and field.held_in == "m³/s" and any(_is_relative(field, each) for each in numbers)
        if unsigned or twice or relative or any(measure.doubtful for measure, _ in fitting):
            self.unclear.append(field.name)
        if not fitting or field.name in self.unclear:
            return None
        self.used |= {measure.start for measure, _ in fitting}
        return [value for _, value in fitting] if field.type == "list" else fitting[0][1]

    def _in_lists(self) -> list[Measure]:
        """In "SPI at 3, 6 and 12 months", the numbers share one clause and the last one's unit."""
        lists: list[list[Measure]] = []
        for measure in self._measures:
            last = lists[-1][-1] if lists and not lists[-1][-1].unit else None
            if last and re.fullmatch(r"-?(?:,|,? and) ?", self._words[last.start + len(last.quote) : measure.start]):
                lists[-1].append(measure)
            else:
                lists.append([measure])
        return [
            each._replace(unit=own[-1].unit, before=own[0].before, after=own[-1].after) for own in lists for each in own
        ]

    def _points_to(self, field: IntakeField, measure: Measure) -> bool:
        if field.reads == "last_years":
            return bool(re.search(r"\b(?:last|past|latest|recent) $", measure.before))
        if not measure.unit and field.type != "list":
            # A bare number must follow its cue directly.
            before = re.sub(r"(?: (?:of|is|at|about))+$", "", fold(measure.before))
            return any(cue.end() == len(before) for cue in found(field.cues, before))
        if field.cues:
            return bool(found(field.cues, fold(f"{measure.before} {measure.quote} {measure.after}")))
        # Hectares go to a field in hectares if there is one, and only otherwise to one in km².
        return measure.unit == field.held_in or all(other.unit != measure.unit for other in self._playbook.intake)


def _starts_period(measure: Measure) -> bool:
    return not measure.unit and 1500 < measure.value < 2400 and bool(re.search(r"\b(?:since|from) $", measure.before))


def _is_exceedance(measure: Measure) -> bool:
    if measure.unit == "%":
        return bool(re.match(r" (?:of (?:the )?(?:time|days|year)|exceed)", measure.after))
    return not measure.unit and measure.value < 100 and bool(re.search(r"\bq$", measure.before))


def _is_relative(field: IntakeField, measure: Measure) -> bool:
    """A flow given as Q70 or as a share, where the field takes a rate. Q95 is the tools' own default."""
    relative = measure.unit == "%" or (_is_exceedance(measure) and measure.value != 95)
    return relative and bool(found(field.cues, fold(f"{measure.before} {measure.after}")))


def _held(field: IntakeField, measure: Measure) -> float | None:
    unit = "years" if field.reads == "last_years" else field.held_in
    if not measure.unit and unit == "months" and re.search(r"\bspe?i[ -]?$", measure.before):
        return measure.value
    if not measure.unit:
        return measure.value if (unit == "" or (unit == "share" and measure.value <= 1)) and field.cues else None
    if field.reads != "change":
        return measure.held_in(unit)
    return None if measure.change is None else measure._replace(value=measure.change).held_in(unit)


def _bare_value(field: IntakeField, number: Measure) -> float | None:
    """A number with no unit is in the one that the question's options were shown in."""
    sign = number.sign or 1
    if number.unit:
        value = number.held_in(field.held_in)
        return None if value is None else sign * value
    if field.unit == "share":
        return sign * number.value / (100 if number.value > 1 else 1)
    return shown(change_in(field.held_in)).to_si(sign * number.value)
