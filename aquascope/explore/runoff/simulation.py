"""GR4J run with given parameters."""

from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, Marginal
from aquascope.core.facts.runoff import RunoffModelFit, RunoffSkill
from aquascope.core.figures import Timeline, timeline
from aquascope.explore.evaporation.weather import Latitude
from aquascope.explore.runoff import judging, showing
from aquascope.explore.runoff.inputs import Capacity, Exchange, Inertia, Melt, TimeBase, WarmUp, model_inputs
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.registry import judge
from aquascope.methods.runoff import gr4j
from aquascope.sources.pack import DEFAULT_PACK, Pack


class Gr4jSimulation(Result, frozen=True):
    """`flows` holds each day after the warm-up, with the model's fluxes and the levels of its stores."""

    skill: RunoffSkill | None
    flows: Timeline


@tool("Run a rainfall-runoff model", methods=("gr4j",))
def simulate_gr4j(
    source: str,
    station_id: str,
    x1: Capacity,
    x2: Exchange,
    x3: Capacity,
    x4: TimeBase,
    ctg: Inertia | None = None,
    kf: Melt | None = None,
    annual_snow_mm: Annotated[float, msgspec.Meta(ge=0, le=20_000)] | None = None,
    warm_up_days: WarmUp = 365,
    area_km2: Area | None = None,
    lat: Latitude | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> Gr4jSimulation:
    """Model daily flow from precip_mm and pet_mm, and score it against any gauged flow.

    x1, x3          The capacities of the production and routing stores, in mm.
    x2              The exchange with groundwater, in mm a day. A loss is negative.
    x4              The time base of the unit hydrograph, in days.
    ctg, kf         CemaNeige's thermal inertia, and its melt in mm a day per °C. With these and temp_c,
                    snow is modelled.
    annual_snow_mm  The mean annual snowfall that the calibration reported. By default, that of this record.
    warm_up_days    The first days, which fill the stores and are not reported.
    lat             For Oudin's evaporation from temperature, where there is no pet_mm.
    area_km2        The catchment's area, if it is not the station's. It gives flows in m³/s.
    """
    snow = [value for value in (ctg, kf) if value is not None]
    if len(snow) == 1 or (annual_snow_mm is not None and not snow):
        raise InputError("Modelling snow needs both ctg and kf.")
    inputs = model_inputs(pack.station(f"{source}/{station_id}"), pack, area_km2, bool(snow), warm_up_days, lat)
    standing = judge("gr4j", area_km2=inputs.area_km2).require()
    if not inputs.forcing.precipitation.any():
        raise UnsupportedRecordError("no precipitation falls in the whole record")
    forcing = inputs.forcing if annual_snow_mm is None else inputs.forcing._replace(annual_snow_mm=annual_snow_mm)
    run = gr4j.run(forcing, np.array([x1, x2, x3, x4, *snow], float))

    skill = judging.skill(inputs, run.flow, inputs.gauged)
    verdict = judging.verdict(skill, "kge") if skill else None
    basis = inputs.basis("not_established" if verdict == "failed" else "screening")
    facts: list[Fact] = showing.flow_facts(inputs, run.flow[None], basis)
    figures = [showing.hydrograph(inputs, run.flow[None], inputs.gauged)]
    if skill and verdict:
        if verdict == "failed":
            facts = [judging.refusal(inputs.subject, "simulation", skill, "kge")]
        facts.append(RunoffModelFit(basis, "simulation", skill, "kge", verdict))
        figures.append(showing.duration_curves(inputs, run.flow[None], inputs.gauged, skill))
    facts += [*standing.limits(basis), *(Marginal(basis, doubt) for doubt in judging.doubts(inputs, run))]

    columns = inputs.columns(modelled=run.flow, **({"gauged": inputs.gauged} if skill else {})) | {
        "actual_evaporation_mm": run.evaporation,
        "exchange_mm": run.exchange,
        "production_store_mm": run.production,
        "routing_store_mm": run.routing,
    }
    if run.snow:
        columns |= {"snowpack_mm": run.snow.pack, "melt_mm": run.snow.melt}
    return Gr4jSimulation(
        skill,
        timeline(inputs.dates[warm_up_days:], **{name: series[warm_up_days:] for name, series in columns.items()}),
        facts=(*facts, *judging.input_limits(inputs, basis)),
        figures=tuple(figures),
        tables=(showing.skill_table({"Simulation": skill}),) if skill else (),
    )
