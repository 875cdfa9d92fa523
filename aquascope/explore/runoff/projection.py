"""The climate models' change to 2050, carried through GR4J."""

from statistics import median
from typing import Annotated

import msgspec
import numpy as np
from msgspec.structs import astuple, replace

from aquascope.core.errors import InputError, NoDataError, UnsupportedRecordError
from aquascope.core.facts import Fact, Period
from aquascope.core.facts.scenarios import STATISTIC_NAMES, ClimateSignal, FlowStatistic, ProjectedChange, signed
from aquascope.core.figures import Series, Table, coordinates
from aquascope.core.numbers import amount, count, heading
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.explore.evaporation.weather import Latitude
from aquascope.explore.runoff.responses import MONTHS, ParameterSets, validated_model
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.annual_floods import water_years
from aquascope.methods.registry.runoff import FEWEST_CLIMATE_MODELS
from aquascope.methods.runoff.scenarios import Change, monthly_change, normals
from aquascope.sources.modelled.stations import CLIMATE_MODELS, cmip6_at
from aquascope.sources.pack import DEFAULT_PACK, Pack

BASELINE, FUTURE = Period(1991, 2020), Period(2021, 2050)

# Some models stop a year early.
_FEWEST_DAYS = 28 * 360


class ModelProjection(Value, frozen=True):
    """One climate model's change in the year's rain and temperature, and in each flow. Changes are shares."""

    model: str
    rain: float
    warming_c: float
    changes: dict[FlowStatistic, float]


class ClimateProjection(Result, frozen=True):
    """`change` is the median over the `models` of the statistic that leads, between `lowest` and `highest`."""

    models: int
    change: float
    lowest: float
    highest: float
    projections: tuple[ModelProjection, ...]


@tool("Project the flows to 2050", methods=("climate_projection",))
def climate_projection(
    source: str,
    station_id: str,
    lead: FlowStatistic = "mean flow",
    sets: ParameterSets = (),
    area_km2: Area | None = None,
    lat: Latitude | None = None,
    lon: Annotated[float, msgspec.Meta(ge=-180, le=180)] | None = None,
    rain_from: str | None = None,
    weather_from: str | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> ClimateProjection:
    """The change in mean flow, Q95 and the mean annual flood from 1991–2020 to 2021–2050, under each CMIP6 model.

    Each model's monthly change in rain and temperature is applied to the observed weather, and GR4J is run on that.

    lead      The statistic that is stated first.
    sets      Parameter sets from calibrate_gr4j, of which the first is used. By default the model is calibrated here.
    lat, lon  Where the climate models are read; by default at the station.
    area_km2, rain_from, weather_from  As for calibrate_gr4j.
    """
    station = pack.station(f"{source}/{station_id}")
    lat, lon = station.lat if lat is None else lat, station.lon if lon is None else lon
    if np.isnan(lat + lon):
        raise InputError(f"{station.name} has no position, and the climate models need one. Give lat and lon.")
    model = validated_model(station.id, sets, lead, area_km2, lat, (rain_from, weather_from), pack)
    model, inputs = model._replace(sets=model.sets[:1]), model.inputs
    if inputs.temperature is None:
        raise UnsupportedRecordError("the weather has no temperature for the models' warming to be added to")
    changes = {name: change for name in CLIMATE_MODELS if (change := _change(name, lat, lon, pack))}
    if len(changes) < FEWEST_CLIMATE_MODELS:
        raise UnsupportedRecordError(
            f"{count(len(changes), 'climate model')} cover the site, and a spread needs {FEWEST_CLIMATE_MODELS}"
        )

    today, outcomes = model.under(None), [model.under(change) for change in changes.values()]
    measured, wet = model.measurable(today, lead), normals(inputs.dates, inputs.forcing.precipitation)
    projections = tuple(
        ModelProjection(
            name,
            float(wet @ change.rain / wet.sum() - 1),
            float(change.warming_c.mean()),
            {each: float(then.statistics[0, column] / today.statistics[0, column] - 1) for column, each in measured},
        )
        for (name, change), then in zip(changes.items(), outcomes, strict=True)
    )
    credit = pack.origin(cmip6_at(CLIMATE_MODELS[0], lat, lon)).credit
    basis = replace(model.basis, source=f"{model.basis.source}; {credit}")
    projected = []
    for _, statistic in measured:
        shares = [each.changes[statistic] for each in projections]
        (lowest, middle, highest), falling = _spread(shares), sum(share < 0 for share in shares)
        projected.append(
            ProjectedChange(basis, statistic, middle, lowest, highest, len(shares), falling, BASELINE, FUTURE)
        )
    rain, warming = _spread([each.rain for each in projections]), _spread([each.warming_c for each in projections])
    by_warming = median(then.evaporation_mm for then in outcomes) / (today.evaporation_mm or 1) - 1
    facts: list[Fact] = [*projected, ClimateSignal(basis, rain, warming, BASELINE, FUTURE), *model.limits(by_warming)]
    lower, central, upper = map(coordinates, np.quantile([then.months for then in outcomes], [0, 0.5, 1], axis=0))
    figure = model.figure(
        "projected_regime",
        f"The modelled mean flow of each month at {basis.subject}, as it was and with each model's change to {FUTURE}.",
        Series("band", "Range of the climate models", "second", MONTHS, lower, upper),
        Series("line", f"Median, {FUTURE}", "second", MONTHS, central),
        Series("line", "Observed weather", "main", MONTHS, coordinates(today.months)),
    )
    return ClimateProjection(
        len(projections),
        projected[0].median,
        projected[0].lowest,
        projected[0].highest,
        projections,
        facts=tuple(facts),
        figures=(figure,),
        tables=(_table(projections),),
    )


def _change(model: str, lat: float, lon: float, pack: Pack) -> Change | None:
    """`None` where the model lacks much of either span."""
    station = cmip6_at(model, lat, lon)
    try:
        records = pack.record(station, "precipitation"), pack.record(station, "temperature_mean")
    except NoDataError:
        return None
    for record in records:
        year = water_years(record.dates, 1)
        if any(
            ((span.first_year <= year) & (year <= span.last_year)).sum() < _FEWEST_DAYS for span in (BASELINE, FUTURE)
        ):
            return None
    rain, temperature = ((record.dates, record.values) for record in records)
    return monthly_change(rain, temperature, astuple(BASELINE), astuple(FUTURE))


def _spread(values: list[float]) -> tuple[float, float, float]:
    return min(values), median(values), max(values)


def _table(projections: tuple[ModelProjection, ...]) -> Table:
    flows, unit = [STATISTIC_NAMES[each].capitalize() for each in projections[0].changes], change_in("°C")
    return Table(
        f"Each climate model's change from {BASELINE} to {FUTURE}",
        ("Model", "Rain", heading("Warming", unit), *flows),
        tuple(
            (each.model, signed(each.rain), amount(each.warming_c, unit, 2), *map(signed, each.changes.values()))
            for each in projections
        ),
    )
