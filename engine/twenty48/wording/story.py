"""A review, told as a short story."""

from twenty48.coach.corner import SMALLEST_ANCHOR, has_corner_method
from twenty48.coach.moments import Moment
from twenty48.coach.story import Plot, Review
from twenty48.i18n.text import N_, _, formats
from twenty48.wording.endings import goal_title
from twenty48.wording.habits import habit_title
from twenty48.wording.hints import fault_line, reason_line
from twenty48.wording.names import DIRECTIONS

_PLOTS = {
    Plot.CORNER_LOST: N_("Your biggest tile lost its corner at move {move} and never got it back."),
    Plot.TURNED: N_("The game turned at move {move}."),
    # Translators: a "close call" is a moment of danger that the player got through.
    Plot.WON: N_("Your closest call came at move {move}."),
    Plot.UNLUCKY: N_("You were unlucky: no slip of yours ended this game."),
    # Translators: a "slip" is a move that was a mistake.
    Plot.SLIPPED: N_("Your costliest slip came at move {move}."),
    Plot.FAULTLESS: N_("The coach found no slip."),
}


def praise_line(review: Review) -> str:
    """What went well. It is empty for a game that had hardly begun."""
    if review.mostly_kept_corner:
        return _("You made {tile}, and mostly kept your corner.", tile=str(review.biggest))
    return goal_title(review.biggest) if review.biggest >= SMALLEST_ANCHOR else ""


def plot_line(review: Review) -> str:
    """Where the game turned, and why."""
    moment = review.moment
    if moment is None:
        return _(_PLOTS[review.plot])
    tile = max(moment.position.cells)
    if review.plot is Plot.CORNER_LOST and tile == review.biggest:
        return _(
            "Your {tile} left its corner at move {move} and never got back.",
            tile=str(tile),
            move=moment.number,
        )
    line = _(_PLOTS[review.plot], move=moment.number)
    return (
        f"{line} {fault_line(moment.habit)}"
        if moment.habit and review.plot in (Plot.TURNED, Plot.SLIPPED)
        else line
    )


def work_on_line(review: Review) -> str:
    # Translators: {habit} is a piece of advice, such as "Keep your corner".
    return _("Next time: {habit}", habit=habit_title(review.weakest_habit)) if review.weakest_habit else ""


def accuracy_line(review: Review) -> str:
    return _("Accuracy: {percent}", percent=formats().percent(review.accuracy))


def accuracy_meaning(size: int) -> str:
    if has_corner_method(size):
        return _("How close your moves came to the coach’s, and your biggest tile to a corner.")
    return _("How close your moves came to the coach’s.")


def played_line(moment: Moment) -> str:
    return _("Played: {direction}", direction=_(DIRECTIONS[moment.played]))


def why_line(moment: Moment, move: str) -> str:
    """Why `move` is good. It is empty where nothing plain sets it apart."""
    reason = moment.why(move)
    return reason_line(reason) if reason else ""


def verdict_line(moment: Moment, move: str) -> str:
    """The answer to a legal move that the player tries at `moment`."""
    if moment.is_answer(move):
        return " ".join(filter(None, [_("Well found!"), why_line(moment, move)]))
    opening = _("That is what you played.") if move == moment.played else _("Not quite.")
    return f"{opening} {fault_line(moment.fault(move))}"
