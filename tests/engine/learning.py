"""A moment and a game, for the tests of Learn."""

from functools import cache

from tests.coach.players import cells_of, habit_player, play, random_player
from tests.vectors import quick_daily
from twenty48.coach.moments import Moment
from twenty48.rules.position import Position, parse_setup

SETUP = parse_setup("classic-4-0")


def a_moment(number=0):
    cells = cells_of(f". . . . / . . . 4 / 2 . . . / {64 << number % 20} {32 >> number // 20} 8 .")
    return Moment(SETUP, Position(cells, 0, 0), "R", {"L": 0.5, "U": 9.25, "R": 3.0, "D": 0.0})


@cache
def a_game(seed, is_tidy=False):
    setup = SETUP._replace(seed=seed)
    recording = play(setup, habit_player("classic-4") if is_tidy else random_player(seed), most_moves=150)[0]
    return quick_daily("2026-10-01")._replace(setup=setup, moves=recording.moves)
