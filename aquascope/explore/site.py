"""The reconnaissance: what is known at a place, and which methods it can support."""

from typing import NamedTuple

from msgspec.structs import replace

from aquascope.core.errors import InputError, UnreachableError, UnsupportedRecordError
from aquascope.core.figures import Table
from aquascope.core.geography import check_position
from aquascope.core.numbers import count, exact, percent, position, quantity
from aquascope.core.value import Value
from aquascope.explore.annual_series import annual_floods, leading_method, regulation
from aquascope.explore.nearby import AT_GAUGE_KM, Nearby, nearest_long, station_at
from aquascope.explore.site_records import KINDS, Search, SiteRecord
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.registry import METHODS, Standing, judge
from aquascope.methods.registry.method import RecordKind
from aquascope.sources.pack import DEFAULT_PACK, UPLOAD, Pack
from aquascope.sources.stations import Station

__all__ = ["AT_GAUGE_KM", "Nearby", "SiteAssessment", "assess_site", "station_at"]

# The records that each problem reads, its main one first. Only these are fetched.
PROBLEMS: dict[str, tuple[RecordKind, ...]] = {
    "flood_risk": ("floods", "discharge"),
    "flood_change": ("floods", "discharge"),
    "ungauged_flow": ("discharge",),
    "supply_reliability": ("discharge",),
    "groundwater_decline": ("groundwater_level", "precipitation"),
    "drought_status": ("precipitation", "temperature", "discharge", "groundwater_level"),
    "irrigation_feasibility": ("temperature", "precipitation", "discharge"),
    "water_quality": ("samples",),
    "climate_change": ("discharge", "precipitation", "temperature"),
    "catchment_response": ("discharge", "precipitation", "temperature"),
}
REANALYSIS_YEARS = 40

_RIVER: tuple[RecordKind, ...] = ("floods", "discharge")
_WEATHER: tuple[RecordKind, ...] = ("precipitation", "temperature")
# A station further off is preferred to a nearer one that has fewer years than this.
_WANTED_YEARS: dict[RecordKind, int] = {
    "precipitation": METHODS["spi"].minimum_years,
    "temperature": METHODS["spei"].minimum_years,
    "groundwater_level": METHODS["sgi"].minimum_years,
}


class Context(Value, frozen=True):
    """`donors` can lend flow signatures, and `no_donors` says why there are none. `flood_donors` can lend floods.

    `reanalysis` is the id of the site's ERA5 cell if it can be reached. `weather` is that of the station with
    temperatures, or failing one the reanalysis.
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
    reanalysis: str | None
    weather: str | None
    unreachable: tuple[str, ...]


class SiteAssessment(Result, frozen=True):
    """`station` holds the problem's main record, and `summary` says so or why there is none.

    A user's table needs no position. `withheld` is the gauge whose record was set aside to test a transfer.
    """

    lat: float | None
    lon: float | None
    name: str
    problem: str | None
    station: Station | None
    gauge: str | None
    withheld: Station | None
    records: dict[RecordKind, SiteRecord]
    context: Context
    methods: dict[str, Standing]
    nearest: tuple[Nearby, ...]
    flood_years: int
    flood_method: str | None
    summary: str

    def standing(self, method: str, return_period: float | None = None) -> Standing:
        """Whether a method of the registry is defensible here."""
        context, kind = self.context, METHODS[method].rests_on
        if kind == "any":
            kind = _needs(self.problem)[0]
        if kind == "donors":
            pooled = METHODS[method].extrapolates
            years = self.flood_years + context.flood_donor_years
            return judge(method, years, return_period, donors=context.flood_donors if pooled else context.donors)
        modelled = REANALYSIS_YEARS if context.reanalysis and kind in _WEATHER else 0
        if kind not in self.records and not modelled:
            return Standing("not_defensible", f"the site has no {KINDS[kind].name}")
        return judge(method, max(context.years_by_variable[kind], modelled), return_period, area_km2=context.area_km2)


class _Donors(NamedTuple):
    flows: int = 0
    none_because: str = ""
    floods: int = 0
    flood_years: int = 0


@tool("Assess the site")
def assess_site(
    lat: float | None = None,
    lon: float | None = None,
    gauge: str | None = None,
    problem: str | None = None,
    area_km2: Area | None = None,
    withhold: bool = False,
    *,
    pack: Pack = DEFAULT_PACK,
) -> SiteAssessment:
    """The records that speak for a place, their length, the catchment, the donors and each method's standing.

    lat, lon  the site; by default, the gauge's position
    gauge     the id of the station at the site
    problem   a playbook's id, so that only the records that it needs are looked for
    area_km2  the area that drains to the site; a gauge that drains a different one does not speak for it
    withhold  set the gauge's flows aside, so that a transfer can be tested against them
    """
    named = pack.station(gauge) if gauge else None
    place, needs = _place(lat, lon, named, pack), _needs(problem)
    search = Search(place, named, area_km2, pack)
    records = {kind: found for kind in needs if (found := search.record(kind, _WANTED_YEARS.get(kind, 0)))}
    river = next((records[kind].station for kind in _RIVER if kind in records), None)
    if withhold and not river:
        raise InputError("There is no flow record at the site to withhold.")
    if withhold:
        records = {kind: record for kind, record in records.items() if kind not in _RIVER}

    main = records.get(needs[0]) or (None if problem in PROBLEMS else next(iter(records.values()), None))
    at_site = main.station if main and (KINDS[needs[0]].reach_km is None or main.distance_km is None) else None
    subject = at_site or (river if withhold else None) or named
    name = subject.name if subject else position(*place) if place else next(iter(pack.uploads))
    published = next((each for each in (river, named) if each and each.area_km2), None)
    area_source = "given by the user" if area_km2 else f"published for {published.name}" if published else ""
    area_km2 = area_km2 or (published.area_km2 if published else None)
    donors = _donors(place, river, area_km2, needs, pack) if place else _Donors(0, "it has no position")
    dams = regulation(river, pack) if river else None
    reanalysis = _reanalysis(place, pack) if place else None
    context = Context(
        years_by_variable={kind: records[kind].years if kind in records else 0 for kind in KINDS},
        completeness_by_variable={kind: records[kind].completeness if kind in records else 0.0 for kind in KINDS},
        area_km2=area_km2,
        area_source=area_source,
        donors=donors.flows,
        no_donors=donors.none_because,
        flood_donors=donors.floods,
        flood_donor_years=donors.flood_years,
        dams=dams.dams if dams else None,
        regulated=bool(dams and dams.regulated),
        reanalysis=reanalysis,
        weather=records["temperature"].id if "temperature" in records else reanalysis,
        unreachable=tuple(search.unreachable),
    )

    nearest = nearest_long(*place, pack) if place else ()
    if withhold and river and needs[0] in _RIVER:
        summary = f"The record of {river.name} ({river.id}) is withheld, and the site is treated as ungauged."
    else:
        summary = _found(main, needs[0]) if main else _not_found(name, needs[0], search, nearest)
    floods = records.get("floods")
    site = SiteAssessment(
        lat=place[0] if place else None,
        lon=place[1] if place else None,
        name=name,
        problem=problem,
        station=main.station if main else None,
        gauge=main.id if main else None,
        withheld=river if withhold else None,
        records=records,
        context=context,
        methods={},
        nearest=nearest,
        flood_years=context.years_by_variable["floods"],
        flood_method=leading_method(floods.station, annual_floods(floods.station, pack))
        if floods and not floods.fault
        else None,
        summary=summary,
    )
    methods = {name: site.standing(name) for name in METHODS if METHODS[name].rests_on in (*needs, "any", "donors")}
    return replace(site, methods=methods, tables=_tables(records, methods))


def _needs(problem: str | None) -> tuple[RecordKind, ...]:
    return PROBLEMS.get(problem or "", tuple(KINDS))


def _place(lat: float | None, lon: float | None, named: Station | None, pack: Pack) -> tuple[float, float] | None:
    if lat is not None and lon is not None:
        check_position(lat, lon)
        return lat, lon
    if lat is not None or lon is not None or not (named or pack.uploads):
        raise InputError("Give the site as lat and lon, as a gauge, or as a table.")
    return (named.lat, named.lon) if named and named.source != UPLOAD else None


def _reanalysis(place: tuple[float, float], pack: Pack) -> str | None:
    try:
        return pack.station(f"era5/{place[0]:.2f},{place[1]:.2f}").id
    except (InputError, UnreachableError):
        return None


def _donors(
    place: tuple[float, float],
    river: Station | None,
    area_km2: float | None,
    needs: tuple[RecordKind, ...],
    pack: Pack,
) -> _Donors:
    """Counted from the station lists, so that no donor's record is fetched."""
    # Not needed to start the page.
    from aquascope.explore.ungauged.counting import flood_donors, signature_donors  # noqa: PLC0415

    found = _Donors(0, "it needs none")
    if "floods" in needs:
        spans = flood_donors(*place, river, pack)
        found = found._replace(floods=len(spans), flood_years=sum(spans))
    if "discharge" in needs:
        try:
            found = found._replace(flows=signature_donors(*place, river, area_km2, pack), none_because="")
        except UnsupportedRecordError as reason:
            found = found._replace(none_because=str(reason))
    return found


def _found(record: SiteRecord, kind: RecordKind) -> str:
    station, away = record.station, record.distance_km
    if station.source == UPLOAD:
        said = f"The study uses your table {station.name}."
    elif away is None:
        said = f"The study uses the record of {station.name} ({station.id})."
    elif KINDS[kind].reach_km:
        said = f"The study uses the {KINDS[kind].name} of {station.name} ({station.id}), {quantity(away, 'km')} away."
    else:
        said = f"The study is for the gauge {station.name} ({station.id}), {quantity(away, 'km')} from the point given."
        if away > AT_GAUGE_KM:
            said += " It takes the point to be on that river."
    return f"{said} {record.fault}".rstrip()


def _not_found(name: str, kind: RecordKind, search: Search, nearest: tuple[Nearby, ...]) -> str:
    reach_km, what = KINDS[kind].reach_km, KINDS[kind].name
    where = f"within {quantity(reach_km, 'km')} of {name}" if reach_km else f"at {name}"
    if search.unreachable:
        said = [f"AquaScope could not get the {what} {where}.", *search.unreachable]
    else:
        said = [f"AquaScope holds no {what} {where}."]
    if kind in search.passed_over:
        said.append(search.passed_over[kind])
    elif kind in _RIVER and nearest:
        closest, away = nearest[0].station, quantity(nearest[0].distance_km, "km")
        said.append(f"The nearest long one is {closest.name} ({closest.id}), {away} away.")
    return " ".join(said)


def _tables(records: dict[RecordKind, SiteRecord], methods: dict[str, Standing]) -> tuple[Table, ...]:
    held = Table(
        "The records that speak for the site",
        ("Record", "Station", "Distance", "Period", "Years", "Complete"),
        tuple(
            (
                "Annual floods" if kind == "floods" else KINDS[kind].name.capitalize(),
                f"{record.station.name} ({record.id})",
                "" if record.distance_km is None else quantity(record.distance_km, "km"),
                f"{record.first_year}–{record.last_year}" if record.first_year else count(record.count, "sample"),
                exact(record.years),
                percent(record.completeness),
            )
            for kind, record in records.items()
        ),
    )
    standings = Table(
        "The standing of each method",
        ("Method", "Standing", "Because"),
        tuple((METHODS[name].title, each.verdict.replace("_", " "), each.reason) for name, each in methods.items()),
    )
    return (held, standings) if records else (standings,)
