"""Bests and totals, shaped so that counting a game twice or merging twice changes nothing."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

RECENT_RESULTS = 30


class Bests(NamedTuple):
    score: int = 0
    tile: int = 0

    def raised_to(self, other: "Bests") -> "Bests":
        return Bests(max(self.score, other.score), max(self.tile, other.tile))


class Result(NamedTuple):
    """How a game stood when it ended or was given up."""

    id: str = ""
    at: int = 0
    score: int = 0
    moves: int = 0
    milliseconds: int = 0
    finished: bool = False


class Tally(NamedTuple):
    """Running totals. Only one device ever writes a tally, so of two copies the higher revision wins."""

    revision: int = 0
    games: int = 0
    finished: int = 0
    score: int = 0
    moves: int = 0
    milliseconds: int = 0


class Ledger(NamedTuple):
    """All the results of one board: a tally for each device, and the latest results one by one."""

    own: str
    tallies: Mapping[str, Tally]
    recent: tuple[Result, ...]

    @property
    def total(self) -> Tally:
        return Tally(*map(sum, zip(Tally(), *self.tallies.values(), strict=True)))

    def result_of(self, game_id: str) -> Result | None:
        return next((result for result in self.recent if result.id == game_id), None)

    def settled(self, result: Result, in_hand: Collection[str]) -> "Ledger":
        """With `result` counted, in place of any earlier result of the same game."""
        earlier = self.result_of(result.id)
        old = earlier or Result()
        result = result._replace(finished=result.finished or old.finished)
        if result._replace(at=old.at) == earlier:
            return self
        tally = self.tallies.get(self.own, Tally())
        tally = Tally(
            revision=tally.revision + 1,
            games=tally.games + (earlier is None),
            finished=tally.finished + result.finished - old.finished,
            score=tally.score + result.score - old.score,
            moves=tally.moves + result.moves - old.moves,
            milliseconds=tally.milliseconds + result.milliseconds - old.milliseconds,
        )
        # The order of results must survive a clock that stands still or goes back.
        result = result._replace(at=max([result.at, *(each.at + 1 for each in self.recent)]))
        return Ledger(self.own, {**self.tallies, self.own: tally}, _latest([*self.recent, result], in_hand))

    def merged(self, other: "Ledger", in_hand: Collection[str]) -> "Ledger":
        tallies = dict(self.tallies)
        for device, tally in other.tallies.items():
            tallies[device] = max(tally, tallies.get(device, tally))
        return Ledger(self.own, tallies, _latest([*self.recent, *other.recent], in_hand))


def _latest(results: Iterable[Result], in_hand: Collection[str]) -> tuple[Result, ...]:
    """The newest results, and those of games in hand, which may yet be settled again."""
    newest_of_each = {result.id: result for result in sorted(results)}
    ordered = sorted(newest_of_each.values(), key=lambda result: (result.at, result.id))
    older, newest = ordered[:-RECENT_RESULTS], ordered[-RECENT_RESULTS:]
    return (*(result for result in older if result.id in in_hand), *newest)
