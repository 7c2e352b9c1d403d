"""What the lessons and their drills say."""

from twenty48.coach.wording import fault_line, habit_title
from twenty48.i18n.text import DIRECTIONS, N_, _, ngettext
from twenty48.learn.course import Lesson
from twenty48.learn.drills import Aim, Drill, Outcome, Verdict, habit_of
from twenty48.learn.exercises import Walkthrough

_ADVICE = {
    # Translators: down, left, right and up are the directions of moves.
    Lesson.CORNER: N_(
        "Keep your biggest tile in one corner. Play down and left, right if you must, and avoid up."
    ),
    Lesson.ROW: N_(
        "Fill the row that your corner is in. A full row cannot slide, so you can play right too."
    ),
    Lesson.CHAIN: N_(
        "Line up ever smaller tiles from the corner. In this chain, one merge sets off the next."
    ),
    Lesson.TIDY: N_("Merge your 2s and 4s early. Left lying around, they fill the board."),
    # Translators: a tile's "twin" is another tile with the same number.
    Lesson.AHEAD: N_("Picture the move after this one. Slide a tile over its twin, and then merge them."),
    # Translators: a "solid block" is full rows with no merge in them.
    Lesson.ESCAPE: N_(
        "Look where the new tile could land. If it completes a solid block of rows, up is your only move."
    ),
    Lesson.SAFE: N_("When the board is nearly full, choose a move that leaves you another merge."),
    Lesson.FINISH: N_(
        "The end is played like the start. Keep your corner, feed the chain, and take your time."
    ),
}
_MORALS = {
    Lesson.CORNER: N_("Down and left never move a tile out of this corner."),
    Lesson.ROW: N_("This time the row was full, so the 64 stayed put."),
    Lesson.CHAIN: N_("Three merges in a row made 256."),
    Lesson.TIDY: N_("Two moves, and there is room again."),
    Lesson.AHEAD: N_("The first move merged nothing, but it set up the second."),
    Lesson.ESCAPE: N_("Now you can keep your corner, wherever the new tile lands."),
    Lesson.SAFE: N_("The first move lined up another merge, so the game goes on."),
    Lesson.FINISH: N_("From here, two more merges would make 2048."),
}


def lesson_title(lesson: Lesson) -> str:
    habit = habit_of(lesson)
    return habit_title(habit) if habit else _("Make {tile}", tile="2048")


def lesson_advice(lesson: Lesson) -> str:
    return _(_ADVICE[lesson])


def showing_line(lesson: Lesson, showing: Walkthrough) -> str:
    if showing.next_move is None:
        return fault_line(showing.verdict.broken) if showing.is_at_mistake else _(_MORALS[lesson])
    line = arrow_line(showing.next_move)
    return " ".join([_("First see what goes wrong."), line]) if showing.is_at_mistake else line


def arrow_line(move: str) -> str:
    # Translators: {direction} is Left, Up, Right or Down. The player is to swipe that way.
    return _("Follow the arrow: {direction}.", direction=_(DIRECTIONS[move]))


def goal_line(drill: Drill) -> str:
    tile = str(drill.target)
    match drill.aim:
        case Aim.CORNER:
            return _("Get your biggest tile back into a corner")
        case Aim.MAKE:
            return _("Make {tile}", tile=tile)
        case Aim.FILL:
            return _("Fill the bottom row with tiles of {tile} or more", tile=tile)
        case Aim.CLEAR:
            # Translators: a goal; merge until only so many tiles are on the board.
            return ngettext("Get down to {count} tile", "Get down to {count} tiles", drill.target)
        case Aim.HOLD:
            return ngettext(
                "Keep your corner for {count} move", "Keep your corner for {count} moves", drill.moves
            )


def drill_line(drill: Drill, verdict: Verdict) -> str:
    """While all goes well, it repeats the lesson."""
    match verdict.outcome:
        case Outcome.PASSED:
            return _("Well done!")
        case Outcome.STUCK:
            return _("No more moves")
        case Outcome.OUT_OF_MOVES:
            return _("You have used up your moves.")
        case Outcome.GOES_ON | Outcome.FAULT:
            return fault_line(verdict.broken) if verdict.broken else lesson_advice(drill.lesson)
