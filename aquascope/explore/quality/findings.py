"""Comparisons with guidelines, as rows, facts, a table and a figure."""

import numpy as np

from aquascope.core.facts import Basis
from aquascope.core.facts.quality import GuidelineMissed, beside_limit, parameter_unit
from aquascope.core.figures import Axis, Figure, Ink, Series, Table, coordinates
from aquascope.core.numbers import amount, amounts, count, exact, number, unit_name
from aquascope.core.samples import Bound
from aquascope.core.value import Value
from aquascope.core.words import listed
from aquascope.explore.quality.sampled import Places, SampledSite
from aquascope.methods.quality.ccme import excursions
from aquascope.methods.quality.guidelines import Comparison

# Keeps the axis for the results that are near their limits.
_FLOOR = 0.01


class ParameterFinding(Value, frozen=True):
    """`undecided` results could lie on either side of the limit, and are not among the `tests`.

    `worst` is the tested result furthest past its limit, or else nearest to it. `lower` and `upper` are the limits
    for its sample.
    """

    parameter: str
    unit: str
    lower: float | None
    upper: float | None
    tests: int
    failed: int
    undecided: int
    non_detects: int
    worst: float | None
    worst_bound: Bound
    worst_sample: str | None


def tested_samples(comparisons: list[Comparison]) -> Places:
    return np.concatenate([each.results.sample[each.decided] for each in comparisons])


def finding(comparison: Comparison, site: SampledSite) -> ParameterFinding:
    results, decided = comparison.results, comparison.decided
    if comparison.failed.any():
        row = int(np.flatnonzero(comparison.failed)[excursions(comparison).argmax()])
    else:
        margin = np.minimum(results.value - comparison.lower, comparison.upper - results.value)
        row = int(np.where(decided, margin, np.inf).argmin())
    lower, upper = (float(end[row]) if np.isfinite(end[row]) else None for end in (comparison.lower, comparison.upper))
    return ParameterFinding(
        comparison.parameter,
        comparison.unit,
        lower,
        upper,
        int(decided.sum()),
        int(comparison.failed.sum()),
        int((~decided).sum()),
        int(results.below.sum()),
        float(results.value[row]) if decided[row] else None,
        "" if not decided[row] else "<" if results.below[row] else ">" if results.above[row] else "",
        site.samples.names[results.sample[row]] if decided[row] else None,
    )


def missed(findings: tuple[ParameterFinding, ...], basis: Basis, against: str) -> list[GuidelineMissed]:
    """The parameter that fails most often comes first."""
    facts = []
    for row in sorted((row for row in findings if row.failed), key=lambda row: -row.failed / row.tests):
        assert row.worst is not None
        low = row.lower is not None and row.worst <= row.lower
        limit = (row.lower if low else row.upper) or 0.0
        worst = row.worst, row.worst_bound, limit, low, row.unit, row.worst_sample or ""
        facts.append(GuidelineMissed(basis, row.parameter, against, row.failed, row.tests, *worst))
    return facts


def doubts(comparisons: list[Comparison]) -> list[str]:
    """What weakens the comparisons, as clauses that can follow "because"."""
    unlimited = [np.isnan(each.upper) for each in comparisons]
    causes = {
        "it leaves out {}, for which the detection limit or the method's range does not show which side of the limit "
        "the water was": [~each.decided & ~none for each, none in zip(comparisons, unlimited, strict=True)],
        "it leaves out {}, for which the limit depends on a pH or temperature that was not measured": [
            ~each.decided & none for each, none in zip(comparisons, unlimited, strict=True)
        ],
        "it passes {} on the dissolved part alone, and the total may be higher": [
            each.met & each.results.dissolved for each in comparisons
        ],
        "it fails {} against the limit for the softest water, no hardness having been measured": [
            each.failed & each.assumed for each in comparisons
        ],
    }
    clauses = []
    for clause, flags in causes.items():
        if names := [each.parameter for each, marked in zip(comparisons, flags, strict=True) if marked.any()]:
            clauses.append(clause.format(f"{count(sum(int(f.sum()) for f in flags), 'result')} ({listed(names)})"))
    return clauses


def findings_table(findings: tuple[ParameterFinding, ...], against: str) -> Table:
    def limit(row: ParameterFinding, unit: str) -> str:
        if row.lower is not None and row.upper is not None:
            return amounts(row.lower, row.upper, unit)
        if row.lower:
            return f"≥ {amount(row.lower, unit)}"
        return "" if row.upper is None else f"≤ {amount(row.upper, unit)}"

    def worst(row: ParameterFinding, unit: str) -> str:
        if row.worst is None:
            return ""
        end = row.lower if row.lower and row.worst <= row.lower else row.upper
        return row.worst_bound + (beside_limit(row.worst, end or 0, unit) if row.failed else amount(row.worst, unit))

    return Table(
        f"Results against {against}",
        ("Parameter", "Unit", "Limit", "Worst", "Tests", "Failed", "Undecided"),
        tuple(
            (
                row.parameter,
                unit_name(unit),
                limit(row, unit),
                worst(row, unit),
                *map(exact, (row.tests, row.failed, row.undecided)),
            )
            for row in findings
            for unit in [parameter_unit(row.parameter, row.unit)]
        ),
    )


def ratio_figures(comparisons: list[Comparison], site: SampledSite, against: str) -> tuple[Figure, ...]:
    """Each dated result as a multiple of its limit."""
    sampling = site.sampling(tested_samples(comparisons))
    ratios = []
    for each in comparisons:
        value = np.where(each.results.value > 0, each.results.value, np.nan)
        ratios.append(np.maximum(value / np.where(each.upper == 0, 1, each.upper), each.lower / value))
    ratio, places = np.concatenate(ratios), np.concatenate([each.results.sample for each in comparisons])
    met, failed = np.concatenate([(each.met, each.failed) for each in comparisons], 1) & (ratio > 0)
    if sampling.first == sampling.last or not (met | failed).any():
        return ()
    groups: tuple[tuple[str, Ink, Places], ...] = (
        ("Met", "main", np.flatnonzero(met)),
        ("Failed", "second", np.flatnonzero(failed)),
    )
    marks = [
        Series("points", label, ink, site.time_axis(places[rows]), coordinates(np.maximum(ratio[rows], _FLOOR)))
        for label, ink, rows in groups
        if rows.size
    ]
    ends = site.time_axis(np.unique(places[met | failed])[[0, -1]])
    figure = Figure(
        "guideline_ratios",
        "Results against their limits",
        f"Each test at {site.name} as a multiple of its limit in {against}. For a minimum the ratio is inverted, and a "
        "limit of no bacteria is drawn as one. Non-detects stand at their detection limit, and zeros are not shown. "
        f"Ratios under {number(_FLOOR)} are drawn at {number(_FLOOR)}.",
        Axis("Date", scale="time"),
        Axis("Multiple of the limit", scale="log"),
        (*marks, Series("dashed", "Limit", "observed", ends, (1.0, 1.0))),
    )
    return (figure,)
