"""The trainer and the tuner, on small jobs. They need Numba: `pip install -e ".[train]"`."""

from functools import cache

import pytest

pytest.importorskip("numba", reason="Numba is installed only for training")

import numpy as np

from tests.coach.players import coach_for, corner_player, play, random_player, shipped_weights
from tests.vectors import DAILY_PAST_4096
from training.learning import Practice, learn_round, new_learner
from training.moving import NO_MOVE, find_options, new_options
from training.player import CompiledCoach
from training.quantising import quantise
from training.tables import build_tables
from training.trials import Trial, choose, new_player, run_trial
from training.tune import search
from twenty48.coach.advice import Coach
from twenty48.coach.corner import CornerRule, is_astray
from twenty48.coach.heuristic import TUNINGS
from twenty48.coach.network import SHAPES, Network, Shape, rank, unpack_weights
from twenty48.coach.search import Search
from twenty48.coach.steps import finish
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.position import Setup, start, walk
from twenty48.rules.rulesets import CASCADE, CLASSIC
from twenty48.rules.slide import slide

SHAPE = Shape(size=4, ranks=12, top_tile=1024, patterns=((0, 1, 2, 3), (0, 1, 4, 5)), astray_cost=0.01)
RANDOM_PLAY_SCORE = 1100
CASCADE_TRIAL = Trial(games=20, looks_ahead=True, goal=rank(2048))

tables_of = cache(lambda rules: build_tables(rules, 4))


def train(seed, moves):
    learner = new_learner(SHAPE, Practice(untidy_starts=1, retries=1, horizon=10_000, patience=0))
    learn_round(tables_of(CLASSIC), learner, 0.5, moves, np.random.default_rng(seed))
    return quantise(learner, full_precision_visits=10)


def boards_of(rules, games):
    """Whole games, in and out of a corner, each board with its ranks."""
    for seed in range(games):
        for player in (corner_player, random_player(seed)):
            for position in play(Setup(rules, 4, seed), player, most_moves=300)[1]:
                yield position.cells, np.array([rank(tile) for tile in position.cells], np.uint8)


def test_the_compiled_corner_rule_is_the_engines():
    tables, rule = tables_of(CLASSIC), CornerRule(CLASSIC, 4)
    options = new_options(tables)
    bars = 0
    for cells, ranks in boards_of(CLASSIC, games=30):
        slid = {move: after for move in DIRECTIONS if (after := slide(CLASSIC, 4, cells, move)[0]) != cells}
        barred = rule.barred(cells, slid)
        bars += len(barred)
        find_options(tables, ranks, options)
        for index, move in enumerate(DIRECTIONS):
            assert options.allowed[index] == (move in slid and move not in barred), (cells, move)
            if move in slid:
                assert options.astray[index] == is_astray(4, slid[move]), (cells, move)
    assert bars > 1000


def test_the_seed_decides_the_weights():
    assert train(1, 50_000) == train(1, 50_000) != train(2, 50_000)


def test_what_the_trainer_learns_makes_the_engine_play_well_in_a_corner():
    coach = Coach(Search(CLASSIC, 4, Network(SHAPE, train(1, 1_000_000))))

    def player(position, _legal):
        worths = finish(coach.weigh(position.cells, depth=1))
        return max(worths, key=worths.get)

    games = [play(Setup(CLASSIC, 4, seed), player, most_moves=1000)[1] for seed in range(6)]
    assert np.mean([game[-1].score for game in games]) > 7 * RANDOM_PLAY_SCORE
    assert np.mean([is_astray(4, position.cells) for game in games for position in game]) < 0.1


def test_the_compiled_coach_makes_the_shipped_coachs_very_moves():
    shape, game = SHAPES["classic-4"], DAILY_PAST_4096.recording
    weights = finish(unpack_weights(shipped_weights("classic-4"), shape.weight_count))
    compiled = CompiledCoach(CLASSIC, shape, weights)
    tidy = [position.cells for position in walk(game.setup, start(game.setup), game.moves)][::-4]
    huge = [tuple(8 * tile if tile > 16 else tile for tile in cells) for cells in tidy]
    for cells in (*tidy, *huge, *(cells for cells, _ in boards_of(CLASSIC, games=2))):
        worths = finish(coach_for("classic-4").weigh(cells))
        assert compiled.move(cells) == max(worths, key=worths.get, default=None), cells


def test_the_tuners_player_weighs_a_board_as_the_coach_does():
    tables = tables_of(CASCADE)
    player, options = new_player(tables, TUNINGS["cascade"], CASCADE_TRIAL), new_options(tables)
    for cells, ranks in boards_of(CASCADE, games=2):
        worths = finish(coach_for("cascade-4").weigh(cells))
        _, worth = choose(tables, player, ranks, options)
        assert worth == pytest.approx(max(worths.values(), default=NO_MOVE)), cells


def test_a_trial_tells_a_good_tuning_from_a_bad_one():
    def trial_of(tuning):
        return run_trial(tables_of(CASCADE), tuning, CASCADE_TRIAL, np.random.default_rng(1))

    good = trial_of(TUNINGS["cascade"])
    bad = trial_of(TUNINGS["cascade"]._replace(bend_cost=0.0, step_cost=0.0, bulk_cost=0.0, astray_cost=0.0))
    assert 1 >= good.progress > bad.progress
    assert 1 >= good.cornered > bad.cornered


def test_the_search_for_constants_climbs_to_a_peak_and_is_seeded():
    def found():
        return search(lambda tuning, _seed: -abs(tuning.bend_cost - 7), np.random.default_rng(1))

    assert found() == found()
    assert found().bend_cost == pytest.approx(7, rel=0.05)
