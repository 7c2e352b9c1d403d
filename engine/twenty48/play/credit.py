"""What a game earns: bests, its result, stars, a crown, achievements and themes."""

from collections.abc import Callable
from datetime import date

from twenty48.daily.attempts import Attempts, Showing, stars_for
from twenty48.daily.calendar import prize_for
from twenty48.play import evidence, overview
from twenty48.play.daily_boards import ATTEMPTS, STARS, add_to_day, attempts_on
from twenty48.play.events import Achieved, Crowned, Event, FirstTile, Starred, Unlocked
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.play.replays import PastGame
from twenty48.records.achievements import earned, passes_a_target
from twenty48.records.ladder import FIRST_CHEERED_TILE, LADDERS, UNDATED
from twenty48.records.statistics import Bests, Result
from twenty48.rules.position_code import format_position
from twenty48.rules.recording import MOST_MOVES, encode


class Credit:
    def __init__(self, profile: Profile, clock: Callable[[], float]) -> None:
        self._profile = profile
        self._clock = clock

    def move(self, game: Game) -> list[Event]:
        """Credit the position that a move has just led to."""
        slot = game.slot
        if not slot.has_records:
            return []
        profile, is_over = self._profile, game.is_over
        old = profile.bests(slot.category)
        reached = Bests(game.position.score, game.attempt.biggest)
        new = old if game.attempt.hinted else old.raised_to(reached)
        earns_crown = (
            slot.day is not None
            and (is_over or reached.tile >= game.setup.goal)
            and not profile.days.is_crowned(slot.day)
        )
        # Working out achievements reads many records, so an ordinary move must not.
        may_achieve = (
            is_over
            or earns_crown
            or passes_a_target("tile", old.tile, new.tile)
            or passes_a_target("score", old.score, new.score)
        )
        measure = overview.measures if is_over or earns_crown else overview.measures_in_play
        before = measure(profile) if may_achieve else None
        events = self._climb(slot.category, old.tile, new.tile) if new.tile > old.tile else []
        if new != old:
            profile.save_bests(slot.category, new)
        if slot.day:
            events += self._log_move(slot.day, game)
        if is_over:
            self._settle(game)
        if slot.day:
            if earns_crown:
                events.append(Crowned(prize_for(slot.day)))
            profile.days.credit(slot.day, game.position.score, crowned=is_over or earns_crown)
        if before is not None:
            after = measure(profile)
            had, could_use = earned(before), overview.unlocked_schemes(before)
            events += [Achieved(each) for each in earned(after) if each not in had]
            events += [Unlocked(each) for each in overview.unlocked_schemes(after) if each not in could_use]
        return events

    def give_up(self, game: Game) -> None:
        """A finished game was settled by its last move."""
        if game.slot.has_records and game.is_under_way:
            self._settle(game)
        elif game.slot.day:
            evidence.keep(self._profile)  # It may be the last proof of an earlier day's stars.

    def keep_as_best(self, game: Game) -> None:
        """Keeps the replay of a game that holds the best score, as far as it has come."""
        if past := self._past_game(game):
            self._profile.history.offer_best(past)

    def _climb(self, category: str, old_tile: int, new_tile: int) -> list[Event]:
        """This goes before the bests, since a best tile that the ladder lacks counts as undated."""
        ladder = self._profile.read(LADDERS, category).climbed_to(old_tile, UNDATED)
        self._profile.write(LADDERS, ladder.climbed_to(new_tile, int(self._clock())), category)
        return [FirstTile(new_tile, category)] if new_tile >= FIRST_CHEERED_TILE else []

    def _log_move(self, day: date, game: Game) -> list[Event]:
        """Only an attempt's first move, and one that makes a star's tile, read the day's stars."""
        profile = self._profile
        if game.moves_played == 1:
            was_played = profile.days.best(day) > 0
            add_to_day(
                profile, ATTEMPTS, day, attempts_on(profile, day).with_game(game.id, was_played=was_played)
            )
            add_to_day(profile, STARS, day, evidence.stars(profile, day))
        before, stars = (stars_for(max(position.cells)) for position in game.positions[-2:])
        if stars > before and stars > evidence.stars(profile, day):
            add_to_day(profile, STARS, day, stars)
            return [Starred(stars)]
        return []

    def _log_result(self, game: Game) -> None:
        profile, slot, (cells, score, _moves) = self._profile, game.slot, game.position
        evidence.keep(profile)
        if not game.attempt.hinted:
            ladder = profile.read(LADDERS, slot.category)
            ladder = ladder.with_game(game.id, game.attempt.biggest, int(self._clock()))
            profile.write(LADDERS, ladder, slot.category)
        if slot.day:
            showing = Showing(
                score, format_position(cells), attempts_on(profile, slot.day).number_of(game.id)
            )
            add_to_day(profile, ATTEMPTS, slot.day, Attempts(best=showing))

    def _settle(self, game: Game) -> None:
        profile, category = self._profile, game.slot.category
        _cells, score, moves = game.position
        is_fair = not game.attempt.hinted
        now, is_finished = int(self._clock()), game.is_over and is_fair
        ledger = profile.ledger(category)
        if ledger.has_later_result(game.id, moves, game.attempt.undos_used):
            return
        if moves:
            self._log_result(game)
        result = Result(game.id, now, score, moves, game.attempt.milliseconds, is_finished)
        settled = ledger.settled(result, profile.games.ids(), game.attempt.undos_used)
        if settled != ledger:
            profile.save_ledger(category, settled)
        if past := self._past_game(game):
            profile.history.add(past, may_be_best=is_fair)

    def _past_game(self, game: Game) -> PastGame | None:
        cells, score, moves = game.position
        recording = self._profile.games.recording(game)
        if recording is None or not 0 < moves <= MOST_MOVES:
            return None
        return PastGame(game.id, int(self._clock()), game.slot.category, score, max(cells), encode(recording))
