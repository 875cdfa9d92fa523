"""Lays a figure out as shapes, the same in the browser and outside it."""

import numpy as np

from aquascope.core.figures import INKS, Axis, Figure, Ink, Series
from aquascope.core.value import Floats
from aquascope.studio.document.scales import scale
from aquascope.studio.document.shapes import (
    FRAME,
    WIDTH,
    Area,
    Dots,
    Label,
    Line,
    Picture,
    Shape,
    mat,
    path,
    text_width,
)

PALE_INKS: dict[Ink, str] = {"main": "#a9c7e5", "second": "#e8bfa3", "observed": "#b5bbc1"}

_PLOT_HEIGHT = 205
_RIGHT = WIDTH - 22
_LEGEND_ROW = 17
_DENSE = 400
# An upper limit can run away by many orders of magnitude.
_FAR = 20_000


def paint(figure: Figure) -> Picture:
    series = figure.series
    across = scale(figure.x, np.array([x for each in series for x in each.x], float), 8)
    up = scale(figure.y, np.array([y for each in series for y in (*each.y, *each.upper)], float), 7)
    left = 32 + max(map(text_width, up.ticks.values()), default=0)
    legend, rows = _legend(series if len(series) > 1 else (), left)
    top = 10 + rows * _LEGEND_ROW
    bottom = top + _PLOT_HEIGHT

    def x_of(values: object) -> Floats:
        return (left + (_RIGHT - left) * across.share(np.array(values, float))).clip(-_FAR, _FAR)

    def y_of(values: object) -> Floats:
        return (bottom - _PLOT_HEIGHT * up.share(np.array(values, float))).clip(-_FAR, _FAR)

    columns, levels = x_of(list(across.ticks)).tolist(), y_of(list(up.ticks)).tolist()
    grid = [*(path((x, top), (x, bottom)) for x in columns), *(path((left, y), (_RIGHT, y)) for y in levels)]
    return Picture(
        [
            Line(grid, "#e3e9ef"),
            Line([path((left, top), (left, bottom), (_RIGHT, bottom))], FRAME),
            *(shape for each in series for shape in _marks(each, x_of(each.x), y_of(each.y), y_of(each.upper))),
            # A point on the edge of the plot is drawn whole.
            mat(left - 2, top - 2, _RIGHT + 2, bottom + 2),
            *legend,
            *(Label(x, bottom + 16, tick, "middle") for x, tick in zip(columns, across.ticks.values(), strict=True)),
            *(Label(left - 6, y + 4, tick, "end") for y, tick in zip(levels, up.ticks.values(), strict=True)),
            Label((left + _RIGHT) / 2, bottom + 34, axis_title(figure.x), "middle"),
            Label(13, (top + bottom) / 2, axis_title(figure.y), "middle", upright=True),
        ],
        bottom + 40,
    )


def axis_title(axis: Axis) -> str:
    return f"{axis.label} ({axis.unit})" if axis.unit else axis.label


def _marks(series: Series, x: Floats, y: Floats, upper: Floats) -> list[Shape]:
    colour, dense = INKS[series.ink], len(series.x) > _DENSE
    known = np.flatnonzero(np.isfinite(x + y + (upper if series.mark == "band" else 0)))
    runs = np.split(known, np.flatnonzero(np.diff(known) > 1) + 1) if known.size else []
    points = np.c_[x, y]
    if series.mark == "points":
        return [Dots(points[known], colour, 1.4 if dense else 2.1 if len(series.x) > 1 else 3.6)]
    if series.mark != "band":
        lone = points[[run[0] for run in runs if run.size == 1]]
        lines = [points[run] for run in runs if run.size > 1]
        return [
            Line(lines, colour, 0.7 if dense else 1.2 if len(series.x) > _DENSE / 2 else 1.8, series.mark == "dashed"),
            Dots(lone, colour, 1),
        ]
    tops = np.c_[x, upper]
    if x.size > _DENSE:
        # As bars, since a filled peak narrower than a pixel would not show.
        width = max(0.7, 1.3 * float(np.nanmedian(np.abs(np.diff(x)))))
        return [Line(list(np.stack([points, tops], axis=1)[known]), PALE_INKS[series.ink], width)]
    return [Area([np.r_[points[run], tops[run[::-1]]] for run in runs], colour, 0.37 if dense else 0.16)]


def _legend(series: tuple[Series, ...], left: float) -> tuple[list[Shape], int]:
    shapes: list[Shape] = []
    x, row = left, 0
    for each in {each.label: each for each in series if each.label}.values():
        width = 27 + text_width(each.label)
        if x > left and x + width > WIDTH:
            x, row = left, row + 1
        y = 9 + row * _LEGEND_ROW
        ends = np.array([x + 11] if each.mark == "points" else [x, x + 22])
        level = np.full(ends.size, y + 4.5 * (each.mark == "band"))
        shapes += [*_marks(each, ends, level, level - 9), Label(x + 27, y + 4, each.label)]
        x += width + 14
    return shapes, row + bool(shapes)
