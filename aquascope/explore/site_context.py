"""What a plan needs to know of a site beside its records: the catchment, the donors and the source of its weather."""

import math
from typing import Literal

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts.modelled import RiverUnchecked
from aquascope.core.records import Variable
from aquascope.core.value import Value
from aquascope.explore.annual_series import regulation
from aquascope.explore.catchment import mapped_catchment
from aquascope.explore.missing import MISSING
from aquascope.explore.site_records import KINDS, RIVER, WEATHER, Search, SiteRecord
from aquascope.explore.ungauged.counting import flood_donors, signature_donors
from aquascope.methods.registry import METHODS
from aquascope.methods.registry.method import RecordKind
from aquascope.sources.modelled.stations import era5_at
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

Records = dict[RecordKind, SiteRecord]
Evaporation = Literal["given", "penman_monteith", "hargreaves", "oudin"]

STATED_FOR = "stated for"

_OFFLINE = "The ERA5 reanalysis cannot be reached offline."
_NOWHERE = "The ERA5 reanalysis needs the site's position."
_TEMPERATURES: tuple[Variable, ...] = ("temperature_mean", "temperature_max")
_PENMAN_TERMS: tuple[tuple[Variable, ...], ...] = (
    ("humidity_min", "vapour_pressure"),
    ("wind_speed", "wind_speed_10m"),
    ("sunshine", "solar_radiation"),
)


class Context(Value, frozen=True):
    """`donors` can lend flow signatures, and `no_donors` says why there are none. `flood_donors` can lend floods.

    `river` is the id of the site's flow record, withheld or not. `reanalysis` is the site's ERA5 cell, and
    `no_reanalysis` says why it cannot be reached. `rain` and `weather` are the stations that give the rain and the
    evaporation or temperature, or failing them that cell; `water_balance` is whether both are long enough for the
    problem's. `evaporation` is the best that `weather` gives with nothing assumed, and `temperature` its variable.
    """

    years_by_variable: dict[RecordKind, int]
    completeness_by_variable: dict[RecordKind, float]
    area_km2: float | None
    area_source: str
    needs_area: bool
    river: str | None
    donors: int
    no_donors: str
    flood_donors: int
    flood_donor_years: int
    dams: int | None
    regulated: bool
    reanalysis: Station | None
    no_reanalysis: str
    rain: Station | None
    weather: Station | None
    evaporation: Evaporation | None
    temperature: Variable | None
    water_balance: bool
    present_year: int
    unreachable: tuple[str, ...]
    unsearched: tuple[RecordKind, ...] = ()


def reanalysis_at(place: tuple[float, float] | None, pack: Pack) -> Station | None:
    return era5_at(*place) if place and not pack.transport.offline else None


def mapped_area(search: Search) -> tuple[float, str] | None:
    """The area from a service, and its source. A modelled reach counts only if no other stream could be meant."""
    if not search.place or search.pack.transport.offline:
        return None
    try:
        found = mapped_catchment(*search.place, "", search.pack)
    except MISSING:
        return None
    if found.area_km2 and found.area_from == "nldi":
        return found.area_km2, "traced by the USGS's NLDI"
    rival = any(isinstance(fact, RiverUnchecked) and (fact.nearer_km2 or fact.larger_km2) for fact in found.facts)
    doubtful = rival or any(kind in search.passed_over for kind in RIVER)
    return (found.area_km2, "that of the GEOGLOWS reach at the point") if found.area_km2 and not doubtful else None


def site_context(
    search: Search,
    needs: tuple[RecordKind, ...],
    records: Records,
    river: Station | None,
    reanalysis: Station | None,
    present_year: int,
    modelled: bool,
) -> Context:
    """`river` is the gauge or table that has the site's flows, even if withheld. `modelled` problems run GR4J."""
    place, pack, (area_km2, area_source) = search.place, search.pack, _area(search, river)
    donors, no_donors = 0, "it has no position"
    if place and needs[0] in RIVER and not modelled:
        try:
            donors, no_donors = signature_donors(*place, river, area_km2, pack), ""
        except UnsupportedRecordError as reason:
            no_donors = str(reason)
    spans = flood_donors(*place, river, pack) if place and "floods" in needs else []
    dams = regulation(river, pack) if river else None
    rain, weather = (
        records[kind].station if kind in records else reanalysis for kind in ("precipitation", "temperature")
    )
    weather_years = [records[kind].years for kind in WEATHER if kind in records]
    fewest = METHODS["gr4j_calibration"].defensible_years if modelled else METHODS["soil_water_balance"].minimum_years
    return Context(
        years_by_variable={kind: records[kind].years if kind in records else 0 for kind in KINDS},
        completeness_by_variable={kind: records[kind].completeness if kind in records else 0.0 for kind in KINDS},
        area_km2=area_km2,
        area_source=area_source,
        needs_area=not area_km2 and _needs_area(search, records, modelled, donors),
        river=river.id if river else None,
        donors=donors,
        no_donors=no_donors,
        flood_donors=len(spans),
        flood_donor_years=sum(spans),
        dams=dams.dams if dams else None,
        regulated=bool(dams and dams.regulated),
        reanalysis=reanalysis,
        no_reanalysis="" if reanalysis else _OFFLINE if place else _NOWHERE,
        rain=rain,
        weather=weather,
        evaporation=_evaporation(weather) if weather else None,
        temperature=next((name for name in _TEMPERATURES if weather and weather.holds(name)), None),
        water_balance=bool(rain and weather) and min(weather_years, default=math.inf) >= fewest,
        present_year=present_year,
        unreachable=tuple(dict.fromkeys(why for reasons in search.unreachable.values() for why in reasons)),
        unsearched=tuple(search.unreachable),
    )


def _area(search: Search, river: Station | None) -> tuple[float | None, str]:
    if search.area_km2:
        return search.area_km2, search.area_source
    for station in (river, search.named, search.at_point):
        if station and station.area_km2:
            return station.area_km2, f"{STATED_FOR} {station.name}"
    return None, ""


def _needs_area(search: Search, records: Records, modelled: bool, donors: int) -> bool:
    """A model needs flows as depths and the rest need rates. With no flows, the area may bring a gauge or donors."""
    flows = records.get("discharge")
    if flows and (flows.variable == "runoff") != modelled:
        return True
    if "floods" in records or (flows and (modelled or flows.years >= METHODS["flow_duration"].defensible_years)):
        return False
    return any(kind in search.passed_over for kind in RIVER) or bool(donors)


def _evaporation(weather: Station) -> Evaporation:
    if weather.holds("evaporation"):
        return "given"
    if not (weather.holds("temperature_min") and weather.holds("temperature_max")):
        return "oudin"
    return "penman_monteith" if all(weather.holds(*term) for term in _PENMAN_TERMS) else "hargreaves"
