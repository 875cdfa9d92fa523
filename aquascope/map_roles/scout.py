"""Scout: up to ten pins on what stands out in a view, whichever layers are on."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import get_args

import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import AquaScopeError, CancelledError, NoDataError, UnreachableError, UnsupportedRecordError
from aquascope.core.geography import EARTH_RADIUS_KM, Box, distance_km
from aquascope.core.numbers import count
from aquascope.explore.river_match import River, match_geoglows
from aquascope.map_roles.layers import findings
from aquascope.map_roles.layers.extremes import RANKS
from aquascope.map_roles.layers.findings import NO_SKILL_KGE, Finding
from aquascope.map_roles.layers.gauges import Gauge, ModelFit, long_gauges
from aquascope.map_roles.layers.survey import Survey
from aquascope.map_roles.layers.view import MapView, date_words
from aquascope.map_roles.notes import Depth, Offer
from aquascope.methods.runoff.skill import score, varies
from aquascope.sources.layers.floods import FloodedReach, member_peaks
from aquascope.sources.modelled.stations import geoglows_reach
from aquascope.sources.pack import Pack

MOST_PINS = 10
# GEOGLOWS takes 10 to 20 s over each ensemble and each history.
MOST_CHECKED = 3
LEAST_FIT_YEARS = 3
# An area is large if it is this size, or this share of the mapped land in view.
LARGE_KM2, LARGE_SHARE = 25_000, 0.05
# Pins keep this share of the view's width apart.
SPACING = 0.025
_MOST_WEIGHED = 300


class _Search:
    """Runs each look alone, and keeps account of those that failed or have yet to be fetched."""

    def __init__(self, pack: Pack, depth: Depth) -> None:
        self.packs = {"maps": pack.stored() if depth == "stored" else pack}
        self.packs["models"] = pack if depth == "models" else pack.stored()
        self._online, self.unchecked = not pack.transport.offline, dict[str, str]()
        self.pending: list[Depth] = []

    def attempt(self, what: str, depth: Depth, look: Callable[[], list[Finding]]) -> list[Finding]:
        try:
            return look()
        except CancelledError:
            raise
        except AquaScopeError as trouble:
            if isinstance(trouble, UnreachableError) and self._online and self.packs[depth].transport.offline:
                self.pending.append(depth)
            else:
                self.unchecked.setdefault(what, f"{what}: {trouble}")
            return []


def offer(view: MapView, pack: Pack, depth: Depth = "models") -> Offer:
    search = _Search(pack, depth)
    survey = Survey(view, search.packs["maps"])
    found = [
        *search.attempt("Floods ahead", "maps", lambda: _forecasts(survey, search)),
        *search.attempt("Basins", "maps", lambda: _areas(survey)),
        *search.attempt("Gauges", "maps", lambda: _at_gauges(survey)),
        *search.attempt("Reported floods", "maps", lambda: survey.reports(_MOST_WEIGHED)),
        *_misses(view, pack, search),
    ]
    pinned = _spread(found, view.box)
    when = f" for {date_words(view.date)}" if view.date else ""
    line = f"{count(len(pinned), 'finding')}{when}, the most severe first."
    if not pinned:
        line = f"Nothing stands out in what could be checked here{when}."
    elif len(found) > len(pinned):
        line += " Others are lesser, or lie beside these; go closer to see them."
    further = next((each for each in get_args(Depth) if each in search.pending), None)
    return Offer("scout", pinned, 0, MOST_PINS, line, tuple(search.unchecked.values()), further)


def _forecasts(survey: Survey, search: _Search) -> list[Finding]:
    read, reaches = str(survey.ahead.read), survey.forecasts()[:_MOST_WEIGHED]
    by_finding = {findings.forecast(reach, read): reach for reach in reaches}

    def with_members(reach: FloodedReach) -> list[Finding]:
        pack = search.packs["models"]
        flow = pack.return_periods(geoglows_reach(reach.river_id)).get(reach.return_period)
        peaks = member_peaks(reach.river_id, pack.transport)
        return [findings.forecast(reach, read, (sum(peak >= flow for peak in peaks), len(peaks)) if flow else None)]

    checked = {
        plain: fuller
        for plain in _spread(list(by_finding), survey.view.box)[:MOST_CHECKED]
        for fuller in search.attempt("Ensemble members", "models", partial(with_members, by_finding[plain]))
    }
    return [checked.get(plain, plain) for plain in by_finding]


def _areas(survey: Survey) -> list[Finding]:
    least = min(LARGE_KM2, LARGE_SHARE * survey.land.class_areas_km2().sum())
    return [
        survey.area(patch, far)
        for far, _ in RANKS.values()
        for patch in survey.land.patches(far, MOST_PINS)
        if patch.area_km2 >= least
    ]


def _at_gauges(survey: Survey) -> list[Finding]:
    """A gauge that is both in flood and at an extreme gets one pin, which says both."""
    floods = list(map(findings.gauge_flood, survey.gauge_floods[0]))
    if not survey.statuses and not floods:
        raise NoDataError("No long record at hand covers this view and date.")
    found = {each.pin.gauge: each for each in map(findings.gauge_status, survey.statuses) if each.severity}
    for flood in floods:
        status = found.get(flood.pin.gauge, flood)
        text = " ".join(dict.fromkeys([flood.pin.text, status.pin.text]))
        severity = max(flood.severity, status.severity)
        found[flood.pin.gauge] = flood._replace(severity=severity, pin=replace(flood.pin, text=text))
    return list(found.values())


def _misses(view: MapView, pack: Pack, search: _Search) -> list[Finding]:
    """At the open gauge, and then at those nearest the middle of the view."""
    gauges = long_gauges(view.box, view.gauge, pack, LEAST_FIT_YEARS)
    gauges = [gauge for gauge in gauges if gauge.station.years_of("discharge") >= LEAST_FIT_YEARS]
    gauges.sort(key=lambda gauge: (gauge.id != view.gauge, float(distance_km(*view.box.centre, gauge.lat, gauge.lon))))
    what, looks = "The model against the gauges", (partial(_miss, g, search.packs["models"]) for g in gauges)
    found = [miss for look in islice(looks, MOST_CHECKED) for miss in search.attempt(what, "models", look)]
    if len(gauges) > MOST_CHECKED:
        search.unchecked.setdefault(what, f"{what}: it is checked at {MOST_CHECKED} of the {len(gauges)} in view.")
    return found


def _miss(gauge: Gauge, pack: Pack) -> list[Finding]:
    area = gauge.station.area_km2
    river = River(gauge.lat, gauge.lon, area, None if area else float(gauge.daily.values.mean()))
    try:
        modelled = pack.record(match_geoglows(river, pack).station, "discharge")
    except UnsupportedRecordError as reason:
        raise NoDataError(f"{gauge.name} was left out, because {reason}.") from reason
    days, ours, theirs = np.intersect1d(gauge.daily.dates, modelled.dates, assume_unique=True, return_indices=True)
    if days.size < 365 * LEAST_FIT_YEARS or not varies(gauge.daily.values[ours]):
        return []
    kge = float(score("kge", modelled.values[theirs], gauge.daily.values[ours]))
    fit = ModelFit(gauge, kge, days.size, str(days[0]), str(days[-1]), modelled.origin.credit)
    return [findings.missed(fit)] if kge < NO_SKILL_KGE else []


def _spread(found: list[Finding], box: Box) -> list[Finding]:
    """The best of each kind, then the most severe with the kinds taking turns, and none on top of another."""
    apart_km = SPACING * EARTH_RADIUS_KM * math.radians(box.east - box.west) * math.cos(math.radians(box.centre[0]))
    left = sorted(found, key=lambda each: (each.precedence, -each.size))
    kept: list[Finding] = []
    while left and len(kept) < MOST_PINS:
        turns = Counter(each.kind for each in kept)
        best = min(left, key=lambda each: (each.kind in turns, -each.severity, turns[each.kind]))
        kept.append(best)
        away = distance_km(best.pin.lat, best.pin.lon, [f.pin.lat for f in left], [f.pin.lon for f in left])
        # That the model misses a river is worth saying beside anything else about it.
        left = [
            each
            for each, km in zip(left, away.tolist(), strict=True)
            if each is not best and (km > apart_km or (each.kind == "missed") != (best.kind == "missed"))
        ]
    return sorted(kept, key=lambda each: -each.severity)
