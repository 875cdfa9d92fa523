"""Which gauged catchments are near and like a site."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.geography import distance_km
from aquascope.core.numbers import quantity, setting, span
from aquascope.core.value import Floats

# Each attribute's name and unit, in the order of `Catchments.attributes`.
ATTRIBUTES = (
    ("catchment area", "km²"),
    ("mean elevation", "m"),
    ("mean slope", "m/m"),
    ("impervious share", ""),
    ("annual precipitation", "mm"),
)

NEAREST_DONOR_KM = 50
MOST_UNLIKE = 1.5

# This far apart counts as much as one standard deviation of an attribute.
_UNIT_DISTANCE_KM = 60
# How many standard deviations past the donors' range an attribute may lie.
_RANGE_MARGIN = 0.5
_NESTED_REACH = 1.5
_NESTED_SHARE = 0.1


class Catchments(NamedTuple):
    """A row for each catchment. An attribute that is not known is NaN; the area is always known."""

    lat: Floats
    lon: Floats
    attributes: Floats

    @property
    def area_km2(self) -> Floats:
        return self.attributes[:, 0]

    def rows(self, kept: NDArray[np.bool]) -> "Catchments":
        return Catchments(self.lat[kept], self.lon[kept], self.attributes[kept])


def kilometres(sites: Catchments, donors: Catchments) -> Floats:
    return np.array([distance_km(*at, donors.lat, donors.lon) for at in zip(sites.lat, sites.lon, strict=True)])


def dissimilarity(sites: Catchments, donors: Catchments, known: NDArray[np.bool]) -> Floats:
    """For each site and donor, the root mean square of their distance and their differences in the known attributes.

    Differences are in the donors' standard deviations.
    """
    own, theirs = _scaled(sites.attributes)[:, known], _scaled(donors.attributes)[:, known]
    squares = (((own[:, None] - theirs) / theirs.std(axis=0)) ** 2).sum(axis=2)
    return np.asarray(np.sqrt((squares + (kilometres(sites, donors) / _UNIT_DISTANCE_KM) ** 2) / (known.sum() + 1)))


def may_be_nested(sites: Catchments, donors: Catchments) -> NDArray[np.bool]:
    """Whether the smaller of each pair could lie inside the larger and make up a tenth of it.

    No river network is at hand, so the test is wide: it also catches neighbours that share no land.
    """
    larger = np.maximum(sites.area_km2[:, None], donors.area_km2)
    smaller = np.minimum(sites.area_km2[:, None], donors.area_km2)
    return np.asarray(
        (kilometres(sites, donors) <= _NESTED_REACH * np.sqrt(larger)) & (smaller >= _NESTED_SHARE * larger)
    )


def donor_weights(unlike: Floats, most: int) -> Floats:
    """For each site, inverse-dissimilarity weights on its likest donors. A site with none has a row of zeros."""
    rank = unlike.argsort(axis=1, kind="stable").argsort(axis=1)
    # The offset stops a donor at the site itself from taking all the weight.
    weights = ((rank < most) & (unlike <= MOST_UNLIKE)) / (unlike + 0.1)
    return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), np.finfo(float).tiny))


def require_near(nearest: float) -> None:
    if nearest > NEAREST_DONOR_KM:
        raise UnsupportedRecordError(
            f"the nearest donor gauge is {quantity(nearest, 'km')} away, and a transfer needs one within "
            f"{setting(NEAREST_DONOR_KM, 'km')}"
        )


def require_in_reach(site: Catchments, donors: Catchments) -> None:
    """Declines a site where the donors have never been tested: far from all of them, or outside their range."""
    require_near(float(kilometres(site, donors).min()))
    if np.isnan(site.area_km2[0]):
        raise UnsupportedRecordError("its catchment area was not given and is not known")
    own, theirs = _scaled(site.attributes)[0], _scaled(donors.attributes)
    margin = _RANGE_MARGIN * theirs.std(axis=0)
    if (outside := np.flatnonzero((own < theirs.min(axis=0) - margin) | (own > theirs.max(axis=0) + margin))).size:
        (name, unit), values = ATTRIBUTES[outside[0]], donors.attributes[:, outside[0]]
        given = quantity(site.attributes[0, outside[0]], unit)
        raise UnsupportedRecordError(
            f"its {name} of {given} is well outside the donors' range of {span(values.min(), values.max(), unit)}"
        )


def _scaled(attributes: Floats) -> Floats:
    """Area and imperviousness are strongly skewed, so a few catchments would otherwise set their scale."""
    area, elevation, slope, impervious, precipitation = attributes.T
    return np.column_stack([np.log(area), elevation, slope, np.sqrt(impervious), precipitation])
