"""The worker's one door into Python. Requests and replies are JSON; the page's types are generated from these."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import msgspec

from aquascope.bridge.request import Request
from aquascope.core.errors import AquaScopeError, InputError
from aquascope.core.unit_system import UnitSystem, shown_in
from aquascope.sources.files import DataFiles
from aquascope.sources.live import LivePack
from aquascope.sources.transport import Transport

# Lightest first: a module is imported only when a request is not among the earlier ones.
_MODULES = (
    "places",
    "prospects",
    "watching",
    "asking",
    "questions",
    "layers",
    "providers",
    "meshes",
    "tables",
    "what_if",
    "studies",
    "agents",
)


class _Envelope(msgspec.Struct):
    type: str
    units: UnitSystem = "si"


def requests() -> Iterator[Any]:
    """Each class of request."""
    for name in _MODULES:
        module = import_module(f"{__name__}.{name}")
        yield from (kind for kind in Request.__subclasses__() if kind.__module__ == module.__name__)


class Bridge:
    def __init__(self, files: DataFiles) -> None:
        self._pack = LivePack(files)

    def handle(self, request: str, progress: Callable[[str], object], transport: Transport | None = None) -> str:
        """`{"ok": reply}`, or `{"error": words}` for a fault that the user can act on. Anything else is raised."""
        try:
            name, units = msgspec.structs.astuple(msgspec.json.decode(request, type=_Envelope))
            kind = next((kind for kind in requests() if kind.__name__ == name), None)
            if kind is None:
                raise InputError(f"The request could not be read: there is none of the type {name!r}.")
            fields = msgspec.json.decode(request, type=dict[str, msgspec.Raw])
            fields.pop("units", None)
            with shown_in(units):
                asked = msgspec.json.decode(msgspec.json.encode(fields), type=kind)
                pack = self._pack.through(transport) if transport else self._pack
                reply = asked.answer(pack, lambda event: progress(_json(event)))
        except AquaScopeError as error:
            return _json({"error": str(error)})
        except msgspec.DecodeError as error:
            return _json({"error": f"The request could not be read: {error}."})
        return _json({"ok": reply})


def _json(content: object) -> str:
    return msgspec.json.encode(content).decode()
