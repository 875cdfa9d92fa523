"""An agency's record, kept in the cache and topped up."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import NoDataError, UnreachableError
from aquascope.core.records import VARIABLES, LeftOut, Origin, Record, TimeStep, Variable
from aquascope.core.value import Value
from aquascope.methods.annual_floods import HISTORIC_CODE, water_years
from aquascope.sources.agencies.adapter import Agency, Reading, Wanted
from aquascope.sources.transport import Kept, Transport
from aquascope.sources.transport.service import DAY

_EPOCH = date(1970, 1, 1).toordinal()
# Agencies revise ratings years later, which a top-up would never see.
WHOLE_AGAIN = timedelta(180)
_OVERLAP_DAYS = 30
# Provisional values older than this are seldom still being worked on.
_PROVISIONAL_DAYS = 3 * 365
_CLOSED_DAYS = 2 * 365


class Readings(Value, frozen=True):
    """By columns, in date order. `days` count from 1970, and `whole_on` is when all of them were last fetched."""

    days: list[int]
    values: list[float | None]
    flags: list[str]
    whole_on: date


def _key(agency: Agency, wanted: Wanted) -> str:
    series = f" from {wanted.series[0]}" if len(wanted.series) > 1 else ""
    since = f" since {wanted.since}" if wanted.since else ""
    return f"{agency.service.key}/{wanted.station_id}/{wanted.variable}{series}{since}"


def _fresh_s(wanted: Wanted, held: Kept[Readings] | None, today: date) -> float:
    """A donor's recent years do not change from day to day, and peaks change only when a year's is published."""
    if not held or not held.value.days or wanted.since:
        return 30 * DAY
    last = date.fromordinal(held.value.days[-1] + _EPOCH)
    if wanted.variable == "annual_peak":
        newest, running = water_years(np.array([last, today], "datetime64[D]"), 10).tolist()
        return 30 * DAY if newest < running - 1 else WHOLE_AGAIN.total_seconds()
    if (today - last).days >= _CLOSED_DAYS:
        return 30 * DAY
    return 7 * DAY if wanted.variable.startswith("groundwater") else DAY / 2


def keep_together(transport: Transport, agency: Agency, all_wanted: list[Wanted]) -> None:
    """Fills the cache with one request, where the agency takes a list. What fails here is fetched singly later."""
    held = ((each, transport.cache.get(_key(agency, each), Readings)) for each in all_wanted)
    now, today = transport.clock(), transport.today()
    due = [each for each, kept in held if not kept or now - kept.fetched_at >= _fresh_s(each, kept, today)]
    if agency.read_together and len(due) > 1:
        with suppress(UnreachableError, NoDataError):
            for wanted, readings in agency.read_together(transport, due).items():
                transport.cache.put(_key(agency, wanted), _columns(readings, agency, wanted, today))


def kept_readings(transport: Transport, agency: Agency, wanted: Wanted) -> Kept[Readings]:
    key, today = _key(agency, wanted), transport.today()
    held = transport.cache.get(key, Readings)
    # Peaks are published once a year, and are few enough to fetch whole.
    daily = wanted.variable != "annual_peak"

    def fetch(quickly: Transport, old: Readings | None) -> Readings:
        if old and old.days and daily and today - old.whole_on < WHOLE_AGAIN:
            since = _top_up_from(old, agency)
            recent = _columns(
                agency.read(quickly, wanted._replace(since=date.fromordinal(since + _EPOCH))), agency, wanted, today
            )
            kept = int(np.searchsorted(old.days, since))
            new = slice(int(np.searchsorted(recent.days, since)), None)
            if recent.days[new]:
                return Readings(
                    old.days[:kept] + recent.days[new],
                    old.values[:kept] + recent.values[new],
                    old.flags[:kept] + recent.flags[new],
                    old.whole_on,
                )
        # A whole record can take the service longer than a quick try allows.
        whole = _columns(agency.read(transport if daily else quickly, wanted), agency, wanted, today)
        if not whole.days and (wanted.series or (old and old.days)):
            name = VARIABLES[wanted.variable].name.lower()
            raise NoDataError(
                f"The record of {name} for {wanted.station_id} came back empty from {agency.service.name}."
            )
        return whole

    return transport.kept(key, Readings, _fresh_s(wanted, held, today), fetch)


def _marks(flags: list[str], words: frozenset[str]) -> NDArray[np.bool_]:
    """Which flags have any of these words."""
    marked = {flag for flag in set(flags) if words.intersection(flag.lower().split(","))}
    return np.array([flag in marked for flag in flags], bool) if marked else np.zeros(len(flags), bool)


def _top_up_from(old: Readings, agency: Agency) -> int:
    days, last = np.array(old.days), old.days[-1]
    unsettled = days[_marks(old.flags, agency.provisional) & (days >= last - _PROVISIONAL_DAYS)]
    return int(unsettled.min(initial=last - _OVERLAP_DAYS))


def _columns(readings: list[Reading], agency: Agency, wanted: Wanted, today: date) -> Readings:
    """One reading a day: the last given, unless that is bad and another is not. A day with no value is a gap."""
    days = np.array([day.toordinal() for day, _, _ in readings], np.int64) - _EPOCH
    values, flags = np.array([value for _, value, _ in readings], float), [flag for _, _, flag in readings]
    usable = np.isfinite(values)
    if wanted.variable == "annual_peak":
        # A historic flood can be known to have happened, with no size.
        usable |= _marks(flags, frozenset({HISTORIC_CODE}))
    order = np.lexsort((~_marks(flags, agency.bad_for(wanted.variable)), days))
    order = order[usable[order]]
    kept = order[np.diff(days[order], append=np.iinfo(np.int32).max) != 0]
    return Readings(days[kept].tolist(), values[kept].tolist(), [flags[row] for row in kept.tolist()], today)


def as_record(readings: Readings, agency: Agency, subject: str, variable: Variable, origin: Origin) -> Record:
    """Values that the agency marks as bad become gaps, and are listed in `left_out`."""
    dates, values = np.array(readings.days, "datetime64[D]"), np.array(readings.values, float)
    flags, left_out = readings.flags, list[LeftOut]()
    if (out := _marks(flags, agency.bad_for(variable))).any():
        left_out += map(LeftOut, dates[out].tolist(), values[out].tolist(), compress(flags, out))
        dates, values, flags = dates[~out], values[~out], list(compress(flags, ~out))
    step: TimeStep = "water_year" if variable == "annual_peak" else "day"
    if variable.startswith("groundwater") and (dates.size < 2 or np.median(np.diff(dates).astype(int)) > 1):
        step = "irregular"
    kept_flags = tuple(flags) if any(flags) else ()
    return Record(
        subject, variable, VARIABLES[variable].unit, step, dates, values, kept_flags, origin, left_out=tuple(left_out)
    )
