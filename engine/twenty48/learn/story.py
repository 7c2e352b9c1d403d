"""A review told as a short story, and "find the move", the puzzle that is made of its moment.

The game may be a friend's, so a sentence says "you" only where `is_own` allows it.
"""

from dataclasses import replace
from typing import NamedTuple

from twenty48.coach.advice import EQUAL_COST
from twenty48.coach.corner import SMALLEST_ANCHOR, has_corner_method
from twenty48.coach.moments import Moment
from twenty48.coach.review import Plot, Review
from twenty48.coach.wording import best_move_line, habit_title, reason_line, why_worse_line
from twenty48.i18n.text import DIRECTIONS, N_, _, formats
from twenty48.play.wording import goal_title
from twenty48.rules.position import is_stuck, try_move

_PLOTS = {
    Plot.CORNER_LOST: N_("The biggest tile left its corner at move {move} and never got back."),
    Plot.TURNED: N_("The game turned at move {move}."),
    # Translators: a "close call" is a moment of danger that the player got through.
    Plot.WON: N_("The closest call came at move {move}."),
    Plot.UNLUCKY: N_("Bad luck ended this game, not a slip."),
    # Translators: a "slip" is a move that was a mistake.
    Plot.SLIPPED: N_("The costliest slip came at move {move}."),
    Plot.FAULTLESS: N_("The coach found no slip."),
}


def praise_line(review: Review, *, is_own: bool = True) -> str:
    """What went well. It is empty for a game that had hardly begun."""
    if review.biggest < SMALLEST_ANCHOR:
        return ""
    if not is_own:
        # Translators: said of someone else's game. {tile} is its biggest tile.
        return _("This game reached {tile}.", tile=str(review.biggest))
    if review.mostly_kept_corner:
        return _("You made {tile}, and mostly kept your corner.", tile=str(review.biggest))
    return goal_title(review.biggest)


def plot_line(review: Review) -> str:
    """Where the game turned, and why."""
    moment = review.moment
    if moment and review.is_lost and max(moment.position.cells) == review.biggest >= moment.setup.goal:
        # Translators: {tile} is the next bigger tile, which the game never reached.
        line = _(
            "The chance of {tile} slipped away at move {move}.",
            tile=str(2 * review.biggest),
            move=moment.number,
        )
        return f"{line} {why_worse_line(moment, moment.played)}"
    line = _(_PLOTS[review.plot], move=moment.number if moment else 0)
    if moment and review.plot in (Plot.TURNED, Plot.SLIPPED):
        return f"{line} {why_worse_line(moment, moment.played)}"
    return line


def work_on_line(review: Review, *, is_own: bool = True) -> str:
    if not review.weakest_habit:
        return ""
    title = habit_title(review.weakest_habit)
    # Translators: {habit} is a piece of advice, such as "Keep your corner".
    return _("Next time: {habit}", habit=title) if is_own else _("Lesson: {title}", title=title)


def accuracy_line(review: Review) -> str:
    return _("Accuracy: {percent}", percent=formats().percent(review.accuracy))


def accuracy_meaning(size: int) -> str:
    if has_corner_method(size):
        return _("How close the moves came to the coach’s, and the biggest tile to a corner.")
    return _("How close the moves came to the coach’s.")


def played_line(move: str) -> str:
    return _("Played: {direction}", direction=_(DIRECTIONS[move]))


def better_line(move: str) -> str:
    return _("Better: {direction}", direction=_(DIRECTIONS[move]))


def answer_line(moment: Moment) -> str:
    """The best move at `moment`, and why."""
    return _with_reason(best_move_line(moment.best), moment, moment.best)


class Puzzle(NamedTuple):
    """How far the player has come in finding a good move at a moment."""

    moment: Moment
    is_own: bool = True
    tried: str | None = None
    answer: str | None = None
    """The good move that has been found or shown."""

    def after_trying(self, move: str) -> "Puzzle":
        return self._replace(tried=move, answer=move if _solves(self.moment, move) else None)

    def with_answer_shown(self) -> "Puzzle":
        return self._replace(tried=None, answer=self.moment.best)

    @property
    def line(self) -> str:
        """The question, the verdict on a try, or the answer."""
        moment, move = self.moment, self.tried
        if move is None:
            if self.answer:
                return answer_line(moment)
            if moment.was_best:
                return _("Can you find the best move? Swipe to try.")
            return _("Can you find a better move? Swipe to try.")
        if self.answer:
            # Translators: praise for finding a good move.
            return _with_reason(_("Well found!"), moment, move)
        if not (after := try_move(moment.setup, moment.position, move)):
            return _("That move changes nothing.")
        opening = _("That is what you played.") if self.is_own and move == moment.played else _("Not quite.")
        why = _("That move ends the game.") if is_stuck(moment.setup, after.cells) else None
        return f"{opening} {why or why_worse_line(moment, move)}"


def _solves(moment: Moment, move: str) -> bool:
    """A move as good as the coach's does. So does one that mends the named fault, and is no slip itself."""
    if move not in moment.costs:
        return False
    if moment.costs[move] <= EQUAL_COST:
        return True
    choice, habit = moment.choice(), moment.habit
    mends = habit is None or choice.mark(habit, move) > choice.mark(habit, moment.played)
    return mends and moment.costs[move] <= moment.cost / 2 and not replace(moment, played=move).is_slip


def _with_reason(line: str, moment: Moment, move: str) -> str:
    reason = moment.why(move)
    return f"{line} {reason_line(reason)}" if reason else line
