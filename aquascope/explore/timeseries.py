"""A station's record as it stands, value by value."""

from datetime import date

import numpy as np

from aquascope.core.errors import NoDataError
from aquascope.core.facts.sources import RecordHeld, in_words
from aquascope.core.figures import Timeline, coordinates
from aquascope.core.records import VARIABLES, LeftOut, Variable
from aquascope.core.units import Unit, column_name
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.tool import Result, tool
from aquascope.sources.pack import DEFAULT_PACK, Pack


class Timeseries(Result, frozen=True):
    """`flags` is empty, or holds the agency's flags for each date of `series`. `left_out` is not in the series."""

    variable: Variable
    unit: Unit
    count: int
    start: date
    end: date
    series: Timeline
    flags: tuple[str, ...]
    left_out: tuple[LeftOut, ...]
    credit: str


@tool("Get the record")
def get_timeseries(
    source: str,
    station_id: str,
    variable: Variable | None = None,
    start: date | None = None,
    end: date | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> Timeseries:
    """A station's values with the agency's flags. Those that it marks as bad are listed apart.

    variable    default: daily flow, or else the station's first record
    start, end  the first and last dates to give
    """
    station = pack.station(f"{source}/{station_id}")
    first_held: Variable = next((held.variable for held in station.holdings), "discharge")
    record = pack.record(station, variable or ("discharge" if station.holds("discharge") else first_held))
    first, last = start or date.min, end or date.max
    shown = np.flatnonzero((record.dates >= np.datetime64(first)) & (record.dates <= np.datetime64(last)))
    name = VARIABLES[record.variable].name.lower()
    if not shown.size:
        held = " to ".join(map(in_words, record.dates[[0, -1]].tolist()))
        raise NoDataError(f"{station.name} has no {name} between those dates. Its record runs from {held}.")
    dates = tuple(record.dates[shown].tolist())
    return Timeseries(
        record.variable,
        record.unit,
        len(dates),
        dates[0],
        dates[-1],
        Timeline(dates, {column_name(record.variable, record.unit): coordinates(record.values[shown])}),
        record.flags[shown[0] : shown[-1] + 1],
        tuple(each for each in record.left_out if first <= each.day <= last),
        record.origin.credit,
        facts=(
            RecordHeld(record.basis("The record as published"), name, len(dates), dates[0], dates[-1]),
            *station.notices,
        ),
        figures=hydrograph(source, station_id, record.variable, start, end, pack=pack).figures
        if shown.size > 1
        else (),
    )
