"""What has been fetched, kept between runs. Only whole, parsed values are stored, never a reply as it came."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import msgspec

from aquascope.core.value import Value

T = TypeVar("T")

_RECENT = 64


class Store(Protocol):
    """A store may lose anything at any time, and says nothing when it cannot write."""

    def read(self, key: str) -> bytes | None: ...

    def write(self, key: str, content: bytes) -> None: ...


class MemoryStore:
    def __init__(self) -> None:
        self.entries: dict[str, bytes] = {}

    def read(self, key: str) -> bytes | None:
        return self.entries.get(key)

    def write(self, key: str, content: bytes) -> None:
        self.entries[key] = content


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, key: str) -> bytes | None:
        with suppress(OSError):
            return self._file(key).read_bytes()
        return None

    def write(self, key: str, content: bytes) -> None:
        # Renamed into place, so that another run never reads half a file.
        draft = self._folder / f"{os.urandom(8).hex()}.part"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(content)
                draft.replace(self._file(key))
            finally:
                draft.unlink(missing_ok=True)

    def _file(self, key: str) -> Path:
        from hashlib import sha256  # noqa: PLC0415  (slow to load in the worker, which has no use for it)

        return self._folder / f"{sha256(key.encode()).hexdigest()[:32]}.json.z"


class Kept(Value, Generic[T], frozen=True):
    """`trouble` is the message of a refresh that failed, and is otherwise empty."""

    value: T
    fetched_at: float
    trouble: str = ""

    @property
    def fetched(self) -> date:
        return datetime.fromtimestamp(self.fetched_at, UTC).date()


class Cache:
    """Entries are filed under `shelf`, so that replies from a stand-in never serve for the real service."""

    def __init__(self, store: Store, shelf: str, clock: Callable[[], float]) -> None:
        self._store, self._shelf, self._clock = store, shelf, clock
        self._recent: dict[str, object] = {}

    def get(self, key: str, shape: type[T], *, shared: bool = False) -> Kept[T] | None:
        """`shared` looks first at the store, where another run may have written since."""
        kept = None if shared else self._recent.get(key)
        if kept is None and (content := self._store.read(self._shelf + key)):
            # An entry that is damaged, or in another release's shape, is fetched again.
            with suppress(zlib.error, msgspec.DecodeError):
                fetched_at, value = msgspec.json.decode(zlib.decompress(content), type=tuple[float, msgspec.Raw])
                self._remember(key, Kept(msgspec.json.decode(value, type=shape), fetched_at))
        kept = self._recent.get(key)
        return kept if isinstance(kept, Kept) else None

    def put(self, key: str, value: T) -> Kept[T]:
        kept = Kept(value, self._clock())
        self._store.write(self._shelf + key, zlib.compress(msgspec.json.encode((kept.fetched_at, value)), 1))
        self._remember(key, kept)
        return kept

    def _remember(self, key: str, kept: object) -> None:
        self._recent.pop(key, None)
        self._recent[key] = kept
        for old in list(self._recent)[:-_RECENT]:
            self._recent.pop(old, None)
