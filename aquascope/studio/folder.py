"""Writes a study's files to its folder, so that neither a kill nor a slip loses anyone's work."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import msgspec

from aquascope.core.errors import InputError
from aquascope.studio.document.style import Style

WORKSPACE = "workspace.json"
MANIFEST = "manifest.json"

_UNFINISHED = ".aquascope-part"
_OWN_NAME = re.compile(r"(figures/)?\w[\w.-]*")


class Manifest(msgspec.Struct, frozen=True):
    """What AquaScope wrote in a folder. A file has its SHA-256, or two while a write is under way."""

    study_id: str
    files: dict[str, list[str]]
    style: Style = Style()
    version: int = 1


class Folder:
    """A folder that is new, or this study's. `holder` is the id in its workspace.json, if that can be read."""

    def __init__(self, path: Path, study_id: str, holder: str | None) -> None:
        self.path, self._id = path, study_id
        with _explained(path):
            try:
                self.manifest = msgspec.json.decode((path / MANIFEST).read_bytes(), type=Manifest)
            except FileNotFoundError:
                self.manifest = Manifest(study_id, {})
            except msgspec.DecodeError as error:
                raise self._taken(MANIFEST) from error
        if self.manifest.study_id != study_id or holder not in (None, study_id):
            raise InputError(f"{path} holds another study, which this one would overwrite. Choose another folder.")
        if holder is None and (path / WORKSPACE).exists():
            raise self._taken(WORKSPACE)

    def unchanged(self, name: str) -> bytes | None:
        """The file, if it is still as AquaScope wrote it."""
        file = self.path / name
        with _explained(self.path):
            content = file.read_bytes() if name in self.manifest.files and file.is_file() else None
        return content if content is not None and sha256(content) in self.manifest.files[name] else None

    def checkpoint(self, workspace: bytes) -> Path:
        with _explained(self.path):
            _write_whole(self.path / WORKSPACE, workspace)
        return self.path / WORKSPACE

    def write(self, files: Mapping[str, bytes], style: Style) -> list[Path]:
        """Nothing is replaced until all is on disk. A file that the user has edited is kept under another name."""
        known = {name: sums for name, sums in self.manifest.files.items() if _OWN_NAME.fullmatch(name)}
        for name in files.keys() - known.keys() - {WORKSPACE}:
            if (self.path / name).exists():
                raise self._taken(name)
        sums = {name: [sha256(content)] for name, content in files.items() if name != WORKSPACE}
        during = {name: [*known.get(name, ()), *sums.get(name, ())] for name in known | sums}
        on_disk = {name: self.unchanged(name) for name in known}
        changed = sorted((name for name in files if files[name] != on_disk.get(name)), key=lambda n: n != WORKSPACE)
        with _explained(self.path):
            try:
                staged = {name: _staged(self.path / name, files[name]) for name in changed}
                _write_whole(self.path / MANIFEST, manifest_json(self._id, during, style))
                for name, unfinished in staged.items():
                    if name in known and on_disk[name] is None and (self.path / name).exists():
                        _set_aside(self.path / name)
                    unfinished.replace(self.path / name)
                for name in known.keys() - files.keys():
                    if on_disk[name] is not None:
                        (self.path / name).unlink()
                _write_whole(self.path / MANIFEST, manifest_json(self._id, sums, style))
            finally:
                for left in [*self.path.glob(f".*{_UNFINISHED}"), *self.path.glob(f"figures/.*{_UNFINISHED}")]:
                    left.unlink()
        return [self.path / name for name in (*files, MANIFEST)]

    def _taken(self, name: str) -> InputError:
        return InputError(
            f"{self.path} already holds other work, and this study would overwrite its {name}. Choose another folder."
        )


def manifest_json(study_id: str, sums: dict[str, list[str]], style: Style) -> bytes:
    return msgspec.json.format(msgspec.json.encode(Manifest(study_id, sums, style)))


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write_whole(file: Path, content: bytes) -> None:
    """Whenever the process dies, the file holds all of its old content or all of the new."""
    _staged(file, content).replace(file)


def _staged(file: Path, content: bytes) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    unfinished = file.with_name(f".{file.name}.{os.getpid()}{_UNFINISHED}")
    with unfinished.open("wb") as stream:
        stream.write(content)
        # The rest can be made again from the workspace after a power cut.
        if file.name in (WORKSPACE, MANIFEST):
            stream.flush()
            os.fsync(stream.fileno())
    return unfinished


def _set_aside(file: Path) -> None:
    names = (file.with_stem(f"{file.stem} (your edits {copy})") for copy in count(1))
    file.rename(next(name for name in names if not name.exists()))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Could not write to {path}: {error.strerror}.") from error
