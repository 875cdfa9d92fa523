"""The figures and tables of a flood-frequency analysis."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

import numpy as np
from msgspec.structs import astuple, replace

from aquascope.core.figures import Axis, Figure, Ink, Series, Table, coordinates
from aquascope.core.numbers import amount, amounts, exact, number, percent, unit_name
from aquascope.core.unit_system import shown
from aquascope.core.value import Floats
from aquascope.methods.distributions import Parameters
from aquascope.methods.flood_frequency import DISTRIBUTIONS, Estimator, FloodFit, Level
from aquascope.methods.intervals import CONFIDENCE

BAND = f"{percent(CONFIDENCE)} interval"
LOW_OUTLIER = "Low outlier"

_INKS: tuple[Ink, ...] = ("main", "second")
_TICKS = (1, 2, 5, 10, 25, 50, 100, 200, 500, 1000, 10_000)


def frequency_figure(flood: str, caption: str, curves: Sequence[FloodFit], observed: Sequence[Series]) -> Figure:
    bands, lines = [], []
    for curve, ink in zip(curves, _INKS, strict=False):
        x, value, lower, upper = zip(*map(astuple, curve.levels), strict=True)
        label = DISTRIBUTIONS[curve.estimator].name
        bands.append(Series("band", f"{label} {BAND}", ink, x, lower, upper))
        lines.append(Series("line" if ink == "main" else "dashed", label, ink, x, value))
    ends = [curve.levels[-1] for curve in curves]
    # On a short record the upper limit runs away, and would flatten the rest of the figure.
    top = min(max(end.upper for end in ends), 2 * max(end.value for end in ends))
    largest = max(flow or 0 for points in observed for flow in points.y)
    reach = max(ends[0].return_period, *(period or 0 for points in observed for period in points.x))
    return Figure(
        "flood_frequency",
        "Flood-frequency curve",
        caption,
        Axis("Return period", "years", "log", tuple(tick for tick in _TICKS if tick <= reach), (1, reach)),
        Axis(flood.capitalize(), "m³/s", limits=(0, 1.04 * max(top, largest))),
        (*bands, *lines, *observed),
    )


def probability_plot(flood: str, fit: FloodFit, observed: Sequence[Series]) -> Figure:
    """Each flood against the one that the fit expects at its plotting position."""
    distribution = DISTRIBUTIONS[fit.estimator]
    points = [replace(floods, x=coordinates(_expected(fit, floods.x))) for floods in observed]
    top = 1.04 * max(flow or 0 for floods in points for flow in (*floods.x, *floods.y))
    return Figure(
        "probability_plot",
        "Probability plot",
        f"Probability plot: each annual {flood} against the one that {distribution.name} expects at its plotting "
        "position. A flood above the line is larger than the fit expects.",
        Axis(f"Expected by {distribution.name}", "m³/s", limits=(0, top)),
        Axis(f"Observed {flood}", "m³/s", limits=(0, top)),
        (Series("line", "Perfect fit", "main", (0, top), (0, top)), *points),
    )


def diagnostics_table(fits: Sequence[FloodFit], observed: Sequence[Series]) -> Table:
    """On flows, not their logarithms, for every fit, so that the fits can be compared."""
    fitted = [floods for floods in observed if floods.label != LOW_OUTLIER]
    periods, flows = [x for each in fitted for x in each.x], np.array([y for each in fitted for y in each.y], float)
    rows = []
    for fit in fits:
        expected = _expected(fit, periods)
        errors = (float(np.sqrt(np.mean((expected - flows) ** 2))), float(expected[flows.argmax()]), float(flows.max()))
        correlation = number(float(np.corrcoef(flows, expected)[0, 1]), 4)
        rows.append((DISTRIBUTIONS[fit.estimator].name, correlation, *(amount(each, "m³/s") for each in errors)))
    return Table(
        f"Fit diagnostics, with flows in {unit_name('m³/s')}. They compare the floods with those that each fit expects "
        "at their plotting positions" + ", leaving out the low outliers" * (len(fitted) < len(observed)),
        ("Distribution", "Plot correlation", "Root-mean-square error", "Largest expected", "Largest observed"),
        tuple(rows),
    )


def _expected(fit: FloodFit, periods: Sequence[float | None]) -> Floats:
    return _quantiles(fit.estimator, fit.parameters, tuple(periods)).copy()


@lru_cache(maxsize=8)
def _quantiles(estimator: Estimator, parameters: Parameters, periods: tuple[float | None, ...]) -> Floats:
    """The plot, the table and each later question at a gauge need the same ones, and Pearson III's are slow."""
    distribution = DISTRIBUTIONS[estimator]
    expected = distribution.family.quantile(parameters, 1 - 1 / np.array(periods, float))
    return np.asarray(10**expected if distribution.logarithmic else expected.clip(0))


def levels_table(title: str, columns: dict[str, tuple[Level, ...]], units: Sequence[str] = ()) -> Table:
    """The columns hold flows, unless `units` gives the unit of each."""
    rows = []
    for levels in zip(*columns.values(), strict=True):
        cells = [
            cell
            for level, unit in zip(levels, units or repeat("m³/s"), strict=False)
            for cell in (amount(level.value, unit), amounts(level.lower, level.upper, unit))
        ]
        rows.append((exact(levels[0].return_period), *cells))
    return Table(title, ("Return period (years)", *(head for name in columns for head in (name, BAND))), tuple(rows))


def fits_table(flood: str, fits: Sequence[FloodFit]) -> Table:
    columns = {DISTRIBUTIONS[fit.estimator].name: fit.levels for fit in fits}
    return levels_table(f"{flood.capitalize()} by return period, in {unit_name('m³/s')}", columns)


def parameters_table(fits: Sequence[FloodFit]) -> Table:
    return Table(
        "Fitted parameters. Pearson III has a mean, standard deviation and skew; elsewhere a negative shape is a "
        "heavy tail",
        ("Distribution", "Fitted to", "Location", "Scale", "Shape"),
        tuple(map(_parameters_row, fits)),
    )


def _parameters_row(fit: FloodFit) -> tuple[str, ...]:
    distribution, flow = DISTRIBUTIONS[fit.estimator], shown("m³/s")
    location, scale, shape = astuple(fit.parameters)
    if distribution.logarithmic:
        fitted_to, values = f"log10 of {flow.name}", (location + math.log10(flow.factor), scale, shape)
    else:
        fitted_to, values = flow.name, (flow.of(location), flow.of(scale), shape)
    return distribution.name, fitted_to, *(number(value, 5) for value in values)
