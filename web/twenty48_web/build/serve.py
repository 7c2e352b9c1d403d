"""Serves the site for play and development."""

import errno
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from twenty48_web.build.assets import FOLDER, content_type
from twenty48_web.build.files import Files, SiteError
from twenty48_web.build.options import SiteOptions
from twenty48_web.build.site import site_files

# Saves belong to an origin, port included, so the same port is tried first every time.
USUAL_PORTS = range(8048, 8068)


def serve(host: str, port: int | None, options: SiteOptions) -> None:
    """Builds what has changed, prints the address, and serves until interrupted."""
    with listen(host, port) as server:
        try:
            server.files = site_files(options)
        except OSError as error:
            raise SiteError(f"Cannot use {error.filename}: {error.strerror}.") from error
        server.server_activate()
        print(server.url, flush=True)
        print("Open that address in a browser. Ctrl+C stops the server.", file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler, bind_and_activate=False)
        self.files: Files = {}
        self._host = host

    @property
    def url(self) -> str:
        host = "localhost" if self._host in ("", "0.0.0.0", "::") else self._host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_port}/"


def listen(host: str, port: int | None) -> SiteServer:
    """Takes the port before the build, so that a busy one is reported at once."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        server = SiteServer(host, candidate)
        try:
            server.server_bind()
        except (OSError, OverflowError, TypeError) as error:
            server.server_close()
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                message = f"Cannot listen on {host} port {candidate} ({error}). Check --host and --port."
                raise SiteError(message) from error
        else:
            return server
    raise SiteError(f"Port {port} is in use. Choose another with --port, or leave it out to get a free one.")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # A page that is closed drops its downloads.
            super().handle()

    def do_HEAD(self) -> None:
        self._send_headers()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def log_message(self, format: str, *args: object) -> None:
        """Stays quiet: a hundred lines for each visit would bury the address."""

    def _send_headers(self) -> bytes:
        """Returns the body that belongs with them."""
        name = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
        is_found = name in self.server.files
        name = name if is_found else "404.html"
        body = self.server.files[name]
        self.send_response(HTTPStatus.OK if is_found else HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", content_type(name))
        named_by_content = name.startswith(f"{FOLDER}/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if named_by_content else "no-cache")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body
