"""What the reader makes of made-up files: agency layouts, units, gaps, days, checks, samples and limits."""

import io
import zipfile
from datetime import date

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aquascope.core.errors import InputError
from aquascope.tables import MAX_BYTES, Choices, read, read_file
from aquascope.tables.rows import read_rows
from tests.py.test_reader_forms import DAYS, FLOWS, daily, iso, workbook

pytestmark = pytest.mark.filterwarnings("error")

CFS = 0.028316846592
HOURS = pd.date_range("2001-03-01", periods=96, freq="h")
AGENCY_FORMS = {
    "rdb": "#  USGS 01000000 MADE UP "
    "RIVER\nagency_cd\tsite_no\tpeak_dt\tpeak_va\tpeak_cd\tgage_ht\n5s\t15s\t10d\t8s\t33s\t8s\n"
    "USGS\t01000000\t1881-00-00\t\t7,Bm\t22.9\nUSGS\t01000000\t1913-03-00\t900\t2,7\t\n"
    "USGS\t01000000\t1950-11-29\t100\t\t9.1\n",
    "watstore": "H01000000       4630000891500002626131SW04020102100            1100.00\nN01000000       MADE UP "
    "RIVER\n"
    "301000000       191303      90027\n301000000       19501129    100\n",
    "am": "[STATION NUMBER]\n1\n[END]\n[AM Details]\nYear Type,Water Year,Oct\n[END]\n[AM Rejected]\n1970,1971\n[END]\n"
    "[AM Values]\n13 Mar 1970,1.5,1\n24 Jan 1971,2.5,1\n1972-10-01 08:00:00Z,3.5,1\n02 Feb 1973,4.5,1\n[END]\n",
    "two sites": "".join(
        f"#\nagency_cd\tsite_no\tdatetime\t{site}_{code}_00003\n5s\t15s\t20d\t14n\nUSGS\t0{site}\t2001-01-01\t10\n"
        for site, code in ((1, "00060"), (2, "00065"))
    ),
}
SAMPLE_FORMS = {
    "long": "Site,Sample "
    "date,Analyte,Result,Units,Qualifier\nA,15/01/2020,Arsenic,0.5,µg/l,U\nA,15/01/2020,Lead,2,µg/l,",
    "wide": "Date;Arsenic (µg/l);Lead (µg/l);Notes\n15.01.2020;<0,5;2;cloudy",
    "unit row": "Made up\nDate,Arsenic,Lead\n,µg/l,µg/l\n2020-01-15,< 0.5,2\nMean,0.5,2",
    "across": "Parameter,Unit,Guideline,2020-01-15\nArsenic,µg/l,10,<0.5\nLead,µg/l,10,2",
    "portal": "ActivityTypeCode,ActivityStartDate,ResultDetectionConditionText,CharacteristicName,ResultMeasureValue,"
    "ResultMeasure/MeasureUnitCode,DetectionQuantitationLimitMeasure/MeasureValue,"
    "DetectionQuantitationLimitMeasure/MeasureUnitCode\n"
    "Sample-Routine,2020-01-15,Not Detected,Arsenic,,,0.5,µg/l\nSample-Routine,2020-01-15,,Lead,2,µg/l,0.1,µg/l\n"
    "Quality Control Sample-Field Blank,2020-01-15,,Lead,0.2,µg/l,,",
}


def upload(content, **choices):
    return read("made up", content, Choices(**choices)).require()


def only(content, **choices):
    [record] = upload(content, **choices).records.values()
    return record


@pytest.mark.parametrize(
    ("heading", "variable", "ten"),
    [
        ("Flow (Ml/d)", "discharge", 10 / 86.4),
        ("flow MGD", "discharge", 0.438126364),
        ("Discharge (cubic feet per second)", "discharge", 10 * CFS),
        ("Runoff (in/day)", "runoff", 254),
        ("Rain (0.1 mm)", "precipitation", 1),
        ("Tmax (°F)", "temperature_max", -110 / 9),
        ("Gage height feet", "stage", 3.048),
        ("level_m", "groundwater_level", 10),
        ("Water level below top of casing (cm)", "groundwater_depth", 0.1),
        ("ETo [mm/d]", "evaporation", 10),
        ("Solar radiation (W/m²)", "solar_radiation", 0.864),
        ("wind_10m_km_h", "wind_speed_10m", 10 / 3.6),
    ],
)
def test_a_heading_gives_the_variable_and_its_unit(heading, variable, ten):
    record = only(f"date,{heading}\n2001-01-01,10\n2001-01-02,10")
    assert (record.variable, record.values[0]) == (variable, pytest.approx(ten))


def test_depths_rates_and_volumes_follow_their_time_step():
    assert upload("date,Q (mm/day)\n2001-01-01,2", area_km2=43.2).records["discharge"].values == pytest.approx([1])
    assert only("month,Rain (mm/day)\n2001-01,2\n2001-02,2").values.tolist() == [62, 56]
    assert only("year,month,Flow (hm3)\n2001,4,2.592\n2001,5,2.6784").values == pytest.approx([1, 1])


def test_each_column_takes_the_stated_unit_that_suits_it():
    text = "date,rain,temp,flow\n2001-01-01,1,50,1000"
    assert [own.split()[0] for own in upload(text, unit="l/s").findings] == ["rain", "temp"]
    records = upload(text, unit="in,l/s,F").records
    assert [record.values[0] for record in records.values()] == pytest.approx([1, 25.4, 10])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.floats(-90, 900), min_size=1, max_size=30), st.sampled_from(["{!r}", "{:.2f}", "{:.17g}", "{:E}"]))
def test_numbers_are_read_to_the_last_bit(numbers, style):
    cells = [style.format(number) for number in numbers]
    record = only("date,level_m\n" + "\n".join(map(iso, DAYS, cells)))
    assert record.values.tolist() == list(map(float, cells))


@pytest.mark.parametrize("code", ["-9999", "-999.000", "-1", "99999", "Ice", "#N/A", "--", "1e30"])
def test_a_code_for_a_gap_is_no_value(code):
    record = only(daily("date,flow_m3s", lambda day, flow: iso(day, code if day == DAYS[3] else flow)))
    assert record.values.tolist() == FLOWS[:3] + FLOWS[4:]


def test_a_real_value_that_looks_like_a_code_is_kept():
    assert only("date,level_m\n2001-01-01,-98.5\n2001-01-02,-99").values.tolist() == [-98.5, -99]
    assert only("year,peak_cfs\n2001,9999\n2002,8000").values.size == 2
    assert only("year,peak_cfs\n2001,9999\n2002,8000", missing=(9999,)).values.size == 1


def test_flags_are_kept_and_rejected_values_are_not():
    record = only("date,rain_mm,quality\n2001-01-01,T,good\n2001-01-02,5,Bad\n2001-01-03,2,estimated")
    assert (record.values.tolist(), record.flags) == ([0, 2], ("good", "estimated"))


def test_blocks_side_by_side_keep_their_own_dates():
    records = upload("Date,Flow (m3/s),,Date,Rain (mm)\n2001-01-01,1,,2005-06-07,2").records
    assert [record.dates[0].item() for record in records.values()] == [date(2001, 1, 1), date(2005, 6, 7)]


def test_a_water_year_across_the_page_starts_in_the_year_before():
    record = only(
        "Rain (mm)\nYear,Oct,Nov,Dec,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Total\n1990/91" + ",5" * 12 + ",60\n1991/92,6"
    )
    assert record.dates.astype(str).tolist() == pd.date_range("1990-10", periods=13, freq="MS").astype(str).tolist()


def test_two_digit_years_run_in_order_across_a_century():
    years = range(1915, 2016)
    record = only("date,peak_m3s\n" + "\n".join(f"15-Mar-{year % 100:02},5" for year in years))
    assert [day.year for day in record.dates.tolist()] == list(years)


def test_days_agree_with_pandas_and_short_ones_are_left_out():
    frame = pd.DataFrame({"flow_m3s": 5 + np.sin(np.arange(96)), "rain_mm": np.arange(96) % 5}, HOURS)
    frame = frame.drop([*HOURS[30:33], *HOURS[50:60]])
    found, days = upload(frame.to_csv()), frame.resample("D")
    assert found.records["discharge"].values == pytest.approx(days.mean().flow_m3s.iloc[[0, 1, 3]].to_numpy())
    assert found.records["precipitation"].values.tolist() == days.sum().rain_mm.iloc[[0, 3]].tolist()


def test_a_change_of_interval_is_no_gap_and_does_not_bias_the_mean():
    times = HOURS[:36].append(pd.date_range(HOURS[36], periods=144, freq="15min"))
    found = upload(pd.Series([1.0] * 36 + [3.0] * 144, times, name="flow_m3s"))
    assert found.records["discharge"].values.tolist() == [1, 2, 3]
    assert not any("lacks" in own for own in found.findings)


def test_the_hour_that_ends_at_24_belongs_to_its_day():
    text = "Date,Hour,Rain (mm/h)\n" + "\n".join(f"{hour:%Y-%m-%d},{hour.hour + 1},{hour.day}" for hour in HOURS)
    assert only(text).values.tolist() == [24, 48, 72, 96]


@pytest.mark.parametrize("style", ["%Y-%m-%d %H:%M%z", "%Y-%m-%d %H:%M,%Z", "%Y-%m-%d %H:%M"])
def test_the_day_that_clocks_go_back_has_25_hours(style):
    hours = pd.date_range("2021-11-06", periods=73, freq="h", tz="America/New_York")
    text = f"time,{'tz,' * (',' in style)}rain_mm\n" + "\n".join(f"{hour:{style}},1" for hour in hours)
    assert only(text).values.tolist() == [24, 25, 24]


def test_days_can_be_cut_on_another_clock():
    text = "time,rain_mm\n" + "\n".join(f"{hour:%Y-%m-%dT%H:%MZ},{hour.day}" for hour in HOURS)
    assert only(text, utc_offset=10).values[0] == 10 * 1 + 14 * 2


@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        (None, lambda flows: flows),
        ("gaps", lambda flows: flows.drop(flows.index[9:20])),
        ("duplicates", lambda flows: pd.concat([flows, flows[:2]])),
        ("flat", lambda flows: flows.mask(flows.index.month == 2, 1000)),
        ("spikes", lambda flows: flows.mask(flows.index == "2001-02-03", 60_000)),
        ("negative", lambda flows: flows.mask(flows.index == "2001-02-03", -4)),
        ("zero", lambda flows: flows.mask(flows.index == "2001-02-03", 0)),
        ("jump", lambda flows: flows.mask(flows.index.month == 3, flows * 1000)),
    ],
)
def test_each_check_fires_alone_and_only_on_its_fault(kind, spoil):
    flows = spoil(pd.Series(FLOWS, pd.DatetimeIndex(DAYS), name="flow_m3s"))
    assert [finding.kind for finding in read("made up", flows).account.findings] == ([kind] if kind else [])


def test_a_stray_disagreement_becomes_a_gap_and_is_reported():
    found = upload(daily("date,flow_m3s", iso, f"{DAYS[5]},7"))
    assert found.records["discharge"].values.tolist() == FLOWS[:5] + FLOWS[6:]
    assert "--repeats" in found.findings[0]


def test_historic_peaks_keep_their_partial_dates_codes_and_ranges():
    rdb, cards = only(AGENCY_FORMS["rdb"]), upload(AGENCY_FORMS["watstore"])
    assert (rdb.dates.astype(str).tolist(), rdb.flags) == (
        ["1881-01-01", "1913-03-01", "1950-11-29"],
        ("7,Bm", "2,7", ""),
    )
    assert cards.records["annual_peak"].values == pytest.approx([900 * CFS, 100 * CFS])
    assert cards.records["annual_peak"].flags == ("2,7", "")
    assert (cards.station_name, cards.lat, cards.lon) == ("MADE UP RIVER", 46.5, -89.25)
    assert cards.area_km2 == pytest.approx(258.9988)
    ranged = only(
        "year,peak,peak_low,peak_high,kind\n650,,2000,3000,Historic\n1950,<1000,,,systematic\n1951,,,,", unit="l/s"
    )
    assert (ranged.flags, ranged.bounds[0][0], ranged.bounds[1][0], ranged.values[1]) == (("7", "4"), 2, 3, 1)


def test_rejected_years_are_named_for_their_start():
    assert only(AGENCY_FORMS["am"]).values.tolist() == [1.5, 4.5]


def test_each_site_of_an_rdb_file_has_its_own_headings():
    assert only(AGENCY_FORMS["two sites"], site="02").variable == "stage"


def test_peaks_of_calendar_years_set_the_year():
    assert upload("date,peak_m3s\n2001-11-05,5\n2002-03-01,6").water_year_month == 1


def test_the_notes_give_the_site():
    notes = "Station name: Mill Lane\nLatitude: 33° 30' S  Longitude: 70.25 W\n"
    notes += "Catchment area (km2),120.5\nWater year starts: April\n"
    found = upload(daily(notes + "date,flow_m3s", iso))
    assert (found.station_name, found.lat, found.lon, found.area_km2, found.water_year_month) == (
        "Mill Lane",
        -33.5,
        -70.25,
        120.5,
        4,
    )


@pytest.mark.parametrize("form", SAMPLE_FORMS)
def test_samples_are_the_same_however_they_are_laid_out(form):
    results = [(own.day, own.parameter, own.bound, own.value, own.unit) for own in upload(SAMPLE_FORMS[form]).samples]
    assert results == [(date(2020, 1, 15), "Arsenic", "<", 0.5, "µg/l"), (date(2020, 1, 15), "Lead", "", 2, "µg/l")]


@pytest.mark.parametrize(
    "content",
    [
        b"start_year,end_year,lower,upper\n1900,1969,20000.5,inf\n",
        b"Thresholds\r\n\r\nStart year;End Year;Lower;Upper\r\n1900;1969;20.000,5;inf\r\n;;;\r\n",
        workbook(a=[["start_year", "end_year", "lower", "upper"], [1900, 1969, 20000.5, "inf"]]),
    ],
    ids=["plain", "continental", "workbook"],
)
def test_a_file_of_rows_is_read_like_any_other(tmp_path, content):
    (path := tmp_path / "rows").write_bytes(content)
    assert read_rows(path) == [{"start_year": "1900", "end_year": "1969", "lower": "20000.5", "upper": "inf"}]


def test_rows_across_many_blocks_are_all_read():
    days = (np.datetime64("1700-01-01") + np.arange(70_000).astype("timedelta64[D]")).astype(str)
    text = "date,note,flow_m3s\n" + "".join(f'{day},"a,\nb",{row / 8 + 1e5}\r\n' for row, day in enumerate(days))
    assert (only(text).values == np.arange(70_000) / 8 + 1e5).all()


def test_what_is_past_a_limit_is_refused(tmp_path):
    with (large := tmp_path / "large.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 500 MB"):
        read_file(large)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.filelist[0].file_size = 2**30
    with pytest.raises(InputError, match="unpacks"):
        read("made up", packed.getvalue())
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(sparse := io.BytesIO())
    with pytest.raises(InputError, match="stray cell"):
        read("made up", sparse.getvalue())
