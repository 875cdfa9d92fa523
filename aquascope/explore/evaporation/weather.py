"""A station's weather on shared dates, checked against what weather can be."""

import math
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.facts.evaporation import BorrowedWeather
from aquascope.core.numbers import amount, span
from aquascope.core.records import VARIABLES, Record, Variable
from aquascope.core.value import Days, Floats
from aquascope.methods.evaporation.penman_monteith import saturation_pressure, vapour_from_humidity, wind_at_2m
from aquascope.methods.monthly_series import is_monthly, values_on
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

Latitude = Annotated[float, msgspec.Meta(ge=-90, le=90)]
Elevation = Annotated[float, msgspec.Meta(ge=-450, le=6000)]

TEMPERATURES: tuple[Variable, ...] = ("temperature_min", "temperature_max", "temperature_mean")

# A value past these is in another unit, or is a total for the month. Humidity sensors overshoot a little.
_RANGES: dict[Variable, tuple[float, float]] = dict.fromkeys(TEMPERATURES, (-90.0, 60.0)) | {
    "humidity_min": (0, 105),
    "humidity_max": (0, 105),
    "vapour_pressure": (0, 8),
    "wind_speed": (0, 60),
    "wind_speed_10m": (0, 60),
    "sunshine": (0, 24),
    "solar_radiation": (0, 50),
}


class Weather(NamedTuple):
    """NaN marks what was not measured. Wind is at 2 m."""

    dates: Days
    tmin: Floats
    tmax: Floats
    tmean: Floats
    vapour: Floats
    rh_min: Floats
    wind: Floats
    sunshine: Floats
    solar: Floats

    @property
    def monthly(self) -> bool:
        return is_monthly(self.dates)


def dated_record(station: Station, variable: Variable, pack: Pack) -> Record:
    record = pack.record(station, variable)
    if record.step == "water_year":
        raise InputError(f"{station.name} has one value a year. This needs a date column, with days or months.")
    return record


def lender(station: Station, other: str | None, pack: Pack) -> Station:
    """The station that gives some of a site's weather: the one with this id, or the site's own."""
    return pack.station(other) if other else station


def borrowed(station: Station, lent_by: Station, record: Record) -> tuple[BorrowedWeather, ...]:
    if lent_by.id == station.id:
        return ()
    basis = msgspec.structs.replace(record.basis("Weather from another station"), subject=station.name)
    return (BorrowedWeather(basis, VARIABLES[record.variable].name.lower(), lent_by.name, record.origin.modelled),)


def given_evaporation(station: Station, pack: Pack) -> Record:
    """Monthly evaporation is often published as mm a day, which would be read 30 times too small."""
    record = dated_record(station, "evaporation", pack)
    if is_monthly(record.dates) and record.dates.size >= 6 and np.ptp(record.values) and record.values.max() < 15:
        raise InputError(f"The monthly evaporation at {station.name} looks like a daily rate. Give each month's total.")
    return record


def latitude(station: Station, lat: float | None) -> float:
    if lat is None and math.isnan(station.lat):
        raise InputError(f"Evaporation needs the latitude of {station.name}. Give it with --lat (lat= in Python).")
    return station.lat if lat is None else lat


def has_temperature(station: Station) -> bool:
    return station.holds("temperature_mean") or has_range(station)


def has_range(station: Station) -> bool:
    return station.holds("temperature_min") and station.holds("temperature_max")


def first_of(preferred: Floats, otherwise: Floats | float) -> Floats:
    return np.where(np.isnan(preferred), otherwise, preferred)


def read_weather(station: Station, pack: Pack) -> Weather:
    """On every date that has a temperature."""
    if not has_temperature(station):
        raise InputError(
            f"Evaporation needs air temperature, and {station.name} has none. "
            "A table gives it as tmin_c and tmax_c, or as tmean_c."
        )
    records = {name: _checked(dated_record(station, name, pack)) for name in _RANGES if station.holds(name)}
    dates = np.unique(np.concatenate([records[name].dates for name in TEMPERATURES if name in records]))

    def column(name: Variable) -> Floats:
        record = records.get(name)
        return values_on(dates, record.dates, record.values) if record else np.full(dates.size, np.nan)

    tmin, tmax = column("temperature_min"), column("temperature_max")
    if (tmin > tmax).any():
        raise InputError(f"On {dates[tmin > tmax][0]} the minimum temperature at {station.name} is above the maximum.")
    rh_min, rh_max = column("humidity_min").clip(max=100), column("humidity_max").clip(max=100)
    vapour = first_of(column("vapour_pressure"), vapour_from_humidity(tmin, tmax, rh_min, rh_max))
    vapour = first_of(vapour, saturation_pressure(tmax) * rh_min / 100)
    wind = first_of(column("wind_speed"), wind_at_2m(column("wind_speed_10m"), 10))
    tmean = first_of(column("temperature_mean"), (tmin + tmax) / 2)
    return Weather(dates, tmin, tmax, tmean, vapour, rh_min, wind, column("sunshine"), column("solar_radiation"))


def _checked(record: Record) -> Record:
    (low, high), name = _RANGES[record.variable], VARIABLES[record.variable].name.lower()
    if (outside := (record.values < low) | (record.values > high)).any():
        value = amount(record.values[outside][0], record.unit)
        raise InputError(
            f"On {record.dates[outside][0]} the {name} at {record.subject} is {value}, "
            f"outside {span(low, high, record.unit)}. Check its unit; it is a value for one day."
        )
    if record.unit == "%" and record.values.max() <= 1.05:
        raise InputError(f"The {name} at {record.subject} looks like a fraction. Give it in per cent.")
    return record
