"""How a modelled river responds to other weather. A change is a share of the modelled flow of today."""

from typing import Literal

from aquascope.core.facts.base import Claim, Limit, Period, Wording
from aquascope.core.numbers import amount, count, exact, number, percent, quantity, setting, span
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.core.words import listed

FlowStatistic = Literal["mean flow", "low flows", "floods"]
STATISTIC_NAMES: dict[FlowStatistic, str] = {
    "mean flow": "mean flow",
    "low flows": "Q95 low flow",
    "floods": "mean annual daily flood",
}


def signed(share: float) -> str:
    points = round(100 * share, 1)
    return f"{'+' * (points > 0)}{number(points, 2 + (abs(points) >= 100))} %"


def _moves(share: float) -> str:
    size = signed(abs(share)).lstrip("+")
    return "hardly changes" if abs(share) < 0.005 else f"{'rises' if share > 0 else 'falls'} by {size}"


class Scenario(Value, frozen=True):
    rain_pct: float
    warming_c: float
    evaporation_pct: float

    def __str__(self) -> str:
        def more(pct: float, noun: str) -> str:
            return f"{exact(abs(pct))} % {'more' if pct > 0 else 'less'} {noun}" * bool(pct)

        degrees = setting(abs(self.warming_c), change_in("°C"))
        heat = f"{degrees} of {'warming' if self.warming_c > 0 else 'cooling'}" * bool(self.warming_c)
        return listed(
            [part for part in (more(self.rain_pct, "rain"), heat, more(self.evaporation_pct, "evaporation")) if part]
        )


class FlowResponse(Claim, frozen=True):
    """`spread` is the least and greatest change over the acceptable parameter sets."""

    scenario: Scenario
    statistic: FlowStatistic
    before: float
    after: float
    unit: str
    spread: tuple[float, float] | None

    def wording(self) -> Wording:
        name, change = STATISTIC_NAMES[self.statistic], self.after / self.before - 1
        spread = f"{' to '.join(map(signed, self.spread))} across the acceptable parameter sets" if self.spread else ""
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


Fact = FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather
