"""The tables in these tests are made up."""

import io

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aquascope.api import ingest, run
from aquascope.core.errors import InputError
from aquascope.methods.quality.nsf import rating_curves
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.sources.samples import measurements

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

CHOPTANK = "usgs/01491000"
DATES = ["2020-01-15", "2020-04-15", "2020-07-15", "2020-10-15"]
NINE = "do_pct,fc_per_100ml,ph,bod_mg_l,temp_change_c,tp_mg_l,nitrate_n_mg_l,turbidity_ntu,total_solids_mg_l"


def table(text):
    return pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False)


def quarterly(**columns):
    return pd.DataFrame({"date": DATES, "do_mg_l": 9, "ph": 7.5, "cl_mg_l": 10, "as_ug_l": 1} | columns)


def found(output, parameter):
    return output["findings"].set_index("parameter").loc[parameter]


@pytest.mark.parametrize("tool", ["ccme_wqi", "nsf_wqi", "who_screen", "irrigation_quality"])
@pytest.mark.parametrize("station", [CHOPTANK, "usgs/01645000", "usgs/01646500"])
def test_every_tool_gives_plain_json_on_the_whole_of_each_record(tool, station):
    output = run(tool, station, years=100)
    assert msgspec.json.decode(msgspec.json.encode(output.result), type=type(output.result)) == output.result
    assert all(sentence.endswith(".") and "nan" not in sentence.split() for sentence in output.sentences)


def test_our_sodium_ratios_match_those_that_the_usgs_reports():
    stored = DEFAULT_PACK.samples(DEFAULT_PACK.station(CHOPTANK))
    ours = run("irrigation_quality", CHOPTANK, years=20)["samples"].set_index("sample")
    columns = zip(stored.date, stored.time, stored.parameter, stored.value, strict=True)
    theirs = pd.DataFrame(columns, columns=["date", "time", "code", "value"])
    theirs.index = theirs.date.astype(str) + " " + theirs.time
    for code, name, rounding in (("00931", "sar", 0.06), ("00932", "sodium_percent", 0.6)):
        gaps = (theirs.value[theirs.code == code] - ours[name]).dropna()
        assert len(gaps) > 50
        assert gaps.abs().max() < rounding


def test_a_gauge_is_read_over_the_five_years_that_end_at_its_last_sample():
    sampling = run("who_screen", CHOPTANK).result.facts[0].sampling
    assert (str(sampling.first)[:7], str(sampling.last)) == ("2015-04", "2020-03-20")


def test_usgs_codes_give_one_result_for_each_parameter_of_a_sample():
    results = measurements(DEFAULT_PACK.station(CHOPTANK), DEFAULT_PACK)
    assert len({(each.sample, each.parameter) for each in results}) == len(results)
    first = {each.parameter: (each.value, each.unit) for each in results if each.sample == "1964-06-11"}
    assert first["nitrate"] == (0.745, "mg/l as N")
    assert first["iron"] == (1100, "µg/l")
    assert all(each.bound == "<" for each in results if each.value is None)


def test_a_file_is_read_whole_unless_years_are_given():
    data = table("date,as_ug_l\n2001-01-01,50\n2019-02-28,20\n2020-02-29 10:30,1")
    assert found(run("who_screen", data), "arsenic").failed == 2
    assert run("who_screen", data, years=1)["exceeded"].empty


@pytest.mark.parametrize(
    "data",
    [
        quarterly().drop(columns="ph"),
        quarterly().head(3),
        quarterly(date=DATES[:1] * 4),
        quarterly(as_ug_l="<50"),
        "usgs/01646500",
    ],
)
def test_the_ccme_index_is_declined_below_four_parameters_on_four_days(data):
    output = run("ccme_wqi", data)
    assert output.grade == "not_established"
    assert "the CCME index needs 4" in str(output)


def test_the_ccme_index_by_hand():
    # One of 4 parameters and 1 of 16 tests fail, with an excursion of 4: F1 = 25, F2 = 6.25, F3 = 20.
    output = run("ccme_wqi", quarterly(as_ug_l=[25, 5, 1, 1]))
    assert output["wqi"] == pytest.approx(81.166, abs=1e-3)
    assert output.grade == "indicative"


def test_no_oxygen_at_all_gives_the_greatest_amplitude():
    assert run("ccme_wqi", quarterly(do_mg_l=[0, 9, 9, 9]))["f3"] == 100


def test_bacteria_count_against_the_drinking_index():
    output = run("ccme_wqi", quarterly(ecoli_per_100ml=[16, 0, 0, 0], f_mg_l=0.2, pb_ug_l=1), use="drinking")
    assert (output["failed_tests"], output["f3"]) == (1, 50)
    assert "does not show that the water is safe" in output.sentences[0]


def test_aquatic_limits_follow_hardness_ph_and_temperature():
    data = quarterly(
        ph=[6.0, 7.5, 9.0, None],
        water_temp_c=20,
        hardness_caco3_mg_l=[20, 150, 300, None],
        cu_ug_l=3,
        al_ug_l=50,
        ammonia_n_mg_l=0.5,
    )
    output = run("ccme_wqi", pd.concat([data, quarterly().assign(date=lambda each: each.date.str.replace("15", "16"))]))
    counts = {
        name: found(output, name)[["failed", "undecided"]].tolist() for name in ("copper", "aluminium", "ammonia")
    }
    assert counts == {"copper": [2, 0], "aluminium": [1, 1], "ammonia": [1, 1]}
    assert "no hardness having been measured" in str(output)


def test_own_objectives_are_converted_and_may_name_anything():
    objectives = [
        {"parameter": "Arsenic", "upper": 0.0005, "unit": "mg/L"},
        {"parameter": "pH", "lower": 6, "upper": 9},
        {"parameter": "chloride", "upper": 1, "unit": "meq/l"},
        {"parameter": "Chlorophyll a", "upper": 0.01, "unit": "mg/l"},
        {"parameter": "zinc", "upper": 1, "unit": "mg/l"},
    ]
    output = run("ccme_wqi", quarterly(chlorophyll_a_ug_l=[5, 10, 11, 2]), objectives=objectives)
    assert output["findings"].failed.tolist() == [4, 0, 0, 1]
    assert output["untested"] == ("zinc",)


@pytest.mark.parametrize(
    ("objectives", "message"),
    [
        ([{"parameter": "As", "upper": 0.01}], "objective has no unit"),
        ([{"parameter": "As", "upper": 0}], "divides by it"),
        ([{"parameter": "As"}], "needs an upper limit"),
        ([{"parameter": "pH", "lower": 9, "upper": 6}], "lower limit above"),
        ([{"parameter": "As", "upper": 1}, {"parameter": "arsenic", "upper": 2}], "two rows"),
    ],
)
def test_unusable_objectives_are_refused(objectives, message):
    with pytest.raises(InputError, match=message):
        run("ccme_wqi", quarterly(), objectives=objectives)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 10_000), min_size=4, max_size=4), st.integers(1, 1000))
def test_the_ccme_index_ignores_units_and_never_rises_with_pollution(lead, more):
    def index(column, values):
        return run("ccme_wqi", quarterly(**{column: values}))["wqi"]

    score = index("pb_ug_l", lead)
    assert 0 <= index("pb_ug_l", [lead[0] + more, *lead[1:]]) <= score <= 100
    assert index("pb_mg_l", [value / 1000 for value in lead]) == pytest.approx(score)


@pytest.mark.parametrize(
    ("text", "exceeded"),
    [
        ("nitrate_n_mg_l\n12", ("nitrate",)),
        ("nitrate_mg_l_as_no3\n12", ()),
        ("ni_mg_l\n0.07", ()),
        ("as_mg_l\n0.0101", ("arsenic",)),
        ("ecoli_mpn_100ml\n<1\nabsent", ()),
        ("ecoli_mpn_100ml\n>2400", ("E. coli",)),
        ("lead_ug_l,dissolved_lead_ug_l\n<50,20", ("lead",)),
        ("nitrate_mg_l_as_no3,nitrite_mg_l_as_no2\n40,1", ("nitrate and nitrite taken together",)),
        ("nitrate_mg_l_as_no3,nitrite_mg_l_as_no2\n40,<1", ()),
    ],
)
def test_the_who_screen(text, exceeded):
    output = run("who_screen", table(text))
    assert output.result.exceeded == exceeded
    assert ("does not show that the water is safe" in output.sentences[0]) == (not exceeded)
    assert "no verdict on health" in str(output)


def test_a_detection_limit_above_the_guideline_neither_passes_nor_fails():
    output = run("who_screen", table("as_ug_l,pb_ug_l\n<50,<10\nND,2"))
    assert output["tested"] == ("lead",)
    assert "arsenic" in output["untested"]
    assert "leaves out 2 results (arsenic)" in str(output)
    assert run("who_screen", table("as_ug_l\n<50")).grade == "not_established"


def test_a_result_just_over_its_limit_does_not_read_as_equal_to_it():
    assert "10.01 µg/l" in str(run("who_screen", table("as_ug_l\n10.01")))


def test_a_misspelt_parameter_is_named():
    assert "'Arsenik'" in str(run("who_screen", table("parameter,value,unit\nArsenik,90,ug/l\nPb,1,ug/l")))


def test_long_and_wide_tables_agree():
    wide = table("Date,Arsenic (µg/L),Pb (mg/L),Notes\n2020-01-01,<1,0.02,rain\n2020-02-01,12,,")
    long = table(
        "date,parameter,value,unit,below_detection\n2020-02-01,AS,12,ug/L,\n2020-01-01,as,1,ppb,TRUE\n"
        "2020-01-01,Lead,20,µg/l,false\n2020-02-01,Lead,,µg/l,"
    )
    assert run("who_screen", wide).result == run("who_screen", long).result


def test_a_stated_unit_serves_results_that_give_none():
    assert run("who_screen", table("as,pb_mg_l,ph\n5,0.02,7"), unit="ug/l").result.exceeded == ("lead",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("arsenic\n5", "have no unit"),
        ("nitrate_mg_l\n5", "mg/l as N or mg/l as NO3"),
        ("parameter,value,unit\nAs,5,mg/kg", "without a guess"),
        ("as_ug_l\ntrace", "not a number"),
        ("as_ug_l,flag\n5,<", "mark non-detects"),
        ("as_ug_l,below_detection\n5,true", "which result it marks"),
        ("site,as_ug_l\na,5\nb,6", "2 sites"),
        ("date,as_ug_l\n01/02/2020,5", "--date-order"),
        ("date,as_ug_l\n2020-01-01,", "no results"),
    ],
)
def test_a_table_that_would_need_a_guess_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        run("who_screen", table(text))


def test_samples_may_have_the_flow_beside_them():
    upload = ingest(table("date,flow_m3s,as_ug_l\n2020-01-01,3,5\n2020-02-03,4,6")).upload
    assert (upload.records["discharge"].values.tolist(), [own.value for own in upload.samples]) == ([3, 4], [5, 6])


@pytest.mark.parametrize(
    ("text", "hazard", "degrees"),
    [
        ("ec_us_cm\n699\n700\n3000\n3001", "salinity", [0, 1, 1, 2]),
        ("tds_mg_l\n449\n2001", "salinity", [0, 2]),
        ("sar,ec_ds_m\n2,0.8\n2,0.7\n2,0.1\n8,1\n15,1\n50,2", "infiltration", [0, 1, 2, 1, 2, 2]),
        ("cl_mg_l\n141\n142\n355", "chloride", [0, 1, 2]),
        ("b_ug_l,ec_ds_m\n<700,1\n<800,1\n>4000,1", "boron", [0, None, 2]),
        ("nitrate_mg_l_as_no3\n20\n25", "nitrate", [0, 1]),
    ],
)
def test_the_degrees_of_restriction_follow_fao_29(text, hazard, degrees):
    words = {0: "none", 1: "slight to moderate", 2: "severe", None: None}
    samples = run("irrigation_quality", table(text)).result.samples
    assert [getattr(sample, hazard) for sample in samples] == [words[degree] for degree in degrees]


def test_sprinklers_add_the_hazards_to_leaves():
    data = table("na_meq_l,ca_meq_l,mg_meq_l,alkalinity_mg_l_as_caco3\n4,5,3,500.4")
    surface, sprinkler = (run("irrigation_quality", data, application=way) for way in ("surface", "sprinkler"))
    assert (surface["sar"], surface["rsc_meq_l"]) == pytest.approx((2, 2), abs=0.01)
    assert (surface["restriction"], sprinkler["restriction"]) == ("none", "severe")
    assert surface["sodium_percent"] is None
    assert "could be greater" in str(surface)


@pytest.mark.parametrize("text", ["na_mg_l,ca_mg_l,mg_mg_l,k_mg_l\n0,0,0,0", "ph\n7"])
def test_irrigation_is_not_established_with_nothing_to_rate(text):
    assert run("irrigation_quality", table(text)).grade == "not_established"


def test_two_results_in_one_sample_are_not_silently_merged():
    with pytest.raises(InputError, match="two different results for chloride"):
        run("irrigation_quality", table("parameter,value,unit\nCl,5,mg/l\nCl,900,mg/l"))


def test_the_nsf_index_needs_all_nine_in_one_sample():
    clean, foul = "100,0,7.5,0,0,0,0,0,50", "5,900000,13,90,30,20,200,500,900"
    output = run("nsf_wqi", table(f"{NINE}\n{clean}\n{foul}\n,{clean[4:]}"))
    assert output["samples"].category.tolist() == ["Excellent", "Very bad"]
    assert "leaves out 1 sample" in str(output)
    assert run("nsf_wqi", table(f"{NINE}\n,{clean[4:]}\n{clean[:-2]}")).grade == "not_established"


@pytest.mark.parametrize("heading", ["Nitrate+Nitrite (mg/L as N)", "NO2+NO3-N (mg/l)", "nox_n_mg_l"])
def test_nitrate_plus_nitrite_stands_in_for_nitrate(heading):
    samples = pd.DataFrame({heading: [30, 20], "nitrate_n_mg_l": [None, 2]})
    nitrate = found(run("who_screen", samples), "nitrate")
    assert (nitrate.tests, nitrate.failed) == (2, 1)
    assert run("irrigation_quality", samples)["samples"].nitrate.tolist() == ["slight to moderate", "none"]


@pytest.mark.parametrize(
    ("tool", "samples"), [("irrigation_quality", quarterly(ec_ds_m=900)), ("ccme_wqi", quarterly(do_mg_l=82))]
)
def test_a_result_that_no_water_reaches_is_in_another_unit(tool, samples):
    with pytest.raises(InputError, match="Check its unit"):
        run(tool, samples)


@pytest.mark.parametrize(
    ("parameter", "values", "line"),
    [
        ("oxygen saturation", [40, 50, 60, 70, 80, 90, 99], lambda x: -13.55 + 1.17 * x),
        ("oxygen saturation", [110, 120, 130, 139], lambda x: 163.34 - 0.62 * x),
        ("faecal coliforms", [1, 10, 100, 500], lambda x: 97.2 - 26.6 * np.log10(x)),
        ("faecal coliforms", [1e3, 1e4, 1e5], lambda x: 42.33 - 7.75 * np.log10(x)),
        ("pH", [5, 6, 6.5, 7], lambda x: -142.67 + 33.5 * x),
        ("pH", [7.5, 8, 8.5, 9, 9.5], lambda x: 316.96 - 29.85 * x),
    ],
)
def test_nsf_curves_lie_near_the_straight_lines_that_indias_pollution_control_board_uses(parameter, values, line):
    curve = next(each for each in rating_curves() if each.parameter == parameter)
    assert curve.rate(np.array(values)) == pytest.approx(line(np.array(values)), abs=8)
