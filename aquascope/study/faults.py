"""What is wrong with a plan, whoever wrote it. Each fault is a sentence that names its step."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import get_args

from aquascope.core.errors import InputError
from aquascope.core.facts import Fact
from aquascope.core.words import listed
from aquascope.explore.catalogue import find_tool, has_tool
from aquascope.explore.site import SiteAssessment
from aquascope.methods.registry import METHODS, Standing
from aquascope.study.gates import CHECKS, Gate, settled
from aquascope.study.paths import PLACEHOLDER, placeholders, reaches
from aquascope.study.plan import MOST_STEPS, Fallback, Step, Study

STEP_ID = re.compile(r"[A-Za-z]\w{0,59}")
FACT_TYPES = {fact.__name__ for fact in get_args(Fact)}


def require_sound(study: Study) -> None:
    if found := faults(study):
        raise InputError(f"This study cannot run. {found[0]}")


def faults(study: Study, recon: SiteAssessment | None = None) -> list[str]:
    """With `recon`, a method that the registry does not allow at the site is a fault too."""
    if not 0 < len(study.all_steps) <= MOST_STEPS:
        return [f"A study has 1 to {MOST_STEPS} steps, and this one has {len(study.all_steps)}."]
    ids = Counter(step.id for step in study.all_steps)
    found = [f"Two steps are called {name}." for name, uses in ids.items() if uses > 1]
    before: dict[str, Step] = {}
    for step in study.steps:
        found += step_faults(step, before, recon)
        wanted = step.fallback.branch if isinstance(step.fallback, Fallback) else None
        if wanted and all(other.branch != wanted for other in study.reserves):
            found.append(f"Step {step.id} falls back on the branch {wanted}, which the study lacks.")
        before[step.id] = step
    for other in study.reserves:
        known = dict(before)
        for step in other.steps:
            found += step_faults(step, known, recon)
            known[step.id] = step
        found += answer_faults(other.answer_step, other.answer_fact, known)
    return list(dict.fromkeys([*found, *answer_faults(study.answer_step, study.answer_fact, before)]))


def answer_faults(answer_step: str, answer_fact: str, steps: Mapping[str, Step]) -> Iterator[str]:
    if answer_step not in steps:
        yield f"The answer is to come from the step {answer_step!r}, and there is none."
    if answer_fact and answer_fact not in FACT_TYPES:
        yield f"There is no type of fact called {answer_fact!r}."


def step_faults(
    step: Step, before: Mapping[str, Step], recon: SiteAssessment | None = None, *, template: bool = False
) -> list[str]:
    """`before` holds the steps that come earlier. A playbook's step is a `template`, and still has placeholders."""
    found = [f"Step {step.id}: {fault}" for fault in _faults(step, before, recon, template)]
    return found + (step_faults(step.stand_in, before, recon, template=template) if step.stand_in else [])


def standing_of(step: Step, recon: SiteAssessment) -> Standing | None:
    period = step.arguments.get("return_period")
    return recon.standing(step.method, period if isinstance(period, int | float) else None) if step.method else None


def _faults(step: Step, before: Mapping[str, Step], recon: SiteAssessment | None, template: bool) -> Iterator[str]:
    if not STEP_ID.fullmatch(step.id):
        yield "an id is a letter followed by letters, digits or underscores."
    for needed in step.needs:
        if needed not in before:
            yield f"it depends on {needed}, which does not come before it. Steps run in order, and cannot form a cycle."
    if isinstance(step.fallback, Fallback) and (step.fallback.step is None) == (step.fallback.branch is None):
        yield "a fallback is one step, one branch or stop."
    if step.stand_in and step.stand_in.fallback:
        yield "a fallback runs once, and cannot have one of its own."
    if step.method and step.method not in METHODS:
        yield f"the registry has no method called {step.method!r}."
    elif recon and (standing := standing_of(step, recon)) and standing.verdict == "not_defensible":
        yield f"{METHODS[step.method or ''].title} is not defensible at {recon.name}: {standing.reason}."
    if not has_tool(step.tool):
        yield f"there is no tool called {step.tool!r}."
        return
    yield from _argument_faults(step, before, template)
    for gate in step.expects:
        yield from _gate_faults(gate, step, before)


def _argument_faults(step: Step, before: Mapping[str, Step], template: bool) -> Iterator[str]:
    yield from find_tool(step.tool).argument_faults(step.arguments, unfilled(step))
    for name, given in step.arguments.items():
        for path in placeholders(given):
            if not path.startswith("result."):
                if not template:
                    yield f"{name} holds the placeholder {path}, and only a result can be filled in as a study runs."
            elif isinstance(given, str) and not PLACEHOLDER.fullmatch(given):
                yield f"{name} takes a result, so it can hold nothing else."
            else:
                yield from _result_faults(path, before)


def unfilled(step: Step) -> set[str]:
    """The arguments that hold a placeholder."""
    return {name for name, given in step.arguments.items() if any(placeholders(given))}


def _result_faults(path: str, before: Mapping[str, Step]) -> Iterator[str]:
    source, _, within = path.removeprefix("result.").partition(".")
    if source in before and has_tool(before[source].tool):
        yield from _path_faults(before[source].tool, within)


def _path_faults(tool: str, path: str) -> Iterator[str]:
    returns = find_tool(tool).returns
    if not path or not reaches(returns, path):
        yield f"the result of {tool} has nothing at {path!r}; it has {listed(list(returns.__struct_fields__))}."


def _gate_faults(gate: Gate, step: Step, before: Mapping[str, Step]) -> Iterator[str]:
    if gate.check not in CHECKS:
        yield f"there is no gate called {gate.check!r}; choose from {', '.join(CHECKS)}."
        return
    gate = settled(gate)
    if gate.value is None or not math.isfinite(gate.value):
        yield f"the gate {gate.check} needs a finite value."
    usual = CHECKS[gate.check].path
    fits = usual and reaches(find_tool(step.tool).returns, usual)
    hint = f" For {gate.check}, write the path {usual!r}, or none." if fits else ""
    yield from (f"{fault}{hint}" for fault in _path_faults(step.tool, gate.path))
    if gate.against.startswith("result."):
        if gate.against.split(".")[1] not in before:
            yield f"the gate {gate.check} looks at {gate.against}, and that step does not come before it."
        yield from _result_faults(gate.against, before)
    elif gate.against or gate.check == "ratio_within":
        yield from _path_faults(step.tool, gate.against)
