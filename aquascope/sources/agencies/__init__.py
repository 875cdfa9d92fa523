"""The adapters, one for each agency whose records can be fetched."""

from importlib import import_module
from typing import cast

from aquascope.sources.agencies.adapter import Agency

ADAPTERS = {"usgs": "usgs", "uk_ea": "england", "hubeau": "france", "eccc": "canada", "wqp": "portal"}


def agency(source: str) -> Agency:
    """Loaded on first use, so that the page starts quickly."""
    return cast(Agency, import_module(f"{__name__}.{ADAPTERS[source]}").AGENCY)
