"""How each agency asks to be credited, and where it shows a station."""

from urllib.parse import quote

from aquascope.core.value import Value
from aquascope.sources.stations import Station


class Terms(Value, frozen=True):
    """`attribution` is the sentence to print with the agency's data, and `link` leads to its terms."""

    attribution: str
    link: str


TERMS = {
    "usgs": Terms(
        "U.S. Geological Survey, USGS Water Data for the Nation (doi:10.5066/F7P55KJN). Public domain.",
        "https://www.usgs.gov/information-policies-and-instructions/copyrights-and-credits",
    ),
    "wqp": Terms(
        "Water Quality Portal of the National Water Quality Monitoring Council, USGS and EPA (doi:10.5066/P9QRKUVJ).",
        "https://www.waterqualitydata.us/",
    ),
    "uk_ea": Terms(
        "Contains Environment Agency information licensed under the Open Government Licence v3.0.",
        "https://www.nationalarchives.gov.uk/doc/open-government-licence/version/3/",
    ),
    "hubeau": Terms(
        "Data from Hub'Eau (Eaufrance), under the Etalab open licence.",
        "https://www.etalab.gouv.fr/licence-ouverte-open-licence/",
    ),
    "eccc": Terms(
        "Data Source: Environment and Climate Change Canada.",
        "https://open.canada.ca/en/open-government-licence-canada",
    ),
    "ana": Terms(
        "Open data from Brazil's Agência Nacional de Águas e Saneamento Básico.", "https://dadosabertos.ana.gov.br/"
    ),
    "nve": Terms(
        "Contains data from NVE under the Norwegian Licence for Open Government Data.",
        "https://data.norge.no/nlod/en/2.0",
    ),
    "noaa": Terms("NOAA Global Historical Climatology Network. Public domain.", "https://www.ncei.noaa.gov/"),
}

_PAGES = {
    "usgs": "https://waterdata.usgs.gov/monitoring-location/USGS-{}/",
    "wqp": "https://www.waterqualitydata.us/#siteid={}",
    "uk_ea": "https://environment.data.gov.uk/hydrology/explore",
    "hubeau": "https://www.hydro.eaufrance.fr/stationhydro/{}/fiche",
    "eccc": "https://wateroffice.ec.gc.ca/report/historical_e.html?stn={}",
    "ana": "https://www.snirh.gov.br/hidroweb/serieshistoricas",
    "nve": "https://sildre.nve.no/station/{}",
}
_FRENCH_WELL = "https://ades.eaufrance.fr/Fiche/PtEau?code={}"


def agency_page(station: Station) -> str:
    well = station.source == "hubeau" and "/" in station.station_id
    return (_FRENCH_WELL if well else _PAGES.get(station.source, "")).format(quote(station.station_id, safe=""))
