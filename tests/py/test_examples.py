import subprocess
import sys
from pathlib import Path

import pytest

from aquascope.ai_engine.team import solve

EXAMPLES = Path(__file__).parents[2] / "examples"
PROBLEM = "The 50-year design flood for a culvert"


def output(example, *arguments, typed=""):
    command = [sys.executable, EXAMPLES / example, *arguments, "--lat", "51.415", "--lon", "-0.308"]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("crew", [(), ("--studio",)])
def test_the_langgraph_team_pauses_for_review_and_then_answers(crew):
    assert solve(PROBLEM, 51.415, -0.308).answer in output("langgraph_team.py", PROBLEM, *crew, typed="y\n")


def test_the_langgraph_team_runs_nothing_that_was_not_approved():
    assert output("langgraph_team.py", PROBLEM, typed="n\n").endswith("The plan was not approved.\n")


def test_the_crewai_flow_answers():
    pytest.importorskip("crewai", reason="CrewAI pins an older MCP SDK, so it is not among the test tools")
    assert solve(PROBLEM, 51.415, -0.308).answer in output("crewai_studio.py", PROBLEM)
