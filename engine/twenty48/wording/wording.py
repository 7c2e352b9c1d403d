"""The words for things that both front ends show."""

from twenty48.backup.backup import Contents
from twenty48.games.slots import DAILY, Slot
from twenty48.i18n.text import N_, _, formats, ngettext, number
from twenty48.play.overview import OverallStatistics, PageStatistics
from twenty48.progress.achievements import Achievement
from twenty48.rules.rulesets import BOARDS, CASCADE
from twenty48.saves.entries import Trouble

# Translators: the direction of a move.
DIRECTIONS = {"L": N_("Left"), "U": N_("Up"), "R": N_("Right"), "D": N_("Down")}

PRIZES = {
    "crown": N_("You earned a crown!"),
    "pumpkin": N_("You earned a pumpkin!"),
    "present": N_("You earned a present!"),
}

# By the name of the coach's `Reason`, so that showing text does not load the coach.
REASONS = {
    "KEEPS_CORNER": N_("It keeps the corner."),
    "KEEPS_ROW": N_("It keeps the row full."),
    "SETS_UP_MERGE": N_("It sets up a merge."),
    "AVOIDS_END": N_("It avoids a likely end."),
}

TROUBLES = {
    Trouble.CANNOT_SAVE: N_("The game cannot save here: storage is blocked or full. You can still play."),
    Trouble.DAMAGED: N_("Part of your save was damaged and has been set aside. The rest is safe."),
    Trouble.TOO_NEW: N_(
        "Your save comes from a newer Twenty48. Update the game; until then nothing is saved."
    ),
}

HINT_WARNING = N_(
    "A game that takes a hint is marked. From then on it sets no best and earns no achievement."
)
GIVE_UP_QUESTION = N_("Give up this game?")
NO_MORE_MOVES = N_("No more moves")
CASCADE_RULES = N_("In Cascade, merges chain within one move, each scores 100, and 2048 wins the game.")


def goal_title(tile: int) -> str:
    # Translators: {tile} is the number on a tile, such as 2048.
    return _("You made {tile}!", tile=str(tile))


def hint_line(move: str, reason: str | None) -> str:
    best = _("Best move: {direction}.", direction=_(DIRECTIONS[move]))
    return f"{best} {_(REASONS[reason])}" if reason else best


def page_name(page: str) -> str:
    if page == DAILY:
        return _("Daily board")
    rules, size = BOARDS[page]
    # Translators: the rule set in which merges set each other off like a waterfall.
    return _("Cascade") if rules is CASCADE else f"{size}×{size}"


def slot_name(slot: Slot) -> str:
    if slot.page:
        return page_name(slot.page)
    # Translators: "Linked game" is one opened from a link; "Practice" (a noun) sets no records.
    return _("Linked game") if slot.setup else _("Practice")


def achievement_name(achievement: Achievement) -> str:
    measure, count = achievement
    return {
        "tile": lambda: _("Make a {tile} tile", tile=str(count)),
        "score": lambda: _("Score {score} in one game", score=count),
        "games": lambda: ngettext("Play {count} game to the end", "Play {count} games to the end", count),
        "dailies": lambda: ngettext("Finish {count} daily board", "Finish {count} daily boards", count),
        "pumpkin": lambda: ngettext("Collect {count} pumpkin", "Collect {count} pumpkins", count),
        "present": lambda: ngettext("Collect {count} present", "Collect {count} presents", count),
    }[measure]()


def achieved_line(achievement: Achievement) -> str:
    return _("Achievement: {name}", name=achievement_name(achievement))


def streak_line(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def overall_figures(overall: OverallStatistics) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(overall.games)),
        (_("Best score"), number(overall.best)),
        (_("Biggest tile"), str(overall.tile)),
        (_("Daily boards finished"), number(overall.dailies)),
        (_("Moves made"), number(overall.moves)),
        (_("Time played"), formats().duration(overall.seconds)),
    ]


def page_figures(page: PageStatistics) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(page.games)),
        (_("Best score"), number(page.best)),
        (_("Average score"), number(page.average)),
        (_("Biggest tile"), str(page.tile)),
    ]


def backup_figures(contents: Contents) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(contents.overall.games)),
        (_("Best score"), number(contents.overall.best)),
        (_("Daily boards finished"), number(contents.overall.dailies)),
        (_("Games in progress"), number(contents.games_in_hand)),
    ]
