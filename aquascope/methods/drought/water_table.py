"""A well's level year by year, and the water that the climate leaves to feed it."""

import numpy as np

from aquascope.core.value import Floats, Integers
from aquascope.methods.annual_floods import run_starts, water_years
from aquascope.methods.monthly_series import Monthly


def annual_heads(heads: Monthly) -> tuple[Integers, Floats, Integers]:
    """Each calendar year with a reading, its mean head with the seasonal swing taken out, and its quarters read.

    The swing is one annual wave, fitted beside a straight line so that a trend does not leak into it.
    """
    known = heads.known
    angle, time = 2 * np.pi * known.calendar_month / 12, known.months.astype(np.int64) / 120
    wave = np.column_stack([np.sin(angle), np.cos(angle)])
    wave -= wave.mean(axis=0)
    terms = np.column_stack([wave, time - time.mean()])
    weights = np.linalg.lstsq(terms, known.values - known.values.mean(), rcond=1e-9)[0]
    starts = run_starts(known.years)
    means = np.add.reduceat(known.values - wave @ weights[:2], starts) / np.diff(starts, append=known.values.size)
    quarter_years = known.years[run_starts(known.months.astype(np.int64) // 3)]
    return known.years[starts], means.round(9), np.diff(run_starts(quarter_years), append=quarter_years.size)


def annual_surplus(balance: Monthly, capacity_mm: float, first_month: int) -> tuple[Integers, Floats]:
    """What overflows a soil store in each whole water year, from monthly rain less potential evaporation.

    The store is Thornthwaite's (1948). It starts half full, so the first whole year only sets its level.
    """
    stored, overflow = capacity_mm / 2, np.full(balance.values.size, np.nan)
    for month in np.flatnonzero(~np.isnan(balance.values)).tolist():
        filled = stored + balance.values[month]
        stored, overflow[month] = min(max(filled, 0), capacity_mm), max(filled - capacity_mm, 0)
    year = water_years(balance.dates, first_month)
    starts = run_starts(year)
    totals = np.add.reduceat(overflow, starts)
    whole = (np.diff(starts, append=year.size) == 12) & ~np.isnan(totals)
    return year[starts][whole][1:], totals[whole][1:]
