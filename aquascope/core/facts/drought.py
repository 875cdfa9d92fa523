"""Facts about drought and groundwater."""

from calendar import month_name
from datetime import date
from typing import Literal

from aquascope.core.facts.base import Claim, Limit, Wording
from aquascope.core.numbers import (
    count,
    exact,
    number,
    percent,
    quantity,
    setting,
    span,
)
from aquascope.core.words import listed

DroughtIndexName = Literal["SPI", "SPEI", "SGI"]
Dryness = Literal[
    "extremely dry", "severely dry", "moderately dry", "near normal", "moderately wet", "very wet", "extremely wet"
]

_DRY: tuple[Dryness, ...] = ("near normal", "moderately dry", "severely dry", "extremely dry")
_WET: tuple[Dryness, ...] = ("near normal", "moderately wet", "very wet", "extremely wet")


def dryness(index: float) -> Dryness:
    """WMO's classes, of the index as it is shown, so that the word and the figure agree."""
    return (_DRY if index < 0 else _WET)[sum(abs(round(index, 2)) >= edge for edge in (1, 1.5, 2))]


def two_places(value: float) -> str:
    return number(round(value, 2))


def month_and_year(month: date) -> str:
    return f"{month_name[month.month]} {month.year}"


def index_title(index: DroughtIndexName, timescale: int) -> str:
    return index if index == "SGI" else f"{timescale}-month {index}"


class DroughtStatus(Claim, frozen=True):
    """The last month that has an index. The period is the one that it is compared with."""

    index: DroughtIndexName
    timescale: int
    month: date
    value: float
    dryness: Dryness

    def wording(self) -> Wording:
        title, value, when = index_title(self.index, self.timescale), two_places(self.value), month_and_year(self.month)
        state = self.dryness.replace("dry", "low").replace("wet", "high") if self.index == "SGI" else self.dryness
        return Wording(
            f"In {when} the {title} at {self.basis.subject} was {value}, which is {state} "
            f"for the time of year against {self.basis.period}.",
            title,
            value,
            f"{state}, {when}",
        )


class DroughtVerdict(Claim, frozen=True):
    """`indices` are those in a drought class, or else the driest. `since` starts a drought that has not ended."""

    month: date
    indices: tuple[tuple[DroughtIndexName, int, float], ...]
    in_drought: bool
    since: date | None

    def wording(self) -> Wording:
        readings = listed(
            [
                f"the {index_title(name, months)} was {two_places(value)} ({dryness(value)})"
                for name, months, value in self.indices
            ]
        )
        when, driest = month_and_year(self.month), dryness(min(value for _, _, value in self.indices))
        state = "Recovering" if self.since else "No drought"
        verdict = (
            f"was recovering from a drought that began in {month_and_year(self.since)}"
            if self.since
            else "was not in drought"
        )
        return Wording(
            f"In {when} {self.basis.subject} {'was in drought' if self.in_drought else verdict}: "
            f"{readings}, against {self.basis.period}.",
            "State of drought",
            driest.capitalize() if self.in_drought else state,
            when,
        )


class IndexDivergence(Claim, frozen=True):
    """The mean of the SPEI less the SPI over the last `years`."""

    timescale: int
    years: int
    difference: float

    def wording(self) -> Wording:
        gap = f"{two_places(abs(self.difference))} {'below' if self.difference < 0 else 'above'}"
        meaning = f"evaporation has made those years {'drier' if self.difference < 0 else 'wetter'} than the rain shows"
        return Wording(
            f"Over the last {count(self.years, 'year')} of the record at {self.basis.subject}, the "
            f"{index_title('SPEI', self.timescale)} ran on average {gap} the SPI, so "
            f"{meaning if abs(self.difference) >= 0.1 else 'the two tell the same story'}."
        )


class DroughtCount(Claim, frozen=True):
    """`running_since` is the start of a drought that had not ended by the last month."""

    index: DroughtIndexName
    timescale: int
    threshold: float
    droughts: int
    running_since: date | None

    def wording(self) -> Wording:
        title, reaching = index_title(self.index, self.timescale), f"reaching {number(self.threshold)}"
        text = (
            f"The {title} at {self.basis.subject} shows {count(self.droughts, 'drought')} over {self.basis.period}, "
            f"counting each run below zero that reaches {number(self.threshold)}."
        )
        if self.running_since:
            text += f" The last began in {month_and_year(self.running_since)} and had not ended with the record."
        return Wording(text, f"Droughts by the {title}", exact(self.droughts), f"{reaching}, {self.basis.period}")


class WorstDrought(Claim, frozen=True):
    index: DroughtIndexName
    timescale: int
    start: date
    end: date
    months: int
    lowest: float

    def wording(self) -> Wording:
        title, length = index_title(self.index, self.timescale), count(self.months, "month")
        when = f"{month_and_year(self.start)} to {month_and_year(self.end)}"
        return Wording(
            f"The drought with the largest summed {title} at {self.basis.subject} over {self.basis.period} ran from "
            f"{when} ({length}) and reached {two_places(self.lowest)}.",
            f"Worst drought by the {title}",
            length,
            when,
        )


class UnindexedMonths(Limit, frozen=True):
    """`months` count from 1."""

    index: DroughtIndexName
    timescale: int
    months: tuple[int, ...]

    def wording(self) -> Wording:
        cause = {"SPI": "are too often rainless or vary too little", "SPEI": "vary too little", "SGI": "are too few"}
        return Wording(
            f"The {index_title(self.index, self.timescale)} at {self.basis.subject} is not given for "
            f"{listed([month_name[month] for month in self.months])}, when the values {cause[self.index]}."
        )


class PartMonthsOfRain(Limit, frozen=True):
    months: int

    def wording(self) -> Wording:
        return Wording(
            f"The record at {self.basis.subject} lacks up to three days in {count(self.months, 'month')}; "
            "each such day takes its month's mean."
        )


class InterpolatedHeads(Limit, frozen=True):
    filled: int
    months: int

    def wording(self) -> Wording:
        return Wording(
            f"Of the {count(self.months, 'monthly level')} behind the SGI at {self.basis.subject}, "
            f"{exact(self.filled)} had no reading and came from a straight line between dips."
        )


class DriftingHeads(Limit, frozen=True):
    """`share` is the part of the index's variance that a straight line in time explains."""

    direction: Literal["rise", "fall"]
    share: float

    def wording(self) -> Wording:
        return Wording(
            f"A long-term {self.direction} in the water table accounts for {percent(self.share)} of the variance of "
            f"the SGI at {self.basis.subject}, so its highs and lows may reflect pumping or another lasting change "
            "more than the weather."
        )


class GroundwaterResponse(Claim, frozen=True):
    """`close` holds the shortest and longest timescales whose correlation is nearly as high."""

    timescale: int
    lag: int
    correlation: float
    pairs: int
    close: tuple[int, int]

    def wording(self) -> Wording:
        lag = f"a lag of {count(self.lag, 'month')}" if self.lag else "no further lag"
        fit = f"correlation {two_places(self.correlation)} over {count(self.pairs, 'month')}"
        shortest, longest = self.close
        others = f" Sums over {shortest} to {longest} months do nearly as well." if shortest < longest else ""
        return Wording(
            f"The SGI at {self.basis.subject} best follows the rain summed over {count(self.timescale, 'month')}, "
            f"with {lag} ({fit}).{others}",
            "Response to rain",
            count(self.timescale, "month"),
            f"{lag}; {fit}",
        )


class ResponseAtSearchLimit(Limit, frozen=True):
    what: Literal["timescale", "lag"]
    months: int

    def wording(self) -> Wording:
        return Wording(
            f"The best {self.what} at {self.basis.subject} is the longest that was tried, "
            f"{count(self.months, 'month')}, so the true one may be longer."
        )


class MeanRecharge(Claim, frozen=True):
    """All depths are mm a year."""

    value: float
    lowest: float
    highest: float
    rises_only: float
    years: int
    specific_yield: float

    def wording(self) -> Wording:
        size = quantity(self.value, "mm a year")
        spread = f", ranging from {span(self.lowest, self.highest, 'mm')}" if self.years > 1 else ""
        return Wording(
            f"With a specific yield of {exact(self.specific_yield)}, recharge at {self.basis.subject} averages {size} "
            f"over {count(self.years, 'water year')}{spread}. The rises alone, with no allowance for drainage, give "
            f"{quantity(self.rises_only, 'mm a year')}.",
            "Recharge",
            size,
            f"specific yield {exact(self.specific_yield)}, {self.basis.period}",
        )


class RechargeAssumptions(Limit, frozen=True):
    tolerance_m: float

    def wording(self) -> Wording:
        return Wording(
            f"Recharge at {self.basis.subject} is in proportion to the specific yield given. It holds only for an "
            "unconfined aquifer whose rises come from recharge, not from a river or a pump being stopped. "
            f"Swings of up to {setting(self.tolerance_m, 'm')} are taken as noise."
        )


class SparseDips(Limit, frozen=True):
    spacing_days: int

    def wording(self) -> Wording:
        return Wording(
            f"The readings at {self.basis.subject} are typically {count(self.spacing_days, 'day')} apart. Rises "
            "between them are missed, so recharge is likely to be understated."
        )


Fact = (
    DroughtStatus
    | DroughtVerdict
    | IndexDivergence
    | DroughtCount
    | WorstDrought
    | UnindexedMonths
    | PartMonthsOfRain
    | InterpolatedHeads
    | DriftingHeads
    | GroundwaterResponse
    | ResponseAtSearchLimit
    | MeanRecharge
    | RechargeAssumptions
    | SparseDips
)
