"""Sends a provider's request from CPython. The page does the same with `fetch`."""

import time

import httpx2

from aquascope.ai_engine.providers.dialects import Post
from aquascope.sources.transport.wire import Response

_MOST_BYTES = 1_000_000
_CONNECT_S = 4
# Local servers take placeholders such as "none".
_SHORTEST_KEY = 12


def send(post: Post, limit_s: float, *, key: str, local: bool) -> Response:
    headers = post.headers | ({post.key_header: post.key_prefix + key} if key else {})
    deadline, body = time.monotonic() + limit_s, bytearray()
    try:
        # A redirect would hand the key to whichever host it names, and a proxy would take a local prompt elsewhere.
        with httpx2.stream(
            "POST",
            post.url,
            content=post.body,
            headers=headers,
            timeout=httpx2.Timeout(limit_s, connect=_CONNECT_S),
            follow_redirects=False,
            trust_env=not local,
        ) as reply:
            for chunk in reply.iter_bytes():
                body += chunk
                if len(body) > _MOST_BYTES:
                    return Response(0, fault="size")
                if time.monotonic() > deadline:
                    return Response(0, fault="stall")
            # Whatever a service echoes could reach a stored study.
            return Response(
                reply.status_code, bytes(body.replace(key.encode(), b"") if len(key) >= _SHORTEST_KEY else body)
            )
    except (httpx2.ReadTimeout, httpx2.WriteTimeout):
        return Response(0, fault="stall")
    except (httpx2.HTTPError, httpx2.InvalidURL):
        return Response(0, fault="connection")
