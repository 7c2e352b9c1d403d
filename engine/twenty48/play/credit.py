"""What a game earns: bests, its result, a crown, achievements and themes."""

from collections.abc import Callable

from twenty48.games.game import Game
from twenty48.games.slots import Slot
from twenty48.play import overview
from twenty48.play.events import Achieved, Crowned, Event, Unlocked
from twenty48.progress.achievements import earned, passes_a_target
from twenty48.progress.seasons import prize_for
from twenty48.progress.statistics import Bests, Result
from twenty48.rules.record import MOST_MOVES, encode
from twenty48.saves.history import PastGame
from twenty48.saves.profile import Profile

KEPT_SEEDED_GAMES = 7
"""How many daily boards keep a game in hand; and as many linked games."""


class Credit:
    def __init__(self, profile: Profile, clock: Callable[[], float]) -> None:
        self._profile = profile
        self._clock = clock

    def move(self, slot: Slot, game: Game) -> list[Event]:
        """Credit the position that a move has just led to."""
        if slot.page is None:
            return []
        profile, is_over = self._profile, game.is_over
        old = profile.bests(slot.page)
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
            profile.save_bests(slot.page, new)
        events: list[Event] = []
        if is_over:
            self._settle(slot.page, game)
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

    def give_up(self, slot: Slot, game: Game) -> None:
        if slot.page and game.is_begun:
            self._settle(slot.page, game)

    def make_room(self, slot: Slot) -> int:
        """Give up the least recently played games of `slot`'s kind, and return a time later than theirs."""
        now = int(self._clock())
        if slot.setup is None:
            return now
        others = [(other, game) for other, game in self._profile.games.all(slot.kind) if other != slot]
        others.sort(key=lambda pair: pair[1].attempt.played_at, reverse=True)
        for other, game in others[KEPT_SEEDED_GAMES - 1 :]:
            self.give_up(other, game)
            self._profile.games.remove(other)
        return max([now, *(game.attempt.played_at + 1 for _other, game in others)])

    def _settle(self, page: str, game: Game) -> None:
        profile, now = self._profile, int(self._clock())
        cells, score, moves = game.position
        is_fair = not game.attempt.hinted
        result = Result(game.id, now, score, moves, game.attempt.milliseconds, game.is_over and is_fair)
        ledger = profile.ledger(page)
        settled = ledger.settled(result, profile.games.ids())
        if settled != ledger:
            profile.save_ledger(page, settled)
        record = profile.games.record(game)
        if record and 0 < moves <= MOST_MOVES:
            past = PastGame(game.id, now, page, score, max(cells), encode(record))
            profile.history.add(past, may_be_best=is_fair)
