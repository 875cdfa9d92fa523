"""What a tool's own arguments tell the reader about the file that it is run on."""

from collections.abc import Mapping

from aquascope.core.records import VARIABLES, Variable
from aquascope.explore.tool import Tool


def expected_variable(tool: Tool, arguments: Mapping[str, object]) -> Variable:
    """What a column that names no variable is taken to hold."""
    named = next((variable for variable in VARIABLES if variable == arguments.get("variable")), None)
    if arguments.get("depth"):
        return "groundwater_depth"
    return named or tool.reads


def shared_choices(arguments: Mapping[str, object]) -> dict[str, object]:
    return {key: arguments[key] for key in ("area_km2",) if key in arguments}
