"""Observations, with what is needed to interpret and credit them."""

from datetime import date
from typing import Literal, NamedTuple

from aquascope.core.facts import Basis, Period
from aquascope.core.facts.base import MODELLED
from aquascope.core.grades import Grade
from aquascope.core.samples import Measurement
from aquascope.core.units import Unit
from aquascope.core.value import Days, Floats, Value

Variable = Literal[
    "discharge",
    "runoff",
    "annual_peak",
    "stage",
    "groundwater_level",
    "groundwater_depth",
    "precipitation",
    "evaporation",
    "water_balance",
    "temperature_max",
    "temperature_min",
    "temperature_mean",
    "humidity_max",
    "humidity_min",
    "vapour_pressure",
    "wind_speed",
    "wind_speed_10m",
    "sunshine",
    "solar_radiation",
    "cloud_cover",
    "water_temperature",
    "dissolved_oxygen",
    "conductivity",
    "value",
]
TimeStep = Literal["day", "month", "water_year", "irregular"]


class Quantity(NamedTuple):
    name: str
    unit: Unit
    signed: bool = False


# A depth of water is the total for its time step. Sunshine and radiation are amounts a day.
VARIABLES: dict[Variable, Quantity] = {
    "discharge": Quantity("Daily mean flow", "m³/s"),
    "runoff": Quantity("Runoff", "mm"),
    "annual_peak": Quantity("Annual peak flow", "m³/s"),
    "stage": Quantity("Water level", "m", signed=True),
    "groundwater_level": Quantity("Groundwater level", "m", signed=True),
    "groundwater_depth": Quantity("Depth to water", "m", signed=True),
    "precipitation": Quantity("Precipitation", "mm"),
    "evaporation": Quantity("Potential evaporation", "mm"),
    "water_balance": Quantity("Precipitation less potential evaporation", "mm", signed=True),
    "temperature_max": Quantity("Maximum air temperature", "°C", signed=True),
    "temperature_min": Quantity("Minimum air temperature", "°C", signed=True),
    "temperature_mean": Quantity("Mean air temperature", "°C", signed=True),
    "humidity_max": Quantity("Maximum relative humidity", "%"),
    "humidity_min": Quantity("Minimum relative humidity", "%"),
    "vapour_pressure": Quantity("Vapour pressure", "kPa"),
    "wind_speed": Quantity("Wind speed at 2 m", "m/s"),
    "wind_speed_10m": Quantity("Wind speed at 10 m", "m/s"),
    "sunshine": Quantity("Sunshine", "h"),
    "solar_radiation": Quantity("Solar radiation", "MJ/m²"),
    "cloud_cover": Quantity("Cloud cover", "%"),
    "water_temperature": Quantity("Water temperature", "°C", signed=True),
    "dissolved_oxygen": Quantity("Dissolved oxygen", "mg/l"),
    "conductivity": Quantity("Conductivity", "µS/cm"),
    "value": Quantity("Value", "", signed=True),
}


class Origin(Value, frozen=True):
    """`served` dates the copy that was used, as in "fetched on 2 January 2027"."""

    agency: str
    licence: str
    modelled: bool = False
    served: str = ""

    @property
    def credit(self) -> str:
        named = f"{self.agency} ({self.licence})" if self.licence else self.agency
        return MODELLED * self.modelled + ", ".join(filter(None, (named, self.served)))


def user_origin(name: str) -> Origin:
    return Origin(f"The user's table {name}", "")


class LeftOut(Value, frozen=True, array_like=True):
    """A value that the agency marks as bad."""

    day: date
    value: float
    flag: str


class Record(Value, frozen=True):
    """One variable at one station, in date order. A gap is an absent date.

    A value is NaN only where a flag or bounds record an event whose size is not known exactly.
    `flags` is empty, or holds the agency's comma-separated codes for each value. `bounds` is `None`, or holds the
    lower and upper ends of each value that is known only as a range, and NaN for the others.
    """

    subject: str
    variable: Variable
    unit: Unit
    step: TimeStep
    dates: Days
    values: Floats
    flags: tuple[str, ...]
    origin: Origin
    bounds: tuple[Floats, Floats] | None = None
    # What the values were multiplied by, so that other numbers in their owner's unit can follow them.
    written_factor: float = 1.0
    left_out: tuple[LeftOut, ...] = ()

    def basis(self, method: str, grade: Grade = "established") -> Basis:
        first, last = (self.dates[[0, -1]].astype("datetime64[Y]").astype(int) + 1970).tolist()
        return Basis(self.subject, method, self.origin.credit, Period(first, last), grade)


class Upload(Value, frozen=True):
    """What was read from a user's table, with what the file states of its site.

    `understood` says in sentences how the file was read, and `findings` what its checks found. `layout` names the
    agency's layout that it was in.
    """

    name: str
    records: dict[Variable, Record]
    samples: tuple[Measurement, ...] = ()
    understood: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()
    station_name: str | None = None
    lat: float | None = None
    lon: float | None = None
    area_km2: float | None = None
    water_year_month: int | None = None
    layout: str = ""
