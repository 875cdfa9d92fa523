"""Explain, Scout and playback in the browser, on made-up status maps of the real size and the pack's records."""

import os
from collections.abc import Iterator
from importlib import import_module
from statistics import median
from unittest.mock import patch

from playwright.sync_api import Playwright, ViewportSize

from benchmarks.rows import Row
from benchmarks.site import Served
from scripts.browser import launch

RUNS = 5

# From the press of a button until its list is complete.
_TIME_NOTES = """async (name) => {
  const busy = () => document.querySelector(".note-list")?.ariaBusy !== "false";
  const pause = () => new Promise((done) => setTimeout(done, 4));
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((each) => each.textContent === `${name} again`);
  const started = performance.now();
  (button ?? buttons.find((each) => each.textContent === name)).click();
  do await pause(); while (busy());
  return performance.now() - started;
}"""
# A frame is reported only if it takes over 50 ms.
_WATCH_FRAMES = """() => {
  window.longest = 0;
  new PerformanceObserver((frames) => {
    for (const { scripts } of frames.getEntries())
      for (const { duration } of scripts) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "long-animation-frame" });
}"""


def measure(playwright: Playwright, site: Served) -> Iterator[Row]:
    # The imitations of the services are test code, and have no types.
    with (
        import_module("tests.services.server").Services() as services,
        patch.dict(os.environ),
        launch(playwright) as browser,
    ):
        os.environ["AQUASCOPE_SERVICES"] = services.address
        os.environ.pop("AQUASCOPE_OFFLINE", None)
        services.state["status_width"] = 7200
        page = browser.new_page(viewport=ViewportSize(width=1280, height=800))
        page.set_default_timeout(300_000)
        page.goto(f"{site.address}#layers=status,floods_ahead,floods_past")
        page.get_by_text("Basins, modelled, September 2026").wait_for()
        for name in ("Explain", "Scout"):
            page.evaluate(_TIME_NOTES, name)
            page.wait_for_timeout(1500)
            taken = median(page.evaluate(_TIME_NOTES, name) for _ in range(RUNS))
            yield Row(f"{name} the world, with the data loaded", f"{taken:.0f} ms", "at most 1 s")
        page.evaluate("location.hash = 'layers=status,floods_past&t=2022-09&v=2/30/20'")
        page.get_by_text("Basins, modelled, September 2022").wait_for()
        page.wait_for_timeout(1500)
        page.evaluate(_WATCH_FRAMES)
        page.get_by_role("button", name="Play", exact=True).click()
        page.get_by_text("Basins, modelled, December 2022").wait_for()
        page.wait_for_timeout(1000)
        longest = page.evaluate("window.longest")
        measured = f"{longest:.0f} ms" if longest else "under 50 ms"
        yield Row("Playback: the longest script on the main thread, MapLibre's included", measured, "at most 100 ms")
