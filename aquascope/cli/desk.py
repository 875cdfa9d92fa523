"""The Desk in the terminal. A call makes all of its changes or none."""

from collections.abc import Iterable
from pathlib import Path

import typer

from aquascope.cli.commands.studio import DeskWork
from aquascope.cli.screen import Screen
from aquascope.core.errors import InputError
from aquascope.core.unit_system import shown_in
from aquascope.core.words import fold
from aquascope.sources.pack import Pack
from aquascope.studio import Studio, bundle, desk
from aquascope.studio.data import StoredOnly
from aquascope.studio.roles.interpreter import shift_in_words
from aquascope.studio.workspace import Workspace

_UNSET = ("all", "none", "default", "")


def reopened(path: Path, units: str | None, screen: Screen, pack: Pack | None = None) -> Studio:
    """A study keeps the units that it was written in, unless --units names others."""
    studio = Studio.resume(path, screen.step, pack or StoredOnly())
    if units:
        studio.show_in(units)
    return studio


def pairs(settings: Iterable[str] | None, flag: str, form: str) -> list[tuple[str, str]]:
    parts = [setting.partition("=") for setting in settings or ()]
    if malformed := [name for name, mark, _ in parts if not mark]:
        raise InputError(f"{flag} takes {form}; got {malformed[0]!r}.")
    return [(name.strip(), value) for name, _, value in parts]


def lever_changes(work: DeskWork) -> dict[str, object]:
    given = work._asdict() | {"exclude_years": None if work.exclude_years is None else ",".join(work.exclude_years)}
    return {
        name: None if name != "return_period" and fold(str(given[name])) in _UNSET else given[name]
        for name in desk.LEVERS
        if given[name] is not None
    }


def at_desk(studio: Studio, work: DeskWork, screen: Screen, folder: Path, style: Path | None) -> None:
    desk.require_finished(studio.workspace)
    if work.section and not work.comments:
        raise InputError("--section says what a comment is on, so it needs --comment.")
    responses = pairs(work.resolve, "--resolve", 'ID=RESPONSE, such as c1="Agreed"')
    signatures = pairs(work.sign, "--sign", 'ROLE=NAME, such as checked="B. Checker"')
    if changes := lever_changes(work):
        studio.revise(changes, work.by)
    for text in work.comments or ():
        studio.comment(text, work.by, work.section)
    for comment_id, response in responses:
        studio.resolve(comment_id, response, work.by)
    for role, name in signatures:
        studio.sign(role, name)
    folder = folder.parent if folder.is_file() else folder
    studio.export(folder, style)
    with shown_in(studio.workspace.units):
        if screen.json:
            typer.echo(bundle.summary(studio.workspace))
        else:
            _show(studio.workspace, screen)
    screen.say()
    screen.path("Bundle: ", folder)


def _show(workspace: Workspace, screen: Screen) -> None:
    control = workspace.desk
    screen.headline(workspace.answer)
    screen.say(f"Revision {control.revision}, {control.status}", bold=True)
    levers = (f"--{lever.name.replace('_', '-')}: {lever.in_words}" for lever in desk.levers(workspace))
    screen.items("Levers", levers)
    screen.items("Sensitivity", map(shift_in_words, workspace.sensitivity))
    screen.items(
        "Revisions", (f"{each.letter}, {each.day}, {each.by}. {each.change} {each.after}" for each in control.revisions)
    )
    screen.items(
        "Comments",
        (
            f"{', '.join(filter(None, (each.id, each.by, each.section)))}: {each.text} "
            f"{'(open)' if each.response is None else f'Response: {each.response}'}"
            for each in control.comments
        ),
    )
    screen.items(
        "Signatures", (f"{role.capitalize()}: {each.name}, {each.day}" for role, each in control.signed.items())
    )
