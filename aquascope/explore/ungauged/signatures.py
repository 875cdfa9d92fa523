"""Flow signatures for a site with no record."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact, Interval, Period
from aquascope.core.facts.low_flows import SupplyTerms
from aquascope.core.facts.ungauged import DonorYears, TransferredSignature, TransferredSupply, TransferTested
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import amount, amounts, number, percent, unit_name
from aquascope.core.units import Unit
from aquascope.core.value import Floats, Value
from aquascope.explore.low_flows.gauge import Demand, FlowWanted, HandsOff, Share, daily_gauge
from aquascope.explore.tool import Area, Result, tool
from aquascope.explore.ungauged.donors import (
    DONORS,
    Choice,
    DonorBasin,
    DonorCount,
    Elevation,
    Precipitation,
    Proportion,
    choose_donors,
    flows_in_period,
)
from aquascope.methods.low_flows.supply import HANDS_OFF_PCT, SHARE, Abstraction
from aquascope.methods.registry import METHODS
from aquascope.methods.ungauged.similarity import dissimilarity, donor_weights, may_be_nested
from aquascope.methods.ungauged.transfer import (
    BAND,
    PERCENTS,
    SIGNATURES,
    leave_one_out,
    share_of_days,
    signatures_of,
    to_transfer_scale,
    transfer,
)
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

# The signatures that get a sentence.
_STATED = {"mean": "mean flow", "q50": "median flow", "q95": "Q95 low flow", "baseflow_index": "baseflow index"}
_WANTED: dict[FlowWanted, str] = {"mean flow": "mean", "median flow": "q50", "low flow": "q95"}
# Where the duration curve lies among the signatures.
_CURVE = slice(1, -1)


class SignatureEstimate(Value, frozen=True):
    """Flows are in m³/s. `observed` is the withheld gauge's own value, in the donors' years if it has them.

    `skill` and `median_error` are found without donors that may be nested. `skill_with_nested` lets them in.
    """

    signature: str
    value: float
    lower: float
    upper: float
    skill: float
    skill_with_nested: float
    median_error: float
    observed: float | None


class RegionalSignatures(Result, frozen=True):
    """`tested` counts the gauges left out in turn. `day_reliability` and its band are there if a demand was given.

    `flow_m3s` and `skill` are those of the flow that leads.
    """

    area_km2: float
    donor_count: int
    tested: int
    flow_m3s: float
    skill: float
    estimates: tuple[SignatureEstimate, ...]
    donors: tuple[DonorBasin, ...]
    day_reliability: float | None
    day_reliability_band: Interval | None


@tool("Transfer flow signatures to the site", methods=("regionalize_signatures",))
def regionalize_signatures(
    lat: float | None = None,
    lon: float | None = None,
    area_km2: Area | None = None,
    gauge: str | None = None,
    elevation_m: Elevation | None = None,
    slope: Proportion | None = None,
    impervious_share: Proportion | None = None,
    precipitation_mm: Precipitation | None = None,
    donors: DonorCount = DONORS,
    demand_m3s: Demand | None = None,
    hands_off_m3s: HandsOff | None = None,
    share: Share = SHARE,
    lead: FlowWanted = "mean flow",
    *,
    pack: Pack = DEFAULT_PACK,
) -> RegionalSignatures:
    """Mean flow, Q5 to Q95 and the baseflow index from similar gauges, each with a 90 % band and its skill.

    Outside the Delaware basin, whose donors are in the pack, the nearest gauges are fetched from their agency.

    lat, lon, area_km2  the site and the area that drains to it
    gauge               a gauge to treat as the site; its record is withheld, with any that may share its catchment
    elevation_m, slope (m/m), impervious_share (0 to 1), precipitation_mm (a year)
                        means over the catchment; each one given sharpens the choice of donors
    donors              the most donors to use
    demand_m3s          a demand to read off the curve, under hands_off_m3s and share as in supply_reliability
    lead                the flow that is stated first
    """
    given = (area_km2, elevation_m, slope, impervious_share, precipitation_mm)
    choice = choose_donors(lat, lon, gauge, given, donors, pack)
    pool, area = choice.pool, float(choice.site.area_km2[0])
    scaled = to_transfer_scale(
        np.array([_measured(station, choice.period, pack) for station in choice.stations]), pool.area_km2
    )

    # Each donor is tested knowing only the attributes that are known at the site.
    unlike = dissimilarity(pool, pool, np.isfinite(choice.site.attributes[0]))
    fewest = METHODS["regionalize_signatures"].minimum_donors
    trial, flattered = (
        leave_one_out(scaled, donor_weights(np.where(barred, np.inf, unlike), donors), fewest)
        for barred in (may_be_nested(pool, pool), np.eye(len(scaled), dtype=bool))
    )
    band = transfer(scaled, choice.weights, trial, area)
    observed, period = _withheld(choice.gauge, choice.period, area, pack) if choice.gauge else (None, None)
    columns = np.vstack([band, trial.skill, flattered.skill, trial.median_error]).tolist()
    estimates = tuple(
        SignatureEstimate(name, *row)
        for name, *row in zip(SIGNATURES, *columns, observed or [None] * len(SIGNATURES), strict=True)
    )

    tested = len(trial.errors)
    supply = _supply(choice, band[:, _CURVE], demand_m3s, hands_off_m3s, share) if demand_m3s else None
    facts: list[Fact] = [supply] if supply else []
    first, *others = sorted(
        (each for each in estimates if each.signature in _STATED), key=lambda each: each.signature != _WANTED[lead]
    )
    facts += [_fact(choice, first, tested), *_test(choice, first, estimates, period)]
    facts += [_fact(choice, estimate, tested) for estimate in others]
    return RegionalSignatures(
        area,
        len(choice.chosen),
        tested,
        first.value,
        first.skill,
        estimates,
        choice.chosen,
        supply.days if supply else None,
        supply.band if supply else None,
        facts=(*facts, *choice.facts, DonorYears(choice.basis)),
        figures=(_figure(choice, band[:, _CURVE], observed),),
        tables=(_table(estimates, choice.period), choice.table),
    )


@lru_cache(maxsize=256)
def _measured(station: Station, period: Period, pack: Pack) -> tuple[float, ...] | None:
    flows = flows_in_period(station, period, pack)
    return None if flows is None else tuple(signatures_of(flows).tolist())


def _withheld(
    station: Station, period: Period, area_km2: float, pack: Pack
) -> tuple[tuple[float, ...] | None, Period | None]:
    """The gauge's own signatures in the donors' years, or failing those over its whole record."""
    if own := _measured(station, period, pack):
        return own, period
    if not station.holds("discharge", "runoff"):
        return None, None
    try:
        gauge = daily_gauge(station.source, station.station_id, None, None, pack, area_km2)
        gauge.footing("flow_duration")
        return tuple(signatures_of(gauge.flows).tolist()), gauge.record.basis("").period
    except UnsupportedRecordError:
        return None, None


def _test(
    choice: Choice, first: SignatureEstimate, estimates: tuple[SignatureEstimate, ...], period: Period | None
) -> list[Fact]:
    if first.observed is None:
        return []
    inside = sum(each.observed is not None and each.lower <= each.observed <= each.upper for each in estimates)
    basis, name = replace(choice.basis, period=period), _STATED[first.signature]
    return [
        TransferTested(
            basis, name, first.value, first.observed, "m³/s", inside, len(estimates), period == choice.period
        )
    ]


def _fact(choice: Choice, estimate: SignatureEstimate, tested: int) -> TransferredSignature:
    return TransferredSignature(
        choice.basis,
        _STATED[estimate.signature],
        estimate.value,
        _unit(estimate),
        Interval(estimate.lower, estimate.upper, BAND),
        len(choice.chosen),
        tested,
        estimate.median_error,
        estimate.skill,
    )


def _unit(estimate: SignatureEstimate) -> Unit:
    return "" if estimate.signature == "baseflow_index" else "m³/s"


def _supply(choice: Choice, curves: Floats, demand: float, hands_off: float | None, share: float) -> TransferredSupply:
    """One hands-off flow is set, from the central curve, and tried against each end of the band."""
    kept = float(curves[0, PERCENTS.index(HANDS_OFF_PCT)]) if hands_off is None else hands_off
    needed = Abstraction(demand, kept, share).flow_needed
    days, lower, upper = (round(share_of_days(curve, needed), 6) for curve in curves)
    reach = (PERCENTS[0] / 100, PERCENTS[-1] / 100)
    return TransferredSupply(choice.basis, SupplyTerms(demand, kept, share), days, Interval(lower, upper, BAND), reach)


def _table(estimates: tuple[SignatureEstimate, ...], period: Period) -> Table:
    columns = ("Signature", "Estimate", f"{percent(BAND)} band", "Median error", "Skill", "Skill with nested donors")
    return Table(
        f"Transferred signatures for {period}, with flows in {unit_name('m³/s')}",
        columns if estimates[0].observed is None else (*columns, "Observed"),
        tuple(
            (
                each.signature.replace("_", " ").capitalize(),
                amount(each.value, _unit(each)),
                amounts(each.lower, each.upper, _unit(each)),
                f"{number(100 * each.median_error, 2)} %",
                number(round(each.skill, 2)),
                number(round(each.skill_with_nested, 2)),
                *(() if each.observed is None else (amount(each.observed, _unit(each)),)),
            )
            for each in estimates
        ),
    )


def _figure(choice: Choice, curves: Floats, observed: tuple[float, ...] | None) -> Figure:
    x, (value, lower, upper) = coordinates(PERCENTS), map(coordinates, curves)
    series = [
        Series("band", f"{percent(BAND)} band", "main", x, lower, upper),
        Series("line", "Transferred", "main", x, value),
    ]
    if observed:
        series.append(Series("points", "Observed", "observed", x, tuple(flow or None for flow in observed[_CURVE])))
    return Figure(
        "transferred_duration",
        "Transferred flow-duration curve",
        f"The share of days of {choice.period} on which each flow was reached at {choice.basis.subject}, "
        "from its donors.",
        Axis("Time exceeded", "%", limits=(0, 100)),
        Axis("Daily mean flow", "m³/s", "log"),
        tuple(series),
    )
