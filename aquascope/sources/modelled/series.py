"""The records of modelled stations, from the cache and the services."""

import math
from datetime import date, timedelta
from functools import partial

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import NoDataError
from aquascope.core.records import VARIABLES, Record, Variable
from aquascope.sources.modelled import geoglows, open_meteo
from aquascope.sources.modelled.daily import Daily, kept_daily
from aquascope.sources.modelled.stations import FIRST_YEARS, LAST_PROJECTED_YEAR, ORIGINS
from aquascope.sources.serving import served
from aquascope.sources.stations import Station
from aquascope.sources.transport import Kept, Transport
from aquascope.sources.transport.service import DAY

# ERA5 runs about five days late, and GloFAS's last days are forecasts.
_LAG = timedelta(6)


def modelled_record(station: Station, variable: Variable, transport: Transport, years: int | None = None) -> Record:
    """The whole record, or only its last whole `years`."""
    first, last = date(FIRST_YEARS[station.source], 1, 1), transport.today() - _LAG
    if station.source == "cmip6":
        last = date(LAST_PROJECTED_YEAR, 12, 31)
    wanted_last = date((last + timedelta(1)).year - 1, 12, 31) if years else last
    wanted_first = max(first, date(wanted_last.year - years + 1, 1, 1)) if years else first
    if station.source == "cmip6":
        kept = _projected(station, variable, transport, first, last)
    elif station.source == "geoglows":
        # Its history is extended weekly.
        kept = kept_daily(transport, station.id, first, last, 7 * DAY, partial(geoglows.history, station.station_id))
    else:
        fetch = partial(open_meteo.history, station, variable)
        kept = kept_daily(transport, f"{station.id}/{variable}", wanted_first, last, (7 if years else 1) * DAY, fetch)
    values = np.array(kept.value.values, float)
    dates = np.datetime64(kept.value.start) + np.arange(values.size).astype("timedelta64[D]")
    known = ~np.isnan(values) & (dates >= np.datetime64(wanted_first)) & (dates <= np.datetime64(wanted_last))
    if not known.any():
        raise NoDataError(f"{station.name} has no values of {VARIABLES[variable].name.lower()}.")
    origin = replace(ORIGINS[station.source], served=served(kept))
    return Record(station.name, variable, VARIABLES[variable].unit, "day", dates[known], values[known], (), origin)


def _projected(station: Station, variable: Variable, transport: Transport, first: date, last: date) -> Kept[Daily]:
    model, _, point = station.station_id.partition("@")
    kept = transport.kept(
        f"cmip6/{point}", dict[str, Daily], math.inf, lambda via, _: open_meteo.projections(station, via, first, last)
    )
    return Kept(kept.value[f"{open_meteo.NAMES[variable]}_{model}"], kept.fetched_at)
