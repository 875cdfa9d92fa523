"""Recharge by the water-table-fluctuation method (Healy and Cook 2002): specific yield times the rises."""

import math

import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.numbers import quantity, setting
from aquascope.core.value import Days, Floats, Value
from aquascope.methods.low_flows.days import year_starts

# Quarterly dips with one a month late.
LONGEST_GAP_DAYS = 125
LEAST_COVER = 0.9
LEAST_TOLERANCE_M = 0.02


class RechargeYear(Value, frozen=True):
    """`rises_only_mm` leaves out what drained away while the water table was rising."""

    water_year: int
    recharge_mm: float
    rises_only_mm: float


def noise_tolerance(dates: Days, heads: Floats) -> float:
    """Six standard deviations of the jitter in daily readings, to the centimetre, which noise alone seldom spans.

    The median second difference is blind to steady rises and falls, and to the few days on which one starts.
    """
    bends = np.abs(np.diff(heads, 2))[(dates[2:] - dates[:-2]).astype(np.int64) == 2]
    if bends.size < 30:
        return LEAST_TOLERANCE_M
    deviation = 1.4826 * float(np.median(bends)) / math.sqrt(6)
    return max(round(6 * deviation, 2), LEAST_TOLERANCE_M)


def require_no_spike(dates: Days, heads: Floats) -> None:
    """One mistyped or pumped reading adds its whole error to the rises, and steepens the recession curve too."""
    steps, usual = np.diff(heads), float(np.ptp(np.quantile(heads, [0.02, 0.98])))
    beyond = np.where(steps[:-1] * steps[1:] < 0, np.minimum(np.abs(steps[:-1]), np.abs(steps[1:])), 0)
    if usual and beyond.max(initial=0) > 3 * usual:
        raise UnsupportedRecordError(
            f"the reading of {dates[beyond.argmax() + 1]} is {quantity(float(beyond.max()), 'm')} from those on "
            "either side, over three times the well's usual range; if it is wrong or was pumped, leave it out"
        )


def limbs(heads: Floats, tolerance: float) -> NDArray[np.int8]:
    """For each step between readings, 1 on a rising limb, -1 on a falling one, and 0 before the first.

    A limb ends only once the head has turned back by more than the tolerance, so that noise is not summed as rises.
    """
    values, direction = heads.tolist(), np.zeros(heads.size - 1, np.int8)
    heading = low = high = 0
    for now, head in enumerate(values):
        # Of equal heads, a rise starts at the last and ends at the first.
        low = now if head <= values[low] else low
        high = now if head > values[high] else high
        if heading <= 0 and head - values[low] > tolerance + 1e-9:
            direction[low:now], heading, high = 1, 1, now
        elif heading >= 0 and values[high] - head > tolerance + 1e-9:
            direction[high:now], heading, low = -1, -1, now
        elif now:
            direction[now - 1] = heading
    if heading > 0:
        direction[high:] = -1
    return direction


def recession_rates(heads: Floats, days: Floats, direction: NDArray[np.int8]) -> Floats:
    """The fall a day at each step's head, on a master recession curve that is linear in head and never negative."""
    falling, middle = direction < 0, (heads[1:] + heads[:-1]) / 2
    if not falling.any():
        return np.zeros(days.size)
    weight, rate = days[falling], -np.diff(heads)[falling] / days[falling]
    above = middle - np.average(middle[falling], weights=weight)
    spread = float((weight * above[falling] ** 2).sum())
    slope = max(float((weight * above[falling] * rate).sum()) / spread, 0) if spread > 1e-9 else 0
    return np.asarray(np.maximum(np.average(rate, weights=weight) + slope * above, 0))


def annual_recharge(
    dates: Days, heads: Floats, specific_yield: float, first_month: int, tolerance: float
) -> tuple[RechargeYear, ...]:
    """Each water year that the readings cover. A step that spans two years is shared between them by time."""
    time = dates.astype(np.int64).astype(float)
    days = np.diff(time)
    covered = days <= LONGEST_GAP_DAYS
    if not covered.any():
        raise UnsupportedRecordError(f"no two readings are within {LONGEST_GAP_DAYS} days of each other")
    stretches = np.split(heads, np.flatnonzero(~covered) + 1)
    direction = np.concatenate([np.append(limbs(stretch, tolerance), np.int8(0)) for stretch in stretches])[:-1]
    if not (rising := direction > 0).any():
        raise UnsupportedRecordError(f"the water table never rises by more than {setting(tolerance, 'm')}")

    first, last = (dates[[0, -1]].astype("datetime64[Y]").astype(np.int64) + 1970).tolist()
    years = np.arange(first, last + 3, dtype=np.int64)
    edges = year_starts(years, first_month).astype(np.int64).astype(float)

    def yearly(steps: Floats) -> Floats:
        return np.asarray(np.diff(np.interp(edges, time, np.append(0, np.cumsum(steps)))))

    rises = 1000 * specific_yield * yearly(rising * np.diff(heads)).clip(0)
    drained = 1000 * specific_yield * yearly(rising * recession_rates(heads, days, direction) * days)
    complete = yearly(np.where(covered, days, 0.0)) >= LEAST_COVER * np.diff(edges)
    rows = zip(
        years[:-1][complete].tolist(), (rises + drained)[complete].tolist(), rises[complete].tolist(), strict=True
    )
    return tuple(RechargeYear(*row) for row in rows)
