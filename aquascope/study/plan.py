"""A study before it runs: every step with all of its arguments, so that it gives the same numbers anywhere."""

from typing import Literal

from msgspec import field

from aquascope.core.grades import Grade
from aquascope.core.value import Value
from aquascope.explore.tool import Scalar
from aquascope.study.gates import Gate
from aquascope.study.paths import placeholders

Argument = Scalar | list[Scalar | dict[str, Scalar]]
Setting = Scalar | list[Scalar]
Intake = dict[str, Setting]

MOST_STEPS = 60


class Site(Value, frozen=True):
    """A point, a gauge, or neither for a table with no place."""

    lat: float | None = None
    lon: float | None = None
    gauge: str | None = None


class Fallback(Value, frozen=True, omit_defaults=True):
    """What stands in for a step that fails: one other step, or the branch of this id in `Study.reserves`."""

    step: "Step | None" = None
    branch: str | None = None


class Step(Value, frozen=True, omit_defaults=True):
    """An argument written `{{ result.s1.area_km2 }}` is filled from that step's result when the study runs.

    An `optional` step adds context, so the answer keeps its grade if the step cannot run.
    """

    id: str
    tool: str
    rationale: str = ""
    arguments: dict[str, Argument] = field(default_factory=dict)
    method: str | None = None
    expects: tuple[Gate, ...] = ()
    depends_on: tuple[str, ...] = ()
    optional: bool = False
    fallback: Fallback | Literal["stop"] | None = None

    @property
    def stand_in(self) -> "Step | None":
        return self.fallback.step if isinstance(self.fallback, Fallback) else None

    @property
    def needs(self) -> tuple[str, ...]:
        """The steps that must pass first: those it lists, and those whose results it takes."""
        taken = (path.split(".")[1] for path in placeholders(self.arguments) if path.startswith("result."))
        return tuple(dict.fromkeys((*self.depends_on, *taken)))


class ReserveBranch(Value, frozen=True):
    """A branch to fall back on. `steps` are those that the study does not already have, and run after the rest."""

    branch: str
    steps: tuple[Step, ...]
    answer_step: str
    answer_fact: str = ""
    caveats: tuple[str, ...] = ()


class DataNeed(Value, frozen=True):
    """Data that the user could bring. To go on without it, add `without` to the intake, for an answer of `grade`."""

    what: str
    why: str
    changes: str
    without: Intake | None = None
    grade: Grade | None = None


class Study(Value, frozen=True, kw_only=True):
    """The answer is the first fact of `answer_step`, or its first of the type `answer_fact`. `ceiling` caps its grade.

    `notes` say what the planner left out, and `wants` what data would make the answer firmer.
    """

    playbook: str = ""
    branch: str = ""
    author: str = "playbook"
    question: str = ""
    place: str
    site: Site = Site()
    intake: Intake = field(default_factory=dict)
    seed: int = 1
    objective: str
    rationale: str = ""
    steps: tuple[Step, ...]
    answer_step: str
    answer_fact: str = ""
    ceiling: Grade = "established"
    reserves: tuple[ReserveBranch, ...] = ()
    assumptions: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    wants: tuple[DataNeed, ...] = ()
    caveats: tuple[str, ...] = ()
    citations: tuple[str, ...] = ()

    @property
    def plan(self) -> dict[str, str]:
        """Who planned it, and on what lines."""
        return {name: getattr(self, name) for name in ("author", "playbook", "branch", "objective", "rationale")}

    @property
    def all_steps(self) -> tuple[Step, ...]:
        """Every step that could run, fallbacks included."""
        own = (*self.steps, *(step for other in self.reserves for step in other.steps))
        return tuple(each for step in own for each in (step, step.stand_in) if each)
