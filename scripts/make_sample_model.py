"""Writes the Explorer's synthetic flood model. It is drawn from formulas, and is of no real place."""

from pathlib import Path

import numpy as np
from scipy.io import netcdf_file

from aquascope.sources.files import DATA

SAMPLE = DATA / "synthetic-valley.nc"
ROWS, COLUMNS, STEPS, CELL_M = 32, 60, 25, 25.0
PUDDLE, FLICKER, SPIKE = 30 * COLUMNS + 8, 2 * COLUMNS + 40, 16 * COLUMNS + 30


def write(path: Path, faults: bool = True, version: int = 1) -> None:
    """A wave passes down a winding valley. The faults are a puddle, a flickering pair of cells and a spike."""
    row, column = np.divmod(np.arange(ROWS * COLUMNS), COLUMNS)
    bed = 0.35 * np.abs(row - 16 - np.round(5 * np.sin(column / 9.5)))
    wave = np.exp(-(((np.arange(STEPS)[:, None] - 8 - column / 8) / 5) ** 2))
    depth = np.maximum(0.6 + (2.2 - column / 100) * wave - bed, 0)
    depth[depth < 0.04] = 0
    if faults:
        depth[10:, PUDDLE] = 0.4
        depth[5:15:2, FLICKER : FLICKER + 2] = 0.08
        depth[20, SPIKE] += 3.5
    y, x = np.mgrid[: ROWS + 1, : COLUMNS + 1] * CELL_M
    first = row * (COLUMNS + 1) + column
    with netcdf_file(path, "w", version=version) as file:
        file.title = "Synthetic: made by a script, not by a model of any real place"
        for name, size in {"time": None, "node": x.size, "face": first.size, "corner": 4}.items():
            file.createDimension(name, size)

        def add(name: str, kind: str, dimensions: tuple[str, ...], values: object, **attributes: object) -> None:
            variable = file.createVariable(name, kind, dimensions)
            variable[:] = values
            for key, value in attributes.items():
                setattr(variable, key, value)

        names = {"node_coordinates": "x y", "face_node_connectivity": "nodes"}
        add("mesh", "i", ("corner",), 0, cf_role="mesh_topology", topology_dimension=2, **names)
        add("x", "f", ("node",), x.ravel(), units="m")
        add("y", "f", ("node",), y.ravel(), units="m")
        add("nodes", "i", ("face", "corner"), first[:, None] + [0, 1, COLUMNS + 2, COLUMNS + 1])
        add("time", "d", ("time",), 10 * np.arange(STEPS), units="minutes since 2000-01-01 00:00")
        packed = np.round(1000 * depth)
        add("waterdepth", "h", ("time", "face"), packed, units="m", location="face", mesh="mesh", scale_factor=0.001)


if __name__ == "__main__":
    write(SAMPLE)
