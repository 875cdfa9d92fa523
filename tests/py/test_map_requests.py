"""Ask the map beyond places. The first cases are those on which an on-device model once went wrong."""

import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from aquascope.cli import app
from aquascope.core.errors import InputError
from aquascope.core.geography import Box
from aquascope.gym.roles.bench import bench, tallies
from aquascope.gym.roles.map import terms
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.actions import AddPin, HandOver, SetTime
from aquascope.map_roles.ask_map import ask_map
from aquascope.map_roles.layers.view import MapView
from aquascope.sources.pack import DEFAULT_PACK

TODAY = date(2026, 10, 25)


def read(words):
    return set(terms(ask_map(words, today=TODAY)).split())


@pytest.mark.parametrize(
    ("words", "want"),
    [
        ("show floods ahead in Bangladesh", "fly:bangladesh on:floods_ahead"),
        ("fly to the Rhine and show river status", "fly:rhine on:status"),
        ("take me to the Mekong delta and turn on groundwater", "fly:mekong_delta on:groundwater"),
        ("where is it driest in Africa right now? zoom there", "fly:africa on:status time:latest extreme:dry"),
        ("what did the Indus look like during the big Pakistan floods?", "fly:indus on:floods_past unread"),
        ("is anything wrong with my flood model?", "to:review"),
        ("does this simulation look plausible to you?", "to:review"),
        ("are the depths in my flood model realistic?", "to:review"),
        ("review my model results", "to:review"),
        ("check my model", "to:review"),
        ("tell me in plain words what this map is showing me", "to:explain"),
        ("turn the rain off and groundwater on", "off:rain on:groundwater"),
        ("hide rain and rivers", "off:rain off:rivers"),
        ("go to Paris and pin it", "fly:paris pin:paris"),
        ("study the Thames at Kingston", "fly:uk_ea/3400TH to:study"),
        ("floods on the Delaware 17 to 22 August 1955", "fly:delaware on:floods_past time:1955-08-17..1955-08-22"),
        ("play November to March 2014", "time:2013-11..2014-03"),
        ("Chile in the winter of 2015", "fly:chile time:2015-06..2015-08"),
        ("rain on 25/08/2020", "on:rain time:2020-08-25"),
        ("rain on 31 February 2020", "on:rain unread"),
        ("status in May 2003 or May 2018", "on:status unread"),
        ("pin Cairo and Khartoum", "fly:cairo pin:cairo pin:khartoum"),
        ("show everything except rain", "unread"),
        ("floods before 2010", "on:floods_past unread"),
        ("rain up to March 2020", "on:rain unread"),
        ("the week before 4 March 2020", "unread"),
        ("status in early 2020", "on:status unread"),
        ("anywhere but Australia", "unread"),
        ("status everywhere but Australia", "unread"),
        ("everywhere outside France", "unread"),
        ("remove the pin at Cairo", "unread"),
        ("hide the dry areas", "unread"),
        ("filter out rivers above normal", "choose"),
        ("turn off the wet areas", "unread"),
        ("rain forecast for India", "fly:india unread"),
        ("lowest point in the Netherlands", "fly:netherlands unread"),
        ("is it going to flood in Germany next week", "fly:germany on:floods_ahead"),
        ("whats going on here", "to:explain"),
        ("undo", ""),
        ("from 2019 to now", "time:2019-01..2026-10"),
        ("status from March 2024 onwards", "on:status time:2024-03..2026-10"),
        ("areas without drought", "unread"),
        ("floods near me", "on:floods_past on:floods_ahead unread"),
        ("how dry was France in July 2022", "fly:france on:status time:2022-07"),
        ("show the Po in spring 2022", "fly:po time:2022-03..2022-05"),
        ("switch the basemap to satellite", "base:satellite"),
        ("no satellite", "unread"),
        ("never show me rain in Spain", "unread"),
        ("groundwater quality in Punjab", "fly:punjab unread"),
        ("christmas 2015 floods in Leeds", "fly:leeds unread"),
        ("river status around Easter 2019", "on:status choose"),
        ("take the rain out", "choose"),
        ("rain totals, then go to Oslo and show land cover", "fly:oslo on:land_cover unread"),
        ("check out Tasmania pls", "fly:tasmania"),
        ("Three Rivers", "choose"),
        ("take me to Georgia", "choose"),
    ],
)
def test_a_request_gives_what_it_asks_for_and_no_more(words, want):
    assert read(words) == set(want.split())


@pytest.mark.parametrize(
    "words", ["show only rain", "show rain only", "turn off everything except rain", "hide all but the rain"]
)
def test_one_layer_alone_turns_the_others_off(words):
    answer = ask_map(words)
    assert [action.layer for action in answer.actions if action.on] == ["rain"]
    assert (len(answer.actions), answer.line) == (8, "Rain on. Other layers off.")


@pytest.mark.parametrize(
    "words", ["200 km north of Paris", "Paris in Tenessee", "downstream from usgs/01463500", "south of 40.1, -75.2"]
)
def test_a_place_that_unread_words_could_change_is_only_offered(words):
    first = ask_map(words)
    assert (first.actions, bool(first.unread)) == ((), True)
    assert not ask_map(words, ModelReply("Stub", '{"place": "p1"}')).actions
    assert ask_map(words, chosen=first.choices[0]).actions == first.choices[:1]


def test_a_chip_settles_a_misspelt_name_and_no_other_word():
    for words, want in {
        "rain in Etiopia in April 2020": "fly:ethiopia on:rain time:2020-04",
        "surface water loss Uzbekistan": "fly:uzbekistan unread",
    }.items():
        assert terms(ask_map(words, chosen=ask_map(words).choices[0])) == want


def test_a_compass_word_takes_that_half_of_a_country():
    whole, half = (ask_map(words).actions[0].box for words in ("India", "groundwater in northern India"))
    assert half == whole._replace(south=(whole.south + whole.north) / 2)
    assert ask_map("Northern Ireland").actions[0].name == "Northern Ireland"


def test_an_event_is_not_taken_for_a_date():
    answer = ask_map("what did the Indus look like during the big Pakistan floods?")
    assert "did not read “during the big Pakistan”. Give one date" in answer.line


def test_the_driest_place_comes_from_the_records_at_the_views_date():
    view = MapView(Box(-6, 49, 2, 56), "1976-08")
    (pin,) = (action for action in ask_map("where is it driest?", view=view).actions if isinstance(action, AddPin))
    assert pin.gauge == "uk_ea/3400TH"
    assert "August 1976" in pin.text


def test_with_no_status_data_the_driest_place_is_not_made_up():
    answer = ask_map("where is it driest in Africa?")
    assert not any(isinstance(action, AddPin | SetTime) for action in answer.actions)
    assert "not established. AquaScope is offline" in answer.line


def test_what_depends_on_an_ambiguous_place_waits_for_the_choice():
    words = "highlight the Colorado river"
    first = ask_map(words)
    assert not first.actions
    chosen = first.choices[-1]
    assert [action.box for action in ask_map(words, chosen=chosen).actions] == [chosen.box] * 2
    assert read("explain Springfield") == {"choose"}


def test_a_hand_over_carries_the_users_own_words():
    answer = ask_map("go to usgs/01463500 and what if it is 2 °C warmer")
    assert answer.actions[1:] == (HandOver("what_if", "what if it is 2 °C warmer"),)
    assert "model review" in ask_map("check my model").line


PUZZLE = "please enlighten me regarding these hues"


def test_a_model_may_route_words_that_the_rules_cannot():
    assert not ask_map(PUZZLE).actions
    assert ask_map(PUZZLE, ModelReply("Stub", '{"role": "h1"}')).actions == (HandOver("explain", PUZZLE),)


@pytest.mark.parametrize(
    "reply",
    [
        {"actions": [{"type": "fly_to", "bbox": [15, 20, 30, 40]}]},
        {"role": "h1", "place": "Nile"},
        {"role": "h1", "set_time": "2026-09"},
        {"role": "land_cover"},
    ],
)
def test_a_models_own_box_place_date_or_layer_is_refused(reply):
    answer = ask_map(PUZZLE, ModelReply("Stub", json.dumps(reply)))
    assert not answer.actions
    assert "refused" in answer.who


PIECES = "rain off hide May 2020 to 31 from and , pin highlight Nile last 9999999 days ago winter / - driest İ since"


@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=7))
def test_any_run_of_command_words_gets_an_answer(words):
    try:
        assert ask_map(" ".join(words)).line
    except InputError as error:
        assert "itude" in str(error)  # noqa: PT017


def test_the_command_prints_the_actions():
    shown = json.loads(CliRunner().invoke(app, ["read", "map", "hide rain", "--json"]).stdout)
    assert (shown["actions"], shown["unread"]) == ([{"type": "set_layer", "layer": "rain", "on": False}], [])


def test_the_labelled_requests_are_read_right_and_none_is_misread():
    for row in tallies(list(bench(["map", "whatif"], DEFAULT_PACK))):
        if row.chooser == "rules":
            assert (row.misread, row.on_point >= 0.9 * row.requests) == (0, True), row
