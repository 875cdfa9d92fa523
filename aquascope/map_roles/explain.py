"""Explain this view: a few pinned notes on what is drawn."""

from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile

import numpy as np

from aquascope.core.errors import AquaScopeError
from aquascope.map_roles.layers import findings
from aquascope.map_roles.layers.catalogue import LAYERS, STATUSES, SheetName
from aquascope.map_roles.layers.extremes import RANKS
from aquascope.map_roles.layers.findings import Finding
from aquascope.map_roles.layers.gauges import GaugeStatus
from aquascope.map_roles.layers.survey import Survey
from aquascope.map_roles.layers.view import MapView
from aquascope.map_roles.notes import Offer
from aquascope.sources.pack import Pack

LEAST_NOTES, MOST_NOTES = 3, 5
_LONGEST_SPELL = 240

# The notes that matter, and those that only fill a sparse view.
_Read = tuple[list[Finding], list[Finding]]


def offer(view: MapView, drawn: Mapping[SheetName, str], pack: Pack) -> Offer:
    """`drawn` holds the sheets that are on screen, each with its date in words."""
    survey, main, spare, unchecked = Survey(view, pack), list[Finding](), list[Finding](), list[str]()
    for layer in LAYERS.values():
        for sheet in (sheet for sheet in layer.sheets if sheet in drawn):
            try:
                notes, fillers = _READERS[sheet](survey) if sheet in _READERS else ([], [])
            except AquaScopeError as trouble:
                unchecked.append(f"{layer.title}: {trouble}")
                continue
            main, spare = main + notes, spare + fillers
        if pictured := {sheet: drawn[sheet] for sheet in layer.sheets if sheet in drawn and sheet not in _READERS}:
            main.append(findings.picture(layer, pictured, *view.box.centre))
    headline = [each for each in main if each.kind == "shares"]
    rest = [each for each in main if each.kind != "shares"] + spare[: max(0, LEAST_NOTES - len(main))]
    notes = [*headline, *sorted(rest, key=lambda each: each.precedence)]
    line = "" if notes else "The layers have drawn nothing in this view. Try another place, date or layer."
    return Offer("explain", notes, 1, MOST_NOTES, line, tuple(unchecked))


def _shown(survey: Survey) -> tuple[int, ...]:
    return tuple(rank for rank, name in enumerate(STATUSES) if name in (survey.view.focus or STATUSES))


def _basins(survey: Survey) -> _Read:
    land, month = survey.land, survey.status_map.month
    areas = land.class_areas_km2()
    if not (mapped := float(areas.sum())):
        return [], []
    if len(shown := _shown(survey)) < len(STATUSES):
        if not (patches := land.patches(shown, 1)):
            return [], []
        # Dry and wet basins that touch are not one area.
        sides = [tuple(rank for rank in side if rank in shown) for side in ((0, 1), (3, 4), (2,))]
        found = [[survey.area(patch, side) for patch in land.patches(side, LEAST_NOTES)] for side in sides]
        share = findings.focus_share(float(areas[list(shown)].sum()) / mapped, shown, patches[0], month)
        return [share, *(side[0] for side in found if side)], [each for side in found for each in side[1:]]
    below, above = (float(areas[list(ranks)].sum()) / mapped for _, ranks in RANKS.values())
    notes = [findings.land_shares(below, above, mapped, land.patches((0, 1, 2, 3, 4), 1)[0], month)]
    spare = []
    for far, either in RANKS.values():
        notes += [survey.area(patch, either) for patch in land.patches(either, 1)]
        spare += [survey.area(patch, far) for patch in land.patches(far, 1)]
    spare += [survey.area(patch, (2,)) for patch in land.patches((2,), 1)]
    # What lies within one of the largest areas, and is all of it, would say the same thing twice.
    return notes, [each for each in spare if all(each.size != note.size for note in notes)]


def _gauges(survey: Survey) -> _Read:
    seen = [status for status in survey.statuses if status.standing.rank in _shown(survey)]
    if not seen:
        return [], []
    first, *others = map(findings.gauge_status, seen)
    tally = [findings.gauge_tally(seen)] if others and seen == survey.statuses else []
    return [first, *tally, *_spell(seen[0])], others


def _spell(status: GaugeStatus) -> Iterator[Finding]:
    """For how many months a gauge had been on its side of normal."""
    months = (np.datetime64(status.when[:7]) - np.arange(_LONGEST_SPELL).astype("timedelta64[M]")).astype(str).tolist()
    for side, (_, ranks) in RANKS.items():
        standings = map(status.gauge.seasons.standing, months)
        length = len(list(takewhile(ranks.__contains__, (standing and standing.rank for standing in standings))))
        if length > 1 and status.standing.rank in ranks:
            yield findings.gauge_spell(status, side, months[length - 1], length)


def _gauge_floods(survey: Survey) -> _Read:
    floods, quiet = survey.gauge_floods
    found = sorted(map(findings.gauge_flood, floods), key=lambda each: (-each.severity, -each.size))
    return found[:2], found[2:] + [findings.no_flood(gauge, survey.gauge_date) for gauge in quiet[:1]]


def _forecast(survey: Survey) -> _Read:
    found = [findings.forecast(reach, str(survey.ahead.read)) for reach in survey.forecasts()[:LEAST_NOTES]]
    return found[:1], found[1:]


def _reported(survey: Survey) -> _Read:
    found = survey.reports(LEAST_NOTES)
    return found[:1], found[1:]


_READERS: dict[SheetName, Callable[[Survey], _Read]] = {
    "basins": _basins,
    "gauges": _gauges,
    "gauge_floods": _gauge_floods,
    "forecast": _forecast,
    "reported": _reported,
}
