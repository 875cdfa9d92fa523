"""From choosing a file of a million made-up readings to its chart in My data."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Playwright

from benchmarks.rows import Row
from benchmarks.site import Served
from scripts.browser import launch

ROWS = 1_000_000
RUNS = 3

_WATCH = """() => {
  let chosen;
  addEventListener("change", () => { chosen = performance.now(); }, true);
  window.charted = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(".sheet .canvas svg")) resolve(performance.now() - chosen);
  }).observe(document, { childList: true, subtree: true }));
}"""


def _readings() -> str:
    times = np.datetime64("1995-01-01T00:00") + np.arange(ROWS) * np.timedelta64(15, "m")
    flows = 30 + 20 * np.sin(np.arange(ROWS) / 5584) + np.random.default_rng(1).lognormal(size=ROWS)
    rows = zip(times.astype(str).tolist(), flows.tolist(), strict=True)
    return "time,flow (m3/s)\n" + "".join(f"{time},{flow:.3f}\n" for time, flow in rows)


def measure(playwright: Playwright, site: Served) -> Iterator[Row]:
    def first_file(path: Path) -> float:
        with launch(playwright) as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(site.address)
            page.get_by_role("button", name="My data").click()
            page.get_by_text("up to").wait_for()
            # A user takes longer than this to find a file, and the map is still being drawn in software.
            page.wait_for_timeout(3000)
            page.evaluate(_WATCH)
            page.locator("input[type=file]").set_input_files(path)
            page.get_by_role("img", name="Hydrograph").wait_for(timeout=60_000)
            return float(page.evaluate("window.charted")) / 1000

    with TemporaryDirectory() as folder:
        path = Path(folder, "readings.csv")
        path.write_text(_readings(), "utf-8")
        elapsed = median(first_file(path) for _ in range(RUNS))
    yield Row(f"My data: a file of {ROWS:,} rows to its chart", f"{elapsed:.2f} s", "at most 3 s")
