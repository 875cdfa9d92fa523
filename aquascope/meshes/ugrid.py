"""A 2D mesh with depths or levels, by the UGRID 1.0 and CF conventions."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Floats
from aquascope.meshes.mesh import Mesh
from aquascope.meshes.runs import DEGREES, FOOT, Area, FloodRun, Singles
from aquascope.meshes.stored import Array, Stored

# Each matches a standard name, or else a variable's own name.
_DEPTH = r"sea_floor_depth_below_sea_surface|(.*_)?water_?depth"
_LEVEL = r"(sea|water)_surface_(height|elevation)(_above_.*)?|(.*_)?(s1|water_?level|zeta)"
_BED_DOWN = r"sea_floor_depth(_below_(geoid|mean_sea_level|reference_ellipsoid))?|depth[ _]below[ _]geoid"
_BED_UP = r"altitude|(.*_)?(flowelem_bl|bed_?level|node_z)"
_ALONG = r".*(sea_water_{0}_velocity|{1}ward_(sea_)?water_velocity)|(.*_)?uc{0}"
_SPEED = r"sea_water_speed|(.*_)?ucmag"
_LENGTHS = {"ft": FOOT, "feet": FOOT, "foot": FOOT, "cm": 0.01, "mm": 0.001}
_SECONDS = {"nano": 1e-9, "micro": 1e-6, "milli": 1e-3, "s": 1, "min": 60, "h": 3600, "d": 86400}
_SINCE = rf"(?i)({'|'.join(_SECONDS)})\w* since (\d+)-(\d+)-(\d+)(?:[ T]+(\d+):(\d+)(?::(\d+))?)?"
# NetCDF's own fill for a value that was never written is 9.97e36.
_UNWRITTEN = 9e36


def read(name: str, variables: dict[str, Stored]) -> FloodRun:
    meshes = {key: each for key, each in variables.items() if each.text("cf_role") == "mesh_topology"}
    flat = [key for key, each in meshes.items() if each.number("topology_dimension") == 2]
    if not flat:
        why = "has only a 1D network, and a review needs a 2D mesh" if meshes else "has no UGRID or HEC-RAS mesh"
        raise InputError(f"{name} {why}.")
    topology = meshes[flat[0]]
    x, y = (variables[key] for key in topology.text("node_coordinates").split()[:2])
    if re.search("latitude|_y_coordinate", x.text("standard_name")):
        x, y = y, x
    corners = _corners(variables[topology.text("face_node_connectivity")])

    def find(pattern: str, location: str, rank: int) -> Stored | None:
        size = x.shape[0] if location == "node" else len(corners)
        fitting = [
            (key, each)
            for key, each in variables.items()
            if len(each.shape) == rank and each.shape[-1] == size and each.shape[0]
            if each.text("mesh") in ("", flat[0]) and each.text("location") in ("", location)
        ]
        # D-Flow FM's s0 is the level of the step before.
        standard = (
            each for key, each in fitting if re.fullmatch(pattern, each.text("standard_name")) and key[-2:] != "s0"
        )
        return next(standard, None) or next((each for key, each in fitting if re.fullmatch(pattern, key.lower())), None)

    for location in ("face", "node"):
        down = find(_BED_DOWN, location, 1)
        depths, bed = find(_DEPTH, location, 2), down or find(_BED_UP, location, 1)
        if source := depths or (bed and find(_LEVEL, location, 2)):
            break
    else:
        raise InputError(f"{name} has a mesh but no results to review: no water depth, nor a level with a bed.")
    if "flag_values" in source.attributes:
        raise InputError(f"{name} holds class numbers in place of depths, so no depth can be given. Use the map file.")
    floor = np.float32(0) if depths or not bed else _values(bed, bed.whole()) * np.float32(-1 if down else 1)
    mesh = Mesh(x.whole().astype(float), y.whole().astype(float), corners, location == "node")
    start, times = _times(variables, source.shape[0])
    return FloodRun(
        name=name,
        program="UGRID",
        mesh=mesh,
        times=times,
        start=start,
        crs=DEGREES if "degree" in x.text("units") or x.text("standard_name") == "longitude" else _crs(variables),
        metres=_LENGTHS.get(x.text("units"), 1.0),
        notices=(f"Of its {len(flat)} 2D meshes, only {flat[0]} was reviewed.",) if len(flat) > 1 else (),
        areas=(Area("", 0, mesh.size),),
        depth=lambda step: _values(source, source.row(step)) - floor,
        speed=_speed(
            *(
                find(pattern, location, 2)
                for pattern in (_SPEED, _ALONG.format("x", "east"), _ALONG.format("y", "north"))
            )
        ),
    )


def _corners(stored: Stored) -> Array:
    nodes = stored.whole()
    # The convention allows the faces on either axis.
    if 3 <= nodes.shape[0] <= 8 < nodes.shape[1]:
        nodes = nodes.T
    first = stored.number("start_index") or 0
    return np.where((nodes >= first) & (nodes != stored.number("_FillValue")), nodes - first, -1).astype(np.int32)


def _values(stored: Stored, raw: Array) -> Singles:
    """In metres, or metres a second, with NaN for no value."""
    values = raw.astype(np.float32)
    values[(values > _UNWRITTEN) & (values < np.inf)] = np.nan
    for code in ("_FillValue", "missing_value", "dry_Value"):
        if (missing := stored.number(code)) is not None:
            values[raw == missing] = np.nan
    length = _LENGTHS.get(re.split("[ /]", stored.text("units"))[0], 1.0)
    values *= (stored.number("scale_factor") or 1) * length
    values += (stored.number("add_offset") or 0) * length
    return values


def _speed(size: Stored | None, east: Stored | None, north: Stored | None) -> Callable[[int], Singles] | None:
    if not east or not north:
        return (lambda step: _values(size, size.row(step))) if size and "flag_values" not in size.attributes else None
    return lambda step: np.hypot(_values(east, east.row(step)), _values(north, north.row(step)))


def _times(variables: dict[str, Stored], steps: int) -> tuple[datetime | None, Floats]:
    for each in variables.values():
        if each.shape == (steps,) and (since := re.match(_SINCE, each.text("units"))):
            year, month, day, hour, minute, second = (int(part or 0) for part in since.groups()[1:])
            seconds = each.whole().astype(float) * _SECONDS[since[1].lower()]
            start = datetime(year, month, day, hour, minute, second) + timedelta(seconds=round(seconds[0]))
            return start, seconds - seconds[0]
    return None, np.arange(steps, dtype=float)


def _crs(variables: dict[str, Stored]) -> str:
    for each in variables.values():
        if code := each.number("epsg"):
            return f"EPSG:{code:.0f}"
        if re.fullmatch(r"EPSG:[1-9]\d+", each.text("EPSG_code")):
            return each.text("EPSG_code")
        if written := each.text("crs_wkt") or each.text("spatial_ref"):
            return written
    return ""
