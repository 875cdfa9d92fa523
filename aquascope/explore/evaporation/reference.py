"""Reference evaporation at a weather station."""

from calendar import month_name

import numpy as np

from aquascope.core.facts import Fact
from aquascope.core.facts.evaporation import MeanEvaporation, PeakEvaporation
from aquascope.core.figures import Axis, Figure, Series, Table, Timeline, coordinates, timeline
from aquascope.core.numbers import amount, heading
from aquascope.core.value import Value
from aquascope.explore.evaporation.estimates import GRASS_REFERENCES, Formula, estimate_evaporation
from aquascope.explore.evaporation.weather import Elevation, Latitude
from aquascope.explore.tool import Result, tool
from aquascope.methods.flow_duration import MONTH_DAYS, month_numbers
from aquascope.methods.monthly_series import Monthly, days_in, mean_of_readings
from aquascope.sources.pack import DEFAULT_PACK, Pack


class EvaporationNormal(Value, frozen=True):
    month: int
    mm_day: float
    total_mm: float


class ReferenceEvaporation(Result, frozen=True):
    """`series` holds the total for each `step`. `annual_mm` sums the monthly normals, if the record has all 12."""

    method: Formula
    step: str
    mean_mm_day: float
    annual_mm: float | None
    normals: tuple[EvaporationNormal, ...]
    series: Timeline


@tool(
    "Reference evaporation",
    methods=("penman_monteith", "hargreaves", "oudin", "thornthwaite"),
    reads="temperature_mean",
)
def reference_evaporation(
    source: str,
    station_id: str,
    method: Formula | None = None,
    lat: Latitude | None = None,
    elevation_m: Elevation | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> ReferenceEvaporation:
    """Evaporation from daily or monthly weather.

    method: by default penman_monteith where there is wind, humidity or sunshine besides tmin_c and tmax_c,
      hargreaves on those two alone, and on a mean temperature oudin (daily) or thornthwaite (monthly).
    lat: degrees north; a table needs it.
    elevation_m: for Penman-Monteith, which otherwise assumes sea level.
    """
    found = estimate_evaporation(pack.station(f"{source}/{station_id}"), pack, method, lat, elevation_m)
    record, basis = found.record, found.basis
    days = days_in(record.dates.astype("datetime64[M]")) if record.step == "month" else np.ones(record.dates.size)
    month = (month_numbers(record.dates) - 1).astype(np.intp)
    depths, held = np.bincount(month, record.values, 12), np.bincount(month, days, 12)
    normals = tuple(
        EvaporationNormal(place + 1, rate, rate * float(MONTH_DAYS[place]))
        for place in np.flatnonzero(held).tolist()
        for rate in [float(depths[place] / held[place])]
    )
    annual = sum(normal.total_mm for normal in normals) if held.min() >= 20 else None
    mean = float(depths.sum() / held.sum()) if annual is None else annual / float(MONTH_DAYS.sum())
    grass = found.formula in GRASS_REFERENCES
    facts: list[Fact] = [
        MeanEvaporation(basis, "Reference" if grass else "Potential", basis.method, mean, annual, int(held.sum()))
    ]
    if annual:
        peak = max(normals, key=lambda normal: normal.mm_day)
        facts.append(PeakEvaporation(basis, basis.method, peak.month, peak.mm_day))
    rows = tuple(
        (month_name[normal.month], amount(normal.mm_day, "mm a day"), amount(normal.total_mm, "mm"))
        for normal in normals
    )
    columns = ("Month", heading("Rate", "mm a day"), heading("Total", "mm"))
    rates = mean_of_readings(record.dates, record.values / days)
    return ReferenceEvaporation(
        found.formula,
        record.step,
        mean,
        annual,
        normals,
        timeline(record.dates, pet_mm=record.values),
        facts=(*facts, *found.limits),
        figures=(_figure(rates, record.subject, basis.method),) if rates.months.size > 1 else (),
        tables=(Table("Mean evaporation by month", columns, rows),) if annual else (),
    )


def _figure(rates: Monthly, subject: str, formula: str) -> Figure:
    return Figure(
        "evaporation",
        "Evaporation",
        f"Each month's mean evaporation at {subject}, by {formula}.",
        Axis("Date", scale="time"),
        Axis("Evaporation", "mm a day"),
        (Series("line", formula, "main", coordinates(rates.dates.astype(np.int64)), coordinates(rates.values)),),
    )
