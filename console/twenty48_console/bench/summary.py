"""The figures that a bot's games come to."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from twenty48_console.bench.game import Result


class Estimate(NamedTuple):
    mean: float
    standard_error: float | None
    """None for a single game."""


class Summary(NamedTuple):
    bot: str
    games: Sequence[Result]
    """At least one, in the order of their seeds."""

    @property
    def score(self) -> Estimate:
        return _estimate([game.score for game in self.games])

    @property
    def seconds_a_move(self) -> float:
        return sum(game.seconds for game in self.games) / sum(len(game.moves) for game in self.games)

    @property
    def cut_off(self) -> int:
        return sum(game.is_cut_off for game in self.games)

    @property
    def best(self) -> Result:
        return max(self.games, key=lambda game: game.score)

    @property
    def worst(self) -> Result:
        return min(self.games, key=lambda game: game.score)

    def share_reaching(self, tile: int) -> float:
        return fmean(game.biggest_tile >= tile for game in self.games)


def tiles_to_report(summaries: Sequence[Summary]) -> list[int]:
    """From the tile that every game reached to the biggest that any did."""
    powers = [game.biggest_tile.bit_length() - 1 for summary in summaries for game in summary.games]
    return [2**power for power in range(min(powers), max(powers) + 1)]


def difference(bot: Summary, rival: Summary) -> Estimate:
    """It is taken seed by seed, so luck that both bots shared does not add to the error."""
    return _estimate([ours.score - theirs.score for ours, theirs in zip(bot.games, rival.games, strict=True)])


def _estimate(values: Sequence[int]) -> Estimate:
    return Estimate(fmean(values), stdev(values) / len(values) ** 0.5 if len(values) > 1 else None)
