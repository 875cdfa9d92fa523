"""Every tool by name, for the faces that offer them all."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module

from aquascope import explore
from aquascope.core.errors import InputError
from aquascope.core.records import Upload
from aquascope.explore.tool import TOOLS, Result, Tool
from aquascope.sources.pack import DEFAULT_PACK, UPLOAD, Pack


@cache
def all_tools() -> dict[str, Tool]:
    for module in pkgutil.walk_packages(explore.__path__, f"{explore.__name__}."):
        import_module(module.name)
    return dict(sorted(TOOLS.items()))


def has_tool(name: str) -> bool:
    """The rest are loaded only for a name that is not loaded and that `explore` does not offer itself."""
    return name in TOOLS or (name in explore.TOOL_MODULES and hasattr(explore, name)) or name in all_tools()


def find_tool(name: str) -> Tool:
    if not has_tool(name):
        raise InputError(f"There is no tool called {name!r}; choose from {', '.join(all_tools())}.")
    return TOOLS[name]


def run_on(tool: Tool, data: Upload | str | None, arguments: Mapping[str, object], pack: Pack = DEFAULT_PACK) -> Result:
    """Run a tool on a user's table, on the station with this id, or on neither if it needs no record."""
    if tool.takes_record != (data is not None):
        raise InputError(f"{tool.name} {'needs a' if tool.takes_record else 'takes no'} table or station.")
    if isinstance(data, Upload):
        return tool.run({**arguments, "source": UPLOAD, "station_id": data.name}, pack.with_uploads([data]))
    if data is not None:
        station = pack.station(data)
        arguments = {**arguments, "source": station.source, "station_id": station.station_id}
    return tool.run(arguments, pack)
