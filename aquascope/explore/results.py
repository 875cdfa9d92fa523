"""`ToolResult` is the type of any tool's result, by which a stored one is read back. Naming it loads every tool."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, TypeAlias

from aquascope.explore.catalogue import all_tools
from aquascope.explore.tool import NoResult, Result

if TYPE_CHECKING:
    ToolResult: TypeAlias = Result
else:

    def __getattr__(name: str) -> object:
        if name != "ToolResult":
            raise AttributeError(name)
        return reduce(operator.or_, (tool.returns for tool in all_tools().values()), NoResult)
