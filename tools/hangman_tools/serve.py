"""A server for the built site, which also fronts the matchmaker."""

import errno
import gzip
import json
import os
import re
import select
import socket
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from hangman_tools.build.room_settings import OWN_MATCHMAKER
from hangman_tools.errors import ToolError
from hangman_tools.matchmaker import Matchmaker

LOOPBACK = "127.0.0.1"
# Not from mimetypes, which on Windows reads whatever the registry says.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".bin": "application/octet-stream",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".whl": "application/zip",
}
PLAIN_TEXT = "text/plain; charset=utf-8"
ALREADY_COMPRESSED = (".png", ".woff2", ".zip", ".whl", ".bin")


# A class asks for the same files at once, and each need only be compressed for the first.
_GZIPPING = threading.Lock()


@lru_cache(maxsize=1024)
def _gzipped(file: Path, modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6, mtime=modified // 10**9)


class SiteServer(ThreadingHTTPServer):
    """Serves one folder under `prefix`. Port 0 picks a free one."""

    request_queue_size = 128
    allow_reuse_address = os.name != "nt"  # on Windows it would hide a busy port

    def __init__(self, root: Path, port: int = 0, host: str = LOOPBACK, prefix: str = "/") -> None:
        self.root = root.resolve()
        self.prefix = prefix
        self.matchmaker: Matchmaker | None = None
        self.stun_port: int | None = None
        self.shared_url = ""
        try:
            super().__init__((host, port), SiteHandler)
        except OSError as error:
            why = (
                "is in use" if error.errno == errno.EADDRINUSE else f"is barred ({error.strerror})"
            )
            raise ToolError(f"port {port} {why}; choose another with --port") from None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}{self.prefix}"

    def file_at(self, path: str) -> Path | None:
        if not path.startswith(self.prefix) or "\0" in path:
            return None
        relative = path.removeprefix(self.prefix) + ("index.html" if path.endswith("/") else "")
        try:
            file = (self.root / relative).resolve()
            return file if file.is_relative_to(self.root) and file.is_file() else None
        except OSError:
            return None


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer
    connection: socket.socket

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # a closed tab is no error

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        matchmaker = self.server.prefix + OWN_MATCHMAKER.broker
        if path == f"{matchmaker}peerjs":
            self._pass_to_matchmaker()
        elif path == f"{matchmaker}address":
            self._reply(self.server.shared_url.encode(), {"Content-Type": PLAIN_TEXT})
        elif path == f"{matchmaker}ice":
            servers = json.dumps(self._ice_servers()).encode()
            self._reply(servers, {"Content-Type": CONTENT_TYPES[".json"]})
        elif file := self.server.file_at(path):
            self._send_file(file)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _ice_servers(self) -> list[dict[str, str]]:
        """Our STUN server, if there is one, at the address where this browser found us."""
        if self.server.stun_port is None:
            return []
        host = self.connection.getsockname()[0]
        if host == LOOPBACK:
            # Asked there, it would tell the teacher an address that is of no use to pupils.
            host = urlsplit(self.server.shared_url).hostname or host
        return [{"urls": f"stun:{host}:{self.server.stun_port}"}]

    def _pass_to_matchmaker(self) -> None:
        """Carry a WebSocket to PeerServer, so that site and matchmaker share one address."""
        self.close_connection = True
        upstream = None
        if matchmaker := self.server.matchmaker:
            with suppress(OSError):  # it has died, and is being started again
                upstream = socket.create_connection((LOOPBACK, matchmaker.port))
        if upstream is None:
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            return
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        request = f"GET /peerjs?{urlsplit(self.path).query} HTTP/1.1\r\n{headers}\r\n"
        with upstream:
            upstream.sendall(request.encode("latin-1"))
            self.relay(upstream)

    def relay(self, upstream: socket.socket) -> None:
        """Copy bytes both ways until either end closes."""
        other_end = {upstream: self.connection, self.connection: upstream}
        while True:
            for end in select.select(list(other_end), [], [])[0]:
                if not (chunk := end.recv(65536)):
                    return
                other_end[end].sendall(chunk)

    def _send_file(self, file: Path) -> None:
        # The one kind of range that the loader asks for, to go on with a broken download.
        rest = re.fullmatch(r"bytes=(\d{1,12})-", self.headers.get("Range", ""))
        accepted = "" if rest else self.headers.get("Accept-Encoding", "")
        compress = "gzip" in accepted and file.suffix not in ALREADY_COMPRESSED
        with _GZIPPING:
            body = _gzipped(file, file.stat().st_mtime_ns) if compress else file.read_bytes()
        headers = {"Content-Type": CONTENT_TYPES.get(file.suffix, PLAIN_TEXT)}
        # These folders are named after their contents, so they never change.
        if file.relative_to(self.server.root).parts[0] in ("app", "runtime", "locale"):
            headers["Cache-Control"] = "max-age=31536000, immutable"
        if rest and (first := int(rest[1])) < len(body):
            headers["Content-Range"] = f"bytes {first}-{len(body) - 1}/{len(body)}"
            body = body[first:]
        self._reply(body, headers | ({"Content-Encoding": "gzip"} if compress else {}))

    def _reply(self, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(
            HTTPStatus.PARTIAL_CONTENT if "Content-Range" in headers else HTTPStatus.OK
        )
        usual = {"Content-Length": str(len(body)), "Cache-Control": "no-cache"}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """No server sees a game, and this one keeps no log."""
