"""WebMCP: the MCP server's tools, for an agent in the browser."""

from copy import copy
from functools import cache
from typing import TYPE_CHECKING

import msgspec

from aquascope.bridge.request import Emit, Request
from aquascope.core.errors import InputError
from aquascope.core.value import Value
from aquascope.sources.pack import DEFAULT_PACK, Pack

if TYPE_CHECKING:
    from aquascope.mcp_server.offers import Session

# A page has no folder to write to.
_LEFT_OUT = ("studio_export",)


class AgentTool(Value, frozen=True):
    """`schema` is JSON text."""

    name: str
    description: str
    schema: str


class ListAgentTools(Request, frozen=True):
    def answer(self, _pack: Pack, _: Emit) -> tuple[AgentTool, ...]:
        from aquascope.mcp_server.catalogue import all_offers  # noqa: PLC0415  It loads every tool.

        offers = (each for each in all_offers().values() if each.name not in _LEFT_OUT)
        return tuple(AgentTool(each.name, each.summary, msgspec.json.encode(each.schema).decode()) for each in offers)


class CallAgentTool(Request, frozen=True):
    """`arguments` and the reply are JSON text. The handles of workspaces last as long as the worker."""

    name: str
    arguments: str

    def answer(self, pack: Pack, _: Emit) -> str:
        from aquascope.mcp_server.catalogue import call  # noqa: PLC0415

        if self.name in _LEFT_OUT:
            raise InputError(f"{self.name} is not offered in a page.")
        arguments = msgspec.json.decode(self.arguments, type=dict[str, object])
        # The copy shares the workspaces, and reads through this request's own connection.
        session = copy(_session())
        session.pack = pack
        return msgspec.json.encode(call(self.name, arguments, session).short).decode()


@cache
def _session() -> "Session":
    from aquascope.mcp_server.offers import Session  # noqa: PLC0415

    return Session(DEFAULT_PACK)
