"""The gauges whose floods are pooled with a site's."""

from typing import NamedTuple

from aquascope.core.errors import InputError, UnreachableError, UnsupportedRecordError
from aquascope.core.facts import Basis
from aquascope.core.facts.floods import FLOOD_NAMES, FloodBasis
from aquascope.core.facts.sources import DonorsMissed
from aquascope.core.geography import distance_km
from aquascope.core.numbers import count, setting
from aquascope.core.records import Variable
from aquascope.explore.annual_series import FLOOD_RECORDS, AnnualSeries, regulation
from aquascope.explore.change.levels import daily_mean_floods, known_floods
from aquascope.methods.registry import METHODS
from aquascope.sources.pack import Pack
from aquascope.sources.stations import DonorNeed, Station

MINIMUM_YEARS = METHODS["at_site_flood_frequency"].minimum_years
MOST_DONORS = 30
# The Flood Estimation Handbook's pool has five times as many years as the return period.
YEARS_PER_PERIOD = 5

_FETCHED_KM = 200
_FEWEST_DONORS = METHODS["pooled_growth_curve"].minimum_donors


class Gauge(NamedTuple):
    station: Station
    series: AnnualSeries


class Pool(NamedTuple):
    gauges: list[Gauge]
    missed: tuple[DonorsMissed, ...] = ()


def flood_need(variable: Variable, radius_km: float) -> DonorNeed:
    """A dozen donors of the usual length hold five times a 100-year period."""
    return DonorNeed(variable, min(radius_km, _FETCHED_KM), MINIMUM_YEARS, 12)


def named_donors(site: Station, ids: tuple[str, ...], flood: FloodBasis | None, pack: Pack) -> list[Gauge]:
    """A site with no floods of its own takes instantaneous peaks if every donor has them."""
    stations = list({station.id: station for station in map(pack.station, ids) if station.id != site.id}.values())
    flood = flood or ("instantaneous" if all(station.holds("annual_peak") for station in stations) else "daily_mean")
    donors = []
    for station in stations:
        if not (series := _floods(station, flood, pack)):
            raise InputError(
                f"{station.id} has no record of {FLOOD_NAMES[flood]}s. Peak flows and daily-mean floods grow "
                "differently, so a pool holds one kind only."
            )
        if series.years < MINIMUM_YEARS:
            has = count(series.years, "complete year")
            raise UnsupportedRecordError(f"the donor {station.id} has {has} and a donor needs {MINIMUM_YEARS}")
        donors.append(Gauge(station, series))
    return donors


def nearest_donors(
    site: Station, lat: float, lon: float, radius_km: float, flood: FloodBasis | None, years: float, pack: Pack
) -> Pool:
    """The nearest unregulated gauges with the same kind of flood, until they have this many years between them."""
    near = [
        station
        for away, station in pack.nearest_recorded(lat, lon)
        if away <= radius_km and station.id != site.id and _long_enough(station)
        if not ((dams := regulation(station, pack)) and dams.regulated)
    ]
    found, missing = 0, list[str]()
    kinds: tuple[FloodBasis, ...] = (flood,) if flood else ("instantaneous", "daily_mean")
    for kind in kinds:
        donors: list[Gauge] = []
        fetched = pack.donors(
            lat, lon, flood_need("annual_peak" if kind == "instantaneous" else "discharge", radius_km)
        )
        missing += fetched.missing
        joined = {station.id: station for station in (*near, *fetched.stations) if station.id != site.id}
        for station in sorted(joined.values(), key=lambda each: float(distance_km(lat, lon, each.lat, each.lon))):
            if (series := _floods(station, kind, pack)) and series.years >= MINIMUM_YEARS:
                donors.append(Gauge(station, series))
            enough = len(donors) >= _FEWEST_DONORS and sum(donor.series.years for donor in donors) >= years
            if enough or len(donors) == MOST_DONORS:
                break
        if len(donors) >= _FEWEST_DONORS:
            basis = Basis(site.name, "Retrieval", "", None, "indicative")
            return Pool(donors, tuple(DonorsMissed(basis, why) for why in missing[:1]))
        found = max(found, len(donors))
    if missing:
        raise UnreachableError(f"Too few donor gauges could be fetched. {missing[0]}")
    raise UnsupportedRecordError(
        f"pooling needs {_FEWEST_DONORS} donors, and within {setting(radius_km, 'km')} AquaScope has "
        f"{count(found, 'unregulated gauge')} with {MINIMUM_YEARS} years of {FLOOD_NAMES[flood] if flood else 'flood'}s"
    )


def _long_enough(station: Station) -> bool:
    """Judged from the index, so that a short record is never loaded."""
    return any(
        held.variable in FLOOD_RECORDS and held.last_year - held.first_year + 1 >= MINIMUM_YEARS
        for held in station.holdings
    )


def _floods(station: Station, flood: FloodBasis, pack: Pack) -> AnnualSeries | None:
    if flood == "instantaneous":
        return known_floods(station, pack) if station.holds("annual_peak") else None
    return daily_mean_floods(station, pack) if station.holds("discharge") else None
