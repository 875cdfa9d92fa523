"""How a river's flow stands against the same season in other years, in the five classes of the WMO's HydroSOS."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from aquascope.core.records import Record
from aquascope.core.value import Floats

PERCENTILES = (10, 25, 75, 90)
LEAST_YEARS = 10
# A day is compared with this many days on each side of its date.
NEAR_DAYS = 7
_LEAST_SHARE = 0.8


class Standing(NamedTuple):
    """`lower` and `higher` count the values that it was compared with, which come from `years` other years."""

    flow: float
    percentile: float
    years: int
    lower: int
    higher: int
    compared: int

    @property
    def rank(self) -> int:
        """Its class, from 0 for much below normal to 4 for much above."""
        return bisect_right(PERCENTILES, self.percentile)


class Seasons:
    """A daily record laid out by year and season."""

    def __init__(self, daily: Record) -> None:
        first, end = daily.dates[[0, -1]].astype("datetime64[Y]") + np.array([0, 1], "timedelta64[Y]")
        self._years = np.arange(first, end)
        self._first = self._years[0].astype("datetime64[D]")
        self._months = np.arange(first, end, dtype="datetime64[M]")
        starts = (self._months.astype("datetime64[D]") - self._first).astype(int)
        self._flows = np.full(starts[-1] + 31, np.nan)
        self._flows[(daily.dates - self._first).astype(int)] = daily.values
        known = np.add.reduceat(~np.isnan(self._flows), starts, dtype=int)
        enough = known >= _LEAST_SHARE * np.diff(starts, append=self._flows.size)
        self._means = np.where(enough, np.add.reduceat(np.nan_to_num(self._flows), starts) / known.clip(1), np.nan)
        self._month_starts = starts.reshape(-1, 12)

    def last_month(self) -> str:
        """The last that has enough days for a mean, or nothing."""
        return "".join(map(str, self._months[~np.isnan(self._means)][-1:]))

    def standing(self, when: str) -> Standing | None:
        """Of a month's mean flow or of one day's. `None` without that flow, or without ten other years."""
        year, month, *day = map(int, when.split("-"))
        row = year - 1970 - int(self._years[0].astype(int))
        if not 0 <= row < self._years.size:
            return None
        if day:
            at = self._month_starts[:, month - 1, None] + day[0] - 1 + np.arange(-NEAR_DAYS, NEAR_DAYS + 1)
            seasons = np.where((at >= 0) & (at < self._flows.size), self._flows.take(at, mode="clip"), np.nan)
        else:
            seasons = self._means[month - 1 :: 12, None]
        return _among(float(seasons[row, seasons.shape[1] // 2]), np.delete(seasons, row, axis=0))


def _among(flow: float, others: Floats) -> Standing | None:
    others = others[(~np.isnan(others)).mean(axis=1) >= _LEAST_SHARE]
    if np.isnan(flow) or len(others) < LEAST_YEARS:
        return None
    lower, higher, compared = (int(np.sum(each)) for each in (others < flow, others > flow, ~np.isnan(others)))
    # Weibull's plotting position. Ties share their ranks, so a stream that is dry every August is normal.
    rank = 1 + (lower + compared - higher) / 2
    return Standing(flow, 100 * rank / (compared + 2), len(others), lower, higher, compared)
