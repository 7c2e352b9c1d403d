"""The game screen: hands commands to the session, and shows the events that come back."""

import asyncio
import time
from typing import TYPE_CHECKING

from twenty48.games.slots import Slot
from twenty48.i18n.text import _
from twenty48.play import events
from twenty48.play.events import Command, Event
from twenty48.play.links import fragment_for
from twenty48.play.mascot import Mood
from twenty48.rules.game import Motion
from twenty48.rules.record import Record
from twenty48.wording import wording
from twenty48_web.ui.gestures import Action
from twenty48_web.ui.hud import Hud
from twenty48_web.ui.records import found
from twenty48_web.ui.screen import Screen
from twenty48_web.views import game as views
from twenty48_web.views import game_boxes, speech
from twenty48_web.views.notices import earned_notice
from twenty48_web.views.tree import Tree

if TYPE_CHECKING:
    from twenty48_web.ui.ad_break import AdBreak
    from twenty48_web.ui.page import Page

_STRAY_KEY_SECONDS = 0.8
_FANFARE = (12, 16, 19, 24)
_LAMENT = (7, 3, 0)


class GameScreen(Screen):
    keys = frozenset({"move", "undo", "new_game", "menu", "hint", "read_board", "read_row"})
    takes_swipes = True
    is_lively = True
    _hud: Hud

    def __init__(self, page: "Page", slot: Slot) -> None:
        super().__init__(page, "")
        self.session.open(slot)
        self.fragment = fragment_for(slot)
        self._last_played_at = 0.0
        self._break: AdBreak | None = None
        self._hinting: asyncio.Task[None] | None = None

    def tree(self) -> Tree:
        return views.game_screen(self.session)

    def picture(self) -> Tree:
        return self.tree()

    def draw(self) -> None:
        self._stop_hinting()
        self.draw_afresh()
        self._hud = Hud(self.session)

    def enter(self) -> None:
        page, slot = self.page, self.session.slot
        if page.address.fragment != self.fragment:
            page.address.correct(self.fragment)
        if slot.kind == "board" and page.settings.board != slot.name:
            page.change_settings(board=slot.name)
        if self.session.game.is_over:
            self._open_end_box()

    def resume(self) -> None:
        self.session.resume()

    def leave(self) -> None:
        super().leave()
        self.session.pause()

    def refresh(self) -> None:
        self._show(self.session.refresh())
        if self.page.boxes.top == "end":
            self.page.boxes.update(game_boxes.end_box(self.session))

    def takes_key(self, action: Action) -> bool:
        if self._is_under_an_ad:
            return action.name == "menu"
        if self.page.boxes.top != "end":
            return super().takes_key(action)
        # R lies beside W A S D, so it counts only once the moves have stopped.
        if action.name == "move":
            self._last_played_at = time.monotonic()
        is_deliberate = time.monotonic() - self._last_played_at > _STRAY_KEY_SECONDS
        return action.name == "undo" or (action.name == "new_game" and is_deliberate)

    def on_move(self, direction: str) -> None:
        self._send(Command(direction))

    def on_undo(self, _value: str) -> None:
        if self.session.offers_extra_undo:
            from twenty48_web.views.ad_break import offer_box

            self.page.boxes.open("break", offer_box())
        else:
            self._send(Command.UNDO)

    def on_take_break(self, _value: str) -> None:
        from twenty48_web.ui.ad_break import AdBreak

        self._break = AdBreak(self.page, self._end_break)

    def on_show_ad(self, _value: str) -> None:
        if self._break:
            self._break.show_ad()

    def on_new_game(self, _value: str) -> None:
        if self.session.game.is_worth_asking:
            self.page.boxes.open("give-up", game_boxes.give_up_box())
        else:
            self.on_start_over("")

    def on_start_over(self, _value: str) -> None:
        self._send(Command.NEW_GAME)

    def on_hint(self, _value: str) -> None:
        from twenty48_web.ui import hints

        if not self.page.settings.hints or self.session.game.is_over:
            return
        self.session.check_hints_allowed()
        if self.session.game.attempt.hinted:
            self.on_take_hint("")
        else:
            hints.warn(self)

    def on_take_hint(self, _value: str) -> None:
        from twenty48_web.ui import hints

        self.page.boxes.close_all()
        self._stop_hinting()
        self._hinting = hints.give(self, self._hud)

    def on_read_board(self, _value: str) -> None:
        cells, score, _moves = self.session.game.position
        self.page.notices.speak(f"{speech.rows_aloud(cells)} {speech.score_aloud(score)}")

    def on_read_row(self, row: str) -> None:
        if int(row) <= self.session.game.setup.size:
            self.page.notices.speak(speech.row_aloud(self.session.game.position.cells, int(row)))

    def on_dismiss_zip(self, _value: str) -> None:
        self._hud.dismiss_zip()

    def on_share_daily(self, _value: str) -> None:
        from twenty48_web.ui.sharing import share

        score, day = self.session.game.position.score, self.session.slot.day
        share(
            self,
            _("I scored {score} on the Twenty48 daily board of {date}.", score=score, date=day),
            self.fragment,
        )

    def on_share_replay(self, _value: str) -> None:
        from twenty48_web.ui.sharing import share_replay

        share_replay(self, self._record(), self.session.game.position.score)

    def on_review(self, _value: str) -> None:
        self.page.address.go(self.page.records.fragment("review", self._record()))

    @property
    def _is_under_an_ad(self) -> bool:
        return self._break is not None and self._break.is_showing_ad

    def _send(self, command: Command) -> None:
        if not self._is_under_an_ad:
            self._show(self.session.handle(command))

    def _show(self, happened: list[Event]) -> None:
        page, is_drawn = self.page, False
        for event in happened:
            match event:
                # The move was made on another window's game, whose drawing already shows it.
                case events.Moved() if is_drawn:
                    self.on_read_board("")
                case events.Moved(motion):
                    self._show_move(motion)
                case events.Blocked() if self.session.game.is_over:
                    self._open_end_box()
                case events.Blocked():
                    page.notices.speak(_("That move changes nothing."))
                case events.Undone(undos_left):
                    self._show_position(f"{views.undos_left_words(undos_left)}.")
                case events.Replaced(is_new):
                    self._show_other_game(is_new=is_new)
                    is_drawn = True
                case events.GoalReached(tile):
                    self._chime(_FANFARE)
                    if not self.session.game.is_over:
                        page.boxes.open("goal", game_boxes.goal_box(tile))
                case events.BiggerTile(tile):
                    self._chime(_FANFARE)
                    page.notices.show(wording.goal_title(tile), "star")
                case events.Ended():
                    self._chime(() if self.session.game.last_move_made_goal else _LAMENT)
                    self._open_end_box()
                    page.background.secure_storage()
                case events.ZipComes(mood):
                    self._hud.bring_zip(mood, beside_box=mood is not Mood.WAVING)
                case _ if notice := earned_notice(event):
                    page.notices.show(*notice)
                    page.background.secure_storage()
        self._hud.update()

    def _show_move(self, motion: Motion) -> None:
        page = self.page
        self._stop_hinting()
        self._hud.board.animate(motion)
        page.notices.speak(speech.move_aloud(motion))
        if motion.points and page.settings.vibration:
            page.feedback.vibrate(10)
        self._chime((2 * motion.points.bit_length(),))

    def _show_position(self, preface: str) -> None:
        self._stop_hinting()
        self.page.boxes.close_all()
        position = self.session.game.position
        self._hud.board.jump(position)
        self.page.notices.speak(f"{preface} {speech.rows_aloud(position.cells)}")

    def _show_other_game(self, *, is_new: bool) -> None:
        if is_new:
            self._show_position(f"{_('New game')}.")
            return
        self.page.boxes.close_all()
        self.draw()
        if self.session.game.is_over:
            self._open_end_box()

    def _open_end_box(self) -> None:
        self._last_played_at = time.monotonic()
        self.page.boxes.open("end", game_boxes.end_box(self.session))

    def _end_break(self, is_earned: bool) -> None:
        self.page.boxes.close_all()
        if is_earned:
            self._send(Command.EXTRA_UNDO)
        elif self.session.game.is_over:
            self._open_end_box()

    def _stop_hinting(self) -> None:
        if self._hinting:
            self._hinting.cancel()
            self._hinting = None
            self._hud.advise(None, "")

    def _chime(self, semitones: tuple[int, ...]) -> None:
        if self.page.settings.sound:
            self.page.feedback.play(*semitones)

    def _record(self) -> Record:
        return found(self.session.profile.games.record(self.session.game))
