"""The climate of any point, from the ERA5 reanalysis."""

from calendar import month_abbr
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact
from aquascope.core.facts.modelled import Aridity, ClimateMean
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import quantity
from aquascope.core.records import Variable
from aquascope.explore.tool import Result, tool
from aquascope.methods.monthly_series import days_in, monthly_means, monthly_totals
from aquascope.sources.modelled.stations import era5_at
from aquascope.sources.pack import DEFAULT_PACK, Pack

ClimateYears = Annotated[int, msgspec.Meta(ge=5, le=40)]

# Enough to tell one climate from another, for a third of the service's allowance that a 30-year normal takes.
GLANCE_YEARS = 10
VARIABLES: tuple[Variable, ...] = ("precipitation", "evaporation", "temperature_mean")


class PointClimate(Result, frozen=True):
    """Annual means. `aridity` is precipitation over evaporation, and `source` with `station_id` names the series."""

    source: str
    station_id: str
    precipitation_mm: float
    evaporation_mm: float
    temperature_c: float
    aridity: float | None


@tool("Describe the climate", methods=("reanalysis_climate",))
def point_climate(lat: float, lon: float, years: ClimateYears = 30, *, pack: Pack = DEFAULT_PACK) -> PointClimate:
    """Mean precipitation, evaporation and temperature at any point, modelled by ERA5 over the last whole years."""
    station = era5_at(lat, lon)
    rain, demand, warmth = (pack.recent(station, variable, years) for variable in VARIABLES)
    rain_mm, demand_mm = (monthly_totals(record.dates, record.values).normals() for record in (rain, demand))
    warmth_c = monthly_means(warmth.dates, warmth.values).normals()
    if np.isnan(rain_mm + demand_mm + warmth_c).any():
        raise UnsupportedRecordError("ERA5 lacks some months of the year there")
    precipitation, evaporation = float(rain_mm.sum()), float(demand_mm.sum())
    temperature = float(np.average(warmth_c, weights=days_in(np.arange(12).astype("datetime64[M]"))))
    aridity = precipitation / evaporation if evaporation > 0 else None
    method = "Monthly means of the ERA5 reanalysis"
    facts: list[Fact] = [
        ClimateMean(rain.basis(method), "precipitation", precipitation, "mm"),
        ClimateMean(demand.basis(method), "evaporation", evaporation, "mm"),
        ClimateMean(warmth.basis(method), "temperature_mean", temperature, "°C"),
    ]
    if aridity is not None:
        facts.append(Aridity(rain.basis("UNEP aridity index"), aridity))
    months = coordinates(np.arange(1, 13))
    figure = Figure(
        "climate",
        "The average year",
        f"Mean monthly precipitation and reference evapotranspiration at {station.name}, {facts[0].basis.period}.",
        Axis("Month", ticks=tuple(range(1, 13))),
        Axis("Monthly total", "mm"),
        (
            Series("line", "Precipitation", "main", months, coordinates(rain_mm)),
            Series("dashed", "Evapotranspiration", "second", months, coordinates(demand_mm)),
        ),
    )
    rows = zip(month_abbr[1:], rain_mm, demand_mm, warmth_c, strict=True)
    table = Table(
        "Modelled monthly means",
        ("Month", "Precipitation", "Evapotranspiration", "Temperature"),
        tuple((month, quantity(p, "mm"), quantity(e, "mm"), quantity(t, "°C")) for month, p, e, t in rows),
    )
    means = (precipitation, evaporation, temperature, aridity)
    return PointClimate(
        station.source, station.station_id, *means, facts=tuple(facts), figures=(figure,), tables=(table,)
    )
