"""What if, in the page. A catchment is fitted on first use and kept, so that a slider only has to run it."""

import re

from msgspec.structs import replace

from aquascope.bridge.attached import TableRef
from aquascope.bridge.request import Emit, Request
from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import NotEstablished
from aquascope.core.facts.runoff import RunoffModelFit
from aquascope.core.facts.scenarios import FlowResponse, Lever, Scenario, months_in_words
from aquascope.core.figures import Figure
from aquascope.core.numbers import quantity, unit_name
from aquascope.core.sentences import Sentence, say
from aquascope.core.unit_system import change_in, shown, unit_system
from aquascope.core.value import Value
from aquascope.locks.picks import ModelReply
from aquascope.locks.seasons import season_months
from aquascope.map_roles.what_if.catchment import Catchment, fit
from aquascope.map_roles.what_if.prospect import Prospect, WhatIfSite, prospect
from aquascope.map_roles.what_if.reading import WhatIfReading, read_what_if
from aquascope.map_roles.what_if.response import respond
from aquascope.sources.pack import UPLOAD, Pack

_MOST_KEPT = 3
_kept: dict[str, Catchment] = {}


class Slider(Value, frozen=True):
    """Its stops and its seasons, each with the words for it. No months is the whole year."""

    lever: Lever
    label: str
    stops: tuple[tuple[float, str], ...]
    seasons: tuple[tuple[tuple[int, ...], str], ...]


class WhatIfView(Value, frozen=True):
    """A model that failed its test has no sliders, and `gaps` says why. `gaps` are what is not established."""

    title: str
    sliders: tuple[Slider, ...]
    changes: tuple[Sentence, ...]
    gaps: tuple[Sentence, ...]
    skill: tuple[Sentence, ...]
    limits: tuple[Sentence, ...]
    figures: tuple[Figure, ...]


class TableProspect(Value, frozen=True):
    """What the table leaves to be asked. An area is typed in `area_unit`, each of which is `area_factor` km²."""

    prospect: Prospect
    needs_area: bool
    needs_lat: bool
    area_unit: str
    area_factor: float


class OfferTableWhatIf(Request, frozen=True):
    table: TableRef

    def answer(self, pack: Pack, _: Emit) -> TableProspect:
        site, pack = _with_table(WhatIfSite(None), self.table, pack)
        station = pack.station(site.station or "")
        return TableProspect(
            prospect(site, pack),
            not station.area_km2 and not station.holds("runoff"),
            not station.holds("evaporation"),
            unit_name("km²"),
            shown("km²").to_si(1),
        )


class ReadWhatIf(Request, frozen=True):
    words: str
    lat: float | None
    model: ModelReply | None

    def answer(self, pack: Pack, _: Emit) -> WhatIfReading:
        return read_what_if(self.words, self.model, lat=self.lat)


class RunWhatIf(Request, frozen=True):
    site: WhatIfSite
    table: TableRef | None
    scenario: Scenario

    def answer(self, pack: Pack, _: Emit) -> WhatIfView:
        catchment = self._catchment(pack)
        result = respond(catchment, self.scenario)
        changes = [fact for fact in result.facts if isinstance(fact, FlowResponse)]
        gaps = [fact for fact in result.facts if isinstance(fact, NotEstablished)]
        skill = [fact for fact in result.facts if isinstance(fact, RunoffModelFit)]
        limits = [fact for fact in result.facts if fact not in (*changes, *gaps, *skill)]
        return WhatIfView(
            f"With {self.scenario}" if changes else "",
            _sliders(catchment, self.scenario, self.site.lat) if catchment.sets.size else (),
            tuple(map(say, changes)),
            tuple(map(say, gaps)),
            tuple(map(say, skill)),
            tuple(map(say, limits)),
            result.figures,
        )

    def _catchment(self, pack: Pack) -> Catchment:
        # Some of its facts have units in their words.
        key = repr((self.site, self.table, unit_system()))
        if key not in _kept:
            site, pack = _with_table(self.site, self.table, pack)
            try:
                fitted = fit(site, pack)
            except UnsupportedRecordError as reason:
                raise InputError(f"What if cannot run here, because {reason}.") from reason
            if len(_kept) == _MOST_KEPT:
                del _kept[next(iter(_kept))]
            _kept[key] = fitted
        return _kept[key]


def _with_table(site: WhatIfSite, table: TableRef | None, pack: Pack) -> tuple[WhatIfSite, Pack]:
    if not table:
        return site, pack
    upload = table.upload()
    return replace(site, station=f"{UPLOAD}/{upload.name}"), pack.with_uploads([upload])


def _sliders(catchment: Catchment, scenario: Scenario, lat: float | None) -> tuple[Slider, ...]:
    degrees, flow = shown(change_in("°C")), shown("m³/s")
    mean = flow.of(float(catchment.today[0].mean()))
    rounded = (digit * 10.0**power for power in range(-4, 6) for digit in (1, 1.5, 2, 3, 5, 7))
    degree_steps = range(-4, 11) if degrees.factor != 1 else [half / 2 for half in range(-4, 13)]
    tracks: dict[Lever, tuple[str, str, list[float]]] = {
        "rain_pct": ("Rain", "%", [*range(-50, 51, 5)]),
        "warming_c": ("Warming", change_in("°C"), [degrees.to_si(step) for step in degree_steps]),
        "evaporation_pct": ("Evaporation", "%", [*range(-30, 31, 5)]),
        "take_m3s": ("Take", "m³/s", [0, *(flow.to_si(each) for each in rounded if mean / 500 <= each <= mean / 2)]),
    }
    if catchment.inputs.temperature is None:
        del tracks["warming_c"]
    if not catchment.inputs.area_km2:
        del tracks["take_m3s"]
    seasons = [season_months(name, lat or 0) for name in ("spring", "summer", "autumn", "winter")]
    return tuple(
        Slider(
            lever,
            label,
            tuple(
                (value, "+" * (value > 0 and lever != "take_m3s") + quantity(value, unit))
                for value in sorted({*values, getattr(scenario, lever)})
            ),
            tuple(
                (months, re.sub(r"([A-Z]..)\w*", r"\1", months_in_words(months)) if months else "All year")
                for months in dict.fromkeys([(), *seasons, scenario.months.get(lever, ())])
            ),
        )
        for lever, (label, unit, values) in tracks.items()
    )
