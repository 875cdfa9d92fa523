"""A study's data: each read is kept in the workspace, and a kept read is never made again."""

from collections.abc import Sequence
from typing import NoReturn

from aquascope.core.errors import UnreachableError
from aquascope.core.records import Upload
from aquascope.sources.access import open_pack
from aquascope.sources.files import DataFiles
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.transport import Transport
from aquascope.studio.workspace import Workspace
from aquascope.study.inputs import Recorder


class StoredOnly(Pack):
    """Given to a role, this holds it to what the study has stored. It never reaches a service."""


class _Unplugged:
    def send(self, requests: Sequence[object]) -> NoReturn:
        raise UnreachableError("The study has not stored these data, and nothing is fetched for this change.")

    def wait(self, seconds: float) -> None:
        pass


def recorder(workspace: Workspace, pack: Pack | None, *uploads: Upload) -> Recorder:
    source = pack or open_pack()
    if isinstance(source, StoredOnly) and workspace.online:
        # Offline, the Scout would pass over the modelled sources, although their replies are stored.
        source = source.through(Transport(_Unplugged()))
    return Recorder(
        source.with_uploads(uploads) if uploads else source, workspace.data, exact=isinstance(source, StoredOnly)
    )


def stored_pack(workspace: Workspace, files: DataFiles | None = None) -> Pack:
    return recorder(workspace, StoredOnly(files)).pack


def table_hashes(workspace: Workspace) -> dict[str, str]:
    """By the name of each table that the user has attached."""
    tables = (read for read in workspace.data if read.call.startswith(f"{UPLOAD}("))
    return {read.call[len(UPLOAD) + 1 : -1]: read.sha256 for read in tables}
