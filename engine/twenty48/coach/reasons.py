"""Why one move is better than others, in terms that a player can check on the board."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from twenty48.coach.corner import has_corner_method, held_corners, is_astray, stays
from twenty48.coach.features import (
    alike_neighbours,
    are_biggest_together,
    biggest_pair,
    chain,
    corner_row,
    end_chance,
    steps_from_corner,
    trapped_tiles,
)
from twenty48.coach.habits import SMALLEST_KEPT_LINK, SMALLEST_PLANNED_LINK, Choice, Habit
from twenty48.rules.slide import arrivals

_LIKELY = 0.5
_SOON = 3  # In new tiles.
_LEAST_RISK = 0.001  # A smaller difference in the chance of an end is no reason.
# Smaller tiles come and go too fast to build a reason on.
_SMALLEST_NOTED = 8
_SMALLEST_ROW_HEAD = 16


class Fact(Enum):
    """What a move does. Weightiest first."""

    ONLY_MOVE = auto()
    WINS = auto()
    """It makes the tile that wins a game of Cascade."""
    AVOIDS_END = auto()
    """No new tile can end the game, where after the other move it would at least half the time."""
    KEEPS_CORNER = auto()
    """The biggest tile stays in its corner."""
    CANNOT_END = auto()
    """No new tile can end the game."""
    LEAVES_SAFE_MOVE = auto()
    """After any new tile there is a move that no new tile can end the game after."""
    TAKES_CORNER = auto()
    """The biggest tile was in no corner, and comes into one."""
    LEAVES_WAY_OUT = auto()
    """After any new tile, some move leaves the biggest tile in its corner."""
    KEEPS_ORDER = auto()
    """A chain that starts with the two biggest tiles stays in line, or merges along it."""
    KEEPS_ROW = auto()
    """The corner's row is full, and stays full."""
    FILLS_ROW = auto()
    """The corner's row had a gap, and becomes full."""
    GROWS_CHAIN = auto()
    """A bigger tile than before, or one more, comes into the chain."""
    MERGES = auto()
    """It makes a tile of 8 or more."""
    SETS_UP_MERGE = auto()
    """Two equal tiles, 8 or more, come side by side, bigger than any that were."""
    PREPARES_CHAIN = auto()
    """The next move can make the chain better than it is before or after this one."""
    MAKES_ROOM = auto()
    """It merges tiles, and no move merges more."""
    PREPARES_ROOM = auto()
    """It leaves tiles for the next move to merge, and no move leads to more room by then."""
    BRINGS_ALIKE_TOGETHER = auto()
    """No move leaves more neighbours that are equal, or of which one is twice the other."""
    # The rest compare it with one other move, and are given only when none of the above sets it apart.
    LOWERS_RISK = auto()
    """The next three new tiles are less likely to end the game."""
    NEARS_CORNER = auto()
    """The biggest tile ends up fewer cells from a corner."""
    TRAPS_FEWER = auto()
    """Fewer tiles have only bigger tiles beside them."""
    JOINS_BIGGEST = auto()
    """The two biggest tiles end up side by side."""
    GAINS_LITTLE = auto()
    """Nothing on the board sets it apart, and to play the other move instead would be no slip."""


class Reason(NamedTuple):
    fact: Fact
    tile: int = 0
    """The tile that the fact is about, if it is about one."""
    is_column: bool = False
    """Whether the corner's row, in a fact about it, runs up and down."""
    is_made: bool = False
    """Whether the move makes the tile, in a fact about the corner."""
    rival: str = ""
    """The move that it is compared with, if the fact is a comparison."""


def find_reasons(choice: Choice, move: str, rivals: Sequence[str]) -> list[Reason]:
    """What is true of `move`, and untrue or less so of one of `rivals`, which are listed best first.

    The first reason sets it apart most: it is the weightiest of those that tell it from its closest rival.
    """
    if len(choice.slid) == 1:
        return [Reason(Fact.ONLY_MOVE)]
    if choice.wins(choice.slid[move]):
        return [Reason(Fact.WINS, max(choice.slid[move]))]
    finders = _FINDERS if has_corner_method(choice.size) else _CORNERLESS_FINDERS
    own = {find: reason for find in finders if (reason := find(choice, move))}
    found: dict[Reason, None] = {}
    for rival in rivals:
        if _cannot_end in own and end_chance(choice.rules, choice.size, choice.slid[rival], 1) >= _LIKELY:
            found[Reason(Fact.AVOIDS_END)] = None
        found |= {reason: None for find, reason in own.items() if _outdoes(reason, find(choice, rival))}
    return list(found) or [reason for rival in rivals if (reason := _compare(choice, move, rival))]


def _outdoes(reason: Reason, rival: Reason | None) -> bool:
    by_size = reason.fact in (Fact.MERGES, Fact.SETS_UP_MERGE)
    return rival is None or (by_size and reason.tile > rival.tile)


def _compare(choice: Choice, move: str, rival: str) -> Reason | None:
    rules, size, own, other = choice.rules, choice.size, choice.slid[move], choice.slid[rival]
    if end_chance(rules, size, own, _SOON) < end_chance(rules, size, other, _SOON) - _LEAST_RISK:
        return Reason(Fact.LOWERS_RISK, rival=rival)
    is_nearer = steps_from_corner(size, own) < steps_from_corner(size, other)
    if is_nearer and max(own) == max(other) >= _SMALLEST_NOTED:
        return Reason(Fact.NEARS_CORNER, max(own), rival=rival)
    if trapped_tiles(size, own) < trapped_tiles(size, other):
        return Reason(Fact.TRAPS_FEWER, rival=rival)
    is_joined = are_biggest_together(size, own) > are_biggest_together(size, other)
    return Reason(Fact.JOINS_BIGGEST) if is_joined and sorted(own)[-2] >= _SMALLEST_NOTED else None


def _about_corner_tile(fact: Fact, choice: Choice, move: str) -> Reason:
    after = choice.slid[move]
    made = {new.cell for new in arrivals(choice.rules, choice.size, choice.cells, move) if new.sources[1:]}
    return Reason(fact, max(after), is_made=made.issuperset(held_corners(choice.size, after)))


def _keeps_corner(choice: Choice, move: str) -> Reason | None:
    is_kept = stays(held_corners(choice.size, choice.cells), choice.slid[move])
    return _about_corner_tile(Fact.KEEPS_CORNER, choice, move) if is_kept else None


def _cannot_end(choice: Choice, move: str) -> Reason | None:
    return None if end_chance(choice.rules, choice.size, choice.slid[move], 1) else Reason(Fact.CANNOT_END)


def _leaves_safe_move(choice: Choice, move: str) -> Reason | None:
    return Reason(Fact.LEAVES_SAFE_MOVE) if all(choice.mark(Habit.SAFE, move)) else None


def _takes_corner(choice: Choice, move: str) -> Reason | None:
    is_taken = is_astray(choice.size, choice.cells) and held_corners(choice.size, choice.slid[move])
    return _about_corner_tile(Fact.TAKES_CORNER, choice, move) if is_taken else None


def _leaves_way_out(choice: Choice, move: str) -> Reason | None:
    after = choice.slid[move]
    has_way_out = held_corners(choice.size, after) and all(choice.mark(Habit.ESCAPE, move))
    return Reason(Fact.LEAVES_WAY_OUT, max(after)) if has_way_out else None


def _keeps_order(choice: Choice, move: str) -> Reason | None:
    links = chain(choice.size, choice.cells, SMALLEST_KEPT_LINK)
    two_biggest = tuple(sorted(choice.cells, reverse=True)[:2])
    is_kept = links[:2] == two_biggest and all(choice.mark(Habit.CHAIN, move))
    return Reason(Fact.KEEPS_ORDER) if is_kept else None


def _has_full_row(choice: Choice, move: str) -> Reason | None:
    before, after = choice.cells, choice.slid[move]
    row = corner_row(choice.size, before)
    is_headed = before[row[0]] == max(before) >= _SMALLEST_ROW_HEAD and after[row[0]] == max(after)
    if not (is_headed and all(after[cell] for cell in row)):
        return None
    fact = Fact.KEEPS_ROW if all(before[cell] for cell in row) else Fact.FILLS_ROW
    return Reason(fact, is_column=abs(row[1] - row[0]) > 1)


def _grows_chain(choice: Choice, move: str) -> Reason | None:
    before, after = (
        chain(choice.size, cells, SMALLEST_PLANNED_LINK) for cells in (choice.cells, choice.slid[move])
    )
    has_grown = after > before and len(after) > 1 and after[0] == max(choice.slid[move])
    return Reason(Fact.GROWS_CHAIN) if has_grown else None


def _merges(choice: Choice, move: str) -> Reason | None:
    # The biggest tile that a move makes is never used up by that move, so there is one more of it.
    made = max(Counter(filter(None, choice.slid[move])) - Counter(choice.cells), default=0)
    return Reason(Fact.MERGES, made) if made >= _SMALLEST_NOTED else None


def _sets_up_merge(choice: Choice, move: str) -> Reason | None:
    pair = biggest_pair(choice.size, choice.slid[move])
    is_new = pair >= _SMALLEST_NOTED and pair > biggest_pair(choice.size, choice.cells)
    return Reason(Fact.SETS_UP_MERGE, pair) if is_new else None


def _prepares_chain(choice: Choice, move: str) -> Reason | None:
    planned = choice.mark(Habit.AHEAD, move)
    now = max(chain(choice.size, cells, SMALLEST_PLANNED_LINK) for cells in (choice.cells, choice.slid[move]))
    is_prepared = planned > now and len(planned) > 1 and planned[0] >= max(choice.cells)
    return Reason(Fact.PREPARES_CHAIN) if is_prepared else None


def _makes_room(choice: Choice, move: str) -> Reason | None:
    room = choice.slid[move].count(0)
    is_most = choice.cells.count(0) < room == max(after.count(0) for after in choice.slid.values())
    return Reason(Fact.MAKES_ROOM) if is_most else None


def _prepares_room(choice: Choice, move: str) -> Reason | None:
    room = choice.mark(Habit.TIDY, move)
    is_most = (
        (choice.slid[move].count(0),) < room == max(choice.mark(Habit.TIDY, other) for other in choice.slid)
    )
    return Reason(Fact.PREPARES_ROOM) if is_most else None


def _brings_alike_together(choice: Choice, move: str) -> Reason | None:
    counts = {other: alike_neighbours(choice.size, after) for other, after in choice.slid.items()}
    return Reason(Fact.BRINGS_ALIKE_TOGETHER) if 0 < counts[move] == max(counts.values()) else None


_OF_ROOM = (_makes_room, _prepares_room, _brings_alike_together)
_FINDERS = (
    _keeps_corner,
    _cannot_end,
    _leaves_safe_move,
    _takes_corner,
    _leaves_way_out,
    _keeps_order,
    _has_full_row,
    _grows_chain,
    _merges,
    _sets_up_merge,
    _prepares_chain,
    *_OF_ROOM,
)
_CORNERLESS_FINDERS = (_cannot_end, _leaves_safe_move, _merges, _sets_up_merge, *_OF_ROOM)
