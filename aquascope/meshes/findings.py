"""What a check gives, and the limits that it works to."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.facts import Basis, model_review
from aquascope.core.value import Value
from aquascope.meshes.runs import Run
from aquascope.meshes.stored import Array

Severity = Literal["severe", "warning", "note"]
Progress = Callable[[float], object]

TITLES = {
    "negative_depth": "Negative depth",
    "volume_error": "Volume error",
    "jumps": "Velocity and level jumps",
    "flicker": "Wet-dry flicker",
    "isolated": "Isolated wet cells",
    "peak_timing": "Peak timing at gauges",
    "recorded_floods": "Recorded floods",
    "films": "Thin films",
    "deepest": "Deepest water",
    "dry_cells": "Dry cells",
    "above_top": "Heads above the top",
    "gradients": "Extreme gradients",
    "drawdown": "Extreme drawdown",
}
STABILITY = ("negative_depth", "volume_error", "jumps", "flicker", "isolated", "dry_cells", "gradients")
MOST_PLACES = 3
# Separate places lie this share of the mesh's diagonal apart.
_APART = 0.08


class Limits(Value, frozen=True):
    wet_m: float = 0.01
    film_m: float = 0.03
    negative_m: float = 0.001
    volume_pct: float = 1.0
    severe_volume_pct: float = 5.0
    flicker_changes: int = 4
    velocity_m_s: float = 10.0
    jump_m: float = 1.0
    peak_hours: float = 24.0
    gradient: float = 0.1
    drawdown_m: float = 10.0

    def __post_init__(self) -> None:
        for name, value in msgspec.structs.asdict(self).items():
            if not 0 < value < math.inf:
                raise InputError(f"The limit {name} must be a number above 0; got {value}.")


class Found(NamedTuple):
    severity: Severity
    fact: model_review.Fact
    point: int
    step: int | None = None
    layer: int | None = None


class Outcome(NamedTuple):
    """`points` are all that were flagged, the worst first. `reason` says why it was skipped, or what it held to."""

    check: str
    reason: str
    found: tuple[Found, ...] = ()
    points: Array = np.zeros(0, int)
    skipped: bool = False


def skipped(check: str, reason: str) -> Outcome:
    return Outcome(check, reason, skipped=True)


def basis(run: Run, check: str, evidence: str = "") -> Basis:
    return Basis(
        run.name, TITLES[check], "; ".join(filter(None, (f"Modelled: {run.program}", evidence))), None, "screening"
    )


def at_worst(
    run: Run, check: str, reason: str, flagged: Array, size: Array, find: Callable[[int, int], Found]
) -> Outcome:
    """A finding at the worst point of each separate place. `find` takes the point, and how many were flagged."""
    points = np.flatnonzero(flagged)
    left = points = points[np.argsort(-size[points], kind="stable")]
    (x, y), (west, south, east, north) = run.mesh.points, run.mesh.bounds
    found: list[Found] = []
    while left.size and len(found) < MOST_PLACES:
        worst = int(left[0])
        found.append(find(worst, points.size))
        left = left[np.hypot(x[left] - x[worst], y[left] - y[worst]) > _APART * math.hypot(east - west, north - south)]
    return Outcome(check, reason, tuple(found), points)
