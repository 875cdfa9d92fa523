"""The reconnaissance: what is known at a place, and which methods it can support."""

import math
from datetime import date

from msgspec.structs import replace

from aquascope.core.errors import InputError, UnreachableError
from aquascope.core.figures import Table
from aquascope.core.geography import check_position
from aquascope.core.numbers import count, exact, percent, position, quantity, setting
from aquascope.explore.annual_series import annual_floods, leading_method
from aquascope.explore.nearby import AT_GAUGE_KM, Nearby, nearest_long
from aquascope.explore.site_context import STATED_FOR, Context, Records, mapped_area, reanalysis_at, site_context
from aquascope.explore.site_records import KINDS, RIVER, WEATHER, Search, SiteRecord
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.registry import METHODS, Standing, judge
from aquascope.methods.registry.method import RecordKind
from aquascope.sources.pack import DEFAULT_PACK, UPLOAD, Pack
from aquascope.sources.stations import Station

# The records that each problem reads, its main one first. Only these are fetched.
PROBLEMS: dict[str, tuple[RecordKind, ...]] = {
    "flood_risk": ("floods", "discharge"),
    "flood_change": ("floods", "discharge"),
    "ungauged_flow": ("discharge",),
    "supply_reliability": ("discharge",),
    "groundwater_decline": ("groundwater_level", "precipitation", "temperature"),
    "drought_status": ("precipitation", "temperature", "discharge", "groundwater_level"),
    "irrigation_feasibility": ("discharge", "temperature", "precipitation"),
    "water_quality": ("samples",),
    "climate_change": ("discharge", "precipitation", "temperature"),
    "catchment_response": ("discharge", "precipitation", "temperature"),
}
REANALYSIS_YEARS = 40

# A station further off, or the reanalysis, is preferred to a nearer one that has fewer years than this.
_WANTED_YEARS: dict[RecordKind, int] = {
    "precipitation": METHODS["spi"].minimum_years,
    "temperature": METHODS["spei"].minimum_years,
    "groundwater_level": METHODS["sgi"].minimum_years,
}
_NEED_NO_RECORD = ("reanalysis_climate", "modelled_flow")
_MODELLED_DAILY = ("climate_change", "catchment_response")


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
    flood_water_years: tuple[int, ...]
    flood_method: str | None
    summary: str

    @property
    def unconfirmed(self) -> SiteRecord | None:
        """The main record, if it is a gauge's that lies off the point and no catchment area ties the two together."""
        kind = _needs(self.problem)[0]
        record = None if KINDS[kind].reach_km else self.records.get(kind)
        checked = self.context.area_km2 and not self.context.area_source.startswith(STATED_FOR)
        return record if record and (record.distance_km or 0) > AT_GAUGE_KM and not checked else None

    def standing(self, method: str, return_period: float | None = None) -> Standing:
        """Whether a method of the registry is defensible here."""
        context, kind = self.context, METHODS[method].rests_on
        if kind == "any":
            kind = _needs(self.problem)[0]
        if kind == "donors":
            pooled = METHODS[method].extrapolates
            years = self.flood_years + context.flood_donor_years
            return judge(method, years, return_period, donors=context.flood_donors if pooled else context.donors)
        modelled = REANALYSIS_YEARS if context.reanalysis and kind in WEATHER else 0
        if kind not in self.records and not modelled:
            lack = "AquaScope could not get any" if kind in context.unsearched else "the site has no"
            return Standing("not_defensible", f"{lack} {KINDS[kind].name}")
        return judge(method, max(context.years_by_variable[kind], modelled), return_period, area_km2=context.area_km2)


@tool("Assess the site")
def assess_site(
    lat: float | None = None,
    lon: float | None = None,
    gauge: str | None = None,
    problem: str | None = None,
    area_km2: Area | None = None,
    withhold: bool = False,
    present_year: int | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> SiteAssessment:
    """The records that speak for a place, their length, the catchment, the donors and each method's standing.

    lat, lon      the site; by default, the gauge's position
    gauge         the id of the station at the site
    problem       a playbook's id, so that only the records that it needs are looked for
    area_km2      the area that drains to the site; a gauge that drains a different one does not speak for it
    withhold      set the gauge's flows aside, so that a transfer can be tested against them
    present_year  against which a record is judged to have ended; by default this year
    """
    named, unreached = _named(gauge, pack)
    place, needs, present_year = _place(lat, lon, named, pack), _needs(problem), present_year or date.today().year
    search = Search(place, named, area_km2, pack)
    records, river, context = _survey(search, problem, withhold, present_year)
    # A table's owner knows its area better than a map does.
    if context.needs_area and not (river and river.source == UPLOAD) and (mapped := mapped_area(search)):
        search = Search(place, named, mapped[0], pack, mapped[1])
        records, river, context = _survey(search, problem, withhold, present_year)
    if unreached:
        search.missed(needs[0], unreached)
        context = replace(context, unreachable=(unreached, *context.unreachable), unsearched=needs)

    main = records.get(needs[0]) or (None if problem in PROBLEMS else next(iter(records.values()), None))
    at_site = main.station if main and (KINDS[needs[0]].reach_km is None or main.distance_km is None) else None
    subject = at_site or river or (None if needs[0] in RIVER and needs[0] in search.passed_over else named)
    name = subject.name if subject else position(*place) if place else next(iter(pack.uploads))
    nearest = nearest_long(*place, pack) if place else ()
    if withhold and river and needs[0] in RIVER:
        summary = f"The record of {river.name} ({river.id}) is withheld, and the site is treated as ungauged."
    else:
        summary = _found(main, needs[0]) if main else _not_found(name, needs[0], search, nearest)
    usable = records["floods"].station if "floods" in records and not records["floods"].fault else None
    floods = annual_floods(usable, pack) if usable else None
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
        flood_water_years=tuple(floods.water_years.tolist()) if floods else (),
        flood_method=leading_method(usable, floods, pack) if usable and floods else None,
        summary=summary,
    )
    methods = {name: site.standing(name) for name in METHODS if METHODS[name].rests_on in (*needs, "any", "donors")}
    return replace(site, methods=methods, tables=_tables(records, methods, context))


def _needs(problem: str | None) -> tuple[RecordKind, ...]:
    return PROBLEMS.get(problem or "", tuple(KINDS))


def _named(gauge: str | None, pack: Pack) -> tuple[Station | None, str]:
    """A listed gauge whose agency cannot be reached still gives the site its place, with the reason."""
    try:
        return (pack.station(gauge) if gauge else None), ""
    except UnreachableError as error:
        if not (listed := pack.with_id(gauge or "")):
            raise
        return listed[0], str(error)


def _survey(
    search: Search, problem: str | None, withhold: bool, present_year: int
) -> tuple[Records, Station | None, Context]:
    """The station is the one with the site's flows, even if they are withheld."""
    reanalysis = reanalysis_at(search.place, search.pack)
    records = _records(search, problem, present_year, bool(reanalysis))
    # A drought is read at any gauge in the district, which says nothing of the site's own catchment.
    river = next((records[kind].station for kind in RIVER if kind in records and problem != "drought_status"), None)
    if withhold and not river:
        raise InputError("There is no flow record at the site to withhold.")
    if withhold:
        records = {kind: record for kind, record in records.items() if kind not in RIVER}
    modelled = problem in _MODELLED_DAILY
    return records, river, site_context(search, _needs(problem), records, river, reanalysis, present_year, modelled)


def _place(lat: float | None, lon: float | None, named: Station | None, pack: Pack) -> tuple[float, float] | None:
    if lat is not None and lon is not None:
        check_position(lat, lon)
        return lat, lon
    if lat is not None or lon is not None or not (named or pack.uploads):
        raise InputError("Give the site as lat and lon, as a gauge, or as a table.")
    stations = (named, *(pack.station(f"{UPLOAD}/{name}") for name in pack.uploads))
    return next(((each.lat, each.lon) for each in stations if each and not math.isnan(each.lat + each.lon)), None)


def _records(search: Search, problem: str | None, present_year: int, reanalysis: bool) -> Records:
    """A weather station gives way to the reanalysis if it is short, or too old to say whether there is a drought."""
    records: Records = {}
    for kind in _needs(problem):
        district = problem == "drought_status" and kind == "discharge"
        wanted = METHODS["flow_percentile_class"].minimum_years if district else _WANTED_YEARS.get(kind, 0)
        if not (record := search.record(kind, wanted, KINDS["precipitation" if district else kind].reach_km)):
            continue
        where, own = f"The {KINDS[kind].name} of {record.station.name}", record.station.source == UPLOAD
        ended = problem == "drought_status" and (record.last_year or 0) < present_year - 1 and record.distance_km
        if kind in WEATHER and problem in _MODELLED_DAILY and record.step != "day":
            search.passed_over[kind] = f"{where} is not daily."
        elif kind in WEATHER and reanalysis and not own and (ended or record.years < wanted):
            fault = f"ends in {record.last_year}" if ended else f"has only {count(record.years, 'complete year')}"
            search.passed_over[kind] = f"{where} {fault}."
        else:
            records[kind] = record
    return records


def _found(record: SiteRecord, kind: RecordKind) -> str:
    station, away = record.station, record.distance_km
    if station.source == UPLOAD:
        said = f"The study uses your table {station.station_id}."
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
    where = f"within {setting(reach_km, 'km')} of {name}" if reach_km else f"at {name}"
    if kind == "floods" and (
        depths := [table.name for table in search.pack.uploads.values() if "runoff" in table.records]
    ):
        return f"The flows of {depths[0]} are depths, and floods are rates. State the catchment's area (area_km2)."
    if not search.place:
        said = [f"{name} has no {what}, and no position at which to look for one."]
    elif kind in search.unreachable:
        # Offline, every agency gives the same reason.
        why = list(search.unreachable[kind])[: 1 if search.pack.transport.offline else None]
        said = [f"AquaScope could not get any {what} {where}.", *why]
    else:
        said = [] if kind in WEATHER and kind in search.passed_over else [f"AquaScope holds no {what} {where}."]
    if kind in search.passed_over:
        said.append(search.passed_over[kind])
    elif kind in RIVER and nearest:
        closest, away = nearest[0].station, quantity(nearest[0].distance_km, "km")
        said.append(f"The nearest long one is {closest.name} ({closest.id}), {away} away.")
    return " ".join(said)


def _tables(records: Records, methods: dict[str, Standing], context: Context) -> tuple[Table, ...]:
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

    def because(name: str) -> str:
        kind, reason = METHODS[name].rests_on, methods[name].reason
        return (
            f"{reason}, modelled by ERA5" if context.reanalysis and kind in WEATHER and kind not in records else reason
        )

    standings = Table(
        "The standing of each method",
        ("Method", "Standing", "Because"),
        tuple(
            (METHODS[name].title, each.verdict.replace("_", " "), because(name))
            for name, each in methods.items()
            if name not in _NEED_NO_RECORD
        ),
    )
    missed = Table("Sources that were not searched", ("Because",), tuple((why,) for why in context.unreachable))
    return tuple(table for table in (held, missed, standings) if table.rows)
