"""Each provider's request and errors, keys and the spend ceiling, against a stand-in on loopback."""

import json
import stat
import threading

import pytest
import typer
from typer.testing import CliRunner

from aquascope.ai_engine.providers import PROVIDERS, connect, model
from aquascope.ai_engine.providers.keys import keys_file, remember
from aquascope.cli.key_prompt import ask_for_model
from aquascope.cli.prompting import Prompter
from aquascope.cli.screen import Screen
from aquascope.core.errors import InputError
from aquascope.locks.menus import Choice, Menu, options
from aquascope.locks.picks import settle
from tests.model_server import KEY, ModelServer, Status

MENU = Menu("map", "the river", (Choice("place", "Which?", options("p", ["Thames", "Seine"])),))
SCHEMA = json.loads(MENU.prompt().schema)
PICK = {"place": "p2"}
DIALECTS = ["ollama", "anthropic", "groq"]


def connected(provider, **more):
    return connect(provider, "qwen3:4b") if provider == "ollama" else connect(provider, api_key=KEY, **more)


def asked(models, provider, *replies):
    models.replies += replies
    return settle(MENU, connected(provider).answer(MENU.prompt()))


def test_ollama_is_asked_for_one_whole_reply_in_the_schema(models):
    assert asked(models, "ollama", PICK).picks == {"place": 1}
    path, headers, body = models.seen[0]
    assert (path, body["model"], body["format"]) == ("/api/chat", "qwen3:4b", SCHEMA)
    assert (body["stream"], body["think"], body["options"]["temperature"]) == (False, False, 0)
    assert "authorization" not in headers


def test_anthropic_is_asked_through_its_own_api(models):
    assert asked(models, "anthropic", PICK).picks == {"place": 1}
    path, headers, body = models.seen[0]
    assert (path, headers["x-api-key"], headers["anthropic-version"]) == ("/anthropic/messages", KEY, "2023-06-01")
    assert body["output_config"] == {"format": {"type": "json_schema", "schema": SCHEMA}}
    assert [message["role"] for message in body["messages"]] == ["user"]


@pytest.mark.parametrize("provider", ["openai", "groq", "openrouter", "mistral", "huggingface"])
def test_a_compatible_service_that_refuses_the_schema_is_asked_for_plain_json(models, provider):
    assert asked(models, provider, Status(400), '```json\n{"place": "p2"}\n```').picks == {"place": 1}
    first, second = models.seen
    assert (first.path, first.headers["authorization"]) == (f"/{provider}/chat/completions", f"Bearer {KEY}")
    assert first.body["response_format"]["json_schema"]["schema"] == SCHEMA
    assert second.body["response_format"] == {"type": "json_object"}


@pytest.mark.parametrize("provider", DIALECTS)
def test_each_failure_leaves_the_rules_answer_and_says_why(models, provider):
    for reply, why in [
        (Status(401, f"Incorrect key: {KEY}"), "did not accept the key"),
        (Status(404), "was not found"),
        (Status(429), "was busy"),
        (Status(500), "did not answer, so"),
        (Status(200, "<html>"), "did not answer, so"),
        ("The Seine, surely.", "not the JSON"),
        ({"place": "p-2"}, "not on the menu"),
    ]:
        verdict = asked(models, provider, reply)
        assert (verdict.by, why in verdict.line, KEY in verdict.line) == ("rules", True, False), verdict.line


def test_a_late_model_and_an_absent_one_are_told_apart(models, monkeypatch):
    monkeypatch.setattr(model, "PICK_LIMIT_S", 0.05)
    held = threading.Event()
    assert "did not answer in time" in asked(models, "ollama", lambda: held.wait(10)).line
    held.set()
    models.__exit__()
    assert "could not be reached" in asked(models, "ollama").line


@pytest.mark.parametrize("provider", ["anthropic", "groq"])
def test_a_key_does_not_follow_a_redirect(models, provider):
    with ModelServer() as elsewhere:
        assert "another address" in asked(models, provider, Status(307, location=elsewhere.address)).line
        assert elsewhere.seen == []


def test_a_key_that_is_there_is_used_only_when_its_provider_is_named(models, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    remember(PROVIDERS["groq"], "gsk_made_up_0123456789")
    assert connect(max_usd=5) is None
    for provider in ("anthropic", "groq"):
        connect(provider).answer(MENU.prompt())
    connect(base_url=models.address, model="local").answer(MENU.prompt())
    sent = [seen.headers.get("x-api-key") or seen.headers.get("authorization") for seen in models.seen]
    assert sent == [KEY, "Bearer gsk_made_up_0123456789", None]
    with pytest.raises(InputError, match="goes only to Anthropic's own address"):
        connect("anthropic", base_url=models.address)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"api_key": KEY}, "add --provider anthropic"),
        ({"provider": KEY}, "Name the model's provider"),
        ({"provider": "openai"}, "Set OPENAI_API_KEY"),
        ({"provider": "ollama"}, "Name the model"),
        ({"provider": "groq", "api_key": f"{KEY}\nmore"}, "a character that no key has"),
        ({"provider": "groq", "api_key": KEY, "max_usd": float("nan")}, "zero or more"),
        ({"model": "m", "base_url": f"http://127.0.0.1/v1?key={KEY}"}, "no password or query"),
        ({"model": "m", "base_url": "https://models.invalid/v1", "offline": True}, "offline"),
        ({"model": "m", "base_url": "http://models.invalid/v1", "api_key": KEY}, "only over https"),
    ],
)
def test_a_doubtful_choice_is_refused_before_anything_is_sent(models, monkeypatch, given, cause):
    monkeypatch.delenv("AQUASCOPE_OFFLINE")
    with pytest.raises(InputError, match=cause) as refusal:
        connect(**given)
    assert (KEY in str(refusal.value), models.seen) == (False, [])


def test_the_ledger_counts_at_list_prices_and_the_ceiling_is_never_passed(models):
    models.replies += [PICK] * 20
    haiku = connected("anthropic", max_usd=0.01)
    replies = [haiku.answer(MENU.prompt()) for _ in range(20)]
    # 1,000 tokens at $1 a million and 100 at $5.
    assert haiku.ledger.usd == pytest.approx(len(models.seen) * 0.0015)
    assert 0 < haiku.ledger.usd <= 0.01
    assert "spend ceiling" in settle(MENU, replies[-1]).line
    assert "map 3 (3,300 tokens)" in haiku.ledger.line()


def test_a_model_with_no_known_price_still_meets_the_ceiling(models):
    models.replies += [PICK] * 20
    unknown = connect("groq", "next-years-model", KEY, max_usd=0.2)
    faults = [unknown.answer(MENU.prompt()).fault for _ in range(10)]
    assert (faults[-1], "price is not known" in unknown.ledger.line()) == ("ceiling", True)


def prompted(*lines):
    app, found, screen = typer.Typer(), [], Screen(json=False, quiet=False)
    app.command()(lambda: found.append(ask_for_model(Prompter(screen), screen, None)))
    result = CliRunner().invoke(app, [], input="".join(f"{line}\n" for line in lines), catch_exceptions=False)
    return found[0], result.output


def test_the_terminal_offers_a_key_that_it_finds_and_uses_none_by_default(models, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    chosen, shown = prompted("")
    assert (chosen, models.seen) == (None, [])
    assert "Use the Anthropic key in ANTHROPIC_API_KEY" in shown
    assert KEY not in shown


@pytest.mark.parametrize("keep", ["y", ""])
def test_a_pasted_key_goes_to_the_confirmed_provider_and_is_kept_only_on_request(models, keep):
    models.replies += [Status(401), {"place": "p1"}]
    chosen, shown = prompted("paste", KEY, "n", "groq", "paste", KEY, "y", keep)
    assert [seen.path for seen in models.seen] == ["/groq/chat/completions", "/anthropic/messages"]
    assert (chosen.provider.id, "did not accept the key" in shown, KEY in shown + repr(chosen)) == (
        "anthropic",
        True,
        False,
    )
    assert keys_file().exists() == bool(keep)
    if keep:
        assert stat.S_IMODE(keys_file().stat().st_mode) == 0o600
        assert json.loads(keys_file().read_text()) == {"anthropic": KEY}
