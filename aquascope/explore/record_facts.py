"""What can be read straight off a record, for Ask and for Watch."""

from calendar import month_name

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.drought import month_and_year
from aquascope.core.facts.low_flows import GaugeNote
from aquascope.core.facts.record import Completeness, DaysAbove, Extreme, Provenance, RecordMean, RecordValue, Seasons
from aquascope.core.facts.sources import RecordHeld, in_words
from aquascope.core.records import VARIABLES, Record, Variable
from aquascope.core.value import Floats
from aquascope.explore.annual_series import regulation
from aquascope.methods.annual_floods import water_years
from aquascope.methods.change.annual import annual_statistic
from aquascope.methods.monthly_series import mean_of_readings, monthly_means, monthly_totals
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

_AS_PUBLISHED = "The record as published"


def main_variable(station: Station) -> Variable | None:
    held = [holding.variable for holding in station.holdings]
    return next((variable for variable in ("discharge", "annual_peak", *held) if variable in held), None)


def known_values(record: Record) -> Record:
    """Without the events whose size is not known."""
    known = ~np.isnan(record.values)
    if not known.any():
        raise UnsupportedRecordError("the record has no value of a known size")
    if known.all():
        return record
    return replace(record, dates=record.dates[known], values=record.values[known], flags=(), bounds=None)


def record_span(record: Record) -> RecordHeld:
    first, last = record.dates[[0, -1]].tolist()
    return RecordHeld(record.basis(_AS_PUBLISHED), _name(record), record.dates.size, first, last)


def record_value(record: Record, which: Extreme) -> RecordValue:
    record = known_values(record)
    values = record.values
    place = {"highest": int(values.argmax()), "lowest": int(values.argmin()), "latest": -1}[which]
    day = record.dates[place].item()
    # A peak's day is not always known, but its year is.
    when = {"month": f"in {month_and_year(day)}", "water_year": f"in {day.year}"}.get(
        record.step, f"on {in_words(day)}"
    )
    value, basis = float(values[place]), record.basis(_AS_PUBLISHED)
    return RecordValue(basis, which, _name(record), value, record.unit, when, values.size, int((values == value).sum()))


def extreme_year(record: Record, which: Extreme) -> RecordValue:
    """Among the complete calendar years, by the total of a depth of water and the mean of anything else."""
    years = annual_statistic(known_values(record), "total" if record.unit == "mm" else "mean", 1)
    return _extreme_step(record, which, "year", years.values, [str(year) for year in years.years.tolist()])


def extreme_month(record: Record, which: Extreme) -> RecordValue:
    record = known_values(record)
    months = (monthly_totals if record.unit == "mm" else monthly_means)(record.dates, record.values).known
    return _extreme_step(record, which, "month", months.values, list(map(month_and_year, months.months.tolist())))


def lowest_days(record: Record, days: int) -> RecordValue:
    """The lowest mean of that many days in a row, with none missing."""
    record = known_values(record)
    ends = np.arange(days - 1, record.values.size)
    ends = ends[record.dates[ends] - record.dates[ends - days + 1] == np.timedelta64(days - 1, "D")]
    if record.step != "day" or not ends.size:
        raise UnsupportedRecordError(f"the record has no {days} days in a row")
    means = np.convolve(record.values, np.ones(days))[ends] / days
    value, last = float(means.min()), record.dates[ends[means.argmin()]].item()
    basis, name = record.basis(f"Moving mean of {days} days"), _name(record).removeprefix("daily mean ")
    when, ties = f"in the {days} days to {in_words(last)}", int((means == value).sum())
    return RecordValue(basis, "lowest", f"{days}-day mean {name}", value, record.unit, when, means.size, ties)


def _extreme_step(record: Record, which: Extreme, step: str, values: Floats, names: list[str]) -> RecordValue:
    if not values.size:
        raise UnsupportedRecordError(f"the record has no complete {step}")
    place, statistic = (
        int(values.argmax() if which == "highest" else values.argmin()),
        "total" if record.unit == "mm" else "mean",
    )
    basis = record.basis(f"The {statistic} of each complete calendar {step}")
    name = f"{step}ly {statistic} {_name(record).removeprefix('daily mean ')}"
    value = float(values[place])
    return RecordValue(
        basis, which, name, value, record.unit, f"in {names[place]}", values.size, int((values == value).sum())
    )


def record_mean(record: Record) -> RecordMean:
    """A depth of water is averaged by the month, and given by the year if every month of the year has a total."""
    record = known_values(record)
    value, per, method = float(record.values.mean()), "", "Mean of the values"
    if record.unit == "mm":
        totals = monthly_totals(record.dates, record.values)
        if not totals.known.values.size:
            per = "a day"
        elif totals.counts().all():
            value, per, method = float(totals.normals().sum()), "a year", "Sum of each month's mean total"
        else:
            value, per, method = float(totals.known.values.mean()), "a month", "Mean of the whole months' totals"
    first, last = record.dates[[0, -1]].tolist()
    return RecordMean(record.basis(method), _name(record), value, record.unit, per, record.dates.size, first, last)


def days_above(flows: Record, flow: float) -> DaysAbove:
    reached = flows.dates[flows.values >= flow]
    last = reached[-1].item() if reached.size else None
    return DaysAbove(flows.basis("Count of the daily flows"), flow, flows.unit, reached.size, flows.dates.size, last)


def completeness(record: Record, water_year_month: int) -> Completeness:
    """Readings at no fixed step are counted by the month."""
    if record.step == "water_year":
        step, places = "water year", water_years(record.dates, water_year_month)
    else:
        step = "day" if record.step == "day" else "month"
        places = record.dates.astype("datetime64[D]" if step == "day" else "datetime64[M]").astype(np.int64)
    gaps = np.maximum(np.diff(places, append=places[-1]) - 1, 0)
    basis, after = record.basis(f"Count of the {step}s with a value"), record.dates[gaps.argmax()].item()
    steps = int(places[-1] - places[0] + 1)
    return Completeness(basis, _name(record), step, steps, int(gaps.sum()), int(gaps.max()), after)


def seasons(record: Record) -> Seasons:
    record = known_values(record)
    normals = (monthly_totals if record.unit == "mm" else mean_of_readings)(record.dates, record.values).normals()
    if record.step == "water_year" or np.isnan(normals).any():
        raise UnsupportedRecordError("the record does not cover every month of the year")
    high, low = int(normals.argmax()), int(normals.argmin())
    ends = month_name[high + 1], float(normals[high]), month_name[low + 1], float(normals[low])
    return Seasons(record.basis("Mean of each calendar month"), _name(record), *ends, record.unit)


def provenance(station: Station, pack: Pack) -> Provenance:
    return Provenance(
        Basis(station.name, "The station list", pack.origin(station).credit, None, "established"),
        station.id,
        station.lat,
        station.lon,
    )


def influences(station: Station, pack: Pack) -> list[Fact]:
    """The dams above a gauge and the station list's note on how its flows are altered, as far as either is known."""
    dams = regulation(station, pack)
    known: list[Fact] = [dams] if dams else []
    if any(word in station.note for word in ("abstract", "regulated")):
        known.append(GaugeNote(replace(provenance(station, pack).basis, method="Note on the gauge"), station.note))
    return known or [not_established(station.name, "The effect of reservoirs", "AquaScope holds no dam figures for it")]


def _name(record: Record) -> str:
    return VARIABLES[record.variable].name.lower()
