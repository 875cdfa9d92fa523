import pytest
from playwright.sync_api import expect

from scripts.steps import ROOT
from tests.e2e.driver import BRIEF


def test_a_card_opens_its_numbers_zooms_its_hydrograph_and_follows_history(explorer):
    page = explorer.page
    explorer.open("#s=uk_ea/3400TH")
    page.get_by_role("button", name="100-year daily-mean flood").click()
    expect(explorer.part("Key numbers")).to_contain_text("Environment Agency (Open Government Licence v3.0)")

    explorer.press("Last year")
    expect(explorer.chart("Hydrograph")).not_to_contain_text("Monthly mean")
    explorer.chart("Hydrograph").hover()
    expect(explorer.chart("Hydrograph")).to_contain_text("Daily mean flow: ")

    explorer.ask_map("usgs/01013500")
    expect(explorer.panel).to_contain_text("100-year peak flow")
    page.go_back()
    expect(explorer.panel).to_contain_text("100-year daily-mean flood")
    assert explorer.errors == []


def test_a_listed_gauge_can_be_clicked_and_says_why_its_record_is_missing(explorer):
    explorer.open("#v=9/46.7006/-69.7156")
    page = explorer.page
    for _ in range(100):
        page.mouse.move(641, 400, steps=2)
        page.mouse.move(640, 400)
        if page.get_by_text("Ninemile Bridge").count():
            break
        page.wait_for_timeout(200)
    page.mouse.click(640, 400)
    expect(explorer.panel).to_contain_text("AquaScope is offline")
    assert "#s=usgs/01010000" in page.url


def test_a_bad_link_and_marked_up_words_stay_text(explorer):
    explorer.open("#s=<img src=x onerror=alert(1)>")
    expect(explorer.panel.get_by_role("alert")).to_contain_text("No station has the id '<img src=x")
    expect(explorer.panel.locator("img")).to_have_count(0)


@pytest.mark.parametrize(("width", "height", "scheme"), [(1280, 800, "light"), (390, 800, "dark")])
def test_no_screen_of_a_study_has_a_serious_accessibility_fault(explorer, width, height, scheme):
    page = explorer.page
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")

    def check(part):
        expect(part).to_be_visible()
        faults = page.evaluate("axe.run('#app')")["violations"]
        assert [(f["id"], f["nodes"][0]["html"]) for f in faults if f["impact"] in ("serious", "critical")] == []

    explorer.open()
    check(explorer.part("Getting started"))
    explorer.press("Thames at Kingston 1883–2026")
    check(explorer.chart("Hydrograph"))
    explorer.press("Study this place")
    explorer.tell_study(BRIEF)
    check(explorer.part("Plan"))
    explorer.press("Approve and run")
    check(page.get_by_role("link", name="Read the report"))
