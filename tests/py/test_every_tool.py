"""What holds for every declared tool. The records here are made up."""

import re

import msgspec
import numpy as np
import pandas as pd
import pytest

from aquascope.api import run
from aquascope.cli.tools import run_tool
from aquascope.explore.catalogue import all_tools
from scripts.steps import ROOT

DESCRIPTIVE = {"get_timeseries", "assess_site", "describe_catchment", "find_stations", "hydrograph"}
FLOW = ["flow_m3s"]
FORCING = ["precip_mm", "pet_mm", "flow_mm"]
# The columns and arguments that each tool needs, for those that fit something to a time series.
NEEDS = {
    "baseflow": (FLOW, {}),
    "calibrate_gr4j": (FORCING, {}),
    "compare_distributions": (FLOW, {}),
    "drought_indices": (["precip_mm"], {}),
    "drought_propagation": (["precip_mm", "level_m"], {}),
    "flood_change": (FLOW, {}),
    "flood_frequency": (FLOW, {}),
    "flow_duration": (FLOW, {}),
    "flow_signatures": (FLOW, {}),
    "groundwater_index": (["level_m"], {}),
    "groundwater_recharge": (["level_m"], {"specific_yield": 0.1}),
    "groundwater_trend": (["level_m"], {}),
    "low_flow_context": (FLOW, {}),
    "runoff_scenario": (FORCING, {"rain_pct": -10}),
    "water_balance": (["precip_mm", "pet_mm"], {}),
    "low_flow_frequency": (FLOW, {}),
    "peaks_over_threshold": (FLOW, {}),
    "supply_reliability": (FLOW, {"demand_m3s": 1}),
    "trend_test": (FLOW, {}),
}


def useless(kind, columns):
    days = pd.date_range("1980-01-01", "2014-12-31")
    table = pd.DataFrame(np.random.default_rng(1).lognormal(size=(days.size, len(columns))), days, columns)
    return {
        "one day": table[:1],
        "too short": table[:40],
        "constant": table * 0 + 3,
        "all zeros": table * 0,
        "mostly gaps": table[(days.month == 3) & (days.day < 9) & (days.year % 5 == 0)],
    }[kind]


@pytest.mark.parametrize("kind", ["one day", "too short", "constant", "all zeros", "mostly gaps"])
@pytest.mark.parametrize("name", NEEDS)
def test_a_useless_record_is_not_established_and_says_why(name, kind):
    columns, arguments = NEEDS[name]
    output = run(name, useless(kind, columns), **arguments)
    assert output.grade == "not_established"
    assert "because" in output.sentences[0]
    assert not re.search(r"\b(nan|inf)\b", str(output), re.IGNORECASE)


@pytest.mark.parametrize("name", all_tools())
def test_a_tool_has_help_citations_and_a_place_in_the_manual(name, capsys):
    tool = all_tools()[name]
    with pytest.raises(SystemExit, match="0"):
        run_tool(name, ["--help"], name)
    assert tool.function.__doc__.splitlines()[0] in capsys.readouterr().out
    assert msgspec.json.schema(tool.arguments)
    assert tool.citations or name in DESCRIPTIVE
    assert f"`{name}`" in (ROOT / "docs/methods.md").read_text("utf-8")
