"""The tools, served over standard input and output."""

from typing import Any

import anyio
import msgspec
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from aquascope import __version__
from aquascope.ai_engine.providers import Model
from aquascope.core.errors import AquaScopeError
from aquascope.mcp_server.catalogue import all_offers, call
from aquascope.mcp_server.offers import Session
from aquascope.sources.pack import Pack

_INSTRUCTIONS = (
    "For a problem at a place, call studio_start, or solve_plan and then solve_run. find_stations finds a gauge. "
    "Quote the sentences that the tools return, with their grade and limits. Numbers outside sentences are in SI."
)


def build_server(pack: Pack, handles_only: bool = False, model: Model | None = None) -> Server[Any]:
    session, offers = Session(pack, model), all_offers()
    # The engine's caches are not written for threads, but the connection must stay awake during a call.
    one_at_a_time = anyio.CapacityLimiter(1)

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[types.Tool(name=name, description=o.summary, input_schema=o.schema) for name, o in offers.items()]
        )

    def answer(name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        try:
            whole, short = call(name, arguments, session)
        except AquaScopeError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        text = types.TextContent(text=msgspec.json.encode(short).decode())
        return types.CallToolResult(content=[text], structured_content=short if handles_only else whole)

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await anyio.to_thread.run_sync(answer, params.name, params.arguments or {}, limiter=one_at_a_time)

    return Server(
        "aquascope", version=__version__, instructions=_INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
    )


def serve(pack: Pack, handles_only: bool = False, model: Model | None = None) -> None:
    async def over_stdio() -> None:
        server = build_server(pack, handles_only, model)
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(over_stdio)
