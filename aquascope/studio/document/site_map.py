"""The site map, drawn from sheets of Natural Earth and GeoNames that ship with the package."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from aquascope.core.figures import INKS
from aquascope.core.geography import EARTH_RADIUS_KM
from aquascope.core.numbers import exact
from aquascope.core.unit_system import shown
from aquascope.core.value import Floats, Value
from aquascope.sources.files import DataFiles
from aquascope.studio.document.scales import round_values
from aquascope.studio.document.shapes import (
    FRAME,
    PAPER,
    TEXT,
    WIDTH,
    Area,
    Dots,
    Label,
    Line,
    Path,
    Picture,
    Shape,
    mat,
    path,
    rectangle,
    text_width,
)

SHEET_DEGREES = 20
STEPS_PER_DEGREE = 500
CREDIT = "Coast, lakes, main rivers and borders are generalised, from Natural Earth; towns from GeoNames (CC BY 4.0)."

_LEFT, _TOP, _WIDE, _HIGH = 54, 2, WIDTH - 56, 270
_LEAST_DEGREES = 1.0
_MOST_TOWNS = 14
_WATER, _RIVER, _LAND, _TOWN = "#d3e5f3", "#5b9bd0", "#f6f4ee", "#5a6675"

Box = tuple[float, float, float, float]


class Sheet(Value, frozen=True):
    """A line is its steps east and north in turn, the first from 0°, 0°. Towns are name, longitude and latitude.

    No outline has holes: `lakes` holds those of the land too, and `islands` those of the lakes.
    """

    land: list[list[int]]
    lakes: list[list[int]]
    islands: list[list[int]]
    rivers: list[list[int]]
    borders: list[list[int]]
    towns: list[tuple[str, float, float]]


class Pin(NamedTuple):
    name: str
    lat: float
    lon: float


class _View(NamedTuple):
    """An equirectangular projection that is true to scale at the site. `north` and `east` are pixels to a degree."""

    site: Pin
    north: float
    east: float

    def x(self, lon: Floats | float) -> Floats:
        return np.asarray(_LEFT + _WIDE / 2 + (lon - self.site.lon) * self.east)

    def y(self, lat: Floats | float) -> Floats:
        return np.asarray(_TOP + _HIGH / 2 - (lat - self.site.lat) * self.north)

    def at(self, lat: float, lon: float) -> tuple[float, float]:
        return float(self.x(self.site.lon + _wrapped(lon - self.site.lon))), float(self.y(lat))

    @property
    def box(self) -> Box:
        across, up = _WIDE / 2 / self.east, _HIGH / 2 / self.north
        return self.site.lon - across, self.site.lat - up, self.site.lon + across, self.site.lat + up


def sheet_name(west: int, south: int) -> str:
    return f"site_maps/{(west + 180) % 360}_{south + 90}"


def site_map(site: Pin, gauges: Sequence[Pin], files: DataFiles) -> Picture:
    """Centred on the site, and wide enough to hold the other gauges that the study used."""
    squeeze = max(math.cos(math.radians(site.lat)), 0.1)
    reach = [
        max(abs(pin.lat - site.lat), abs(_wrapped(pin.lon - site.lon)) * squeeze * _HIGH / _WIDE) for pin in gauges
    ]
    north = _HIGH / max(_LEAST_DEGREES, 2.4 * max(reach, default=0))
    view = _View(site, north, north * squeeze)
    sheets = _sheets(view, files)

    def drawn(layer: str) -> list[Path]:
        lines = (_line(view, steps, turn) for turn, sheet in sheets for steps in getattr(sheet, layer))
        return [line for line in lines if line is not None]

    # Each sheet lists its largest towns first.
    towns = sorted((rank, town) for _, sheet in sheets for rank, town in enumerate(sheet.towns))
    frame = (_LEFT, _TOP, _LEFT + _WIDE, _TOP + _HIGH)
    shapes = [
        Area([rectangle(*frame)], _WATER),
        Area(drawn("land"), _LAND),
        Line(drawn("rivers"), _RIVER, 1.3),
        Area(drawn("lakes"), _WATER),
        Area(drawn("islands"), _LAND),
        Line(drawn("borders"), "#8d7f95", dashed=True),
        *_places(view, gauges, [Pin(name, lat, lon) for _, (name, lon, lat) in towns]),
        *_scale_and_north(view),
        mat(*frame),
        Line([rectangle(*frame)], FRAME),
        *_graticule(view),
    ]
    return Picture(shapes, _TOP + _HIGH + 22)


def _wrapped(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def _sheets(view: _View, files: DataFiles) -> list[tuple[float, Sheet]]:
    """Each with the degrees to add to its longitudes, which is 360 across the antimeridian."""
    west, south, east, north = view.box
    wests = [edge for edge in range(-540, 540, SHEET_DEGREES) if west - SHEET_DEGREES < edge < east]
    souths = [edge for edge in range(-90, 90, SHEET_DEGREES) if south - SHEET_DEGREES < edge < north]
    return [(w - _wrapped(w), files.load(sheet_name(w, s), Sheet)) for w, s in product(wests, souths)]


def _line(view: _View, steps: list[int], turn: float) -> Path | None:
    lon, lat = np.array(steps).reshape(-1, 2).cumsum(axis=0).T / STEPS_PER_DEGREE
    west, south, east, north = view.box
    if lat.min() > north or lat.max() < south or lon.min() + turn > east or lon.max() + turn < west:
        return None
    # What lies beyond the frame is pressed onto a box outside it, where only the corners are needed.
    points = np.c_[view.x(lon + turn).clip(-100, WIDTH + 100), view.y(lat).clip(-100, _HIGH + 100)]
    points = points[np.r_[True, np.diff(points, axis=0).any(axis=1)]]
    idle = ((points == np.roll(points, 1, axis=0)) & (points == np.roll(points, -1, axis=0))).any(axis=1)
    idle[[0, -1]] = False
    return np.asarray(points[~idle])


def _places(view: _View, gauges: Sequence[Pin], towns: list[Pin]) -> list[Shape]:
    """The site, the gauges, and as many towns as can be named without touching another name."""
    taken: list[Box] = [(_LEFT, _HIGH - 34, _LEFT + 210, _HIGH), (WIDTH - 44, 0, WIDTH, 52)]

    def label(pin: Pin, colour: str) -> list[Shape]:
        (x, y), width = view.at(pin.lat, pin.lon), text_width(pin.name)
        for left in (x + 9, x - 9 - width):
            box = (min(left, x - 4), y - 9, max(left + width, x + 4), y + 9)
            inside = box[0] > _LEFT and box[2] < _LEFT + _WIDE and _TOP < box[1] < _TOP + _HIGH - 18
            if inside and not any(box[0] < o[2] and o[0] < box[2] and box[1] < o[3] and o[1] < box[3] for o in taken):
                taken.append(box)
                return [Label(left, y + 4, pin.name, colour=colour, halo=_LAND)]
        return []

    names = [*label(view.site, INKS["second"]), *(name for pin in gauges for name in label(pin, INKS["main"]))]
    points = [view.at(pin.lat, pin.lon) for pin in gauges]
    taken += [(x - 5, y - 5, x + 5, y + 5) for x, y in points]
    west, south, east, north = view.box
    named: list[Shape] = []
    for town in towns:
        in_view = south < town.lat < north and (town.lon - west) % 360 < east - west
        if in_view and len(named) < 2 * _MOST_TOWNS and (name := label(town, _TOWN)):
            named += [Dots(path(view.at(town.lat, town.lon)), _TOWN, 2.2), *name]
    triangles = Area([path((x, y - 5), (x + 5, y + 4), (x - 5, y + 4)) for x, y in points], INKS["main"])
    centre = path(view.at(view.site.lat, view.site.lon))
    return [*named, *names, triangles, Dots(centre, PAPER, 6.2), Dots(centre, INKS["second"], 4.8)]


def _scale_and_north(view: _View) -> list[Shape]:
    unit = shown("km")
    pixels_per_unit = view.north / math.radians(EARTH_RADIUS_KM) / unit.factor
    length = round_values(0, 240 / pixels_per_unit, 4)[1]
    left, y, arrow = _LEFT + 12, _TOP + _HIGH - 12, WIDTH - 22
    right = left + length * pixels_per_unit
    return [
        Line([path((left, y - 5), (left, y), (right, y), (right, y - 5))], TEXT, 1.2),
        Label(right + 6, y + 1, f"{exact(length)} {unit.name}"),
        Area([path((arrow, 12), (arrow + 6, 30), (arrow, 26), (arrow - 6, 30))], TEXT),
        Label(arrow, 44, "N", "middle"),
    ]


def _graticule(view: _View) -> list[Shape]:
    west, south, east, north = view.box
    bottom = _TOP + _HIGH
    shapes: list[Shape] = []
    for lon in round_values(west + 30 / view.east, east - 30 / view.east, 6):
        x, name = float(view.x(lon)), _degrees(_wrapped(lon), "W", "E")
        shapes += [Line([path((x, bottom), (x, bottom + 4))], FRAME), Label(x, bottom + 17, name, "middle")]
    for lat in round_values(max(south + 8 / view.north, -90), min(north - 8 / view.north, 90), 5):
        y, name = float(view.y(lat)), _degrees(lat, "S", "N")
        shapes += [Line([path((_LEFT - 3, y), (_LEFT, y))], FRAME), Label(_LEFT - 5, y + 4, name, "end")]
    return shapes


def _degrees(angle: float, negative: str, positive: str) -> str:
    return f"{exact(abs(angle))}°" + (f" {negative if angle < 0 else positive}" if angle % 180 else "")
