"""The evaporation and crop tools, on the pack, FAO-56's examples and made-up weather."""

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope.api import run
from aquascope.core.errors import InputError
from aquascope.methods.evaporation.crops import crops

DAYS = pd.date_range("2001-01-01", "2002-12-31")
MONTHS = pd.date_range("2001-01-01", periods=144, freq="MS")
STEADY = pd.Series(5.0, DAYS, name="pet_mm")
# FAO-56, Example 18.
BRUSSELS = {"tmin_c": 12.3, "tmax_c": 21.5, "rh_min": 63, "rh_max": 84, "wind_10m_m_s": 2.78, "sunshine_h": 9.25}


def day(**weather):
    return pd.DataFrame(weather, pd.to_datetime(["2019-07-06"]))


def kinds(output):
    return {type(fact).__name__ for fact in output.result.facts}


def test_fao_56_example_18_from_a_table():
    found = run("reference_evaporation", day(**BRUSSELS), lat=50.8, elevation_m=100)
    assert found["mean_mm_day"] == pytest.approx(3.88, abs=0.005)
    assert (found.grade, found["annual_mm"], len(found.sentences)) == ("established", None, 1)


@pytest.mark.parametrize("dates", [["2019-03-01", "2019-04-01"], ["2019-03-15", "2019-04-15"]])
def test_fao_56_example_17_from_a_monthly_table(dates):
    weather = {"tmin_c": [24.6, 25.6], "tmax_c": [33.8, 34.8], "ea_kpa": 2.85, "wind_2m_m_s": 2, "sunshine_h": 8.5}
    found = run("reference_evaporation", pd.DataFrame(weather, pd.to_datetime(dates)), lat=13.7333, elevation_m=2)
    assert found["series"].pet_mm.iloc[1] / 30 == pytest.approx(5.72, abs=0.005)


def test_the_formula_follows_what_was_measured():
    wichita = run("reference_evaporation", "noaa/WICHITA")
    assert (wichita["method"], wichita.grade) == ("penman_monteith", "indicative")
    assert {"EstimatedWeather", "SeaLevelAssumed"} <= kinds(wichita)
    assert run("reference_evaporation", "usgs/01440000")["method"] == "hargreaves"
    assert run("reference_evaporation", pd.Series(10.0, DAYS, name="temp_c"), lat=45)["method"] == "oudin"
    assert run("reference_evaporation", pd.Series(10.0, MONTHS, name="temp_c"), lat=45)["method"] == "thornthwaite"
    assert len(run("reference_evaporation", "usgs/01440000", method="thornthwaite")["series"]) == 24


def test_gaps_in_winter_do_not_raise_the_annual_mean():
    warm = pd.Series(10.0, DAYS, name="temp_c")
    whole, gappy = (run("reference_evaporation", x, lat=55)["annual_mm"] for x in (warm, warm.drop(DAYS[:90])))
    assert gappy == pytest.approx(whole)


@given(
    st.floats(-90, 90),
    st.integers(-60, 35),
    st.integers(0, 20),
    st.sampled_from(["penman_monteith", "hargreaves", "oudin"]),
)
def test_evaporation_is_finite_and_never_negative_from_pole_to_pole(lat, tmin, spread, method):
    weather = pd.DataFrame({"tmin_c": tmin, "tmax_c": tmin + spread, "sunshine_h": 3}, MONTHS[:12])
    found = run("reference_evaporation", weather, lat=lat, method=method)["series"].pet_mm
    assert len(found) == 12
    assert found.between(0, 31 * 20).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tmin_c": 25}, "above the maximum"),
        ({"tmax_c": 294.6}, "Check its unit"),
        ({"rs_mj_m2": 255}, "Check its unit"),
        ({"rh_min": 0.63, "rh_max": 0.84}, "fraction"),
    ],
)
def test_impossible_weather_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        run("reference_evaporation", day(**BRUSSELS | change), lat=50.8)


def test_missing_inputs_are_named():
    with pytest.raises(InputError, match="latitude"):
        run("reference_evaporation", day(**BRUSSELS))
    with pytest.raises(InputError, match="needs air temperature"):
        run("reference_evaporation", "uk_ea/3400TH")
    with pytest.raises(InputError, match="minimum and maximum"):
        run("reference_evaporation", day(temp_c=10), lat=0, method="hargreaves")


@pytest.mark.parametrize("record", [pd.Series(10.0, MONTHS[:6]), pd.Series(-20.0, MONTHS)])
def test_thornthwaite_needs_a_whole_year_with_some_warmth(record):
    assert run("reference_evaporation", record.rename("temp_c"), lat=45).grade == "not_established"


def test_demand_worked_by_hand():
    own = {"kc": [1, 1, 1], "stage_days": [10, 10, 10, 31], "area_ha": 8.64, "efficiency": 0.5}
    wet_june = pd.DataFrame({"pet_mm": STEADY, "precip_mm": np.where((DAYS.month == 6) & (DAYS.day == 9), 100, 0)})
    found = run("crop_water_demand", wet_june, crop="quinoa", planting_month=6, **own)["demand"]
    # 100 mm of rain gives 84 effective.
    assert (found.crop_mm, found.net_mm) == pytest.approx((305, 305 - 84))
    assert found.gross_m3 == pytest.approx(221 * 86.4 * 2)
    assert (found.peak_month, found.peak_month_m3s) == (7, pytest.approx(0.01))
    assert (
        run("crop_water_demand", wet_june, crop="quinoa", planting_month=6, rain=False, **own)["demand"].net_mm == 305
    )


def test_daily_and_monthly_evaporation_give_the_same_demand():
    daily, monthly = (
        run("crop_water_demand", x, crop="Potatoes", planting_month=4, planting_day=10)
        for x in (STEADY, STEADY.resample("MS").sum())
    )
    pd.testing.assert_frame_equal(daily["months"], monthly["months"])
    assert {"RainNotCounted", "TabulatedStages", "Marginal"} <= kinds(daily)


def test_maize_at_wichita_peaks_in_july_and_its_coefficient_rises_with_the_wind():
    found = run("crop_water_demand", "noaa/WICHITA", crop="corn", planting_month=4, planting_day=20)
    demand = found["demand"]
    assert (demand.peak_month, len(found["seasons"])) == (7, 32)
    assert 0 < demand.net_mm < demand.dry_year_net_mm < demand.crop_mm
    assert found["kc"][1] > 1.2
    assert found["months"].net_mm.sum() == pytest.approx(demand.net_mm)
    assert msgspec.json.decode(msgspec.json.encode(found.result), type=type(found.result)) == found.result


def test_the_calendar_follows_the_month_the_hemisphere_and_the_region():
    def stages(**arguments):
        return run("crop_water_demand", STEADY, crop="maize", **arguments)["stage_days"]

    assert stages(planting_month=4) == stages(planting_month=10, lat=-33) == (30, 40, 50, 30)
    assert stages(planting_month=12) == (25, 40, 45, 30)
    assert stages(planting_month=4, region="idaho") == (30, 40, 50, 50)


def test_every_crop_with_a_calendar_runs():
    record = pd.Series(100.0, MONTHS[:36], name="pet_mm")
    for name in (name for name, crop in crops().items() if crop.calendars):
        assert run("crop_water_demand", record, crop=name, planting_month=3)["crop"] == name


def test_a_crop_that_the_rain_supplies_has_no_peak():
    wet = pd.DataFrame({"pet_mm": 40.0, "precip_mm": 300.0}, MONTHS)
    found = run("crop_water_demand", wet, crop="rice", planting_month=5)
    assert found["demand"].net_mm == 0
    assert "PeakIrrigation" not in kinds(found)
    assert "puddle" in str(found)


@pytest.mark.parametrize("record", [STEADY[:150], STEADY[::2], STEADY * 0, STEADY[:1]])
def test_demand_needs_a_whole_season(record):
    assert run("crop_water_demand", record, crop="maize", planting_month=4).grade == "not_established"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"crop": "wheat"}, "Choose spring wheat, winter wheat or"),
        ({"crop": "alfalfa"}, "no fixed season"),
        ({"region": "Mars"}, "Its regions are"),
        ({"planting_day": 31}, "another planting day"),
        ({"kc": [1]}, "three coefficients"),
        ({"efficiency": 75}, "efficiency"),
    ],
)
def test_a_wrong_request_is_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        run("crop_water_demand", STEADY, **{"crop": "maize", "planting_month": 4} | arguments)


def test_monthly_rates_are_not_taken_for_totals():
    with pytest.raises(InputError, match="looks like a daily rate"):
        run("crop_water_demand", pd.Series(MONTHS.month / 2, MONTHS, name="pet_mm"), crop="maize", planting_month=4)


@pytest.mark.parametrize(("temperature", "tabled_mm"), [(27, 139.5), (30, 162.1), (35, 182.9), (40, 185)])
def test_thornthwaite_follows_his_table_at_a_hot_site(temperature, tabled_mm):
    """The table is for 30 days of 12 hours, as in April on the equator. The parabola fitted to it is within 2 %."""
    found = run(
        "reference_evaporation", pd.Series(temperature, MONTHS, name="tmean_c").mask(MONTHS.month == 5, 34), lat=0
    )
    assert found["series"].pet_mm.iloc[3] == pytest.approx(tabled_mm, rel=0.02)


def test_gaps_in_the_wind_take_the_sites_own():
    weather = pd.DataFrame(BRUSSELS | {"wind_10m_m_s": np.where(DAYS.month < 7, 8.0, 5.0)}, DAYS)
    gappy = weather.assign(wind_10m_m_s=weather.wind_10m_m_s["2002":])
    whole, filled = (run("reference_evaporation", each, lat=50.8, elevation_m=100) for each in (weather, gappy))
    assert filled["annual_mm"] == pytest.approx(whole["annual_mm"])
    assert "no wind for 50 % of the time, so its own mean wind fills the gaps" in str(filled)


def test_a_crop_says_what_it_takes_given_evaporation_to_be():
    assert "GrassReferenceAssumed" in kinds(run("crop_water_demand", STEADY, crop="maize", planting_month=4))
