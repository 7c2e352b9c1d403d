"""What a game earns: bests, its result, a crown, achievements and themes."""

from collections.abc import Callable

from twenty48.games.game import Game
from twenty48.play import overview
from twenty48.play.events import Achieved, Crowned, Event, Unlocked
from twenty48.progress.achievements import earned, passes_a_target
from twenty48.progress.seasons import prize_for
from twenty48.progress.statistics import Bests, Result
from twenty48.rules.record import MOST_MOVES, encode
from twenty48.saves.history import PastGame
from twenty48.saves.profile import Profile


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
        # Working out achievements reads many records, so an ordinary move must not.
        may_achieve = (
            is_over
            or passes_a_target("tile", old.tile, new.tile)
            or passes_a_target("score", old.score, new.score)
        )
        measure = overview.measures if is_over else overview.measures_in_play
        before = measure(profile) if may_achieve else None
        if new != old:
            profile.save_bests(slot.category, new)
        events: list[Event] = []
        if is_over:
            self._settle(game)
        if slot.day:
            if is_over and not profile.days.is_crowned(slot.day):
                events.append(Crowned(prize_for(slot.day)))
            profile.days.credit(slot.day, game.position.score, crowned=is_over)
        if before is not None:
            after = measure(profile)
            had, could_use = earned(before), overview.unlocked_schemes(before)
            events += [Achieved(each) for each in earned(after) if each not in had]
            events += [Unlocked(each) for each in overview.unlocked_schemes(after) if each not in could_use]
        return events

    def give_up(self, game: Game) -> None:
        if game.slot.has_records and game.is_begun:
            self._settle(game)

    def keep_as_best(self, game: Game) -> None:
        """Keeps the replay of a game that holds the best score, as far as it has come."""
        if past := self._past_game(game):
            self._profile.history.offer_best(past)

    def _settle(self, game: Game) -> None:
        profile, category = self._profile, game.slot.category
        _cells, score, moves = game.position
        is_fair = not game.attempt.hinted
        now, is_finished = int(self._clock()), game.is_over and is_fair
        ledger = profile.ledger(category)
        result = Result(game.id, now, score, moves, game.attempt.milliseconds, is_finished)
        settled = ledger.settled(result, profile.games.ids())
        if settled != ledger:
            profile.save_ledger(category, settled)
        if past := self._past_game(game):
            profile.history.add(past, may_be_best=is_fair)

    def _past_game(self, game: Game) -> PastGame | None:
        cells, score, moves = game.position
        record = self._profile.games.record(game)
        if record is None or not 0 < moves <= MOST_MOVES:
            return None
        return PastGame(game.id, int(self._clock()), game.slot.category, score, max(cells), encode(record))
