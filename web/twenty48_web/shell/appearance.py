"""Keeps the page's theme and language in line with the settings."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager

from twenty48.i18n import text
from twenty48.i18n.formats import Formats, NumberPattern
from twenty48.i18n.languages import negotiate, region_for
from twenty48.play.profile import Profile
from twenty48_web.browser.document import Look
from twenty48_web.browser.site import Site


class Language:
    def __init__(self, site: Site, tags: Sequence[str], download: Callable[[str], Awaitable[bytes]]) -> None:
        """`tags` are the languages that the browser asks for."""
        self.code = self._wanted = site.language
        self._urls = site.catalog_urls
        self._tags = tags
        self._download = download
        text.use_name(site.name)
        text.use_catalog(site.catalog)
        patterns = site.number_patterns
        text.use_formats(Formats(NumberPattern(*patterns.get(self._region(), patterns[""]))))

    def resolve(self, chosen: str) -> str:
        return chosen or negotiate(self._tags)

    async def change(self, code: str) -> bool:
        """False if a later choice has overtaken this one while its catalog loaded."""
        self._wanted = code
        if code == self.code:
            return True
        catalog = await self._download(self._urls[code]) if code in self._urls else None
        if self._wanted != code:
            return False
        self.code = code
        text.use_catalog(catalog)
        if text.formats().is_localized:
            self.use_babel()
        return True

    def use_babel(self) -> None:
        from twenty48.i18n.babel_formats import BabelFormats

        text.use_formats(BabelFormats(self.code, self._region()))

    def _region(self) -> str:
        return region_for(self.code, self._tags)


@contextmanager
def as_at_start() -> Iterator[None]:
    """Formats as the page does before Babel is up."""
    current = text.formats()
    text.use_formats(Formats(current.pattern))
    try:
        yield
    finally:
        text.use_formats(current)


class Appearance:
    def __init__(self, profile: Profile, look: Look, language: Language) -> None:
        self.on_new_language: Callable[[], None] = lambda: None
        self._profile = profile
        self._look = look
        self._language = language

    @property
    def language(self) -> str:
        return self._language.code

    def dress(self) -> None:
        self._look.dress(self._profile.settings)

    async def follow_settings(self) -> None:
        """For settings that were changed elsewhere: by another tab, an import or an erasing."""
        self.dress()
        await self._speak(self._language.resolve(self._profile.settings.language))

    async def choose_language(self, chosen: str) -> None:
        """The choice is stored only once it has loaded. An empty one leaves it to the browser."""
        if await self._speak(self._language.resolve(chosen)):
            self._profile.change_settings(language=chosen)
            self.dress()

    async def _speak(self, code: str) -> bool:
        before = self._language.code
        if not await self._language.change(code):
            return False
        if code != before:
            self._look.set_language(code)
            self.on_new_language()
        return True
