"""The players that a drill is tried on."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from random import Random

from twenty48.coach.advice import Coach, load_coach, weights_name
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.steps import finish
from twenty48.learn.course import Lesson
from twenty48.learn.drills import SIZE, Drill, drill_setup, habit_of
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, legal_moves
from twenty48.rules.rulesets import CLASSIC
from twenty48.rules.slide import slide

Player = Callable[[Drill, Position, Random], str]


def coach(_drill: Drill, position: Position, _random: Random) -> str:
    """It plays as it does for a hint in a game, and knows nothing of the drill's goal."""
    return _coachs_move(position.cells)


def hint_taker(drill: Drill, position: Position, _random: Random) -> str:
    return drill.hint(position.cells)


def learner(drill: Drill, position: Position, random: Random) -> str:
    """It keeps the corner and the lesson's habit, or all in the last lesson, and takes the biggest merge."""
    habit = habit_of(drill.lesson)
    habits = (Habit.CORNER, habit) if habit else tuple(Habit)
    choice = Choice(CLASSIC, SIZE, position.cells)
    broken = choice.sift(habits)
    moves = [move for move in choice.slid if move not in broken]
    random.shuffle(moves)
    reaching = [move for move in moves if drill.is_reached(choice.slid[move])]
    return max(reaching or moves, key=lambda move: slide(CLASSIC, SIZE, position.cells, move)[1])


def masher(rhythm: Callable[[int, Random], str]) -> Player:
    """It plays down and left, and another way only when neither moves.

    That way is up in the first lesson, which teaches to go right instead, and right in all the others.
    """

    def play(drill: Drill, position: Position, random: Random) -> str:
        legal = legal_moves(drill_setup(0), position.cells)
        order = rhythm(position.moves, random) + ("DLUR" if drill.lesson is Lesson.CORNER else "DLRU")
        return next(move for move in order if move in legal)

    return play


MASHERS = (
    masher(lambda moves, _random: "DL"[moves % 2]),
    masher(lambda moves, _random: "LD"[moves % 2]),
    masher(lambda _moves, random: random.choice("DL")),
)


@lru_cache(maxsize=100_000)
def _coachs_move(cells: Cells) -> str:
    worths = finish(_loaded_coach().weigh(cells))
    return max(worths, key=worths.__getitem__)


@cache
def _loaded_coach() -> Coach:
    weights = files("twenty48.coach") / "weights" / str(weights_name(CLASSIC, SIZE))
    return finish(load_coach(CLASSIC, SIZE, weights.read_bytes()))
