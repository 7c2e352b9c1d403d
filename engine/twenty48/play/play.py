"""The game in play: commands go in, events come out, and everything is saved on the way."""

from datetime import date

from twenty48.play import credit, events, fair_play, overview
from twenty48.play.events import Ask, BiggerTile, Command, Ending, Event, GoalReached, HintWanted, Question
from twenty48.play.game import Attempt, Game
from twenty48.play.modes import Slot
from twenty48.play.profile import Host, Profile
from twenty48.rules.history import History
from twenty48.rules.position import Setup, parse_board, trace

IDLE_SECONDS = 60
_CROSSING_SECONDS = 2
"""A browser tells its other tabs of a save only after a moment, so two saves this close can cross."""


class Play:
    """Every command asks the store first, so two windows on one game follow each other."""

    def __init__(self, host: Host, profile: Profile, slot: Slot) -> None:
        self._host = host
        self._profile = profile
        profile.entries.check_version()
        self._stored = profile.games.load(slot)
        self._take_up(self._stored or deal(host, profile, slot))
        self._needs_redraw = False
        self._moved_at = 0.0
        self.asks_for_room = True
        self._overwritten = ""
        """Moves that were shown here and then lost to another window's save. They are made again."""
        # A game from the slot's own seed can be dealt again, so a mere look at it takes up no room.
        if not self._stored and not slot.setup:
            self._save(self.game)
        self.resume()

    @property
    def best(self) -> int | None:
        return overview.best_score(self._profile, self.game.slot)

    @property
    def stars(self) -> int | None:
        """Those of the day, on a daily board."""
        return self._profile.days.on(self.game.slot.day).stars if self.game.slot.day else None

    @property
    def is_rival_beaten(self) -> bool:
        """On a daily board any attempt may have beaten it."""
        return (
            self.game.attempt.rival > 0
            and max(self.game.position.score, self.best or 0) > self.game.attempt.rival
        )

    @property
    def elapsed(self) -> int:
        """The game's clock, in milliseconds."""
        return self.game.attempt.elapsed + round(max(0, self._uncounted_seconds) * 1000)

    @property
    def undo_question(self) -> Question | None:
        """What the player has to agree to before an undo, or before the break that earns one."""
        is_at_stake = self.game.attempt.reviewed and self._is_a_record_at_stake
        return Question(Ask.UNDO_AFTER_REVIEW, self.game) if is_at_stake else None

    @property
    def ending(self) -> Ending | None:
        if not self.game.is_over:
            return None
        attempt, best = self.game.attempt, self.best
        has_set_the_best = not attempt.hinted and attempt.best_before < (best or 0) <= attempt.highest
        return Ending(self.game, best, has_set_the_best, self._prize, self.stars)

    def handle(self, command: Command) -> list[Event]:
        happened = self._catch_up()
        match command:
            case Command.NEW_GAME if self.game.is_worth_asking:
                return [*happened, Question(Ask.GIVE_UP, self.game)]
            case Command.NEW_GAME:
                return self._start_over()
            case Command.HINT:
                return happened + self._ask_for_hint()
            case Command.UNDO if self.game.can_undo and (question := self.undo_question):
                return [*happened, question]
            case Command.UNDO:
                return happened + (self._undo(self.game) if self.game.can_undo else [])
            case Command.EXTRA_UNDO:
                is_due = self.game.can_earn_undo
                return happened + (self._undo(self.game.with_attempt(extra_undo=True)) if is_due else [])
            case _:
                return happened + self._move(command.value)

    def agree(self, question: Question) -> list[Event]:
        """Goes ahead, unless another window has changed the question's game since it was asked."""
        happened = self._catch_up()
        game = self._profile.games.load(question.game.slot) if question.ask is Ask.MAKE_ROOM else self.game
        if game is None or (game.id, game.position) != (question.game.id, question.game.position):
            return happened
        match question.ask:
            case Ask.GIVE_UP:
                return self._start_over()
            case Ask.TAKE_HINT:
                return [*happened, HintWanted(game)]
            case Ask.UNDO_AFTER_REVIEW:
                return happened + (self._undo(game) if game.can_undo else [])
            case Ask.MAKE_ROOM:
                self._drop(game)
                return happened

    def take_hint(self, wanted: HintWanted) -> bool:
        """Marks the game as helped. False if it has moved on meanwhile, so that the hint is of no use."""
        self._follow_store()
        game = self.game
        if (game.id, game.position) != (wanted.game.id, wanted.game.position):
            return False
        fair_play.check_hints_allowed(game)
        if not game.attempt.hinted:
            credit.keep_if_best(self._profile, game)
            self._save(game.with_attempt(hinted=True))
        return True

    def refresh(self) -> list[Event]:
        """Follows whatever another window has done to this game."""
        self._follow_store()
        needs_redraw, self._needs_redraw = self._needs_redraw, False
        happened: list[Event] = [events.Replaced(is_new=False)] if needs_redraw else []
        overwritten, self._overwritten = self._overwritten, ""
        return happened + [event for direction in overwritten for event in self._move(direction)]

    def add_time(self, milliseconds: int) -> None:
        """Counts time for which this game's board was on screen before it was opened here."""
        self._count_time(milliseconds / 1000)

    def resume(self) -> None:
        """The board is on screen, so its time runs."""
        self._counted_until: float | None = self._host.clock()

    def pause(self) -> None:
        """The board has left the screen."""
        if self._counted_until is not None:
            self._follow_store()
            self._count_time(self._uncounted_seconds)
            self._counted_until = None
            if self._stored and not self.game.is_over:
                self._save(self.game)

    @property
    def _is_a_record_at_stake(self) -> bool:
        return self.game.slot.mode.has_records and not self.game.attempt.hinted

    @property
    def _uncounted_seconds(self) -> float:
        is_running = self._counted_until is not None and not self.game.is_over
        return self._host.clock() - (self._counted_until or 0) if is_running else 0

    def _take_up(self, game: Game) -> None:
        self.game = game
        self._prize: str | None = None
        self._has_room = False

    def _catch_up(self) -> list[Event]:
        happened = self.refresh()
        self._count_time(self._uncounted_seconds)
        self.resume()
        return happened

    def _follow_store(self) -> None:
        self._profile.entries.check_version()
        before = self.game
        stored = self._profile.games.load(before.slot)
        if stored == self._stored:
            return
        if stored and self._stored and stored.id == self._stored.id and self._counted_until is not None:
            # The other window has counted this stretch of time already.
            counted = (stored.attempt.elapsed - self._stored.attempt.elapsed) / 1000
            self._counted_until = min(self._counted_until + counted, self._host.clock())
        self._stored = stored
        if stored and stored._replace(attempt=before.attempt) == before:
            self.game = stored
        else:
            self._take_up(stored or deal(self._host, self._profile, before.slot))
            self._needs_redraw = True
            if self._host.clock() - self._moved_at < _CROSSING_SECONDS:
                self._overwritten += before.moves_missing_from(self.game)

    def _count_time(self, seconds: float) -> None:
        attempt, passed = self.game.attempt, round(max(seconds, 0) * 1000)
        self.game = self.game.with_attempt(
            milliseconds=attempt.milliseconds + min(passed, IDLE_SECONDS * 1000),
            elapsed=attempt.elapsed + passed,
            is_timed=attempt.is_timed and seconds >= 0,
        )

    def _move(self, direction: str) -> list[Event]:
        motion = trace(self.game.setup, self.game.position, direction)
        if motion is None:
            return [events.Blocked(direction)]
        if not self._has_room and (question := self._make_room()):
            return [question]
        biggest_before, rival = self.game.attempt.biggest, self.game.attempt.rival
        was_ahead = self.is_rival_beaten
        game = credit.count_attempt(self._profile, self.game.moved(direction, motion.position))
        # The records go first. A cut before the game is saved then loses this move, but nothing it earned.
        earned = credit.for_move(self._profile, game, biggest_before)
        self._save(game)
        self._moved_at = self._host.clock()
        self._prize = next((each.prize for each in earned if isinstance(each, events.Crowned)), None)
        happened: list[Event] = [events.Moved(motion)]
        if (biggest := game.attempt.biggest) > biggest_before:
            goal = game.setup.goal
            made_goal = biggest_before < goal <= biggest
            happened.append(GoalReached(goal) if made_goal else BiggerTile(biggest, biggest > goal))
        if game.beats_rival and not was_ahead:
            happened.append(events.RivalPassed(rival))
        if ending := self.ending:
            happened.append(ending)
        return happened + earned

    def _make_room(self) -> Question | None:
        """A game's first move here makes it the latest of its mode, and may push another out."""
        slot, profile = self.game.slot, self._profile
        others = [game for game in profile.games.all(slot.mode) if game.slot != slot]
        for game in games_in_the_way(others, self._host.today):
            if not goes_only_if_agreed(game):
                self._drop(game)
            elif self.asks_for_room:
                return Question(Ask.MAKE_ROOM, game)
        self._has_room = True
        if not profile.settings.has_moved:
            profile.change_settings(has_moved=True)
        self.game = self.game.with_attempt(played_at=profile.stamp())
        return None

    def _drop(self, game: Game) -> None:
        credit.give_up(self._profile, game)
        self._profile.games.remove(game.slot)

    def _undo(self, game: Game) -> list[Event]:
        self._prize = None
        credit.keep_if_best(self._profile, game)
        if game.attempt.reviewed:
            game = game.with_attempt(hinted=True)
        self._save(game.undone())
        return [events.Undone(self.game.undos_left)]

    def _ask_for_hint(self) -> list[Event]:
        game = self.game
        if game.is_over:
            return []
        fair_play.check_hints_allowed(game)
        return [Question(Ask.TAKE_HINT, game) if self._is_a_record_at_stake else HintWanted(game)]

    def _start_over(self) -> list[Event]:
        old = self.game
        credit.give_up(self._profile, old)
        game = deal(self._host, self._profile, old.slot)
        if old.slot.setup:
            game = game.with_attempt(rival=old.attempt.rival, played_at=old.attempt.played_at)
        self._profile.games.replace(game)
        self._stored = game
        self._take_up(game)
        return [events.Replaced(is_new=True)]

    def _save(self, game: Game) -> None:
        self._profile.games.save(game)
        self._stored = self.game = game


def deal(host: Host, profile: Profile, slot: Slot) -> Game:
    setup = slot.setup or Setup(*parse_board(slot.name), host.random())
    history = History(setup)
    attempt = Attempt(biggest=max(history.first.cells), best_before=overview.best_score(profile, slot) or 0)
    return Game(host.new_id(), slot, history, attempt)


def games_in_the_way(others: list[Game], today: date) -> list[Game]:
    """Those of a mode's other games that have to go, so that one more can be kept. Today's never does."""
    if not others:
        return []
    excess = max(0, len(others) + 1 - others[0].slot.mode.kept)
    return sorted((game for game in others if game.slot.day != today), key=_worth)[:excess]


def goes_only_if_agreed(game: Game) -> bool:
    return not game.is_over and game.moves_played >= game.slot.mode.asks_from


def _worth(game: Game) -> tuple[bool, bool, int, int]:
    """Games hardly begun go first, then the oldest finished ones, then the least played."""
    moves = 0 if game.is_over else game.moves_played
    return goes_only_if_agreed(game), game.is_over, moves, game.attempt.played_at
