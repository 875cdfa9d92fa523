"""A study as a folder of files."""

from datetime import date
from pathlib import Path

from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.sources.files import DataFiles
from aquascope.studio import desk, storage
from aquascope.studio.document import raster
from aquascope.studio.document.json_files import report_json as summary
from aquascope.studio.document.papers import bundle_files
from aquascope.studio.document.shapes import Picture
from aquascope.studio.document.style import read_style
from aquascope.studio.folder import WORKSPACE, Folder
from aquascope.studio.workspace import Workspace

__all__ = ["checkpoint", "export", "open_folder", "summary"]


def open_folder(workspace: Workspace, folder: Path | None) -> Folder:
    """Refuses a folder that holds another study."""
    path = folder or Path(f"studio-{workspace.id}")
    return Folder(path, workspace.id, storage.stored_id(path / WORKSPACE))


def checkpoint(workspace: Workspace, folder: Path | None) -> Path:
    """Write workspace.json alone."""
    return open_folder(workspace, folder).checkpoint(storage.dump(workspace))


def export(workspace: Workspace, folder: Path | None, style: Path | None = None) -> list[Path]:
    """Write every file of the bundle. With no `style`, the folder keeps the one that it was last written in."""
    if not workspace.runs and not workspace.declined:
        raise InputError("The study has not run yet. Approve its plan first.")
    target = open_folder(workspace, folder)
    chosen, logo = read_style(style) if style else (target.manifest.style, None)
    desk.require_another_checker(workspace, chosen.prepared_by)
    chosen = replace(chosen, logo=raster.logo_png(logo)) if logo else chosen

    def png(stem: str, svg: bytes, picture: Picture) -> bytes:
        earlier = target.unchanged(f"{stem}.png") if target.unchanged(f"{stem}.svg") == svg else None
        return earlier or raster.as_png(picture)

    return target.write(bundle_files(workspace, chosen, DataFiles(), date.today(), png), chosen)
