"""What is said and drawn of any standardised index: its latest value and its droughts."""

from datetime import date
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from aquascope.core.facts import Basis, Fact, Period, not_established
from aquascope.core.facts import drought as facts
from aquascope.core.facts.drought import DroughtIndexName, Dryness, dryness, index_title, month_and_year, two_places
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.grades import weakest
from aquascope.core.numbers import exact, number
from aquascope.core.value import Value
from aquascope.methods.drought.events import DroughtEvent, drought_events
from aquascope.methods.monthly_series import Monthly

Threshold = Annotated[float, msgspec.Meta(ge=-3, lt=0)]
AsOfYear = Annotated[int, msgspec.Meta(ge=1, le=9999)]

_EVENTS_LISTED = 5


class LatestIndex(Value, frozen=True):
    index: str
    month: date
    value: float
    dryness: Dryness


def period_of(series: Monthly) -> Period:
    years = series.known.years
    return Period(int(years[0]), int(years[-1]))


def dated_status(basis: Basis, month: date, as_of_year: int | None) -> tuple[Basis, list[Fact]]:
    """A record that ended before last year is at best a guide to today, and says so."""
    if not as_of_year or month.year >= as_of_year - 1:
        return basis, []
    ended = not_established(basis.subject, "The present state", f"its record ends in {month_and_year(month)}")
    return msgspec.structs.replace(basis, grade=weakest(basis.grade, "indicative")), [ended]


class Index(NamedTuple):
    """The period of `basis` is the one that the index is standardised on."""

    name: DroughtIndexName
    timescale: int
    series: Monthly
    basis: Basis

    @property
    def column(self) -> str:
        return "sgi" if self.name == "SGI" else f"{self.name.lower()}{self.timescale}"

    @property
    def title(self) -> str:
        return index_title(self.name, self.timescale)

    def latest(self) -> LatestIndex:
        known = self.series.known
        value = float(known.values[-1])
        return LatestIndex(self.column, known.dates[-1].item(), value, dryness(value))

    def status(self) -> facts.DroughtStatus:
        last = self.latest()
        return facts.DroughtStatus(self.basis, self.name, self.timescale, last.month, last.value, last.dryness)

    def events(self, threshold: float) -> tuple[DroughtEvent, ...]:
        return drought_events(self.column, self.series, threshold)

    def history(self, threshold: float) -> list[Fact]:
        events, basis = self.events(threshold), msgspec.structs.replace(self.basis, period=period_of(self.series))
        since = events[-1].start if events and events[-1].ongoing else None
        said: list[Fact] = [facts.DroughtCount(basis, self.name, self.timescale, threshold, len(events), since)]
        if worst := max(events, key=lambda event: event.severity, default=None):
            said.append(
                facts.WorstDrought(basis, self.name, self.timescale, worst.start, worst.end, worst.months, worst.lowest)
            )
        return said

    def omissions(self) -> list[Fact]:
        absent = tuple((np.flatnonzero(self.series.counts() == 0) + 1).tolist())
        return [facts.UnindexedMonths(self.basis, self.name, self.timescale, absent)] if absent else []

    def tables(self, threshold: float) -> tuple[Table, ...]:
        worst = sorted(self.events(threshold), key=lambda event: -event.severity)[:_EVENTS_LISTED]
        rows = tuple(
            (
                month_and_year(event.start),
                month_and_year(event.end) + " (not ended)" * event.ongoing,
                exact(event.months),
                number(event.severity),
                two_places(event.lowest),
            )
            for event in worst
        )
        columns = ("From", "To", "Months", "Severity", "Lowest")
        return (Table(f"The worst droughts by the {self.title}", columns, rows),) if rows else ()


def index_figure(indices: list[Index], threshold: float | None = None) -> Figure:
    """One or two indices on the same months."""
    lead = indices[0]
    x = coordinates(lead.series.dates.astype(np.int64))
    series = [
        Series("line", index.title, "second" if place else "main", x, coordinates(index.series.values))
        for place, index in enumerate(indices)
    ]
    if threshold:
        series.append(Series("dashed", "Drought threshold", "observed", (x[0], x[-1]), (threshold, threshold)))
    title = " and ".join(index.title for index in indices)
    return Figure(
        "_".join(index.column for index in indices),
        title,
        f"The {title} at {lead.basis.subject}. Below zero is drier than usual for the time of year.",
        Axis("Date", scale="time"),
        Axis("Standard deviations"),
        tuple(series),
    )
