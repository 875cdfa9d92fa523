"""Ask the map and What if in the page, from Enter to the answer. The 20 years of weather and flow are made up."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Locator, Playwright

from benchmarks.rows import Row
from benchmarks.site import Served
from scripts.browser import launch
from tests.services.made_up_world import made_up_catchment

_REQUESTS = {
    "show river status on the Loire in August 2022": "Loire",
    "hide the status and highlight the Niger": "Niger",
    "rain in Portugal on 14 July 2021": "Portugal",
    "rain off, and pin Vienna": "Vienna",
    "go to usgs/01013500": "Fish River",
}
_WATCH = """([event, selector, text]) => {
  let started;
  addEventListener(event, () => { started = performance.now(); }, { capture: true, once: true });
  window.answered = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(selector)?.textContent.includes(text)) resolve(performance.now() - started);
  }).observe(document, { childList: true, characterData: true, subtree: true }));
}"""


def _milliseconds(box: Locator, words: str, selector: str, text: str) -> float:
    box.fill(words)
    # As after typing, the suggestions have come and the map has stopped.
    box.page.wait_for_timeout(1500)
    box.page.evaluate(_WATCH, ["submit", selector, text])
    box.press("Enter")
    return float(box.page.evaluate("window.answered"))


def measure(playwright: Playwright, site: Served) -> Iterator[Row]:
    with launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(site.address)
        page.get_by_role("button", name="My data").click()
        table = made_up_catchment(20).encode()
        page.locator("input[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": table})
        page.locator(".sheet .canvas svg").first.wait_for(timeout=60_000)
        page.wait_for_timeout(3000)
        page.evaluate(_WATCH, ["click", ".outcome", "Fit in validation"])
        page.get_by_role("button", name="What if", exact=True).click()
        first = float(page.evaluate("window.answered"))
        yield Row("What if: the first, with its fit to 20 years", f"{first / 1000:.2f} s", "at most 2 s")
        box = page.get_by_role("textbox", name="What if")
        lines = (f"{less} % less rain" for less in (5, 12, 17, 23, 31))
        later = median(_milliseconds(box, f"{line} and 2 °C warmer", ".outcome", f"With {line}") for line in lines)
        yield Row("What if: each later one, from words", f"{later:.0f} ms", "at most 200 ms")

        page.keyboard.press("Escape")
        box = page.get_by_label("Ask the map")
        # The first round loads the gazetteer's shelves.
        rounds = [[_milliseconds(box, words, ".reading", name) for words, name in _REQUESTS.items()] for _ in range(2)]
        yield Row("Ask the map, with its data loaded", f"{median(rounds[1]):.0f} ms", "at most 100 ms")
