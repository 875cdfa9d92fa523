"""The Critic holds the report to the results, whoever drove the other roles."""

from collections.abc import Iterator

from msgspec.structs import replace

from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.numbers import exact
from aquascope.core.unit_system import shown_in
from aquascope.studio.products import TEMPLATE, Check, Critique
from aquascope.studio.roles.author import author_report, locked, template_sections
from aquascope.studio.workspace import Workspace
from aquascope.study.paths import lookup


def critique(workspace: Workspace) -> Workspace:
    workspace = workspace if workspace.report else author_report(workspace)
    with shown_in(workspace.units):
        checks = tuple(
            Check(name, not (faults := list(find(workspace))), " ".join(faults)) for name, find in _CHECKS.items()
        )
    return replace(workspace, critique=Critique(checks, tuple(limit.text for limit in workspace.answer.limits)))


def _baseless_findings(workspace: Workspace) -> Iterator[str]:
    results = {run.status.id: run.result for run in workspace.runs}
    passed = {run.status.id for run in workspace.runs if run.status.state == "passed"}
    for finding in workspace.findings:
        said, held = finding.sentence.fact, lookup(results, finding.basis)
        # The headline carries the grade of the whole study, so its basis may differ.
        if not isinstance(held, type(said)) or replace(said, basis=held.basis) != held:
            yield f"No result holds “{finding.sentence.text}”"
        elif finding.step not in passed and not said.is_limit:
            yield f"“{finding.sentence.text}” comes from a step that did not pass."


def _other_question(workspace: Workspace) -> Iterator[str]:
    fact, asked = workspace.answer.headline.fact, workspace.brief.intake.get("return_period")
    if isinstance(fact, ReturnLevel) and isinstance(asked, int | float) and fact.return_period != asked:
        yield f"The brief asks for {exact(asked)} years, and the answer is for {exact(fact.return_period)}."


def _other_decision(workspace: Workspace) -> Iterator[str]:
    answer, decision = workspace.answer, workspace.decision
    if not decision or (decision.answer.text, decision.grade) != (answer.headline.text, answer.grade):
        yield "The stated answer or its grade is not what the results give."


def _unnamed_data(workspace: Workspace) -> Iterator[str]:
    answer = workspace.answer
    if answer.grade != "not_established" and not answer.headline.fact.basis.source:
        yield "The answer does not say whose data it rests on."


def _unbound_prose(workspace: Workspace) -> Iterator[str]:
    own = template_sections(workspace)
    texts = {section.id: section.text for section in own}
    for section in workspace.report.sections if workspace.report else ():
        if section.written_by != TEMPLATE or section.text != texts.get(section.id):
            _, dropped = locked(workspace, section.id, section.text, own)
            yield from (f"“{each.sentence}” cannot stand: {each.reason}." for each in dropped)


_CHECKS = {
    "Each finding comes from a step that passed its checks": _baseless_findings,
    "The answer is to the question asked": _other_question,
    "The stated answer and grade agree with the results": _other_decision,
    "The answer names its data": _unnamed_data,
    "Each sentence rests on a result": _unbound_prose,
}
