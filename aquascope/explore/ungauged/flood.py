"""A design flood for a site with no record."""

import math
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Interval, Marginal, Period
from aquascope.core.facts.change import PoolHeterogeneity
from aquascope.core.facts.floods import FLOOD_NAMES, DailyMeansOnly
from aquascope.core.facts.ungauged import TransferredFlood
from aquascope.core.figures import Axis, Series, Table, coordinates
from aquascope.core.geography import check_position, distance_km
from aquascope.core.numbers import amount, exact, heading, position, quantity, setting, span
from aquascope.core.value import Floats
from aquascope.explore.change.donors import YEARS_PER_PERIOD, Gauge, nearest_donors
from aquascope.explore.change.levels import (
    ReturnPeriod,
    as_levels,
    curve_figure,
    drawn_periods,
    non_exceedance,
    quoted_periods,
)
from aquascope.explore.change.pooling import pool_verdict
from aquascope.explore.flood_exhibits import levels_table
from aquascope.explore.tool import Area, Result, tool
from aquascope.explore.ungauged.counting import FLOOD_DONOR_KM
from aquascope.methods.change import pooling
from aquascope.methods.distributions import GEV
from aquascope.methods.flood_frequency import Level, plotting_periods
from aquascope.methods.intervals import CONFIDENCE
from aquascope.methods.registry import judge
from aquascope.methods.ungauged.index_flood import AREA_POWER, index_flood
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

_NEAREST_DONOR_KM = 150
# How many times smaller or larger than every donor a catchment may be.
_AREA_MARGIN = 5


class RegionalFlood(Result, frozen=True):
    """`years` are the donors' together. `design` holds the one level that was asked for, and `flood_m3s` its value."""

    return_period: float
    donor_count: int
    years: int
    area_km2: float
    index_flood: float
    heterogeneity: float
    flood_m3s: float
    design: tuple[Level, ...]
    levels: tuple[Level, ...]


@tool("Transfer a flood estimate to the site", methods=("pooled_growth_curve",))
def regional_flood(
    lat: Annotated[float, msgspec.Meta(ge=-90, le=90)] | None = None,
    lon: Annotated[float, msgspec.Meta(ge=-180, le=180)] | None = None,
    area_km2: Area | None = None,
    return_period: ReturnPeriod = 100,
    gauge: str | None = None,
    seed: int = 1,
    *,
    pack: Pack = DEFAULT_PACK,
) -> RegionalFlood:
    """The donors' mean annual flood scaled by area, times their pooled GEV growth curve, with a 90 % band.

    lat, lon, area_km2  the site and the area that drains to it; by default the gauge's
    gauge               a gauge at the site, whose own floods are left out
    seed                of the simulations behind the heterogeneity test and the band
    """
    site = pack.station(gauge) if gauge else None
    if lat is None or lon is None:
        if not site or math.isnan(site.lat):
            raise InputError("Give the site as lat and lon, or as a gauge.")
        lat, lon = site.lat, site.lon
    check_position(lat, lon)
    site = site or Station("", "", position(lat, lon), lat, lon)
    if not (area_km2 := area_km2 or site.area_km2):
        raise UnsupportedRecordError("its catchment area was not given and is not known")
    near, missed = nearest_donors(site, lat, lon, FLOOD_DONOR_KM, None, YEARS_PER_PERIOD * return_period, pack)
    donors = [donor for donor in near if donor.station.area_km2 and donor.series.floods.values.any()]
    records, total = [donor.series.floods.values for donor in donors], sum(donor.series.years for donor in donors)
    standing = judge("pooled_growth_curve", total, return_period, donors=len(donors)).require()
    areas = np.array([donor.station.area_km2 for donor in donors], float)
    away = distance_km(lat, lon, [donor.station.lat for donor in donors], [donor.station.lon for donor in donors])
    _require_alike(area_km2, areas, float(away.min()))

    index, doubt = index_flood(area_km2, areas, np.array([record.mean() for record in records]), CONFIDENCE)
    region, years = pooling.region_of(records), [donor.series.floods.water_years for donor in donors]
    test, quoted = pooling.examine_region(region, seed), quoted_periods(return_period, total)
    drawn, correlation = drawn_periods(quoted), pooling.mean_correlation(years, records)
    growth = pooling.growth_limits(
        region, GEV, [np.zeros(0, np.int64), *years], correlation, test.excess_spread, non_exceedance(drawn), seed
    )[0].clip(min=1e-9)
    # The two errors are independent, so they add in quadrature on the logs.
    widths = np.hypot(np.log(growth / growth[0]), doubt) * np.array([[0], [-1], [1]])
    curve = as_levels(drawn, index * growth[0] * np.exp(widths))
    levels = tuple(level for level in curve if level.return_period in quoted)
    design, flood = levels[quoted.index(return_period)], donors[0].series.floods.flood

    basis = Basis(
        site.name,
        f"Index-flood transfer by area to the power {exact(AREA_POWER)}, with a regional GEV",
        "; ".join(dict.fromkeys(donor.series.source for donor in donors)),
        Period(min(int(each[0]) for each in years), max(int(each[-1]) for each in years)),
        "screening",
    )
    band, named = (
        Interval(design.lower, design.upper, CONFIDENCE),
        msgspec.structs.replace(basis, method="The transfer"),
    )
    chosen = f"its donors were chosen by distance alone, from {span(away.min(), away.max(), 'km')} away"
    facts: list[Fact] = [
        TransferredFlood(basis, return_period, design.value, band, flood, index, area_km2, len(donors)),
        PoolHeterogeneity(basis, len(donors), total, test.heterogeneity, pool_verdict(test.heterogeneity)),
        Marginal(named, chosen),
        *standing.limits(named),
        *missed,
        *([DailyMeansOnly(basis)] if flood == "daily_mean" else []),
    ]
    name = FLOOD_NAMES[flood].capitalize()
    periods = np.concatenate([plotting_periods(record.size) for record in records])
    scaled = np.concatenate([index * np.sort(record) / record.mean() for record in records])
    figure = curve_figure(
        "regional_flood",
        "Transferred flood frequency curve",
        f"The {FLOOD_NAMES[flood]} transferred to {site.name}. Each donor's floods are scaled to the site's mean.",
        Axis(name, "m³/s"),
        "Regional GEV",
        curve,
        Series("points", "Donors", "observed", coordinates(periods), coordinates(scaled)),
    )
    return RegionalFlood(
        return_period,
        len(donors),
        total,
        area_km2,
        index,
        test.heterogeneity,
        design.value,
        (design,),
        levels,
        facts=tuple(facts),
        figures=(figure,),
        tables=(levels_table("Transferred floods", {heading(name, "m³/s"): levels}), _table(donors, away.tolist())),
    )


def _require_alike(area_km2: float, areas: Floats, nearest_km: float) -> None:
    if nearest_km > _NEAREST_DONOR_KM:
        raise UnsupportedRecordError(
            f"the nearest donor gauge is {quantity(nearest_km, 'km')} away, and a transfer of floods needs one within "
            f"{setting(_NEAREST_DONOR_KM, 'km')}"
        )
    if not areas.min() / _AREA_MARGIN <= area_km2 <= areas.max() * _AREA_MARGIN:
        raise UnsupportedRecordError(
            f"its catchment of {quantity(area_km2, 'km²')} is far outside the donors' range of "
            f"{span(areas.min(), areas.max(), 'km²')}"
        )


def _table(donors: list[Gauge], away: list[float]) -> Table:
    return Table(
        "The donors",
        ("Gauge", heading("Distance", "km"), heading("Area", "km²"), "Years", heading("Mean annual flood", "m³/s")),
        tuple(
            (
                f"{station.name} ({station.id})",
                amount(km, "km"),
                amount(station.area_km2 or 0, "km²"),
                exact(series.years),
                amount(float(series.floods.values.mean()), "m³/s"),
            )
            for (station, series), km in zip(donors, away, strict=True)
        ),
    )
