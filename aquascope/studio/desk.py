"""The Desk, where a finished study is revised, reviewed and signed. Each function returns the next workspace."""

from collections.abc import Mapping
from datetime import date
from typing import cast, get_args

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.unit_system import shown_in
from aquascope.core.words import fold, listed, typed
from aquascope.sources.files import DataFiles
from aquascope.studio import roles
from aquascope.studio.control import Comment, Control, Signature, SigningRole, checked_name
from aquascope.studio.data import StoredOnly
from aquascope.studio.edits import feeding, with_intake
from aquascope.studio.keyed import Keyed
from aquascope.studio.products import Alternative
from aquascope.studio.revisions import written_up
from aquascope.studio.roles.analysts import OnEvent
from aquascope.studio.workspace import Workspace
from aquascope.study.plan import Setting

LEVERS = ("return_period", "last_years", "exclude_years", "estimator")


class Lever(Keyed, frozen=True):
    name: str
    label: str
    value: Setting
    in_words: str


def levers(workspace: Workspace) -> tuple[Lever, ...]:
    """Those of the four that move a step of this study, as they stand."""
    study = workspace.planned
    book = playbooks.load(study.playbook)
    held = {feeding(book, step, name): value for step in study.steps for name, value in step.arguments.items()}
    found = []
    for field in (book.field(name) for name in LEVERS if name in held):
        value = study.intake.get(field.name) or cast(Setting, held[field.name] if field.name == "estimator" else None)
        found.append(Lever(field.name, field.label, value, field.in_words(value)))
    return tuple(found)


def revise(
    workspace: Workspace,
    changes: Mapping[str, object],
    by: str = "",
    *,
    today: date | None = None,
    on_event: OnEvent = lambda status: None,
    files: DataFiles | None = None,
) -> Workspace:
    """Move levers, and run what they touch on the stored record. A change that moves no step makes no revision."""
    require_finished(workspace)
    by, own = by and checked_name(by), [lever.name for lever in levers(workspace)]
    if foreign := [name for name in changes if name not in own]:
        has = f"its levers are {listed(own)}" if own else "only a flood study has levers"
        raise InputError(f"This study has no lever called {foreign[0]}; {has}.")
    pack, book = StoredOnly(files), playbooks.load(workspace.planned.playbook)
    with shown_in(workspace.units):
        revised = with_intake(workspace, book.coerce(changes), pack)
    if revised.planned.all_steps == workspace.planned.all_steps:
        return workspace
    revised = roles.run(revised, pack, on_event)
    require_accepted(workspace, revised)
    return written_up(revised, by, today)


def require_accepted(before: Workspace, after: Workspace) -> None:
    """A setting that a tool cannot take, such as a year that the record lacks, is a slip and no revision."""
    ran = {run.step.tool for run in before.runs if run.result}
    for run in after.runs:
        if run.step.tool in ran and not run.step.optional and run.result is None and run.status.state == "failed":
            raise InputError(f"That change is refused, because {run.status.reason}.")


def sensitivity(workspace: Workspace) -> tuple[Alternative, ...]:
    """The design flood under other fits and other years, from the stored record. Other studies have none."""
    require_finished(workspace)
    return workspace.sensitivity


def comment(
    workspace: Workspace, text: str, by: str = "", section: str = "", *, today: date | None = None
) -> Workspace:
    desk = require_finished(workspace)
    by, section = by and checked_name(by), section and checked_name(section, "A section's name")
    added = Comment(f"c{len(desk.comments) + 1}", desk.revision, today or date.today(), by, section, typed(text))
    return replace(workspace, desk=replace(desk, comments=(*desk.comments, added)))


def resolve(
    workspace: Workspace, comment_id: str, response: str, by: str = "", *, today: date | None = None
) -> Workspace:
    desk = require_finished(workspace)
    still_open = {each.id: each for each in desk.open_comments}
    if (asked := still_open.get(comment_id.strip().lower())) is None:
        others = f"The open ones are {listed(list(still_open))}." if still_open else "None is open."
        raise InputError(f"There is no open comment {comment_id}. {others}")
    answered = replace(
        asked, response=typed(response), resolved_by=by and checked_name(by), resolved_on=today or date.today()
    )
    comments = tuple(answered if each is asked else each for each in desk.comments)
    return replace(workspace, desk=replace(desk, comments=comments))


def sign(workspace: Workspace, role: str, name: str, *, today: date | None = None) -> Workspace:
    """Sign the current revision as prepared, checked or approved."""
    desk, name, role = require_finished(workspace), checked_name(name), role.strip().lower()
    if role not in get_args(SigningRole):
        raise InputError(f"A study is signed as {listed(list(get_args(SigningRole)), 'or')}; got {role!r}.")
    # Whoever prepared any revision has a hand in this one.
    preparers = {_person(each.name) for each in desk.signatures if each.role == "prepared"}
    checker = desk.signed.get("checked")
    if (role == "checked" and _person(name) in preparers) or (
        role == "prepared" and checker and _person(name) == _person(checker.name)
    ):
        raise InputError(f"{name} cannot both prepare and check the study. Another person must check it.")
    if role == "approved" and not checker:
        raise InputError(f"Revision {desk.revision} must be signed as checked before it is approved.")
    if role == "approved" and desk.open_comments:
        waiting = listed([each.id for each in desk.open_comments])
        raise InputError(f"The study cannot be issued while a comment is open. Resolve {waiting} first.")
    signature = Signature(cast(SigningRole, role), name, today or date.today(), desk.revision)
    return replace(workspace, desk=replace(desk, signatures=(*desk.signatures, signature)))


def require_another_checker(workspace: Workspace, named_preparer: str) -> None:
    """Until someone signs as its preparer, a document prints the one that its style names."""
    signed = workspace.desk.signed
    if "checked" in signed and "prepared" not in signed and _person(signed["checked"].name) == _person(named_preparer):
        raise InputError(
            f"{named_preparer} cannot both prepare and check the study, and its style names them as its preparer. "
            "Another person must check it."
        )


def _person(name: str) -> str:
    """“A. Smith”, “a smith” and “Smith, A” are one person."""
    return " ".join(sorted(fold(name).split()))


def require_finished(workspace: Workspace) -> Control:
    if not (workspace.runs and workspace.desk.revisions):
        raise InputError("The Desk takes a finished study, and this one has not run. Approve its plan first.")
    return workspace.desk
