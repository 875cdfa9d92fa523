from playwright.sync_api import expect

from tests.e2e.driver import BRIEF


def test_a_running_study_delays_no_typed_request_and_stop_keeps_the_plan(explorer, site):
    explorer.open("#s=usgs/01440000&study=1")
    explorer.tell_study(BRIEF)
    expect(explorer.part("Plan")).to_be_visible()
    explorer.tell_study("also add the nearest gauge")
    expect(explorer.part("Plan")).to_contain_text("Set the next gauge")
    # The added step blocks its worker on that gauge's record.
    site.held.add("records/")
    explorer.press("Approve and run")
    expect(explorer.panel).to_contain_text("Examine the record running")

    explorer.ask_map("Paris")
    expect(explorer.map_answer).to_contain_text("Showing Paris")
    explorer.press("Stop")
    expect(explorer.panel.get_by_role("alert")).to_have_text("Stopped. The plan is kept.")

    site.release.set()
    explorer.press("Approve and run")
    expect(explorer.part("Answer")).to_contain_text("Indicative")


def test_the_map_works_while_python_boots_and_a_card_fetches_only_its_own_record(explorer, site):
    site.held.add("pyodide.asm.wasm")
    explorer.open()
    expect(explorer.page.get_by_role("progressbar", name="Starting Python")).to_be_visible()
    expect(explorer.page.get_by_role("button", name="Zoom in")).to_be_visible()
    explorer.press("Thames at Kingston 1883–2026")
    explorer.wait_for_view(51.4, -0.1, within=0.6)

    site.release.set()
    expect(explorer.part("Key numbers")).to_contain_text("100-year daily-mean flood")
    expect(explorer.page.get_by_role("progressbar")).to_have_count(0)
    assert [path for path in site.served if "/data/" in path or "jinja" in path] == [
        "/data/pack/index.json.z",
        "/data/pack/records/uk_ea/3400TH.json.z",
    ]
    assert site.served.count("/app/worker.js") == 1


def test_a_runtime_that_cannot_be_fetched_is_said_so_and_can_be_tried_again(explorer, site):
    site.refused.add("pyodide.asm.wasm")
    explorer.open()
    expect(explorer.page.get_by_role("alert")).to_contain_text("Python could not be loaded")
    site.refused.clear()
    explorer.press("Try again")
    explorer.ask_map("Paris")
    expect(explorer.map_answer).to_contain_text("Showing Paris")


def test_a_record_that_cannot_be_fetched_is_not_shown_as_no_data(explorer, site):
    site.refused.add("records/")
    explorer.open("#s=uk_ea/3400TH")
    expect(explorer.panel.get_by_role("alert")).to_contain_text("Could not load")
    site.refused.clear()
    explorer.press("Try again")
    expect(explorer.part("Key numbers")).to_be_visible()


def test_the_rules_answer_does_not_wait_for_the_model_and_a_late_pick_moves_nothing(explorer):
    explorer.page.add_init_script(
        "window.modelMayReply = new Promise((resolve) => { window.letModelReply = resolve; })"
    )
    explorer.open(model_replies=[{"place": "p2"}])
    explorer.ask_map("take me to the Delaware at Trentn")
    expect(explorer.map_answer).to_contain_text("Asking Chrome's built-in model")
    expect(explorer.map_answer).to_contain_text("Showing Delaware (river")
    explorer.ask_map("Paris")
    expect(explorer.map_answer).to_contain_text("Showing Paris")
    explorer.page.evaluate("window.letModelReply()")
    explorer.wait_for_view(48.85, 2.35, within=0.5)
    expect(explorer.panel).to_have_count(0)
