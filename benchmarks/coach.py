"""How well the shipped coach plays each board, beside random play.

python -m benchmarks.coach [--games N] [--depth N | --compiled] [BOARD ...]
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable, Iterator
from importlib.resources import files
from itertools import islice
from typing import NamedTuple

from twenty48.coach.advice import MOST_DEPTH, load_coach, weights_name
from twenty48.coach.corner import has_corner_method, is_astray
from twenty48.coach.network import SHAPES, unpack_weights
from twenty48.coach.steps import finish
from twenty48.rules.position import Position, Setup, is_over, legal_moves, parse_board, start, try_move
from twenty48.rules.rulesets import RuleSet

Player = Callable[[Setup, Position], str | None]

# Training draws its tiles from another generator, so it has seen no seed of the game's own stream.
FIRST_SEED = 1_000_000
# Positions count toward the share in a corner once they have a tile this big.
COUNTED_TILE = 128
RESCUES = 100
RESCUE_MOVES = 50


class Plan(NamedTuple):
    games: int
    tiles: tuple[int, ...]
    """The tiles to report on."""
    most_moves: int | None = None
    """Good play on a big board goes on for hours, so those games are cut off."""


PLANS = {
    "classic-4": Plan(200, (2048, 4096, 8192, 16384, 32768)),
    "classic-3": Plan(100, (256, 512, 1024)),
    "cascade-4": Plan(50, (1024, 2048)),
    "classic-5": Plan(10, (2048, 8192, 16384), most_moves=10_000),
    "classic-6": Plan(10, (2048, 8192, 16384), most_moves=10_000),
}


def shipped_weights(rules: RuleSet, size: int) -> bytes:
    name = weights_name(rules, size)
    return (files("twenty48.coach") / "weights" / name).read_bytes() if name else b""


def coach_player(rules: RuleSet, size: int, depth: int | None) -> Player:
    coach = finish(load_coach(rules, size, shipped_weights(rules, size)))
    return lambda _setup, position: finish(coach.advise(position.cells, depth)).move


def compiled_player(rules: RuleSet, size: int) -> Player:
    from training.player import CompiledCoach  # Only this needs Numba.

    shape = SHAPES[rules.board(size)]
    coach = CompiledCoach(
        rules, shape, finish(unpack_weights(shipped_weights(rules, size), shape.weight_count))
    )
    return lambda _setup, position: coach.move(position.cells)


def random_player() -> Player:
    chooser = random.Random(FIRST_SEED)

    def choose(setup: Setup, position: Position) -> str | None:
        legal = legal_moves(setup, position.cells)
        return chooser.choice(legal) if legal else None

    return choose


def play(setup: Setup, player: Player, position: Position) -> Iterator[Position]:
    """The position after each move, to the end of the game."""
    while move := player(setup, position):
        after = try_move(setup, position, move)
        if after is None:
            raise RuntimeError(f"{move} is no move in {position.cells}")
        position = after
        yield position


def rescued(board: str, player: Player) -> float:
    """How often the player brings the biggest tile to a corner, from where random play has left it."""
    stranger = random_player()
    outcomes: list[bool] = []
    seed = FIRST_SEED
    while len(outcomes) < RESCUES:
        setup = Setup(*parse_board(board), seed)
        seed += 1
        game = play(setup, stranger, start(setup))
        untidy = next((position for position in game if max(position.cells) >= COUNTED_TILE), None)
        if untidy and is_astray(setup.size, untidy.cells) and not is_over(setup, untidy.cells):
            attempt = islice(play(setup, player, untidy), RESCUE_MOVES)
            outcomes.append(not all(is_astray(setup.size, position.cells) for position in attempt))
    return statistics.mean(outcomes)


def measure(board: str, player: Player, plan: Plan) -> str:
    """The figures of one player on one board, as cells of a Markdown table."""
    rules, size = parse_board(board)
    setups = [Setup(rules, size, FIRST_SEED + game) for game in range(plan.games)]
    ends: list[Position] = []
    cornered: list[bool] = []
    started = time.process_time()
    for setup in setups:
        game = list(islice(play(setup, player, start(setup)), plan.most_moves))
        ends.append(game[-1])
        cornered += [not is_astray(size, each.cells) for each in game if max(each.cells) >= COUNTED_TILE]
    milliseconds = (time.process_time() - started) * 1000 / sum(end.moves for end in ends)

    scores = [end.score for end in ends]
    error = statistics.stdev(scores) / len(scores) ** 0.5 if len(scores) > 1 else 0
    reached = [
        f"{tile}: {sum(max(end.cells) >= tile for end in ends) / len(ends):.1%}" for tile in plan.tiles
    ]
    cut_off = sum(not is_over(setup, end.cells) for setup, end in zip(setups, ends, strict=True))
    games = f"{len(ends)} ({cut_off} cut off)" if cut_off else str(len(ends))
    corner = "– | –"
    if has_corner_method(size) and cornered:
        corner = f"{statistics.mean(cornered):.1%} | {rescued(board, player):.0%}"
    score = f"{statistics.mean(scores):,.0f} ± {error:,.0f}"
    return f"{games} | {score} | {', '.join(reached)} | {corner} | {milliseconds:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="How well the coach plays, beside random play.")
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=f"of {', '.join(PLANS)}; default: all")
    parser.add_argument("--games", type=int, help="default: from 10 to 200, by board")
    how = parser.add_mutually_exclusive_group()
    how.add_argument(
        "--compiled", action="store_true", help="play classic-4 with Numba: the same moves, sooner"
    )
    how.add_argument("--depth", type=int, choices=range(1, MOST_DEPTH + 1), help="default: a hint's")
    arguments = parser.parse_args()
    if unknown := set(arguments.boards) - set(PLANS):
        parser.error(f"no such board: {', '.join(sorted(unknown))}")

    print(f"Python {platform.python_version()} on {platform.machine()}, seeds from {FIRST_SEED}")
    print("After each mean score stands its standard error.\n")
    print("| Board | Player | Games | Mean score | Reached | In a corner | Brought back | ms a move |")
    print("|---|---|---|---|---|---|---|---|")
    for board in arguments.boards or PLANS:
        plan = PLANS[board]._replace(games=arguments.games or PLANS[board].games)
        rules, size = parse_board(board)
        is_compiled = arguments.compiled and board == "classic-4"
        coach = compiled_player(rules, size) if is_compiled else coach_player(rules, size, arguments.depth)
        for name, player in {"coach": coach, "random": random_player()}.items():
            print(f"| {board} | {name} | {measure(board, player, plan)} |", flush=True)


if __name__ == "__main__":
    main()
