"""The HTTP server. It has a fixed set of answers, and no address that names a file."""

from __future__ import annotations

import errno
import json
import os
import re
import secrets
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any

from generator.diagnostics import UsageError
from generator.preview.feed import Feed
from generator.preview.pictures import RESOLUTIONS, Pictures

_LOOPBACK = "127.0.0.1"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURE = re.compile(r"/pictures/[0-9a-f]+/([0-9a-f]+)-([0-9]{1,3})\.png")
_MOST_POSTED = 2**18
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, feed: Feed, pictures: Pictures) -> None:
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            why = "is taken, perhaps by another preview" if error.errno == errno.EADDRINUSE else ""
            why = why or f"cannot be used: {error.strerror}"
            raise UsageError(f"port {port} {why}. Name another with --port, or use --port 0 for any.") from None
        port = self.server_address[1]
        self.feed, self.pictures, self.address = feed, pictures, f"http://{_LOOPBACK}:{port}/"
        self.hosts = {f"{name}{end}" for name in (_LOOPBACK, "localhost") for end in (f":{port}", *[""] * (port == 80))}
        # The browser keeps pictures, and another run may paint the same face in another ink.
        self.about = {"pictures": f"pictures/{secrets.token_hex(4)}/", "resolutions": RESOLUTIONS}
        folder = Path(__file__).parent / "page"
        self.files = {f"/{path.name}": path for path in folder.iterdir() if path.suffix in _TYPES}
        self.files["/"] = folder / "index.html"

    def run(self) -> None:
        self.serve_forever(poll_interval=0.1)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that closes in mid-answer is no fault."""
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""

    def _welcome(self) -> bool:
        """Another site can point its own name at this computer, but the browser still sends that name."""
        hosts, origin = self.headers.get_all("Host", []), self.headers.get("Origin")
        if len(hosts) == 1 and hosts[0].lower() in self.server.hosts and origin in (None, f"http://{hosts[0]}"):
            return True
        self._refuse(HTTPStatus.FORBIDDEN, f"This preview answers only at {self.server.address}")
        return False

    def do_GET(self) -> None:
        if not self._welcome():
            return
        path = self.path.partition("?")[0]
        if file := self.server.files.get(path):
            self._answer(HTTPStatus.OK, f"{_TYPES[file.suffix]}; charset=utf-8", file.read_bytes())
        elif path == "/feed":
            self._feed()
        elif (asked := _PICTURE.fullmatch(path)) and (png := self.server.pictures.png(asked[1], int(asked[2]))):
            self._answer(HTTPStatus.OK, "image/png", png, "private, max-age=86400, immutable")
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "The preview has nothing at this address.")

    def do_POST(self) -> None:
        if not self._welcome():
            return
        if self.path == "/showing":
            self._hear_showing()
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "The preview has nothing at this address.")

    def _hear_showing(self) -> None:
        try:
            length = int(self.headers.get("Content-Length", ""))
            said = json.loads(self.rfile.read(length) if 0 < length <= _MOST_POSTED else b"")
            keys, sheets = [str(key) for key in said["keys"]], bool(said["sheets"])
        except (ValueError, KeyError, TypeError, RecursionError):
            self._refuse(HTTPStatus.BAD_REQUEST, "This is not a list of what is on screen.")
            return
        showing = self.server.feed.showing
        showing.keys, showing.sheets = keys, sheets
        self._answer(HTTPStatus.OK, "text/plain", b"")

    def _feed(self) -> None:
        """Server-sent events, for as long as the page is open."""
        self._answer(HTTPStatus.OK, "text/event-stream", None)
        self.wfile.write(f"retry: 500\nevent: about\ndata: {json.dumps(self.server.about)}\n\n".encode())
        for changes in self.server.feed.follow():
            self.wfile.write(f"data: {json.dumps(changes)}\n\n".encode() if changes else b":\n\n")

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self._answer(status, "text/plain; charset=utf-8", f"{why}\n".encode())

    def _answer(self, status: HTTPStatus, kind: str, body: bytes | None, keep: str = "no-store") -> None:
        self.send_response(status)
        length = {} if body is None else {"Content-Length": str(len(body))}
        for name, value in {"Content-Type": kind, "Cache-Control": keep, **length, **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body or b"")
