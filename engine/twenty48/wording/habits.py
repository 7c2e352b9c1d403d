"""The name of each habit, as a piece of advice."""

from twenty48.coach.habits import Habit
from twenty48.i18n.text import N_, _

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
