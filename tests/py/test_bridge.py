import json

import pytest

from aquascope.bridge import Bridge
from aquascope.core.errors import UnreachableError
from aquascope.sources.files import DataFiles
from scripts.generate import generated


def send(request, files=None, events=None):
    """Through a new bridge each time, as if to another worker."""
    return json.loads(
        Bridge(files or DataFiles()).handle(json.dumps(request), (events if events is not None else []).append)
    )


def test_a_study_can_move_between_workers():
    site = {"lat": 51.415, "lon": -0.308, "gauge": None}
    turn = send({"type": "Say", "site": site, "workspace": None, "words": "50-year flood", "model": None})["ok"]
    events = []
    turn = send({"type": "Approve", "workspace": turn["workspace"]}, events=events)["ok"]
    assert json.loads(events[-1])["state"] == "passed"
    turn = send({"type": "FollowUp", "workspace": turn["workspace"], "words": "make it 20 years"})["ok"]
    turn = send({"type": "ShowStudy", "workspace": turn["workspace"], "units": "us"})["ok"]
    assert all(part in turn["reply"]["text"] for part in ("20-year", "cfs"))
    report = send({"type": "WriteReport", "workspace": turn["workspace"], "today": "2027-01-02", "units": "us"})
    assert turn["reply"]["text"] in report["ok"]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"type": "OpenGauge", "gauge": "x/y"}, "No station"),
        ({"type": "OpenPoint", "lat": 91, "lon": 0}, "latitude"),
        ({"type": "RunPython"}, "could not be read"),
    ],
)
def test_a_bad_request_comes_back_in_words(request_, cause):
    assert cause in send(request_)["error"]


def test_a_file_that_cannot_be_fetched_is_not_reported_as_no_data():
    def unreachable(name):
        raise UnreachableError(f"Could not load {name}")

    assert "Could not load" in send({"type": "OpenGauge", "gauge": "uk_ea/3400TH"}, DataFiles(unreachable))["error"]


def test_the_generated_files_are_current():
    for path, text in generated().items():
        assert path.read_text("utf-8") == text, "Run `python -m scripts.generate`."
