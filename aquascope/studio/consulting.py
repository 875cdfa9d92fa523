"""A model's places in a study after the brief. `offer` gives the next prompt and `settle` takes the reply to it.

A model with a key (`writes`) proposes the plan, may lower the grade, words the summary and criticises it. Any other
only picks what the summary and the recommendations lead with.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from aquascope.ai_engine import narrator
from aquascope.ai_engine.providers import OpenPrompt
from aquascope.core.grades import Grade, grade_name
from aquascope.core.numbers import count
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, Prompt, options
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack
from aquascope.studio import prompts
from aquascope.studio.products import TEMPLATE
from aquascope.studio.proposed_plan import with_proposed_plan
from aquascope.studio.revisions import reissued
from aquascope.studio.roles.author import with_narration
from aquascope.studio.roles.inventory import scouted
from aquascope.studio.workspace import Workspace, work_of

_SECTIONS = ("summary", "recommendations")
_LOWER: dict[Grade, Grade] = {"established": "indicative", "indicative": "screening"}
_FLAWS = (
    "It does not answer the request.",
    "It leaves out a finding or a limit that the reader needs.",
    "It says the same thing twice.",
)


class _Place(NamedTuple):
    """`offer` gives nothing if the role has nothing to decide. `settle` also gives the line that says who chose."""

    offer: Callable[[Workspace, Pack], Menu | OpenPrompt | None]
    settle: Callable[[Workspace, ModelReply, Pack], tuple[Workspace, str]]


def offer(workspace: Workspace, writes: bool, pack: Pack) -> Prompt | OpenPrompt | None:
    _, asked = _next(workspace, writes, pack)
    return asked.prompt() if isinstance(asked, Menu) else asked


def settle(workspace: Workspace, reply: ModelReply, writes: bool, pack: Pack) -> Workspace:
    role, asked = _next(workspace, writes, pack)
    if asked is None:
        return workspace
    workspace = replace(workspace, consulted=workspace.consultation)
    workspace, line = _PLACES[role].settle(workspace, reply, pack)
    consulted = workspace.consulted
    # A model that gave no reply is not waited for again.
    rest = dict.fromkeys(_roles(workspace, writes), "") if reply.text is None else {}
    lines = rest | consulted.lines | {role: line}
    ledger = consulted.ledger.booked(asked.role, reply)
    workspace = replace(
        workspace, consulted=replace(consulted, work=work_of(workspace.study), lines=lines, ledger=ledger)
    )
    return reissued(workspace) if workspace.runs else workspace


def _roles(workspace: Workspace, writes: bool) -> tuple[str, ...]:
    """A plan that the user has changed or run is theirs, and so is a report that anyone has signed or commented on."""
    desk = workspace.desk
    if workspace.stage == "review":
        return ("plan",) * (writes and not (workspace.edits or workspace.added or desk.revisions))
    if workspace.stage != "done" or desk.signatures or desk.comments or workspace.answer.grade == "not_established":
        return ()
    return ("grade", "text", "critique", "rewrite") if writes else ("lead",)


def _next(workspace: Workspace, writes: bool, pack: Pack) -> tuple[str, Menu | OpenPrompt | None]:
    for role in _roles(workspace, writes):
        if role not in workspace.consultation.lines and (asked := _PLACES[role].offer(workspace, pack)):
            return role, asked
    return "", None


def open_prompt(role: str, context: prompts.Context, schema: str = "") -> OpenPrompt:
    shown = {name: value for name, value in context.items() if name not in ("system", "schema")}
    text = json.dumps(shown, ensure_ascii=False, separators=(",", ":"))
    return OpenPrompt(role, context["system"], text, schema or json.dumps(context["schema"]), strict=bool(schema))


def object_in(reply: ModelReply) -> dict[str, object] | None:
    try:
        return msgspec.json.decode(reply.text or "", type=dict[str, object])
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def _plan_prompt(workspace: Workspace, pack: Pack) -> OpenPrompt:
    return open_prompt("methodologist", prompts.methodologist_context(*scouted(workspace, pack)))


def _planned(workspace: Workspace, reply: ModelReply, pack: Pack) -> tuple[Workspace, str]:
    if (plan := object_in(reply)) is None:
        return workspace, f"{narrator.unusable(reply)}, so the playbook's plan stands."
    proposed = with_proposed_plan(workspace, {"steps": plan.get("steps"), "source": reply.model}, pack)
    faults = count(len(proposed.plan_errors), "fault")
    if proposed.study == workspace.study:
        return proposed, f"The plan from {reply.model} was refused for {faults}, so the playbook's stands."
    # The playbook's own copy keeps its fallbacks.
    if work_of(proposed.study) == work_of(workspace.study):
        return workspace, f"{reply.model} proposed the playbook's own steps."
    return proposed, f"{reply.model} proposed the steps, and the validator mended or removed {faults}."


def _grade_menu(workspace: Workspace, _: Pack) -> Menu | None:
    answer, doubts = workspace.answer, _doubts(workspace)
    if answer.grade not in _LOWER or not doubts:
        return None
    question = (
        f"{answer.headline.text} This is graded {answer.grade}: {answer.grade_meaning} Which of these, if any, is so "
        f"grave for the user's purpose that the grade should be {_LOWER[answer.grade]}?"
    )
    return Menu("interpreter", " ".join(workspace.brief.said), (Choice("doubt", question, options("d", doubts)),))


def _doubts(workspace: Workspace) -> list[str]:
    answer = workspace.answer
    return [*(limit.text for limit in answer.limits), *answer.caveats][: narrator.MOST_OFFERED]


def _graded(workspace: Workspace, reply: ModelReply, pack: Pack) -> tuple[Workspace, str]:
    menu = _grade_menu(workspace, pack)
    assert menu
    verdict = picks.settle(menu, reply)
    if "doubt" not in verdict.picks:
        return workspace, f"Grade: {verdict.line}"
    study, lower = workspace.planned, _LOWER[workspace.answer.grade]
    doubt = _doubts(workspace)[verdict.picks["doubt"]]
    # It is said among the caveats, which last exactly as long as the lower grade.
    line = f"{reply.model} lowered the grade to {grade_name(lower).lower()}, for this reason. {doubt}"
    return replace(workspace, study=replace(study, ceiling=lower, caveats=(*study.caveats, line))), ""


def _text_prompt(workspace: Workspace, issues: list[str] | None = None) -> OpenPrompt:
    return open_prompt("author", prompts.author_context(workspace, issues), narrator.text_schema(*_SECTIONS))


def _written(workspace: Workspace, reply: ModelReply, _: Pack) -> tuple[Workspace, str]:
    """The report's footer says which sections were kept, and how many sentences were not."""
    if not (texts := narrator.texts_in(reply, *_SECTIONS)):
        return workspace, f"{narrator.unusable(reply)}, so the text stands as it was."
    return with_narration(workspace, texts, reply.model), ""


def _critic_menu(workspace: Workspace, _: Pack) -> Menu | None:
    report = workspace.report
    summary = report and report.section("summary")
    if not summary or summary.written_by == TEMPLATE:
        return None
    findings = " ".join(finding.sentence.text for finding in workspace.findings)
    question = f"The findings: {findings}\nThe summary: {summary.text}\nWhat, if anything, is wrong with the summary?"
    return Menu("critic", " ".join(workspace.brief.said), (Choice("flaw", question, options("c", list(_FLAWS))),))


def _criticised(workspace: Workspace, reply: ModelReply, pack: Pack) -> tuple[Workspace, str]:
    menu = _critic_menu(workspace, pack)
    assert menu
    verdict = picks.settle(menu, reply)
    if "flaw" not in verdict.picks:
        return workspace, f"Critique: {verdict.line}"
    consulted = replace(workspace.consulted, flaw=_FLAWS[verdict.picks["flaw"]])
    return replace(workspace, consulted=consulted), f"As Critic, {reply.model} sent the summary back."


def _rewrite_prompt(workspace: Workspace, _: Pack) -> OpenPrompt | None:
    dropped = workspace.report.dropped if workspace.report else ()
    issues = [f"“{each.sentence}” was removed: {each.reason}." for each in dropped]
    issues += [f"The summary: {flaw}"] if (flaw := workspace.consultation.flaw) else []
    return _text_prompt(workspace, issues) if issues else None


def _lead_menu(workspace: Workspace, _: Pack) -> Menu | None:
    choices, asks = narrator.finding_choices(workspace.answer.findings), _asks(workspace)
    if len(asks) > 1:
        choices += (Choice("data", "Which data would help the user most?", options("w", list(asks)), "w1"),)
    return Menu("author", " ".join(workspace.brief.said), choices) if choices else None


def _asks(workspace: Workspace) -> tuple[str, ...]:
    return workspace.decision.would_ask if workspace.decision else ()


def _led(workspace: Workspace, reply: ModelReply, pack: Pack) -> tuple[Workspace, str]:
    menu = _lead_menu(workspace, pack)
    assert menu
    verdict = picks.settle(menu, reply)
    if verdict.by == "model":
        bases = {finding.sentence.text: finding.basis for finding in workspace.findings}
        texts = (workspace.answer.findings[place].text for place in narrator.picked_findings(verdict))
        leading = tuple(bases[text] for text in texts if text in bases)
        consulted = replace(workspace.consulted, leading=leading, first_ask=verdict.picks.get("data", 0))
        workspace = replace(workspace, consulted=consulted)
    return workspace, f"What the summary and the recommendations lead with: {verdict.line}"


_PLACES = {
    "plan": _Place(_plan_prompt, _planned),
    "grade": _Place(_grade_menu, _graded),
    "text": _Place(lambda workspace, _: _text_prompt(workspace), _written),
    "critique": _Place(_critic_menu, _criticised),
    "rewrite": _Place(_rewrite_prompt, _written),
    "lead": _Place(_lead_menu, _led),
}
