"""Questions as users put them reach the right playbook, with what they state."""

import pytest

from aquascope.playbooks.reading import read

QUESTIONS = {
    "supply_reliability": {
        "Can the river supply 2 m3/s to the town?": {"demand_m3s": 2},
        "Can we abstract 50 l/s from June to August?": {"demand_m3s": 0.05, "months": [6, 7, 8]},
        "What is the yield of our reservoir for a 1 m3/s water supply?": {"demand_m3s": 1, "storage": True},
        "Reliability of a 0.5 m3/s supply with no reservoir": {"demand_m3s": 0.5, "storage": False},
        "Can we take 1 m3/s, up to a quarter of the flow?": {"demand_m3s": 1, "share": 0.25},
        "Can we take 60 l/min with no hands-off flow?": {"demand_m3s": 0.001, "hands_off_m3s": 0},
        "Can the river supply 31.5576 million m3 a year?": {"demand_m3s": 1},
        "Can we take 1 m3/s between May and August?": {"demand_m3s": 1, "months": [5, 6, 7, 8]},
        "Can we take 1 m3/s in June, August?": {"demand_m3s": 1, "months": [6, 8]},
        "Can we take 1 m3/s, November-January and June to July?": {"demand_m3s": 1, "months": [11, 12, 1, 6, 7]},
        "Could we divert 1 m3/s keeping 4 m3/s in the stream?": {"demand_m3s": 1, "hands_off_m3s": 4},
        "How reliable is 1 m3/s taking no more than 20% of the flow?": {"demand_m3s": 1, "share": 0.2},
        "Is there enough water to supply the village in a drought?": {},
    },
    "ungauged_flow": {
        "What flow can this ungauged stream give an irrigation scheme?": {"statistic": "low flow"},
        "What is the mean flow? The catchment is 80 km2": {"statistic": "mean flow", "area_km2": 80},
        "What is the 7Q10?": {"statistic": "design low flow", "return_period": 10, "days": 7},
        "What flow is exceeded 80% of the time?": {"exceeded_pct": 80},
        "What flow is exceeded 95% of the time?": {"statistic": "low flow"},
        "Average low flow here, and withhold the gauge": {"statistic": "low flow", "withhold": True},
    },
    "groundwater_decline": {
        "Is the water table under this well falling?": {},
        "Is the downward trend in the aquifer due to pumping?": {"concern": "cause"},
        "What is the recharge with a specific yield of 0.15?": {"concern": "recharge", "specific_yield": 0.15},
        "Is pumping lowering the water table?": {"concern": "cause"},
        "Has the groundwater fallen in the last 20 years?": {"last_years": 20},
    },
    "drought_status": {
        "Is this area in drought now?": {"period": "now"},
        "What was the worst drought of the last 30 years?": {"period": "whole record"},
        "What is the SPI-6?": {"timescales": [6]},
        "Is there a flash drought?": {"flash_drought": True},
    },
    "irrigation_feasibility": {
        "Can I irrigate 50 ha of corn planted in May?": {
            "decision": "feasibility",
            "crop": "maize",
            "area_ha": 50,
            "planting_month": 5,
        },
        "Can the river supply 20 hectares of sweet potatoes?": {
            "decision": "feasibility",
            "crop": "sweet potato",
            "area_ha": 20,
        },
        "How much water does 1 ha of winter wheat need?": {
            "decision": "crop demand",
            "crop": "winter wheat",
            "area_ha": 1,
        },
        "Irrigate 5 ha of onions by drip": {"crop": "onion", "area_ha": 5, "efficiency": 0.9},
        "Give me an irrigation schedule for tomatoes": {"decision": "daily schedule", "crop": "tomato"},
    },
    "water_quality": {
        "Is the water safe to drink?": {"use": "drinking"},
        "Is the water suitable for irrigation?": {"use": "irrigation"},
        "Will this water make my children sick?": {"health_verdict": True},
    },
    "climate_change": {
        "How will the river change with the climate by 2050?": {"horizon": 2050},
        "How will climate change affect low flows?": {"focus": "low flows"},
        "How will the mean annual flood change by 2050?": {"horizon": 2050, "focus": "floods"},
        "What will climate change do in the 2080s?": {"horizon": 2100},
    },
    "catchment_response": {
        "What happens if the rain drops by 20%?": {"rain_pct": -20},
        "What if it warms by 2 °C?": {"warming_c": 2},
        "What if rainfall falls 10% and it is 3 degrees warmer?": {"rain_pct": -10, "warming_c": 3},
        "What happens to low flows with 15% less rain?": {"rain_pct": -15, "focus": "low flows"},
    },
    "flood_risk": {
        "Flood estimate for an ungauged stream": {},
        "How high will the flood get?": {"decision": "inundation extent"},
        "50-year flood, and don't leave out 2008": {"return_period": 50},
        "What is QMED?": {"return_period": 2},
        "Are floods more frequent than they used to be?": {"decision": "flood trend"},
    },
    "flood_change": {"Did the dam built in 1965 reduce the floods?": {}},
}


@pytest.mark.parametrize(
    ("words", "playbook", "intake"),
    [(words, playbook, intake) for playbook, own in QUESTIONS.items() for words, intake in own.items()],
)
def test_a_question_is_read(words, playbook, intake):
    reading = read(words)
    assert (reading.playbook, reading.intake) == (playbook, intake)


def test_a_low_flow_with_a_rarity_is_not_answered_with_q95():
    assert read("What is the 20-year low flow?").merged == {"statistic": "design low flow", "return_period": 20}
    monthly = {"statistic": "design low flow", "return_period": 5, "days": 30}
    assert read("What is the 30Q5 low flow?").merged == read("The 30-day, 5-year low flow").merged == monthly


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("What was the largest flood on record?", "one past flood"),
        ("What is the mean annual flood?", "mean annual flood"),
        ("100-year flood volume for a detention basin", "volume"),
        ("100-year rainfall for a storm drain", "design rainfall"),
        ("What is the chance of a flow over 600 m3/s?", "chance of a given flow"),
        ("Mean August flow", "one month"),
        ("What is the flow right now?", "one time"),
        ("Lowest flow on record", "on record"),
        ("How bad was the 1976 drought?", "one past drought"),
        ("When will the drought end?", "forecasts"),
        ("Are droughts getting more frequent?", "trend"),
        ("Can a well supply 20 l/s?", "yield of a well"),
        ("Nitrate trend in the river", "trend"),
        ("Is the water quality good enough for swimming?", "bathing"),
        ("What if summer rain falls 30%?", "one season"),
        ("Can the river supply 2 m3/s in 2050 under climate change?", "future climate"),
    ],
)
def test_a_question_is_not_answered_with_anothers_headline(words, topic):
    assert topic in read(words).other_topic


@pytest.mark.parametrize("words", ["Is rainfall declining here?", "What is the average rainfall?"])
def test_a_question_about_rain_is_no_scenario(words):
    assert read(words).playbook is None


@pytest.mark.parametrize(
    ("words", "field"),
    [
        ("Can we take 2000 m3 per day in summer?", "months"),
        ("Can we take 2 cumecs with a hands-off flow of Q70?", "hands_off_m3s"),
        ("Can we take 2 cumecs, leaving 30 % of the flow?", "hands_off_m3s"),
        ("What if rain drops by 100 mm?", "rain_pct"),
        ("Irrigate 20 ha of kiwis", "crop"),
    ],
)
def test_no_default_overrules_words_that_could_not_be_read(words, field):
    reading = read(words)
    assert (reading.unclear, reading.intake.get("share")) == ((field,), None)


def test_a_first_year_replaces_an_earlier_period():
    merged = read("since 1980", "flood_risk", {"decision": "flood trend", "last_years": 30}).merged
    assert merged == {"decision": "flood trend", "last_years": None, "since_year": 1980}


def test_what_if_about_the_demand_stays_with_the_supply_study():
    reading = read("What if the demand is 3 m3/s?", "supply_reliability", {"demand_m3s": 2})
    assert (reading.playbook, reading.merged) == ("supply_reliability", {"demand_m3s": 3})
