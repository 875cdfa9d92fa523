"""Facts read straight off a record, and facts that set gauges side by side."""

from datetime import date
from typing import Literal

from aquascope.core.facts.base import Claim, Wording
from aquascope.core.facts.floods import FLOOD_NAMES, FloodBasis
from aquascope.core.facts.low_flows import share_in_words
from aquascope.core.facts.sources import in_words
from aquascope.core.numbers import count, exact, number, position, quantity
from aquascope.core.units import Unit

Extreme = Literal["highest", "lowest", "latest"]


class RecordValue(Claim, frozen=True):
    """One published value. `among` counts the values that it was picked from, and `ties` those equal to it."""

    which: Extreme
    variable: str
    value: float
    unit: Unit
    when: str
    among: int
    ties: int = 1

    def wording(self) -> Wording:
        size, name = quantity(self.value, self.unit), f"{self.which} {self.variable}"
        if self.which == "latest":
            text = f"The {name} held for {self.basis.subject} is {size}, {self.when}."
        elif self.among == 1:
            name = self.variable
            text = f"The {name} at {self.basis.subject} was {size}, {self.when}."
        else:
            again = f" and on {count(self.ties - 1, 'later date')}" * (self.ties > 1)
            text = (
                f"The {name} at {self.basis.subject} was {size}, {self.when}{again}, among "
                f"{count(self.among, 'value')} of {self.basis.period}."
            )
        return Wording(text, name.capitalize(), size, self.when)


class RecordMean(Claim, frozen=True):
    """`per` is the time over which a depth of water fell, as in "a year", and is empty for other variables."""

    variable: str
    value: float
    unit: Unit
    per: str
    values: int
    first: date
    last: date

    def wording(self) -> Wording:
        size = f"{quantity(self.value, self.unit)} {self.per}".strip()
        dated = f"{count(self.values, 'value')} from {in_words(self.first)} to {in_words(self.last)}"
        text = f"The {self.variable} at {self.basis.subject} averaged {size}, over {dated}."
        return Wording(text, f"Average {self.variable}", size, str(self.basis.period))


class AnnualMean(Claim, frozen=True):
    """`series` names the one value of each year, such as "annual peak flow"."""

    series: str
    value: float
    unit: Unit
    years: int

    def wording(self) -> Wording:
        size, years = quantity(self.value, self.unit), f"{count(self.years, 'year')} of {self.basis.period}"
        text = f"The {self.series} at {self.basis.subject} averages {size} over {years}."
        return Wording(text, f"Mean {self.series}", size, years)


class DaysAbove(Claim, frozen=True):
    value: float
    unit: Unit
    above: int
    days: int
    last: date | None

    def wording(self) -> Wording:
        last = f", most recently on {in_words(self.last)}" if self.last else ""
        return Wording(
            f"The daily mean flow at {self.basis.subject} reached {quantity(self.value, self.unit)} on "
            f"{exact(self.above)} of {count(self.days, 'day')} ({share_in_words(self.above / self.days)}){last}, and "
            f"was below it on the other {exact(self.days - self.above)}."
        )


class Completeness(Claim, frozen=True):
    """`steps` are the days, months or years from the first value to the last. The longest gap follows `gap_after`."""

    variable: str
    step: str
    steps: int
    missing: int
    longest_gap: int
    gap_after: date

    @property
    def share(self) -> float:
        return 1 - self.missing / self.steps

    def wording(self) -> Wording:
        record, share = f"The record of {self.variable} at {self.basis.subject}", share_in_words(self.share)
        text = f"{record} has a value for each of its {count(self.steps, self.step)}."
        if self.missing:
            text = (
                f"{record} is {share} complete: it lacks {exact(self.missing)} of {count(self.steps, self.step)}. The "
                f"longest gap is {count(self.longest_gap, self.step)}, after {in_words(self.gap_after)}."
            )
        return Wording(text, "Complete", share)


class Seasons(Claim, frozen=True):
    variable: str
    high_month: str
    high: float
    low_month: str
    low: float
    unit: Unit

    def wording(self) -> Wording:
        return Wording(
            f"On average over {self.basis.period}, the {self.variable} at {self.basis.subject} is highest in "
            f"{self.high_month} ({quantity(self.high, self.unit)}) and lowest in {self.low_month} "
            f"({quantity(self.low, self.unit)})."
        )


class FloodYears(Claim, frozen=True):
    years: int
    flood: FloodBasis

    def wording(self) -> Wording:
        floods = count(self.years, f"annual {FLOOD_NAMES[self.flood]}")
        return Wording(f"A flood estimate at {self.basis.subject} rests on {floods}.")


class FloodRarity(Claim, frozen=True):
    """The standard return periods whose floods lie on each side of a flow, where the fit has one."""

    value: float
    unit: Unit
    flood: FloodBasis
    distribution: str
    above: float | None
    below: float | None

    def wording(self) -> Wording:
        sides = [
            f"{side} the {exact(period)}-year"
            for side, period in (("above", self.above), ("below", self.below))
            if period
        ]
        return Wording(
            f"At {self.basis.subject}, {quantity(self.value, self.unit)} is {' and '.join(sides)} "
            f"{FLOOD_NAMES[self.flood]} by {self.distribution}."
        )


class Provenance(Claim, frozen=True):
    """`basis.source` is the credit."""

    station: str
    lat: float
    lon: float

    def wording(self) -> Wording:
        where = f"{self.station}, at {position(self.lat, self.lon)}"
        return Wording(f"The data for {self.basis.subject} ({where}) are credited to {self.basis.source}.")


class GaugeNear(Claim, frozen=True):
    """`basis.subject` is the place that the distance is from."""

    name: str
    station: str
    distance_km: float

    def wording(self) -> Wording:
        away = quantity(self.distance_km, "km")
        return Wording(f"{self.name} ({self.station}) is {away} from {self.basis.subject}.", self.name, "", away)


class Comparison(Claim, frozen=True):
    """`basis.subject` has the largest value of the gauges compared, and `other` the smallest."""

    what: str
    other: str
    ratio: float
    same_years: bool

    def wording(self) -> Wording:
        times = number(self.ratio)
        size = "about the same as" if times == "1" else f"{times} times"
        years = "" if self.same_years else " The two records cover different years."
        return Wording(f"The {self.what} at {self.basis.subject} is {size} that at {self.other}.{years}")


Fact = (
    RecordValue
    | RecordMean
    | AnnualMean
    | DaysAbove
    | Completeness
    | Seasons
    | FloodYears
    | FloodRarity
    | Provenance
    | GaugeNear
    | Comparison
)
