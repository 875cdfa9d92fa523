"""The 2D flow areas of a HEC-RAS plan file, versions 5 and 6."""

from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError
from aquascope.meshes.hdf5 import Hdf5
from aquascope.meshes.mesh import Mesh
from aquascope.meshes.runs import FOOT, Area, FloodRun, Singles
from aquascope.meshes.stored import Array, Stored, as_number, as_text

AREAS = "Geometry/2D Flow Areas"
OUTPUT = "Results/Unsteady/Output/Output Blocks/Base Output"
SERIES = f"{OUTPUT}/Unsteady Time Series"
_NO_DATA = -9999
_MONTHS = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"


class _Part(NamedTuple):
    """One area, without the ghost cells that line its boundary."""

    nodes: Array
    corners: Array
    centres: Array
    bed: Singles
    levels: Stored
    velocities: Stored | None
    face_cells: Array

    def depth(self, step: int) -> Singles:
        """A dry cell's level is its bed, so a level that is no number means that the solution broke down."""
        levels = self.levels.row(step)[: self.bed.size]
        if not levels.min() > _NO_DATA:
            levels = np.select([levels == _NO_DATA, np.isnan(levels)], [np.nan, np.inf], levels).astype(np.float32)
        depths: Singles = levels - self.bed
        return depths


def read(name: str, file: Hdf5) -> FloodRun:
    about, names = file.attributes(""), _area_names(name, file)
    metres = 1.0 if as_text(about.get("Units System", "")).upper().startswith("SI") else FOOT
    parts = [_part(file, area) for area in names]
    days = file[f"{SERIES}/Time"].whole().astype(float)
    velocities = [part.velocities for part in parts if part.velocities]
    # A run that stops early may leave its series at different lengths, or their last steps unwritten.
    lengths = [days.size, *(part.levels.shape[0] for part in parts), *(stored.shape[0] for stored in velocities)]
    steps = min(lengths + (1 + np.flatnonzero(~(days[1:] > days[:1]))).tolist())
    if not steps:
        raise InputError(f"{name} has no saved time steps.")
    notices = []
    if steps < max(lengths):
        notices.append(f"Only {steps} of its {max(lengths)} steps were written: the run may have stopped early.")
    firsts = np.cumsum([0, *(part.bed.size for part in parts)]).tolist()

    def depth(step: int) -> Singles:
        depths: Singles = np.concatenate([part.depth(step) for part in parts])
        return depths * np.float32(metres)

    def speed(step: int) -> Singles:
        speeds: Singles = np.concatenate([stored.row(step) for stored in velocities])
        speeds *= metres
        return np.abs(speeds, out=speeds)

    solution = as_text(file.attributes("Results/Unsteady/Summary").get("Solution", ""))
    if solution and "success" not in solution.lower():
        notices.append(f'HEC-RAS reports: "{solution}".')
    faces = [part.face_cells + first for part, first in zip(parts, firsts, strict=False) if part.velocities]
    return FloodRun(
        name=name,
        program=" ".join(as_text(about.get("File Version", "HEC-RAS")).split()[:2]),
        mesh=_joined(parts),
        times=(days[:steps] - days[0]) * 86400,
        start=_moment(as_text(file[f"{SERIES}/Time Date Stamp"].row(0))),
        crs=as_text(about.get("Projection", "")),
        metres=metres,
        notices=tuple(notices),
        areas=tuple(_area(file, *each, metres) for each in zip(names, parts, firsts, strict=False)),
        depth=depth,
        speed=speed if velocities else None,
        face_cells=np.concatenate(faces) if faces else None,
    )


def _area_names(name: str, file: Hdf5) -> list[str]:
    if file.has(f"{AREAS}/Attributes"):
        names = list(map(as_text, file[f"{AREAS}/Attributes"].whole()["Name"]))
    elif file.has(f"{AREAS}/Names"):
        names = list(map(as_text, file[f"{AREAS}/Names"].whole()))
    else:
        names = []
    if not names and not file.has(f"{SERIES}/2D Flow Areas"):
        raise InputError(f"{name} has no 2D flow area. A model that is only 1D cannot be reviewed.")
    needed = ("FacePoints Coordinate", "Cells FacePoint Indexes")
    if not names or not all(file.has(f"{AREAS}/{area}/{part}") for area in names for part in needed):
        raise InputError(f"{name} has no mesh, so no depth can be given. Use the whole plan file.")
    if not all(file.has(f"{SERIES}/2D Flow Areas/{area}/Water Surface") for area in names):
        raise InputError(f"{name} has a mesh but no results. Use the plan file of a finished run, such as .p01.hdf.")
    return names


def _part(file: Hdf5, area: str) -> _Part:
    def geometry(name: str) -> Array:
        return file[f"{AREAS}/{area}/{name}"].whole()

    corners, bed = geometry("Cells FacePoint Indexes"), geometry("Cells Minimum Elevation")
    cells = int(np.flatnonzero((corners[:, 2] >= 0) & np.isfinite(bed))[-1]) + 1
    results, faces = f"{SERIES}/2D Flow Areas/{area}", f"{AREAS}/{area}/Faces Cell Indexes"
    moving = file.has(f"{results}/Face Velocity") and file.has(faces)
    sides = file[faces].whole() if moving else np.zeros((0, 2), np.int32)
    return _Part(
        geometry("FacePoints Coordinate"),
        corners[:cells, : int((corners >= 0).any(axis=0).sum())],
        geometry("Cells Center Coordinate")[:cells],
        bed[:cells].astype(np.float32),
        file[f"{results}/Water Surface"],
        file[f"{results}/Face Velocity"] if moving else None,
        np.where(sides < cells, sides, sides[:, ::-1]).clip(0, cells - 1),
    )


def _joined(parts: list[_Part]) -> Mesh:
    width, corners, offset = max(part.corners.shape[1] for part in parts), [], 0
    for part in parts:
        shifted = np.where(part.corners < 0, -1, part.corners + offset)
        corners.append(np.pad(shifted, ((0, 0), (0, width - shifted.shape[1])), constant_values=-1))
        offset += len(part.nodes)
    x, y = np.concatenate([part.nodes for part in parts], dtype=float).T
    across, up = np.concatenate([part.centres for part in parts], dtype=float).T
    return Mesh(x, y, np.concatenate(corners, dtype=np.int32), centres=(across, up))


def _area(file: Hdf5, name: str, part: _Part, first: int, metres: float) -> Area:
    summary, greatest = f"{OUTPUT}/Summary Output/2D Flow Areas/{name}", None
    error = as_number(file.attributes(summary).get("Vol Accounting Error Percentage"))
    if error is None:
        accounts = file.attributes(f"Results/Unsteady/Summary/Volume Accounting/Volume Accounting 2D/{name}")
        error = as_number(accounts.get("Error Percent"))
    if file.has(f"{summary}/Maximum Water Surface"):
        levels = file[f"{summary}/Maximum Water Surface"].row(0)[: part.bed.size]
        greatest = as_number(np.fmax.reduce(levels - part.bed) * metres)
    return Area(name, first, first + part.bed.size, error, greatest)


def _moment(stamp: str) -> datetime | None:
    """Such as 02JAN1900 00:05:00. Midnight may be 24:00:00 of the day before."""
    try:
        hours, minutes, seconds = map(int, stamp[10:18].split(":"))
        day = datetime(int(stamp[5:9]), _MONTHS.index(stamp[2:5].upper()) // 3 + 1, int(stamp[:2]))
    except ValueError:
        return None
    return day + timedelta(hours=hours, minutes=minutes, seconds=seconds)
