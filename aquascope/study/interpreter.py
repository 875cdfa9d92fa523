"""Turns gated results into the graded answer. Nothing from a step that failed is quoted as a finding."""

from collections.abc import Iterator

from msgspec.structs import replace

from aquascope.core.facts import Basis, Fact, Marginal, NotEstablished, not_established
from aquascope.core.facts.change import ChangePoint, FloodShift, Trend
from aquascope.core.figures import Figure, Table
from aquascope.core.grades import MEANINGS, Grade, weakest
from aquascope.core.sentences import Sentence, distinct, say
from aquascope.core.value import Value
from aquascope.study.plan import ReserveBranch, Study
from aquascope.study.runs import StepRun, StepStatus, calling_on


class Answer(Value, frozen=True, tag=True):
    """`limits` say what is not established. `answer_step` is the step that the headline came from."""

    headline: Sentence
    grade: Grade
    grade_meaning: str
    findings: tuple[Sentence, ...]
    limits: tuple[Sentence, ...]
    caveats: tuple[str, ...]
    assumptions: tuple[str, ...]
    steps: tuple[StepStatus, ...]
    figures: tuple[Figure, ...]
    tables: tuple[Table, ...]
    answer_step: str


def interpret(study: Study, runs: tuple[StepRun, ...], assumptions: tuple[str, ...] = ()) -> Answer:
    """The grade is that of the answering fact, and no better than indicative after a fallback or a doubt."""
    lead, plan = _answering(study, runs)
    # The answering step leads, then the others from the latest back to the most general.
    ordered = [lead, *(run for run in reversed(runs) if run is not lead)]
    headline = _headline(study.place, lead, plan.answer_fact, runs)
    headline, *others = distinct([headline, *(fact for run in ordered for fact in _facts(study.place, run, lead))])
    own = lead.result.facts if lead.result else ()
    grade = weakest(
        headline.basis.grade,
        study.ceiling,
        "indicative" if any(_casts_doubt(run, lead) for run in runs) else "established",
        *(fact.basis.grade for fact in own if fact.is_limit and not isinstance(fact, NotEstablished)),
    )
    passed = [run.result for run in ordered if run.result and run.status.state == "passed"]
    failed = [run.result for run in ordered if run.result and run.status.state != "passed"]
    figures: dict[str, Figure] = {}
    for result in (*passed, *failed):
        for figure in result.figures:
            _add(figures, _diagnostic(figure) if any(result is each for each in failed) else figure)
    return Answer(
        headline=say(replace(headline, basis=replace(headline.basis, grade=grade))),
        grade=grade,
        grade_meaning=MEANINGS[grade],
        findings=tuple(say(fact) for fact in others if not _qualifies(fact, headline)),
        limits=tuple(say(fact) for fact in others if _qualifies(fact, headline)),
        caveats=tuple(dict.fromkeys((*study.caveats, *plan.caveats))),
        assumptions=assumptions or study.assumptions,
        steps=tuple(run.status for run in runs),
        figures=tuple(figures.values()),
        tables=tuple(dict.fromkeys(table for result in passed for table in result.tables)),
        answer_step=lead.status.id,
    )


def _answering(study: Study, runs: tuple[StepRun, ...]) -> tuple[StepRun, Study | ReserveBranch]:
    """The first to pass of the step that was to answer, its stand-in, and the same two of a branch fallen back on."""
    by_id = {run.status.id: run for run in runs}
    plans: list[Study | ReserveBranch] = [study, *(other for other in study.reserves if calling_on(other, runs))]
    for plan in plans:
        own = by_id.get(plan.answer_step)
        for run in (own, by_id.get(own.step.stand_in.id) if own and own.step.stand_in else None):
            if run and run.status.state == "passed":
                return run, plan
    return by_id[study.answer_step], study


def _headline(place: str, lead: StepRun, wanted: str, runs: tuple[StepRun, ...]) -> Fact:
    if not lead.result or lead.status.state != "passed":
        return not_established(place, "The answer", _root_cause(lead, runs))
    fitting = (fact for fact in lead.result.facts if wanted in ("", type(fact).__name__))
    return next(fitting, None) or not_established(place, "The answer", f"the step “{lead.status.title}” gave none")


def _root_cause(run: StepRun, runs: tuple[StepRun, ...]) -> str:
    blocking = (other for other in runs if other.status.id in run.step.needs and other.status.state != "passed")
    cause = next(blocking, None) if run.status.state == "skipped" else None
    return f"{run.status.reason}: {_root_cause(cause, runs)}" if cause else run.status.reason


def _facts(place: str, run: StepRun, lead: StepRun) -> Iterator[Fact]:
    own, step = run.result.facts if run.result else (), f"The step “{run.status.title}”"
    if run.status.state != "passed":
        if run is not lead:
            yield not_established(place, step, run.status.reason)
        yield from (fact for fact in own if fact.is_limit)
        return
    yield from own
    for row in run.status.gates:
        if row.verdict != "passed":
            yield Marginal(Basis(place, step, "", None, "indicative"), row.fault)


def _qualifies(fact: Fact, headline: Fact) -> bool:
    """A change in the record limits an estimate that assumes none, and is a finding in a study of change."""
    return fact.is_limit and not (isinstance(fact, Trend | ChangePoint) and isinstance(headline, Trend | FloodShift))


def _casts_doubt(run: StepRun, lead: StepRun) -> bool:
    """An optional step counts only through a gate that it measured and failed.

    A doubt about a modelled or transferred side result counts only if the answer takes something from that step.
    """
    if run.step.optional:
        return any(row.verdict == "failed" for row in run.status.gates)
    if not run.result or run.status.state != "passed" or any(row.verdict != "passed" for row in run.status.gates):
        return True
    limits = (fact for fact in run.result.facts if fact.is_limit and not isinstance(fact, NotEstablished))
    harmless = ("established",) if run.status.id in lead.step.needs else ("established", "screening")
    return any(fact.basis.grade not in harmless for fact in limits)


def _diagnostic(figure: Figure) -> Figure:
    return replace(figure, caption=f"A diagnostic of a step that failed, not a result. {figure.caption}")


def _add(figures: dict[str, Figure], figure: Figure) -> None:
    """Two steps may draw the same figure, or different ones under the same id."""
    name, copy = figure.id, 1
    while name in figures:
        if figures[name].series == figure.series:
            return
        copy += 1
        name = f"{figure.id}_{copy}"
    figures[name] = replace(figure, id=name)
