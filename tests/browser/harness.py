"""A plain static host, and ways to open the built site in Chromium. conftest.py makes fixtures of them."""

import gzip
import os
import re
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page

from run import find_chromium

SUB_PATH = "/games/twenty48/"
PREFIX = f"twenty48:{SUB_PATH}:"
"""What the site's localStorage keys and cache names start with."""

AD_CLIENT = "ca-pub-1234567890123456"
PHONE = (390, 844)
DESKTOP = (1440, 900)
START_TIMEOUT_MS = 60_000

Fault = Literal["hang", "cut", "garble", "html"]
"""No answer, half of the file, the file with one bit changed, or a page in its place."""

_GZIPPED = (".html", ".js", ".css", ".json", ".svg", ".txt", ".wasm")

_PATIENCE = """window.setTimeout = new Proxy(setTimeout, {
    apply: (set, _, [ring, delay, ...rest]) => set(ring, delay === 12000 ? MILLISECONDS : delay, ...rest),
});"""
HURRY = _PATIENCE.replace("MILLISECONDS", "400")
"""An init script that cuts short the page's patience with a download."""
NO_HURRY = _PATIENCE.replace("MILLISECONDS", "600_000")

HAS_SNAPSHOT = """async () => {
    const {python} = JSON.parse(document.getElementById("site-settings").textContent);
    return Boolean(await caches.match(python.snapshot));
}"""
HAS_LAB_SNAPSHOT = """async () => {
    const {lab} = JSON.parse(document.getElementById("site-settings").textContent);
    return Boolean(await caches.match(`${lab.library}.snapshot`));
}"""


# Makes a start a return visit, with the host in the part of the offline copy.
_AS_IF_STORED = f"""if (window === top && window.caches) {{
    Object.defineProperty(navigator.serviceWorker, "controller", {{value: {{}}, configurable: true}});
    const realFetch = fetch;
    window.fetch = (url, options) => realFetch(url, options?.cache === "only-if-cached" ? {{}} : options);
    caches.keys = async () => ["{PREFIX}stored"];
    caches.match = url => fetch(url);
}}"""

NOTHING_STORED = """if (window.caches) {
    delete navigator.serviceWorker.controller;
    caches.match = async () => undefined;
}"""
"""An init script for a page, which makes its start a first visit again."""


@cache
def as_pages_sends(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6) if file.suffix in _GZIPPED else file.read_bytes()


def chromium_options() -> dict[str, Any]:
    path = find_chromium()
    return {"executable_path": shutil.which(path) or path} if path else {"channel": "chromium"}


def headless_options() -> dict[str, Any]:
    """Chromium's headless shell, where there is one, does less work than the whole browser."""
    shell = None if "TWENTY48_CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    return {"executable_path": shell} if shell else chromium_options()


class StaticHost:
    """Serves `folder` under SUB_PATH on loopback, with no special headers.

    `folder` may be changed while it runs. `refuse` picks the paths to answer with an error, and `fault`
    names what else goes wrong with a path. With `like_pages` it gzips and lets browsers cache, as GitHub
    Pages does. The files in the folder `extras` are served as well.
    """

    def __init__(self, folder: Path, *, like_pages: bool = False, extras: Path | None = None) -> None:
        self.folder = folder
        self.extras = extras
        self.like_pages = like_pages
        self.refuse: Callable[[str], bool] = lambda path: False
        self.fault: Callable[[str], Fault | None] = lambda path: None
        self.stopped = threading.Event()
        self.requests: list[str] = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    host: StaticHost


class _Handler(SimpleHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        host = self.server.host
        host.requests.append(self.path)
        if not self.path.startswith(SUB_PATH) or host.refuse(self.path):
            self.send_error(404)
            return
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        name = urlsplit(self.path).path[1:] or "index.html"
        folder = host.extras if host.extras and (host.extras / name).is_file() else host.folder
        self.directory, file = str(folder), folder / name
        # One release's page is no older than another's, as far as a file's date can tell.
        del self.headers["If-Modified-Since"]
        fault = host.fault(self.path)
        with suppress(ConnectionError):
            if not file.exists() and (host.folder / "404.html").exists():
                self._send_not_found_page(host.folder / "404.html")
            elif fault == "hang":
                host.stopped.wait()
            elif fault:
                self._send_faulty(file, fault)
            elif host.like_pages and file.is_file():
                self._send_like_pages(file)
            else:
                super().do_GET()

    def _send_not_found_page(self, file: Path) -> None:
        self._send_headers(file, {}, status=404)
        self.wfile.write(file.read_bytes())

    def _send_faulty(self, file: Path, fault: Fault) -> None:
        body = bytearray(
            b"<!doctype html><p>Log in to this network" if fault == "html" else file.read_bytes()
        )
        if fault == "garble":
            body[len(body) // 2] ^= 1
        # With these a browser keeps the bad answer, as it does on a host that follows docs/hosting.md.
        self._send_headers(file, {"Content-Length": str(len(body)), "Cache-Control": "max-age=31536000"})
        self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def _send_like_pages(self, file: Path) -> None:
        body = as_pages_sends(file)
        headers = {"Content-Length": str(len(body)), "Cache-Control": "max-age=600"}
        self._send_headers(file, headers | ({"Content-Encoding": "gzip"} if file.suffix in _GZIPPED else {}))
        self.wfile.write(body)

    def _send_headers(self, file: Path, headers: dict[str, str], status: int = 200) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": self.guess_type(file), **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Visitor:
    """Opens the site in fresh browser profiles, and collects the errors that their pages report."""

    def __init__(self, browser: Browser, url: str, *, has_snapshot: bool = False) -> None:
        self.url = url
        self.quick_url = url if has_snapshot else None
        """A host that has the snapshots. Its pages with no service worker start as return visits."""
        self.expected = "(?!)"
        """A pattern for the errors that a test provokes. A page may report them until it is closed."""
        self._errors: list[str] = []
        self._browser = browser
        self._contexts: list[BrowserContext] = []

    @property
    def errors(self) -> list[str]:
        """Those that were not expected. A test fails if there are any at its end."""
        return [error for error in self._errors if not re.search(self.expected, error)]

    def context(
        self,
        *,
        viewport: tuple[int, int] = PHONE,
        touch: bool = False,
        locale: str = "en-US",
        color_scheme: str = "light",
        now: datetime | None = None,
        storage: dict[str, str] | None = None,
        init_script: str | None = None,
        service_workers: bool = False,
        **playwright_options: Any,
    ) -> BrowserContext:
        """`now` fixes the date while timers run on. `storage` is localStorage, with keys less PREFIX."""
        items = [{"name": PREFIX + key, "value": value} for key, value in (storage or {}).items()]
        origin = {"origin": self.url.removesuffix(SUB_PATH), "localStorage": items}
        options: dict[str, Any] = {
            "viewport": {"width": viewport[0], "height": viewport[1]},
            "has_touch": touch,
            "is_mobile": touch,
            "locale": locale,
            "color_scheme": color_scheme,
            "service_workers": "allow" if service_workers else "block",
            "storage_state": {"cookies": [], "origins": [origin]} if items else None,
        }
        context = self._browser.new_context(**options | playwright_options)
        self._contexts.append(context)
        context.on("weberror", lambda error: self._errors.append(str(error.error)))
        context.on("console", self._note_console_error)
        if self.url == self.quick_url and not service_workers:
            context.add_init_script(_AS_IF_STORED)
        if now is not None:
            context.add_init_script(f"({_FIX_DATE})({now.timestamp() * 1000})")
        if init_script is not None:
            context.add_init_script(init_script)
        return context

    def open(
        self, fragment: str = "", *, context: BrowserContext | None = None, wait: bool = True, **options: Any
    ) -> Page:
        """Opens a tab at `fragment`, in `context` or in a new one made with `options`."""
        page = (context or self.context(**options)).new_page()
        page.goto(self.url + (f"#{fragment.lstrip('#')}" if fragment else ""), wait_until="commit")
        if wait:
            wait_until_playable(page)
        return page

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _note_console_error(self, message: ConsoleMessage) -> None:
        # Python's tracebacks arrive as warnings or errors, depending on who catches them.
        if message.type == "error" or "Traceback (most recent call last)" in message.text:
            self._errors.append(message.text)


# Playwright's own clock also replaces `performance`, and with it the marks that the tests wait for.
_FIX_DATE = """(start) => {
    window.fixedNow = start;
    window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [window.fixedNow])); }
        static now() { return window.fixedNow; }
    };
}"""


def set_now(page: Page, now: datetime) -> None:
    """Moves the date of a page that was opened with `now`, until its next load."""
    page.evaluate("now => { window.fixedNow = now; }", now.timestamp() * 1000)


def wait_for_mark(page: Page, name: str) -> None:
    page.wait_for_function(
        "name => performance.getEntriesByName(name).length > 0", arg=name, timeout=START_TIMEOUT_MS
    )


def wait_until_playable(page: Page) -> None:
    wait_for_mark(page, "playable")


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_function("() => window.twenty48.app.offlineReady", timeout=START_TIMEOUT_MS)


def wait_until(page: Page, question: str, argument: object = None) -> None:
    """Playwright's own waiting takes an async function's promise for a yes."""
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while not page.evaluate(question, argument):
        assert time.monotonic() < deadline, f"Still not true: {question}"
        page.wait_for_timeout(100)


def wait_for_snapshot(page: Page) -> None:
    wait_until(page, HAS_SNAPSHOT)


def bytes_before_playable(page: Page, host: StaticHost) -> dict[str, int]:
    """The size on the wire of each file that the page asked for."""
    urls = page.evaluate("""() => performance.getEntriesByType("resource")
        .filter(entry => entry.startTime < performance.getEntriesByName("playable")[0].startTime)
        .map(entry => entry.name)""")
    names = {"index.html", *(url.removeprefix(host.url) for url in urls if not url.startswith("blob:"))}
    return {name: len(as_pages_sends(host.folder / name)) for name in names}


def reload(page: Page) -> None:
    page.reload(wait_until="commit")
    wait_until_playable(page)


def cells(page: Page) -> list[int]:
    values: list[int] = page.eval_on_selector_all(
        "#board [role=gridcell]", "cells => cells.map(cell => Number(cell.dataset.value))"
    )
    return values
