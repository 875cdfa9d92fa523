"""AquaScope's roles as LangGraph nodes, with a pause for review. It needs no model and no key.

pip install langgraph
python examples/langgraph_team.py --lat 51.415 --lon -0.308 --playbook flood_risk [--studio] [--yes]
"""

import argparse
from typing import Any, TypedDict

import msgspec
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt

from aquascope.ai_engine.team import run_reviewed, solve
from aquascope.explore import assess_site
from aquascope.sources.access import open_pack
from aquascope.studio import Studio
from aquascope.study.plan import Study


class State(TypedDict, total=False):
    """Plain values, so that any checkpointer can hold them."""

    problem: str
    lat: float
    lon: float
    playbook: str | None
    site: str
    study: dict[str, Any] | None
    workspace: dict[str, Any]
    report: str


def scout(state: State) -> State:
    return {"site": assess_site(state["lat"], state["lon"], pack=open_pack()).summary}


def plan(state: State) -> State:
    planned = solve(state["problem"], state["lat"], state["lon"], playbook=state["playbook"], execute=False)
    return {"study": planned.to_dict()["study"], "report": planned.to_markdown()}


def plan_in_studio(state: State) -> State:
    studio = Studio(state["lat"], state["lon"], playbook=state["playbook"])
    reply = studio.say(state["problem"])
    if reply.kind == "questions":
        reply = studio.say("just go")
    saved = studio.to_dict()
    return {"study": saved["study"] if reply.kind == "plan" else None, "workspace": saved, "report": reply.text}


def review(state: State) -> State:
    """Resume with the study, edited or not, or with `False` to decline it."""
    study = interrupt(state["study"])
    return {"study": study} if study else {"study": None, "report": "The plan was not approved."}


def run(state: State) -> State:
    return {"report": run_reviewed(msgspec.convert(state["study"], Study)).to_markdown()}


def run_in_studio(state: State) -> State:
    studio = Studio.from_dict(state["workspace"])
    edited = state["study"] != state["workspace"]["study"]
    reply = studio.approve(plan=state["study"] if edited else None)
    return {"workspace": studio.to_dict(), "report": reply.text}


def team(studio: bool) -> Any:
    graph = StateGraph(State)
    graph.add_node("scout", scout)
    graph.add_node("plan", plan_in_studio if studio else plan)
    graph.add_node("review", review)
    graph.add_node("run", run_in_studio if studio else run)
    graph.add_edge(START, "scout")
    graph.add_edge("scout", "plan")
    graph.add_conditional_edges("plan", lambda state: "review" if state["study"] else END)
    graph.add_conditional_edges("review", lambda state: "run" if state["study"] else END)
    return graph.compile(checkpointer=InMemorySaver())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problem", nargs="?", default="The 100-year design flood for a road crossing")
    parser.add_argument("--lat", type=float, required=True)
    parser.add_argument("--lon", type=float, required=True)
    parser.add_argument("--playbook")
    parser.add_argument("--studio", action="store_true", help="Use the Studio's crew in place of Solve.")
    parser.add_argument("--yes", action="store_true", help="Approve the plan without asking.")
    given = parser.parse_args()

    graph, thread = team(given.studio), {"configurable": {"thread_id": "study"}}
    state = graph.invoke(State(problem=given.problem, lat=given.lat, lon=given.lon, playbook=given.playbook), thread)
    print(state["site"])
    for pause in state.get("__interrupt__", ()):
        for step in pause.value["steps"]:
            print(f"{step['id']}. {step['rationale']}")
        approved = given.yes or input("Run this plan? [y/N] ").lower().startswith("y")
        state = graph.invoke(Command(resume=approved and pause.value), thread)
    print(state["report"])


if __name__ == "__main__":
    main()
