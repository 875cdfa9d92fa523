"""Every tool that an agent is offered, and one call of one. The SDK is not needed here, so the page can load it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import msgspec

from aquascope.core.errors import InputError
from aquascope.explore.catalogue import all_tools
from aquascope.mcp_server import solve, studio
from aquascope.mcp_server.methods import offer_method
from aquascope.mcp_server.offers import Json, Offer, Session, offer


class Called(NamedTuple):
    """`short` has a handle for the workspace, whose records are far too long for a model to read and repeat."""

    whole: Json
    short: Json


@cache
def all_offers() -> dict[str, Offer]:
    offers = (*map(offer, (*studio.TOOLS, *solve.TOOLS)), *map(offer_method, all_tools().values()))
    return {each.name: each for each in offers}


def call(name: str, arguments: Mapping[str, Any], session: Session) -> Called:
    if name not in all_offers():
        raise InputError(f"There is no tool called {name!r}.")
    whole = msgspec.json.decode(msgspec.json.encode(all_offers()[name].call(arguments, session)))
    return Called(whole, whole | {"workspace": session.keep(whole["workspace"])} if "workspace" in whole else whole)
