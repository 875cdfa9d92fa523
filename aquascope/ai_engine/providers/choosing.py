"""From what the user asked for to a model, or to none. A key goes only to a provider that they named."""

import os
from functools import partial
from urllib.parse import urlsplit

from msgspec.structs import replace

from aquascope.ai_engine.providers.catalogue import PROVIDERS, ModelProvider, suggested_by
from aquascope.ai_engine.providers.keys import held_key
from aquascope.ai_engine.providers.model import USUAL_CEILING_USD, Model
from aquascope.core.errors import InputError
from aquascope.core.words import listed
from aquascope.sources.access import told_offline


def connect(
    provider: str | None = None,
    model: str | Model | None = None,
    api_key: str | None = None,
    base_url: str | None = None,
    max_usd: float | None = None,
    *,
    offline: bool = False,
) -> Model | None:
    """`None` unless one of the first four is given. `model` may name its provider, as in `ollama:qwen3:4b`.

    With no `api_key`, a provider's own address gets its key from the environment or the keys file.
    """
    if max_usd is not None and not max_usd >= 0:
        raise InputError("The spend ceiling is a number of US dollars, zero or more.")
    if isinstance(model, Model):
        model.max_usd = model.max_usd if max_usd is None else max_usd
        return model
    key = (api_key or "").strip()
    if not (provider or model or key or base_url):
        return None
    chosen, model = resolved(provider, model, base_url, key)
    require_private(chosen, keyed=bool(key or chosen.variable), offline=offline or told_offline())
    if chosen.variable and not key:
        if base_url:
            raise InputError(f"A stored key goes only to {chosen.name}'s own address. Give this one's with --api-key.")
        if not (held := held_key(chosen)):
            raise InputError(f"There is no key for {chosen.name}. Set {chosen.variable}, or give --api-key.")
        key = held[0]
    if not (key.isascii() and key.isprintable()):
        raise InputError("The key has a character that no key has. Copy it again.")
    from aquascope.ai_engine.providers.sending import send  # noqa: PLC0415  httpx is slow to load.

    ceiling = USUAL_CEILING_USD if max_usd is None else max_usd
    return Model(chosen, model, partial(send, key=key, local=is_local(chosen.address)), bool(key), ceiling)


def resolved(provider: str | None, model: str | None, base_url: str | None, key: str = "") -> tuple[ModelProvider, str]:
    """The provider at the address to use, and the model's id. No message repeats a value, which might be a key."""
    name, model = (provider or "").strip().lower(), (model or "").strip()
    head, colon, rest = model.partition(":")
    if colon and head.lower() in PROVIDERS and name in ("", head.lower()):
        name, model = head.lower(), rest
    name = name or "custom" * bool(base_url)
    if not name and (guess := suggested_by(key)):
        raise InputError(f"That looks like a key for {guess.name}. To send it there, add --provider {guess.id}.")
    if name not in PROVIDERS:
        raise InputError(f"Name the model's provider with --provider: {listed(list(PROVIDERS), 'or')}.")
    chosen = PROVIDERS[name]
    if name == "ollama" and not base_url and (host := os.environ.get("OLLAMA_HOST", "").strip()):
        base_url = _ollama_address(host)
    if base_url or not chosen.address:
        chosen = replace(chosen, address=_address(base_url or ""))
    if not (model or chosen.model):
        raise InputError("Name the model with --model, as in --model ollama:qwen3:4b.")
    if key and key in model:
        raise InputError("The key was given as the model's name. Give it only as --api-key.")
    return chosen, model or chosen.model


def require_private(provider: ModelProvider, *, keyed: bool, offline: bool) -> None:
    if is_local(provider.address):
        return
    if offline:
        raise InputError(
            f"AquaScope is offline, so it cannot ask {provider.name}. Use a model on this machine, or none."
        )
    if keyed and not provider.address.startswith("https://"):
        raise InputError("A key is sent only over https, or to this machine. Change the base URL.")


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1")


def _address(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        plain = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        plain = False
    if not plain or parts.username or parts.password or parts.query or parts.fragment:
        raise InputError("The base URL is an address such as https://example.org/v1, with no password or query in it.")
    return parts.geturl().rstrip("/")


def _ollama_address(host: str) -> str:
    """As Ollama reads OLLAMA_HOST: with no scheme, the port may be left out. 0.0.0.0 is where it listens."""
    if "://" not in host:
        host = f"http://{host}" + ":11434" * (not host.rpartition(":")[2].isdigit())
    return host.replace("//0.0.0.0", "//127.0.0.1").replace("//:", "//127.0.0.1:")
