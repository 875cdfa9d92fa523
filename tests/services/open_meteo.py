"""Open-Meteo in its documented shape, with MADE-UP values. `state["weight"]` adds up what it would have charged."""

from datetime import date

import numpy as np

from tests.services import made_up_world as world
from tests.services.server import Reply, route

MODELS = [
    "CMCC_CM2_VHR4",
    "FGOALS_f3_H",
    "HiRAM_SIT_HR",
    "MRI_AGCM3_2_S",
    "EC_Earth3P_HR",
    "MPI_ESM1_2_XR",
    "NICAM16_8S",
]
HAMLET = {"name": "Little Madeup", "latitude": 51.43, "longitude": -0.33, "feature_code": "PPL", "country_code": "GB"}


def refusal(reason, status=400):
    return Reply({"error": True, "reason": reason}, status)


def daily(asked, columns_at, models=1):
    first, last = (date.fromisoformat(asked.query[key]) for key in ("start_date", "end_date"))
    points = list(zip(*(map(float, asked.query[key].split(",")) for key in ("latitude", "longitude")), strict=True))
    names, days = asked.query["daily"].split(","), world.window(first, last)
    weight = len(points) * max(1, len(names) * models / 10 * max(1, (days.stop - days.start) / 14))
    if weight > 5000:
        return refusal("Your API call requests too much data.")
    asked.server.state["weight"] = asked.server.state.get("weight", 0) + weight
    cells = []
    for lat, lon in points:
        columns = columns_at(lat, lon, names)
        units = {name: "°C" if "temp" in name else "m³/s" if "river" in name else "mm" for name in columns}
        values = {
            name: np.where(np.isnan(series[days]), None, series[days]).tolist() for name, series in columns.items()
        }
        times = {"time": world.DAYS[days].astype(str).tolist()}
        cells.append({"latitude": lat, "longitude": lon, "daily_units": units, "daily": times | values})
    return cells if len(cells) > 1 else cells[0]


@route("era5", "/archive")
def archive(asked):
    if asked.query.get("models") != "era5":
        return refusal("This imitation serves models=era5 only.")
    return daily(asked, lambda lat, lon, names: {name: world.weather()[name] for name in names})


@route("cmip6", "/climate")
def climate(asked):
    models = asked.query["models"].split(",")

    def columns(lat, lon, names):
        return {
            f"{name}_{model}" if len(models) > 1 else name: world.weather(1 + MODELS.index(model))[name]
            for name in names
            for model in models
        }

    return daily(asked, columns, len(models))


@route("glofas", "/flood")
def flood(asked):
    """The main stem runs along every third row of cells, and the rows between hold tributaries."""

    def columns(lat, lon, names):
        share = 1 if round((lat - 0.025) / 0.05) % 3 == 0 else world.TRIBUTARY
        flow = (share * world.main_stem(lat, lon, asked.server.state, 12)[1] * world.unit_flow()).round(2)
        missing = world.at_sea(lat, lon) | (np.datetime64("1997-01-01") > world.DAYS)
        return {"river_discharge": np.where(missing, np.nan, flow)}

    return daily(asked, columns)


@route("elevation", "/elevation")
def elevation(asked):
    return {
        "elevation": [0.0 if world.at_sea(float(asked.query["latitude"]), float(asked.query["longitude"])) else 123.0]
    }


@route("geocoder", "/search")
def search(asked):
    paris = {"name": "Paris", "latitude": 48.85, "longitude": 2.35, "feature_code": "PPLC", "country_code": "FR"}
    known = [HAMLET | {"country": "United Kingdom", "admin1": "England"}, paris]
    results = [place for place in known if place["name"].lower().startswith(asked.query["name"].lower())]
    return {"generationtime_ms": 0.1} | ({"results": results} if results else {})
