"""The game screen: it hands commands to the game in play, and shows the events that come back."""

import asyncio
import time

from twenty48.coach.corner import CornerGuard
from twenty48.daily.calendar import minutes_to_next_day
from twenty48.i18n.text import _
from twenty48.learn.course import Lesson
from twenty48.learn.progress import suggest_lesson, write_reports
from twenty48.play import events, mascot
from twenty48.play.events import Ask, Command, Event, Question
from twenty48.play.mascot import Mood
from twenty48.play.modes import BOARD, Slot, daily_slot
from twenty48.play.names import clock_face
from twenty48.records.ladder import next_goal
from twenty48.sharing.links import ToGame
from twenty48_web.components import game_dialogs
from twenty48_web.components.board.view import Hint
from twenty48_web.components.phrases import undos_left_words
from twenty48_web.components.zip import DISMISS_ZIP, zip_button
from twenty48_web.features.game.ad_break import AdBreak
from twenty48_web.features.game.view import GameModel, game_screen
from twenty48_web.markup import actions
from twenty48_web.markup.actions import HINT, MENU, MOVE, NEW_GAME, READ_BOARD, READ_ROW, UNDO, Action
from twenty48_web.markup.tree import View, view
from twenty48_web.shell import narrator
from twenty48_web.shell.board import Board
from twenty48_web.shell.screen import CachedScreen, Screen, Shell, ask
from twenty48_web.shell.tasks import in_slices, yield_to_browser

_END_DIALOG = "end"
_STRAY_KEY_SECONDS = 0.8
_WAVE_SECONDS = 3.5


class GameScreen(Screen):
    keys = (MOVE, UNDO, NEW_GAME, MENU, HINT, READ_BOARD, READ_ROW)
    takes_swipes = True
    is_lively = True

    def __init__(self, shell: Shell, slot: Slot) -> None:
        super().__init__(shell)
        self._host, sharing = self.session.host, shell.sharing
        self._play = play = self.session.open(slot)
        self._board = Board(self, lambda: play.game.position)
        self._guard = CornerGuard()
        self._guard_warning: Hint | None = None
        self._ad_break = AdBreak(shell, self._open_end_dialog, lambda: self._send(Command.EXTRA_UNDO))
        self._suggested: dict[str, Lesson] = {}
        """The lesson that the end dialog offers, by the game's id."""
        self._opened_on = self._host.today
        self._last_played_at = 0.0
        self._is_zip_waving = False
        self.on_choice(MOVE, self._move)
        self.on(UNDO, self._undo)
        self.on(NEW_GAME, lambda: self._send(Command.NEW_GAME))
        self.on(HINT, self._hint)
        self.on(DISMISS_ZIP, self._dismiss_zip)
        self.on(game_dialogs.OPEN_TODAY, lambda: shell.router.go(ToGame(daily_slot(self._host.today))))
        self.on(game_dialogs.SHARE_DAILY, lambda: sharing.share_day(play.game))
        self.on(actions.SHARE_REPLAY, lambda: sharing.share_own_game(play.game))
        self.on(actions.REVIEW, lambda: sharing.review(sharing.recording_of(play.game)))

    def view(self) -> View:
        return view(game_screen, self._model(is_cached=False))

    def for_cache(self) -> CachedScreen:
        game, settings = self._play.game, self.profile.settings
        best = None if game.attempt.hinted else self._play.best
        opening: dict[str, object] = {
            "setup": game.setup.name,
            "position": game.position,
            "best": best,
            "hasLetterKeys": settings.letter_keys,
            "isGuarded": settings.corner_guard,
        }
        content = view(game_screen, self._model(is_cached=True))
        return CachedScreen(ToGame(game.slot), content, opening)

    def enter(self) -> None:
        slot = self._play.game.slot
        self.shell.router.correct(ToGame(slot))
        if slot.mode is BOARD and self.profile.settings.board != slot.name:
            self.profile.change_settings(board=slot.name)
        self._open_end_dialog()
        if self.profile.settings.clock:
            self.shell.tasks.spawn(self._tick())

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(1.001 - self._play.elapsed % 1000 / 1000)
            self.shell.draw()

    def refresh(self) -> None:
        self._show(self._play.refresh())
        if self.shell.dialogs.top == _END_DIALOG and (ending := self._play.ending):
            self.shell.dialogs.update(self._end_dialog(ending))

    def pause(self) -> None:
        self._play.pause()
        self._ad_break.pause()

    def resume(self) -> None:
        self._play.resume()
        self._ad_break.resume()

    def takes_key(self, action: Action) -> bool:
        if self._ad_break.has_the_page:
            return action == MENU
        if self.shell.dialogs.top != _END_DIALOG:
            return super().takes_key(action)
        # R ("New game") is easily hit beside W A S D, so it counts only once the moves have stopped.
        if action.name == MOVE.name:
            self._last_played_at = time.monotonic()
        is_deliberate = time.monotonic() - self._last_played_at > _STRAY_KEY_SECONDS
        return action == UNDO or (action == NEW_GAME and is_deliberate)

    def takes_repeat(self, action: Action) -> bool:
        # It takes a second press to overrule the corner guard.
        is_warning = self._guard_warning is not None and self.shell.adviser.hint is self._guard_warning
        return super().takes_repeat(action) and not is_warning

    def _model(self, *, is_cached: bool) -> GameModel:
        play, game, settings = self._play, self._play.game, self.profile.settings
        day, is_begun = game.slot.day, game.is_begun
        hint = Hint(_("Loading…")) if self._ad_break.has_the_page else self.shell.adviser.hint
        return GameModel(
            game.slot,
            game.setup,
            game.position,
            play.best,
            next_goal(game.setup, game.attempt.biggest),
            game.undos_left,
            can_undo=game.can_undo,
            can_earn_undo=game.can_earn_undo,
            has_hint=settings.hints and game.slot.mode.has_hints,
            has_arrows=settings.arrows,
            day_shown=day,
            is_newcomer=not (is_begun or settings.has_moved),
            is_begun=is_begun,
            is_over=game.is_over,
            is_hinted=game.attempt.hinted,
            rival=game.attempt.rival,
            beats_rival=play.is_rival_beaten,
            clock=clock_face(play.elapsed) if settings.clock and not is_cached else "",
            hint=None if is_cached else hint,
            zip_mood=Mood.WAVING if self._is_zip_waving and not is_cached else None,
        )

    def _move(self, direction: str) -> None:
        setup, cells = self._play.game.setup, self._play.game.position.cells
        if self.profile.settings.corner_guard and self._guard.holds_back(setup, cells, direction):
            self._board.lean(direction)
            self._warn_of_corner(str(max(cells)))
        else:
            self._send(Command(direction))

    def _warn_of_corner(self, tile: str) -> None:
        adviser = self.shell.adviser
        line = _("That takes your {tile} out of its corner. Repeat the move if you mean it.", tile=tile)
        self._guard_warning = Hint(line, adviser.hint.move if adviser.hint else None)
        adviser.say(self._guard_warning)

    def _undo(self) -> None:
        if not self._play.game.can_earn_undo:
            self._send(Command.UNDO)
        elif question := self._play.undo_question:
            self._ask(question)
        elif not self._ad_break.has_the_page:
            self._ad_break.offer()

    def _hint(self) -> None:
        if self.profile.settings.hints:
            self._send(Command.HINT)

    def _give_hint(self, wanted: events.HintWanted) -> None:
        # The game is marked only when the answer comes, so that a coach that fails to load costs it nothing.
        game = wanted.game
        self.shell.adviser.ask(game.setup, game.position.cells, lambda: self._play.take_hint(wanted))

    def _send(self, command: Command) -> None:
        if not self._ad_break.has_the_page:
            self._show(self._play.handle(command))

    def _show(self, happened: list[Event]) -> None:
        shell, game, is_drawn = self.shell, self._play.game, False
        for event in happened:
            match event:
                case events.Moved(motion):
                    self.shell.adviser.clear()
                    if not is_drawn:  # After another tab's change, the fresh drawing shows this move already.
                        self._board.play(motion, self._play.best)
                case events.Undone(undos_left):
                    self._jump(undos_left_words(undos_left))
                case events.Replaced(is_new=True):
                    self._jump(_("New game"))
                case events.Replaced():
                    self._clear_away()
                    self._board.redraw()
                    self._open_end_dialog()
                    is_drawn = True
                case events.Blocked() if game.is_over:
                    self._open_end_dialog()
                case events.Blocked():
                    self._board.play(None)
                case events.Ending():
                    self._open_end_dialog()
                    if game.slot.mode.has_records:
                        shell.tasks.spawn(self._suggest_lesson(game.id))
                case events.GoalReached(tile) if not game.is_over:
                    prize = next((each.prize for each in happened if isinstance(each, events.Crowned)), None)
                    shell.dialogs.open("goal", view(game_dialogs.goal_dialog, tile, self._play.stars, prize))
                case events.Question():
                    self._ask(event)
                case events.HintWanted():
                    self._give_hint(event)
        narrator.tell(shell, happened, game)
        if mood := mascot.visit(happened, game.setup.size, self.profile, self._host.random):
            self._bring_zip(mood)

    def _jump(self, cause: str) -> None:
        self._clear_away()
        self._board.show(best=self._play.best)
        self._board.read(f"{cause}.")

    def _clear_away(self) -> None:
        self.shell.adviser.clear()
        self.shell.dialogs.close_all()

    def _ask(self, question: Question) -> None:
        def agree() -> None:
            self.shell.dialogs.close()
            if question.ask is Ask.UNDO_AFTER_REVIEW and self._play.game.can_earn_undo:
                self._ad_break.offer()
            else:
                self._show(self._play.agree(question))

        ask(self.shell, question, agree)
        if question.ask is Ask.TAKE_HINT:
            self.shell.adviser.prepare(self._play.game.setup)  # The coach loads while the player reads.

    def _open_end_dialog(self) -> None:
        """This does nothing while the game goes on."""
        if ending := self._play.ending:
            self._last_played_at = time.monotonic()
            self.shell.dialogs.open(_END_DIALOG, self._end_dialog(ending))

    def _end_dialog(self, ending: events.Ending) -> View:
        day, today = ending.game.slot.day, self._host.today
        minutes = minutes_to_next_day(self._host.clock()) if day == today else None
        has_new_board, lesson = day == self._opened_on != today, self._suggested.get(ending.game.id)
        return view(game_dialogs.end_dialog, ending, minutes, has_new_board, lesson)

    async def _suggest_lesson(self, game_id: str) -> None:
        """A lesson is suggested only once, so not if the end dialog has been closed meanwhile."""
        await yield_to_browser()  # The last move is drawn first.
        await in_slices(write_reports(self.profile))
        if self.shell.dialogs.top == _END_DIALOG and (lesson := suggest_lesson(self.profile, game_id)):
            self._suggested[game_id] = lesson
            self.refresh()

    def _bring_zip(self, mood: Mood) -> None:
        self._is_zip_waving = mood is Mood.WAVING
        if self._is_zip_waving:
            self.shell.tasks.spawn(self._end_wave())
        else:
            self.shell.dialogs.set_zip(view(zip_button, mood))

    async def _end_wave(self) -> None:
        await asyncio.sleep(_WAVE_SECONDS)
        self._is_zip_waving = False

    def _dismiss_zip(self) -> None:
        if self._is_zip_waving:
            self._is_zip_waving = False
            self.shell.display.focus_board()
        self.shell.dialogs.set_zip(None)
