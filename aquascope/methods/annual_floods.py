"""One flood a water year, from instantaneous peaks or from daily means."""

from collections import Counter

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.facts.floods import FloodBasis
from aquascope.core.records import Record
from aquascope.core.value import Days, Floats, Integers, Value

COMPLETE_SHARE = 0.95

HISTORIC_CODE = "7"
# USGS Water Data's words for the codes of the older peak files, which Bulletin 17C goes by.
PEAK_CODES = {
    "MAXDAILYMEAN": "1",
    "ESTIMATED": "2",
    "DAMFAILURE": "3",
    "LESSTHAN": "4",
    "UNKNOWNREGULATION": "5",
    "REGULATED": "6",
    "HISTORIC": "7",
    "GREATERTHAN": "8",
    "EVENT": "9",
    "URBAN": "C",
    "OPPORTUNISTIC": "O",
    "REVISED": "R",
    "DAYUNKNOWN": "Bd",
    "MONTHUNKNOWN": "Bm",
}
# USGS codes under which a peak is not a natural, exactly known instantaneous flow.
QUALIFYING_CODES = {
    "1": "a daily mean, not an instantaneous peak",
    "3": "affected by dam failure",
    "4": "less than the value given",
    "5": "affected to an unknown degree by regulation or diversion",
    "6": "affected by regulation or diversion",
    "8": "greater than the value given",
    "C": "affected by changes to the catchment or channel",
    "O": "measured by chance, outside any regular gauging",
}


class AnnualFloods(Value, frozen=True):
    """The series to fit, and what was set aside: incomplete years of a daily record, or historic peaks.

    `ranged` counts gauged peaks known only as a range, which are in neither.
    """

    flood: FloodBasis
    water_years: Integers
    values: Floats
    set_aside_years: Integers
    set_aside_values: Floats
    qualified: dict[str, int]
    ranged: int = 0


def water_years(dates: Days, first_month: int) -> Integers:
    """Each date's water year, named for the calendar year in which it ends."""
    months = dates.astype("datetime64[M]").astype(np.int64)
    return (months + (13 - first_month) % 12) // 12 + 1970


def run_starts(labels: Integers) -> Integers:
    """Where each run of equal labels starts, as `reduceat` takes it."""
    return np.flatnonzero(np.diff(labels, prepend=labels[0] - 1))


def water_year_maxima(daily: Record, first_month: int) -> AnnualFloods:
    """The highest daily mean of each water year that has at least 95 % of its days."""
    year = water_years(daily.dates, first_month)
    starts = run_starts(year)
    years, maxima = year[starts], np.maximum.reduceat(daily.values, starts)
    complete = np.diff(starts, append=year.size) >= COMPLETE_SHARE * 365
    return AnnualFloods("daily_mean", years[complete], maxima[complete], years[~complete], maxima[~complete], {})


def systematic_peaks(peaks: Record, first_month: int) -> AnnualFloods:
    """The gauged peaks. A historic flood was noted for being large, so it would bias a plain fit."""
    codes = [flags.split(",") for flags in peaks.flags or [""] * peaks.values.size]
    historic = np.array([HISTORIC_CODE in own for own in codes])
    years = water_years(peaks.dates, first_month)
    qualified = Counter(code for own in codes if HISTORIC_CODE not in own for code in own if code in QUALIFYING_CODES)
    if repeated := [year for year, floods in Counter(years.tolist()).items() if floods > 1]:
        raise InputError(
            f"{peaks.subject} has more than one peak in water year {repeated[0]}. Keep one a year, or set the month "
            "in which its years start."
        )
    gauged = ~historic & ~np.isnan(peaks.values)
    sizes = peaks.values if peaks.bounds is None else np.fmax(peaks.values, np.fmax(*peaks.bounds))
    return AnnualFloods(
        "instantaneous",
        years[gauged],
        peaks.values[gauged],
        years[historic],
        sizes[historic],
        dict(sorted(qualified.items())),
        int((~historic & ~gauged).sum()),
    )
