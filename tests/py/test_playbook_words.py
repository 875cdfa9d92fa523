"""Questions as users put them reach the right playbook, with what they state."""

import pytest

from aquascope.playbooks.reading import read

QUESTIONS = {
    "supply_reliability": {
        "Can the river supply 2 m3/s to the town?": {"demand_m3s": 2},
        "Can we abstract 50 l/s from June to August?": {"demand_m3s": 0.05, "months": [6, 7, 8]},
        "What is the yield of our reservoir for a 1 m3/s water supply?": {"demand_m3s": 1, "storage": True},
        "Reliability of a 0.5 m3/s supply with no reservoir": {"demand_m3s": 0.5, "storage": False},
        "Is there enough water to supply the village in a drought?": {},
    },
    "ungauged_flow": {
        "What flow can this ungauged stream give an irrigation scheme?": {"statistic": "low flow"},
        "What is the mean flow? The catchment is 80 km2": {"statistic": "mean flow", "area_km2": 80},
        "What is the 7Q10?": {"statistic": "design low flow", "return_period": 10},
        "Average low flow here, and withhold the gauge": {"statistic": "low flow", "withhold": True},
    },
    "groundwater_decline": {
        "Is the water table under this well falling?": {},
        "Is the downward trend in the aquifer due to pumping?": {"concern": "cause"},
        "What is the recharge with a specific yield of 0.15?": {"concern": "recharge", "specific_yield": 0.15},
        "Has the groundwater fallen in the last 20 years?": {"last_years": 20},
    },
    "drought_status": {
        "Is this area in drought now?": {"period": "now"},
        "What was the worst drought of the last 30 years?": {"period": "whole record"},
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
    "flood_risk": {"Flood estimate for an ungauged stream": {}},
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
    assert read("What is the 30Q5 low flow?").other_topic


def test_what_if_about_the_demand_stays_with_the_supply_study():
    reading = read("What if the demand is 3 m3/s?", "supply_reliability", {"demand_m3s": 2})
    assert (reading.playbook, reading.merged) == ("supply_reliability", {"demand_m3s": 3})
