"""A gauge, a reach or a table with GR4J fitted to it, ready for any number of scenarios."""

from contextlib import suppress
from typing import NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Marginal, NotEstablished
from aquascope.core.facts.runoff import ModelledFlow, ParameterRangeOnly, RunoffModelFit, RunoffSkill
from aquascope.core.value import Floats
from aquascope.explore.annual_series import regulation
from aquascope.explore.catchment import known_river, mapped_catchment
from aquascope.explore.missing import MISSING
from aquascope.explore.river_match import match_geoglows
from aquascope.explore.runoff.calibration import fit_gr4j
from aquascope.explore.runoff.inputs import ModelInputs, model_inputs
from aquascope.explore.site_records import has
from aquascope.map_roles.what_if.prospect import WhatIfSite, has_weather
from aquascope.methods.registry import METHODS, judge
from aquascope.methods.runoff import gr4j
from aquascope.sources.modelled.stations import FIRST_YEARS, era5_at
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Station

WARM_UP_DAYS = 365
# The best set and a dozen others show the spread, and keep a slider quick.
MOST_SETS = 13
TOLERANCE = 1e-7

_LONG_YEARS = METHODS["gr4j_calibration"].defensible_years


class Catchment(NamedTuple):
    """`today` holds the flows of each of `sets`, the best first. A model that failed its test has neither.

    `facts` start with the refusal, if there is one, and then the fit in validation.
    """

    inputs: ModelInputs
    sets: Floats
    today: Floats
    water_year_month: int
    basis: Basis
    validation: RunoffSkill
    facts: tuple[Fact, ...]


def fit(site: WhatIfSite, pack: Pack) -> Catchment:
    """Fitted on the first half of the days and tested on the second."""
    station, area_km2, checks = _river(site, pack)
    judge("gr4j", area_km2=area_km2).require()
    inputs = _inputs(station, site, area_km2, pack)
    short = bool(np.isfinite(inputs.gauged[WARM_UP_DAYS:]).sum() < 2 * WARM_UP_DAYS)
    inputs = _spun_up(inputs) if short else _warmed_up(inputs)
    found = fit_gr4j(inputs)
    assert found.validation
    basis = next(fact.basis for fact in found.facts if isinstance(fact, RunoffModelFit))
    facts = [fact for fact in found.facts if not isinstance(fact, ModelledFlow | ParameterRangeOnly)]
    if short and not isinstance(facts[0], NotEstablished):
        facts.append(Marginal(basis, "the record is so short that its first year is run twice, to fill the stores"))
    if site.station and (dams := regulation(station, pack)) and dams.regulated:
        facts.append(Marginal(basis, "the river is regulated, and the model knows nothing of how its dams are run"))
    rows = [[x for x in msgspec.structs.astuple(each) if x is not None] for each in found.acceptable[:MOST_SETS]]
    sets = np.array(rows)
    today = inputs.shown(gr4j.flows(inputs.forcing, sets, TOLERANCE))[:, WARM_UP_DAYS:] if rows else sets
    return Catchment(inputs, sets, today, pack.water_year_month(station), basis, found.validation, (*facts, *checks))


def _river(site: WhatIfSite, pack: Pack) -> tuple[Station, float | None, tuple[Fact, ...]]:
    if site.station:
        station = pack.station(site.station)
        if not has(station, "discharge"):
            raise UnsupportedRecordError("it has no record of daily flow")
        area_km2 = site.area_km2 or station.area_km2
        if not area_km2 and station.source != UPLOAD:
            area_km2 = mapped_catchment(station.lat, station.lon, station.id, pack).area_km2
        if not area_km2 and not station.holds("runoff"):
            raise UnsupportedRecordError("the area of its catchment is not known")
        return station, area_km2, ()
    if site.lat is None or site.lon is None:
        raise InputError("What if needs a gauge, a table or a point.")
    station, checks = match_geoglows(known_river(site.lat, site.lon, None, site.area_km2, None, pack), pack)
    areas = {str(reach.river_id): reach.area_km2 for reach in pack.reaches(site.lat, site.lon)}
    if not (area_km2 := areas.get(station.station_id)):
        raise UnsupportedRecordError("the area of its catchment is not known")
    return station, area_km2, checks


def _inputs(station: Station, site: WhatIfSite, area_km2: float | None, pack: Pack) -> ModelInputs:
    """With the station's own weather, unless the reanalysis covers years more of its flows."""

    def inputs(weather: str | None) -> ModelInputs:
        return model_inputs(station, pack, area_km2, None, 0, site.lat, weather, weather)

    if station.source == UPLOAD:
        return inputs(None)
    lat, lon = (station.lat, station.lon) if site.station else (site.lat or 0.0, site.lon or 0.0)
    if not has_weather(station):
        return inputs(era5_at(lat, lon).id)
    ends = (held.last_year for held in station.holdings if held.variable == "discharge")
    if max(ends, default=0) >= FIRST_YEARS["era5"] + 2 * _LONG_YEARS:
        with suppress(*MISSING):
            return inputs(era5_at(lat, lon).id)
    return inputs(None)


def _warmed_up(inputs: ModelInputs) -> ModelInputs:
    gauged = inputs.gauged.copy()
    gauged[:WARM_UP_DAYS] = np.nan
    return inputs._replace(gauged=gauged, warm_up_days=WARM_UP_DAYS)


def _spun_up(inputs: ModelInputs) -> ModelInputs:
    """With a copy of the first year's weather as the warm-up, so that two years give one to fit and one to test."""
    if inputs.dates.size < WARM_UP_DAYS:
        raise UnsupportedRecordError("it has less than a year of unbroken weather, and the model needs two")
    days = np.r_[:WARM_UP_DAYS, : inputs.dates.size]
    rain, evaporation, temperature, snow_mm = inputs.forcing
    forcing = gr4j.Forcing(rain[days], evaporation[days], None if temperature is None else temperature[days], snow_mm)
    longer = inputs._replace(
        dates=np.concatenate([inputs.dates[:WARM_UP_DAYS] - np.timedelta64(WARM_UP_DAYS, "D"), inputs.dates]),
        forcing=forcing,
        gauged=inputs.gauged[days],
        temperature=None if inputs.temperature is None else inputs.temperature[days],
    )
    return _warmed_up(longer)
