"""Settings."""

from twenty48.play import overview
from twenty48.play.profile import Profile
from twenty48_web.browser.site import About
from twenty48_web.components.controls import FLIP_GUARD
from twenty48_web.features.settings import view as views
from twenty48_web.features.settings.backups import Backups
from twenty48_web.markup.actions import FILE_PICKED, PICK_FILE
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.appearance import Appearance
from twenty48_web.shell.persistence import Persistence
from twenty48_web.shell.screen import Screen, Shell


class SettingsScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        profile: Profile,
        appearance: Appearance,
        backups: Backups,
        persistence: Persistence,
        about: About,
    ) -> None:
        super().__init__(shell)
        self._profile = profile
        self._appearance = appearance
        self._about = about
        self.on_choice(views.CHOOSE_SCHEME, self._choose_scheme)
        self.on_choice(views.CHOOSE_LOOK, lambda name: self._change(look=name))
        self.on_choice(views.CHOOSE_SPEED, lambda name: self._change(speed=name))
        self.on_choice(views.FLIP, lambda name: self._change(**{name: not profile.settings._asdict()[name]}))
        self.on(FLIP_GUARD, lambda: self._change(corner_guard=not profile.settings.corner_guard))
        self.on(views.EXPORT_FILE, backups.export_file)
        self.on(views.EXPORT_TEXT, backups.export_text)
        self.on(PICK_FILE, backups.pick_file)
        self.on(FILE_PICKED, backups.open_file)
        self.on(views.PASTE, backups.ask_to_paste)
        self.on(views.PROTECT, lambda: shell.tasks.spawn(persistence.protect()))
        self.on(views.ERASE, backups.ask_to_erase)

    def view(self) -> View:
        return view(views.settings_screen, self._profile.settings, self._unlocked(), self._about)

    def _choose_scheme(self, name: str) -> None:
        if name in self._unlocked():
            self._change(scheme=name)

    def _change(self, **changes: object) -> None:
        self._profile.change_settings(**changes)
        self._appearance.dress()

    def _unlocked(self) -> tuple[str, ...]:
        return tuple(overview.unlocked_schemes(overview.measures(self._profile)))
