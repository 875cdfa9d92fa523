"""The type of any tool's result, by which a stored one is read back. Importing it loads every tool."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, TypeAlias

from aquascope.explore.catalogue import all_tools
from aquascope.explore.tool import NoResult, Result

if TYPE_CHECKING:
    ToolResult: TypeAlias = Result
else:
    ToolResult = reduce(operator.or_, (tool.returns for tool in all_tools().values()), NoResult)
