"""Stations and their providers, as the pack stores them."""

import datetime
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from aquascope.core.facts.sources import NotRenewed, ValuesLeftOut
from aquascope.core.geography import Box
from aquascope.core.records import Origin, TimeStep, Variable
from aquascope.core.samples import Measurement
from aquascope.core.units import Unit
from aquascope.core.value import Days, Floats, Value

# Each station that is only listed may cost a request to look into.
MOST_TRIED = 3

StationKind = Literal["flow", "well", "rain", "samples"]
Notice = ValuesLeftOut | NotRenewed


class Provider(Value, frozen=True):
    """`listed` counts the stations in its catalogue, and `extent` bounds them."""

    origin: Origin
    water_year_month: int
    listed: int
    extent: Box | None


class Holding(Value, frozen=True):
    variable: Variable
    first_year: int
    last_year: int


class Station(Value, frozen=True):
    """A station with no holdings and no samples is only listed: the pack knows where it is, and no more.

    A user's table may have no position, and then its `lat` and `lon` are NaN. `served` says when its records were
    fetched, and `notices` what must be said with any result from them.
    """

    source: str
    station_id: str
    name: str
    lat: float
    lon: float
    area_km2: float | None = None
    holdings: tuple[Holding, ...] = ()
    samples: int = 0
    note: str = ""
    served: str = ""
    notices: tuple[Notice, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.source}/{self.station_id}"

    def holds(self, *variables: Variable) -> bool:
        return any(holding.variable in variables for holding in self.holdings)

    def years_of(self, variable: Variable) -> int:
        """From the first year of its record to the last, gaps included."""
        return sum(held.last_year - held.first_year + 1 for held in self.holdings if held.variable == variable)


class Listing(Value, frozen=True):
    """`missing` says, for each agency whose own list could not be had, why not."""

    stations: tuple[Station, ...]
    missing: tuple[str, ...] = ()


class DonorNeed(NamedTuple):
    """At most `most` are fetched. With `recent`, only the latest `years` of each record are."""

    variable: Variable
    reach_km: float
    years: int
    most: int
    recent: bool = False


class PackIndex(Value, frozen=True):
    providers: dict[str, Provider]
    stations: tuple[Station, ...]


class Catalogue(Value, frozen=True):
    """One provider's station list, by columns."""

    station_id: list[str]
    name: list[str]
    lat: list[float]
    lon: list[float]
    area_km2: list[float | None]


class StoredRecord(Value, frozen=True, dict=True):
    """`day_steps` holds the days from each value's predecessor, starting from `start`."""

    unit: Unit
    step: TimeStep
    start: datetime.date
    day_steps: list[int]
    values: list[float | None]
    flags: tuple[str, ...]

    @cached_property
    def arrays(self) -> tuple[Days, Floats]:
        dates = np.datetime64(self.start) + np.cumsum(self.day_steps).astype("timedelta64[D]")
        return dates, np.array(self.values, float)


class Samples(Value, frozen=True):
    """Surface-water results by columns, with USGS parameter and remark codes."""

    # Python 3.14 reads annotations late, when a plain `date` would mean this field.
    date: list[datetime.date]
    time: list[str]
    parameter: list[str]
    remark: list[str]
    value: list[float | None]
    descriptions: dict[str, str]


class Sampled(Value, frozen=True):
    """`rejected` counts the results that the agency has rejected, which are not among the measurements."""

    measurements: tuple[Measurement, ...]
    origin: Origin
    rejected: int = 0


class Outline(Value, frozen=True):
    """A catchment. Each polygon is its outer ring and then any holes, as longitudes and latitudes."""

    area_km2: float
    polygons: tuple[tuple[tuple[tuple[float, float], ...], ...], ...]


class Basin(Value, frozen=True, array_like=True):
    """A GAGES-II basin. `site_class` is reference, regulated, urban or unknown."""

    site_class: str
    dams: int
    storage_days: float | None
    impervious_pct: float | None
    runoff_mm: float | None


class Donor(Value, frozen=True):
    """Attributes of a Delaware catchment, derived from the model units that drain to it."""

    model_area_ratio: float
    elevation_m: float
    slope: float
    impervious_share: float
    precipitation_mm: float
    runoff_mm: float


class PeakSpan(Value, frozen=True, array_like=True):
    """The annual peaks that the USGS publishes for a site, whether or not the pack holds them."""

    first_year: int
    last_year: int
    peaks: int
