"""What `bench` prints, for a person or as JSON. The first summary is the bot's, and a second its rival's."""

import json
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from twenty48.bots.scores import Estimate, difference, estimate
from twenty48.rules.recording import MOST_LINK_MOVES
from twenty48_console.bench.worker import Result
from twenty48_console.text import say, say_table

LinkTo = Callable[[Result], str | None]
"""None for a game that is too long for a link."""


class Summary(NamedTuple):
    bot: str
    games: Sequence[Result]
    """At least one, in the order of their seeds."""

    @property
    def scores(self) -> list[int]:
        return [game.score for game in self.games]

    @property
    def score(self) -> Estimate:
        return estimate(self.scores)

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


def say_report(board: str, summaries: Sequence[Summary], link_to: LinkTo) -> None:
    """The links come first, because a long game's link fills the screen."""
    too_long = f"It has over {MOST_LINK_MOVES:,} moves, too many for a link. See --save-best."
    for summary in summaries:
        for rank, game in (("Best", summary.best), ("Worst", summary.worst)):
            say(f"{rank} game of {summary.bot}: {game.score:,} points on seed {game.seed}")
            say(f"  {link_to(game) or too_long}")
    say()
    say_table([(board, *(summary.bot for summary in summaries)), *_rows(summaries)])
    if len(summaries) > 1:
        bot, rival = summaries
        say()
        say(f"Difference, {bot.bot} minus {rival.bot}: {difference(bot.scores, rival.scores):+}")


def say_json(summaries: Sequence[Summary], link_to: LinkTo) -> None:
    tiles = tiles_to_report(summaries)

    def game_fields(game: Result) -> dict[str, object]:
        return {"seed": game.seed, "score": game.score, "link": link_to(game)}

    def bot_fields(summary: Summary) -> dict[str, object]:
        return {
            "bot": summary.bot,
            "seeds": [game.seed for game in summary.games],
            "scores": summary.scores,
            **summary.score._asdict(),
            "reached": {tile: summary.share_reaching(tile) for tile in tiles},
            "seconds_a_move": summary.seconds_a_move,
            "cut_off": summary.cut_off,
            "best": game_fields(summary.best),
            "worst": game_fields(summary.worst),
        }

    fields = bot_fields(summaries[0])
    if len(summaries) > 1:
        fields |= {
            "against": bot_fields(summaries[1]),
            "difference": difference(*(each.scores for each in summaries))._asdict(),
        }
    print(json.dumps(fields))


def _rows(summaries: Sequence[Summary]) -> list[tuple[str, ...]]:
    rows = [("Games", *(f"{len(summary.games):,}" for summary in summaries))]
    if any(summary.cut_off for summary in summaries):
        rows.append(("Cut off at --max-moves", *(f"{summary.cut_off:,}" for summary in summaries)))
    rows.append(("Mean score ± standard error", *(format(summary.score) for summary in summaries)))
    for tile in tiles_to_report(summaries):
        rows.append((f"Reached {tile}", *(f"{summary.share_reaching(tile):.1%}" for summary in summaries)))
    return [*rows, ("Time for a move", *(_duration(summary.seconds_a_move) for summary in summaries))]


def _duration(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"
