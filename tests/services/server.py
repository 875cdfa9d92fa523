"""The loopback server, and the ways in which it can be told to fail."""

import pkgutil
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec

ROUTES = []


def route(service, pattern):
    """The function takes the `Asked` and the pattern's groups, and gives a `Reply`, text, or something for JSON."""

    def add(function):
        ROUTES.append((service, re.compile(pattern), function))
        return function

    return add


@dataclass
class Asked:
    service: str
    path: str
    query: dict
    headers: dict
    server: "Services"


@dataclass
class Reply:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    cors: bool = True
    # "stall" never answers, "hang" stops halfway, "cut" hangs up halfway, and "short" owns up to half the length.
    delivery: str = "whole"


PAGE = "<!doctype html><html><body><h1>Down for maintenance</h1></body></html>"
FAULTS = {
    "204": lambda reply: Reply(status=204),
    "429": lambda reply: Reply({"message": "Too many requests"}, 429, {"Retry-After": "0"}),
    "429 for an hour": lambda reply: Reply({"message": "Too many requests"}, 429, {"Retry-After": "3600"}),
    "500": lambda reply: Reply({"message": "Internal error"}, 500),
    "stall": lambda reply: replace(reply, delivery="stall"),
    "hang": lambda reply: replace(reply, delivery="hang"),
    "cut": lambda reply: replace(reply, delivery="cut"),
    "short": lambda reply: replace(reply, delivery="short"),
    "html": lambda reply: Reply(PAGE, headers={"Content-Type": "text/html"}),
    "html 502": lambda reply: Reply(PAGE, 502, {"Content-Type": "text/html"}, cors=False),
    "no cors": lambda reply: replace(reply, cors=False),
}


class Services:
    """`asked` lists the requests so far. `state` is for a service's own use, such as the date that it has reached."""

    def __init__(self):
        for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
            import_module(f"tests.services.{module.name}")
        self.asked, self.state, self._faults = [], {}, []
        self._lock, self.closing = threading.Lock(), threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.services = self
        self.address = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def calls(self, service):
        return [asked for asked in self.asked if asked.service == service]

    def fail(self, service, fault, times=10**6, after=0, path=""):
        """Spoils replies whose path holds `path`, once `after` have gone well. `fault` is a `Reply` or in `FAULTS`."""
        self._faults.append({"service": service, "fault": fault, "times": times, "after": after, "path": path})

    def mend(self):
        self._faults.clear()

    def answer(self, asked):
        fault = self._fault_for(asked)
        if isinstance(fault, Reply):
            return fault
        reply = Reply({"message": f"No such path: {asked.path}"}, 404)
        for service, pattern, function in ROUTES:
            if service == asked.service and (match := pattern.fullmatch(asked.path)):
                reply = function(asked, *map(unquote, match.groups()))
                reply = reply if isinstance(reply, Reply) else Reply(reply)
        return FAULTS[fault](reply) if fault else reply

    def _fault_for(self, asked):
        with self._lock:
            self.asked.append(asked)
            for each in self._faults:
                if each["service"] == asked.service and each["path"] in asked.path and each["times"]:
                    each["after"] -= 1
                    if each["after"] < 0:
                        each["times"] -= 1
                        return each["fault"]
        return None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_OPTIONS(self):
        self._send(Reply(status=204, headers={"Access-Control-Allow-Headers": "X-Api-Key"}))

    def do_GET(self):
        url, services = urlsplit(self.path), self.server.services
        service = url.path.split("/")[1]
        path = url.path.removeprefix(f"/{service}")
        headers = {name.lower(): value for name, value in self.headers.items()}
        self._send(services.answer(Asked(service, path, dict(parse_qsl(url.query)), headers, services)))

    def _send(self, reply):
        body = (
            reply.body
            if isinstance(reply.body, bytes | str)
            else msgspec.json.encode(reply.body, enc_hook=lambda number: number.item())
        )
        body = body.encode() if isinstance(body, str) else body
        sent = body if reply.delivery == "whole" else body[: len(body) // 2]
        self.close_connection = reply.delivery not in ("whole", "short")
        if reply.delivery == "stall":
            self.server.services.closing.wait(120)
            return
        cors = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
        length = {"Content-Length": len(sent if reply.delivery == "short" else body), "Cache-Control": "no-store"}
        self.send_response(reply.status)
        for name, value in ((cors if reply.cors else {}) | length | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(sent)
        if reply.delivery == "hang":
            self.server.services.closing.wait(120)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
