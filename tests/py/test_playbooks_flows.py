"""Every branch and decline of the playbooks for ungauged flow, supply and irrigation."""

import numpy as np
import pytest

from tests.playbook_runs import (
    EAGLE_CREEK,
    FLAT_BROOK,
    KINGSTON,
    POCONOS,
    SAHEL,
    WICHITA,
    copied,
    declined,
    finished,
    series,
    table,
)

UNGAUGED, SUPPLY, IRRIGATION = "ungauged_flow", "supply_reliability", "irrigation_feasibility"
AT_FLAT_BROOK, AT_WICHITA, FLAT_BROOK_KM2 = (41.10611, -74.9525), (37.69, -97.34), 165.76
NEAR_KINGSTON = (51.44, -0.32)


@pytest.mark.parametrize(
    ("statistic", "fact", "expected"),
    [
        ("mean flow", "MeanFlow", np.mean),
        ("median flow", "FlowPercentile", np.median),
        ("low flow", "FlowPercentile", lambda flows: np.quantile(flows, 0.05)),
    ],
)
def test_a_gauged_site_leads_with_the_flow_asked_for_and_sets_the_transfer_beside_it(statistic, fact, expected):
    done = finished(UNGAUGED, FLAT_BROOK, statistic=statistic)
    assert done.outcome == ("at_gauge", fact, "established")
    assert done.fact.value == pytest.approx(expected(series(FLAT_BROOK, "discharge")))
    assert done.states()["regionalize_signatures"] == "passed"


def test_a_low_flow_of_a_given_rarity_needs_the_site_s_own_record():
    done = finished(UNGAUGED, FLAT_BROOK, statistic="design low flow", return_period=20)
    assert (*done.outcome[:2], done.fact.return_period) == ("design_low_flow", "LowFlowQuantile", 20)
    assert "too short to lend one" in declined(UNGAUGED, POCONOS, statistic="design low flow", area_km2=60).reason


def test_two_years_of_a_site_s_own_flow_lead_as_indicative():
    assert finished(UNGAUGED, "usgs/01439500").outcome == ("short_gauge", "MeanFlow", "indicative")


def test_an_ungauged_site_takes_its_area_from_the_user():
    assert "needs the area" in declined(UNGAUGED, POCONOS).reason
    done = finished(UNGAUGED, POCONOS, area_km2=60)
    assert done.outcome == ("regional", "TransferredSignature", "screening")
    assert done.fact.band.lower < done.fact.value < done.fact.band.upper
    assert "given by the user" in done.study.rationale


def test_online_the_usgs_traces_the_area(services):
    done = finished(UNGAUGED, POCONOS)
    assert "traced by the USGS's NLDI" in done.study.rationale
    assert done.result("regionalize_signatures").area_km2 == done.result("describe_catchment").area_km2


def test_online_a_doubtful_area_is_still_asked_for_and_a_global_model_checks_the_transfer(services):
    assert "needs the area" in declined(UNGAUGED, NEAR_KINGSTON).reason
    done = finished(UNGAUGED, POCONOS, area_km2=800)
    [check] = done.runs[-1].status.gates
    ratio = done.fact.value / done.result("modelled_flow").mean_m3s
    assert (check.name, check.value) == ("Cross-check", pytest.approx(max(ratio, 1 / ratio)))


@pytest.mark.parametrize(
    ("years", "compared"), [(None, slice("1979", "1980")), (slice("2000", "2020"), slice("2000", "2020"))]
)
def test_a_withheld_gauge_or_table_tests_the_transfer(years, compared):
    site = (AT_FLAT_BROOK, copied(FLAT_BROOK, "discharge", years=years)) if years else (FLAT_BROOK,)
    done = finished(UNGAUGED, *site, withhold=True, area_km2=FLAT_BROOK_KM2)
    assert done.outcome == ("regional", "TransferredSignature", "screening")
    assert FLAT_BROOK not in [donor.id for donor in done.result("regionalize_signatures").donors]
    [test] = [each.fact for each in done.answer.findings if type(each.fact).__name__ == "TransferTested"]
    assert test.observed == pytest.approx(series(FLAT_BROOK, "discharge")[compared].mean())
    assert test.same_years == (years is None)


@pytest.mark.parametrize(("playbook", "intake"), [(UNGAUGED, {}), (SUPPLY, {"demand_m3s": 1})])
def test_a_site_with_no_donors_is_declined_and_asked_for_flows(playbook, intake):
    refusal = declined(playbook, SAHEL, **intake)
    assert "three donor gauges" in refusal.reason
    assert "Daily flows" in refusal.needs.what


def test_a_gauge_down_the_road_stands_for_the_site_only_if_the_areas_agree():
    assert "needs the area" in declined(SUPPLY, NEAR_KINGSTON, demand_m3s=1).reason
    assert finished(SUPPLY, NEAR_KINGSTON, demand_m3s=1, area_km2=10_000).study.branch == "gauged"
    for place in (NEAR_KINGSTON, KINGSTON):
        assert "does not stand for the site" in declined(SUPPLY, place, demand_m3s=1, area_km2=70).reason


def test_a_supply_study_leads_with_its_reliability():
    done = finished(SUPPLY, FLAT_BROOK, demand_ml_day=8.64)
    assert done.outcome == ("gauged", "SupplyMet", "established")
    flows = series(FLAT_BROOK, "discharge")
    met = np.minimum(flows - flows.quantile(0.05), 0.1 * flows) >= 0.1
    assert done.fact.days == pytest.approx(met["1945-04":"2025-03"].mean(), abs=1e-3)
    context = done.result("low_flow_context")
    assert context.seven_q_ten_m3s < context.q95_m3s < context.q50_m3s < context.q10_m3s
    assert 0 < context.bfi < 1


def test_a_short_record_gives_an_indicative_supply_with_the_region_s_beside_it():
    assert finished(SUPPLY, EAGLE_CREEK, demand_m3s=0.05).outcome == ("gauged_short", "SupplyMet", "indicative")
    short = copied(FLAT_BROOK, "discharge", years=slice("2010", "2017"))
    done = finished(SUPPLY, AT_FLAT_BROOK, short, demand_m3s=0.1, area_km2=FLAT_BROOK_KM2)
    assert done.outcome == ("gauged_short", "SupplyMet", "indicative")
    assert done.result("regionalize_signatures").day_reliability_band


def test_the_regional_band_holds_the_reliability_of_a_withheld_gauge():
    done = finished(SUPPLY, FLAT_BROOK, demand_m3s=0.1, withhold=True)
    assert done.outcome == ("regional", "TransferredSupply", "screening")
    assert done.fact.band.lower < (series(FLAT_BROOK, "discharge")["1979":"1980"] >= 1).mean() < done.fact.band.upper


def test_a_reservoir_or_a_missing_demand_is_declined():
    refusal = declined(SUPPLY, KINGSTON, demand_m3s=1, storage=True)
    assert "storage-yield" in refusal.reason
    assert finished(SUPPLY, FLAT_BROOK, demand_m3s=1, **refusal.needs.without).study.branch == "gauged"
    assert "none was given" in declined(SUPPLY, KINGSTON).reason


@pytest.mark.parametrize(("playbook", "intake"), [(UNGAUGED, {}), (SUPPLY, {"demand_m3s": 0.05})])
@pytest.mark.parametrize("gauge", [FLAT_BROOK, EAGLE_CREEK])
def test_a_table_gets_the_branch_gates_grade_and_number_of_the_same_gauge(playbook, intake, gauge):
    at_gauge, on_table = (finished(playbook, *site, **intake) for site in ([gauge], [(), copied(gauge, "discharge")]))
    assert on_table.outcome == at_gauge.outcome
    assert on_table.answer.headline.figure == at_gauge.answer.headline.figure
    gates = [next(s.gates for s in d.answer.steps if s.id == d.answer.answer_step) for d in (at_gauge, on_table)]
    assert gates[0] == gates[1]


@pytest.mark.parametrize(("playbook", "intake"), [(UNGAUGED, {}), (SUPPLY, {"demand_m3s": 0.05}), (IRRIGATION, {})])
def test_flows_in_mm_need_an_area_and_then_give_the_same_answer(playbook, intake):
    flows, weather = series(FLAT_BROOK, "discharge"), {"evaporation": 3 + 0 * series(FLAT_BROOK, "discharge")}
    depths, rates = table(runoff=flows * 86.4 / FLAT_BROOK_KM2, **weather), table(discharge=flows, **weather)
    assert "area" in declined(playbook, (), depths, **intake).reason
    converted = finished(playbook, (), depths, area_km2=FLAT_BROOK_KM2, **intake)
    assert converted.answer.headline.text == finished(playbook, (), rates, **intake).answer.headline.text


def test_monthly_flows_are_declined_with_the_cause():
    monthly = table(discharge=series(FLAT_BROOK, "discharge").resample("MS").mean())
    assert "not daily" in declined(SUPPLY, (), monthly, demand_m3s=1).reason


def test_irrigation_at_a_gauge_tests_the_peak_demand_in_the_months_that_need_it():
    done = finished(IRRIGATION, FLAT_BROOK, area_ha=100, planting_month=5)
    assert done.outcome == ("with_gauge", "SupplyMet", "indicative")
    assert done.fact.terms.demand_m3s == done.result("crop_water_demand").demand.peak_month_m3s
    assert done.fact.terms.season.endswith("September")


def test_irrigation_with_no_gauge_gives_the_demand_by_hargreaves_and_says_that_supply_was_not_checked():
    done = finished(IRRIGATION, AT_WICHITA)
    assert done.outcome == ("demand_only", "SeasonalIrrigation", "indicative")
    assert "Hargreaves" in done.limits
    assert "supply was not checked" in done.limits
    weather = copied(WICHITA, "precipitation", "temperature_min", "temperature_max")
    on_table = finished(IRRIGATION, (37.6475, 0), weather)
    assert on_table.outcome == done.outcome
    assert on_table.result("crop_water_demand").demand.net_mm == pytest.approx(
        done.result("crop_water_demand").demand.net_mm, rel=0.1
    ), "only the station's wind, which adjusts the crop coefficients, is missing"


def test_a_question_about_demand_is_answered_with_the_demand_even_at_a_gauge():
    assert finished(IRRIGATION, FLAT_BROOK, decision="crop demand").outcome[:2] == ("demand_only", "SeasonalIrrigation")


def test_online_the_reanalysis_gives_the_crop_s_weather_and_a_southern_crop_is_planted_in_its_own_spring(services):
    done = finished(IRRIGATION, (-34.5, 146.0))
    assert done.outcome == ("demand_only", "SeasonalIrrigation", "screening")
    assert "1 October" in done.answer.headline.text


@pytest.mark.parametrize(
    ("site", "intake", "reason"),
    [
        ((AT_WICHITA,), {"decision": "daily schedule"}, "When to irrigate"),
        ((SAHEL,), {}, "cannot be reached offline"),
        ((SAHEL, copied(WICHITA, "temperature_mean")), {}, "only mean temperatures"),
        (((), copied(WICHITA, "temperature_min", "temperature_max")), {}, "needs the latitude"),
    ],
)
def test_irrigation_declines(site, intake, reason):
    assert reason in declined(IRRIGATION, *site, **intake).reason
