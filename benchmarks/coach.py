"""How well the shipped coach plays each board, beside random play.

python benchmarks/coach.py [--games N] [--depth N] [BOARD ...]
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from importlib.resources import files
from typing import NamedTuple

from twenty48.coach.advice import MOST_DEPTH
from twenty48.coach.loading import load_coach, weights_name
from twenty48.coach.steps import finish
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.game import Position, Setup, is_over, parse_board, start, try_move
from twenty48.rules.rulesets import RuleSet

Player = Callable[[Setup, Position], str | None]

# Training draws its tiles from another generator, so it has seen no seed of the game's own stream.
FIRST_SEED = 1_000_000


class Plan(NamedTuple):
    games: int
    tiles: tuple[int, ...]
    """The tiles to report on."""
    most_moves: int | None = None
    """Good play on a big board goes on for hours, so those games are cut off."""


PLANS = {
    "classic-4": Plan(200, (2048, 4096, 8192, 16384)),
    "classic-3": Plan(100, (256, 512, 1024)),
    "cascade-4": Plan(50, (1024, 2048)),
    "classic-5": Plan(10, (2048, 8192, 16384), most_moves=10_000),
    "classic-6": Plan(10, (2048, 8192, 16384), most_moves=10_000),
}


def coach_player(rules: RuleSet, size: int, depth: int | None) -> Player:
    name = weights_name(rules, size)
    weights = (files("twenty48.coach") / "weights" / name).read_bytes() if name else None
    coach = finish(load_coach(rules, size, weights))
    return lambda _setup, position: finish(coach.advise(position.cells, depth)).move


def random_player() -> Player:
    chooser = random.Random(FIRST_SEED)

    def choose(setup: Setup, position: Position) -> str | None:
        legal = [direction for direction in DIRECTIONS if try_move(setup, position, direction)]
        return chooser.choice(legal) if legal else None

    return choose


def play(setup: Setup, player: Player, most_moves: int | None) -> Position:
    position = start(setup)
    while position.moves != most_moves and (move := player(setup, position)):
        after = try_move(setup, position, move)
        if after is None:
            raise RuntimeError(f"{move} is no move in {position.cells}")
        position = after
    return position


def measure(board: str, player: Player, plan: Plan) -> str:
    """The figures of one player on one board, as cells of a Markdown table."""
    setups = [Setup(*parse_board(board), FIRST_SEED + game) for game in range(plan.games)]
    started = time.process_time()
    ends = [play(setup, player, plan.most_moves) for setup in setups]
    milliseconds = (time.process_time() - started) * 1000 / sum(end.moves for end in ends)

    scores = [end.score for end in ends]
    error = statistics.stdev(scores) / len(scores) ** 0.5 if len(scores) > 1 else 0
    reached = [
        f"{tile}: {sum(max(end.cells) >= tile for end in ends) / len(ends):.1%}" for tile in plan.tiles
    ]
    cut_off = sum(not is_over(setup, end.cells) for setup, end in zip(setups, ends, strict=True))
    games = f"{len(ends)} ({cut_off} cut off)" if cut_off else str(len(ends))
    return (
        f"{games} | {statistics.mean(scores):,.0f} ± {error:,.0f} | {', '.join(reached)} | {milliseconds:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="How well the coach plays, beside random play.")
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=f"of {', '.join(PLANS)}; default: all")
    parser.add_argument("--games", type=int, help="default: from 10 to 200, by board")
    parser.add_argument("--depth", type=int, choices=range(1, MOST_DEPTH + 1), help="default: a hint's")
    arguments = parser.parse_args()
    if unknown := set(arguments.boards) - set(PLANS):
        parser.error(f"no such board: {', '.join(sorted(unknown))}")

    print(f"Python {platform.python_version()} on {platform.machine()}, seeds from {FIRST_SEED}\n")
    print("| Board | Player | Games | Mean score ± standard error | Reached | ms a move |")
    print("|---|---|---|---|---|---|")
    for board in arguments.boards or PLANS:
        plan = PLANS[board]._replace(games=arguments.games or PLANS[board].games)
        players = {"coach": coach_player(*parse_board(board), arguments.depth), "random": random_player()}
        for name, player in players.items():
            print(f"| {board} | {name} | {measure(board, player, plan)} |", flush=True)


if __name__ == "__main__":
    main()
