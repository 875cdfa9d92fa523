"""The adapters in the real worker, against their imitations on loopback."""

import threading
from pathlib import Path
from statistics import fmean

import pytest

from aquascope.cli.server import SiteHandler, bind
from tests.services import usgs
from tests.services.stations import GAUGES, SAMPLED, SHORT

CASES = [*GAUGES, SAMPLED]
COMLINK = Path(__file__).parents[2] / "node_modules/comlink/dist/umd/comlink.js"

START = """async () => {
  window.worker?.terminate();
  window.worker = new Worker("/app/worker.js", { type: "module" });
  window.engine = Comlink.wrap(worker);
  await engine.boot(Comlink.proxy(() => {}));
  window.ask = (type, gauge, id = 0, usgsKey = "") => engine
    .handle(JSON.stringify({ type, gauge }), Comlink.proxy(() => {}), new Map(), { id, usgsKey })
    .then(JSON.parse);
}"""
# The worker's own waits for a silent service, cut to three seconds.
HASTE = "const later = self.setTimeout; self.setTimeout = (work, ms) => later(work, ms >= 45_000 ? 3000 : ms);"


class Worker:
    """The site's own worker, with `prelude` run before it."""

    def __init__(self, page):
        self.page, self.prelude, worker = page, HASTE, self

        class Handler(SiteHandler):
            def do_GET(self):
                if self.path != "/app/worker.js":
                    return super().do_GET()
                script = worker.prelude.encode() + Path(self.translate_path(self.path)).read_bytes()
                self.send_response(200)
                self.send_header("Content-Type", "text/javascript")
                self.send_header("Content-Length", str(len(script)))
                self.end_headers()
                self.wfile.write(script)

        self.server = bind(0, Handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{self.server.server_port}/settings.json")
        page.add_script_tag(path=COMLINK)

    def start(self):
        self.page.evaluate(START)

    def supplies(self, cases=CASES, key=""):
        """Every case is asked for at once."""
        script = "([ids, key]) => Promise.all(ids.map((id) => ask('RenewGauge', id, 0, key)))"
        replies = self.page.evaluate(script, [[case.id for case in cases], key])
        return [reply.get("ok") or {"supply": {"line": reply["error"]}, "numbers": []} for reply in replies]

    def assert_whole(self, cases=CASES, key=""):
        for case, card in zip(cases, self.supplies(cases, key), strict=True):
            assert card["supply"]["line"].startswith("Record fetched on"), case.id
            if case is SAMPLED:
                assert "60 water-quality results" in card["notes"]
            else:
                (mean,) = [each["fact"]["value"] for each in card["numbers"] if each["fact"]["type"] == "MeanFlow"]
                assert mean == pytest.approx(fmean(case.expected(SHORT).values()), rel=1e-9)


@pytest.fixture
def worker(services, browser):
    services.state.update(SHORT)
    with browser.new_context() as context:
        yield (worker := Worker(context.new_page()))
    worker.server.shutdown()
    worker.server.server_close()


def fail_all(services, fault, **how):
    for case in CASES:
        services.fail(case.service, fault, path=case.path, **how)


def test_no_fault_gives_a_number_or_spoils_the_cache_which_outlasts_the_worker(services, worker):
    worker.start()
    for fault, words in {
        "204": "was empty",
        "429": "limit on requests",
        "stall": "did not answer in time",
        "hang": "did not answer in time",
        "cut": "its reply was cut off",
        "html": "its reply could not be read",
        "html 502": "did not let this page read its reply",
        "no cors": "did not let this page read its reply",
    }.items():
        fail_all(services, fault)
        for case, card in zip(CASES, worker.supplies(), strict=True):
            assert words in card["supply"]["line"], (case.id, fault)
            assert [each["fact"]["type"] for each in card["numbers"]] in ([], ["CatchmentArea"])
        services.mend()

    fail_all(services, "500", times=1)
    worker.assert_whole(key="made-up-key")
    assert {asked.service for asked in services.asked if "x-api-key" in asked.headers} == {"usgs"}

    services.asked.clear()
    worker.page.wait_for_timeout(300)
    worker.start()
    worker.assert_whole()
    assert services.asked == []


def test_a_stalled_request_holds_up_no_pack_gauge_and_can_be_cancelled(services, worker):
    worker.prelude = ""
    worker.start()
    services.fail("usgs", "stall")
    worker.page.evaluate("(id) => { window.stalled = ask('RenewGauge', id, 7); }", f"usgs/{usgs.GAUGE}")
    card = worker.page.evaluate("Promise.race([stalled, ask('OpenGauge', 'usgs/01013500')])")["ok"]
    assert card["numbers"][0]["label"] == "100-year peak flow"
    assert worker.page.evaluate("engine.cancel(7).then(() => stalled)") == {"error": "Stopped."}
    assert len(services.asked) == 1


def test_a_browser_that_cannot_suspend_python_fetches_the_same(services, worker):
    worker.prelude = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
    worker.start()
    services.fail("eccc", "no cors")
    assert "did not let this page read" in worker.supplies(GAUGES[3:])[0]["supply"]["line"]
    services.mend()
    fail_all(services, "429", times=1)
    worker.assert_whole()
