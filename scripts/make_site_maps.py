"""Cut the basemap into the sheets that a report's site map is drawn from: python -m scripts.make_site_maps

The output is committed. Run it again after scripts/make_basemap.py.
"""

from itertools import product
from typing import Any

import numpy as np
import shapely
from shapely.geometry import shape

from aquascope.sources.files import DataFiles, store
from aquascope.studio.document.site_map import SHEET_DEGREES, STEPS_PER_DEGREE, Sheet, sheet_name
from scripts.make_basemap import BASEMAP, Feature

# Finer than this does not show at the site map's scale.
TOLERANCE_DEGREES = 0.004


def layer(name: str) -> list[Feature]:
    features = DataFiles(lambda file: (BASEMAP / file).read_bytes()).load(name, dict[str, Any])["features"]
    return [Feature(feature["properties"], shape(feature["geometry"])) for feature in features]


def clipped(geometries: list[Any], box: tuple[int, int, int, int]) -> Any:
    return shapely.get_parts(shapely.clip_by_rect(geometries, *box))


def holes(polygons: Any) -> list[Any]:
    return [ring for polygon in polygons for ring in polygon.interiors]


def steps(lines: Any) -> list[list[int]]:
    points = (np.rint(shapely.get_coordinates(line) * STEPS_PER_DEGREE).astype(int) for line in lines)
    return [np.diff(line, axis=0, prepend=0).ravel().tolist() for line in points]


def main() -> None:
    layers = [
        [feature.geometry.simplify(TOLERANCE_DEGREES) for feature in layer(f"{name}_10m")]
        for name in ("land", "lakes", "rivers", "borders")
    ]
    # The towns come largest first, and two within a quarter of a degree would share a label's space.
    towns: dict[tuple[int, int], tuple[str, float, float]] = {}
    for fields, at in layer("towns"):
        towns.setdefault((round(4 * at.x), round(4 * at.y)), (fields["name"], round(at.x, 2), round(at.y, 2)))
    for west, south in product(range(-180, 180, SHEET_DEGREES), range(-90, 90, SHEET_DEGREES)):
        box = (west, south, west + SHEET_DEGREES, south + SHEET_DEGREES)
        land, lakes, rivers, borders = (clipped(geometries, box) for geometries in layers)
        within = [town for town in towns.values() if west <= town[1] < box[2] and south <= town[2] < box[3]]
        coasts, shores = shapely.get_exterior_ring(land), [*shapely.get_exterior_ring(lakes), *holes(land)]
        sheet = Sheet(steps(coasts), steps(shores), steps(holes(lakes)), steps(rivers), steps(borders), within)
        store(sheet_name(west, south), sheet)


if __name__ == "__main__":
    main()
