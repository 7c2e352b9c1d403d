"""The functions that `twenty48` exports (docs/interface.md).

The rules trust their callers. Each function here checks what a program hands it, and then asks the rules.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import isqrt
from operator import itemgetter
from reprlib import repr as quoted

from twenty48.errors import Twenty48Error
from twenty48.rules import position as game
from twenty48.rules import slide as sliding
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import BOARDS, RULE_SETS, RuleSet

_SIZES = {(rules.name, size * size): size for rules, size in BOARDS.values()}
_LARGEST_POWER = 64
# Looking a cell up both checks it and makes a plain int of a NumPy number, which the rules' caches need.
_CELLS = {cell: cell for cell in (0, *(2**power for power in range(1, _LARGEST_POWER + 1)))}


def start(setup: Setup) -> Position:
    """The first position of a game."""
    return game.start(checked_setup(setup))


def legal_moves(setup: Setup, position: Position) -> str:
    """The letters that change the board, in the order `LURD`. There are none once the game is over."""
    setup = checked_setup(setup)
    cells, _score, _moves = _checked_fields(position, setup.size)
    return game.legal_moves(setup, cells)


def advance(setup: Setup, position: Position, move: str) -> Position:
    """The position after `move` and its new tile. Raises `Twenty48Error` if that is no move."""
    setup = checked_setup(setup)
    fields = _checked_fields(position, setup.size)
    after = game.try_move(setup, fields, move) if move in DIRECTIONS else None
    if after is None:
        cells, _score, moves = fields
        cause = "comes after the game's end" if game.is_over(setup, cells) else "changes nothing"
        raise mistake(f"Move {moves + 1} ({checked_move(move)}) {cause}.")
    return after


def slide(rules: RuleSet | str, cells: Sequence[int], move: str) -> tuple[Cells, int]:
    """The cells after `move`, with no new tile, and the points that it earns."""
    rules, size, cells = checked_board(rules, cells)
    return sliding.slide(rules, size, cells, checked_move(move))


def slides(rules: RuleSet | str, cells: Sequence[int]) -> dict[str, tuple[Cells, int]]:
    """For each legal move, in the order `LURD`, what `slide` gives. It is empty once the game is over."""
    rules, size, cells = checked_board(rules, cells)
    if rules.ends_at_goal and game.is_won(Setup(rules, size, 0), cells):
        return {}
    return {way: slid for way in DIRECTIONS if (slid := sliding.slide(rules, size, cells, way))[0] != cells}


def spawns(rules: RuleSet | str, cells: Sequence[int]) -> list[tuple[Cells, float]]:
    """Each board that the next tile can make, with its chance. A full board has none."""
    rules, _size, cells = checked_board(rules, cells)
    four, empty = 1 / rules.four_one_in, cells.count(0)
    return [
        ((*cells[:cell], tile, *cells[cell + 1 :]), chance / empty)
        for cell in range(len(cells))
        if not cells[cell]
        for tile, chance in ((2, 1 - four), (4, four))
    ]


def replay(setup: Setup, moves: str) -> Position:
    """The position that `moves`, letters of `LURD`, lead to. Raises `Twenty48Error` at a bad one."""
    return game.replay(checked_setup(setup), moves)


def grid(cells: Cells) -> str:
    """A board as lines of text, with a dot for an empty cell."""
    size, width = isqrt(len(cells)), max(4, len(str(max(cells))))
    rows = (cells[first : first + size] for first in range(0, len(cells), size))
    return "\n".join(" ".join(f"{tile or '.':>{width}}" for tile in row) for row in rows)


def checked_board(rules: RuleSet | str, cells: Sequence[int]) -> tuple[RuleSet, int, Cells]:
    """The rules, the size and the cells."""
    rules = _checked_rules(rules)
    try:
        size = _SIZES[rules.name, len(cells)]
    except KeyError:
        raise mistake(f"No {rules.name} board has {len(cells)} cells in one flat sequence.") from None
    except TypeError:
        kind = type(cells).__name__
        raise mistake(f"The cells must be a list or a tuple, such as game.cells, not a {kind}.") from None
    return rules, size, _checked_cells(cells)


def checked_setup(setup: tuple[RuleSet | str, int, int]) -> Setup:
    try:
        return _parsed_setup(*setup)
    except TypeError:
        raise mistake(f"{quoted(setup)} is not a Setup(rules, size, seed).") from None


@lru_cache(maxsize=64, typed=True)
def _parsed_setup(rules: RuleSet | str, size: int, seed: int) -> Setup:
    return Setup(*game.parse_board(_checked_rules(rules).board(size)), game.parse_seed(str(seed)))


def _checked_rules(rules: RuleSet | str) -> RuleSet:
    if isinstance(rules, RuleSet):
        return rules
    if isinstance(rules, str) and rules in RULE_SETS:
        return RULE_SETS[rules]
    raise mistake(f"There are no rules {quoted(rules)}. Give CLASSIC or CASCADE, from twenty48.")


def _checked_fields(position: Position, size: int) -> tuple[Cells, int, int]:
    """Making a `Position` of them again would add a tenth to a move's time."""
    try:
        cells, score, moves = position
        count, score, moves = len(cells), int(score), int(moves)
    except (TypeError, ValueError):
        raise mistake(f"{quoted(position)} is not a Position(cells, score, moves).") from None
    if count != size * size:
        raise mistake(f"This board has {size * size} cells in one flat sequence, not {count}.")
    return _checked_cells(cells), score, moves


def _checked_cells(cells: Sequence[int]) -> Cells:
    """The caller has checked their number."""
    try:
        checked: Cells = itemgetter(*cells)(_CELLS)
    except (KeyError, TypeError):
        raise mistake(f"Each cell must be 0 or a tile (2, 4, 8 and so on), unlike in {cells}.") from None
    return checked


def checked_move(move: str) -> str:
    if move not in DIRECTIONS:
        raise mistake(f"The move is {quoted(move)}, not one of L, U, R and D.")
    return move


def mistake(message: str) -> Twenty48Error:
    """Only a programmer meets these messages, so they stay out of the catalogs."""
    return Twenty48Error(message)
