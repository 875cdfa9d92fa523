import json
import math
import subprocess
import tempfile
from pathlib import Path

import msgspec

from aquascope.ai_engine.team import solve
from scripts.build_site import build_site
from scripts.pyodide_command import in_pyodide
from scripts.steps import ROOT
from tests.playbook_runs import SAHEL
from tests.py.test_playbooks_models import made_up
from tests.studies import OFFLINE_STUDIES

# On made-up weather and flows.
MODELLED = {
    "lat": SAHEL[0],
    "lon": SAHEL[1],
    "data": made_up("runoff", "precipitation", "evaporation", "temperature_mean"),
}


def leaves(content, path=""):
    if isinstance(content, dict | list):
        for name, item in content.items() if isinstance(content, dict) else enumerate(content):
            yield from leaves(item, f"{path}.{name}")
    else:
        yield path, content


def same(one, other):
    return one == other or (isinstance(one, float) and math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12))


def test_studies_saved_in_cpython_replay_the_same_in_pyodide():
    build_site()
    studies = OFFLINE_STUDIES | {"scenario": {"playbook": "catchment_response", **MODELLED}}
    solutions = {name: solve(name, **arguments) for name, arguments in studies.items()}
    # Pyodide sees only the checkout.
    with tempfile.TemporaryDirectory(dir=ROOT / "dist") as folder:
        for name, solution in solutions.items():
            solution.save(Path(folder, f"{name}.yaml"))
        command = in_pyodide("tests.replay_folder", Path(folder).relative_to(ROOT).as_posix())
        done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-3000:]
        for name, solution in solutions.items():
            again = json.loads(Path(folder, f"{name}.again").read_bytes())
            assert again["changes"] == [], name
            here = dict(leaves(json.loads(msgspec.json.encode(solution.runs))))
            there = dict(leaves(again["runs"]))
            assert there.keys() == here.keys(), name
            assert [(path, value, there[path]) for path, value in here.items() if not same(value, there[path])] == []
