"""The names of boards, games, directions, achievements and themes."""

from twenty48.i18n.text import BETWEEN, N_, _, formats, ngettext, number
from twenty48.play import modes
from twenty48.play.game import Game
from twenty48.play.slots import Slot
from twenty48.records.achievements import Achievement
from twenty48.rules.rulesets import BOARDS, CASCADE

CASCADE_RULES = N_("In Cascade, merges chain within one move, each scores 100, and 2048 wins the game.")

SCHEME_NAMES = {
    # Translators: the colour scheme that follows the device's light or dark mode.
    "auto": N_("Automatic"),
    # Translators: a colour scheme.
    "light": N_("Light"),
    # Translators: a colour scheme.
    "dark": N_("Dark"),
    # Translators: a colour scheme.
    "ocean": N_("Ocean"),
    # Translators: a pink colour scheme.
    "blossom": N_("Blossom"),
    "halloween": N_("Halloween"),
    "christmas": N_("Christmas"),
}


def category_name(category: str) -> str:
    """The name of a board, or of the daily board."""
    if category == modes.DAILY.name:
        return _("Daily board")
    rules, size = BOARDS[category]
    # Translators: the rule set in which merges set each other off like a waterfall.
    return _("Cascade") if rules is CASCADE else f"{size}×{size}"


def slot_name(slot: Slot) -> str:
    return _(slot.mode.title) if slot.mode.title else category_name(slot.name)


def game_title(game: Game) -> str:
    which = formats().short_day(game.slot.day) if game.slot.day else category_name(game.setup.board)
    return BETWEEN.join(dict.fromkeys([slot_name(game.slot), which]))


def game_line(game: Game) -> str:
    """Enough to tell a game from the player's others, such as "Linked game · 5×5 · Score 1,204"."""
    return f"{game_title(game)}{BETWEEN}{_('Score')} {number(game.position.score)}"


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
