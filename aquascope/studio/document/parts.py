"""The parts that the report, the memo and the note share."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from aquascope.core.facts.floods import LargestFlood, ReturnLevel
from aquascope.core.figures import Table
from aquascope.core.grades import grade_name
from aquascope.core.numbers import position
from aquascope.studio.control import SigningRole
from aquascope.studio.document.model import AnswerBox, Block, Document, Draft, Grid, Heading, Paragraph
from aquascope.studio.document.style import Style
from aquascope.studio.products import TEMPLATE
from aquascope.studio.roles.author import picked_findings
from aquascope.studio.workspace import Workspace
from aquascope.study.interpreter import Answer

NOT_ESTABLISHED = "What this study does not establish"

_RUNNING_CHARACTERS = 70
_KEY_FINDINGS = 3
_STATION_ID = re.compile(r"\b(?<![/.])([a-z][a-z_]{2,})/(?=[A-Z\d][A-Z\d-]{2})")


class Subject(NamedTuple):
    """A study as its documents see it. `today` dates one that the Desk has not."""

    workspace: Workspace
    style: Style
    today: date

    @property
    def day(self) -> date:
        desk = self.workspace.desk
        days = [each.day for entries in (desk.revisions, desk.signatures, desk.comments) for each in entries]
        return max([*days, *(each.resolved_on for each in desk.comments if each.resolved_on)], default=self.today)

    @property
    def point(self) -> tuple[float, float] | None:
        site = self.workspace.inventory.recon if self.workspace.inventory else self.workspace.site
        return None if site.lat is None or site.lon is None else (site.lat, site.lon)

    @property
    def place(self) -> str:
        workspace = self.workspace
        if workspace.study:
            return workspace.study.place
        return workspace.inventory.recon.name if workspace.inventory else self.position or "Your data"

    @property
    def position(self) -> str:
        return position(*self.point) if self.point else ""

    def document(self, kind: str, subtitle: str, blocks: Sequence[Block], cover: Sequence[Block] = ()) -> Document:
        style, desk = self.style, self.workspace.desk
        name = style.reference or style.project or self.place
        name = name if len(name) <= _RUNNING_CHARACTERS else f"{name[:_RUNNING_CHARACTERS]}…"
        running = " · ".join([name, f"Revision {desk.revision or 'A'}", desk.status])
        author = desk.signed["prepared"].name if "prepared" in desk.signed else style.prepared_by or style.organisation
        title, inventory = self.place, self.workspace.inventory
        if title == self.position:
            title = f"The site at {title}"
        elif inventory and any(table.name == title for table in inventory.tables):
            title = style.project or f"The record in {title}"
        return Document(
            kind, title, subtitle, style.organisation, author, desk.status, running, blocks, cover, style.logo
        )

    def control(self) -> Grid:
        style, desk = self.style, self.workspace.desk
        rows = {
            "Project": style.project,
            "Client": style.client,
            "Reference": style.reference,
            "Position": self.position,
            "Issue": f"Revision {desk.revision or 'A'}, {long_date(self.day)}",
            "Status": desk.status + ", not to be relied on until checked and approved" * (desk.status == "DRAFT"),
        }
        return Grid((), [row for row in rows.items() if row[1]])

    def sign_off(self) -> Grid:
        signed, style = self.workspace.desk.signed, self.style
        names: dict[SigningRole, str] = {
            "prepared": style.prepared_by,
            "checked": style.checked_by,
            "approved": style.approved_by,
        }
        rows = [
            (
                f"{role.capitalize()} by",
                signed[role].name,
                f"Revision {signed[role].revision}",
                long_date(signed[role].day),
            )
            if role in signed
            else (f"{role.capitalize()} by", name, "", "")
            for role, name in names.items()
        ]
        return Grid(("Role", "Name", "Signed", "Date"), rows)

    def prose(self, section_id: str, templates: bool = False) -> list[Paragraph]:
        """A section of the Author's, with who wrote it if code did not. Code's own only if `templates`."""
        section = self.workspace.report.section(section_id) if self.workspace.report else None
        if not section or not section.text or (section.written_by == TEMPLATE and not templates):
            return []
        paragraphs = [Paragraph(text) for text in section.text.splitlines() if text.strip()]
        credit = Paragraph(f"Worded by {section.written_by}, and checked against the results.", tone="small")
        return paragraphs + [credit] * (section.written_by != TEMPLATE)


def answer_first(draft: Draft, subject: Subject, answer: Answer) -> None:
    critique, headline = subject.workspace.critique, answer.headline
    draft.say(Paragraph(critique.warning if critique else "", tone="warning"))
    label = headline.label[:1].upper() + headline.label[1:]
    grade = grade_name(answer.grade)
    draft.blocks.append(AnswerBox(label, headline.figure, headline.detail, headline.text, grade, answer.grade_meaning))
    draft.say(*subject.prose("answer"))


def summary(draft: Draft, subject: Subject, answer: Answer) -> None:
    if worded := subject.prose("summary"):
        draft.blocks += [Heading("Summary", 3), *worded]
    else:
        # A design flood is first judged against the largest one seen.
        largest = [each for each in answer.findings[_KEY_FINDINGS:] if isinstance(each.fact, LargestFlood)]
        key = [*answer.findings[:_KEY_FINDINGS], *largest[: isinstance(answer.headline.fact, ReturnLevel)]]
        draft.items(dict.fromkeys((*picked_findings(subject.workspace), *(each.text for each in key))), "Key findings")


def recommendations(draft: Draft, subject: Subject) -> None:
    """The Author's, with the data that it asks for set out as a list."""
    advice, decision = subject.prose("recommendations", templates=True), subject.workspace.decision
    asks = decision.would_ask if decision else ()
    draft.blocks.append(Heading("Recommendations", 3))
    draft.say(*(each._replace(text=each.text.removesuffix(" ".join(asks)).strip()) for each in advice))
    draft.items(asks)


def quoted_brief(workspace: Workspace) -> list[Paragraph]:
    return [Paragraph(f"“{words}”", tone="quoted") for words in workspace.brief.said]


def not_established(workspace: Workspace, answer: Answer) -> list[str]:
    listed = workspace.critique.not_established if workspace.critique else ()
    own = (sentence.text for sentence in answer.limits)
    return without([*own, *listed], [answer.headline.text, *answer.caveats])


def without(sentences: Iterable[str], said: Iterable[str]) -> list[str]:
    known = set(said)
    return [sentence for sentence in dict.fromkeys(sentences) if sentence not in known]


def revisions_table(workspace: Workspace) -> Grid:
    rows = [
        (each.letter, long_date(each.day), each.by, each.change, each.before or "–", each.after, grade_name(each.grade))
        for each in workspace.desk.revisions
    ]
    return Grid(("Rev.", "Date", "By", "Change", "Answer before", "Answer after", "Grade"), rows)


def comments_table(workspace: Workspace) -> Table:
    rows = (
        (
            str(place),
            each.revision,
            ", ".join(filter(None, [each.by, long_date(each.day)])),
            f"{each.section}: {each.text}" if each.section else each.text,
            "Open" if each.response is None else each.response + _answered(each.resolved_by, each.resolved_on),
        )
        for place, each in enumerate(workspace.desk.comments, 1)
    )
    return Table("Review comments and their responses", ("No.", "Rev.", "Raised", "Comment", "Response"), tuple(rows))


def _answered(by: str, day: date | None) -> str:
    return f" ({', '.join(filter(None, [by, long_date(day) if day else '']))})" if by or day else ""


def by_number(text: str) -> str:
    """With each station named by its agency's own number, and not by the id that AquaScope knows it by."""
    return _STATION_ID.sub(lambda found: "USGS " if found[1] == "usgs" else "station ", text)


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
