"""The regional water balance, for a place with no well."""

from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Basis, Period
from aquascope.core.facts.change import TrendDirection
from aquascope.core.facts.groundwater import SoilStoreAssumed, WaterSurplus
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.explore.drought.balance import monthly_balance
from aquascope.explore.evaporation.weather import Latitude, dated_record, lender
from aquascope.explore.tool import Result, tool
from aquascope.methods.drought.water_table import annual_surplus
from aquascope.methods.monthly_series import monthly_totals
from aquascope.methods.registry import METHODS, judge
from aquascope.methods.trend import trend_tests
from aquascope.sources.pack import DEFAULT_PACK, Pack

_RECENT_YEARS = 10


class WaterBalance(Result, frozen=True):
    """Depths are means a year. `recent_surplus_mm` is that of the last ten years, or half a short record."""

    years: int
    precipitation_mm: float
    surplus_mm: float
    recent_surplus_mm: float
    direction: TrendDirection


@tool("Draw up the regional water balance", methods=("soil_water_balance",), reads="precipitation")
def water_balance(
    source: str,
    station_id: str,
    soil_mm: Annotated[float, msgspec.Meta(ge=0, le=1000)] = 100,
    lat: Latitude | None = None,
    weather_from: str | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> WaterBalance:
    """The rain that is left each year for recharge and runoff once evaporation and the soil are met, and its trend.

    soil_mm: the water that the soil can hold for plants.
    lat: for evaporation from temperature, where there is no pet_mm.
    weather_from: the id of another station that gives the evaporation or the temperature.
    """
    station = pack.station(f"{source}/{station_id}")
    record = dated_record(station, "precipitation", pack)
    rain = monthly_totals(record.dates, record.values)
    balance = monthly_balance(station, lender(station, weather_from, pack), pack, rain, None, lat, None)
    years, surplus = annual_surplus(balance.months, soil_mm, pack.water_year_month(station))
    standing = judge("soil_water_balance", years.size).require()
    if not np.ptp(record.values):
        raise UnsupportedRecordError("every value in the record is the same")
    period = Period(int(years[0]), int(years[-1]))
    basis = Basis(station.name, METHODS["soil_water_balance"].title, record.origin.credit, period, "screening")
    # In dry country nearly every year has none, which leaves nothing to rank.
    testable = np.count_nonzero(surplus) >= 0.1 * years.size
    direction = trend_tests(years, surplus).fact("surplus", "mm", basis).direction if testable else "none"
    recent = min(_RECENT_YEARS, years.size // 2)
    mean, lately = float(surplus.mean()), float(surplus[-recent:].mean())
    figure = Figure(
        "water_surplus",
        "Water left for recharge and runoff",
        f"What overflowed the soil at {station.name} in each water year, named for the year in which it ends.",
        Axis("Water year", scale="year"),
        Axis("Surplus", "mm"),
        (
            Series("points", "Surplus", "main", coordinates(years), coordinates(surplus)),
            Series("dashed", "Mean", "observed", coordinates(years[[0, -1]]), (mean, mean)),
        ),
    )
    facts = (WaterSurplus(basis, mean, lately, recent, direction), SoilStoreAssumed(basis, soil_mm))
    return WaterBalance(
        years.size,
        float(rain.normals().sum()),
        mean,
        lately,
        direction,
        facts=(*facts, *balance.limits, *standing.limits(basis)),
        figures=(figure,),
    )
