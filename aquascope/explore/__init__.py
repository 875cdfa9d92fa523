"""The tools. Each of these is loaded on first use, so that the page starts quickly; `catalogue` loads them all."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

TOOL_MODULES = {
    "analyze_station": "station",
    "assess_site": "site",
    "compare_distributions": "flood_diagnostics",
    "describe_catchment": "catchment",
    "flood_frequency": "floods",
    "get_timeseries": "timeseries",
    "hydrograph": "hydrographs",
    "pooled_growth_curve": "change.pooling",
}


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in TOOL_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    tool: Callable[..., Any] = getattr(import_module(f"{__name__}.{TOOL_MODULES[name]}"), name)
    return tool
