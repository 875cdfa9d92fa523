"""The user's tables. What a file leaves open is asked, never guessed."""

import csv
from io import StringIO
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.ai_engine.team import expected_variable
from aquascope.core.errors import InputError
from aquascope.core.records import Upload
from aquascope.core.words import fold
from aquascope.explore.low_flows.gauge import as_rates
from aquascope.sources.pack import Pack
from aquascope.studio.data import recorder, table_hashes
from aquascope.studio.workspace import Question, UnreadTable, Workspace
from aquascope.tables import NO_CHOICES, Choices, Reading, file_content, read
from aquascope.tables.frames import frame_table
from aquascope.tables.table import TYPED

LEAVE_OUT = "leave the table out"
_AS_RATES = "Its flows are depths, which the catchment's area turns into rates."


def attach(
    workspace: Workspace, name: str, table: object, choices: Choices = NO_CHOICES, pack: Pack | None = None
) -> Workspace:
    """`table` is a path, a file's bytes or text, a pandas object or an `Upload`. It replaces one of the same name."""
    name = Path(" ".join(str(name).split())).name
    if not name:
        raise InputError("A table needs a name, such as flows.csv.")
    workspace = replace(workspace, unread=tuple(other for other in workspace.unread if other.name != name))
    if isinstance(table, Upload):
        return _holding(workspace, replace(table, name=name), pack)
    if hasattr(table, "to_csv") and not (reading := read(name, table, choices)).account.questions:
        return _holding(workspace, reading.require(), pack)
    return _read(workspace, UnreadTable(name, _content(name, table), choices), pack)


def settle(workspace: Workspace, pack: Pack | None = None) -> Workspace:
    """Read again the tables that were left open, now that the brief says what they should hold."""
    settled = replace(workspace, unread=())
    for table in workspace.unread:
        settled = _read(settled, table, pack)
    return settled


def with_rates(workspace: Workspace, pack: Pack | None) -> Workspace:
    """The flood tools take no area, so flows in mm are turned into rates, and again if the brief's area changes."""
    brief = workspace.brief
    area_km2 = brief.intake.get("area_km2")
    if (
        not (brief.playbook and isinstance(area_km2, int | float))
        or playbooks.load(brief.playbook).variable != "floods"
    ):
        return workspace
    for table in recorder(workspace, pack).pack.uploads.values():
        if "runoff" in table.records and ("discharge" not in table.records or _AS_RATES in table.understood):
            records = table.records | {"discharge": as_rates(table.records["runoff"], area_km2)}
            rates = replace(table, records=records, understood=tuple(dict.fromkeys((*table.understood, _AS_RATES))))
            workspace = replace(_holding(workspace, rates, pack), change=workspace.change)
    return workspace


def open_question(workspace: Workspace) -> Question | None:
    if not workspace.unread:
        return None
    table = workspace.unread[0]
    asked = _reading(workspace, table).account.questions[0]
    why = f"{table.name} does not settle this, and a wrong guess would change every number."
    return Question(asked.key, asked.text, why, (*(option.label for option in asked.options), LEAVE_OUT), table.name)


def answer(workspace: Workspace, words: str, pack: Pack | None = None) -> Workspace:
    """A reply to the open question. One that names no option leaves it open; any known unit will do for a unit."""
    table, *others = workspace.unread
    rest = replace(workspace, unread=tuple(others), question=None)
    if fold(words) == LEAVE_OUT:
        return rest
    asked = _reading(workspace, table).account.questions[0]
    exact = (option.value for option in asked.options if words in (option.label, option.value))
    alike = (option.value for option in asked.options if fold(words) in (fold(option.label), fold(option.value)))
    value = next(exact, None) or next(alike, None)
    if value is None and (asked.key != "unit" or fold(words) == "just go"):
        return workspace
    return _read(rest, replace(table, choices=table.choices.given(**{asked.key: value or words})), pack)


def _content(name: str, table: Any) -> bytes:
    if hasattr(table, "to_csv"):
        return _as_csv(table)
    if isinstance(table, Path) or (isinstance(table, str) and "\n" not in table):
        return file_content(Path(table))
    if isinstance(table, str | bytes):
        return table.encode() if isinstance(table, str) else table
    raise InputError(f"{name} must be a path, a file's bytes or text, or a pandas DataFrame or Series.")


def _as_csv(frame: Any) -> bytes:
    """A pandas object as it is kept while a question is open: the table that the reader makes of it."""
    columns, text = frame_table(frame).columns, StringIO()
    csv.writer(text).writerows(zip(*([column.heading, *column.cells()] for column in columns), strict=True))
    return text.getvalue().replace(TYPED, "").encode()


def _reading(workspace: Workspace, table: UnreadTable) -> Reading:
    playbook = workspace.brief.playbook
    expected = expected_variable(playbooks.load(playbook)) if playbook else None
    return read(table.name, table.content, table.choices, expected)


def _read(workspace: Workspace, table: UnreadTable, pack: Pack | None) -> Workspace:
    reading = _reading(workspace, table)
    if reading.account.questions:
        return replace(workspace, unread=(*workspace.unread, table))
    return _holding(workspace, reading.require(), pack)


def _holding(workspace: Workspace, upload: Upload, pack: Pack | None) -> Workspace:
    held = replace(workspace, data=recorder(workspace, pack, upload).inputs())
    before = table_hashes(workspace).get(upload.name)
    if before == table_hashes(held)[upload.name]:
        return workspace
    # A step on the new table has the same arguments as one on the table that it replaces.
    held = replace(held.with_plan(None), earlier=()) if before else held.with_plan(None)
    return replace(held, inventory=None).noting(f"The table {upload.name} was attached.")
