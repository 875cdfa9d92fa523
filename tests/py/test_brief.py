import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.locks.picks import ModelReply
from aquascope.locks.quantities import mentions
from aquascope.studio import Studio

UNCLEAR = "The deck must stay clear; the council's standard is 200"


@pytest.fixture
def studio():
    return Studio(at="uk_ea/3400TH")


@pytest.mark.parametrize(
    ("words", "period"),
    [
        ("Design flow for a road crossing, 100-year return period", 100),
        ("the hundred-year flood", 100),
        ("one in two hundred and fifty year flood", 250),
        ("1 % AEP flow for a culvert", 100),
        ("0,5% annual chance flood", 200),
        ("1:50 flood", 50),
        ("HQ30", 30),
        ("Design flow, 0.005 AEP", 200),
        ("Design flow for a culvert in flood zone 3, 100-year return period", 100),
        ("Culvert for an irrigation canal crossing, 50 year return period", 50),
        ("Design flow for a road crossing next month, 100-year return period", 100),
        ("T=25", 25),
        ("once in a century flood", 100),
        ("2.33-year flood", 2.33),
        ("culvert with a 50-year design life, 200-year flood", 200),
        ("a 12 m bridge, return period of 75 years, data since 1980", 75),
        ("not the 100-year flood but the 20-year flood", 20),
    ],
)
def test_a_stated_return_period_goes_straight_to_a_plan(studio, words, period):
    reply = studio.say(words)
    assert (reply.kind, reply.prompt) == ("plan", None)
    assert studio.workspace.study.steps[2].arguments["return_period"] == period


@pytest.mark.parametrize(
    "words",
    [
        "bridge with a design life of 120 years",
        "design flow from 30 years of data",
        "design flow from the last 50 years",
        "50 and 100-year floods",
        "Is this site safe from a big flood for a new school?",
    ],
)
def test_a_return_period_is_asked_for_and_never_guessed(studio, words):
    assert studio.say(words).payload.field == "return_period"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("PMF for a dam spillway", "probable maximum"),
        ("200-year summer flood", "one season"),
        ("What is the return period of the 2014 flood?", "one event"),
        ("Is it going to flood today?", "forecasts"),
        ("Will the road flood this winter?", "forecasts"),
        ("How deep will the 100-year flood be?", "hydraulic model"),
        ("1,000-year flood", "up to 417 years"),
    ],
)
def test_a_question_that_a_flood_fit_cannot_answer_is_declined(studio, words, reason):
    reply = studio.say(words)
    assert reply.kind == "declined"
    assert reason in reply.text


def test_questions_come_one_at_a_time_and_their_options_answer_them(studio):
    purpose = studio.say("Tell me about floods here")
    period = studio.say(purpose.payload.options[0])
    assert studio.say("no idea").text == period.text
    assert "25-year" in studio.say(period.payload.options[1]).text


def test_just_go_lists_the_default_that_it_took_until_it_is_changed(studio):
    studio.say("Tell me about floods here")
    assert "takes 100 years" in studio.say("just go").payload.assumptions[0]
    assert studio.say("make it 50").payload.assumptions == ()


@pytest.mark.parametrize("words", ["200 and 300-year floods", "Design flow for a bridge, 200 years"])
def test_just_go_never_overrules_a_period_that_the_words_may_hold(studio, words):
    studio.say(words)
    assert studio.say("just go").payload.options[0] == "200 years"


@pytest.mark.parametrize(
    "words", ["thanks", "zone 3", "add 20", "what about 2050", "what about rainfall?", "5000-year flood"]
)
def test_words_that_change_nothing_leave_a_finished_study_whole(studio, words):
    studio.say("100-year flood")
    studio.approve()
    before = studio.workspace
    assert studio.say(words).kind in ("answer", "declined")
    assert studio.workspace == before


@pytest.mark.parametrize(
    ("first", "then"), [("Size a culvert", "1%"), ("100-year flood level", "ok give me the flow then")]
)
def test_a_short_reply_carries_the_brief_on(studio, first, then):
    studio.say(first)
    assert "100-year flood" in studio.say(then).text


def test_another_place_or_method_in_the_words_is_pointed_out(studio):
    assumptions = " ".join(studio.say("100-year flood on the Severn at Kingston using Weibull").payload.assumptions)
    assert [name in assumptions for name in ("Severn", "weibull", "Kingston")] == [True, True, False]


def test_words_that_name_no_problem_are_asked_about_and_then_read_again(studio):
    kinds = studio.say("We need 2 m3/s").payload
    assert (kinds.field, len(kinds.options)) == ("playbook", len(playbooks.names()))
    studio.say("Reliability of a river supply")
    assert studio.workspace.brief.intake["demand_m3s"] == 2


def test_the_checklist_asks_the_period_of_a_trend_and_leaves_an_unstated_purpose_unstated(studio):
    assert studio.say("Is flooding here getting worse?").text == "Which period should the trend cover?"
    assert studio.say("30 years").payload.arguments["s2"]["last_years"] == 30
    other = Studio(at="3400TH")
    other.say("Tell me about floods here")
    other.say("just go")
    assert other.workspace.brief.intake == {"return_period": 100}


def test_a_value_with_no_default_is_never_made_up(studio):
    studio.say("Can the river supply a town?")
    assert "demand" in studio.say("just go").text
    assert studio.say("2 m3/s").kind == "plan"


def test_just_go_does_not_invent_a_flood_question(studio):
    studio.say("bake a cake")
    assert studio.say("just go").kind == "declined"


def test_a_number_that_sets_nothing_is_pointed_out(studio):
    assert "until 1980" in studio.say("50-year peak, using data until 1980").payload.assumptions[0]


def test_a_model_can_only_point_at_a_number_in_the_words(studio):
    reply = studio.say(UNCLEAR, ModelReply("Stub", json.dumps({"purpose": "a1", "return_period": "n1"})))
    assert "200-year" in reply.text
    assert all("Stub read" in assumption for assumption in reply.payload.assumptions)


def test_a_models_own_number_is_refused_and_the_question_stands(studio):
    reply = studio.say(UNCLEAR, ModelReply("Stub", json.dumps({"purpose": "a1", "return_period": 200})))
    assert (reply.kind, studio.workspace.brief.intake) == ("questions", {})
    assert "refused" in reply.who


def test_an_impossible_period_is_an_error_that_loses_nothing(studio):
    studio.say("50-year flood")
    before = studio.workspace
    with pytest.raises(InputError, match="above 1"):
        studio.say("make it a 1-year flood")
    assert studio.workspace == before


@given(
    st.lists(
        st.sampled_from([*"0159.,:%- ", "year", " in ", "one", "hundred", "AEP", "q", "and", "flood", "²", "İ"]),
        max_size=14,
    )
)
def test_any_run_of_number_words_is_read_without_a_crash(parts):
    assert all(mention.value >= 0 for mention in mentions("".join(parts)))
