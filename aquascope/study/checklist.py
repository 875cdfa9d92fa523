"""A step as the person who reviews a plan reads it."""

from aquascope.explore.catalogue import find_tool
from aquascope.methods.registry import METHODS
from aquascope.study.plan import Fallback, Step


def call_of(step: Step) -> str:
    """The tool with the arguments that are not at their defaults."""
    defaults = find_tool(step.tool).defaults
    chosen = {name: given for name, given in step.arguments.items() if name not in defaults or given != defaults[name]}
    return f"{step.tool}({', '.join(f'{name}={_written(given)}' for name, given in chosen.items())})"


def fallback_of(step: Step) -> str:
    if not isinstance(step.fallback, Fallback):
        return "stop the study" if step.fallback else ""
    return step.fallback.step.tool if step.fallback.step else f"the branch {step.fallback.branch}"


def citations_of(step: Step) -> set[str]:
    """Those of all the tool's methods, or only of the step's own where the tool takes a choice between them."""
    tool = find_tool(step.tool)
    own = set(METHODS[step.method].citations) if step.method else set()
    return own if own and "method" in tool.arguments.__struct_fields__ else own | set(tool.citations)


def _written(argument: object) -> str:
    return f"{argument:.10g}" if isinstance(argument, float) else repr(argument)
