"""The story of a game: its slips, the move at which it turned, and one figure (docs/learning.md)."""

from collections import Counter, defaultdict
from enum import Enum, auto
from typing import NamedTuple

from twenty48.coach.advice import Coach
from twenty48.coach.corner import SMALLEST_ANCHOR, SMALLEST_GUARDED, has_corner_method, held_corners
from twenty48.coach.features import is_in_good_order, steps_from_corner
from twenty48.coach.habits import Habit
from twenty48.coach.moments import Moment
from twenty48.coach.steps import Steps, as_part
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup, is_stuck, is_won, start, walk
from twenty48.rules.recording import Recording

# The last moves of a lost game cost nearly everything. Beyond this, one slip is no graver than another.
_GRAVE_COST = 4.0
# A slip often leaves the board looking well for a move or two.
_MOVES_BEFORE_TROUBLE = 2
# A move that costs this much earns half a mark towards the accuracy.
_HALF_MARK_COST = 0.3
_MOSTLY = 0.8


class Plot(Enum):
    CORNER_LOST = auto()
    """The biggest tile left its corner needlessly, and never reached one again."""
    TURNED = auto()
    """A slip began the trouble that the game ended in."""
    WON = auto()
    """The goal was made, and the game is not lost. Its moment is the fullest board on the way."""
    UNLUCKY = auto()
    """The game was lost with no slip since the board was last in good order."""
    SLIPPED = auto()
    """The game is not over. Its moment is the costliest."""
    FAULTLESS = auto()
    """The game is not over, and has no slip."""


class Review(NamedTuple):
    plot: Plot
    moment: Moment | None
    """The move that the story is about."""
    slips: list[Moment]
    """In the order of play."""
    accuracy: float
    """From 0 to 1: how close the moves came to the coach's, and the biggest tile to a corner."""
    best_moves: str
    """Each move's `Moment.best`."""
    biggest: int
    """The biggest tile at the end."""
    is_lost: bool
    mostly_kept_corner: bool
    weakest_habit: Habit | None
    """The turning point's habit, or else the corner if it was seldom held, or what the slips lack most."""

    @property
    def turning_point(self) -> Moment | None:
        return self.moment if self.plot in (Plot.CORNER_LOST, Plot.TURNED, Plot.SLIPPED) else None

    @property
    def needs_guard(self) -> bool:
        """Whether the corner guard would have held back one of the slips."""
        lifts = (slip for slip in self.slips if slip.habit is Habit.CORNER)
        return any(max(slip.position.cells) >= SMALLEST_GUARDED for slip in lifts)

    def worst_slips(self, most: int) -> list[Moment]:
        """The costliest slips, with the turning point among them, in the order of play."""
        ranked = sorted(self.slips, key=lambda slip: (slip != self.turning_point, -slip.cost))
        return sorted(ranked[:most], key=lambda slip: slip.number)


def review(coach: Coach, recording: Recording) -> Steps[Review]:
    """Raises `Twenty48Error` at an illegal move in `recording`."""
    setup, position = recording.setup, start(recording.setup)
    notes = _Notes(setup)
    for played, following in zip(recording.moves, walk(setup, position, recording.moves), strict=True):
        worths = yield from as_part(coach.weigh(position.cells), position.moves, len(recording.moves))
        costs = {move: coach.cost(worths, move) for move in worths}
        notes.add(Moment(setup, position, played, costs), following)
        position = following
    return notes.review(position.cells)


class _Notes:
    """What the story needs, gathered move by move."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._has_corners = has_corner_method(setup.size)
        self._slips: list[Moment] = []
        self._habit_costs: defaultdict[Habit, float] = defaultdict(float)
        self._best_moves: list[str] = []
        self._marks: list[float] = []
        self._has_strayed = False
        self._is_cornered: Counter[bool] = Counter()
        self._previous: Moment | None = None
        self._corner_lost_by: Moment | None = None
        self._closest_call: Moment | None = None
        self._last_in_good_order = 0
        self._biggest_made_at = 0  # This stays 0 until the goal is reached.

    def add(self, moment: Moment, following: Position) -> None:
        self._best_moves.append(moment.best)
        if moment.is_slip:
            self._slips.append(moment)
            if moment.habit:
                self._habit_costs[moment.habit] += _gravity(moment)
        self._note_mark(moment, following.cells)
        self._note_close_call(moment)
        if self._has_corners and max(following.cells) >= SMALLEST_ANCHOR:
            self._note_corner(moment, following.cells)
        if is_in_good_order(self._setup.size, following.cells):
            self._last_in_good_order = following.moves
        if max(moment.position.cells) < max(following.cells) >= self._setup.goal:
            self._biggest_made_at, self._corner_lost_by = following.moves, None
        self._previous = moment

    def review(self, last: Cells) -> Review:
        is_lost = is_stuck(self._setup, last) and not is_won(self._setup, last)
        plot, moment = self._plot(max(last), is_lost)
        slips = self._slips
        if moment is not None and moment is self._corner_lost_by and not moment.is_slip:
            slips = sorted([*slips, moment], key=lambda slip: slip.number)
        return Review(
            plot,
            moment,
            slips,
            accuracy=sum(self._marks) / len(self._marks) if self._marks else 1.0,
            best_moves="".join(self._best_moves),
            biggest=max(last),
            is_lost=is_lost,
            mostly_kept_corner=self._is_cornered[True] > _MOSTLY * self._is_cornered.total(),
            weakest_habit=self._weakest_habit(moment if plot is not Plot.WON else None, slips),
        )

    def _weakest_habit(self, moment: Moment | None, slips: list[Moment]) -> Habit | None:
        if moment and moment.habit:
            return moment.habit
        if slips and self._is_cornered[False] > self._is_cornered[True]:
            return Habit.CORNER
        return max(self._habit_costs, key=self._habit_costs.__getitem__, default=None)

    def _note_mark(self, moment: Moment, following: Cells) -> None:
        """A biggest tile beside a corner halves the mark, and one further off leaves none.

        That holds from the player's first poor move with it there, so the coach's own play always earns 1.
        """
        steps = steps_from_corner(self._setup.size, following) if self._has_corners else 0
        self._has_strayed = steps > 0 and (self._has_strayed or not moment.was_best)
        if len(moment.costs) > 1:
            mark = 1.0 if moment.was_best else 1 / (1 + moment.cost / _HALF_MARK_COST)
            self._marks.append(mark * max(1 - steps / 2, 0) if self._has_strayed else mark)

    def _note_close_call(self, moment: Moment) -> None:
        if len(moment.costs) > 1 and max(moment.position.cells) < self._setup.goal:
            calls = (moment, self._closest_call or moment)
            self._closest_call = min(calls, key=lambda call: (call.position.cells.count(0), -call.cost))

    def _note_corner(self, moment: Moment, following: Cells) -> None:
        is_cornered = bool(held_corners(self._setup.size, following))
        self._is_cornered[is_cornered] += 1
        if is_cornered:
            self._corner_lost_by = None
        elif held_corners(self._setup.size, moment.position.cells) and not is_won(self._setup, following):
            if moment.habit is Habit.CORNER:
                self._corner_lost_by = moment
            elif self._previous and self._previous.habit is Habit.ESCAPE:
                # The lift was forced, and the move before it let that happen.
                self._corner_lost_by = self._previous

    def _plot(self, biggest: int, is_lost: bool) -> tuple[Plot, Moment | None]:
        if lost_by := self._corner_lost_by:
            # A move that makes a bigger tile elsewhere loses the corner too, but no tile has left it.
            has_left = lost_by.habit is Habit.CORNER and not _outgrows(lost_by)
            return (Plot.CORNER_LOST if has_left else Plot.TURNED), lost_by
        if not is_lost and biggest >= self._setup.goal:
            return Plot.WON, self._closest_call
        if not is_lost:
            costliest = max(_explained(self._slips), key=lambda slip: slip.cost, default=None)
            return (Plot.SLIPPED if costliest else Plot.FAULTLESS), costliest
        since = self._last_in_good_order - _MOVES_BEFORE_TROUBLE
        late = [slip for slip in self._slips if slip.number > since]
        # A slip from before the biggest tile was made is blamed only if there is none since.
        if late := _explained([slip for slip in late if slip.number >= self._biggest_made_at] or late):
            # The first that is at least half as grave as any.
            least = max(map(_gravity, late)) / 2
            return Plot.TURNED, next(slip for slip in late if slip.cost >= least)
        return Plot.UNLUCKY, None


def _explained(slips: list[Moment]) -> list[Moment]:
    """The slips that the board explains, or all of them if it explains none."""
    return [slip for slip in slips if slip.is_explained] or slips


def _outgrows(moment: Moment) -> bool:
    return max(moment.choice().slid[moment.played]) > max(moment.position.cells)


def _gravity(slip: Moment) -> float:
    return min(slip.cost, _GRAVE_COST)
