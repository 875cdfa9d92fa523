"""What went wrong with a call, in words that keep unreachable, rate-limited and refused apart."""

import math
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from aquascope.core.errors import RateLimitedError, UnreachableError
from aquascope.core.numbers import count
from aquascope.sources.transport.service import HOUR, MINUTE, Service
from aquascope.sources.transport.wire import Response

UNCONNECTED = ("connection", "blocked")

_FAULTS = {
    "connection": "no connection could be made",
    "blocked": "the connection failed, or it did not let this page read its reply",
    "stall": "it did not answer in time",
    "cut": "its reply was cut off",
    "size": "its reply is too large",
    "unread": "its reply could not be read",
}


class RefusedError(UnreachableError):
    """The service turned the request down with a status in the 400s, and perhaps a `reason`."""

    def __init__(self, service: Service, status: int, reason: str) -> None:
        said = f": {reason.rstrip('.')}" if reason else ""
        super().__init__(f"The request was refused by {service.name} with status {status}{said}.")
        self.status, self.reason = status, reason


def unreachable(service: Service, fault: str) -> UnreachableError:
    return UnreachableError(f"Could not reach {service.name}: {fault}.")


def fault_of(response: Response) -> str:
    return _FAULTS.get(response.fault, f"it gave status {response.status}")


def rate_limited(service: Service, wait_s: float, *, keyed: bool) -> RateLimitedError:
    unit, noun = (HOUR, "hour") if wait_s > 2 * HOUR else (MINUTE, "minute")
    offer = " A free key raises the limit." if service.key_header and not keyed else ""
    wait = count(max(1, math.ceil(wait_s / unit)), noun)
    return RateLimitedError(f"The limit on requests to {service.name} is used up. Try again in {wait}.{offer}")


def reason_in(response: Response, key: str) -> str:
    """The service's own words, less the key if they quote it."""
    with suppress(ValueError, msgspec.DecodeError):
        body = msgspec.json.decode(response.body, type=dict[str, object])
        texts = (body.get(name) for name in ("reason", "description", "message", "error"))
        said = next((text for text in texts if isinstance(text, str)), "")
        words = (said.replace(key, "…") if key else said).split()
        return " ".join(filter(str.isprintable, words))[:300]
    return ""


def retry_after_s(response: Response, now: float) -> float | None:
    """Retry-After is a count of seconds or an HTTP date."""
    with suppress(ValueError, OverflowError):
        return float(max(0, int(response.retry_after)))
    with suppress(ValueError):
        then = datetime.strptime(response.retry_after, "%a, %d %b %Y %H:%M:%S GMT").replace(tzinfo=UTC)
        return max(0.0, then.timestamp() - now)
    return None
