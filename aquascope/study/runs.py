"""What became of a step."""

from collections.abc import Iterable
from typing import Literal

from aquascope.core.value import Value
from aquascope.explore import results
from aquascope.explore.catalogue import find_tool
from aquascope.study.gates import GateRow, evaluate
from aquascope.study.plan import Fallback, ReserveBranch, Step

StepState = Literal["planned", "running", "passed", "failed", "skipped"]


class StepStatus(Value, frozen=True):
    """A step as the reader sees it, before, during and after the run.

    `replaces` is the id of the failed step that a fallback stands in for. `reused` marks a result of an earlier run.
    """

    id: str
    title: str
    rationale: str
    state: StepState
    gates: tuple[GateRow, ...]
    reason: str = ""
    replaces: str = ""
    reused: bool = False

    def __str__(self) -> str:
        return f"{self.title}: {self.state}{f', because {self.reason}' if self.reason else ''}"


class StepRun(Value, frozen=True):
    """`step` is as it ran, with the results of earlier steps filled into its arguments."""

    status: StepStatus
    result: "results.ToolResult | None"
    step: Step


def calling_on(reserve: ReserveBranch, runs: Iterable[StepRun]) -> str:
    """The id of the first step that failed and falls back on this branch, if any did."""
    fallback = Fallback(branch=reserve.branch)
    return next((run.status.id for run in runs if (run.status.state, run.step.fallback) == ("failed", fallback)), "")


def status_of(step: Step, state: StepState, gates: tuple[GateRow, ...] = (), reason: str = "") -> StepStatus:
    gates = gates or tuple(evaluate(gate, None) for gate in step.expects)
    return StepStatus(step.id, find_tool(step.tool).title, step.rationale, state, gates, reason)
