"""An agent is a function from a brief to an attempt, both plain dictionaries."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, cast

from aquascope.ai_engine.team import solve
from aquascope.core.errors import InputError
from aquascope.core.facts import Fact
from aquascope.sources.access import open_pack
from aquascope.studio import Studio
from aquascope.studio.workspace import Question
from aquascope.study.interpreter import Answer
from aquascope.study.plan import Study

Agent = Callable[[dict[str, Any]], Mapping[str, object]]

# The field that holds a headline's number. Most facts call it `value`.
_NUMBERS = {"Trend": "slope_per_year", "WaterTableTrend": "slope", "SupplyMet": "days"}


def solve_agent(brief: dict[str, Any]) -> dict[str, object]:
    solution = solve(brief["problem"], at=brief["gauge"], pack=open_pack(offline=True))
    return _attempt(solution.study, solution.interpretation)


def studio_agent(brief: dict[str, Any]) -> dict[str, object]:
    studio = Studio(at=brief["gauge"], pack=open_pack(offline=True))
    reply = studio.say(brief["problem"])
    if isinstance(reply.payload, Question):
        reply = studio.say("just go")
    if reply.kind != "plan":
        return _attempt(None, None)
    studio.approve()
    return _attempt(studio.workspace.study, studio.answer())


def refusing_agent(_: dict[str, Any]) -> dict[str, object]:
    """The floor that any agent should beat."""
    return _attempt(None, None)


AGENTS: dict[str, Agent] = {"solve": solve_agent, "studio": studio_agent, "refuse": refusing_agent}


def find_agent(name: str) -> Agent:
    if name in AGENTS:
        return AGENTS[name]
    try:
        agent = resolve_name(name)
    except (ValueError, ImportError, AttributeError) as error:
        raise InputError(f"The agent is {', '.join(AGENTS)} or MODULE:FUNCTION, and {name!r} gave: {error}.") from error
    if not callable(agent):
        raise InputError(f"{name} is not a function. Write MODULE:FUNCTION.")
    return cast(Agent, agent)


def _attempt(study: Study | None, answer: Answer | None) -> dict[str, object]:
    if not (study and answer):
        return {"declined": True}
    gates = [gate.check for step in study.steps for gate in step.expects]
    return {"playbook": study.playbook, "branch": study.branch, "gates": gates, "value": _number(answer.headline.fact)}


def _number(fact: Fact) -> float | None:
    return getattr(fact, _NUMBERS.get(type(fact).__name__, "value"), None)
