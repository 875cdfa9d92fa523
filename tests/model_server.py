"""A stand-in on loopback for Ollama, Anthropic and OpenAI-compatible services. No real model runs here."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = "sk-ant-made-up-0123456789abcdef"


class Seen(NamedTuple):
    path: str
    headers: dict
    body: dict


class Status(NamedTuple):
    code: int
    body: str = "{}"
    location: str = ""


def envelope(path, text):
    if path.endswith("/api/chat"):
        return {"message": {"content": text}, "prompt_eval_count": 1000, "eval_count": 100}
    if path.endswith("/messages"):
        return {"content": [{"type": "text", "text": text}], "usage": {"input_tokens": 1000, "output_tokens": 100}}
    return {"choices": [{"message": {"content": text}}], "usage": {"prompt_tokens": 1000, "completion_tokens": 100}}


class ModelServer:
    """Gives `replies` in turn: text, an object, a `Status`, or a function that returns one of those."""

    def __init__(self):
        self.replies, self.seen = [], []
        stub = self

        class Handler(BaseHTTPRequestHandler):
            def do_OPTIONS(self):
                self.give(Status(200))

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                stub.seen.append(Seen(self.path, {name.lower(): text for name, text in self.headers.items()}, body))
                reply = stub.replies.pop(0) if stub.replies else Status(500)
                reply = reply() if callable(reply) else reply
                text = reply if isinstance(reply, str) else json.dumps(reply)
                self.give(reply if isinstance(reply, Status) else Status(200, json.dumps(envelope(self.path, text))))

            def give(self, status):
                self.send_response(status.code)
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Access-Control-Allow-Headers", "authorization, *")
                self.send_header("Location", status.location)
                self.end_headers()
                self.wfile.write(status.body.encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None
        self.address = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
