"""GEOGLOWS and its river network in their documented shapes, with MADE-UP values.

A reach's id holds its mean flow in hundredths of a m³/s, so the imitation needs no memory.
"""

from datetime import UTC, date, datetime, timedelta

import numpy as np

from tests.services import made_up_world as world
from tests.services.server import Reply, route

FIRST_ID = 100_000_000
# Mean flow, position, return period.
FLOODS = [
    (9000, 24.0, 89.7, 50),
    (8000, 24.05, 89.72, 25),
    (700, 25.2, 91.5, 10),
    (300, -3.0, -60.0, 2),
    (40, -17.7, -179.9, 5),
]


def reach_id(mean):
    return FIRST_ID + round(100 * mean)


def known(function):
    def answer(asked, river):
        if asked.query.get("format") != "json":
            return "time,flow\n"
        if int(river) < FIRST_ID:
            return Reply({"error": f"River {river} was not found"}, 400)
        return function(asked, river, (int(river) - FIRST_ID) / 100 if int(river) < 2 * FIRST_ID else 500.0)

    return answer


@route("geoglows_network", "/query")
def network(asked):
    if "where" in asked.query:
        return floods_ahead(asked)
    west, south, east, north = map(float, asked.query["geometry"].split(","))
    lat, lon = (south + north) / 2, (west + east) / 2
    area, mean = world.main_stem(lat, lon, asked.server.state)

    def reach(share, km_north):
        line = [[lon - 0.1, lat + km_north / 111.2], [lon + 0.1, lat + km_north / 111.2]]
        properties = {"comid": reach_id(share * mean), "streamorder": 4, "upstreamarea": share * area * 1.02e6}
        return {"type": "Feature", "properties": properties, "geometry": {"type": "LineString", "coordinates": line}}

    main_km, tributary_km = asked.server.state.get("rivers km", (0.3, 0.1))
    features = [] if world.at_sea(lat, lon) else [reach(1, main_km), reach(world.TRIBUTARY, -tributary_km)]
    return {"type": "FeatureCollection", "features": features}


@route("geoglows", "/getriverid/")
def nearest(asked):
    """As the real one may, it gives the tributary, unless `state["nearest_share"]` is 1."""
    state = asked.server.state
    _, mean = world.main_stem(float(asked.query["lat"]), float(asked.query["lon"]), state)
    return {"river_id": reach_id(state.get("nearest_share", world.TRIBUTARY) * mean)}


@route("geoglows", r"/retrospectivedaily/(\d+)")
@known
def history(asked, river, mean):
    first, last = (date.fromisoformat(asked.query[key]) for key in ("start_date", "end_date"))
    days = world.window(first, last - timedelta(3))
    flows = (mean * world.unit_flow()[days]).round(2).tolist()
    flows[len(flows) // 2] = ""
    return {"datetime": [f"{day}T00:00:00+00:00" for day in world.DAYS[days].astype(str)], river: flows, "metadata": {}}


@route("geoglows", r"/forecast/(\d+)")
@known
def forecast(asked, river, mean):
    """A flood of three times the mean flow, four days ahead."""
    start, days = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0), np.arange(120) / 8
    median = mean * (1 + 2 * np.exp(-(((days - 4) / 2) ** 2)))
    return {
        "datetime": [(start + timedelta(day)).isoformat() for day in days],
        "flow_median": [*median.round(1).tolist()[:-1], ""],
        "flow_uncertainty_lower": (median * (1 - days / 40)).round(1).tolist(),
        "flow_uncertainty_upper": (median * (1 + days / 20)).round(1).tolist(),
        "metadata": {"river_id": int(river), "start_date": start.isoformat()},
    }


@route("geoglows", r"/returnperiods/(\d+)")
@known
def return_periods(asked, river, mean):
    flows = {str(years): round(mean * (4 + np.log(years)), 2) for years in (10, 100, 2, 25, 5, 50)}
    return {"return_periods": flows, "river_id": int(river), "units": {"short": "cms"}}


def floods_ahead(asked):
    """Two steps for each reach, of which the later is higher. `state["row_cap"]` cuts the reply short."""
    west, south, east, north = map(float, asked.query["geometry"].split(","))
    features = [
        {
            "type": "Feature",
            "properties": {
                "comid": reach_id(mean),
                "meanflow": share * mean * (4.1 + np.log(years)),
                "returnperiod": years if share == 1 else 2,
                "timevalue": 1000 * int((datetime.now(UTC) + timedelta(days)).timestamp()),
            },
            "geometry": {"type": "LineString", "coordinates": [[lon, lat + 0.1], [lon, lat], [lon, lat - 0.1]]},
        }
        for share, days in ((1, 4), (0.99, 1))
        for mean, lat, lon, years in FLOODS
        if west <= lon <= east and south <= lat <= north
    ]
    cap = asked.server.state.get("row_cap", len(features))
    cut = {"properties": {"exceededTransferLimit": True}} if cap < len(features) else {}
    return {"type": "FeatureCollection", "features": features[:cap], **cut}


@route("geoglows", r"/forecastensemble/(\d+)")
@known
def ensemble(asked, river, mean):
    """Thirty members and the high-resolution run pass every return period, and the rest none."""
    members = {f"ensemble_{n:02}": [mean, "", mean * (20 if n <= 30 or n == 52 else 2)] for n in range(1, 53)}
    return {"datetime": [f"2026-10-0{day}T00:00:00+00:00" for day in (1, 2, 3)], "metadata": {}, **members}
