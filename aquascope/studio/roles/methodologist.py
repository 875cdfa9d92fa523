"""The Methodologist fills the playbook's tree for the site, and carries the user's edits and added steps along."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.grades import weakest
from aquascope.core.unit_system import shown_in
from aquascope.explore.catalogue import find_tool
from aquascope.methods.registry import METHODS
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.studio.products import Inventory
from aquascope.studio.roles.consultant import declined
from aquascope.studio.roles.inventory import scouted
from aquascope.studio.workspace import Edit, Workspace
from aquascope.study.plan import Step, Study


def plan(workspace: Workspace, pack: Pack | None = None) -> Workspace:
    """A workspace that has an open question, is waiting for data or was declined comes back as it is."""
    brief = workspace.brief
    if workspace.question or workspace.need or workspace.declined:
        return workspace
    if not brief.playbook:
        raise InputError("There is no brief to plan from. Say what the study is for.")
    with shown_in(workspace.units):
        workspace, inventory = scouted(workspace, pack)
        study = playbooks.plan(brief.playbook, inventory.recon, brief.intake)
        if isinstance(study, playbooks.Declined):
            return replace(declined(workspace, study.reason), need=study.needs)
        study = with_edits(with_steps(study, workspace.added), workspace.edits)
        if brief.went_without and brief.went_without.grade:
            study = replace(study, ceiling=weakest(study.ceiling, brief.went_without.grade))
        question = brief.said[0] if brief.said else ""
        notes = (*study.notes, *_unused_tables(study, inventory))
        study = replace(study, question=question, assumptions=brief.assumptions, notes=notes)
        return replace(workspace.with_plan(study), plan_errors=())


def with_edits(study: Study, edits: Iterable[Edit]) -> Study:
    steps, notes = {step.id: step for step in study.steps}, list(study.notes)
    for edit in edits:
        if (step := steps.get(edit.step)) and step.tool == edit.tool:
            steps[step.id] = replace(step, arguments=step.arguments | {edit.argument: edit.value})
            value = msgspec.json.encode(edit.value).decode().strip('"')
            what = f"In the step “{find_tool(step.tool).title}”, {edit.argument.replace('_', ' ')} was set by hand to"
            notes = [*(note for note in notes if not note.startswith(what)), f"{what} {value}."]
    return replace(study, steps=tuple(steps.values()), notes=tuple(notes))


def with_steps(study: Study, added: Iterable[Step]) -> Study:
    """Ids continue the sequence. A step that the plan already has is not added again."""
    for step in added:
        if not any((own.tool, own.arguments) == (step.tool, step.arguments) for own in study.steps):
            numbers = (int(own.id[1:]) for own in study.all_steps if own.id[1:].isdecimal())
            cited = METHODS[step.method].citations if step.method else ()
            study = replace(
                study,
                steps=(*study.steps, replace(step, id=f"s{max(numbers, default=0) + 1}")),
                citations=tuple(sorted({*study.citations, *cited})),
            )
    return study


def _unused_tables(study: Study, inventory: Inventory) -> list[str]:
    used = [value for step in study.all_steps for value in step.arguments.values()]
    return [
        f"No step reads the table {table.name}."
        for table in inventory.tables
        if table.name not in used and f"{UPLOAD}/{table.name}" not in used
    ]
