"""A station's records as the model needs them: unbroken daily weather, and gauged flow in mm on the same days."""

from functools import reduce
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Period
from aquascope.core.facts.evaporation import BorrowedWeather
from aquascope.core.grades import Grade
from aquascope.core.records import VARIABLES, Record, Variable
from aquascope.core.units import Unit
from aquascope.core.value import Days, Floats
from aquascope.explore.evaporation.estimates import estimate_evaporation
from aquascope.explore.evaporation.weather import borrowed, has_temperature, lender
from aquascope.explore.low_flows.gauge import m3s_per_mm
from aquascope.methods.monthly_series import values_on
from aquascope.methods.runoff.cemaneige import snowfall
from aquascope.methods.runoff.gr4j import Forcing
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

WarmUp = Annotated[int, msgspec.Meta(ge=0, le=36_525)]
Capacity = Annotated[float, msgspec.Meta(ge=0.01, le=100_000)]
Exchange = Annotated[float, msgspec.Meta(ge=-1000, le=1000)]
TimeBase = Annotated[float, msgspec.Meta(ge=0.5, le=20)]
Inertia = Annotated[float, msgspec.Meta(ge=0, le=1)]
Melt = Annotated[float, msgspec.Meta(ge=0, le=200)]

# The share of precipitation that must fall as snow for snow to matter.
SNOWY_SHARE = 0.1
# Above the wettest day ever measured, and the hottest.
_MOST: dict[Variable, float] = {"precipitation": 2000, "evaporation": 50, "temperature_mean": 60}


class ModelInputs(NamedTuple):
    """`gauged` is NaN in the warm-up and at gaps. `days_left_out` had weather, but lie beyond a gap in it.

    `temperature` is there whether or not snow is modelled, and is NaN at its gaps. `lent` is weather from elsewhere.
    """

    subject: str
    source: str
    dates: Days
    forcing: Forcing
    gauged: Floats
    warm_up_days: int
    area_km2: float | None
    snow_share: float
    days_left_out: int
    oudin: bool
    temperature: Floats | None
    lent: tuple[BorrowedWeather, ...]

    @property
    def unit(self) -> Unit:
        """Flows are shown in m³/s where the area is known, and in mm a day otherwise."""
        return "m³/s" if self.area_km2 else "mm"

    def shown(self, flow_mm: Floats) -> Floats:
        return flow_mm * m3s_per_mm(self.area_km2) if self.area_km2 else flow_mm

    def columns(self, **flows_mm: Floats) -> dict[str, Floats]:
        """Each flow in mm, and in m³/s as well where the area is known."""
        depths = {f"{name}_mm": flow for name, flow in flows_mm.items()}
        return depths | {f"{name}_m3s": self.shown(flow) for name, flow in flows_mm.items() if self.area_km2}

    def basis(self, grade: Grade) -> Basis:
        years = self.dates[[self.warm_up_days, -1]].astype("datetime64[Y]").astype(int) + 1970
        model = "GR4J" if self.forcing.temperature is None else "GR4J with CemaNeige"
        return Basis(self.subject, model, self.source, Period(*years.tolist()), grade)


def read_weather(wet: Station, station: Station, pack: Pack, lat: float | None) -> tuple[Record, Record, Record | None]:
    """Precipitation from `wet`, potential evaporation (Oudin's if none is given) and any mean temperature."""
    if not wet.holds("precipitation") or not (station.holds("evaporation") or has_temperature(station)):
        raise InputError(
            f"GR4J needs daily precipitation at {wet.name}, with potential evaporation or temperature. In a "
            "table, name their columns precip_mm, and pet_mm or temp_c."
        )
    rain = pack.record(wet, "precipitation")
    if station.holds("evaporation"):
        return rain, pack.record(station, "evaporation"), _mean_temperature(station, pack)
    evaporation, _, weather, _ = estimate_evaporation(station, pack, "oudin", lat, None)
    means = weather.tmean[~np.isnan(weather.tmean)]
    return rain, evaporation, msgspec.structs.replace(evaporation, variable="temperature_mean", unit="°C", values=means)


def _mean_temperature(station: Station, pack: Pack) -> Record | None:
    if station.holds("temperature_mean"):
        return pack.record(station, "temperature_mean")
    if not has_temperature(station):
        return None
    low, high = pack.record(station, "temperature_min"), pack.record(station, "temperature_max")
    days = _common(low.dates, high.dates)
    means = (_on(days, low) + _on(days, high)) / 2
    return msgspec.structs.replace(low, variable="temperature_mean", dates=days, values=means) if days.size else None


def model_inputs(
    station: Station,
    pack: Pack,
    area_km2: float | None,
    snow: bool | None,
    warm_up_days: int,
    lat: float | None,
    rain_from: str | None = None,
    weather_from: str | None = None,
) -> ModelInputs:
    """With `snow` as `None`, snow is modelled where it matters."""
    wet, warm = lender(station, rain_from, pack), lender(station, weather_from, pack)
    rain, evaporation, temperature = read_weather(wet, warm, pack, lat)
    air = temperature
    if snow and not temperature:
        raise InputError(f"Modelling snow needs the daily mean temperature (temp_c), which {station.name} lacks.")
    for record in filter(None, (rain, evaporation, temperature)):
        _check_daily(record)
    area_km2 = area_km2 or station.area_km2
    flow = _flow_mm(station, pack, area_km2)
    snow_share = _snow_share(rain, temperature) if temperature else 0.0
    if not (snow_share >= SNOWY_SHARE if snow is None else snow):
        temperature = None

    known = reduce(_common, (record.dates for record in (rain, evaporation, temperature) if record))
    dates = _best_stretch(known, flow, warm_up_days)
    if dates.size <= warm_up_days:
        raise UnsupportedRecordError(
            f"its longest unbroken run of weather ({dates.size} days) is no longer than the warm-up ({warm_up_days})"
        )
    forcing = Forcing(_on(dates, rain), _on(dates, evaporation))
    gauged = _on(dates, flow) if flow else np.full(dates.size, np.nan)
    gauged[:warm_up_days] = np.nan
    return ModelInputs(
        station.name,
        "; ".join(dict.fromkeys(record.origin.credit for record in (flow, rain, evaporation) if record)),
        dates,
        forcing.with_snow(_on(dates, temperature)) if temperature else forcing,
        gauged,
        warm_up_days,
        area_km2,
        snow_share,
        rain.dates.size - dates.size,
        not warm.holds("evaporation"),
        _on(dates, air) if air else None,
        (*borrowed(station, wet, rain), *borrowed(station, warm, evaporation)),
    )


def _flow_mm(station: Station, pack: Pack, area_km2: float | None) -> Record | None:
    if station.holds("runoff"):
        return _check_daily(pack.record(station, "runoff"))
    if not station.holds("discharge"):
        return None
    if not area_km2:
        raise InputError(
            f"The flow at {station.name} is a rate, so GR4J needs the catchment's area. State it with --area-km2 "
            "(area_km2= in Python)."
        )
    flow = _check_daily(pack.record(station, "discharge"))
    return msgspec.structs.replace(flow, variable="runoff", unit="mm", values=flow.values / m3s_per_mm(area_km2))


def _check_daily(record: Record) -> Record:
    name = VARIABLES[record.variable].name.lower()
    if record.step != "day":
        raise UnsupportedRecordError(f"GR4J is a daily model and the record of {name} is not daily")
    beyond = np.abs(record.values) > _MOST.get(record.variable, np.inf)
    if beyond.any():
        raise InputError(
            f"The {name} at {record.subject} on {record.dates[beyond][0]} is beyond any measured on Earth. Check its "
            "unit, and leave the cell empty for a gap."
        )
    return record


def _snow_share(rain: Record, temperature: Record) -> float:
    days = _common(rain.dates, temperature.dates)
    fallen = _on(days, rain)
    return float(snowfall(fallen, _on(days, temperature)).sum() / (fallen.sum() or 1))


def _common(first: Days, second: Days) -> Days:
    return first[np.isin(first.astype(np.int64), second.astype(np.int64))]


def _best_stretch(known: Days, flow: Record | None, warm_up_days: int) -> Days:
    """The unbroken run with the most gauged days after its warm-up, or failing that the longest."""
    breaks = np.flatnonzero(np.diff(known).astype(np.int64) > 1) + 1
    gauged = ~np.isnan(_on(known, flow)) if flow else np.zeros(known.size, bool)
    runs = zip(np.split(known, breaks), np.split(gauged, breaks), strict=True)
    return max(runs, key=lambda run: (run[1][warm_up_days:].sum(), run[0].size))[0]


def _on(dates: Days, record: Record) -> Floats:
    return values_on(dates, record.dates, record.values)
