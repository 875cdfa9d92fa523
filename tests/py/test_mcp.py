"""The server as a subprocess, driven by the SDK's own client. The weather and climate models are imitations."""

import json
import os
import sys
from contextlib import contextmanager

import jsonschema
import pandas as pd
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from aquascope import playbooks
from aquascope.ai_engine.team import solve
from aquascope.explore.catalogue import all_tools
from aquascope.studio import Studio
from tests.playbook_runs import CHOPTANK, FLAT_BROOK, HAGGIS_FARM, KINGSTON, SAHEL, WICHITA, series
from tests.services import made_up_world

FLOOD = "The 100-year design flood for a road crossing"
OFFLINE_STUDIES = {
    "flood_risk": (FLOOD, KINGSTON),
    "flood_change": ("Has the flood regime changed?", "usgs/01434000"),
    "ungauged_flow": ("What is the Q95 here?", FLAT_BROOK),
    "supply_reliability": ("Can the river supply 2 m3/s to a town?", KINGSTON),
    "groundwater_decline": ("Is the water table falling?", HAGGIS_FARM),
    "drought_status": ("Is this area in drought now?", WICHITA),
    "irrigation_feasibility": ("How much water does 40 ha of maize need?", WICHITA),
    "water_quality": ("Is the water fit for drinking?", CHOPTANK),
}
MODEL_STUDIES = {
    "catchment_response": "What happens to the river if the rain drops 20 %?",
    "climate_change": "How will the river change with the climate by 2050?",
}


class Connection:
    def __init__(self, portal, client):
        self.tools = {tool.name: tool for tool in portal.call(client.list_tools).tools}
        self.raw = lambda tool, **arguments: portal.call(client.call_tool, tool, arguments)

    def __call__(self, tool, **arguments):
        """What a model would read."""
        jsonschema.validate(arguments, self.tools[tool].input_schema)
        result = self.raw(tool, **arguments)
        assert not result.is_error, result.content[0].text
        return json.loads(result.content[0].text)

    def study(self, problem, **place):
        turn = self("studio_start", problem=problem, **place)
        if turn["reply"]["kind"] == "questions":
            turn = self("studio_say", workspace=turn["workspace"], text="just go")
        return self("studio_approve", workspace=turn["workspace"])


@contextmanager
def connected(*flags):
    arguments = ["-m", "aquascope.cli", "mcp", *flags]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Connection(portal, client)


@pytest.fixture(scope="module")
def call():
    with connected("--offline") as connection:
        yield connection


def test_every_tool_is_offered_with_a_valid_schema(call):
    assert set(all_tools()) < set(call.tools)
    assert [book["id"] for book in call("list_playbooks")["playbooks"]] == list(playbooks.names())
    assert {*OFFLINE_STUDIES, *MODEL_STUDIES} == set(playbooks.names())
    assert "at_site" in call("describe_playbook", id="flood_risk")["description"]
    for tool in call.tools.values():
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        assert tool.description


@pytest.mark.parametrize("playbook", OFFLINE_STUDIES)
def test_a_study_gives_the_same_answer_as_in_python(call, playbook):
    problem, gauge = OFFLINE_STUDIES[playbook]
    done = call.study(problem, at=gauge)
    assert (done["summary"]["playbook"], done["reply"]["text"]) == (playbook, solve(problem, at=gauge).answer)
    assert done["reply"]["payload"]["grade"] != "not_established"
    assert len(json.dumps(done)) < 40_000


def test_the_studies_that_need_a_service_run_on_a_table_of_flows(services):
    flows = pd.Series(10 * made_up_world.unit_flow(), made_up_world.DAYS, name="flow_m3s")["2010":"2017"]
    place = {"lat": SAHEL[0], "lon": SAHEL[1], "intake": {"area_km2": 700}}
    with connected("--handles") as call:
        for playbook, problem in MODEL_STUDIES.items():
            done = call.study(problem, tables=[{"text": flows.to_csv(index_label="date")}], **place)
            assert (done["summary"]["playbook"], done["reply"]["payload"]["grade"]) == (playbook, "screening")


def test_a_whole_workspace_moves_between_the_server_and_python(call, tmp_path):
    saved = call.raw("studio_start", problem=FLOOD, lat=51.415, lon=-0.308).structured_content["workspace"]
    studio = Studio.from_dict(saved)
    headline = studio.approve().text
    turn = call("studio_narrate", workspace=studio.to_dict(), sections={"summary": "The crossing is safe."})
    assert (turn["reply"]["text"], turn["reply"]["payload"]["dropped"]) == (headline, 1)
    assert "system" in call("studio_context", workspace=turn["workspace"], role="author")
    turn = call("studio_follow_up", workspace=turn["workspace"], text="redo it with a 50-year return period")
    assert "50-year" in turn["reply"]["text"]
    assert (
        str(tmp_path / "report.docx")
        in call("studio_export", workspace=turn["workspace"], out_dir=str(tmp_path))["paths"]
    )
    revised = call("studio_revise", workspace=str(tmp_path), changes={"return_period": 100})
    assert revised["reply"]["text"] == headline


def test_solve_plans_and_runs_on_a_table(call, tmp_path):
    series(KINGSTON, "discharge").rename("Flow (m3/s)").to_csv(tmp_path / "flows.csv", index_label="Date")
    tables = [{"path": str(tmp_path / "flows.csv")}]
    planned = call("solve_plan", problem=FLOOD, tables=tables)
    done = call("solve_run", study=planned["study"], tables=tables)
    assert done["headline"]["value"] == solve(FLOOD, at=KINGSTON).interpretation.headline.fact.value


def test_a_method_runs_on_a_gauge_or_on_text(call):
    flow = series(FLAT_BROOK, "discharge")
    gauged = call("flow_duration", source="usgs", station_id="01440000")
    table = {"text": (1000 * flow).rename("flow").to_csv(index_label="date"), "choices": {"unit": "l/s"}}
    for result in (gauged, call("flow_duration", table=table)):
        (q95,) = (fact["value"] for fact in result["facts"] if fact.get("exceeded_pct") == 95)
        assert q95 == pytest.approx(flow.quantile(0.05), rel=1e-3)


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("no_such_tool", {}, "no tool"),
        ("studio_start", {"problem": FLOOD, "lat": 95, "lon": 0}, "atitude"),
        ("studio_start", {"problem": FLOOD, "latitude": 5}, "latitude"),
        ("studio_approve", {"workspace": "ws-0"}, "not a workspace"),
        ("studio_approve", {"workspace": {"format": "other"}}, "not an AquaScope workspace"),
        ("solve_run", {"study": {"steps": []}}, "The study"),
        ("flow_duration", {"table": {"text": "date,flow\n2001-01-01,4\n2001-01-02,5\n"}}, "unit"),
    ],
)
def test_bad_input_gets_one_message(call, tool, arguments, cause):
    result = call.raw(tool, **arguments)
    assert result.is_error
    assert cause in result.content[0].text
