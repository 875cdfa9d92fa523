"""MADE-UP weather and rivers for the imitations of the global models. None of it is data.

At any point on land there is a main stem 0.3 km to the north and, nearer, a tributary 3 % of its size. Beside a gauge
of the pack the main stem has that gauge's area and 1.1 times its mean flow. `services.state["area_km2"]` and
`["mean_m3s"]` set them instead. The Atlantic between 50° W and 20° W is sea.
"""

from datetime import date
from functools import cache

import numpy as np

from aquascope.sources.pack import DEFAULT_PACK

DAYS = np.arange("1940-01-01", "2051-01-01", dtype="datetime64[D]")
TRIBUTARY = 0.03
AREA_KM2, RUNOFF_MM = 800.0, 350.0

_SEASON = -np.cos(2 * np.pi * (np.arange(DAYS.size) - 15) / 365.2425)
_CENTURIES_SINCE_2000 = (DAYS - np.datetime64("2000-01-01")).astype(int) / 36_525


def at_sea(lat, lon):
    return -50 < lon < -20 and 0 < lat < 55


def window(first, last):
    return slice((first - date(1940, 1, 1)).days, (last - date(1940, 1, 1)).days + 1)


@cache
def weather(seed=0):
    """Seed 0 is the reanalysis, and the others are climate models, which warm and change their rain differently."""
    draw = np.random.default_rng(seed)
    wet = draw.random(DAYS.size) < 0.45 - 0.05 * _SEASON
    rain = wet * draw.gamma(0.75, 7.2, DAYS.size) * (1 + (seed and seed - 4) * 0.1 * _CENTURIES_SINCE_2000)
    warmth = 10.5 + 8 * _SEASON + (2 + 0.4 * seed) * _CENTURIES_SINCE_2000 + draw.normal(0, 2.2, DAYS.size)
    return {
        "precipitation_sum": rain.round(1),
        "temperature_2m_mean": warmth.round(1),
        "temperature_2m_max": (warmth + 4.5).round(1),
        "temperature_2m_min": (warmth - 4.5).round(1),
        "et0_fao_evapotranspiration": np.maximum(0.1, 1.0 + 1.2 * _SEASON + 0.08 * warmth).round(2),
    }


@cache
def unit_flow():
    """The reanalysis's rain through a quick store and a slow one, with a mean of 1."""
    lags = np.arange(400)
    response = 0.5 * np.exp(-lags / 3) / 3 + 0.5 * np.exp(-lags / 60) / 60
    flow = np.convolve(weather()["precipitation_sum"] * (1 - 0.7 * _SEASON), response)[: DAYS.size] + 0.05
    return flow / flow.mean()


def main_stem(lat, lon, state, within_km=3):
    """Its area and mean flow."""
    away, gauge = DEFAULT_PACK.nearest_recorded(lat, lon)[0]
    gauged = away < within_km and gauge.area_km2
    area = state.get("area_km2") or (gauge.area_km2 if gauged else AREA_KM2)
    mean = area * RUNOFF_MM / 31_557.6
    if gauged and gauge.holds("discharge") and "area_km2" not in state:
        mean = 1.1 * float(DEFAULT_PACK.record(gauge, "discharge").values.mean())
    return area, state.get("mean_m3s", mean)


def made_up_catchment(years: int) -> str:
    """A table of daily weather with a depth of flow, from 1990."""
    days, sky = window(date(1990, 1, 1), date(1989 + years, 12, 31)), weather()
    names = ("precipitation_sum", "et0_fao_evapotranspiration", "temperature_2m_mean")
    rows = zip(DAYS[days], *(sky[name][days] for name in names), (1.2 * unit_flow()[days]).round(3), strict=True)
    return "date,precip_mm,pet_mm,temp_c,flow_mm\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)
