"""Solve's Specialist. When a study has no answer, a model may choose one more of the playbook's branches to try."""

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.ai_engine.providers import Model
from aquascope.explore.catalogue import find_tool
from aquascope.explore.site import SiteAssessment
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, options
from aquascope.playbooks.planner import later_branches
from aquascope.study.faults import faults
from aquascope.study.interpreter import interpret
from aquascope.study.plan import Fallback, ReserveBranch, Step, Study
from aquascope.study.runs import StepRun


def recovery(study: Study, runs: tuple[StepRun, ...], recon: SiteAssessment, model: Model) -> tuple[Study | None, str]:
    """The study with that branch as a fallback, if one was chosen, and the line that says who chose."""
    failed = next((run for run in runs if run.status.id == study.answer_step and run.status.state == "failed"), None)
    if not failed or study.playbook not in playbooks.names() or interpret(study, runs).grade != "not_established":
        return None, ""
    # A step has one fallback, so a branch that was tried for it would drop out of the record.
    if failed.step.fallback and not failed.step.stand_in:
        return None, ""
    others = later_branches(playbooks.load(study.playbook), recon, study)
    plans = [_falling_back(study, failed, other, model.name) for other in others]
    # The same work under another branch's looser gates would be no remedy.
    tried = {run.status.id for run in runs if run.status.state != "passed"}
    spent = [(step.tool, step.arguments) for step in study.all_steps if step.id in tried]
    plans = [p for p in plans if (_answering(p).tool, _answering(p).arguments) not in spent and not faults(p, recon)]
    if not plans:
        return None, ""
    question = f"The step “{failed.status.title}” failed, because {failed.status.reason}. Which could stand in for it?"
    labels = [f"{find_tool(step.tool).title}. {step.rationale}" for step in map(_answering, plans)]
    menu = Menu("specialist", study.question, (Choice("fallback", question, options("f", labels)),))
    verdict = picks.settle(menu, model.answer(menu.prompt()))
    if "fallback" not in verdict.picks:
        return None, f"No further fallback was tried. {verdict.line}"
    plan = plans[verdict.picks["fallback"]]
    return plan, plan.notes[-1]


def _falling_back(study: Study, failed: StepRun, other: ReserveBranch, name: str) -> Study:
    steps = tuple(
        replace(step, fallback=Fallback(branch=other.branch)) if step.id == failed.status.id else step
        for step in study.steps
    )
    tried = f" and its fallback, “{find_tool(own.tool).title}”," if (own := failed.step.stand_in) else ""
    note = (
        f"After “{failed.status.title}”{tried} gave no answer, {name} chose the branch {other.branch} to fall back on."
    )
    return replace(study, steps=steps, reserves=(*study.reserves, other), notes=(*study.notes, note))


def _answering(plan: Study) -> Step:
    return next(step for step in plan.all_steps if step.id == plan.reserves[-1].answer_step)
