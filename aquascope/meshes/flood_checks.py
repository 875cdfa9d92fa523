"""The seven checks of a flood model that need nothing but its own file."""

from collections.abc import Callable

import numpy as np

from aquascope.core.facts import model_review as facts
from aquascope.core.facts.model_review import Spot
from aquascope.core.numbers import count, quantity, setting
from aquascope.core.unit_system import WATER_SPEED
from aquascope.meshes.findings import Found, Limits, Outcome, Severity, at_worst, basis, skipped
from aquascope.meshes.runs import FloodRun
from aquascope.meshes.sweep import Peak, Sweep

# Water this far under the bed is no rounding.
_SEVERE_NEGATIVE_M = 0.01
_ROUNDING_PCT = 0.0001


def check(run: FloodRun, sweep: Sweep, limits: Limits) -> list[Outcome]:
    noun, wet = "node" if run.mesh.on_nodes else "cell", sweep.depth.value > limits.wet_m

    def peaks(
        name: str, kind: type[facts.FloodFault], peak: Peak, limit: float, rule: str, grade: Callable[[float], Severity]
    ) -> Outcome:
        def find(point: int, among: int) -> Found:
            value, step = float(peak.value[point]), int(peak.step[point])
            fact = kind(basis(run, name), Spot(run.where(point), run.when(step), among, noun), value, limit)
            return Found(grade(value), fact, point, step)

        flagged = wet & (peak.value <= limit) if kind is facts.Film else peak.value > limit
        # A breakdown spreads, so the place to look is where it began.
        return at_worst(run, name, rule, flagged, -peak.step if kind is facts.BrokenLevel else peak.value, find)

    def past(limit: float) -> Callable[[float], Severity]:
        return lambda value: "severe" if value > limit else "warning"

    def flickering(point: int, among: int) -> Found:
        spot, changes = Spot(run.where(point), "", among, noun), int(sweep.changes[point])
        return Found("warning", facts.Flicker(basis(run, "flicker"), spot, changes, limits.flicker_changes), point)

    wet_rule, steps, least = f"Wet is over {setting(limits.wet_m, 'm')}.", run.times.size, limits.flicker_changes
    rule = f"The limit below the bed is {setting(limits.negative_m, 'm')}."
    negative = peaks(
        "negative_depth", facts.NegativeDepth, sweep.negative, limits.negative_m, rule, past(_SEVERE_NEGATIVE_M)
    )
    speed, jump = limits.velocity_m_s, limits.jump_m
    rule = f"The speed limit is {setting(speed, WATER_SPEED)}." if run.speed else "The file holds no velocities."
    fast = peaks("jumps", facts.FastWater, sweep.speed, speed, rule, past(2 * speed))
    rule = f"The limit between steps is {setting(jump, 'm')}." if steps > 1 else "It has only one step."
    jumps = peaks("jumps", facts.LevelJump, sweep.jump, jump, rule, past(3 * jump))
    broken = peaks("jumps", facts.BrokenLevel, sweep.broken, 0, "", lambda _: "severe")
    points = np.concatenate([broken.points, fast.points, jumps.points])
    points = points[np.sort(np.unique(points, return_index=True)[1])]
    unsteady, blind = broken.found + fast.found + jumps.found, steps == 1 and not run.speed and not broken.found
    flicker = at_worst(
        run,
        "flicker",
        f"Flicker is {count(least, 'change')} or more.",
        sweep.changes >= least,
        sweep.changes,
        flickering,
    )
    rule = f"A film is never over {setting(limits.film_m, 'm')}."
    deepest = peaks("deepest", facts.DeepWater, sweep.depth, limits.wet_m, "Over the saved steps.", lambda _: "note")
    dry = Found("warning", facts.NeverWet(basis(run, "deepest"), limits.wet_m), int(sweep.depth.value.argmax()))
    return [
        negative,
        _volume(run, limits),
        Outcome("jumps", f"{fast.reason} {jumps.reason}", unsteady, points, blind),
        flicker
        if steps > least
        else skipped("flicker", f"{count(steps, 'step')} cannot show {count(least, 'change')}."),
        peaks("isolated", facts.IsolatedWater, sweep.alone, limits.wet_m, wet_rule, lambda _: "warning"),
        peaks("films", facts.Film, sweep.depth, limits.film_m, rule, lambda _: "note"),
        Outcome(
            "deepest", deepest.reason, deepest.found or (dry,), np.array([each.point for each in deepest.found], int)
        ),
    ]


def _volume(run: FloodRun, limits: Limits) -> Outcome:
    errors = {area: abs(area.volume_error_pct) for area in run.areas if area.volume_error_pct is not None}
    if not errors:
        return skipped("volume_error", "The file holds no volume accounting.")
    found = []
    for area, error in sorted(errors.items(), key=lambda pair: -pair[1]):
        severe = error > limits.severe_volume_pct
        if severe or error > limits.volume_pct:
            x, y = (axis[area.first : area.end] for axis in run.mesh.points)
            middle = area.first + int(np.hypot(x - x.mean(), y - y.mean()).argmin())
            limit = limits.severe_volume_pct if severe else limits.volume_pct
            fact = facts.VolumeError(basis(run, "volume_error"), area.name, error, limit)
            found.append(Found("severe" if severe else "warning", fact, middle))
    worst = max(errors.values())
    largest = quantity(worst, "%", 2) if worst >= _ROUNDING_PCT else f"under {setting(_ROUNDING_PCT, '%')}"
    reason = f"The largest is {largest}, and the limit {setting(limits.volume_pct, '%')}."
    return Outcome("volume_error", reason, tuple(found))
