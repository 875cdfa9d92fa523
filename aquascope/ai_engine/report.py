"""Solve's report, in Markdown. Every text passes through `_text`, so a user's words can add no markup."""

from collections.abc import Iterable

from aquascope import __version__
from aquascope.core.grades import grade_name
from aquascope.core.markdown import markdown_text as _text
from aquascope.playbooks import Declined
from aquascope.study.checklist import call_of, citations_of, fallback_of
from aquascope.study.inputs import Input
from aquascope.study.interpreter import Answer
from aquascope.study.plan import DataNeed, Study
from aquascope.study.runs import StepRun, status_of

# By which a file is known to be an earlier report, and so may be replaced.
REPORT_SIGN = rb"(?m)\A# Declined\s|^## Plan and checks\s"


def declined_markdown(problem: str, declined: Declined) -> str:
    needs = _list("What would let it go ahead", [_need(declined.needs)] if declined.needs else [])
    return _joined(["# Declined", _quoted(problem), _text(declined.reason), *needs])


def study_markdown(
    study: Study, answer: Answer | None, runs: tuple[StepRun, ...], inputs: tuple[Input, ...], summary: str, who: str
) -> str:
    """With no `answer`, the plan alone. `summary` and `who` are empty unless a model was asked for."""
    blocks = [f"# {_text(study.objective)}", _quoted(study.question)]
    if answer:
        blocks += [
            "## Answer",
            f"**{_text(answer.headline.text)}**",
            f"Grade: **{grade_name(answer.grade)}**. {answer.grade_meaning}",
            *["## Summary", _text(summary)] * bool(summary),
            *_list("Findings", (sentence.text for sentence in answer.findings)),
            *_list(
                "What this answer does not establish",
                [*(each.text for each in answer.limits), *study.notes] or ["Nothing beyond the caveats."],
            ),
            *_list("Caveats", answer.caveats),
        ]
    blocks += _list("Assumptions", study.assumptions)
    blocks += _list("What would make it firmer", map(_need, study.wants))
    chosen = f"Playbook {study.playbook}, branch {study.branch}. " * bool(study.playbook)
    blocks += ["## Plan and checks", _text(f"{chosen}{study.rationale}")]
    for run in runs or (StepRun(status_of(step, "planned"), None, step) for step in study.steps):
        blocks += _step(run)
    if answer:
        blocks += ["## Tables"] * bool(answer.tables)
        for table in answer.tables:
            blocks += [f"**{_text(table.title)}**", _table(table.columns, table.rows)]
        blocks += _provenance(study, answer, runs, inputs, who)
    return _joined(blocks)


def _step(run: StepRun) -> list[str]:
    status = run.status
    state = f"{status.state.capitalize()}{f', because {status.reason}' if status.reason else ''}."
    fallback = f"It stands in for {status.replaces}." if status.replaces else ""
    if status.state == "planned" and run.step.fallback:
        fallback = f"Fallback: {fallback_of(run.step)}."
    rows = [(row.name, row.measured, row.required, row.verdict.replace("_", " ")) for row in status.gates]
    return [
        f"### {_text(f'{status.id}: {status.title}')}",
        _text(f"{status.rationale} {fallback} {state}"),
        f"    {' '.join(call_of(run.step).split())}",
        _table(("Check", "Measured", "Required", "Verdict"), rows) if rows else "",
    ]


def _provenance(
    study: Study, answer: Answer, runs: tuple[StepRun, ...], inputs: tuple[Input, ...], who: str
) -> list[str]:
    bases = [sentence.fact.basis for sentence in (answer.headline, *answer.findings)]
    ran = (cited for run in runs if run.result for cited in citations_of(run.step))
    records = [(each.call, each.sha256[:16]) for each in inputs if each.is_record]
    return [
        *_list("Data", (credit for basis in bases for credit in basis.source.split("; "))),
        _table(("Read", "SHA-256 begins"), records) if records else "",
        *_list("Methods", (basis.method for basis in bases)),
        *_list("References", sorted({*study.citations, *ran})),
        f"Written by AquaScope {__version__}{' with no model' * (not who)}, from the seed {study.seed}. "
        "`aquascope run` repeats the study from its file.",
        _text(who),
    ]


def _need(need: DataNeed) -> str:
    return f"{need.what.rstrip('.')}. {need.why} {need.changes}"


def _quoted(text: str) -> str:
    return f"> {_text(text)}" if text else ""


def _list(title: str, items: Iterable[str]) -> list[str]:
    lines = [f"- {_text(item)}" for item in dict.fromkeys(items) if item]
    return [f"## {title}", "\n".join(lines)] if lines else []


def _table(columns: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    head, *body = (f"| {' | '.join(map(_text, row))} |" for row in (columns, *rows))
    return "\n".join([head, "|" + " --- |" * len(columns), *body])


def _joined(blocks: list[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
