"""The report. It lays out whatever facts, figures and tables the steps return, so a new method needs nothing here."""

from collections.abc import Iterator, Sequence
from typing import cast

from msgspec.structs import replace

from aquascope import __version__, playbooks
from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.figures import Table
from aquascope.core.numbers import amount, amounts, count, exact, heading, percent, quantity
from aquascope.core.sentences import Sentence
from aquascope.core.words import listed
from aquascope.explore.tool import Result
from aquascope.sources.files import DataFiles
from aquascope.studio.document import parts, site_map
from aquascope.studio.document.evidence import Evidence, quality_notes, records_table
from aquascope.studio.document.model import (
    Block,
    Contents,
    Document,
    Draft,
    Exhibit,
    Grid,
    Heading,
    Item,
    Paragraph,
    sentence,
)
from aquascope.studio.document.painter import paint
from aquascope.studio.document.parts import Subject
from aquascope.studio.document.questions import QUESTIONS
from aquascope.studio.products import Alternative
from aquascope.study.interpreter import Answer
from aquascope.study.plan import Study
from aquascope.study.runs import StepRun

_CHIEF_LIMITS = 2
_VERDICTS = {"passed": "Passed", "failed": "FAILED", "not_run": "Not run"}


def report(subject: Subject, answer: Answer, data: Evidence, files: DataFiles, data_hash: str) -> Document:
    workspace, study, draft = subject.workspace, subject.workspace.planned, Draft()
    _answer(draft, subject, answer)
    _site(draft, subject, data, files)
    draft.items(answer.assumptions, "Assumptions")
    _data(draft, subject, answer, data)
    _method(draft, subject, study)
    _results(draft, subject, answer)
    if workspace.sensitivity:
        _sensitivity(draft, workspace.sensitivity, answer)
    _checks(draft, subject)

    draft.section(parts.NOT_ESTABLISHED)
    limits = parts.not_established(workspace, answer)
    draft.say("" if limits else "No step failed, and none found a limit to report.")
    draft.items(limits)
    draft.say(*subject.prose("limitations"))
    if answer.caveats:
        draft.section("Caveats")
        draft.items(answer.caveats)
    if study.citations:
        draft.section("References")
        draft.items(sorted(study.citations))
    _provenance(draft, subject, data_hash)
    if workspace.desk.comments:
        draft.appendix("Review comments")
        draft.table(parts.comments_table(workspace))

    cover: list[Block] = [Heading("Document control", 3), subject.control(), subject.sign_off()]
    if workspace.desk.revisions:
        cover += [Heading("Revisions", 3), parts.revisions_table(workspace)]
    return subject.document("Hydrological study", study.objective, [*_contents(draft), *draft.blocks], cover)


def _contents(draft: Draft) -> list[Block]:
    front = Draft()
    front.blocks += [Heading("Contents"), Contents([h for h in draft.blocks if isinstance(h, Heading) and h.number])]
    front.items((each.title for each in draft.blocks if isinstance(each, Exhibit)), "Figures", numbered=True)
    tables = (each.caption for each in draft.blocks if isinstance(each, Grid) and each.number)
    front.items((caption.partition(". ")[0].rstrip(".") for caption in tables), "Tables", numbered=True)
    return front.blocks


def _answer(draft: Draft, subject: Subject, answer: Answer) -> None:
    draft.section("The answer", new_page=True)
    parts.answer_first(draft, subject, answer)
    parts.summary(draft, subject, answer)
    draft.items((each.text for each in answer.limits[:_CHIEF_LIMITS]), "Chief limits")
    if len(answer.limits) > _CHIEF_LIMITS:
        draft.say(Paragraph(f"All are listed under “{parts.NOT_ESTABLISHED}”.", tone="small"))
    if decision := subject.workspace.decision:
        draft.items(decision.conditions, "It holds if")
        draft.items(decision.would_change, "What would change it")
    parts.recommendations(draft, subject)


def _site(draft: Draft, subject: Subject, data: Evidence, files: DataFiles) -> None:
    draft.section("The brief and the site", new_page=True)
    if brief := parts.quoted_brief(subject.workspace):
        draft.say("The brief, in the words that it was given in:", *brief)
    if not subject.point:
        draft.say("The data came with no position, so there is no site map.")
        return
    site = site_map.Pin("Site", *subject.point)
    gauges = [site_map.Pin(each.name, each.lat, each.lon) for each in data.stations if each.name != subject.place]
    named = "" if subject.place == subject.position else f"{subject.place}, "
    draft.say(f"The site is {named}at {subject.position} (Figure 1).")
    caption = f"The site{', and the other records used (triangles)' * bool(gauges)}. {site_map.CREDIT}"
    draft.figure("site_map", "Site map", caption, site_map.site_map(site, gauges, files))


def _data(draft: Draft, subject: Subject, answer: Answer, data: Evidence) -> None:
    draft.section("Data and their quality")
    draft.say(*subject.prose("data"))
    start = len(draft.blocks)
    draft.table(records_table(data.held))
    _refer(draft, start, "The raw values are in the workbook and the notebook.")
    if data.others:
        draft.say(f"The study's data file holds {count(data.others, 'record')} that it read at other stations.")
    draft.items(quality_notes(data.held))
    for upload in data.uploads:
        draft.items(upload.understood, f"How {upload.name} was read")
        draft.items(upload.findings or ["The checks found nothing amiss."], f"Checks on {upload.name}")
    facts = [each.fact for each in (answer.headline, *answer.findings, *answer.limits)]
    credits = [*(each.credit for each in data.held), *(fact.basis.source for fact in facts)]
    draft.items(map(sentence, filter(None, credits)), "Sources")


def _method(draft: Draft, subject: Subject, study: Study) -> None:
    draft.section("Method")
    draft.say(parts.by_number(study.rationale), *subject.prose("method"))
    runs = subject.workspace.runs
    places = {run.status.id: place for place, run in enumerate(runs, 1)}

    def step(run: StepRun) -> Item:
        status = run.status
        instead = f" It stands in for step {places[status.replaces]}." if status.replaces in places else ""
        outcome = {"passed": "", "skipped": " It was not run."}.get(status.state, " It did not pass.")
        return Item(f"{status.rationale}{instead}{outcome}".strip(), sentence(status.title))

    draft.items(map(step, runs), numbered=True)
    start = len(draft.blocks)
    draft.table(_settings(study))
    _refer(draft, start, "The study file holds every setting; the main ones are given here.")
    draft.items(map(parts.by_number, study.notes), "Notes on the plan")


def _settings(study: Study) -> Table:
    fields = playbooks.load(study.playbook).intake if study.playbook in playbooks.names() else ()
    rows = tuple(
        (sentence(field.label)[:-1], parts.by_number(field.in_words(value)))
        for field in fields
        if (value := study.intake.get(field.name)) not in (None, "", []) and value is not False
    )
    return Table("The settings of the study", ("Setting", "Value"), rows)


def _results(draft: Draft, subject: Subject, answer: Answer) -> None:
    draft.section("Results")
    sentences = {each.text: each for each in (answer.headline, *answer.findings)}
    figures, tables = list(answer.figures), list(answer.tables)
    for run in sorted(subject.workspace.runs, key=lambda run: run.status.id != answer.answer_step):
        result, passed = run.result or Result(), run.status.state == "passed"
        worded = subject.prose(f"results-{run.status.id}")
        texts = [fact.wording().text for fact in result.facts if passed]
        found = [sentences.pop(text) for text in texts if text in sentences]
        drawn = [each for each in figures if any(each.series == own.series for own in result.figures)]
        tabled = [each for each in tables if each in result.tables]
        figures, tables = [each for each in figures if each not in drawn], [t for t in tables if t not in tabled]
        if not (found or drawn or tabled or worded):
            continue
        draft.subsection(QUESTIONS.get(run.step.tool, run.status.title))
        if not passed:
            draft.say(Paragraph(f"This step is not established, because {run.status.reason}.", tone="warning"))
        draft.say(*worded)
        draft.items(_with_methods(found))
        start = len(draft.blocks)
        for figure in drawn[:1]:
            draft.figure(figure.id, figure.title, figure.caption, paint(figure), figure)
        for table in tabled:
            draft.table(replace(table, rows=tuple(tuple(map(parts.by_number, row)) for row in table.rows)))
        for figure in drawn[1:]:
            draft.figure(figure.id, figure.title, figure.caption, paint(figure), figure)
        _refer(draft, start)


def _with_methods(sentences: Sequence[Sentence]) -> Iterator[Item]:
    """A method is named with the first finding that rests on it."""
    named = {""}
    for each in sentences:
        basis = each.fact.basis
        method = ", ".join(str(part) for part in (basis.method, basis.period) if part)
        yield Item(each.text, note="" if method in named else f"[{method}]")
        named.add(method)


def _refer(draft: Draft, start: int, more: str = "") -> None:
    """Names, ahead of them, the figures and tables added since `start`."""
    named = []
    for kind, word in ((Exhibit, "Figure"), (Grid, "Table")):
        numbers = [
            str(each.number) for each in draft.blocks[start:] if isinstance(each, Exhibit | Grid) and type(each) is kind
        ]
        if numbers:
            run = f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 2 else listed(numbers)
            named.append(f"{word}{'s' * (len(numbers) > 1)} {run}")
    if named:
        draft.blocks.insert(
            start,
            Paragraph(
                f"{more} See {(', and ' if ' and ' in named[0] else ' and ').join(named)}.".strip(), tone="opening"
            ),
        )


def _sensitivity(draft: Draft, alternatives: Sequence[Alternative], answer: Answer) -> None:
    draft.section("Sensitivity of the answer")
    levels = [each.level for each in alternatives if each.level]
    start = len(draft.blocks)
    if levels:
        unit, band = levels[0].unit, f"{percent(levels[0].interval.confidence)} interval"
        rows = tuple(
            (
                each.label,
                amount(level.value, unit),
                amounts(level.interval.lower, level.interval.upper, unit),
                _signed(each.change),
            )
            for each in (Alternative("As reported", cast(ReturnLevel, answer.headline.fact), None), *alternatives)
            if (level := each.level)
        )
        columns = ("Assumption", heading("Flow", unit), heading(band, unit), "Change")
        draft.table(Table(f"The {answer.headline.label} under other assumptions", columns, rows))
        low, high = min(level.value for level in levels), max(level.value for level in levels)
        reach = f"{amount(low, unit)} to {quantity(high, unit)}"
        _refer(draft, start, f"Against the answer of {answer.headline.figure}, the other assumptions give {reach}.")
    draft.items(f"{each.label}: not established, because {each.reason}." for each in alternatives if not each.level)


def _signed(share: float | None) -> str:
    return "–" if share is None else f"{round(100 * share, 1) + 0.0:+.1f} %".replace("-", "−").replace("+0.0", "0.0")


def _checks(draft: Draft, subject: Subject) -> None:
    draft.section("Checks")
    runs, critique = subject.workspace.runs, subject.workspace.critique
    start = len(draft.blocks)
    gates = tuple(
        (str(place), gate.name, gate.required, gate.measured, _VERDICTS[gate.verdict])
        for place, run in enumerate(runs, 1)
        for gate in run.status.gates
    )
    draft.table(
        Table("The checks on each step of the method", ("Step", "Check", "Required", "Found", "Verdict"), gates)
    )
    reviewed = tuple(
        (check.name, "Passed" if check.passed else f"FAILED. {check.detail}")
        for check in (critique.checks if critique else ())
    )
    draft.table(Table("The checks on this report", ("Check", "Verdict"), reviewed))
    passed = sum(row[-1] == "Passed" for row in (*gates, *reviewed))
    _refer(draft, start, f"Of {count(len(gates) + len(reviewed), 'check')}, {exact(passed)} passed.")


def _provenance(draft: Draft, subject: Subject, data_hash: str) -> None:
    workspace = subject.workspace
    draft.appendix("How to reproduce this study")
    draft.say(
        "The files study.yaml and study.data.json hold every step, its settings and the data as they were read. "
        "The command “aquascope run study.yaml” computes each number again from them, with no network and no model."
    )
    draft.say(Paragraph(f"AquaScope {__version__}", "Software:"), Paragraph(data_hash, "SHA-256 of the data file:"))
    draft.say(Paragraph(workspace.report.footer if workspace.report else "", tone="small"))
