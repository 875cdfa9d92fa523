"""MODFLOW heads, with whichever of the model's other files came with them."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Floats
from aquascope.meshes.mesh import Mesh
from aquascope.meshes.modflow import grids, packages
from aquascope.meshes.modflow.heads import HeadsFile
from aquascope.meshes.runs import HeadsRun
from aquascope.meshes.stored import readable

_HUGE = 1e29
# What modellers commonly write for an inactive cell and for a dry one, for when the packages are not at hand.
_INACTIVE, _DRY = (999.0, -999.0, -999.99, 9999.0, -9999.0, -99999.0), (-888.0, -8888.0)


def read(name: str, files: Mapping[str, Path]) -> HeadsRun:
    stored = HeadsFile(name, files[name])

    def beside(ending: str) -> str | None:
        found = [other for other in files if re.search(rf"(?i)\.({ending})$", other) and other.lower() != "mfsim.nam"]
        own = [other for other in found if other.lower().startswith(f"{Path(name).stem.lower()}.")]
        return next(iter(own), found[0] if len(found) == 1 else None)

    def text(ending: str) -> str:
        return packages.text_of(files[other]) if (other := beside(ending)) else ""

    binary, written = beside("grb"), beside("disv?")
    grid, notices = grids.plain(stored.layers, stored.rows, stored.columns), []
    if source := binary or written:
        with readable(source):
            grid = grids.from_binary(source, files[source]) if binary else packages.grid(text("disv?"), files)
        if len(grid.corners) != stored.rows * stored.columns or grid.layers < stored.layers:
            raise InputError(f"{source} is the grid of another model than {name}: their sizes differ.")
    elif stored.rows == 1:
        raise InputError(f"{name} has no mesh of its own. Bring its .grb or .disv file with it.")
    else:
        notices.append("No grid file came with the heads, so the cells are drawn as equal squares.")
    reference = packages.reference(text("nam"))
    metres, time_unit = packages.units(text("disv?"), reference)
    if not metres:
        notices.append("The model does not state its unit of length, so heads and limits are in its own.")
    scale = metres or 1.0
    inactive, dry = packages.no_flow(text("bas6?|ba6")), packages.dry_head(text("lpf|upw|bcf6?|bc6"))
    if inactive is None and dry is None and (binary or packages.is_modflow_6(text("disv?"))):
        # MODFLOW 6 has only these codes, so 999 is a head like any other.
        inactive, dry = 1e30, -1e30
    # An older model may mark its dry cells with 1e30.
    high_is_dry = (
        (dry is not None or inactive is not None) and (inactive or 0) < _HUGE and (dry is None or dry >= _HUGE)
    )

    def heads(step: int) -> Floats:
        raw = stored.step(step, grid.layers)
        values, singles = raw * scale, raw.clip(-1e38, 1e38).astype(np.float32)
        values[(raw <= -_HUGE) | np.isin(singles, np.array(_DRY if dry is None else dry, np.float32))] = -np.inf
        codes = np.array(_INACTIVE if inactive is None else inactive, np.float32)
        values[np.isin(singles, codes) & (inactive is not None or ~np.isinf(values))] = np.nan
        values[raw >= _HUGE] = -np.inf if high_is_dry else np.nan
        return values

    mesh, origin = _placed(grid, reference)
    return HeadsRun(
        name=name,
        program="MODFLOW",
        mesh=mesh,
        times=stored.times,
        crs=packages.crs(reference),
        metres=scale,
        notices=tuple(notices),
        layers=grid.layers,
        columns=grid.columns,
        unit="m" if metres else "",
        time_unit=time_unit,
        heads=heads,
        surfaces=None if grid.surfaces is None else grid.surfaces * scale,
        origin=origin,
    )


def _placed(grid: grids.Grid, reference: dict[str, str]) -> tuple[Mesh, tuple[float, float]]:
    """The grid's own origin holds. Without one, the name file may give the lower or the upper left corner."""
    (east, north, degrees), y = grid.placement, grid.y
    corner = next((corner for corner in ("ll", "ul") if {f"x{corner}", f"y{corner}"} <= reference.keys()), None)
    if corner and not any(grid.placement):
        east, north, degrees = (float(reference.get(key, 0)) for key in (f"x{corner}", f"y{corner}", "rotation"))
        y = y - y.max() * (corner == "ul")
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Mesh(east + grid.x * cos - y * sin, north + grid.x * sin + y * cos, grid.corners), (east, north)
