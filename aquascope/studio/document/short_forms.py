"""The memo, and the one-page note of a study that was declined or established nothing."""

from aquascope import __version__
from aquascope.core.grades import grade_name
from aquascope.studio.document import parts
from aquascope.studio.document.model import AnswerBox, Document, Draft, Heading, Paragraph, sentence
from aquascope.studio.document.parts import Subject
from aquascope.study.interpreter import Answer


def memo(subject: Subject, answer: Answer, report: Document) -> Document:
    """The report's answer, its leading figure and its limits."""
    workspace, draft = subject.workspace, Draft()
    draft.blocks.append(subject.control())
    parts.answer_first(draft, subject, answer)
    parts.summary(draft, subject, answer)
    lead = workspace.answering_run.result
    for exhibit in report.exhibits:
        if lead and lead.figures and exhibit.figure and exhibit.figure.series == lead.figures[0].series:
            draft.figure(exhibit.name, exhibit.title, exhibit.caption, exhibit.picture)
    if workspace.decision:
        draft.items(workspace.decision.conditions, "It holds if")
    draft.items(parts.not_established(workspace, answer), parts.NOT_ESTABLISHED)
    draft.items(answer.caveats, "Caveats")
    parts.recommendations(draft, subject)
    draft.blocks += [Heading("Sign-off", 3), subject.sign_off()]
    draft.say(Paragraph("The report of the same revision gives the data, the method and the checks.", tone="small"))
    return subject.document("Technical memo", report.subtitle, draft.blocks)


def note(subject: Subject, answer: Answer | None) -> Document:
    workspace, draft = subject.workspace, Draft()
    study, recon = workspace.study, workspace.inventory and workspace.inventory.recon
    draft.blocks.append(subject.control())
    reason = answer.headline.text if answer else workspace.declined
    meaning = (
        "The study gives no answer to the question." if answer else "The study was declined, and no analysis was run."
    )
    draft.blocks.append(AnswerBox("", "", "", parts.by_number(reason), grade_name("not_established"), meaning))
    if brief := parts.quoted_brief(workspace):
        draft.blocks += [Heading("The brief", 3), *brief]
    if recon and recon.summary not in reason:
        draft.blocks += [Heading("What is known at the site", 3), Paragraph(parts.by_number(recon.summary))]
    if answer:
        draft.items([each.text for each in answer.findings[:3]], "What the steps that passed show")
        draft.items(parts.not_established(workspace, answer), "What else is not established")
    if workspace.decision:
        draft.items(workspace.decision.would_ask, "What would allow an answer")
    elif need := workspace.need:
        draft.items([f"{sentence(need.what)} {need.changes}"], "What would allow an answer")
    draft.blocks += [Heading("Sign-off", 3), subject.sign_off()]
    draft.table(parts.comments_table(workspace))
    draft.say(Paragraph(f"Prepared with AquaScope {__version__}.", tone="small"))
    subtitle = f"{study.objective}: no answer" if study and answer else "The study was declined"
    return subject.document("Study note", subtitle, draft.blocks)
