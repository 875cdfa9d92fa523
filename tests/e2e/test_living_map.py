"""Layers, time, pins, the log, Explain and Scout in the real worker. The world's maps are MADE UP."""

import io
import json
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from scripts.steps import ROOT
from tests.e2e.driver import STUB

_CLEAR_PINS = """() => [...document.querySelectorAll(".pin span")].every((head) => {
  const { x, y, width, height } = head.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".pin");
})"""


def test_a_flood_and_a_drought_offline_with_no_model_a_good_one_and_a_hostile_one(explorer):
    page = explorer.page
    page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
    # The Delaware's upper gauges start under the panel.
    explorer.open("#t=1955-08&v=7/40.7/-73.1")
    notes, found, pins = explorer.part("This view"), explorer.part("What stands out"), page.locator(".pin")
    expect(page.locator(".gauge").first).to_be_attached()
    explorer.press("Explain")
    expect(notes).to_contain_text(re.compile("Record flood.*August 1955.*with no model"))
    expect(explorer.part("River status")).to_contain_text("The world's status maps start in January 1990")
    page.wait_for_function(_CLEAR_PINS)
    explorer.press("Scout")
    expect(found).to_contain_text(re.compile("Record flood: Delaware River at Trenton.*with no model"))
    faults = page.evaluate("axe.run('#app')")["violations"]
    assert [fault["id"] for fault in faults if fault["impact"] in ("serious", "critical")] == []

    replies = [{"first": "f2", "second": "none"}, {"first": "f1", "second": "flow at least 81% below normal"}] * 2
    page.evaluate(f"() => {{ {STUB % json.dumps(replies)} }}")
    for part, first, again in ((notes, "Explain", "Explain again"), (found, "Scout", "Scout again")):
        explorer.press(first)
        expect(part).to_contain_text("chose the order among findings of equal severity")
        chosen = part.get_by_role("listitem").locator("b").all_inner_texts()
        explorer.press(again)
        expect(part).to_contain_text("was refused: it named something that was not on the menu")
        ruled = part.get_by_role("listitem").locator("b").all_inner_texts()
        assert chosen != ruled
        assert sorted(chosen) == sorted(ruled)
        expect(page.locator("body")).not_to_contain_text("81%")
    found.get_by_role("button", name="Trenton").click()
    expect(explorer.part("Pin")).to_contain_text(re.compile("On 20 August 1955.*U.S. Geological Survey"))

    explorer.press("Log")
    expect(explorer.part("Map log").get_by_role("listitem").first).to_have_text("Scouted the view")
    explorer.press("Undo all")
    expect(pins).to_have_count(0)
    expect(explorer.part("Pin")).to_have_count(0)
    expect(page).not_to_have_url(re.compile("layers="))

    page.evaluate("location.hash = 'layers=status&t=1976-07&pin=51.5,-1,<b>Mine&v=7/51.4/-0.6'")
    expect(page.get_by_role("button", name="Pin: <b>Mine")).to_be_visible()
    explorer.press("Play")
    expect(explorer.part("River status")).to_contain_text(re.compile("Gauges, (?!July).* 197[67]"))
    explorer.press("Pause")
    explorer.press("Undo")
    expect(page).to_have_url(re.compile("t=1976-07"))
    explorer.press("Thames at Kingston")
    expect(explorer.part("Pin")).to_contain_text(re.compile("In July 1976.*much below normal"))
    assert explorer.errors == []


def test_the_worlds_layers_are_drawn_in_place_and_fail_alone(services, explorer):
    classes = np.zeros((180, 360), int)
    classes[40:70, 170:180], classes[40:70, 180:190] = 1, 5
    services.state["status"] = classes
    services.fail("surface_water", "500")
    explorer.page.set_viewport_size({"width": 880, "height": 480})
    explorer.open("#layers=status,surface_water&v=5/35/0")
    expect(explorer.part("River status")).to_contain_text(re.compile("September 2026.*GEOGLOWS"))
    expect(explorer.part("Surface water")).to_contain_text("Could not reach the JRC")

    def wait_for_sides(west_is_red):
        for _ in range(100):
            strip = Image.open(
                io.BytesIO(explorer.page.screenshot(clip={"x": 400, "y": 260, "width": 80, "height": 20}))
            )
            west, east = (np.median(half, axis=(0, 1)) for half in np.hsplit(np.array(strip, float)[..., :3], 2))
            if (west[0] - west[2] > 80) == west_is_red and east[2] - east[0] > 80:
                return
            explorer.page.wait_for_timeout(200)
        raise AssertionError(f"The map shows {west} and {east}.")

    wait_for_sides(west_is_red=True)
    explorer.press("Much above normal")
    wait_for_sides(west_is_red=False)
    services.mend()
    explorer.press("Try again")
    expect(explorer.part("Surface water")).to_contain_text(re.compile("1984–2024.*JRC"))
    explorer.press("Explain")
    expect(explorer.part("This view")).to_contain_text("50 % of the mapped land in view")
    assert len({asked.path for asked in services.calls("surface_water")}) > 1
