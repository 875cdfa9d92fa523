"""A finished study as files."""

from datetime import date
from pathlib import Path

import msgspec

from aquascope.core.errors import InputError
from aquascope.studio import storage
from aquascope.studio.document.report import render_report
from aquascope.studio.workspace import Workspace


class _Identity(msgspec.Struct):
    study_id: str


def summary(workspace: Workspace) -> bytes:
    """The answer and the study behind it as JSON, in SI units and without the figures."""
    answer = workspace.answer
    content = {
        "study_id": study_id(workspace),
        "answer": answer.headline.text,
        "grade": answer.grade,
        "headline": answer.headline.fact,
        "findings": [sentence.fact for sentence in answer.findings],
        "limits": [sentence.text for sentence in answer.limits],
        "assumptions": answer.assumptions,
        "site": workspace.site,
        "study": workspace.study,
        "steps": [
            {"status": run.status, "result": run.result and msgspec.structs.replace(run.result, figures=(), tables=())}
            for run in workspace.runs
        ],
    }
    return msgspec.json.format(msgspec.json.encode(content))


def study_id(workspace: Workspace) -> str:
    return workspace.id


def checkpoint(workspace: Workspace, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / storage.FILE).write_bytes(storage.dump(workspace))
    return folder / storage.FILE


def export(workspace: Workspace, folder: Path | None, _style: Path | None = None) -> list[Path]:
    # matplotlib is slow to import, and is not in the browser.
    from aquascope.studio.document.painter import paint  # noqa: PLC0415

    folder = folder or Path(f"studio-{study_id(workspace)}")
    answer = workspace.answer
    pictures = {figure.id: paint(figure) for figure in answer.figures}
    files = {
        folder / "report.json": summary(workspace),
        folder / storage.FILE: storage.dump(workspace),
        folder / "report.html": render_report(workspace, answer, pictures, date.today()).encode(),
        **{folder / "figures" / f"{name}.svg": picture.encode() for name, picture in pictures.items()},
    }
    try:
        if any(path.exists() for path in files) and storage.stored_id(folder) != study_id(workspace):
            raise InputError(
                f"{folder} already holds other work, which this study would overwrite. Choose another folder."
            )
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise InputError(f"Could not write to {folder}: {error.strerror}.") from error
    return list(files)


def _stored_id(folder: Path) -> str | None:
    try:
        return msgspec.json.decode((folder / "report.json").read_bytes(), type=_Identity).study_id
    except (FileNotFoundError, msgspec.DecodeError):
        return None
