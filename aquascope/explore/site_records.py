"""The record of each kind that speaks for a site, with its length and completeness."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError, NoDataError, UnreachableError, UnsupportedRecordError
from aquascope.core.numbers import quantity
from aquascope.core.records import Record, TimeStep, Variable
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS, annual_floods
from aquascope.explore.nearby import AT_SITE_KM, FURTHEST_GAUGE_KM, Nearby, gauge_reach_km, other_river
from aquascope.methods.annual_floods import water_year_maxima
from aquascope.methods.change.annual import spacing
from aquascope.methods.monthly_series import monthly_means
from aquascope.methods.registry.method import RecordKind
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Station

# Each station that is only listed may cost a request to look into.
_MOST_OPENED = 3


class Kind(NamedTuple):
    """`reach_km` is how far off a station may stand. A gauge has none: its river and its catchment decide."""

    name: str
    variables: tuple[Variable, ...]
    reach_km: float | None


KINDS: dict[RecordKind, Kind] = {
    "floods": Kind("flow record", FLOOD_RECORDS, None),
    "discharge": Kind("record of daily flow", ("discharge", "runoff"), None),
    "precipitation": Kind("rain record", ("precipitation",), 25),
    "temperature": Kind("temperature record", ("temperature_mean", "temperature_max", "evaporation"), 25),
    "groundwater_level": Kind("record of groundwater levels", ("groundwater_level", "groundwater_depth"), 10),
    "samples": Kind("water-quality samples", ("dissolved_oxygen", "water_temperature", "conductivity"), None),
}
RIVER: tuple[RecordKind, ...] = ("floods", "discharge")
WEATHER: tuple[RecordKind, ...] = ("precipitation", "temperature")


class SiteRecord(Value, frozen=True):
    """`years` are complete ones; for a well or samples, those with a reading. `fault` says why there are none.

    `count` is of values, or of sampling occasions. A table has no `distance_km`.
    """

    id: str
    station: Station
    distance_km: float | None
    variable: Variable | None
    step: TimeStep
    count: int
    years: int
    completeness: float
    first_year: int | None
    last_year: int | None
    fault: str = ""


class Search:
    """The stations around one site. It notes the gauges that it passed over and the sources that did not answer."""

    def __init__(
        self,
        place: tuple[float, float] | None,
        named: Station | None,
        area_km2: float | None,
        pack: Pack,
        area_source: str = "given by the user",
    ) -> None:
        self.area_source = area_source
        self.place, self.named, self.area_km2, self.pack = place, named, area_km2, pack
        self.passed_over: dict[RecordKind, str] = {}
        self.unreachable: dict[RecordKind, dict[str, None]] = {}

    def record(self, kind: RecordKind, wanted_years: int, reach_km: float | None) -> SiteRecord | None:
        """A user's table, else the named station, else the nearest that has the years wanted, else the longest.

        With no `reach_km`, a station must be on the site's own river.
        """
        tables = [self.pack.station(f"{UPLOAD}/{name}") for name in self.pack.uploads]
        named = self.named
        if (
            named
            and named not in tables
            and kind in RIVER
            and (because := other_river(Nearby(named, 0), self.area_km2))
        ):
            self.passed_over[kind], named = f"{named.name} ({named.id}) does not stand for the site: {because}.", None
        for chosen in ([named] if named in tables else [], tables, [named]):
            held = [found for each in chosen if each and has(each, kind) and (found := self._measure(each, kind, None))]
            if held:
                return max(held, key=lambda record: record.years)
        # Someone who names a gauge means that river, so no other gauge stands in for it.
        if reach_km is None and self.named and self.named.source != UPLOAD:
            return None
        found: list[SiteRecord] = []
        for near in self._around(kind, reach_km):
            found += filter(None, [self._measure(near.station, kind, near.distance_km)])
            if found and (found[-1].years >= wanted_years or len(found) == _MOST_OPENED):
                break
        return max(found, key=lambda record: record.years, default=None)

    def _around(self, kind: RecordKind, fixed_km: float | None) -> Iterator[Nearby]:
        if not self.place:
            return
        reach_km = fixed_km or (gauge_reach_km(self.area_km2) if self.area_km2 else AT_SITE_KM)
        recorded = [
            Nearby(station, away)
            for away, station in self.pack.nearest_recorded(*self.place)
            if away <= (fixed_km or FURTHEST_GAUGE_KM) and has(station, kind)
        ]
        for near in self._then_listed(recorded, reach_km, kind):
            if fixed_km or not (because := other_river(near, self.area_km2)):
                yield near
            else:
                self.passed_over.setdefault(
                    kind,
                    f"{near.station.name} ({near.station.id}), {quantity(near.distance_km, 'km')} away, does not "
                    f"stand for the site: {because}.",
                )

    def _then_listed(self, recorded: list[Nearby], reach_km: float, kind: RecordKind) -> Iterator[Nearby]:
        """The lists are loaded only if no station that is known to have the record will do."""
        yield from recorded
        # The lists are of river gauges.
        if not self.place or KINDS[kind].reach_km:
            return
        known = {near.station.id for near in recorded}
        listed = [Nearby(each, away) for away, each in self.pack.within(*self.place, reach_km) if each.id not in known]
        for near in [near for near in listed if not other_river(near, self.area_km2)][:_MOST_OPENED]:
            try:
                station = self.pack.station(near.station.id)
            except UnreachableError as error:
                self.missed(kind, str(error))
                continue
            if has(station, kind):
                yield Nearby(station, near.distance_km)

    def _measure(self, station: Station, kind: RecordKind, distance_km: float | None) -> SiteRecord | None:
        try:
            return measure(station, kind, distance_km, self.pack)
        except UnreachableError as error:
            self.missed(kind, str(error))
        except NoDataError:
            pass
        return None

    def missed(self, kind: RecordKind, why: str) -> None:
        self.unreachable.setdefault(kind, {})[why] = None


def has(station: Station, kind: RecordKind) -> bool:
    if kind == "samples":
        return bool(station.samples) or (station.source != UPLOAD and station.holds(*KINDS[kind].variables))
    if kind == "temperature" and not station.holds("temperature_mean"):
        return station.holds("evaporation") or (station.holds("temperature_max") and station.holds("temperature_min"))
    return station.holds(*KINDS[kind].variables)


def measure(station: Station, kind: RecordKind, distance_km: float | None, pack: Pack) -> SiteRecord:
    if kind == "samples":
        return _sampled(station, distance_km, pack)
    record = pack.record(station, next(name for name in KINDS[kind].variables if station.holds(name)))
    first, last = (record.dates[[0, -1]].astype("datetime64[Y]").astype(int) + 1970).tolist()
    try:
        years, fault = _years(station, kind, record, pack), ""
    except UnsupportedRecordError as reason:
        years, fault = 0, f"It cannot be used, because {reason}."
    except InputError as error:
        years, fault = 0, str(error)
    size = record.dates.size
    if record.step in ("day", "month") and kind != "groundwater_level":
        ends = record.dates[[0, -1]].astype("datetime64[D]" if record.step == "day" else "datetime64[M]")
        completeness = size / (int(np.diff(ends).astype(int)[0]) + 1)
    else:
        completeness = min(years / (last - first + 1), 1.0)
    return SiteRecord(
        station.id, station, distance_km, record.variable, record.step, size, years, completeness, first, last, fault
    )


def _years(station: Station, kind: RecordKind, record: Record, pack: Pack) -> int:
    """Counted as the methods that read this kind of record count them."""
    if kind == "floods":
        return annual_floods(station, pack).values.size
    if kind == "groundwater_level":
        return len(set(record.dates.astype("datetime64[Y]").astype(int).tolist()))
    if kind == "discharge":
        if spacing(record) != "day" and record.dates.size > 1:
            raise UnsupportedRecordError("its flows are not daily")
        return water_year_maxima(record, pack.water_year_month(station)).values.size
    return int(monthly_means(record.dates, record.values).counts().min())


def _sampled(station: Station, distance_km: float | None, pack: Pack) -> SiteRecord:
    from aquascope.sources.samples import measurements  # noqa: PLC0415  Not needed to start the page.

    found = measurements(station, pack)
    years = {each.day.year for each in found if each.day}
    dated = all(each.day for each in found)
    first, last = (min(years), max(years)) if dated and years else (None, None)
    completeness = len(years) / (last - first + 1) if first and last else 0.0
    occasions = len({each.sample for each in found})
    return SiteRecord(
        station.id, station, distance_km, None, "irregular", occasions, len(years), completeness, first, last
    )
