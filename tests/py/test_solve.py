"""Solve from Python and from the command line."""

import io
import json
import sys

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from aquascope import playbooks
from aquascope.ai_engine.team import run_reviewed, solve
from aquascope.cli import app, main
from aquascope.core.errors import InputError
from aquascope.explore import assess_site
from tests.playbook_runs import FLAT_BROOK, KINGSTON, copied, series

BRIEF = "Design flow for a road crossing, 100-year return period"


def command(*words, reply=None):
    return CliRunner().invoke(app, [str(word) for word in words], input=reply, catch_exceptions=False)


def with_period(study, period):
    *others, fit = study.steps
    return replace(study, steps=(*others, replace(fit, arguments=fit.arguments | {"return_period": period})))


def test_the_review_may_edit_or_refuse_the_plan():
    assert "The 200-year" in solve(BRIEF, 51.415, -0.308, review=lambda study: with_period(study, 200)).answer
    events = []
    refused = solve(BRIEF, at=KINGSTON, review=lambda study: None, on_event=events.append)
    assert (refused.grade, refused.runs, events) == ("not_established", (), [])
    with pytest.raises(InputError, match="not defensible"):
        solve(BRIEF, at=KINGSTON, review=lambda study: with_period(study, 5000))


def test_the_roles_can_be_called_one_by_one():
    recon = assess_site(51.415, -0.308, problem="flood_risk")
    planned = solve(BRIEF, recon=recon, execute=False)
    assert (planned.runs, "Planned." in planned.to_markdown()) == ((), True)
    assert run_reviewed(planned.study, recon=recon).answer == solve(BRIEF, at=KINGSTON).answer
    on_table = solve(BRIEF, data=copied(KINGSTON, "discharge"), execute=False)
    assert "654 m³/s" in run_reviewed(on_table).answer


def test_defaults_are_listed_and_never_overrule_the_words():
    assert "100 years" in solve("Tell me about floods", at=KINGSTON, execute=False).study.assumptions[0]
    with pytest.raises(InputError, match="return_period=VALUE"):
        solve("50 and 200-year floods", at=KINGSTON)
    assert "The 50-year" in solve("50 and 200-year floods", at=KINGSTON, intake={"return_period": "50"}).answer


def test_the_report_has_each_part_and_keeps_the_words_as_text():
    solution = solve("<script>x</script> [a](b) | **100-year flood**", at=KINGSTON)
    report = solution.to_markdown()
    for part in ("## What this answer does not establish", "| Record length | 139 years |", "Open Government Licence"):
        assert part in report
    assert all(caveat in report for caveat in solution.study.caveats)
    assert r"> &lt;script>x&lt;/script> \[a\](b) \| \*\*100-year flood\*\*" in report


def test_the_command_shows_the_plan_asks_runs_and_replays(tmp_path):
    words = [
        "solve",
        BRIEF,
        "--lat",
        "51.415",
        "--lon",
        "-0.308",
        "--out",
        tmp_path / "k.md",
        "--study",
        tmp_path / "k.yaml",
    ]
    done = command(*words, "--playbook", "flood_risk", reply="y\n")
    assert done.exit_code == 0
    assert done.stdout.startswith("Plan: playbook flood_risk, branch at_site, 3 steps")
    report = (tmp_path / "k.md").read_text("utf-8")
    again = command("run", tmp_path / "k.yaml", "--out", tmp_path / "again.md")
    assert (again.exit_code, (tmp_path / "again.md").read_text("utf-8")) == (0, report)
    assert all("✓ Record length: 139 years (at least 20 years)" in each.stdout for each in (done, again))
    refused = command(*words, reply="n\n")
    assert (refused.exit_code, "✓" in refused.stdout, (tmp_path / "k.md").read_text("utf-8")) == (1, False, report)


def test_a_file_is_solved_and_replays_without_it(tmp_path):
    flows = tmp_path / "flows.csv"
    series(FLAT_BROOK, "discharge").rename("flow_m3s").rename_axis("date").to_csv(flows)
    done = command("solve", "50-year flood", "--data", flows, "-y", "--json", "--study", tmp_path / "s.yaml")
    answer = json.loads(done.stdout)
    assert answer["headline"]["value"] == solve("50-year flood", at=FLAT_BROOK).interpretation.headline.fact.value
    with pytest.raises(InputError, match="another name"):
        command("solve", "50-year flood", "--data", flows, "-y", "--out", flows)
    flows.unlink()
    assert json.loads(command("run", tmp_path / "s.yaml", "--json").stdout) == answer | {"changes": []}


def test_offline_keeps_a_study_and_its_refresh_from_the_services(services, tmp_path):
    assert command("solve", BRIEF, "--at", KINGSTON, "-y", "--offline", "--study", tmp_path / "s.yaml").exit_code == 0
    assert "the pack and the cache only" in command("run", tmp_path / "s.yaml", "--refresh", "--offline").stdout
    assert not services.asked


def test_a_decline_says_how_to_go_on():
    done = command("solve", BRIEF, "--lat", "13.5", "--lon", "8", "--yes")
    assert (done.exit_code, "--intake modelled=true" in done.stdout) == (1, True)
    assert "No playbook fits" in command("solve", "bake a cake", "--at", KINGSTON).stdout


def test_a_studys_text_cannot_command_the_terminal(tmp_path):
    solution = solve(BRIEF, at=KINGSTON, review=lambda study: replace(study, objective="\x1b]0;title\x07"))
    solution.save(tmp_path / "s.yaml")
    assert "\x07" not in command("run", tmp_path / "s.yaml").stdout


def test_playbooks_are_listed_shown_and_checked(tmp_path):
    assert all(name in command("playbooks").stdout for name in playbooks.names())
    assert "gate: Spread between fits, at most 25 %" in command("playbooks", "show", "flood_risk").stdout
    (tmp_path / "x.yaml").write_text("{id: x, title: X, branches: [{id: a, steps: [{id: s1, tool: nope}]}]}")
    done = command("playbooks", "validate", tmp_path / "x.yaml")
    assert (done.exit_code, "no tool called 'nope'" in done.stdout) == (2, True)


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (["solve", BRIEF], "Give the place"),
        (["solve", BRIEF, "--at", KINGSTON], "Add --yes"),
        (["solve", BRIEF, "--at", KINGSTON, "--intake", "period=5"], "takes decision"),
        (["run", "absent.yaml"], "Could not read"),
    ],
)
def test_bad_input_exits_2_with_one_message(words, error, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["aquascope", *words])
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with pytest.raises(SystemExit) as stopped:
        main()
    said = capsys.readouterr().err
    assert (stopped.value.code, error in said, said.count("\n")) == (2, True, 1)


@pytest.mark.parametrize(
    ("flag", "named", "mine"),
    [
        ("--out", "flows.csv", "flows.csv"),
        ("--study", "setup.yaml", "setup.yaml"),
        ("--study", "a.yaml", "a.data.json"),
    ],
)
def test_a_file_that_solve_did_not_write_is_left_alone(flag, named, mine, tmp_path):
    (tmp_path / mine).write_text("mine")
    with pytest.raises(InputError, match="left alone"):
        command("solve", BRIEF, "--at", KINGSTON, "-y", flag, tmp_path / named)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [(mine, "mine")]
