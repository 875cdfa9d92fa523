"""The donor gauges, from the pack or else from the site's neighbours, and the choice among them."""

import math
from functools import lru_cache
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnreachableError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Period
from aquascope.core.facts.ungauged import DonorsChosen, RecordWithheld
from aquascope.core.figures import Table
from aquascope.core.geography import check_position, distance_km
from aquascope.core.numbers import amount, count, heading, number, position
from aquascope.core.value import Floats, Value
from aquascope.explore.annual_series import regulation
from aquascope.methods.annual_floods import COMPLETE_SHARE
from aquascope.methods.registry import METHODS, judge
from aquascope.methods.ungauged.similarity import (
    ATTRIBUTES,
    NEAREST_DONOR_KM,
    Catchments,
    dissimilarity,
    donor_weights,
    kilometres,
    may_be_nested,
    require_in_reach,
)
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Donor, DonorNeed, Station

# The years that every donor has, so that their signatures differ by place and not by weather.
PERIOD = Period(1979, 1980)
DONORS = 10
# Leaving one out at a time gives a band only with about twenty.
NEARBY = DonorNeed("discharge", 150, 10, 28, recent=True)

# A donor's attributes come from model units, which describe its catchment only where their areas agree.
_AREA_MISMATCH = 0.15
_MOST_DRY = 0.25

Elevation = Annotated[float, msgspec.Meta(ge=-500, le=9000)]
Proportion = Annotated[float, msgspec.Meta(ge=0, le=1)]
Precipitation = Annotated[float, msgspec.Meta(ge=0, le=20_000)]
DonorCount = Annotated[int, msgspec.Meta(ge=METHODS["similar_basins"].minimum_donors, le=30)]
Attributes = tuple[float | None, float | None, float | None, float | None, float | None]


class DonorBasin(Value, frozen=True):
    """`may_be_nested` is true where the donor could share much of the site's catchment."""

    id: str
    name: str
    distance_km: float
    area_km2: float
    dissimilarity: float
    weight: float
    may_be_nested: bool


class Choice(NamedTuple):
    """The site, every donor that it could have had, and the weight of each. `chosen` lists those with any."""

    basis: Basis
    gauge: Station | None
    site: Catchments
    stations: list[Station]
    pool: Catchments
    weights: Floats
    chosen: tuple[DonorBasin, ...]
    facts: tuple[Fact, ...]

    @property
    def period(self) -> Period:
        return self.basis.period or PERIOD

    @property
    def table(self) -> Table:
        return Table(
            "Donors, the most alike first",
            ("Gauge", "Name", heading("Distance", "km"), heading("Area", "km²"), "Dissimilarity", "Weight"),
            tuple(
                (
                    d.id,
                    d.name,
                    amount(d.distance_km, "km"),
                    amount(d.area_km2, "km²"),
                    *map(number, (d.dissimilarity, d.weight), (2, 2)),
                )
                for d in self.chosen
            ),
        )


def choose_donors(
    lat: float | None, lon: float | None, gauge: str | None, given: Attributes, most: int, pack: Pack
) -> Choice:
    """At a `gauge`, its own record and any that may share its catchment are withheld."""
    station = pack.station(gauge) if gauge else None
    site = _site(lat, lon, station, given, pack)
    (stations, pool), period = _pool(pack), PERIOD
    at = float(site.lat[0]), float(site.lon[0])
    if beyond_the_pool(*at, station.id if station else None, pack) and (nearby := _nearby(*at, site, pack)):
        stations, pool, period = nearby
        # Nothing but their areas is known of these.
        site.attributes[:, 1:] = math.nan
    facts: list[Fact] = []
    name = station.name if station else position(site.lat[0], site.lon[0])
    source = "; ".join(
        dict.fromkeys(pack.origin(each).credit for each in (stations[:1] if period == PERIOD else stations))
    )
    basis = Basis(name, "Transfer from similar gauged catchments", source, period, "screening")
    own = np.array([station is not None and other.id == station.id for other in stations])
    require_in_reach(site, pool.rows(~own))
    if station:
        withheld = own | may_be_nested(site, pool)[0]
        stations, pool = [other for other, out in zip(stations, withheld, strict=True) if not out], pool.rows(~withheld)
        facts.append(RecordWithheld(basis, int((withheld & ~own).sum())))
        if (dams := regulation(station, pack)) and dams.regulated:
            facts.append(dams)

    known = np.isfinite(site.attributes[0])
    unlike = dissimilarity(site, pool, known)
    weights, away, nested = donor_weights(unlike, most)[0], kilometres(site, pool)[0], may_be_nested(site, pool)[0]
    chosen = tuple(
        DonorBasin(
            stations[row].id,
            stations[row].name,
            float(away[row]),
            float(pool.area_km2[row]),
            float(unlike[0, row]),
            float(weights[row]),
            bool(nested[row]),
        )
        for row in np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)].tolist()
    )
    if judge("similar_basins", donors=len(chosen)).verdict == "not_defensible":
        needed = METHODS["similar_basins"].minimum_donors
        raise UnsupportedRecordError(
            f"it has {count(len(chosen), 'donor')} near and alike enough, and a transfer needs {needed}"
        )
    compared = ("distance", *(label for (label, _), has in zip(ATTRIBUTES, known, strict=True) if has))
    found = DonorsChosen(basis, len(chosen), compared, chosen[0].name, chosen[0].distance_km)
    return Choice(basis, station, site, stations, pool, weights, chosen, (found, *facts))


def typical_area_km2(pack: Pack) -> float:
    areas = np.sort(_pool(pack)[1].area_km2)
    return float(areas[areas.size // 2])


def beyond_the_pool(lat: float, lon: float, gauge: str | None, pack: Pack) -> bool:
    stations, pool = _pool(pack)
    others = np.array([station.id != gauge for station in stations])
    return bool(distance_km(lat, lon, pool.lat, pool.lon)[others].min() > NEAREST_DONOR_KM)


def flows_in_period(station: Station, period: Period, pack: Pack) -> Floats | None:
    """The gauge's daily flows in the donors' years, with NaN at the gaps, if it has nearly all of them."""
    if not station.holds("discharge"):
        return None
    record = pack.record(station, "discharge")
    first, stop = (np.datetime64(f"{year}-01-01") for year in (period.first_year, period.last_year + 1))
    inside, flows = (record.dates >= first) & (record.dates < stop), np.full((stop - first).astype(int), math.nan)
    flows[(record.dates[inside] - first).astype(int)] = record.values[inside]
    return flows if inside.sum() >= COMPLETE_SHARE * flows.size else None


def _nearby(lat: float, lon: float, site: Catchments, pack: Pack) -> tuple[list[Station], Catchments, Period] | None:
    """The neighbours that have the same ten recent years. Flows are transferred as logs, so none may run dry."""
    if math.isnan(site.area_km2[0]) and pack.possible_donors(lat, lon, NEARBY).stations:
        raise UnsupportedRecordError("its catchment area was not given and is not known")
    fetched = pack.donors(lat, lon, NEARBY)
    first = min((station.holdings[0].first_year for station in fetched.stations), default=0)
    period = Period(first, first + NEARBY.years - 1)
    whole = {each: flows for each in fetched.stations if (flows := flows_in_period(each, period, pack)) is not None}
    stations = [station for station, flows in whole.items() if np.nanquantile(flows, 0.04) > 0]
    if len(stations) < (1 - _MOST_DRY) * len(whole):
        raise UnsupportedRecordError("many of the gauges near it run dry, and the transfer is for streams that do not")
    if fetched.missing and len(fetched.stations) < NEARBY.most:
        raise UnreachableError(f"Too few donor gauges could be fetched. {fetched.missing[0]}")
    if len(stations) < METHODS["similar_basins"].minimum_donors:
        if not fetched.stations:
            return None
        has = count(len(stations), "gauge")
        raise UnsupportedRecordError(f"it has {has} near it with the daily flows of {period}, too few for a transfer")
    attributes = np.array([(station.area_km2, *[math.nan] * 4) for station in stations], float)
    lats, lons = np.array([(station.lat, station.lon) for station in stations]).T
    return stations, Catchments(lats, lons, attributes), period


def _site(lat: float | None, lon: float | None, station: Station | None, given: Attributes, pack: Pack) -> Catchments:
    own: Attributes = (None,) * 5
    if station:
        own = _attributes(station, pack)
    if station and not math.isnan(station.lat):
        lat, lon = station.lat, station.lon
    if lat is None or lon is None:
        raise InputError("Give the site as lat and lon, or as a gauge.")
    check_position(lat, lon)
    values = [next((v for v in pair if v is not None), math.nan) for pair in zip(given, own, strict=True)]
    return Catchments(np.array([lat]), np.array([lon]), np.array([values], float))


def _described(pack: Pack) -> dict[str, Donor]:
    donors = pack.donor_attributes()
    return {f"usgs/{key}": donor for key, donor in donors.items() if abs(donor.model_area_ratio - 1) <= _AREA_MISMATCH}


def _attributes(station: Station, pack: Pack) -> Attributes:
    if donor := _described(pack).get(station.id):
        return station.area_km2, donor.elevation_m, donor.slope, donor.impervious_share, donor.precipitation_mm
    return station.area_km2, None, None, None, None


@lru_cache(maxsize=1)
def _pool(pack: Pack) -> tuple[list[Station], Catchments]:
    """A regulated river's flows say more about its dams than about its catchment, so it is no donor."""
    described = [pack.recorded[key] for key in _described(pack)]
    stations = [station for station in described if not ((dams := regulation(station, pack)) and dams.regulated)]
    lat, lon = np.array([(station.lat, station.lon) for station in stations]).T
    return stations, Catchments(lat, lon, np.array([_attributes(station, pack) for station in stations], float))
