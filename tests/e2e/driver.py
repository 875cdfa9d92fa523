"""The Explorer in a user's actions."""

import json
import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

BRIEF = "Design flow for a road crossing, 100-year return period"

# A stand-in for Chrome's Prompt API that gives these replies in turn. Headless Chromium has no model.
STUB = """
const replies = %s;
window.prompts = [];
window.LanguageModel = {
  availability: async () => "available",
  create: async () => ({ clone: async () => ({
    destroy() {},
    async prompt(text) {
      // Watch asks whenever a card opens, and takes none of the replies.
      if (text.includes("Which evidence")) return '{"first": "e3", "second": "e1"}';
      window.prompts.push(text);
      await window.modelMayReply;
      return JSON.stringify(replies.shift());
    },
  }) }),
};
"""


class Explorer:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.outside, self.errors = [], []
        page.context.route(re.compile(r"^(?!http://127\.0\.0\.1:\d+/|blob:|data:)"), self._block)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.map_answer = page.get_by_role("status", name="The map's answer")
        self.panel = page.get_by_role("region", name="Place")

    def _block(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def open(self, link="", model_replies=None):
        self.page.add_init_script(STUB % json.dumps(model_replies) if model_replies else "delete window.LanguageModel")
        self.page.goto(self.address + link)

    def ask_map(self, words):
        self.page.get_by_label("Ask the map").fill(words)
        self.page.keyboard.press("Enter")

    def tell_study(self, words):
        expect(self.page.get_by_role("button", name="Send")).to_be_enabled()
        self.page.get_by_label("Your brief").fill(words)
        self.page.keyboard.press("Enter")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def part(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def chart(self, name):
        return self.panel.get_by_role("img", name=name)

    def wait_for_view(self, lat, lon, within):
        self.page.wait_for_function(
            """([lat, lon, within]) => {
              const [zoom, y, x] = (new URLSearchParams(location.hash.slice(1)).get("v") ?? "").split("/").map(Number);
              return zoom > 5 && Math.hypot(y - lat, x - lon) < within;
            }""",
            arg=[lat, lon, within],
        )

    def read_report(self):
        with self.page.context.expect_page() as opened:
            self.page.get_by_role("link", name="Read the report").click()
        return opened.value
