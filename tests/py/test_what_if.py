"""What if. The reach and its weather come from imitations of the services, and are made up."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq
from scipy.special import gamma
from scipy.stats import genextreme, lmoment
from typer.testing import CliRunner

from aquascope.bridge import Bridge, attached, what_if
from aquascope.cli import app
from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts.scenarios import FlowResponse, Scenario, UnmetTake
from aquascope.explore.runoff.calibration import Gr4jParameters
from aquascope.explore.runoff.scenario import runoff_scenario
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.what_if.catchment import fit
from aquascope.map_roles.what_if.prospect import WhatIfSite, prospect
from aquascope.map_roles.what_if.reading import read_what_if
from aquascope.map_roles.what_if.response import respond
from aquascope.sources.access import open_pack
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.tables import read
from tests.services.made_up_world import made_up_catchment

DELAWARE = "usgs/01421000"


@pytest.mark.parametrize(
    ("words", "rain", "warming", "evaporation", "take"),
    [
        ("what if the town pumps 300 litres per second out of the river", 0, 0, 0, 0.3),
        ("summers get much hotter, maybe three degrees", 0, 3, 0, 0),
        ("rain falls by a fifth and evaporation goes up 10 percent", -20, 0, 10, 0),
        ("drought: precipitation down by a quarter with 1.5 C of warming", -25, 1.5, 0, 0),
        ("what if the factory takes twenty litres a second", 0, 0, 0, 0.02),
        ("take half a cubic metre a second", 0, 0, 0, 0.5),
        ("rain at 80 % of normal", -20, 0, 0, 0),
        ("what happens to the river with 10% less rain", -10, 0, 0, 0),
        ("1½ degrees cooler", 0, -1.5, 0, 0),
        ("9 °F warmer", 0, 5, 0, 0),
        ("10% less rain 2 degrees warmer", -10, 2, 0, 0),
        # NIST Special Publication 811, appendix B.
        ("pump 1,000 cfs", 0, 0, 0, 28.31685),
        ("withdraw 1 mgd", 0, 0, 0, 0.04381264),
        ("abstract 86.4 ML/day", 0, 0, 0, 1),
    ],
)
def test_amounts_are_read_in_si(words, rain, warming, evaporation, take):
    got = read_what_if(words).scenario
    assert (got.rain_pct, got.warming_c, got.evaporation_pct, got.take_m3s) == pytest.approx(
        (rain, warming, evaporation, take)
    )


@pytest.mark.parametrize(
    ("words", "asks"),
    [
        ("a hotter and drier climate", "no amount"),
        ("a much wetter future", "no amount"),
        ("two to three degrees warmer", "a range"),
        ("rain changes by 10 %", "rise or a fall"),
        ("20 % less rain and the forest burns", "did not read “the forest burns”"),
        ("2 degrees warmer and 20 % less rain in summer", "for all of them"),
        ("we pump 50 l/s less", "did not read"),
    ],
)
def test_nothing_runs_on_words_that_are_partly_read_whatever_a_model_says(words, asks):
    for reply in (None, ModelReply("Stub", '{"scenario": "s1"}'), ModelReply("Stub", '{"dp_pct": -10, "dt_c": 1}')):
        reading = read_what_if(words, reply)
        assert reading.scenario is None
        assert asks in reading.line


@pytest.mark.parametrize(
    "words",
    [
        "20 % less rain from June",
        "rain is 20 % lower except in winter",
        "take 50 l/s for irrigation except in summer",
        "take 50 l/s for the dry season",
        "rain up 10 % per decade",
        "20 % less rain in summer and 10 % more in winter",
        "take 1.000 l/s",
    ],
)
def test_no_reading_is_run_or_offered_that_goes_against_the_words(words):
    reading = read_what_if(words)
    assert (reading.scenario, reading.choices) == (None, ())
    assert reading.unread


def test_a_share_is_not_taken_for_a_fall():
    assert read_what_if("half as much rain again").scenario.rain_pct == 50
    assert -20 in [choice.scenario.rain_pct for choice in read_what_if("80% rain").choices]


def test_a_season_is_kept_said_and_follows_the_hemisphere():
    assert read_what_if("summers get much hotter, maybe three degrees").line.endswith("warming in June to August.")
    assert read_what_if("summers 3 °C hotter", lat=-35).scenario.months == {"warming_c": (12, 1, 2)}


def test_a_small_take_never_shows_as_nothing():
    assert "0.02 m³/s" in read_what_if("the factory takes twenty litres a second").line


def test_a_model_picks_only_among_readings_of_the_users_own_number():
    words = "the brewery guzzles 20 l/s"
    assert read_what_if(words).scenario is None
    assert read_what_if(words, ModelReply("Stub", '{"scenario": "s1"}')).scenario.take_m3s == 0.02
    refused = read_what_if(words, ModelReply("Stub", '{"scenario": 10}'))
    assert refused.scenario is None
    assert refused.who.startswith("The reply from Stub was refused: it gave a number of its own")


PIECES = "rain less 20% 2 °C and , in summer May to take l/s half a 0 same İ drier by 1/4 twice the - of normal"


@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=9))
def test_any_words_give_a_scenario_or_name_what_was_not_read(words):
    reading = read_what_if(" ".join(words))
    assert bool(reading.scenario) != bool(reading.unread)


def test_the_command_prints_the_reading():
    shown = json.loads(CliRunner().invoke(app, ["read", "whatif", "-20% rain", "--json"]).stdout)
    assert (shown["understood"], shown["unread"]) == (True, [])
    assert shown["scenario"] == {"rain_pct": -20, "warming_c": 0, "evaporation_pct": 0, "take_m3s": 0, "months": {}}


def changes(catchment, scenario):
    return {fact.statistic: fact for fact in respond(catchment, scenario).facts if isinstance(fact, FlowResponse)}


@pytest.fixture(scope="module")
def pack():
    return Pack(uploads=(read("made-up", made_up_catchment(21)).require(),))


@pytest.fixture(scope="module")
def table(pack):
    return fit(WhatIfSite("upload/made-up", area_km2=800), pack)


def test_a_take_lowers_each_flow_by_itself_in_its_months(table):
    for fact in changes(table, Scenario(0, 0, 0, 0.1)).values():
        assert fact.before - fact.after == pytest.approx(0.1)
    summer = changes(table, Scenario(0, 0, 0, 0.1, {"take_m3s": (6, 7, 8)}))["mean flow"]
    assert summer.before - summer.after == pytest.approx(0.1 * 92 / 365.25, rel=1e-3)
    assert any(isinstance(fact, UnmetTake) for fact in respond(table, Scenario(0, 0, 0, 10)).facts)


def test_the_flood_is_a_gev_of_the_modelled_years_as_scipy_has_it(table):
    years = (table.inputs.dates[365:].astype("datetime64[M]") + 3).astype("datetime64[Y]")
    highs = [table.today[0, years == year].max() for year in np.unique(years) if (years == year).sum() >= 365]
    l1, l2, t3 = lmoment(highs, [1, 2, 3])
    k = brentq(lambda k: 2 * (1 - 3**-k) / (1 - 2**-k) - 3 - t3, -0.9, 2)
    scale = l2 * k / ((1 - 2**-k) * gamma(1 + k))
    expected = genextreme.ppf(0.9, k, l1 - scale * (1 - gamma(1 + k)) / k, scale)
    assert changes(table, Scenario(10, 0, 0))["floods"].before == pytest.approx(expected, rel=1e-3)


def test_a_study_gets_the_same_change_from_the_same_model(table, pack):
    sets = tuple(Gr4jParameters(*row) for row in table.sets.tolist())
    tool = runoff_scenario("upload", "made-up", -10, 2, sets=sets, area_km2=800, pack=pack).changes[0]
    ours = changes(table, Scenario(-10, 2, 0))["mean flow"]
    assert (ours.after, *ours.spread) == pytest.approx((tool.after, tool.lowest, tool.highest), rel=1e-5)


def test_weather_unlike_any_tested_lowers_the_grade(table):
    assert [changes(table, Scenario(rain, 0, 0))["mean flow"].basis.grade for rain in (-10, -40)] == [
        "indicative",
        "screening",
    ]


def test_a_two_year_catchment_is_screened_offline_with_no_flood():
    assert prospect(WhatIfSite(DELAWARE), DEFAULT_PACK).possible
    facts = respond(fit(WhatIfSite(DELAWARE), DEFAULT_PACK), Scenario(-20, 0, 0)).facts
    found = [fact for fact in facts if isinstance(fact, FlowResponse)]
    assert [(fact.statistic, fact.basis.grade) for fact in found] == [
        ("mean flow", "screening"),
        ("low flows", "screening"),
    ]
    assert all(fact.after < fact.before for fact in found)
    assert any("10-year flood" in fact.wording().text and fact.basis.grade == "not_established" for fact in facts)


def test_a_tiny_change_is_not_given_a_range_of_nothing():
    result = respond(fit(WhatIfSite("usgs/01421000"), DEFAULT_PACK), read_what_if("take 5 l/s").scenario)
    assert "(under 0.1 % with every acceptable parameter set)" in result.facts[0].wording()[0]


def test_a_model_that_fails_its_test_gives_no_change():
    facts = respond(fit(WhatIfSite("usgs/01479000"), DEFAULT_PACK), Scenario(-20, 0, 0)).facts
    assert {fact.basis.grade for fact in facts} == {"not_established"}
    assert "a constant flow does at least as well" in facts[0].wording().text


def test_a_reach_is_fitted_to_modelled_flow_and_says_so(services):
    facts = respond(fit(WhatIfSite(None, 50.8, 7.3), open_pack(False)), Scenario(-20, 0, 10)).facts
    assert [fact.basis.grade for fact in facts if isinstance(fact, FlowResponse)] == ["screening"] * 3
    assert any("matches the modelled flow" in fact.wording().text for fact in facts)


def test_a_catchment_over_the_area_limit_is_not_offered_or_run(services):
    services.state["area_km2"] = 143_881
    site, live = WhatIfSite(None, 50.94, 6.96), open_pack(False)
    with pytest.raises(UnsupportedRecordError, match="100,000 km²"):
        fit(site, live)
    offer = prospect(site, live)
    assert (offer.possible, "100,000 km²; this one covers 14" in offer.line) == (False, True)


def test_the_page_fits_a_table_once(monkeypatch, tmp_path):
    monkeypatch.setattr(attached, "FOLDER", tmp_path)
    (tmp_path / "what-if").write_text(made_up_catchment(4))
    fitted = []
    monkeypatch.setattr(what_if, "fit", lambda *given: fitted.append(given) or fit(*given))
    bridge, table = Bridge(DEFAULT_PACK.files), {"id": "what-if", "name": "made-up.csv", "answers": {}}
    for rain in (-10, 10):
        scenario = {"rain_pct": rain, "warming_c": 0, "evaporation_pct": 0}
        request = {"type": "RunWhatIf", "site": {"station": None}, "table": table, "scenario": scenario}
        view = json.loads(bridge.handle(json.dumps(request), print))["ok"]
    assert (view["title"], len(fitted)) == ("With 10 % more rain", 1)
    # Its flows are depths, which nothing can be taken from.
    assert [slider["label"] for slider in view["sliders"]] == ["Rain", "Warming", "Evaporation"]
