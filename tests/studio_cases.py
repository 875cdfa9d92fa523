"""A brief for each playbook, with a place that can answer it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pandas as pd

from aquascope.studio import Studio
from tests.playbook_runs import CHOPTANK, KINGSTON, series
from tests.services import made_up_world

BRIEF = "Design flow for a road crossing, 100-year return period"
FISH_RIVER = "usgs/01013500"


class Case(NamedTuple):
    words: str
    place: dict
    fact: str
    data: Callable[[], str] | None = None
    online: bool = False


def made_up_catchment():
    """The imitation's weather, and a flow that follows its rain."""
    weather = made_up_world.weather()
    columns = {
        "precip_mm": weather["precipitation_sum"],
        "pet_mm": weather["et0_fao_evapotranspiration"],
        "temp_c": weather["temperature_2m_mean"],
        "flow_mm": 1.2 * made_up_world.unit_flow(),
    }
    return pd.DataFrame(columns, pd.DatetimeIndex(made_up_world.DAYS, name="date"))["2010":"2017"].to_csv()


def peaks(column="peak_m3s", gauge=FISH_RIVER, years=slice("1960", None)):
    return series(gauge, "annual_peak")[years].rename(column).rename_axis("date").to_csv()


def finished(place, *words, **options):
    studio = Studio(at=place, **options)
    assert [studio.say(each).kind for each in words or [BRIEF]][-1] == "plan"
    studio.approve()
    return studio


WICHITA, SAHEL = {"lat": 37.69, "lon": -97.34}, {"lat": 13.5, "lon": 8.0}
CASES = {
    "flood_risk": Case(BRIEF, {"at": FISH_RIVER}, "ReturnLevel"),
    "flood_change": Case("Have the floods changed?", {"at": "usgs/05405000"}, "FloodShift"),
    "supply_reliability": Case("Can the river supply 2 m3/s to a town?", {"at": KINGSTON}, "SupplyMet"),
    "ungauged_flow": Case(
        "Mean flow of this ungauged stream, catchment 60 km2", {"lat": 40.95, "lon": -75.4}, "TransferredSignature"
    ),
    "drought_status": Case("Is this area in drought now?", WICHITA, "DroughtVerdict"),
    "groundwater_decline": Case("Is the water table falling?", {"lat": 52.2, "lon": 0.12}, "WaterTableTrend"),
    "irrigation_feasibility": Case("Irrigate 20 ha of maize", WICHITA, "SeasonalIrrigation"),
    "water_quality": Case("Is the water fit to drink?", {"at": CHOPTANK}, "DrinkingWaterScreen"),
    "catchment_response": Case("What if rain drops by 10 %?", SAHEL, "FlowResponse", made_up_catchment),
    "climate_change": Case("How will the river change by 2050?", SAHEL, "ProjectedChange", made_up_catchment, True),
}


@cache
def studied(playbook):
    """The finished workspace of an offline case, which tests share: it cannot be changed."""
    case = CASES[playbook]
    studio = Studio(**case.place, data={"catchment.csv": case.data()} if case.data else None)
    if studio.say(case.words).kind == "questions":
        studio.say("just go")
    studio.approve()
    return studio.workspace
