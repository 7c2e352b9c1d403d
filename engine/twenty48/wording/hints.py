"""The words of a hint."""

from twenty48.i18n.text import N_, _
from twenty48.wording.names import DIRECTIONS

# By the name of the coach's `Reason`, so that showing text does not load the coach.
REASONS = {
    "KEEPS_CORNER": N_("It keeps the corner."),
    "KEEPS_ROW": N_("It keeps the row full."),
    "SETS_UP_MERGE": N_("It sets up a merge."),
    "AVOIDS_END": N_("It avoids a likely end."),
}


def hint_line(move: str, reason: str | None) -> str:
    best = _("Best move: {direction}.", direction=_(DIRECTIONS[move]))
    return f"{best} {_(REASONS[reason])}" if reason else best
