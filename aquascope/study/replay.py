"""Runs a saved study again, on its stored data or on fresh, and says what differs from the saved run."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.grades import grade_name
from aquascope.core.numbers import count, exact
from aquascope.core.records import VARIABLES, Origin, Record
from aquascope.core.value import Value
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station
from aquascope.study.file import Outcome, StudyFile, outcome_of
from aquascope.study.inputs import LIVE, Input, Recorder
from aquascope.study.runner import StepRun, StepStatus, run_study

# Maths libraries differ between platforms in the last digits.
TOLERANCE = 1e-9


class Replay(Value, frozen=True):
    """`changes` are sentences: first what differs in the data, then in the steps and the answer."""

    runs: tuple[StepRun, ...]
    inputs: tuple[Input, ...]
    changes: tuple[str, ...]


def replay(
    file: StudyFile,
    stored: tuple[Input, ...],
    pack: Pack,
    *,
    refresh: bool = False,
    on_event: Callable[[StepStatus], object] = lambda status: None,
) -> Replay:
    """With `refresh`, all but the user's tables are read again. Otherwise a study that has run uses no network."""
    held = {each.call for each in stored}
    if lost := [each.call for each in file.inputs if each.call not in held and Input(each.call, "").is_table]:
        raise InputError(f"The study needs {lost[0]}, a table that is stored in {file.data}. Put that file beside it.")
    source = pack if refresh or not file.inputs else pack.stored()
    recorder = Recorder(source, [each for each in stored if each.is_table or not refresh], exact=True)
    runs = run_study(file.study, recorder.pack, on_event)
    inputs = recorder.inputs()
    hashes = {each.call: each.sha256 for each in file.inputs}
    differing = [each for each in inputs if each.call not in held or refresh if hashes.get(each.call) != each.sha256]
    if not refresh and (altered := [each.call for each in differing if each.call in hashes]):
        raise InputError(
            f"{file.data} is not beside the study, and {altered[0]} is no longer what the study read. Put the file "
            "back, or run on today's data with --refresh."
        )
    before = {each.call.replace(LIVE, ""): each for each in stored}
    changes = [_data_change(before.get(each.call.replace(LIVE, "")), each) for each in differing if hashes]
    if file.outcome:
        changes += _outcome_changes(file.outcome, outcome_of(file.study, runs), runs)
    return Replay(runs, inputs, tuple(dict.fromkeys(filter(None, changes))))


def _data_change(before: Input | None, now: Input) -> str:
    """Nothing, where only the date of fetching differs."""
    if now.error:
        return "" if before and before.error else f"{now.call} could not be read: {now.content}"
    new = now.value()
    name = f"{VARIABLES[new.variable].name} at {new.subject}" if isinstance(new, Record) else now.call
    if not before or before.error:
        return f"{name} was read afresh, with no stored copy to compare."
    old = before.value()
    if not (isinstance(new, Record) and isinstance(old, Record)):
        return f"{name} has changed." * (_undated(old) != _undated(new))
    _, in_old, in_new = np.intersect1d(old.dates, new.dates, return_indices=True)
    same = np.isclose(old.values[in_old], new.values[in_new], rtol=0, atol=0, equal_nan=True)
    counts = {
        "added": new.dates.size - same.size,
        "revised": int((~same).sum()),
        "withdrawn": old.dates.size - same.size,
    }
    parts = [f"{count(values, 'value')} {how}" for how, values in counts.items() if values]
    return f"{name}: {', '.join(parts)}." if parts else f"{name} has new flags." * (old.flags != new.flags)


def _undated(value: object) -> object:
    if isinstance(value, Station):
        return replace(value, served="", holdings=())
    return replace(value, served="") if isinstance(value, Origin) else value


def _outcome_changes(before: Outcome, now: Outcome, runs: tuple[StepRun, ...]) -> Iterator[str]:
    saved = {step.id: step for step in before.steps}
    for step, run in zip(now.steps, runs, strict=True):
        old, title = saved.get(step.id), f"The step “{run.status.title}”"
        if not old or old.state != step.state:
            yield f"{title} now has the state {step.state}; before, {old.state if old else 'it did not run'}."
        for was, row in zip(old.gates if old else (), run.status.gates, strict=False):
            if was.check == row.check and (was.verdict != row.verdict or not _close(was.value, row.value)):
                earlier = "nothing" if was.value is None else exact(float(f"{was.value:.4g}"))
                yield (
                    f"The check “{row.name}” now gives {row.measured} ({row.verdict.replace('_', ' ')}); before, it "
                    f"measured {earlier} ({was.verdict.replace('_', ' ')})."
                )
    names = before.numbers.keys() | now.numbers.keys()
    if not all(_close(before.numbers.get(name), now.numbers.get(name)) for name in names):
        hidden = before.answer == now.answer
        yield "The answer has moved by less than its rounding." if hidden else f"The answer was: {before.answer}"
    if before.grade != now.grade:
        yield f"The grade was {grade_name(before.grade).lower()}, and is now {grade_name(now.grade).lower()}."


def _close(one: float | None, other: float | None) -> bool:
    if one is None or other is None:
        return one is other
    return math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=1e-15)
