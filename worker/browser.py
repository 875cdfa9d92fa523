"""The browser's network and storage, in the shapes that the transport takes."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from aquascope.core.errors import CancelledError
from aquascope.sources.transport.wire import Request, Response


class BrowserWire:
    """`network` is made by network.ts. `settle` waits for a promise, where the browser can suspend Python."""

    def __init__(self, network: Any, settle: Callable[[Any], Any]) -> None:
        self._network, self._settle = network, settle

    def send(self, requests: Sequence[Request]) -> list[Response]:
        self._check()
        sent = self._network.send(json.dumps(requests))
        replies = self._settle(sent) if self._network.suspends else sent
        self._check()
        return [Response(each.status, each.body.to_bytes(), each.retry_after, each.fault) for each in replies]

    def wait(self, seconds: float) -> None:
        self._check()
        if self._network.suspends:
            self._settle(self._network.pause(seconds))
        else:
            time.sleep(seconds)
        self._check()

    def _check(self) -> None:
        if self._network.cancelled():
            raise CancelledError("Stopped.")


class BrowserStore:
    """`storage` is made by storage.ts."""

    def __init__(self, storage: Any) -> None:
        self._storage = storage

    def read(self, key: str) -> bytes | None:
        content = self._storage.read(key)
        return None if content is None else bytes(content.to_bytes())

    def write(self, key: str, content: bytes) -> None:
        self._storage.write(key, content)
