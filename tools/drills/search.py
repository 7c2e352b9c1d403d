"""Deals boards to a recipe until one tells a good player from a masher."""

from random import Random

from tools.drills import players
from tools.drills.players import Player
from tools.drills.recipes import Recipe, is_to_the_point
from tools.drills.trials import FEWEST_MOVES, Rates, measure, moves_to_pass
from twenty48.learn.drills import Aim, Drill

MOST_BOARDS = 20_000
_FIRST_STREAM = 1_000_000
_ROUNDS = (1, 8, 25, 50)
"""How many streams each round plays. Most boards are turned down in the first two."""
# These are stricter than the check, which plays other streams.
_MOST_MASHED = 0.2
_MOST_FAILED = ((players.coach, 0.04), (players.hint_taker, 0.04), (players.learner, 0.2))


def find(recipe: Recipe) -> tuple[Drill, Rates] | None:
    random = Random(repr(recipe))
    for _ in range(MOST_BOARDS):
        dealt = recipe.deal(random)
        drill = _tried(dealt, least_moves=recipe.moves[0]) if is_to_the_point(dealt) else None
        if drill and (rates := measure(drill)).are_good:
            return drill, rates
    return None


def _tried(dealt: Drill, least_moves: int) -> Drill | None:
    """The drill with as many moves as can be allowed, or None if it does not hold up."""
    for streams in _ROUNDS:
        seeds = range(_FIRST_STREAM, _FIRST_STREAM + streams)
        drill = dealt._replace(moves=min(_moves_too_few(dealt, each, seeds) for each in players.MASHERS))
        do_pass = (_passes(drill, player, most_failed, seeds) for player, most_failed in _MOST_FAILED)
        if drill.moves < least_moves or not all(do_pass):
            return None
    return drill


def _moves_too_few(drill: Drill, masher: Player, seeds: range) -> int:
    """The most moves that leave this masher short on most streams."""
    passes = sorted(filter(None, (moves_to_pass(drill, masher, seed) for seed in seeds)))
    allowed = round(_MOST_MASHED * len(seeds))
    if len(passes) <= allowed:
        return drill.moves
    return 0 if drill.aim is Aim.HOLD else passes[allowed] - 1


def _passes(drill: Drill, player: Player, most_failed: float, seeds: range) -> bool:
    """It stops as soon as the answer is no."""
    allowed = round(most_failed * len(seeds))
    for seed in seeds:
        moves = moves_to_pass(drill, player, seed)
        allowed -= moves is None
        if allowed < 0 or (moves is not None and moves < FEWEST_MOVES):
            return False
    return True
