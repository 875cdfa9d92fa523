"""On made-up weather, with flows from hydrogr or from the model itself."""

import json
import math
import subprocess
import sys

import msgspec
import numpy as np
import pandas as pd
import pytest
from hydrogr._hydrogr import gr4j as hydrogr_gr4j
from hypothesis import given
from hypothesis import strategies as st

from aquascope import api
from aquascope.core.errors import InputError
from aquascope.methods.runoff import gr4j
from tests.reference import SHARED, expected, needs_shared

TRUE = {"x1": 320.0, "x2": -0.8, "x3": 75.0, "x4": 2.3}


def weather(days, seed=1, mean_c=12):
    random, season = np.random.default_rng(seed), np.cos(2 * np.pi * np.arange(days) / 365.25)
    columns = {
        "precip_mm": (random.random(days) < 0.45) * random.gamma(0.8, 8, days),
        "pet_mm": 1.8 - 1.5 * season,
        "temp_c": mean_c - 8 * season + random.normal(0, 3, days),
    }
    return pd.DataFrame(columns, pd.date_range("2000-01-01", periods=days))


def peer_flow(frame, x1, x2, x3, x4):
    rain, evaporation = frame.precip_mm.to_numpy(), frame.pet_mm.to_numpy()
    stores = np.array([0.3 * x1, 0.5 * x3])
    return hydrogr_gr4j([x1, x2, x3, x4], rain, evaporation, stores, np.zeros(20), np.zeros(40))[-1]


def catchment(years=12):
    frame = weather(365 * years)
    return frame.assign(flow_mm=peer_flow(frame, **TRUE))


def spread(low, high):
    return st.floats(math.log(low), math.log(high)).map(math.exp)


parameters = st.tuples(spread(1, 20_000), st.floats(-10, 10), spread(10, 20_000), st.floats(0.5, 20))
snow_parameters = st.just(()) | st.tuples(st.floats(0, 1), st.floats(0, 30))


@given(parameters, snow_parameters, st.integers(1, 2500), st.integers(-15, 15), st.integers(0, 99))
def test_the_water_balance_closes_on_every_day(soil, snow, days, mean_c, seed):
    frame = weather(days, seed, mean_c)
    forcing = gr4j.Forcing(frame.precip_mm.to_numpy(), frame.pet_mm.to_numpy())
    run = gr4j.run(forcing.with_snow(frame.temp_c.to_numpy()) if snow else forcing, np.array([*soil, *snow]))
    held = run.production + run.routing + run.in_transit + (run.snow.pack if snow else 0)
    gained = np.cumsum(forcing.precipitation + run.exchange - run.evaporation - run.flow)
    assert held - 0.3 * soil[0] - 0.5 * soil[2] == pytest.approx(gained, abs=1e-5)
    assert min(run.flow.min(), run.production.min(), run.routing.min(), run.in_transit.min() + 1e-9) >= 0
    assert (run.evaporation <= forcing.evaporation + 1e-9).all()


@given(st.lists(parameters, min_size=1, max_size=4), st.integers(1, 2500))
def test_blocks_run_side_by_side_give_the_flows_of_hydrogrs_plain_loop(sets, days):
    frame = weather(days)
    ours = gr4j.flows(gr4j.Forcing(frame.precip_mm.to_numpy(), frame.pet_mm.to_numpy()), np.array(sets))
    np.testing.assert_allclose(ours, [peer_flow(frame, *row) for row in sets], atol=1e-5)


@pytest.mark.parametrize("objective", ["kge", "nse", "log_nse"])
def test_calibration_finds_the_parameters_that_made_the_flow(objective):
    found = api.run("calibrate_gr4j", catchment(), objective=objective)
    assert found["parameters"].to_dict() == pytest.approx(TRUE, rel=0.02)
    assert found["validation"][objective] > 0.999
    assert found["calibration"]["end"] < found["validation"]["start"]
    assert found.grade == "indicative"
    flows = found["flows"]
    assert (flows.lower_mm <= flows.modelled_mm).all()
    assert (flows.modelled_mm <= flows.upper_mm).all()
    assert len(found["acceptable"]) > 12


def test_snow_is_modelled_where_it_matters_and_the_result_can_be_run_again():
    frame = weather(365 * 4, mean_c=3)
    frame["flow_mm"] = api.run("simulate_gr4j", frame, **TRUE, ctg=0.3, kf=3.5)["flows"].modelled_mm
    found = api.run("calibrate_gr4j", frame)
    assert found["parameters"]["kf"] == pytest.approx(3.5, rel=0.05)
    again = api.run("simulate_gr4j", frame, **found["parameters"], annual_snow_mm=found["annual_snow_mm"])
    assert again["flows"].modelled_mm.equals(found["flows"].modelled_mm)
    assert "falls as snow, which is not modelled" in str(api.run("calibrate_gr4j", frame, snow=False))


def test_flow_in_m3s_needs_an_area_and_then_gives_the_same_model():
    frame = catchment(4)
    in_m3s = frame.drop(columns="flow_mm").assign(flow_m3s=frame.flow_mm * 10)
    with pytest.raises(InputError, match="area"):
        api.run("calibrate_gr4j", in_m3s)
    found = api.run("calibrate_gr4j", in_m3s, area_km2=864)
    assert found["parameters"].to_dict() == pytest.approx(TRUE, rel=0.02)
    assert found["flows"].gauged_m3s.to_numpy() == pytest.approx(in_m3s.flow_m3s[365:].to_numpy())
    mean = found.result.facts[2]
    assert mean.on_gauged_days == pytest.approx([in_m3s.flow_m3s[365:].mean()] * 2, rel=0.01)
    assert "underground" in str(api.run("calibrate_gr4j", in_m3s, area_km2=300))


@pytest.mark.parametrize(
    ("area", "grade"), [(10_000, "indicative"), (10_001, "screening"), (100_001, "not_established")]
)
def test_a_lumped_model_is_graded_by_area(area, grade):
    assert api.run("calibrate_gr4j", catchment(), area_km2=area).grade == grade


@pytest.mark.parametrize(("factor", "grade"), [(1.5, "screening"), (0.3, "not_established")])
def test_validation_flows_do_not_move_the_fit_but_do_lower_the_grade(factor, grade):
    frame = catchment()
    frame.loc["2007":, "flow_mm"] *= factor
    found = api.run("calibrate_gr4j", frame, calibration_end="2006-12-31")
    assert found["parameters"].to_dict() == pytest.approx(TRUE, rel=0.02)
    assert found.grade == grade
    assert (found["flows"] is None) == (grade == "not_established")


def test_an_untested_model_is_only_for_screening_and_a_seed_repeats_it():
    found, again = (api.run("calibrate_gr4j", catchment(7), validation="none") for _ in range(2))
    assert (found.grade, found["validation"]) == ("screening", None)
    assert "has not been tested" in str(found)
    assert found.result == again.result


def test_the_model_never_runs_across_a_gap_in_the_weather():
    frame = catchment(6)
    frame.loc["2000-06-01", "precip_mm"] = np.nan
    found = api.run("simulate_gr4j", frame, **TRUE)
    assert found["flows"].index[0] == pd.Timestamp("2001-06-02")
    assert "uses 2000-06-02 to" in str(found)


def test_a_simulation_needs_no_gauge_and_calls_its_flows_modelled():
    frame = weather(800)
    found = api.run("simulate_gr4j", frame, **TRUE)
    assert found["flows"].modelled_mm.to_numpy() == pytest.approx(peer_flow(frame, **TRUE)[365:], abs=1e-5)
    assert found.sentences[0].startswith("The modelled mean flow")
    assert (found.grade, found["skill"]) == ("screening", None)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda frame: frame[:300], "no longer than the warm-up"),
        (lambda frame: frame[:800], "needs a year"),
        (lambda frame: frame.assign(flow_mm=0.0), "never varies"),
        (lambda frame: frame.assign(flow_mm=0.7), "never varies"),
        (lambda frame: frame.assign(precip_mm=0.0), "no precipitation"),
        (lambda frame: frame.assign(flow_mm=frame.flow_mm.where(frame.index.day < 8)), "needs a year"),
        (lambda frame: frame.assign(precip_mm=frame.precip_mm.where(frame.index.day > 1)), "unbroken run"),
        (lambda frame: frame.resample("MS").mean(), "not daily"),
        (lambda frame: frame.assign(flow_mm=frame.flow_mm.to_numpy()[::-1]), "a constant flow"),
    ],
)
def test_a_record_that_cannot_support_a_model_says_why(spoil, reason):
    found = api.run("calibrate_gr4j", spoil(catchment(5)))
    assert found.grade == "not_established"
    assert reason in found.sentences[0]
    json.dumps(msgspec.to_builtins(found.result), allow_nan=False)


@pytest.mark.parametrize(
    ("tool", "dropped", "arguments", "message"),
    [
        ("calibrate_gr4j", ["pet_mm"], {}, "--lat"),
        ("calibrate_gr4j", ["flow_mm"], {}, "gauged flow"),
        ("calibrate_gr4j", ["temp_c"], {"snow": True}, "temp_c"),
        ("simulate_gr4j", [], TRUE | {"kf": 3}, "both ctg and kf"),
        ("simulate_gr4j", [], TRUE | {"x1": 0}, "x1"),
    ],
)
def test_a_wrong_request_names_its_cause(tool, dropped, arguments, message):
    with pytest.raises(InputError, match=message):
        api.run(tool, catchment(3).drop(columns=dropped), **arguments)


def test_a_code_for_missing_rain_is_not_taken_as_rain():
    frame = catchment(3)
    frame.loc["2001-02-03", "precip_mm"] = 9999
    assert api.run("calibrate_gr4j", frame).result == api.run("calibrate_gr4j", frame.replace(9999, np.nan)).result
    frame.loc["2001-02-03", "precip_mm"] = 4321
    with pytest.raises(InputError, match="2001-02-03"):
        api.run("calibrate_gr4j", frame)


@needs_shared
def test_the_calibrate_command_reaches_airgrs_score():
    case = SHARED / "reference/gr4j/l0123001"
    words = ["calibrate", case / "forcing.csv", "--validation", "none", "--calibration-end", "1999-12-31", "--json"]
    printed = json.loads(subprocess.check_output([sys.executable, "-m", "aquascope.cli", *words]))
    theirs = expected(case)["calibrated_on"]["kge"]["calibration"]
    assert printed["calibration"]["kge"] == pytest.approx(theirs["kge"], abs=0.002)
    assert list(printed["parameters"]) == ["x1", "x2", "x3", "x4"]


def test_a_pack_gauge_with_only_temperatures_is_modelled_on_oudins_evaporation():
    output = api.run("calibrate_gr4j", "usgs/01469500", validation="none")
    assert (output.grade, output["calibration"].kge > 0.8) == ("screening", True)
    assert "by Oudin rests on air temperature" in str(output)


def test_snow_is_modelled_from_the_daily_range_of_temperature_too():
    frame = weather(365 * 4, mean_c=2)
    ranged = frame.assign(tmin_c=frame.temp_c - 4, tmax_c=frame.temp_c + 4).drop(columns="temp_c")
    by_mean, by_range = (api.run("simulate_gr4j", each, **TRUE, ctg=0.5, kf=3)["flows"] for each in (frame, ranged))
    assert by_range.to_numpy() == pytest.approx(by_mean.to_numpy())
    assert "falls as snow" in str(api.run("simulate_gr4j", ranged, **TRUE))


def test_the_calibration_can_end_on_a_pandas_timestamp():
    fit = api.run("calibrate_gr4j", catchment(4), calibration_end=pd.Timestamp("2002-06-30"))
    assert fit["calibration"].end == "2002-06-30"
