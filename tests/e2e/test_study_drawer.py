"""The Study drawer beyond a design flood: other playbooks, waiting for data, follow-ups and units."""

from playwright.sync_api import expect

from aquascope.studio import Studio
from tests.playbook_runs import KINGSTON

SUPPLY = "Supply 2 m3/s from a reservoir, for a licence"


def test_a_supply_study_waits_goes_on_without_and_takes_follow_ups(explorer):
    explorer.open(f"#s={KINGSTON}&study=1")
    explorer.tell_study(SUPPLY)
    expect(explorer.part("Waiting for data")).to_contain_text("storage-yield analysis")
    explorer.press("continue without")
    explorer.press("Approve and run")
    studio = Studio(at=KINGSTON)
    studio.say(SUPPLY)
    studio.continue_without()
    expect(explorer.part("Answer")).to_contain_text(studio.approve().text)
    expect(explorer.panel).to_contain_text("No more water is taken upstream")

    explorer.tell_study("how sure can we be?")
    expect(explorer.part("Reply")).to_contain_text("It is graded indicative")
    explorer.tell_study("make it 3 m3/s")
    expect(explorer.part("Answer")).to_contain_text(studio.follow_up("make it 3 m3/s").text)
    explorer.press("US customary units")
    expect(explorer.part("Answer")).to_contain_text(studio.show_in("us").text)
    expect(explorer.read_report().locator("body")).to_contain_text("106 cfs")
    assert explorer.errors == []
