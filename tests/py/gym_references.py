"""The gym's reference numbers, worked out by pandas, scipy and lmoments3 from the pack's raw values."""

import numpy as np
import pandas as pd
from lmoments3 import distr
from scipy import stats

from aquascope.sources.pack import DEFAULT_PACK


def series(gauge, variable="discharge"):
    record = DEFAULT_PACK.record(DEFAULT_PACK.station(gauge), variable)
    return pd.Series(record.values, pd.DatetimeIndex(record.dates)).dropna()


def floods(gauge, last_month="SEP"):
    years = series(gauge).resample(f"YE-{last_month}")
    return years.max()[years.count() >= 347]


def gev(gauge, period, last_month="SEP"):
    return distr.gev.ppf(1 - 1 / period, **distr.gev.lmom_fit(floods(gauge, last_month).to_numpy()))


def lp3(gauge, period):
    logs = np.log10(series(gauge, "annual_peak"))
    return 10 ** stats.pearson3.ppf(1 - 1 / period, logs.skew(), logs.mean(), logs.std())


def sen(annual):
    return stats.theilslopes(annual, annual.index.year).slope


def days_supplied(gauge, demand):
    flow = series(gauge)
    return (np.minimum(flow - flow.quantile(0.05), 0.1 * flow) >= demand).mean()


REFERENCES = {
    "kingston-100": lambda: gev("uk_ea/3400TH", 100),
    "kingston-10": lambda: gev("uk_ea/3400TH", 10),
    "montague-50": lambda: gev("usgs/01438500", 50),
    "flat-brook-200": lambda: gev("usgs/01440000", 200),
    "shenandoah-20": lambda: gev("usgs/01632000", 20),
    "fish-river-50": lambda: lp3("usgs/01013500", 50),
    "susquehanna-100": lambda: lp3("usgs/01515000", 100),
    "trenton-trend": lambda: sen(floods("usgs/01463500")),
    "kingston-supply": lambda: days_supplied("uk_ea/3400TH", 2),
    "eagle-creek-supply": lambda: days_supplied("usgs/09447000", 0.05),
    "flat-brook-q95": lambda: series("usgs/01440000").quantile(0.05),
    "yaak-q95": lambda: series("usgs/12304500").quantile(0.05),
    "haggis-trend": lambda: sen(series("uk_ea/HAGGIS-FARM", "groundwater_level").resample("YE").mean().dropna()),
}
