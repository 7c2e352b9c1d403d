"""What the coach says about a habit and about a move."""

from twenty48.coach.advice import SLIP_COST, Advice
from twenty48.coach.habits import Habit
from twenty48.coach.moments import Moment
from twenty48.coach.reasons import Fact, Reason
from twenty48.i18n.text import BETWEEN, DIRECTIONS, N_, _

_TITLES = {
    Habit.CORNER: N_("Keep your corner"),
    Habit.SAFE: N_("Play safe on a full board"),
    Habit.ESCAPE: N_("Leave yourself a way out"),
    Habit.CHAIN: N_("Keep big tiles in order"),
    Habit.AHEAD: N_("Look one move ahead"),
    Habit.ROW: N_("Fill the corner’s row"),
    Habit.TIDY: N_("Clear small tiles"),
}


def habit_title(habit: Habit) -> str:
    return _(_TITLES[habit])


def kept_line(habit: Habit, move: int) -> str:
    # Translators: said while the coach plays. {habit} is a piece of advice, such as "Keep your corner".
    return _("The habit at move {move}: {habit}", move=move, habit=habit_title(habit))


# Translators: "It" is a move. {tile} is the number on a tile, such as 256.
_MAKES_TILE = N_("It makes {tile}.")
_REASONS = {
    Fact.ONLY_MOVE: N_("It is the only move."),
    Fact.WINS: _MAKES_TILE,
    Fact.AVOIDS_END: N_("It avoids a likely end."),
    Fact.KEEPS_CORNER: N_("It keeps the {tile} in its corner."),
    Fact.CANNOT_END: N_("After it, no new tile can end the game."),
    Fact.LEAVES_SAFE_MOVE: N_("It leaves a safe next move, whatever tile comes."),
    Fact.TAKES_CORNER: N_("It puts the {tile} in a corner."),
    Fact.LEAVES_WAY_OUT: N_("After it, no new tile can force the {tile} out."),
    Fact.KEEPS_ORDER: N_("It keeps the big tiles in order."),
    Fact.KEEPS_ROW: N_("It keeps the corner’s row full."),
    Fact.FILLS_ROW: N_("It fills the corner’s row."),
    # Translators: the chain is the line of tiles that fall in value away from the corner.
    Fact.GROWS_CHAIN: N_("It builds the chain from the corner."),
    Fact.MERGES: _MAKES_TILE,
    Fact.SETS_UP_MERGE: N_("It puts {tile} beside {tile}, ready to merge."),
    Fact.PREPARES_CHAIN: N_("It lets the next move build the chain."),
    Fact.MAKES_ROOM: N_("No move clears more tiles."),
    Fact.PREPARES_ROOM: N_("It lines up a merge for the next move."),
    Fact.BRINGS_ALIKE_TOGETHER: N_("It leaves similar tiles side by side."),
    # Translators: "It" is a move, and {direction} is another move, such as "Down".
    Fact.LOWERS_RISK: N_("It is less likely to end the game soon than {direction}."),
    # Translators: "It" is a move, and {direction} is another move, such as "Down".
    Fact.NEARS_CORNER: N_("It leaves the {tile} nearer a corner than {direction} does."),
    # Translators: "It" is a move, and {direction} is another move, such as "Down".
    Fact.TRAPS_FEWER: N_("It traps fewer tiles among bigger ones than {direction} does."),
    Fact.JOINS_BIGGEST: N_("It leaves the two biggest tiles side by side."),
    # Translators: "It" is a move, and {direction} is another move, such as "Down".
    Fact.GAINS_LITTLE: N_("It is only a little better than {direction}."),
}
_COLUMN_REASONS = {
    Fact.KEEPS_ROW: N_("It keeps the corner’s column full."),
    Fact.FILLS_ROW: N_("It fills the corner’s column."),
}
_FAULTS = {
    Habit.CORNER: N_("That move leaves the biggest tile out of its corner."),
    Habit.SAFE: N_("That move risks the end of the game."),
    Habit.ESCAPE: N_("After that move, a new tile can force the biggest tile out of its corner."),
    Habit.CHAIN: N_("That move pushes a big tile out of line."),
    Habit.AHEAD: N_("That move misses a chance to build a chain from the corner."),
    Habit.ROW: N_("That move leaves the edge by the corner weaker than it could be."),
    Habit.TIDY: N_("That move misses a chance to clear more tiles in two moves."),
    None: N_("The coach sees a better move."),
}


def reason_line(reason: Reason) -> str:
    if reason.is_made:
        # Translators: "It" is a move. {tile} is the number on a tile, such as 256.
        return _("It makes the {tile} in the corner.", tile=str(reason.tile))
    message = (_COLUMN_REASONS if reason.is_column else _REASONS)[reason.fact]
    return _(message, tile=str(reason.tile), direction=_(DIRECTIONS[reason.rival]) if reason.rival else "")


def fault_line(habit: Habit | None) -> str:
    return _(_FAULTS[habit])


def why_worse_line(moment: Moment, move: str) -> str:
    """Why `move` is worse than the coach's, without giving the coach's away."""
    if habit := moment.fault(move):
        return fault_line(habit)
    if reason := moment.why(moment.better, than=move):
        return f"{fault_line(None)} {reason_line(reason)}"
    return _("That move is only a little worse.") if moment.costs[move] < SLIP_COST else fault_line(None)


def best_move_line(move: str) -> str:
    return _("Best move: {direction}.", direction=_(DIRECTIONS[move]))


def hint_line(advice: Advice) -> str:
    """The move and its one reason, or the moves that are equally good."""
    if advice.move is None:
        return ""
    best = best_move_line(advice.move)
    if advice.equals:
        moves = BETWEEN.join(_(DIRECTIONS[move]) for move in advice.equals)
        # Translators: follows "Best move: Left." {directions} is one or more other moves, such as "Down".
        equals = _("Just as good: {directions}.", directions=moves)
        return f"{best} {equals}"
    return f"{best} {reason_line(advice.reasons[0])}" if advice.reasons else best
