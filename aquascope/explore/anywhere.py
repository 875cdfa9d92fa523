"""What can be said of any point on land, with or without a gauge."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from aquascope.core.facts import Fact, not_established
from aquascope.core.figures import Figure, Table
from aquascope.core.numbers import position
from aquascope.core.sentences import distinct
from aquascope.explore.catchment import describe_catchment
from aquascope.explore.climate import ClimateYears, PointClimate, point_climate
from aquascope.explore.missing import MISSING, because
from aquascope.explore.modelled_flow import ModelledRiver, modelled_flow
from aquascope.explore.tool import Area, Result, tool
from aquascope.sources.pack import DEFAULT_PACK, Pack

R = TypeVar("R", bound=Result)


class Anywhere(Result, frozen=True):
    """A part that could not be had is `None`, and a fact says why."""

    climate: PointClimate | None
    flow: ModelledRiver | None
    area_km2: float | None


@tool("Describe the place from global models", methods=("reanalysis_climate", "modelled_flow"))
def anywhere(
    lat: float,
    lon: float,
    gauge: str | None = None,
    area_km2: Area | None = None,
    years: ClimateYears = 30,
    *,
    pack: Pack = DEFAULT_PACK,
) -> Anywhere:
    """The modelled flow, climate and catchment of any point. One part's failure leaves the others standing."""
    facts: list[Fact] = []
    figures: list[Figure] = []
    tables: list[Table] = []

    def part(what: str, work: Callable[[], R]) -> R | None:
        try:
            result = work()
        except MISSING as error:
            facts.append(not_established(position(lat, lon), what, because(error)))
            return None
        facts.extend(result.facts)
        figures.extend(result.figures)
        tables.extend(result.tables)
        return replace(result, facts=(), figures=(), tables=())

    flow = part("The modelled flow", lambda: modelled_flow(lat, lon, gauge, area_km2, pack=pack))
    climate = part("The climate", lambda: point_climate(lat, lon, years, pack=pack))
    catchment = part("The catchment", lambda: describe_catchment(lat, lon, gauge, area_km2, pack=pack))
    answers_first = tuple(sorted(distinct(facts), key=lambda fact: fact.is_limit))
    area = catchment.area_km2 if catchment else None
    return Anywhere(climate, flow, area, facts=answers_first, figures=tuple(figures), tables=tuple(tables))
