"""How to play."""

from collections.abc import Callable, Mapping

from twenty48.saves.profile import Profile
from twenty48_web.ui.platform.device import Device
from twenty48_web.ui.shell.screen import Screen, Shell
from twenty48_web.views.help import Letters, help_screen
from twenty48_web.views.tree import View, view


class HelpScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        profile: Profile,
        device: Device,
        letters_that_work: Callable[[Mapping[str, str]], Letters],
    ) -> None:
        super().__init__(shell)
        self._profile = profile
        self._device = device
        self._letters_that_work = letters_that_work
        self._layout: Mapping[str, str] = {}

    def view(self) -> View:
        letters = self._letters_that_work(self._layout) if self._profile.settings.letter_keys else {}
        return view(help_screen, letters, bool(self._layout))

    def enter(self) -> None:
        self.shell.tasks.spawn(self._ask_for_layout())

    async def _ask_for_layout(self) -> None:
        self._layout = await self._device.keyboard_layout()
