"""How a fitted catchment answers a scenario: its mean flow, Q95 and 10-year flood, with their ranges."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, Marginal, not_established
from aquascope.core.facts.scenarios import (
    LIMITS,
    FlowResponse,
    FlowStatistic,
    RaisedEvaporation,
    ScaledWeather,
    Scenario,
    UnmetTake,
)
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.core.grades import weakest
from aquascope.core.numbers import number
from aquascope.core.value import Floats
from aquascope.explore.runoff.judging import ADEQUATE_SCORE
from aquascope.explore.runoff.responses import MONTHS
from aquascope.explore.runoff.scenario import UNTESTED, is_untested
from aquascope.explore.tool import Result
from aquascope.map_roles.what_if.catchment import TOLERANCE, WARM_UP_DAYS, Catchment
from aquascope.methods.distributions import GEV
from aquascope.methods.flow_duration import flow_exceeded, month_numbers
from aquascope.methods.lmoments import sample_lmoments
from aquascope.methods.registry import judge
from aquascope.methods.runoff import gr4j
from aquascope.methods.runoff.scenarios import Change, annual_highs, changed, normals

RETURN_PERIOD = 10

_NAMES: dict[FlowStatistic, str] = {
    "mean flow": "mean flow",
    "low flows": "Q95",
    "floods": f"the {RETURN_PERIOD}-year flood",
}
# In mm a day. A change in a flow below this is a change in round-off.
_DRY = 1e-6


def respond(catchment: Catchment, scenario: Scenario) -> Result:
    """A model that failed its test gives only the facts that say so."""
    inputs, basis, today = catchment.inputs, catchment.basis, catchment.today
    if not catchment.sets.size:
        return Result(facts=catchment.facts)
    _check(catchment, scenario)
    rain, warming, evaporation, take = (np.array(scenario.by_month(lever)) for lever in LIMITS)
    change, dates = Change(1 + rain / 100, warming, 1 + evaporation / 100), inputs.dates[WARM_UP_DAYS:]
    forcing, natural = changed(inputs.forcing, inputs.dates, inputs.temperature, change), today
    limits: list[Fact] = []
    if is_untested(scenario):
        basis = replace(basis, grade=weakest(basis.grade, "screening"))
        limits.append(Marginal(basis, UNTESTED))
    if rain.any() or warming.any() or evaporation.any():
        natural = inputs.shown(gr4j.flows(forcing, catchment.sets, TOLERANCE))[:, WARM_UP_DAYS:]
        limits.append(ScaledWeather(basis))
    if warming.any():
        unwarmed = inputs.forcing.evaporation @ change.evaporation[month_numbers(inputs.dates) - 1]
        limits.append(RaisedEvaporation(basis, float(forcing.evaporation.sum() / (unwarmed or 1) - 1)))
    wanted = take[month_numbers(dates) - 1]
    then = np.maximum(natural - wanted, 0)
    if (short := natural[0] < wanted).any():
        limits.append(UnmetTake(basis, scenario.take_m3s, float(short.sum() / (wanted > 0).sum())))
    changes = list(_changes(catchment._replace(basis=basis), scenario, then)) if str(scenario) else []
    return Result(facts=(*changes, *catchment.facts, *limits), figures=(_figure(catchment, scenario, then),))


def _check(catchment: Catchment, scenario: Scenario) -> None:
    for lever, (least, most) in LIMITS.items():
        if not least <= getattr(scenario, lever) <= most:
            raise InputError(f"{lever} lies between {number(least)} and {number(most)}.")
    if scenario.warming_c and catchment.inputs.temperature is None:
        raise InputError("The weather has no temperature to warm. Change the evaporation instead.")
    if scenario.take_m3s and not catchment.inputs.area_km2:
        raise InputError("The flows are depths, so a take needs the catchment's area.")


def _unit(catchment: Catchment) -> str:
    return "m³/s" if catchment.inputs.area_km2 else "mm a day"


def _changes(catchment: Catchment, scenario: Scenario, then: Floats) -> Iterator[Fact]:
    for statistic, name in _NAMES.items():
        try:
            before, after = (_statistic(catchment, statistic, flows) for flows in (catchment.today, then))
            if before.min() <= catchment.inputs.shown(np.array(_DRY)):
                raise UnsupportedRecordError("the model gives no such flow today for a change to be measured against")
        except UnsupportedRecordError as reason:
            yield not_established(
                catchment.basis.subject,
                f"The change in {name}",
                str(reason).replace("complete year", "complete water year"),
            )
            continue
        doubt, shares = _doubt(catchment, statistic), after / before - 1
        basis = replace(catchment.basis, grade=weakest(catchment.basis.grade, "screening" if doubt else "established"))
        spread = (float(shares.min()), float(shares.max())) if shares.size > 1 else None
        period = RETURN_PERIOD if statistic == "floods" else None
        yield FlowResponse(
            basis, scenario, statistic, float(before[0]), float(after[0]), _unit(catchment), spread, period
        )
        if doubt:
            yield Marginal(replace(basis, method=f"The change in {name}"), doubt)


def _statistic(catchment: Catchment, statistic: FlowStatistic, flows: Floats) -> Floats:
    if statistic == "mean flow":
        return np.asarray(flows.mean(axis=1))
    if statistic == "low flows":
        return np.array([flow_exceeded(row, 95) for row in flows])
    highs = _highs(catchment, flows)
    judge("at_site_flood_frequency", highs.shape[1], RETURN_PERIOD).require()
    return np.array([GEV.quantile(GEV.fit(sample_lmoments(row)), 1 - 1 / RETURN_PERIOD) for row in highs])


def _highs(catchment: Catchment, flows: Floats) -> Floats:
    return annual_highs(catchment.inputs.dates[WARM_UP_DAYS:], flows, catchment.water_year_month)


def _doubt(catchment: Catchment, statistic: FlowStatistic) -> str:
    if statistic == "low flows" and (score := catchment.validation.log_nse) < ADEQUATE_SCORE:
        return f"the model matches low flows poorly in validation (NSE of log flows {number(score)})"
    if statistic == "floods":
        standing = judge("at_site_flood_frequency", _highs(catchment, catchment.today[:1]).size, RETURN_PERIOD)
        return standing.reason if standing.verdict == "marginal" else ""
    return ""


def _figure(catchment: Catchment, scenario: Scenario, then: Floats) -> Figure:
    dates = catchment.inputs.dates[WARM_UP_DAYS:]
    series = [Series("line", "Observed weather", "main", MONTHS, coordinates(normals(dates, catchment.today[0])))]
    if str(scenario):
        series.append(Series("line", "Scenario", "second", MONTHS, coordinates(normals(dates, then[0]))))
    caption = f"The modelled mean flow of each month at {catchment.basis.subject}"
    return Figure(
        "scenario_regime",
        "Flow through the year",
        f"{caption}, as it was and with {scenario}." if str(scenario) else f"{caption}.",
        Axis("Month of the year", ticks=MONTHS),
        Axis("Modelled mean flow", _unit(catchment)),
        tuple(series),
    )
