"""What carries requests: httpx in CPython, the browser's own fetch in the worker."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

# Several times the longest daily record.
MOST_BYTES = 200_000_000
# A reply that trickles in is given up after this many timeouts.
TIMEOUTS_IN_ALL = 6


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    timeout_s: float


class Response(NamedTuple):
    """With no whole reply the status is 0, and `fault` is "stall", "cut", "size" or "connection".

    A browser cannot tell a failed connection from a reply that it may not read, and gives "blocked" for both.
    """

    status: int
    body: bytes = b""
    retry_after: str = ""
    fault: str = ""
    # Whether its CORS header lets any page read it. Only CPython can see that.
    any_origin: bool = False


class Wire(Protocol):
    """Both methods raise `CancelledError` once the work is no longer wanted."""

    def send(self, requests: Sequence[Request]) -> list[Response]: ...

    def wait(self, seconds: float) -> None: ...
