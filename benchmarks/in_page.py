"""What the benchmarks that run in the page share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.harness import StaticHost, Visitor, chromium_options
from twenty48_web.build.site import SiteOptions, build_site


@contextmanager
def visiting_a_fresh_build() -> Iterator[Visitor]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(Path(scratch, "site"), SiteOptions())
        with StaticHost(Path(scratch, "site")) as host:
            yield Visitor(playwright.chromium.launch(**chromium_options()), host.url)


def python(page: Page, expression: str) -> object:
    """Evaluates in the page's own interpreter, with `sys` and `gc` imported."""
    code = f"import gc, sys\n{expression}"
    return page.evaluate("async code => (await twenty48.interpreter).runPython(code)", code)


def wait_for_babel(page: Page) -> None:
    while not python(page, "sys.modules['twenty48.i18n.text'].formats().is_localized"):
        page.wait_for_timeout(200)


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[round(share * (len(samples) - 1))]
