"""GR4J fitted to a gauged record, and tested on days that it has not seen."""

from datetime import date
from typing import Literal

import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, Marginal
from aquascope.core.facts.runoff import (
    Objective,
    ParameterRangeOnly,
    RunoffModelFit,
    RunoffSkill,
    Stage,
    UnvalidatedModel,
)
from aquascope.core.figures import Timeline, timeline
from aquascope.core.numbers import count
from aquascope.core.value import Floats, Value
from aquascope.explore.evaporation.weather import Latitude
from aquascope.explore.runoff import judging, showing
from aquascope.explore.runoff.inputs import (
    Capacity,
    Exchange,
    Inertia,
    Melt,
    ModelInputs,
    TimeBase,
    WarmUp,
    model_inputs,
)
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.registry import judge
from aquascope.methods.runoff import gr4j
from aquascope.methods.runoff.acceptable import SHORTFALL, acceptable_sets
from aquascope.methods.runoff.calibration import Target, calibrate
from aquascope.methods.runoff.parameters import at_limits
from aquascope.methods.runoff.skill import varies
from aquascope.sources.pack import DEFAULT_PACK, Pack

MOST_YEARS = 300
# As for annual floods, a year may lack 5 % of its days.
_DAYS_IN_A_YEAR = 347


class Gr4jParameters(Value, frozen=True, omit_defaults=True):
    """Named as `simulate_gr4j` takes them. The last two are there only if snow is modelled."""

    x1: Capacity
    x2: Exchange
    x3: Capacity
    x4: TimeBase
    ctg: Inertia | None = None
    kf: Melt | None = None


class Gr4jCalibration(Result, frozen=True):
    """`acceptable` starts with `parameters`. A model that fails its test has no acceptable sets and no `flows`."""

    objective: Objective
    parameters: Gr4jParameters
    annual_snow_mm: float | None
    calibration: RunoffSkill
    validation: RunoffSkill | None
    acceptable: tuple[Gr4jParameters, ...]
    flows: Timeline | None


@tool("Calibrate a rainfall-runoff model", methods=("gr4j_calibration",))
def calibrate_gr4j(
    source: str,
    station_id: str,
    objective: Objective = "kge",
    validation: Literal["split", "none"] = "split",
    calibration_end: date | None = None,
    snow: bool | None = None,
    warm_up_days: WarmUp = 365,
    area_km2: Area | None = None,
    lat: Latitude | None = None,
    seed: int = 1,
    rain_from: str | None = None,
    weather_from: str | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> Gr4jCalibration:
    """Fit GR4J to daily precip_mm, pet_mm and flow (flow_mm, or flow_m3s with an area).

    objective        kge, nse, or log_nse (the NSE of log flows) for low flows.
    validation       split fits the first half of the gauged days and tests on the second; none fits them all.
    calibration_end  The last day to fit, in place of halfway or the end.
    snow             Add CemaNeige, which needs temp_c. By default it is added where a tenth of the
                     precipitation falls as snow.
    warm_up_days     The first days, which fill the stores and are not scored.
    area_km2         The catchment's area, if it is not the station's.
    lat              For Oudin's evaporation from temperature, where there is no pet_mm.
    seed             Seeds the draw of acceptable parameter sets, which give the ranges.
    rain_from        The id of another station that gives the precipitation.
    weather_from     The id of another station that gives the evaporation or the temperature.
    """
    station = pack.station(f"{source}/{station_id}")
    inputs = model_inputs(station, pack, area_km2, snow, warm_up_days, lat, rain_from, weather_from)
    if not station.holds("runoff", "discharge"):
        raise InputError(f"Calibration needs gauged flow (flow_mm or flow_m3s), which {station.name} lacks.")
    return fit_gr4j(inputs, objective, validation == "split", calibration_end, seed)


def fit_gr4j(
    inputs: ModelInputs,
    objective: Objective = "kge",
    validated: bool = True,
    calibration_end: date | None = None,
    seed: int = 1,
) -> Gr4jCalibration:
    warm_up_days = inputs.warm_up_days
    if inputs.dates.size > MOST_YEARS * 366:
        raise InputError(f"{inputs.subject} is longer than the {MOST_YEARS} years that can be calibrated.")
    fitted, held_out = _split(inputs, validated, calibration_end)
    standing = judge("gr4j_calibration", _days(fitted) // _DAYS_IN_A_YEAR, area_km2=inputs.area_km2).require()

    target = Target(inputs.forcing, fitted, objective)
    best = calibrate(target)
    run = gr4j.run(inputs.forcing, best.parameters)
    in_calibration, in_validation = (judging.skill(inputs, run.flow, gauged) for gauged in (fitted, held_out))
    assert in_calibration
    stages: dict[Stage, RunoffSkill] = {"validation": in_validation} if in_validation else {}
    stages["calibration"] = in_calibration
    verdicts = {stage: judging.verdict(scores, objective) for stage, scores in stages.items()}
    leading, tested = next(iter(stages)), held_out if in_validation else fitted
    failed = next((stage for stage in stages if verdicts[stage] == "failed"), None)

    doubts = judging.doubts(inputs, run)
    doubts += [f"{name} ran to the end of its range" for name in at_limits(best.parameters)]
    if standing.verdict == "marginal":
        doubts.insert(0, standing.reason.replace("the record", "the calibration period"))
    sound = in_validation and not doubts and set(verdicts.values()) == {"adequate"}
    basis = inputs.basis("not_established" if failed else "indicative" if sound else "screening")
    facts: list[Fact] = [RunoffModelFit(basis, stage, stages[stage], objective, verdicts[stage]) for stage in stages]

    sets, modelled, flows = best.parameters[None], run.flow[None], None
    if failed:
        facts.insert(0, judging.refusal(inputs.subject, failed, stages[failed], objective))
    else:
        others, their_flows = acceptable_sets(target, best, seed)
        sets, modelled = np.vstack([sets, others]), np.vstack([modelled, their_flows])
        lower, upper = modelled.min(axis=0), modelled.max(axis=0)
        enclosed = int(((lower <= tested) & (tested <= upper)).sum()) / _days(tested)
        facts += showing.flow_facts(inputs, modelled, basis)
        facts.append(ParameterRangeOnly(basis, len(sets), SHORTFALL, objective, leading, enclosed))
        columns = inputs.columns(modelled=run.flow, lower=lower, upper=upper, gauged=inputs.gauged)
        flows = timeline(inputs.dates[warm_up_days:], **{name: flow[warm_up_days:] for name, flow in columns.items()})
    if not in_validation:
        facts.append(UnvalidatedModel(basis))
    annual_snow_mm = inputs.forcing.annual_snow_mm if run.snow else None
    return Gr4jCalibration(
        objective,
        Gr4jParameters(*best.parameters.tolist()),
        annual_snow_mm,
        in_calibration,
        in_validation,
        () if failed else tuple(Gr4jParameters(*row) for row in sets.tolist()),
        flows,
        facts=(*facts, *(Marginal(basis, doubt) for doubt in doubts), *judging.input_limits(inputs, basis)),
        figures=(
            showing.hydrograph(inputs, modelled, tested),
            showing.duration_curves(inputs, modelled, tested, stages[leading]),
        ),
        tables=(
            showing.skill_table({"Calibration": in_calibration, "Validation": in_validation}),
            *(() if failed else (showing.parameters_table(sets, annual_snow_mm),)),
        ),
    )


def _split(inputs: ModelInputs, validated: bool, calibration_end: date | None) -> tuple[Floats, Floats]:
    """The gauged flow to fit and the gauged flow to test on, each NaN on the other's days."""
    seen = np.cumsum(~np.isnan(inputs.gauged))
    if calibration_end:
        early = inputs.dates <= np.datetime64(calibration_end)
    else:
        early = seen <= (seen[-1] // 2 if validated else seen[-1])
    fitted, held_out = np.where(early, inputs.gauged, np.nan), np.where(~early & validated, inputs.gauged, np.nan)
    periods = {"calibration": fitted, "validation": held_out} if validated else {"calibration": fitted}
    for name, gauged in periods.items():
        if _days(gauged) < _DAYS_IN_A_YEAR:
            broken = " on the best unbroken run of weather" if inputs.days_left_out else ""
            raise UnsupportedRecordError(
                f"after the warm-up{broken}, the {name} period has {count(_days(gauged), 'gauged day')} and needs a "
                "year of them"
            )
        if not varies(gauged):
            raise UnsupportedRecordError(f"the gauged flow never varies in the {name} period")
    if not inputs.forcing.precipitation[early].any():
        raise UnsupportedRecordError("no precipitation falls in the calibration period")
    return fitted, held_out


def _days(gauged: Floats) -> int:
    return int((~np.isnan(gauged)).sum())
