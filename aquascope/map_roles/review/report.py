"""A run's review: every check with its outcome, and the findings, most severe first."""

from typing import Literal, get_args

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.facts import model_review
from aquascope.core.numbers import count, quantity
from aquascope.core.value import Value
from aquascope.meshes import flood_checks, head_checks, observed_checks
from aquascope.meshes.findings import TITLES, Found, Limits, Outcome, Progress, Severity, skipped
from aquascope.meshes.head_checks import HeadSweep
from aquascope.meshes.placing import Placing
from aquascope.meshes.runs import FloodRun, HeadsRun
from aquascope.meshes.stored import readable
from aquascope.meshes.sweep import Sweep
from aquascope.sources.pack import Pack

MOST_LISTED = 1000


class ModelFinding(Value, frozen=True):
    """`cell` counts from 0 within its `area`, and is a node where the values are. `x` and `y` are the model's own."""

    check: str
    severity: Severity
    title: str
    text: str
    area: str
    cell: int
    layer: int | None
    step: int | None
    x: float
    y: float
    lon: float | None
    lat: float | None
    fact: model_review.Fact


class ModelCheck(Value, frozen=True):
    """`cells` are the worst of the `count` that were flagged, numbered through all the areas in turn."""

    check: str
    title: str
    status: Literal["passed", "found", "skipped"]
    reason: str
    count: int
    cells: tuple[int, ...]


class ModelReview(Value, frozen=True):
    """`incomplete` if something that was observed could not be fetched."""

    file: str
    program: str
    line: str
    cells: int
    steps: int
    layers: int
    crs: str
    max_depth_m: float | None
    head_range: tuple[float, float] | None
    head_unit: str | None
    notices: tuple[str, ...]
    checks: tuple[ModelCheck, ...]
    findings: tuple[ModelFinding, ...]
    limits: Limits
    incomplete: bool


class Swept:
    """A run after its one pass. Placing it elsewhere, or wording it in other units, reads no step again."""

    def __init__(self, run: FloodRun | HeadsRun, limits: Limits, progress: Progress = lambda _: None) -> None:
        self.run, self.limits = run, limits
        with readable(run.name), np.errstate(over="ignore", invalid="ignore"):
            self.sweep = Sweep(run, limits, progress) if isinstance(run, FloodRun) else HeadSweep(run, progress)
        if not (self.sweep.valued if isinstance(self.sweep, Sweep) else np.isfinite(self.sweep.highest).any()):
            raise InputError(f"{run.name} has no results: every value in it is missing.")

    def review(self, placing: Placing, pack: Pack) -> ModelReview:
        run, sweep, notices = self.run, self.sweep, [*self.run.notices, placing.notice]
        deepest, heads, unit, layers, unreached = None, None, None, 1, list[str]()
        if isinstance(run, FloodRun) and isinstance(sweep, Sweep):
            observed, unreached = _observed(run, sweep, self.limits, placing, pack)
            outcomes, deepest = flood_checks.check(run, sweep, self.limits) + observed, float(sweep.depth.value.max())
            extent = f"Its greatest saved depth is {quantity(deepest, 'm')}."
            if (own := max(area.greatest_m or 0 for area in run.areas)) > deepest + 0.01:
                notices.append(
                    f"Between the saved steps, HEC-RAS's own summary reaches a depth of {quantity(own, 'm')}."
                )
        else:
            assert isinstance(run, HeadsRun)
            assert isinstance(sweep, HeadSweep)
            outcomes, unit, layers = head_checks.check(run, sweep, self.limits), run.unit, run.layers
            heads = float(np.nanmin(sweep.lowest)), float(np.nanmax(sweep.highest))
            extent = f"Its heads run from {quantity(heads[0], unit, 4)} to {quantity(heads[1], unit, 4)}."
        outcomes.sort(key=lambda outcome: list(TITLES).index(outcome.check))
        findings = [self._finding(each.check, found, placing) for each in outcomes for found in each.found]
        findings.sort(key=lambda finding: get_args(Severity).index(finding.severity))
        severe, warnings = (sum(each.severity == level for each in findings) for level in ("severe", "warning"))
        verdict = " and ".join(count(*each) for each in ((severe, "severe finding"), (warnings, "warning")) if each[0])
        stack = f"{layers} layers, " if layers > 1 else ""
        size = f"{count(len(run.mesh.corners), 'cell')}, {stack}{count(run.times.size, 'step')}"
        line = (
            f"{run.name} ({run.program}; {size}): {sum(not each.skipped for each in outcomes)} of {len(outcomes)} "
            f"checks ran, with {verdict or 'no warnings'}. {extent}"
        )
        return ModelReview(
            file=run.name,
            program=run.program,
            line=line,
            cells=len(run.mesh.corners),
            steps=run.times.size,
            layers=layers,
            crs=placing.crs,
            max_depth_m=deepest,
            head_range=heads,
            head_unit=unit,
            notices=tuple(filter(None, notices)),
            checks=tuple(map(_check, outcomes)),
            findings=tuple(findings),
            limits=self.limits,
            incomplete=bool(unreached),
        )

    def _finding(self, check: str, found: Found, placing: Placing) -> ModelFinding:
        run, words, lon, lat = self.run, found.fact.wording(), None, None
        area, cell = run.numbered(found.point) if isinstance(run, FloodRun) else ("", found.point)
        x, y = (axis[[found.point]] for axis in run.mesh.points)
        if placing.transform:
            east, north = placing.transform(x, y)
            lon, lat = (float(east[0]) + 180) % 360 - 180, float(north[0])
        title = ", ".join(filter(None, (words.label, words.figure)))
        spot = (area, cell, found.layer, found.step, float(x[0]), float(y[0]), lon, lat)
        return ModelFinding(check, found.severity, title, words.text, *spot, found.fact)


def _check(outcome: Outcome) -> ModelCheck:
    status: Literal["passed", "found", "skipped"] = (
        "skipped" if outcome.skipped else "found" if outcome.found else "passed"
    )
    cells = tuple(outcome.points[:MOST_LISTED].tolist())
    return ModelCheck(outcome.check, TITLES[outcome.check], status, outcome.reason, outcome.points.size, cells)


def _observed(
    run: FloodRun, sweep: Sweep, limits: Limits, placing: Placing, pack: Pack
) -> tuple[list[Outcome], list[str]]:
    if not placing.crs or not placing.transform or not run.start:
        why = "It needs the model's place: give an EPSG code." if run.start else "The run has no dates."
        return [skipped("peak_timing", why), skipped("recorded_floods", why)], []
    from aquascope.map_roles.review.evidence import Evidence  # noqa: PLC0415  (it loads the map's layers)

    seen = Evidence(run, run.start, placing.transform, pack)
    timing = observed_checks.peak_timing(run, sweep, limits, seen.peaks, seen.why_no_peaks)
    why = "" if seen.unreached else "No flood is on record inside the mesh during the run."
    floods = observed_checks.recorded_floods(run, sweep, limits, seen.floods, why)
    return [timing, floods._replace(reason=" ".join([floods.reason, *seen.unreached]).strip())], seen.unreached
