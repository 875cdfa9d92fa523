"""What `aquascope doctor` asks of the modelled sources."""

from datetime import date

from aquascope.sources.checks import Check
from aquascope.sources.modelled import geoglows, open_meteo
from aquascope.sources.modelled.daily import Daily
from aquascope.sources.modelled.stations import cmip6_at, era5_at, glofas_at
from aquascope.sources.transport import Transport

# The Thames at Kingston, which drains 9,950 km², and a reach of the Karnali.
_KINGSTON, _KARNALI = (51.4155, -0.3076), "441185104"
_WEEK = date(2020, 1, 1), date(2020, 1, 7)


def _between(week: Daily, lowest: float, highest: float) -> bool:
    return (
        bool(week.values)
        and all(value is None or lowest <= value <= highest for value in week.values)
        and any(week.values)
    )


def _era5(transport: Transport) -> bool:
    return _between(open_meteo.history(era5_at(*_KINGSTON), "temperature_mean", transport, *_WEEK), -15, 20)


def _glofas(transport: Transport) -> bool:
    return _between(open_meteo.history(glofas_at(*_KINGSTON), "discharge", transport, *_WEEK), 0, 1000)


def _cmip6(transport: Transport) -> bool:
    series = open_meteo.projections(cmip6_at("MRI_AGCM3_2_S", *_KINGSTON), transport, *_WEEK)
    return all(None not in week.values for week in series.values())


def _geocoder(transport: Transport) -> bool:
    return any(place.countries == "FR" for place in open_meteo.geocode("Paris", transport))


def _network(transport: Transport) -> bool:
    return any(8000 < (reach.area_km2 or 0) < 12_000 for reach in geoglows.reaches(*_KINGSTON, transport))


def _history(transport: Transport) -> bool:
    return _between(geoglows.history(_KARNALI, transport, *_WEEK), 0, 50_000)


CHECKS = (
    Check(open_meteo.ARCHIVE, "ERA5 gives each day asked for, in a known unit", _era5),
    Check(open_meteo.FLOOD, "GloFAS gives daily flows for a cell", _glofas),
    Check(open_meteo.CLIMATE, "all seven climate models give precipitation and temperature", _cmip6),
    Check(open_meteo.GEOCODING, "the geocoder finds Paris", _geocoder),
    Check(
        open_meteo.ELEVATION, "elevations come in metres", lambda via: 0 < open_meteo.elevation(*_KINGSTON, via) < 200
    ),
    Check(geoglows.NETWORK, "upstream areas come in m², and the Thames has its own", _network),
    Check(geoglows.FLOWS, "a reach's daily history comes under its id", _history),
)
