"""The checks of a groundwater model, in one pass over its steps."""

import numpy as np

from aquascope.core.facts import model_review as facts
from aquascope.core.facts.model_review import Spot
from aquascope.core.numbers import setting
from aquascope.meshes.findings import Found, Limits, Outcome, Progress, Severity, at_worst, basis, skipped
from aquascope.meshes.runs import HeadsRun
from aquascope.meshes.sweep import Peak

# A head that is held at the land surface may pass it by rounding.
_ROUNDING = 0.01


class HeadSweep:
    """Each peak runs over the layers, and within a layer over its cells."""

    def __init__(self, run: HeadsRun, progress: Progress) -> None:
        shape = (run.layers, run.mesh.size)
        self.dry, self.above, self.gradient, self.fall = (Peak(shape[0] * shape[1]) for _ in range(4))
        self.lowest, self.highest = np.full(run.layers, np.nan), np.full(run.layers, np.nan)
        (x, y), (one, other) = run.mesh.points, run.mesh.pairs
        apart, first = np.hypot(x[one] - x[other], y[one] - y[other]) * run.metres, np.full(shape, np.nan)
        for step in range(run.times.size):
            heads = run.heads(step)
            dry = np.isneginf(heads)
            # Below the uppermost active cell, a head above the top is only confined water.
            uppermost = np.cumsum(~np.isnan(heads), axis=0) == 1
            heads[dry] = np.nan
            self.lowest = np.fmin(self.lowest, np.fmin.reduce(heads, axis=1))
            self.highest = np.fmax(self.highest, np.fmax.reduce(heads, axis=1))
            first = np.where(np.isnan(first), heads, first)
            self.fall.see((first - heads).ravel(), step)
            if run.surfaces is not None:
                dry |= heads < run.surfaces[1:]
                self.above.see(np.where(uppermost, heads - run.surfaces[0], 0).ravel(), step)
                slopes = np.nan_to_num(np.abs(heads[:, one] - heads[:, other]) / np.maximum(apart, 1e-9))
                total, steepest = np.zeros(shape), np.zeros(shape)
                for layer, ends in np.ndindex(run.layers, 2):
                    np.maximum.at(steepest[layer], (one, other)[ends], slopes[layer])
                    total[layer] += np.bincount((one, other)[ends], slopes[layer], shape[1])
                # Both ends of a slope share it. This tips the tie to the cell that stands out on more sides.
                self.gradient.see((steepest + 1e-5 * total).ravel(), step)
            self.dry.see(dry.ravel(), step)
            progress((step + 1) / run.times.size)


def check(run: HeadsRun, sweep: HeadSweep, limits: Limits) -> list[Outcome]:
    def peaks(name: str, kind: type[facts.HeadFault], peak: Peak, limit: float, severe: float, rule: str) -> Outcome:
        values = peak.value.reshape(run.layers, -1)

        def find(point: int, among: int) -> Found:
            layer = int(values[:, point].argmax())
            value, step = float(values[layer, point]), int(peak.step[layer * run.mesh.size + point])
            spot = Spot(run.where(point, layer), run.when(step), int((values > limit).sum()), "cell")
            severity: Severity = "severe" if value > severe else "warning"
            return Found(severity, kind(basis(run, name), spot, value, limit, run.unit), point, step, layer)

        return at_worst(run, name, rule, values.max(axis=0) > limit, values.max(axis=0), find)

    slope, fall = limits.gradient, limits.drawdown_m
    outcomes = [
        peaks("dry_cells", facts.DryCell, sweep.dry, 0, np.inf, "Marked dry, or with a head below the cell's bottom."),
        peaks("above_top", facts.HeadAboveTop, sweep.above, _ROUNDING, np.inf, "In the uppermost active layer."),
        peaks(
            "gradients", facts.SteepGradient, sweep.gradient, slope, 10 * slope, f"The limit is {setting(slope, '')}."
        ),
        peaks("drawdown", facts.Drawdown, sweep.fall, fall, 5 * fall, f"The limit is {setting(fall, run.unit)}."),
    ]
    if run.surfaces is None:
        outcomes[1:3] = (skipped(each.check, "It needs the model's .grb or .dis file.") for each in outcomes[1:3])
    if run.times.size == 1:
        outcomes[3] = skipped("drawdown", "It has only one step.")
    return outcomes
