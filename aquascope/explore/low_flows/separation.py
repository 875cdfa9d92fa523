"""Baseflow and the baseflow index."""

from datetime import date
from typing import Annotated, Literal

import msgspec
import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact, not_established
from aquascope.core.facts.low_flows import BaseflowIndex
from aquascope.core.figures import Axis, Figure, Series, Table, Timeline, coordinates, timeline
from aquascope.core.numbers import exact, number
from aquascope.core.value import Floats, Value
from aquascope.explore.low_flows.gauge import DailyGauge, daily_gauge
from aquascope.explore.tool import Area, Result, tool
from aquascope.methods.low_flows.baseflow import (
    ALPHA,
    PASSES,
    RECESSION_CONSTANT,
    Separation,
    eckhardt,
    lyne_hollick,
    ukih,
    usual_bfi_max,
)
from aquascope.sources.pack import DEFAULT_PACK, Pack

SeparationMethod = Literal["lyne_hollick", "eckhardt", "ukih"]
Fraction = Annotated[float, msgspec.Meta(gt=0, lt=1)]

_DAYS_DRAWN = 730


class SeparationIndex(Value, frozen=True):
    """`days` counts the days that the method gives a baseflow."""

    method: SeparationMethod
    bfi: float
    days: int


class BaseflowSeparation(Result, frozen=True):
    """`bfi` and `series` are those of `method`. `indices` holds every method's index, with that one first."""

    years: int
    method: SeparationMethod
    bfi: float
    indices: tuple[SeparationIndex, ...]
    series: Timeline


@tool("Separate the baseflow", methods=("baseflow_separation",))
def baseflow(
    source: str,
    station_id: str,
    method: SeparationMethod = "lyne_hollick",
    alpha: Fraction = ALPHA,
    passes: Annotated[int, msgspec.Meta(ge=1, le=25)] = PASSES,
    recession_constant: Fraction = RECESSION_CONSTANT,
    bfi_max: Fraction | None = None,
    start: date | None = None,
    end: date | None = None,
    area_km2: Area | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> BaseflowSeparation:
    """Daily baseflow by one method, and the baseflow index by all three.

    method              the separation that leads, and whose series is returned
    alpha, passes       the Lyne-Hollick filter's parameter and number of passes
    recession_constant  Eckhardt's daily recession constant
    bfi_max             Eckhardt's largest index: by default 0.8, or 0.5 for a stream that is dry a tenth of
                        the time; 0.25 suits hard rock
    start, end          the first and last dates to use
    area_km2            the catchment area, which turns flows in mm into rates
    """
    gauge = daily_gauge(source, station_id, start, end, pack, area_km2)
    record, flows, (grade, limits) = gauge.record, gauge.flows, gauge.footing("baseflow_separation")
    largest = bfi_max or usual_bfi_max(flows)
    names: dict[SeparationMethod, str] = {
        "lyne_hollick": f"the Lyne-Hollick filter (alpha {exact(alpha)}, {passes} pass{'es' * (passes > 1)})",
        "eckhardt": f"Eckhardt's filter (recession constant {exact(recession_constant)}, BFImax {exact(largest)})",
        "ukih": "the UKIH smoothed minima",
    }
    separate = {
        "lyne_hollick": lambda: lyne_hollick(flows, alpha, passes),
        "eckhardt": lambda: eckhardt(flows, recession_constant, largest),
        "ukih": lambda: ukih(flows),
    }
    found: dict[SeparationMethod, Separation] = {method: separate[method]()}
    refused: list[Fact] = []
    for other in (name for name in names if name != method):
        try:
            found[other] = separate[other]()
        except UnsupportedRecordError as reason:
            refused.append(not_established(record.subject, f"The baseflow index by {names[other]}", str(reason)))
    indices = tuple(SeparationIndex(name, s.bfi, int(np.isfinite(s.baseflow).sum())) for name, s in found.items())
    facts = [
        BaseflowIndex(record.basis(f"Separation by {names[row.method]}", grade), row.bfi, names[row.method])
        for row in indices
    ]
    rows = tuple((names[row.method].removeprefix("the "), number(row.bfi), exact(row.days)) for row in indices)
    slow = found[method].baseflow
    return BaseflowSeparation(
        gauge.years,
        method,
        found[method].bfi,
        indices,
        timeline(record.dates, flow_m3s=record.values, baseflow_m3s=slow[np.isfinite(flows)]),
        facts=(*facts, *refused, *limits),
        figures=(_figure(gauge, slow, names[method]),),
        tables=(Table("Baseflow as a share of flow", ("Method", "Index", "Days separated"), rows),),
    )


def _figure(gauge: DailyGauge, slow: Floats, name: str) -> Figure:
    stop = int(np.flatnonzero(np.isfinite(slow))[-1]) + 1
    shown = slice(max(stop - _DAYS_DRAWN, 0), stop)
    x = coordinates(gauge.days[shown].astype(np.int64))
    return Figure(
        "baseflow",
        "Baseflow",
        f"The last {exact(len(x))} days of the separation by {name} at {gauge.record.subject}.",
        Axis("Date", scale="time"),
        Axis("Daily mean flow", "m³/s"),
        (
            Series("line", "Flow", "main", x, coordinates(gauge.flows[shown])),
            Series("line", "Baseflow", "second", x, coordinates(slow[shown])),
        ),
    )
