"""How long a lack of rain takes to reach a well."""

from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.drought import GroundwaterResponse, ResponseAtSearchLimit, two_places
from aquascope.core.figures import Axis, Figure, Series, Timeline, coordinates, timeline
from aquascope.core.grades import weakest
from aquascope.core.value import Day, Value
from aquascope.explore.drought.indices import Timescale
from aquascope.explore.drought.spells import Index, index_figure, period_of
from aquascope.explore.drought.wells import FillMonths, read_well, well_index
from aquascope.explore.evaporation.weather import borrowed, dated_record, lender
from aquascope.explore.tool import Result, tool
from aquascope.methods.drought.indices import spi
from aquascope.methods.drought.propagation import SpiCorrelation, cross_correlations, is_link, lagged
from aquascope.methods.monthly_series import Monthly, monthly_totals
from aquascope.methods.registry import judge
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

_NEARLY_AS_HIGH = 0.02


class RainRow(Value, frozen=True):
    date: Day
    precip_mm: Annotated[float, msgspec.Meta(ge=0, le=1e4)] | None = None


class DroughtPropagation(Result, frozen=True):
    """In `series`, `spi` has the best timescale and is moved on by the best lag."""

    best: SpiCorrelation
    correlations: tuple[SpiCorrelation, ...]
    series: Timeline


@tool("From rain drought to groundwater drought", methods=("drought_propagation",), reads="groundwater_level")
def drought_propagation(
    source: str,
    station_id: str,
    rain: tuple[RainRow, ...] = (),
    longest_timescale: Timescale = 24,
    longest_lag: Annotated[int, msgspec.Meta(ge=0, le=36)] = 12,
    fill_months: FillMonths | None = None,
    depth: bool = False,
    rain_from: str | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> DroughtPropagation:
    """The timescale and lag at which the SPI best matches a well's SGI.

    rain: daily or monthly rain near the well, unless the well's table has a precip_mm column.
    longest_timescale, longest_lag: the months up to which each is tried.
    fill_months, depth: as for groundwater_index.
    rain_from: the id of a station that gives the rain instead.
    """
    station = pack.station(f"{source}/{station_id}")
    well, gauge = read_well(station, pack, depth), lender(station, rain_from, pack)
    totals = _monthly_rain(gauge, pack, rain)
    lent = () if rain else borrowed(station, gauge, pack.record(gauge, "precipitation"))
    groundwater, _, limits = well_index(well, fill_months)
    sgi, rain_standing = groundwater.series, judge("spi", int(totals.counts().min()))
    if rain_standing.verdict == "not_defensible":
        raise UnsupportedRecordError(f"the rain is too short for an SPI: {rain_standing.reason}")
    shared = Monthly(sgi.months, sgi.values + totals.on(sgi.months))
    standing = judge("drought_propagation", int(shared.counts().max()))
    if standing.verdict == "not_defensible":
        raise UnsupportedRecordError(f"the rain and the levels overlap too little: {standing.reason}")

    found = cross_correlations(totals, sgi, longest_timescale, longest_lag)
    if not found:
        raise UnsupportedRecordError("too few months have both an SPI and an SGI")
    best = max(found, key=lambda row: row.correlation)
    closest = spi(totals, best.timescale)
    matched = lagged(closest, best.lag, sgi)
    if not is_link(best, matched, sgi.values):
        raise UnsupportedRecordError(
            "the SGI follows no SPI closely enough to rule out chance "
            f"(the best correlation is {two_places(best.correlation)})"
        )

    at_limit = best.timescale == longest_timescale, 0 < best.lag == longest_lag
    grade = (
        "indicative" if any(at_limit) or lent else weakest(standing.grade, rain_standing.grade, groundwater.basis.grade)
    )
    basis = Basis(
        station.name, "The cross-correlation of SPI and SGI", groundwater.basis.source, period_of(shared), grade
    )
    close = [row.timescale for row in found if row.correlation >= best.correlation - _NEARLY_AS_HIGH]
    facts: list[Fact] = [
        GroundwaterResponse(basis, best.timescale, best.lag, best.correlation, best.pairs, (close[0], close[-1]))
    ]
    if at_limit[0]:
        facts.append(ResponseAtSearchLimit(basis, "timescale", longest_timescale))
    if at_limit[1]:
        facts.append(ResponseAtSearchLimit(basis, "lag", longest_lag))
    unlagged = Index("SPI", best.timescale, Monthly(sgi.months, closest.on(sgi.months)), basis)
    return DroughtPropagation(
        best,
        found,
        timeline(sgi.dates, sgi=sgi.values, spi=matched),
        facts=(*facts, *limits, *lent, *(standing.limits(basis) or rain_standing.limits(basis))),
        figures=(_figure(found, best, station.name), index_figure([groundwater, unlagged])),
    )


def _monthly_rain(station: Station, pack: Pack, rows: tuple[RainRow, ...]) -> Monthly:
    known = sorted((row.date, row.precip_mm) for row in rows if row.precip_mm is not None)
    if known:
        dates = np.array([day for day, _ in known], "datetime64[D]")
        if (repeated := dates[1:][dates[1:] == dates[:-1]]).size:
            raise InputError(f"The rain has more than one row for {repeated[0]}.")
        return monthly_totals(dates, np.array([depth for _, depth in known]))
    if rows or not station.holds("precipitation"):
        raise InputError(
            f"There is no rain for {station.name}. Give a table of date and precip_mm with --rain (rain= in Python)."
        )
    record = dated_record(station, "precipitation", pack)
    return monthly_totals(record.dates, record.values)


def _figure(found: tuple[SpiCorrelation, ...], best: SpiCorrelation, subject: str) -> Figure:
    def curve(lag: int) -> Series:
        rows = [row for row in found if row.lag == lag]
        x, y = coordinates([row.timescale for row in rows]), coordinates([row.correlation for row in rows])
        return Series("line", f"{lag}-month lag" if lag else "No lag", "main" if lag == best.lag else "observed", x, y)

    return Figure(
        "spi_sgi_correlation",
        "Correlation of SPI and SGI",
        f"How closely the SGI at {subject} follows the rain summed over each number of months.",
        Axis("SPI timescale", "months"),
        Axis("Correlation"),
        (
            *map(curve, sorted({0, best.lag})),
            Series("points", "Best", "second", (float(best.timescale),), (best.correlation,)),
        ),
    )
