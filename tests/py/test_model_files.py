"""Result files as runs really leave them. The faults are made up."""

import base64
import zlib

import h5py
import numpy as np
import pytest
from scipy.io import netcdf_file

from aquascope.cli.reviewing import review_file
from aquascope.core.errors import InputError
from aquascope.meshes import netcdf3
from aquascope.meshes.hecras import SERIES
from aquascope.meshes.opening import open_path
from scripts import make_sample_model as sample
from tests.py.test_model_review import MUNCIE, copied, found, reviewed
from tests.reference import needs_shared

LEVELS = f"{SERIES}/2D Flow Areas/Muncie2D/Water Surface"


def write_heads(path, *heads):
    header = np.array((1, 1, 1, 1, b"HEAD".ljust(16), len(heads), 1, 1), "<i4,<i4,<f4,<f4,S16,<i4,<i4,<i4")
    path.write_bytes(header.tobytes() + np.array(heads, "<f4").tobytes())


@needs_shared
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_run_that_blew_up_is_severe_where_it_began(value, tmp_path):
    with h5py.File(path := copied(MUNCIE, tmp_path), "r+") as file:
        file[LEVELS][40:, 1095] = value
        file[LEVELS][45:] = value
    review = reviewed(path)
    first = review.findings[0]
    assert (first.severity, first.title, first.cell, first.step) == ("severe", "Level is not a number", 1095, 40)
    assert review.max_depth_m < 3.64


@needs_shared
def test_unwritten_steps_and_no_data_are_not_water_below_the_bed(tmp_path):
    with h5py.File(path := copied(MUNCIE, tmp_path), "r+") as file:
        file[LEVELS][:, 5] = -9999
        file[LEVELS][30:], file[f"{SERIES}/Time"][30:] = 0, 0
    review = reviewed(path)
    assert (review.steps, {each.severity for each in review.findings}) == (30, {"note"})
    assert "Only 30 of its 49 steps" in review.notices[0]


@needs_shared
def test_a_series_that_ends_early_ends_the_review(tmp_path):
    with h5py.File(path := copied(MUNCIE, tmp_path), "r+") as file:
        file[LEVELS.replace("Water Surface", "Face Velocity")].resize(30, axis=0)
    assert "Only 30 of its 49 steps" in reviewed(path).notices[0]


@needs_shared
@pytest.mark.parametrize(("compression", "libver"), [("lzf", None), ("gzip", "latest")])
def test_a_sound_file_that_cannot_be_read_says_so(compression, libver, tmp_path):
    with h5py.File(path := copied(MUNCIE, tmp_path), "r+", libver=libver) as file:
        file.create_dataset(LEVELS, data=file.pop(LEVELS)[:], compression=compression)
    with pytest.raises(InputError, match="a feature of HDF5"):
        reviewed(path)


def test_cdf_5_gives_what_netcdf4_wrote(tmp_path):
    written = (
        "eNpzdnFjZYAAJiDmQmKDAGMJAwZgzEOwmdHkuNHEGROR9KHRMACzUwIqbQJTl4RQw4TuBiDmQTOPtTQvs6QYzf25EJqDAYVm9IHJJ2O6Dx3A"
        "wocFqiwEpv4/BPyDa2UE2svMwGIPUc369wUDg/0BBgYAijgR+w=="
    )
    (tmp_path / "a.nc").write_bytes(zlib.decompress(base64.b64decode(written)))
    read = {name: each.whole().tolist() for name, each in netcdf3.variables(tmp_path / "a.nc").items()}
    assert read == {"a": [1, -2, 2**40], "b": [[1, 2, 3], [4, 5, 65000]], "c": [0.5, 1.5]}


def test_ugrid_times_may_be_milliseconds_and_speeds_a_magnitude(tmp_path):
    sample.write(path := tmp_path / "a.nc", faults=False)
    with netcdf_file(path, "a") as file:
        file.variables["time"].units = "milliseconds since 2020-01-01"
        stored = file.variables["time"][:].astype(float)
        depth = next(each for each in file.variables.values() if each.isrec and len(each.shape) == 2)
        for name in [name for name in file.variables if name.endswith(("ucx", "ucy"))]:
            del file.variables[name]
        speeds = np.zeros(depth.shape, "f4")
        speeds[3, 70] = 30
        file.createVariable("mesh2d_ucmag", "f4", depth.dimensions)[:] = speeds
    assert open_path(path).times == pytest.approx(stored / 1000)
    assert (found(reviewed(path), "jumps")[0].cell, found(reviewed(path), "jumps")[0].step) == (70, 3)


@pytest.mark.parametrize(
    ("grid", "heads"),
    [
        (
            "1 1 3 1 4 2\n0\nCONSTANT 10\nCONSTANT 10\nOPEN/CLOSE 'arrays\\the top.ref' 2.0 (FREE) -1\nCONSTANT 0\n",
            [np.nan, -np.inf, 5],
        ),
        (
            "begin dimensions\nnlay 1\nnrow 1\nncol 3\nend dimensions\nbegin griddata\ndelr\nconstant 10\ndelc\n"
            "constant 10\ntop\nopen/close 'arrays/the top.ref' factor 2.0\nbotm\nconstant 0\nend griddata\n",
            [999, np.nan, 5],
        ),
    ],
)
def test_arrays_in_a_subfolder_and_each_versions_codes(grid, heads, tmp_path):
    (tmp_path / "arrays").mkdir()
    (tmp_path / "arrays/the top.ref").write_text("600 2*700\n")
    (tmp_path / "a.dis").write_text(grid)
    if "begin" not in grid:
        (tmp_path / "a.lpf").write_text("53 1E+30 0\n")
    write_heads(tmp_path / "a.hds", 999, 1e30, 5)
    run = open_path(tmp_path)
    assert run.surfaces[0].tolist() == [1200, 1400, 1400]
    assert np.array_equal(run.heads(0)[0], heads, equal_nan=True)


@needs_shared
def test_a_note_is_never_written_over_a_models_file(tmp_path):
    copied("modflow/freyberg-mf6", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for html, geojson in [*((path, None) for path in before), (tmp_path / "a", tmp_path / "a")]:
        with pytest.raises(InputError, match=r"exists|both"):
            review_file(tmp_path, 32614, [], html, geojson, as_json=True, offline=True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
