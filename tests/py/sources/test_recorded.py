"""The adapters on the agencies' own replies, served from loopback. The expected values are read off those replies."""

import json
from datetime import date
from itertools import pairwise

import pytest

from aquascope.core.errors import UnreachableError
from aquascope.core.geography import Box
from aquascope.sources.access import open_transport
from aquascope.sources.agencies import agency, basins, portal
from aquascope.sources.agencies.adapter import Wanted
from aquascope.sources.stations import Station
from tests.reference import SHARED, needs_shared
from tests.services.server import Reply

pytestmark = needs_shared
CFS = 0.028316846592


@pytest.fixture
def replay(services):
    """Serves these bodies in turn. Each is a file, a file and one of its keys, or the body itself."""

    def serve(service, *bodies):
        services.mend()
        for body in bodies:
            if isinstance(body, str):
                name, _, key = body.partition("#")
                body = (SHARED / "services/recorded" / name).read_bytes()
                body = json.loads(body)[key] if key else body
            services.fail(service, Reply(body), times=1)
        services.fail(service, "500")
        return open_transport().briefly()

    return serve


def recorded(name):
    return json.loads((SHARED / "services/recorded" / name).read_bytes())


def read(source, transport, variable="discharge", series=()):
    return {day: (value, flag) for day, value, flag in agency(source).read(transport, Wanted("1", variable, series))}


def test_usgs_daily_values(replay, services):
    days = read("usgs", replay("usgs", *(f"usgs/v1_daily_03606500_page{n}.json" for n in (1, 2, 3))))
    assert sorted(days) == [date(2024, 3, day) for day in range(20, 32)]
    assert days[date(2024, 3, 26)] == (pytest.approx(601 * CFS), "Approved,EQUIP,ESTIMATED")
    assert services.asked[1].query["cursor"] == "NGZiYmYyZjctMjI1Ny00ODEyLWE2YTUtMGQyZWZjODk1NDUy"

    iced = read("usgs", replay("usgs", "usgs/v1_daily_06214500_ice_null.json"))
    assert [day.day for day in sorted(iced) if iced[day][0] is None] == list(range(18, 26))
    assert read("usgs", replay("usgs", "usgs/v1_daily_empty.json")) == {}
    assert read("usgs", replay("usgs", "usgs/all_collections_trimmed.json#daily"))[date(2025, 12, 26)] == (
        pytest.approx(20.2 * CFS),
        "Provisional",
    )


def test_usgs_peaks_take_their_old_codes(replay):
    pages = (f"usgs/v1_peaks_03606500_two_pages.json#page{n}" for n in (1, 2))
    peaks = read("usgs", replay("usgs", *pages), "annual_peak")
    assert {day.year: (round(flow / CFS), codes) for day, (flow, codes) in peaks.items()} == {
        1897: (25000, "Bd,7"),
        1919: (21000, "Bd,7"),
        1926: (18500, "Bd,7"),
        1930: (9100, ""),
        1933: (5580, ""),
        2010: (30000, "1"),
        2019: (5660, ""),
    }
    assert (
        read("usgs", replay("usgs", "usgs/all_collections_trimmed.json#peaks"), "annual_peak")[date(1954, 1, 11)][1]
        == "6"
    )


def test_usgs_sites_and_measurements_by_hand(replay):
    describe, nothing = agency("usgs").describe, "usgs/v1_daily_empty.json"
    yahara = describe(replay("usgs", "usgs/all_collections_trimmed.json#combined-metadata"), "05427718").station
    assert (yahara.name, round(yahara.lat, 3), yahara.area_km2) == ("YAHARA RIVER AT WINDSOR, WI", 43.209, 190.62)
    potomac = describe(replay("usgs", nothing, "usgs/v0_monitoring-locations_01646500.json"), "01646500").station
    assert potomac.area_km2 == pytest.approx(11560 * 2.589988)
    well = describe(
        replay("usgs", nothing, "usgs/all_collections_trimmed.json#monitoring-locations"), "410252073314801"
    )
    assert (well.station.name, well.series) == ("CT-STM 2", {})
    # The combined metadata have the same fields for a series, with the site's added.
    for name, flows in (("v1_time-series-metadata_03606500", 1), ("v0_time-series-metadata_01646500", 1)):
        body = recorded(f"usgs/{name}.json")
        body["features"][0]["geometry"] = {"coordinates": [0, 0]}
        assert len(describe(replay("usgs", body), "1").series["discharge"]) == flows

    dips = read(
        "usgs",
        replay("usgs", "usgs/v1_field-measurements_trimmed.json#field-measurements"),
        "groundwater_depth",
        ("field-measurements",),
    )
    assert dips[date(2026, 8, 24)] == (pytest.approx(4.35 * 0.3048), "Provisional")


def test_a_basin_from_the_nldi(replay, services):
    outline = basins.above_point(replay("nldi", "usgs/nldi_position.json", "usgs/nldi_basin.json"), 43.087, -89.509)
    assert services.asked[1].path == "/comid/13294314/basin"
    ring = recorded("usgs/nldi_basin.json")["features"][0]["geometry"]["coordinates"][0]
    # On a plane, with 111.195 km to a degree of latitude and 81.2 km to one of longitude at 43.1° N.
    plane = abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(ring))) / 2 * 111.195 * 81.2
    assert outline.area_km2 == pytest.approx(plane, rel=0.003)


def test_samples(replay):
    found = portal.results(replay("usgs", "usgs/samples_results_05406500.csv"), Station("usgs", "1", "", 0, 0), None)
    july = {each.parameter: (each.bound, each.value, each.unit) for each in found.measurements if each.day.month == 7}
    assert (july["pH"], july["nitrate"]) == (("", 8.0, ""), ("", 2.72, "mg/l as N"))
    assert july["ammonia"] == ("<", 0.02, "mg/l as N")

    site = agency("wqp").describe(replay("wqp", "wqp/wqx3_results.csv"), "WIDNR_WQX-10032762").station
    assert (site.lat, site.lon) == (43.102665, -89.51866)
    found = portal.results(replay("wqp", "wqp/wqx3_results.csv"), site, None).measurements
    assert len(found) == 5
    assert [(each.parameter, each.value, each.unit) for each in found if each.day == date(2011, 8, 8)] == [
        ("conductivity", 471, "uS/cm")
    ]


@pytest.mark.parametrize("name", ["wqp/legacy_results.csv", "usgs/samples_summary_04183500.csv"])
def test_a_table_of_another_kind_is_not_taken_for_samples(name, replay):
    with pytest.raises(UnreachableError, match="could not be read"):
        portal.results(replay("wqp", name), Station("wqp", "1", "", 0, 0), None)


def test_the_environment_agency(replay):
    made_up_site = {
        "meta": {},
        "items": [{"notation": "3c5cba29", "label": "Polson Bridge", "lat": 50.6, "long": -4.3}],
    }
    series = agency("uk_ea").describe(replay("uk_ea", made_up_site, "uk-ea/measures.json"), "47115").series
    assert series == {"discharge": ("3c5cba29-2321-4289-a1fd-c355e135f4cb-flow-m-86400-m3s-qualified",)}
    days = read("uk_ea", replay("uk_ea", "uk-ea/readings_daily_flow.json"), series=series["discharge"])
    assert (len(days), days[date(2024, 1, 2)]) == (31, (99.138, "Good"))


def test_hubeau(replay):
    days = read("hubeau", replay("hubeau", "hubeau/obs_elab_1011000101_QmnJ.json"))
    assert list(days.values()) == [(flow, "raw,not qualified") for flow in (0.764, 0.727, 0.732)]
    assert read("hubeau", replay("hubeau", "hubeau/obs_elab_empty.json")) == {}
    (blois,) = agency("hubeau").in_box(replay("hubeau", "hubeau/stations_K447001001.json"), Box(1, 47, 2, 48), "flow")
    assert (blois.id, blois.name, round(blois.lat, 3)) == ("hubeau/K447001001", "La Loire à Blois", 47.585)

    first_page = "hubeau/obs_elab_K447001001_first_page.json"
    two_days = recorded(first_page) | {"count": 2, "next": None}
    assert read("hubeau", replay("hubeau", two_days))[date(1900, 1, 1)] == (155, "validated,good")
    with pytest.raises(UnreachableError, match="only part of the record"):
        read("hubeau", replay("hubeau", *[first_page] * 6))


def test_canada(replay):
    days = read("eccc", replay("eccc", "eccc/daily-mean_02GA010.json"))
    assert [flow for flow, _ in days.values()] == [31, 19.3, 15.3]
