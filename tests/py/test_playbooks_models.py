"""Every branch and decline of the playbooks that run GR4J. The climate models and the reanalysis are imitations."""

import numpy as np
import pandas as pd
import pytest

from aquascope.api import run
from tests.playbook_runs import EAGLE_CREEK, FLAT_BROOK, KINGSTON, SAHEL, bruche, declined, finished, table
from tests.reference import needs_shared
from tests.services import made_up_world
from tests.services.open_meteo import MODELS

RESPONSE, CLIMATE = "catchment_response", "climate_change"
RUSS = (48.505, 7.275)


def made_up(*variables, years=slice("2010", "2017")):
    """The imitation's weather, and a flow that follows its rain."""
    weather = made_up_world.weather()
    days = pd.DataFrame(
        {
            "precipitation": weather["precipitation_sum"],
            "evaporation": weather["et0_fao_evapotranspiration"],
            "temperature_mean": weather["temperature_2m_mean"],
            "discharge": 10 * made_up_world.unit_flow(),
            "runoff": 1.2 * made_up_world.unit_flow(),
        },
        pd.DatetimeIndex(made_up_world.DAYS),
    )
    return table(**days.loc[years, list(variables)])


@needs_shared
def test_a_scenario_matches_the_model_run_on_weather_changed_by_hand():
    days = bruche()
    done = finished(RESPONSE, (), table(**days), rain_pct=-10, evaporation_pct=5)
    assert done.outcome == ("scenario", "FlowResponse", "screening")
    fit = done.result("calibrate_gr4j")
    settings = {name: getattr(fit.parameters, name) for name in fit.parameters.__struct_fields__}

    def mean_flow(rain, evaporation):
        weather = {"precip_mm": rain * days.precipitation, "pet_mm": evaporation * days.evaporation}
        frame = pd.DataFrame(weather | {"temp_c": days.temperature_mean})
        flows = run("simulate_gr4j", frame, annual_snow_mm=fit.annual_snow_mm, **settings).result.flows
        return np.mean(flows.columns["modelled_mm"])

    assert (done.fact.before, done.fact.after) == pytest.approx((mean_flow(1, 1), mean_flow(0.9, 1.05)))
    assert done.fact.spread[0] <= done.fact.after / done.fact.before - 1 <= done.fact.spread[1] < -0.1


@needs_shared
def test_a_question_about_low_flows_is_fitted_to_them_and_leads_with_them():
    done = finished(RESPONSE, (), table(**bruche()[:"2008"]), warming_c=2, focus="low flows", area_km2=224)
    assert done.outcome == ("low_flows", "FlowResponse", "screening")
    assert done.result("calibrate_gr4j").objective == "log_nse"
    assert done.answer.headline.text.startswith("With 2 °C of warming, the modelled Q95 low flow at mine falls")


def test_a_table_of_flows_takes_its_weather_from_the_reanalysis(services):
    done = finished(RESPONSE, SAHEL, made_up("discharge"), area_km2=700)
    assert done.outcome == ("scenario", "FlowResponse", "screening")
    assert "comes from ERA5" in done.limits


def test_a_model_that_fails_its_test_gives_no_scenario(services):
    done = finished(RESPONSE, EAGLE_CREEK)
    assert done.states() == {"calibrate_gr4j": "failed", "runoff_scenario": "skipped"}
    assert done.answer.grade == "not_established"


@pytest.mark.parametrize(
    ("site", "intake", "reason"),
    [
        ((SAHEL,), {}, "5 complete years of daily flow"),
        (("usgs/06766000",), {}, "never used above 100,000 km²"),
        ((KINGSTON,), {}, "cannot be reached offline"),
        ((FLAT_BROOK,), {}, "5 years of daily rain"),
        (((), made_up("discharge", "precipitation", "evaporation")), {}, "needs the area"),
        (((), made_up("runoff", "precipitation", "temperature_mean")), {}, "needs the latitude"),
        (((), made_up("runoff", "precipitation", "evaporation")), {"warming_c": 2}, "nothing to warm"),
        (((), made_up("runoff", "precipitation", "evaporation")), {"rain_pct": 0}, "changes nothing"),
    ],
)
def test_a_scenario_declines(site, intake, reason):
    assert reason in declined(RESPONSE, *site, **intake).reason


@needs_shared
@pytest.mark.parametrize(("focus", "branch"), [("mean flow", "projection"), ("low flows", "low_flows")])
def test_a_projection_gives_the_median_and_the_spread_of_the_climate_models(services, focus, branch):
    done = finished(CLIMATE, RUSS, table(**bruche()[:"2008"]), focus=focus)
    assert done.outcome == (branch, "ProjectedChange", "screening")
    projections = done.result("climate_projection").projections
    changes = [each.changes[focus] for each in projections]
    assert (done.fact.statistic, done.fact.models) == (focus, 7)
    assert (done.fact.lowest, done.fact.median, done.fact.highest) == (min(changes), np.median(changes), max(changes))
    for projection in projections:
        seed = 1 + MODELS.index(projection.model)
        heat = pd.Series(made_up_world.weather(seed)["temperature_2m_mean"], pd.DatetimeIndex(made_up_world.DAYS))
        assert projection.warming_c == pytest.approx(heat["2021":"2050"].mean() - heat["1991":"2020"].mean(), abs=0.01)


def test_climate_models_that_cannot_be_reached_are_not_established_with_that_reason(services):
    services.fail("cmip6", "429 for an hour")
    done = finished(CLIMATE, SAHEL, made_up("runoff", "precipitation", "evaporation", "temperature_mean"))
    assert done.states() == {"calibrate_gr4j": "passed", "climate_projection": "failed"}
    assert "Open-Meteo" in done.answer.headline.text


@pytest.mark.parametrize(
    ("site", "intake", "reason"),
    [
        ((KINGSTON,), {"horizon": 2080}, "stop at 2050"),
        ((SAHEL,), {}, "5 complete years of daily flow"),
        (("usgs/06766000",), {}, "never used above 100,000 km²"),
        (((), made_up("discharge")), {}, "needs the area"),
        (((), made_up("runoff")), {}, "needs the site's position"),
        ((SAHEL, made_up("runoff", "precipitation", "evaporation")), {}, "no temperature"),
        (
            (SAHEL, made_up("runoff"), table("rain", precipitation=pd.Series(1.0, pd.date_range("2010", "2011")))),
            {},
            "5 years of daily rain",
        ),
    ],
)
def test_a_projection_declines(services, site, intake, reason):
    assert reason in declined(CLIMATE, *site, **intake).reason


def test_a_projection_is_declined_offline():
    assert "cannot be reached offline" in declined(CLIMATE, KINGSTON).reason
