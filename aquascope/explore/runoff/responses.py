"""A calibrated GR4J under changed weather, as the scenario and the climate tools both run it."""

from typing import Annotated, NamedTuple, get_args

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.runoff import Objective, RunoffModelFit
from aquascope.core.facts.scenarios import FlowStatistic, RaisedEvaporation, ScaledWeather
from aquascope.core.figures import Axis, Figure, Series
from aquascope.core.numbers import number
from aquascope.core.value import Floats
from aquascope.explore.runoff import judging
from aquascope.explore.runoff.calibration import Gr4jParameters, calibrate_gr4j
from aquascope.explore.runoff.inputs import ModelInputs, model_inputs
from aquascope.methods.registry import judge
from aquascope.methods.runoff import gr4j
from aquascope.methods.runoff.scenarios import Change, changed, flow_statistics, normals
from aquascope.sources.pack import Pack

ParameterSets = Annotated[tuple[Gr4jParameters, ...], msgspec.Meta(max_length=200)]

STATISTICS: tuple[FlowStatistic, ...] = get_args(FlowStatistic)
MONTHS = tuple(map(float, range(1, 13)))

_WARM_UP_DAYS = 365
# In mm a day. A change in a flow below this is a change in round-off.
_DRY = 1e-6


class Outcome(NamedTuple):
    """In the unit shown: a row of `STATISTICS` for each set, and the best set's mean flow in each month."""

    statistics: Floats
    months: Floats
    evaporation_mm: float


class Model(NamedTuple):
    """The best set is first. `fit` is how the model was validated, if that was done here."""

    inputs: ModelInputs
    sets: Floats
    water_year_month: int
    fit: tuple[Fact, ...]

    @property
    def basis(self) -> Basis:
        return self.inputs.basis("screening")

    @property
    def unit(self) -> str:
        return "mm a day" if self.inputs.unit == "mm" else self.inputs.unit

    def under(self, change: Change | None) -> Outcome:
        inputs, forcing = self.inputs, self.inputs.forcing
        if change:
            forcing = changed(forcing, inputs.dates, inputs.temperature, change)
        dates, flows = inputs.dates[_WARM_UP_DAYS:], inputs.shown(gr4j.flows(forcing, self.sets)[:, _WARM_UP_DAYS:])
        statistics = flow_statistics(dates, flows, self.water_year_month)
        return Outcome(statistics, normals(dates, flows[0]), float(forcing.evaporation.sum()))

    def measurable(self, today: Outcome, lead: FlowStatistic) -> list[tuple[int, FlowStatistic]]:
        """The column and name of each statistic that has a flow to change, with `lead` first."""
        flowing = today.statistics.min(axis=0) > self.inputs.shown(np.array(_DRY))
        if not flowing[STATISTICS.index(lead)]:
            raise UnsupportedRecordError(f"the model gives no {lead} today for a change to be measured against")
        return sorted((each for each in enumerate(STATISTICS) if flowing[each[0]]), key=lambda each: each[1] != lead)

    def limits(self, evaporation_share: float) -> list[Fact]:
        """`evaporation_share` is the change in potential evaporation that is due to temperature."""
        raised = [RaisedEvaporation(self.basis, evaporation_share)] if abs(evaporation_share) >= 0.0005 else []
        return [*self.fit, ScaledWeather(self.basis), *raised, *judging.input_limits(self.inputs, self.basis)]

    def figure(self, name: str, caption: str, *series: Series) -> Figure:
        x, y = Axis("Month of the year", ticks=MONTHS), Axis("Modelled mean flow", self.unit)
        return Figure(name, "Flow through the year", caption, x, y, series)


def validated_model(
    station_id: str,
    sets: tuple[Gr4jParameters, ...],
    lead: FlowStatistic,
    area_km2: float | None,
    lat: float | None,
    lenders: tuple[str | None, str | None],
    pack: Pack,
) -> Model:
    """With no `sets`, the model is calibrated here, and refused unless it is adequate on the days kept out."""
    station, fit = pack.station(station_id), list[Fact]()
    rain_from, weather_from = lenders
    if not sets:
        objective: Objective = "log_nse" if lead == "low flows" else "kge"
        found = calibrate_gr4j(
            station.source,
            station.station_id,
            objective,
            area_km2=area_km2,
            lat=lat,
            rain_from=rain_from,
            weather_from=weather_from,
            pack=pack,
        )
        scores = found.validation
        assert scores
        if not found.acceptable or judging.verdict(scores, objective) != "adequate":
            raise UnsupportedRecordError(
                f"GR4J does not match the gauged flow well enough on days kept out of its calibration (KGE "
                f"{number(scores.kge)}, NSE {number(scores.nse)}, NSE of log flows {number(scores.log_nse)})"
            )
        sets = found.acceptable
        fit.append(next(fact for fact in found.facts if isinstance(fact, RunoffModelFit)))
    rows = [[value for value in msgspec.structs.astuple(each) if value is not None] for each in sets]
    if {len(row) for row in rows} not in ({4}, {6}):
        raise InputError("Every parameter set needs both ctg and kf, or every set neither.")
    inputs = model_inputs(station, pack, area_km2, len(rows[0]) == 6, _WARM_UP_DAYS, lat, rain_from, weather_from)
    judge("gr4j", area_km2=inputs.area_km2).require()
    return Model(inputs, np.array(rows), pack.water_year_month(station), tuple(fit))
