"""What `bench` prints, for a person or as JSON. The first summary is the bot's, and a second its rival's."""

import json
from collections.abc import Callable, Sequence

from twenty48.rules.recording import MOST_LINK_MOVES
from twenty48_console.bench.game import Result
from twenty48_console.bench.summary import Estimate, Summary, difference, tiles_to_report
from twenty48_console.output import say, say_table

LinkTo = Callable[[Result], str | None]
"""None for a game that is too long for a link."""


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
        say(f"Difference, {bot.bot} minus {rival.bot}: {_shown(difference(bot, rival), sign='+')}")


def say_json(summaries: Sequence[Summary], link_to: LinkTo) -> None:
    tiles = tiles_to_report(summaries)

    def game_fields(game: Result) -> dict[str, object]:
        return {"seed": game.seed, "score": game.score, "link": link_to(game)}

    def bot_fields(summary: Summary) -> dict[str, object]:
        return {
            "bot": summary.bot,
            "seeds": [game.seed for game in summary.games],
            "scores": [game.score for game in summary.games],
            **summary.score._asdict(),
            "reached": {tile: summary.share_reaching(tile) for tile in tiles},
            "seconds_a_move": summary.seconds_a_move,
            "cut_off": summary.cut_off,
            "best": game_fields(summary.best),
            "worst": game_fields(summary.worst),
        }

    fields = bot_fields(summaries[0])
    if len(summaries) > 1:
        fields |= {"against": bot_fields(summaries[1]), "difference": difference(*summaries)._asdict()}
    print(json.dumps(fields))


def _rows(summaries: Sequence[Summary]) -> list[tuple[str, ...]]:
    rows = [("Games", *(f"{len(summary.games):,}" for summary in summaries))]
    if any(summary.cut_off for summary in summaries):
        rows.append(("Cut off at --max-moves", *(f"{summary.cut_off:,}" for summary in summaries)))
    rows.append(("Mean score ± standard error", *(_shown(summary.score) for summary in summaries)))
    for tile in tiles_to_report(summaries):
        rows.append((f"Reached {tile}", *(f"{summary.share_reaching(tile):.1%}" for summary in summaries)))
    return [*rows, ("Time for a move", *(_duration(summary.seconds_a_move) for summary in summaries))]


def _shown(estimate: Estimate, sign: str = "") -> str:
    error = "" if estimate.standard_error is None else f" ± {estimate.standard_error:,.0f}"
    return f"{estimate.mean:{sign},.0f}{error}"


def _duration(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"
