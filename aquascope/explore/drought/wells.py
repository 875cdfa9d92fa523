"""A well's record as heads, which rise with the water table however it was measured, and its SGI."""

from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.drought import DriftingHeads, InterpolatedHeads
from aquascope.core.figures import Timeline, timeline
from aquascope.core.records import Record
from aquascope.core.value import Floats
from aquascope.explore.drought.spells import (
    AsOfYear,
    Index,
    LatestIndex,
    Threshold,
    dated_status,
    index_figure,
    period_of,
)
from aquascope.explore.evaporation.weather import dated_record
from aquascope.explore.tool import Result, tool
from aquascope.methods.drought.events import DroughtEvent
from aquascope.methods.drought.indices import FEWEST_VALUES, fill_gaps, sgi
from aquascope.methods.drought.propagation import correlation
from aquascope.methods.monthly_series import Monthly, mean_of_readings
from aquascope.methods.registry import METHODS, judge
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

FillMonths = Annotated[int, msgspec.Meta(ge=0, le=6)]

# Quarterly dips with one a month late.
_SPARSE_FILL_MONTHS = 3
_DRIFT_SHARE = 0.25


class Well(NamedTuple):
    record: Record
    heads: Floats


class WellIndex(NamedTuple):
    sgi: Index
    heads: Monthly
    limits: tuple[Fact, ...]


class GroundwaterIndex(Result, frozen=True):
    """In `series`, `head_m` is the month's level, or its depth to water made negative."""

    latest: LatestIndex
    events: tuple[DroughtEvent, ...]
    series: Timeline


def read_well(station: Station, pack: Pack, depth: bool) -> Well:
    """`depth` says that what was read as a level is a depth to water."""
    as_depth = station.holds("groundwater_depth") and (depth or not station.holds("groundwater_level"))
    record = dated_record(station, "groundwater_depth" if as_depth else "groundwater_level", pack)
    if not (as_depth or depth):
        return Well(record, record.values)
    if np.median(record.values) < 0:
        raise InputError(
            f"Most depths to water at {station.name} are negative, so it is unclear which way is up. "
            "Give them as level_m, with values that rise as the water rises."
        )
    return Well(record, -record.values)


def well_index(well: Well, fill_months: int | None) -> WellIndex:
    record, read = well.record, mean_of_readings(well.record.dates, well.heads)
    if fill_months is None:
        fill_months = _SPARSE_FILL_MONTHS if read.known.values.size < 0.75 * read.values.size else 0
    heads = fill_gaps(read, fill_months)
    counts = np.sort(heads.counts())
    ranked = counts[counts >= FEWEST_VALUES]
    # A well that is dipped only each spring and autumn still has its years.
    standing = judge("sgi", int(ranked[(ranked.size - 1) // 2] if ranked.size else counts[-1])).require()
    series = sgi(heads)
    if len(set(well.heads.tolist())) < 4 or np.mean(series.known.values == 0) > 0.5:
        raise UnsupportedRecordError("the water level hardly varies from year to year")

    indexed = ~np.isnan(series.values)
    filled = int((indexed & np.isnan(read.values)).sum())
    drift = correlation(np.arange(indexed.size, dtype=float), series.values) or 0
    drifts = drift**2 >= _DRIFT_SHARE
    grade = "indicative" if filled or drifts else standing.grade
    basis = Basis(record.subject, f"The {METHODS['sgi'].title}", record.origin.credit, period_of(series), grade)
    index = Index("SGI", 1, series, basis)
    limits: list[Fact] = [DriftingHeads(basis, "rise" if drift > 0 else "fall", drift**2)] if drifts else []
    if filled:
        limits.append(InterpolatedHeads(basis, filled, int(indexed.sum())))
    return WellIndex(index, heads, (*limits, *index.omissions(), *standing.limits(basis)))


@tool("Groundwater drought index", methods=("sgi",), reads="groundwater_level")
def groundwater_index(
    source: str,
    station_id: str,
    threshold: Threshold = -1.0,
    fill_months: FillMonths | None = None,
    depth: bool = False,
    as_of_year: AsOfYear | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> GroundwaterIndex:
    """The SGI of a well's levels (level_m) or depths to water (depth_m), and its droughts.

    threshold: a run below zero is a drought once it reaches this.
    fill_months: the longest gap to interpolate. By default 3 where over a quarter of months lack a dip, else 0.
    depth: a plain value column holds depth to water, not level.
    as_of_year: the present year; a record that ends before the one before it cannot speak for today.
    """
    index, heads, limits = well_index(read_well(pack.station(f"{source}/{station_id}"), pack, depth), fill_months)
    basis, ended = dated_status(index.basis, index.latest().month, as_of_year)
    return GroundwaterIndex(
        index.latest(),
        index.events(threshold),
        timeline(heads.dates, head_m=heads.values, sgi=index.series.values),
        facts=(index._replace(basis=basis).status(), *ended, *index.history(threshold), *limits),
        figures=(index_figure([index], threshold),),
        tables=index.tables(threshold),
    )
