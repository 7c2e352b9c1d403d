import threading
from collections.abc import Iterator
from http.client import HTTPConnection, HTTPResponse

import pytest

from twenty48_web.build import serve
from twenty48_web.build.files import SiteError
from twenty48_web.build.serve import SiteServer, listen


@pytest.fixture
def server() -> Iterator[SiteServer]:
    with listen("127.0.0.1", 0) as server:
        server.files = {"index.html": b"page", "404.html": b"lost", "assets/python.1234.wasm": b"code"}
        server.server_activate()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def get(server: SiteServer, path: str) -> HTTPResponse:
    connection = HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers={"Connection": "close"})
    return connection.getresponse()


def test_the_page_is_checked_at_each_visit_and_assets_never(server: SiteServer) -> None:
    page, wasm = get(server, "/?from=friend"), get(server, "/assets/python.1234.wasm")
    assert (page.read(), page.headers["Cache-Control"]) == (b"page", "no-cache")
    assert (wasm.read(), wasm.headers["Content-Type"]) == (b"code", "application/wasm")
    assert "immutable" in wasm.headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/assets/", "/../pyproject.toml", "/%2e%2e/run.py"])
def test_nothing_but_the_site_is_served(server: SiteServer, path: str) -> None:
    response = get(server, path)
    assert (response.status, response.read()) == (404, b"lost")


def test_a_busy_port_that_was_asked_for_is_an_error(server: SiteServer) -> None:
    with pytest.raises(SiteError, match=f"Port {server.server_port} is in use"):
        listen("127.0.0.1", server.server_port)


def test_a_busy_usual_port_is_passed_over(server: SiteServer, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(serve, "USUAL_PORTS", [server.server_port])
    with listen("127.0.0.1", None) as second:
        assert second.server_port not in (0, server.server_port)
