"""My data through the bridge, with a folder in place of the page's files. The tables here are made up."""

import csv
import io
import json
import re
import uuid

import numpy as np
import pandas as pd
import pytest
from scipy import constants

from aquascope.bridge import Bridge, attached
from aquascope.bridge.toolbox import SHELVES
from aquascope.sources.files import DataFiles

CFS = constants.foot**3
DAYS = pd.date_range("1985-01-01", "2016-12-31", name="date")
DRAW = np.random.default_rng(3)
RAIN = DRAW.gamma(0.4, 7, DAYS.size).round(1)
FLOW = (1 + np.convolve(RAIN, 0.9 ** np.arange(100))[: DAYS.size]).round(2)
WARMTH = (9 * np.sin(np.arange(DAYS.size) * 2 * np.pi / 365.25) + DRAW.normal(size=DAYS.size)).round(1)
WEATHER = {"precip_mm": RAIN, "tmax_c": 17 + WARMTH, "tmin_c": 7 + WARMTH}
SAMPLES = "date,do_mg_l,ph,cl_mg_l,as_ug_l\n" + "".join(f"2020-0{month}-01,9,7.5,10,{month}\n" for month in range(1, 6))


@pytest.fixture
def attach(tmp_path, monkeypatch):
    monkeypatch.setattr(attached, "FOLDER", tmp_path)

    def table(text=None, **columns):
        path = tmp_path / uuid.uuid4().hex
        path.write_text(text or pd.DataFrame(columns, DAYS).to_csv())
        return {"id": path.name, "name": "mine.csv", "answers": {}}

    return table


def send(kind, units="si", **fields):
    reply = json.loads(Bridge(DataFiles()).handle(json.dumps({"type": kind, "units": units} | fields), print))
    return reply.get("ok", reply)


def typed(units="si", **texts):
    return {name: {"text": text, "units": units} for name, text in texts.items()}


def forms(table, units="si", **entries):
    return {tool["name"]: tool for tool in send("ListTools", units, table=table, entries=entries)}


def test_a_unit_is_asked_for_and_no_tool_runs_until_it_is_given(attach):
    table = attach(flow=FLOW)
    assert [question["key"] for question in send("ReadTable", table=table)["questions"]] == ["unit"]
    assert "--unit" not in send("RunTool", table=table, tool="flow_duration", entries={})["error"]
    view = send("ReadTable", table=table | {"answers": typed(unit="cfs")})
    assert view["questions"] == []
    unit, _, mean, highest = view["contents"]["rows"][0][2:6]
    assert (unit, mean, highest) == ("m³/s", f"{FLOW.mean() * CFS:.3g}", f"{FLOW.max() * CFS:.3g}")


def test_only_tools_that_suit_the_table_are_offered(attach):
    assert set(forms(attach(precip_mm=RAIN))) == {"trend_test", "drought_indices"}
    assert set(forms(attach(SAMPLES))) == {"ccme_wqi", "who_screen", "irrigation_quality", "nsf_wqi"}


def test_every_form_is_in_us_units_and_can_be_sent_as_it_stands(attach):
    offered = {}
    for table in (attach(flow_m3s=FLOW, level_m=FLOW / 9, **WEATHER), attach(SAMPLES)):
        offered |= forms(table, "us")
    assert set(offered) == {name for shelf in SHELVES for name in shelf.tools}
    assert not re.search(r"m³|km²|°C|[ (](mm|km|ha|m)\b", json.dumps([*offered.values()], ensure_ascii=False))
    table = attach(flow_m3s=FLOW)
    for name in ("low_flow_frequency", "baseflow", "flow_duration"):
        defaults = {f["name"]: f["default"] for f in offered[name]["fields"] if f["control"] != "choice"}
        untouched = send("RunTool", table=table, tool=name, entries={})
        assert send("RunTool", table=table, tool=name, entries=typed("us", **defaults)) == untouched


def test_an_entry_keeps_its_meaning_when_the_units_change(attach):
    table, demand = attach(flow_m3s=FLOW), typed("us", demand_m3s="100")
    for units, words in (("us", "a demand of 100 cfs"), ("si", "a demand of 2.83 m³/s")):
        headline = send("RunTool", units, table=table, tool="supply_reliability", entries=demand)["headline"]
        assert words in headline["text"]
        assert headline["fact"]["terms"]["demand_m3s"] == pytest.approx(100 * CFS)
    field = forms(table, supply_reliability=demand)["supply_reliability"]["fields"][0]
    assert (field["unit"], field["value"]) == ("m³/s", "2.83168")


@pytest.mark.parametrize(
    ("tool", "texts", "message"),
    [
        ("supply_reliability", {}, "Fill in “Demand”."),
        ("supply_reliability", {"demand_m3s": "lots"}, "“Demand” cannot be lots; it takes a number"),
        ("flood_frequency", {"regional_skew": "nan"}, "must be a finite number"),
        ("low_flow_frequency", {"days": "7.5"}, "it takes a whole number of at least 1 and at most 183."),
        ("flow_duration", {"percents": "95, 101"}, "it takes a list of numbers above 0 and below 100."),
        ("calibrate_gr4j", {"lat": "45"}, "State it with “Catchment area”."),
    ],
)
def test_a_bad_entry_is_refused_by_its_label(attach, tool, texts, message):
    assert (
        message in send("RunTool", table=attach(flow_m3s=FLOW, **WEATHER), tool=tool, entries=typed(**texts))["error"]
    )


def test_rows_come_from_a_second_file_and_its_words_do_not_become_formulas(attach):
    samples = attach(
        "date,parameter,value,unit\n"
        + "".join(f"2020-0{m}-01,{name},{m},mg/l\n" for m in range(1, 5) for name in ("=1+1", "a", "b", "c"))
    )
    limits = attach("parameter,upper,unit\n=1+1,2000,mg/l\na,2,mg/l\nb,2,mg/l\nc,2,mg/l\n")
    _, text = send("RunTool", table=samples, tool="ccme_wqi", entries=typed(objectives=limits["id"]))["tables"][0]
    assert "'=1+1" in [row[0] for row in csv.reader(io.StringIO(text))]


def test_downloads_hold_plain_numbers_in_the_units_shown(attach):
    run = {"type": "RunTool", "table": attach(flow_m3s=FLOW), "tool": "flow_duration", "entries": {}}
    _, text = send("RunTool", "us", **run)["tables"][0]
    flows = pd.read_csv(io.StringIO(text), index_col=0)["Flow (cfs)"]
    assert flows[5] == pytest.approx(np.quantile(FLOW, 0.95) / CFS, rel=0.005)
    run["tool"] = "baseflow"
    [(name, _)] = send("RunTool", **run)["series"]
    series = pd.read_csv(io.StringIO(send("SaveSeries", "us", run=run, name=name)))
    np.testing.assert_allclose(series["flow_cfs"], FLOW / CFS, rtol=1e-6)
