import json
import sys

import pytest
from typer.testing import CliRunner

from aquascope.cli import app
from aquascope.core.errors import InputError
from aquascope.gym.agents import AGENTS
from aquascope.gym.bench import bench, leaderboard
from aquascope.gym.tasks import load_tasks
from tests.py.gym_references import REFERENCES

TASKS = load_tasks()


def test_each_reference_is_what_the_other_program_gives():
    keyed = {task.id: task.key.reference.value for task in TASKS if task.key.reference}
    assert keyed == pytest.approx({name: work_out() for name, work_out in REFERENCES.items()}, rel=1e-4)


@pytest.mark.parametrize("agent", ["solve", "studio"])
def test_our_agents_plan_answer_and_decline_rightly(agent):
    assert {score.task: score.faults for score in bench(agent, AGENTS[agent], TASKS).scores if score.faults} == {}


def test_a_right_plan_does_not_excuse_a_wrong_number():
    task = TASKS[0]
    plan = {"playbook": task.key.playbook, "branch": task.key.branch, "gates": task.key.gates}
    for value in (1.1 * task.key.reference.value, float("nan"), None):
        (score,) = bench("", lambda _, value=value: plan | {"value": value}, [task]).scores
        assert (score.plan, score.number) == (True, False)


def test_runs_on_different_tasks_are_not_ranked():
    with pytest.raises(InputError, match="different sets"):
        leaderboard([bench("a", AGENTS["refuse"], TASKS), bench("b", AGENTS["refuse"], TASKS[1:])])


def test_a_strangers_agent_is_benched_and_ranked(tmp_path, monkeypatch):
    def gym(*arguments):
        return CliRunner().invoke(app, ["gym", *arguments], catch_exceptions=False)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "mine.py").write_text("def agent(brief):\n    raise KeyError(sorted(brief))\n")
    gym("tasks", "--out", "tasks.json")
    assert len(json.loads((tmp_path / "tasks.json").read_text())) == len(TASKS)
    crashed = gym("bench", "--agent", "mine:agent", "--tasks", "tasks.json", "--out", "mine.json").stdout
    assert "KeyError: ['gauge', 'lat', 'lon', 'problem', 'wanted']" in crashed
    gym("bench", "--agent", "refuse", "--out", "refuse.json")
    ranked = gym("leaderboard", "mine.json", "refuse.json").stdout.splitlines()
    declines = sum(task.key.declined for task in TASKS)
    assert [line.split()[:2] for line in ranked[1:]] == [["refuse", str(declines)], ["mine:agent", "0"]]
    with pytest.raises(InputError, match=r"mine\.json"):
        gym("bench", "--agent", "refuse", "--out", "mine.json")
