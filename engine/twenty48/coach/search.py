"""Expectimax: the player takes the best move that the corner rule allows, and new tiles are averaged over."""

from collections.abc import Sequence
from math import inf
from typing import Protocol

from twenty48.coach.corner import SMALLEST_ANCHOR, CornerRule, has_corner_method, is_astray
from twenty48.coach.features import with_new_tile
from twenty48.coach.network import rank
from twenty48.coach.steps import Steps, as_part
from twenty48.rules.board import DIRECTIONS, Cells, Lanes, lanes
from twenty48.rules.rulesets import RuleSet
from twenty48.rules.slide import LineCache, slide

_CACHED_LINES = 3000
_CACHED_BOARDS = 10_000
# Without this, a win that is certain could be put off for ever.
_SOONER_WIN_GAIN = 1e-4
# A barred move is worth at most this share of the best allowed one, so that it is rated as a clear mistake.
_BARRED_SHARE = 0.95

_Known = dict[tuple[Cells, int], float]
"""The worths found so far in one search, by board and depth."""
_Slides = dict[str, tuple[Cells, int]]
"""By move: the cells after the slide, and its points."""

# Thousands of these two are kept. As plain tuples they unpack faster and the garbage collector skips them.
_Outcome = tuple[Cells, int, tuple[int, ...], int | None]
"""What a line slides to after a new tile; the points; the landings that lead there; and the one among
them, if any, after which the line does not move. A landing is twice the tile's place, plus 1 for a 4."""
_Line = tuple[Cells, int, bool, int, tuple[_Outcome, ...]]
"""What a line slides to as it is; the points; whether that moves it; the biggest tile that it can come to
hold after a new tile; and its outcomes with a new tile."""


class Evaluator(Protocol):
    """What values the boards at the end of the search: a `Network` or a `Heuristic`."""

    point_worth: int
    """What one point scored on the way adds to a value."""
    top_tile: int
    """The biggest tile that it judges well."""
    astray_cost: float
    """The share of its worth that a board loses at each move that leaves the biggest tile in no corner."""

    def value(self, rows: Sequence[Cells]) -> float:
        """The worth of a board after a slide and before its new tile, where a lost game is worth 0.

        Turning or mirroring the board must not change it: the search hands over any move's lanes as rows.
        """


def scale_down(cells: Cells, top_tile: int) -> Cells:
    """The same board with its biggest tiles made smaller, to fit under `top_tile` as far as they can.

    Equal tiles stay equal and the others keep their order, so the same moves are legal.
    """
    if max(cells) <= top_tile:
        return cells
    tiles = sorted(set(cells) - {0}, reverse=True)
    top_rank = max(rank(top_tile), len(tiles))
    smaller = {tile: min(tile, 2 ** (top_rank - place)) for place, tile in enumerate(tiles)}
    return tuple([smaller.get(tile, 0) for tile in cells])


class Search:
    def __init__(self, rules: RuleSet, size: int, evaluator: Evaluator) -> None:
        self.rules = rules
        self.size = size
        self._evaluator = evaluator
        self._winning_tile = rules.goal(size) if rules.ends_at_goal else None
        self._corner_rule = CornerRule(rules, size)
        self._has_corner_method = has_corner_method(size)
        self._lines = LineCache(self._line_outcomes, _CACHED_LINES)
        self._views = [
            (view, [[2 * cell + four for cell in lane for four in (0, 1)] for lane in view.indexes])
            for view in (lanes(size, direction) for direction in DIRECTIONS)
        ]

    def worths(self, cells: Cells, depth: int) -> Steps[dict[str, float]]:
        """What each legal move is worth, looking `depth` moves ahead, that one included."""
        if self._winning_tile and max(cells) >= self._winning_tile:
            return {}
        slides, barred = self._moves(scale_down(cells, self._evaluator.top_tile))
        worths = yield from self._worths(slides, depth, {})
        best = max((worth for move, worth in worths.items() if move not in barred), default=0.0)
        return worths | {move: min(worths[move], best * _BARRED_SHARE) for move in barred}

    def _moves(self, cells: Cells) -> tuple[_Slides, list[str]]:
        """The legal moves, and those among them that are barred."""
        every = {move: slide(self.rules, self.size, cells, move) for move in DIRECTIONS}
        slides = {move: result for move, result in every.items() if result[0] != cells}
        return slides, self._corner_rule.barred(cells, {move: after for move, (after, _) in slides.items()})

    def _share(self, after: Cells) -> float:
        """How much of a board's worth counts. The cost of a tile astray is what draws it back."""
        if self._has_corner_method and is_astray(self.size, after) and self._winning_tile not in after:
            return 1 - self._evaluator.astray_cost
        return 1.0

    def _worths(self, slides: _Slides, depth: int, known: _Known) -> Steps[dict[str, float]]:
        worths = {}
        for index, (move, (after, points)) in enumerate(slides.items()):
            worth = known.get((after, depth))
            if worth is None:
                worth = yield from as_part(self._expect(after, depth - 1, known), index, len(slides))
                if len(known) < _CACHED_BOARDS:
                    known[after, depth] = worth
            worths[move] = worth * self._share(after) + points * self._evaluator.point_worth
        return worths

    def _expect(self, after: Cells, depth: int, known: _Known) -> Steps[float]:
        """What a board is worth before its new tile, with `depth` moves still to look at."""
        if depth == 0 or self._winning_tile in after:
            rows = [read(after) for read in lanes(self.size, "L").readers]
            worth = self._evaluator.value(rows) + depth * _SOONER_WIN_GAIN
        elif depth == 1:
            worth = self._expect_last_move(after)
        else:
            worth = 0.0
            boards = list(with_new_tile(self.rules, after))
            for index, (cells, chance) in enumerate(boards):
                slides, barred = self._moves(cells)
                for move in barred:
                    del slides[move]
                worths = yield from as_part(self._worths(slides, depth, known), index, len(boards))
                worth += chance * max(worths.values(), default=0.0)
        yield 1.0
        return worth

    def _expect_last_move(self, after: Cells) -> float:
        """`_expect` at depth 1, where nearly all the time goes."""
        empty = after.count(0)
        held = self._corner_rule.held(after)
        best = self._best_by_landing(after, held)
        if held and len(best) - best.count(0) < 2 * empty:
            # After some new tile, no move keeps the corner. There every move is allowed.
            best = [kept or free for kept, free in zip(best, self._best_by_landing(after, []), strict=True)]
        one_in = self.rules.four_one_in
        return (sum(best[::2]) * (one_in - 1) + sum(best[1::2])) / (one_in * empty)

    def _best_by_landing(self, after: Cells, held: list[int]) -> list[float]:
        """After each new tile, the worth of the best move that keeps a corner of `held`, if it names any.

        A new tile changes one lane of a move, and many new tiles leave that lane the same after the
        slide. So this goes by move and lane, and values each distinct result once.
        """
        value, lines, share_of = self._evaluator.value, self._lines, self._share_if_kept
        deciding_tile = self._smallest_deciding_tile(after)
        best = [0.0] * (2 * len(after))
        for view, slots_by_lane in self._views:
            line_outcomes = [lines[read(after)] for read in view.readers]
            slid_lanes, lane_points, lane_moves, _, _ = zip(*line_outcomes, strict=False)
            rows = list(slid_lanes)
            all_points, moving_lanes = sum(lane_points), sum(lane_moves)
            usual_share = share_of(held, view, rows)
            for lane, (slid, points, moves, biggest, outcomes) in enumerate(line_outcomes):
                slots = slots_by_lane[lane]
                others_move = moving_lanes > moves
                other_points = all_points - points
                for rows[lane], new_points, landings, still_landing in outcomes:
                    share = usual_share if biggest < deciding_tile else share_of(held, view, rows)
                    if not share:
                        continue
                    worth = other_points + new_points + share * value(rows)
                    for landing in landings:
                        if worth > best[slots[landing]] and (others_move or landing != still_landing):
                            best[slots[landing]] = worth
                rows[lane] = slid
        return best

    def _smallest_deciding_tile(self, after: Cells) -> float:
        """A new tile in a lane whose tiles are all smaller than this cannot change `_share_if_kept`."""
        if not self._has_corner_method:
            return inf
        # With one cell left after the next move, any lane can decide whether a 2 ends the game.
        return max(*after, SMALLEST_ANCHOR) if after.count(0) > 2 else 0

    def _share_if_kept(self, held: list[int], view: Lanes, rows: list[Cells]) -> float:
        """`_share` of a move's slid lanes, or 0 if they do not keep a corner of `held`."""
        after = view.to_reading_order(sum(rows, ()))
        return self._corner_rule.is_kept(held, after) if held else self._share(after)

    def _line_outcomes(self, line: Cells) -> _Line:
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
        biggest = max(*slid, *(max(tiles) for tiles, _ in landings))
        return slid, points * point_worth, slid != line, biggest, tuple(outcomes)
