"""The coordinates in which parameters are searched, chosen so that each acts about evenly and on its own."""

import numpy as np

from aquascope.core.value import Floats

# At a given flow, the water exchanged goes as X2 / X3 ** 0.7, so X2 is searched in that proportion.
_EXCHANGE_POWER = 0.7
_USUAL_X3 = 100
# X1 and X3 from 1 to 20,000 mm, X4 from 0.5 to 20 days, CTG from 0 to 0.999 and Kf from 0.1 to 100.
LOWEST = np.array([0, -3.8, 0, np.log(0.5), 0, np.log(0.1)])
HIGHEST = np.array([np.log(20_000), 3.8, np.log(20_000), np.log(20), np.log(1000), np.log(100)])


def to_sets(points: Floats) -> Floats:
    x1, x2, x3, x4, *snow = points.T
    exchange = np.sinh(x2) * (np.exp(x3) / _USUAL_X3) ** _EXCHANGE_POWER
    melt = [-np.expm1(-snow[0]), np.exp(snow[1])] if snow else []
    # Rounding keeps a parameter at its bound from lying a hair outside it.
    return np.column_stack([np.exp(x1), exchange, np.exp(x3), np.exp(x4), *melt]).round(10)


def to_points(sets: Floats) -> Floats:
    x1, x2, x3, x4, *snow = sets.T
    exchange = np.arcsinh(x2 / (x3 / _USUAL_X3) ** _EXCHANGE_POWER)
    melt = [-np.log1p(-snow[0]), np.log(snow[1])] if snow else []
    return np.column_stack([np.log(x1), exchange, np.log(x3), np.log(x4), *melt])


def bounded(points: Floats) -> Floats:
    """On a fine lattice, so that a search does not magnify the last digits in which platforms differ."""
    return np.clip(points.round(6), LOWEST[: points.shape[-1]], HIGHEST[: points.shape[-1]])


def at_limits(parameters: Floats) -> list[str]:
    """Those of X1 to X4 that lie at an end of the search. The shortest X4 is not one: it suits any quick river."""
    point = to_points(parameters[None])[0]
    ends = (point > HIGHEST[: point.size] - 0.01) | (point < LOWEST[: point.size] + 0.01)
    return [f"X{place + 1}" for place in range(4) if ends[place] and (place < 3 or parameters[3] > 1)]
