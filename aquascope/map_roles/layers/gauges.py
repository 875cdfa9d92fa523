"""What the long records in the pack, and the open gauge's, say of a month or a day."""

from contextlib import suppress
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import AquaScopeError
from aquascope.core.geography import Box
from aquascope.core.records import Record
from aquascope.core.value import Days, Floats
from aquascope.core.words import listed
from aquascope.methods.annual_floods import water_year_maxima
from aquascope.methods.river_status import LEAST_YEARS, Seasons, Standing
from aquascope.sources.files import DataFiles
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

# USGS codes for a peak whose day, or whose month, is not known.
_DAY_UNKNOWN, _MONTH_UNKNOWN = "Bd", "Bm"


class Gauge:
    """Its records are read on first use."""

    def __init__(self, station: Station, pack: Pack) -> None:
        self.station, self._pack = station, pack
        self.id, self.name, self.lat, self.lon = station.id, station.name, station.lat, station.lon
        origin = pack.origin(station)
        self.agency, self.credit = origin.agency, origin.credit

    @cached_property
    def daily(self) -> Record:
        return self._pack.record(self.station, "discharge")

    @cached_property
    def seasons(self) -> Seasons:
        return Seasons(self.daily)

    @cached_property
    def floods(self) -> tuple[Record, Floats]:
        """The flows among which a flood is looked for, and the annual floods that it is set against."""
        if self.station.years_of("discharge") > LEAST_YEARS:
            return self.daily, water_year_maxima(self.daily, self._pack.water_year_month(self.station)).values
        peaks = self._pack.record(self.station, "annual_peak")
        return peaks, peaks.values[~np.isnan(peaks.values)]


class GaugeStatus(NamedTuple):
    gauge: Gauge
    when: str
    standing: Standing


class GaugeFlood(NamedTuple):
    """Of the gauge's annual floods, which number `years`, `larger` are above this one."""

    gauge: Gauge
    day: date
    flow: float
    instantaneous: bool
    median: float
    larger: int
    years: int


class ModelFit(NamedTuple):
    gauge: Gauge
    kge: float
    days: int
    first: str
    last: str
    credit: str


def long_gauges(box: Box, opened: str | None, pack: Pack, least_years: int = LEAST_YEARS + 1) -> list[Gauge]:
    """It never waits on an agency: the open gauge's card has put its record in the cache."""
    stored, stations = pack.stored(), dict(pack.recorded)
    if opened:
        with suppress(AquaScopeError):
            station = stored.station(opened)
            stations[station.id] = station
    return [
        _packed(station, pack.files) if station == pack.recorded.get(station.id) else Gauge(station, stored)
        for station in stations.values()
        if box.holds(station.lat, station.lon)
        and max(station.years_of("discharge"), station.years_of("annual_peak")) >= least_years
    ]


@lru_cache(64)
def _packed(station: Station, files: DataFiles) -> Gauge:
    return Gauge(station, Pack(files))


def agencies(gauges: list[Gauge]) -> str:
    return listed(sorted({gauge.agency for gauge in gauges}))


def with_daily_flow(gauges: list[Gauge]) -> list[Gauge]:
    return [gauge for gauge in gauges if gauge.station.years_of("discharge") > LEAST_YEARS]


def latest_month(gauges: list[Gauge]) -> str:
    """The last for which any of these has a mean flow, or nothing."""
    newest = max((_last_year(gauge) for gauge in with_daily_flow(gauges)), default=0)
    recent = [gauge for gauge in with_daily_flow(gauges) if _last_year(gauge) >= newest - 1]
    return max((gauge.seasons.last_month() for gauge in recent), default="")


def _last_year(gauge: Gauge) -> int:
    return max(held.last_year for held in gauge.station.holdings if held.variable == "discharge")


def statuses(gauges: list[Gauge], when: str) -> list[GaugeStatus]:
    found = ((gauge, gauge.seasons.standing(when)) for gauge in with_daily_flow(_running(gauges, when)))
    return [GaugeStatus(gauge, when, standing) for gauge, standing in found if standing]


def _running(gauges: list[Gauge], when: str) -> list[Gauge]:
    """By their holdings alone, so that no record is read in vain. A water year starts in the year before."""
    year = int(when[:4])
    return [g for g in gauges if any(held.first_year - 1 <= year <= held.last_year for held in g.station.holdings)]


def floods(gauges: list[Gauge], when: str) -> tuple[list[GaugeFlood], list[Gauge]]:
    """Flows at or above the median annual flood, and the gauges whose daily record shows that there was none."""
    found, quiet, period = [], [], np.datetime64(when)
    for gauge in _running(gauges, when):
        record, annual = gauge.floods
        peaks = record.variable == "annual_peak"
        start, stop = np.searchsorted(record.dates, _ends(period))
        vague = {_MONTH_UNKNOWN, _DAY_UNKNOWN} if len(when) > len("YYYY-MM") else {_MONTH_UNKNOWN}
        dated = [
            at
            for at in range(start, stop)
            if not np.isnan(record.values[at])
            and not (peaks and record.flags and vague & {*record.flags[at].split(",")})
        ]
        if not dated or annual.size < LEAST_YEARS:
            continue
        at, median = max(dated, key=record.values.item), float(np.median(annual))
        if (flow := float(record.values[at])) >= median > 0:
            larger = int((annual > flow).sum())
            found.append(GaugeFlood(gauge, record.dates[at].item(), flow, peaks, median, larger, annual.size))
        elif not peaks and len(dated) == _days_in(period):
            quiet.append(gauge)
    return found, quiet


def _days_in(period: np.datetime64) -> int:
    return int(np.diff(_ends(period).astype(int))[0])


def _ends(period: np.datetime64) -> Days:
    """The first day of a day or a month, and that of the next."""
    return np.asarray(period.astype(int) + np.arange(2)).astype(period.dtype).astype("datetime64[D]")
