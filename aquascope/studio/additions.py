"""Steps that a follow-up can add to a plan, and the words that ask for each."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError, UnreachableError, UnsupportedRecordError
from aquascope.core.numbers import quantity
from aquascope.core.words import fold
from aquascope.explore.catalogue import find_tool
from aquascope.explore.site import PROBLEMS, SiteAssessment, assess_site
from aquascope.explore.site_records import KINDS, has
from aquascope.methods.registry.method import RecordKind
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Station
from aquascope.studio.data import recorder
from aquascope.studio.roles.methodologist import with_steps
from aquascope.studio.workspace import Workspace
from aquascope.study.faults import faults, step_faults
from aquascope.study.gates import Gate, settled
from aquascope.study.plan import Step

# A gauge further off than this says little about the site.
FURTHEST_KM = 100
_LISTED_KM = 25
_MOST_OPENED = 3
_NAMED = re.compile(r"\b(?:gau?ge|station|well) (\S*\d{4}\S*)", re.IGNORECASE)


class _Site(NamedTuple):
    workspace: Workspace
    pack: Pack
    words: str

    def recon(self, problem: str) -> SiteAssessment:
        site, area = self.workspace.site, self.workspace.planned.intake.get("area_km2")
        area_km2 = area if isinstance(area, int | float) else None
        return assess_site(site.lat, site.lon, site.gauge, problem, area_km2, pack=self.pack)

    def holder(self, kind: RecordKind, problem: str = "flood_risk") -> Station:
        recon = self.recon(problem)
        if kind not in recon.records:
            raise UnsupportedRecordError(f"the site has no {KINDS[kind].name}")
        return recon.records[kind].station

    def position(self) -> dict[str, float]:
        site = self.workspace.planned.site
        if site.lat is None or site.lon is None:
            raise UnsupportedRecordError("the study has no position; start it at a gauge or a point")
        return {"lat": site.lat, "lon": site.lon}


class Addition(NamedTuple):
    """`pattern` sees folded words."""

    name: str
    pattern: str
    steps: Callable[[_Site], list[Step]]


def _step(tool: str, rationale: str, method: str | None = None, *gates: Gate, **arguments: object) -> Step:
    """An added step is optional: it gives context, and the answer does not rest on it."""
    settings = find_tool(tool).settings(arguments)
    return Step("added", tool, rationale, settings, method, tuple(map(settled, gates)), optional=True)


def _on(station: Station) -> dict[str, str]:
    return {"source": station.source, "station_id": station.station_id}


def _next_gauge(site: _Site) -> list[Step]:
    study = site.workspace.planned
    used = {f"{step.arguments.get('source')}/{step.arguments.get('station_id')}" for step in study.all_steps}
    kind: RecordKind = "groundwater_level" if study.playbook == "groundwater_decline" else "floods"
    tool = "analyze_station" if kind == "floods" else "groundwater_index"
    if named := _NAMED.search(site.words):
        station = site.pack.station(named[1].rstrip(".,?!"))
        if not has(station, kind):
            raise UnsupportedRecordError(f"{station.name} has no {KINDS[kind].name}")
        return [] if station.id in used else [_step(tool, f"Set {station.name} beside the site.", **_on(station))]
    for away, station in _around(site, used):
        if has(station, kind):
            why = f"Set the next gauge beside the site: {station.name}, {quantity(away, 'km')} away."
            return [_step(tool, f"{why} It is chosen by distance alone, and may be on another river.", **_on(station))]
    raise UnsupportedRecordError(f"no other such record could be had within {quantity(FURTHEST_KM, 'km')}")


def _around(site: _Site, used: set[str]) -> Iterator[tuple[float, Station]]:
    """Nearest first. A station that is only listed costs a request to look into, so few are."""
    lat, lon = site.position().values()
    recorded = [near for near in site.pack.nearest_recorded(lat, lon) if near[0] <= FURTHEST_KM]
    known = used | {station.id for _, station in recorded}
    listed = [near for near in site.pack.within(lat, lon, _LISTED_KM) if near[1].id not in known][:_MOST_OPENED]
    for away, station in sorted([*recorded, *listed], key=lambda near: near[0]):
        if station.id not in used:
            with suppress(UnreachableError):
                yield away, station if station.id in known else site.pack.station(station.id)


def _donors(site: _Site) -> list[Step]:
    recon = site.recon("ungauged_flow")
    where = {**site.position(), "area_km2": recon.context.area_km2, "gauge": _gauge(recon)}
    if not recon.context.donors:
        raise UnsupportedRecordError(recon.context.no_donors or "no gauged catchment is near enough to be a donor")
    return [
        _step(
            "similar_basins",
            "Find the gauged catchments most like the site.",
            "similar_basins",
            Gate("min_donors"),
            **where,
        ),
        _step(
            "regionalize_signatures",
            "Transfer their flows to the site, for comparison.",
            "regionalize_signatures",
            Gate("min_donors"),
            **where,
        ),
    ]


def _gauge(recon: SiteAssessment) -> str | None:
    return recon.gauge if recon.station and recon.station.source != UPLOAD else None


def _duration(site: _Site) -> list[Step]:
    why = "Read the flows that are exceeded for given shares of the time."
    return [_step("flow_duration", why, "flow_duration", **_on(site.holder("discharge")))]


def _trend(site: _Site) -> list[Step]:
    study = site.workspace.planned
    tests = (step for step in study.steps if step.method == "trend_mann_kendall")
    if any(f"{step.arguments.get('source')}/{step.arguments.get('station_id')}" == study.site.gauge for step in tests):
        return []
    problem = playbooks.load(study.playbook).problem or study.playbook
    kind = PROBLEMS[problem][0]
    if kind in ("floods", "discharge"):
        why = "Test the annual floods for a trend with Mann-Kendall."
        return [
            _step(
                "analyze_station", why, "trend_mann_kendall", Gate("not_empty", "trend"), **_on(site.holder("floods"))
            )
        ]
    station, variable = site.holder(kind, problem), site.recon(problem).records[kind].variable
    return [
        _step("trend_test", "Test the annual values for a trend with Mann-Kendall.", variable=variable, **_on(station))
    ]


def _drought(site: _Site) -> list[Step]:
    study = playbooks.plan("drought_status", site.recon("drought_status"))
    if isinstance(study, playbooks.Declined):
        raise InputError(f"The drought indices cannot be added. {study.reason}")
    step = next((step for step in study.steps if step.tool == "drought_indices"), None)
    if step is None:
        raise UnsupportedRecordError("there is no long rain record near the site, and ERA5 cannot be reached")
    return [replace(step, method=None, depends_on=(), optional=True, fallback=None)]


def _baseflow(site: _Site) -> list[Step]:
    why = "Separate the flow that comes from storage in the ground."
    return [_step("baseflow", why, "baseflow_separation", **_on(site.holder("discharge")))]


def _modelled(site: _Site) -> list[Step]:
    recon, why = site.recon("flood_risk"), "Cross-check against the modelled flow and the ERA5 climate of the point."
    if not recon.context.reanalysis:
        raise UnsupportedRecordError("the modelled sources cannot be reached")
    return [_step("anywhere", why, None, **site.position(), gauge=_gauge(recon), area_km2=recon.context.area_km2)]


ADDITIONS = (
    Addition(
        "the nearest gauge",
        r"\b(nearest|next|closest|nearby|another|other|second|(up|down) ?stream) (gau?ge|station|well)"
        r"|\b(gau?ge|station|well) (\w+ ){0,2}\w*\d{4}",
        _next_gauge,
    ),
    Addition("the donors", r"\b(donors?|regional\w*(?! skew)|neighbou?rs?|similar (basins|catchments))\b", _donors),
    Addition("flow duration", r"\b(flow duration|duration curve|fdc|q9[059]|low flows?)\b", _duration),
    Addition("a trend test", r"\b(trends?|mann kendall)\b", _trend),
    Addition("the drought indices", r"\b(spi|spei|droughts?)\b", _drought),
    Addition("baseflow", r"\b(base ?flow|bfi)\b", _baseflow),
    Addition("a cross-check by GloFAS and ERA5", r"\b(glofas|geoglows|era ?5|cross ?check)\b", _modelled),
)


def asked_for(words: str) -> list[Addition]:
    text = fold(words)
    if re.search(r"\b(remove|drop|delete|without|don t|do not|no need)\b", text):
        return []
    return [addition for addition in ADDITIONS if re.search(addition.pattern, text)]


def with_additions(workspace: Workspace, words: str, pack: Pack | None) -> Workspace:
    """The workspace itself if its plan already has all that the words ask for."""
    reads = recorder(workspace, pack)
    site, changed = _Site(workspace, reads.pack, words), workspace
    for addition in asked_for(words):
        try:
            steps = addition.steps(site)
            recon = site.recon("flood_risk") if any(step.method for step in steps) else None
            if found := [fault for step in steps for fault in step_faults(step, {}, recon)]:
                raise UnsupportedRecordError(found[0].partition(": ")[2].rstrip("."))
        except UnsupportedRecordError as reason:
            raise InputError(f"The study cannot add {addition.name}, because {reason}.") from reason
        if (study := with_steps(changed.planned, steps)) != changed.study:
            changed = replace(changed.with_plan(study), added=(*changed.added, *steps)).noting(
                f"Added {addition.name}."
            )
    if found := faults(changed.planned):
        raise InputError(found[0])
    return workspace if changed is workspace else replace(changed, data=reads.inputs())
