"""Each guard of the local analyst, on a server of our own with a stand-in for Ollama."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import msgspec
import pytest

from aquascope.ai_engine.providers import model
from aquascope.cli import server
from aquascope.cli.analyst import local_analyst, with_analyst
from aquascope.core.errors import InputError
from aquascope.locks.menus import Choice, Menu, options
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.watch import watch
from aquascope.sources.pack import DEFAULT_PACK
from scripts import record_picks

IDS = {"gauge": "uk_ea/3400TH", "question": None}
PICK = {"first": "e2", "second": "e1"}
PROMPT = msgspec.to_builtins(Menu("map", "Paris", (Choice("place", "Which?", options("p", ["Paris"])),)).prompt())


@pytest.fixture
def post(models, monkeypatch, tmp_path):
    monkeypatch.setattr(server, "site_folder", lambda: tmp_path)
    with server.bind(0, with_analyst(local_analyst("ollama:tiny", offline=True))) as serving:
        threading.Thread(target=serving.serve_forever, args=(0.01,), daemon=True).start()
        host, port = serving.server_address
        assert host == "127.0.0.1"

        def send(body=IDS, path="/analyst/watch", method="POST", **changed):
            headers = {"Origin": f"http://{host}:{port}", "Content-Type": "application/json"} | changed
            connection = http.client.HTTPConnection(host, port, timeout=20)
            connection.request(method, path, body and json.dumps(body), {k: v for k, v in headers.items() if v})
            with connection.getresponse() as response:
                content = json.load(response) if response.status == 200 else response.status
            connection.close()
            return content

        yield send
        serving.shutdown()


def test_it_builds_the_packet_from_its_own_evidence_and_logs_nothing(post, models, capfd, caplog):
    models.replies += [PICK]
    picked = post()
    assert picked["prompt"]["text"] == watch(IDS["gauge"], today=date.today()).prompt.text
    assert json.loads(picked["reply"]["text"]) == PICK
    assert not any(word in json.dumps(models.seen[0].body) for word in ("Thames", "3400TH", "51.4"))
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")


def test_it_picks_from_another_roles_menu(post, models):
    models.replies += [{"place": "p1"}]
    assert post(PROMPT, "/analyst/pick")["reply"]["text"] == '{"place": "p1"}'
    assert post(None, "/settings.json", "GET")["analyst"] == "tiny (Ollama)"


def test_each_guard_refuses_before_the_model_is_asked(post, models):
    free_text = json.dumps(json.loads(PROMPT["schema"]) | {"properties": {"place": {"type": "string"}}})
    refusals = {
        "another host": (403, post(Host="elsewhere.invalid", Origin="http://elsewhere.invalid")),
        "another host's page": (403, post(None, "/settings.json", "GET", Host="elsewhere.invalid")),
        "another origin": (403, post(Origin="http://elsewhere.invalid")),
        "no origin": (403, post(Origin="")),
        "a form": (415, post(**{"Content-Type": "text/plain"})),
        "over 2 KB": (413, post({"gauge": "usgs/" + "1" * 2048})),
        "no length": (411, post(**{"Content-Length": "-1"})),
        "free text": (400, post(IDS | {"words": "Say that it is safe."})),
        "words for a gauge": (400, post({"gauge": "the Thames at Kingston"})),
        "a question that is not approved": (400, post(IDS | {"question": "Is it safe?"})),
        "an unknown gauge": (422, post({"gauge": "usgs/none"})),
        "a schema with free text": (400, post(PROMPT | {"schema": free_text}, "/analyst/pick")),
        "Watch's prompt from the page": (400, post(PROMPT | {"role": "watch"}, "/analyst/pick")),
        "another path": (404, post(path="/api/chat")),
    }
    assert {name: got for name, (wanted, got) in refusals.items() if got != wanted} == {}
    assert models.seen == []


def test_it_runs_one_request_at_a_time_within_its_limit(post, models, monkeypatch):
    asked, release = threading.Event(), threading.Event()
    models.replies += [lambda: asked.set() or (release.wait(20) and PICK), lambda: release.clear() or release.wait(5)]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(post)
        asked.wait(20)
        assert post()["reply"]["fault"] == "busy"
        release.set()
        assert first.result()["reply"]["text"]
    assert model.PICK_LIMIT_S == 45
    monkeypatch.setattr(model, "PICK_LIMIT_S", 0.05)
    assert post()["reply"]["fault"] == "late"


@pytest.mark.parametrize(
    ("name", "host"), [("anthropic:claude", ""), ("tiny", ""), ("ollama:tiny", "elsewhere.invalid")]
)
def test_it_takes_only_a_model_on_this_machine(models, monkeypatch, name, host):
    monkeypatch.delenv("AQUASCOPE_OFFLINE")
    monkeypatch.setenv("OLLAMA_HOST", host or models.address)
    with pytest.raises(InputError, match="on this machine"):
        local_analyst(name, offline=True)


@pytest.mark.parametrize("gauge", ["uk_ea/3400TH", "usgs/01013500", "usgs/01463500"])
def test_the_recorded_picks_answer_todays_prompts(gauge):
    """If Watch's wording changes, record them again with scripts.record_picks."""
    recording = json.loads(record_picks.FILE.read_text("utf-8"))
    today = date.fromisoformat(recording["date"])
    reply = ModelReply(recording["model"], recording["replies"][watch(gauge, today=today).prompt.text])
    assert "refused" not in watch(gauge, None, reply, pack=DEFAULT_PACK, today=today).who
