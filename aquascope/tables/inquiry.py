"""What has been settled and noticed in the course of one reading."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from aquascope.core.errors import InputError
from aquascope.core.records import Variable
from aquascope.core.words import fold
from aquascope.tables.reading import Choices, DateOrder, Finding, Key, Option, Question, UnsettledError
from aquascope.tables.units import Written

_MOST_OPTIONS = 200


@dataclass
class Inquiry:
    choices: Choices
    expects: Variable | None
    units: list[Written]
    understood: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    settled: dict[Key, Question] = field(default_factory=dict)
    # The order that the dates of one sheet settle for the others.
    date_order: DateOrder | None = None
    units_used: set[Written] = field(default_factory=set)

    def say(self, sentence: str) -> None:
        if sentence not in self.understood:
            self.understood.append(sentence)

    def find(self, finding: Finding) -> None:
        if finding not in self.findings:
            self.findings.append(finding)

    def settle(self, key: Key, text: str, options: Mapping[str, str] | Iterable[str], chosen: str | None) -> str:
        """Returns `chosen`, and keeps the question for correction. With none chosen, the reading stops to ask."""
        labelled = options if isinstance(options, Mapping) else {value: value for value in options}
        offered = tuple(Option(value, label) for value, label in list(labelled.items())[:_MOST_OPTIONS])
        if chosen is None:
            raise UnsettledError(Question(key, text, offered))
        if all(option.value != chosen for option in offered):
            offered = (Option(chosen, labelled.get(chosen, chosen)), *offered)
        self.settled.setdefault(key, Question(key, text, offered, chosen))
        return chosen


def place_of(wanted: str, names: list[str], what: str, *, numbered: bool = True) -> int:
    """The name that a user means, by its exact spelling, a loose one or its number."""
    for spell in (str, fold, lambda name: fold(name.partition("(")[0].partition("[")[0])):
        if len(places := [place for place, name in enumerate(names) if spell(name) == spell(wanted)]) == 1:
            return places[0]
    if numbered and wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise InputError(f"There is no {what} {wanted!r}; choose from {', '.join(names[:20])}{', …' * (len(names) > 20)}.")
