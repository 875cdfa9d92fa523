"""A typed function as an MCP tool, and what such functions share."""

import hashlib
import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from aquascope.ai_engine.providers import Model
from aquascope.core.errors import InputError
from aquascope.core.records import Upload, Variable
from aquascope.core.value import Value
from aquascope.explore.tool import arguments_of
from aquascope.sources.pack import Pack
from aquascope.tables import NO_CHOICES, Choices, file_content, read

KEPT_WORKSPACES = 32

Json = dict[str, Any]
Function = Callable[..., Json]
Gauge = Annotated[str | None, msgspec.Meta(description="A gauge id such as uk_ea/3400TH, in place of lat and lon.")]


class Table(Value, frozen=True, forbid_unknown_fields=True):
    """A user's table: the `path` of a file on this machine, or its `text`. `choices` settle what it leaves open."""

    path: str | None = None
    text: str | None = None
    name: str | None = None
    choices: Choices = NO_CHOICES

    @property
    def title(self) -> str:
        return self.name or Path(self.path or "table.csv").name

    def content(self) -> bytes:
        if (self.path is None) == (self.text is None):
            raise InputError("Give a table either as a path or as text.")
        return file_content(Path(self.path)) if self.path is not None else str(self.text).encode()

    def upload(self, expects: Variable | None) -> Upload:
        return read(self.title, self.content(), self.choices, expects).require()


class Session:
    """The pack, any model that the server was started with, and the latest workspaces by handle."""

    def __init__(self, pack: Pack, model: Model | None = None) -> None:
        self.pack, self.model = pack, model
        self._kept: dict[str, bytes] = {}

    def keep(self, workspace: Json) -> str:
        content = msgspec.json.encode(workspace)
        handle = f"ws-{hashlib.sha256(content).hexdigest()[:12]}"
        self._kept.pop(handle, None)
        self._kept[handle] = content
        for old in list(self._kept)[:-KEPT_WORKSPACES]:
            del self._kept[old]
        return handle

    def kept(self, handle: str) -> Json | None:
        return msgspec.json.decode(self._kept[handle], type=Json) if handle in self._kept else None


class Offer(NamedTuple):
    name: str
    summary: str
    schema: Json
    call: Callable[[Mapping[str, Any], Session], Mapping[str, object]]


def offer(function: Function) -> Offer:
    """The function takes the session as a keyword."""
    shape = arguments_of(function)
    return Offer(
        function.__name__,
        inspect.getdoc(function) or "",
        schema_of(shape),
        lambda arguments, session: function(**msgspec.structs.asdict(checked(arguments, shape)), session=session),
    )


def checked(arguments: Mapping[str, Any], shape: type[msgspec.Struct]) -> Any:
    try:
        return msgspec.convert(arguments, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{shape.__name__} cannot take these arguments: {str(error).replace('$.', '')}.") from error


def schema_of(shape: type[msgspec.Struct]) -> Json:
    """MCP wants the object at the top, where msgspec puts a reference to it."""
    definitions = msgspec.json.schema(shape)["$defs"]
    return {**definitions.pop(shape.__name__), "$defs": definitions}
