"""Serves a built site from memory."""

import gzip
import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from game.site.cache import Files
from game.site.packages import node_tool, run

# Not from `mimetypes`, which follows the system's settings: on Windows .js can be text/plain.
MIME_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}
COMPRESSED = (".bin", ".gz", ".tgz", ".png", ".whl", ".woff2")


def mime_type(name: str) -> str:
    return MIME_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


@dataclass
class Reply:
    status: HTTPStatus
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


@lru_cache(maxsize=256)
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6)


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for a dozen files at once
    # On Windows, SO_REUSEADDR would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: Files, host: str = "127.0.0.1", port: int = 0) -> None:
        super().__init__((host, port), Handler)
        self.site = site
        self.headers: dict[str, str] = {}  # for every reply

    def reply(self, path: str, *, gzip_ok: bool) -> Reply:
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        if name not in self.site:
            return Reply(HTTPStatus.NOT_FOUND, b"Not found", {"Content-Type": "text/plain"})
        kind = mime_type(name)
        headers = {
            "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
            "Cache-Control": "max-age=31536000, immutable"
            if name.startswith("static/")
            else "no-cache",
        }
        if gzip_ok and not name.endswith(COMPRESSED):
            headers["Content-Encoding"] = "gzip"
            return Reply(HTTPStatus.OK, _compressed(self.site[name]), headers)
        return Reply(HTTPStatus.OK, self.site[name], headers)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def do_GET(self) -> None:
        self.send_body(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def _send_head(self) -> bytes:
        gzip_ok = "gzip" in self.headers.get("Accept-Encoding", "")
        reply = self.server.reply(unquote(urlsplit(self.path).path), gzip_ok=gzip_ok)
        self.send_response(reply.status)
        headers = {"Content-Length": str(len(reply.body))} | self.server.headers | reply.headers
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return reply.body

    def log_message(self, *_: Any) -> None:
        """Stay quiet."""


def network_addresses() -> list[str]:
    """This computer's addresses on its networks. Node can list them; Python cannot."""
    script = "JSON.stringify(Object.values(os.networkInterfaces()).flat())"
    found = json.loads(run([node_tool("node"), "-p", script], "list the network addresses"))
    return [each["address"] for each in found if each["family"] == "IPv4" and not each["internal"]]
