"""The arithmetic behind the playbooks' own tools, against scipy and made-up series whose answer is known."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from aquascope.api import run
from aquascope.methods.drought.water_table import annual_surplus
from aquascope.methods.evaporation.radiation import sun
from aquascope.methods.evaporation.temperature import oudin
from aquascope.methods.monthly_series import Monthly
from aquascope.methods.runoff.gr4j import Forcing
from aquascope.methods.runoff.scenarios import Change, changed, monthly_change
from aquascope.methods.ungauged.index_flood import index_flood

DAYS = np.arange("1991-01-01", "2051-01-01", dtype="datetime64[D]")


def test_the_index_flood_has_the_prediction_interval_of_one_more_gauge():
    areas, floods = np.array([50.0, 120, 400, 900]), np.array([20.0, 31, 130, 170])
    logs = np.log(floods) + 0.8 * np.log(200 / areas)
    lower, upper = stats.t.interval(0.9, 3, logs.mean(), stats.sem(logs) * np.sqrt(5))
    assert index_flood(200, areas, floods, 0.9) == pytest.approx((stats.gmean(np.exp(logs)), (upper - lower) / 2))


def test_a_regional_flood_leaves_its_gauge_out_and_its_band_holds_the_gauge_s_own_estimate():
    regional, own = run("regional_flood", gauge="usgs/01440000"), run("flood_frequency", "usgs/01440000")
    assert regional.grade == "screening"
    assert "01440000" not in str(regional.result.tables[1].rows)
    [level] = regional.result.design
    assert level.lower < own.result.facts[0].value < level.upper


@pytest.mark.parametrize(
    ("site", "because"),
    [
        ({"lat": 40.3, "lon": -75.5}, "area was not given"),
        ({"lat": 40.3, "lon": -75.5, "area_km2": 2}, "far outside the donors' range"),
        ({"lat": 38.3, "lon": -75.2, "area_km2": 200}, "needs one within 150 km"),
        ({"lat": 13, "lon": 8, "area_km2": 200}, "needs 3 donors"),
    ],
)
def test_a_regional_flood_is_refused_where_the_donors_cannot_speak(site, because):
    assert because in run("regional_flood", **site).sentences[0]


def test_a_soil_store_passes_on_only_what_it_cannot_hold():
    months = np.arange("2000-01", "2004-01", dtype="datetime64[M]")
    years, surplus = annual_surplus(Monthly(months, np.tile([50.0] * 6 + [-80.0] * 6, 4)), 100, 1)
    assert (years.tolist(), surplus.tolist()) == ([2001, 2002, 2003], [200, 200, 200])


def test_a_change_in_the_season_of_the_dips_is_not_taken_for_a_fall():
    dates = pd.to_datetime(
        [f"{year}-{month}-15" for year in range(1990, 2020) for month in ((3,), (3, 6, 9), (9,))[year // 10 - 199]]
    )
    noise = np.random.default_rng(1).normal(0, 0.1, dates.size)
    levels = pd.DataFrame({"level_m": 40 + 2 * np.cos(2 * np.pi * (dates.month - 3) / 12) + noise}, dates)
    assert run("groundwater_trend", levels).result.direction == "none"
    falling = run("groundwater_trend", levels.sub(0.2 * (dates.year - 1990), axis=0)).result
    assert (falling.direction, falling.slope) == ("falling", pytest.approx(-0.2, abs=0.01))


def test_a_climate_model_s_bias_cancels_in_its_change():
    later, july = np.datetime64("2021") <= DAYS, DAYS.astype("datetime64[M]").astype(int) % 12 == 6
    change = monthly_change(
        (DAYS, 9.0 * (1 - 0.3 * later * july)), (DAYS, 30.0 + 2 * later), (1991, 2020), (2021, 2050)
    )
    assert change.rain == pytest.approx([1] * 6 + [0.7] + [1] * 5)
    assert change.warming_c == pytest.approx([2] * 12)


def test_warming_raises_evaporation_as_oudin_s_formula_does():
    air, sky = 6 - 12 * np.cos(2 * np.pi * np.arange(DAYS.size) / 365.25), sun(DAYS, 48)
    warmer = Change(np.ones(12), np.full(12, 2.0), np.ones(12))
    forcing = changed(Forcing(np.ones(DAYS.size), oudin(air, sky)), DAYS, air, warmer)
    assert forcing.evaporation.sum() == pytest.approx(oudin(air + 2, sky).sum(), rel=0.005)
