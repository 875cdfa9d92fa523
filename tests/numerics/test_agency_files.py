"""The agencies' own files, against facts that were read from them independently."""

import json

import pytest

from aquascope.methods.annual_floods import water_years
from aquascope.tables import Choices, read
from tests.reference import SHARED

RECORDS = SHARED / "samples/records"
SILENT = {"spain_8014.txt", "sihl_river_runoff.xlsx"}
VARIABLES = {
    "annual peak discharge": "annual_peak",
    "monthly peak discharge": "monthly_peak",
    "discharge (assumed)": "discharge",
    "logger level": "stage",
    "depth to groundwater": "groundwater_depth",
}


def facts(*folders):
    found = [
        pytest.param(folder / name, want, id=name)
        for folder in folders
        if folder.exists()
        for name, want in json.loads((folder / "expected.json").read_text("utf-8"))["files"].items()
    ]
    return found or [pytest.param(None, None, marks=pytest.mark.skip(reason="the sample files are not here"))]


@pytest.mark.parametrize(("path", "want"), facts(RECORDS))
def test_a_sample_gives_its_facts(path, want):
    account = read(path.name, path).account
    assert [question.key for question in account.questions] == ["unit"] * (path.name in SILENT)
    got = (read(path.name, path, Choices(unit="m3/s")).account if account.questions else account).series[0]
    assert got.variable == VARIABLES.get(want["variable"], want["variable"])
    assert (got.rows, got.count, got.step.replace("_", " ")) == (want["rows"], want["values"], want["step"])
    assert (got.start, got.end) == (want["first_value"], want["last_value"])
    assert (got.first_row, got.last_row) == (want["first_row"], want["last_row"])
    assert [float(f"{value:.6g}") for value in (got.mean, got.min, got.max)] == [
        want[key] for key in ("mean", "min", "max")
    ]


@pytest.mark.parametrize(("path", "want"), facts(*SHARED.glob("reference/flood_frequency/usgs_file_formats*")))
def test_a_usgs_peak_file_gives_its_facts(path, want):
    reading = read(path.name, path)
    got, record = reading.account.series[0], reading.require().records["annual_peak"]
    years = water_years(record.dates, 10).tolist()
    assert (got.rows, got.count, round(got.max / 0.3048**3)) == (
        want["rows"],
        want["rows_with_flow"],
        want["largest_peak"],
    )
    assert (int(got.first_row[:4]) + (got.first_row[5:7] > "09"), years[-1]) == (
        want["first_water_year"],
        want["last_water_year"],
    )
    assert [year for year, codes in zip(years, record.flags, strict=False) if "7" in codes] == want[
        "historic_water_years"
    ]
