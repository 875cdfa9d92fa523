"""The offline pack: real records and station lists, read one file at a time."""

import math
import re
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Self

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.geography import Box, distance_km
from aquascope.core.records import VARIABLES, Origin, Record, Upload, Variable, user_origin
from aquascope.sources.agencies import ADAPTERS
from aquascope.sources.files import DataFiles
from aquascope.sources.modelled.reads import ModelledReads
from aquascope.sources.modelled.stations import ORIGINS, modelled_station
from aquascope.sources.stations import (
    Basin,
    Catalogue,
    Donor,
    DonorNeed,
    Holding,
    Listing,
    Outline,
    PackIndex,
    PeakSpan,
    Provider,
    Sampled,
    Samples,
    Station,
    StationKind,
    StoredRecord,
)
from aquascope.sources.terms import TERMS, Terms, agency_page
from aquascope.sources.transport import Transport
from aquascope.sources.usgs_codes import from_usgs

UPLOAD = "upload"
GAGES_II = Origin("U.S. Geological Survey, GAGES-II (Falcone 2011)", "public domain")

_PORTAL = Provider(Origin("Water Quality Portal", "each monitoring agency's own terms"), 10, 0, None)
_KINDS: dict[StationKind, tuple[Variable, ...]] = {
    "flow": ("discharge", "annual_peak"),
    "well": ("groundwater_level", "groundwater_depth"),
    "rain": ("precipitation",),
    "samples": ("dissolved_oxygen",),
}


class Pack(ModelledReads):
    def __init__(
        self, files: DataFiles | None = None, uploads: tuple[Upload, ...] = (), transport: Transport | None = None
    ) -> None:
        """A user's table is the station `upload/NAME`, so every tool takes one as it takes a gauge."""
        self.files = files or DataFiles()
        self.uploads = {upload.name: upload for upload in uploads}
        self.transport = transport or Transport()

    def with_uploads(self, uploads: Iterable[Upload]) -> Self:
        """The same data, and these tables too."""
        joined = copy(self)
        joined.uploads = self.uploads | {upload.name: upload for upload in uploads}
        return joined

    def through(self, transport: Transport) -> Self:
        other = copy(self)
        other.transport = transport
        return other

    def stored(self) -> Self:
        """The same with no network: what the pack and the cache hold, at once."""
        return self.through(self.transport.over(None))

    def impatient(self) -> Self:
        """The same, but a service's limit is reported rather than waited out."""
        return self.through(self.transport.impatient())

    @cached_property
    def providers(self) -> dict[str, Provider]:
        return self.files.load("pack/index", PackIndex).providers | {"wqp": _PORTAL}

    @cached_property
    def recorded(self) -> dict[str, Station]:
        """The stations whose observations the pack holds, by id."""
        return {station.id: station for station in self.files.load("pack/index", PackIndex).stations}

    def station(self, reference: str) -> Station:
        """The station written `usgs/01013500`, `USGS-01013500` or `01013500`, in any letter case."""
        if reference.startswith(f"{UPLOAD}/") and (upload := self.uploads.get(reference.partition("/")[2])):
            return _as_station(upload)
        if modelled := modelled_station(reference):
            return modelled
        found = self.with_id(reference)
        if len(found) > 1:
            raise InputError(
                f"{reference!r} could be {' or '.join(station.id for station in found)}; give one of those."
            )
        if not found:
            raise InputError(
                f"No station has the id {reference!r}. Write SOURCE/ID, such as uk_ea/3400TH; "
                f"the sources are {', '.join(self.providers)}."
            )
        if found[0].holdings or found[0].source in ADAPTERS:
            return found[0]
        agency = self.providers[found[0].source].origin.agency
        return replace(found[0], note=f"Stations of {agency} are listed only. Its records are at {self.link(found[0])}")

    def with_id(self, reference: str) -> list[Station]:
        prefixed = re.fullmatch(rf"({'|'.join(self.providers)})[/:\- ](.+)", reference.strip(), re.IGNORECASE)
        sources = [prefixed[1].lower()] if prefixed else list(self.providers)
        station_id = (prefixed[2] if prefixed else reference).strip().upper()
        found = []
        for source in sources:
            if held := self.recorded.get(f"{source}/{station_id}"):
                found.append(held)
            elif self.providers[source].listed and station_id in (ids := self.catalogue(source).station_id):
                found.append(self._listed(source, ids.index(station_id)))
        return found

    def record(self, station: Station, variable: Variable) -> Record:
        if not station.holds(variable):
            held = "; ".join(VARIABLES[holding.variable].name.lower() for holding in station.holdings) or "none"
            has = station.note if station.note and not station.holdings else f"It has: {held}."
            raise InputError(f"{station.name} has no record of {VARIABLES[variable].name.lower()}. {has}")
        if station.source == UPLOAD:
            return self.uploads[station.station_id].records[variable]
        if station.source in ORIGINS:
            return self._modelled(station, variable)
        stored = self.files.load(f"pack/records/{station.id}", dict[Variable, StoredRecord])[variable]
        dates, values = stored.arrays[0].copy(), stored.arrays[1].copy()
        return Record(
            station.name, variable, stored.unit, stored.step, dates, values, stored.flags, self.origin(station)
        )

    def samples(self, station: Station) -> Samples:
        if not station.samples:
            raise InputError(f"The pack holds no water-quality samples for {station.name}.")
        return self.files.load(f"pack/samples/{station.id}", Samples)

    def sampled(self, station: Station, years: int | None = None) -> Sampled:
        """Its water-quality results, among them all those of the last `years` in which it was sampled."""
        if station.source == UPLOAD:
            return Sampled(self.uploads[station.station_id].samples, self.origin(station))
        return Sampled(tuple(from_usgs(self.samples(station), years)) if station.samples else (), self.origin(station))

    def origin(self, station: Station) -> Origin:
        if station.source in ORIGINS:
            return ORIGINS[station.source]
        if station.source == UPLOAD:
            return user_origin(station.name)
        last = max((held.last_year for held in station.holdings), default=None)
        packed = f"from the offline pack{f', to {last}' if last else ''}" if station.id in self.recorded else ""
        return replace(self.providers[station.source].origin, served=station.served or packed)

    def terms(self, source: str) -> Terms | None:
        return TERMS.get(source)

    def link(self, station: Station) -> str:
        """The agency's own page for the station, or nothing."""
        return agency_page(station)

    def has_adapter(self, source: str) -> bool:
        """Whether the source's records can be fetched. If not, its stations are listed only."""
        return source in ADAPTERS

    def water_year_month(self, station: Station) -> int:
        """The month in which the region's water year starts. A model, or a table that names none, takes October."""
        if station.source == UPLOAD:
            return self.uploads[station.station_id].water_year_month or 10
        return 10 if station.source in ORIGINS else self.providers[station.source].water_year_month

    def basin(self, station: Station) -> Basin | None:
        if station.source != "usgs":
            return None
        return self.files.load("pack/gages2", dict[str, Basin]).get(station.station_id)

    def donor_attributes(self) -> dict[str, Donor]:
        """By USGS site number."""
        return self.files.load("pack/donors", dict[str, Donor])

    def published_peaks(self, station: Station) -> PeakSpan | None:
        if station.source != "usgs":
            return None
        return self.files.load("pack/peak_spans", dict[str, PeakSpan]).get(station.station_id)

    def catalogue(self, source: str) -> Catalogue:
        return self.files.load(f"pack/catalogue/{source}", Catalogue)

    def nearest_recorded(self, lat: float, lon: float) -> list[tuple[float, Station]]:
        """Every station with observations and its distance in km, nearest first."""
        stations = list(self.recorded.values())
        away = distance_km(lat, lon, [s.lat for s in stations], [s.lon for s in stations]).tolist()
        return sorted(zip(away, stations, strict=True), key=lambda pair: pair[0])

    def within(self, lat: float, lon: float, reach_km: float) -> list[tuple[float, Station]]:
        """Listed and recorded stations within reach, nearest first."""
        found = {station.id: (away, station) for away, station in self.nearest_recorded(lat, lon) if away <= reach_km}
        # A degree of longitude is over 15 km even on Svalbard.
        margin = reach_km / 15
        for source, provider in self.providers.items():
            if provider.extent and provider.extent.holds(lat, lon, margin):
                catalogue = self.catalogue(source)
                away = distance_km(lat, lon, catalogue.lat, catalogue.lon)
                for row in np.flatnonzero(away <= reach_km).tolist():
                    station = self._listed(source, row)
                    found.setdefault(station.id, (float(away[row]), station))
        return sorted(found.values(), key=lambda pair: pair[0])

    def stations_in(self, box: Box, most: int = 2000) -> Listing:
        """The stations in a box that the agencies list and the pack does not."""
        return Listing(())

    def near(self, lat: float, lon: float, reach_km: float, kind: StationKind) -> Listing:
        """Stations of a kind within reach, nearest first. `station` gives the records of one that is only listed."""
        reached = Pack.within(self, lat, lon, reach_km) if kind == "flow" else self.nearest_recorded(lat, lon)
        return Listing(
            tuple(
                station
                for away, station in reached
                if away <= reach_km
                if station.holds(*_KINDS[kind])
                or (kind == "samples" and station.samples)
                or (kind == "flow" and (station.source == "usgs" or not station.holdings))
            )
        )

    def possible_donors(self, lat: float, lon: float, need: DonorNeed) -> Listing:
        """Gauges that `donors` would try to fetch, nearest first. Their holdings are a guess, or absent."""
        return Listing(())

    def donors(self, lat: float, lon: float, need: DonorNeed) -> Listing:
        """Gauges with a known area whose records were fetched to be lent, nearest first. The pack has its own."""
        return Listing(())

    def outline(self, lat: float, lon: float, gauge: str | None = None) -> Outline | None:
        """The catchment above a gauge or a point, where an agency draws one."""
        return None

    def _listed(self, source: str, row: int) -> Station:
        rows = self.catalogue(source)
        listed = Station(source, rows.station_id[row], rows.name[row], rows.lat[row], rows.lon[row], rows.area_km2[row])
        return self.recorded.get(listed.id, listed)


def _as_station(upload: Upload) -> Station:
    periods = {variable: record.basis("").period for variable, record in upload.records.items()}
    holdings = tuple(Holding(name, span.first_year, span.last_year) for name, span in periods.items() if span)
    lat, lon = (math.nan, math.nan) if upload.lat is None or upload.lon is None else (upload.lat, upload.lon)
    return Station(UPLOAD, upload.name, upload.name, lat, lon, upload.area_km2, holdings, len(upload.samples))


DEFAULT_PACK = Pack()
