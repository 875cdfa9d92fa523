"""The flow of any river, past and forecast, from a global model."""

from datetime import date, timedelta
from typing import Annotated, Literal

import msgspec
import numpy as np

from aquascope.core.errors import NoDataError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.modelled import ForecastPeak, ModelledFlood, RiverCheck
from aquascope.core.facts.sources import NotRenewed
from aquascope.core.figures import Axis, Figure, Series, Table
from aquascope.core.numbers import exact, quantity
from aquascope.explore.catchment import known_river
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.low_flows.regime import duration_figure, flow_percentile, mean_flow
from aquascope.explore.missing import MISSING, because
from aquascope.explore.river_match import Match, River, match_geoglows, match_glofas
from aquascope.explore.tool import Area, Result, tool
from aquascope.sources.pack import DEFAULT_PACK, Pack

Flow = Annotated[float, msgspec.Meta(gt=0, le=1e6)]
RiverModel = Literal["any", "geoglows", "glofas"]

_SHOWN_PERIODS = (2, 100)


class ModelledRiver(Result, frozen=True):
    """`ratio` is the model's mean flow over the site's, or else its area over the site's, and `None` if unchecked."""

    source: str
    station_id: str
    mean_m3s: float
    q95_m3s: float
    ratio: float | None


class FlowOutlook(Result, frozen=True):
    """`return_flows_m3s` are the model's own, by return period in years."""

    source: str
    station_id: str
    peak_m3s: float
    return_flows_m3s: dict[int, float]


@tool("Find the modelled flow", methods=("modelled_flow",))
def modelled_flow(
    lat: float,
    lon: float,
    gauge: str | None = None,
    area_km2: Area | None = None,
    mean_flow_m3s: Flow | None = None,
    model: RiverModel = "any",
    *,
    pack: Pack = DEFAULT_PACK,
) -> ModelledRiver:
    """Mean and low flow of the modelled river at a point, checked against the catchment area or the gauge's mean."""
    station, checks = _match(known_river(lat, lon, gauge, area_km2, mean_flow_m3s, pack), model, pack)
    record = pack.record(station, "discharge")
    mean, low = mean_flow(record, "screening"), flow_percentile(record, 95, "screening")
    last = checks[-1]
    ratio = last.modelled / last.reference if isinstance(last, RiverCheck) and last.reference else None
    figures = hydrograph(station.source, station.station_id, pack=pack).figures
    if record.values.any():
        figures += (duration_figure(record),)
    return ModelledRiver(
        station.source, station.station_id, mean.value, low.value, ratio, facts=(mean, low, *checks), figures=figures
    )


def _match(river: River, model: RiverModel, pack: Pack) -> Match:
    """GloFAS is the coarser, so it is the second choice."""
    if model == "glofas":
        return match_glofas(river, pack)
    try:
        match = match_geoglows(river, pack)
        pack.record(match.station, "discharge")
    except MISSING as first:
        # Where the finer network has no such river, only a gauged mean can show that GloFAS's is not the next valley's.
        blind = isinstance(first, UnsupportedRecordError) and river.mean_m3s is None
        if model == "geoglows" or blind:
            raise
        try:
            return match_glofas(river, pack, unasked=True)
        except (NoDataError, UnsupportedRecordError):
            raise first from None
    return match


@tool("Forecast the flow", methods=("modelled_flow",))
def flow_outlook(
    lat: float, lon: float, gauge: str | None = None, area_km2: Area | None = None, *, pack: Pack = DEFAULT_PACK
) -> FlowOutlook:
    """GEOGLOWS's 15-day forecast for the river at a point, beside that model's own return periods."""
    station, checks = match_geoglows(known_river(lat, lon, gauge, area_km2, None, pack), pack)
    ahead, credit = pack.forecast(station), pack.origin(station).credit
    top = int(np.argmax(ahead.median))
    issued, day = (date(1970, 1, 1) + timedelta(ahead.days[step]) for step in (0, top))
    basis = Basis(station.name, "Ensemble forecast", credit, None, "screening")
    facts: list[Fact] = [
        ForecastPeak(basis, issued, day, ahead.median[top], ahead.lower[top], ahead.upper[top], "m³/s")
    ]
    if ahead.trouble:
        last = date(1970, 1, 1) + timedelta(ahead.days[-1])
        facts.append(NotRenewed(basis, "forecast flow", last, "the cache", ahead.trouble))
    try:
        floods = pack.return_periods(station)
    except MISSING as error:
        floods = {}
        facts.append(not_established(station.name, "The size of its floods", because(error)))
    basis = Basis(station.name, "The model's fit to its hourly annual maxima", credit, None, "screening")
    facts += [ModelledFlood(basis, years, floods[years], "m³/s") for years in _SHOWN_PERIODS if years in floods]
    figure = Figure(
        "forecast",
        "15-day forecast",
        f"The forecast of {issued} for {station.name}. It is no flood warning; those come from the local agency.",
        Axis("Date", scale="time"),
        Axis("Modelled flow", "m³/s"),
        (
            Series("band", "Middle 60 % of the ensemble", "main", ahead.days, ahead.lower, ahead.upper),
            Series("line", "Median", "main", ahead.days, ahead.median),
        ),
    )
    rows = tuple((exact(years), quantity(flow, "m³/s")) for years, flow in floods.items())
    tables = (Table("The model's return periods", ("Years", "Modelled flow"), rows),) if rows else ()
    return FlowOutlook(
        station.source,
        station.station_id,
        ahead.median[top],
        floods,
        facts=(*facts, *checks),
        figures=(figure,),
        tables=tables,
    )
