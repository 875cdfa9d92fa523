"""Ask the map and What if with no model, a good stub and a hostile stub. The table is made up."""

from playwright.sync_api import expect

from tests.services.made_up_world import made_up_catchment

PUZZLE, GUZZLE = "please enlighten me regarding these hues", "the brewery guzzles 20 l/s"
HOSTILE = [{"actions": [{"type": "fly_to", "place": "Nile", "bbox": [15, 20, 30, 40]}]}, {"scenario": 10}]
GOOD = [{"scenario": "s1"}, {"role": "h1"}]


def suppose(explorer, words):
    explorer.page.get_by_role("textbox", name="What if").fill(words)
    explorer.page.keyboard.press("Enter")


def test_with_no_model(explorer):
    explorer.open()
    page, changes = explorer.page, explorer.part("Changes")
    explorer.ask_map("where was it driest in England in August 1976")
    expect(explorer.map_answer).to_contain_text("Thames at Kingston was much below normal")
    page.wait_for_url("**1976-08**")
    explorer.ask_map("highlight the Colorado river")
    explorer.map_answer.get_by_role("button", name="Argentina").click()
    expect(explorer.map_answer).to_contain_text("Highlighted the Colorado")
    explorer.ask_map("what if it is 2 °C warmer")
    expect(explorer.map_answer).to_contain_text("That needs a river")

    explorer.ask_map("go to usgs/01421000 and what if rain falls by a fifth")
    expect(changes).to_contain_text("With 20 % less rain")
    expect(changes).to_contain_text("Change in the Q95 low flow · Screening")
    expect(changes).to_contain_text("10-year flood at East Branch Delaware River at Fishs Eddy NY is not established")
    expect(explorer.chart("Flow through the year")).to_be_visible()
    suppose(explorer, "hotter and drier")
    expect(explorer.panel).to_contain_text("There is no amount")
    page.get_by_role("slider", name="Rain").press("ArrowRight")
    page.get_by_label("Season of the rain").select_option(label="Jun to Aug")
    expect(changes).to_contain_text("With 15 % less rain in June to August")
    explorer.press("Back to the record")
    expect(explorer.panel).to_contain_text("up to 100,000 km²; this one covers 2,030 km²")

    explorer.press("My data")
    table = {"name": "made-up.csv", "mimeType": "text/csv", "buffer": made_up_catchment(12).encode()}
    page.locator("input[type=file]").set_input_files(table)
    explorer.press("What if")
    suppose(explorer, "10 % more rain")
    expect(changes).to_contain_text("Change in the 10-year daily flood")
    assert explorer.errors == []


def test_with_a_hostile_model_and_then_a_good_one(explorer):
    explorer.open("#s=usgs/01421000", HOSTILE + GOOD)
    changes = explorer.part("Changes")
    explorer.ask_map(PUZZLE)
    expect(explorer.map_answer).to_contain_text("was refused")
    expect(explorer.page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
    explorer.press("What if…")
    suppose(explorer, GUZZLE)
    expect(explorer.panel).to_contain_text("was refused: it gave a number of its own")
    expect(changes).to_contain_text("Fit in validation")
    expect(changes).not_to_contain_text("Change in")

    suppose(explorer, GUZZLE)
    expect(changes).to_contain_text("With a take of 0.02 m³/s")
    expect(explorer.panel).to_contain_text("Chosen by")
    explorer.ask_map(PUZZLE)
    expect(explorer.map_answer).to_contain_text("Explaining this view")
