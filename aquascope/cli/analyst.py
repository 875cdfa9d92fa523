"""The local analyst: a model on this machine that picks for the page which this server serves. It logs nothing."""

import threading
from datetime import date
from http import HTTPStatus
from typing import Annotated

import msgspec

from aquascope.ai_engine.providers import Model, connect
from aquascope.ai_engine.providers.choosing import is_local
from aquascope.cli.server import SiteHandler
from aquascope.core.errors import AquaScopeError, InputError
from aquascope.core.value import Value
from aquascope.locks.menus import Prompt
from aquascope.locks.picks import ModelReply
from aquascope.map_roles import watch
from aquascope.sources.access import open_pack
from aquascope.sources.pack import Pack

MOST_BYTES = {"/analyst/watch": 2048, "/analyst/pick": 32_768}
_READING_S = 5


class WatchIds(Value, frozen=True):
    gauge: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_]+/[A-Za-z0-9_.-]+\Z")]
    question: watch.QuestionId | None = None


class Picked(Value, frozen=True):
    """The page takes the `reply` only if `prompt` is the one that its own evidence gave."""

    prompt: Prompt | None
    reply: ModelReply


class _Ids(Value, frozen=True):
    type: str
    enum: list[Annotated[str, msgspec.Meta(pattern=r"^([a-z][0-9]{1,3}|none)\Z")]]


class _Closed(Value, frozen=True, rename="camel"):
    """A menu's schema. No other is passed on, so the service cannot be used to make a model write."""

    type: str
    properties: dict[str, _Ids]
    required: list[str]
    additional_properties: bool


class Analyst:
    def __init__(self, model: Model, pack: Pack) -> None:
        self.model, self._pack, self._turn = model, pack, threading.Lock()

    def reply(self, path: str, body: bytes) -> Picked:
        """Raises msgspec's `DecodeError` or an `AquaScopeError` for a request that it does not take."""
        asked = msgspec.json.decode(body, type=WatchIds) if path == "/analyst/watch" else _menu_prompt(body)
        if not self._turn.acquire(blocking=False):
            return Picked(None, ModelReply(self.model.name, None, "busy"))
        try:
            prompt = self._watch_prompt(asked) if isinstance(asked, WatchIds) else asked
            return Picked(
                prompt, self.model.answer(prompt) if prompt else ModelReply(self.model.name, None, "evidence")
            )
        finally:
            self._turn.release()

    def _watch_prompt(self, ids: WatchIds) -> Prompt | None:
        menu = watch.offer(ids.gauge, ids.question, self._pack, date.today()).menu
        return menu.prompt() if menu else None


def local_analyst(name: str, offline: bool) -> Analyst:
    model = connect(model=name) if name.lower().startswith("ollama:") else None
    if not model or not is_local(model.provider.address):
        raise InputError("The local analyst takes a model that Ollama runs on this machine: --model ollama:NAME.")
    return Analyst(model, open_pack(offline).impatient())


def _menu_prompt(body: bytes) -> Prompt:
    prompt = msgspec.json.decode(body, type=Prompt)
    schema = msgspec.json.decode(prompt.schema, type=_Closed)
    if prompt.role == "watch" or schema.additional_properties or schema.type != "object":
        raise msgspec.ValidationError("not a menu that is taken here")
    return prompt


def with_analyst(analyst: Analyst) -> type[SiteHandler]:
    class Handler(SiteHandler):
        def settings(self) -> dict[str, object]:
            return super().settings() | {"analyst": analyst.model.name}

        def parse_request(self) -> bool:
            """Another name for this address would be a page elsewhere, posing as ours."""
            if not super().parse_request():
                return False
            if self.headers.get("Host") not in self._own_hosts():
                self.send_error(HTTPStatus.FORBIDDEN, "This server answers only to its own address")
                return False
            return True

        def do_POST(self) -> None:
            if refusal := self._refusal():
                return self.send_error(refusal)
            self.connection.settimeout(_READING_S)
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.connection.settimeout(None)
            try:
                reply = analyst.reply(self.path, body)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                return self.send_error(HTTPStatus.BAD_REQUEST)
            except AquaScopeError:
                return self.send_error(HTTPStatus.UNPROCESSABLE_ENTITY)
            self.send_json(reply)

        def _own_hosts(self) -> list[str]:
            port = self.connection.getsockname()[1]
            return [name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")]

        def _refusal(self) -> HTTPStatus | None:
            length = self.headers.get("Content-Length", "")
            if self.headers.get("Origin") != f"http://{self.headers['Host']}":
                return HTTPStatus.FORBIDDEN
            if self.path not in MOST_BYTES:
                return HTTPStatus.NOT_FOUND
            if self.headers.get_content_type() != "application/json":
                return HTTPStatus.UNSUPPORTED_MEDIA_TYPE
            if not (length.isascii() and length.isdecimal()):
                return HTTPStatus.LENGTH_REQUIRED
            too_long = len(length) > 9 or int(length) > MOST_BYTES[self.path]
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE if too_long else None

    return Handler
