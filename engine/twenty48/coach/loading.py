"""Putting together the coach for a board. The caller fetches the weights, since the engine reads no files."""

from twenty48.coach.advice import Coach, SearchSettings
from twenty48.coach.evaluation import Evaluator
from twenty48.coach.heuristic import Heuristic
from twenty48.coach.network import Network
from twenty48.coach.search import Search
from twenty48.coach.shapes import SHAPES
from twenty48.coach.steps import Steps
from twenty48.coach.weights_file import unpack_weights
from twenty48.rules.rulesets import RuleSet

_SEARCH_SETTINGS = {
    "classic-3": SearchSettings(depth=3, tolerance=0.03),
    "classic-4": SearchSettings(depth=2, tolerance=0.01),
    "classic-5": SearchSettings(depth=2, tolerance=0.01),
    "classic-6": SearchSettings(depth=2, tolerance=0.01),
    "cascade-4": SearchSettings(depth=2, tolerance=0.01),
}


def weights_name(rules: RuleSet, size: int) -> str | None:
    """The board's file in `twenty48/coach/weights/`, or None if it needs none."""
    board = rules.board(size)
    return f"{board}.bin" if board in SHAPES else None


def load_coach(rules: RuleSet, size: int, weights: bytes | None) -> Steps[Coach]:
    """`weights` is the content of the file that `weights_name` names. Raises `Twenty48Error` if it is not."""
    board = rules.board(size)
    evaluator: Evaluator
    if shape := SHAPES.get(board):
        evaluator = Network(shape, (yield from unpack_weights(weights or b"", shape.weight_count)))
    else:
        evaluator = Heuristic(rules, size)
    return Coach(Search(rules, size, evaluator), _SEARCH_SETTINGS[board])
