"""Hub'Eau. Any station in the pack's list answers, with made-up flows that run past the 20,000 rows it will serve."""

from datetime import date
from urllib.parse import urlencode

from aquascope.sources.pack import DEFAULT_PACK
from tests.services import made_up
from tests.services.server import Reply, route

GAUGE, NO_FLOW, WELL = "K447001001", "F359000103", "08756X0032/F1"
FIRST = date(1965, 9, 1)
DOUBTFUL, RAW = date(2003, 2, 1), date(2003, 2, 2)
DEPTH = 20_000


def daily_flows(code=GAUGE, last=made_up.YESTERDAY, first=FIRST):
    return made_up.flows(code, first, last, mean=350)


def well_levels(last=made_up.YESTERDAY):
    return made_up.levels(WELL, date(1995, 1, 1), last, every=7)


def _page(asked, rows):
    """Status 206 means that there are more pages."""
    size = min(int(asked.query.get("size", 20)), asked.server.state.get("page size", DEPTH))
    start = int(asked.query.get("cursor") or 0)
    if start + 1 > DEPTH or int(asked.query.get("size", 20)) > DEPTH:
        return Reply({"code": "InvalidRequest", "message": "The depth of access is limited to 20000"}, 400)
    more = start + size < len(rows)
    onward = f"https://hubeau.eaufrance.fr/api{asked.path}?{urlencode(asked.query | {'cursor': start + size})}"
    body = {"count": len(rows), "next": onward if more else None, "data": made_up.shuffled(rows)[start : start + size]}
    return Reply(body, 206 if more else 200)


@route("hubeau", "/v2/hydrometrie/referentiel/stations")
def stations(asked):
    listed, query = DEFAULT_PACK.catalogue("hubeau"), asked.query
    rows = [
        {"code_station": code, "libelle_station": name, "latitude_station": lat, "longitude_station": lon}
        for code, name, lat, lon in zip(listed.station_id, listed.name, listed.lat, listed.lon, strict=True)
        if (made_up.inside(query["bbox"], lat, lon) if "bbox" in query else code == query.get("code_station"))
    ]
    return _page(asked, rows)


@route("hubeau", "/v2/hydrometrie/obs_elab")
def flows(asked):
    code, first = asked.query["code_entite"], asked.server.state.get("first day", FIRST)
    record = {} if code == NO_FLOW else daily_flows(code, made_up.last_day(asked), first)
    rows = [
        {
            "code_station": code,
            "date_obs_elab": str(day),
            "resultat_obs_elab": round(1000 * flow) * (100.0 if day in (DOUBTFUL, RAW) else 1.0),
            "code_statut": 4 if day == RAW else 16,
            "code_qualification": {DOUBTFUL: 12, RAW: 16}.get(day, 20),
        }
        for day, flow in made_up.between(
            record, *map(asked.query.get, ("date_debut_obs_elab", "date_fin_obs_elab"))
        ).items()
    ]
    return _page(asked, rows if asked.query["grandeur_hydro_elab"] == "QmnJ" else [])


@route("hubeau", "/v1/niveaux_nappes/stations")
def wells(asked):
    well = {"code_bss": WELL, "nom_commune": "Made-up", "libelle_pe": None, "x": 1.34, "y": 47.59}
    span = {"date_debut_mesure": "1995-01-01", "date_fin_mesure": str(made_up.last_day(asked))}
    wanted = (
        made_up.inside(asked.query["bbox"], 47.59, 1.34) if "bbox" in asked.query else asked.query["code_bss"] == WELL
    )
    return _page(asked, [well | span] * wanted)


@route("hubeau", "/v1/niveaux_nappes/chroniques")
def levels(asked):
    span = map(asked.query.get, ("date_debut_mesure", "date_fin_mesure"))
    rows = [
        {
            "date_mesure": str(day),
            "niveau_nappe_eau": level,
            "statut": "Donnée contrôlée niveau 2",
            "qualification": "Correcte",
        }
        for day, level in made_up.between(well_levels(made_up.last_day(asked)), *span).items()
    ]
    return _page(asked, rows)
