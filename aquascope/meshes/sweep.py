"""One pass over a flood model's steps, keeping for each point only what the checks need."""

import numpy as np

from aquascope.meshes.findings import Limits, Progress
from aquascope.meshes.runs import FloodRun, Singles
from aquascope.meshes.stored import Array

# Over longer steps a flood may well rise by metres, so a jump counts only if no neighbour shares it.
SHORT_STEP_S = 900


class Peak:
    """The greatest value at each point, and the first step to reach it."""

    def __init__(self, size: int, floor: float = 0.0) -> None:
        self.value, self.step = np.full(size, floor, np.float32), np.zeros(size, np.int32)

    def see(self, values: Array, step: int) -> None:
        higher = np.flatnonzero(values > self.value)
        self.value[higher], self.step[higher] = values[higher], step

    def see_at(self, points: Array, values: Array, step: int) -> None:
        higher = values > self.value[points]
        self.value[points[higher]], self.step[points[higher]] = values[higher], step


class Sweep:
    """`speed` is kept only where it passes the limit. `valued` if any depth was a number."""

    def __init__(self, run: FloodRun, limits: Limits, progress: Progress) -> None:
        self._run, self._limits, size = run, limits, run.mesh.size
        self.depth, self.negative, self.alone, self.jump, self.speed, self.broken = (Peak(size) for _ in range(6))
        self.changes, self.valued = np.zeros(size, np.int32), False
        self._one_neighbour = run.mesh.neighbours[:, 0].astype(np.intp)
        before: tuple[Singles, Array] | None = None
        for step in range(run.times.size):
            depth = run.depth(step)
            if np.isfinite(depth).all():
                self.valued = True
            else:
                self.valued |= bool(np.isfinite(depth).any())
                broken = np.isinf(depth)
                self.broken.see(broken, step)
                # The last good depth stands in, so that one fault is not also a jump and a flicker.
                depth = np.where(broken, before[0] if before else 0, np.nan_to_num(depth))
            wet = depth > limits.wet_m
            self.depth.see(depth, step)
            if depth.min() < -limits.negative_m:
                self.negative.see(-depth, step)
                depth = np.maximum(depth, 0)
            self._see_alone(depth, wet, step)
            if before:
                self.changes += wet != before[1]
                self._see_jumps(depth - before[0], step)
            if run.speed:
                self._see_speeds(run.speed(step), depth, step)
            before = depth, wet
            progress((step + 1) / run.times.size)

    def _see_alone(self, depth: Singles, wet: Array, step: int) -> None:
        # One neighbour rules out nearly every point, which spares looking at them all.
        edge = np.flatnonzero(wet & ~wet.take(self._one_neighbour))
        alone = edge[~wet[self._run.mesh.neighbours[edge]].any(axis=1)]
        self.alone.see_at(alone, depth[alone], step)

    def _see_jumps(self, change: Singles, step: int) -> None:
        size, run = np.abs(change), self._run
        points = np.flatnonzero(size > self._limits.jump_m)
        if not run.start or run.times[step] - run.times[step - 1] > SHORT_STEP_S:
            shared = change[run.mesh.neighbours[points]] / change[points, None] > 0.25
            points = points[~shared.any(axis=1)]
        self.jump.see_at(points, size[points], step)

    def _see_speeds(self, speeds: Singles, depth: Singles, step: int) -> None:
        fast = np.flatnonzero(speeds > self._limits.velocity_m_s)
        # Slowest first, so that of a cell's faces the fastest is written last.
        points = fast = fast[np.argsort(speeds[fast])]
        if self._run.face_cells is not None:
            one, other = self._run.face_cells[fast].T
            points = np.where(depth[one] >= depth[other], one, other)
        self.speed.see_at(points, np.minimum(speeds[fast], 1e30), step)
