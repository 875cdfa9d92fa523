"""Runs a study's steps in order, and gates each result before anything may quote it."""

import re
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from aquascope.core.errors import AquaScopeError, CancelledError
from aquascope.core.facts import NotEstablished
from aquascope.explore.catalogue import find_tool
from aquascope.explore.missing import MISSING, because
from aquascope.explore.tool import NoResult, Result
from aquascope.sources.pack import Pack
from aquascope.study.faults import require_sound
from aquascope.study.gates import evaluate
from aquascope.study.paths import PLACEHOLDER, lookup, placeholders, with_texts
from aquascope.study.plan import Step, Study
from aquascope.study.runs import StepRun, StepStatus, calling_on, status_of

__all__ = ["StepRun", "StepStatus", "run_study", "status_of"]

_UNIT = re.compile(r"_(km2|m3s|mm|m|ha|pct)$")


def run_study(
    study: Study,
    pack: Pack,
    on_event: Callable[[StepStatus], object] = lambda status: None,
    earlier: Iterable[StepRun] = (),
) -> tuple[StepRun, ...]:
    """A step that fails runs its fallback once. It stops only the steps that depend on it, unless it says `stop`.

    A step with the tool and arguments of one in `earlier` takes that one's result, so pass only runs on the same data.
    """
    require_sound(study)
    runner = _Runner(pack, on_event, earlier)
    for step in study.steps:
        runner.settle(step)
    for reserve in study.reserves:
        if failed := calling_on(reserve, runner.runs.values()):
            for step in reserve.steps:
                runner.settle(step, replaces=failed)
    return tuple(runner.runs.values())


class _Runner:
    def __init__(self, pack: Pack, on_event: Callable[[StepStatus], object], earlier: Iterable[StepRun]) -> None:
        self.runs: dict[str, StepRun] = {}
        self._pack, self._on_event, self._earlier = pack, on_event, list(earlier)
        self._passed: dict[str, Result] = {}
        self._stopped = ""

    def settle(self, step: Step, replaces: str = "") -> None:
        """A stand-in that passes counts as its step, for those that depend on it."""
        status = self._attempt(step, replaces)
        if status.state == "failed" and step.fallback == "stop":
            self._stopped = f"the study stops if the step “{status.title}” fails"
        elif status.state == "failed" and step.stand_in and self._attempt(step.stand_in, step.id).state == "passed":
            self._passed[step.id] = self._passed[step.stand_in.id]

    def _attempt(self, step: Step, replaces: str) -> StepStatus:
        if obstacle := self._obstacle(step):
            run = StepRun(status_of(step, "skipped", reason=obstacle), None, step)
        else:
            self._on_event(replace(status_of(step, "running"), replaces=replaces))
            run = self._run(step)
        run = self.runs[step.id] = replace(run, status=replace(run.status, replaces=replaces))
        if run.result and run.status.state == "passed":
            self._passed[step.id] = run.result
        self._on_event(run.status)
        return run.status

    def _obstacle(self, step: Step) -> str:
        if self._stopped:
            return self._stopped
        for needed in step.needs:
            if needed not in self._passed:
                run = self.runs.get(needed)
                return f"the step “{run.status.title}” did not pass" if run else "a step that it needs did not run"
        for path in placeholders(step.arguments):
            if path.startswith("result.") and self._taken(path) is None:
                _, source, *names = _UNIT.sub("", path).split(".")
                return f"the step “{self.runs[source].status.title}” gave no {' '.join(names).replace('_', ' ')}"
        return ""

    def _taken(self, path: str) -> object:
        return lookup({"result": self._passed}, path)

    def _filled(self, text: str) -> object:
        whole = PLACEHOLDER.fullmatch(text)
        return self._taken(whole[1]) if whole else text

    def _run(self, step: Step) -> StepRun:
        tool = find_tool(step.tool)
        try:
            arguments = {name: with_texts(given, self._filled) for name, given in step.arguments.items()}
            step = replace(step, arguments=tool.settings(arguments))
            same = (run for run in self._earlier if (run.step.tool, run.step.arguments) == (step.tool, step.arguments))
            known = next((run.result for run in same if run.result), None)
            result = known or tool.run(step.arguments, self._pack)
        except CancelledError:
            raise
        except AquaScopeError as error:
            reason = because(error) if isinstance(error, MISSING) else f"it could not run ({str(error).rstrip('.')})"
            return StepRun(status_of(step, "failed", reason=reason), None, step)
        if isinstance(result, NoResult):
            reason = "; ".join(fact.because for fact in result.facts if isinstance(fact, NotEstablished))
            return StepRun(status_of(step, "failed", reason=reason), None, step)
        gates = tuple(evaluate(gate, result, self._passed) for gate in step.expects)
        faults = [row.fault for row in gates if row.verdict != "passed" and not row.advisory]
        status = status_of(step, "failed" if faults else "passed", gates, "; ".join(faults))
        return StepRun(replace(status, reused=known is not None), result, step)
