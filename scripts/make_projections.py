"""Writes the EPSG's projected systems as PROJ strings for the browser's proj4, which has no database of its own."""

import math
import warnings
from functools import cache

from pyproj import CRS
from pyproj._crs import CoordinateOperation
from pyproj.database import query_crs_info
from pyproj.enums import PJType
from pyproj.exceptions import ProjError
from pyproj.transformer import TransformerGroup

from aquascope.sources.files import store

# Metres, arc seconds and parts per million.
_UNITS = (1, 1, 1, *[math.radians(1 / 3600)] * 3, 1e-6)


def _helmert(step: CoordinateOperation) -> list[float]:
    """pyproj's own `towgs84` leaves each value in whatever unit it was published in."""
    turn = -1 if "coordinate frame" in step.method_name.lower() else 1
    return [
        sign * float(each.value) * float(each.unit_conversion_factor) / unit
        for each, unit, sign in zip(step.params, _UNITS, (1, 1, 1, turn, turn, turn, 1), strict=False)
    ]


@cache
def datum_shift(geodetic: str) -> str:
    """PROJ's first choice among the shifts that need no grid."""
    for transformer in TransformerGroup(geodetic, 4326).transformers:
        steps = transformer.operations or (CoordinateOperation.from_json(transformer.to_json()),)
        shifts = [_helmert(step) for step in steps if step.towgs84 and len(list(step.params)) in (3, 7)]
        if len(shifts) == 1:
            return f" +towgs84={','.join(f'{value:.8g}' for value in shifts[0])}"
    return ""


def definitions() -> dict[str, str]:
    found = {}
    for listed in query_crs_info("EPSG", PJType.PROJECTED_CRS):
        try:
            crs = CRS.from_epsg(listed.code)
            written = crs.to_proj4().replace(" +no_defs", "").replace(" +type=crs", "")
            shift = "" if "+towgs84" in written or not crs.geodetic_crs else datum_shift(crs.geodetic_crs.to_wkt())
        except ProjError:
            continue
        # proj4 would take NAD27 to need grids.
        found[f"EPSG:{listed.code}"] = written.replace("+datum=NAD27", "+ellps=clrk66") + shift
    return found


if __name__ == "__main__":
    # pyproj warns that a PROJ string says less than WKT, and that grids are absent.
    warnings.simplefilter("ignore")
    store("projections", definitions())
