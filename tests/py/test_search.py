import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope.core.errors import InputError
from aquascope.core.words import fold, fold_loosely
from aquascope.explore.finding import find_stations
from aquascope.map_roles.ask_map import ask_map
from aquascope.map_roles.suggestions import suggest
from aquascope.sources.access import open_pack
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.sources.search import search


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("Thames near Kingston", "uk_ea/3400TH"),
        ("  the river THAMES nr. kingston ", "uk_ea/3400TH"),
        ("gauges nearest to Kingston upon Thames", "uk_ea/3400TH"),
        ("thames near London, Ontario", "eccc/02GD001"),
        ("tham", "uk_ea/3400TH"),
        ("USGS-01013500", "usgs/01013500"),
        ("0101350", "usgs/01013500"),
        ("12.55.0", "nve/12.55.0"),
        ("loire a blois", "hubeau/K447001001"),
        ("Loire à Blois", "hubeau/K447001001"),
        ("Mississippi River at St. Louis", "usgs/07010000"),
        ("Potomac near Washington", "usgs/01646500"),
    ],
)
def test_the_station_meant_comes_first(words, first):
    assert search(words, DEFAULT_PACK)[0].station.id == first


def test_near_a_place_means_nearest_first_whatever_the_names():
    found = search("near Boulder, Colorado", DEFAULT_PACK, 30)
    distances = [each.distance_km for each in found]
    assert distances == sorted(distances)
    assert [each.station for each in found[:3]] == [s for _, s in DEFAULT_PACK.within(40.015, -105.271, 10)[:3]]


def test_a_river_is_not_swapped_for_another_near_the_place():
    assert all("thames" in each.station.name.lower() for each in search("Thames near Kingston", DEFAULT_PACK))
    assert search("Zambezi near Kingston", DEFAULT_PACK) == []


def test_a_place_outside_the_gazetteer_goes_to_the_geocoder_and_no_other_does(services):
    find_stations("near Boulder", pack=open_pack())
    assert services.calls("geocoder") == []
    first = find_stations("Thames near Little Madeup", pack=open_pack()).stations[0]
    assert (first.station.name, first.place) == ("Thames at Kingston", "Little Madeup, England, United Kingdom")


def test_an_unreachable_geocoder_is_not_a_lack_of_stations():
    text = find_stations("near Little Madeup").facts[0].wording().text
    assert "offline" in text
    assert "No station" not in text


def test_a_search_past_the_limit_is_refused():
    with pytest.raises(InputError, match="12 words"):
        search("a " * 13, DEFAULT_PACK)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("lond", "London"),
        ("Paris, Texas", "Paris"),
        ("thames near k", "Thames at Kingston"),
        ("51.4 -0.3", "51.4000° N"),
    ],
)
def test_suggestions_lead_with_the_likeliest(typed, first):
    assert suggest(typed, DEFAULT_PACK)[0].name.startswith(first)


@given(st.text(max_size=30), st.sampled_from(["", "near ", "thames at "]))
def test_any_typing_gets_at_most_eight_suggestions(text, lead):
    assert len(suggest(lead + text, DEFAULT_PACK)) <= 8


def test_englands_gauges_are_found_once_its_list_is_fetched(services):
    pack = open_pack()
    assert suggest("Tamar Made-up Bridge", pack) == ()
    assert services.asked == []
    assert find_stations("Tamar near Launceston", pack=pack).stations[0].station.id == "uk_ea/47115"
    assert suggest("Tamar Made-up Bridge", pack)[0].gauge == "uk_ea/47115"


def test_ask_the_map_searches_in_the_same_way():
    assert ask_map("show me the Potomac near Washington").actions[0].gauge == "usgs/01646500"
    nearby = ask_map("gauges near Boulder")
    assert (nearby.actions, nearby.choices[0].gauge) == ((), search("near Boulder", DEFAULT_PACK)[0].station.id)


@given(st.text(max_size=30))
def test_a_list_is_indexed_by_the_words_that_a_query_is_folded_to(text):
    assert fold_loosely(text).split() == fold(text).split()
