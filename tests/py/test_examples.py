import io
import runpy
import sys
from pathlib import Path

import pytest

from aquascope.ai_engine.team import solve

EXAMPLES = Path(__file__).parents[2] / "examples"
PROBLEM = "The 50-year design flood for a culvert"


@pytest.fixture
def output(monkeypatch, capsys):
    """Runs an example as a script, in this process so that its framework is imported once."""

    def run(example, *arguments, typed=""):
        monkeypatch.setattr(sys, "argv", [example, *arguments, "--lat", "51.415", "--lon", "-0.308"])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        runpy.run_path(EXAMPLES / example, run_name="__main__")
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("crew", [(), ("--studio",)])
def test_the_langgraph_team_pauses_for_review_and_then_answers(output, crew):
    assert solve(PROBLEM, 51.415, -0.308).answer in output("langgraph_team.py", PROBLEM, *crew, typed="y\n")


def test_the_langgraph_team_runs_nothing_that_was_not_approved(output):
    assert output("langgraph_team.py", PROBLEM, typed="n\n").endswith("The plan was not approved.\n")


def test_the_crewai_flow_answers(output):
    pytest.importorskip("crewai", reason="CrewAI pins an older MCP SDK, so it is not among the test tools")
    assert solve(PROBLEM, 51.415, -0.308).answer in output("crewai_studio.py", PROBLEM)
