"""What a question was read as. It holds no result, so a follow-up can carry it and still start clean."""

from calendar import month_name, monthrange
from datetime import date
from typing import Annotated, Literal

import msgspec

from aquascope.core.facts.drought import month_and_year
from aquascope.core.facts.sources import in_words
from aquascope.core.records import Variable
from aquascope.core.value import Value
from aquascope.core.words import listed

Topic = Literal[
    "summary",
    "flood",
    "rarity",
    "largest",
    "lowest",
    "mean",
    "mean_high",
    "mean_low",
    "percentile",
    "duration",
    "low_flow",
    "baseflow",
    "flashiness",
    "season",
    "latest",
    "status",
    "trend",
    "flood_trend",
    "low_trend",
    "step",
    "record",
    "area",
    "dams",
    "source",
    "quality",
    "gauges",
    "climate",
    "modelled",
    "forecast",
    "elevation",
]
Method = Literal["gev", "lp3", "b17c", "gumbel"]

# These need a position, and no gauge.
OF_A_POINT: frozenset[Topic] = frozenset(["gauges", "climate", "modelled", "forecast", "elevation"])
MOST_WANTS = 9
MOST_SUBJECTS = 5


class Want(Value, frozen=True):
    """`number` is a return period, a percentage of days, a flow in m³/s or a count of gauges. `days` is 7Q10's 7.

    `over` asks for the highest or lowest whole year or month, and not for one value.
    """

    topic: Topic
    number: float | None = None
    days: int | None = None
    over: Literal["year", "month"] | None = None


class Subject(Value, frozen=True):
    name: str
    lat: float
    lon: float
    gauge: str | None = None

    @property
    def reference(self) -> str:
        """What a question can call it, with no namesake."""
        return self.gauge or f"{self.lat:.4f}, {self.lon:.4f}"


class When(Value, frozen=True):
    """Dates, and months of any year between them."""

    start: date | None = None
    end: date | None = None
    months: tuple[Annotated[int, msgspec.Meta(ge=1, le=12)], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.start or self.end or self.months)

    def __str__(self) -> str:
        first, last = self.ends()
        dates = f"{first} to {last}" if first and last else f"from {first}" if first else f"to {last}" * bool(last)
        months = listed([month_name[month] for month in self.months]) if self.months else ""
        return ", ".join(filter(None, (months, first if first == last else dates)))

    def within_a_year(self) -> bool:
        return bool(self.start and self.end and (self.end - self.start).days <= 366)

    def ends(self) -> tuple[str, str]:
        """Each as coarse as it can be: a year, a month or a day."""
        start, end = self.start, self.end
        if (not start or start.day == 1) and (not end or end.day == monthrange(end.year, end.month)[1]):
            if (not start or start.month == 1) and (not end or end.month == 12):
                return str(start.year) if start else "", str(end.year) if end else ""
            return month_and_year(start) if start else "", month_and_year(end) if end else ""
        return in_words(start) if start else "", in_words(end) if end else ""


ALWAYS = When()


class Reading(Value, frozen=True):
    """`against` is a second span of time, to set beside `when`. `us_units` marks words that ask for cfs or miles."""

    wants: Annotated[tuple[Want, ...], msgspec.Meta(max_length=MOST_WANTS)] = ()
    subjects: Annotated[tuple[Subject, ...], msgspec.Meta(max_length=MOST_SUBJECTS)] = ()
    when: When = ALWAYS
    variable: Variable | None = None
    method: Method | None = None
    against: When | None = None
    us_units: bool = False
