"""My data in the browser. The tables here are made up."""

import io
from datetime import date, timedelta

import numpy as np
import openpyxl
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy import constants

from scripts.steps import ROOT

# A number that could be in a request only if the table had been sent.
MARK = 987.654
FLOWS = np.append(np.random.default_rng(5).lognormal(4, 0.6, 365 * 25).round(1), MARK)
ROWS = [(date(1990, 1, 1) + timedelta(place), flow) for place, flow in enumerate(FLOWS.tolist())]

_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  for (const type of ["dragenter", "drop"])
    document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
}"""
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def text(header, between=","):
    return f"date{between}{header}\n" + "".join(f"{day}{between}{flow}\n" for day, flow in ROWS)


def sheet_of(explorer):
    return explorer.page.get_by_role("dialog", name="My data")


def drop(explorer, name, content):
    explorer.page.get_by_role("button", name="Bring your own record").wait_for()
    explorer.page.evaluate(_DROP, [name, content])


def choose(explorer, button, name, content):
    with explorer.page.expect_file_chooser() as chooser:
        explorer.press(button)
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def test_a_dropped_file_is_asked_about_corrected_and_analysed_without_leaving_the_tab(explorer):
    page, sheet, requests = explorer.page, sheet_of(explorer), []
    page.context.on("request", lambda request: requests.append(request))
    explorer.open()
    drop(explorer, "<b>weir.csv", text("flow"))
    expect(sheet.get_by_role("heading", name="<b>weir.csv")).to_be_visible()
    expect(sheet.get_by_role("button", name="Run a tool")).to_be_disabled()
    explorer.part("A question about the file").get_by_role("button", name="l/s").press("Enter")
    holds = explorer.part("What the file holds")
    expect(holds).to_contain_text("0.988")
    sheet.get_by_text("Correct the reading").click()
    sheet.get_by_label("unit").and_(page.locator("select")).select_option("cfs")
    expect(holds).to_contain_text(f"{MARK * constants.foot**3:.3g}")
    explorer.press("Last year")
    expect(sheet.get_by_role("img", name="Hydrograph")).not_to_contain_text("Monthly mean")

    explorer.press("Choose a tool")
    explorer.press("Test the supply against a demand")
    sheet.get_by_label("Demand (m³/s)").fill("0.05")
    page.keyboard.press("Enter")
    expect(explorer.part("Answer")).to_contain_text("a demand of 0.05 m³/s")
    sheet.get_by_role("button", name="US customary units").click()
    expect(explorer.part("Answer")).to_contain_text("a demand of 1.77 cfs")
    expect(sheet.get_by_label("Demand (cfs)")).to_have_value("1.76573")

    explorer.press("Draw the flow-duration curve")
    with page.expect_download() as saved:
        explorer.press("CSV of Flow by share of days")
    flows = pd.read_csv(saved.value.path(), index_col=0)["Flow (cfs)"]
    assert flows[50] == pytest.approx(np.median(FLOWS), rel=0.005)

    sent = [(request.method, request.url) for request in requests if not request.url.startswith("blob:")]
    assert any("aquascope.zip" in url for _, url in sent), "the workers' requests are seen too"
    assert [url for method, url in sent if method != "GET" or "weir" in url or str(MARK) in url] == []
    assert explorer.errors == []

    page.goto(f"{explorer.address}?again#s=usgs/01013500")
    expect(explorer.part("Key numbers")).to_contain_text("cfs")
    explorer.press("SI units")
    expect(explorer.part("Key numbers")).to_contain_text("m³/s")


def test_a_workbook_outlasts_a_refused_file_and_a_stopped_worker_and_gives_way_to_a_paste(explorer, site):
    page, sheet = explorer.page, sheet_of(explorer)
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [("Date", "Flow (m3/s)"), *ROWS]:
        book.active.append(row)
    book.save(saved)
    explorer.open()
    explorer.press("My data")
    choose(explorer, "Choose a file", "weir.xlsx", saved.getvalue())
    expect(explorer.part("What the file holds")).to_contain_text(f"{len(ROWS):,}")

    choose(explorer, "Another file", "photo.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    expect(sheet.get_by_role("alert")).to_contain_text("photo.png")
    expect(sheet.get_by_role("heading", name="weir.xlsx")).to_be_visible()

    explorer.press("Choose a tool")
    explorer.press("Pool the floods of several gauges")
    sheet.get_by_label("Latitude").fill("39")
    sheet.get_by_label("Longitude").fill("-77")
    # Pooling waits for the donors' records, which are held back.
    site.held.add("/records/")
    explorer.press("Run")
    # Meanwhile the second worker answers, and has never seen the file.
    explorer.press("Check the reading")
    explorer.press("Last year")
    expect(sheet.get_by_role("img", name="Hydrograph")).not_to_contain_text("Monthly mean")
    explorer.press("Run a tool")
    explorer.press("Stop")
    expect(sheet).to_contain_text("Stopped. The table is kept.")
    site.release.set()
    explorer.press("Sum up the flow regime")
    expect(explorer.part("Answer")).to_contain_text(f"{FLOWS.mean():.3g} m³/s")

    explorer.press("Check the reading")
    explorer.press("Study this table")
    explorer.tell_study("Design flow for a road crossing, 50-year return period")
    explorer.press("Approve and run")
    expect(explorer.part("Answer")).to_contain_text("50-year daily-mean flood at weir.xlsx")

    page.keyboard.press("Escape")
    expect(sheet).to_have_count(0)
    page.evaluate(_PASTE, text("Rain (mm)", "\t"))
    expect(sheet.get_by_role("heading", name="Pasted table")).to_be_visible()
    expect(explorer.part("What the file holds")).to_contain_text("Precipitation")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_no_screen_has_an_accessibility_fault_or_scrolls_sideways(explorer, width, scheme):
    page, sheet = explorer.page, sheet_of(explorer)
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")

    def check(part):
        expect(part).to_be_visible()
        faults = page.evaluate("axe.run('dialog')")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []
        assert sheet.evaluate("(it) => [it, ...it.children].every((part) => part.scrollWidth <= it.clientWidth)")

    explorer.open()
    explorer.press("My data")
    check(sheet.get_by_text("up to"))
    sheet.get_by_label("Or paste a table").fill("date,flow\n2020-01-01,3\n2020-01-02,4\n2020-01-03,5")
    explorer.press("Read this table")
    check(explorer.part("A question about the file"))
    page.evaluate(_DROP, ["weir.csv", text("flow (m3/s)")])
    expect(sheet.get_by_role("heading", name="weir.csv")).to_be_focused()
    sheet.get_by_text("Correct the reading").click()
    sheet.get_by_role("img", name="Hydrograph").hover()
    check(sheet.get_by_text("Monthly mean:"))
    explorer.press("Choose a tool")
    explorer.press("Fit the flood-frequency curve")
    sheet.get_by_text("Options", exact=True).click()
    check(sheet.get_by_role("img", name="Flood-frequency curve"))
    explorer.press("Study")
    sheet.get_by_text("Say where it was measured").click()
    check(sheet.get_by_label("Latitude"))
