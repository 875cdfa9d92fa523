"""Chooses a playbook's branch for the data that exist, and fills it in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.grades import weakest
from aquascope.core.numbers import quantity
from aquascope.core.value import Value
from aquascope.explore.site import SiteAssessment, assess_site
from aquascope.playbooks.conditions import Scope, fill, holds, scope_of, with_period
from aquascope.playbooks.intake import IntakeField
from aquascope.playbooks.mistakes import require_valid
from aquascope.playbooks.schema import Branch, Playbook, Saying, load
from aquascope.playbooks.steps import Filler
from aquascope.sources.pack import Pack
from aquascope.study.checklist import citations_of
from aquascope.study.plan import DataNeed, Fallback, Intake, ReserveBranch, Site, Step, Study


class Declined(Value, frozen=True):
    """`needs` is data that the user could bring, with which the study could go ahead."""

    reason: str
    needs: DataNeed | None = None


def reconnoitre(playbook: Playbook, site: Site, intake: Intake, pack: Pack) -> SiteAssessment:
    """The reconnaissance for this playbook. It depends on the intake fields `area_km2` and `withhold`."""
    area = intake.get("area_km2")
    return assess_site(
        site.lat,
        site.lon,
        site.gauge,
        playbook.problem or playbook.id,
        area if isinstance(area, int | float) else None,
        bool(intake.get("withhold")),
        pack=pack,
    )


def open_fields(playbook: Playbook, intake: Intake, recon: SiteAssessment | None = None) -> list[IntakeField]:
    """The questions of the checklist that apply to this brief and have no answer yet, in order."""
    scope = scope_of(recon, intake)
    return [field for field in playbook.intake if field.ask and field.name not in intake and holds(field.when, scope)]


def with_defaults(
    playbook: Playbook, intake: Intake, recon: SiteAssessment | None = None
) -> tuple[Intake, dict[str, str]]:
    """The intake with its defaults, and for each question so answered a sentence that says so."""
    settled, assumed = dict(intake), {}
    for field in playbook.intake:
        if field.name not in settled and field.has_default and holds(field.when, scope_of(recon, settled)):
            value = settled[field.name] = field.coerce(field.default)
            if field.ask:
                assumed[field.name] = f"No {field.label} was given, so the study takes {field.in_words(value)}."
    return settled, assumed


def decline(playbook: Playbook, recon: SiteAssessment, intake: Intake) -> Declined | None:
    """The first of the playbook's refusals that applies whatever the answers to the questions still open."""
    waiting = {f"intake.{field.name}" for field in open_fields(playbook, intake, recon)}
    return _refusal(playbook, scope_of(recon, intake, playbook.variable), waiting)


def plan(
    playbook: str | Path | Playbook,
    recon: SiteAssessment,
    intake: Mapping[str, object] | None = None,
    *,
    seed: int = 1,
) -> Study | Declined:
    """The study that a playbook makes of a site. Intake fields left out take their defaults."""
    book = require_valid(load(playbook))
    settled, _ = with_defaults(book, book.coerce(intake or {}), recon)
    if declined := _refusal(book, scope_of(recon, settled, book.variable)):
        return declined
    for field in book.intake:
        if field.required and settled.get(field.name) is None and holds(field.when, scope_of(recon, settled)):
            return Declined(f"The study cannot go ahead without the {field.label} ({field.name}).")
    for branch in book.branches:
        if holds(branch.when, _scope(book, branch, recon, settled)):
            try:
                return _study(book, branch, recon, settled, seed)
            except UnsupportedRecordError as reason:
                return Declined(f"The study cannot go ahead at {recon.name}, because {reason}.")
    return Declined(f"{recon.summary} The playbook “{book.title}” has no method for such data.")


def _refusal(playbook: Playbook, scope: Scope, waiting: Iterable[str] = ()) -> Declined | None:
    for rule in playbook.declines:
        if holds(rule.when, scope) and not {condition.path for condition in rule.when}.intersection(waiting):
            return Declined(fill(rule.say, scope), rule.needs and _need(rule.needs, scope))
    return None


def _need(need: DataNeed, scope: Scope) -> DataNeed:
    return replace(need, what=fill(need.what, scope), why=fill(need.why, scope), changes=fill(need.changes, scope))


def _scope(playbook: Playbook, branch: Branch, recon: SiteAssessment, intake: Intake) -> Scope:
    return scope_of(recon, intake, branch.station_variable or playbook.variable) | {"branch": branch.id}


def _study(playbook: Playbook, branch: Branch, recon: SiteAssessment, intake: Intake, seed: int) -> Study:
    scope, taken = _scope(playbook, branch, recon, intake), set[str]()
    filler = Filler(playbook, branch, recon, intake, seed, taken)
    steps = list(filler.fill())
    answer_step = _answer_step(branch, filler.steps)
    reserve: dict[str, ReserveBranch] = {}
    for place, step in enumerate(steps):
        if not (isinstance(step.fallback, Fallback) and (name := step.fallback.branch)) or name in reserve:
            continue
        other = next(each for each in playbook.branches if each.id == name)
        try:
            filled = Filler(playbook, other, recon, intake, seed, taken)
            reserve[name] = _reserve(playbook, other, filled, tuple(steps), _scope(playbook, other, recon, intake))
        except UnsupportedRecordError:
            steps[place] = replace(step, fallback=None)
    doubt = _river_doubt(recon, steps)
    return Study(
        playbook=playbook.id,
        branch=branch.id,
        place=recon.name,
        site=Site(recon.lat, recon.lon, recon.gauge),
        intake=with_period(intake, recon),
        seed=seed,
        objective=fill(branch.objective, scope) or f"{playbook.title} at {recon.name}",
        rationale=fill(branch.rationale, scope),
        steps=tuple(steps),
        answer_step=answer_step,
        answer_fact=branch.answer_fact,
        ceiling=weakest(branch.grade, "indicative") if doubt else branch.grade,
        reserves=tuple(reserve.values()),
        notes=tuple(dict.fromkeys(filler.notes)),
        wants=tuple(_need(need, scope) for need in branch.wants),
        caveats=(*doubt, *_said((*branch.caveats, *playbook.caveats), scope)),
        citations=tuple(sorted({*(cited for step in steps for cited in citations_of(step)), *playbook.citations})),
    )


def _river_doubt(recon: SiteAssessment, steps: Iterable[Step]) -> tuple[str, ...]:
    """A step that describes the catchment raises this doubt itself."""
    if not (record := recon.unconfirmed) or any(step.tool == "describe_catchment" for step in steps):
        return ()
    return (
        f"The point is {quantity(record.distance_km or 0, 'km')} from the station {record.station.name}, and only that "
        "distance says that they are on one river. Name the station if it is the one that you mean.",
    )


def later_branches(playbook: Playbook, recon: SiteAssessment, study: Study) -> list[ReserveBranch]:
    """The later branches that suit the site and the same question, each ready to be fallen back on."""
    ids, found = [branch.id for branch in playbook.branches], []
    place = ids.index(study.branch) if study.branch in ids else len(ids)
    for other in playbook.branches[place + 1 :]:
        scope, taken = _scope(playbook, other, recon, study.intake), {step.id for step in study.all_steps}
        if _purpose(other) == _purpose(playbook.branches[place]) and holds(other.when, scope):
            with suppress(UnsupportedRecordError):
                filler = Filler(playbook, other, recon, study.intake, study.seed, taken)
                found.append(_reserve(playbook, other, filler, study.steps, scope))
    return found


def _purpose(branch: Branch) -> list[object]:
    return [each for each in branch.when if each.path.startswith("intake.") and each.op == "=="]


def _reserve(playbook: Playbook, other: Branch, filler: Filler, steps: tuple[Step, ...], scope: Scope) -> ReserveBranch:
    own = tuple(map(_without_branch, filler.fill(steps)))
    caveats = _said((*other.caveats, *playbook.caveats), scope)
    return ReserveBranch(other.id, own, _answer_step(other, filler.steps), other.answer_fact, caveats)


def _without_branch(step: Step) -> Step:
    """A study falls back on another branch once."""
    return replace(step, fallback=None) if isinstance(step.fallback, Fallback) and step.fallback.branch else step


def _answer_step(branch: Branch, steps: Mapping[str, Step]) -> str:
    """By default the last step that is not optional."""
    name = branch.answer_step or next((name for name in reversed(list(steps)) if not steps[name].optional), "")
    if name not in steps:
        raise UnsupportedRecordError("the step that would give the answer is left out")
    return steps[name].id


def _said(caveats: Iterable[Saying | str], scope: Scope) -> tuple[str, ...]:
    sayings = (Saying(caveat) if isinstance(caveat, str) else caveat for caveat in caveats)
    return tuple(dict.fromkeys(fill(saying.say, scope) for saying in sayings if holds(saying.when, scope)))
