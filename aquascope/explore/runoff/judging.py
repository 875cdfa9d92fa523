"""How far a run of the model can be trusted."""

import math

import numpy as np

from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.evaporation import TemperatureOnly
from aquascope.core.facts.runoff import (
    OBJECTIVE_NAMES,
    BrokenForcing,
    FitVerdict,
    Objective,
    RunoffSkill,
    Stage,
    UncheckedCatchmentSize,
)
from aquascope.core.numbers import count, percent
from aquascope.core.value import Floats
from aquascope.core.words import listed
from aquascope.explore.runoff.inputs import SNOWY_SHARE, ModelInputs
from aquascope.methods.registry import METHODS
from aquascope.methods.runoff.gr4j import Run
from aquascope.methods.runoff.skill import kge_2012, score, varies

ADEQUATE_SCORE = 0.5
ADEQUATE_BIAS = 0.25
# Exchange with groundwater, as a share of the precipitation.
LARGE_EXCHANGE = 0.25

# What a constant flow at the gauged mean scores (Knoben, Freer and Woods, 2019).
_BENCHMARKS: dict[Objective, float] = {"kge": 1 - math.sqrt(2), "nse": 0, "log_nse": 0}


def skill(inputs: ModelInputs, modelled: Floats, gauged: Floats) -> RunoffSkill | None:
    """Over the days on which `gauged` is not NaN. A flow that never varies cannot be scored."""
    if not varies(gauged):
        return None
    scored = ~np.isnan(gauged)
    modelled, gauged, dates = modelled[scored], gauged[scored], inputs.dates[scored]
    return RunoffSkill(
        dates[0].item(),
        dates[-1].item(),
        dates.size,
        float(score("kge", modelled, gauged)),
        float(score("nse", modelled, gauged)),
        float(score("log_nse", modelled, gauged)),
        float(kge_2012(modelled, gauged)),
        float(modelled.sum() / gauged.sum() - 1),
    )


def verdict(scores: RunoffSkill, objective: Objective) -> FitVerdict:
    if _failures(scores, objective):
        return "failed"
    weak = any(getattr(scores, name) < ADEQUATE_SCORE for name in _judged_on(objective))
    return "poor" if weak or abs(scores.bias) > ADEQUATE_BIAS else "adequate"


def refusal(subject: str, stage: Stage, scores: RunoffSkill, objective: Objective) -> Fact:
    """Why a model with a failed verdict gives no answer."""
    names = listed([OBJECTIVE_NAMES[name] for name in _failures(scores, objective)])
    return not_established(
        subject, "The modelled flow", f"in {stage}, a constant flow does at least as well as the model on {names}"
    )


def _judged_on(objective: Objective) -> tuple[Objective, ...]:
    """A low-flow model answers for its own score. Any other answers for both KGE and NSE."""
    return ("log_nse",) if objective == "log_nse" else ("kge", "nse")


def _failures(scores: RunoffSkill, objective: Objective) -> list[Objective]:
    return [name for name in _judged_on(objective) if getattr(scores, name) <= _BENCHMARKS[name]]


def doubts(inputs: ModelInputs, run: Run) -> list[str]:
    """Reasons to distrust a run however well it scores, as clauses that can follow "because"."""
    found = []
    rain = float(inputs.forcing.precipitation.sum())
    if rain and abs(share := float(run.exchange.sum()) / rain) > LARGE_EXCHANGE:
        found.append(
            f"it {'gains' if share > 0 else 'loses'} water underground equal to {percent(abs(share))} of the "
            "precipitation, which may stand in for an error in the area, the units or the weather data"
        )
    if inputs.forcing.temperature is None and inputs.snow_share >= SNOWY_SHARE:
        found.append(f"{percent(inputs.snow_share)} of the precipitation falls as snow, which is not modelled")
    if inputs.warm_up_days < 365:
        found.append(f"a warm-up of {count(inputs.warm_up_days, 'day')} leaves early flows resting on guessed stores")
    return found


def input_limits(inputs: ModelInputs, basis: Basis) -> list[Fact]:
    limits: list[Fact] = [*inputs.lent]
    if inputs.oudin:
        limits.append(TemperatureOnly(basis, METHODS["oudin"].title))
    if inputs.days_left_out:
        limits.append(BrokenForcing(basis, inputs.dates[0].item(), inputs.dates[-1].item(), inputs.days_left_out))
    if not inputs.area_km2:
        limits.append(UncheckedCatchmentSize(basis, METHODS["gr4j"].defensible_area_km2))
    return limits
