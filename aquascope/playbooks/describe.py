"""A playbook in plain text, for someone deciding whether it suits their problem."""

from collections.abc import Iterable, Iterator

from aquascope.playbooks.conditions import Condition
from aquascope.playbooks.intake import IntakeField
from aquascope.playbooks.schema import Branch, Playbook, Saying
from aquascope.playbooks.steps import as_step
from aquascope.study.checklist import fallback_of
from aquascope.study.gates import evaluate
from aquascope.study.paths import PLACEHOLDER


def describe(playbook: Playbook) -> str:
    sections = {
        "Intake": [line for field in playbook.intake for line in _field(field)],
        "Branches (the first that fits)": [line for branch in playbook.branches for line in _branch(playbook, branch)],
        "Declines": [
            *_sayings(playbook.declines),
            *dict.fromkeys(f"Questions about {each.topic}." for each in playbook.out_of_scope),
        ],
        "Caveats": list(_sayings(playbook.caveats)),
        "References": list(playbook.citations),
    }
    blocks = ("\n  ".join([title, *lines]) for title, lines in sections.items() if lines)
    return PLACEHOLDER.sub(r"<\1>", "\n\n".join([f"{playbook.id}: {playbook.title}", *blocks]))


def _when(conditions: tuple[Condition, ...]) -> str:
    return f"when {' and '.join(map(str, conditions))}" if conditions else ""


def _field(field: IntakeField) -> Iterator[str]:
    kind = ", ".join(map(str, field.options)) if field.type == "choice" else f"{field.type} {field.unit}".rstrip()
    default = f"; default {field.in_words(field.default)}" if field.has_default else "; required" * field.required
    yield f"{' or '.join([field.name, *field.aliases])}: {field.label} ({kind}{default})"
    if field.ask:
        yield f"  Asks: {field.ask}"


def _branch(playbook: Playbook, branch: Branch) -> Iterator[str]:
    yield f"{branch.id}, {_when(branch.when) or 'otherwise'}"
    for template in map(playbook.step, branch.steps):
        step = as_step(playbook, template)
        yield "  " + ", ".join(filter(None, [step.tool, "optional" * step.optional, _when(template.when)]))
        for row in dict.fromkeys(evaluate(gate, None) for gate in step.expects):
            yield f"    {'advisory ' * row.advisory}gate: {row.name}, {row.required}"
        if step.fallback:
            yield f"    fallback: {fallback_of(step)}"
    yield from (f"  Caveat: {line}" for line in _sayings(branch.caveats))


def _sayings(sayings: Iterable[Saying | str]) -> Iterator[str]:
    for saying in sayings:
        yield saying if isinstance(saying, str) else f"{saying.say} ({_when(saying.when) or 'always'})"
