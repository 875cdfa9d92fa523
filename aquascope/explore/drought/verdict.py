"""The answer that the drought indices give to a question about a period."""

from typing import Literal

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact
from aquascope.core.facts.drought import DroughtVerdict, IndexDivergence
from aquascope.core.grades import MEANINGS
from aquascope.explore.drought.spells import Index, dated_status

DroughtPeriod = Literal["now", "last 3 months", "last 12 months", "whole record"]
PERIOD_MONTHS = {"last 3 months": (3,), "last 12 months": (12,)}

# One dry month is weather. It takes a season to make a drought.
_SHORTEST_MONTHS = 3
_RECENT_YEARS = 10


def findings(
    indices: list[Index], period: DroughtPeriod | None, threshold: float, as_of_year: int | None
) -> list[Fact]:
    """`indices` has the longest timescale first."""
    statuses, history = [index.status() for index in indices], indices[0].history(threshold)
    if period is None:
        return [*statuses, *history]
    if period == "whole record":
        return [*reversed(history), *statuses, *_divergence(indices)]
    if period in PERIOD_MONTHS:
        asked = [index for index in indices if index.timescale in PERIOD_MONTHS[period]]
    else:
        asked = [index for index in indices if index.timescale >= _SHORTEST_MONTHS] or indices
    if not asked:
        raise UnsupportedRecordError(f"no index could be made for the {period}")
    verdict = _verdict(asked, threshold)
    basis, ended = dated_status(verdict.basis, verdict.month, as_of_year)
    return [replace(verdict, basis=basis), *ended, *statuses, *history, *_divergence(indices)]


def _verdict(asked: list[Index], threshold: float) -> DroughtVerdict:
    """The verdict has the grade of the best index that supports it."""
    month = max(index.latest().month for index in asked)
    current = [index for index in asked if index.latest().month == month]
    dry = [index for index in current if index.latest().dryness.endswith("dry")]
    shown = dry or [min(current, key=lambda index: index.latest().value)]
    basis = min((index.basis for index in dry or current), key=lambda basis: list(MEANINGS).index(basis.grade))
    running = [event.start for index in current for event in index.events(threshold)[-1:] if event.ongoing]
    readings = tuple((index.name, index.timescale, index.latest().value) for index in shown)
    return DroughtVerdict(basis, month, readings, bool(dry), min(running, default=None))


def _divergence(indices: list[Index]) -> list[Fact]:
    pair = {index.name: index for index in indices if index.timescale == indices[0].timescale}
    if len(pair) < 2:
        return []
    gaps = (pair["SPEI"].series.values - pair["SPI"].series.values)[-12 * _RECENT_YEARS :]
    if np.isnan(gaps).mean() > 0.5:
        return []
    return [IndexDivergence(pair["SPEI"].basis, indices[0].timescale, _RECENT_YEARS, float(np.nanmean(gaps)))]
