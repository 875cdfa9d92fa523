"""Every branch and decline of flood_risk and flood_change. The modelled rivers are imitations."""

import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace
from scipy import optimize, special, stats

from aquascope.core.records import Upload, user_origin
from aquascope.sources.pack import DEFAULT_PACK as PACK
from aquascope.study.gates import Gate
from aquascope.study.interpreter import interpret
from aquascope.study.runner import run_study
from tests.playbook_runs import FLAT_BROOK, KINGSTON, POCONOS, SAHEL, copied, declined, finished, planned, series, table

RISK, CHANGE = "flood_risk", "flood_change"
FISH, SHENANDOAH, YAAK, SILVER = "usgs/01013500", "usgs/01632000", "usgs/12304500", "usgs/02239501"


def maxima(gauge):
    flows = series(gauge, "discharge")
    years = flows.groupby(flows.index.year + (flows.index.month >= 10))
    return years.max()[years.size() >= 347]


def gev_flood(floods, period):
    l1, l2, t3, _ = stats.lmoment(floods)
    k = optimize.brentq(lambda k: 2 * (1 - 3**-k) / (1 - 2**-k) - 3 - t3, -0.9, 1)
    scale = l2 * k / ((1 - 2**-k) * special.gamma(1 + k))
    return stats.genextreme.ppf(1 - 1 / period, k, l1 - scale * (1 - special.gamma(1 + k)) / k, scale)


def peaks(gauge):
    record = PACK.record(PACK.station(gauge), "annual_peak")
    return Upload("mine", {"annual_peak": replace(record, subject="mine", origin=user_origin("mine"))})


def test_at_site_takes_every_lever_and_agrees_with_scipy():
    floods = maxima(KINGSTON)
    done = finished(RISK, (51.415, -0.308))
    assert done.outcome == ("at_site", "ReturnLevel", "indicative")
    assert list(done.states()) == ["describe_catchment", "analyze_station", "flood_frequency"]
    assert done.fact.value == pytest.approx(gev_flood(floods, 100), rel=1e-9)
    done = finished(RISK, KINGSTON, return_period=50, last_years=60, exclude_years="1968, 2014")
    assert done.fact.value == pytest.approx(gev_flood(floods.loc[1966:].drop([1968, 2014]), 50), rel=1e-9)
    l1, l2 = stats.lmoment(floods, [1, 2])
    gumbel = stats.gumbel_r.ppf(0.99, l1 - np.euler_gamma * l2 / np.log(2), l2 / np.log(2))
    assert finished(RISK, KINGSTON, estimator="gumbel").fact.value == pytest.approx(gumbel, rel=1e-9)


def test_us_peaks_go_to_bulletin_17c_and_can_be_established():
    done = finished(RISK, FISH)
    assert (done.fact.distribution, done.answer.grade) == ("Bulletin 17C", "established")
    assert any("regional skew" in each.text for each in done.answer.findings)


def test_a_trend_fails_the_stationarity_gate_and_lowers_the_grade():
    done = finished(RISK, "usgs/05405000")
    assert {row.name: row.verdict for row in done.runs[1].status.gates}["Stationarity"] == "failed"
    assert done.outcome == ("at_site", "ReturnLevel", "indicative")


def test_a_flood_beyond_the_record_is_pooled_where_there_are_donors():
    done = finished(RISK, FLAT_BROOK, return_period=500)
    assert (done.fact.distribution, done.answer.grade) == ("a pooled GEV", "indicative")
    assert done.result("pooled_growth_curve").index_flood == pytest.approx(maxima(FLAT_BROOK).mean())


def test_fits_that_disagree_fall_back_on_the_pool_or_give_no_answer():
    platte = copied("usgs/06766000", "discharge")
    assert finished(RISK, (), platte).outcome == ("at_site", "NotEstablished", "not_established")
    among_donors = finished(RISK, POCONOS, platte)
    assert (among_donors.answer.answer_step, among_donors.fact.distribution) == ("s3_fallback", "a pooled GEV")


def test_a_short_record_is_marginal_and_checked_against_donors():
    done = finished(RISK, SHENANDOAH, return_period=20)
    assert done.outcome == ("short_record", "ReturnLevel", "indicative")
    assert done.fact.value == pytest.approx(gev_flood(maxima(SHENANDOAH), 20), rel=1e-9)
    assert [row.check for row in done.runs[-1].status.gates] == ["min_donors", "ratio_within"]
    assert finished(RISK, SHENANDOAH).fact.distribution == "a pooled GEV"
    assert "0 donors" in " ".join(finished(RISK, YAAK, return_period=50).study.notes)
    assert finished(RISK, FLAT_BROOK, return_period=25, last_years=12).states()["regionalize_signatures"] == "passed"


def test_a_transfer_holds_the_withheld_gauges_flood_in_its_band():
    done = finished(RISK, FLAT_BROOK, withhold=True)
    assert (done.study.branch, done.answer.grade) == ("regional", "screening")
    (level,) = done.result("regional_flood").design
    assert level.lower < gev_flood(maxima(FLAT_BROOK), 100) < level.upper
    assert "offline" in done.limits


def test_online_a_transfer_is_checked_against_a_modelled_river(services):
    services.state["area_km2"] = 120
    done = finished(RISK, POCONOS, area_km2=120, return_period=50)
    assert (done.study.branch, done.answer.grade, done.answer.answer_step) == ("regional", "screening", "s2")
    (row,) = done.runs[-1].status.gates
    ratio = done.fact.value / done.result("flood_frequency").design[0].value
    assert row.value == pytest.approx(max(ratio, 1 / ratio))


def test_with_no_gauge_and_no_donors_it_asks_for_data_and_can_go_on_without(services):
    needs = declined(RISK, SAHEL).needs
    done = finished(RISK, SAHEL, return_period=50, **needs.without)
    assert done.outcome == ("modelled", "ReturnLevel", needs.grade)
    assert "modelled" in done.answer.headline.text.lower()


def test_the_trend_covers_the_period_asked_for():
    done, floods = finished(RISK, KINGSTON, decision="flood trend", last_years=30), maxima(KINGSTON).loc[1996:]
    assert done.outcome[:2] == ("trend", "Trend")
    assert done.fact.slope_per_year == pytest.approx(stats.theilslopes(floods, floods.index).slope)


@pytest.mark.parametrize(
    ("playbook", "place", "intake", "reason", "asks"),
    [
        (RISK, KINGSTON, {"decision": "inundation extent"}, "hydraulic model", False),
        (RISK, SHENANDOAH, {"decision": "flood trend"}, "the study has 9", True),
        (RISK, (51.45, -0.308), {}, "does not stand for the site", True),
        (RISK, POCONOS, {}, "how large the catchment is", False),
        (RISK, KINGSTON, {"return_period": 1000}, "up to 417 years", False),
        (RISK, KINGSTON, {"last_years": 25}, "up to 75 years", False),
        (RISK, SHENANDOAH, {"return_period": 10, "estimator": "b17c"}, "the method needs 10", False),
        (CHANGE, SHENANDOAH, {}, "at least 10 annual floods", True),
        (CHANGE, SAHEL, {}, "no flow record", True),
        (CHANGE, KINGSTON, {"return_period": 500}, "up to 417 years", False),
    ],
)
def test_each_decline_gives_its_reason(playbook, place, intake, reason, asks):
    refusal = declined(playbook, place, **intake)
    assert (reason in refusal.reason, refusal.needs is not None) == (True, asks)


def test_flood_change_runs_every_test_and_leads_with_the_change():
    done = finished(CHANGE, FLAT_BROOK)
    assert done.outcome[:2] == ("at_site", "FloodShift")
    assert set(done.states().values()) == {"passed"}
    found = {type(each.fact).__name__ for each in done.answer.findings}
    assert {"Trend", "ChangePoint", "IndependentPeaks", "NeighbourTrends"} <= found
    delaware = next(each for each in done.result("neighbour_trends").neighbours if each.id == "usgs/01463500")
    floods = maxima("usgs/01463500")
    assert (delaware.direction != "none") == (stats.kendalltau(floods.index, floods).pvalue < 0.05)


def test_a_change_is_a_finding_in_a_study_of_change():
    done = finished(CHANGE, SILVER)
    assert done.fact.direction == "falling"
    assert any("significant falling trend" in each.text for each in done.answer.findings)


def test_a_short_record_or_a_failed_fit_gets_the_test_by_ranks():
    assert finished(CHANGE, YAAK).outcome == ("short_record", "Trend", "indicative")
    study, pack = planned(CHANGE, FISH)
    steps = tuple(
        replace(step, expects=(Gate("min_years", value=500),)) if step.fallback else step for step in study.steps
    )
    runs = run_study(replace(study, steps=steps), pack)
    assert type(interpret(study, runs).headline.fact).__name__ == "Trend"
    assert len({run.step.tool for run in runs}) == len(runs)


@pytest.mark.parametrize(
    ("playbook", "gauge", "upload", "intake"),
    [
        (RISK, KINGSTON, copied(KINGSTON, "discharge"), {}),
        (RISK, YAAK, copied(YAAK, "discharge"), {"return_period": 25}),
        (RISK, FISH, peaks(FISH), {"estimator": "b17c"}),
        (RISK, FISH, peaks(FISH), {"decision": "flood trend"}),
        (CHANGE, FISH, peaks(FISH), {}),
    ],
    ids=["daily", "short", "peaks", "trend", "change"],
)
def test_a_table_is_studied_and_graded_as_its_gauge_is(playbook, gauge, upload, intake):
    at_gauge, on_table = finished(playbook, gauge, **intake), finished(playbook, (), upload, **intake)
    assert on_table.outcome == at_gauge.outcome
    assert replace(on_table.fact, basis=at_gauge.fact.basis) == at_gauge.fact


def test_a_doubt_about_the_mapped_catchment_does_not_lower_a_fit_that_takes_no_area(services):
    assert finished(RISK, SAHEL, peaks(FISH)).answer.grade == "established"


def test_a_table_of_a_few_years_is_declined():
    made_up = pd.Series(1.0, pd.date_range("2020-01-01", periods=900))
    assert "the study has 1 and 0" in declined(RISK, (), table(discharge=made_up)).reason
