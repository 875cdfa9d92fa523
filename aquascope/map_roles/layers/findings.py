"""Things worth a pin. Each has one wording, true on its own, whose words of severity follow from its numbers."""

import math
from bisect import bisect_right
from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from aquascope.core.numbers import count, exact, number, percent, quantity
from aquascope.core.words import listed
from aquascope.map_roles.actions import AddPin, Tone
from aquascope.map_roles.layers.areas import Patch
from aquascope.map_roles.layers.catalogue import RETURN_PERIODS, SHEETS, STATUS_NAMES, Layer, SheetName
from aquascope.map_roles.layers.gauges import Gauge, GaugeFlood, GaugeStatus, ModelFit, agencies
from aquascope.map_roles.layers.view import date_words, first_day, is_day
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.layers.floods import FloodedReach

Side = Literal["dry", "wet"]
# Among findings of one severity, the earlier kind comes first.
Kind = Literal["forecast", "flood", "area", "gauge", "missed", "reported", "shares", "summary"]

# The mean flow alone scores this (Knoben and others, 2019).
NO_SKILL_KGE = -0.41
VAST_KM2 = 500_000
BELOW_OR_ABOVE: dict[Side, str] = {"dry": "below", "wet": "above"}
_TONES: tuple[Tone, ...] = ("dry", "dry", "note", "wet", "wet")


class Severity(IntEnum):
    NOTE = 0
    NOTABLE = 1
    SEVERE = 2


class Finding(NamedTuple):
    """`size` orders those of one kind and severity. `key` is its place in its sheet's legend."""

    kind: Kind
    severity: Severity
    size: float
    pin: AddPin
    key: int = 0

    @property
    def precedence(self) -> tuple[int, int]:
        return -self.severity, get_args(Kind).index(self.kind)


def forecast(reach: FloodedReach, read: str, members: tuple[int, int] | None = None) -> Finding:
    """`members` are how many of the ensemble reach that return period's flow, and of how many."""
    years, day = reach.return_period, date_words(reach.day)
    text = (
        f"On GEOGLOWS reach {reach.river_id}, the forecast's mean rises to at least the model's "
        f"{years}-year flow, and is highest on {day}, at {quantity(reach.flow_m3s, 'm³/s')}."
    )
    if members:
        text += f" {members[0]} of its {members[1]} members {'reaches' if members[0] == 1 else 'reach'} that flow."
    severity = Severity(bisect_right((5, 25), years))
    source = f"Modelled: {SHEETS['forecast'].credit}, read on {date_words(read)}"
    tone: Tone = "severe" if severity == Severity.SEVERE else "warning"
    pin = AddPin(reach.lat, reach.lon, f"{years}-year flow forecast for {day}", text, source, tone)
    return Finding("forecast", severity, years * 1e6 + reach.flow_m3s, pin, bisect_right(RETURN_PERIODS, years) - 1)


def area(patch: Patch, ranks: tuple[int, ...], month: str, gazetteer: Gazetteer) -> Finding:
    """`ranks` are the classes that make up the patch."""
    state, (town, km) = _classes(ranks), gazetteer.landmark(patch.lat, patch.lon)
    where = f"near {town}" if km < 50 else f"{quantity(km, 'km', 2)} from {town}"
    size, tone = quantity(patch.area_km2, "km²", 2), _TONES[ranks[0]]
    text = (
        f"In {date_words(month)}, modelled river flow was {state} across {size} of adjoining basins, around "
        f"a point {where} ({_roughly(patch.lat, patch.lon)})."
    )
    pin = AddPin(patch.lat, patch.lon, f"{size} with rivers {state}", text, _basins(month), tone)
    vast = ranks in ((0,), (4,)) and patch.area_km2 >= VAST_KM2
    return Finding("area", Severity((tone != "note") + vast), patch.area_km2, pin)


def land_shares(below: float, above: float, mapped_km2: float, at: Patch, month: str) -> Finding:
    """Each share is followed at once by what it is a share of, so that it cannot be read as a flow."""
    text = (
        f"In {date_words(month)}, {_share(below)} of the mapped land in view had modelled river flow below or much "
        f"below normal, and {_share(above)} of that land had it above or much above normal. The mapped land in view "
        f"covers {quantity(mapped_km2, 'km²', 2)}."
    )
    share, rivers = (below, "low") if below >= above else (above, "high")
    title = f"{_share(share)} of the mapped land had {rivers} rivers" if share else "Normal flow on all mapped land"
    return Finding("shares", Severity.NOTE, share, AddPin(at.lat, at.lon, title, text, _basins(month)))


def focus_share(share: float, ranks: tuple[int, ...], at: Patch, month: str) -> Finding:
    text = (
        f"In {date_words(month)}, {_share(share)} of the mapped land in view had modelled river flow "
        f"{_classes(ranks)}. The other classes are hidden."
    )
    title = f"{_share(share)} of the mapped land had rivers {_classes(ranks)}"
    return Finding("shares", Severity.NOTE, share, AddPin(at.lat, at.lon, title, text, _basins(month)))


def gauge_status(status: GaugeStatus) -> Finding:
    gauge, when, standing = status
    name, season = STATUS_NAMES[standing.rank], date_words(when).rpartition(" ")[0]
    flow, high = quantity(standing.flow, "m³/s"), standing.percentile > 50
    passed, way = (standing.lower, "higher") if high else (standing.higher, "lower")
    record = passed == standing.compared
    if is_day(when):
        days = "on any day" if record else f"on {_share(passed / standing.compared)} of days"
        said = f"On {date_words(when)}, the flow at {gauge.name} was {name}, at {flow}"
        against = f"{days} within a week of {season} in {standing.years} other years"
    else:
        said = f"In {date_words(when)}, the mean flow at {gauge.name} was {name}, at {flow}"
        against = f"in {season} of {'all' if record else f'{passed} of'} {standing.years} other years"
    text, source = f"{said}: {way} than {against}.", f"{gauge.credit}; {date_words(when)}"
    pin = AddPin(gauge.lat, gauge.lon, f"{gauge.name}: {name}", text, source, _TONES[standing.rank], gauge.id)
    severity = Severity((standing.rank in (0, 4)) + record)
    return Finding("gauge", severity, abs(standing.percentile - 50), pin, standing.rank)


def gauge_tally(statuses: list[GaugeStatus]) -> Finding:
    ranks, when = [status.standing.rank for status in statuses], date_words(statuses[0].when)
    classes = [f"{name} at {ranks.count(rank)}" for rank, name in enumerate(STATUS_NAMES) if rank in ranks]
    said = listed(classes) if len(classes) > 1 else f"{STATUS_NAMES[ranks[0]]} at every one"
    text = f"Of the {len(ranks)} long records at hand in this view, the flow for {when} was {said}."
    off = sum(rank != STATUS_NAMES.index("normal") for rank in ranks)
    title, at = f"{off} of {len(ranks)} gauges outside their normal range", statuses[-1].gauge
    source = f"{agencies([status.gauge for status in statuses])}; {when}"
    return Finding("summary", Severity.NOTE, off, AddPin(at.lat, at.lon, title, text, source))


def no_flood(gauge: Gauge, when: str) -> Finding:
    during = f"{'On' if is_day(when) else 'Throughout'} {date_words(when)}"
    text = f"{during}, the daily mean flow at {gauge.name} was under its median annual flood."
    source = f"{gauge.credit}; {date_words(when)}"
    pin = AddPin(gauge.lat, gauge.lon, f"No flood: {gauge.name}", text, source, "note", gauge.id)
    return Finding("summary", Severity.NOTE, 0, pin)


def picture(layer: Layer, dated: dict[SheetName, str], lat: float, lon: float) -> Finding:
    """Of a layer that comes as colours or lines alone."""
    text = f"{layer.about} It is drawn as published, and no number is read from it."
    source = ". ".join(f"{SHEETS[sheet].credit}; {when}" for sheet, when in dated.items())
    title = f"{layer.title}, {listed(list(dated.values()))}"
    return Finding("summary", Severity.NOTE, 0, AddPin(lat, (lon + 180) % 360 - 180, title, text, source))


def gauge_spell(status: GaugeStatus, side: Side, first: str, months: int) -> Finding:
    gauge, way, last = status.gauge, BELOW_OR_ABOVE[side], date_words(status.when[:7])
    text = (
        f"The monthly mean flow at {gauge.name} was {way} or much {way} normal in each of the {months} months from "
        f"{date_words(first)} to {last}."
    )
    title = f"{months} months running {way} normal"
    pin = AddPin(gauge.lat, gauge.lon, title, text, f"{gauge.credit}; to {last}", side, gauge.id)
    return Finding("summary", Severity.NOTE, months, pin)


def gauge_flood(flood: GaugeFlood) -> Finding:
    gauge, day = flood.gauge, date_words(flood.day)
    key = 2 if not flood.larger else int(flood.larger < flood.years / 10)
    measure, series = ("peaked at", "peaks") if flood.instantaneous else ("had a daily mean flow of", "maxima")
    # The agency's own record may be longer, and hold a greater flood.
    held = f"{flood.years} annual {series} at hand, from {str(gauge.floods[0].dates[0])[:4]} on,"
    passed = f"{flood.larger or 'None'} of the {held} {'is' if flood.larger < 2 else 'are'}"
    text = (
        f"On {day}, {gauge.name} {measure} {quantity(flood.flow, 'm³/s')}, against a median annual flood of "
        f"{quantity(flood.median, 'm³/s')}. {passed} higher."
    )
    title = f"{('Flood', 'Major flood', 'Record flood')[key]}: {gauge.name}"
    pin = AddPin(gauge.lat, gauge.lon, title, text, f"{gauge.credit}; {day}", "severe" if key else "warning", gauge.id)
    return Finding("flood", Severity(key), flood.flow / flood.median, pin, key)


def reported(lat: float, lon: float, news: int, radar: int, month: str) -> Finding:
    seen = [count(news, "news report")] * bool(news) + [count(radar, "radar detection")] * bool(radar)
    when = date_words(month)
    text = (
        f"For {when}, the archive has {' and '.join(seen)} of flooding in the grid cell at {_roughly(lat, lon)}. "
        "A count is no measure of a flood's size."
    )
    pin = AddPin(lat, lon, f"Flooding reported in {when}", text, f"{SHEETS['reported'].credit}; {when}", "warning")
    return Finding("reported", Severity.NOTE, news + math.log1p(radar) / 20, pin, int(not news))


def missed(fit: ModelFit) -> Finding:
    gauge, years = fit.gauge, f"{first_day(fit.first).year}–{first_day(fit.last).year}"
    text = (
        f"The GEOGLOWS model misses the river at {gauge.name}: its flow scores a KGE of {number(fit.kge)} against "
        f"{exact(fit.days)} days of the gauge, where the gauge's own mean would score {number(NO_SKILL_KGE)}. Do not "
        "rely on the model's status or forecast here."
    )
    source = f"{fit.credit}, against {gauge.credit}; {years}"
    pin = AddPin(gauge.lat, gauge.lon, f"The model misses {gauge.name}", text, source, "warning", gauge.id)
    return Finding("missed", Severity.NOTABLE, -fit.kge, pin)


def _classes(ranks: tuple[int, ...]) -> str:
    names = sorted((STATUS_NAMES[rank] for rank in ranks), key=lambda name: (name == "normal", len(name)))
    return " or ".join(names).replace(" normal or", " or", 0 if "normal" in names else -1)


def _basins(month: str) -> str:
    return f"Modelled: {SHEETS['basins'].credit}; {date_words(month)}"


def _share(fraction: float) -> str:
    """In whole per cents, but never none or all when it is not."""
    if 0 < fraction < 0.01 or 0.99 < fraction < 1:
        return f"under {percent(0.01)}" if fraction < 0.01 else f"over {percent(0.99)}"
    return percent(round(fraction, 2))


def _roughly(lat: float, lon: float) -> str:
    return f"{abs(lat):.1f}° {'S' if lat < 0 else 'N'}, {abs(lon):.1f}° {'W' if lon < 0 else 'E'}"
