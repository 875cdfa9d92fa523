"""A station with all of its records: from its agency or the cache, and otherwise from the pack."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import AquaScopeError, NoDataError, UnreachableError
from aquascope.core.facts import Basis
from aquascope.core.facts.sources import NotRenewed, ValuesLeftOut
from aquascope.core.numbers import count
from aquascope.core.records import VARIABLES, Origin, Record, Variable
from aquascope.methods.annual_floods import water_years
from aquascope.sources.agencies.adapter import Agency, Description, Wanted
from aquascope.sources.readings import WHOLE_AGAIN, as_record, keep_together, kept_readings
from aquascope.sources.serving import served
from aquascope.sources.stations import Holding, Notice, Station
from aquascope.sources.transport import Kept, Transport
from aquascope.sources.transport.service import DAY

# With fewer peaks than this, and twice as many years of daily flow, the daily record says more about floods.
_FEW_PEAKS = 20


class Opened(NamedTuple):
    """An error stands for a record that the agency may well have. A record that only the pack has is not here."""

    station: Station
    records: dict[Variable, Record | AquaScopeError]


def described(transport: Transport, agency: Agency, station_id: str) -> Kept[Description]:
    key = _key(agency, station_id)
    held = transport.cache.get(key, Description)
    # A station with no daily flow may be about to start one.
    fresh_s = WHOLE_AGAIN.total_seconds() if held and "discharge" in held.value.series else 30 * DAY
    return transport.kept(key, Description, fresh_s, lambda transport, _: agency.describe(transport, station_id))


def _key(agency: Agency, station_id: str) -> str:
    return f"{agency.service.key}/{station_id}"


def keep_wells(transport: Transport, agency: Agency, wells: list[Station]) -> None:
    """Fills the cache for several wells at the price of one. Their list has said all that a description would."""
    for well in wells:
        transport.cache.put(_key(agency, well.station_id), Description(well, {"groundwater_depth": agency.well_series}))
    keep_together(
        transport, agency, [Wanted(each.station_id, "groundwater_depth", agency.well_series) for each in wells]
    )


def fetched_record(
    transport: Transport, agency: Agency, wanted: Wanted, name: str, origin: Origin
) -> tuple[Record, str]:
    """The record, and why it could not be renewed, if so."""
    kept = kept_readings(transport, agency, wanted)
    return as_record(kept.value, agency, name, wanted.variable, replace(origin, served=served(kept))), kept.trouble


def open_station(
    transport: Transport,
    agency: Agency,
    station_id: str,
    origin: Origin,
    listed: Station | None,
    from_pack: Callable[[Station, Variable], Record],
) -> Opened:
    packed = listed if listed and (listed.holdings or listed.samples) else None
    try:
        kept = described(transport.briefly() if packed else transport, agency, station_id)
    except (UnreachableError, NoDataError) as error:
        if not packed:
            raise
        if transport.offline or isinstance(error, NoDataError):
            return Opened(packed, {})
        notices = [_not_renewed(from_pack(packed, held.variable), str(error)) for held in packed.holdings[:1]]
        return Opened(replace(packed, notices=tuple(notices)), {})

    site = _merged(kept.value.station, listed)
    records: dict[Variable, Record | AquaScopeError] = {}
    troubles: dict[Variable, str] = {}
    wanted = [Wanted(station_id, variable, series) for variable, series in kept.value.series.items()]
    ready = transport.ahead([partial(kept_readings, agency=agency, wanted=each) for each in wanted])
    for each in wanted:
        variable = each.variable
        try:
            records[variable], trouble = fetched_record(ready, agency, each, site.name, origin)
        except (UnreachableError, NoDataError) as error:
            records[variable], trouble = error, "" if transport.offline else str(error)
        if trouble:
            troubles[variable] = trouble
        if packed and packed.holds(variable):
            records[variable] = _with_earlier(records[variable], from_pack(packed, variable))
    return Opened(_completed(site, records, troubles, agency, origin), records)


def _with_earlier(fetched: Record | AquaScopeError, packed: Record) -> Record:
    """Going online never loses years: the pack supplies any from before the agency's record starts."""
    if not isinstance(fetched, Record) or not fetched.values.size:
        return packed
    start = min([fetched.dates[0], *(np.datetime64(each.day) for each in fetched.left_out[:1])])
    # Only a whole water year counts, so that a peak dated otherwise in the pack is not taken twice.
    earlier = int(np.sum(water_years(packed.dates, 10) < water_years(np.array([start]), 10)))
    if not earlier or fetched.step != packed.step:
        return fetched
    flags = (packed.flags or ("",) * earlier)[:earlier] + (fetched.flags or ("",) * fetched.values.size)
    return replace(
        fetched,
        dates=np.concatenate([packed.dates[:earlier], fetched.dates]),
        values=np.concatenate([packed.values[:earlier], fetched.values]),
        flags=flags if any(flags) else (),
        origin=replace(fetched.origin, served=f"{fetched.origin.served}, with earlier years from the offline pack"),
    )


def _merged(site: Station, listed: Station | None) -> Station:
    """The pack's names read better, and it has areas that Hub'Eau lacks."""
    if not listed:
        return replace(site, holdings=())
    note = " ".join(filter(None, (listed.note, site.note)))
    return replace(listed, area_km2=site.area_km2 or listed.area_km2, note=note)


def _completed(
    site: Station,
    found: dict[Variable, Record | AquaScopeError],
    troubles: dict[Variable, str],
    agency: Agency,
    origin: Origin,
) -> Station:
    """A station short of a record would pass for one that never had it. Only the pack's go on, and they say so."""
    failed = next((each for each in found.values() if isinstance(each, AquaScopeError)), None)
    if failed and not site.holdings and not site.samples:
        raise failed
    records = {variable: each for variable, each in found.items() if isinstance(each, Record)}
    holdings = {variable: holding(record) for variable, record in records.items() if record.values.size}
    notes = [site.note]
    if "annual_peak" in holdings and "discharge" in holdings:
        peaks = records["annual_peak"].values.size
        if peaks < _FEW_PEAKS and 2 * peaks < records["discharge"].values.size / 365:
            del holdings["annual_peak"]
            notes.append(f"It has only {count(peaks, 'annual peak')}, so its floods are taken from the daily flows.")
    notices: list[Notice] = [left_out(record, agency) for record in records.values() if record.left_out]
    for variable, trouble in troubles.items():
        if variable in holdings:
            notices.append(_not_renewed(records[variable], trouble))
        elif variable not in records:
            basis = Basis(site.name, "Retrieval", origin.credit, None, "not_established")
            notices.append(NotRenewed(basis, VARIABLES[variable].name.lower(), None, "", trouble))
    first = next((records[variable] for variable in ("annual_peak", *holdings) if variable in holdings), None)
    if not holdings and not site.holdings and found and not any(record.left_out for record in records.values()):
        notes.append(f"Its record at {agency.service.name} is empty.")
    return replace(
        site,
        holdings=tuple(
            (holdings | {held.variable: holdings.get(held.variable, held) for held in site.holdings}).values()
        ),
        note=" ".join(filter(None, notes)),
        served=first.origin.served if first else "",
        notices=tuple(notices),
    )


def holding(record: Record) -> Holding:
    first, last = (record.dates[[0, -1]].astype("datetime64[Y]").astype(int) + 1970).tolist()
    return Holding(record.variable, first, last)


def left_out(record: Record, agency: Agency) -> ValuesLeftOut:
    largest = max(record.left_out, key=lambda each: each.value)
    marks = sorted(
        {word for each in record.left_out for word in each.flag.lower().split(",")} & agency.bad_for(record.variable)
    )
    return ValuesLeftOut(
        Basis(record.subject, "The agency's quality flags", record.origin.credit, None, "established"),
        VARIABLES[record.variable].name.lower(),
        len(record.left_out),
        record.values.size,
        tuple(marks),
        largest.value,
        record.unit,
        largest.day,
    )


def _not_renewed(record: Record, trouble: str) -> NotRenewed:
    basis = Basis(record.subject, "Retrieval", record.origin.credit, None, "established")
    last = record.dates[-1].item()
    store = "the offline pack" if record.origin.served.startswith("from") else "the cache"
    return NotRenewed(basis, VARIABLES[record.variable].name.lower(), last, store, trouble)
