"""A river's low flows at a glance, and how its latest month compares."""

import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact, not_established
from aquascope.core.facts.low_flows import BaseflowIndex, RecentFlow
from aquascope.core.grades import weakest
from aquascope.core.records import Record
from aquascope.core.sentences import distinct
from aquascope.explore.drought.spells import AsOfYear, dated_status
from aquascope.explore.low_flows.duration import flow_duration
from aquascope.explore.low_flows.frequency import low_flow_frequency
from aquascope.explore.low_flows.gauge import DailyGauge, daily_gauge
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.low_flows.baseflow import lyne_hollick
from aquascope.methods.monthly_series import monthly_means
from aquascope.methods.registry import judge
from aquascope.sources.pack import DEFAULT_PACK, Pack


class LowFlowContext(Result, frozen=True):
    """`recent_percentile` is the share of years in which the latest whole month had less flow."""

    years: int
    completeness: float
    q95_m3s: float
    q50_m3s: float
    q10_m3s: float
    bfi: float | None
    seven_q_ten_m3s: float | None
    recent_percentile: float | None


@tool("Set out the low flows", methods=("flow_duration", "baseflow_separation", "low_flow_frequency"))
def low_flow_context(
    source: str,
    station_id: str,
    recent: bool = True,
    as_of_year: AsOfYear | None = None,
    area_km2: Area | None = None,
    seed: int = 1,
    *,
    pack: Pack = DEFAULT_PACK,
) -> LowFlowContext:
    """Q95, Q50, Q10, the baseflow index and 7Q10, after the latest month's flow against other years.

    recent      whether to rank the latest whole month
    as_of_year  the present year; a record that ends before the one before it cannot speak for today
    area_km2    the catchment area, which turns flows in mm into rates
    seed        the seed of the simulation behind 7Q10's interval
    """
    gauge = daily_gauge(source, station_id, None, None, pack, area_km2)
    record, curve = gauge.record, flow_duration(source, station_id, area_km2=area_km2, pack=pack)
    facts: list[Fact] = []
    latest = bfi = seven_q_ten = None
    if recent:
        try:
            latest, limits = latest_month(gauge, as_of_year)
            facts += [latest, *limits]
        except UnsupportedRecordError as reason:
            facts.append(not_established(record.subject, "The rank of the latest flow", str(reason)))
    facts += curve.facts
    try:
        bfi, grade = lyne_hollick(gauge.flows).bfi, gauge.footing("baseflow_separation").grade
        facts.append(BaseflowIndex(record.basis("Lyne-Hollick filter", grade), bfi, "the Lyne-Hollick filter"))
    except UnsupportedRecordError as reason:
        facts.append(not_established(record.subject, "The baseflow index", str(reason)))
    try:
        frequency = low_flow_frequency(source, station_id, area_km2=area_km2, seed=seed, pack=pack)
        seven_q_ten = frequency.design.value
        facts += frequency.facts
    except UnsupportedRecordError as reason:
        facts.append(not_established(record.subject, "7Q10", str(reason)))
    return LowFlowContext(
        gauge.years,
        gauge.completeness,
        curve.q95_m3s,
        curve.q50_m3s,
        curve.q10_m3s,
        bfi,
        seven_q_ten,
        latest.percentile if latest else None,
        facts=tuple(distinct(facts)),
        figures=curve.figures,
        tables=curve.tables,
    )


def latest_month(gauge: DailyGauge, as_of_year: int | None) -> tuple[RecentFlow, list[Fact]]:
    record: Record = gauge.record
    months = monthly_means(record.dates, record.values).known
    same = months.values[months.calendar_month == months.calendar_month[-1:]]
    standing = judge("flow_percentile_class", same.size).require()
    flow, month = float(same[-1]), months.dates[-1].item()
    # Weibull's position, with ties sharing theirs.
    percentile = float((same < flow).sum() + ((same == flow).sum() + 1) / 2) / (same.size + 1)
    grade = weakest(standing.grade, "indicative" if gauge.influences else "established")
    basis, ended = dated_status(record.basis("The rank of the month's mean flow", grade), month, as_of_year)
    fact = RecentFlow(basis, month, flow, float(np.quantile(same, 0.5)), percentile, same.size)
    return fact, [*ended, *standing.limits(basis)]
