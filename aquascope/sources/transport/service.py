"""A public service, its limits, and one call to it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Allowance(NamedTuple):
    """Calls, counted by their weights, in any stretch of this many seconds."""

    calls: float
    seconds: float


class Service(NamedTuple):
    """`name` follows "Could not reach", so it has its article: "the USGS"."""

    key: str
    name: str
    address: str
    allowances: tuple[Allowance, ...] = ()
    # Services with the same account share a budget.
    account: str = ""
    # How long it may stay silent, and how long when something older could serve instead.
    timeout_s: float = 45
    brief_timeout_s: float = 5
    # The longest that is worth waiting for its limit to lift.
    patience_s: float = 20
    tries: int = 3
    at_once: int = 4
    # The wait that a refusal for rate implies, from the reason that it gives, when there is no Retry-After.
    wait_for: Callable[[str], float | None] = lambda reason: None
    # The header that takes a user's key, and what the key allows.
    key_header: str = ""
    keyed_allowances: tuple[Allowance, ...] = ()


class Call(NamedTuple):
    """`path` is as it will be sent, so any id in it is quoted."""

    service: Service
    path: str
    query: Mapping[str, str | float | list[str]] = {}
    weight: float = 1

    def asking(self, query: Mapping[str, str | float | list[str]]) -> "Call":
        return self._replace(query={**self.query, **query})
