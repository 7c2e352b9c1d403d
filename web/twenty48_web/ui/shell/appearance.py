"""Keeps the page's theme and language in line with the settings, which the profile alone holds."""

from collections.abc import Callable

from twenty48.saves.profile import Profile
from twenty48_web.ui.platform.look import Look
from twenty48_web.ui.shell.language import Language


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
