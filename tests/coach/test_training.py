"""The trainer, on a tiny network. It needs Numba: `pip install -e ".[train]"`."""

import pytest

pytest.importorskip("numba", reason="Numba is installed only for training")

import numpy as np

from training.learning import learn_round, new_learner
from training.quantising import quantise
from training.tables import build_tables
from twenty48.coach.advice import Coach, Temper
from twenty48.coach.network import Network
from twenty48.coach.search import Search
from twenty48.coach.shapes import Shape
from twenty48.coach.steps import finish
from twenty48.coach.weights_file import Weights
from twenty48.rules.game import Setup, start, try_move
from twenty48.rules.rulesets import CLASSIC

SHAPE = Shape(size=3, ranks=11, top_tile=512, patterns=((0, 1, 2), (0, 1, 3, 4)))
RANDOM_PLAY_SCORE = 200


def train(seed: int) -> Weights:
    learner = new_learner(SHAPE.weight_count)
    learn_round(build_tables(CLASSIC, SHAPE), learner, 0.5, 500_000, np.random.default_rng(seed))
    return quantise(learner, full_precision_visits=10)


def test_the_seed_decides_the_weights() -> None:
    assert train(1) == train(1) != train(2)


def test_what_the_trainer_learns_makes_the_engine_play_well() -> None:
    coach = Coach(Search(CLASSIC, 3, Network(SHAPE, train(1))), Temper(depth=1, tolerance=0.03))
    scores = []
    for seed in range(10):
        setup = Setup(CLASSIC, 3, seed)
        position = start(setup)
        while move := finish(coach.advise(position.cells)).move:
            position = try_move(setup, position, move) or position
        scores.append(position.score)
    assert np.mean(scores) > 5 * RANDOM_PLAY_SCORE
