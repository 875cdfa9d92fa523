"""Made-up tables through the API and the command."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pexpect
import pytest

from aquascope.api import ingest, run
from aquascope.cli.tools import run_tool
from aquascope.core.errors import InputError

PEAKS = pd.Series(
    np.random.default_rng(4).lognormal(8, 0.4, 45).round(), pd.Index(range(1970, 2015), name="year"), name="peak"
)


def test_a_series_a_frame_and_the_command_agree(tmp_path, capsys):
    PEAKS.to_csv(tmp_path / "peaks.csv")
    words = [str(tmp_path / "peaks.csv"), "--unit", "cfs", "--method", "glo", "--json"]
    run_tool("flood_frequency", [*words, "--out", str(tmp_path / "figures")], "flood")
    printed = json.loads(capsys.readouterr().out)
    for data in (PEAKS, PEAKS.rename(None).rename_axis(None), PEAKS.reset_index(), tmp_path / "peaks.csv"):
        assert run("flood_frequency", data, unit="cfs", method="glo")["levels"].to_dict("records") == printed["levels"]
    assert (tmp_path / "figures/flood_frequency.svg").exists()


@pytest.mark.parametrize("name", ["Annual minimum flow (m3/s)", "Max daily rainfall (mm)"])
def test_a_trend_in_yearly_extremes_is_not_called_one_in_the_years_flow_or_rain(name):
    assert run("trend_test", PEAKS.rename(name)).sentences[0].startswith("The annual value")


def test_the_water_year_can_be_set():
    days = pd.date_range("1990-01-01", "2019-12-31")
    flows = pd.Series(np.random.default_rng(5).lognormal(size=days.size), days, name="flow_m3s")
    by_calendar_year = run("flood_frequency", flows, water_year_start=1)
    assert (by_calendar_year["years"], run("flood_frequency", flows)["years"]) == (30, 29)
    assert by_calendar_year["levels"].equals(
        run("flood_frequency", flows.groupby(days.year).max().rename("peak_m3s"))["levels"]
    )
    assert by_calendar_year.grade == "indicative"


@pytest.mark.parametrize(
    "arguments", [{"return_period": 1}, {"method": "guess"}, {"colour": 1}, {"return_period": float("nan")}]
)
def test_a_bad_argument_is_an_input_error(arguments):
    with pytest.raises(InputError):
        run("flood_frequency", PEAKS, unit="cfs", **arguments)


@pytest.mark.parametrize(("column", "code"), [("code", 7.0), ("code", "2;7"), ("code", "bd, 7"), ("peak_cd", "7")])
def test_a_historic_code_is_known_however_it_is_written(column, code):
    def floods(**marks):
        historic = pd.DataFrame({"year": 1900, "peak": 20_000, **marks}, [0])
        return run("flood_frequency", pd.concat([historic, PEAKS.reset_index()]), unit="cfs")

    coded = floods(**{column: code})
    assert (coded["method"], coded["years"]) == ("b17c", 45)
    assert coded["levels"].equals(floods(kind="historic")["levels"])


@pytest.mark.parametrize(
    "index",
    [
        pd.period_range("1970", periods=45, freq="Y"),
        pd.date_range("1970", periods=45, freq="YE"),
        pd.date_range("1970", periods=45, freq="YS", tz="Europe/Paris"),
        pd.date_range("1970", periods=45, freq="YS").date,
        pd.date_range("1970", periods=45, freq="YS").strftime("%Y-%m-%d"),
        PEAKS.index.rename("WY"),
    ],
)
def test_each_way_that_pandas_labels_years_gives_the_same_years(index):
    tested = run("trend_test", PEAKS.set_axis(index), unit="cfs")["series"]
    assert tested.year.tolist() == PEAKS.index.tolist()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PEAKS.to_numpy(), "Series or DataFrame"),
        (PEAKS[:0], "empty"),
        (PEAKS.reset_index(drop=True)[5:], "date or year"),
        ("usgs/01013500", "unit of a table"),
    ],
)
def test_data_that_cannot_be_read_for_certain_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        run("flood_frequency", data, unit="cfs")


@pytest.mark.parametrize(("gap", "unit"), [(-1, "cfs"), (-9999.9, None)])
def test_a_gap_code_is_not_tested_for_a_trend(gap, unit):
    tested = run("trend_test", PEAKS.rename("value").mask(PEAKS.index == 1980, gap), unit=unit)
    assert tested["series"].year.tolist() == PEAKS.index.drop(1980).tolist()


def test_rows_can_be_given_as_a_file(tmp_path):
    rows = pd.DataFrame({"start_year": [1900], "end_year": [1969], "lower": [20_000]})
    rows.to_csv(tmp_path / "rows.csv", index=False)
    by_frame, by_file = (run("flood_frequency", PEAKS, unit="cfs", thresholds=t) for t in (rows, tmp_path / "rows.csv"))
    assert (by_file["informed_years"], by_file.sentences) == (115, by_frame.sentences)


def test_the_command_takes_a_choice_in_any_case_and_no_unit_for_a_station(capsys):
    run_tool("flood_frequency", ["--at", "usgs/01013500", "--method", "GLO", "--json"], "flood")
    assert json.loads(capsys.readouterr().out)["method"] == "glo"
    for words, cause in ((["--method", "weibull"], "choose from.*gumbel"), (["--unit", "cfs"], "unit of a file")):
        with pytest.raises(InputError, match=cause):
            run_tool("flood_frequency", ["--at", "usgs/01013500", *words], "flood")


def test_a_well_series_must_say_whether_it_is_head_or_depth():
    dips = pd.Series(np.random.default_rng(6).normal(5, 1, 360), pd.date_range("1990", periods=360, freq="MS"))
    with pytest.raises(InputError, match="opposite signs"):
        run("groundwater_index", dips.rename("MW-3"), unit="m")
    rain = (10 * dips).rename("precip_mm")
    assert run("drought_propagation", dips.rename("level_m"), rain=rain)["best"].size


def command(*words, **options):
    return subprocess.run([sys.executable, "-m", "aquascope.cli", *words], capture_output=True, text=True, **options)


def test_ingest_names_the_flag_then_prints_si_and_writes_a_table_that_reads_back(tmp_path):
    text = "Year;Peak;Code\n1900;2000;7\n1950;1000;\n"
    refused = command("ingest", "-", input=text)
    assert (refused.returncode, "--unit" in refused.stderr) == (2, True)
    out = tmp_path / "clean.csv"
    printed = json.loads(command("ingest", "-", "--unit", "l/s", "--json", "--out", str(out), input=text).stdout)
    keys = ("variable", "unit", "count", "start", "end", "mean", "max")
    assert [printed[key] for key in keys] == ["annual_peak", "m3/s", 2, "1900-01-01", "1950-01-01", 1.5, 2]
    assert ingest(out).records.equals(ingest(text, unit="l/s").records)
    assert ingest(out).upload.records["annual_peak"].flags == ("7", "")


@pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a POSIX terminal")
def test_a_terminal_is_asked_for_the_unit(tmp_path):
    PEAKS.to_csv(tmp_path / "peaks.csv")
    words = ["-m", "aquascope.cli", "ingest", str(tmp_path / "peaks.csv"), "--units", "us"]
    terminal = pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=60)
    terminal.expect("mgd")
    terminal.send("\x1b[B\x1b[B\r")
    terminal.expect(f"45 values.*maximum {float(f'{PEAKS.max():.3g}'):,.0f} ")
    terminal.expect(pexpect.EOF)


def test_a_tool_takes_any_file_and_passes_on_its_checks(tmp_path):
    PEAKS.drop(1980).rename("Peak (cfs)").to_excel(tmp_path / "peaks.xlsx")
    floods = run("flood_frequency", str(tmp_path / "peaks.xlsx"))
    assert floods["levels"].equals(run("flood_frequency", ingest(PEAKS.drop(1980), unit="cfs"))["levels"])
    assert "lacks 1 year" in str(floods)
