import json

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import optimize, special, stats

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.explore import assess_site, flood_frequency
from aquascope.sources.pack import DEFAULT_PACK as PACK
from aquascope.studio import Studio
from aquascope.study.gates import Gate, evaluate
from aquascope.study.runner import run_study

BRIEF = "Design flow for a road crossing, 100-year return period"


def finished(gauge, *words):
    studio = Studio(at=gauge)
    assert [studio.say(each).kind for each in words or [BRIEF]][-1] == "plan"
    studio.approve()
    return studio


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
        ({"at": "hubeau/F700000102"}, "no flow record"),
        ({"lat": 51.45, "lon": -0.308}, "3.84 km away, does not stand for the site"),
    ],
)
def test_a_site_that_cannot_support_the_study_is_declined(place, reason):
    reply = Studio(**place).say(BRIEF)
    assert reply.kind == "declined"
    assert reason in reply.text


def test_a_step_is_skipped_when_the_one_it_needs_fails():
    study = playbooks.plan("flood_risk", assess_site(51.415, -0.308))
    first, second, third = study.steps
    strict = replace(study, steps=(first, replace(second, expects=(Gate("min_years", "years", 500),)), third))
    assert [run.status.state for run in run_study(strict, PACK, lambda _: None)] == ["passed", "failed", "skipped"]


@pytest.mark.parametrize("path", ["nowhere", "__class__", "facts"])
def test_a_gate_that_cannot_run_is_not_a_pass(path):
    assert evaluate(Gate("min_years", path, 1), flood_frequency("uk_ea", "3400TH")).verdict == "not_run"


def test_the_seed_moves_only_the_limits():
    one, again, other = (flood_frequency("uk_ea", "3400TH", seed=seed).design[0] for seed in (1, 1, 2))
    assert one == again
    assert one.value == other.value
    assert one.upper != other.upper
    assert np.isclose(one.upper, other.upper, rtol=0.03)


def test_the_report_keeps_the_brief_as_text_and_credits_the_data(tmp_path):
    finished("uk_ea/3400TH", "<script>alert()</script> 100-year flood").export(tmp_path)
    html = (tmp_path / "report.html").read_text("utf-8")
    assert "<script>" not in html
    assert "&lt;script&gt;" in html
    assert "Open Government Licence" in html
    assert html.count("data:image/svg+xml") == len(list((tmp_path / "figures").iterdir())) == 4


def test_a_folder_of_another_study_is_not_overwritten(tmp_path):
    studio = finished("usgs/14321000")
    studio.export(tmp_path)
    studio.export(tmp_path)
    with pytest.raises(InputError, match="already holds"):
        finished("usgs/14321000", "50-year flood").export(tmp_path)
    assert json.loads((tmp_path / "report.json").read_text("utf-8"))["headline"]["return_period"] == 100


def test_calls_out_of_order_say_what_to_do():
    with pytest.raises(InputError, match="no plan"):
        Studio(at="3400TH").approve()
    with pytest.raises(InputError, match="has not run"):
        Studio(at="3400TH").export()
