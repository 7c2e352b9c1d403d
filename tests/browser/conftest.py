"""Fixtures for tests that drive the built site. Most need only `visitor`."""

import os
import shutil
from base64 import b64decode
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Browser, sync_playwright

from tests.browser.harness import StaticHost, Visitor, chromium_options, wait_for_snapshot
from twenty48_web.build.site import SiteOptions, build_site

_READ_SNAPSHOT = """async () => {
    const {snapshot} = JSON.parse(document.getElementById("site-settings").textContent).python;
    const reader = new FileReader();
    reader.readAsDataURL(await (await caches.match(snapshot)).blob());
    return new Promise(done => reader.onload = () => done([snapshot, reader.result]));
}"""


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The site with default options, built once however many workers share the run."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            build_site(folder, SiteOptions())
    return folder


@pytest.fixture(scope="session")
def site_url(site: Path, browser: Browser) -> Iterator[str]:
    """A host that also has the snapshot, which is taken once. Each test would otherwise take its own."""
    with StaticHost(site) as host:
        with FileLock(site.with_name("snapshot.lock")):
            if not any(site.glob("snapshot.*")):
                with closing(Visitor(browser, host.url)) as first:
                    page = first.open("help")
                    wait_for_snapshot(page)
                    name, data_url = page.evaluate(_READ_SNAPSHOT)
                (site / name).write_bytes(b64decode(data_url.partition(",")[2]))
        yield host.url


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**_thrifty_options())


def _thrifty_options() -> dict[str, object]:
    """Each test starts Python anew. With no window and less optimising of wasm, that takes half the work."""
    shell = None if "TWENTY48_CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    program = {"executable_path": shell} if shell else chromium_options()
    return program | {"args": ["--js-flags=--wasm-tiering-budget=2000000000"]}


@pytest.fixture
def visitor(browser: Browser, site_url: str) -> Iterator[Visitor]:
    """Set `visitor.url` to visit a host of the test's own."""
    visitor = Visitor(browser, site_url, has_snapshot=True)
    yield visitor
    visitor.close()
    assert visitor.errors == []


@pytest.fixture
def host(site: Path, visitor: Visitor) -> Iterator[StaticHost]:
    """A host that the test may change or stop. The visitor goes there."""
    with StaticHost(site) as host:
        visitor.url = host.url
        yield host
        visitor.close()  # Or its pages would report the downloads that the host drops.
