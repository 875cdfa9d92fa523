"""What the Studio says back. A payload's fields can be read as attributes or by key."""

from typing import Literal

from msgspec.structs import asdict, replace

from aquascope.core.grades import Grade, grade_name
from aquascope.core.sentences import Sentence
from aquascope.locks.menus import Prompt
from aquascope.studio.control import Status
from aquascope.studio.keyed import Keyed
from aquascope.studio.products import TEMPLATE, Alternative, Decision, DroppedSentence
from aquascope.studio.roles.author import picked_findings
from aquascope.studio.roles.consultant import CONTINUE_WITHOUT
from aquascope.studio.workspace import Question, Workspace
from aquascope.study.checklist import fallback_of
from aquascope.study.interpreter import Answer
from aquascope.study.plan import Argument
from aquascope.study.runs import StepStatus, status_of


class DataRequest(Keyed, frozen=True, tag=True):
    """Data that the user could bring. `options` is empty if the study cannot go on without it, at `grade` or at all."""

    what: str
    why: str
    changes: str
    grade: Grade | None
    options: tuple[str, ...]


class Plan(Keyed, frozen=True, tag=True):
    """`arguments` and `fallbacks` are by step id. `notes` say what was left out or set by hand."""

    rationale: str
    steps: tuple[StepStatus, ...]
    arguments: dict[str, dict[str, Argument]]
    fallbacks: dict[str, str]
    assumptions: tuple[str, ...]
    notes: tuple[str, ...]


class Outcome(Answer, Keyed, frozen=True, tag=True):
    """The answer, with the decision block and who wrote what. `dropped` counts a model's sentences that failed.

    `summary` is empty unless a model worded it or picked its findings.
    """

    decision: Decision
    sensitivity: tuple[Alternative, ...]
    plan_used: Literal["proposed", "tree"]
    plan_errors: tuple[str, ...]
    dropped: int
    dropped_sentences: tuple[DroppedSentence, ...]
    written_by: dict[str, str]
    summary: str
    revision: str
    status: Status


class Quoted(Keyed, frozen=True, tag=True):
    """The facts behind the answer to a follow-up question."""

    sentences: tuple[Sentence, ...]


class Reply(Keyed, frozen=True):
    """`who` says who read the words. `prompt` offers a model what the rules left unread."""

    kind: Literal["questions", "plan", "report", "answer", "declined"]
    text: str
    payload: Question | DataRequest | Plan | Outcome | Quoted | None = None
    who: str = ""
    prompt: Prompt | None = None


def reply_for(workspace: Workspace) -> Reply:
    """What the study has to say where it stands."""
    if question := workspace.question:
        return Reply("questions", question.text, question)
    if need := workspace.need:
        options = () if need.without is None else (CONTINUE_WITHOUT,)
        lower = f" Without it, the answer is at best {grade_name(need.grade).lower()}." if need.grade else ""
        request = DataRequest(need.what, need.why, need.changes + lower, need.grade, options)
        return Reply("questions", workspace.declined, request)
    if workspace.declined:
        return Reply("declined", workspace.declined)
    if workspace.study is None:
        return Reply("questions", "What do you need to know?", Question("problem", "What do you need to know?", "", ()))
    if not workspace.runs:
        return Reply("plan", workspace.study.objective, _plan(workspace), workspace.consultation.who)
    outcome = _outcome(workspace)
    return Reply("report", outcome.headline.text, outcome, _who_wrote(workspace))


def _who_wrote(workspace: Workspace) -> str:
    """Empty unless a model was asked."""
    if not (workspace.report and workspace.consulted.ledger.line()):
        return ""
    reasons = "; ".join(dict.fromkeys(each.reason for each in workspace.report.dropped))
    return workspace.report.footer + f" A sentence was dropped because {reasons}." * bool(reasons)


def reply_to_change(before: Workspace, after: Workspace) -> Reply:
    """A step that was added leaves the headline as it was, so what it found follows that."""
    reply, added = reply_for(after), len(after.added) - len(before.added)
    new = {step.id for step in after.planned.steps[-added:]} if added > 0 else set()
    found = (
        run.result.facts[0].wording().text if run.result and run.status.state == "passed" else f"{run.status}."
        for run in after.runs
        if run.status.id in new
    )
    return replace(reply, text=" ".join([reply.text, *found]))


def _plan(workspace: Workspace) -> Plan:
    study = workspace.planned
    return Plan(
        rationale=study.rationale,
        steps=tuple(status_of(step, "planned") for step in study.steps),
        arguments={step.id: step.arguments for step in study.steps},
        fallbacks={step.id: fallback_of(step) for step in study.steps if step.fallback},
        assumptions=workspace.brief.assumptions,
        notes=study.notes,
    )


def _outcome(workspace: Workspace) -> Outcome:
    decision, report = workspace.decision, workspace.report
    assert decision
    assert report
    worded = report.section("summary")
    return Outcome(
        **asdict(workspace.answer),
        decision=decision,
        sensitivity=workspace.sensitivity,
        plan_used="tree" if workspace.planned.author == "playbook" else "proposed",
        plan_errors=workspace.plan_errors,
        dropped=len(report.dropped),
        dropped_sentences=report.dropped,
        written_by=report.written_by,
        summary=worded.text if worded and worded.written_by != TEMPLATE else " ".join(picked_findings(workspace)),
        revision=workspace.desk.revision,
        status=workspace.desk.status,
    )
