"""Water-quality samples, from the USGS for its own sites and from the Water Quality Portal for any US agency's."""

import csv
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from io import StringIO
from operator import itemgetter
from typing import NamedTuple

from aquascope.core.geography import Box
from aquascope.core.samples import Bound, Measurement
from aquascope.core.value import Value
from aquascope.methods.quality.parameters import METALS, PARAMETERS, example_units, factor, identify
from aquascope.sources.agencies import usgs
from aquascope.sources.agencies.adapter import Agency, Description, bbox, no_station
from aquascope.sources.stations import Samples, Station, StationKind
from aquascope.sources.transport import Allowance, Call, Kept, Service, Transport
from aquascope.sources.transport.service import DAY, MINUTE
from aquascope.sources.usgs_codes import from_usgs

SERVICE = Service(
    "wqp",
    "the Water Quality Portal",
    "https://www.waterqualitydata.us",
    (Allowance(30, MINUTE),),
    timeout_s=90,
    tries=2,
)

_SITE_COLUMNS = (
    "Location_Identifier",
    "Location_Name",
    "Location_LatitudeStandardized",
    "Location_LongitudeStandardized",
)
# The portal's names that are not among the parameters' own. Phosphorus is the total unless it was filtered.
_NAMES = {
    "Dissolved oxygen (DO)": "dissolved oxygen",
    "Temperature, water": "water temperature",
    "Biochemical oxygen demand, standard conditions": "BOD",
    "Inorganic nitrogen (nitrate and nitrite)": "nitrate plus nitrite",
    "Ammonia and ammonium": "ammonia",
    "Phosphorus": "total phosphorus",
    "Total Phosphorus, mixed forms": "total phosphorus",
    "Total Nitrogen, mixed forms": "total nitrogen",
    "Hardness, Ca, Mg": "hardness",
}


class _Result(NamedTuple):
    day: str
    time: str
    activity: str
    medium: str
    name: str
    code: str
    form: str
    fraction: str
    value: str
    unit: str
    condition: str
    limit: str
    limit_unit: str
    status: str

    def measured(self) -> tuple[Bound, float | None] | None:
        """Nothing, if the result was not quantified."""
        condition, written = self.condition.lower(), self.value.strip()
        below = written.startswith("<") or "not detected" in condition or "below" in condition
        bound: Bound = "<" if below else ">" if written.startswith(">") or "above" in condition else ""
        # Some laboratories write a non-detect as zero.
        size = _number(written.lstrip("<>"))
        size = (size or _number(self.limit)) if bound else size
        return (bound, size) if size is not None or below else None


_RESULT_COLUMNS = (
    "Activity_StartDate",
    "Activity_StartTime",
    "Activity_TypeCode",
    "Activity_Media",
    "Result_Characteristic",
    "USGSpcode",
    "Result_MethodSpeciation",
    "Result_SampleFraction",
    "Result_Measure",
    "Result_MeasureUnit",
    "Result_ResultDetectionCondition",
    "DetectionLimit_MeasureA",
    "DetectionLimit_MeasureUnitA",
    "Result_MeasureStatusIdentifier",
)


class Results(Value, frozen=True):
    """`rejected` counts the results that the agency has rejected, which are not among the measurements."""

    measurements: tuple[Measurement, ...]
    rejected: int


def kept_results(transport: Transport, station: Station, since: date | None) -> Kept[Results]:
    key = f"{station.id}/{'recent ' if since else ''}samples"
    return transport.kept(key, Results, 7 * DAY, lambda *_: results(transport, station, since))


def results(transport: Transport, station: Station, since: date | None) -> Results:
    if station.source == "usgs":
        site = {"monitoringLocationIdentifier": f"USGS-{station.station_id}", "activityMediaName": "Water"}
        call = Call(usgs.SERVICE, "/samples-data/results/fullphyschem", {**site, "mimeType": "text/csv"})
        start = {"activityStartDateLower": str(since)} if since else {}
    else:
        site = {"siteid": station.station_id, "dataProfile": "fullPhysChem"}
        call = Call(SERVICE, "/wqx3/Result/search", {**site, "mimeType": "csv"})
        start = {"startDateLo": f"{since:%m-%d-%Y}"} if since else {}
    return transport.get(call.asking(start), _results)


def _table(body: bytes, columns: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """A download that broke off can still come with status 200, so its shape is checked."""
    if not body:
        return
    try:
        rows = csv.reader(StringIO(body.decode("utf-8-sig", "replace")), strict=True)
        header = next(rows)
        pick = itemgetter(*map(header.index, columns))
        for row in filter(None, rows):
            if len(row) != len(header) or row[0].startswith("ERROR: INCOMPLETE DATA"):
                raise ValueError("The table is not whole.")
            yield pick(row)
    except csv.Error as error:
        raise ValueError("The table is not whole.") from error


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return size if math.isfinite(size := float(text)) else None
    return None


def _results(body: bytes) -> Results:
    """Blanks and spikes test the laboratory, not the water. A USGS code says more than a name, so it is preferred."""
    rows = [_Result(*row) for row in _table(body, _RESULT_COLUMNS)]
    rows = [row for row in rows if row.day and row.medium == "Water" and not row.activity.startswith("Quality Control")]
    coded, named, repeats = Samples([], [], [], [], [], {}), [], Counter[tuple[str, str, str]]()
    for row in rows:
        if row.status == "Rejected" or not (measured := row.measured()):
            continue
        day, time, (bound, size) = date.fromisoformat(row.day), row.time[:5], measured
        if row.code:
            coded.date.append(day)
            coded.time.append(time)
            coded.parameter.append(row.code.zfill(5))
            coded.remark.append(bound)
            coded.value.append(size)
        elif known := _known(row):
            repeats[key := (row.day, time, known[0])] += 1
            sample = f"{day} {time}".rstrip() + (f" ({repeats[key]})" if repeats[key] > 1 else "")
            named.append(Measurement(sample, day, known[0], size, known[1], bound))
    measurements = sorted([*from_usgs(coded), *named], key=lambda each: each.sample)
    return Results(tuple(measurements), sum(row.status == "Rejected" for row in rows))


def _known(row: _Result) -> tuple[str, str] | None:
    """The parameter and unit, if a method could use them without a guess."""
    unit = row.unit if _number(row.value.lstrip("<>")) or not row.limit_unit else row.limit_unit
    name, unit, _ = identify(_NAMES.get(row.name, row.name), f"{unit} {row.form}".strip())
    filtered = row.fraction.startswith(("Dissolved", "Filtered"))
    whole = filtered or row.fraction.startswith(("Total", "Unfiltered", "Recoverable", "None")) or not row.fraction
    if name not in PARAMETERS or not whole or (filtered and name.startswith("total")):
        return None
    usual = "" if PARAMETERS[name].kind == "number" else example_units(name).split(" or ")[0]
    if factor(name, unit, usual) is None:
        return None
    return f"dissolved {name}" if filtered and name in METALS else name, unit


def _sites(transport: Transport, query: dict[str, str]) -> list[Station]:
    def parse(body: bytes) -> list[Station]:
        rows = _table(body, _SITE_COLUMNS)
        return [
            Station("wqp", site, name or site, float(lat), float(lon)) for site, name, lat, lon in rows if lat and lon
        ]

    return transport.get(Call(SERVICE, "/wqx3/Station/search", {**query, "mimeType": "csv"}), parse)


def _describe(transport: Transport, station_id: str) -> Description:
    if not (found := _sites(transport, {"siteid": station_id})):
        raise no_station(SERVICE, station_id)
    return Description(found[0], {})


def _in_box(transport: Transport, box: Box, _: StationKind) -> list[Station]:
    return _sites(transport, {"bBox": bbox(box), "sampleMedia": "Water"})


AGENCY = Agency(
    SERVICE, r"\w+-[^;,\x00-\x1f]{1,80}", usgs.EXTENTS, ("samples",), _describe, lambda *_: [], _in_box, spelled=str
)
