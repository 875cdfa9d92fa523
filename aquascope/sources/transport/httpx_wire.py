"""Requests from CPython."""

import time
from collections.abc import Sequence
from functools import cache
from threading import Event, Thread

import httpx2

from aquascope import __version__
from aquascope.core.errors import CancelledError
from aquascope.sources.transport.wire import MOST_BYTES, TIMEOUTS_IN_ALL, Request, Response

_CONNECT_S = 4


@cache
def _client() -> httpx2.Client:
    return httpx2.Client(headers={"User-Agent": f"AquaScope/{__version__}"})


class HttpxWire:
    def __init__(self, cancelled: Event, headers: dict[str, str] | None = None) -> None:
        self._cancelled, self._headers = cancelled, headers or {}

    def send(self, requests: Sequence[Request]) -> list[Response]:
        self.wait(0)
        client, responses = _client(), [Response(0, fault="stall")] * len(requests)
        begun = [False] * len(requests)

        def fetch(place: int, request: Request) -> None:
            try:
                # A redirect would hand the key to whichever host it names.
                with client.stream(
                    "GET",
                    request.url,
                    headers=self._headers | request.headers,
                    timeout=httpx2.Timeout(request.timeout_s, connect=_CONNECT_S),
                    follow_redirects=not request.headers,
                ) as reply:
                    begun[place] = True
                    responses[place] = self._read(reply)
            except httpx2.TimeoutException:
                pass
            except (httpx2.HTTPError, httpx2.InvalidURL):
                responses[place] = Response(0, fault="cut" if begun[place] else "connection")

        # Daemons, so that Ctrl+C does not wait for a stalled service.
        threads = [Thread(target=fetch, args=job, daemon=True) for job in enumerate(requests)]
        for thread in threads:
            thread.start()
        started = time.monotonic()
        for place, thread in enumerate(threads):
            # The clock is watched here too, since looking up a host has no timeout of its own.
            timeout_s = requests[place].timeout_s
            while thread.is_alive() and time.monotonic() - started < timeout_s * (
                TIMEOUTS_IN_ALL if begun[place] else 1
            ):
                thread.join(0.05)
                self.wait(0)
        return list(responses)

    def wait(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise CancelledError("Stopped.")

    def _read(self, reply: httpx2.Response) -> Response:
        body = bytearray()
        for chunk in reply.iter_bytes():
            body += chunk
            if len(body) > MOST_BYTES or self._cancelled.is_set():
                return Response(0, fault="size")
        retry_after, origin = (reply.headers.get(name, "") for name in ("Retry-After", "Access-Control-Allow-Origin"))
        return Response(reply.status_code, bytes(body), retry_after, any_origin=bool(origin))
