"""workspace.json: every stage is saved and resumed, and a stored one opens in a later release."""

import json
from pathlib import Path

import pytest

from aquascope.core.errors import InputError
from aquascope.studio import Studio, storage
from tests.studio_cases import FISH_RIVER, finished, peaks

RELEASED = Path(__file__).parent / "stored" / "workspace-1.json"


@pytest.fixture(scope="module")
def saved():
    return finished(None, "50-year flood", data={"mine.csv": peaks()}).to_dict()


def test_a_study_is_resumed_from_every_stage(tmp_path):
    studio, stages = Studio(lat=13.5, lon=8.0), []
    for act in (
        lambda now: now.say("Size a culvert"),
        lambda now: now.attach("mine.csv", peaks("peak")),
        lambda now: now.say("m3/s"),
        lambda now: now.say("50"),
        Studio.approve,
    ):
        reply = act(studio)
        studio = Studio.resume(studio.checkpoint(tmp_path))
        stages.append(studio.workspace.stage)
        assert (studio.reply().text, studio.reply().payload) == (reply.text, reply.payload)
    assert stages == ["waiting", "questions", "questions", "review", "done"]


@pytest.mark.parametrize("cache", [None, "", "not base 64", "AAAA", 7])
def test_results_are_made_again_from_the_stored_data_if_their_cache_is_no_use(saved, cache):
    events = []
    whole, again = Studio.from_dict(saved, events.append), Studio.from_dict(saved | {"cache": cache})
    assert (again.reply(), events) == (whole.reply(), [])


def test_a_plan_changed_in_the_file_is_not_shown_with_the_old_results_or_signatures(saved):
    studio = Studio.from_dict(saved)
    studio.sign("checked", "B")
    changed = studio.to_dict()
    changed["study"]["steps"][-1]["arguments"]["return_period"] = 20
    outcome = Studio.from_dict(changed).reply().payload
    assert (outcome.headline.fact.return_period, outcome.revision, outcome.status) == (20, "B", "DRAFT")


def test_a_workspace_of_format_1_opens_whole():
    stored = json.loads(RELEASED.read_text("utf-8"))
    studio = Studio.resume(RELEASED)
    outcome = studio.reply().payload
    assert (outcome.revision, outcome.status, outcome.written_by["summary"]) == ("D", "CHECKED", "Stub")
    assert studio.to_dict()["desk"] == stored["desk"]
    assert stored["desk"]["revisions"][-1]["after"].endswith(outcome.headline.figure)
    assert studio.revise({"return_period": 20}).payload.revision == "E"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 2}, "Upgrade"),
        ({"format": "other"}, "not an AquaScope workspace"),
        ({"site": 7}, "damaged"),
        ({"id": "../elsewhere"}, "damaged"),
        ({"brief": {"playbook": "mine.yaml"}}, "damaged"),
        ({"data": [{"call": "upload(mine.csv)", "content": "{"}]}, "damaged"),
        ({"study": None}, "no plan"),
    ],
)
def test_a_damaged_workspace_gets_one_clear_error(saved, damage, cause):
    with pytest.raises(InputError, match=cause):
        Studio.from_dict(saved | damage)


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff", b"[" * 100_000])
def test_another_kind_of_file_is_refused(content):
    with pytest.raises(InputError, match="not a"):
        storage.load(content)


def test_a_folder_takes_the_same_study_again_but_never_loses_work_done_on_it(tmp_path):
    finished(FISH_RIVER).checkpoint(tmp_path)
    again = finished(FISH_RIVER)
    stale = Studio.resume(again.checkpoint(tmp_path))
    again.sign("checked", "B")
    kept = again.checkpoint(tmp_path).read_bytes()
    with pytest.raises(InputError, match="this copy of the study lacks"):
        stale.checkpoint(tmp_path)
    with pytest.raises(InputError, match="another study"):
        finished(FISH_RIVER).checkpoint(tmp_path)
    assert (tmp_path / "workspace.json").read_bytes() == kept
