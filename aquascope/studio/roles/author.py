"""The Author writes the report from the findings. Of a model's section, it takes what the prose lock keeps."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.facts import Fact
from aquascope.core.grades import Grade, grade_name
from aquascope.core.numbers import count
from aquascope.core.unit_system import shown_in
from aquascope.core.words import listed
from aquascope.studio.products import TEMPLATE, Decision, DroppedSentence, Report, Section
from aquascope.studio.roles.hearing import source_name
from aquascope.studio.roles.interpreter import interpret
from aquascope.studio.workspace import Narration, Workspace
from aquascope.study.interpreter import Answer

MOST_SECTIONS = 100
MOST_CHARACTERS = 50_000

_LEADING_FINDINGS = 3
_ADVICE: dict[Grade, str] = {
    "established": "Use the answer with its stated uncertainty, and within the conditions listed with it.",
    "indicative": "Take the answer as a guide, and resolve its stated limits before relying on it.",
    "screening": "Use the answer only to decide whether the site merits a closer study.",
    "not_established": "Do not base a decision on this study, which gives no answer to the question.",
}


def author_report(workspace: Workspace) -> Workspace:
    workspace = workspace if workspace.decision else interpret(workspace)
    assert workspace.decision
    with shown_in(workspace.units):
        own = {section.id: section for section in _sections(workspace, workspace.answer, workspace.decision)}
        sections, dropped = dict(own), list[DroppedSentence]()
        for narration in workspace.narration:
            if narration.section not in own:
                dropped.append(DroppedSentence(narration.section, narration.text, "a model cannot write that section"))
                continue
            kept, refused = locked(workspace, narration.section, narration.text, own.values())
            dropped += refused
            if kept:
                sections[narration.section] = replace(own[narration.section], text=kept, written_by=narration.source)
    written_by = {name: section.written_by for name, section in sections.items()}
    footer = _footer(workspace, sections.values(), len(dropped))
    return replace(workspace, report=Report(tuple(sections.values()), footer, written_by, tuple(dropped)))


def with_narration(workspace: Workspace, sections: object, source: object) -> Workspace:
    """`sections` maps ids to text, or lists objects that have an `id` and a `text`."""
    if isinstance(sections, list | tuple) and all(isinstance(each, Mapping | Section) for each in sections):
        sections = {str(each.get("id")): each.get("text") for each in sections}
    if not isinstance(sections, Mapping) or not all(isinstance(text, str) for text in sections.values()):
        raise InputError('Give the sections as text by id, such as {"summary": "…"}.')
    name = source_name(source)
    given = {each.section: each for each in workspace.narration}
    given |= {str(section): Narration(str(section), text, name) for section, text in sections.items()}
    narration = tuple(each for each in given.values() if each.text.strip())
    if len(narration) > MOST_SECTIONS or sum(len(each.text) for each in narration) > MOST_CHARACTERS:
        raise InputError(f"A model can write up to {MOST_SECTIONS} sections and {MOST_CHARACTERS:,} characters in all.")
    return replace(workspace, narration=narration).noting(f"{name} wrote part of the text.")


def quotable_facts(answer: Answer) -> list[Fact]:
    return [sentence.fact for sentence in (answer.headline, *answer.findings, *answer.limits)]


def locked(
    workspace: Workspace, section: str, text: str, own: Iterable[Section] = ()
) -> tuple[str, list[DroppedSentence]]:
    """What the prose lock keeps of a text, and what it drops."""
    from aquascope.locks.prose import check_prose  # noqa: PLC0415  A study with no model never needs it.

    answer, decision = workspace.answer, workspace.decision
    assert decision
    quotable = [*answer.caveats, *decision.would_change, _ADVICE[answer.grade], *(section.text for section in own)]
    checked = check_prose(text, quotable_facts(answer), quotable)
    return " ".join(checked.kept), [DroppedSentence(section, each.sentence, each.reason) for each in checked.dropped]


def picked_findings(workspace: Workspace) -> list[str]:
    """Those that a model chose for the summary to lead with."""
    texts = {finding.basis: finding.sentence.text for finding in workspace.findings}
    return [texts[basis] for basis in workspace.consultation.leading if basis in texts]


def template_sections(workspace: Workspace) -> list[Section]:
    assert workspace.decision
    return list(_sections(workspace, workspace.answer, workspace.decision))


def _sections(workspace: Workspace, answer: Answer, decision: Decision) -> Iterator[Section]:
    study, inventory = workspace.planned, workspace.inventory
    graded = f"The answer is graded {grade_name(answer.grade).lower()}. {answer.grade_meaning}"
    limits = [sentence.text for sentence in answer.limits]
    leading = picked_findings(workspace) or [sentence.text for sentence in answer.findings[:_LEADING_FINDINGS]]
    data = [inventory.recon.summary] if inventory else []
    for table in inventory.tables if inventory else ():
        data += [*table.understood, *table.qa]

    def section(name: str, title: str, *sentences: str) -> Section:
        return Section(name, title, " ".join(filter(None, sentences)))

    yield section("answer", "Answer", answer.headline.text, graded)
    yield section("summary", "Summary", answer.headline.text, *leading, *limits[:1], graded)
    yield section("data", "Data", *data)
    yield section("method", "Method", study.rationale, *(step.rationale for step in study.steps), *study.notes)
    for run in workspace.runs:
        status = run.status
        found = (finding.sentence.text for finding in workspace.findings if finding.step == status.id)
        failure = f"This step is not established, because {status.reason}." * (status.state != "passed")
        yield section(f"results-{status.id}", status.title, failure, *found)
    yield section("limitations", "What this study does not establish", *limits, *answer.caveats)
    asks = ["These data would make it firmer.", *decision.would_ask] if decision.would_ask else []
    yield section("recommendations", "Recommendations", _ADVICE[answer.grade], *asks)


def _footer(workspace: Workspace, sections: Iterable[Section], dropped: int) -> str:
    author, by_source = workspace.planned.author, dict[str, list[str]]()
    for section in sections:
        if section.written_by != TEMPLATE:
            by_source.setdefault(section.written_by, []).append(f"“{section.title}”")
    planned = "is AquaScope's standard one for this question" if author == "playbook" else f"was proposed by {author}"
    lines = [f"The plan {planned}."]
    lines += [f"{listed(titles)}: written by {source}." for source, titles in by_source.items()]
    lines.append(f"{'All other' if by_source else 'All'} text was written by code from the results.")
    if workspace.narration:
        lines.append(f"The checks dropped {count(dropped, 'sentence')}.")
    return " ".join(filter(None, (*lines, workspace.consultation.who)))
