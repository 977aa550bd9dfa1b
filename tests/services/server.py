"""A server on 127.0.0.1 that notes each request, and can be told to misbehave."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from generator.services.client import Clock


class FakeClock(Clock):
    def __init__(self):
        self.time = 1_780_000_000.0

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds


@dataclass
class Asked:
    time: float
    path: str
    query: dict
    headers: object
    body: bytes


@dataclass
class Answer:
    body: object = ""  # Text, bytes, or a value to send as JSON.
    status: int = 200
    headers: dict = field(default_factory=dict)

    @property
    def content(self):
        body = self.body if isinstance(self.body, str | bytes) else json.dumps(self.body)
        return body.encode() if isinstance(body, str) else body


BOT_CHECK = Answer("<!DOCTYPE html><html><title>One moment</title><p>Prove that you are a person.</p></html>")


def cut_off(answer):
    """Half of the reply arrives, under the length of the whole."""
    return Answer(answer.content[: len(answer.content) // 2], 200, {"Content-Length": len(answer.content)})


def halved(answer):
    """Half of the reply arrives, and nothing but its syntax shows it."""
    return Answer(answer.content[: len(answer.content) // 2], 200, answer.headers)


class Server(ThreadingHTTPServer):
    """`routes` has a function for each first part of a path. Each request uses up one of the `faults`: an Answer to
    send instead, a function that spoils the right one, or None."""

    def __init__(self, clock, routes=()):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.clock, self.routes, self.faults, self.asked = clock, dict(routes), [], []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, *request):
        pass  # A client may hang up on a reply that is too large or too slow.

    def answer(self, asked):
        self.asked.append(asked)
        right = self.routes.get(asked.path.split("/")[1], lambda asked: Answer("Not found", 404))(asked)
        fault = self.faults.pop(0) if self.faults else None
        return fault(right) if callable(fault) else fault or right

    def gaps(self):
        return [round(b.time - a.time, 3) for a, b in zip(self.asked, self.asked[1:], strict=False)]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = Asked(self.server.clock.now(), unquote(url.path), dict(parse_qsl(url.query)), self.headers, body)
        answer = self.server.answer(asked)
        self.send_response(answer.status)
        for name, value in ({"Content-Length": len(answer.content)} | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.content)

    do_POST = do_GET
