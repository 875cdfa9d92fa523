"""Signatures carried from donors to a site, with a band and a skill from leaving each donor out in turn."""

from typing import NamedTuple

import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.value import Floats
from aquascope.methods.flow_duration import flow_exceeded
from aquascope.methods.low_flows.baseflow import lyne_hollick
from aquascope.methods.special import ndtr, ndtri

PERCENTS = (5, 10, 30, 50, 70, 90, 95)
# The mean flow, the flow reached on each percentage of days, and last the baseflow index.
SIGNATURES = ("mean", *(f"q{percent}" for percent in PERCENTS), "baseflow_index")
BAND = 0.9


class Trial(NamedTuple):
    """Leave-one-out results, with a column for each signature.

    `errors` has a row for each donor tested: its truth less its estimate, on the scale of `to_transfer_scale`.
    `skill` is 1 for a perfect transfer and 0 for one no better than the mean of all the other donors.
    `median_error` is the median absolute error as a share of the truth.
    """

    errors: Floats
    skill: Floats
    median_error: Floats


def signatures_of(flows: Floats) -> Floats:
    """Of daily flows that are NaN at their gaps."""
    known = flows[~np.isnan(flows)]
    return np.array([known.mean(), *flow_exceeded(known, PERCENTS), lyne_hollick(flows).bfi])


def to_transfer_scale(signatures: Floats, area_km2: Floats) -> Floats:
    """Logs of flow per km², and the logit of the baseflow index, so that no estimate or band leaves its range."""
    index = signatures[:, -1:]
    return np.asarray(np.log(np.hstack([signatures[:, :-1] / area_km2[:, None], index / (1 - index)])))


def from_transfer_scale(scaled: Floats, area_km2: float) -> Floats:
    values = np.exp(scaled)
    return np.hstack([values[:, :-1] * area_km2, values[:, -1:] / (1 + values[:, -1:])])


def leave_one_out(scaled: Floats, weights: Floats, fewest_donors: int) -> Trial:
    """`weights` has a row for each donor as a site. One with too few donors would be declined, so is not tested."""
    tested = (weights > 0).sum(axis=1) >= fewest_donors
    if _outside(int(tested.sum())) < 1:
        raise UnsupportedRecordError("too few donors can be tested against each other to give a band")
    truth, estimate = scaled[tested], weights[tested] @ scaled
    others = (scaled.sum(axis=0) - truth) / (len(scaled) - 1)
    skill = 1 - ((truth - estimate) ** 2).sum(axis=0) / ((truth - others) ** 2).sum(axis=0)
    ratios = from_transfer_scale(estimate, 1) / from_transfer_scale(truth, 1)
    return Trial(truth - estimate, skill, np.median(np.abs(ratios - 1), axis=0))


def transfer(scaled: Floats, weights: Floats, trial: Trial, area_km2: float) -> Floats:
    """Three rows: the weighted mean of the donors' signatures, and the lower and upper ends of its band."""
    errors, outside = np.sort(trial.errors, axis=0), _outside(len(trial.errors))
    offsets = [np.zeros(scaled.shape[1]), np.minimum(errors[outside - 1], 0), np.maximum(errors[-outside], 0)]
    return from_transfer_scale(weights @ scaled + offsets, area_km2)


def share_of_days(curve: Floats, flow: float) -> float:
    """How often a flow is reached, read off the flows at `PERCENTS` on log-normal paper and held to their ends."""
    rising = np.maximum.accumulate(np.log(curve[::-1]))
    return float(ndtr(np.interp(np.log(flow), rising, ndtri(np.array(PERCENTS[::-1]) / 100))))


def _outside(tested: int) -> int:
    """The rank, from either end, of the errors between which a new site's falls at least `BAND` of the time."""
    return int((tested + 1) * (1 - BAND) / 2 + 1e-9)
