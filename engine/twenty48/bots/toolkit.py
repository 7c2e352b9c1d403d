"""The names that `twenty48` exports for writing bots, and loads on first use (docs/interface.md)."""

import random
import sys
from collections.abc import Callable, Sequence
from itertools import islice
from operator import index
from reprlib import repr as quoted
from typing import Any, NamedTuple, TypeVar

from twenty48.bots.faults import BotError
from twenty48.bots.runner import KEPT, Choose, Output, play
from twenty48.bots.scores import estimate
from twenty48.bots.seeding import random_state_kept, seed_all
from twenty48.interface import checked_board, checked_move, checked_setup, grid, mistake
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import is_over, legal_moves, start, try_move
from twenty48.rules.recording import MOST_MOVES
from twenty48.rules.rulesets import CLASSIC, RuleSet

T = TypeVar("T")

MOST_GAMES = 100_000
MOST_SHOWN_BYTES = 4_000
OUTPUT_CUT = f"The bot printed more than {MOST_SHOWN_BYTES:,} bytes. The rest is left out."


def spawn(rules: RuleSet | str, cells: Sequence[int], rng: Any = random) -> Cells:
    """`cells` with a new tile, drawn by its chance. `rng` may be Python's or NumPy's."""
    rules, _size, cells = checked_board(rules, cells)
    empty = [cell for cell, tile in enumerate(cells) if not tile]
    if not empty:
        raise mistake("The board is full, so no tile can come. Slide it first.")
    if not hasattr(rng, "random"):
        raise mistake(f"rng must be a generator such as random.Random(1), not {quoted(rng)}.")
    placed = list(cells)
    placed[empty[int(rng.random() * len(empty))]] = 4 if rng.random() * rules.four_one_in < 1 else 2
    return tuple(placed)


def hint(cells: Sequence[int], rules: RuleSet | str = CLASSIC) -> str | None:
    """The coach's move, or None if the game is over."""
    from twenty48.bots.bundled import coach_for  # Most bots never need the coach's modules.
    from twenty48.coach.steps import finish

    if isinstance(cells, RuleSet):
        raise mistake("The cells come first: hint(cells), or hint(cells, rules).")
    rules, size, cells = checked_board(rules, cells)
    return finish(coach_for(rules, size).advise(cells)).move


def once(prepare: Callable[[], T]) -> T:
    """What `prepare()` returns. A bot's file runs anew for each game, but this slow part of it runs once."""
    if not hasattr(prepare, "__code__"):
        raise mistake("once takes a function without its brackets, as in once(train).")
    kept: dict[object, T] = prepare.__globals__.get(KEPT, {})
    if prepare.__code__ not in kept:
        with random_state_kept():
            seed_all(0)
            kept[prepare.__code__] = prepare()
    return kept[prepare.__code__]


class Game:
    """A game to play in a loop. The same seed and moves always give the same game."""

    __slots__ = ("_position", "_setup")

    def __init__(self, rules: RuleSet | str = CLASSIC, size: int = 4, seed: int | None = None) -> None:
        if isinstance(rules, int):
            raise mistake(f"Name the number, as in Game(size=5) or Game(seed={rules}).")
        self._setup = checked_setup((rules, size, random.getrandbits(32) if seed is None else seed))
        self._position = start(self._setup)

    @property
    def cells(self) -> Cells:
        """The tiles in reading order, with 0 for an empty cell."""
        return self._position.cells

    @property
    def score(self) -> int:
        return self._position.score

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def legal(self) -> str:
        """The letters that change the board, in the order `LURD`."""
        return legal_moves(self._setup, self._position.cells)

    @property
    def over(self) -> bool:
        return is_over(self._setup, self._position.cells)

    def move(self, letter: str) -> int:
        """Slide, add the new tile, and return the move's points."""
        before = self._position
        after = try_move(self._setup, before, letter) if letter in DIRECTIONS else None
        if after is None:
            cause = f"The move {checked_move(letter)!r} changes nothing. The legal moves are {self.legal!r}."
            raise mistake(cause if self.legal else "The game is over. Game() starts a new one.")
        self._position = after
        return after.score - before.score

    def __repr__(self) -> str:
        return f"{grid(self.cells)}\n{self._caption()}"

    def _repr_html_(self) -> str:
        """The board as a notebook shows it."""
        tiles = "".join(
            f'<div style="background:{_colour(tile)};color:#222;border-radius:6px">{tile or ""}</div>'
            for tile in self.cells
        )
        return (
            f'<div style="display:inline-grid;grid-template-columns:repeat({self._setup.size},56px);gap:4px;'
            f'grid-auto-rows:56px;font:bold 15px/56px sans-serif;text-align:center">{tiles}</div>'
            f"<div>{self._caption()}</div>"
        )

    def _caption(self) -> str:
        return f"Score {self.score:,}" + (", game over" if self.over else "")


def _colour(tile: int) -> str:
    """Each doubling turns the hue by enough to tell it from its neighbours."""
    return f"hsl({tile.bit_length() * 47 % 360},80%,75%)" if tile else "#8883"


class BenchResult(NamedTuple):
    scores: list[int]
    """In the order of the seeds."""
    mean: float
    standard_error: float | None

    def __repr__(self) -> str:
        return f"Mean score {estimate(self.scores)} (games: {len(self.scores):,})"


def bench(choose: Choose, games: int = 100, seed: int = 0) -> BenchResult:
    """Play Classic 4×4 on the seeds from `seed` up, as `twenty48 bench` does, but with no time limit."""
    if not callable(choose):
        raise mistake(
            f"bench takes a function without its brackets, as in bench(choose), not {quoted(choose)}."
        )
    if not hasattr(games, "__index__") or not 1 <= games <= MOST_GAMES:
        raise mistake(f"games must be a whole number from 1 to {MOST_GAMES:,}, not {quoted(games)}.")
    first = checked_setup((CLASSIC, 4, seed)).seed
    setups = [checked_setup((CLASSIC, 4, first + number)) for number in range(index(games))]
    output = Output(MOST_SHOWN_BYTES, sys.stdout.write)
    try:
        with random_state_kept():
            played = (islice(play(choose, setup, output), MOST_MOVES) for setup in setups)
            scores = [max(turn.position.score for turn in turns) for turns in played]
    except BotError as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # That was the person, not the bot.
            raise error.__cause__ from None
        raise
    finally:
        if output.is_cut:
            print(f"\n{OUTPUT_CUT}")
    return BenchResult(scores, *estimate(scores))
