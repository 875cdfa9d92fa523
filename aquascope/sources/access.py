"""Where each face gets its data, and the settings that decide it."""

import os
from pathlib import Path
from threading import Event

from aquascope.core.errors import InputError
from aquascope.sources.live import LivePack
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.transport import Transport
from aquascope.sources.transport.cache import FolderStore


def told_offline() -> bool:
    return os.environ.get("AQUASCOPE_OFFLINE", "").strip().lower() not in ("", "0", "false", "no")


def services_root() -> str:
    """The address of a stand-in for every service, or nothing."""
    root = os.environ.get("AQUASCOPE_SERVICES", "").strip()
    if root and not root.startswith(("http://", "https://")):
        raise InputError(f"AQUASCOPE_SERVICES is an address that starts with http:// or https://; got {root!r}.")
    return root


def cache_folder() -> Path:
    usual = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    return Path(os.environ.get("AQUASCOPE_CACHE") or Path(usual, "aquascope")).expanduser()


def open_transport(offline: bool = False, cancelled: Event | None = None) -> Transport:
    store, root = FolderStore(cache_folder()), services_root()
    if offline or told_offline():
        return Transport(None, store, root)
    from aquascope.sources.transport.httpx_wire import HttpxWire  # noqa: PLC0415  (slow to load)

    keys = {"usgs": os.environ.get("API_USGS_PAT", "")}
    return Transport(HttpxWire(cancelled or Event()), store, root).keyed(keys)


def open_pack(offline: bool = False, cancelled: Event | None = None) -> Pack:
    """The pack, the cache and, unless offline, the services. Setting `cancelled` stops a fetch from another thread."""
    return LivePack(DEFAULT_PACK.files, transport=open_transport(offline, cancelled))
