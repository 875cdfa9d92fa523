"""The Interpreter writes findings that point at results, and the decision block. It is a table of rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.facts.bulletin17c import AssumedThreshold, SkewUsed
from aquascope.core.facts.catchment import OffGauge, Regulation
from aquascope.core.facts.change import Trend
from aquascope.core.facts.evaporation import SeasonalIrrigation, TabulatedStages, TemperatureOnly
from aquascope.core.facts.floods import DailyMeansOnly, HistoricFloods, ReturnLevel
from aquascope.core.facts.low_flows import FlowPercentile, LowFlowQuantile, MeanFlow, SupplyMet
from aquascope.core.facts.quality import SampledScope
from aquascope.core.facts.ungauged import TransferredSignature, TransferredSupply
from aquascope.core.numbers import percent, quantity
from aquascope.core.sentences import say
from aquascope.core.unit_system import shown_in
from aquascope.studio.products import Alternative, Decision, Finding
from aquascope.studio.roles.hearing import PURPOSE
from aquascope.studio.workspace import Workspace
from aquascope.study.interpreter import Answer

# Smaller shifts are lost in the error of any rating.
_NOTABLE_SHIFT = 0.05
_NARROW_MARGIN = 0.1

_STEADY = "The river and its catchment go on behaving as they did in {period}."
_TRANSFERRED = "The catchment responds to rain as the donor catchments do."
_HOLDS_IF: dict[type, tuple[str, ...]] = {
    ReturnLevel: ("Floods to come are like those of {period}.", "The rating behind the flows holds in large floods."),
    SupplyMet: (_STEADY, "No more water is taken upstream than in those years."),
    FlowPercentile: (_STEADY,),
    LowFlowQuantile: (_STEADY,),
    MeanFlow: (_STEADY,),
    TransferredSignature: (_TRANSFERRED,),
    TransferredSupply: (_TRANSFERRED,),
    SeasonalIrrigation: ("Seasons to come have weather like that of {period}.",),
    Trend: ("The way in which the record was measured did not change during {period}.",),
}
_WOULD_CHANGE: dict[type, str] = {
    ReturnLevel: "A flood larger than any on record would raise it.",
    SupplyMet: "Another demand, hands-off flow or permitted share would change it, and so would storage.",
    SeasonalIrrigation: "Another crop, planting date or irrigation efficiency would change it.",
}
# Asked for when a fact of the type limits the answer.
_WOULD_ASK: dict[type, str] = {
    DailyMeansOnly: "Instantaneous annual peaks for the gauge, since daily means understate a flood.",
    Regulation: "The operating records of the reservoirs upstream.",
    OffGauge: "The catchment area at the site, to confirm that the gauge stands for it.",
    HistoricFloods: "The years in which a flood as large as the historic ones would have been noted.",
    AssumedThreshold: "The years in which a flood as large as the historic ones would have been noted.",
    TemperatureOnly: "Humidity, wind and sunshine for the whole period, which allow the Penman-Monteith equation.",
    TabulatedStages: "Local lengths of the crop's growth stages.",
    SampledScope: "Samples for the parameters that were not tested.",
}


def interpret(workspace: Workspace) -> Workspace:
    answer, study = workspace.answer, workspace.planned
    with shown_in(workspace.units):
        asks, first = tuple(dict.fromkeys(_would_ask(workspace, answer))), workspace.consultation.first_ask
        decision = Decision(
            answer=answer.headline,
            grade=answer.grade,
            grade_meaning=answer.grade_meaning,
            purpose=str(study.intake.get(PURPOSE) or playbooks.load(study.playbook).title.lower()),
            conditions=tuple(dict.fromkeys(_conditions(workspace, answer))),
            would_change=tuple(dict.fromkeys(_would_change(workspace, answer))),
            would_ask=tuple(dict.fromkeys((*asks[first : first + 1], *asks))),
        )
        return replace(workspace, findings=_findings(workspace, answer), decision=decision)


def shift_in_words(alternative: Alternative) -> str:
    level, change = alternative.level, alternative.change
    if level is None:
        return f"{alternative.label}: not established, because {alternative.reason}."
    shift = f", {percent(abs(change))} {'higher' if change > 0 else 'lower'}" if change else ""
    return f"{alternative.label}: {quantity(level.value, level.unit)}{shift}."


def _findings(workspace: Workspace, answer: Answer) -> tuple[Finding, ...]:
    """In the answer's order. A step's failure is a limit of the answer, and no finding."""
    origins: dict[str, Finding] = {}
    for run in sorted(workspace.runs, key=lambda run: run.status.id != answer.answer_step):
        for place, fact in enumerate(run.result.facts if run.result else ()):
            finding = Finding(say(fact), run.status.id, f"{run.status.id}.facts.{place}")
            origins.setdefault(finding.sentence.text, finding)
    said = (answer.headline, *answer.findings, *answer.limits)
    return tuple(replace(origins[each.text], sentence=each) for each in said if each.text in origins)


def _conditions(workspace: Workspace, answer: Answer) -> Iterator[str]:
    if answer.grade == "not_established":
        return
    fact = answer.headline.fact
    period = fact.basis.period or "the years of record"
    if answer.grade == "screening":
        yield "The other sites or the model that it rests on stand for this site."
    else:
        yield f"The data behind it, from {period}, are sound."
    yield from (condition.format(period=period) for condition in _HOLDS_IF.get(type(fact), ()))
    yield from workspace.brief.taken_as_given


def _would_change(workspace: Workspace, answer: Answer) -> Iterator[str]:
    notable = (other for other in workspace.sensitivity if abs(other.change or 0) >= _NOTABLE_SHIFT)
    yield from map(shift_in_words, sorted(notable, key=lambda other: -abs(other.change or 0))[:3])
    for run in workspace.runs:
        for row in run.status.gates:
            check = f"The check “{row.name}” in the step “{run.status.title}”"
            if row.verdict == "failed":
                yield f"{check} gave {row.measured}; data that bring it to {row.required} would lift that limit."
            elif row.value is not None and 0 < abs(row.value - row.threshold) < _NARROW_MARGIN * row.threshold:
                yield f"{check} passed narrowly, with {row.measured} where it requires {row.required}."
    if answer.grade == "screening":
        yield "Measurements at the site would replace it."
    elif answer.grade != "not_established":
        later = "Newer data would change it, since it speaks only for the period of its record."
        yield _WOULD_CHANGE.get(type(answer.headline.fact), later)


def _would_ask(workspace: Workspace, answer: Answer) -> Iterator[str]:
    wants = (*workspace.planned.wants, *filter(None, [workspace.brief.went_without]))
    yield from (f"{want.what[:1].upper()}{want.what[1:]}. {want.changes}" for want in wants)
    yield from filter(None, (_WOULD_ASK.get(type(limit.fact)) for limit in answer.limits))
    if any(isinstance(each.fact, SkewUsed) and each.fact.regional_skew is None for each in answer.findings):
        yield "The regional skew and its mean square error, to weight the station's own."
    rows = (row for run in workspace.runs for row in run.status.gates if row.verdict == "failed")
    if any(row.check in ("min_years", "max_return_period_factor", "spread_within") for row in rows):
        yield "A longer record, or what is known of the years before it."
    if answer.grade == "screening" and not wants:
        yield "Measurements at the site itself."
