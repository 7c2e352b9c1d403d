"""The replay viewer."""

from twenty48.errors import Twenty48Error
from twenty48.play.links import fragment_for
from twenty48.rules.game import trace
from twenty48.rules.timeline import Timeline
from twenty48_web.ui import browser, sharing
from twenty48_web.ui.gestures import Action
from twenty48_web.ui.page import Page
from twenty48_web.ui.playback import PlaybackScreen
from twenty48_web.ui.slices import in_slices
from twenty48_web.views import replay as views
from twenty48_web.views import speech
from twenty48_web.views.parts import loading_screen
from twenty48_web.views.tree import Tree

_KEY_STEPS = {"L": -1, "R": 1, "D": -10, "U": 10}


class ReplayScreen(PlaybackScreen):
    keys = frozenset({"menu", "move", "toggle", "rewind", "skip"})

    def __init__(self, page: Page, value: str) -> None:
        super().__init__(page, value)
        self._record = page.records.record(value)
        self._timeline = Timeline(self._record)
        self._is_loaded = False
        self._would_spoil = self.session.would_spoil(self._record.setup)
        self.position = self._timeline.at(0)

    def tree(self) -> Tree:
        if not self._is_loaded:
            return loading_screen()
        return views.replay_screen(
            self._timeline, self.position, is_playing=self.is_playing, speed=self.speed
        )

    def enter(self) -> None:
        self.spawn(self._load())

    def refresh(self) -> None:
        """Babel may have come, which writes a daily board's date."""
        subtitle, words = browser.find("subtitle"), views.replay_subtitle(self._record.setup)
        if subtitle and subtitle.textContent != words:
            subtitle.textContent = words

    def takes_key(self, action: Action) -> bool:
        return super().takes_key(action) and (self._is_loaded or action.name == "menu")

    async def advance(self) -> bool:
        self._show(self.position.moves + 1)
        return self.position != self._timeline.last

    def on_toggle(self, value: str) -> None:
        if self._may_show_moves():
            if not self.is_playing and self.position == self._timeline.last:
                self._show(0)
            super().on_toggle(value)

    def on_seek(self, move: str | int) -> None:
        self.set_playing(False)
        self._show(int(move) if self._may_show_moves() else 0)
        cells, _score, moves = self.position
        self.page.notices.speak(
            f"{views.move_counter(moves, len(self._record.moves))}. {speech.rows_aloud(cells)}"
        )

    def on_step(self, step: str | int) -> None:
        self.on_seek(self.position.moves + int(step))

    def on_move(self, direction: str) -> None:
        self.on_step(_KEY_STEPS[direction])

    def on_rewind(self, _value: str) -> None:
        self.on_seek(0)

    def on_skip(self, _value: str) -> None:
        self.on_seek(len(self._record.moves))

    def on_spoil(self, _value: str) -> None:
        self._would_spoil = False
        self.page.boxes.close()

    def on_challenge(self, _value: str) -> None:
        slot = self.session.challenge(self._record.setup, self._timeline.last.score)
        self.page.address.go(fragment_for(slot))

    def on_share_replay(self, _value: str) -> None:
        sharing.share_replay(self, self._record, self._timeline.last.score)

    def on_review(self, _value: str) -> None:
        if self._may_show_moves():
            self.session.check_coach_allowed(self._record.setup)
            self.page.address.go(self.page.records.fragment("review", self._record))

    async def _load(self) -> None:
        try:
            await in_slices(share for share in self._timeline.load())
        except Twenty48Error as error:
            self.page.refuse(error)
            return
        self._is_loaded = True
        self.draw()
        self._may_show_moves()

    def _may_show_moves(self) -> bool:
        if self._would_spoil:
            self.page.boxes.open("spoiler", views.spoiler_box())
        return not self._would_spoil

    def _show(self, move: int) -> None:
        setup, moves = self._record.setup, self._record.moves
        move = max(0, min(move, len(moves)))
        is_next = move == self.position.moves + 1
        if is_next and (motion := trace(setup, self.position, moves[move - 1])):
            self.position = motion.position
            self.board.animate(motion)
        else:
            self.position = self._timeline.at(move)
            self.board.jump(self.position)
        browser.find("slider").value = move
        browser.find("status").textContent = views.move_counter(move, len(moves))
