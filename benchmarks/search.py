"""Search over the whole catalogue in the browser, and panning with all of it drawn."""

import re
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page, Playwright, Route, ViewportSize

from benchmarks.rows import Row
from benchmarks.site import Served
from scripts.browser import launch

PHRASES = ("Thames near Kingston", "near Boulder", "rio negro", "01013500", "Saint Lawrence River at Cornwall", "c")
PANS = 2

# The time from a keystroke until the worker has answered it and the list is up to date.
_TIME_KEYSTROKES = """
window.replies = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
  if (JSON.stringify(message.argumentList?.[0] ?? "").includes("Suggest"))
    this.addEventListener("message", ({ data }) => {
      if (data.id === message.id) setTimeout(() => window.replies.shift()?.(performance.now()));
    });
  postMessage.call(this, message, ...rest);
};
window.keystroke = (words) => new Promise((resolve) => {
  const [box, started] = [document.querySelector("[role=combobox]"), performance.now()];
  window.replies.push((ended) => resolve(ended - started));
  box.value = words;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
"""
# Drags the map a few pixels at each frame, and gives the frames' lengths.
_PAN = """async () => {
  const canvas = document.querySelector(".maplibregl-canvas");
  const mouse = (type, x, buttons) =>
    canvas.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: 400, buttons, bubbles: true }));
  const frame = () => new Promise(requestAnimationFrame);
  const lengths = [];
  mouse("mousedown", 700, 1);
  for (let step = 0, last = await frame(); step < 20; step++) {
    mouse("mousemove", 700 + 200 * Math.sin(step * Math.PI / 11), 1);
    const now = await frame();
    lengths.push(now - last);
    last = now;
  }
  mouse("mouseup", 700, 0);
  return lengths;
}"""


def _without_gauges(route: Route) -> None:
    """Serves the page's script with the layer of listed gauges put out of reach."""
    reply = route.fetch()
    route.fulfill(response=reply, body=re.sub(r'id: ?"listed",', 'id:"listed",minzoom:24,', reply.text()))


def _ready(page: Page, address: str) -> None:
    page.goto(address)
    page.locator(".maplibregl-canvas").wait_for()
    page.get_by_text("Starting Python").wait_for(state="detached")
    page.wait_for_load_state("networkidle")


def _frame_ms(page: Page, address: str) -> float:
    _ready(page, address)
    page.evaluate(_PAN)
    page.wait_for_url(lambda url: url != address)
    return float(median(length for _ in range(PANS) for length in page.evaluate(_PAN)))


def measure(playwright: Playwright, site: Served) -> Iterator[Row]:
    viewport = ViewportSize(width=1280, height=800)
    with launch(playwright) as browser:
        page = browser.new_page(viewport=viewport)
        page.add_init_script(_TIME_KEYSTROKES)
        _ready(page, site.address)
        loading = page.evaluate("keystroke('')")
        # Turning to the box loads the gazetteer, a letter at a time.
        with page.expect_response("**/gazetteer/x.*", timeout=120_000):
            page.get_by_role("combobox").first.focus()
        page.wait_for_timeout(500)
        typed = [phrase[:stop] for phrase in PHRASES for stop in range(1, len(phrase) + 1)]
        first, again = ([page.evaluate("keystroke", words) for words in typed] for _ in range(2))
        page.close()
        yield Row("Search: loading and indexing every list, once", f"{loading / 1000:.2f} s")
        yield Row(
            f"Search: keystroke to suggestions, {len(typed)} keystrokes",
            f"median {median(again):.0f} ms, slowest {max(again):.0f} ms",
            "at most 50 ms",
        )
        yield Row("The same, the first time that each is typed", f"slowest {max(first):.0f} ms")
        for name, view in (("North America", "3/42/-95"), ("the densest part", "6/40.5/-77")):
            bare = browser.new_page(viewport=viewport)
            bare.route("**/app/*.js", _without_gauges)
            empty = _frame_ms(bare, f"{site.address}#v={view}")
            bare.close()
            page = browser.new_page(viewport=viewport)
            drawn = _frame_ms(page, f"{site.address}#v={view}")
            page.close()
            measured = f"{drawn:.0f} ms a frame, {drawn / empty:.2f} × the map without them"
            yield Row(f"Panning {name} with every gauge drawn, in software", measured)
