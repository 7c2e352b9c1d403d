"""The names of boards, games, achievements and themes, and records as labelled figures."""

from twenty48.daily.days import STAR_TILES
from twenty48.i18n.text import BETWEEN, N_, _, formats, ngettext, number
from twenty48.play import modes
from twenty48.play.game import Game
from twenty48.play.modes import Slot
from twenty48.play.overview import CategoryStatistics, OverallStatistics
from twenty48.records.achievements import Achievement
from twenty48.rules.board import Cells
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


def streak_line(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def star_marks(stars: int) -> str:
    return "★" * stars + "☆" * (len(STAR_TILES) - stars)


def stars_words(stars: int) -> str:
    # Translators: how many of a daily board's three stars the player has.
    return ngettext("{count} star", "{count} stars", stars)


def next_star_line(stars: int) -> str:
    if stars < len(STAR_TILES):
        # Translators: {tile} is the tile that earns a daily board's next star, such as 1024.
        return _("Next star: make {tile}", tile=str(STAR_TILES[stars]))
    return _("All three stars for this day!")


def clock_face(milliseconds: int) -> str:
    """Such as 4:07 or 1:04:07. It is rounded up, so that no time is understated."""
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def result_facts(cells: Cells, *, without_undo: bool) -> list[str]:
    """What a shared result says of its game, beside the score."""
    return [_("Biggest tile: {tile}", tile=str(max(cells))), *([no_undo_words()] if without_undo else [])]


def no_undo_words() -> str:
    # Translators: praises a game in which the player took no move back.
    return _("No undo")


def left_out_line(*, is_overall: bool) -> str:
    """Says why the figures of Statistics may seem to disagree."""
    hints = _("A game with hints counts as played, but sets no best score or biggest tile.")
    cascade = _("The best score leaves out Cascade.")
    return f"{hints} {cascade}" if is_overall else hints


def overall_figures(overall: OverallStatistics) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(overall.games)),
        (_("Best score"), number(overall.best)),
        (_("Biggest tile"), str(overall.tile)),
        (_("Daily boards finished"), number(overall.dailies)),
        (_("Moves made"), number(overall.moves)),
        (_("Time played"), formats().duration(overall.seconds)),
    ]


def category_figures(category: CategoryStatistics) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(category.games)),
        (_("Best score"), number(category.best)),
        (_("Best without undo"), number(category.best_without_undo)),
        (_("Average score"), number(category.average)),
        (_("Biggest tile"), str(category.tile)),
    ]
