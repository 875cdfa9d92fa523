"""Which modelled river is the one meant. Beside a main stem, the nearest reach or cell is often a tributary's."""

import math
from typing import NamedTuple

from aquascope.core.errors import UnreachableError, UnsupportedRecordError
from aquascope.core.facts import Basis
from aquascope.core.facts.modelled import RiverCheck, RiverUnchecked
from aquascope.core.numbers import quantity
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.explore.climate import GLANCE_YEARS, point_climate
from aquascope.sources.modelled.stations import geoglows_reach, glofas_at
from aquascope.sources.modelled.values import Reach
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

# The factor by which a modelled river may differ from the real one and still be taken for it.
TOLERANCE = {"area": 1.3, "mean": 2.0, "balance": 2.0}
# With nothing to check it against, only a reach this close is quoted.
AT_POINT_KM = 1.0
# A point this near a mapped line is on that stream, and a line may stray this far from its river's bank.
_ON_LINE_KM, _STRAY_KM = 0.05, 0.2
_NINE_CELLS_KM = 10.0


class River(NamedTuple):
    """A point on a river, and whatever is known of that river's size."""

    lat: float
    lon: float
    area_km2: float | None = None
    mean_m3s: float | None = None


class Match(NamedTuple):
    """The first of `checks` is the one that identified the river."""

    station: Station
    checks: tuple[RiverCheck | RiverUnchecked, ...]


def reach_at(lat: float, lon: float, pack: Pack) -> tuple[Reach, RiverUnchecked]:
    """By position alone. Of reaches that the map cannot tell apart by distance, the largest is taken."""
    close = [reach for reach in _mapped(pack.reaches(lat, lon)) if _away(reach) <= AT_POINT_KM]
    if not close:
        raise UnsupportedRecordError(f"GEOGLOWS models no river within {quantity(AT_POINT_KM, 'km')} of it")
    largest, nearest = max(close, key=_area), close[0]
    taken = max((reach for reach in close if _away(reach) <= _away(nearest) + _leeway_km(reach)), key=_area)
    passed_over = _differ(largest, taken)
    if passed_over and _away(nearest) > _ON_LINE_KM:
        either = (
            f"one of {quantity(_area(reach), 'km²')} at {quantity(_away(reach), 'km')}" for reach in (taken, largest)
        )
        raise UnsupportedRecordError(
            f"two rivers could be meant, {' and '.join(either)}; move the point onto one, or give its catchment area"
        )
    basis = _basis(geoglows_reach(taken.river_id), pack)
    nearer, larger = nearest.area_km2 if _differ(nearest, taken) else None, largest.area_km2 if passed_over else None
    return taken, RiverUnchecked(basis, AT_POINT_KM, taken.area_km2, nearer, larger)


def _leeway_km(reach: Reach) -> float:
    """A river is mapped by its middle, and one that drains a million km² is up to 2 km wide."""
    return _STRAY_KM + math.sqrt(_area(reach)) / 1000


def _differ(one: Reach, other: Reach) -> bool:
    return _factor(_area(one), _area(other)) > TOLERANCE["area"]


def match_geoglows(river: River, pack: Pack) -> Match:
    if river.area_km2 is None and river.mean_m3s is None:
        reach, unchecked = reach_at(river.lat, river.lon, pack)
        return Match(geoglows_reach(reach.river_id), (unchecked,))
    reaches = pack.reaches(river.lat, river.lon)
    if not reaches:
        raise UnsupportedRecordError("GEOGLOWS models no river there")
    if (area := river.area_km2) and reaches[0].area_km2:
        reach = min(reaches, key=lambda reach: _factor(_area(reach), area))
        station = geoglows_reach(reach.river_id)
        agrees = _factor(_area(reach), area) <= TOLERANCE["area"]
        by_area = _required(RiverCheck(_basis(station, pack), "area", _area(reach), area, agrees))
        return Match(station, (by_area,) if river.mean_m3s is None else (by_area, _by_flow(station, river, pack)))
    # A history takes the service many seconds, so only the two likeliest are tried.
    likeliest = [geoglows_reach(reach.river_id) for reach in dict.fromkeys([max(reaches, key=_area), reaches[0]])]
    checked = [(station, _by_flow(station, river, pack)) for station in likeliest]
    station, check = min(checked, key=lambda pair: _factor(pair[1].modelled, pair[1].reference))
    if not check.agrees:
        # The plain look-up sees one reach only, so its miss does not show that the model lacks the river.
        _mapped(reaches)
    return Match(station, (_required(check),))


def match_glofas(river: River, pack: Pack, *, unasked: bool = False) -> Match:
    """Standing in `unasked` for GEOGLOWS, an unchecked river must run through the point's own cell."""
    cells = pack.river_cells(river.lat, river.lon)
    if not any(cell.mean_m3s for cell in cells):
        raise UnsupportedRecordError("GloFAS models no river there")
    if river.area_km2 is None and river.mean_m3s is None:
        largest = max(cells, key=lambda cell: cell.mean_m3s)
        station, here = glofas_at(largest.lat, largest.lon), glofas_at(river.lat, river.lon)
        own = next((cell.mean_m3s for cell in cells if (cell.lat, cell.lon) == (here.lat, here.lon)), 0.0)
        if unasked and _factor(own, largest.mean_m3s) > TOLERANCE["mean"]:
            raise UnsupportedRecordError("GloFAS has rivers of several sizes there")
        return Match(station, (RiverUnchecked(_basis(station, pack), _NINE_CELLS_KM, None, None),))
    expected = _expected_flow(river, pack)
    closest = min(cells, key=lambda cell: _factor(cell.mean_m3s, expected))
    station = glofas_at(closest.lat, closest.lon)
    return Match(station, (_required(_by_flow(station, river, pack)),))


def _expected_flow(river: River, pack: Pack) -> float:
    """The gauged mean, or else the catchment's runoff by Schreiber's (1904) form of the Budyko curve."""
    if river.mean_m3s is not None:
        return river.mean_m3s
    climate = point_climate(river.lat, river.lon, GLANCE_YEARS, pack=pack)
    rain = climate.precipitation_mm
    runoff_mm = rain * math.exp(-climate.evaporation_mm / rain) if rain else 0.0
    return runoff_mm * (river.area_km2 or 0) * 1000 / (365.25 * SECONDS_PER_DAY)


def _by_flow(station: Station, river: River, pack: Pack) -> RiverCheck:
    modelled, expected = float(pack.record(station, "discharge").values.mean()), _expected_flow(river, pack)
    gauged = river.mean_m3s is not None
    agrees = _factor(modelled, expected) <= TOLERANCE["mean" if gauged else "balance"]
    return RiverCheck(_basis(station, pack), "mean" if gauged else "balance", modelled, expected, agrees)


def _required(check: RiverCheck) -> RiverCheck:
    if not check.agrees:
        raise UnsupportedRecordError(f"no modelled river there is of the right size (the closest, {check.comparison})")
    return check


def _mapped(reaches: tuple[Reach, ...]) -> tuple[Reach, ...]:
    if any(reach.area_km2 is None for reach in reaches):
        raise UnreachableError("The GEOGLOWS river network could not be reached, so its rivers cannot be told apart.")
    return reaches


def _area(reach: Reach) -> float:
    return reach.area_km2 or 0.0


def _away(reach: Reach) -> float:
    return reach.distance_km or 0.0


def _factor(one: float, other: float) -> float:
    return max(one, other) / min(one, other) if min(one, other) > 0 else math.inf


def _basis(station: Station, pack: Pack) -> Basis:
    return Basis(station.name, "Check of the modelled river", pack.origin(station).credit, None, "screening")
