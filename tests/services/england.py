"""The Environment Agency's Hydrology API, with made-up stations and records."""

from datetime import date

from tests.services import made_up
from tests.services.server import Reply, route

GAUGE, WELL, RAIN = "47115", "00000000-0000-4000-8000-00000000000a", "00000000-0000-4000-8000-00000000000b"
FIRST = date(1985, 10, 1)
SUSPECT, MISSING = date(2003, 2, 1), date(2003, 2, 2)
FLOW, RAINFALL = "-flow-m-86400-m3s-qualified", "-rainfall-t-86400-mm-qualified"
DIPPED, LOGGED = "-gw-dipped-i-mAOD-qualified", "-gw-logged-i-subdaily-mAOD-qualified"
_FLOWS = ("-flow-max-86400-m3s-qualified", FLOW, "-flow-i-900-m3s-qualified")


def _site(notation, label, lat, lon, observed, measures, **more):
    return {"notation": notation, "label": label, "lat": lat, "long": lon, **more}, observed, measures


def _gauge(number, reference, label, lat, lon, **more):
    notation = f"00000000-0000-4000-8000-{number:012}"
    return _site(notation, label, lat, lon, "waterFlow", _FLOWS, stationReference=reference, **more)


SITES = [
    _gauge(1, GAUGE, ["Made-up Bridge", "Made-up Br."], 50.64, -4.33, riverName="River Tamar", catchmentArea=470.3),
    _gauge(2, "3400TH", "Kingston", 51.415, -0.308, riverName="River Thames", catchmentArea=9948),
    _gauge(3, "NOWHERE", "Made-up gauge with no position", None, None),
    *(
        _gauge(10 + n, f"4720{n}", f"Made-up Weir {n}", 50.4 + 0.06 * n, -4.7 + 0.1 * n, catchmentArea=60 + 45 * n)
        for n in range(8)
    ),
    _site(WELL, "Made-up Borehole", 50.65, -4.34, "groundwaterLevel", (DIPPED, LOGGED)),
    _site(RAIN, "Made-up Rain Gauge", 50.66, -4.35, "rainfall", (RAINFALL, "-rainfall-t-900-mm-qualified")),
]


def record(measure, last=made_up.YESTERDAY, first=FIRST):
    if measure.endswith(DIPPED):
        return made_up.levels(measure, FIRST, date(2014, 12, 31))
    if measure.endswith(LOGGED):
        return made_up.levels(measure, date(2015, 1, 1), last, every=1)
    site = next(site for site, _, _ in SITES if measure.startswith(site["notation"]))
    return made_up.flows(measure, first, last, mean=0.02 * site.get("catchmentArea", 100))


def daily_flows(last=made_up.YESTERDAY, first=FIRST):
    return record(SITES[0][0]["notation"] + FLOW, last, first)


def _page(asked, items):
    size = min(int(asked.query.get("_limit", 100)), asked.server.state.get("page size", 2_000_000))
    start = int(asked.query.get("_offset", 0))
    return {"meta": {"limit": size}, "items": made_up.shuffled(items)[start : start + size]}


@route("uk_ea", r"/id/stations\.json")
def stations(asked):
    query = asked.query
    box = ",".join(query.get(edge, "") for edge in ("mineq-long", "mineq-lat", "maxeq-long", "maxeq-lat"))
    found = [
        {name: value for name, value in site.items() if value is not None}
        for site, observed, _ in SITES
        if observed == query.get("observedProperty", observed)
        if query.get("stationReference") in (None, site.get("stationReference", ""))
        if "mineq-lat" not in query or not site["lat"] or made_up.inside(box, site["lat"], site["long"])
    ]
    return _page(asked, found)


@route("uk_ea", r"/id/stations/(.+)\.json")
def station(asked, notation):
    found = [site for site, _, _ in SITES if site["notation"] == notation]
    return _page(asked, found) if found else Reply("Not found", 404)


@route("uk_ea", r"/id/measures\.json")
def measures(asked):
    notation = asked.query["station"]
    return _page(
        asked, [{"notation": notation + end} for site, _, ends in SITES if site["notation"] == notation for end in ends]
    )


@route("uk_ea", r"/id/measures/(.+)/readings\.json")
def readings(asked, measure):
    rows = []
    for day, value in made_up.between(
        record(measure, made_up.last_day(asked), asked.server.state.get("first day", FIRST)),
        asked.query.get("mineq-date"),
        None,
    ).items():
        row = {"date": str(day), "dateTime": f"{day}T09:00:00", "completeness": "Incomplete"}
        odd = {SUSPECT: {"value": 9999.0, "quality": "Suspect"}, MISSING: {"quality": "Missing"}}
        rows.append(row | odd.get(day, {"value": value, "quality": "Good"}))
    return _page(asked, rows)
