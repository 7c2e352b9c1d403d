"""What each lesson says and shows, and its two kinds of exercise: an example to follow, and a drill."""

from itertools import pairwise
from typing import NamedTuple

from twenty48.coach.corner import is_astray
from twenty48.coach.habits import Choice
from twenty48.coach.wording import fault_line, habit_title
from twenty48.i18n.text import DIRECTIONS, N_, _, ngettext
from twenty48.learn.course import Lesson
from twenty48.learn.drills import SIZE, Aim, Drill, Outcome, Verdict, drill_setup, habit_of
from twenty48.rules.board import Cells
from twenty48.rules.history import History
from twenty48.rules.position import Motion, Position, is_stuck
from twenty48.rules.rulesets import CLASSIC


class Example(NamedTuple):
    advice: str
    moral: str
    """What is said once the moves have been made."""
    cells: Cells
    moves: str
    mistake: str = ""
    """A tempting move, which is shown first and then taken back."""
    seed: int = 0
    """Chosen so that the new tiles land where the example needs them."""


EXAMPLES = {
    Lesson.CORNER: Example(
        # Translators: down, left, right and up are the directions of moves.
        N_("Keep your biggest tile in one corner. Play down and left, right if you must, and avoid up."),
        N_("Down and left never move a tile out of this corner."),
        (0, 0, 0, 0, 0, 2, 0, 8, 4, 0, 0, 0, 64, 16, 8, 0),
        "DL",
        mistake="U",
    ),
    Lesson.ROW: Example(
        N_("Fill the row that your corner is in. Once it is full, with no merge in it, you can play right."),
        N_("This time the row was full, so the 64 stayed put."),
        (0, 0, 0, 0, 0, 0, 0, 4, 2, 0, 0, 0, 64, 32, 8, 0),
        "DR",
        mistake="R",
    ),
    Lesson.CHAIN: Example(
        N_("Line up ever smaller tiles from the corner. In this chain, one merge sets off the next."),
        N_("Three merges in a row made 256."),
        (0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 32, 0, 128, 64, 32, 4),
        "DLL",
    ),
    Lesson.TIDY: Example(
        N_("Merge your 2s and 4s early. Left lying around, they fill the board."),
        N_("Two moves, and there is room again."),
        (2, 0, 2, 0, 0, 2, 0, 2, 4, 4, 2, 2, 64, 32, 16, 8),
        "LD",
    ),
    Lesson.AHEAD: Example(
        # Translators: a tile's "twin" is another tile with the same number.
        N_("Picture the move after this one. Slide a tile over its twin, and then merge them."),
        N_("The first move merged nothing, but it set up the second."),
        (0, 0, 0, 0, 0, 0, 0, 0, 16, 4, 0, 0, 128, 64, 16, 8),
        "RD",
    ),
    Lesson.ESCAPE: Example(
        N_(
            # Translators: a "solid block" is full rows with no merge in them.
            "Look where the new tile could land. If it completes a solid block of rows, up is your only move."
        ),
        N_("Now you can keep your corner, wherever the new tile lands."),
        (0, 0, 0, 0, 0, 0, 16, 0, 16, 8, 0, 0, 128, 64, 32, 8),
        "L",
        mistake="D",
        seed=19,
    ),
    Lesson.SAFE: Example(
        N_("When the board is nearly full, choose a move that leaves you another merge."),
        N_("The first move lined up another merge, so the game goes on."),
        (2, 2, 8, 16, 16, 4, 32, 8, 32, 8, 16, 4, 128, 64, 32, 16),
        "RD",
        mistake="L",
    ),
    Lesson.FINISH: Example(
        N_("The end is played like the start. Keep your corner, feed the chain, and take your time."),
        N_("From here, two more merges would make 2048."),
        (0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 128, 1024, 512, 256, 128),
        "DL",
    ),
    Lesson.RECOVER: Example(
        N_("Fill the biggest tile’s row, so that it stays put. Then slide the small tile out from under it."),
        N_("Its row was full, so the 2048 stayed put while the 4 slid away."),
        (0, 0, 0, 0, 8, 0, 0, 0, 2048, 256, 64, 16, 4, 0, 0, 0),
        "RD",
    ),
    Lesson.UNBLOCK: Example(
        N_("If a small tile is shut in the corner’s row, keep the row still and feed that tile from above."),
        N_("The 8 grew to 32, and can now merge with its neighbour."),
        (0, 0, 0, 0, 0, 0, 0, 0, 4, 16, 8, 2, 2048, 512, 8, 32),
        "DRD",
    ),
    Lesson.BEYOND: Example(
        N_("Once the bottom row is full, the chain turns back along the second row, from the right."),
        N_("From here, three more merges would make 4096."),
        (0, 0, 0, 0, 0, 0, 0, 0, 4, 64, 64, 128, 2048, 1024, 512, 256),
        "RRD",
    ),
}
_TITLES = {Lesson.RECOVER: N_("Win back your corner"), Lesson.UNBLOCK: N_("Free a trapped tile")}


class Walkthrough:
    """An example as it is played. The board takes only the move that the arrow shows."""

    def __init__(self, example: Example) -> None:
        self._example = example
        self.brief = _(example.advice)
        self.history = History(drill_setup(example.seed), Position(example.cells, 0, 0))
        self.is_at_mistake = bool(example.mistake)
        """True until the mistake has been made and taken back."""

    @property
    def arrow(self) -> str | None:
        moves = self._example.mistake if self.is_at_mistake else self._example.moves
        return moves[self.history.position.moves :][:1] or None

    @property
    def verdict(self) -> Verdict:
        if self.arrow or not self.is_at_mistake:
            return Verdict(Outcome.GOES_ON if self.arrow else Outcome.PASSED)
        if is_stuck(self.history.setup, self.history.position.cells):
            return Verdict(Outcome.STUCK)
        return Verdict(
            Outcome.FAULT, Choice(CLASSIC, SIZE, self._example.cells).broken[self._example.mistake]
        )

    @property
    def line(self) -> str:
        """What is said under the board."""
        if not self.arrow:
            return _verdict_line(self.verdict) if self.is_at_mistake else _(self._example.moral)
        line = _arrow_line(self.arrow)
        return " ".join([_("First see what goes wrong."), line]) if self.is_at_mistake else line

    def move(self, direction: str) -> Motion | None:
        return self.history.move(direction) if direction == self.arrow else None

    def undo(self) -> bool:
        is_undone = self.history.undo()
        self.is_at_mistake &= not is_undone
        return is_undone


class DrillAttempt:
    """One attempt at a drill. Undo is free, and brings the same new tile again."""

    def __init__(self, drill: Drill, seed: int) -> None:
        self.drill = drill
        self.brief = goal_line(drill)
        self.history = History(drill_setup(seed), Position(drill.cells, 0, 0))
        self.verdict = Verdict()
        self.arrow: str | None = None

    @property
    def line(self) -> str:
        """What is said under the board."""
        if self.arrow:
            return _arrow_line(self.arrow)
        return _verdict_line(self.verdict) or _advice_line(self.drill, self.history.position.cells)

    def hint(self) -> None:
        if self.verdict.outcome is Outcome.GOES_ON:
            self.arrow = self.drill.hint(self.history.position.cells)

    def move(self, direction: str) -> Motion | None:
        before = self.history.position.cells
        motion = self.history.move(direction) if self.verdict.outcome is Outcome.GOES_ON else None
        if motion:
            self.verdict, self.arrow = self.drill.judge(before, direction, motion.position), None
        return motion

    def undo(self) -> bool:
        self.verdict, self.arrow = Verdict(), None
        return self.history.undo()


def lesson_title(lesson: Lesson) -> str:
    if habit := habit_of(lesson):
        return habit_title(habit)
    return _(_TITLES[lesson]) if lesson in _TITLES else _("Make {tile}", tile=lesson.value)


def _arrow_line(move: str) -> str:
    # Translators: {direction} is Left, Up, Right or Down. The player is to swipe that way.
    return _("Follow the arrow: {direction}.", direction=_(DIRECTIONS[move]))


def goal_line(drill: Drill) -> str:
    match drill.aim:
        case Aim.CORNER:
            return _("Get your biggest tile back into a corner")
        case Aim.MAKE:
            return _("Make {tile}", tile=str(drill.target))
        case Aim.FILL:
            return _("Fill the bottom row with tiles of {tile} or more", tile=str(drill.target))
        case Aim.CLEAR:
            # Translators: a goal; merge until only so many tiles are on the board.
            return ngettext("Get down to {count} tile", "Get down to {count} tiles", drill.target)
        case Aim.HOLD:
            return ngettext(
                "Keep your corner for {count} move", "Keep your corner for {count} moves", drill.moves
            )


def _verdict_line(verdict: Verdict) -> str:
    match verdict.outcome:
        case Outcome.PASSED:
            return _("You reached the goal, but lost your corner.") if verdict.broken else _("Well done!")
        case Outcome.STUCK:
            return _("That move ends the game.")
        case Outcome.OUT_OF_MOVES:
            return _("You have used up your moves.")
        case Outcome.GOES_ON | Outcome.FAULT:
            return fault_line(verdict.broken) if verdict.broken else ""


def _advice_line(drill: Drill, cells: Cells) -> str:
    """The lesson's advice, except on a board where following it would go wrong."""
    is_above_corner = cells[-2 * SIZE] == max(cells) and cells[-SIZE]
    expects_astray = is_above_corner if drill.lesson is Lesson.RECOVER else drill.aim is Aim.CORNER
    if is_astray(SIZE, cells) and not expects_astray:
        return _("Get your biggest tile back into a corner")
    choice, row = Choice(CLASSIC, SIZE, cells), cells[-SIZE:]
    if drill.lesson is Lesson.CORNER and set(choice.slid) == {"R", "U"} and choice.lifts == ["R"]:
        # Translators: "right" and "up" are the directions of moves.
        return _("Careful: this time right would move your corner, and up would not.")
    if drill.lesson is Lesson.ROW and all(row) and any(left == right for left, right in pairwise(row)):
        # Translators: "right" is the direction of a move.
        return _("Careful: the bottom row has a merge in it, so playing right would move your corner.")
    return _(EXAMPLES[drill.lesson].advice)
