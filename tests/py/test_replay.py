"""Saving and replaying. The agencies and the modelled sources are imitations."""

import json
from datetime import timedelta
from pathlib import Path

import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from aquascope import playbooks
from aquascope.ai_engine.team import solve
from aquascope.core.errors import InputError
from aquascope.sources.access import open_pack
from aquascope.sources.files import DataFiles
from aquascope.sources.pack import Pack
from aquascope.study import file
from aquascope.study.replay import replay
from aquascope.study.runs import StepRun
from tests.playbook_runs import KINGSTON, POCONOS, SAHEL, copied
from tests.py.test_playbooks_models import made_up
from tests.services.made_up import YESTERDAY
from tests.studies import OFFLINE_STUDIES

ONLINE_STUDIES = {
    "climate_change": {"lat": SAHEL[0], "lon": SAHEL[1], "data": made_up("runoff")},
    "catchment_response": {"lat": SAHEL[0], "lon": SAHEL[1], "data": made_up("runoff")},
    "flood_risk": {"lat": POCONOS[0], "lon": POCONOS[1], "intake": {"return_period": 50}},
    "drought_status": {"lat": SAHEL[0], "lon": SAHEL[1]},
    "water_quality": {"at": "usgs/01491000"},
}


def no_file(name):
    pytest.fail(f"{name} was read from the pack")


@pytest.fixture(scope="module")
def kingston():
    return solve("100-year flood", at=KINGSTON)


@pytest.fixture
def saved(kingston, tmp_path):
    kingston.save(tmp_path / "study.yaml")
    return tmp_path / "study.yaml"


def replays_from_its_files_alone(solution, folder):
    assert solution.grade != "not_established", solution.answer
    solution.save(folder / "study.yaml")
    again = replay(*file.load(folder / "study.yaml"), Pack(DataFiles(no_file)))
    assert again.changes == ()
    encoded = msgspec.json.encode(again.runs)
    assert json.loads(encoded) == json.loads(msgspec.json.encode(solution.runs))
    assert json.loads(msgspec.json.encode(msgspec.json.decode(encoded, type=tuple[StepRun, ...]))) == json.loads(
        encoded
    )


@pytest.mark.parametrize("name", OFFLINE_STUDIES)
def test_a_study_replays_exactly_with_no_pack(name, tmp_path):
    replays_from_its_files_alone(solve(name, **OFFLINE_STUDIES[name]), tmp_path)


@pytest.mark.parametrize("playbook", ONLINE_STUDIES)
def test_a_study_on_fetched_data_replays_exactly_with_no_request(playbook, services, tmp_path):
    solution = solve("A study", playbook=playbook, **ONLINE_STUDIES[playbook])
    asked = len(services.asked)
    replays_from_its_files_alone(solution, tmp_path)
    assert len(services.asked) == asked > 0


def test_every_playbook_is_replayed():
    assert {*ONLINE_STUDIES, *(each["playbook"] for each in OFFLINE_STUDIES.values())} == set(playbooks.names())


def test_a_table_is_stored_with_its_study_and_missed_if_it_is_not(tmp_path):
    replays_from_its_files_alone(solve("100-year flood", data=copied(KINGSTON, "discharge")), tmp_path)
    assert replay(*file.load(tmp_path / "study.yaml"), open_pack(), refresh=True).changes == ()
    (tmp_path / "study.data.json").unlink()
    with pytest.raises(InputError, match=r"upload\(mine\), a table"):
        replay(*file.load(tmp_path / "study.yaml"), open_pack())


def test_the_file_holds_every_setting_and_runs_alone_on_data_with_the_same_hashes(kingston):
    content = yaml.safe_load(kingston.study_yaml)
    assert (content["format"], content["study"]["seed"]) == (1, 1)
    assert {"seed", "method", "water_year_start", "exclude_years"} <= set(content["study"]["steps"][2]["arguments"])
    assert replay(file.from_yaml(kingston.study_yaml), (), open_pack()).runs == kingston.runs
    content["inputs"][-1]["sha256"] = "0" * 64
    with pytest.raises(InputError, match="--refresh"):
        replay(file.from_yaml(yaml.safe_dump(content)), (), open_pack())


def test_refresh_says_what_changed_in_the_data_and_the_answer(services, monkeypatch, tmp_path):
    services.state["last day"] = YESTERDAY - timedelta(800)
    solve("Can it supply 1 m3/s?", at="usgs/03606500").save(tmp_path / "study.yaml")
    monkeypatch.setenv("AQUASCOPE_CACHE", str(tmp_path / "second"))
    assert replay(*file.load(tmp_path / "study.yaml"), open_pack(), refresh=True).changes == ()
    services.state["last day"] = YESTERDAY
    monkeypatch.setenv("AQUASCOPE_CACHE", str(tmp_path / "third"))
    assert replay(*file.load(tmp_path / "study.yaml"), open_pack()).changes == ()
    changes = " ".join(replay(*file.load(tmp_path / "study.yaml"), open_pack(), refresh=True).changes)
    assert "800 values added" in changes
    assert "The answer was" in changes


def test_an_edited_study_runs_and_says_that_its_answer_differs(saved):
    saved.write_text(saved.read_text("utf-8").replace("return_period: 100.0", "return_period: 200"), "utf-8")
    assert "The answer was: The 100-year" in replay(*file.load(saved), open_pack()).changes[-1]


BOMB = "format: 1\na: &a [x, x]\n" + "".join(f"k{n}: &k{n} [*{f'k{n - 1}' if n else 'a'}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("tool: flood_frequency", "tool: os.system", "no tool called"),
        ("depends_on:\n    - s2", "depends_on:\n    - s3", "cycle"),
        ("format: 1", "format: 2\nnovelty: true", "in format 2"),
        ("format: 1", "", "does not state its format"),
        ("format: 1", BOMB, "alias"),
        ("format: 1", "format: !!python/object/apply:os.getcwd []", "alias or tag"),
        ("format: 1", "format: 1\nx: " + "[" * 5000, "nest"),
        ("format: 1", "format: 1\nformat: 1", "a second time"),
        ("format: 1", "format: 1\n#" + "x" * 1_000_000, "larger than"),
        ("format: 1", "format: [", "not valid YAML"),
        ("  seed: 1\n  obj", "  seed: one\n  obj", "study.seed"),
        ("data: study.data.json", "data: ../study.data.json", "own folder"),
        ("data: study.data.json", "data: /study.data.json", "own folder"),
        ("data: study.data.json", "data: study.yaml", "damaged"),
        ("  sha256: ", "  sha256: x", "altered"),
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_or_hostile_study_gets_one_clear_error(saved, old, new, error):
    text = saved.read_text("utf-8")
    assert old in text
    saved.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(InputError, match=error):
        file.load(saved)


def test_altered_data_and_a_link_out_of_the_folder_are_refused(saved, tmp_path_factory):
    data, elsewhere = saved.with_name("study.data.json"), tmp_path_factory.mktemp("elsewhere") / "data.json"
    content = json.loads(data.read_bytes())
    content["inputs"][-1]["content"] = content["inputs"][-1]["content"].replace("800.0", "900.0")
    data.replace(elsewhere)
    data.write_text(json.dumps(content))
    with pytest.raises(InputError, match="altered"):
        file.load(saved)
    data.unlink()
    data.symlink_to(elsewhere)
    with pytest.raises(InputError, match="outside"):
        file.load(saved)


@pytest.mark.parametrize("dates", [[], [1], [5, -1, -1], ["x"]])
def test_stored_data_that_are_no_record_are_refused_even_under_a_true_hash(kingston, dates):
    *others, read = kingston.inputs
    record = json.loads(read.content) | {"dates": {"day_steps": dates}, "values": {"floats": [1.0] * 3 * bool(dates)}}
    inputs = (*others, msgspec.structs.replace(read, content=json.dumps(record)))
    files = file.study_files(kingston.study, kingston.runs, inputs)
    with pytest.raises(InputError, match="damaged"):
        file.checked_inputs(file.from_yaml(files["study.yaml"]), files["study.data.json"])


@given(st.integers(0, 4000), st.integers(0, 40), st.text("-:[]{}&*!'\"#\n 01a\\\0é", max_size=4))
def test_any_damage_ends_in_a_study_or_a_named_error(kingston, at, cut, patch):
    text = kingston.study_yaml
    try:
        assert file.from_yaml(text[:at] + patch + text[at + cut :]).study.steps
    except InputError as error:
        assert str(error).startswith("The study file")  # noqa: PT017


def test_a_study_file_of_format_1_still_opens_and_gives_what_it_recorded():
    stored, inputs = file.load(Path(__file__).parent / "stored" / "study-1.yaml")
    again = replay(stored, inputs, open_pack(offline=True))
    assert (stored.format, stored.outcome.grade, again.changes) == (1, "indicative", ())
