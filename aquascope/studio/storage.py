"""workspace.json. It holds the record of a study and its data; the results are only a cache of what those give."""

import hashlib
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from aquascope import __version__, playbooks
from aquascope.core.errors import InputError
from aquascope.sources.files import DataFiles
from aquascope.studio import roles
from aquascope.studio.data import StoredOnly, stored_pack, table_hashes
from aquascope.studio.products import Alternative, Inventory
from aquascope.studio.revisions import written_up
from aquascope.studio.workspace import Workspace
from aquascope.study.runs import StepRun
from aquascope.study.yaml_text import read_file

__all__ = ["claimed", "dump", "from_dict", "load", "read", "stored_id", "stored_pack", "to_dict"]

FILE = "workspace.json"
FORMAT = "aquascope-workspace"
VERSION = 1
MOST_BYTES = 1_000_000_000

_RECORD = Workspace.__struct_fields__[: Workspace.__struct_fields__.index("desk") + 1]


class _Results(msgspec.Struct):
    """`of` ties them to the release, plan and data that gave them. MessagePack keeps NaN, which JSON cannot."""

    of: str
    inventory: Inventory | None
    runs: tuple[StepRun, ...]
    earlier: tuple[StepRun, ...]
    sensitivity: tuple[Alternative, ...]


def dump(workspace: Workspace) -> bytes:
    results = _Results(_key(workspace), workspace.inventory, workspace.runs, workspace.earlier, workspace.sensitivity)
    record = {name: value for name, value in asdict(workspace).items() if name in _RECORD}
    data = record.pop("data")
    content = {
        "format": FORMAT,
        "version": VERSION,
        "written_by": f"AquaScope {__version__}",
        "stage": workspace.stage,
        "ran": bool(workspace.runs),
        **record,
        "report": workspace.report,
        "data": data,
        "cache": zlib.compress(msgspec.msgpack.encode(results), 1),
    }
    return msgspec.json.format(msgspec.json.encode(content), indent=1)


def to_dict(workspace: Workspace) -> dict[str, Any]:
    return msgspec.json.decode(dump(workspace), type=dict[str, Any])


def load(content: bytes | str, files: DataFiles | None = None, name: str = "The workspace") -> Workspace:
    return from_dict(_parsed(content, name), files, name)


def read(path: Path, files: DataFiles | None = None) -> Workspace:
    """`path` is a workspace.json, or the folder that holds one."""
    path = path / FILE if path.is_dir() else path
    return load(read_file(path, MOST_BYTES), files, str(path))


def from_dict(content: object, files: DataFiles | None = None, name: str = "The workspace") -> Workspace:
    """Results that another release cached are computed again from the stored data, with no network."""
    workspace = _record(content, name)
    assert isinstance(content, Mapping)
    if (results := _cached(content.get("cache"))) and results.of == _key(workspace):
        workspace = replace(workspace, **{name: value for name, value in asdict(results).items() if name != "of"})
    elif content.get("ran"):
        workspace = roles.run(roles.scout(workspace, StoredOnly(files)), StoredOnly(files))
    elif workspace.brief.playbook and not workspace.unread:
        workspace = roles.scout(workspace, StoredOnly(files))
    return written_up(workspace) if workspace.runs else workspace


def stored_id(path: Path) -> str | None:
    stored = _stored(path / FILE if path.is_dir() else path)
    return stored.id if stored else None


def claimed(workspace: Workspace, folder: Path) -> Workspace:
    """The workspace as it may be written to this folder, which must lose no revision, comment or signature.

    The same study run again takes the place of its earlier self, if nobody has worked on that since.
    """
    stored = _stored(folder / FILE)
    if stored is None:
        return workspace
    desk, own = stored.desk, workspace.desk
    if stored.id != workspace.id:
        untouched = len(desk.revisions) <= 1 and not (desk.comments or desk.signatures or stored.narration)
        same = _subject(stored) == _subject(workspace) and (not desk.revisions or workspace.runs)
        return replace(workspace, id=stored.id) if untouched and same else workspace
    comments = {(each.id, each.text, each.by): each.response for each in own.comments}
    lost = any(
        (key := (each.id, each.text, each.by)) not in comments or each.response not in (None, comments[key])
        for each in desk.comments
    )
    letters = {(each.letter, each.digest) for each in own.revisions}
    if lost or set(desk.signatures) - set(own.signatures) or {(r.letter, r.digest) for r in desk.revisions} - letters:
        raise InputError(
            f"{folder} holds revisions, comments or signatures that this copy of the study lacks. Open the study from "
            "that folder, or choose another."
        )
    return workspace


def _subject(workspace: Workspace) -> object:
    return workspace.site, workspace.brief.said, workspace.brief.intake, workspace.edits, table_hashes(workspace)


def _stored(path: Path) -> Workspace | None:
    with suppress(InputError):
        return _record(_parsed(read_file(path, MOST_BYTES), FILE), FILE)
    return None


def _parsed(content: bytes | str, name: str) -> object:
    try:
        return msgspec.json.decode(content)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(f"{name} is not a workspace, since it is not valid JSON: {error}.") from error


def _record(content: object, name: str) -> Workspace:
    if not isinstance(content, Mapping) or content.get("format") != FORMAT:
        raise InputError(f"{name} is not an AquaScope workspace.")
    if content.get("version") != VERSION:
        raise InputError(
            f"{name} has the format version {content.get('version')!r}, and this AquaScope reads version {VERSION}. "
            "Upgrade AquaScope to open it."
        )
    try:
        workspace = msgspec.convert({key: content[key] for key in _RECORD if key in content}, Workspace)
    except msgspec.ValidationError as error:
        raise InputError(f"{name} is damaged: {str(error).replace('$.', '')}.") from error
    # The id becomes a folder's name, and a playbook's could otherwise be a path.
    named = {workspace.brief.playbook, *([workspace.study.playbook] if workspace.study else [])}
    if not re.fullmatch(r"\w{0,40}", workspace.id) or named - {None, *playbooks.names()}:
        raise InputError(f"{name} is damaged: its id or its playbook is not one that AquaScope would write.")
    if workspace.question and workspace.question.table and not workspace.unread:
        raise InputError(f"{name} is damaged: it asks about a table that it does not hold.")
    return workspace


def _key(workspace: Workspace) -> str:
    made_from = [
        __version__,
        workspace.units,
        workspace.site,
        workspace.study,
        [each.sha256 for each in workspace.data],
    ]
    return hashlib.sha256(msgspec.json.encode(made_from)).hexdigest()


def _cached(cache: object) -> _Results | None:
    with suppress(msgspec.DecodeError, zlib.error):
        packed = zlib.decompressobj().decompress(msgspec.convert(cache, bytes), MOST_BYTES // 10)
        return msgspec.msgpack.decode(packed, type=_Results)
    return None
