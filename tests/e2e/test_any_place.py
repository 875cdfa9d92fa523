"""Search, live cards and cards for any point, in the real worker, against imitations whose values are made up."""

import re

from playwright.sync_api import expect

from tests.services.server import Reply


def test_search_as_you_type_sends_no_words_out_until_enter(services, explorer):
    explorer.open()
    box, options = explorer.page.get_by_label("Ask the map"), explorer.page.get_by_role("option")
    box.press_sequentially("Tamar made")
    expect(options.first).to_contain_text("uk_ea/47115")
    box.fill("Thames near Kingston")
    expect(options.first).to_contain_text("Thames at Kingston")
    services.fail("uk_ea", "stall")
    box.press("ArrowDown")
    box.press("Enter")
    expect(explorer.part("Key numbers")).to_contain_text("100-year", timeout=4000)
    expect(explorer.panel).to_contain_text("Checking for newer values")
    expect(explorer.panel).to_contain_text(re.compile("Not up to date.*offline pack"))
    assert services.calls("geocoder") == []
    explorer.ask_map("take me to Little Madeup")
    explorer.map_answer.get_by_role("button", name="Little Madeup").click()
    explorer.wait_for_view(51.43, -0.33, 1)


def test_a_listed_gauge_is_fetched_downloaded_and_kept(services, explorer):
    services.fail("hubeau", "429 for an hour")
    explorer.open("#s=hubeau/K447001001")
    expect(explorer.panel).to_contain_text(re.compile("Rate-limited.*Try again in"))
    explorer.open("#s=usgs/01129440")
    expect(explorer.panel).to_contain_text("Record fetched on")
    expect(explorer.part("Sources and terms")).to_contain_text("U.S. Geological Survey")
    with explorer.page.expect_download() as saved:
        explorer.press("Daily mean flow (CSV)")
    assert "\ndate,discharge_m3s" in saved.value.path().read_text("utf-8")
    asked = len(services.calls("usgs"))
    explorer.page.reload()
    expect(explorer.panel).to_contain_text("Record fetched on")
    expect(explorer.panel).not_to_contain_text("Checking")
    assert len(services.calls("usgs")) == asked


def test_each_part_of_a_points_card_arrives_and_fails_alone(services, explorer):
    services.fail("geoglows", "stall", path="forecast")
    services.fail("geoglows", "cut", times=1, path="retrospective")
    services.fail("geoglows_network", "500", times=1)
    services.fail("elevation", "no cors")
    services.fail("era5", "html")
    explorer.open("#p=25.05,121.55")
    climate, flow = explorer.part("Modelled climate"), explorer.part("Modelled flow")
    expect(flow).to_contain_text(re.compile(r"Mean flow · Screening\s*8\.9\d m³/s"))
    expect(explorer.part("Catchment")).to_contain_text(re.compile("816 km².*Could not reach Open-Meteo"))
    expect(explorer.part("Nearest gauges")).to_contain_text("No gauge")
    expect(explorer.part("Modelled forecast")).to_contain_text("Fetching")
    expect(climate).to_contain_text(re.compile("Unreachable.*could not be read"))
    daily = Reply({"reason": "Daily API request limit exceeded"}, 429)
    for fault, lat, said in (("204", 25.06, "was empty"), (daily, 25.05, "Rate-limited")):
        services.mend()
        services.fail("era5", fault)
        explorer.open(f"#p={lat},121.55")
        expect(climate).to_contain_text(said)
    expect(explorer.part("Modelled forecast")).to_contain_text("Forecast peak")
    expect(explorer.part("Sources and terms")).to_contain_text(re.compile("GEOGLOWS.*Non-commercial use only"))


def test_the_map_adds_englands_gauges_and_leaves_a_basemap_that_fails(services, explorer):
    explorer.open("#v=10/50.64/-4.33")
    page, credit = explorer.page, explorer.page.locator(".maplibregl-ctrl-attrib")
    expect(credit).to_contain_text("Made-up basemap")
    for nudge in range(150):
        page.mouse.move(640 + nudge % 2, 400)
        if page.locator(".gauge-tip").count():
            break
        page.wait_for_timeout(200)
    page.mouse.click(640, 400)
    expect(explorer.panel).to_contain_text(re.compile("Made-up Bridge.*100-year"))
    services.fail("basemap", "500")
    explorer.open("#v=10/48/2")
    expect(credit).not_to_contain_text("Made-up basemap")
    expect(credit).to_contain_text("Natural Earth")
