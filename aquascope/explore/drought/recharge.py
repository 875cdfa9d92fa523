"""Recharge from the rises in a well."""

from statistics import fmean
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.facts import Basis, Fact, Period
from aquascope.core.facts.drought import MeanRecharge, RechargeAssumptions, SparseDips
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.explore.drought.wells import read_well
from aquascope.explore.tool import Result, tool
from aquascope.methods.drought.recharge import (
    LONGEST_GAP_DAYS,
    RechargeYear,
    annual_recharge,
    noise_tolerance,
    require_no_spike,
)
from aquascope.methods.registry import judge
from aquascope.sources.pack import DEFAULT_PACK, Pack

_WEEK_DAYS = 7


class GroundwaterRecharge(Result, frozen=True):
    """The depths are means a year."""

    recharge_mm: float
    rises_only_mm: float
    tolerance_m: float
    years: tuple[RechargeYear, ...]


@tool("Groundwater recharge", methods=("water_table_fluctuation",), reads="groundwater_level")
def groundwater_recharge(
    source: str,
    station_id: str,
    specific_yield: Annotated[float, msgspec.Meta(gt=0, le=0.6)],
    tolerance_m: Annotated[float, msgspec.Meta(ge=0, le=5)] | None = None,
    water_year_month: Annotated[int, msgspec.Meta(ge=1, le=12)] | None = None,
    depth: bool = False,
    *,
    pack: Pack = DEFAULT_PACK,
) -> GroundwaterRecharge:
    """Recharge in each water year, from a well's levels (level_m) or depths to water (depth_m).

    specific_yield: the aquifer's drainable porosity as a fraction, such as 0.15.
    tolerance_m: a swing no larger than this is noise. By default 0.02 m, or more where daily readings jitter.
    water_year_month: the month in which a water year starts; by default the region's, and October for a table.
    depth: a plain value column holds depth to water, not level.
    """
    station = pack.station(f"{source}/{station_id}")
    record, heads = read_well(station, pack, depth)
    first_month = water_year_month or pack.water_year_month(station)
    require_no_spike(record.dates, heads)
    if tolerance_m is None:
        tolerance_m = noise_tolerance(record.dates, heads)
    years = annual_recharge(record.dates, heads, specific_yield, first_month, tolerance_m)
    standing = judge("water_table_fluctuation", len(years)).require()

    # The specific yield is never known from the record, so no length of record establishes the answer.
    period = Period(years[0].water_year, years[-1].water_year)
    basis = Basis(station.name, "The water-table-fluctuation method", record.origin.credit, period, "indicative")
    depths = [year.recharge_mm for year in years]
    mean, rises = fmean(depths), fmean(year.rises_only_mm for year in years)
    facts: list[Fact] = [
        MeanRecharge(basis, mean, min(depths), max(depths), rises, len(years), specific_yield),
        RechargeAssumptions(basis, tolerance_m),
    ]
    steps = np.diff(record.dates).astype(np.int64)
    steps = steps[steps <= LONGEST_GAP_DAYS].astype(float)
    # Weighted by time, so that one year of a logger does not hide thirty of dips.
    spacing = round(float(np.quantile(steps, 0.5, weights=steps, method="inverted_cdf")))
    if spacing > _WEEK_DAYS:
        facts.append(SparseDips(basis, spacing))
    return GroundwaterRecharge(
        mean,
        rises,
        tolerance_m,
        years,
        facts=(*facts, *standing.limits(basis)),
        figures=(_figure(years, station.name),),
    )


def _figure(years: tuple[RechargeYear, ...], subject: str) -> Figure:
    x, recharge, rises = map(coordinates, zip(*map(msgspec.structs.astuple, years), strict=True))
    return Figure(
        "recharge",
        "Recharge",
        f"Recharge at {subject} in each water year that its readings cover, named for the year in which it ends.",
        Axis("Water year", scale="year"),
        Axis("Recharge", "mm"),
        (Series("points", "With drainage", "main", x, recharge), Series("points", "Rises alone", "second", x, rises)),
    )
