"""The flow-duration curve, and the signatures that sum up a flow regime."""

from calendar import month_name
from datetime import date
from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.facts import Fact
from aquascope.core.facts.low_flows import BaseflowIndex, DryDays, Flashiness
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.grades import Grade
from aquascope.core.numbers import amount, exact, heading
from aquascope.core.records import Record
from aquascope.core.sentences import distinct
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.core.value import Value
from aquascope.explore.low_flows.gauge import FlowWanted, daily_gauge
from aquascope.explore.low_flows.regime import duration_figure, flow_percentile, mean_flow
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.flow_duration import flow_exceeded, month_numbers
from aquascope.methods.low_flows.signatures import (
    HIGH_FLOW_MEDIANS,
    LOW_FLOW_MEANS,
    YEAR_DAYS,
    RegimeSignatures,
    regime_signatures,
)
from aquascope.sources.pack import DEFAULT_PACK, Pack

Percent = Annotated[float, msgspec.Meta(gt=0, lt=100)]

_TABLED_PERCENTS = (1, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99)


class DurationPoint(Value, frozen=True):
    exceeded_pct: float
    flow_m3s: float


class FlowDuration(Result, frozen=True):
    """`years` counts complete water years, and `days` every recorded day."""

    years: int
    completeness: float
    days: int
    mean_m3s: float
    q95_m3s: float
    q50_m3s: float
    q10_m3s: float
    dry_share: float
    curve: tuple[DurationPoint, ...]


class FlowSignatures(Result, frozen=True):
    """`runoff_mm` is the mean depth a year, where the area is known."""

    years: int
    signatures: RegimeSignatures
    runoff_mm: float | None


@tool("Draw the flow-duration curve", methods=("flow_duration",))
def flow_duration(
    source: str,
    station_id: str,
    percents: Annotated[tuple[Percent, ...], msgspec.Meta(min_length=1, max_length=100)] = (95, 50, 10),
    start: date | None = None,
    end: date | None = None,
    area_km2: Area | None = None,
    lead: FlowWanted | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> FlowDuration:
    """The flow reached on each percentage of days, over every recorded day.

    percents    the percentages to state, with the answer first; 95 is a low flow
    start, end  the first and last dates to use
    area_km2    the catchment area, which turns flows in mm into rates
    lead        a flow to state before the percentages
    """
    gauge = daily_gauge(source, station_id, start, end, pack, area_km2)
    record, (grade, limits) = gauge.record, gauge.footing("flow_duration")
    tabled = sorted({*_TABLED_PERCENTS, *percents})
    flows = dict(zip(tabled, flow_exceeded(record.values, tabled).tolist(), strict=True))
    stated = [flow_percentile(record, exceeded, grade) for exceeded in dict.fromkeys(percents)]
    mean = mean_flow(record, grade)
    wanted: dict[FlowWanted, Fact] = {
        "mean flow": mean,
        "median flow": flow_percentile(record, 50, grade),
        "low flow": flow_percentile(record, 95, grade),
    }
    rows = tuple((exact(exceeded), amount(flow, "m³/s")) for exceeded, flow in flows.items())
    return FlowDuration(
        gauge.years,
        gauge.completeness,
        record.values.size,
        mean.value,
        flows[95],
        flows[50],
        flows[10],
        float((record.values == 0).mean()),
        tuple(DurationPoint(*point) for point in flows.items()),
        facts=(
            *distinct((wanted[lead] if lead else stated[0], *stated, mean)),
            *_dry_days(record, grade),
            *limits,
        ),
        figures=(duration_figure(record),),
        tables=(Table("Flow by share of days", ("Time exceeded (%)", heading("Flow", "m³/s")), rows),),
    )


@tool("Sum up the flow regime", methods=("flow_signatures",))
def flow_signatures(
    source: str,
    station_id: str,
    area_km2: Area | None = None,
    start: date | None = None,
    end: date | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> FlowSignatures:
    """The size, variability, baseflow, flashiness and timing of the daily flows.

    area_km2    the catchment area, for runoff as a depth; by default the gauge's own
    start, end  the first and last dates to use
    """
    gauge = daily_gauge(source, station_id, start, end, pack, area_km2)
    record, (grade, limits) = gauge.record, gauge.footing("flow_signatures")
    found = regime_signatures(gauge.days, gauge.flows, gauge.water_year_month)
    area = area_km2 or gauge.station.area_km2
    runoff = found.mean_m3s * SECONDS_PER_DAY * YEAR_DAYS / (1000 * area) if area else None
    facts = (
        mean_flow(record, grade),
        flow_percentile(record, 95, grade),
        BaseflowIndex(record.basis("Lyne-Hollick filter", grade), found.baseflow_index, "the Lyne-Hollick filter"),
        Flashiness(record.basis("Richards-Baker flashiness index", grade), found.flashiness),
    )
    return FlowSignatures(
        gauge.years,
        found,
        runoff,
        facts=(*facts, *_dry_days(record, grade), *limits),
        figures=(_monthly_figure(record),),
        tables=(_signatures_table(found, runoff, gauge.water_year_month),),
    )


def _dry_days(record: Record, grade: Grade) -> tuple[Fact, ...]:
    share = float((record.values == 0).mean())
    return (DryDays(record.basis("Count of the days with no flow", grade), share),) if share else ()


def _signatures_table(found: RegimeSignatures, runoff: float | None, first_month: int) -> Table:
    sizes = (
        ("Mean flow", "m³/s", found.mean_m3s),
        ("Runoff", "mm a year", runoff),
        ("Q5, a high flow", "m³/s", found.q5_m3s),
        ("Median flow", "m³/s", found.q50_m3s),
        ("Q95, a low flow", "m³/s", found.q95_m3s),
    )
    others = {
        "Coefficient of variation": found.variation,
        "Slope of the duration curve, Q33 to Q66": found.duration_slope,
        "Baseflow index (Lyne-Hollick)": found.baseflow_index,
        "Flashiness (Richards-Baker)": found.flashiness,
        f"Days a year above {HIGH_FLOW_MEDIANS} times the median": found.high_flow_days,
        "Mean length of a high spell (days)": found.high_spell_days,
        f"Days a year below {LOW_FLOW_MEANS} times the mean": found.low_flow_days,
        "Mean length of a low spell (days)": found.low_spell_days,
        "Days with no flow (%)": 100 * found.dry_share,
        f"Days from 1 {month_name[first_month]} to half the year's flow": found.half_flow_day,
    }
    rows = (*sizes, *((name, "", value) for name, value in others.items()))
    cells = tuple(
        (heading(name, unit), "not defined" if value is None else amount(value, unit)) for name, unit, value in rows
    )
    return Table("Flow signatures", ("Signature", "Value"), cells)


def _monthly_figure(record: Record) -> Figure:
    month, months = month_numbers(record.dates), tuple(range(1, 13))
    low, median, high = np.array([flow_exceeded(record.values[month == each], [90, 50, 10]) for each in months]).T
    return Figure(
        "monthly_regime",
        "Flow through the year",
        f"The median daily flow of each month at {record.subject}, and the range that holds 80 % of its days.",
        Axis("Month of the year", ticks=months),
        Axis("Daily mean flow", record.unit),
        (
            Series("band", "Q90 to Q10", "main", coordinates(months), coordinates(low), coordinates(high)),
            Series("line", "Median", "main", coordinates(months), coordinates(median)),
        ),
    )
