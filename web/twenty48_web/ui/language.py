"""The page's language: its catalog, and its formats before and after Babel has loaded."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from twenty48.i18n import text
from twenty48.i18n.formats import Formats, NumberPattern
from twenty48.i18n.languages import LANGUAGES, negotiate, region_for
from twenty48_web.ui import browser


class Language:
    def __init__(self, catalog_urls: dict[str, str]) -> None:
        boot = browser.boot
        self.code: str = boot.language
        self.babel_settled = asyncio.Event()
        """Set once Babel has loaded, or has failed to."""
        self._urls = catalog_urls
        self._tags: list[str] = list(browser.window.navigator.languages or [])
        self._wanted = self.code
        text.use_catalog(boot.catalog.to_bytes() if boot.catalog else None)
        patterns = json.loads(boot.numberPatterns)
        text.use_formats(Formats(NumberPattern(*patterns.get(self._region(), patterns[""]))))

    def resolve(self, chosen: str) -> str:
        return chosen or negotiate(self._tags)

    async def change(self, code: str) -> None:
        self._wanted = code
        url = self._urls.get(code)
        catalog = await browser.fetch(url) if url else None
        if self._wanted == code:
            self.code = code
            text.use_catalog(catalog)
            if text.formats().is_localized:
                self._use_babel()
            root = browser.document.documentElement
            root.lang, root.dir = code, "rtl" if LANGUAGES[code].rtl else "ltr"

    async def load_babel(self, pause: Callable[[], Awaitable[None]]) -> None:
        """If this fails, plain formats stay and the game goes on."""
        from twenty48_web.ui.babel_loader import install_babel

        try:
            await install_babel(pause)
            self._use_babel()
        except (browser.JsError, OSError, ValueError) as error:
            browser.window.console.info(f"Babel did not load: {error}")
        finally:
            self.babel_settled.set()

    def _use_babel(self) -> None:
        from twenty48.i18n.babel_formats import BabelFormats

        text.use_formats(BabelFormats(self.code, self._region()))

    def _region(self) -> str:
        return region_for(self.code, self._tags)


@contextmanager
def as_at_start() -> Iterator[None]:
    """Format as the page does before Babel is up."""
    current = text.formats()
    text.use_formats(Formats(current.pattern))
    try:
        yield
    finally:
        text.use_formats(current)
