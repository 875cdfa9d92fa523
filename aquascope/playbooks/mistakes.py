"""Every authoring mistake in a playbook, found without a site."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from aquascope.core.errors import InputError
from aquascope.core.units import conversion
from aquascope.explore.site import SiteAssessment
from aquascope.methods.registry import METHODS
from aquascope.playbooks.conditions import Condition, Derived
from aquascope.playbooks.intake import IntakeField
from aquascope.playbooks.schema import Branch, FallbackTemplate, Playbook, Saying, StepTemplate, load, names
from aquascope.playbooks.steps import as_step
from aquascope.study.faults import answer_faults, step_faults
from aquascope.study.paths import PLACEHOLDER, placeholders, reaches
from aquascope.study.plan import MOST_STEPS, DataNeed, Intake, Step

MOST_ENTRIES = 100


def validate(playbook: str | Path | Playbook) -> list[str]:
    """The mistakes as sentences, and none for a sound playbook. A file that cannot be read has that one mistake."""
    try:
        book = load(playbook)
    except InputError as error:
        return [str(error)]
    if max(map(len, (book.branches, book.intake, book.steps, book.declines))) > MOST_ENTRIES:
        return [f"A playbook has at most {MOST_ENTRIES} each of branches, intake fields, shared steps and declines."]
    return list(dict.fromkeys(_Checker(book).mistakes()))


def require_valid(playbook: Playbook) -> Playbook:
    """The shipped playbooks are checked by the tests, and need not be again."""
    if not (playbook.id in names() and playbook is load(playbook.id)) and (mistakes := validate(playbook)):
        more = f" `aquascope playbooks validate` lists all {len(mistakes)} mistakes." * (len(mistakes) > 1)
        raise InputError(f"The playbook {playbook.id} cannot be used. {mistakes[0]}{more}")
    return playbook


class _Checker:
    def __init__(self, playbook: Playbook) -> None:
        self._book = playbook

    def mistakes(self) -> Iterator[str]:
        book = self._book
        if not book.branches:
            yield "A playbook needs a branch."
        yield from _twice("branches", (branch.id for branch in book.branches))
        yield from _twice("shared steps", (step.id for step in book.steps))
        yield from _twice("intake fields", (name for field in book.intake for name in (field.name, *field.aliases)))
        for field in book.intake:
            yield from _at(f"Intake field {field.name}", self._field(field))
        for place, rule in enumerate(book.declines, 1):
            always = ["it has no condition, so every study would be declined."] * (not rule.when)
            yield from _at(f"Decline {place}", [*always, *self._sayings([rule]), *self._need(rule.needs)])
        yield from _at("Caveats", self._sayings(book.caveats))
        for place, branch in enumerate(book.branches):
            hidden = [earlier.id for earlier in book.branches[:place] if all(c in branch.when for c in earlier.when)]
            if hidden and branch.id not in self._fallen_back_on():
                yield f"Branch {branch.id} is never chosen: {hidden[0]} comes first and matches wherever it does."
            yield from _at(f"Branch {branch.id}", self._branch(branch))

    def _fallen_back_on(self) -> set[str | None]:
        steps = (*self._book.steps, *(step for branch in self._book.branches for step in branch.steps))
        fallbacks = (step.fallback for step in steps if isinstance(step, StepTemplate))
        return {fallback.branch for fallback in fallbacks if isinstance(fallback, FallbackTemplate)}

    def _field(self, field: IntakeField) -> Iterator[str]:
        if field.type == "choice" and not field.options:
            yield "a choice needs options."
            return
        for value in (field.default, *field.options, *field.words):
            yield from self._intake({field.name: value})
        for unit in field.aliases.values():
            try:
                conversion(unit)
            except InputError as error:
                yield str(error)
        yield from self._intake(field.implies)
        yield from self._conditions(field.when)

    def _intake(self, intake: Intake) -> Iterator[str]:
        try:
            self._book.coerce(intake)
        except InputError as error:
            yield str(error)

    def _branch(self, branch: Branch) -> Iterator[str]:
        yield from self._conditions(branch.when)
        yield from self._sayings((branch.objective, branch.rationale, *branch.caveats))
        for need in branch.wants:
            yield from self._need(need)
        if not 0 < len(branch.steps) <= MOST_STEPS:
            yield f"a branch has 1 to {MOST_STEPS} steps."
            return
        before: dict[str, Step] = {}
        for given in branch.steps:
            try:
                template = self._book.step(given)
                step = as_step(self._book, template)
            except InputError as error:
                yield str(error)
                continue
            if step.id in before:
                yield f"two steps are called {step.id}."
            yield from step_faults(step, before, template=True)
            yield from _at(f"Step {step.id}", self._step(template, branch))
            before[step.id] = step
        yield from answer_faults(branch.answer_step or next(iter(before), ""), branch.answer_fact, before)

    def _step(self, template: StepTemplate, branch: Branch) -> Iterator[str]:
        templates = [template]
        if isinstance(fallback := template.fallback, FallbackTemplate):
            templates += [self._book.step(fallback.step)] if fallback.step else []
            if fallback.branch and fallback.branch not in {each.id for each in self._book.branches} - {branch.id}:
                yield f"there is no other branch called {fallback.branch!r} to fall back on."
        for each in templates:
            yield from self._conditions(each.when)
            yield from self._sayings([each.rationale])
            for path in placeholders(each.arguments):
                yield from () if path.startswith("result.") else self._path(path)
            if "{{" in PLACEHOLDER.sub("", msgspec.json.encode(list(each.arguments.values())).decode()):
                yield "an argument has a placeholder that is not written {{ path }}."

    def _need(self, need: DataNeed | None) -> Iterator[str]:
        if need:
            yield from self._sayings((need.what, need.why, need.changes))
            yield from self._intake(need.without or {})

    def _sayings(self, sayings: Iterable[Saying | str]) -> Iterator[str]:
        for saying in sayings:
            text = saying if isinstance(saying, str) else saying.say
            yield from () if isinstance(saying, str) else self._conditions(saying.when)
            for path in placeholders(text):
                yield from self._path(path)
            if "{{" in PLACEHOLDER.sub("", text):
                yield "a placeholder is not written {{ path }}."

    def _conditions(self, conditions: Iterable[Condition]) -> Iterator[str]:
        for condition in conditions:
            wrong = list(self._path(condition.path))
            yield from wrong
            op, value = condition.op, condition.value
            wanted = list if op == "in" else bool if op == "exists" else object if op in ("==", "!=") else int | float
            if not isinstance(value, wanted):
                yield f"the condition on {condition.path} cannot take {value!r} with {op}."
            elif not wrong and condition.path.startswith("intake.") and op in ("==", "!=", "in"):
                field = self._book.field(condition.path.split(".")[1])
                compared = value if isinstance(value, list) else [value]
                if field.type == "choice" and (odd := [each for each in compared if each not in field.options]):
                    yield f"{odd[0]!r} is not an option of {field.name}."

    def _path(self, path: str) -> Iterator[str]:
        root, _, rest = path.partition(".")
        if root == "intake":
            known = rest.partition(".")[0] in {field.name for field in self._book.intake}
        elif root == "derived":
            known = reaches(Derived, rest)
        else:
            within = rest if root == "site" else path
            method = within.split(".")[1] if within.startswith("methods.") else None
            known = path == "branch" or (reaches(SiteAssessment, within) and method in (None, *METHODS))
        if not known:
            yield f"there is nothing at {path}."


def _twice(what: str, ids: Iterable[str]) -> Iterator[str]:
    return (f"Two {what} are called {name!r}." for name, uses in Counter(ids).items() if uses > 1)


def _at(where: str, mistakes: Iterable[str]) -> Iterator[str]:
    return (f"{where}: {mistake}" for mistake in mistakes)
