"""Calls within each service's budget, tried again when that may help, and answered from the cache when it can be."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from datetime import UTC, date, datetime
from typing import Self, TypeVar
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import msgspec

from aquascope.core.errors import InputError, NoDataError, UnreachableError
from aquascope.sources.transport.budget import Budget
from aquascope.sources.transport.cache import Cache, Kept, MemoryStore, Store
from aquascope.sources.transport.failures import (
    UNCONNECTED,
    RefusedError,
    fault_of,
    rate_limited,
    reason_in,
    retry_after_s,
    unreachable,
)
from aquascope.sources.transport.service import MINUTE, Call, Service
from aquascope.sources.transport.wire import Request, Response, Wire

T = TypeVar("T")
Parse = Callable[[bytes], T]

MOST_PAGES = 40
_WHOLE = (200, 206)
_FIRST_PAUSE_S = 0.3
# A service that did not answer is left alone this long, so that one study does not wait for it at every step.
_DOWN_S = 30


class _Needed(Exception):
    """Stops a rehearsal at its first call."""

    def __init__(self, call: Call, request: Request) -> None:
        self.call, self.request = call, request


class Transport:
    """With no `wire` it is offline, and only the cache answers.

    `root` stands in for every service, each at `root/KEY`.
    """

    def __init__(
        self,
        wire: Wire | None = None,
        store: Store | None = None,
        root: str = "",
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._wire, self._root, self._keys, self.clock = wire, root.rstrip("/"), dict[str, str](), clock
        self.cache = Cache(store or MemoryStore(), f"{self._root}|", clock)
        self._down: dict[str, tuple[float, str]] = {}
        self._brief, self._reserve, self._patience_s = False, 0.0, math.inf
        self._rehearsing, self._early = False, dict[str, Response]()

    @property
    def offline(self) -> bool:
        return self._wire is None

    def today(self) -> date:
        return datetime.fromtimestamp(self.clock(), UTC).date()

    def over(self, wire: Wire | None) -> Self:
        """The same cache and budgets through another wire, or through none."""
        other = copy(self)
        other._wire, other._down = wire, {}
        return other

    def keyed(self, keys: Mapping[str, str]) -> Self:
        """With a user's keys, by service. They go into a header and nowhere else."""
        other = copy(self)
        other._keys = {service: key.strip() for service, key in keys.items()}
        return other

    def briefly(self) -> Self:
        """For when something older can serve: one short try, and no waiting for a limit to lift."""
        other = copy(self)
        other._brief, other._patience_s = True, 1.0
        return other

    def impatient(self) -> Self:
        """For when someone is watching: it tries again, but reports a limit that would take long to lift."""
        other = copy(self)
        other._patience_s = min(self._patience_s, 3.0)
        return other

    def leaving(self, calls: float) -> Self:
        """For work that can be cut short: it leaves this many calls in each budget, or half if that is less."""
        other = copy(self)
        other._reserve = calls
        return other

    def sparingly(self) -> Self:
        """For work that nobody asked for by name, such as filling in the map."""
        return self.impatient().leaving(math.inf)

    def budget(self, service: Service) -> Budget:
        account = service.account or service.key
        if self._key(service):
            return Budget(f"{account}/keyed", service.keyed_allowances, self.cache, self.clock)
        return Budget(account, service.allowances, self.cache, self.clock)

    def kept(self, key: str, shape: type[T], fresh_s: float, fetch: Callable[[Self, T | None], T]) -> Kept[T]:
        """The cache's value while it is fresh, or if it cannot be renewed. `fetch` gets the old one to top up."""
        held = self.cache.get(key, shape)
        if held and (self.offline or 0 <= self.clock() - held.fetched_at < fresh_s):
            return held
        try:
            return self.cache.put(key, fetch(self.briefly(), held.value) if held else fetch(self, None))
        except (UnreachableError, NoDataError) as trouble:
            if not held:
                raise
            return Kept(held.value, held.fetched_at, str(trouble))

    def get(self, call: Call, parse: Parse[T]) -> T:
        """`parse` raises `ValueError` or a msgspec error for a body that is not the whole of what was asked for."""
        return self.get_all([call], parse)[0]

    def get_all(self, calls: Sequence[Call], parse: Parse[T]) -> list[T]:
        """Calls to one service, several at once. If any fails, all do."""
        step = calls[0].service.at_once if calls else 1
        return [
            value for first in range(0, len(calls), step) for value in self._batch(calls[first : first + step], parse)
        ]

    def pages(self, call: Call, parse: Parse[T], following: Callable[[T, Call], Call | None]) -> list[T]:
        """Every page or none, since part of an unsorted record is a random sample of it."""
        pages = [self.get(call, parse)]
        asked = [call]
        while after := following(pages[-1], asked[-1]):
            if after in asked or len(pages) == MOST_PAGES:
                raise unreachable(call.service, "its pages do not come to an end")
            asked.append(after)
            try:
                pages.append(self.get(after, parse))
            except NoDataError as error:
                raise unreachable(call.service, "a page of its reply was missing") from error
        return pages

    def ahead(self, jobs: Sequence[Callable[[Self], object]]) -> Self:
        """A transport for these jobs that already has the reply to each one's first call, fetched side by side."""
        rehearsal, ready, needs = copy(self), copy(self), list[_Needed]()
        rehearsal._rehearsing, ready._early = True, {}
        for job in jobs:
            try:
                job(rehearsal)
            except _Needed as stop:
                needs.append(stop)
            except (UnreachableError, NoDataError):
                continue
        at_once = min((need.call.service.at_once for need in needs), default=1)
        for first in range(0, len(needs) if self._wire and at_once > 1 else 0, at_once):
            sent = []
            for need in needs[first : first + at_once]:
                if not (budget := self.budget(need.call.service)).wait_s(self._reserve):
                    budget.charge(need.call.weight)
                    sent.append(need.request)
            responses = self._wire.send(sent) if self._wire else []
            ready._early |= {request.url: response for request, response in zip(sent, responses, strict=True)}
            # Whatever goes wrong is dealt with when the jobs are run.
            if not responses or any(response.status not in _WHOLE for response in responses):
                break
        return ready

    def _batch(self, calls: Sequence[Call], parse: Parse[T]) -> list[T]:
        service, done = calls[0].service, dict[int, T]()
        if self._wire is None:
            raise UnreachableError(f"AquaScope is offline, and has nothing stored for this from {service.name}.")
        until, fault = self._down.get(service.key, (0.0, ""))
        if self.clock() < until:
            raise unreachable(service, fault)
        if self._rehearsing:
            raise _Needed(calls[0], self._request(calls[0]))
        budget, tries = self.budget(service), 1 if self._brief else service.tries
        for attempt in range(tries):
            waiting = [place for place in range(len(calls)) if place not in done]
            failed: list[Response] = []
            for place, response in zip(
                waiting, self._send(self._wire, [calls[p] for p in waiting], budget), strict=True
            ):
                if response.status not in _WHOLE:
                    # A call that fails costs one, and one that never arrived nothing.
                    budget.charge((response.fault not in UNCONNECTED) - calls[place].weight)
                    failed.append(response)
                    continue
                try:
                    done[place] = parse(response.body)
                except (ValueError, msgspec.DecodeError):
                    failed.append(Response(0, fault="unread"))
            if not failed:
                return [done[place] for place in range(len(calls))]
            pause = max(self._pause(service, budget, each, attempt, attempt + 1 == tries) for each in failed)
            response = next((each for each in failed if each.fault == "stall"), failed[0])
            # A second wait as long as the first would feel like a hang, and a second failure to connect is enough.
            hopeless = response.fault in ("stall", "size") or (response.fault in UNCONNECTED and attempt)
            if hopeless or attempt + 1 == tries or pause > self._patience(service):
                break
            self._wire.wait(pause)
        if response.fault in (*UNCONNECTED, "stall"):
            self._down[service.key] = self.clock() + _DOWN_S, fault_of(response)
        raise unreachable(service, fault_of(response))

    def _send(self, wire: Wire, calls: Sequence[Call], budget: Budget) -> list[Response]:
        requests = list(map(self._request, calls))
        if len(requests) == 1 and (early := self._early.pop(requests[0].url, None)):
            return [early]
        for call in calls:
            wait_s = budget.wait_s(self._reserve)
            if wait_s > self._patience(call.service):
                raise rate_limited(call.service, wait_s, keyed=bool(self._key(call.service)))
            if wait_s:
                wire.wait(wait_s)
            budget.charge(call.weight)
        return wire.send(requests)

    def _patience(self, service: Service) -> float:
        return min(service.patience_s, self._patience_s)

    def _pause(self, service: Service, budget: Budget, response: Response, attempt: int, last: bool) -> float:
        """How long to leave before trying again. Raises if that cannot help."""
        asked, key = retry_after_s(response, self.clock()), self._key(service)
        if response.status == 204:
            raise NoDataError(f"The reply from {service.name} was empty.")
        if response.status == 429:
            asked = service.wait_for(reason_in(response, key)) if asked is None else asked
            if last or (asked or 0) > self._patience(service):
                budget.close_for(wait_s := MINUTE if asked is None else asked)
                raise rate_limited(service, wait_s, keyed=bool(key))
        elif 400 <= response.status < 500 and response.status != 408:
            raise RefusedError(service, response.status, reason_in(response, key))
        return _FIRST_PAUSE_S * 3.0**attempt if asked is None else asked

    def _key(self, service: Service) -> str:
        key = self._keys.get(service.key, "") if service.key_header else ""
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"The key for {service.name} has a character that no key has. Copy it again.")
        return key

    def _request(self, call: Call) -> Request:
        service, key = call.service, self._key(call.service)
        base = f"{self._root}/{service.key}" if self._root else service.address
        query = urlencode(call.query, doseq=True, safe=",/:", quote_via=quote)
        timeout_s = service.brief_timeout_s if self._brief else service.timeout_s
        return Request(
            f"{base}{call.path}{'?' if query else ''}{query}", {service.key_header: key} if key else {}, timeout_s
        )


def linked(call: Call, link: str | None) -> Call | None:
    """The call for a reply's link to its next page. Only the query is taken, so no reply can send a key elsewhere."""
    return call._replace(query=parse_qs(urlsplit(link).query)) if link else None
