"""The tools for any point, against imitations whose rivers and weather are made up."""

import pandas as pd
import pytest

from aquascope.core.errors import UnreachableError, UnsupportedRecordError
from aquascope.explore.anywhere import anywhere
from aquascope.explore.catalogue import all_tools
from aquascope.explore.catchment import describe_catchment
from aquascope.explore.climate import point_climate
from aquascope.explore.modelled_flow import flow_outlook, modelled_flow
from aquascope.sources.access import open_pack
from tests.services import made_up_world as world
from tests.services.server import Reply

KINGSTON, TAIPEI, SEA = (51.415482, -0.307629), (25.05, 121.55), (30, -40)
MAIN_STEM = world.AREA_KM2 * world.RUNOFF_MM * 1000 / (365.25 * 86_400)
DOWN = Reply({"error": "Not found"}, 404)


@pytest.fixture
def pack(services):
    return open_pack()


def said(result):
    return " ".join(fact.wording().text for fact in result.facts)


def test_the_climate_agrees_with_pandas(pack):
    climate = point_climate(*TAIPEI, 10, pack=pack)
    period = climate.facts[0].basis.period
    days = pd.DataFrame(world.weather(), world.DAYS)[str(period.first_year) : str(period.last_year)]
    yearly = days.resample("YS").sum()
    assert len(yearly) == 10
    assert climate.precipitation_mm == pytest.approx(yearly.precipitation_sum.mean())
    assert climate.evaporation_mm == pytest.approx(yearly.et0_fao_evapotranspiration.mean())
    assert climate.temperature_c == pytest.approx(days.temperature_2m_mean.mean(), abs=0.01)


@pytest.mark.parametrize("model", ["geoglows", "glofas"])
@pytest.mark.parametrize("known", [{}, {"area_km2": 800}, {"mean_flow_m3s": 10}])
def test_the_main_stem_is_quoted_though_a_tributary_is_nearer(pack, model, known):
    river = modelled_flow(*TAIPEI, model=model, **known, pack=pack)
    assert river.mean_m3s == pytest.approx(MAIN_STEM, rel=0.06)
    assert ("No gauge or known catchment area confirms" in said(river)) == (river.ratio is None) == (not known)


@pytest.mark.parametrize("model", ["geoglows", "glofas"])
def test_a_tributary_is_quoted_for_its_own_catchment(pack, model):
    river = modelled_flow(*TAIPEI, area_km2=25, model=model, pack=pack)
    assert river.mean_m3s == pytest.approx(world.TRIBUTARY * MAIN_STEM, rel=0.06)


def test_no_river_is_quoted_at_a_gauge_that_the_models_miss(pack, services):
    services.state["area_km2"] = 300
    with pytest.raises(UnsupportedRecordError, match="306 km², against 9,950 km²"):
        modelled_flow(*KINGSTON, pack=pack)


def test_the_right_river_with_the_wrong_flow_carries_a_limit(pack, services):
    services.state["mean_m3s"] = 200
    river = modelled_flow(*KINGSTON, pack=pack)
    assert river.ratio > 3
    assert any(fact.is_limit and "poor guide" in fact.wording().text for fact in river.facts)


@pytest.mark.parametrize(("nearest_share", "source"), [(world.TRIBUTARY, "glofas"), (1, "geoglows")])
def test_without_the_network_the_services_own_pick_must_match_the_gauge(pack, services, nearest_share, source):
    services.fail("geoglows_network", DOWN)
    services.state["nearest_share"] = nearest_share
    river = modelled_flow(*KINGSTON, pack=pack)
    assert (river.source, river.ratio) == (source, pytest.approx(1.1, rel=0.06))
    with pytest.raises(UnreachableError):
        flow_outlook(*TAIPEI, pack=pack)


def test_the_outlook_finds_the_forecast_peak(pack):
    outlook = flow_outlook(*TAIPEI, pack=pack)
    peak = outlook.facts[0]
    assert (outlook.peak_m3s, (peak.day - peak.issued).days) == (pytest.approx(3 * MAIN_STEM, abs=0.1), 4)
    assert list(outlook.return_flows_m3s) == [2, 5, 10, 25, 50, 100]


@pytest.mark.parametrize("name", ["flood_frequency", "analyze_station", "low_flow_frequency", "trend_test", "baseflow"])
def test_whatever_a_tool_makes_of_a_modelled_river_is_labelled_and_screening(pack, name):
    facts = all_tools()[name].run({"source": "geoglows", "station_id": "100001000"}, pack).facts
    assert {fact.basis.grade for fact in facts} == {"screening"}
    assert all("(modelled)" in fact.wording().text for fact in facts)


@pytest.mark.parametrize(
    ("point", "given", "area", "origin", "grade"),
    [
        (KINGSTON, None, 9950, "gauge", "established"),
        (KINGSTON, 12, 12, "user", "established"),
        (TAIPEI, None, 816, "geoglows", "screening"),
        (SEA, None, None, None, "not_established"),
    ],
)
def test_the_catchment_comes_from_the_best_source(pack, point, given, area, origin, grade):
    found = describe_catchment(*point, area_km2=given, pack=pack)
    assert (found.area_km2, found.area_from, found.facts[0].basis.grade) == (pytest.approx(area), origin, grade)
    assert ("Kingston" in said(found)) == (origin == "gauge")


def test_each_part_fails_alone(pack, services):
    services.fail("era5", DOWN)
    place = anywhere(*TAIPEI, pack=pack)
    assert (place.climate, place.flow.source, place.area_km2) == (None, "geoglows", pytest.approx(816))
    assert "refused by Open-Meteo" in said(place)


def test_offline_nothing_is_said_to_have_no_river():
    place = anywhere(*TAIPEI)
    assert [fact.basis.grade for fact in place.facts] == ["not_established"] * 3
    assert said(place).count("offline") == 3


def test_in_the_united_states_the_traced_basin_comes_before_the_model(pack, services):
    found = describe_catchment(43.087, -89.509, pack=pack)
    assert (found.area_from, found.area_km2) == ("nldi", pack.outline(43.087, -89.509).area_km2)
    assert services.calls("geoglows_network") == []


def test_a_listed_gauges_area_needs_no_network():
    assert describe_catchment(44.87449, -71.41008, "usgs/01129440").area_km2 == 95.05
    assert describe_catchment(44.87449, -71.41008, "usgs/01129440", pack=open_pack()).area_km2 == 95.05


def test_a_point_between_two_rivers_gets_neither_until_its_area_is_given(pack, services):
    services.state["rivers km"] = 0.7, 0.2
    with pytest.raises(UnsupportedRecordError, match=r"two rivers could be meant, one of 24\.5 km² .* one of 816 km²"):
        modelled_flow(*TAIPEI, pack=pack)
    assert describe_catchment(*TAIPEI, pack=pack).area_km2 is None
    assert modelled_flow(*TAIPEI, area_km2=800, pack=pack).mean_m3s == pytest.approx(MAIN_STEM, rel=0.06)


def test_a_point_on_a_tributary_well_off_the_main_stem_gets_the_tributary(pack, services):
    services.state["rivers km"] = 0.7, 0.02
    river = modelled_flow(*TAIPEI, pack=pack)
    assert river.mean_m3s == pytest.approx(world.TRIBUTARY * MAIN_STEM, rel=0.06)
    assert "A river of 816 km² lies within" in said(river)


def test_glofas_stands_in_unchecked_only_for_the_river_of_the_points_own_cell(pack, services):
    services.fail("geoglows_network", DOWN)
    assert modelled_flow(25.075, 121.55, pack=pack).mean_m3s == pytest.approx(MAIN_STEM, rel=0.06)
    with pytest.raises(UnreachableError, match="cannot be told apart"):
        modelled_flow(25.025, 121.55, pack=pack)
