"""A modelled daily series in the cache, which grows at either end instead of being fetched again."""

from collections.abc import Callable
from datetime import date, timedelta

from aquascope.core.value import Value
from aquascope.sources.transport import Kept, Transport

# The newest days of a reanalysis are provisional for up to three months.
_REVISED = timedelta(92)
_DAY = timedelta(1)


class Daily(Value, frozen=True):
    """A value for each day from `start`, with `None` at a gap."""

    start: date
    values: list[float | None]

    @property
    def end(self) -> date:
        return self.start + (len(self.values) - 1) * _DAY

    def then(self, later: "Daily") -> "Daily":
        """Where the two overlap, `later` stands."""
        offset = (later.start - self.start).days
        if offset < 0:
            return later
        gap: list[float | None] = [None] * (offset - len(self.values))
        return Daily(self.start, self.values[:offset] + gap + later.values + self.values[offset + len(later.values) :])


Fetch = Callable[[Transport, date, date], Daily]


def kept_daily(transport: Transport, key: str, first: date, last: date, fresh_s: float, fetch: Fetch) -> Kept[Daily]:
    """The series from `first` or earlier. It stops short of `last` only if it is fresh, or cannot be topped up."""

    def complete(through: Transport, old: Daily | None) -> Daily:
        if old is None:
            return fetch(through, first, last)
        if first < old.start:
            old = fetch(through, first, old.start - _DAY).then(old)
        return old.then(fetch(through, max(old.start, old.end - _REVISED), last)) if old.end < last else old

    held = transport.cache.get(key, Daily)
    if held and held.value.start <= first and last <= held.value.end:
        return held
    # A few years held for a glance must not stand in for the whole record.
    if held and first < held.value.start:
        return transport.cache.put(key, complete(transport, held.value))
    return transport.kept(key, Daily, fresh_s, complete)
