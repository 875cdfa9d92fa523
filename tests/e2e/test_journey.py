"""The whole journey in real Chromium and real Pyodide, with no model, a good stub and a stub that invents things."""

import json
import subprocess
import sys

import msgspec
import pytest
from playwright.sync_api import expect

from aquascope.studio import Studio
from tests.e2e.driver import BRIEF

HALF_READ = "the Delaware at Trentn"
UNCLEAR = "The deck must stay clear; the council's standard is 200"
MODEL = "Chrome's built-in model"

MODELS = {
    "no model": None,
    "valid picks": [{"place": "p2"}, {"purpose": "a1", "return_period": "n1"}],
    "an invented place and number": [{"place": "Atlantis"}, {"purpose": "a1", "return_period": 7777}],
    "invented ids": [{"place": "p99"}, {"purpose": "a1", "return_period": "n9"}],
}


def api_answer(words):
    studio = Studio(at="uk_ea/3400TH")
    studio.say(words)
    return studio.approve().payload


@pytest.mark.parametrize("model", MODELS)
def test_from_the_globe_to_a_report(explorer, model):
    page = explorer.page
    explorer.open(model_replies=MODELS[model])
    expect(page.get_by_role("button", name="Thames at Kingston 1883–2026")).to_be_visible()

    explorer.ask_map(f"take me to {HALF_READ}")
    if model == "valid picks":
        expect(explorer.map_answer).to_contain_text(f"Chosen by {MODEL}")
        expect(explorer.panel).to_contain_text("Delaware River at Trenton")
        explorer.press("Close")
    else:
        expect(explorer.map_answer).to_contain_text(
            "was refused: it named something" if MODELS[model] else "with no model"
        )
        expect(explorer.map_answer).to_contain_text("Showing Delaware (river")
        expect(explorer.map_answer).to_contain_text("did not read “Trentn”")
        expect(explorer.panel).to_have_count(0)
        assert "Atlantis" not in page.inner_text("body")

    explorer.ask_map("take me to the Thames")
    explorer.wait_for_view(51.6, -0.85, within=0.3)
    explorer.press("Thames at Kingston")
    for chart in ("Hydrograph", "Flow-duration curve", "Flood-frequency curve"):
        expect(explorer.chart(chart)).to_contain_text("m³/s")
    assert "#s=uk_ea/3400TH" in page.url

    explorer.press("Study this place")
    explorer.tell_study(UNCLEAR)
    if model == "valid picks":
        expect(explorer.part("Plan")).to_contain_text("200-year flood")
        expect(explorer.panel).to_contain_text(f"Chosen by {MODEL}")
    else:
        expect(explorer.panel).to_contain_text("was refused: it" if MODELS[model] else "with no model")
        expect(explorer.part("Question")).to_contain_text("What kind of problem is it?")
        assert "7777" not in page.inner_text("body")

    explorer.press("New study")
    explorer.tell_study(BRIEF)
    expect(explorer.part("Plan")).to_contain_text("Spread between fits: at most 25 %")
    explorer.press("Approve and run")
    headline = api_answer(BRIEF).headline.text
    expect(explorer.part("Answer")).to_contain_text(headline)
    expect(explorer.part("Answer")).to_contain_text("Indicative")
    expect(explorer.panel.get_by_text("Passed ·")).to_have_count(7)
    expect(explorer.chart("Flood-frequency curve")).to_be_visible()

    report = explorer.read_report()
    expect(report.locator("body")).to_contain_text(headline)
    expect(report.locator("figure img")).to_have_count(6)
    expect(report.get_by_alt_text("Site map")).to_have_js_property("naturalWidth", 660)
    expect(report.get_by_alt_text("Probability plot")).to_have_js_property("naturalWidth", 660)
    if MODELS[model]:
        asked = page.evaluate("window.prompts")
        # The rules read the brief in full, so the last prompt is the Author's choice of findings.
        assert [HALF_READ in asked[0], UNCLEAR in asked[1], BRIEF in asked[2], len(asked)] == [True, True, True, 3]
    assert explorer.errors == []


def numbers(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from numbers(item)
    elif isinstance(value, int | float):
        yield value


def test_the_browser_the_command_line_and_the_api_give_the_same_numbers(explorer, tmp_path):
    explorer.page.add_init_script("""
      window.replies = [];
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          this.addEventListener("message", ({ data }) => window.replies.push(String(data?.value)));
        }
      };""")
    explorer.open("#s=uk_ea/3400TH&study=1")
    explorer.tell_study(BRIEF)
    explorer.press("Approve and run")
    expect(explorer.part("Answer")).to_be_visible()
    turn = json.loads(explorer.page.evaluate("""window.replies.find((reply) => reply.includes('"kind":"report"'))"""))
    in_browser = turn["ok"]["reply"]["payload"]

    from_api = msgspec.json.decode(msgspec.json.encode(api_answer(BRIEF)))
    command = [sys.executable, "-m", "aquascope.cli", "studio", BRIEF, "--at", "uk_ea/3400TH", "--yes", "--json"]
    from_command = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)
    assert len(list(numbers(from_api))) > 5000
    assert list(numbers(in_browser)) == pytest.approx(list(numbers(from_api)), rel=1e-9)
    assert from_command["headline"] == from_api["headline"]["fact"]
    assert from_command["findings"] == [sentence["fact"] for sentence in from_api["findings"]]
