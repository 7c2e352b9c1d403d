"""A review, told as a short story."""

from twenty48.coach.corner import SMALLEST_ANCHOR, has_corner_method
from twenty48.coach.moments import Moment
from twenty48.coach.review import Plot, Review
from twenty48.coach.wording import best_move_line, fault_line, habit_title, reason_line
from twenty48.i18n.text import DIRECTIONS, N_, _, formats
from twenty48.play.wording import goal_title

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


def played_line(move: str) -> str:
    return _("Played: {direction}", direction=_(DIRECTIONS[move]))


def better_line(move: str) -> str:
    return _("Better: {direction}", direction=_(DIRECTIONS[move]))


def answer_line(moment: Moment) -> str:
    """The best move at `moment`, and why."""
    return _with_reason(best_move_line(moment.best), moment, moment.best)


def verdict_line(moment: Moment, move: str) -> str:
    """The answer to a move that the player tries at `moment`."""
    if move not in moment.costs:
        return _("That move changes nothing.")
    if moment.is_answer(move):
        # Translators: praise for finding a good move.
        return _with_reason(_("Well found!"), moment, move)
    opening = _("That is what you played.") if move == moment.played else _("Not quite.")
    return f"{opening} {fault_line(moment.fault(move))}"


def _with_reason(line: str, moment: Moment, move: str) -> str:
    reason = moment.why(move)
    return f"{line} {reason_line(reason)}" if reason else line
