"""Facts about everyday and low flows."""

from datetime import date
from typing import Literal

from aquascope.core.facts.base import Claim, Interval, Limit, Wording
from aquascope.core.facts.drought import month_and_year
from aquascope.core.numbers import count, exact, number, percent, quantity
from aquascope.core.units import Unit
from aquascope.core.value import Value


def share_in_words(share: float) -> str:
    """Never rounds a share with some failure in it up to 100 %."""
    return "over 99.9 %" if 0.9995 <= share < 1 else percent(share)


class MeanFlow(Claim, frozen=True):
    value: float
    unit: Unit

    def wording(self) -> Wording:
        size = quantity(self.value, self.unit)
        return Wording(f"The mean flow at {self.basis.subject} is {size}.", "Mean flow", size, str(self.basis.period))


class FlowPercentile(Claim, frozen=True):
    exceeded_pct: float
    value: float
    unit: Unit

    def wording(self) -> Wording:
        size, days = quantity(self.value, self.unit), f"on {exact(self.exceeded_pct)} % of days"
        name = f"Q{exact(self.exceeded_pct)}"
        text = f"The flow at {self.basis.subject} is at least {size} {days}."
        if not self.value:
            dry = f"the river is dry on at least {exact(100 - self.exceeded_pct)} % of days"
            text = f"{name} at {self.basis.subject} is {size}: {dry}."
        return Wording(text, name, size, f"reached {days}")


class RecentFlow(Claim, frozen=True):
    """A month's mean flow, ranked among that month's in `years` years. The classes are the USGS's."""

    month: date
    flow_m3s: float
    median_m3s: float
    percentile: float
    years: int

    def wording(self) -> Wording:
        classes = ("much below normal", "below normal", "normal", "above normal", "much above normal")
        share, when = self.percentile, month_and_year(self.month)
        state = classes[(share >= 0.1) + (share >= 0.25) + (share > 0.75) + (share > 0.9)]
        size = quantity(self.flow_m3s, "m³/s")
        return Wording(
            f"In {when} the flow at {self.basis.subject} was {state} for the time of year: {size}, against a median "
            f"of {quantity(self.median_m3s, 'm³/s')}. About {quantity(100 * share, '%', 2)} of "
            f"{count(self.years, 'year')} were lower.",
            "Latest month's flow",
            size,
            f"{state}, {when}",
        )


class DryDays(Claim, frozen=True):
    share: float

    def wording(self) -> Wording:
        share = share_in_words(self.share)
        return Wording(f"There is no flow at {self.basis.subject} on {share} of days.", "Dry days", share)


class LowFlowQuantile(Claim, frozen=True):
    days: int
    return_period: float
    value: float
    unit: Unit
    interval: Interval

    def wording(self) -> Wording:
        name, size = f"{self.days}Q{exact(self.return_period)}", quantity(self.value, self.unit)
        limits = self.interval.in_words(self.unit)
        return Wording(
            f"The {self.days}-day, {exact(self.return_period)}-year low flow ({name}) at {self.basis.subject} is "
            f"{size} ({limits}).",
            name,
            size,
            limits,
        )


class LowFlowYears(Claim, frozen=True):
    """The years behind a low-flow fit. `left_out` counts those that have some flows but not all."""

    days: int
    years: int
    first_month: str
    zero_years: int
    left_out: int
    lowest: float
    lowest_year: int
    unit: Unit

    def wording(self) -> Wording:
        lowest = (
            f"was zero in {self.zero_years} of them"
            if self.zero_years
            else f"was {quantity(self.lowest, self.unit)}, in the year ending in {self.lowest_year}"
        )
        aside = f" That leaves out {count(self.left_out, 'incomplete year')}." * bool(self.left_out)
        return Wording(
            f"The record of {self.basis.subject} has {count(self.years, 'climatic year')} with no gap, from "
            f"1 {self.first_month}, and the lowest {self.days}-day flow {lowest}.{aside}"
        )


class LowFlowDrift(Limit, frozen=True):
    """A significant trend in the annual minima, which a frequency curve takes to have none."""

    days: int
    direction: Literal["rising", "falling"]

    def wording(self) -> Wording:
        return Wording(
            f"Each year's lowest {self.days}-day flow at {self.basis.subject} has been {self.direction} "
            "(Mann-Kendall test at the 5 % level), so a fit to the whole record may not describe the river today."
        )


class LowFlowSkew(Limit, frozen=True):
    skew: float

    def wording(self) -> Wording:
        return Wording(
            f"The logarithms of the annual low flows at {self.basis.subject} have a skew of {number(self.skew, 2)}, so "
            "a few extreme years set the shape of the fitted curve. Check it against the observed flows."
        )


class GaugeNote(Limit, frozen=True):
    """What the station list says of the gauge's flows, as whole sentences."""

    note: str

    def wording(self) -> Wording:
        return Wording(f"{self.basis.subject}: {self.note}")


class BaseflowIndex(Claim, frozen=True):
    value: float
    separation: str

    def wording(self) -> Wording:
        index = number(self.value, 2)
        return Wording(
            f"The baseflow index at {self.basis.subject} is {index} by {self.separation}.",
            "Baseflow index",
            index,
            self.separation,
        )


class Flashiness(Claim, frozen=True):
    value: float

    def wording(self) -> Wording:
        return Wording(
            f"The flow at {self.basis.subject} changes from one day to the next by {percent(self.value)} of its mean, "
            f"on average (Richards-Baker index {number(self.value)}).",
            "Flashiness",
            number(self.value),
            "Richards-Baker index",
        )


class SupplyTerms(Value, frozen=True):
    """`season` names the months with a demand, and is empty for the whole year."""

    demand_m3s: float
    hands_off_m3s: float
    share: float
    season: str = ""

    @property
    def demand(self) -> str:
        return f"a demand of {quantity(self.demand_m3s, 'm³/s')}{f' in {self.season}' * bool(self.season)}"

    @property
    def rule(self) -> str:
        cap = f" and at most {percent(self.share)} of the flow taken" * (self.share < 1)
        return f"with no storage, a hands-off flow of {quantity(self.hands_off_m3s, 'm³/s')}{cap}"


class SupplyMet(Claim, frozen=True):
    """`days` and `volume` are shares."""

    terms: SupplyTerms
    days: float
    volume: float
    full_years: int
    years: int

    def wording(self) -> Wording:
        days, years = share_in_words(self.days), f"{self.full_years} of {count(self.years, 'year')}"
        return Wording(
            f"The flow at {self.basis.subject} meets {self.terms.demand} on {days} of days, without a shortfall in "
            f"{years}, and for {share_in_words(self.volume)} of the volume, {self.terms.rule}.",
            "Days supplied",
            days,
            f"no shortfall in {years}",
        )


class WorstSupplyYear(Claim, frozen=True):
    terms: SupplyTerms
    year: int
    days_short: int
    supplied: float

    def wording(self) -> Wording:
        return Wording(
            f"The worst year for {self.terms.demand} at {self.basis.subject} ended in {self.year}: supply fell short "
            f"on {count(self.days_short, 'day')}, and {share_in_words(self.supplied)} of the volume was delivered."
        )


Fact = (
    MeanFlow
    | FlowPercentile
    | RecentFlow
    | DryDays
    | LowFlowQuantile
    | LowFlowYears
    | LowFlowDrift
    | LowFlowSkew
    | GaugeNote
    | BaseflowIndex
    | Flashiness
    | SupplyMet
    | WorstSupplyYear
)
