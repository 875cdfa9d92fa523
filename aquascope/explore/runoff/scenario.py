"""What a river does if the rain changes or the air warms."""

from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, Marginal
from aquascope.core.facts.scenarios import STATISTIC_NAMES, FlowResponse, FlowStatistic, Scenario, signed
from aquascope.core.figures import Series, Table, coordinates
from aquascope.core.numbers import amount, heading
from aquascope.core.value import Value
from aquascope.explore.evaporation.weather import Latitude
from aquascope.explore.runoff.responses import MONTHS, ParameterSets, validated_model
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.runoff.scenarios import Change
from aquascope.sources.pack import DEFAULT_PACK, Pack

ChangePct = Annotated[float, msgspec.Meta(ge=-90, le=200)]

# Past these, the weather is unlike any run of years that a calibration is likely to have seen.
_TESTED_RAIN_PCT = 25
_TESTED_WARMING_C = 4
UNTESTED = "so large a change lies well outside the weather that it was tested on"


def is_untested(scenario: Scenario) -> bool:
    return abs(scenario.rain_pct) > _TESTED_RAIN_PCT or abs(scenario.warming_c) > _TESTED_WARMING_C


class FlowChange(Value, frozen=True):
    """Flows are in m³/s where the area is known, and otherwise in mm a day. Changes are shares."""

    statistic: FlowStatistic
    before: float
    after: float
    change: float
    lowest: float
    highest: float


class RunoffScenario(Result, frozen=True):
    """`changes` starts with the statistic that leads, and `change` is its share."""

    scenario: Scenario
    change: float
    changes: tuple[FlowChange, ...]


@tool("Run a rain and warming scenario", methods=("runoff_scenario",))
def runoff_scenario(
    source: str,
    station_id: str,
    rain_pct: ChangePct = 0,
    warming_c: Annotated[float, msgspec.Meta(ge=-10, le=10)] = 0,
    evaporation_pct: ChangePct = 0,
    lead: FlowStatistic = "mean flow",
    sets: ParameterSets = (),
    area_km2: Area | None = None,
    lat: Latitude | None = None,
    rain_from: str | None = None,
    weather_from: str | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> RunoffScenario:
    """The change in mean flow, Q95 and the mean annual flood when GR4J is run on changed weather.

    rain_pct         The change in every day's precipitation; -10 is a tenth less.
    warming_c        Added to every day's temperature. It raises evaporation, and turns snow to rain.
    evaporation_pct  A further change in potential evaporation.
    lead             The statistic that is stated first.
    sets             Parameter sets from calibrate_gr4j, the best first. By default the model is calibrated here.
    area_km2, lat, rain_from, weather_from  As for calibrate_gr4j.
    """
    scenario = Scenario(rain_pct, warming_c, evaporation_pct)
    if not (rain_pct or warming_c or evaporation_pct):
        raise InputError("The scenario changes nothing. Give rain_pct, warming_c or evaporation_pct.")
    model = validated_model(f"{source}/{station_id}", sets, lead, area_km2, lat, (rain_from, weather_from), pack)
    if warming_c and model.inputs.temperature is None:
        raise UnsupportedRecordError("the weather has no temperature to warm; give evaporation_pct instead")
    change = Change(*(np.full(12, float(each)) for each in (1 + rain_pct / 100, warming_c, 1 + evaporation_pct / 100)))
    today, then = model.under(None), model.under(change)

    changes = []
    for column, statistic in model.measurable(today, lead):
        before, after = today.statistics[:, column], then.statistics[:, column]
        shares = (after / before - 1).tolist()
        changes.append(FlowChange(statistic, float(before[0]), float(after[0]), shares[0], min(shares), max(shares)))
    basis, unit, several = model.basis, model.unit, len(model.sets) > 1
    facts: list[Fact] = [
        FlowResponse(basis, scenario, c.statistic, c.before, c.after, unit, (c.lowest, c.highest) if several else None)
        for c in changes
    ]
    if is_untested(scenario):
        facts.append(Marginal(basis, UNTESTED))
    by_warming = then.evaporation_mm / (today.evaporation_mm * (1 + evaporation_pct / 100) or 1) - 1
    figure = model.figure(
        "scenario_regime",
        f"The modelled mean flow of each month at {basis.subject}, as it was and with {scenario}.",
        Series("line", "Observed weather", "main", MONTHS, coordinates(today.months)),
        Series("line", "Scenario", "second", MONTHS, coordinates(then.months)),
    )
    table = Table(
        f"Modelled flows with {scenario}",
        ("Statistic", heading("Observed weather", unit), heading("Scenario", unit), "Change"),
        tuple(
            (STATISTIC_NAMES[c.statistic].capitalize(), amount(c.before, unit), amount(c.after, unit), signed(c.change))
            for c in changes
        ),
    )
    return RunoffScenario(
        scenario,
        changes[0].change,
        tuple(changes),
        facts=(*facts, *model.limits(by_warming if warming_c else 0)),
        figures=(figure,),
        tables=(table,),
    )
