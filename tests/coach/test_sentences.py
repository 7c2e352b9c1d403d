"""Every sentence that the coach says is true of its board, going by the words themselves."""

import re
from collections.abc import Callable
from typing import NamedTuple

import pytest

from tests.coach import plainly as p
from tests.coach.players import cells_of, coach_for, varied_boards
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.moments import Moment
from twenty48.coach.reasons import Fact, find_reasons
from twenty48.coach.steps import finish
from twenty48.coach.wording import best_move_line, fault_line, hint_line, reason_line, why_worse_line
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup, parse_board
from twenty48.rules.rulesets import BOARDS, CASCADE, CLASSIC, RuleSet
from twenty48.rules.slide import arrivals

DIRECTION = "Left|Up|Right|Down"


class Slide(NamedTuple):
    rules: RuleSet
    before: Cells
    move: str

    @property
    def after(self) -> Cells:
        return p.slides(self.rules, self.before)[self.move]

    @property
    def all(self) -> list[Cells]:
        return list(p.slides(self.rules, self.before).values())


def makes(s: Slide, tile: int) -> bool:
    moved = arrivals(s.rules, len(p.rows(s.before)), s.before, s.move)
    return any(arrival.tile == tile and len(arrival.sources) > 1 for arrival in moved)


def comes_to_corner(s: Slide, tile: int, *, by_merge: bool) -> bool:
    size = len(p.rows(s.before))
    return any(
        (arrival.tile, len(arrival.sources) > 1) == (tile, by_merge)
        for arrival in arrivals(s.rules, size, s.before, s.move)
        if set(divmod(arrival.cell, size)) <= {0, size - 1}
    )


def has_full_edge(s: Slide, *, is_column: bool, was_full: bool) -> bool:
    both = list(zip(p.turnings(s.before), p.turnings(s.after), strict=True))[is_column::2]
    return any(
        a[0][0] == max(s.before) and b[0][0] == max(s.after) and all(a[0]) == was_full and all(b[0])
        for a, b in both
    )


def heads_a_corner(cells: Cells) -> bool:
    return any(grid[0][0] == max(cells) >= 16 for grid in p.turnings(cells))


def best_chain(s: Slide) -> list[int]:
    return max(p.chain(cells, 8) for cells in p.one_move_on(s.rules, s.after))


def most_room(s: Slide) -> int:
    return max(cells.count(0) for cells in p.one_move_on(s.rules, s.after))


REASONS: dict[str, Callable[[Slide, int], bool]] = {
    "It is the only move.": lambda s, _: len(s.all) == 1,
    "It makes N.": makes,
    "It avoids a likely end.": lambda s, _: (
        not p.can_end(s.rules, s.after)
        and any(
            p.can_end(s.rules, other) and not p.slides(s.rules, p.with_a_new_tile(other)[0])
            for other in s.all
        )
    ),
    "It keeps the N in its corner.": lambda s, n: (
        p.corner_stays(s.before, s.after) and n == max(s.before) == max(s.after)
    ),
    "It makes the N in the corner.": lambda s, n: comes_to_corner(s, n, by_merge=True) and n == max(s.after),
    "After it, no new tile can end the game.": lambda s, _: not p.can_end(s.rules, s.after),
    "It leaves a safe next move, whatever tile comes.": lambda s, _: (
        not p.can_end_by_next_move(s.rules, s.after)
    ),
    "It puts the N in a corner.": lambda s, n: (
        not p.is_cornered(s.before) and n == max(s.after) and comes_to_corner(s, n, by_merge=False)
    ),
    "After it, no new tile can force the N out.": lambda s, n: (
        p.is_cornered(s.after) and n == max(s.after) and not p.can_be_forced_out(s.rules, s.after)
    ),
    "It keeps the big tiles in order.": lambda s, _: (
        p.chain(s.after, 16) >= p.chain(s.before, 16) >= sorted(s.before, reverse=True)[:2]
    ),
    "It keeps the corner’s row full.": lambda s, _: has_full_edge(s, is_column=False, was_full=True),
    "It keeps the corner’s column full.": lambda s, _: has_full_edge(s, is_column=True, was_full=True),
    "It fills the corner’s row.": lambda s, _: has_full_edge(s, is_column=False, was_full=False),
    "It fills the corner’s column.": lambda s, _: has_full_edge(s, is_column=True, was_full=False),
    "It builds the chain from the corner.": lambda s, _: p.chain(s.after, 8) > p.chain(s.before, 8),
    "It puts N beside N, ready to merge.": lambda s, n: (
        (n, n) in set(p.neighbours(s.after)) - set(p.neighbours(s.before))
    ),
    "It lets the next move build the chain.": lambda s, _: (
        best_chain(s) > max(p.chain(s.after, 8), p.chain(s.before, 8))
    ),
    "No move clears more tiles.": lambda s, _: (
        s.before.count(0) < s.after.count(0) == max(a.count(0) for a in s.all)
    ),
    "It lines up a merge for the next move.": lambda s, _: most_room(s) > s.after.count(0),
    "It leaves the two biggest tiles side by side.": lambda s, _: any(
        sorted(pair) == sorted(s.after)[-2:] for pair in p.neighbours(s.after)
    ),
    "It leaves similar tiles side by side.": lambda s, _: (
        0 < p.alike_neighbours(s.after) == max(map(p.alike_neighbours, s.all))
    ),
}

# Each is given the move that it praises, the one that it names, and its tile.
COMPARISONS: dict[str, Callable[[Slide, Slide, int], bool]] = {
    "It is less likely to end the game soon than X.": lambda s, x, _: (
        p.chance_of_end(s.rules, s.after, 3) < p.chance_of_end(s.rules, x.after, 3)
    ),
    "It leaves the N nearer a corner than X does.": lambda s, x, n: (
        p.cells_from_corner(s.after, n) < p.cells_from_corner(x.after, n)
    ),
    "It traps fewer tiles among bigger ones than X does.": lambda s, x, _: (
        p.trapped(s.after) < p.trapped(x.after)
    ),
}

# Each is given the move that it faults, and a better one.
FAULTS: dict[str, Callable[[Slide, Slide], bool]] = {
    "That move leaves the biggest tile out of its corner.": lambda s, _: p.is_needless_lift(
        s.rules, s.before, s.after
    ),
    "That move risks the end of the game.": lambda s, _: p.can_end_by_next_move(s.rules, s.after),
    "After that move, a new tile can force the biggest tile out of its corner.": lambda s, _: (
        p.can_be_forced_out(s.rules, s.after)
    ),
    "That move pushes a big tile out of line.": lambda s, _: p.chain(s.after, 16) < p.chain(s.before, 16),
    "That move misses a chance to build a chain from the corner.": lambda s, b: best_chain(s) < best_chain(b),
    "That move leaves the edge by the corner weaker than it could be.": lambda s, b: (
        p.corner_row(s.after) < p.corner_row(b.after)
    ),
    "That move misses a chance to clear more tiles in two moves.": lambda s, b: most_room(s) < most_room(b),
}


@pytest.mark.parametrize("board", BOARDS)
def test_every_reason_is_true(board: str) -> None:
    rules, size = parse_board(board)
    said = set()
    for cells in varied_boards(board):
        choice = Choice(rules, size, cells)
        for move in choice.slid:
            rivals = [rival for rival in choice.slid if rival != move]
            for reason in {*find_reasons(choice, move, rivals), *find_reasons(choice, move, rivals[:1])}:
                line, own = reason_line(reason), Slide(rules, cells, move)
                tile = int(re.sub(r"\D+", " ", f"{line} 0").split()[0])
                said.add(sentence := re.sub(DIRECTION, "X", re.sub(r"\d+", "N", line)))
                if named := re.search(DIRECTION, line):
                    assert COMPARISONS[sentence](own, Slide(rules, cells, named[0][0]), tile), (line, own)
                else:
                    assert REASONS[sentence](own, tile), (line, own)
                assert not tile or tile in own.after, (line, own)
    if size == 4:
        assert said >= set(REASONS) - {"It is the only move."}
    elif size == 3:
        assert said >= set(COMPARISONS)
        assert not any(re.search("(its|the) corner|chain|order", sentence) for sentence in said)


@pytest.mark.parametrize("board", ["classic-3", "classic-4"])
def test_hints_say_why_and_call_a_gain_little_only_when_it_is(board: str) -> None:
    coach, without, little = coach_for(board), 0, 0
    for cells in varied_boards(board):
        advice = finish(coach.advise(cells))
        line = hint_line(advice)
        without += line == best_move_line(advice.move)
        if named := re.search(f"only a little better than ({DIRECTION})", line):
            little += 1
            assert 0.45 < advice.ratings[named[1][0]] == sorted(advice.ratings.values())[-2] < 1
    assert little and without < 0.05 * len(varied_boards(board))


@pytest.mark.parametrize(
    ("picture", "cost", "line"),
    [
        ("4 . 4 / . . . / . . 2", 2, "The coach sees a better move. It makes 8."),
        (". . . / . 2 . / . . .", 0.5, "That move is only a little worse."),
        (". . . / . 2 . / . . .", 2, "The coach sees a better move."),
    ],
)
def test_a_move_that_breaks_no_habit_is_told_what_the_better_one_does(picture, cost, line) -> None:
    moment = Moment(Setup(CLASSIC, 3, 0), Position(cells_of(picture), 0, 0), "U", {"L": 0, "U": cost})
    assert why_worse_line(moment, "U") == line


@pytest.mark.parametrize("board", ["classic-3", "classic-4", "cascade-4"])
def test_every_fault_is_true(board: str) -> None:
    rules, size = parse_board(board)
    seen = set()
    for cells in varied_boards(board):
        choice = Choice(rules, size, cells)
        for move, better in ((a, b) for a in choice.slid for b in choice.slid):
            if habit := choice.lacks(move, better):
                seen.add(habit)
                is_true = FAULTS[fault_line(habit)]
                assert is_true(Slide(rules, cells, move), Slide(rules, cells, better)), (habit, cells, move)
                if re.search("corner|line", fault_line(habit)) and habit is not Habit.ESCAPE:
                    assert heads_a_corner(cells) or heads_a_corner(choice.slid[better]), (habit, cells, move)
    assert seen == (set(Habit) if size == 4 else {Habit.SAFE, Habit.TIDY})


def test_the_first_reason_tells_a_move_from_its_closest_rival() -> None:
    choice = Choice(CLASSIC, 4, cells_of(". . . . / 2 . . . / 8 8 . . / 64 32 4 ."))
    assert find_reasons(choice, "L", ["U", "R"])[0].fact is Fact.KEEPS_CORNER
    choice = Choice(CLASSIC, 4, cells_of(". . . . / 2 . . 2 / 8 8 . . / 64 32 4 2"))
    assert find_reasons(choice, "L", ["D", "U"])[0].fact is not Fact.KEEPS_CORNER


@pytest.mark.parametrize("bottom_row", ["32 32 4 2", ". 32 32 2", "32 32 64 2"])
def test_a_tile_that_a_move_makes_in_the_corner_is_not_said_to_be_kept_or_put_there(bottom_row: str) -> None:
    choice = Choice(CLASSIC, 4, cells_of(f". . . . / . . . . / . 4 . . / {bottom_row}"))
    assert reason_line(find_reasons(choice, "L", ["U"])[0]) == "It makes the 64 in the corner."


def test_a_win_is_its_own_reason() -> None:
    choice = Choice(CASCADE, 4, cells_of("1024 1024 . . / 2 . . . / . . . . / . . . ."))
    assert [reason_line(reason) for reason in find_reasons(choice, "L", ["D"])] == ["It makes 2048."]


def test_a_forced_move_is_its_own_reason() -> None:
    choice = Choice(CLASSIC, 4, cells_of("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / . . . ."))
    assert [reason_line(reason) for reason in find_reasons(choice, "D", [])] == ["It is the only move."]
