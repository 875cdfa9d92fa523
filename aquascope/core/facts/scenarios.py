"""How a modelled river responds to other weather. A change is a share of the modelled flow of today."""

from calendar import month_name
from itertools import pairwise
from typing import Annotated, Literal

import msgspec

from aquascope.core.facts.base import Claim, Limit, Period, Wording
from aquascope.core.numbers import amount, count, number, percent, quantity, span
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.core.words import listed

FlowStatistic = Literal["mean flow", "low flows", "floods"]
STATISTIC_NAMES: dict[FlowStatistic, str] = {
    "mean flow": "mean flow",
    "low flows": "Q95 low flow",
    "floods": "mean annual daily flood",
}

Lever = Literal["rain_pct", "warming_c", "evaporation_pct", "take_m3s"]
LIMITS: dict[Lever, tuple[float, float]] = {
    "rain_pct": (-90, 200),
    "warming_c": (-10, 10),
    "evaporation_pct": (-90, 200),
    "take_m3s": (0, 10_000),
}


def signed(share: float) -> str:
    points = round(100 * share, 1)
    return f"{'+' * (points > 0)}{number(points, 2 + (abs(points) >= 100))} %"


def _moves(share: float) -> str:
    size = signed(abs(share)).lstrip("+")
    return "hardly changes" if abs(share) < 0.005 else f"{'rises' if share > 0 else 'falls'} by {size}"


def months_in_words(months: tuple[int, ...]) -> str:
    names = [month_name[month] for month in months]
    unbroken = all(later == earlier % 12 + 1 for earlier, later in pairwise(months))
    return f"{names[0]} to {names[-1]}" if unbroken and len(names) > 2 else listed(names)


class Scenario(Value, frozen=True, omit_defaults=True):
    """`months` names those in which a change holds, where that is not all year. No change reads as no words."""

    rain_pct: float
    warming_c: float
    evaporation_pct: float
    take_m3s: float = 0.0
    months: dict[Lever, tuple[Annotated[int, msgspec.Meta(ge=1, le=12)], ...]] = msgspec.field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(str(self))

    def by_month(self, lever: Lever) -> list[float]:
        months = self.months.get(lever)
        return [float(getattr(self, lever)) * (not months or month in months) for month in range(1, 13)]

    def __str__(self) -> str:
        def more(pct: float, noun: str) -> str:
            return f"{number(abs(pct), 4)} % {'more' if pct > 0 else 'less'} {noun}" * bool(pct)

        degrees = quantity(abs(self.warming_c), change_in("°C"))
        heat = f"{degrees} of {'warming' if self.warming_c > 0 else 'cooling'}" * bool(self.warming_c)
        take = f"a take of {quantity(self.take_m3s, 'm³/s')}" * bool(self.take_m3s)
        changes = more(self.rain_pct, "rain"), heat, more(self.evaporation_pct, "evaporation"), take
        seasons = {lever: self.months.get(lever) for lever in LIMITS if getattr(self, lever)}
        rest = " all year" * any(seasons.values())
        parts = [
            change + (f" in {months_in_words(months)}" if (months := seasons[lever]) else rest)
            for lever, change in zip(LIMITS, changes, strict=True)
            if change
        ]
        return listed(parts) if parts else ""


NO_CHANGE = Scenario(0.0, 0.0, 0.0)


class FlowResponse(Claim, frozen=True, omit_defaults=True):
    """`spread` is the least and greatest change over the acceptable parameter sets.

    Floods are the mean annual one, unless there is a `return_period`.
    """

    scenario: Scenario
    statistic: FlowStatistic
    before: float
    after: float
    unit: str
    spread: tuple[float, float] | None
    return_period: int | None = None

    def wording(self) -> Wording:
        name, change = STATISTIC_NAMES[self.statistic], self.after / self.before - 1
        if self.return_period:
            name = f"{self.return_period}-year daily flood"
        spread = f"{' to '.join(map(signed, self.spread))} across the acceptable parameter sets" if self.spread else ""
        if self.spread and set(map(signed, self.spread)) == {signed(0)}:
            spread = "under 0.1 % with every acceptable parameter set"
        return Wording(
            f"With {self.scenario}, the modelled {name} at {self.basis.subject} {_moves(change)}, from "
            f"{amount(self.before, self.unit)} to {quantity(self.after, self.unit)}{f' ({spread})' * bool(spread)}.",
            f"Change in the {name}",
            signed(change),
            spread,
        )


class ProjectedChange(Claim, frozen=True):
    """`falling` counts the climate models under which the flow falls."""

    statistic: FlowStatistic
    median: float
    lowest: float
    highest: float
    models: int
    falling: int
    baseline: Period
    future: Period

    def wording(self) -> Wording:
        name, spread = STATISTIC_NAMES[self.statistic], f"{signed(self.lowest)} to {signed(self.highest)}"
        flow, models = f"the modelled {name} at {self.basis.subject}", count(self.models, "climate model")
        finding = (
            f"the {models} disagree on whether {flow} rises or falls: {self.falling} give a fall, and their changes "
            f"run from {spread} about a median of {signed(self.median)}"
        )
        if self.falling in (0, self.models):
            way = "falls" if self.falling else "rises"
            finding = f"{flow} {way} under all {models}, with a median change of {signed(self.median)} ({spread})"
        return Wording(
            f"From {self.baseline} to {self.future}, {finding}.",
            f"Change in the {name} by {self.future.last_year}",
            signed(self.median),
            f"{spread} across {count(self.models, 'model')}",
        )


class ClimateSignal(Claim, frozen=True):
    """The lowest, median and highest of the models' changes in the year's rain and mean temperature."""

    rain: tuple[float, float, float]
    warming_c: tuple[float, float, float]
    baseline: Period
    future: Period

    def wording(self) -> Wording:
        (driest, rain, wettest), (least, warming, most) = map(signed, self.rain), (round(c, 1) for c in self.warming_c)
        unit = change_in("°C")
        return Wording(
            f"From {self.baseline} to {self.future}, the climate models change the year's rain at "
            f"{self.basis.subject} by {rain} ({driest} to {wettest}) and its mean temperature by "
            f"{quantity(warming, unit)} ({span(least, most, unit)})."
        )


class RaisedEvaporation(Limit, frozen=True):
    share: float

    def wording(self) -> Wording:
        return Wording(
            f"The change in temperature {'raises' if self.share > 0 else 'lowers'} potential evaporation at "
            f"{self.basis.subject} by {percent(round(abs(self.share), 3))}, following Oudin's formula. One that also "
            "reads humidity and sunshine usually responds less."
        )


class ScaledWeather(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(
            f"The changed weather at {self.basis.subject} is that of {self.basis.period}, scaled. Storms and dry "
            "spells keep their dates and lengths, so a change in floods or low flows may be understated."
        )


class UnmetTake(Limit, frozen=True):
    """`share` is of the days on which water is wanted."""

    take_m3s: float
    share: float

    def wording(self) -> Wording:
        return Wording(
            f"The modelled river at {self.basis.subject} carries less than the take of "
            f"{quantity(self.take_m3s, 'm³/s')} on {percent(self.share)} of the days on which it is wanted, and is "
            "then left dry."
        )


Fact = UnmetTake | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather
