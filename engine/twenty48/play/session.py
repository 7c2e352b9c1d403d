"""One player's session: commands go in, events come out, and everything is saved on the way."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from twenty48.errors import Twenty48Error
from twenty48.games.game import Attempt, Game
from twenty48.games.slots import PRACTICE, Slot, board_slot, daily_slot, seeded_slot
from twenty48.play import mascot
from twenty48.play.credit import Credit
from twenty48.play.events import (
    BiggerTile,
    Blocked,
    Command,
    Ended,
    Event,
    GoalReached,
    Moved,
    Replaced,
    Undone,
    ZipComes,
)
from twenty48.play.mascot import Mood
from twenty48.progress import daily
from twenty48.rules.game import Position, Setup, parse_board, replay, start, trace
from twenty48.rules.record import Record
from twenty48.saves.entries import Entries, Trouble
from twenty48.saves.profile import Profile
from twenty48.saves.store import Store

IDLE_SECONDS = 60


class Host(NamedTuple):
    """All that the engine needs of the world."""

    store: Store
    clock: Callable[[], float]
    """Seconds since 1970, UTC."""
    random: Callable[[], int]
    """64 random bits."""
    report: Callable[[Trouble], None]
    has_ad_breaks: bool = False
    has_zip: bool = False


class Session:
    slot: Slot
    game: Game
    """Both are set by `open`."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.profile = Profile(Entries(host.store, host.report), self._new_id)
        self.credit = Credit(self.profile, host.clock)
        self._stored: Game | None = None
        self._last_input: float | None = None
        self._is_marked_played = False
        self._needs_redraw = False

    @property
    def today(self) -> date:
        return daily.day_at(self.host.clock())

    @property
    def best(self) -> int:
        return self._best_for(self.slot, self.game.setup)

    @property
    def is_new_best(self) -> bool:
        attempt, score = self.game.attempt, self.game.position.score
        return self.slot.page is not None and not attempt.hinted and attempt.best_before < score == self.best

    @property
    def offers_extra_undo(self) -> bool:
        game = self.game
        is_spent = game.has_move_to_undo and game.undos_left == 0 and not game.attempt.extra_undo
        return is_spent and self.host.has_ad_breaks and self.slot.day is None

    @property
    def allows_hints(self) -> bool:
        return self.slot.day is None and not self._is_attempting(daily.day_of(self.game.setup))

    def open(self, slot: Slot) -> None:
        """Take up a slot's game in hand, or a new one. Raises for a daily board that has not opened."""
        if slot.day:
            daily.check_open(slot.day, self.today)
        self.pause()
        self.profile.entries.check_version()
        stored = self.profile.games.load(slot)
        self.slot, self._stored, self.game = slot, stored, stored or self._fresh_game(slot)
        self._is_marked_played = self._needs_redraw = False
        if not stored and slot.setup is None:
            self._save(self.game)
        self.resume()

    def handle(self, command: Command) -> list[Event]:
        events = self.refresh()
        self._count_time()
        self.resume()
        if command is Command.NEW_GAME:
            return self._start_over()
        if command is Command.EXTRA_UNDO:
            if not self.offers_extra_undo:
                return events
            self.game = self.game._replace(attempt=self.game.attempt._replace(extra_undo=True))
        if command in (Command.UNDO, Command.EXTRA_UNDO):
            return events + self._undo()
        return events + self._move(command.value)

    def refresh(self) -> list[Event]:
        """Follow whatever another window has done to this game."""
        self._follow_store()
        needs_redraw, self._needs_redraw = self._needs_redraw, False
        return [Replaced(is_new=False)] if needs_redraw else []

    def resume(self) -> None:
        """The board is on screen: time runs."""
        self._last_input = self.host.clock()

    def pause(self) -> None:
        """The board has left the screen."""
        if self._last_input is not None:
            self._follow_store()
            self._count_time()
            self._last_input = None
            if self.game.is_under_way:
                self._save(self.game)

    def take_hint(self) -> None:
        """Mark the game as helped. Call it before showing the hint."""
        self.check_hints_allowed()
        self._follow_store()
        if not self.game.attempt.hinted:
            self._save(self.game._replace(attempt=self.game.attempt._replace(hinted=True)))

    def check_hints_allowed(self) -> None:
        if not self.allows_hints:
            raise _coach_is_off()

    def check_coach_allowed(self, setup: Setup) -> None:
        """Review and practice must not help with a daily attempt either."""
        if day := daily.day_of(setup):
            daily.check_open(day, self.today)
            if self._is_attempting(day):
                raise _coach_is_off()

    def would_spoil(self, setup: Setup) -> bool:
        """Whether a replay would show moves on a daily board that the player has not finished."""
        day = daily.day_of(setup)
        return day is not None and not self.profile.days.is_crowned(day)

    def challenge(self, setup: Setup, score: int) -> Slot:
        """Open the same seed, with a friend's score to beat. Only a finished game makes way for it."""
        self.open(seeded_slot(setup))
        if self.game.is_over:
            self._start_over()
        self._save(self.game._replace(attempt=self.game.attempt._replace(rival=score)))
        return self.slot

    def practise(self, record: Record, position: Position) -> None:
        """Open a practice game at a position of `record`."""
        self.check_coach_allowed(record.setup)
        self.pause()
        self.profile.entries.check_version()
        self.profile.games.replace(PRACTICE, self._practice_game(record, position))
        self.open(PRACTICE)

    def _follow_store(self) -> None:
        self.profile.entries.check_version()
        stored = self.profile.games.load(self.slot)
        if stored != self._stored:
            before = self.game
            self._stored, self.game = stored, stored or self._fresh_game(self.slot)
            self._is_marked_played = False
            self._needs_redraw |= before._replace(attempt=self.game.attempt) != self.game

    def _is_attempting(self, day: date | None) -> bool:
        game = self.profile.games.load(daily_slot(day)) if day else None
        return game is not None and game.is_under_way

    def _move(self, direction: str) -> list[Event]:
        before = self.game
        motion = trace(before.setup, before.position, direction)
        if motion is None:
            return [Blocked(direction)]
        game = self._marked_played(before.moved(direction, motion.position))
        # Records first: a cut before the game is saved then loses this move, and nothing that it earned.
        earned = self.credit.move(self.slot, game)
        self._save(game)
        events: list[Event] = [Moved(motion)]
        biggest, goal = game.attempt.biggest, game.setup.goal
        mood = None
        if biggest > before.attempt.biggest:
            if before.attempt.biggest < goal <= biggest:
                events.append(GoalReached(goal))
                mood = Mood.CHEERING
            elif biggest > goal:
                events.append(BiggerTile(biggest))
            if mood is None and mascot.is_worth_a_wave(biggest, game.setup.size):
                mood = Mood.WAVING
        if game.is_over:
            events.append(Ended(game.is_won))
            mood = mood if mood is Mood.CHEERING else self._mood_at_the_end()
        return events + earned + (self._zip_visit(mood) if mood else [])

    def _undo(self) -> list[Event]:
        if not self.game.can_undo:
            return []
        self._save(self.game.undone())
        return [Undone(self.game.undos_left)]

    def _start_over(self) -> list[Event]:
        self.credit.give_up(self.slot, self.game)
        game = self._fresh_game(self.slot)
        if self.slot.setup:
            kept = self.game.attempt
            game = game._replace(attempt=game.attempt._replace(rival=kept.rival, played_at=kept.played_at))
        self._stored = self.game = self.profile.games.replace(self.slot, game)
        return [Replaced(is_new=True)]

    def _fresh_game(self, slot: Slot) -> Game:
        if slot == PRACTICE:
            return self._practice_again()
        setup = slot.setup or Setup(*parse_board(slot.name), self.host.random())
        first = start(setup)
        attempt = Attempt(biggest=max(first.cells), best_before=self._best_for(slot, setup))
        return Game(self._new_id(), setup, (first,), "", attempt)

    def _practice_game(self, record: Record, position: Position) -> Game:
        attempt = Attempt(hinted=True, biggest=max(position.cells), origin=position.moves)
        return Game(self._new_id(), record.setup, (position,), record.moves[: position.moves], attempt)

    def _practice_again(self) -> Game:
        games = self.profile.games
        last = games.load(PRACTICE)
        record = games.record(last) if last else None
        if last is None or record is None:
            record = Record(self._fresh_game(board_slot(self.profile.settings.board)).setup, "")
        origin = last.attempt.origin if last else 0
        return self._practice_game(record, replay(record.setup, record.moves[:origin]))

    def _best_for(self, slot: Slot, setup: Setup) -> int:
        return self.profile.days.best(slot.day) if slot.day else self.profile.bests(setup.board).score

    def _marked_played(self, game: Game) -> Game:
        """The first move after opening makes this the most recently played game of its kind."""
        if self._is_marked_played:
            return game
        self._is_marked_played = True
        if not self.profile.settings.has_moved:
            self.profile.change_settings(has_moved=True)
        played_at = self.credit.make_room(self.slot)
        return game._replace(attempt=game.attempt._replace(played_at=played_at))

    def _count_time(self) -> None:
        if self._last_input is not None and not self.game.is_over:
            seconds = min(max(self.host.clock() - self._last_input, 0), IDLE_SECONDS)
            milliseconds = self.game.attempt.milliseconds + round(seconds * 1000)
            self.game = self.game._replace(attempt=self.game.attempt._replace(milliseconds=milliseconds))

    def _mood_at_the_end(self) -> Mood:
        if self.slot.day:
            return Mood.CROWNED
        return Mood.PROUD if self.is_new_best else Mood.SORRY

    def _zip_visit(self, mood: Mood) -> list[Event]:
        settings = self.profile.settings
        is_wanted = self.host.has_zip and settings.zip
        if not is_wanted or not mascot.comes(mood, settings.zip_visits, self.host.random() / 2**64):
            return []
        self.profile.change_settings(zip_visits=settings.zip_visits + 1)
        return [ZipComes(mood)]

    def _save(self, game: Game) -> None:
        self._stored = self.game = self.profile.games.save(self.slot, game)

    def _new_id(self) -> str:
        return f"{self.host.random():016x}"


def _coach_is_off() -> Twenty48Error:
    return Twenty48Error("The coach is off during a daily board.")
