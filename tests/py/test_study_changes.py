"""Edits, tables at any stage, waiting for data, and follow-ups."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aquascope.core.errors import InputError
from aquascope.explore import flood_frequency
from aquascope.studio import Studio
from tests.playbook_runs import FLAT_BROOK, KINGSTON, series
from tests.studio_cases import BRIEF, FISH_RIVER, SAHEL, finished, peaks


@pytest.fixture(scope="module")
def flat_brook():
    return finished(FLAT_BROOK).workspace


@pytest.fixture
def done(flat_brook):
    return Studio.resume(flat_brook)


@pytest.fixture
def planned():
    studio = Studio(at=FISH_RIVER)
    studio.say(BRIEF)
    return studio


@pytest.mark.parametrize(
    "edits",
    ["s3.return_period=200", ["s3.return_period = 200"], {"s3.return_period": 200}, {"s3": {"return_period": 200}}],
)
def test_an_edit_to_what_the_brief_decides_changes_the_brief_and_the_plans_words(planned, edits):
    reply = planned.edit(edits)
    assert ("200-year" in reply.text, reply.payload.arguments["s3"]["return_period"]) == (True, 200)
    assert "200-year" in reply.payload.steps[2].rationale


def test_an_edit_by_hand_is_noted_and_outlives_a_change_of_brief(planned):
    planned.edit("s3.regional_skew=0.3, s3.regional_skew_mse=0.1")
    assert "regional skew was set by hand to 0.3" in planned.say("make it a 50-year flood").payload.notes[0]
    expected = flood_frequency("usgs", "01013500", 50, regional_skew=0.3, regional_skew_mse=0.1).design[0]
    assert planned.approve(edits={"s3.seed": 2}).payload.headline.fact.value == expected.value


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("s9.seed=2", "no step s9"),
        ("s3.colour=blue", "no argument called 'colour'"),
        ("s3.seed=soon", "cannot take this seed"),
        ("s3.return_period=1", "above 1"),
        ("s3.return_period=5000", "up to 303 years"),
        ("s3.station_id=nowhere", "No station"),
        ("s3", "STEP.ARGUMENT=VALUE"),
    ],
)
def test_a_refused_edit_says_why_and_keeps_the_plan(planned, edit, cause):
    before = planned.workspace
    with pytest.raises(InputError, match=cause):
        planned.approve(edits=edit)
    assert planned.workspace is before


def test_with_no_record_it_asks_for_one_and_plans_on_the_table_that_arrives():
    studio = Studio(**SAHEL)
    request = studio.say("50-year flood").payload
    assert (studio.workspace.stage, request.grade, request.options) == ("waiting", "screening", ("continue without",))
    assert studio.attach("peaks.csv", peaks()).kind == "plan"
    assert "peaks.csv" in studio.approve().text


def test_going_on_without_caps_the_grade_until_the_table_comes(services):
    studio = Studio(**SAHEL)
    studio.say("20-year flood")
    assert "goes on without daily flows" in studio.continue_without().payload.assumptions[-1]
    assert studio.approve().payload.grade == "screening"
    outcome = studio.attach("peaks.csv", peaks()).payload
    direct = finished(None, "20-year flood", **SAHEL, data={"peaks.csv": peaks()}).answer()
    assert (outcome.headline, outcome.assumptions, outcome.revision) == (direct.headline, (), "B")


def test_a_study_that_cannot_go_on_without_is_declined():
    studio = Studio(**SAHEL)
    assert studio.say("Is flooding getting worse?").payload.options == ()
    assert studio.say("continue without").kind == "declined"


def test_a_table_at_review_is_inventoried_and_planned_on(planned):
    assert planned.attach("mine.csv", peaks()).payload.arguments["s3"]["station_id"] == "mine.csv"
    assert planned.workspace.inventory.tables[0].holds[0].startswith("Annual peak flow, 1960–")


def test_a_table_replaced_under_its_own_name_is_read_afresh():
    studio = finished(None, "20-year flood", data={"mine.csv": peaks()})
    first = studio.answer().headline.fact.value
    assert studio.attach("mine.csv", peaks("peak_cfs")).payload.headline.fact.value == pytest.approx(first * 0.3048**3)


def test_a_unit_that_the_table_does_not_give_is_asked_even_after_a_restart_and_never_assumed(done):
    assert done.attach("mine.csv", peaks("peak")).payload.field == "unit"
    studio = Studio.from_dict(done.to_dict())
    assert studio.say("just go").payload.field == "unit"
    assert "mine.csv" in studio.say("cfs").text
    assert studio.workspace.desk.revisions[-1].change == "The table mine.csv was attached."
    assert done.say("leave the table out").payload.revision == "A"


def test_a_table_that_would_end_a_finished_study_is_left_out(done, flat_brook):
    reply = done.attach("short.csv", peaks(years=slice("2015", None)))
    assert (reply.kind, done.workspace) == ("declined", flat_brook)


def test_a_table_that_no_step_reads_is_pointed_out(planned):
    rain = series("noaa/WICHITA", "precipitation").to_frame("precip_mm")
    assert planned.attach("rain.csv", rain).payload.notes == ("No step reads the table rain.csv.",)


@pytest.mark.parametrize(
    ("words", "tools"),
    [
        ("add the nearest gauge", ["analyze_station"]),
        ("also include the upstream gauge", ["analyze_station"]),
        ("add gauge USGS-01463500.", ["analyze_station"]),
        ("compare with the donors", ["similar_basins", "regionalize_signatures"]),
        ("what about the neighbours?", ["similar_basins", "regionalize_signatures"]),
        ("flow duration", ["flow_duration"]),
        ("Q95", ["flow_duration"]),
        ("baseflow", ["baseflow"]),
        ("what is the BFI?", ["baseflow"]),
    ],
)
def test_a_follow_up_adds_its_steps_and_reuses_the_rest(done, flat_brook, words, tools):
    reply = done.follow_up(words)
    kept, added = done.workspace.runs[:3], done.workspace.runs[3:]
    assert [(run.status.id, run.step.tool, run.status.state) for run in added] == [
        (f"s{place}", tool, "passed") for place, tool in enumerate(tools, 4)
    ]
    assert all(run.status.reused for run in kept)
    assert reply.text.startswith(f"{flat_brook.answer.headline.text} {added[0].result.facts[0].wording().text}")
    assert reply.payload.grade == flat_brook.answer.grade


@pytest.mark.parametrize(
    ("words", "tool"), [("SPEI please", "drought_indices"), ("cross-check with GloFAS", "anywhere")]
)
def test_a_follow_up_on_the_modelled_sources_says_when_they_are_out_of_reach(flat_brook, words, tool, request):
    offline = Studio.resume(flat_brook)
    assert "cannot be reached" in offline.follow_up(words).text
    assert offline.workspace is flat_brook
    request.getfixturevalue("services")
    online = Studio.resume(flat_brook)
    assert online.follow_up(words).payload.grade == flat_brook.answer.grade
    assert (online.workspace.runs[-1].step.tool, online.workspace.runs[-1].status.state) == (tool, "passed")


def test_a_trend_is_added_only_to_a_study_that_has_none(done):
    assert "already has that" in done.follow_up("Mann-Kendall").text
    supply = finished(KINGSTON, "Can the river supply 2 m3/s?", "just go")
    assert "no significant trend" in supply.follow_up("trend").text
    assert supply.workspace.study.steps[-1].method == "trend_mann_kendall"


def test_added_steps_come_along_and_keep_their_own_settings(done):
    done.follow_up("add the nearest gauge")
    assert done.follow_up("200-year").payload.headline.fact.return_period == 200
    done.follow_up("leave out 1955")
    fit, neighbour = done.workspace.study.steps[2:]
    assert (fit.arguments["exclude_years"], neighbour.arguments["exclude_years"]) == ([1955], [])
    assert neighbour.arguments["station_id"] != fit.arguments["station_id"]


def test_a_flow_duration_curve_is_read_from_the_attached_table():
    flows = series(KINGSTON, "discharge")["1950":"1980"].rename("flow_m3s")
    studio = finished(None, "20-year flood", data={"mine.csv": flows})
    studio.follow_up("fdc")
    assert studio.workspace.runs[-1].result.q50_m3s == pytest.approx(flows.median())


@pytest.mark.parametrize(
    ("question", "part"),
    [
        ("how sure can we be?", "90 % interval"),
        ("What is the 50-year flood?", "The 50-year daily-mean flood"),
        ("what is the 5000-year flood?", "is not established, because"),
        ("is there a trend?", "Mann-Kendall"),
        ("what was the biggest flood on record?", "water year 1955"),
        ("what data did you use?", "Geological Survey"),
        ("why GEV?", "L-moments"),
        ("what would change it?", "left out"),
        ("what does it assume?", "Floods to come"),
        ("is the bridge safe?", "does not judge"),
        ("who won the cup?", "holds no answer"),
        ("fit a copula", "You can change a setting"),
        ("can you check a supply of 2 m3/s", "another kind of study"),
    ],
)
def test_a_question_is_answered_from_the_workspace_and_changes_nothing(done, flat_brook, question, part):
    reply = done.follow_up(question)
    assert (reply.kind, done.workspace) == ("answer", flat_brook)
    assert part in reply.text


_WORDS = "what is add the 50 0 -year flood trend leave out 1955 last years s3.seed= ? gev q95 not"


@settings(max_examples=25)
@given(st.lists(st.sampled_from(_WORDS.split()), min_size=1, max_size=6))
def test_no_follow_up_leaves_a_finished_study_unfinished(flat_brook, words):
    studio = Studio.resume(flat_brook)
    try:
        studio.follow_up(" ".join(words))
    except InputError:
        assert studio.workspace is flat_brook
    assert (studio.workspace.stage, studio.workspace.critique.warning) == ("done", "")


def test_a_frame_that_waits_for_its_unit_gives_what_a_labelled_one_does():
    floods = series(FISH_RIVER, "annual_peak")["1960":] / 100
    floods = floods.round(3).reset_index(drop=True).set_axis(range(1960, 1960 + len(floods)))
    asked = finished(None, "50-year flood", "m3/s", data={"mine": floods.rename("peak")})
    labelled = finished(None, "50-year flood", data={"mine": floods.rename("peak_m3s")})
    assert asked.answer().headline.text == labelled.answer().headline.text


def test_a_gauge_does_not_answer_for_a_river_of_another_name():
    reply = Studio(51.409, -0.308).say("100-year flood on the Hogsmill")
    assert (reply.kind, "names the Hogsmill" in reply.text) == ("declined", True)
    assert Studio(51.409, -0.308).say("100-year flood on the River Thames").kind == "plan"


def test_flows_in_mm_give_floods_in_step_with_the_area_and_keep_a_signature_in_other_units():
    flows = series(KINGSTON, "discharge")["1950":"1980"]
    flood = finished(None, "50-year flood", data={"q.csv": flows.rename("flow_m3s")}).answer().headline.fact.value
    studio = finished(None, "50-year flood, catchment 864 km2", data={"mm.csv": (flows / 10).rename("flow_mm")})
    assert studio.answer().headline.fact.value == pytest.approx(flood)
    studio.sign("checked", "B. Checker")
    studio.show_in("us")
    assert studio.workspace.desk.status == "CHECKED"
    studio.follow_up("the catchment is 432 km2")
    assert (studio.answer().headline.fact.value, studio.workspace.desk.status) == (pytest.approx(flood / 2), "DRAFT")
