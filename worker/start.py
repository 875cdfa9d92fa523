"""Connects the engine to the site that it was loaded from."""

import json
import sys
from collections.abc import Callable
from typing import Any, Protocol

from aquascope.core.errors import UnreachableError
from worker.site_imports import SiteFinder


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


Progress = Callable[[str], object]


def start(
    modules: str, download: Callable[[str], JsBytes | None], storage: Any, settle: Callable[[Any], Any], root: str
) -> Callable[[str, Progress, Any, str], str]:
    """The function that answers requests. `download` gives `None` for a file that it could not fetch."""

    def fetch(path: str) -> bytes:
        content = download(path)
        if content is None:
            raise UnreachableError(f"Could not load {path} from this site. Check the connection and try again.")
        return content.to_bytes()

    sys.meta_path.insert(0, SiteFinder(json.loads(modules), fetch))
    # These need numpy and msgspec, which only the finder can supply.
    from aquascope.bridge import Bridge  # noqa: PLC0415
    from aquascope.sources.files import DataFiles  # noqa: PLC0415
    from aquascope.sources.transport import Transport  # noqa: PLC0415
    from worker.browser import BrowserStore, BrowserWire  # noqa: PLC0415

    bridge = Bridge(DataFiles(lambda name: fetch(f"data/{name}")))
    stored = Transport(None, BrowserStore(storage), root)

    def handle(request: str, progress: Progress, network: Any, usgs_key: str) -> str:
        """There is no `network` when the site is served offline."""
        wire = BrowserWire(network, settle) if network else None
        return bridge.handle(request, progress, stored.over(wire).keyed({"usgs": usgs_key}))

    return handle
