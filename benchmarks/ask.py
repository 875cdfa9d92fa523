"""Ask on a loaded record in the browser, while a model that never replies is being asked."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Playwright

from benchmarks.rows import Row
from benchmarks.site import Served
from scripts.browser import launch

GAUGES = ("uk_ea/3400TH", "usgs/01013500")
QUESTIONS = (
    "What is the 100-year flood?",
    "and its 50-year flood?",
    "the 30-year flood",
    "mean flow in 1976",
    "Q95",
    "7Q10",
    "baseflow index",
    "Is it getting drier?",
    "Is the flow unusual now?",
    "how bad can the floods get",
    "Summarise the record",
)

_STALLED_MODEL = """window.LanguageModel = {
  availability: async () => "available",
  create: async () => ({ clone: async () => ({ destroy() {}, prompt: () => new Promise(() => {}) }) }),
};"""
# From submitting the question until its answer is in the page.
_ASK = """async (words) => {
  const box = document.querySelector("[aria-label='Your question']");
  const answer = document.querySelector(".ask [role=status]");
  box.value = words;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => setTimeout(resolve, 200));
  const started = performance.now();
  box.form.requestSubmit();
  await new Promise((resolve) => new MutationObserver(() => {
    if (answer.firstChild?.textContent === words && answer.querySelector(".stated")) resolve();
  }).observe(answer, { childList: true, subtree: true, characterData: true }));
  return performance.now() - started;
}"""


def measure(playwright: Playwright, site: Served) -> Iterator[Row]:
    with launch(playwright) as browser:
        for gauge in GAUGES:
            page = browser.new_page()
            page.add_init_script(_STALLED_MODEL)
            page.goto(f"{site.address}#s={gauge}")
            page.get_by_role("region", name="Copilot").wait_for()
            page.get_by_role("button", name="Ask about it").click()
            page.get_by_label("Your question").wait_for()
            page.wait_for_load_state("networkidle")
            page.wait_for_timeout(2000)
            times = {words: page.evaluate(_ASK, words) for words in QUESTIONS}
            page.close()
            slowest = max(times, key=times.__getitem__)
            yield Row(
                f"Ask: {len(times)} questions at {gauge}, each for the first time",
                f"median {median(times.values()):.0f} ms, slowest {times[slowest]:.0f} ms (“{slowest}”)",
                "at most 150 ms",
            )
