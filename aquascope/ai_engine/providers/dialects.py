"""How each kind of provider is asked, and how it answers. No key passes through here."""

import json
from typing import NamedTuple

import msgspec

from aquascope.ai_engine.providers.catalogue import ModelProvider
from aquascope.core.value import Value


class Post(Value, frozen=True):
    """Whoever sends it puts `key_prefix` and the key in `key_header`, and follows no redirect."""

    url: str
    headers: dict[str, str]
    body: str
    key_header: str = "Authorization"
    key_prefix: str = "Bearer "


class Chat(NamedTuple):
    system: str
    text: str
    schema: str
    most_tokens: int


class Said(NamedTuple):
    text: str
    tokens_in: int
    tokens_out: int


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message


class _Block(msgspec.Struct):
    text: str = ""


class _Usage(msgspec.Struct):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class _Ollama(msgspec.Struct):
    message: _Message
    prompt_eval_count: int = 0
    eval_count: int = 0


class _OpenAI(msgspec.Struct):
    choices: list[_Choice]
    usage: _Usage | None = None


class _Anthropic(msgspec.Struct):
    content: list[_Block]
    usage: _Usage


def post_for(provider: ModelProvider, model: str, chat: Chat, *, strict: bool) -> Post:
    """Without `strict` the schema is only shown to the model, for a service that refuses to enforce it."""
    schema, headers = json.loads(chat.schema), {"Content-Type": "application/json"}
    system = chat.system if strict else f"{chat.system}\nReply with JSON alone, fitting this schema: {chat.schema}"
    messages = [{"role": "system", "content": system}, {"role": "user", "content": chat.text}]
    body: dict[str, object] = {"model": model, "messages": messages}
    if provider.dialect == "ollama":
        options = {"temperature": 0, "num_predict": chat.most_tokens}
        body |= {"stream": False, "think": False, "format": schema if strict else "json", "options": options}
        return Post(f"{provider.address}/api/chat", headers, json.dumps(body))
    if provider.dialect == "anthropic":
        body |= {"system": system, "messages": messages[1:], "max_tokens": chat.most_tokens}
        if strict:
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        headers |= {"anthropic-version": "2023-06-01", "anthropic-dangerous-direct-browser-access": "true"}
        return Post(f"{provider.address}/messages", headers, json.dumps(body), "x-api-key", "")
    enforced = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
    body["response_format"] = enforced if strict else {"type": "json_object"}
    # OpenAI's reasoning models refuse the older name, which the other services still expect.
    body["max_completion_tokens" if provider.id == "openai" else "max_tokens"] = chat.most_tokens
    return Post(f"{provider.address}/chat/completions", headers, json.dumps(body))


def said_in(provider: ModelProvider, body: bytes) -> Said:
    """Raises msgspec's `DecodeError` for a body of any other shape."""
    if provider.dialect == "ollama":
        local = msgspec.json.decode(body, type=_Ollama)
        return Said(local.message.content or "", local.prompt_eval_count, local.eval_count)
    if provider.dialect == "anthropic":
        blocks = msgspec.json.decode(body, type=_Anthropic)
        text = "".join(block.text for block in blocks.content)
        return Said(text, blocks.usage.input_tokens, blocks.usage.output_tokens)
    reply = msgspec.json.decode(body, type=_OpenAI)
    usage = reply.usage or _Usage()
    text = "".join(choice.message.content or "" for choice in reply.choices[:1])
    return Said(text, usage.prompt_tokens, usage.completion_tokens)
