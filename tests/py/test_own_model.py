"""A model that the user brings. Every reply here is written by the test."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.studio import Studio, prompts
from aquascope.studio.proposed_plan import with_proposed_plan
from tests.studio_cases import BRIEF, CASES, FISH_RIVER, finished

STATION = {"source": "usgs", "station_id": "01013500"}
FIT = {"id": "s1", "tool": "flood_frequency", "arguments": STATION}


@pytest.fixture(scope="module")
def at_review():
    studio = Studio(at=FISH_RIVER)
    studio.say(BRIEF)
    return studio.workspace


@pytest.fixture
def planned(at_review):
    return Studio.resume(at_review)


def test_the_example_of_the_manual_runs():
    def your_model(context):
        json.dumps(context)
        if "exemplar" in context:
            return {"steps": context["exemplar"]["steps"]}
        if "findings" in context:
            return {"sections": {"summary": f"{context['answer']} The culvert will be safe until 2090."}}
        return {"playbook": "flood_risk", "intake": {"decision": "design flow", "colour": "blue"}}

    s = Studio(lat=51.415, lon=-0.308)
    ctx = s.consultant_context("A culvert on the Thames")
    assert {"system", "problem", "site", "recon"} <= ctx.keys()
    r = s.say("A culvert on the Thames", proposed={"brief": your_model(ctx), "source": "device"})
    assert (r.payload["field"], s.ws.brief.source) == ("return_period", "device")
    ctx = s.methodologist_context()
    r = s.approve(plan={**your_model(ctx), "source": "device"})
    assert (r.payload["plan_used"], r.payload["plan_errors"], s.ws.study.author) == ("proposed", (), "device")
    assert "takes 100 years" in r.payload["assumptions"][0]
    ctx = s.author_context()
    r = s.narrate(your_model(ctx)["sections"], source="device")
    assert r.payload["dropped"] == 1
    assert (s.ws.report["written_by"]["summary"], s.ws.report["written_by"]["method"]) == ("device", "template")
    assert s.ws.report.section("summary").text == r.text
    assert "“Summary”: written by device" in s.ws.report["footer"]
    assert s.author_context(issues=["Too short"])["draft"] == {"summary": r.text}


def test_a_proposed_brief_fills_gaps_with_numbers_that_the_words_hold_and_no_others():
    def intake(words, **proposed):
        studio = Studio(at=FISH_RIVER)
        studio.say(words, proposed={"brief": {"playbook": "flood_risk", "intake": proposed}})
        return studio.workspace.brief.intake

    assert intake("The deck must stay clear; the standard is 200", return_period="200") == {"return_period": 200}
    assert intake("The deck must stay clear", return_period=200, decision="Insurance") == {"decision": "insurance"}
    assert intake("50-year flood, 200 m from the road", return_period=200)["return_period"] == 50
    assert intake("The deck must stay clear", return_period=[{}], decision=7) == {}


def test_a_plan_is_repaired_and_pruned_and_each_finding_is_listed(planned):
    gates = [{"check": "min_years", "path": "ffa.years", "value": 1}, {"check": "vibes"}]
    steps = [
        {"id": "a", "tool": "read_minds"},
        {"id": "b", "tool": "baseflow", "arguments": {"station_id": FISH_RIVER}, "method": "spi", "expects": gates},
        {"id": "c", "tool": "flow_duration", "arguments": STATION, "depends_on": ["a"]},
        {"id": "d", "tool": "flow_duration", "arguments": STATION | {"colour": "blue"}},
        {"id": "e", "tool": "flow_duration", "arguments": {"source": "usgs", "station_id": "nowhere"}},
        {"id": "f", "tool": "groundwater_index", "arguments": STATION},
        FIT | {"arguments": STATION | {"return_period": 5}, "rationale": "It is safe."},
    ]
    outcome = planned.approve(plan={"steps": steps, "objective": "It is safe.", "source": "Stub"}).payload
    baseflow, fit = planned.workspace.study.steps
    assert (baseflow.method, baseflow.expects[0].path, baseflow.expects[0].value) == (
        "baseflow_separation",
        "years",
        20,
    )
    assert (outcome.plan_used, outcome.headline.fact.return_period) == ("proposed", 100)
    assert "ci_finite" in [gate.check for gate in fit.expects]
    said = " ".join(outcome.plan_errors)
    for part in ("catalogue", "corrected", "depends on a", "colour", "No station", "not defensible", "brief decides"):
        assert part in said
    assert "It is safe" not in json.dumps(planned.to_dict())


@pytest.mark.parametrize("steps", [None, [], "text", [{"tool": "read_minds"}], [7], [FIT] * 99])
def test_the_tree_runs_when_nothing_valid_remains(planned, steps):
    outcome = planned.approve(plan={"steps": steps}).payload
    assert (outcome.plan_used, bool(outcome.plan_errors), outcome.grade) == ("tree", True, "established")


def test_a_plan_cannot_answer_from_another_river_or_with_another_quantity(planned):
    elsewhere = FIT | {"arguments": {"source": "uk_ea", "station_id": "3400TH"}}
    outcome = planned.approve(plan={"steps": [elsewhere], "answer_step": "s1"}).payload
    assert outcome.headline.text == finished(FISH_RIVER).answer().headline.text
    assert "playbook's step was added" in outcome.plan_errors[-1]


def test_a_proposed_plan_takes_edits_and_the_desks_levers(planned):
    planned.approve(edits="s1.return_period=50", plan={"steps": [FIT]})
    outcome = planned.revise({"estimator": "gev"}).payload
    fact = outcome.headline.fact
    assert (outcome.plan_used, len(outcome.steps), fact.return_period, fact.distribution) == ("proposed", 1, 50, "GEV")


@pytest.mark.parametrize("playbook", [name for name in playbooks.names() if not CASES[name].data])
def test_each_playbooks_exemplar_passes_as_a_plan(playbook):
    studio = Studio(**CASES[playbook].place)
    studio.say(CASES[playbook].words)
    outcome = studio.approve(plan=studio.methodologist_context()["exemplar"]).payload
    assert (outcome.plan_used, outcome.plan_errors) == ("proposed", ())
    assert type(outcome.headline.fact).__name__ == CASES[playbook].fact


def test_narration_is_checked_again_when_the_answer_changes_and_never_touches_the_headline(planned):
    before = planned.approve().payload
    true = f"The 100-year flood is {before.headline.figure}."
    sections = [{"id": "answer", "text": true}, {"id": "references", "text": "Smith (2031)."}]
    after = planned.narrate(sections, "Stub").payload
    assert (after.written_by["answer"], after.dropped, after.decision) == ("Stub", 1, before.decision)
    revised = planned.revise({"return_period": 50}).payload
    assert (revised.written_by["answer"], revised.dropped) == ("template", 2)


@pytest.mark.parametrize(
    ("sections", "source"), [("text", "x"), ({"summary": 7}, "x"), ({"summary": "a " * 30_000}, "x"), ({}, "Template")]
)
def test_narration_of_the_wrong_shape_is_an_error(planned, sections, source):
    planned.approve()
    with pytest.raises(InputError):
        planned.narrate(sections, source)


_JSON = st.recursive(
    st.sampled_from([None, True, -1, 1e308, "flood_risk", "baseflow", "{{ result.s1.x }}", "{{ a }}", "usgs", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["playbook", "intake", "tool", "arguments", "source", "id"]), inner)
    ),
    max_leaves=8,
)


@given(_JSON)
def test_a_reply_of_any_shape_leaves_the_question_as_it_was_asked(at_review, reply):
    studio = Studio.resume(at_review)
    assert studio.say("go on", proposed={"brief": reply}).kind == "answer"
    steps = [reply, {"tool": "baseflow", "arguments": reply}]
    assert with_proposed_plan(at_review, {"steps": steps}, None).study.objective == at_review.study.objective


def test_the_prompts_print_with_the_open_schemas_and_the_closed_menus():
    printed = subprocess.run([sys.executable, "-m", "aquascope.studio.prompts"], capture_output=True, check=True)
    assert (printed.stdout.decode(), printed.stderr) == (prompts.as_json(), b"")
    content = json.loads(printed.stdout)
    assert list(content["schemas"]) == ["brief", "plan", "sections"]
    offered = json.loads(Studio(at=FISH_RIVER).say("The standard is 200").prompt.schema)["properties"]
    for name, choice in offered.items():
        assert all(
            re.fullmatch(content["menus"]["brief"]["properties"][name]["pattern"], each) for each in choice["enum"]
        )
