"""A screen whose board plays by itself: play, pause and speed."""

import asyncio

from twenty48.errors import Twenty48Error
from twenty48.rules.game import Position
from twenty48_web.ui import browser
from twenty48_web.ui.board import BoardView
from twenty48_web.ui.screen import Screen
from twenty48_web.views.replay import SPEEDS, play_button, speed_button

_MOVE_SECONDS = 0.4


class PlaybackScreen(Screen):
    position: Position
    board: BoardView
    speed = SPEEDS[0]
    _playing: asyncio.Task[None] | None = None

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    async def advance(self) -> bool:
        """Show the next move. False if there is none after it."""
        raise NotImplementedError

    def draw(self) -> None:
        self.draw_afresh()
        if browser.find("board"):
            self.board = BoardView(self.position)

    def refresh(self) -> None:
        """Nothing here depends on the clock or on saves."""

    def on_toggle(self, _value: str) -> None:
        self.set_playing(not self.is_playing)

    def on_speed(self, _value: str) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        browser.redraw(browser.find("speed"), speed_button(self.speed))

    def set_playing(self, is_playing: bool) -> None:
        if is_playing == self.is_playing:
            return
        if self._playing:
            self._playing.cancel()
        self._playing = self.spawn(self._play()) if is_playing else None
        browser.redraw(browser.find("playback"), play_button(is_playing))

    async def _play(self) -> None:
        try:
            while await self.advance():
                await asyncio.sleep(_MOVE_SECONDS / self.speed)
        except Twenty48Error:
            self._stop()
            raise
        self._stop()

    def _stop(self) -> None:
        self._playing = None
        browser.redraw(browser.find("playback"), play_button(False))
