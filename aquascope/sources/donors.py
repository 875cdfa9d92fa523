"""Gauges that can lend their records to a site: picked from the lists, and fetched while the budget lasts."""

import re
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import islice

from msgspec.structs import replace

from aquascope.core.errors import NoDataError, UnreachableError
from aquascope.core.records import Record
from aquascope.sources.agencies import ADAPTERS, agency
from aquascope.sources.agencies.adapter import Wanted
from aquascope.sources.opening import described, fetched_record, holding
from aquascope.sources.pack import Pack
from aquascope.sources.readings import keep_together
from aquascope.sources.stations import DonorNeed, Holding, Listing, Station
from aquascope.sources.transport import Transport

# Calls left in each budget for the study of the site itself.
_RESERVE = 8
# After this many failures the rest come from the cache or not at all.
_MOST_FAILURES = 2


def candidates(pack: Pack, near: Listing, need: DonorNeed) -> Listing:
    """Where a record's length is not known before it is fetched, twice as many are taken."""
    found = list(islice(_suitable(pack, near.stations, need), 2 * need.most))
    known = all(station.holdings for station in found)
    return Listing(tuple(found[: need.most + 3] if known else found), near.missing)


def _suitable(pack: Pack, stations: tuple[Station, ...], need: DonorNeed) -> Iterator[Station]:
    for station in stations:
        if station.source not in ADAPTERS or not station.area_km2:
            continue
        if station.source == "usgs":
            # Every GAGES-II basin has daily flows, over much the same years as its peaks.
            peaks, basin = pack.published_peaks(station), pack.basin(station)
            natural = basin.site_class != "regulated" if basin else need.variable == "annual_peak"
            current = not need.recent or (peaks and peaks.last_year >= pack.transport.today().year - 4)
            if natural and current and peaks and peaks.peaks >= need.years:
                yield replace(station, holdings=(Holding(need.variable, peaks.first_year, peaks.last_year),))
        elif need.variable == "discharge" or station.source == "eccc":
            yield replace(station, holdings=())


def fetch(pack: Pack, listed: Listing, need: DonorNeed) -> tuple[dict[Station, Record], tuple[str, ...]]:
    """Each donor with the one record that it lends, and why any others could not be had."""
    transport, waiting = pack.transport.leaving(_RESERVE), list(listed.stations)
    found: dict[Station, Record] = {}
    failures: list[str] = []
    # Whole daily records would make too large a reply together.
    if need.recent or need.variable == "annual_peak":
        for source in {station.source for station in waiting}:
            wanted = [_wanted(station, need, transport) for station in waiting if station.source == source]
            keep_together(transport, agency(source), wanted)
    while batch := waiting[: need.most - len(found)]:
        del waiting[: len(batch)]
        jobs = [partial(_lent, pack, station, need) for station in batch]
        ready = transport.ahead(jobs)
        for station, job in zip(batch, jobs, strict=True):
            try:
                record = job(ready)
            except UnreachableError as error:
                failures += [] if ready.offline else [str(error)]
                if len(failures) == _MOST_FAILURES:
                    ready = transport = transport.over(None)
                continue
            if record and record.values.size:
                donor = replace(station, holdings=(holding(record),), served=record.origin.served)
                found |= {donor: record} if donor.years_of(need.variable) >= need.years else {}
    return found, tuple(dict.fromkeys((*listed.missing, *failures)))


def _wanted(station: Station, need: DonorNeed, transport: Transport) -> Wanted:
    """Archives lag by a year or two, so a recent span starts that much earlier."""
    since = date(transport.today().year - need.years - 2, 1, 1) if need.recent else None
    return Wanted(station.station_id, need.variable, since=since)


def _lent(pack: Pack, station: Station, need: DonorNeed, transport: Transport) -> Record | None:
    adapter, wanted = agency(station.source), _wanted(station, need, transport)
    if not re.fullmatch(adapter.ids, station.station_id):
        return None
    try:
        if station.source == "uk_ea":
            series = described(transport, adapter, station.station_id).value.series.get(need.variable, ())
            wanted = wanted._replace(series=series)
        return fetched_record(transport, adapter, wanted, station.name, pack.providers[station.source].origin)[0]
    except NoDataError:
        return None
