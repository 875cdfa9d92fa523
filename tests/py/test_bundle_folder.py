"""No write loses anyone's work."""

import itertools
import json
import os
import shutil
import signal
import sys
from zipfile import ZipFile

import pytest

from aquascope.core.errors import InputError
from aquascope.studio import Studio
from aquascope.studio.document.style import Style
from aquascope.studio.folder import Folder


def finished(gauge):
    studio = Studio(at=gauge)
    studio.say("100-year design flow")
    studio.approve()
    return studio


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return finished("usgs/14321000").export(tmp_path_factory.mktemp("written"))[0].parent


@pytest.fixture
def folder(written, tmp_path):
    return shutil.copytree(written, tmp_path / "study")


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def revise(folder, **changes):
    studio = Studio.resume(folder)
    studio.revise(changes or {"return_period": 50})
    studio.export(folder)


def test_another_study_is_refused(folder):
    before, other = contents(folder), finished("usgs/02366500")
    for write in (other.export, other.checkpoint):
        with pytest.raises(InputError, match="another study"):
            write(folder)
    assert contents(folder) == before


@pytest.mark.parametrize(
    "name", ["report.docx", "study.yaml", "workspace.json", "manifest.json", "figures/site_map.png"]
)
def test_a_users_own_file_is_never_replaced(written, name, tmp_path):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="already holds"):
        Studio.resume(written).export(tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_revision_keeps_edits_and_other_files_and_leaves_unchanged_figures(folder):
    (folder / "report.docx").write_text("edited in Word")
    (folder / "figures/photo.png").write_text("mine")
    painted = (folder / "figures/site_map.png").stat().st_ino
    revise(folder)
    assert (folder / "report (your edits 1).docx").read_text() == "edited in Word"
    assert (folder / "report.docx").read_bytes().startswith(b"PK")
    assert (folder / "figures/photo.png").read_text() == "mine"
    assert (folder / "figures/site_map.png").stat().st_ino == painted


def test_a_changed_figure_is_painted_again(folder):
    before = (folder / "figures/flood_frequency.png").read_bytes()
    revise(folder, last_years=50)
    assert (folder / "figures/flood_frequency.png").read_bytes() != before


def test_the_zip_holds_the_folder_and_can_be_revised_where_it_is_unpacked(folder, tmp_path):
    unpacked = tmp_path / "unpacked"
    shutil.unpack_archive(folder / "bundle.zip", unpacked)
    ours, theirs = contents(folder), contents(unpacked)
    assert {name for name in ours if ours[name] != theirs.get(name)} == {"bundle.zip", "manifest.json"}
    shutil.copy(folder / "bundle.zip", unpacked)
    revise(unpacked)
    with ZipFile(unpacked / "bundle.zip") as archive:
        assert json.loads(archive.read("report.json"))["headline"]["return_period"] == 50


def test_a_file_that_is_no_longer_made_goes_but_nothing_outside_the_folder(tmp_path):
    folder = tmp_path / "study"
    Folder(folder, "a", None).write({"memo.md": b"old"}, Style())
    (tmp_path / "outside").write_bytes(b"old")
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["files"]["../outside"] = manifest["files"]["memo.md"]
    (folder / "manifest.json").write_text(json.dumps(manifest))
    Folder(folder, "a", None).write({"report.md": b"new"}, Style())
    assert set(contents(tmp_path)) == {"outside", "study/manifest.json", "study/report.md"}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_moment_leaves_whole_files_and_a_folder_that_can_be_written_again(tmp_path):
    names = ("workspace.json", "report.md", "figures/a.svg")
    old, new = (dict.fromkeys(names, fill * 100_000) for fill in (b"o", b"n"))
    for moment in itertools.count():
        folder = tmp_path / str(moment)
        Folder(folder, "a", None).write(old, Style())
        if not (child := os.fork()):
            calls = itertools.count()

            def kill(_frame, event, function, moment=moment, calls=calls):
                writing = event == "c_call" and function.__name__ in ("open", "write", "flush", "replace", "__exit__")
                if writing and next(calls) == moment:
                    os.kill(os.getpid(), signal.SIGKILL)

            try:
                sys.setprofile(kill)
                Folder(folder, "a", "a").write(new, Style())
            finally:
                os._exit(0)
        killed = os.WIFSIGNALED(os.waitpid(child, 0)[1])
        assert all((folder / name).read_bytes() in (old[name], new[name]) for name in names)
        if not killed:
            assert (folder / "report.md").read_bytes() == new["report.md"]
            break
        Folder(folder, "a", "a").write(new, Style())
        assert set(contents(folder)) == {*names, "manifest.json"}
    assert moment > 15
