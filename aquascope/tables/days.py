"""Readings within the day, made into days."""

from typing import Literal, NamedTuple

import numpy as np

from aquascope.core.units import SECONDS_PER_DAY
from aquascope.core.value import Floats, Integers
from aquascope.methods.annual_floods import run_starts
from aquascope.tables.table import Mask

Rule = Literal["mean", "total", "max", "min"]

# The share of a day that its readings must cover. A total allows only the hour that a change of clocks takes.
COVER: dict[Rule, float] = {"mean": 0.8, "max": 0.8, "min": 0.8, "total": 0.95}


class Daily(NamedTuple):
    days: Integers
    values: Floats
    complete: Mask


def usual_gap(gaps: Integers) -> float:
    """The median, of a sample if there are many."""
    return float(np.median(gaps[:: gaps.size // 20_000 * 2 + 1]))


def spans(instants: Integers) -> Integers:
    """The seconds that each reading stands for: up to the next one, or one usual step where a gap follows.

    A longer wait is no gap if it recurs, as when a logger's interval was changed or a gauge is read twice a day.
    """
    gaps = np.diff(instants, append=instants[-1])
    usual = max(1, min(int(usual_gap(gaps[:-1])), SECONDS_PER_DAY)) if gaps.size > 1 else SECONDS_PER_DAY
    gaps[-1] = gaps[-3] if gaps.size > 4 and gaps[-3] == gaps[-5] else usual
    long = np.flatnonzero((gaps > 3 * usual // 2) | (gaps == 0))
    if not long.size:
        return gaps
    padded = np.pad(gaps, 4, constant_values=-1)
    same = {away: padded[long + 4 + away] == gaps[long] for away in (-4, -2, 2, 4)}
    recurs = (same[-2] & (same[-4] | same[2])) | (same[2] & same[4])
    gaps[long[~recurs | (gaps[long] > SECONDS_PER_DAY) | (gaps[long] == 0)]] = usual
    return gaps


def to_days(days: Integers, values: Floats, weights: Integers, rule: Rule) -> Daily:
    """`days` are in order. A mean is weighted by time."""
    starts = run_starts(days)
    covered = np.add.reduceat(weights, starts)
    if rule == "mean":
        daily = np.add.reduceat(values * weights, starts) / covered
    else:
        daily = {"total": np.add, "max": np.maximum, "min": np.minimum}[rule].reduceat(values, starts)
    return Daily(days[starts], daily, covered >= COVER[rule] * SECONDS_PER_DAY)
