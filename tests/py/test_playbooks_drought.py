"""Every branch and decline of the playbooks for drought, groundwater and water quality."""

from datetime import date

import pandas as pd
import pytest
from scipy import stats

from aquascope.core.records import Upload
from aquascope.core.samples import Measurement
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.sources.samples import measurements
from tests.playbook_runs import (
    CHOPTANK,
    FLAT_BROOK,
    HAGGIS_FARM,
    KINGSTON,
    SAHEL,
    WICHITA,
    copied,
    declined,
    finished,
    series,
    table,
)
from tests.reference import SHARED, needs_shared

DROUGHT, GROUNDWATER, QUALITY = "drought_status", "groundwater_decline", "water_quality"
AT_WICHITA, CAMBRIDGE = (37.69, -97.34), (52.2, 0.12)
WEATHER = ("precipitation", "temperature_min", "temperature_max", "temperature_mean")


def test_a_long_rain_gauge_gives_a_verdict_and_says_when_its_record_ends():
    done = finished(DROUGHT, AT_WICHITA)
    assert done.outcome == ("gauge_indices", "DroughtVerdict", "indicative")
    # The US Drought Monitor had southern Kansas in severe drought or worse that autumn.
    assert done.answer.headline.text.startswith("In October 2011 Wichita climate station, Kansas was in drought")
    assert "its record ends in October 2011" in done.limits
    assert done.states()["trend_test"] == "passed"
    assert "IndexDivergence" in [type(each.fact).__name__ for each in done.answer.findings]
    on_table = finished(DROUGHT, AT_WICHITA, copied(WICHITA, *WEATHER))
    assert (on_table.outcome, on_table.fact.indices) == (done.outcome, done.fact.indices)


def test_the_period_asked_about_sets_the_headline():
    assert {months for _, months, _ in finished(DROUGHT, WICHITA, period="last 3 months").fact.indices} == {3}
    assert finished(DROUGHT, WICHITA, period="whole record").outcome[1] == "WorstDrought"


def test_twenty_to_thirty_years_are_indicative_and_a_wet_year_is_no_drought():
    done = finished(DROUGHT, (37.6475, 0), copied(WICHITA, *WEATHER, years=slice("2008")))
    assert done.outcome == ("gauge_indices_marginal", "DroughtVerdict", "indicative")
    # 2008 was Wichita's wettest year on record.
    assert "was not in drought" in done.answer.headline.text


def test_rain_alone_gives_the_spi_and_a_current_record_establishes_it():
    rain = series(WICHITA, "precipitation")
    rain.index += pd.DateOffset(years=date.today().year - 2012)
    done = finished(DROUGHT, (), table(precipitation=rain))
    assert done.outcome == ("gauge_spi_only", "DroughtVerdict", "established")
    assert "SPEI is the better guide" in done.limits


def test_a_rain_table_takes_its_evaporation_from_the_reanalysis(services):
    done = finished(DROUGHT, SAHEL, copied(WICHITA, "precipitation"))
    assert done.study.branch == "gauge_indices"
    assert "spei12" in [each.index for each in done.result("drought_indices").latest]
    assert "comes from ERA5" in done.limits


def test_with_no_current_rain_gauge_the_reanalysis_screens_and_the_river_is_added(services):
    assert "ends in 2011" in finished(DROUGHT, AT_WICHITA).study.rationale
    done = finished(DROUGHT, (51.45, -0.3))
    assert done.outcome == ("reanalysis", "DroughtVerdict", "screening")
    assert done.states()["low_flow_context"] == "passed"


@needs_shared
def test_a_well_beside_the_rain_adds_its_index_and_its_lag():
    def read(case):
        return pd.read_csv(SHARED / "reference/drought" / case / "monthly.csv", index_col=0, parse_dates=True).iloc[
            :, 0
        ]

    done = finished(
        DROUGHT, (), table("rain", precipitation=read("heby_spi")), table("well", groundwater_level=read("sgi_heby"))
    )
    assert set(done.states().values()) == {"passed"}
    assert done.result("drought_propagation").best.correlation > 0.5


def test_with_no_rain_a_river_or_a_well_speaks_for_itself():
    done = finished(DROUGHT, (), copied(FLAT_BROOK, "discharge", years=slice("1965-08")))
    assert done.outcome == ("river_only", "RecentFlow", "indicative")
    months = series(FLAT_BROOK, "discharge")[:"1965-08"].resample("MS").mean()
    augusts = months[months.index.month == 8]
    assert done.fact.percentile == pytest.approx(augusts.rank().iloc[-1] / (augusts.size + 1))
    assert finished(DROUGHT, CAMBRIDGE).outcome == ("well_only", "DroughtStatus", "indicative")


def test_a_flash_drought_or_a_place_with_no_record_is_declined():
    assert "monthly" in declined(DROUGHT, WICHITA, flash_drought=True).reason
    assert "cannot be reached offline" in declined(DROUGHT, SAHEL).reason
    assert "has 10 to go on" in declined(DROUGHT, (), copied(WICHITA, "precipitation", years=slice("1989"))).reason


def test_a_well_leads_with_its_trend_whether_gauged_or_given_as_depths():
    done, levels = finished(GROUNDWATER, CAMBRIDGE), series(HAGGIS_FARM, "groundwater_level")
    assert done.outcome == ("well", "WaterTableTrend", "established")
    assert set(done.states()) == {"groundwater_trend", "groundwater_index", "groundwater_recharge"}
    yearly = levels.groupby(levels.index.year).mean()
    assert done.fact.slope == pytest.approx(stats.theilslopes(yearly, yearly.index).slope, rel=0.02)
    depths = finished(GROUNDWATER, (), table(groundwater_depth=30 - levels))
    assert depths.outcome == done.outcome
    assert (depths.fact.direction, depths.fact.slope) == ("rising", pytest.approx(done.fact.slope))


@pytest.mark.parametrize(
    ("concern", "outcome"),
    [("recharge", ("well_recharge", "MeanRecharge")), ("drought", ("well_drought", "DroughtStatus"))],
)
def test_a_well_answers_the_concern_stated(concern, outcome):
    assert finished(GROUNDWATER, HAGGIS_FARM, concern=concern).outcome == (*outcome, "indicative")


def test_with_no_well_a_water_balance_screens_and_says_that_it_is_regional(services):
    for place in (SAHEL, AT_WICHITA):
        done = finished(GROUNDWATER, place)
        assert done.outcome == ("regional", "WaterSurplus", "screening")
        assert "not a measurement of the water table" in done.answer.headline.text


def test_a_cause_or_a_short_well_is_declined():
    refusal = declined(GROUNDWATER, HAGGIS_FARM, concern="cause")
    assert "pumping" in refusal.reason
    assert refusal.needs.without == {"concern": "trend"}
    short = copied(HAGGIS_FARM, "groundwater_level", years=slice("2020", None))
    assert "has 7 to go on" in declined(GROUNDWATER, (), short).reason
    assert "Recharge needs" in declined(GROUNDWATER, SAHEL, concern="recharge").reason


@pytest.mark.parametrize(
    ("use", "branch", "fact"),
    [
        ("drinking", "drinking", "DrinkingWaterScreen"),
        ("irrigation", "irrigation", "IrrigationRestriction"),
        ("aquatic life", "aquatic_life", "CcmeIndex"),
    ],
)
def test_each_use_has_its_own_headline_on_the_last_five_years_of_a_gauge_or_a_table(use, branch, fact):
    done = finished(QUALITY, CHOPTANK, use=use)
    assert done.outcome[:2] == (branch, fact)
    assert done.fact.sampling.first > date(2015, 3, 20)
    assert "counted back from its last sample, of 2020-03-20" in done.limits
    samples = Upload("mine", {}, tuple(measurements(DEFAULT_PACK.station(CHOPTANK), DEFAULT_PACK, 12)))
    on_table = finished(QUALITY, (), samples, use=use)
    assert (on_table.outcome, on_table.fact.sampling) == (done.outcome, done.fact.sampling)


def test_one_made_up_sample_with_no_date_is_screened_as_indicative():
    done = finished(QUALITY, (), Upload("mine", {}, (Measurement("a", None, "arsenic", 50, "µg/l"),)), use="drinking")
    assert done.outcome == ("drinking", "DrinkingWaterScreen", "indicative")
    assert done.fact.exceeded == ("arsenic",)


def test_too_few_samples_are_not_established():
    assert finished(QUALITY, "usgs/01645000").answer.grade == "not_established"


def test_no_samples_or_a_verdict_on_health_is_declined():
    assert "your own samples" in declined(QUALITY, KINGSTON).needs.what
    assert "public health authority" in declined(QUALITY, CHOPTANK, health_verdict=True).reason
