"""Expected values are those that h5py, netCDF4 and FloPy read from real files. Faults and gauges are made up."""

import json
import shutil
import tracemalloc
from datetime import datetime

import h5py
import numpy as np
import pytest
from pyproj import Transformer
from scipy.io import netcdf_file
from typer.testing import CliRunner

from aquascope.cli import app
from aquascope.cli.reviewing import with_pyproj
from aquascope.core.errors import InputError
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.review import evidence, role
from aquascope.map_roles.review.report import Swept
from aquascope.meshes import netcdf3
from aquascope.meshes.findings import Limits
from aquascope.meshes.hecras import AREAS, OUTPUT, SERIES
from aquascope.meshes.opening import open_path
from aquascope.meshes.placing import Placing, place
from aquascope.sources.access import open_pack
from aquascope.sources.layers.floods import ReportedMonth
from scripts import make_sample_model as sample
from tests.reference import SHARED, needs_shared

MODELS = SHARED / "samples/models"
MUNCIE = "hecras/Muncie2DOnly_SI.p01.hdf"
FLOODS = [MUNCIE, "hecras/baldeagle_multi2d.hdf", "hecras/clearWaterTestCases.p02.hdf"]
FLOODS += ["ugrid/manzese_1d2d_small_map.nc", "ugrid/ADCIRC_BG_20190910_1t.nc"]
PACK = open_pack(True)


def expected(name):
    return json.loads((MODELS / "expected.json").read_text())["files"][name]


def reviewed(path, epsg=None, **limits):
    run = open_path(path)
    return Swept(run, Limits(**limits)).review(place(run, epsg, with_pyproj), PACK)


def found(review, check):
    return [each for each in review.findings if each.check == check]


def copied(name, folder):
    for each in (MODELS / name).iterdir() if (MODELS / name).is_dir() else [MODELS / name]:
        shutil.copyfile(each, folder / each.name)
    return folder / name.split("/")[1]


@needs_shared
@pytest.mark.parametrize("name", FLOODS)
def test_a_flood_model_gives_what_other_readers_found(name):
    want, run = expected(name), open_path(MODELS / name)
    swept = Swept(run, Limits())
    review = swept.review(place(run, None, with_pyproj), PACK)
    assert (review.cells, review.steps, len(review.checks)) == (want["cells"], want["steps"], 9)
    assert run.mesh.bounds == pytest.approx(want["bounds_xy"], abs=0.006)
    form = "%d%b%Y %H:%M:%S" if "areas" in want else "%Y-%m-%dT%H:%M:%S"
    assert [run.moment(0), run.moment(-1)] == [datetime.strptime(want[k], form) for k in ("first_time", "last_time")]
    least = np.min([run.depth(step) for step in range(review.steps)], axis=0)
    for area in run.areas:
        own, depth = want["areas"][area.name] if area.name else want, swept.sweep.depth.value[area.first : area.end]
        deepest = own.get("max_depth_cell", own.get("max_depth_node"))
        assert [depth.max(), depth[deepest]] == pytest.approx([own["max_depth_m"]] * 2, abs=1e-4)
        assert swept.sweep.depth.step[area.first + deepest] == own["max_depth_step"]
        assert least[area.first : area.end].min() == pytest.approx(own["min_depth_m"], abs=1e-4)
        assert (depth > 0.03).sum() == own.get("cells_ever_deeper_than_0_03_m", own.get("nodes"))
        if area.name:
            assert area.volume_error_pct == pytest.approx(own["volume_error_percent"], rel=1e-3)
            assert area.greatest_m == pytest.approx(own["summary_max_depth_m"], abs=1e-4)
        if "max_depth_cell_lonlat" in own:
            at = place(run, None, with_pyproj).transform(*(axis[area.first + deepest] for axis in run.mesh.points))
            assert at == pytest.approx(own["max_depth_cell_lonlat"], abs=2e-5)
    if "areas" in want:
        fastest = max(area["max_abs_face_velocity_m_s"] for area in want["areas"].values())
        assert max(run.speed(step).max() for step in range(review.steps)) == pytest.approx(fastest, abs=1e-4)
        assert {each.severity for each in review.findings} == {"note"}


@needs_shared
@pytest.mark.parametrize("name", ["freyberg-mf2005", "freyberg-mf6", "example-5-layers", "triangles-disv"])
def test_heads_are_those_that_flopy_read(name):
    want, run = expected(f"modflow/{name}/"), open_path(MODELS / "modflow" / name)
    heads, last = run.heads(run.times.size - 1) / run.metres, want["last_step"]
    assert run.metres == (0.3048 if want["length_unit"] == "ft" else 1)
    assert heads.shape == (want["layers"], want["rows"] * want["columns"])
    assert (run.times.size, run.times[-1]) == (want["steps"], want["last_totim"])
    values = heads[np.isfinite(heads)]
    assert [values.size, values.min(), values.mean(), values.max()] == pytest.approx(
        [last[key] for key in ("cells_with_head", "min_head", "mean_head", "max_head")], abs=1e-4
    )
    if extent := want.get("extent_xmin_xmax_ymin_ymax"):
        assert [run.mesh.bounds[at] for at in (0, 2, 1, 3)] == extent


@needs_shared
def test_a_text_grid_is_the_binary_one_and_a_name_file_places_it(tmp_path):
    binary = open_path(MODELS / "modflow/freyberg-mf6")
    copied("modflow/freyberg-mf6", tmp_path)
    (tmp_path / "freyberg.dis.grb").unlink()
    (tmp_path / "freyberg.nam").write_text("#xul:619653; yul:3353277; rotation:90; proj4_str:EPSG:32614\n")
    run = open_path(tmp_path / "freyberg.nam")
    assert run.surfaces == pytest.approx(binary.surfaces)
    assert (run.crs, run.mesh.bounds) == ("EPSG:32614", pytest.approx((619653, 3353277, 629653, 3358277)))


def test_a_disv_file_in_feet_lies_in_a_system_of_metres(tmp_path):
    (tmp_path / "a.disv").write_text(
        "begin options\nlength_units feet\nxorigin 500000\nend options\nbegin dimensions\nnlay 1\nncpl 2\nnvert 4\n"
        "end dimensions\nbegin griddata\ntop\nconstant 9\nbotm layered\ninternal factor 2\n2*1.5\nend griddata\n"
        "begin vertices\n1 0 0\n2 0 1000\n3 1000 1000\n4 1000 0\nend vertices\n"
        "begin cell2d\n1 3 6 3 1 2 3\n2 6 3 4 1 3 4 1\nend cell2d\n"
    )
    header = np.array((1, 1, 1, 1, b"HEAD".ljust(16), 2, 1, 1), "<i4,<i4,<f8,<f8,S16,<i4,<i4,<i4")
    (tmp_path / "a.hds").write_bytes(header.tobytes() + np.array([4.0, 2.0]).tobytes())
    assert [each.cell for each in found(reviewed(tmp_path), "dry_cells")] == [1]
    run = open_path(tmp_path)
    lon, lat = place(run, 32631, with_pyproj).transform(run.mesh.x, run.mesh.y)
    assert (lon[2], lat[2]) == pytest.approx(with_pyproj("EPSG:32631")(500304.8, 304.8))


@needs_shared
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hecras/BaldEagleDamBrk.p18.timeseries.hdf", "has no mesh"),
        ("hecras/simple.g01.hdf", "no results"),
        ("ugrid/dflow1d_map.nc", "only a 1D network"),
        ("ugrid/simplebox_clm.nc", "class numbers"),
        ("README.md", "is not a HEC-RAS"),
    ],
)
def test_a_file_that_cannot_be_reviewed_is_declined(name, words):
    with pytest.raises(InputError, match=words):
        reviewed(MODELS / name)


@needs_shared
@pytest.mark.parametrize("name", [MUNCIE, *FLOODS[3:], "modflow/example-5-layers/EXAMPLE.HED"])
def test_a_truncated_file_is_an_error(name, tmp_path):
    content = (MODELS / name).read_bytes()
    for length in (70, 1000, len(content) // 2 + 1, len(content) - 9):
        (tmp_path / "cut").write_bytes(content[:length])
        with pytest.raises(InputError, match="cut short"):
            reviewed(tmp_path / "cut")


@pytest.mark.parametrize("version", [1, 2])
def test_netcdf_3_reads_as_scipy_does(version, tmp_path):
    sample.write(tmp_path / "a.nc", version=version)
    ours = netcdf3.variables(tmp_path / "a.nc")
    with netcdf_file(tmp_path / "a.nc", mmap=False) as theirs:
        assert ours.keys() == theirs.variables.keys()
        for name, variable in theirs.variables.items():
            assert np.array_equal(ours[name].whole(), variable[:])


@needs_shared
def test_faults_planted_in_muncie_are_found_at_their_cells(tmp_path):
    path = copied(MUNCIE, tmp_path)
    with h5py.File(path, "r+") as file:
        bed, faces = (file[f"{AREAS}/Muncie2D/{name}"][:] for name in ("Cells Minimum Elevation", "Faces Cell Indexes"))
        results = file[f"{SERIES}/2D Flow Areas/Muncie2D"]
        levels = results["Water Surface"][:]
        dry = np.flatnonzero((levels - bed).max(axis=0) < 0.002)
        inland = np.setdiff1d(dry, faces[~np.isin(faces, dry).all(axis=1)])
        negative, alone, flicker, film = inland[[10, 500, 1000, 1500]]
        levels[7, negative] -= 0.5
        levels[20:, alone] += 0.6
        levels[[3, 5], flicker] += 0.2
        levels[9:, film] += 0.025
        levels[30, 2436] += 4
        results["Water Surface"][:] = levels
        face = np.flatnonzero((faces == 406).any(axis=1))[0]
        results["Face Velocity"][40, face] = -25
        file[f"{OUTPUT}/Summary Output/2D Flow Areas/Muncie2D"].attrs["Vol Accounting Error Percentage"] = 6.0
    review = reviewed(path)
    cells = {"negative_depth": negative, "isolated": alone, "flicker": flicker, "films": film, "deepest": 2436}
    assert {check: found(review, check)[0].cell for check in cells} == cells
    assert [(each.cell, each.step) for each in found(review, "jumps")] == [(406, 40), (2436, pytest.approx(30, abs=1))]
    assert [each.check for each in review.findings if each.severity == "severe"] == [
        *("negative_depth", "volume_error", "jumps", "jumps")
    ]
    assert found(reviewed(path, severe_volume_pct=7), "volume_error")[0].severity == "warning"

    def pinned(words, reply):
        return role.settle(role.offer(review, words), ModelReply("A model", reply))[0]

    last = role.offer(review).optional[-1]
    reply = json.dumps({"first": f"f{len(role.offer(review).optional)}", "second": "none"})
    assert last in pinned("", reply)
    assert last not in pinned("", "nonsense")
    assert pinned("", reply)[:4] == list(review.findings[:4])
    assert set(found(review, "isolated")) <= set(
        pinned("any instabilities in this run?", '{"first":"f1","second":"f2"}')
    )


@needs_shared
def test_faults_planted_in_heads_are_found_at_their_cells(tmp_path):
    copied("modflow/example-5-layers", tmp_path)
    assert reviewed(tmp_path).findings == ()
    records = np.memmap(tmp_path / "EXAMPLE.HED", [("header", "V44"), ("heads", "<f4", 625)])["heads"]
    records[5, 30], records[10, 100], records[17, 312] = -1e30, 403, 205
    records.flush()
    assert [(each.check, each.cell, each.layer, each.step) for each in reviewed(tmp_path, gradient=0.2).findings] == [
        ("dry_cells", 30, 0, 1),
        ("above_top", 100, 0, 2),
        ("gradients", 312, 2, 3),
        ("drawdown", 312, 2, 3),
    ]


@needs_shared
@pytest.mark.parametrize(("cell", "first", "checks"), [(406, 11, []), (406, 18, ["late"]), (1700, 11, ["dry"] * 2)])
def test_a_run_is_set_against_a_gauge_and_reported_floods(cell, first, checks, tmp_path, monkeypatch):
    """Muncie is stretched over ten days and laid under the Trenton gauge, whose flood peaked on 20 August 1955."""
    path, gauge = copied(MUNCIE, tmp_path), PACK.station("usgs/01463500")
    with h5py.File(path, "r+") as file:
        file[f"{SERIES}/Time"][:] = np.linspace(0, 10, 49)
        file[f"{SERIES}/Time Date Stamp"][0] = f"{first}AUG1955 00:00:00".encode()
    run = open_path(path)
    x0, y0 = (axis[cell] for axis in run.mesh.points)
    placing = Placing(lambda x, y: (gauge.lon + (x - x0) / 1e5, gauge.lat + (y - y0) / 1e5), "made up")
    square = (int((gauge.lat + 90) // 0.0005), int((gauge.lon + 180) // 0.0005), 3, 0)
    monkeypatch.setattr(evidence, "reported_months", lambda _: ("1955-08",))
    monkeypatch.setattr(evidence, "reported", lambda month, _: ReportedMonth(month, 0.0005, [square]))
    review = Swept(run, Limits()).review(placing, PACK)
    observed = found(review, "peak_timing") + found(review, "recorded_floods")
    assert [word for each in observed for word in ("late", "dry") if word in each.text] == checks
    assert [each.cell for each in observed[:1]] == [cell] * bool(checks)
    assert {each.check: each.status for each in review.checks}["recorded_floods"] != "skipped"


def test_the_synthetic_valley_is_quiet_without_its_faults_and_is_never_held_whole(tmp_path):
    sample.write(tmp_path / "clean.nc", faults=False)
    assert {each.check for each in reviewed(tmp_path / "clean.nc").findings} == {"deepest"}
    run = open_path(sample.SAMPLE)
    assert run.mesh.neighbours.size
    tracemalloc.start()
    Swept(run, Limits())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * sample.STEPS * run.mesh.size


@pytest.mark.parametrize(("code", "lon", "lat"), [(27700, -1, 52), (28992, 5, 52), (2056, 8, 47), (2271, -78, 41)])
def test_the_browsers_projections_keep_their_datum_shifts(code, lon, lat):
    x, y = Transformer.from_crs(4326, code, always_xy=True).transform(lon, lat)
    written = PACK.files.load("projections", dict[str, str])[f"EPSG:{code}"]
    assert with_pyproj(written)(x, y) == pytest.approx((lon, lat), abs=3e-5)


@pytest.mark.parametrize("words", ["Check my model", "does this look plausible?", "any instabilities in this run?"])
def test_the_maps_words_reach_the_review(words):
    read = json.loads(CliRunner().invoke(app, ["read", "map", words, "--json"]).stdout)
    assert ([action["role"] for action in read["actions"]], read["unread"]) == (["review"], [])


def test_the_command_prints_json_and_writes_the_note_and_points(tmp_path):
    def review(*words):
        return CliRunner().invoke(app, ["review", "--offline", *map(str, words)], catch_exceptions=False).stdout

    path = shutil.copyfile(sample.SAMPLE, tmp_path / "a&b.nc")
    outputs = ["--html", tmp_path / "a.html", "--geojson", tmp_path / "a.geojson"]
    printed = json.loads(review(path, "--json", "--epsg", 32631, *outputs))
    assert (printed["cells"], printed["steps"]) == (1920, 25)
    assert [each["cell"] for each in printed["findings"][:3]] == [sample.SPIKE, sample.FLICKER, sample.PUDDLE]
    assert "Review of a&amp;b.nc" in (tmp_path / "a.html").read_text("utf-8")
    assert len(json.loads((tmp_path / "a.geojson").read_text("utf-8"))["features"]) == len(printed["findings"])
    assert "Isolated water, 1.31 ft" in review(path, "--units", "us")
    assert "Level jump" not in review(path, "--limit", "jump_m=4", "--limit", "flicker_changes=6")
    for words, message in [(outputs, "EPSG"), (["--epsg", 1], "not a known"), (["--limit", "wet_m=x"], "NAME=NUMBER")]:
        with pytest.raises(InputError, match=message):
            review(path, *words)
