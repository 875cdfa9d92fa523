"""Facts about change over time, peaks over a threshold and pooled floods."""

from typing import Literal

from aquascope.core.facts.base import Claim, Interval, Limit, Wording
from aquascope.core.facts.floods import FLOOD_NAMES, FloodBasis
from aquascope.core.numbers import count, exact, number, p_value, quantity
from aquascope.core.units import Unit

TrendDirection = Literal["rising", "falling", "none"]
PoolVerdict = Literal["acceptably homogeneous", "possibly heterogeneous", "definitely heterogeneous"]


class Trend(Claim, frozen=True):
    """`series` names what was tested, such as "annual peak flow".

    Where serial correlation weakens the test, `corrected_p` allows for it and decides the direction.
    """

    series: str
    direction: TrendDirection
    p: float
    slope_per_year: float
    unit: Unit
    interval: Interval
    corrected_p: float | None = None

    @property
    def is_limit(self) -> bool:
        return self.direction != "none"

    def wording(self) -> Wording:
        verdict = "no significant trend" if self.direction == "none" else f"a significant {self.direction} trend"
        rate = f"{self.unit} a year"
        slope = f"{quantity(self.slope_per_year, rate)}, {self.interval.in_words(rate)}"
        chance = p_value(self.p)
        if self.corrected_p is not None:
            chance += f", or {p_value(self.corrected_p)} allowing for serial correlation"
        return Wording(
            f"The {self.series} at {self.basis.subject} shows {verdict} over {self.basis.period} "
            f"(Mann-Kendall {chance}; Sen's slope {slope}).",
            f"Trend in the {self.series}",
            "No clear trend" if self.direction == "none" else self.direction.capitalize(),
            f"{chance}; {slope}",
        )


class ChangePoint(Claim, frozen=True):
    """`before` and `after` are the medians on each side of the likeliest change."""

    series: str
    significant: bool
    p: float
    last_year_before: int
    before: float
    after: float
    unit: Unit

    def wording(self) -> Wording:
        start, label = f"The {self.series} at {self.basis.subject} shows", f"Change point in the {self.series}"
        test = f"Pettitt {p_value(self.p)}"
        if not self.significant:
            return Wording(f"{start} no significant change point over {self.basis.period} ({test}).", label, "None")
        medians = f"a median of {quantity(self.before, self.unit)} before and {quantity(self.after, self.unit)} after"
        return Wording(
            f"{start} a significant change after {self.last_year_before}, with {medians} ({test}). The test takes "
            "the years as independent, and does not tell a step from a steady trend.",
            label,
            f"After {self.last_year_before}",
            medians,
        )


class DepthTrendMeaning(Limit, frozen=True):
    deepening: bool

    def wording(self) -> Wording:
        depth, table = ("growing", "falling") if self.deepening else ("shrinking", "rising")
        return Wording(f"The depth to water at {self.basis.subject} is {depth}, so the water table is {table}.")


class YearsTested(Claim, frozen=True):
    years: int
    incomplete: int
    first_month: str

    def wording(self) -> Wording:
        left_out = f", and leaves out {count(self.incomplete, 'incomplete year')}" if self.incomplete else ""
        named = "" if self.first_month == "January" else " and is named for the year in which it ends"
        return Wording(
            f"The test at {self.basis.subject} uses {count(self.years, 'complete year')}{left_out}. "
            f"Each starts on 1 {self.first_month}{named}."
        )


class FloodShift(Claim, frozen=True):
    """The verdict on a GEV whose location has a trend."""

    flood: FloodBasis
    direction: TrendDirection
    likelihood_ratio: float
    p: float
    slope_per_year: float
    unit: Unit
    interval: Interval

    def wording(self) -> Wording:
        name, rate = FLOOD_NAMES[self.flood], f"{self.unit} a year"
        slope = f"{quantity(self.slope_per_year, rate)}, {self.interval.in_words(rate)}"
        fits = "a trend does not fit" if self.direction == "none" else f"a {self.direction} trend fits"
        return Wording(
            f"A GEV with {fits} the annual {name} at {self.basis.subject} over {self.basis.period} "
            f"significantly better than a stationary one (likelihood ratio "
            f"{number(self.likelihood_ratio)}, {p_value(self.p)}; trend {slope}).",
            f"Change in the {name}",
            "No clear trend" if self.direction == "none" else self.direction.capitalize(),
            f"{p_value(self.p)}; {slope}",
        )


class FloodInYear(Claim, frozen=True):
    """The level that had a chance of 1 in `return_period` in that year, under a fitted trend."""

    year: int
    return_period: float
    value: float
    unit: Unit
    interval: Interval
    flood: FloodBasis
    significant: bool

    def wording(self) -> Wording:
        name = f"{exact(self.return_period)}-year {FLOOD_NAMES[self.flood]}"
        size, limits = quantity(self.value, self.unit), self.interval.in_words(self.unit)
        trend = "the fitted trend" if self.significant else "a fitted trend that is not significant"
        return Wording(
            f"Under {trend}, the {name} at {self.basis.subject} was {size} in {self.year} ({limits}).",
            f"{name} in {self.year}",
            size,
            limits,
        )


class IndependentPeaks(Claim, frozen=True):
    peaks: int
    years: int
    threshold: float
    unit: Unit
    separation_days: int

    def wording(self) -> Wording:
        return Wording(
            f"{count(self.peaks, 'independent daily-mean flood')} at {self.basis.subject} exceeded "
            f"{quantity(self.threshold, self.unit)} in {count(self.years, 'complete year')}, or "
            f"{number(self.peaks / self.years)} a year. They are at least {count(self.separation_days, 'day')} "
            "apart, and the flow between two of them falls below three quarters of the smaller."
        )


class GrowthFactor(Claim, frozen=True):
    return_period: float
    value: float
    interval: Interval
    flood: FloodBasis
    distribution: str

    def wording(self) -> Wording:
        period, limits = f"{exact(self.return_period)}-year", self.interval.in_words("")
        return Wording(
            f"The pooled {self.distribution} growth curve for {self.basis.subject} puts the {period} "
            f"{FLOOD_NAMES[self.flood]} at {number(self.value)} times the mean annual one ({limits}).",
            f"{period} growth factor",
            number(self.value),
            limits,
        )


class PoolHeterogeneity(Claim, frozen=True):
    gauges: int
    station_years: int
    h: float
    verdict: PoolVerdict

    @property
    def is_limit(self) -> bool:
        return self.verdict != "acceptably homogeneous"

    def wording(self) -> Wording:
        advice = " One growth curve does not describe them all." * (self.verdict == "definitely heterogeneous")
        return Wording(
            f"The {count(self.gauges, 'gauge')} pooled for {self.basis.subject}, with "
            f"{count(self.station_years, 'station-year')}, are {self.verdict} (H = {number(self.h)}).{advice}"
        )


class NeighbourTrends(Claim, frozen=True):
    gauges: int
    rising: int
    falling: int
    radius_km: float

    def wording(self) -> Wording:
        return Wording(
            f"Of {count(self.gauges, 'other gauge')} within {quantity(self.radius_km, 'km')} of {self.basis.subject}, "
            f"the floods rise significantly at {self.rising or 'none'} and fall significantly at "
            f"{self.falling or 'none'}. Nearby gauges share their storms, so these are not independent tests."
        )


Fact = (
    Trend
    | NeighbourTrends
    | ChangePoint
    | DepthTrendMeaning
    | YearsTested
    | FloodShift
    | FloodInYear
    | IndependentPeaks
    | GrowthFactor
    | PoolHeterogeneity
)
