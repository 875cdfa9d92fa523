"""Where a value falls along an axis, and where its ticks go."""

import math
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from aquascope.core.figures import Axis
from aquascope.core.numbers import exact
from aquascope.core.value import Floats

_EPOCH = date(1970, 1, 1)
_MARGIN = 0.03


class Scale(NamedTuple):
    low: float
    high: float
    logarithmic: bool
    ticks: dict[float, str]

    def share(self, values: Floats | float) -> Floats:
        """0 at the low end and 1 at the high end. What a log axis cannot show is NaN."""
        at = np.asarray(values, float)
        if not self.logarithmic:
            return np.asarray((at - self.low) / (self.high - self.low))
        return np.asarray(np.log(np.where(at > 0, at, np.nan) / self.low) / math.log(self.high / self.low))


def scale(axis: Axis, values: Floats, most_ticks: int) -> Scale:
    logarithmic = axis.scale == "log"
    values = values[np.isfinite(values) & ((values > 0) | (not logarithmic))]
    low, high = axis.limits or ((float(values.min()), float(values.max())) if values.size else (1.0, 1.0))
    if low == high:
        low, high = (low / 2, high * 2) if logarithmic else (low - 1, high + 1)
    elif axis.limits is None and logarithmic:
        low, high = low / (high / low) ** _MARGIN, high * (high / low) ** _MARGIN
    elif axis.limits is None:
        margin = _MARGIN * (high - low)
        # A flow that comes near nothing is drawn from nothing.
        low, high = 0 if axis.scale == "linear" and 0 <= low < 0.25 * high else low - margin, high + margin
    if axis.scale == "time":
        ticks = _dates(low, high, most_ticks)
    elif axis.scale == "year":
        ticks = {year: f"{year:.0f}" for year in round_values(low, high, most_ticks) if year.is_integer()}
    else:
        chosen = axis.ticks or (_decades if logarithmic else round_values)(low, high, most_ticks)
        ticks = {tick: exact(tick).replace("-", "−") for tick in chosen}
    return Scale(low, high, logarithmic, {tick: label for tick, label in ticks.items() if low <= tick <= high})


def round_values(low: float, high: float, most: int) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * size for size in (1, 2, 5, 10, 20) if (high - low) / (power * size) <= most)
    return [float(f"{n * step:.12g}") for n in range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)]


def _decades(low: float, high: float, most: int) -> list[float]:
    if high < 6 * low:
        return round_values(low, high, most)
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    sizes = (1, 2, 5) if high < 1500 * low else (1,)
    return [size * 10.0**power for power in powers[:: math.ceil(len(powers) / (most + 2))] for size in sizes]


def _dates(low: float, high: float, most: int) -> dict[float, str]:
    first, last = (_EPOCH + timedelta(day) for day in (low, high))
    if high - low < 90:
        days = [_EPOCH + timedelta(day) for day in round_values(low, high, most - 2) if day.is_integer()]
        return {(day - _EPOCH).days: f"{day.day} {day:%b %Y}" for day in days}
    months = range(12 * first.year + first.month, 12 * last.year + last.month)
    every = next((n for n in (1, 2, 3, 6, 12, 24, 60, 120, 240, 600) if len(months) <= n * most), 6000)
    starts = [date(month // 12, month % 12 + 1, 1) for month in months if month % every == 0]
    return {(day - _EPOCH).days: f"{day:%b %Y}" if every < 12 else str(day.year) for day in starts}
