"""Drought in the weather: SPI and SPEI."""

import math
from typing import Annotated

import msgspec
import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, not_established
from aquascope.core.facts.drought import DroughtIndexName, PartMonthsOfRain, index_title
from aquascope.core.facts.evaporation import BorrowedWeather, EstimatedWeather
from aquascope.core.figures import Timeline, timeline
from aquascope.core.grades import weakest
from aquascope.core.records import Record
from aquascope.explore.drought.balance import monthly_balance
from aquascope.explore.drought.spells import AsOfYear, Index, LatestIndex, Threshold, index_figure, period_of
from aquascope.explore.drought.verdict import PERIOD_MONTHS, DroughtPeriod, findings
from aquascope.explore.evaporation.estimates import Formula
from aquascope.explore.evaporation.weather import (
    Elevation,
    Latitude,
    dated_record,
    lender,
)
from aquascope.explore.tool import Result, tool
from aquascope.methods.drought.events import DroughtEvent
from aquascope.methods.drought.indices import GammaFit, Years, accumulate, spei, spi, within
from aquascope.methods.monthly_series import MOST_MISSING_DAYS, Monthly, missing_days, monthly_totals
from aquascope.methods.registry import METHODS, Standing, judge
from aquascope.sources.pack import DEFAULT_PACK, Pack

Timescale = Annotated[int, msgspec.Meta(ge=1, le=48)]


class DroughtIndices(Result, frozen=True):
    """Each index is named for its timescale, such as `spi3`. `evaporation` is the formula behind the SPEI, if any."""

    years: int
    completeness: float
    evaporation: Formula | None
    latest: tuple[LatestIndex, ...]
    events: tuple[DroughtEvent, ...]
    series: Timeline


@tool("Drought indices", methods=("spi", "spei"), reads="precipitation")
def drought_indices(
    source: str,
    station_id: str,
    timescales: Annotated[tuple[Timescale, ...], msgspec.Meta(min_length=1, max_length=48)] = (1, 3, 12),
    threshold: Threshold = -1.0,
    fit: GammaFit = "likelihood",
    baseline: tuple[Annotated[int, msgspec.Meta(ge=1, le=9999)], ...] = (),
    evaporation: Formula | None = None,
    lat: Latitude | None = None,
    elevation_m: Elevation | None = None,
    weather_from: str | None = None,
    period: DroughtPeriod | None = None,
    as_of_year: AsOfYear | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> DroughtIndices:
    """SPI from daily or monthly rain, SPEI where there is evaporation or temperature too, and their droughts.

    timescales: the months over which rain is summed. The longest leads the answer.
    threshold: a run below zero is a drought once it reaches this.
    fit: how the SPI's gamma distribution is fitted.
    baseline: the first and last years to standardise on; by default the whole record.
    evaporation: the SPEI's formula. By default pet_mm or balance_mm is used, else hargreaves, else thornthwaite.
    lat, elevation_m: as for reference_evaporation.
    weather_from: the id of another station that gives the evaporation or the temperature.
    period: what the answer is about. With it, a verdict leads, or for the whole record the worst drought.
    as_of_year: the present year; a record that ends before the one before it cannot speak for today.
    """
    if baseline and (len(baseline) != 2 or baseline[0] > baseline[1]):
        raise InputError("baseline takes a first and a last year, such as 1991,2020.")
    station, years = pack.station(f"{source}/{station_id}"), (baseline[0], baseline[1]) if baseline else None
    only_balance = station.holds("water_balance") and not station.holds("precipitation")
    record = dated_record(station, "water_balance" if only_balance else "precipitation", pack)
    totals = monthly_totals(record.dates, record.values)
    judge("spi", int(within(totals, years).counts().min())).require()
    if not np.ptp(record.values):
        raise UnsupportedRecordError("every value in the record is the same")

    inputs: dict[DroughtIndexName, Monthly] = {} if only_balance else {"SPI": totals}
    limits: list[Fact] = []
    formula = None
    try:
        weather = lender(station, weather_from, pack)
        inputs["SPEI"], formula, assumed = monthly_balance(
            station, weather, pack, totals, evaporation, lat, elevation_m
        )
        limits += assumed
    except UnsupportedRecordError as reason:
        limits.append(not_established(station.name, "The SPEI", str(reason)))

    timescales = (*timescales, *PERIOD_MONTHS.get(period or "", ()))
    guessed = any(isinstance(fact, EstimatedWeather) for fact in limits)
    # Weather from elsewhere bears on the SPEI alone, so that carries its credit, and with it any cap on a model.
    lent = [fact.basis.source for fact in limits if isinstance(fact, BorrowedWeather)]
    if lent:
        own = record.basis("Evaporation from another station", "indicative")
        limits = [replace(fact, basis=replace(fact.basis, source=own.source, grade=own.grade)) for fact in limits]
    indices: list[Index] = []
    refusals = []
    marginal: dict[DroughtIndexName, tuple[Fact, ...]] = {}
    for timescale in sorted(set(timescales), reverse=True):
        for name, values in inputs.items():
            try:
                index, standing = _standardise(name, values, timescale, record, fit, years)
            except UnsupportedRecordError as reason:
                refusals.append(not_established(station.name, f"The {index_title(name, timescale)}", str(reason)))
                continue
            limits += index.omissions()
            marginal.setdefault(name, standing.limits(index.basis))
            if name == "SPEI":
                grade = weakest(index.basis.grade, "indicative" if guessed else "established")
                sources = "; ".join(dict.fromkeys((index.basis.source, *lent)))
                index = index._replace(basis=replace(index.basis, source=sources, grade=grade))
            indices.append(index)
    if not indices:
        raise UnsupportedRecordError(refusals[0].because)

    missing = missing_days(record.dates)
    if scaled := int(((missing > 0) & (missing <= MOST_MISSING_DAYS)).sum()):
        limits.append(PartMonthsOfRain(indices[0].basis, scaled))
    by_timescale = [[index for index in indices if index.timescale == months] for months in sorted(set(timescales))]
    return DroughtIndices(
        int(totals.counts().min()),
        totals.known.values.size / totals.values.size,
        formula,
        tuple(index.latest() for index in indices),
        tuple(event for index in indices for event in index.events(threshold)),
        timeline(totals.dates, **{index.column: index.series.values for group in by_timescale for index in group}),
        facts=(
            *findings(indices, period, threshold, as_of_year),
            *refusals,
            *limits,
            *(fact for said in marginal.values() for fact in said),
        ),
        figures=tuple(index_figure(group, threshold) for group in reversed(by_timescale) if group),
        tables=indices[0].tables(threshold),
    )


def _standardise(
    name: DroughtIndexName, values: Monthly, timescale: int, record: Record, fit: GammaFit, baseline: Years | None
) -> tuple[Index, Standing]:
    """Gaps spoil more sums at a longer timescale, so each is judged on the sums that it has."""
    years = int(within(values, baseline).counts().min())
    judge(name.lower(), years).require()
    sums = int(within(accumulate(values, timescale), baseline).counts().min())
    standing = judge(name.lower(), min(years, sums + math.ceil((timescale - 1) / 12)))
    if standing.verdict == "not_defensible":
        raise UnsupportedRecordError(f"gaps leave only {sums} unbroken sums for some months of the year")
    series = spi(values, timescale, fit, baseline) if name == "SPI" else spei(values, timescale, baseline)
    if np.isnan(series.values).all():
        rainless = "are too often rainless or " if name == "SPI" else ""
        raise UnsupportedRecordError(f"the totals {rainless}vary too little from year to year")
    period = period_of(within(values, baseline))
    basis = replace(record.basis(f"The {METHODS[name.lower()].title}", standing.grade), period=period)
    return Index(name, timescale, series, basis), standing
