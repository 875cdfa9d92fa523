"""What in a series deserves a second look. A sound record raises nothing."""

from collections.abc import Callable, Iterator

import numpy as np

from aquascope.core.numbers import count, quantity
from aquascope.core.records import Variable
from aquascope.core.value import Floats, Integers
from aquascope.tables.reading import Finding

When = Callable[[int], str]

_FLOWS = ("discharge", "runoff", "annual_peak")
_SIDE = 30


def gaps(name: str, missing: Integers | Floats, noun: str, when: When) -> Iterator[Finding]:
    """`missing` counts the steps that are absent after each value."""
    if (breaks := np.flatnonzero(missing > 0)).size:
        longest = int(missing.argmax())
        yield Finding(
            "gaps",
            f"{name} lacks {count(int(missing[breaks].sum()), noun)} in {count(breaks.size, 'gap')}; "
            f"{'the longest' if breaks.size > 1 else 'it'} lies between {when(longest)} and {when(longest + 1)}.",
        )


def oddities(
    name: str, variable: Variable, unit: str, values: Floats, a_day: float, signed: bool, when: When
) -> Iterator[Finding]:
    """`a_day` is the number of readings in a day, or 0 for a series of separate months or years."""
    if not signed and (negative := np.flatnonzero(values < 0)).size:
        fate = "counted as zero" if variable == "evaporation" else "left out of any analysis"
        yield Finding(
            "negative",
            f"{name} has {count(negative.size, 'negative value')}, the first on {when(int(negative[0]))} and the "
            f"lowest {quantity(values.min(), unit)}, {fate}.",
        )
    if variable in _FLOWS and (zero := np.flatnonzero(values == 0)).size:
        yield Finding(
            "zero",
            f"{name} has {count(zero.size, 'zero flow')}, the first on {when(int(zero[0]))}. Check that zero does not "
            "mark a gap.",
        )
    if values.size < 5:
        return
    if flat := _flat_run(values, a_day, variable):
        start, length = flat
        yield Finding(
            "flat", f"{name} is flat at {quantity(values[start], unit)} for {length:,} values from {when(start)}."
        )
    if (spikes := _spikes(values, variable, a_day, signed)).size:
        worst = spikes[np.abs(values[spikes]).argmax()]
        yield Finding(
            "spikes",
            f"{name} has {count(spikes.size, 'spike')} far from the values on both sides; the largest is "
            f"{quantity(values[worst], unit)} on {when(worst)}.",
        )
    if variable != "precipitation" and unit != "°C" and (jump := _jump(values)):
        yield Finding(
            "jump",
            f"{name} jumps by a factor of about 1,000 on {when(jump)}, from {quantity(values[jump - 1], unit)} to "
            f"{quantity(values[jump], unit)}, and stays there. Its unit may change.",
        )


def _flat_run(values: Floats, a_day: float, variable: Variable) -> tuple[int, int] | None:
    """A coarse gauge repeats itself often, so its runs must be longer to count."""
    same = np.concatenate(([False], (values[1:] == values[:-1]) & (values[1:] != 0), [False]))
    starts, ends = np.flatnonzero(same[1:] != same[:-1]).reshape(-1, 2).T
    if not (lengths := ends - starts + 1).size:
        return None
    longest, coarse = int(lengths.argmax()), (lengths > 3).sum() > 4
    least = (30 if coarse else 10) * max(1, a_day / 4) if a_day and variable != "precipitation" else 5 * max(1, a_day)
    return (int(starts[longest]), int(lengths[longest])) if lengths[longest] >= least else None


def _spikes(values: Floats, variable: Variable, a_day: float, signed: bool) -> Integers:
    before, own, after = values[:-2], values[1:-1], values[2:]
    if variable == "precipitation" or not (a_day or signed):
        wet = values[values > 0]
        high = np.percentile(wet, 99 if wet.size > 300 else 90) if wet.size > 9 else np.inf
        return np.flatnonzero(values > 10 * high)
    if signed:
        rise, fall = own - before, own - after
        usual = max(np.percentile(np.abs(rise), 95), np.subtract(*np.percentile(values, [75, 25])) / 3)
        return (
            np.flatnonzero((rise * fall > 0) & (np.minimum(np.abs(rise), np.abs(fall)) > 10 * usual) & (usual > 0)) + 1
        )
    # A real flood leaves a recession behind it.
    rows = np.flatnonzero((own > 10 * before) | (100 * own < before))
    before, own, after = before[rows], own[rows], after[rows]
    middle = np.median(values) if rows.size else 0
    lone = (own > 10 * np.maximum(before, after)) & (after <= 1.5 * before) & (before > 0) & (own > middle)
    return rows[lone | ((own > 0) & (100 * own < np.minimum(before, after)))] + 1


def _jump(values: Floats) -> int | None:
    before, after = values[:-1], values[1:]
    steep = ((after > 100 * before) & (before > 0)) | ((before > 100 * after) & (after > 0))
    for place in (np.flatnonzero(steep)[:200] + 1).tolist():
        sides = values[max(0, place - _SIDE) : place], values[place : place + _SIDE]
        near = np.median(sides[0][-5:]), np.median(sides[1][:5])
        # A flood on a dry river rises as steeply, but does not stay level.
        steady = all(side.size > 2 and side[:5].min() * 20 > side[:5].max() for side in (sides[0][::-1], sides[1]))
        if steady and min(near) > 0 and 300 < max(near) / min(near) < 3000:
            return int(place)
    return None
