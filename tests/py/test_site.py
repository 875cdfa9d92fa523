"""The reconnaissance, on the pack's records."""

import pytest

from aquascope.core.errors import InputError, UnreachableError
from aquascope.core.records import Upload
from aquascope.explore.site import assess_site
from aquascope.sources.pack import DEFAULT_PACK, Pack

KINGSTON = (51.415, -0.308)
FLAT_BROOK = "usgs/01440000"


def with_table(gauge, *variables):
    station = DEFAULT_PACK.station(gauge)
    return Pack(DEFAULT_PACK.files, (Upload("mine", {v: DEFAULT_PACK.record(station, v) for v in variables}),))


def test_a_gauge_at_the_point_speaks_for_it():
    site = assess_site(*KINGSTON)
    assert site.gauge == "uk_ea/3400TH"
    assert site.context.area_km2 == 9950
    assert site.context.completeness_by_variable["discharge"] == pytest.approx(1 - 262 / 52_000, abs=1e-3)
    assert site.methods["supply_reliability"].verdict == "defensible"
    assert site.methods["sgi"].verdict == "not_defensible"


@pytest.mark.parametrize(
    ("place", "area_km2", "because"),
    [
        ((51.41, -0.305), 70, "it drains 9,950 km² and the site 70 km²"),
        ((51.44, -0.32), None, "nothing shows that it is on the same river"),
    ],
)
def test_a_gauge_that_may_be_on_another_river_is_passed_over_with_the_reason(place, area_km2, because):
    site = assess_site(*place, area_km2=area_km2, problem="supply_reliability")
    assert site.station is None
    assert because in site.summary


def test_a_listed_gauge_at_the_point_gives_its_area_and_rules_out_the_main_stem():
    site = assess_site(40.8444, -75.0456, problem="supply_reliability")
    assert (site.station, round(site.context.area_km2)) == (None, 95)
    assert "a difference of more than 10 %" in site.summary


def test_a_gauge_further_off_speaks_for_a_site_that_drains_the_same_area():
    assert assess_site(51.44, -0.32, area_km2=10_000, problem="supply_reliability").gauge == "uk_ea/3400TH"


@pytest.mark.parametrize(
    ("place", "problem", "station"),
    [
        ((52.2, 0.12), "groundwater_decline", "uk_ea/HAGGIS-FARM"),
        ((37.69, -97.34), "drought_status", "noaa/WICHITA"),
        ((38.997, -75.786), "water_quality", "usgs/01491000"),
    ],
)
def test_each_problem_finds_its_own_kind_of_station(place, problem, station):
    assert assess_site(*place, problem=problem).gauge == station


def test_a_table_outranks_the_gauge_and_needs_no_position():
    pack = with_table(FLAT_BROOK, "discharge")
    at_gauge, nowhere = assess_site(*KINGSTON, pack=pack), assess_site(pack=pack)
    assert at_gauge.gauge == nowhere.gauge == "upload/mine"
    assert nowhere.lat is None
    assert nowhere.flood_years == assess_site(gauge=FLAT_BROOK).flood_years == 79


def test_a_withheld_gauge_keeps_its_area_and_loses_its_record():
    site = assess_site(gauge=FLAT_BROOK, problem="ungauged_flow", withhold=True)
    assert (site.station, site.withheld.id, site.context.area_km2) == (None, FLAT_BROOK, 165.76)
    assert site.context.donors >= 3
    with pytest.raises(InputError, match="no flow record"):
        assess_site(0, 0, withhold=True)


def test_only_the_records_that_the_problem_needs_are_read():
    read = []

    class Counting(Pack):
        def record(self, station, variable):
            read.append((station.id, variable))
            return super().record(station, variable)

    assess_site(gauge=FLAT_BROOK, problem="supply_reliability", pack=Counting())
    assert read == [(FLAT_BROOK, "discharge")]


def test_a_source_that_does_not_answer_is_not_shown_as_no_data():
    class Down(Pack):
        def record(self, station, variable):
            raise UnreachableError("The agency did not answer.")

    summary = assess_site(*KINGSTON, problem="supply_reliability", pack=Down()).summary
    assert "did not answer" in summary
    assert "holds no" not in summary
