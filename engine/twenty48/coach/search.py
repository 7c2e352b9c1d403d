"""Expectimax: the player takes the best move, and the new tile is averaged over."""

from collections.abc import Iterator

from twenty48.coach.evaluation import Evaluator, scale_down
from twenty48.coach.memo import Memo
from twenty48.coach.steps import Steps, as_part
from twenty48.rules.board import DIRECTIONS, Cells, lanes
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import slide

_REMEMBERED_LINES = 3000
_REMEMBERED_BOARDS = 10_000
# Without this, a win that is certain could be put off for ever.
_SOONER_WIN_GAIN = 1e-4

_Known = dict[tuple[Cells, int], float]

# Thousands of these two are kept. As plain tuples they unpack faster and the garbage collector skips them.
_Outcome = tuple[Cells, int, tuple[int, ...], int | None]
"""What a line slides to after a new tile; the points; the landings that lead there; and the one among
them, if any, after which the line does not move. A landing is twice the tile's place, plus 1 for a 4."""
_Line = tuple[Cells, int, bool, tuple[_Outcome, ...]]
"""What a line slides to as it is; the points; whether that moves it; and its outcomes with a new tile."""


def with_new_tile(rules: RuleSet, cells: Cells) -> Iterator[tuple[Cells, float]]:
    """Each board that the next tile can make, with its chance."""
    empty = cells.count(0)
    four = 1 / rules.four_one_in
    for cell, tile in enumerate(cells):
        if not tile:
            for new_tile, chance in ((2, 1 - four), (4, four)):
                yield (*cells[:cell], new_tile, *cells[cell + 1 :]), chance / empty


class Search:
    def __init__(self, rules: RuleSet, size: int, evaluator: Evaluator) -> None:
        self.rules = rules
        self.size = size
        self._evaluator = evaluator
        self._winning_tile = rules.goal(size) if rules.ends_at_goal else None
        self._lines = Memo(self._study_line, _REMEMBERED_LINES)
        self._views = [
            (view.readers, [[2 * cell + four for cell in lane for four in (0, 1)] for lane in view.indexes])
            for view in (lanes(size, direction) for direction in DIRECTIONS)
        ]

    def worths(self, cells: Cells, depth: int) -> Steps[dict[str, float]]:
        """What each legal move is worth, looking `depth` moves ahead, that one included."""
        if self._winning_tile and max(cells) >= self._winning_tile:
            return {}
        return (yield from self._worths(scale_down(cells, self._evaluator.top_tile), depth, {}))

    def value(self, after: Cells) -> float:
        """What a board is worth before its new tile, without looking ahead."""
        return self._evaluator.value([read(after) for read in lanes(self.size, "L").readers])

    def _worths(self, cells: Cells, depth: int, known: _Known) -> Steps[dict[str, float]]:
        worths = {}
        for index, direction in enumerate(DIRECTIONS):
            after, points = slide(self.rules, self.size, cells, direction)
            if after == cells:
                continue
            worth = known.get((after, depth))
            if worth is None:
                worth = yield from as_part(self._expect(after, depth - 1, known), index, len(DIRECTIONS))
                if len(known) < _REMEMBERED_BOARDS:
                    known[after, depth] = worth
            worths[direction] = worth + points * self._evaluator.point_worth
        return worths

    def _expect(self, after: Cells, depth: int, known: _Known) -> Steps[float]:
        """What a board is worth before its new tile, with `depth` moves still to look at."""
        if depth == 0 or self._winning_tile in after:
            worth = self.value(after) + depth * _SOONER_WIN_GAIN
        elif depth == 1:
            worth = self._expect_last_move(after)
        else:
            worth = 0.0
            boards = list(with_new_tile(self.rules, after))
            for index, (cells, chance) in enumerate(boards):
                worths = yield from as_part(self._worths(cells, depth, known), index, len(boards))
                worth += chance * max(worths.values(), default=0.0)
        yield 1.0
        return worth

    def _expect_last_move(self, after: Cells) -> float:
        """`_expect` at depth 1, where nearly all the time goes.

        A new tile changes one lane of a move, and many new tiles leave that lane the same after the
        slide. So this goes by move and lane, and values each distinct result once.
        """
        value, lines = self._evaluator.value, self._lines
        best = [0.0] * (2 * len(after))
        for readers, slots_by_lane in self._views:
            studied = [lines[read(after)] for read in readers]
            slid_lanes, lane_points, lane_moves, _ = zip(*studied, strict=False)
            rows = list(slid_lanes)
            all_points, moving_lanes = sum(lane_points), sum(lane_moves)
            for lane, (slid, points, moves, outcomes) in enumerate(studied):
                slots = slots_by_lane[lane]
                others_move = moving_lanes > moves
                other_points = all_points - points
                for rows[lane], new_points, landings, still_landing in outcomes:
                    worth = other_points + new_points + value(rows)
                    for landing in landings:
                        if worth > best[slots[landing]] and (others_move or landing != still_landing):
                            best[slots[landing]] = worth
                rows[lane] = slid
        one_in = self.rules.four_one_in
        return (sum(best[::2]) * (one_in - 1) + sum(best[1::2])) / (one_in * after.count(0))

    def _study_line(self, line: Cells) -> _Line:
        slide_line, point_worth = self.rules.slide_line, self._evaluator.point_worth
        landings: dict[tuple[Cells, int], list[int]] = {}
        still: dict[Cells, int] = {}
        for place, tile in enumerate(line):
            if not tile:
                for landing, new_tile in enumerate((2, 4), 2 * place):
                    filled = (*line[:place], new_tile, *line[place + 1 :])
                    tiles, points, _ = slide_line(filled)
                    landings.setdefault((tiles, points), []).append(landing)
                    if tiles == filled:
                        still[tiles] = landing
        outcomes = [
            (tiles, points * point_worth, tuple(found), still.get(tiles))
            for (tiles, points), found in landings.items()
        ]
        slid, points, _ = slide_line(line)
        return slid, points * point_worth, slid != line, tuple(outcomes)
