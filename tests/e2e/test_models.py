"""The page's models, each through a stub or a server on loopback. No real model runs here."""

import json
import threading

from playwright.sync_api import expect

from aquascope.cli.analyst import local_analyst, with_analyst
from aquascope.cli.server import bind
from aquascope.mcp_server.catalogue import all_offers
from tests.e2e.driver import BRIEF, Explorer
from tests.model_server import KEY, ModelServer, Status

FISH_RIVER = "#s=usgs/01013500"
VAGUE = "Will the thing hold?"

BROWSER = """
navigator.gpu ?? Object.defineProperty(navigator, "gpu", { value: {} });
navigator.gpu.requestAdapter = async () => ({ features: new Set(["shader-f16"]) });
window.tools = {};
document.modelContext = { registerTool: async (tool) => { window.tools[tool.name] = tool; } };
"""
# In place of the library: it loads when told to, picks once, and then loses its device.
WEB_LLM = """
export async function CreateMLCEngine(id, { initProgressCallback }) {
  initProgressCallback({ progress: 0.4 });
  await new Promise((go) => { new BroadcastChannel("weights").onmessage = go; });
  let picked = false;
  return { chat: { completions: { async create({ response_format }) {
    if (picked) throw Object.assign(new Error("The WebGPU device was lost"), { name: "DeviceLostError" });
    picked = true;
    const [name] = JSON.parse(response_format.schema).required;
    return { choices: [{ message: { content: `<think>\\n\\n</think>\\n\\n{"${name}": "a1"}` } }] };
  } } } };
}
"""


def row(explorer, name):
    return explorer.page.get_by_role("dialog", name="Model").get_by_role("listitem", name=name)


def choose(explorer, name, action="Use"):
    explorer.press("Model")
    row(explorer, name).get_by_role("button", name=action).click()


def study(explorer, words, who):
    if explorer.page.get_by_role("button", name="New study").count():
        explorer.press("New study")
    explorer.tell_study(words)
    expect(explorer.panel).to_contain_text(who)


def local_analyst_then_recording(explorer, models):
    expect(explorer.part("Watch")).to_contain_text("Chosen by tiny (Ollama)")
    assert json.loads(explorer.posted[0]) == {"gauge": "usgs/01013500", "question": None}
    choose(explorer, "Recorded picks")
    explorer.page.keyboard.press("Escape")
    explorer.page.evaluate("location.hash = 's=uk_ea/3400TH'")
    expect(explorer.panel).to_contain_text("Kingston")
    explorer.page.evaluate(f"location.hash = '{FISH_RIVER}'")
    expect(explorer.panel).to_contain_text("Fish River")
    expect(explorer.part("Watch")).to_contain_text("smollm2-360m (Ollama), as recorded on")
    assert not any("3400TH" in body for body in explorer.posted)
    models.replies.clear()


def web_llm(explorer):
    page, fetched = explorer.page, []
    page.context.route(
        "**/web-llm.js", lambda r: fetched.append(r) or r.fulfill(body=WEB_LLM, content_type="text/javascript")
    )
    explorer.press("Model")
    offer = row(explorer, "Qwen3")
    expect(offer).to_contain_text("about 1 GB")
    assert fetched == []
    offer.get_by_role("button", name="Download").click()
    expect(offer.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    page.evaluate("new BroadcastChannel('weights').postMessage('')")
    expect(offer).to_contain_text("In use")
    page.keyboard.press("Escape")
    study(explorer, VAGUE, "Chosen by Qwen3 1.7B (WebLLM)")
    study(explorer, VAGUE, "Qwen3 1.7B (WebLLM) lost its graphics device, so the rules' reading stands.")


def own_key(explorer, models):
    page = explorer.page
    choose(explorer, "Your own key", "Add")
    page.get_by_label("Key", exact=True).fill(KEY)
    expect(page.get_by_role("button", name="Use it with Anthropic")).to_be_visible()
    page.get_by_label("Provider").select_option("custom")
    page.get_by_label("Base URL").fill(models.address)
    page.get_by_label("Model name").fill("own")
    page.get_by_label("Spend at most").fill("5")
    explorer.press("Use it with that address")
    expect(row(explorer, "Your own key")).to_contain_text("In use")
    page.keyboard.press("Escape")

    with ModelServer() as elsewhere:
        models.replies += [Status(307, location=elsewhere.address)]
        study(explorer, VAGUE, "own pointed to another address")
        assert elsewhere.seen == []
    held = threading.Event()
    models.replies += [lambda: held.wait(30)]
    study(explorer, BRIEF, "Asking own")
    explorer.press("Stop the model")
    expect(explorer.panel).to_contain_text("own was stopped, so the playbook's plan stands.")
    held.set()
    invented = {"summary": f"The 100-year flood is 9,999 m³/s. {KEY}", "recommendations": ""}
    models.replies[:] = [{"doubt": "none"}, invented, invented]
    explorer.press("Approve and run")
    expect(explorer.panel).to_contain_text("author 2 (2,200 tokens)")
    expect(explorer.panel).not_to_contain_text("9,999")
    assert models.seen[-1].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in page.evaluate("JSON.stringify([location.href, {...localStorage}, {...sessionStorage}])")


def web_mcp(page):
    page.wait_for_function("count => Object.keys(tools).length === count", arg=len(all_offers()) - 1)
    assert page.evaluate("tools.flood_frequency.inputSchema") == json.loads(
        json.dumps(all_offers()["flood_frequency"].schema)
    )

    def call(name, **arguments):
        return page.evaluate("([name, input]) => tools[name].execute(input)", [name, arguments])

    started = call("studio_start", problem=BRIEF, at="usgs/01013500")
    assert (
        call("studio_say", workspace=started["workspace"], text="make it 50 years")["summary"]["intake"][
            "return_period"
        ]
        == 50
    )
    assert "needs a table or station" in call("flood_frequency")["error"]


def test_each_model_in_turn_and_the_tools_for_an_agent(browser, models, services):
    handler = with_analyst(local_analyst("ollama:tiny", offline=False))
    models.replies += [{"first": "e2", "second": "e1"}] * 2
    with bind(0, handler) as server, browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        explorer = Explorer(context.new_page(), f"http://127.0.0.1:{server.server_port}/")
        page, explorer.posted = explorer.page, []
        page.on("request", lambda request: request.post_data and explorer.posted.append(request.post_data))
        page.add_init_script(BROWSER)
        explorer.open(FISH_RIVER)
        local_analyst_then_recording(explorer, models)
        explorer.press("Study this place")
        web_llm(explorer)
        own_key(explorer, models)
        web_mcp(page)
        server.shutdown()
    assert (explorer.outside, explorer.errors) == ([], [])
