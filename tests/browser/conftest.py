"""Fixtures for tests that drive the built site. Most need only `visitor`."""

import os
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Browser, sync_playwright

from tests.browser.harness import (
    AD_CLIENT,
    HAS_LAB_SNAPSHOT,
    StaticHost,
    Visitor,
    headless_options,
    wait_for_snapshot,
    wait_until,
)
from twenty48_web.build.files import write_files
from twenty48_web.build.site import SiteOptions, build_site

_SNAPSHOT_PATHS = """() => {
    const {python, lab} = JSON.parse(document.getElementById("site-settings").textContent);
    return [python.snapshot, `${lab.library}.snapshot`];
}"""
_READ_STORED = """async path => {
    const reader = new FileReader();
    reader.readAsDataURL(await (await caches.match(path)).blob());
    return new Promise(done => reader.onload = () => done(reader.result.split(",")[1]));
}"""


@pytest.fixture(scope="session")
def built_once(tmp_path_factory: pytest.TempPathFactory) -> Callable[[str, SiteOptions], Path]:
    """Gives the site of some name, which is built once however many workers share the run."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def built(name: str, options: SiteOptions) -> Path:
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                build_site(shared / name, options)
        return shared / name

    return built


@pytest.fixture(scope="session")
def site(built_once: Callable[[str, SiteOptions], Path]) -> Path:
    return built_once("site", SiteOptions())


@pytest.fixture(scope="session")
def site_with_options(built_once: Callable[[str, SiteOptions], Path]) -> Path:
    """It has ads, and the host's links."""
    links = {"contact_url": "mailto:ideas@example.org", "source_url": "https://example.org/code"}
    return built_once("site-with-options", SiteOptions(ad_client=AD_CLIENT, **links))


@pytest.fixture(scope="session")
def snapshots(site: Path, browser: Browser) -> Path:
    """The game's and the lab's, under their paths in a site. Each test would otherwise take its own."""
    folder = site.with_name("snapshots")
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with StaticHost(site) as host, closing(Visitor(browser, host.url)) as first:
                page = first.open("lab")
                wait_for_snapshot(page)
                wait_until(page, HAS_LAB_SNAPSHOT)
                paths = page.evaluate(_SNAPSHOT_PATHS)
                write_files(folder, {path: b64decode(page.evaluate(_READ_STORED, path)) for path in paths})
    return folder


@pytest.fixture(scope="session")
def site_url(site: Path, snapshots: Path) -> Iterator[str]:
    with StaticHost(site, extras=snapshots) as host:
        yield host.url


@pytest.fixture(scope="session")
def url_with_options(site_with_options: Path, snapshots: Path) -> Iterator[str]:
    with StaticHost(site_with_options, extras=snapshots) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # Each test starts Python anew. With no optimising compiler, that takes half the work.
        yield playwright.chromium.launch(**headless_options(), args=["--js-flags=--liftoff-only"])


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
