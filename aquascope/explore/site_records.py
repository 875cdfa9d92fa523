"""The record of each kind that speaks for a site, with its length and completeness."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError, NoDataError, UnreachableError, UnsupportedRecordError
from aquascope.core.geography import distance_km
from aquascope.core.numbers import quantity
from aquascope.core.records import Record, TimeStep, Variable
from aquascope.core.value import Value
from aquascope.explore.annual_series import FLOOD_RECORDS, annual_floods
from aquascope.explore.nearby import AT_GAUGE_KM, FURTHEST_GAUGE_KM, Nearby, gauge_reach_km, other_river
from aquascope.methods.annual_floods import water_year_maxima
from aquascope.methods.change.annual import spacing
from aquascope.methods.monthly_series import monthly_means
from aquascope.methods.registry.method import RecordKind
from aquascope.methods.registry.quality import RECENT_SAMPLE_YEARS
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.samples import measurements
from aquascope.sources.stations import MOST_TRIED, Station, StationKind


class Kind(NamedTuple):
    """`reach_km` is how far off a station may stand. A gauge has none: its river and its catchment decide."""

    name: str
    variables: tuple[Variable, ...]
    reach_km: float | None
    listed_as: StationKind | None


KINDS: dict[RecordKind, Kind] = {
    "floods": Kind("flow record", FLOOD_RECORDS, None, "flow"),
    "discharge": Kind("record of daily flow", ("discharge", "runoff"), None, "flow"),
    "precipitation": Kind("rain record", ("precipitation",), 25, "rain"),
    "temperature": Kind("temperature record", ("temperature_mean", "temperature_max", "evaporation"), 25, None),
    "groundwater_level": Kind("record of groundwater levels", ("groundwater_level", "groundwater_depth"), 10, "well"),
    "samples": Kind(
        "water-quality samples", ("dissolved_oxygen", "water_temperature", "conductivity"), None, "samples"
    ),
}
RIVER: tuple[RecordKind, ...] = ("floods", "discharge")
WEATHER: tuple[RecordKind, ...] = ("precipitation", "temperature")


class SiteRecord(Value, frozen=True):
    """`years` are complete ones; for a well or samples, those with a reading. `fault` says why there are none.

    `count` is of values, or of sampling occasions, which at a station are those of its last five years. A table
    has no `distance_km`.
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
        self.at_point: Station | None = None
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
            held = [
                own for each in chosen if each and may_have(each, kind) and (own := self._measure(each, kind, None))
            ]
            if held:
                return max(held, key=lambda record: record.years)
        # Someone who names a gauge means that river, so no other gauge stands in for it.
        if reach_km is None and self.named and self.named.source != UPLOAD:
            return None
        found: list[SiteRecord] = []
        for near in self._around(kind, reach_km):
            if record := self._measure(near.station, kind, near.distance_km):
                found.append(record)
            if found and (found[-1].years >= wanted_years or len(found) == MOST_TRIED):
                break
        return max(found, key=lambda record: record.years, default=None)

    def _around(self, kind: RecordKind, fixed_km: float | None) -> Iterator[Nearby]:
        """The stations that could speak for the site, nearest first, each opened only when it is wanted."""
        tried, candidates = 0, self._candidates(kind, fixed_km)
        nearest = min(candidates, key=lambda near: near.distance_km, default=None)
        if nearest and not fixed_km and nearest.distance_km <= AT_GAUGE_KM:
            self.at_point = nearest.station
        # A gauge at the point gives the site its area, even if its record cannot be had.
        area_km2 = self.area_km2 or (self.at_point.area_km2 if self.at_point else None)
        for near in candidates:
            listed = near.station
            if not fixed_km and (because := other_river(near, area_km2)):
                if has(listed, kind):
                    away = quantity(near.distance_km, "km")
                    self.passed_over.setdefault(
                        kind, f"{listed.name} ({listed.id}), {away} away, does not stand for the site: {because}."
                    )
                continue
            try:
                station = self.pack.station(listed.id)
            except UnreachableError as error:
                self.missed(kind, str(error))
            except NoDataError:
                pass
            else:
                if may_have(station, kind):
                    yield Nearby(station, near.distance_km)
            if (tried := tried + (not (has(listed, kind) and listed.id in self.pack.recorded))) == MOST_TRIED:
                return

    def _candidates(self, kind: RecordKind, fixed_km: float | None) -> list[Nearby]:
        """The agencies' lists are left alone if a station that is known to have the record stands at the point."""
        if not self.place:
            return []
        found = {
            station.id: Nearby(station, away)
            for away, station in self.pack.nearest_recorded(*self.place)
            if away <= (fixed_km or FURTHEST_GAUGE_KM) and has(station, kind)
        }
        listed_as = KINDS[kind].listed_as
        if listed_as and not any(near.distance_km <= AT_GAUGE_KM for near in found.values()):
            listing = self.pack.near(*self.place, fixed_km or gauge_reach_km(self.area_km2), listed_as)
            for why in listing.missing:
                self.missed(kind, why)
            for station in listing.stations:
                found.setdefault(station.id, Nearby(station, float(distance_km(*self.place, station.lat, station.lon))))
        # Offline, a station that is only listed has nothing to give, and must not crowd out one that has.
        last = self.pack.transport.offline
        return sorted(found.values(), key=lambda near: (last and not has(near.station, kind), near.distance_km))

    def _measure(self, station: Station, kind: RecordKind, away_km: float | None) -> SiteRecord | None:
        try:
            return measure(station, kind, away_km, self.pack)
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


def may_have(station: Station, kind: RecordKind) -> bool:
    """The USGS keeps a station's samples apart from its records, so only asking shows whether it has any."""
    return has(station, kind) or (kind == "samples" and station.source == "usgs")


def measure(station: Station, kind: RecordKind, away_km: float | None, pack: Pack) -> SiteRecord:
    if kind == "samples":
        return _sampled(station, away_km, pack)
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
        station.id, station, away_km, record.variable, record.step, size, years, completeness, first, last, fault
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


def _sampled(station: Station, away_km: float | None, pack: Pack) -> SiteRecord:
    found = measurements(station, pack, None if station.source == UPLOAD else RECENT_SAMPLE_YEARS)
    years = {each.day.year for each in found if each.day}
    dated = all(each.day for each in found)
    first, last = (min(years), max(years)) if dated and years else (None, None)
    completeness = len(years) / (last - first + 1) if first and last else 0.0
    occasions = len({each.sample for each in found})
    return SiteRecord(station.id, station, away_km, None, "irregular", occasions, len(years), completeness, first, last)
