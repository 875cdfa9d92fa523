"""Binds a sentence to facts. Each of its words must be part of a phrase that is true of them, or mean nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aquascope.core.facts import Fact
from aquascope.core.facts.evaporation import PeakIrrigation
from aquascope.core.facts.floods import ExcludedFloods, HistoricFloods, IncompleteYears, LargestFlood, RecentFloodsOnly
from aquascope.core.facts.low_flows import WorstSupplyYear
from aquascope.core.facts.runoff import RunoffModelFit
from aquascope.core.facts.scenarios import FlowResponse
from aquascope.core.facts.ungauged import TransferredSignature
from aquascope.core.numbers import number
from aquascope.locks.prose.phrases import MODELLED, Phrase, Statement, plain, years
from aquascope.locks.prose.statements import statements

# None of these can reverse, bound, date or weigh a claim.
_FILLER = (
    "the a an is are has have of at in on for by with as 's we our that gives give yields puts shows show estimate "
    "estimates estimated calculated computed value"
)
_IDIOMS = re.compile(
    r"^(?:in summary|overall|in short),? |\b(?:comes to|works out at|stands at|amounts to|to be|best estimate)\b"
)
_HERE = Phrase(r"here|(?:this|the) (?:gauge|site|station|river)")
_JOINS = re.compile(r",? (?:and|while|whereas) |; ")
_COMPARISON = re.compile(
    r" (?:(?P<more>is (?:higher|larger|greater|bigger) than|is above|exceeds)|is (?:lower|smaller|less) than|is below) "
)
_FLOODS_LEFT_OUT = (ExcludedFloods, RecentFloodsOnly, HistoricFloods, IncompleteYears)
_CONDITIONAL = (FlowResponse, PeakIrrigation, RunoffModelFit, TransferredSignature, WorstSupplyYear)
_YEAR = re.compile(r"(?<![\d,.])[12]\d{3}\b")


class _Claim(NamedTuple):
    """`mentions` are the subject's names. A sentence may use several of them, each once."""

    fact: Fact
    statement: Statement
    mentions: tuple[Phrase, ...]
    needs_method: bool


class _Bound(NamedTuple):
    claim: _Claim
    qualified: bool


class Binder:
    def __init__(self, facts: Sequence[Fact]) -> None:
        subjects = list(dict.fromkeys(fact.basis.subject for fact in facts))
        self._only_subject = subjects[0] if len(subjects) == 1 else None
        self._claims = list(_claims(facts, subjects))

    def binds(self, sentence: str) -> bool:
        clause = _IDIOMS.sub(" ", plain(sentence))
        return bool(self._clause(clause, self._only_subject)) or self._compares(clause) or self._joins(clause)

    def _clause(self, clause: str, understood: str | None, name_only: bool = False) -> _Bound | None:
        """`understood` is the subject that may go unnamed."""
        return next(filter(None, (_bind(clause, claim, understood, name_only) for claim in self._claims)), None)

    def _joins(self, sentence: str) -> bool:
        """Two claims in one sentence. A date, a method or a condition in one would seem to govern both."""
        if _YEAR.search(sentence):
            return False
        for join in _JOINS.finditer(sentence):
            if first := self._clause(sentence[: join.start()], self._only_subject):
                second = self._clause(sentence[join.end() :], first.claim.fact.basis.subject)
                if second and first.qualified == second.qualified and not _conditional(first, second):
                    return True
        return False

    def _compares(self, sentence: str) -> bool:
        verb = _COMPARISON.search(sentence)
        left = verb and self._clause(sentence[: verb.start()], self._only_subject, name_only=True)
        if not (verb and left):
            return False
        name = re.search(left.claim.statement.name.pattern, sentence)
        other = re.sub(r"^that\b", name[0] if name else "", sentence[verb.end() :])
        right = self._clause(other, left.claim.fact.basis.subject, name_only=True)
        if not (right and left.claim.statement.size and right.claim.statement.size):
            return False
        (first, unit), (second, other_unit) = left.claim.statement.size, right.claim.statement.size
        comparable = unit == other_unit and left.qualified == right.qualified and number(first) != number(second)
        return comparable and (first > second) == bool(verb["more"])


def _conditional(*bound: _Bound) -> bool:
    return any(isinstance(each.claim.fact, _CONDITIONAL) for each in bound)


def _claims(facts: Sequence[Fact], subjects: list[str]) -> Iterator[_Claim]:
    methods: dict[object, set[str | None]] = {}
    partial = {fact.basis.subject for fact in facts if isinstance(fact, _FLOODS_LEFT_OUT)}
    for fact in facts:
        # A flood that was left out may be larger.
        if isinstance(fact, LargestFlood) and fact.basis.subject in partial:
            continue
        modelled = "modelled" in fact.wording().text.lower()
        # A number from other sites keeps the sentence that says so.
        if fact.basis.grade == "screening" and not (
            modelled or isinstance(fact, TransferredSignature | RunoffModelFit)
        ):
            continue
        for statement in statements(fact):
            if modelled and MODELLED.pattern not in statement.name.pattern:
                statement = statement._replace(name=Phrase(f"(?:{MODELLED.pattern}) (?:{statement.name.pattern})"))
            earlier = methods.setdefault((fact.basis.subject, statement.key, modelled), set())
            method = statement.method and statement.method.pattern
            if method not in earlier:
                yield _Claim(fact, statement, _mentions(fact.basis.subject, subjects), bool(earlier))
            earlier.add(method)


def _mentions(subject: str, subjects: list[str]) -> tuple[Phrase, ...]:
    """The whole name, then its river and its place where no other subject shares them."""
    whole = plain(subject)
    others = [plain(other) for other in subjects if other != subject]
    names = [re.escape(whole)]
    if parts := re.fullmatch(r"(.+?) (?:at|near|nr) ([^,]+).*", whole):
        river, place = map(re.escape, parts.groups())
        names.append(f"{river} (?:at|near|nr) {place}")
    elif short := re.fullmatch(r"([^,]+?)( well| climate station)(?:, .*)?", whole):
        names.append(f"{re.escape(short[1])}(?:{short[2]})?")
    own = [name for name in names if name == names[0] or not any(re.search(name, other) for other in others)]
    if parts:
        own += [name for name in (river, place) if not any(re.search(name, other) for other in others)]
    return tuple(Phrase(f"(?:river )?{name}") for name in own)


def _bind(clause: str, claim: _Claim, understood: str | None, name_only: bool) -> _Bound | None:
    statement, basis = claim.statement, claim.fact.basis
    if not re.search(statement.name.pattern, clause):
        return None
    rest = _without(clause, claim.mentions)
    if rest == clause and basis.subject != understood:
        return None
    unqualified = _without(rest, [statement.method] if statement.method else [])
    qualified = unqualified != rest
    if claim.needs_method and not qualified:
        return None
    # Phrases with several numbers go first, so that none of those can pass for the value.
    left = statement.must_name.cut_from(unqualified) if statement.must_name else unqualified
    left = left and _without(left, statement.needs if name_only else [*statement.allows, *years(basis.period)])
    for phrase in (statement.name, *(() if name_only else statement.needs)):
        left = left and phrase.cut_from(left)
    if left is None or (name_only and not statement.size):
        return None
    words = set(re.findall(r"[^\s,:()]+", _without(left, [_HERE] * (basis.subject == understood))))
    if not words <= set(f"{_FILLER} {statement.words}".split()):
        return None
    return _Bound(claim, qualified or MODELLED.pattern in statement.name.pattern)


def _without(clause: str, phrases: Sequence[Phrase]) -> str:
    for phrase in phrases:
        clause = phrase.cut_from(clause) or clause
    return clause
