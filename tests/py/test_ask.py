"""Ask. Expected numbers come from pandas and scipy on the pack's records; the services are made-up imitations."""

import json
from datetime import date

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import theilslopes
from typer.testing import CliRunner

from aquascope.ai_engine.ask.role import ask, offer, settle
from aquascope.ai_engine.ask.topics import TOPICS
from aquascope.cli import app
from aquascope.core.errors import InputError
from aquascope.core.geography import distance_km
from aquascope.explore.cards import gauge_card
from aquascope.gym.roles import bench
from aquascope.gym.roles.requests import Outcome, Trial, load_requests
from aquascope.locks.picks import RULES_ALONE, ModelReply
from aquascope.sources.access import open_pack
from aquascope.sources.pack import DEFAULT_PACK
from tests.replies import any_reply

TODAY = date(2027, 1, 2)
THAMES, TRENTON, FISH, YAAK = "uk_ea/3400TH", "usgs/01463500", "usgs/01013500", "usgs/12304500"
SUMMARY = "Summarise the record at this gauge: period, mean, trend, and the flood frequency"
VAGUE = "how bad can the floods get"


def put(question, at=TRENTON, after=None, reply=None, pack=DEFAULT_PACK):
    return ask(question, at, after and after.reading, reply, pack=pack, today=TODAY)


def facts(answer, kind=None):
    return [said.fact for said in answer.sentences if kind in (None, type(said.fact).__name__)]


def flows(gauge=TRENTON):
    record = DEFAULT_PACK.record(DEFAULT_PACK.station(gauge), "discharge")
    return pd.Series(record.values, pd.to_datetime(record.dates))


def texts(answer):
    return {answer.line, *(said.text for said in (*answer.sentences, *answer.limits, *answer.details))}


# The failures recorded of a model that wrote its own answers. Trenton stands in for the Potomac.


def test_a_summary_has_the_trend_and_the_flood_that_a_cut_payload_lost():
    answer = put(SUMMARY)
    kinds = {type(fact).__name__ for fact in facts(answer)}
    assert {"RecordHeld", "MeanFlow", "Trend", "ReturnLevel"} <= kinds
    assert facts(answer, "MeanFlow")[0].value == pytest.approx(flows().mean())
    assert answer.prompt is None


def test_an_earlier_question_leaves_nothing_in_a_later_answer():
    earlier = put("Q10 and the period of record at Port Jervis")
    answer = put("What is the 100-year flood at this gauge?", after=earlier)
    assert answer == put("What is the 100-year flood at this gauge?")
    assert "Q10" not in answer.answer
    assert "1945" not in answer.answer


@pytest.mark.parametrize("gauge", [THAMES, FISH])
def test_the_flood_is_the_cards_and_names_its_method(gauge):
    [level] = facts(put("What is the 100-year flood at this gauge?", gauge))
    assert level == gauge_card(gauge, DEFAULT_PACK).numbers[0].fact
    assert f"by {level.distribution}" in level.wording().text


def test_a_trend_is_computed_before_it_is_called():
    answer = put("Is the Thames at Kingston getting drier? Use the annual-mean trend.")
    daily = flows(THAMES)
    years = daily.groupby(daily.index.year + (daily.index.month >= 10)).agg(["mean", "size"])
    whole = years[years["size"] >= 365]
    [trend] = facts(answer)
    assert trend.interval.lower < theilslopes(whole["mean"], whole.index).slope < trend.interval.upper
    assert "annual mean flow at Thames at Kingston shows no significant trend" in answer.answer


def test_the_potomac_has_no_flows_here_and_nothing_stands_in_for_them():
    answer = put("Is the Potomac at Little Falls getting drier? Use the annual-mean trend.")
    assert not answer.answered
    assert "holds no record of daily mean flow" in answer.answer


def test_five_gauges_are_five_in_order_each_with_its_own_id():
    near = facts(put("Find the five gauges nearest to Trenton", THAMES))
    assert len(near) == 5
    assert [gauge.distance_km for gauge in near] == sorted(gauge.distance_km for gauge in near)
    for gauge in near:
        station = DEFAULT_PACK.station(gauge.station)
        assert station.name == gauge.name
        assert distance_km(40.217, -74.743, station.lat, station.lon) == pytest.approx(gauge.distance_km, abs=1)


def test_kingston_is_where_the_gazetteer_has_it_and_a_short_list_says_so():
    answer = put("Find the five gauges nearest to Kingston upon Thames")
    [place] = answer.reading.subjects
    assert distance_km(51.41, -0.30, place.lat, place.lon) < 6
    assert facts(answer)[0].station == THAMES
    assert "no more within" in answer.limits[0].text


def test_the_climate_and_the_modelled_flow_at_a_point_call_no_daily_extreme_annual(services):
    answer = put("What is the climate and modelled discharge at 25.05, 121.55?", pack=open_pack())
    assert {"ClimateMean", "MeanFlow"} <= {type(fact).__name__ for fact in facts(answer)}
    assert {fact.basis.grade for fact in facts(answer)} == {"screening"}
    assert "annual m" not in answer.answer.replace("annual mean", "")


def test_a_comparison_keeps_each_label_on_its_own_value():
    answer = put("compare the mean flow and Q95 of the Delaware (USGS-01463500) with the Thames at Kingston", FISH)
    assert [fact.value for fact in facts(answer, "FlowPercentile")] == pytest.approx(
        [flows(gauge).quantile(0.05) for gauge in (TRENTON, THAMES)], rel=0.005
    )
    [ratio] = [fact for fact in facts(answer, "Comparison") if fact.what == "mean flow"]
    assert (ratio.basis.subject, ratio.other) == ("Delaware River at Trenton NJ", "Thames at Kingston")
    assert ratio.ratio == pytest.approx(flows().mean() / flows(THAMES).mean())


def test_a_return_period_is_never_a_flow():
    levels = facts(put("the 2-year and 25-year floods", YAAK))
    assert [level.return_period for level in levels] == [2, 25]
    assert all(level.value > flows(YAAK).mean() for level in levels)


def test_a_follow_up_keeps_the_gauge_and_a_new_question_does_not():
    first = put("mean flow of the Yaak")
    [level] = facts(put("And what is its 50-year flood?", after=first))
    assert (level.return_period, level.basis.subject) == (50, "Yaak River near Troy MT")
    assert put("Q95", after=first).reading.subjects[0].gauge == TRENTON


# The rest.


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("mean flow in 1965", lambda q: q["1965"].mean()),
        ("average flow in August since 2000", lambda q: q["2000":][lambda s: s.index.month == 8].mean()),
        ("highest flow in the 1990s", lambda q: q["1990":"1999"].max()),
        ("lowest flow before 1960", lambda q: q[:"1959"].min()),
        ("flow on 20 August 1955", lambda q: q["1955-08-20"]),
        ("mean flow in water year 2011", lambda q: q["2010-10":"2011-09"].mean()),
        ("mean flow WY2011", lambda q: q["2010-10":"2011-09"].mean()),
        ("mean flow in winter 2013/14", lambda q: q["2013-12":"2014-02"].mean()),
        ("mean flow in winter 2014", lambda q: q["2013-12":"2014-02"].mean()),
        ("mean flow 1990-95", lambda q: q["1990":"1995"].mean()),
        ("mean flow in the 90s", lambda q: q["1990":"1999"].mean()),
        ("average flow in the fall", lambda q: q[q.index.month.isin([9, 10, 11])].mean()),
        ("max flow in the last 24 months", lambda q: q["2025-01-02":].max()),
        ("which year was the driest", lambda q: q[:"2024"].resample("YS").mean().min()),
        ("wettest month on record", lambda q: q[:"2025-04"].resample("MS").mean().max()),
        ("how rare was the 1955 flood", lambda q: q["1955"].max()),
        ("lowest 7-day flow", lambda q: q.asfreq("D").rolling(7).mean().min()),
        ("minimum 30 day mean flow since 2000", lambda q: q["2000":].asfreq("D").rolling(30).mean().min()),
        ("latest reading", lambda q: q.iloc[-1]),
        ("mean annual flood", lambda q: q["1945-10":"2024-09"].resample("YS-OCT").max().mean()),
    ],
)
def test_values_agree_with_pandas(question, expected):
    assert facts(put(question))[0].value == pytest.approx(expected(flows()))


@pytest.mark.parametrize(
    ("question", "plainly"),
    [
        ("what flow is not exceeded 95% of the time", "Q5"),
        ("the flow is below what 10% of the time", "Q90"),
        ("what flow does it not fall below 90% of the time", "Q90"),
        ("was 2011 the wettest year", "wettest year"),
        ("the highest flow in a typical year", "mean annual flood"),
        ("average of the annual peaks", "mean annual flood"),
        ("when does it usually peak", "which month is highest"),
        ("Q95 rather than Q10", "Q95"),
        ("mean flow at Port Jervis, not Trenton", "mean flow at Port Jervis"),
        ("is it lower than usual this month", "is it lower than usual now"),
    ],
)
def test_a_negation_or_a_qualifier_is_read(question, plainly):
    assert put(question).sentences == put(plainly).sentences != ()


@pytest.mark.parametrize(
    "question",
    [
        "second largest flood",
        "top 5 floods",
        "time to peak",
        "flow at the mouth",
        "how does 2020 compare to normal",
        "mean annual 7-day minimum",
        "trend in Q95",
        "lowest annual maximum",
        "highest flow not counting 1955",
        "mean flow but not in winter",
        "mean flow outside summer",
        "highest flow this year",
        "mean flow last month",
        "annual runoff in mm",
        "naturalised Q95",
        "100 year 3 day flood",
        "chance of a 100 year flood in the next 30 years",
        "mean flow downstream of here",
        "longest drought",
        "wettest water year",
        "how many floods since 2000",
        "peak flow during hurricane Irene",
        "biggest flood before the dams",
        "minimum flow in the past 90 days",
    ],
)
def test_a_question_that_cannot_be_answered_gets_no_answer_to_another(question):
    answer = put(question)
    assert not answer.answered
    assert answer.suggestions or "only the nearest" in answer.line


@pytest.mark.parametrize(
    ("question", "word", "nearest"),
    [
        ("skew of the annual peaks", "skew", "highest flow"),
        ("mean flow at the dam", "dam", "mean flow"),
        ("mean flow on weekends", "weekends", "mean flow"),
        ("100 year flood with regional skew", "regional", "100 year flood"),
        ("trend in baseflow", "trend", "baseflow"),
        ("rain gauges near here", "rain", "gauges nearby"),
        ("median of the peaks", "median", "highest flow"),
    ],
)
def test_a_word_that_was_not_used_is_named_and_the_nearest_answer_is_not_passed_off(question, word, nearest):
    answer = put(question)
    assert not answer.answered
    assert f"“{word}”" in answer.line
    assert "only the nearest" in answer.line
    assert answer.sentences == put(nearest).sentences != ()


def test_a_models_pick_does_not_read_the_words_that_were_left():
    assert not put("skew of the annual peaks", reply=ModelReply("Stub", '{"reading": "r2"}')).answered


def test_far_namesakes_are_asked_about_and_a_near_one_is_meant():
    answer = put("mean flow of bear creek", THAMES)
    assert (answer.answered, answer.sentences) == (False, ())
    assert "Which one?" in answer.line
    assert len(answer.suggestions) > 1
    for suggestion in answer.suggestions:
        assert [subject.name for subject in put(suggestion.words, THAMES).reading.subjects] == [suggestion.label]
    here = DEFAULT_PACK.station(TRENTON)
    for subject in put("mean flow of bear creek").reading.subjects:
        assert distance_km(here.lat, here.lon, subject.lat, subject.lon) < 100
    assert "Brook" not in put("mean flow at mill creek").answer
    assert "BISHOP" in put("mean flow of Bear Creek at Bishop").reading.subjects[0].name


def test_a_past_flood_is_ranked_on_the_whole_record():
    peak, rarity = facts(put("what was the return period of the 1955 flood"))
    assert rarity == facts(put(f"how rare is {peak.value} m3/s"))[0]


def test_a_unit_that_is_not_shown_is_owned_up_to():
    assert "not in the one that you named" in put("mean flow in l/s").line


def test_counts_and_seasons_agree_with_pandas():
    daily = flows(THAMES)
    assert facts(put("how often is the flow below 10 m3/s", THAMES))[0].above == (daily >= 10).sum()
    assert facts(put("any gaps?", THAMES))[1].missing == daily.asfreq("D").isna().sum()
    normals = daily.resample("MS").mean().groupby(lambda month: month.month_name()).mean()
    [season] = facts(put("which month is highest", THAMES))
    assert (season.high_month, season.low_month) == (normals.idxmax(), normals.idxmin())


def test_a_peak_is_not_compared_with_a_daily_mean():
    answer = put("compare the 100-year flood here with the Fish River")
    assert [fact.flood for fact in facts(answer)] == ["daily_mean", "instantaneous"]


@pytest.mark.parametrize(
    "question",
    ["mean flow of the wharfe", "Q95 of the Thames at Oxford", "mean flow without 1965", "highest mountain"],
)
def test_the_gauge_on_screen_does_not_stand_in_for_what_was_not_read(question):
    answer = put(question, THAMES)
    assert (answer.answered, answer.sentences) == (False, ())


@pytest.mark.parametrize("question", ["What fish live here?", "the 1000-year flood", "mean flow in 1850"])
def test_a_question_beyond_the_data_offers_one_that_is_answered(question):
    answer = put(question, YAAK)
    assert not answer.answered
    assert put(answer.suggestions[0].words, YAAK).answered


def test_a_problem_at_a_place_goes_to_study():
    assert put("Can the river supply a town at Montague?").study.gauge == "usgs/01438500"


@pytest.mark.parametrize("topic", TOPICS)
def test_each_suggestion_is_read_as_its_own_topic(topic):
    offered = offer(f"At {FISH}: {TOPICS[topic].question}", THAMES, None, DEFAULT_PACK, TODAY)
    reading = offered.heard.reading
    assert ([want.topic for want in reading.wants], offered.menu) == ([topic], None)
    assert [subject.gauge for subject in reading.subjects] == [FISH]


@pytest.mark.parametrize(
    "question", ["", "flow " * 101, "flow on 02/03/2014", "flow on 2014-02-30", "the 1-year flood"]
)
def test_bad_words_are_refused(question):
    with pytest.raises(InputError):
        put(question)


@given(st.lists(st.sampled_from([word for row in load_requests("ask") for word in row.words.split()]), max_size=9))
def test_any_words_get_an_answer_or_a_message(words):
    try:
        assert put(" ".join(words), YAAK).answer
    except InputError as error:
        assert str(error)  # noqa: PT017


def test_the_line_says_who_chose():
    def who(text):
        return put(VAGUE, YAAK, reply=ModelReply("Stub", text))

    assert put(VAGUE, YAAK).who == RULES_ALONE
    assert who('{"reading": "r2"}').who.startswith("Chosen by Stub")
    assert "What is the highest on record?" in who('{"reading": "r2"}').line
    assert "refused: it named something that was not on the menu" in who('{"reading": "r-2"}').who
    assert texts(who(None)) == texts(who("The flood is 5 m³/s")) == texts(put(VAGUE, YAAK))


def test_a_pick_never_displaces_a_sure_reading():
    assert put("Q95", YAAK, reply=ModelReply("Stub", '{"reading": "r2"}')) == put("Q95", YAAK)


@pytest.fixture(scope="module")
def vague():
    offered = offer(VAGUE, YAAK, None, DEFAULT_PACK, TODAY)
    # Each option's question, asked outright with no model.
    written = {text for topic in offered.topics for text in texts(put(TOPICS[topic].question, YAAK))}
    lines = {f"This answers “{TOPICS[topic].question}”" for topic in offered.topics}
    return offered, written | lines


@settings(max_examples=25)
@given(text=any_reply("reading", prefix="r"))
def test_any_reply_shows_only_sentences_that_code_wrote_for_this_request(vague, text):
    offered, written = vague
    answer = settle(offered, ModelReply("Stub", text), DEFAULT_PACK)
    assert answer.answered
    assert texts(answer) <= written
    assert "§" not in answer.who


def test_the_command():
    def run(*words):
        return CliRunner().invoke(app, ["ask", *words], catch_exceptions=False).stdout

    answer = json.loads(run("Q95", "--at", THAMES, "--json"))
    assert answer["answered"] is True
    assert f"{flows(THAMES).quantile(0.05):.3g} m³/s on 95 % of days" in answer["answer"]
    assert json.loads(run("Who won?", "--at", THAMES, "--json"))["answered"] is False
    shown = run("and at Trenton?", "--at", THAMES, "--after", "mean flow", "--sources", "--units", "us")
    assert all(part in shown for part in ("The mean flow at Delaware", "U.S. Geological Survey", RULES_ALONE))
    assert "m³/s" not in shown


def test_nine_in_ten_untuned_requests_are_on_the_point(monkeypatch):
    untuned = [request for request in load_requests("ask") if request.set == "untuned"]
    monkeypatch.setattr(bench, "load_requests", lambda _: untuned)
    rules, fixed = bench.tallies(list(bench.bench(["ask"], open_pack())))
    assert rules.on_point >= 0.9 * rules.requests > 60
    assert rules.escapes == fixed.escapes == 0


def test_the_bench_counts_a_sentence_that_a_model_wrote():
    prompt = offer(VAGUE, YAAK, None, DEFAULT_PACK, TODAY).menu.prompt()
    leaky = Trial(prompt, lambda reply: Outcome("", True, False, (reply.text if reply else "",)))
    pickers = {"model": lambda _: ModelReply("Stub", "The flood is small.")}
    [score] = bench._scores("ask", load_requests("ask")[0], lambda *_: leaky, DEFAULT_PACK, pickers)
    assert score.escapes == 1


def test_a_state_is_not_taken_for_a_creek_of_its_name():
    assert not put("Find gauges in Texas").answered
    assert put("List gauges on the Delaware", THAMES).reading.subjects[0].gauge == TRENTON


@pytest.mark.parametrize(
    ("question", "kind"),
    [("Will it rise next week?", "ForecastPeak"), ("altitude", "Elevation"), ("is it getting hotter?", "Trend")],
)
def test_what_takes_a_global_model_is_graded_as_screening(services, question, kind):
    [fact] = facts(put(question, "25.05,121.55", pack=open_pack()), kind)
    assert fact.basis.grade == "screening"
