"""A model's places in Solve and the Studio. The replies are made up, and come from a stand-in."""

import json
import logging
import zipfile
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from typer.testing import CliRunner

from aquascope.ai_engine.team import solve
from aquascope.cli import app
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.studio import Studio, consulting
from aquascope.study.gates import Gate
from tests.model_server import KEY, Status

FISH_RIVER, PLATTE = "usgs/01013500", "usgs/06766000"
BRIEF = "Design flow for a road crossing, 100-year return period"
LOCAL = {"model": "ollama:tiny"}
KEYED = {"provider": "anthropic", "api_key": KEY}
INVENTED = "The 100-year flood is 9,999 m³/s."


@cache
def finished():
    studio = Studio(at=FISH_RIVER)
    studio.say(BRIEF)
    studio.approve()
    return studio.workspace


def text(summary, recommendations=""):
    return {"summary": summary, "recommendations": recommendations}


def test_the_coordinator_places_only_what_the_rules_cannot(models):
    models.replies += [{"playbook": "none"}]
    assert "chose none" in solve("Will the thing hold?", at=FISH_RIVER, **LOCAL).who
    flood = models.seen[0].body["messages"][1]["content"].split(": Flood risk")[0].split()[-1]
    models.replies += [{"playbook": flood}]
    study = solve("Will the thing hold?", at=FISH_RIVER, execute=False, **LOCAL).study
    assert (study.playbook, "tiny (Ollama) chose the study" in study.assumptions[-1]) == ("flood_risk", True)
    assert "left nothing" in solve(BRIEF, at=FISH_RIVER, execute=False, **LOCAL).who
    assert len(models.seen) == 2


def test_the_specialist_picks_one_more_branch_which_is_gated_like_any_other(models):
    models.replies += [{"fallback": "f1"}]
    solution = solve(BRIEF, at=PLATTE, **LOCAL)
    assert "short_record" not in {other.branch for other in solution.study.reserves}
    # Offline, the river model cannot be reached.
    assert [run.status.state for run in solution.runs[2:]] == ["failed", "failed", "skipped"]
    assert (solution.grade, "chose the branch modelled" in solution.who) == ("not_established", True)


def test_an_answer_from_the_specialists_fallback_has_that_branchs_grade_and_caveat(models, services):
    models.replies += [{"fallback": "f1"}]

    def with_a_gate_that_fails(study):
        steps = [
            replace(s, expects=(Gate("min_years", value=500),), fallback=None) if s.id == "s3" else s
            for s in study.steps
        ]
        return replace(study, steps=tuple(steps))

    solution = solve(BRIEF, at=PLATTE, review=with_a_gate_that_fails, **LOCAL)
    answer, regional = solution.interpretation, solution.study.reserves[-1]
    assert answer.grade == "screening"
    assert (regional.branch, answer.answer_step) == ("regional", regional.answer_step)
    assert set(regional.caveats) <= set(answer.caveats)
    assert any("500" in limit.text for limit in answer.limits)


def test_solves_narrator_words_under_the_prose_lock_and_the_footer_has_the_ledger(models):
    true = finished().answer.findings[0].text
    models.replies += [{"summary": f"{true} {INVENTED}"}]
    solution = solve(BRIEF, at=FISH_RIVER, **KEYED)
    report = solution.to_markdown()
    assert (solution.summary, "9,999" in report, "with no model" in report) == (true, False, False)
    assert "dropped 1 sentence" in report
    assert "narrator 1 (1,100 tokens)" in report


def test_a_local_model_only_picks_what_the_report_leads_with(models):
    studio, rules = Studio(at=FISH_RIVER, **LOCAL), finished().answer
    studio.say(BRIEF)
    models.replies += [{"first": "f4", "second": "f3"}]
    reply = studio.approve()
    assert [set(seen.body["format"]["properties"]) for seen in models.seen] == [{"first", "second"}]
    assert reply.payload.summary == f"{rules.findings[3].text} {rules.findings[2].text}"
    assert (reply.payload.headline, reply.payload.revision) == (rules.headline, "A")
    assert "Chosen by tiny (Ollama)" in reply.who
    studio.sign("prepared", "A. Tester")
    reopened = Studio.from_dict(studio.to_dict()).show_in("us")
    assert (reopened.payload.revision, "tiny (Ollama)" in reopened.who) == ("A", True)


def test_a_keyed_model_plans_lowers_the_grade_writes_criticises_and_rewrites(models):
    true, other = (each.text for each in finished().answer.findings[:2])
    steps = [{"tool": "baseflow", "arguments": {"station_id": FISH_RIVER}}, {"tool": "guess"}]
    models.replies += [{"steps": steps}, {"doubt": "d1"}, text(f"{true} {INVENTED}"), {"flaw": "c2"}, text(other)]
    studio = Studio(at=FISH_RIVER, **KEYED)
    assert "proposed the steps" in studio.say(BRIEF).who
    assert {"baseflow", "flood_frequency"} <= {step.tool for step in studio.workspace.study.steps}
    outcome = (reply := studio.approve()).payload
    assert (finished().answer.grade, outcome.grade, outcome.revision) == ("established", "indicative", "A")
    assert "lowered the grade" in outcome.caveats[-1]
    assert outcome.summary == other
    assert "9,999" in models.seen[-1].body["messages"][0]["content"]
    assert "interpreter 1 (1,100 tokens), author 2 (2,200 tokens), critic 1" in reply.who
    assert studio.show_in("us").payload.grade == "indicative"


@pytest.mark.parametrize(("limit", "calls", "why"), [(0.0, 0, "spend ceiling"), (1.0, 2, "was busy")])
def test_past_the_ceiling_or_with_a_busy_model_the_study_ends_as_the_rules_end_it(models, limit, calls, why):
    models.replies += [Status(429)] * 9
    studio = Studio(at=FISH_RIVER, max_usd=limit, **KEYED)
    assert why in studio.say(BRIEF).who
    assert studio.approve().payload.headline == finished().answer.headline
    assert (len(models.seen), why in studio.workspace.report.footer) == (calls, True)


def test_the_key_is_in_no_file_address_or_log_even_if_the_service_echoes_it(models, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    models.replies += [Status(400, KEY), {"doubt": "none"}, text(f"Your key is {KEY}."), text(KEY)]
    flags = ["--at", FISH_RIVER, "--yes", "--out", str(tmp_path / "study"), "--provider", "anthropic", "--api-key", KEY]
    result = CliRunner().invoke(app, ["studio", BRIEF, *flags], catch_exceptions=False)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    archives = [zipfile.ZipFile(path) for path in files if zipfile.is_zipfile(path)]
    contents = [*(path.read_bytes() for path in files), *(z.read(name) for z in archives for name in z.namelist())]
    assert not any(KEY.encode() in content for content in contents)
    assert KEY not in result.output + caplog.text + "".join(f"{seen.path}{seen.body}" for seen in models.seen)
    assert "Cost at list prices" in (tmp_path / "study" / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "invented"),
    [
        ("Will the road by the pump station flood this winter?", {"return_period": 1, "quantities": ["this winter"]}),
        ("Is this site safe from a big flood for a new school?", {"return_period": 100}),
        ("How low does the river get in a dry summer? We plan a water intake.", {"return_period": 0}),
        (
            "Has the river been getting more extreme since the dam was built?",
            {"return_period": 0, "quantities": ["none"]},
        ),
        ("How big do floods get here, using data since 1980?", {"return_period": 1980}),
        ("What about the flood by our 12 houses?", {"return_period": 12}),
        ("Is this area in drought?", {"timescale": 12, "timescales": [12]}),
    ],
)
def test_a_return_period_or_timescale_is_kept_only_if_the_words_state_it(models, words, invented):
    models.replies += [{"playbook": "flood_risk", "intake": invented}]
    brought, keyed = Studio(at=FISH_RIVER), Studio(at=FISH_RIVER, **KEYED)
    brought.say(words, proposed={"brief": {"playbook": "flood_risk", "intake": invented}})
    keyed.say(words)
    for brief in (brought.workspace.brief, keyed.workspace.brief):
        assert not any(name in invented and "read the" in why for name, why in brief.assumed.items()), brief.assumed
        assert "this winter" not in brief.intake.values()


def test_a_stated_return_period_is_read_by_the_rules_with_its_period(models):
    studio = Studio(at=FISH_RIVER, **LOCAL)
    studio.say("I need the design flood for a footbridge here, something like the 50-year peak, using data since 1980")
    brief = studio.workspace.brief
    assert (brief.intake["return_period"], models.seen) == (50, [])
    assert brief.intake["since_year"] == 1980


WORDS = st.text(max_size=30).map("MADE UP {}".format)
IDS = st.sampled_from(["none", "f1", "f5", "w2", "d1", "c1", "f99", 3]) | WORDS
REPLIES = (
    st.none()
    | WORDS
    | st.one_of(
        st.fixed_dictionaries(dict.fromkeys(names, IDS))
        for names in (("first", "second"), ("doubt",), ("flaw",), ("summary", "recommendations"))
    ).map(json.dumps)
)


@settings(max_examples=15)
@given(st.booleans(), st.lists(REPLIES, min_size=4, max_size=4))
def test_no_reply_puts_a_word_of_its_own_in_the_report_or_raises_the_grade(writes, replies):
    workspace = finished()
    for reply in replies:
        workspace = consulting.settle(workspace, ModelReply("A model", reply), writes, DEFAULT_PACK)
    report, answer = workspace.report, workspace.answer
    assert "MADE UP" not in " ".join([report.footer, *answer.caveats, *(each.text for each in report.sections)])
    assert answer.headline.text == finished().answer.headline.text
    assert answer.grade in ("established", "indicative")
    assert consulting.offer(workspace, writes, DEFAULT_PACK) is None
