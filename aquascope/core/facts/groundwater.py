"""Whether a water table is falling, and what the climate alone has done to its supply."""

from aquascope.core.facts.base import Claim, Interval, Limit, Wording
from aquascope.core.facts.change import TrendDirection
from aquascope.core.numbers import count, p_value, percent, quantity, setting


class WaterTableTrend(Claim, frozen=True):
    """The slope and its interval are in m a year, and positive for a rise. `p` allows for serial correlation."""

    direction: TrendDirection
    slope: float
    interval: Interval
    p: float

    def wording(self) -> Wording:
        period, limits = self.basis.period, self.interval.in_words("m a year")
        slope = quantity(self.slope, "m a year")
        verdict = f"shows no significant rise or fall over {period}"
        if period and self.direction != "none":
            total = quantity(abs(self.slope) * (period.last_year - period.first_year), "m", 2)
            verdict = f"has been {self.direction} over {period}, by about {total} in all"
        return Wording(
            f"The water table at {self.basis.subject} {verdict} (Sen's slope {slope}, {limits}; Mann-Kendall "
            f"{p_value(self.p)}).",
            f"Water table, {period}",
            "No clear trend" if self.direction == "none" else self.direction.capitalize(),
            f"{slope}, {limits}",
        )


class SeasonsRemoved(Limit, frozen=True):
    years: int
    thin_years: int

    def wording(self) -> Wording:
        return Wording(
            f"Of the {count(self.years, 'year')} tested at {self.basis.subject}, {self.thin_years} lack a reading in "
            "some quarter. The usual seasonal swing was taken out of every reading first, so that they compare."
        )


class WaterSurplus(Claim, frozen=True):
    """Depths are mm a year. `recent_mm` is the mean of the last `recent_years`."""

    surplus_mm: float
    recent_mm: float
    recent_years: int
    direction: TrendDirection

    def wording(self) -> Wording:
        size, change = quantity(self.surplus_mm, "mm a year"), self.recent_mm / (self.surplus_mm or 1) - 1
        trend = "shows no significant trend" if self.direction == "none" else f"has been {self.direction}"
        recent = (
            f", and over the last {count(self.recent_years, 'year')} it was {percent(round(abs(change), 2))} "
            f"{'above' if change > 0 else 'below'} that"
        )
        return Wording(
            f"The rain left over for recharge and runoff at {self.basis.subject} {trend} over {self.basis.period}. It "
            f"averages {size}{recent * bool(self.surplus_mm)}. This is a regional water balance, not a measurement of "
            "the water table.",
            "Regional water surplus",
            size,
            "no clear trend" if self.direction == "none" else self.direction,
        )


class SoilStoreAssumed(Limit, frozen=True):
    capacity_mm: float

    def wording(self) -> Wording:
        return Wording(
            f"The water balance at {self.basis.subject} is monthly, with a soil that holds "
            f"{setting(self.capacity_mm, 'mm')}. It misses recharge from single storms and from river beds, which "
            "is most of it in dry country, and it knows nothing of pumping."
        )


Fact = WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed
