"""Changes to a plan: an argument of a step (`s3.return_period=200`), or a field of the brief."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.words import listed
from aquascope.explore.catalogue import find_tool
from aquascope.playbooks.schema import Playbook
from aquascope.sources.pack import Pack
from aquascope.studio.data import recorder
from aquascope.studio.roles import consultant, methodologist
from aquascope.studio.roles.inventory import scouted
from aquascope.studio.roles.years_used import with_one_period
from aquascope.studio.workspace import Brief, Edit, Workspace
from aquascope.study.faults import faults, unfilled
from aquascope.study.paths import PLACEHOLDER
from aquascope.study.plan import Intake, Step, Study

Edits = str | Iterable[str] | Mapping[str, object]

_NAME = r"[A-Za-z]\w*(?:\.\w+)?"
_NEXT_EDIT = re.compile(rf"[\s,;]+(?={_NAME}=)")


def is_edit(words: str) -> bool:
    return bool(re.match(r"s\d+\.\w+ ?=", words))


def edited(workspace: Workspace, edits: Edits, pack: Pack | None) -> Workspace:
    """An argument that the playbook fills from the brief changes the brief, so that the plan's words stay true."""
    study = workspace.planned
    book, steps = playbooks.load(study.playbook), {step.id: step for step in study.steps}
    intake: dict[str, object] = {}
    by_hand: list[Edit] = []
    for target, value in _pairs(edits):
        name, _, argument = target.rpartition(".")
        if name and name not in steps:
            raise InputError(f"The plan has no step {name}; it has {listed(list(steps))}.")
        added = name and any(_same_work(steps[name], step) for step in workspace.added)
        if field := None if added else feeding(book, steps[name], argument) if name else argument:
            intake[field] = value
        else:
            by_hand.append(_edit(steps[name], argument, value))
    if intake:
        workspace = with_intake(workspace, book.coerce(intake), pack)
    if not by_hand:
        return workspace
    workspace, inventory = scouted(workspace, pack)
    study = methodologist.with_edits(workspace.planned, by_hand)
    if found := [
        fault for fault in faults(study, inventory.recon) if fault not in faults(workspace.planned, inventory.recon)
    ]:
        raise InputError(f"That edit is refused. {found[0]}")
    for step in study.steps:
        if find_tool(step.tool).takes_record and not unfilled(step) and step.id in {edit.step for edit in by_hand}:
            recorder(workspace, pack).pack.station(f"{step.arguments['source']}/{step.arguments['station_id']}")
    said = [note for note in study.notes if note not in workspace.planned.notes]
    return replace(workspace.with_plan(study), edits=(*workspace.edits, *by_hand)).noting(" ".join(said))


def with_intake(workspace: Workspace, intake: Intake, pack: Pack | None) -> Workspace:
    """The study planned again with these values. A change that leaves no plan is an error."""
    brief = workspace.brief
    assumed = {name: why for name, why in brief.assumed.items() if name not in intake}
    merged = with_one_period(brief.intake | intake, intake)
    changed = replanned(workspace, replace(brief, intake=merged, assumed=assumed, defaults=True), pack)
    if changed.study is None:
        raise InputError(f"That change is refused. {changed.question.text if changed.question else changed.declined}")
    return changed


def replanned(workspace: Workspace, brief: Brief, pack: Pack | None) -> Workspace:
    """A model's plan keeps its steps through a change of the brief, wherever the playbook keeps to the same branch."""
    before = workspace.study
    changed = methodologist.plan(consultant.with_brief(workspace, brief, pack), pack)
    if not (before and changed.study and before.playbook == changed.study.playbook):
        return changed
    book = playbooks.load(before.playbook)
    moved = [field for field in book.intake if before.intake.get(field.name) != changed.study.intake.get(field.name)]
    for field in moved:
        value = changed.planned.intake.get(field.name)
        now = "no longer set" if value is None and not field.unset else field.in_words(value)
        changed = changed.noting(f"{field.label[:1].upper()}{field.label[1:]}: {now}.")
    if before.author == "playbook" or before.branch != changed.planned.branch:
        return changed
    tree = changed.planned
    steps = tuple(held_to_brief(tree, step, tree.steps) for step in before.steps)
    kept = replace(
        before,
        steps=steps,
        intake=tree.intake,
        objective=tree.objective,
        assumptions=tree.assumptions,
        caveats=tree.caveats,
    )
    return replace(changed, study=kept, plan_errors=workspace.plan_errors)


def held_to_brief(tree: Study, step: Step, among: Iterable[Step]) -> Step:
    """The step with each argument that the brief decides as the playbook's own plan has it."""
    own = next((other for other in among if _same_work(other, step)), None)
    if own is None:
        return step
    book, free = playbooks.load(tree.playbook), (None, None if tree.intake.get("estimator") else "estimator")
    decided = {name: value for name, value in own.arguments.items() if feeding(book, own, name) not in free}
    return replace(step, arguments=step.arguments | decided, rationale=own.rationale)


def _same_work(one: Step, other: Step) -> bool:
    return (one.tool, one.arguments.get("station_id")) == (other.tool, other.arguments.get("station_id"))


def feeding(book: Playbook, step: Step, argument: str) -> str | None:
    """The intake field from which the playbook fills this argument."""
    templates = (book.step(given) for branch in book.branches for given in branch.steps)
    for template in templates:
        written = template.arguments.get(argument) if template.tool == step.tool else None
        path = whole[1] if isinstance(written, str) and (whole := PLACEHOLDER.fullmatch(written)) else ""
        if path == "derived.flood_method":
            return "estimator"
        if path.startswith("intake."):
            return path.removeprefix("intake.")
    return None


def _pairs(edits: Edits) -> Iterator[tuple[str, object]]:
    if isinstance(edits, Mapping):
        for name, value in edits.items():
            if isinstance(value, Mapping):
                yield from ((f"{name}.{key}", each) for key, each in value.get("arguments", value).items())
            else:
                yield str(name), value
        return
    for line in [edits] if isinstance(edits, str) else edits:
        for edit in _NEXT_EDIT.split(re.sub(" ?= ?", "=", " ".join(str(line).split()))):
            if not (found := re.fullmatch(rf"({_NAME})=(.+)", edit)):
                raise InputError(f"An edit is written STEP.ARGUMENT=VALUE, such as s3.return_period=200; got {edit!r}.")
            yield found[1], None if found[2].lower() in ("none", "null") else found[2]


def _edit(step: Step, argument: str, value: object) -> Edit:
    tool = find_tool(step.tool)
    readings = [value]
    if isinstance(value, str):
        readings.append(re.split(r"[\s,]+", value.strip("[]")) if value.strip("[]") else [])
        with suppress(ValueError, RecursionError):
            readings.append(json.loads(value))
    later = unfilled(step) - {argument}
    fitting = (each for each in readings if not any(tool.argument_faults(step.arguments | {argument: each}, later)))
    settings = tool.settings({**step.arguments, argument: next(fitting, value)}, later)
    return Edit(step.id, step.tool, argument, settings[argument])
