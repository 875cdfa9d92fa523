"""A gauge's daily flows as the low-flow tools take them, with what limits any result from them."""

from calendar import month_name
from datetime import date
from typing import Annotated, Literal, NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact
from aquascope.core.facts.low_flows import GaugeNote
from aquascope.core.grades import Grade, weakest
from aquascope.core.records import Record
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.core.value import Days, Floats
from aquascope.explore.annual_series import regulation
from aquascope.explore.low_flows.regime import flaw, regime_standing
from aquascope.methods.annual_floods import water_year_maxima
from aquascope.methods.flow_duration import month_numbers
from aquascope.methods.low_flows.days import every_day
from aquascope.methods.registry import METHODS, Standing
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Station

FlowWanted = Literal["mean flow", "median flow", "low flow"]
Demand = Annotated[float, msgspec.Meta(ge=1e-9, le=1e6)]
HandsOff = Annotated[float, msgspec.Meta(ge=0, le=1e6)]
Share = Annotated[float, msgspec.Meta(ge=1e-6, le=1)]


class Footing(NamedTuple):
    """The grade of a result, and the facts that qualify it."""

    grade: Grade
    limits: tuple[Fact, ...]


class DailyGauge(NamedTuple):
    """`days` is unbroken, and `flows` is NaN at the gaps. `influences` are the known dams and abstractions."""

    station: Station
    record: Record
    days: Days
    flows: Floats
    water_year_month: int
    influences: tuple[Fact, ...]

    @property
    def years(self) -> int:
        """Complete water years."""
        return water_year_maxima(self.record, self.water_year_month).values.size

    @property
    def completeness(self) -> float:
        """The share of days recorded, leaving aside the years in which the gauge was closed."""
        years = self.days.astype("datetime64[Y]").astype(np.int64)
        return self.record.values.size / int(np.isin(years, years[~np.isnan(self.flows)]).sum())

    def footing(self, method: str, standing: Standing | None = None) -> Footing:
        """Without a `standing`, the method is judged as one that pools every recorded day."""
        standing = (standing or regime_standing(method, self.record, self.years)).require()
        # A duration curve only describes the river as it was run. The other methods read something into it.
        grade = (
            weakest(standing.grade, "indicative") if self.influences and method != "flow_duration" else standing.grade
        )
        grade = self.record.basis("", grade).grade
        return Footing(grade, (*standing.limits(self.record.basis(METHODS[method].title, grade)), *self.influences))

    def climatic_year_month(self) -> int:
        """April north of the equator and October south of it, so that a year holds one whole dry season.

        A table has no position. It takes October if its flows are clearly lower around 1 April than 1 October.
        """
        if self.station.source != UPLOAD:
            return 4 if self.station.lat >= 0 else 10
        months = month_numbers(self.record.dates)
        april, october = (self.record.values[np.isin(months, around)] for around in ((3, 4), (9, 10)))
        return 10 if april.size and october.size and april.mean() < 0.75 * october.mean() else 4


def _flow_rates(station: Station, area_km2: float | None, pack: Pack) -> Record:
    if station.holds("discharge") or not station.holds("runoff"):
        return pack.record(station, "discharge")
    if not (area_km2 := area_km2 or station.area_km2):
        raise InputError(
            f"The flows of {station.name} are depths (flow_mm), and this tool needs a rate. "
            "State the catchment's area with --area-km2 (area_km2= in Python)."
        )
    return as_rates(pack.record(station, "runoff"), area_km2)


def as_rates(depths: Record, area_km2: float) -> Record:
    return msgspec.structs.replace(
        depths, variable="discharge", unit="m³/s", values=depths.values * m3s_per_mm(area_km2)
    )


def m3s_per_mm(area_km2: float) -> float:
    """The flow that a millimetre a day off this area makes."""
    return 1000 * area_km2 / SECONDS_PER_DAY


def daily_gauge(
    source: str, station_id: str, start: date | None, end: date | None, pack: Pack, area_km2: float | None = None
) -> DailyGauge:
    station = pack.station(f"{source}/{station_id}")
    record = _flow_rates(station, area_km2, pack)
    kept = (record.dates >= np.datetime64(start or date.min)) & (record.dates <= np.datetime64(end or date.max))
    if not kept.any():
        raise InputError(
            f"The record of {station.name} has no flows between those dates; it runs from {record.dates[0]} to "
            f"{record.dates[-1]}."
        )
    record = msgspec.structs.replace(record, dates=record.dates[kept], values=record.values[kept], flags=())
    if reason := flaw(record):
        raise UnsupportedRecordError(reason)
    dams = regulation(station, pack)
    influences: list[Fact] = [dams] if dams and dams.regulated else []
    if station.note:
        influences.append(GaugeNote(record.basis("Note on the gauge"), station.note))
    return DailyGauge(
        station, record, *every_day(record.dates, record.values), pack.water_year_month(station), tuple(influences)
    )


def year_note(first_month: int) -> str:
    return f"Years start on 1 {month_name[first_month]} and are named for the year in which they end."
