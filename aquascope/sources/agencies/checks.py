"""What `aquascope doctor` asks of the agencies. A range is wide, and catches only a wrong unit or series."""

from datetime import date, timedelta
from statistics import median

from aquascope.core.records import Variable
from aquascope.sources.agencies import agency, basins, canada, england, france, portal, usgs
from aquascope.sources.agencies.adapter import Wanted
from aquascope.sources.checks import Check, Run
from aquascope.sources.stations import Station
from aquascope.sources.transport import Transport

_BIG_SANDY, _THAMES, _LOIRE, _NITH = "03606500", "3400TH", "K447001001", "02GA010"
_FRENCH_WELL, _PHEASANT_BRANCH = "08756X0032/F1", "WIDNR_WQX-10032762"
_BLACK_EARTH = Station("usgs", "05406500", "Black Earth Creek", 43.13, -89.73)


def _reads(source: str, station_id: str, variable: Variable, days: int, lowest: float, highest: float) -> Run:
    def run(transport: Transport) -> bool:
        adapter, since = agency(source), transport.today() - timedelta(days) if days else None
        series = adapter.describe(transport, station_id).series.get(variable, ()) if source == "uk_ea" else ()
        readings = adapter.read(transport, Wanted(station_id, variable, series, since))
        values = [value for day, value, _ in readings if value is not None]
        return (
            bool(values) and lowest < median(values) < highest and all(day >= (since or day) for day, _, _ in readings)
        )

    return run


def _described(transport: Transport) -> bool:
    found = usgs.AGENCY.describe(transport, _BIG_SANDY)
    return 500 < (found.station.area_km2 or 0) < 560 and bool(found.series.get("discharge"))


def _samples(transport: Transport) -> bool:
    since = date(2023, 1, 1)
    return any(each.parameter == "pH" for each in portal.results(transport, _BLACK_EARTH, since).measurements)


def _basin(transport: Transport) -> bool:
    return bool((outline := basins.above_gauge(transport, _BIG_SANDY)) and 300 < outline.area_km2 < 800)


def _portal(transport: Transport) -> bool:
    site = portal.AGENCY.describe(transport, _PHEASANT_BRANCH).station
    return bool(portal.results(transport, site, None).measurements)


CHECKS = (
    Check(usgs.SERVICE, "a site's metadata give its area and series", _described),
    Check(
        usgs.SERVICE, "daily flows come from the date asked for", _reads("usgs", _BIG_SANDY, "discharge", 60, 0.3, 80)
    ),
    Check(usgs.SERVICE, "annual peaks come by water year", _reads("usgs", _BIG_SANDY, "annual_peak", 0, 20, 600)),
    Check(usgs.SERVICE, "samples come with their parameter codes", _samples),
    Check(basins.SERVICE, "a gauge's basin is a polygon of its area", _basin),
    Check(portal.SERVICE, "a site's results come in WQX 3 columns", _portal),
    Check(
        england.SERVICE,
        "a gauge's reference leads to its daily flows",
        _reads("uk_ea", _THAMES, "discharge", 90, 1, 800),
    ),
    Check(france.SERVICE, "daily flows come in litres a second", _reads("hubeau", _LOIRE, "discharge", 90, 10, 5000)),
    Check(
        france.SERVICE,
        "well levels come in metres",
        _reads("hubeau", _FRENCH_WELL, "groundwater_level", 3650, -50, 2000),
    ),
    Check(canada.SERVICE, "daily flows come from the date asked for", _reads("eccc", _NITH, "discharge", 1500, 1, 100)),
    Check(
        canada.SERVICE, "the peaks of flow can be told from the rest", _reads("eccc", _NITH, "annual_peak", 0, 20, 600)
    ),
)
