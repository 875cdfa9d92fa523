"""Runs an agent over the tasks, and scores what it did."""

import math
import time
import zlib
from collections.abc import Iterable, Sequence

import msgspec

from aquascope.core.errors import InputError
from aquascope.core.figures import Table
from aquascope.core.numbers import number
from aquascope.core.value import Value
from aquascope.gym.agents import Agent
from aquascope.gym.tasks import Key, Task
from aquascope.sources.pack import DEFAULT_PACK


class Attempt(Value, frozen=True):
    declined: bool = False
    playbook: str = ""
    branch: str = ""
    gates: tuple[str, ...] = ()
    value: float | None = None


class Score(Value, frozen=True):
    """Each verdict is `None` where the task does not test it. `faults` say what went wrong."""

    task: str
    declined: bool | None
    plan: bool | None
    number: bool | None
    faults: tuple[str, ...]
    seconds: float


class Results(Value, frozen=True):
    """`tasks` is a checksum, so that only runs on the same tasks are ranked together."""

    agent: str
    tasks: int
    scores: tuple[Score, ...]


def bench(name: str, agent: Agent, tasks: Sequence[Task]) -> Results:
    return Results(name, zlib.crc32(msgspec.json.encode(tasks)), tuple(_try(agent, task) for task in tasks))


def _try(agent: Agent, task: Task) -> Score:
    gauge = DEFAULT_PACK.station(task.gauge)
    brief = {"problem": task.problem, "gauge": gauge.id, "lat": gauge.lat, "lon": gauge.lon, "wanted": task.wanted}
    started, crash = time.perf_counter(), ""
    try:
        attempt = msgspec.convert(msgspec.to_builtins(agent(brief), enc_hook=lambda value: value.tolist()), Attempt)
    except Exception as error:  # A stranger's agent may fail in any way, and that costs it this task alone.
        attempt, crash = Attempt(), f"{type(error).__name__}: {error}"
    seconds, key = time.perf_counter() - started, task.key
    if key.declined:
        fault = crash or "it answered a problem that must be declined"
        return Score(task.id, attempt.declined, None, None, () if attempt.declined else (fault,), seconds)
    unanswered = crash or "it declined a problem that can be answered" * attempt.declined
    plan, value = unanswered or _plan_fault(attempt, key), unanswered or _number_fault(attempt, key)
    faults = tuple(dict.fromkeys(filter(None, (plan, value))))
    return Score(task.id, None, not plan, not value if key.reference else None, faults, seconds)


def _plan_fault(attempt: Attempt, key: Key) -> str:
    if (attempt.playbook, attempt.branch) != (key.playbook, key.branch):
        return f"it planned {attempt.playbook}/{attempt.branch}, not {key.playbook}/{key.branch}"
    missing = [gate for gate in key.gates if gate not in attempt.gates]
    return f"its plan lacks the gates {', '.join(missing)}" if missing else ""


def _number_fault(attempt: Attempt, key: Key) -> str:
    given, wanted = attempt.value, key.reference
    if not wanted or (given is not None and abs(given - wanted.value) <= wanted.within * abs(wanted.value)):
        return ""
    said = number(given) if given is not None and math.isfinite(given) else "no number"
    return f"it gave {said}, where {wanted.by} gives {number(wanted.value)}"


def leaderboard(runs: Sequence[Results]) -> Table:
    """Most tasks wholly right first."""
    if len({run.tasks for run in runs}) > 1:
        raise InputError("These results come from different sets of tasks, so they cannot be ranked together.")
    rows = tuple(
        (
            run.agent,
            _tally(not score.faults for score in run.scores),
            *(_tally(getattr(score, part) for score in run.scores) for part in ("plan", "number", "declined")),
            number(sum(score.seconds for score in run.scores), 2),
        )
        for run in sorted(runs, key=lambda run: sum(bool(score.faults) for score in run.scores))
    )
    return Table("Leaderboard", ("Agent", "Wholly right", "Plans", "Numbers", "Declines", "Seconds"), rows)


def _tally(verdicts: Iterable[bool | None]) -> str:
    tested = [verdict for verdict in verdicts if verdict is not None]
    return f"{sum(tested)} of {len(tested)}"
