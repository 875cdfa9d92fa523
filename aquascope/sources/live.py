"""The pack, completed and brought up to date from the agencies."""

import re
from datetime import date
from functools import cached_property

from msgspec.structs import replace

from aquascope.core.errors import AquaScopeError, NoDataError, UnreachableError
from aquascope.core.geography import Box, box_around, distance_km
from aquascope.core.records import Record, Variable
from aquascope.sources import donors
from aquascope.sources.agencies import ADAPTERS, agency
from aquascope.sources.listing import listed_by, listed_in
from aquascope.sources.opening import Opened, described, keep_wells, open_station
from aquascope.sources.pack import Pack
from aquascope.sources.serving import served
from aquascope.sources.stations import MOST_TRIED, Catalogue, DonorNeed, Listing, Outline, Sampled, Station, StationKind
from aquascope.sources.transport import Transport
from aquascope.sources.transport.service import DAY, MINUTE

# Wider than this, in degrees, a view would hold too many wells and rain gauges to ask for.
_CLOSE_VIEW = 1.5
_RECENT_SAMPLE_YEARS = 10
_MOST_OPEN = 40


class LivePack(Pack):
    """`station` fetches a station's records, so that its holdings are true. `with_id` never fetches."""

    def station(self, reference: str) -> Station:
        prefixed = re.fullmatch(rf"({'|'.join(ADAPTERS)})[/:\- ](.+)", reference.strip(), re.IGNORECASE)
        if prefixed and not self.with_id(reference):
            source, listed = prefixed[1].lower(), None
            station_id = agency(source).spelled(prefixed[2].strip())
        else:
            listed = super().station(reference)
            source, station_id = listed.source, listed.station_id
        if source in ADAPTERS and re.fullmatch(agency(source).ids, station_id):
            return self._open(source, station_id, listed).station
        return listed or super().station(reference)

    def record(self, station: Station, variable: Variable) -> Record:
        """A station as the pack lists it gives the pack's record, so going through those costs no calls."""
        if (donated := self._donated.get(station)) and donated.variable == variable:
            return donated
        packed = self.recorded.get(station.id)
        if station.source in ADAPTERS and (station.served or not packed):
            opened = self._open(station.source, station.station_id, next(iter(self.with_id(station.id)), None))
            found = opened.records.get(variable)
            if isinstance(found, AquaScopeError):
                raise found
            if found and found.values.size:
                return found
            station = packed if packed and packed.holds(variable) else opened.station
        return super().record(station, variable)

    def water_year_month(self, station: Station) -> int:
        """Canada publishes a peak for each calendar year, so an October year could hold two."""
        return 1 if station.source == "eccc" and station.holds("annual_peak") else super().water_year_month(station)

    def sampled(self, station: Station, years: int | None = None) -> Sampled:
        if station.source not in ("usgs", "wqp"):
            return super().sampled(station, years)
        packed = self.recorded.get(station.id)
        try:
            found = self._fetch_samples(station, years, brief=bool(packed and packed.samples))
        except (UnreachableError, NoDataError):
            if not packed or not (packed.samples or packed.holds("dissolved_oxygen")):
                raise
            return super().sampled(packed, years)
        return found if found.measurements or not packed else super().sampled(packed, years)

    def catalogue(self, source: str) -> Catalogue:
        if source != "uk_ea":
            return super().catalogue(source)
        found = listed_by(self.transport, source, agency(source).extents[0], "flow")
        return Catalogue(
            [each.station_id for each in found],
            [each.name for each in found],
            [each.lat for each in found],
            [each.lon for each in found],
            [each.area_km2 for each in found],
        )

    def within(self, lat: float, lon: float, reach_km: float) -> list[tuple[float, Station]]:
        """England's gauges are among them if its list can be had. `near` says when it cannot."""
        english = listed_in(self.transport, box_around(lat, lon, reach_km), {"uk_ea": ("flow",)}).stations
        packed = (station for _, station in super().within(lat, lon, reach_km))
        return _by_distance(lat, lon, reach_km, [*packed, *english])

    def near(self, lat: float, lon: float, reach_km: float, kind: StationKind) -> Listing:
        # The pack lists every other agency's gauges.
        wanted = dict.fromkeys(("uk_ea",) if kind == "flow" else ADAPTERS, (kind,))
        live = listed_in(self.transport, box_around(lat, lon, reach_km), wanted)
        found = _by_distance(lat, lon, reach_km, [*super().near(lat, lon, reach_km, kind).stations, *live.stations])
        if kind == "well":
            # Whoever asks goes on to try the nearest, and the USGS allows few calls.
            wells = [well for _, well in found[:MOST_TRIED] if well.source == "usgs" and well.id not in self.recorded]
            keep_wells(self.transport, agency("usgs"), wells)
        return Listing(tuple(station for _, station in found), live.missing)

    def stations_in(self, box: Box, most: int = 2000) -> Listing:
        """The USGS is never asked, since moving a map about would soon use up its hourly limit."""
        wanted: dict[str, tuple[StationKind, ...]] = {"uk_ea": ("flow",)}
        if max(box.east - box.west, box.north - box.south) <= _CLOSE_VIEW:
            wanted = dict.fromkeys(("uk_ea", "hubeau", "eccc"), ("flow", "well", "rain"))
        live = listed_in(self.transport.sparingly(), box, wanted)
        listed = (source for source in {each.source for each in live.stations} if self.providers[source].listed)
        packed = {f"{source}/{each}" for source in listed for each in self.catalogue(source).station_id}
        new = (each for each in live.stations if each.id not in packed and each.id not in self.recorded)
        return Listing(tuple(new)[:most], live.missing)

    def possible_donors(self, lat: float, lon: float, need: DonorNeed) -> Listing:
        if self.transport.offline:
            return Listing(())
        return donors.candidates(self, self.near(lat, lon, need.reach_km, "flow"), need)

    def donors(self, lat: float, lon: float, need: DonorNeed) -> Listing:
        found, missing = donors.fetch(self, self.possible_donors(lat, lon, need), need)
        for old in list(self._donated)[: -2 * _MOST_OPEN]:
            self._donated.pop(old, None)
        self._donated.update(found)
        return Listing(tuple(found), missing)

    def outline(self, lat: float, lon: float, gauge: str | None = None) -> Outline | None:
        from aquascope.sources.agencies import basins  # noqa: PLC0415  (not needed for the page to start)

        if not agency("usgs").extents[0].holds(lat, lon):
            return None
        site = gauge.removeprefix("usgs/") if gauge and re.fullmatch(r"usgs/\d+", gauge) else ""

        def fetch(transport: Transport, _: object) -> list[Outline]:
            found = basins.above_gauge(transport, site) if site else basins.above_point(transport, lat, lon)
            return [found] if found else []

        kept = self.transport.kept(f"nldi/{site or f'{lat:.5f},{lon:.5f}'}", list[Outline], 365 * DAY, fetch)
        return next(iter(kept.value), None)

    @cached_property
    def _opened(self) -> dict[str, tuple[Transport, float, Opened | AquaScopeError]]:
        return {}

    @cached_property
    def _donated(self) -> dict[Station, Record]:
        return {}

    def _open(self, source: str, station_id: str, listed: Station | None) -> Opened:
        """A study asks for its station at every step, and gets one answer throughout."""
        key, origin = f"{source}/{station_id}", self.providers[source].origin
        transport, at, opened = self._opened.get(key, (None, 0.0, None))
        if opened is None or transport is not self.transport or self.transport.clock() - at > 2 * MINUTE:
            try:
                opened = open_station(self.transport, agency(source), station_id, origin, listed, super().record)
                if source == "wqp":
                    found = self._fetch_samples(opened.station, 0)
                    station = replace(opened.station, samples=len(found.measurements), served=found.origin.served)
                    opened = opened._replace(station=station)
            except (UnreachableError, NoDataError) as error:
                opened = error
            for old in list(self._opened)[:-_MOST_OPEN]:
                self._opened.pop(old, None)
            self._opened[key] = self.transport, self.transport.clock(), opened
        if isinstance(opened, AquaScopeError):
            raise opened
        return opened

    def _fetch_samples(self, station: Station, years: int | None, *, brief: bool = False) -> Sampled:
        """A long record of samples is a very large download, so the recent ones are tried first."""
        from aquascope.sources.agencies import portal  # noqa: PLC0415  (not needed for the page to start)

        since = date(self.transport.today().year - _RECENT_SAMPLE_YEARS, 1, 1)
        if brief:
            # A small request shows whether the large one is worth waiting for.
            described(self.transport.briefly(), agency("usgs"), station.station_id)
        for start in (None,) if years is None or years >= _RECENT_SAMPLE_YEARS else (since, None):
            kept = portal.kept_results(self.transport, station, start)
            last = max((each.day for each in kept.value.measurements if each.day), default=None)
            if last and last.year - (years or 0) >= since.year:
                break
        origin = replace(self.providers[station.source].origin, served=served(kept))
        return Sampled(kept.value.measurements, origin, kept.value.rejected)


def _by_distance(lat: float, lon: float, reach_km: float, stations: list[Station]) -> list[tuple[float, Station]]:
    """Of two with one id, the first is kept."""
    distinct = list({station.id: station for station in reversed(stations)}.values())
    away = distance_km(lat, lon, [each.lat for each in distinct], [each.lon for each in distinct]).tolist()
    return sorted((pair for pair in zip(away, distinct, strict=True) if pair[0] <= reach_km), key=lambda pair: pair[0])
