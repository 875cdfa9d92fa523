"""Return levels from a series of annual floods."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.value import Floats, Value
from aquascope.methods.distributions import GEV, GLO, GNO, GPA, GUMBEL, PEARSON3, Family, Parameters
from aquascope.methods.gev_likelihood import likelihood_levels
from aquascope.methods.intervals import Summary, quantile_limits, sample_moments
from aquascope.methods.lmoments import LMoments, sample_lmoments

Estimator = Literal["gev", "gumbel", "glo", "gpa", "gno", "pe3", "lp3", "lp3_moments", "gev_mle", "b17c"]


class Distribution(NamedTuple):
    name: str
    method: str
    family: Family
    logarithmic: bool = False


BY_LMOMENTS: dict[Estimator, Distribution] = {
    "gev": Distribution("GEV", "Generalised extreme value distribution by L-moments", GEV),
    "gumbel": Distribution("Gumbel", "Gumbel distribution by L-moments", GUMBEL),
    "glo": Distribution("GLO", "Generalised logistic distribution by L-moments", GLO),
    "gpa": Distribution("GPA", "Generalised Pareto distribution by L-moments", GPA),
    "gno": Distribution("GNO", "Generalised normal distribution by L-moments", GNO),
    "pe3": Distribution("Pearson III", "Pearson III distribution by L-moments", PEARSON3),
    "lp3": Distribution("Log-Pearson III", "Pearson III distribution by L-moments of log flow", PEARSON3, True),
}
DISTRIBUTIONS: dict[Estimator, Distribution] = BY_LMOMENTS | {
    "lp3_moments": Distribution("Log-Pearson III (moments)", "Pearson III by moments of log flow", PEARSON3, True),
    "gev_mle": Distribution("GEV (likelihood)", "Generalised extreme value distribution by likelihood", GEV),
    "b17c": Distribution("Bulletin 17C", "Log-Pearson III by Expected Moments, as in Bulletin 17C", PEARSON3, True),
}


class Level(Value, frozen=True):
    return_period: float
    value: float
    lower: float
    upper: float


class FloodFit(Value, frozen=True):
    """The parameters of a logarithmic distribution are those of log10 flow."""

    estimator: Estimator
    parameters: Parameters
    levels: tuple[Level, ...]


def chance_of_largest(fit: FloodFit, floods: Floats) -> float:
    """The chance under the fit that so many years hold a flood at least as large as their largest."""
    distribution, exceeded = DISTRIBUTIONS[fit.estimator], np.logspace(-0.01, -9, 181)
    curve = distribution.family.quantile(fit.parameters, 1 - exceeded).ravel()
    largest = np.log10(floods.max()) if distribution.logarithmic else floods.max()
    each_year = np.exp(np.interp(largest, curve, np.log(exceeded), right=-np.inf))
    return float(-np.expm1(floods.size * np.log1p(-each_year)))


def fit_floods(floods: Floats, estimator: Estimator, return_periods: ArrayLike, seed: int) -> FloodFit:
    """Fit one distribution, and give each level its own 90 % limits. Bulletin 17C has its own module."""
    distribution = DISTRIBUTIONS[estimator]
    sample, moments = fitted_sample(floods, distribution)
    periods = np.asarray(return_periods, float)
    p = 1 - 1 / periods
    if estimator == "gev_mle":
        parameters, (value, lower, upper) = likelihood_levels(floods, p, seed)
    else:
        if estimator == "lp3_moments":
            summary = sample_moments(sample)
            parameters = Parameters(summary.mean, summary.spread, summary.skewness)
        else:
            summary = Summary(moments.l1, moments.l2, moments.t3, sample.size)
            parameters = BY_LMOMENTS[estimator].family.fit(moments)
        value = distribution.family.quantile(parameters, p)
        lower, upper = quantile_limits(distribution.family, summary, p, seed)
    # With extreme skew the estimate can fall just outside the simulated limits; they are widened to hold it.
    rows = np.array([value, np.minimum(lower, value), np.maximum(upper, value)])
    flows = 10**rows if distribution.logarithmic else np.maximum(rows, 0)
    levels = tuple(Level(period, *row) for period, row in zip(periods.tolist(), flows.T.tolist(), strict=True))
    return FloodFit(estimator, parameters, levels)


def dry_years(floods: Floats) -> int:
    """How many years have no flow, if they are few enough for a continuous distribution to pass over."""
    dry = int((floods <= 0).sum())
    if 4 * dry > floods.size:
        raise UnsupportedRecordError("over a quarter of the years have no flow, which only Bulletin 17C allows for")
    return dry


def fitted_sample(floods: Floats, distribution: Distribution) -> tuple[Floats, LMoments]:
    """The floods on the scale that the distribution is fitted on, with their L-moments."""
    if distribution.logarithmic and floods.min() <= 0:
        raise UnsupportedRecordError("a year with no flow has no logarithm")
    dry_years(floods)
    sample = np.log10(floods) if distribution.logarithmic else floods
    moments = sample_lmoments(sample)
    if abs(moments.t3) > 0.9:
        raise UnsupportedRecordError("one or two years dwarf all the others, which leaves the shape undetermined")
    return sample, moments


def plotting_periods(size: int) -> Floats:
    """Return periods of an ascending sample, by Gringorten's plotting position."""
    return (size + 0.12) / (np.arange(size, 0, -1) - 0.44)
