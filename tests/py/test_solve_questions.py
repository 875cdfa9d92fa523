"""Solve leads with what was asked, for the river that was meant, at the grade that it deserves."""

import numpy as np
import pytest
from scipy import stats

from aquascope import api, playbooks
from aquascope.ai_engine.team import solve
from aquascope.core.errors import InputError
from aquascope.playbooks.schema import from_yaml
from aquascope.sources.pack import DEFAULT_PACK
from tests.playbook_runs import CHOPTANK, FLAT_BROOK, HAGGIS_FARM, KINGSTON, POCONOS, copied, series, table
from tests.reference import SHARED

RECORDS = SHARED / "samples/records"
needs_samples = pytest.mark.skipif(not RECORDS.exists(), reason="the sample files are absent")
HOGSMILL = (51.409, -0.308)


def fact(solution):
    return solution.interpretation.headline.fact


def test_any_point_of_the_duration_curve_leads():
    expected = np.quantile(series(FLAT_BROOK, "discharge"), 0.3, method="weibull")
    assert fact(solve("What is Q70?", at=FLAT_BROOK)).value == pytest.approx(expected)


@pytest.mark.parametrize(
    ("words", "branch", "said"),
    [
        ("What is the 30Q5?", "design_low_flow", "30-day"),
        ("What is the baseflow index?", "baseflow", "The baseflow index"),
        ("Is there a trend in the mean flow?", "flow_trend", "Mann-Kendall"),
        ("Are low flows getting lower?", "low_flow_trend", "Mann-Kendall"),
        ("Have floods changed since 1980?", "recent", "1980–"),
        ("Is the water table falling since 2000?", "well", "2000–"),
    ],
)
def test_the_headline_answers_the_question(words, branch, said):
    solution = solve(words, at=HAGGIS_FARM if branch == "well" else FLAT_BROOK)
    assert (solution.study.branch, said in solution.answer) == (branch, True), solution.answer


@pytest.mark.parametrize(
    ("words", "said"), [("Q70", "Q70 needs"), ("baseflow index", "Separating"), ("trend in mean flow", "A trend needs")]
)
def test_what_cannot_be_transferred_is_declined(words, said):
    assert said in solve(words, *POCONOS, intake={"area_km2": 60}).declined.reason


def test_flows_and_supply_keep_to_the_period_asked():
    recent = series(FLAT_BROOK, "discharge")["1990":]
    assert fact(solve("Mean flow since 1990", at=FLAT_BROOK)).value == pytest.approx(recent.mean())
    assert fact(solve("Can we take 50 l/s, on flows since 1990?", at=FLAT_BROOK)).basis.period.first_year == 1991
    assert "no period" in solve("Trend in mean flow since 1990", at=FLAT_BROOK).declined.reason
    for words in ("Mean flow since 1990", "Can we take 5 l/s, on the last 10 years?"):
        assert "held to a period" in solve(words, *POCONOS, intake={"area_km2": 60}).declined.reason


def test_a_flood_trend_starts_in_the_year_named():
    flows = series(KINGSTON, "discharge")["1995-10":"2019-09"]
    floods = flows.groupby(flows.index.year + (flows.index.month > 9)).max()
    trend = fact(solve("Flood trend since 1996", data=copied(KINGSTON, "discharge", years=slice("1950", "2019-09"))))
    assert trend.slope_per_year == pytest.approx(stats.theilslopes(floods, floods.index).slope)


@pytest.mark.parametrize(("words", "gauge"), [("Mean flow", FLAT_BROOK), ("Is the water polluted?", CHOPTANK)])
def test_a_station_off_the_point_is_never_established(words, gauge):
    station = DEFAULT_PACK.station(gauge)
    answer = solve(words, station.lat + 0.005, station.lon).interpretation
    assert answer.grade == "indicative"
    assert any("The point is 0.556 km" in said for said in (*answer.caveats, *(each.text for each in answer.limits)))


def test_floods_come_from_flows_in_mm_once_the_area_is_known():
    flows = series(FLAT_BROOK, "discharge")["1980":"2010"]
    depths = table(runoff=flows * 86.4 / 166, precipitation=flows)
    assert "are depths" in solve("50-year flood", data=depths).declined.reason
    by_area = solve("50-year flood for a 166 km2 catchment", data=depths)
    assert fact(by_area).value == pytest.approx(fact(solve("50-year flood", data=table(discharge=flows))).value)
    assert solve("Are low flows falling?", data=depths, intake={"area_km2": 166}).grade != "not_established"


def test_a_gauge_does_not_answer_for_a_river_of_another_name():
    assert "names the Hogsmill" in solve("100-year flood on the Hogsmill", *HOGSMILL).declined.reason
    assert solve("100-year flood on the River Thames", *HOGSMILL, execute=False).study


def test_a_gauge_and_a_point_far_apart_are_refused():
    with pytest.raises(InputError, match="from that point"):
        solve("100-year flood", *POCONOS, at=KINGSTON)


def test_pandas_objects_are_tables():
    flows = series(FLAT_BROOK, "discharge")["2000":"2007"].rename("flow_m3s")
    for data in (flows, [flows.to_frame()], api.ingest(flows)):
        assert fact(solve("Mean flow", data=data)).value == pytest.approx(flows.mean())


def test_a_table_that_the_study_does_not_read_is_named():
    well = copied(HAGGIS_FARM, "groundwater_level")
    plan = solve("100-year flood", at=KINGSTON, data=well, execute=False).study
    assert "The study makes no use of your table mine." in plan.assumptions


@needs_samples
def test_a_usgs_peak_file_leads_with_bulletin_17c_as_its_gauge_does():
    solution = solve("100-year flood", data=RECORDS / "usgs_peaks_03335500.txt")
    assert "Bulletin 17C" in fact(solution).basis.method
    assert "weighting it with a regional skew" in solution.to_markdown()


@needs_samples
def test_a_flood_that_may_be_twice_its_estimate_is_not_established():
    rare, common = (solve(f"{period}-year flood", data=RECORDS / "nrfa_37017.AM") for period in (100, 2))
    assert (rare.grade, common.grade) == ("indicative", "established")
    assert "times the estimate" in rare.interpretation.limits[0].text


def test_a_gate_on_a_wrong_path_is_told_the_right_one():
    step = (
        "{id: fit, tool: flood_frequency, arguments: {source: a, station_id: b}, "
        "expects: [{check: ci_finite, path: ffa.fits.gev_bootstrap.ci}]}"
    )
    (mistake,) = playbooks.validate(from_yaml(f"{{id: mine, title: Mine, branches: [{{id: one, steps: [{step}]}}]}}"))
    assert mistake.endswith("For ci_finite, write the path 'design', or none.")
