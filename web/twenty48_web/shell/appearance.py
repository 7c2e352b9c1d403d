"""Keeps the page's theme and language in line with the settings, and lets the player choose a language."""

from collections.abc import Callable, Sequence
from functools import partial

from twenty48.i18n import text
from twenty48.i18n.formats import formats_without_babel
from twenty48.i18n.languages import LANGUAGES, negotiate, region_for
from twenty48.i18n.text import _
from twenty48.play.profile import Profile
from twenty48_web.browser.site import Site
from twenty48_web.components.controls import button, dialog, or_close
from twenty48_web.markup.actions import Action, Choice
from twenty48_web.markup.tree import Tree, h, view
from twenty48_web.shell.adapters import Browser
from twenty48_web.shell.dialogs import Dialogs
from twenty48_web.shell.tasks import Tasks

_CHOOSE_LANGUAGE = Choice("choose_language", str)
"""An empty code leaves the choice to the browser."""
_SHOW_OTHER_SCRIPTS = Action("other_scripts")
_FIRST_OTHER_SCRIPT = ".languages [lang=el]"
"""The languages in Latin letters all come before this one."""


def use_first_language(site: Site, tags: Sequence[str]) -> None:
    """The one that the boot script has fetched. `tags` are the languages that the browser asks for."""
    text.use_name(site.name)
    text.use_catalog(site.catalog)
    text.use_formats(formats_without_babel(site.formats, region_for(site.language, tags)))


class Appearance:
    def __init__(self, browser: Browser, profile: Profile, on_new_language: Callable[[], None]) -> None:
        self.language = self._wanted = browser.site.language
        self._browser = browser
        self._tags = browser.device.language_tags
        self._profile = profile
        self._on_new_language = on_new_language

    def apply_theme(self) -> None:
        self._browser.tab.set_theme(self._profile.settings)

    async def follow_settings(self) -> None:
        """For settings that were changed elsewhere: by another tab, an import or an erase."""
        self.apply_theme()
        await self._load_language(self._profile.settings.language)

    def use_babel(self) -> None:
        from twenty48.i18n.babel_formats import BabelFormats  # Babel is installed after the start.

        text.use_formats(BabelFormats(self.language, region_for(self.language, self._tags)))

    def ask_for_language(self, dialogs: Dialogs, tasks: Tasks) -> None:
        def choose(code: str) -> None:
            dialogs.close()
            tasks.spawn(self._choose_language(code))

        answers = {_CHOOSE_LANGUAGE(code): partial(choose, code) for code in ("", *LANGUAGES)}
        answers[_SHOW_OTHER_SCRIPTS] = partial(dialogs.reveal, _FIRST_OTHER_SCRIPT)
        content = view(_language_dialog, self.language, bool(self._profile.settings.language))
        dialogs.open("languages", content, answers)

    async def _choose_language(self, chosen: str) -> None:
        """The choice is stored only once it has loaded."""
        if await self._load_language(chosen):
            self._profile.change_settings(language=chosen)
            self.apply_theme()

    async def _load_language(self, chosen: str) -> bool:
        """False if a later choice has overtaken this one while its catalog loaded."""
        code = self._wanted = chosen or negotiate(self._tags)
        if code == self.language:
            return True
        url = self._browser.site.catalog_urls.get(code)
        catalog = await self._browser.download(url) if url else None
        if self._wanted != code:
            return False
        self.language = code
        text.use_catalog(catalog)
        if text.formats().is_localized:
            self.use_babel()
        self._browser.tab.set_language(code)
        self._on_new_language()
        return True


def _language_dialog(current: str, is_chosen: bool) -> Tree:
    choices = (
        button(name, _CHOOSE_LANGUAGE(code), lang=code, aria_pressed=code == current)
        for code, name, _rtl in LANGUAGES.values()
    )
    # Translators: a button that goes back to the language that the browser is set to. Keep it short.
    as_browser = button(_("Browser’s language"), _CHOOSE_LANGUAGE(""), ".quiet", "globe")
    # Translators: a button that jumps to the languages that are not written in Latin letters.
    label = _("Other scripts")
    scripts = button("Я अ 文 ع", _SHOW_OTHER_SCRIPTS, ".quiet.scripts", aria_label=label, dir="ltr")
    actions = or_close(as_browser if is_chosen else None, scripts)
    return dialog(_("Language"), h("div.languages", *choices), actions)
