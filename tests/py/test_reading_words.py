"""Plain words to a playbook and its intake."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.unit_system import shown_in
from aquascope.playbooks.reading import read

DESIGN = {"decision": "design flow"}


@pytest.mark.parametrize(
    ("words", "playbook", "intake"),
    [
        ("Design flow for a road crossing, 100-year return period", "flood_risk", DESIGN | {"return_period": 100}),
        ("Culvert for an irrigation canal, 2 % AEP", "flood_risk", DESIGN | {"return_period": 50}),
        ("once in a century flood", "flood_risk", DESIGN | {"return_period": 100}),
        ("Tell me about floods here", "flood_risk", {}),
        ("Is flooding here getting worse?", "flood_risk", {"decision": "flood trend"}),
        ("flood trend over the last thirty years", "flood_risk", {"decision": "flood trend", "last_years": 30}),
        (
            "200-year flood by log-Pearson, leaving out 1947 and 2008",
            "flood_risk",
            DESIGN | {"return_period": 200, "estimator": "lp3", "exclude_years": [1947, 2008]},
        ),
        ("Map the extent of the 100-year flood", "flood_risk", {"decision": "inundation extent", "return_period": 100}),
        ("Which houses flood?", "flood_risk", {"decision": "inundation extent"}),
        ("Has the 100-year flood changed?", "flood_change", {"return_period": 100}),
        ("How will climate change affect the 100-year flood?", "climate_change", {"focus": "floods"}),
        ("What if rain drops by a fifth and it warms 3.6 °F", "catchment_response", {"rain_pct": -20, "warming_c": 2}),
        ("what if rain is 80 % of normal", "catchment_response", {"rain_pct": -20}),
        (
            "abstract 50 l/s leaving a hands-off flow of half a cubic metre per second",
            "supply_reliability",
            {"demand_m3s": 0.05, "hands_off_m3s": 0.5},
        ),
        (
            "irrigate 40 ha of winter wheat sown in October, efficiency 0.6",
            "irrigation_feasibility",
            {"area_ha": 40, "crop": "winter wheat", "planting_month": 10, "efficiency": 0.6},
        ),
        ("SPI at 3, 6 and 24 months", "drought_status", {"timescales": [3, 6, 24]}),
        ("bake a cake", None, {}),
    ],
)
def test_words_pick_the_playbook_and_fill_its_intake(words, playbook, intake):
    reading = read(words)
    assert (reading.playbook, reading.merged, reading.unclear) == (playbook, intake, ())


@pytest.mark.parametrize(
    ("amount", "m3s"),
    [
        ("8.64 ML/day", 0.1),
        ("1,500 l/s", 1.5),
        ("10 cfs", 0.28316847),
        ("1 mgd", 0.04381264),
        ("3600 m3/h", 1),
        ("100 gpm", 0.00630902),
    ],
)
def test_a_flow_is_read_in_any_unit(amount, m3s):
    assert read(f"Can the river supply {amount}?").intake["demand_m3s"] == pytest.approx(m3s)


@pytest.mark.parametrize(
    ("words", "field"),
    [
        ("50 and 100-year floods", "return_period"),
        ("Design flow for a bridge, 200 years", "return_period"),
        ("100-year flood without 1998-2001", "exclude_years"),
        ("supply 2 or 3 cumecs", "demand_m3s"),
        ("supply 1e3 l/s", "demand_m3s"),
        ("what if rain drops 10 to 20 %", "rain_pct"),
        ("what if the rain changes by 10%", "rain_pct"),
    ],
)
def test_a_number_in_doubt_is_never_guessed(words, field):
    reading = read(words)
    assert field not in reading.merged
    assert field in reading.unclear or reading.unused


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("PMF for a dam spillway", "the probable maximum flood"),
        ("200-year summer flood", "the floods of one season"),
        ("What is the return period of the 2014 flood?", "the rarity of one event"),
        ("Will the road flood this winter?", "forecasts"),
    ],
)
def test_a_question_that_only_sounds_like_the_playbooks_is_named(words, topic):
    assert read(words).other_topic == topic


@pytest.mark.parametrize("name", playbooks.names())
@pytest.mark.parametrize("units", ["si", "us"])
def test_each_option_of_each_question_answers_it(name, units):
    with shown_in(units):
        for field in playbooks.load(name).intake:
            for option in map(field.coerce, field.options if field.ask else ()):
                assert read(field.in_words(option), name, asked=field.name).intake == {field.name: option}


def test_a_bare_number_answers_the_question_asked_in_the_units_shown():
    assert read("50", "flood_risk", {"decision": "flood trend"}, "last_years").intake == {"last_years": 50}
    with shown_in("us"):
        assert read("10", "supply_reliability", asked="demand_m3s").intake["demand_m3s"] == pytest.approx(0.28316847)


def test_later_words_change_the_brief_or_start_another():
    trend = {"decision": "flood trend"}
    assert read("make it 200 years", "flood_risk", trend).merged == DESIGN | {"return_period": 200}
    assert read("50-year flood", "flood_risk", {"decision": "inundation extent"}).merged["decision"] == "design flow"
    assert read("thanks", "flood_risk", trend).merged == trend
    assert read("is there a drought?", "flood_risk", trend).playbook == "drought_status"
    assert read("is there a drought?", "flood_risk", trend, keep=True).playbook == "flood_risk"


def test_what_sets_nothing_is_quoted():
    unused = read(
        "100-year flood on the Severn at Kingston, by FEH, on data until 1980", place="Thames at Kingston"
    ).unused
    assert unused == ("until 1980", "Severn", "feh")


PARTS = [*"0159.,:%- ", "year", " last ", "half", " m3/s", " ha ", " to ", "İ", " without ", " May ", "°F", " rain "]


@given(st.sampled_from(playbooks.names()), st.lists(st.sampled_from(PARTS), min_size=1, max_size=14), st.integers(0, 9))
def test_any_words_give_a_valid_intake_or_a_named_error(name, parts, place):
    book = playbooks.load(name)
    try:
        reading = read("".join(parts), book, asked=book.intake[place % len(book.intake)].name, keep=True)
    except InputError:
        return
    assert book.coerce(reading.merged) == reading.merged
