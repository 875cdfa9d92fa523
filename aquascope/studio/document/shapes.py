"""A picture as a list of plain shapes, in CSS pixels from the top left. It becomes SVG or PNG."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from aquascope.core.value import Floats

WIDTH = 660
FONT_SIZE = 11.5
DASH, GAP = 6, 4
TEXT, FRAME, PAPER = "#26323f", "#8a97a6", "#ffffff"

# Rows of x and y.
Path = Floats


class Line(NamedTuple):
    paths: Sequence[Path]
    colour: str
    width: float = 1
    dashed: bool = False


class Area(NamedTuple):
    paths: Sequence[Path]
    colour: str
    opacity: float = 1


class Dots(NamedTuple):
    centres: Path
    colour: str
    radius: float


class Label(NamedTuple):
    """`y` is the baseline. An `upright` label reads upwards, and a `halo` colour sets it off from what lies under."""

    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = TEXT
    upright: bool = False
    halo: str | None = None


Shape = Line | Area | Dots | Label


class Picture(NamedTuple):
    shapes: Sequence[Shape]
    height: int
    width: int = WIDTH


def path(*points: tuple[float, float]) -> Path:
    return np.array(points, float)


def rectangle(left: float, top: float, right: float, bottom: float) -> Path:
    return path((left, top), (right, top), (right, bottom), (left, bottom), (left, top))


def mat(left: float, top: float, right: float, bottom: float) -> Area:
    """Covers all that lies outside a box."""
    sides = ((-9, -9, left, 999), (right, -9, 999, 999), (-9, -9, 999, top), (-9, bottom, 999, 999))
    return Area([rectangle(*side) for side in sides], PAPER)


def dashes(line: Path) -> Iterator[Path]:
    along = np.r_[0, np.hypot(*np.diff(line, axis=0).T).cumsum()]
    ends = np.arange(0, along[-1], DASH + GAP)[:, None] + (0, DASH)
    yield from np.stack([np.interp(ends, along, coordinate) for coordinate in line.T], axis=-1)


def text_width(words: str) -> float:
    """About the width in Arial, which is all that a legend or a margin needs."""
    return sum(3.3 if letter in " .,'ijlrtfI-()/" else 8 if letter.isupper() else 6.4 for letter in words)
