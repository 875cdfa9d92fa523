"""Tells a result file's format from its first bytes, and hands it to its reader."""

from collections.abc import Mapping
from pathlib import Path

from aquascope.core.errors import InputError
from aquascope.meshes import modflow, netcdf3, ugrid
from aquascope.meshes.modflow.heads import precision
from aquascope.meshes.runs import FloodRun, HeadsRun
from aquascope.meshes.stored import as_text, readable

_HDF5, _CLASSIC = b"\x89HDF\r\n\x1a\n", (b"CDF\x01", b"CDF\x02", b"CDF\x05")


def open_path(path: Path) -> FloodRun | HeadsRun:
    """A result file, or a MODFLOW model's folder or name file. The files beside it are its companions."""
    if not path.exists():
        raise InputError(f"There is no file {path}.")
    with readable(path.name):
        files = {
            each.name: each for each in sorted((path if path.is_dir() else path.parent).iterdir()) if each.is_file()
        }
    if path.is_dir():
        return open_files(files)
    if path.suffix.lower() != ".nam":
        return _open(path.name, files)
    own = [name for name in _results(files) if Path(name).stem.lower() == path.stem.lower()]
    return _open(own[0], files) if own else open_files(files)


def open_files(files: Mapping[str, Path]) -> FloodRun | HeadsRun:
    """By the names that their owner knows. One of them holds the results."""
    results = _results(files)
    if len(results) > 1:
        raise InputError(f"{results[0]} and {results[1]} are both model files. Bring one at a time.")
    if not results and len(files) != 1:
        raise InputError("None of those files holds results. A MODFLOW model needs its binary heads file.")
    return _open((results or list(files))[0], files)


def _start(name: str, path: Path) -> bytes:
    with readable(name), path.open("rb") as file:
        return file.read(64)


def _results(files: Mapping[str, Path]) -> list[str]:
    starts = {name: _start(name, path) for name, path in files.items()}
    return [name for name, start in starts.items() if start.startswith((_HDF5, *_CLASSIC)) or precision(start)]


def _open(name: str, files: Mapping[str, Path]) -> FloodRun | HeadsRun:
    start = _start(name, files[name])
    with readable(name):
        if start.startswith(_CLASSIC):
            return ugrid.read(name, netcdf3.variables(files[name]))
        if precision(start):
            return modflow.read(name, files)
        if start.startswith(_HDF5):
            from aquascope.meshes import hdf5, hecras  # noqa: PLC0415  (the browser fetches pyfive on first use)

            file = hdf5.Hdf5(files[name])
            if "HEC-RAS" in as_text(file.attributes("").get("File Type", "")) or file.has("Geometry"):
                return hecras.read(name, file)
            return ugrid.read(name, dict(file.variables()))
    what = "is not a HEC-RAS plan file, a UGRID NetCDF file or a binary MODFLOW heads file" if start else "is empty"
    raise InputError(f"{name} {what}.")
