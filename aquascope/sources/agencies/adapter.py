"""What an agency's adapter gives, in SI units and with the agency's own flags."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from aquascope.core.errors import NoDataError
from aquascope.core.geography import Box
from aquascope.core.records import Variable
from aquascope.core.value import Value
from aquascope.sources.stations import Station, StationKind
from aquascope.sources.transport import Call, Service, Transport
from aquascope.sources.transport.failures import unreachable

T = TypeVar("T")

# A day, its value if there is one, and its flags joined by commas.
Reading = tuple[date, float | None, str]


class Description(Value, frozen=True):
    """`series` holds each variable worth asking for, with the agency's names for the series that it lists."""

    station: Station
    series: dict[Variable, tuple[str, ...]]


class Wanted(NamedTuple):
    station_id: str
    variable: Variable
    series: tuple[str, ...] = ()
    since: date | None = None


class Agency(NamedTuple):
    """`ids` matches its station ids. `bad` and `provisional` are among its flags; a provisional value may change."""

    service: Service
    ids: str
    extents: tuple[Box, ...]
    kinds: tuple[StationKind, ...]
    describe: Callable[[Transport, str], Description]
    read: Callable[[Transport, Wanted], list[Reading]]
    in_box: Callable[[Transport, Box, StationKind], list[Station]]
    bad: frozenset[str] = frozenset()
    provisional: frozenset[str] = frozenset()
    spelled: Callable[[str], str] = str.upper
    read_together: Callable[[Transport, list[Wanted]], dict[Wanted, list[Reading]]] | None = None
    bad_in_wells: frozenset[str] = frozenset()
    # The series to ask a listed well for, where several wells can be read together.
    well_series: tuple[str, ...] = ()

    def bad_for(self, variable: Variable) -> frozenset[str]:
        return self.bad | self.bad_in_wells if variable.startswith("groundwater") else self.bad


def no_station(service: Service, station_id: str) -> NoDataError:
    return NoDataError(f"There is no station {station_id} at {service.name}.")


def bbox(box: Box) -> str:
    return ",".join(f"{edge:g}" for edge in box)


def in_windows(transport: Transport, total: int, calls: Sequence[Call], rows: Callable[[bytes], list[T]]) -> list[T]:
    """A record too long for one reply, fetched side by side in spans of years, and checked against its count."""
    try:
        found = [row for window in transport.get_all(calls, rows) for row in window]
    except NoDataError:
        found = []
    if len(found) != total:
        raise unreachable(calls[0].service, "it sent only part of the record")
    return found


def windows(first: date, last: date, years: int) -> list[tuple[date, date]]:
    starts = range(first.year, last.year + 1, years)
    return [(max(first, date(year, 1, 1)), date(year + years - 1, 12, 31)) for year in starts]
