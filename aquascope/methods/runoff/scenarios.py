"""Changed weather for a rainfall-runoff model, by monthly change factors on the observed days."""

from typing import NamedTuple

import numpy as np

from aquascope.core.value import Days, Floats
from aquascope.methods.annual_floods import run_starts, water_years
from aquascope.methods.flow_duration import flow_exceeded, month_numbers
from aquascope.methods.runoff.gr4j import Forcing

# A nearly rainless or frozen month would otherwise get a factor of any size.
_LARGEST_FACTOR = 4.0
# Oudin's evaporation is in proportion to the temperature above this.
_NO_EVAPORATION_C = -5.0


class Change(NamedTuple):
    """For each calendar month: the factor on rain, the warming in °C, and a further factor on evaporation."""

    rain: Floats
    warming_c: Floats
    evaporation: Floats


def monthly_change(
    rain: tuple[Days, Floats], temperature: tuple[Days, Floats], baseline: tuple[int, int], future: tuple[int, int]
) -> Change:
    """A climate model's own change between two spans of years, so that its bias cancels."""
    before, after = (normals(*rain, years) for years in (baseline, future))
    factors = np.where(before > 0, after / np.where(before > 0, before, 1), 1)
    warming = normals(*temperature, future) - normals(*temperature, baseline)
    return Change(factors.clip(1 / _LARGEST_FACTOR, _LARGEST_FACTOR), warming, np.ones(12))


def normals(dates: Days, values: Floats, years: tuple[int, int] | None = None) -> Floats:
    """Each calendar month's mean, which is NaN if it has no value."""
    kept = ~np.isnan(values)
    if years:
        year = water_years(dates, 1)
        kept &= (years[0] <= year) & (year <= years[1])
    month = (month_numbers(dates[kept]) - 1).astype(np.intp)
    days = np.bincount(month, minlength=12)
    return np.asarray(np.bincount(month, values[kept], 12) / np.where(days, days, np.nan))


def changed(forcing: Forcing, dates: Days, temperature: Floats | None, change: Change) -> Forcing:
    """Warming raises each month's evaporation as it would Oudin's, and turns snow to rain where snow is modelled."""
    month, factors = month_numbers(dates) - 1, change.evaporation
    if temperature is not None:
        before, after = (
            normals(dates, np.maximum(each - _NO_EVAPORATION_C, 0))
            for each in (temperature, temperature + change.warming_c[month])
        )
        factors = factors * np.where(before > 0, after / np.where(before > 0, before, 1), 1).clip(max=_LARGEST_FACTOR)
    return forcing._replace(
        precipitation=forcing.precipitation * change.rain[month],
        evaporation=forcing.evaporation * factors[month],
        temperature=None if forcing.temperature is None else forcing.temperature + change.warming_c[month],
    )


def annual_highs(dates: Days, flows: Floats, first_month: int) -> Floats:
    """For each row of daily flows, the highest of each whole water year."""
    starts = run_starts(water_years(dates, first_month))
    whole = np.diff(starts, append=dates.size) >= 365
    return np.asarray(np.maximum.reduceat(flows, starts, axis=1)[:, whole])


def flow_statistics(dates: Days, flows: Floats, first_month: int) -> Floats:
    """For each row of daily flows: the mean, Q95, and the mean of the whole water years' highest days."""
    highest = annual_highs(dates, flows, first_month)
    floods = highest.mean(axis=1) if highest.size else np.full(len(flows), np.nan)
    return np.column_stack([flows.mean(axis=1), [flow_exceeded(row, 95) for row in flows], floods])
