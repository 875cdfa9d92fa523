"""Serves the built Explorer on loopback."""

import os
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import msgspec

from aquascope.core.errors import InputError
from aquascope.sources.access import services_root, told_offline
from aquascope.sources.files import DATA

USUAL_PORT = 8000

_PACKAGE = Path(__file__).parent.parent


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Windows takes these types from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
    }

    def settings(self) -> dict[str, object]:
        """The page follows the settings that this command was run with."""
        return {"offline": told_offline(), "services": services_root()}

    def do_GET(self) -> None:
        if self.path != "/settings.json":
            return super().do_GET()
        self.send_json(self.settings())

    def send_json(self, content: object) -> None:
        body = msgspec.json.encode(content)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def translate_path(self, path: str) -> str:
        """The site's data folder is the package's own, which a wheel holds only once."""
        file, data = Path(super().translate_path(path)), Path(self.directory, "data")
        return str(DATA / file.relative_to(data) if file.is_relative_to(data) else file)

    def end_headers(self) -> None:
        # The browser checks for a newer file each time, so an upgrade never meets a stale one.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # The map drops its requests for tiles that have left the view.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def site_folder() -> Path:
    """Inside the package when installed from a wheel, and under dist/ in a checkout."""
    for folder in (_PACKAGE / "site", _PACKAGE.parent / "dist" / "site"):
        if (folder / "index.html").exists():
            return folder
    raise InputError("The Explorer has not been built. Run `python build.py` in the checkout.")


def bind(port: int | None, handler: type[SiteHandler] = SiteHandler) -> ThreadingHTTPServer:
    serving = partial(handler, directory=str(site_folder()))
    try:
        return ThreadingHTTPServer(("127.0.0.1", USUAL_PORT if port is None else port), serving)
    except OSError as error:
        if port is None:
            return bind(0, handler)
        raise InputError(f"Could not serve on port {port}: {error.strerror}. Choose another with --port.") from error


def serve(
    port: int | None, *, open_browser: bool, offline: bool = False, handler: type[SiteHandler] = SiteHandler
) -> None:
    if offline:
        os.environ["AQUASCOPE_OFFLINE"] = "1"
    services_root()
    with bind(port, handler) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"The Explorer is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
