"""A site's mean annual flood from its donors', by catchment area."""

import math

import numpy as np

from aquascope.core.value import Floats
from aquascope.methods.special import stdtrit

# Floods grow more slowly than area. A handful of donors cannot fit the power, so it is fixed at a usual value.
AREA_POWER = 0.8


def index_flood(area_km2: float, donor_areas: Floats, donor_floods: Floats, confidence: float) -> tuple[float, float]:
    """The geometric mean of the donors' scaled floods, and half the width of its prediction interval in logs."""
    logs = np.log(donor_floods * (area_km2 / donor_areas) ** AREA_POWER)
    student = float(stdtrit(logs.size - 1, (1 + confidence) / 2))
    return math.exp(logs.mean()), student * float(logs.std(ddof=1)) * math.sqrt(1 + 1 / logs.size)
