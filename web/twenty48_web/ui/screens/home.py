"""Home."""

from typing import TYPE_CHECKING

from twenty48.errors import Twenty48Error
from twenty48.games.slots import board_slot, daily_slot
from twenty48.i18n.text import explain
from twenty48.play.events import Command
from twenty48.play.links import fragment_for
from twenty48_web.ui import browser, device
from twenty48_web.ui.screen import Screen
from twenty48_web.views.game_boxes import give_up_box
from twenty48_web.views.home import Device, home_screen, language_box
from twenty48_web.views.tree import Tree

if TYPE_CHECKING:
    from twenty48_web.ui.page import Page


class HomeScreen(Screen):
    keys = frozenset()

    def __init__(self, page: "Page", refusal: Twenty48Error | None = None) -> None:
        super().__init__(page, "")
        self._refusal = refusal

    def tree(self) -> Tree:
        app = browser.boot.app
        offers = self._device()._replace(can_install=app.canInstall, has_update=app.updateReady)
        return home_screen(self.session, offers, explain(self._refusal) if self._refusal else "")

    def picture(self) -> Tree:
        return home_screen(self.session, self._device())

    def on_choose_board(self, board: str) -> None:
        self.page.change_settings(board=board)
        self.draw()

    def on_play(self, _value: str) -> None:
        game = self.session.profile.games.load(board_slot(self.page.settings.board))
        if game and game.is_worth_asking:
            self.page.boxes.open("give-up", give_up_box())
        else:
            self.on_start_over("")

    def on_start_over(self, _value: str) -> None:
        slot = board_slot(self.page.settings.board)
        self.session.open(slot)
        self.session.handle(Command.NEW_GAME)
        self.page.address.go(fragment_for(slot))

    def on_daily(self, _value: str) -> None:
        self.page.address.go(fragment_for(daily_slot(self.session.today)))

    def on_languages(self, _value: str) -> None:
        self.page.boxes.open("languages", language_box(self.page.language.code))

    def on_choose_language(self, code: str) -> None:
        self.page.boxes.close()
        self.page.spawn(self._speak(code))

    def on_install(self, _value: str) -> None:
        browser.boot.app.install()

    def on_update(self, _value: str) -> None:
        browser.boot.app.update()

    async def _speak(self, code: str) -> None:
        await self.page.change_language(code)
        # Stored only once it has loaded, and only if no later choice has overtaken it.
        if self.page.language.code == code:
            self.page.change_settings(language=code)

    def _device(self) -> Device:
        by_hand = device.is_iphone_or_ipad() and not device.is_installed()
        return Device(self.page.language.code, installs_by_hand=by_hand)
