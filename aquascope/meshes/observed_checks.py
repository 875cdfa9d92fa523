"""The two checks of a flood model against what was observed."""

from datetime import datetime
from typing import NamedTuple

import numpy as np

from aquascope.core.facts import model_review as facts
from aquascope.core.numbers import count, setting
from aquascope.meshes.findings import Found, Limits, Outcome, basis, skipped
from aquascope.meshes.runs import FloodRun
from aquascope.meshes.stored import Array
from aquascope.meshes.sweep import Sweep


class GaugePeak(NamedTuple):
    """The gauge stands at `point`. Its peak came within `within_hours` either side of `moment`."""

    name: str
    point: int
    moment: datetime
    within_hours: float
    credit: str


class RecordedFlood(NamedTuple):
    """`what` is a clause that says who recorded it, and when. It happened at one of `points` at least."""

    what: str
    points: Array
    credit: str


def peak_timing(run: FloodRun, sweep: Sweep, limits: Limits, gauges: list[GaugePeak], why_none: str) -> Outcome:
    found, compared = [], 0
    for gauge in gauges:
        # A gauge's position is often on the bank.
        around = np.append([gauge.point], run.mesh.neighbours[gauge.point])
        point = int(around[sweep.depth.value[around].argmax()])
        step = int(sweep.depth.step[point])
        if not (moment := run.moment(step)) or sweep.depth.value[point] <= limits.wet_m:
            why_none = f"The model stays dry at {gauge.name}."
            continue
        compared += 1
        late = (moment - gauge.moment).total_seconds() / 3600
        least = abs(late) - gauge.within_hours - float(np.diff(run.times).max(initial=0)) / 7200
        if least > limits.peak_hours:
            about = basis(run, "peak_timing", gauge.credit)
            fact = facts.PeakTiming(about, gauge.name, run.when(step), gauge.moment.date(), late)
            found.append(Found("warning", fact, gauge.point, step))
    if not compared:
        return skipped("peak_timing", why_none)
    reason = f"Over {setting(limits.peak_hours, 'h')} apart, at {count(compared, 'gauge')} compared."
    return Outcome("peak_timing", reason, tuple(found), np.array([each.point for each in found], int))


def recorded_floods(run: FloodRun, sweep: Sweep, limits: Limits, floods: list[RecordedFlood], why_none: str) -> Outcome:
    if not floods:
        return skipped("recorded_floods", why_none)
    found = tuple(
        Found("warning", facts.MissedFlood(basis(run, "recorded_floods", credit), what), int(points[0]))
        for what, points, credit in floods
        if sweep.depth.value[points].max() <= limits.wet_m
    )
    reason = f"{count(len(floods), 'recorded flood')} compared."
    return Outcome("recorded_floods", reason, found, np.array([each.point for each in found], int))
