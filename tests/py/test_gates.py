"""Gates, on made-up results."""

import math

import numpy as np
import pytest
from scipy import stats

from aquascope.core.value import Value
from aquascope.explore import flood_frequency
from aquascope.explore.annual_series import annual_floods
from aquascope.explore.tool import Result
from aquascope.methods.flood_frequency import Level
from aquascope.sources.pack import DEFAULT_PACK as PACK
from aquascope.study.gates import CHECKS, Gate, evaluate


class Skill(Value, frozen=True):
    kge: float = 0.62


class MadeUp(Result, frozen=True):
    years: int = 30
    completeness: float = 0.9
    return_period: float = 60
    design: tuple = (Level(60, 10, 8, 14), Level(60, 11, 9, 15))
    spread: float | None = 0.1
    largest_flood_chance: float = 0.2
    trend_p: float = 0.3
    validation: Skill = Skill()
    area_km2: float = 500
    donor_count: int = 4
    samples: tuple = (1, 2, 3, 4, 5)
    models: int = 7


CASES = [
    (Gate("min_years"), "30 years", "at least 20 years", {"years": 19}),
    (Gate("min_completeness"), "90 %", "at least 80 %", {"completeness": 0.79}),
    (Gate("max_return_period_factor"), "2 × the record", "at most 3 × the record", {"return_period": 91}),
    (Gate("ci_finite"), "100 %", "at least 100 %", {"design": (Level(60, 10, 8, 14), Level(60, 10, 8, math.inf))}),
    (Gate("spread_within"), "10 %", "at most 25 %", {"spread": 0.26}),
    (Gate("fits_largest_flood"), "20 %", "at least 1 %", {"largest_flood_chance": 0.0}),
    (Gate("stationary"), "p = 0.3", "p at least 0.05", {"trend_p": 0.049}),
    (Gate("min_skill"), "0.62", "at least 0.5", {"validation": Skill(-0.2)}),
    (Gate("max_area", value=10_000), "500 km²", "at most 10,000 km²", {"area_km2": 100_000}),
    (Gate("min_donors"), "4 gauges", "at least 3 gauges", {"donor_count": 2}),
    (Gate("min_samples"), "5 samples", "at least 4 samples", {"samples": ()}),
    (Gate("min_models"), "7 models", "at least 3 models", {"models": 2}),
    (
        Gate("ratio_within", "area_km2", against="result.s1.area_km2"),
        "a factor of 1.2",
        "at most a factor of 2",
        {"area_km2": 1201},
    ),
    (Gate("not_empty", "spread"), "1 result", "at least 1 result", {"spread": None}),
    (Gate("at_least", "area_km2", 100, unit="km²"), "500 km²", "at least 100 km²", {"area_km2": 99}),
    (Gate("at_most", "design.1.value", 12), "11", "at most 12", {"design": (None, Level(60, 13, 9, 15))}),
]


@pytest.mark.parametrize(("gate", "measured", "required", "failing"), CASES, ids=[case[0].check for case in CASES])
def test_each_gate_is_a_readable_row_that_can_pass_fail_and_wait(gate, measured, required, failing):
    earlier = {"s1": MadeUp(area_km2=600)}
    row = evaluate(gate, MadeUp(), earlier)
    assert (row.measured, row.required, row.verdict) == (measured, required, "passed")
    assert evaluate(gate, MadeUp(**failing), earlier).verdict == "failed"
    assert (evaluate(gate, None).verdict, evaluate(gate, None).required) == ("not_run", required)


def test_every_check_has_a_case():
    assert {case[0].check for case in CASES} == set(CHECKS)


@pytest.mark.parametrize(
    "gate",
    [
        *(Gate("min_years", path) for path in ("nowhere", "__class__", "facts", "numbers", "design.9.value")),
        Gate("spread_within"),
        Gate("ratio_within", "years", against="result.s9.years"),
    ],
)
def test_a_gate_that_cannot_be_measured_is_not_a_pass(gate):
    assert evaluate(gate, MadeUp(spread=math.nan)).verdict == "not_run"


@pytest.mark.parametrize(("gauge", "method"), [("3400TH", "gev"), ("01440000", "gev"), ("01013500", "b17c")])
def test_the_chance_of_the_largest_flood_agrees_with_scipy(gauge, method):
    station = PACK.station(gauge)
    result, floods = (
        flood_frequency(station.source, station.station_id, method=method),
        annual_floods(station, PACK).values,
    )
    fit = result.fits[0].parameters
    family, largest = (stats.genextreme, floods.max()) if method == "gev" else (stats.pearson3, np.log10(floods.max()))
    expected = 1 - family.cdf(largest, fit.shape, fit.location, fit.scale) ** floods.size
    assert result.largest_flood_chance == pytest.approx(expected, rel=1e-3)
