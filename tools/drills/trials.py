"""Plays a drill on many tile streams."""

from random import Random
from typing import NamedTuple

from tools.drills import players
from tools.drills.players import Player
from twenty48.learn.drills import Drill, Outcome, drill_setup
from twenty48.rules.position import Position, walk

STREAMS = range(200)
"""The seeds of the check. The search picks a board on others."""
FEWEST_MOVES = 3


class Rates(NamedTuple):
    """The share of streams on which each player passes."""

    coach: float
    masher: float
    """The best of the mashers."""
    hint_taker: float
    learner: float

    @property
    def are_good(self) -> bool:
        return (
            self.coach >= LIMITS.coach
            and self.masher <= LIMITS.masher
            and self.hint_taker >= LIMITS.hint_taker
            and self.learner >= LIMITS.learner
        )


LIMITS = Rates(coach=0.9, masher=0.3, hint_taker=0.9, learner=0.7)


def moves_to_pass(drill: Drill, player: Player, seed: int) -> int | None:
    """None if the player fails. It gets no undo."""
    setup, position, random = drill_setup(seed), Position(drill.cells, 0, 0), Random(seed)
    while True:
        move = player(drill, position, random)
        before, position = position, next(walk(setup, position, move))
        outcome = drill.judge(before.cells, move, position).outcome
        if outcome is not Outcome.GOES_ON:
            return position.moves if outcome is Outcome.PASSED else None


def pass_rate(drill: Drill, player: Player, seeds: range) -> float:
    return sum(moves_to_pass(drill, player, seed) is not None for seed in seeds) / len(seeds)


def measure(drill: Drill, seeds: range = STREAMS) -> Rates:
    return Rates(
        coach=pass_rate(drill, players.coach, seeds),
        masher=max(pass_rate(drill, masher, seeds) for masher in players.MASHERS),
        hint_taker=pass_rate(drill, players.hint_taker, seeds),
        learner=pass_rate(drill, players.learner, seeds),
    )
