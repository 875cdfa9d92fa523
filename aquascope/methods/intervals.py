"""Confidence limits for quantiles fitted by moments of either kind, by inverting a simulation.

Each draw is a set of n random probabilities. One member of the family turns that set into a sample with exactly
the record's mean, spread and skewness, and the limits are percentiles of those members' quantiles (a generalised
fiducial interval). A percentile bootstrap asks the reverse question, and its upper limit is too low on short records.

The statistics are sums over the sample, so the family is tabulated once, on nodes of probability and shape, and
every draw is refitted by one matrix product.
"""

import random
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aquascope.core.value import Floats
from aquascope.methods import lmoments
from aquascope.methods.distributions import Family
from aquascope.methods.special import ndtr

DRAWS = 1000
CONFIDENCE = 0.9

_NODES = ndtr(np.linspace(-4.5, 4.5, 73))
_TINY = np.finfo(float).tiny


class Summary(NamedTuple):
    """l1, l2 and t3; or with `product`, the mean, standard deviation and skew."""

    mean: float
    spread: float
    skewness: float
    size: int
    product: bool = False


def sample_moments(sample: Floats) -> Summary:
    """The mean, standard deviation and bias-corrected skew."""
    mean, deviation, size = float(sample.mean()), float(sample.std(ddof=1)), sample.size
    skew = float((((sample - mean) / deviation) ** 3).sum()) * size / ((size - 1) * (size - 2))
    return Summary(mean, deviation, skew, size, product=True)


@lru_cache(maxsize=16)
def _tabulated(standard: Callable[[Floats, Floats], Floats], shapes: tuple[float, ...], p: tuple[float, ...]) -> Floats:
    """It depends on no record, and is half the cost of a Pearson III fit."""
    return standard(np.concatenate([_NODES, p])[:, None], np.array(shapes))


def quantile_limits(family: Family, record: Summary, p: Floats, seed: int) -> Floats:
    """The lower and upper limits, as two rows, of the quantiles at non-exceedance probabilities `p`."""
    table = _tabulated(family.standard, tuple(family.shapes.tolist()), tuple(p.tolist()))
    nodes, standard = table[: _NODES.size], table[_NODES.size :]
    weights = _node_weights(record.size, seed)
    if record.product:
        mean, spread, skewness = _product_moments(weights[0], nodes, record.size)
    else:
        mean, spread, l3 = weights[:3] @ nodes
        skewness = l3 / np.maximum(spread, _TINY)
    below, share = _match(skewness, record.skewness)
    draw = np.arange(DRAWS)
    low, high = ((standard[:, shape] - mean[draw, shape]) / spread[draw, shape] for shape in (below, below + 1))
    members = np.sort(record.mean + record.spread * (low + share * (high - low)), axis=1)
    outside = round(DRAWS * (1 - CONFIDENCE) / 2)
    return np.array([members[:, outside - 1], members[:, -outside]])


def goodness_of_fit(family: Family, record: lmoments.LMoments, size: int, seed: int) -> float:
    """The two-sided p of the first L-moment ratio that the fit leaves free: t4, or t3 where there is no shape."""
    _, l2, l3, l4 = _node_weights(size, seed) @ family.standard(_NODES[:, None], family.shapes)
    skewness, kurtosis = l3 / np.maximum(l2, _TINY), l4 / np.maximum(l2, _TINY)
    if family.has_shape:
        below, share = _match(skewness, record.t3)
        draw = np.arange(DRAWS)
        lower = int(((1 - share) * kurtosis[draw, below] + share * kurtosis[draw, below + 1] < record.t4).sum())
    else:
        lower = int((skewness[:, 0] < record.t3).sum())
    return min(1.0, 2 * (min(lower, DRAWS - lower) + 1) / (DRAWS + 1))


def _match(skewness: Floats, observed: float) -> tuple[NDArray[np.intp], Floats]:
    """For each draw, the tabulated shape just below the one with the observed skewness, and the way on to the next."""
    draw = np.arange(DRAWS)
    below = np.clip((skewness < observed).sum(axis=1), 1, skewness.shape[1] - 1) - 1
    gap = np.maximum(skewness[draw, below + 1] - skewness[draw, below], 1e-12)
    return below, np.clip((observed - skewness[draw, below]) / gap, 0, 1)


def _product_moments(weights: Floats, nodes: Floats, size: int) -> tuple[Floats, Floats, Floats]:
    mean, square, cube = (weights @ nodes**power for power in (1, 2, 3))
    deviation = np.sqrt(np.maximum(square - mean**2, 1e-14) * size / (size - 1))
    third = (cube - 3 * mean * square + 2 * mean**3) * size**2 / ((size - 1) * (size - 2))
    return mean, deviation, third / deviation**3


@lru_cache(maxsize=1)
def _node_weights(size: int, seed: int) -> Floats:
    """For each draw, the weights that turn quantiles at the nodes into its l1 to l4. A record's fits share them."""
    # The standard library's stream is the same on every platform, and spares the browser numpy.random.
    uniform = np.frombuffer(random.Random(seed).randbytes(4 * DRAWS * size), "<u4").reshape(DRAWS, size)
    position = np.interp(np.sort(uniform, axis=1), _NODES * 2**32, np.arange(_NODES.size))
    node = np.minimum(position.astype(np.intp), _NODES.size - 2)
    onward = position - node
    cell = (node + _NODES.size * np.arange(DRAWS)[:, None]).ravel()
    rows = np.empty((4, DRAWS * _NODES.size))
    for row, weight in zip(rows, lmoments.weights(size), strict=True):
        passed_on = np.bincount(cell, (weight * onward).ravel(), row.size)
        row[:] = np.bincount(cell, np.tile(weight, DRAWS), row.size) - passed_on
        row[1:] += passed_on[:-1]
    return rows.reshape(4, DRAWS, _NODES.size)
