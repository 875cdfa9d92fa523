"""What has been spent at each service. It is kept in the cache, so that one run knows of the last."""

from collections.abc import Callable, Sequence

from aquascope.core.value import Value
from aquascope.sources.transport.cache import Cache
from aquascope.sources.transport.service import DAY, Allowance


class _Ledger(Value, frozen=True):
    """`spent` holds each call's time and weight, oldest first."""

    spent: tuple[tuple[float, float], ...] = ()
    closed_until: float = 0.0


class Budget:
    """As at the services, a call may start while any allowance is left, and is charged in full."""

    def __init__(self, account: str, allowances: Sequence[Allowance], cache: Cache, clock: Callable[[], float]) -> None:
        self._key, self._allowances, self._cache, self._clock = f"budget/{account}", allowances, cache, clock

    def left(self) -> float:
        """Calls that could be made now."""
        ledger, now = self._ledger(), self._clock()
        rests = [calls - sum(w for at, w in ledger.spent if at > now - seconds) for calls, seconds in self._allowances]
        return 0.0 if ledger.closed_until > now else max(0.0, min(rests, default=float("inf")))

    def wait_s(self, reserve: float = 0.0) -> float:
        """How long until a call may start, leaving this much of each allowance, or at most half."""
        ledger = self._ledger()
        opens = ledger.closed_until
        for calls, seconds in self._allowances:
            total = 0.0
            for at, weight in reversed(ledger.spent):
                total += weight
                if total >= max(calls - reserve, calls / 2):
                    opens = max(opens, at + seconds)
                    break
        return max(0.0, opens - self._clock())

    def charge(self, weight: float) -> None:
        """A negative weight gives back part of the last calls'."""
        ledger, now = self._ledger(), self._clock()
        longest = max((seconds for _, seconds in self._allowances), default=0)
        spent = [entry for entry in ledger.spent if entry[0] > now - longest]
        if weight > 0:
            spent.append((now, weight))
        while weight < 0 and spent:
            at, last = spent.pop()
            if (weight := weight + last) > 0:
                spent.append((at, weight))
        self._cache.put(self._key, _Ledger(tuple(spent), ledger.closed_until))

    def close_for(self, seconds: float) -> None:
        self._cache.put(self._key, _Ledger(self._ledger().spent, self._clock() + min(seconds, DAY)))

    def _ledger(self) -> _Ledger:
        kept = self._cache.get(self._key, _Ledger, shared=True)
        return kept.value if kept else _Ledger()
