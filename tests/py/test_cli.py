"""`aquascope studio` and `aquascope desk` with no terminal."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from aquascope import playbooks
from aquascope.cli import app
from aquascope.core.errors import InputError
from aquascope.studio import Studio
from tests.studio_cases import BRIEF, CASES, FISH_RIVER, finished, peaks


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def process(*arguments):
    command = [sys.executable, "-m", "aquascope.cli", *arguments]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=120)


def aquascope(*arguments):
    """In this process, which is quicker. Bad input is raised."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_a_study_prints_its_plan_gates_and_answer_and_writes_a_bundle(tmp_path):
    done = process("studio", BRIEF, "--at", "USGS-01013500", "--yes")
    assert done.returncode == 0
    for part in ("3. Fit the flood", "✓ Record length: 101 years", "90 % interval", "Grade: Established", "holds if"):
        assert part in done.stdout
    assert len(list(tmp_path.glob("studio-*/report.html"))) == 1


def test_bad_input_exits_2_with_one_message_and_writes_nothing(tmp_path):
    done = process("studio", BRIEF, "--at", "3400TH")
    assert (done.returncode, len(done.stderr.splitlines()), list(tmp_path.iterdir())) == (2, 1, [])
    assert "--yes" in done.stderr


@pytest.mark.parametrize("playbook", [name for name in playbooks.names() if name != "flood_risk"])
def test_each_playbook_goes_from_the_command_to_a_bundle(playbook, request, tmp_path):
    case = CASES[playbook]
    options = [f"--{name}={value}" for name, value in case.place.items()]
    if case.online:
        request.getfixturevalue("services")
    if case.data:
        (tmp_path / "mine.csv").write_text(case.data())
        options += ["--data", "mine.csv"]
    done = aquascope("studio", case.words, *options, "--yes", "--json", "--out", "out")
    assert (done.exit_code, json.loads(done.stdout)["headline"]["type"]) == (0, case.fact)
    assert (tmp_path / "out/report.docx").exists()


def test_a_table_with_no_place_is_studied_revised_and_issued_in_its_own_units(tmp_path):
    (tmp_path / "my peaks.csv").write_text(peaks("peak"))
    start = ["studio", BRIEF, "--data", "my peaks.csv", "--yes", "--out", "out", "--units", "us", "--json"]
    with pytest.raises(InputError, match="State it with --unit"):
        aquascope(*start)
    first = aquascope(*start, "--unit", "m3/s", "--intake", "return_period=50", "--edit", "s2.seed=3")
    assert json.loads(first.stdout)["headline"]["return_period"] == 50
    (tmp_path / "my peaks.csv").unlink()

    shown = aquascope(
        *("studio", "out/", "--exclude-years", "2008", "--estimator", "lp3", "--by", "A. Reviewer"),
        *("--comment", "Why GEV here?", "--section", "Design flood"),
    ).stdout
    for part in ("Revision B, DRAFT", "--exclude-years: 2008", "Excluded years put back", "cfs", "(open)"):
        assert part in shown
    kept = (tmp_path / "out/workspace.json").read_bytes()
    with pytest.raises(InputError, match="Resolve c1"):
        aquascope("desk", "out", "--sign", "checked=B. Checker", "--sign", "approved=C. Chief")
    assert (tmp_path / "out/workspace.json").read_bytes() == kept
    signing = ["--resolve", "c1=LP3 now leads", "--sign", "checked=B. Checker", "--sign", "approved=C. Chief"]
    assert "Revision B, ISSUED" in aquascope("desk", "out", *signing, "--units", "si").stdout
    report = (tmp_path / "out/report.md").read_text("utf-8")
    assert all(part in report for part in ("ISSUED", "B. Checker", "LP3 now leads", "m³/s"))


def test_a_study_that_waits_for_data_is_saved_and_resumed_with_it(tmp_path):
    waiting = aquascope("studio", "50-year flood", "--at", "13.5, 8", "--yes", "--out", "out")
    assert waiting.exit_code == 1
    assert all(part in waiting.stdout for part in ("--data FILE", "--continue-without", "--resume"))
    (tmp_path / "mine.csv").write_text(peaks())
    done = aquascope("studio", "--resume", "out/workspace.json", "--data", "mine.csv", "--yes", "--quiet")
    assert (done.exit_code, "flow at mine.csv" in done.stdout, "✓" in done.stdout) == (0, True, False)


def test_a_study_that_waited_offline_goes_on_when_it_is_resumed_online(request):
    assert (
        aquascope("studio", "Is this area in drought now?", "--at", "13.5, 8", "--yes", "--out", "out").exit_code == 1
    )
    request.getfixturevalue("services")
    done = aquascope("studio", "--resume", "out/workspace.json", "--yes")
    assert (done.exit_code, "Grade: Screening" in done.stdout) == (0, True)


def test_continue_without_goes_on_and_says_so():
    words = "Why is the water table falling?"
    done = aquascope("studio", words, "--lat", "52.2", "--lon", "0.12", "--yes", "--continue-without")
    assert (done.exit_code, "goes on without records of pumping" in done.stdout) == (0, True)


def test_a_decline_exits_1_and_writes_a_note_only_where_it_is_asked_for(tmp_path):
    done = aquascope("studio", BRIEF, "--at", "usgs/12304500", "--yes")
    assert (done.exit_code, "Declined" in done.stdout, list(tmp_path.iterdir())) == (1, True, [])
    done = aquascope("studio", BRIEF, "--at", "usgs/12304500", "--yes", "--out", "out", "--json")
    assert json.loads(done.stdout)["declined"] in (tmp_path / "out/report.md").read_text("utf-8").replace("\\", "")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "--at"),
        (["--lat", "51"], "--lon"),
        (["--at", "zzzyx"], "No station"),
        (["--at", "Delaware"], "the one meant"),
        (["--lat", "nan", "--lon", "0"], "latitude"),
        (["--at", "3400TH", "--intake", "return_period=soon"], "number of years"),
        (["--at", "3400TH", "--intake", "colour=blue"], "No playbook takes colour"),
        (["--at", "3400TH", "--intake", "200"], "NAME=VALUE"),
        (["--at", "3400TH", "--data", "absent.csv"], "absent.csv"),
        (["--at", "3400TH", "--unit", "cfs"], "needs --data"),
        (["--at", "3400TH", "--sign", "checked=B"], "finished study"),
        (["--at", "3400TH", "--playbook", "none"], "no playbook called"),
        (["--resume", "absent.json"], "Could not read"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        aquascope("studio", BRIEF, *options, "--yes")


def test_the_desk_refuses_what_it_cannot_use():
    planned = Studio(at=FISH_RIVER)
    planned.say(BRIEF)
    planned.checkpoint("planned")
    finished(FISH_RIVER).checkpoint("done")
    for options, cause in [
        (["planned"], "has not run"),
        (["."], "Could not read"),
        (["done", "--sign", "B. Checker"], "ROLE=NAME"),
        (["done", "--sign", "read=B"], "prepared, checked or approved"),
        (["done", "--sign", "checked= "], "A name"),
        (["done", "--section", "Data"], "needs --comment"),
    ]:
        with pytest.raises(InputError, match=cause):
            aquascope("desk", *options)
