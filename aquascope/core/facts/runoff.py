"""Facts from a rainfall-runoff model. Each says that its flows are modelled."""

from datetime import date
from typing import Literal

from aquascope.core.facts.base import MODELLED, Claim, Limit, Wording
from aquascope.core.numbers import (
    amount,
    count,
    exact,
    number,
    percent,
    quantity,
    setting,
    span,
)
from aquascope.core.units import Unit
from aquascope.core.value import Value

Objective = Literal["kge", "nse", "log_nse"]
OBJECTIVE_NAMES: dict[Objective, str] = {"kge": "KGE", "nse": "NSE", "log_nse": "NSE of log flows"}

FitVerdict = Literal["adequate", "poor", "failed"]
Stage = Literal["calibration", "validation", "simulation"]

_MATCHES: dict[FitVerdict, str] = {
    "adequate": "matches the gauged flow adequately",
    "poor": "matches the gauged flow poorly",
    "failed": "fails to match the gauged flow",
}
_STAGES: dict[Stage, str] = {
    "calibration": "on the days it was calibrated to",
    "validation": "on days kept out of its calibration",
    "simulation": "with the given parameters",
}


class RunoffSkill(Value, frozen=True):
    """Scores over the gauged `days` from `start` to `end`. `bias` is the model's excess volume, as a share."""

    start: date
    end: date
    days: int
    kge: float
    nse: float
    log_nse: float
    kge_2012: float
    bias: float


class RunoffModelFit(Claim, frozen=True):
    stage: Stage
    skill: RunoffSkill
    objective: Objective
    verdict: FitVerdict

    @property
    def is_limit(self) -> bool:
        return self.verdict != "adequate"

    def wording(self) -> Wording:
        skill = self.skill
        shown: dict[Objective, None] = dict.fromkeys((self.objective, "kge", "nse"))
        scores = [f"{OBJECTIVE_NAMES[name]} {number(getattr(skill, name))}" for name in shown]
        volume = f"{percent(round(abs(skill.bias), 3))} too {'much' if skill.bias > 0 else 'little'} water"
        # The flow's credit comes first.
        matches = _MATCHES[self.verdict].replace(
            "gauged", "modelled" if self.basis.source.startswith(MODELLED) else "gauged"
        )
        text = (
            f"{self.basis.method} at {self.basis.subject} {matches} {_STAGES[self.stage]} "
            f"({skill.start} to {skill.end}): {', '.join(scores)}, with "
            f"{volume if round(skill.bias, 3) else 'the same volume of water'}."
        )
        return Wording(text, f"Fit in {self.stage}", scores[0], self.verdict)


class ModelledFlow(Claim, frozen=True):
    """The mean, or the flow reached on `exceeded_pct` of days. `spread` is over the acceptable parameter sets.

    `on_gauged_days` is the same statistic of the modelled and of the gauged flow, over the days that have both.
    """

    exceeded_pct: float | None
    value: float
    unit: Unit
    spread: tuple[float, float] | None
    on_gauged_days: tuple[float, float] | None

    def wording(self) -> Wording:
        unit = "mm a day" if self.unit == "mm" else self.unit
        size, name, label = quantity(self.value, unit), "mean flow", "Modelled mean flow"
        if self.exceeded_pct is not None:
            name, label = (
                f"flow reached on {exact(self.exceeded_pct)} % of days",
                f"Modelled Q{exact(self.exceeded_pct)}",
            )
        spread = f"{span(*self.spread, unit)} across the acceptable parameter sets" if self.spread else ""
        text = f"The modelled {name} at {self.basis.subject} over {self.basis.period} is {size}"
        text += f" ({spread})." if spread else "."
        if self.on_gauged_days:
            modelled, gauged = self.on_gauged_days
            text += f" On the gauged days it is {amount(modelled, unit)}, against {quantity(gauged, unit)} measured."
        return Wording(text, label, size, spread)


class ParameterRangeOnly(Limit, frozen=True):
    """`enclosed` is the share of gauged days that lie between the lowest and highest of the sets' flows."""

    sets: int
    shortfall: float
    objective: Objective
    stage: Stage
    enclosed: float

    def wording(self) -> Wording:
        return Wording(
            f"The modelled ranges at {self.basis.subject} come from {count(self.sets, 'parameter set')} within "
            f"{exact(self.shortfall)} of the calibrated {OBJECTIVE_NAMES[self.objective]}. They leave out errors in "
            f"the weather data and in the model itself, and hold the gauged flow on {percent(self.enclosed)} of "
            f"{self.stage} days."
        )


class UnvalidatedModel(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(
            f"{self.basis.method} at {self.basis.subject} has not been tested on flows kept out of its calibration."
        )


class BrokenForcing(Limit, frozen=True):
    start: date
    end: date
    days_left_out: int

    def wording(self) -> Wording:
        return Wording(
            f"The model cannot run across a gap in the weather record at {self.basis.subject}, so it uses {self.start} "
            f"to {self.end} and leaves out {count(self.days_left_out, 'other day')}. Fill the gaps to use them all."
        )


class UncheckedCatchmentSize(Limit, frozen=True):
    suited_km2: float

    def wording(self) -> Wording:
        return Wording(
            f"No catchment area was given for {self.basis.subject}. A lumped model suits catchments of up to "
            f"{setting(self.suited_km2, 'km²')}."
        )


Fact = RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize
