import json

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import optimize, special, stats

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.explore import flood_frequency
from aquascope.sources.pack import DEFAULT_PACK as PACK
from aquascope.studio import Studio, Workspace, roles
from aquascope.study.paths import lookup
from aquascope.study.plan import Site
from tests.playbook_runs import KINGSTON, series
from tests.studio_cases import BRIEF, CASES, finished


def limits(studio):
    return " ".join(sentence.text for sentence in studio.answer().limits)


def test_kingstons_flood_matches_a_calculation_by_scipy():
    record = PACK.record(PACK.station("3400TH"), "discharge")
    years = {}
    for day, flow in zip(record.dates.tolist(), record.values, strict=True):
        years.setdefault(day.year + (day.month >= 10), []).append(flow)
    l1, l2, t3, _ = stats.lmoment([max(flows) for flows in years.values() if len(flows) >= 347])
    k = optimize.brentq(lambda k: 2 * (1 - 3**-k) / (1 - 2**-k) - 3 - t3, -0.9, 1)
    scale = l2 * k / ((1 - 2**-k) * special.gamma(1 + k))
    flood = stats.genextreme.ppf(0.99, k, l1 - scale * (1 - special.gamma(1 + k)) / k, scale)

    answer = finished("uk_ea/3400TH").answer()
    assert answer.headline.fact.value == pytest.approx(flood, rel=1e-9)
    assert answer.grade == "indicative"
    assert "daily-mean flood" in answer.headline.text


def test_events_follow_the_steps_and_every_gate_is_a_readable_row():
    events = []
    studio = Studio(lat=51.415, lon=-0.308, on_event=events.append)
    studio.say(BRIEF)
    assert studio.approve().kind == "report"
    assert [(event.id, event.state) for event in events] == [
        (step, state) for step in ("s1", "s2", "s3") for state in ("running", "passed")
    ]
    assert (events[3].gates[0].measured, events[3].gates[0].required) == ("139 years", "at least 20 years")


def test_instantaneous_peaks_lead_where_they_exist_and_us_ones_go_to_bulletin_17c():
    answer = finished("usgs/01013500").answer()
    assert (answer.headline.fact.flood, answer.headline.fact.distribution) == ("instantaneous", "Bulletin 17C")
    assert answer.grade == "established"


@pytest.mark.parametrize(
    ("gauge", "limit"),
    [
        ("02366500", "in 1929–1930, with no gauge"),
        ("01434000", "regulated"),
        ("05405000", "significant"),
        ("08151500", "code 5"),
    ],
)
def test_a_doubt_about_the_record_is_stated_and_lowers_the_grade(gauge, limit):
    studio = finished(gauge)
    assert studio.answer().grade == "indicative"
    assert limit in limits(studio)


def test_fits_that_disagree_fail_their_gate_and_no_level_is_quoted():
    answer = finished("usgs/06766000").answer()
    assert (answer.grade, answer.steps[-1].state) == ("not_established", "failed")
    assert "Spread between fits" in answer.headline.text
    assert not any(type(sentence.fact).__name__ == "ReturnLevel" for sentence in answer.findings)
    assert not answer.tables


def test_a_point_off_the_gauge_is_not_graded_as_measured():
    studio = Studio(47.2455, -68.5828)
    studio.say(BRIEF)
    assert studio.approve().payload.grade == "indicative"
    assert "any other stream" in limits(studio)


def test_a_question_about_change_is_answered_with_the_trend():
    assert (
        "significant falling trend"
        in finished("usgs/02239501", "Is flooding getting worse?", "just go").answer().headline.text
    )


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ({"at": "usgs/12304500"}, "up to 57 years"),
        ({"at": "hubeau/F700000103"}, "up to 60 years"),
        ({"lat": 51.45, "lon": -0.308}, "3.84 km away, does not stand for the site"),
    ],
)
def test_a_site_that_cannot_support_the_study_is_declined(place, reason):
    reply = Studio(**place).say(BRIEF)
    assert (reply.kind, reply.payload and reply.payload.grade) in (("declined", None), ("questions", "screening"))
    assert reason in reply.text


def test_the_seed_moves_only_the_limits():
    one, again, other = (flood_frequency("uk_ea", "3400TH", seed=seed).design[0] for seed in (1, 1, 2))
    assert one == again
    assert one.value == other.value
    assert one.upper != other.upper
    assert np.isclose(one.upper, other.upper, rtol=0.03)


def test_the_example_of_the_manual_runs_on_a_data_frame(tmp_path, capsys):
    df = series(KINGSTON, "discharge")["1940":"1984"].to_frame("flow_m3s")
    s = Studio(lat=51.415, lon=-0.308, data={"flows.csv": df}, on_event=print)
    r = s.say("Design flow for a road crossing, 100-year return period")
    if r.kind == "questions":
        r = s.say("just go")
    assert "flows.csv" in s.approve().text
    assert s.follow_up("how sure can we be?").kind == "answer"
    r = s.follow_up("redo it with a 50-year return period")
    assert (r.kind, r.payload["headline"].fact.return_period) == ("report", 50)
    assert tmp_path / "out/workspace.json" in s.export(tmp_path / "out/")
    assert Studio.from_dict(json.loads(json.dumps(s.to_dict()))).reply().payload == r.payload
    assert "Fit the flood-frequency curve: passed" in capsys.readouterr().out


@pytest.mark.parametrize("playbook", playbooks.names())
def test_each_playbook_goes_from_words_to_a_checked_answer(playbook, request):
    case = CASES[playbook]
    if case.online:
        request.getfixturevalue("services")
    studio = Studio(**case.place, data=case.data and {"mine.csv": case.data()})
    reply = studio.say(case.words)
    if reply.kind == "questions":
        studio.say("just go")
    outcome = studio.approve().payload
    workspace = studio.workspace
    assert (workspace.study.playbook, type(outcome.headline.fact).__name__) == (playbook, case.fact)
    assert workspace.critique.warning == ""
    assert outcome.decision.conditions
    assert outcome.decision.would_change
    results = {run.status.id: run.result for run in workspace.runs}
    assert lookup(results, workspace.findings[0].basis).wording().text == outcome.headline.text


def test_the_roles_alone_make_the_same_study():
    workspace = roles.consult(Workspace(Site(gauge="usgs/01013500")), BRIEF)
    for role in (roles.scout, roles.plan, roles.run, roles.author_report, roles.critique):
        workspace = role(workspace)
    whole = finished("usgs/01013500").workspace
    assert (workspace.decision, workspace.report, workspace.critique) == (whole.decision, whole.report, whole.critique)


def test_the_critic_names_what_another_orchestrator_got_wrong():
    workspace = finished("usgs/01013500").workspace
    first, *others = workspace.findings
    forged = replace(first, sentence=replace(first.sentence, fact=replace(first.sentence.fact, value=1.0)))
    section = replace(workspace.report.sections[0], text="The bridge is safe.")
    wrong = replace(
        workspace,
        findings=(forged, *others),
        brief=replace(workspace.brief, intake={"return_period": 200}),
        decision=replace(workspace.decision, grade="screening"),
        report=replace(workspace.report, sections=(section,)),
    )
    critique = roles.critique(wrong).critique
    assert [check.passed for check in critique.checks] == [False, False, False, True, False]
    assert critique.warning.startswith("This report failed these checks: each finding")


def test_a_folder_of_another_study_is_not_overwritten(tmp_path):
    finished("usgs/14321000").export(tmp_path)
    with pytest.raises(InputError, match="another study"):
        finished("usgs/14321000", "50-year flood").export(tmp_path)
    assert json.loads((tmp_path / "report.json").read_text("utf-8"))["headline"]["return_period"] == 100


def test_calls_out_of_order_say_what_to_do():
    with pytest.raises(InputError, match="no plan"):
        Studio(at="3400TH").approve()
    with pytest.raises(InputError, match="has not run"):
        Studio(at="3400TH").export()
