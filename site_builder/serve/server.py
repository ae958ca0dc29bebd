"""Serves a live site over HTTP, and tells its pages of each build."""

import json
import mimetypes
import secrets
import sys
import threading
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from ..limits import MOST_MEDIA_BYTES
from ..proof.doubts import imports_of
from .state import LiveSite, Snapshot

# No game's id can start with an underscore.
_OWN = "_live/"
_OWN_FILES = ("live.js", "live.css")
PROOF = "_proof"
_PROOF_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
_ONE_WRITER = threading.Lock()
_PULSE_SECONDS = 15
# Not the system's own table, which on Windows can call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".webp": "image/webp",
}
_NOTICE = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<title>Tableside</title></head>
<body><main><h1>{title}</h1><pre>{detail}</pre><a href="/">Home</a></main></body></html>"""


class LiveServer(ThreadingTCPServer):
    """Not an `HTTPServer`, which looks up this computer's name. On macOS that can take half a minute."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host: str, port: int, site: LiveSite) -> None:
        # Elsewhere this lets a restart take its port again. On Windows it would share a busy one.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((host, port), _Handler)
        self.site = site
        #: Tells this run's builds from those of an earlier run, whose pages may still be open.
        self.run = secrets.token_hex(4)


class _Handler(BaseHTTPRequestHandler):
    server: LiveServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        address, mark, query = self.path.partition("?")
        path, snapshot = unquote(address).removeprefix("/"), self.server.site.snapshot
        name = path + "index.html" if path.endswith("/") or not path else path
        if path == f"{_OWN}events":
            self._send_events()
        elif path in (_OWN + file for file in _OWN_FILES):
            self._send(HTTPStatus.OK, path, (Path(__file__).parent / Path(path).name).read_bytes(), snapshot)
        elif path.partition("/")[0] == PROOF:
            self._send_proof()
        elif name in snapshot.plan:
            self._send_file(name, snapshot)
        elif f"{path}/index.html" in snapshot.plan:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(path)}/{mark}{query}")
            self.end_headers()
        elif snapshot.build:
            self._send_notice(HTTPStatus.NOT_FOUND, "There is no such page", path, snapshot)
        else:
            self._send_notice(HTTPStatus.SERVICE_UNAVAILABLE, "The site has not been built yet", "", snapshot)

    do_HEAD = do_GET

    def do_POST(self) -> None:
        self._send_proof()

    def _send_proof(self) -> None:
        # Its libraries would slow down the start of every server.
        from ..proof import routes

        address, site = urlsplit(self.path), self.server.site
        top, *path = [part for part in unquote(address.path).split("/") if part] or [""]
        query, length = parse_qs(address.query), self.headers.get("Content-Length", "0")
        if top != PROOF:
            reply = None
        elif not self._is_from_the_author():
            detail = f"Open http://127.0.0.1:{self.server.server_address[1]}/{PROOF}/ where the server runs."
            self._send_notice(HTTPStatus.FORBIDDEN, "The proof is private", detail, site.snapshot)
            return
        elif self.command != "POST":
            reply = routes.get(site.root, path, query)
        elif length.isdecimal() and int(length) <= MOST_MEDIA_BYTES:
            with _ONE_WRITER:
                reply = routes.post(site.root, path, query, self.rfile.read(int(length)))
        else:
            reply = routes.refused(f"This file is past the limit of {MOST_MEDIA_BYTES // 10**6} MB.")
        if reply:
            self._send(reply.status, reply.name, reply.content, site.snapshot, _PROOF_POLICY)
        else:
            self._send_notice(HTTPStatus.NOT_FOUND, "There is no such page", address.path, site.snapshot)

    def _is_from_the_author(self) -> bool:
        """Neither a phone in the network nor another site in the author's browser may reach the sources."""
        host = self.headers.get("Host", "")
        is_local = ip_address(self.client_address[0]).is_loopback
        is_own_page = self.headers.get("Origin", f"http://{host}") == f"http://{host}"
        return is_local and is_own_page and host.partition(":")[0] in ("127.0.0.1", "localhost")

    def _send_file(self, name: str, snapshot: Snapshot) -> None:
        try:
            content = snapshot.plan[name]()
        except Exception as error:
            self._send_notice(
                HTTPStatus.INTERNAL_SERVER_ERROR, f"{name} cannot be made", str(error), snapshot
            )
        else:
            self._send(HTTPStatus.OK, name, content, snapshot)

    def _send_notice(self, status: HTTPStatus, title: str, detail: str, snapshot: Snapshot) -> None:
        page = _NOTICE.format(title=escape(title), detail=escape(detail))
        self._send(status, "notice.html", page.encode(), snapshot)

    def _send(
        self, status: HTTPStatus, name: str, content: bytes, snapshot: Snapshot, policy: str = ""
    ) -> None:
        if name.endswith(".html"):
            script = f'<script type="module" src="/{_OWN}live.js?build={self._build(snapshot)}"></script>'
            content = content.replace(b"</head>", f"{script}</head>".encode(), 1)
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(Path(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        if policy:
            self.send_header("Content-Security-Policy", policy)
        named_by_content = status == HTTPStatus.OK and name.startswith(("assets/", "runtime/"))
        self.send_header("Cache-Control", "max-age=86400" if named_by_content else "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def _build(self, snapshot: Snapshot) -> str:
        return f"{self.server.run}-{snapshot.build}"

    def _send_events(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        snapshot = None
        while self.command == "GET":
            snapshot = self.server.site.after(snapshot, _PULSE_SECONDS)
            event = {
                "build": self._build(snapshot),
                "problems": [str(problem) for problem in snapshot.problems],
                "imported": bool(imports_of(self.server.site.root)),
                "failed": any(not problem.warning for problem in snapshot.problems),
            }
            self.wfile.write(f"retry: 500\ndata: {json.dumps(event)}\n\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would bury the problems in the terminal."""
