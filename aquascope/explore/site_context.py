"""What a plan needs to know of a site beside its records: the catchment, the donors and the source of its weather."""

from typing import Literal

from aquascope.core.errors import InputError, UnreachableError, UnsupportedRecordError
from aquascope.core.records import Variable
from aquascope.core.value import Value
from aquascope.explore.annual_series import regulation
from aquascope.explore.site_records import KINDS, Search, SiteRecord
from aquascope.methods.registry.method import RecordKind
from aquascope.methods.registry.quality import RECENT_SAMPLE_YEARS
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

Records = dict[RecordKind, SiteRecord]
Evaporation = Literal["given", "penman_monteith", "hargreaves", "oudin"]

_TEMPERATURES: tuple[Variable, ...] = ("temperature_mean", "temperature_max")
_PENMAN_TERMS: tuple[tuple[Variable, ...], ...] = (
    ("humidity_min", "vapour_pressure"),
    ("wind_speed", "wind_speed_10m"),
    ("sunshine", "solar_radiation"),
)


class Context(Value, frozen=True):
    """`donors` can lend flow signatures, and `no_donors` says why there are none. `flood_donors` can lend floods.

    `reanalysis` is the site's ERA5 cell, if it can be reached. `rain` and `weather` are the stations that give the
    rain and the evaporation or temperature, or failing them that cell. `evaporation` is the best that `weather` can
    give with nothing assumed, and `temperature` the variable that it has. Samples with no dates have no `sample_years`.
    """

    years_by_variable: dict[RecordKind, int]
    completeness_by_variable: dict[RecordKind, float]
    area_km2: float | None
    area_source: str
    donors: int
    no_donors: str
    flood_donors: int
    flood_donor_years: int
    dams: int | None
    regulated: bool
    reanalysis: Station | None
    rain: Station | None
    weather: Station | None
    evaporation: Evaporation | None
    temperature: Variable | None
    sample_years: int | None
    present_year: int
    unreachable: tuple[str, ...]


def reanalysis_at(place: tuple[float, float] | None, pack: Pack) -> Station | None:
    try:
        return pack.station(f"era5/{place[0]:.2f},{place[1]:.2f}") if place else None
    except (InputError, UnreachableError):
        return None


def site_context(
    search: Search,
    needs: tuple[RecordKind, ...],
    records: Records,
    river: Station | None,
    reanalysis: Station | None,
    present_year: int,
) -> Context:
    """`river` is the gauge or table that has the site's flows, even if they are withheld."""
    # Not needed to start the page.
    from aquascope.explore.ungauged.counting import flood_donors, signature_donors  # noqa: PLC0415

    place, pack, (area_km2, area_source) = search.place, search.pack, _area(search, river)
    donors, no_donors = 0, "it has no position"
    if place and needs[0] in ("floods", "discharge"):
        try:
            donors, no_donors = signature_donors(*place, river, area_km2, pack), ""
        except UnsupportedRecordError as reason:
            no_donors = str(reason)
    spans = flood_donors(*place, river, pack) if place and "floods" in needs else []
    dams = regulation(river, pack) if river else None
    rain, weather = (
        records[kind].station if kind in records else reanalysis for kind in ("precipitation", "temperature")
    )
    return Context(
        years_by_variable={kind: records[kind].years if kind in records else 0 for kind in KINDS},
        completeness_by_variable={kind: records[kind].completeness if kind in records else 0.0 for kind in KINDS},
        area_km2=area_km2,
        area_source=area_source,
        donors=donors,
        no_donors=no_donors,
        flood_donors=len(spans),
        flood_donor_years=sum(spans),
        dams=dams.dams if dams else None,
        regulated=bool(dams and dams.regulated),
        reanalysis=reanalysis,
        rain=rain,
        weather=weather,
        evaporation=_evaporation(weather) if weather else None,
        temperature=next((name for name in _TEMPERATURES if weather and weather.holds(name)), None),
        sample_years=RECENT_SAMPLE_YEARS if "samples" in records and records["samples"].last_year else None,
        present_year=present_year,
        unreachable=tuple(dict.fromkeys(why for reasons in search.unreachable.values() for why in reasons)),
    )


def _area(search: Search, river: Station | None) -> tuple[float | None, str]:
    if search.area_km2:
        return search.area_km2, "given by the user"
    for station in (river, search.named):
        if station and station.area_km2:
            return station.area_km2, f"stated for {station.name}"
    return None, ""


def _evaporation(weather: Station) -> Evaporation:
    if weather.holds("evaporation"):
        return "given"
    if not (weather.holds("temperature_min") and weather.holds("temperature_max")):
        return "oudin"
    return "penman_monteith" if all(weather.holds(*term) for term in _PENMAN_TERMS) else "hargreaves"
