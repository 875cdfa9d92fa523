"""The USGS OGC API and basin service. Any site in the pack's list answers, with made-up flows from 1970."""

from datetime import date
from functools import cache
from urllib.parse import urlencode

from aquascope.sources.pack import DEFAULT_PACK
from aquascope.sources.stations import Station
from tests.services import made_up
from tests.services.server import Reply, route

CFS, FOOT = 0.028316846592, 0.3048
GAUGE, TWO_SERIES, NO_RECORD = "03606500", "02196000", "03606402"
WELL = Station("usgs", "360200088130001", "MADE-UP WELL", 36.04, -88.22)
# With `state["more wells"]`, these lie beyond it. Each was dipped for two years only.
MORE_WELLS = [Station("usgs", f"36020008813001{n}", f"MADE-UP WELL {n}", 36.04, -88.225 - n / 1000) for n in range(5)]
FIRST = date(1970, 10, 1)
ICED, PUMPED = date(2001, 1, 15), date(2000, 1, 31)


@cache
def site(reference):
    number = reference.removeprefix("USGS-")
    extra = {each.station_id: each for each in (WELL, *MORE_WELLS)}
    extra[NO_RECORD] = Station("usgs", NO_RECORD, "MADE-UP DITCH", 36.1, -88.3)
    listed = extra.get(number) or next(iter(DEFAULT_PACK.with_id(f"usgs/{number}")), None)
    return listed if reference.startswith("USGS-") else None


def daily_flows(number, last=made_up.YESTERDAY, first=FIRST):
    return made_up.flows(number, first, last, mean=0.015 * (site(f"USGS-{number}").area_km2 or 500))


def well_depths(last=made_up.YESTERDAY):
    return made_up.levels(WELL.station_id, date(2000, 1, 1), last)


def _first(asked):
    return asked.server.state.get("first day", FIRST)


def _page(asked, rows, points=None):
    """Unsorted, ten at a time by default, and with no count."""
    size = min(int(asked.query.get("limit", 10)), asked.server.state.get("page size", 50_000))
    start, kept = int(asked.query.get("cursor", 0)), asked.query.get("properties")
    pairs = ((rows[at], points and points[at]) for at in made_up.shuffled(range(len(rows)))[start : start + size])
    names = kept and kept.split(",")
    features = [
        {
            "type": "Feature",
            "properties": {name: row[name] for name in names} if names else row,
            "geometry": at and {"type": "Point", "coordinates": [at.lon, at.lat]},
        }
        for row, at in pairs
    ]
    onward = f"https://api.waterdata.usgs.gov{asked.path}?{urlencode(asked.query | {'cursor': start + size})}"
    links = [{"rel": "next", "href": onward}] if start + size < len(rows) else []
    return {"type": "FeatureCollection", "features": features, "numberReturned": len(features), "links": links}


def _described(station):
    return {
        "monitoring_location_id": f"USGS-{station.station_id}",
        "monitoring_location_name": station.name.upper(),
        "drainage_area": station.area_km2 and station.area_km2 / 2.589988110336,
        "site_type_code": "GW" if "WELL" in station.name.split() else "ST",
    }


def _series(asked, station):
    span = {"begin": f"{_first(asked)}T05:00:00+00:00", "end": f"{made_up.last_day(asked)}T05:00:00+00:00"}
    flow = {"parameter_code": "00060", "statistic_id": "00003", "data_type": "Daily values", "primary": "Primary"}
    if station in (WELL, *MORE_WELLS):
        kinds = [{"id": "dips", "parameter_code": "72019", "statistic_id": None, "data_type": "Field measurements"}]
    else:
        kinds = [flow | {"id": "main"}, flow | {"id": "peaks", "statistic_id": None, "data_type": "Peaks"}]
        kinds += [flow | {"id": "bypass", "primary": None}] if station.station_id == TWO_SERIES else []
    return [] if station.station_id == NO_RECORD else [_described(station) | span | kind for kind in kinds]


@route("usgs", "/ogcapi/v1/collections/combined-metadata/items")
def metadata(asked):
    if box := asked.query.get("bbox"):
        wells = [WELL, *(MORE_WELLS if asked.server.state.get("more wells") else ())]
        sites = [well for well in wells if made_up.inside(box, well.lat, well.lon)]
    else:
        sites = filter(None, [site(asked.query["monitoring_location_id"])])
    found = [
        (row, each)
        for each in sites
        for row in _series(asked, each)
        if all(row[name] == asked.query.get(name, row[name]) for name in ("parameter_code", "statistic_id"))
    ]
    return _page(asked, [row for row, _ in found], [each for _, each in found])


@route("usgs", "/ogcapi/v1/collections/monitoring-locations/items")
def locations(asked):
    sites = list(filter(None, [site(asked.query["id"])]))
    return _page(asked, list(map(_described, sites)), sites)


def _flows(asked):
    """Each site's flows. `state["no lists"]` takes a list of sites for one unknown site."""
    sites, since = asked.query["monitoring_location_id"], asked.query.get("time", "..").partition("/")[0]
    first = _first(asked) if since == ".." else max(_first(asked), date.fromisoformat(since))
    for reference in [sites] if asked.server.state.get("no lists") else sites.split(","):
        found = site(reference)
        if found and found != WELL and found.station_id != NO_RECORD and asked.query["parameter_code"] == "00060":
            yield reference, daily_flows(found.station_id, made_up.last_day(asked), first)


def _in_time(asked, by_day):
    return made_up.between(by_day, *asked.query.get("time", "../..").split("/")).items()


@route("usgs", "/ogcapi/v1/collections/daily/items")
def daily(asked):
    """The rows are made once, for the first page."""
    query = str({name: value for name, value in sorted(asked.query.items()) if name != "cursor"})
    if "cursor" not in asked.query:
        asked.server.state[query] = _daily_rows(asked)
    return _page(asked, asked.server.state[query])


def _daily_rows(asked):
    """The last 60 days are provisional, and `state["provisional error"]` multiplies them."""
    rows, last, state = [], made_up.last_day(asked), asked.server.state
    days = ((reference, *each) for reference, flows in _flows(asked) for each in _in_time(asked, flows))
    for reference, day, flow in days:
        provisional = (last - day).days < 60
        flow *= state.get("provisional error", 1) if provisional else 1
        row = {
            "monitoring_location_id": reference,
            "time_series_id": "main",
            "time": str(day),
            "value": None if day == ICED else repr(flow / CFS),
            "unit_of_measure": "ft^3/s",
            "approval_status": "Provisional" if provisional else "Approved",
            "qualifier": ["ICE"] if day == ICED else None,
        }
        if day == state.get("dry day"):
            row |= {"value": "0", "qualifier": ["DRY"]}
        rows.append(row)
        if reference.endswith(TWO_SERIES):
            rows.append(row | {"time_series_id": "bypass", "value": "1"})
    return rows


@route("usgs", "/ogcapi/v1/collections/peaks/items")
def peaks(asked):
    """A year's peak is published once the year is over."""
    rows = [
        {
            "monitoring_location_id": reference,
            "time": str(day),
            "water_year": year,
            "value": repr(flow / CFS),
            "unit_of_measure": "ft^3/s",
            "qualifier": None,
        }
        for reference, flows in _flows(asked)
        for year, (day, flow) in sorted(made_up.peaks(flows, 10).items())[:-1]
    ]
    return _page(asked, rows)


@route("usgs", "/ogcapi/v1/collections/field-measurements/items")
def by_hand(asked):
    ends = {WELL: made_up.last_day(asked)} | dict.fromkeys(MORE_WELLS, date(2001, 12, 31))
    rows = [
        {
            "monitoring_location_id": reference,
            "time": str(day),
            "value": repr(depth / FOOT),
            "unit_of_measure": "ft",
            "approval_status": "Approved",
            "qualifier": ["Pumping" if day == PUMPED else "Static"],
        }
        for reference in asked.query["monitoring_location_id"].split(",")
        if site(reference) in ends
        for day, depth in _in_time(asked, well_depths(ends[site(reference)]))
    ]
    return _page(asked, rows)


@route("nldi", "/comid/position")
def position(asked):
    return {"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"comid": "1234"}}]}


@route("nldi", "/(nwissite|comid)/([^/]+)/basin")
def basin(asked, kind, name):
    """Every basin is the same square, a fifth of a degree on each side."""
    if kind == "nwissite" and not site(name):
        return Reply({"description": "No such feature"}, 404)
    ring = [[-88.4, 35.9], [-88.2, 35.9], [-88.2, 36.1], [-88.4, 36.1], [-88.4, 35.9]]
    return {"features": [{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [ring]}}]}
