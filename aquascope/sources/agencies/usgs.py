"""The USGS Water Data OGC API, version 1: daily flows, annual peaks and well levels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Literal

import msgspec

from aquascope.core.geography import Box
from aquascope.core.records import Variable
from aquascope.core.units import CONVERSIONS, KM2_PER_SQUARE_MILE, M3S_PER_CFS
from aquascope.methods.annual_floods import PEAK_CODES
from aquascope.sources.agencies.adapter import Agency, Description, Reading, Wanted, bbox, no_station
from aquascope.sources.agencies.features import Feature, Page, all_features
from aquascope.sources.stations import Holding, Station, StationKind
from aquascope.sources.transport import Allowance, Call, Service, Transport
from aquascope.sources.transport.service import HOUR

SERVICE = Service(
    "usgs",
    "the USGS",
    "https://api.waterdata.usgs.gov",
    (Allowance(50, HOUR),),
    timeout_s=60,
    key_header="X-Api-Key",
    keyed_allowances=(Allowance(1000, HOUR),),
)
EXTENTS = (
    Box(-125, 24, -66, 49.5),
    Box(172, 51, 231, 72),
    Box(-161, 18, -154, 23),
    Box(-68, 17, -64, 19),
    Box(134, -15, 191, 16),
)

_FLOW, _DEPTH, _MEAN = "00060", "72019", "00003"
_DAILY, _BY_HAND = "daily", "field-measurements"
_COLLECTIONS = {"discharge": _DAILY, "annual_peak": "peaks"}
_FACTORS = {"ft^3/s": M3S_PER_CFS, "ft": CONVERSIONS["ft"].factor}
_NO_VALUE = -999_999


class _Series(msgspec.Struct):
    """A site, with one of its series if it came from the combined metadata."""

    monitoring_location_name: str | None = None
    monitoring_location_id: str = ""
    drainage_area: float | None = None
    site_type_code: str | None = None
    id: str = ""
    parameter_code: str | None = None
    statistic_id: str | None = None
    data_type: str | None = None
    primary: str | None = None
    begin: str | None = None
    end: str | None = None

    @property
    def years(self) -> tuple[int, int]:
        return (int(self.begin[:4]), int(self.end[:4])) if self.begin and self.end else (0, 0)

    @property
    def is_well(self) -> bool:
        return (self.site_type_code or "").startswith("GW")

    @property
    def depths_in(self) -> str | None:
        """The collection that holds it, if it is a series of depths to water that can be read."""
        if self.parameter_code != _DEPTH:
            return None
        return _DAILY if self.statistic_id == _MEAN else _BY_HAND if self.data_type == "Field measurements" else None


class _Row(msgspec.Struct, gc=False):
    time: date
    value: float | None
    unit_of_measure: Literal["ft^3/s", "ft"]
    qualifier: list[str] | str | None = None
    approval_status: str | None = None
    time_series_id: str = ""
    monitoring_location_id: str = ""
    water_year: int = 0

    @property
    def size(self) -> float | None:
        return None if self.value is None or self.value == _NO_VALUE else self.value * _FACTORS[self.unit_of_measure]

    @property
    def flags(self) -> str:
        return ",".join(filter(None, (self.approval_status, *self.qualifiers)))

    @property
    def qualifiers(self) -> list[str]:
        return [self.qualifier] if isinstance(self.qualifier, str) else self.qualifier or []


def items(collection: str, **filters: str) -> Call:
    return Call(SERVICE, f"/ogcapi/v1/collections/{collection}/items", {"f": "json", **filters, "limit": 50_000})


def _describe(transport: Transport, station_id: str) -> Description:
    site = f"USGS-{station_id}"
    found = all_features(transport, items("combined-metadata", monitoring_location_id=site), Page[_Series])
    # A site that has only samples or old peaks may have no series.
    found = found or all_features(transport, items("monitoring-locations", id=site), Page[_Series])
    if not found or not (station := _station(station_id, found[0])):
        raise no_station(SERVICE, station_id)
    listed = [feature.properties for feature in found]
    flows = [each for each in listed if (each.parameter_code, each.statistic_id) == (_FLOW, _MEAN)]
    flows.sort(key=lambda each: (each.primary != "Primary", each.years[0] - each.years[1], each.id))
    levels = {name for each in listed if (name := each.depths_in)}
    series: dict[Variable, tuple[str, ...]] = {"groundwater_depth": tuple(sorted(levels))} if levels else {}
    if flows:
        series["discharge"] = tuple(each.id for each in flows)
    if not listed[0].is_well:
        peaks = (each.id for each in listed if each.parameter_code == _FLOW and each.data_type == "Peaks")
        series["annual_peak"] = tuple(peaks)
    note = "The USGS has more than one series of daily flow here. The longest primary one is used." * (len(flows) > 1)
    return Description(msgspec.structs.replace(station, note=note), series)


def _station(station_id: str, feature: Feature[_Series], holdings: tuple[Holding, ...] = ()) -> Station | None:
    if not feature.geometry:
        return None
    site, (lon, lat) = feature.properties, feature.geometry.coordinates[:2]
    area = round(site.drainage_area * KM2_PER_SQUARE_MILE, 2) if site.drainage_area else None
    return Station(
        "usgs", station_id, " ".join((site.monitoring_location_name or station_id).split()), lat, lon, area, holdings
    )


def _read(transport: Transport, wanted: Wanted) -> list[Reading]:
    return _read_together(transport, [wanted]).get(wanted, [])


def _read_together(transport: Transport, all_wanted: list[Wanted]) -> dict[Wanted, list[Reading]]:
    """Several sites' records of one kind and span, for the price of one. A site with no rows is not in the answer."""
    first, found = all_wanted[0], defaultdict[Wanted, list[Reading]](list)
    well, others = first.variable == "groundwater_depth", [each.station_id for each in all_wanted[1:]]
    for collection in first.series if well else (_COLLECTIONS[first.variable],):
        by_site = defaultdict[str, list[_Row]](list)
        for row in _rows(transport, collection, first, _DEPTH if well else _FLOW, others):
            by_site[row.monitoring_location_id.removeprefix("USGS-") if others else first.station_id].append(row)
        for each in all_wanted:
            if rows := by_site[each.station_id]:
                found[each] += _peaks(rows) if collection == "peaks" else _days(rows, () if well else each.series)
    return found


def _days(rows: list[_Row], listed: tuple[str, ...]) -> list[Reading]:
    chosen = _one_series(rows, listed)
    return [(row.time, row.size, row.flags if row.qualifier else row.approval_status or "") for row in chosen]


def _rows(
    transport: Transport, collection: str, wanted: Wanted, parameter: str, others: Sequence[str] = ()
) -> list[_Row]:
    sites = ",".join(f"USGS-{site}" for site in (wanted.station_id, *others))
    call = items(collection, monitoring_location_id=sites, parameter_code=parameter, skipGeometry="true")
    if collection == _DAILY:
        properties = "time,value,unit_of_measure,qualifier,approval_status,time_series_id"
        call = call.asking({"statistic_id": _MEAN, "properties": properties + ",monitoring_location_id" * bool(others)})
    if wanted.since:
        call = call.asking({"time": f"{wanted.since}/.."})
    return [feature.properties for feature in all_features(transport, call, Page[_Row])]


def _one_series(rows: list[_Row], listed: tuple[str, ...]) -> list[_Row]:
    """A few sites have two series on the same days, which must not be mixed."""
    sizes = Counter(row.time_series_id for row in rows)
    chosen = listed[0] if len(listed) > 1 else max(sorted(sizes), key=sizes.__getitem__, default="")
    return [row for row in rows if row.time_series_id == chosen]


def _peaks(rows: list[_Row]) -> list[Reading]:
    """The highest of each water year. A date can be a placeholder, or in UTC, so it is moved into its water year."""
    peaks: dict[int, Reading] = {}
    for row in sorted(rows, key=lambda row: row.size or 0):
        day = min(max(row.time, date(row.water_year - 1, 10, 1)), date(row.water_year, 9, 30))
        peaks[row.water_year] = day, row.size, ",".join(PEAK_CODES.get(word, word) for word in row.qualifiers)
    return list(peaks.values())


def _wells_in(transport: Transport, box: Box, kind: StationKind) -> list[Station]:
    """The pack lists the gauges, so only wells are ever asked for."""
    properties = "monitoring_location_id,monitoring_location_name,site_type_code,"
    properties += "parameter_code,statistic_id,data_type,begin,end"
    call = items("combined-metadata", bbox=bbox(box), parameter_code=_DEPTH, properties=properties)
    found = all_features(transport, call, Page[_Series])
    stations: dict[str, Station | None] = {}
    for feature in sorted(found, key=lambda each: each.properties.years[1] - each.properties.years[0]):
        agency, _, station_id = feature.properties.monitoring_location_id.partition("-")
        first, last = feature.properties.years
        # Thousands of wells were measured only when they were drilled.
        if agency == "USGS" and last > first and feature.properties.is_well and feature.properties.depths_in:
            stations[station_id] = _station(station_id, feature, (Holding("groundwater_depth", first, last),))
    return [station for station in stations.values() if station]


AGENCY = Agency(
    SERVICE,
    r"\d{8,15}",
    EXTENTS,
    ("well",),
    _describe,
    _read,
    _wells_in,
    provisional=frozenset({"provisional"}),
    read_together=_read_together,
    # The level in a well that is pumped, dry or blocked is not the aquifer's. A dry river's flow is a true zero.
    bad_in_wells=frozenset({"pumping", "recentlypumped", "dry", "obstructed"}),
    well_series=(_DAILY, _BY_HAND),
)
