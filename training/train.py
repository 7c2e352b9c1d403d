"""Train a board's network from nothing and write its weights.

python -m training.train BOARD [--out FILE]
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.learning import Practice, learn_round, new_learner
from training.quantising import quantise
from training.tables import build_tables
from twenty48.coach.network import SHAPES, Weights, pack_weights
from twenty48.rules.position import parse_board

_WEIGHTS_FOLDER = Path(__file__).parent.parent / "engine" / "twenty48" / "coach" / "weights"

# This seeds NumPy's generator, not the game's tile stream, so no game of the benchmark is ever trained on.
_SEED = 2014
_MOVES_IN_A_ROUND = 8_000_000


class Recipe(NamedTuple):
    rates: list[float]
    """The learning rate of each round."""
    practice: Practice
    full_precision_visits: int


RECIPES = {
    "classic-3": Recipe(
        [0.5] * 7 + [0.25],
        Practice(untidy_starts=0, retries=0, horizon=100_000_000, patience=0),
        full_precision_visits=3000,
    ),
    "classic-4": Recipe(
        [0.5] * 80 + [0.25] * 10 + [0.1] * 10,
        Practice(untidy_starts=8, retries=8, horizon=12_000, patience=500),
        full_precision_visits=1000,
    ),
}


def train(board: str) -> Weights:
    shape, recipe = SHAPES[board], RECIPES[board]
    tables = build_tables(*parse_board(board))
    learner = new_learner(shape, recipe.practice)
    rng = np.random.default_rng(_SEED)
    for number, rate in enumerate(recipe.rates, 1):
        score = learn_round(tables, learner, rate, _MOVES_IN_A_ROUND, rng)
        print(f"Round {number} of {len(recipe.rates)}: mean score {score:,.0f} at depth 1", flush=True)
    return quantise(learner, recipe.full_precision_visits)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a board's network and write its weights.")
    parser.add_argument("board", choices=RECIPES)
    parser.add_argument("--out", type=Path, help="default: the file that the coach ships with")
    arguments = parser.parse_args()
    out = arguments.out or _WEIGHTS_FOLDER / f"{arguments.board}.bin"
    print(f"Wrote {out.write_bytes(pack_weights(train(arguments.board))):,} bytes to {out}")


if __name__ == "__main__":
    main()
