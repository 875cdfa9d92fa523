"""Real result files, one of each format, in one page. Expected values are from h5py, netCDF4, FloPy and pyproj."""

import json

import pytest
from playwright.sync_api import expect

from tests.reference import SHARED, needs_shared

MODELS = SHARED / "samples/models"


@needs_shared
def test_a_modeller_reviews_one_file_of_each_format(explorer):
    page = explorer.page
    panel = page.get_by_role("region", name="Model review")

    def bring(pattern, words):
        explorer.press("My data")
        page.locator("input[type=file]").first.set_input_files(sorted(MODELS.glob(pattern)))
        expect(panel).to_contain_text(words, timeout=60_000)
        expect(panel).to_have_attribute("aria-busy", "false")

    def first_point():
        with page.expect_download() as saved:
            explorer.press("Save GeoJSON")
        return json.loads(saved.value.path().read_text("utf-8"))["features"][0]["geometry"]["coordinates"]

    explorer.open()
    bring("hecras/baldeagle_multi2d.hdf", "617 cells, 7 steps")
    expect(page.get_by_role("button", name="Pin 1: Deep water, 22.6 m")).to_be_visible()
    assert first_point() == pytest.approx([-77.61058, 41.04537], abs=3e-5)
    bring("hecras/simple.g01.hdf", "has a mesh but no results")
    bring("ugrid/manzese*", "1,824 cells, 6 steps")
    expect(panel).to_contain_text("Position approximate")
    page.get_by_label("EPSG code").fill("32737")
    explorer.press("Place")
    expect(panel).to_contain_text("EPSG:32737")
    assert first_point() == pytest.approx([39.23, -6.79], abs=0.02)
    explorer.press("Undo")
    explorer.ask_map("any instabilities in this run?")
    expect(page.get_by_role("button", name="Pin 1: Isolated water")).to_be_visible()
    expect(page.get_by_text("Reviewed manzese_1d2d_small_map.nc.")).to_be_visible()
    page.get_by_role("slider", name="Model time").fill("2")
    expect(panel).to_contain_text("Depth at 1 Jan 2017 00:20")
    bring("modflow/example-5-layers/*", "625 cells, 5 layers, 12 steps")
    page.get_by_label("Model layer").select_option("2")
    expect(panel).to_contain_text("Head in layer 3 at day 410,000")
    page.mouse.click(820, 390)
    expect(panel).to_contain_text("Head at layer 3, row 13, column 13")
    assert explorer.errors == []
