"""What would have been noticed in each year: the thresholds that are given, and those assumed for the rest."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.facts.base import Period
from aquascope.core.numbers import exact
from aquascope.core.value import Value
from aquascope.methods.bulletin17c.peaks import Flood, Peaks
from aquascope.methods.bulletin17c.sample import Sample
from aquascope.methods.special import betainc

MAX_YEARS = 100_000
MAX_THRESHOLDS = 200
# An assumed threshold is refused when the gauged years make so few floods over it less likely than this.
PLAUSIBLE = 0.05
# A flood and a threshold that were equal may differ by this much after their changes of unit.
_ROUNDING = 1 + 1e-9

_Range = tuple[float, float]


class PerceptionThreshold(Value, frozen=True):
    """In these water years, a flood from `lower` to `upper` would have been measured. `None` is no bound."""

    start_year: int
    end_year: int
    lower: float | None = None
    upper: float | None = None


class Perception(NamedTuple):
    """The sample, and what had to be decided to make it.

    `contradicted` holds the given thresholds that gauged peaks fall under, and so were kept to the ungauged years.
    `unsupported` holds the years of historic floods with no threshold under them. `gaps` have no information.
    """

    sample: Sample
    assumed: list[tuple[Period, float]]
    contradicted: list[tuple[Period, float]]
    unsupported: list[int]
    gaps: list[Period]


def perceive(peaks: Peaks, thresholds: Sequence[PerceptionThreshold], left_out: Sequence[int] = ()) -> Perception:
    """Where thresholds overlap, the later one holds. `peaks` must hold a flood."""
    _check(peaks, thresholds)
    floods = peaks.floods
    ranges, contradicted = _given(floods, thresholds)
    assumed = _assumed(floods, ranges)
    for period, lower in assumed:
        ranges |= dict.fromkeys(range(period.first_year, period.last_year + 1), (lower, math.inf))

    # A flood that was noted but cannot be used may have been of any size, so no threshold speaks for its year.
    unknown = {year for years in (*peaks.omitted.values(), left_out) for year in years} - floods.keys()
    rows, unsupported = [], []
    for year in sorted((floods.keys() | ranges.keys()) - unknown):
        flood, seen = floods.get(year), ranges.get(year)
        if flood and not flood.gauged and flood.lower > 0 and (not seen or flood.upper * _ROUNDING < seen[0]):
            unsupported.append(year)
            flood = None
        if flood:
            rows.append((year, flood.lower, flood.upper, *_seen(flood, seen), flood.gauged))
        elif seen and 0 < seen[0] < math.inf:
            rows.append((year, 0.0, seen[0], *seen, False))
    sample = Sample(*map(np.array, zip(*rows, strict=True)))
    years = sample.years.tolist()
    gaps = [Period(last + 1, year - 1) for last, year in pairwise(years) if year - last > 1]
    return Perception(sample, assumed, contradicted, unsupported, gaps)


def _check(peaks: Peaks, thresholds: Sequence[PerceptionThreshold]) -> None:
    if len(thresholds) > MAX_THRESHOLDS:
        raise InputError(f"There are {exact(len(thresholds))} perception thresholds; the limit is {MAX_THRESHOLDS}.")
    for each in thresholds:
        name = f"The perception threshold for {each.start_year} to {each.end_year}"
        if each.end_year < each.start_year:
            raise InputError(f"{name} ends before it starts.")
        lower, upper = _range(each)
        if not (0 <= lower <= upper and upper > 0):
            raise InputError(f"{name} must have a lower bound of 0 or more, and an upper bound above it or none.")
    years = [*peaks.floods, *(year for each in thresholds for year in (each.start_year, each.end_year))]
    if max(years) - min(years) >= MAX_YEARS:
        raise InputError(f"The years run from {min(years)} to {max(years)}; the limit is {exact(MAX_YEARS)} years.")


def _range(threshold: PerceptionThreshold) -> _Range:
    return float(threshold.lower or 0), math.inf if threshold.upper is None else float(threshold.upper)


def _given(
    floods: dict[int, Flood], thresholds: Sequence[PerceptionThreshold]
) -> tuple[dict[int, _Range], list[tuple[Period, float]]]:
    holding: dict[int, PerceptionThreshold] = {}
    for each in thresholds:
        holding |= dict.fromkeys(range(each.start_year, each.end_year + 1), each)
    gauged = {year: flood for year, flood in floods.items() if flood.gauged and year in holding}
    contradicted = dict.fromkeys(
        holding[year]
        for year, flood in gauged.items()
        if flood.lower == flood.upper and flood.upper * _ROUNDING < _range(holding[year])[0]
    )
    ranges = {year: _range(each) for year, each in holding.items() if not (year in gauged and each in contradicted)}
    return ranges, [(Period(each.start_year, each.end_year), _range(each)[0]) for each in contradicted]


def _assumed(floods: dict[int, Flood], given: dict[int, _Range]) -> list[tuple[Period, float]]:
    """A run of ungauged years with historic floods in it had no other flood as large as the smallest of them.

    That would drag the curve down if the smallest were an ordinary flood, so it must be plausible beside the gauged
    years. If it is not, the next smallest is tried.
    """
    gauged = np.array([flood.lower for flood in floods.values() if flood.gauged])
    covered = given.keys() | {year for year, flood in floods.items() if flood.gauged}
    assumed = []
    for is_covered, run in groupby(range(min(floods), max(floods) + 1), covered.__contains__):
        if is_covered:
            continue
        years = list(run)
        sizes = sorted(floods[year].lower for year in years if year in floods and floods[year].lower > 0)
        for size in sizes:
            passed = sum(other >= size for other in sizes)
            quiet = len(years) - passed
            if not quiet or betainc(quiet, passed + 1, np.mean(gauged < size)) >= PLAUSIBLE:
                assumed.append((Period(years[0], years[-1]), size))
                break
    return assumed


def _seen(flood: Flood, given: _Range | None) -> _Range:
    """Unless told otherwise, a gauge measures every flood, apart from what a one-sided peak shows it could not."""
    if given:
        return given
    return flood.upper if flood.lower == 0 else 0.0, flood.lower if flood.upper == math.inf else math.inf
