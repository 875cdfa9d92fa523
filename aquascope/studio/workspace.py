"""Everything that a study knows. It is one plain value, so any process or worker can carry the study on."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from aquascope.ai_engine.providers.ledger import Ledger
from aquascope.core.errors import InputError
from aquascope.core.unit_system import UnitSystem, shown_in
from aquascope.studio.control import Control
from aquascope.studio.keyed import Keyed
from aquascope.studio.products import Alternative, Critique, Decision, Finding, Inventory, Report
from aquascope.study.inputs import Input
from aquascope.study.interpreter import Answer, interpret
from aquascope.study.plan import Argument, DataNeed, Intake, Site, Step, Study
from aquascope.study.runs import StepRun
from aquascope.tables import Choices

__all__ = ["Brief", "Edit", "Narration", "Question", "Site", "Stage", "UnreadTable", "Workspace"]

Stage = Literal["brief", "questions", "waiting", "declined", "review", "done"]
RULES = "rules"


class Brief(Keyed, frozen=True):
    """`assumed` explains each value that the user did not state, and `unused` quotes words that set nothing.

    `given` holds settings passed outright, until a playbook can check them. `candidates` are numbers in the words
    that may be the return period, `unclear` the fields that they give as a range, and `rivals` the playbooks that fit
    them equally. After "just go", `defaults` holds. `overruled` is what going without data set aside.
    """

    said: tuple[str, ...] = ()
    playbook: str | None = None
    intake: Intake = field(default_factory=dict)
    given: Intake = field(default_factory=dict)
    candidates: tuple[float, ...] = ()
    unclear: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    assumed: dict[str, str] = field(default_factory=dict)
    unused: tuple[str, ...] = ()
    defaults: bool = False
    went_without: DataNeed | None = None
    overruled: Intake = field(default_factory=dict)
    source: str = RULES

    @property
    def assumptions(self) -> tuple[str, ...]:
        return (*self.taken_as_given, *(f"The study makes no use of “{quote}”." for quote in self.unused))

    @property
    def taken_as_given(self) -> tuple[str, ...]:
        need = self.went_without
        without = [f"The study goes on without {need.what[:1].lower()}{need.what[1:]}. {need.changes}"] if need else []
        return (*self.assumed.values(), *without)


class Question(Keyed, frozen=True, tag=True):
    """Each option is text that `say` accepts. `field` is the intake field, or the reader's setting for `table`."""

    field: str
    text: str
    why: str
    options: tuple[str, ...]
    table: str = ""


class UnreadTable(Keyed, frozen=True):
    """A file that can be read in more than one way, kept until its owner has said which."""

    name: str
    content: bytes
    choices: Choices


class Edit(Keyed, frozen=True):
    """An argument that the user set by hand. It outlives a new plan in which `step` is still this `tool`."""

    step: str
    tool: str
    argument: str
    value: Argument


class Narration(Keyed, frozen=True):
    """A section as a model wrote it. The prose lock reads it again whenever the results change."""

    section: str
    text: str
    source: str


Work = tuple[tuple[str, dict[str, Argument]], ...]


def work_of(study: Study | None) -> Work:
    return tuple((step.tool, step.arguments) for step in study.steps) if study else ()


class Consulted(Keyed, frozen=True):
    """A model's part in the study. All but the `ledger` holds only while the plan is this `work`.

    `lines` say, by role, who chose and what was refused. `leading` are the paths of the findings that it picked for
    the summary, `first_ask` the place of the data that it put first, and `flaw` what it found as Critic.
    """

    ledger: Ledger = Ledger()
    work: Work = ()
    lines: dict[str, str] = field(default_factory=dict)
    leading: tuple[str, ...] = ()
    first_ask: int = 0
    flaw: str = ""

    @property
    def who(self) -> str:
        return " ".join(filter(None, (*self.lines.values(), self.ledger.line())))


class Workspace(Keyed, frozen=True):
    """The fields down to `desk` are the record of the study. The rest are made from those, and can be made again.

    `data` is all that the study has read, the user's tables included. `added` are the steps that follow-ups added.
    `change` describes what has been done since the last revision. `earlier` are runs that a new plan may reuse.
    `online` says whether the services were open to the Scout.
    """

    site: Site
    id: str = ""
    units: UnitSystem = "si"
    brief: Brief = Brief()
    question: Question | None = None
    need: DataNeed | None = None
    declined: str = ""
    unread: tuple[UnreadTable, ...] = ()
    study: Study | None = None
    edits: tuple[Edit, ...] = ()
    added: tuple[Step, ...] = ()
    plan_errors: tuple[str, ...] = ()
    narration: tuple[Narration, ...] = ()
    consulted: Consulted = Consulted()
    change: str = ""
    online: bool = False
    data: tuple[Input, ...] = ()
    desk: Control = Control()

    inventory: Inventory | None = None
    runs: tuple[StepRun, ...] = ()
    earlier: tuple[StepRun, ...] = ()
    sensitivity: tuple[Alternative, ...] = ()
    findings: tuple[Finding, ...] = ()
    decision: Decision | None = None
    report: Report | None = None
    critique: Critique | None = None

    @property
    def stage(self) -> Stage:
        if self.question or self.need:
            return "questions" if self.question else "waiting"
        if self.study:
            return "done" if self.runs else "review"
        return "declined" if self.declined else "brief"

    @property
    def planned(self) -> Study:
        if self.study is None:
            raise InputError("There is no plan yet. Say what the study is for, and answer its questions.")
        return self.study

    @property
    def answer(self) -> Answer:
        if self.study is None or not self.runs:
            raise InputError("The study has not run yet. Approve its plan first.")
        with shown_in(self.units):
            return interpret(self.study, self.runs)

    @property
    def consultation(self) -> Consulted:
        """What still holds of a model's part."""
        return self.consulted if self.consulted.work == work_of(self.study) else Consulted(self.consulted.ledger)

    @property
    def answering_run(self) -> StepRun:
        step = self.answer.answer_step
        return next(run for run in self.runs if run.status.id == step)

    def with_plan(self, study: Study | None) -> "Workspace":
        """Results belong to the plan that gave them, so another plan starts without them."""
        return replace(
            self,
            study=study,
            runs=(),
            earlier=self.runs or self.earlier,
            sensitivity=(),
            findings=(),
            decision=None,
            report=None,
            critique=None,
        )

    def noting(self, change: str) -> "Workspace":
        return replace(self, change=f"{self.change} {change}".strip())
