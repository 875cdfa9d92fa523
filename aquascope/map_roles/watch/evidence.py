"""The facts that Watch may show of a gauge, each in a named slot."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, not_established
from aquascope.core.facts.record import FloodYears
from aquascope.explore.annual_series import FLOOD_RECORDS, annual_series, flood_trend
from aquascope.explore.change.trend import trend_test
from aquascope.explore.low_flows.context import latest_month
from aquascope.explore.low_flows.gauge import daily_gauge
from aquascope.explore.record_facts import (
    completeness,
    influences,
    main_variable,
    provenance,
    record_span,
    record_value,
)
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

Slot = Literal[
    "source", "span", "completeness", "latest", "status", "flood_years", "regulation", "flood_trend", "mean_trend"
]
Evidence = dict[Slot, Fact]

# In the catalogue's order. These words are all that a model learns of a slot.
SLOT_LABELS: dict[Slot, str] = {
    "source": "who publishes the data",
    "span": "when the record starts and ends",
    "completeness": "the gaps in the record",
    "latest": "the latest value and its date",
    "status": "how the latest month ranks among other years",
    "flood_years": "how many annual floods there are",
    "regulation": "dams and abstractions upstream",
    "flood_trend": "the trend in the annual floods",
    "mean_trend": "the trend in the annual mean",
}


def gather(station: Station, pack: Pack) -> Evidence:
    found: Evidence = {"source": provenance(station, pack)}
    variable = main_variable(station)
    if not variable:
        return found

    def attempt(slot: Slot, what: str, work: Callable[[], Fact]) -> None:
        try:
            found[slot] = work()
        except UnsupportedRecordError as reason:
            found[slot] = not_established(station.name, what, str(reason))

    record, named = pack.record(station, variable), (station.source, station.station_id)
    found["span"] = record_span(record)
    found["completeness"] = completeness(record, pack.water_year_month(station))
    attempt("latest", "The latest value", lambda: record_value(record, "latest"))
    if variable == "discharge":
        attempt("status", "The rank of the latest flow", lambda: _rank(station, pack))
    if station.holds(*FLOOD_RECORDS):
        # The known influence that alters the flows, if one does.
        found["regulation"] = max(influences(station, pack), key=lambda fact: fact.is_limit)
        with suppress(InputError, UnsupportedRecordError):
            floods = annual_series(station, pack)
            years = floods.years + floods.floods.ranged
            found["flood_years"] = FloodYears(floods.basis("Count of the gauged years"), years, floods.floods.flood)
            found["flood_trend"] = flood_trend(floods)[1]
    if variable != "annual_peak":
        with suppress(InputError):
            attempt("mean_trend", "A trend", lambda: trend_test(*named, variable=variable, pack=pack).facts[0])
    return found


def _rank(station: Station, pack: Pack) -> Fact:
    return latest_month(daily_gauge(station.source, station.station_id, None, None, pack), None)[0]
