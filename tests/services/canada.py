"""Canada's GeoMet API. Any station in the pack's list answers, with made-up flows."""

from datetime import date

import numpy as np

from aquascope.sources.pack import DEFAULT_PACK
from tests.services import made_up
from tests.services.server import route

GAUGE = "02GA010"
FIRST = date(1985, 1, 1)


def daily_flows(number=GAUGE, last=made_up.YESTERDAY, first=FIRST):
    return made_up.flows(number, first, last, mean=11)


def _flows(asked):
    return daily_flows(
        asked.query["STATION_NUMBER"], made_up.last_day(asked), asked.server.state.get("first day", FIRST)
    )


def _page(asked, rows, points=None):
    size = min(int(asked.query.get("limit", 500)), 10_000)
    features = [
        {"type": "Feature", "properties": row, "geometry": {"type": "Point", "coordinates": point}}
        for row, point in made_up.shuffled(zip(rows, points or [[-80.5, 43.2]] * len(rows), strict=True))[:size]
    ]
    return {"features": features, "numberMatched": len(rows), "numberReturned": len(features), "links": []}


@route("eccc", "/collections/hydrometric-stations/items")
def stations(asked):
    listed, query = DEFAULT_PACK.catalogue("eccc"), asked.query
    found = [
        ({"STATION_NUMBER": number, "STATION_NAME": name, "DRAINAGE_AREA_GROSS": area}, [lon, lat])
        for number, name, lat, lon, area in zip(
            listed.station_id, listed.name, listed.lat, listed.lon, listed.area_km2, strict=True
        )
        if (made_up.inside(query["bbox"], lat, lon) if "bbox" in query else number == query.get("STATION_NUMBER"))
    ]
    return _page(asked, [row for row, _ in found], [point for _, point in found])


@route("eccc", "/collections/hydrometric-daily-mean/items")
def daily(asked):
    rows = [
        {
            "DATE": str(day),
            "DISCHARGE": float(np.float32(flow)),
            "DISCHARGE_SYMBOL_EN": "Ice Conditions" if day.month == 1 else None,
        }
        for day, flow in made_up.between(_flows(asked), *asked.query.get("datetime", "../..").split("/")).items()
    ]
    return _page(asked, rows)


@route("eccc", "/collections/hydrometric-annual-peaks/items")
def peaks(asked):
    """Four series share the collection. `state["peaks"]` keeps only that many years."""
    years = sorted(made_up.peaks(_flows(asked), 1).items())[:-1][: asked.server.state.get("peaks")]
    rows = [
        {
            "IDENTIFIER": f"{asked.query['STATION_NUMBER']}.{year}.{kind}.{extreme}",
            "DATE": None if year == 1990 else f"{day}T04:30",
            "DATA_TYPE_EN": kind,
            "PEAK_CODE_EN": extreme,
            "PEAK": flow if (kind, extreme) == ("Discharge", "Maximum") else 1.0,
        }
        for year, (day, flow) in years
        for kind in ("Discharge", "Water Level")
        for extreme in ("Maximum", "Minimum")
    ]
    return _page(asked, rows)
