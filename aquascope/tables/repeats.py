"""Times that a file lists more than once."""

from dataclasses import replace

import numpy as np

from aquascope.core.numbers import count
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.methods.annual_floods import run_starts
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.reading import Finding
from aquascope.tables.readings import Readings
from aquascope.tables.table import Mask

_OPTIONS = {"first": "The first", "last": "The last", "mean": "Their mean", "max": "The largest"}
# Past this share of the times, disagreement is no slip: the file may hold two sites or two versions.
_SLIPS = 0.02
_SUNDAY = 3


def without_repeats(read: Readings, inquiry: Inquiry, *, ranked: bool) -> Readings:
    """Copies count once. A few values that disagree become gaps, and more than a few are asked about."""
    if (read.instants[1:] != read.instants[:-1]).all():
        return read
    starts = run_starts(read.instants)
    if ranked:
        return read.take(starts)
    sizes = np.diff(starts, append=read.values.size)
    highest = np.fmax.reduceat(read.values, starts)
    differ = highest > np.fmin.reduceat(read.values, starts)
    # When clocks go back, an hour early on a Sunday happens twice.
    days, clock = np.divmod(read.seconds[starts], SECONDS_PER_DAY)
    twice = (sizes == 2) & (days % 7 == _SUNDAY) & (clock >= 3600) & (clock <= 3 * 3600) & (not read.zoned)
    if 2 * twice.sum() > (sizes > 1).sum() and clock.any():
        differ &= ~twice
    else:
        twice[:] = False

    def first(rows: Mask) -> str:
        moment = str(np.datetime64(int(read.seconds[starts[rows.argmax()]]), "s"))
        return moment[: {"year": 4, "month": 7, "day": 16}[read.precision]].removesuffix("T00:00").replace("T", " ")

    if (copies := (sizes > 1) & ~differ & ~twice).any():
        inquiry.find(
            Finding(
                "duplicates",
                f"{read.name} has duplicate rows for {count(int(copies.sum()), 'time')}, the first {first(copies)}. "
                "Each counts once.",
            )
        )
    kept, values = np.zeros(read.values.size, bool), read.values.copy()
    kept[starts] = kept[starts[twice] + 1] = True
    if differ.any():
        rule = inquiry.choices.repeats
        times = count(int(differ.sum()), "time")
        text = f"{read.name} has more than one row for {times} with different values, the first {first(differ)}."
        if rule or differ.sum() > _SLIPS * starts.size or read.variable == "annual_peak" or read.precision == "year":
            inquiry.settle("repeats", f"{text} Which of the duplicates should count?", _OPTIONS, rule)
        if rule == "last":
            kept[starts[differ]], kept[(starts + sizes - 1)[differ]] = False, True
        elif rule in ("mean", "max"):
            values[starts[differ]] = (highest if rule == "max" else np.add.reduceat(read.values, starts) / sizes)[
                differ
            ]
        elif not rule:
            kept[starts[differ]] = False
        fate = (
            f"{_OPTIONS[rule]} of the duplicates counts."
            if rule
            else "These duplicates are left out; --repeats keeps one."
        )
        inquiry.find(Finding("duplicates", f"{text} {fate}"))
    return replace(read, values=values).take(kept)
