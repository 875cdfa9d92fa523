"""Where What if can run, as far as is known before any fitting."""

from contextlib import suppress

from aquascope.core.numbers import quantity, setting
from aquascope.core.value import Value
from aquascope.explore.catchment import mapped_catchment
from aquascope.explore.missing import MISSING
from aquascope.explore.site_records import has
from aquascope.methods.registry import METHODS
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Station


class WhatIfSite(Value, frozen=True):
    """A gauge or a table by its station's id, or else the reach at a point. A table may need `lat` and `area_km2`."""

    station: str | None
    lat: float | None = None
    lon: float | None = None
    area_km2: float | None = None


class Prospect(Value, frozen=True):
    """Whether What if can be offered, which is known before any fitting. `line` gives the area limit, or why not."""

    possible: bool
    line: str


def prospect(site: WhatIfSite, pack: Pack) -> Prospect:
    """From what is at hand, without the network."""
    station, area_km2, most = None, site.area_km2, METHODS["gr4j"].maximum_area_km2
    with suppress(*MISSING):
        if site.station:
            station = pack.stored().station(site.station)
            area_km2 = area_km2 or station.area_km2
        elif site.lat is not None and site.lon is not None:
            area_km2 = mapped_catchment(site.lat, site.lon, "", pack.stored()).area_km2
    covers = f"; this one covers {quantity(area_km2, 'km²')}" if area_km2 else ""
    limit = f"What if runs on catchments of up to {setting(most, 'km²')}{covers}."
    if area_km2 and area_km2 > most:
        return Prospect(False, limit)
    if site.station and not (station and has(station, "discharge")):
        return Prospect(False, "What if needs a record of daily flow.")
    if station and station.source == UPLOAD and not has_weather(station):
        return Prospect(False, "What if needs daily rain in the table too, with evaporation or temperature.")
    if pack.transport.offline and not (station and has_weather(station)):
        return Prospect(False, f"{limit} It needs this place's weather, which cannot be fetched offline.")
    return Prospect(True, limit)


def has_weather(station: Station) -> bool:
    return has(station, "precipitation") and has(station, "temperature")
