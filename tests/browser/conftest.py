"""Fixtures for tests that drive the built site. Most need only `visitor`."""

import os
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Browser, sync_playwright

from tests.browser.harness import AD_CLIENT, StaticHost, Visitor, headless_options, wait_for_snapshot
from twenty48_web.build.site import SiteOptions, build_site

_READ_SNAPSHOT = """async () => {
    const {snapshot} = JSON.parse(document.getElementById("site-settings").textContent).python;
    const reader = new FileReader();
    reader.readAsDataURL(await (await caches.match(snapshot)).blob());
    return new Promise(done => reader.onload = () => done([snapshot, reader.result]));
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
