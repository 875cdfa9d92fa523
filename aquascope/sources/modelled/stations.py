"""Modelled series as stations: `era5/LAT,LON`, `glofas/LAT,LON`, `geoglows/REACH` and `cmip6/MODEL@LAT,LON`.

A point is moved to the centre of its cell, so that neighbouring points share one download.
"""

import math
import re
from datetime import date

from aquascope.core.errors import InputError
from aquascope.core.geography import check_position
from aquascope.core.numbers import position
from aquascope.core.records import Origin, Variable
from aquascope.sources.stations import Holding, Station

_OPEN_METEO = "CC BY 4.0; the free service is for non-commercial use only"
ORIGINS = {
    "era5": Origin("Copernicus ERA5 reanalysis, through Open-Meteo", _OPEN_METEO, modelled=True),
    "glofas": Origin("Copernicus GloFAS v4, through Open-Meteo", _OPEN_METEO, modelled=True),
    "cmip6": Origin("CMIP6 HighResMIP, through Open-Meteo", _OPEN_METEO, modelled=True),
    # Its publishers state two licences, and this is the stricter.
    "geoglows": Origin(
        "GEOGLOWS v2, on NGA's TDX-Hydro rivers", "CC BY-NC-SA 4.0; non-commercial use only", modelled=True
    ),
}
ELEVATIONS = Origin("Copernicus DEM GLO-90, through Open-Meteo", _OPEN_METEO)
TERMS_LINKS = dict.fromkeys(("era5", "glofas", "cmip6", "elevation"), "https://open-meteo.com/en/terms") | {
    "geoglows": "https://creativecommons.org/licenses/by-nc-sa/4.0/"
}

CLIMATE_MODELS = (
    "CMCC_CM2_VHR4",
    "EC_Earth3P_HR",
    "FGOALS_f3_H",
    "HiRAM_SIT_HR",
    "MPI_ESM1_2_XR",
    "MRI_AGCM3_2_S",
    "NICAM16_8S",
)
PROJECTED: tuple[Variable, ...] = ("precipitation", "temperature_mean")
REANALYSED: tuple[Variable, ...] = (*PROJECTED, "evaporation", "temperature_max", "temperature_min")
# ERA5 reaches back to 1940, but Open-Meteo charges by the year. GloFAS has no values before 1997.
FIRST_YEARS = {"era5": 1985, "glofas": 1997, "geoglows": 1940, "cmip6": 1991}
LAST_PROJECTED_YEAR = 2050
GLOFAS_CELL = 0.05

_POINT = r"(-?\d{1,3}(?:\.\d+)?) ?, ?(-?\d{1,3}(?:\.\d+)?)"
_EXAMPLES = {
    "era5": "51.5,-0.25",
    "glofas": "51.425,-0.325",
    "geoglows": "441185104",
    "cmip6": "MRI_AGCM3_2_S@51.4,-0.3",
}


def era5_at(lat: float, lon: float) -> Station:
    return _cell("era5", "ERA5", *_centre(lat, lon, 0.25), REANALYSED)


def glofas_at(lat: float, lon: float) -> Station:
    return _cell("glofas", "GloFAS", *_centre(lat, lon, GLOFAS_CELL, GLOFAS_CELL / 2), ("discharge",))


def cmip6_at(model: str, lat: float, lon: float) -> Station:
    known = next((name for name in CLIMATE_MODELS if name.lower() == model.lower()), None)
    if known is None:
        raise InputError(f"There is no climate model called {model!r}; choose from {', '.join(CLIMATE_MODELS)}.")
    return _cell("cmip6", known, *_centre(lat, lon, 0.1), PROJECTED, f"{known}@")


def geoglows_reach(river_id: int) -> Station:
    """A reach's id does not say where it is, so its `lat` and `lon` are NaN."""
    name = f"GEOGLOWS reach {river_id} (modelled)"
    return Station("geoglows", str(river_id), name, math.nan, math.nan, None, _holdings("geoglows", ("discharge",)))


def modelled_station(reference: str) -> Station | None:
    """`None` if the reference names another source."""
    source, slash, rest = reference.strip().partition("/")
    if not slash or (source := source.lower()) not in ORIGINS:
        return None
    if source == "geoglows" and re.fullmatch("[0-9]{1,10}", rest):
        return geoglows_reach(int(rest))
    if source in ("era5", "glofas") and (point := re.fullmatch(_POINT, rest)):
        return (era5_at if source == "era5" else glofas_at)(float(point[1]), float(point[2]))
    if source == "cmip6" and (point := re.fullmatch(rf"(\w+)@{_POINT}", rest)):
        return cmip6_at(point[1], float(point[2]), float(point[3]))
    raise InputError(f"{reference!r} names no modelled series. Write it as {source}/{_EXAMPLES[source]}.")


def _centre(lat: float, lon: float, size: float, offset: float = 0.0) -> tuple[float, float]:
    check_position(lat, lon)

    def snapped(degrees: float, limit: float) -> float:
        centre = round((degrees - offset) / size) * size + offset
        return round(min(max(centre, offset - limit), limit - offset), 3) + 0.0

    return snapped(lat, 90), snapped(lon, 180)


def _cell(source: str, model: str, lat: float, lon: float, held: tuple[Variable, ...], prefix: str = "") -> Station:
    name = f"{model} cell {position(lat, lon)} (modelled)"
    return Station(source, f"{prefix}{lat:g},{lon:g}", name, lat, lon, None, _holdings(source, held))


def _holdings(source: str, variables: tuple[Variable, ...]) -> tuple[Holding, ...]:
    last = LAST_PROJECTED_YEAR if source == "cmip6" else date.today().year
    return tuple(Holding(variable, FIRST_YEARS[source], last) for variable in variables)
