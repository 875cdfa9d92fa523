"""A finished study is always at a lettered revision, and any change to what it says makes the next one."""

import hashlib
from collections.abc import Iterator
from datetime import date
from string import ascii_uppercase

import msgspec
from msgspec.structs import replace

from aquascope.core.unit_system import shown_in, unit_system
from aquascope.sources.files import DataFiles
from aquascope.studio import roles
from aquascope.studio.control import Revision
from aquascope.studio.data import StoredOnly, table_hashes
from aquascope.studio.edits import replanned
from aquascope.studio.workspace import Workspace, work_of

CREW = "AquaScope"
FIRST_ISSUE = "First issue."


def written_up(workspace: Workspace, by: str = "", today: date | None = None) -> Workspace:
    """A study that has run, interpreted, written, checked and put on record."""
    workspace = roles.critique(roles.author_report(roles.interpret(workspace)))
    revisions, answer, stands_for = workspace.desk.revisions, workspace.answer, digest(workspace)
    if revisions and revisions[-1].digest == stands_for:
        return replace(workspace, change="")
    headline = answer.headline
    after = f"{headline.label}: {headline.figure}" if headline.label and headline.figure else headline.text
    revision = Revision(
        letter=_letter(len(revisions)),
        day=today or date.today(),
        by=by or CREW,
        change=(workspace.change or "The results were computed again.") if revisions else FIRST_ISSUE,
        before=revisions[-1].after if revisions else "",
        after=after,
        grade=answer.grade,
        digest=stands_for,
    )
    return replace(workspace, change="", desk=replace(workspace.desk, revisions=(*revisions, revision)))


def reissued(workspace: Workspace) -> Workspace:
    """The revision just made, with a model's part in it. Nobody has signed it or commented on it yet."""
    *earlier, last = workspace.desk.revisions
    unissued = replace(workspace, change=last.change, desk=replace(workspace.desk, revisions=tuple(earlier)))
    return written_up(unissued, last.by, last.day)


def reworded(workspace: Workspace, units: str, files: DataFiles) -> Workspace:
    """The same study in other units. Its words are made as it is planned and run, so both are done again."""
    with shown_in(units):
        if unit_system() == workspace.units:
            return workspace
        again, stored = replace(workspace, units=unit_system()), StoredOnly(files)
        if workspace.brief.playbook and not workspace.unread:
            planned = replace(replanned(again, again.brief, stored), change=workspace.change)
            # A grade that a model lowered stays lowered.
            same = work_of(planned.study) == work_of(workspace.study) and _ceiling(planned) == _ceiling(workspace)
            again = planned if same else again
    again = replace(again.with_plan(again.study), earlier=())
    return written_up(roles.run(again, stored)) if workspace.runs else again


def _ceiling(workspace: Workspace) -> object:
    return workspace.study and workspace.study.ceiling


def digest(workspace: Workspace) -> str:
    """The answer, the work behind it and any model's text. It is the same in any units, and on any machine."""
    answer, study = workspace.answer, workspace.planned
    content: list[object] = [
        answer.grade,
        list(_numbers(msgspec.to_builtins(answer.headline.fact))),
        study.intake,
        work_of(study),
        [run.status.state for run in workspace.runs],
        sorted(table_hashes(workspace)),
        [(each.section, each.text, each.source) for each in workspace.narration],
    ]
    if (consulted := workspace.consultation).leading or consulted.first_ask:
        content.append([consulted.leading, consulted.first_ask])
    # A page's JSON writes 100.0 as 100.
    plain = msgspec.json.encode(
        msgspec.json.Decoder(float_hook=_rounded).decode(msgspec.json.encode(content)), order="sorted"
    )
    return hashlib.sha256(plain).hexdigest()[:16]


def _rounded(text: str) -> float:
    value = float(f"{float(text):.6g}")
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


def _numbers(content: object) -> Iterator[float]:
    if isinstance(content, dict | list | tuple):
        for item in content.values() if isinstance(content, dict) else content:
            yield from _numbers(item)
    elif isinstance(content, int | float):
        yield content


def _letter(place: int) -> str:
    """A to Z, then AA."""
    more, last = divmod(place, len(ascii_uppercase))
    return (_letter(more - 1) if more else "") + ascii_uppercase[last]
