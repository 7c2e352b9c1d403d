"""Home's view."""

from datetime import date
from typing import NamedTuple

from twenty48.daily.calendar import CROWN, prize_for
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import BETWEEN, N_, _, explain, game_name, number
from twenty48.learn.course import BASICS, Course, Part
from twenty48.play import names
from twenty48.play.game import Game
from twenty48.play.mascot import Mood
from twenty48.play.modes import Slot
from twenty48.play.names import streak_line
from twenty48.rules.rulesets import BIG_BOARDS, BOARDS, CASCADE
from twenty48.settings import Settings
from twenty48.sharing.links import Place, ToCalendar, ToGame, ToStatistics, format_link
from twenty48_web.components import controls, phrases
from twenty48_web.components.board.view import board_picture
from twenty48_web.components.controls import button, control, dialog, icon, link
from twenty48_web.components.game_dialogs import OPEN_TODAY, next_board_line
from twenty48_web.components.zip import zip_figure
from twenty48_web.markup.actions import Action, Choice
from twenty48_web.markup.tree import Tree, h

PLAY = Action("play")
CHOOSE_BOARD = Choice("choose_board", str)
SHOW_BIG_BOARDS = Action("big_boards")
PASTE_BACKUP = Action("paste")
INSTALL = Action("install")
UPDATE = Action("update")

# Translators: a button and its dialog, which offer the sizes 7×7 and 8×8.
_BIG_BOARDS_TITLE = N_("Bigger boards")
_BLANK_LINE = "\u00a0"
_SHORT_NAME = 10
"""A name of more letters is set in smaller type."""


class Today(NamedTuple):
    date: date
    is_crowned: bool
    is_under_way: bool
    best: int
    stars: int
    streak: int
    waiting: Slot | None
    """Yesterday's board, if its game is unfinished."""
    minutes_to_next_board: int


class HomeModel(NamedTuple):
    language: str
    settings: Settings = Settings()
    game: Game | None = None
    """The game to continue."""
    busy_boards: frozenset[str] = frozenset()
    linked_game: Game | None = None
    course: Course = Course()
    course_part: Part = BASICS
    installs_by_hand: bool = False
    offers_paste: bool = False
    today: Today | None = None
    """The screen cached for a later start has none, since the day may be another by then."""
    can_install: bool = False
    has_update: bool = False
    refusal: Twenty48Error | None = None
    """Why a link led here instead of where it pointed."""


def home_screen(model: HomeModel) -> Tree:
    board = model.settings.board
    play = h(
        "div.home-play",
        # The two share one row of fixed height, so that the chooser below stays under the finger.
        h(
            "div.home-start",
            _continue(model.game) if model.game else None,
            # Translators: a verb; starts a new game.
            button(_("Play"), PLAY, ".big" if model.game else ".big.primary", "play"),
        ),
        _boards(*(_board(name, model) for name in BOARDS if name not in BIG_BOARDS), _big_boards(model)),
        h("p.fine", _(names.CASCADE_RULES)) if BOARDS[board][0] is CASCADE else None,
    )
    waiting = model.today.waiting if model.today else None
    reminder = waiting and link(_("Yesterday’s game is waiting"), ToGame(waiting), ".quiet", "play")
    places = h(
        "nav.home-places",
        _learn(model.course, model.course_part),
        _daily(model.today),
        link(_("Calendar"), ToCalendar(), ".place.calendar-link", "calendar"),
        # The wrapper stays, so that midnight redraws no neighbour in the middle of a tap.
        h("div.waiting", reminder, hidden=not reminder),
        link(_("Achievements"), Place.ACHIEVEMENTS, ".place", "trophy"),
        link(_("Statistics"), ToStatistics(), ".place", "chart"),
        link(_("Settings"), Place.SETTINGS, ".place", "sliders"),
        link(_("How to play"), Place.HELP, ".place", "help"),
    )
    banner = h("p.banner", explain(model.refusal), role="alert") if model.refusal else None
    return h("div.home", _hero(model.settings.zip), banner, play, places, _footer(model))


def _learn(course: Course, part: Part) -> Tree:
    # Translators: stands beside "Learn", and tells what the lessons are for.
    purpose = _("How to make 2048") if part is BASICS else phrases.after_2048_title()
    done = course.lessons_done(part)
    note = phrases.lessons_done_line(course, part) if done else purpose
    marks = (h("i.on" if lesson < done else "i") for lesson in range(len(part)))
    return h(
        "a.button.place.learn-link",
        icon("bulb"),
        h("span.words", h("b", phrases.learn_title()), h("small.muted", note)),
        h("span.dots", *marks, aria_hidden=True),
        href=f"#{format_link(Place.LEARN)}",
    )


def _hero(with_zip: bool) -> Tree:
    name = game_name()
    digits = (h(f"span.tile.t{rank}", digit) for rank, digit in zip((3, 4, 8, 11), "2048", strict=True))
    return h(
        "header.hero",
        h("div.logo", *digits, aria_hidden=True),
        h("h1.long" if len(name) > _SHORT_NAME else "h1", name, id="title", tabindex=-1, dir="auto"),
        zip_figure(Mood.WAVING) if with_zip else None,
        dir="ltr",
    )


def _boards(*choices: Tree) -> Tree:
    # Translators: labels the choice of board size.
    return h("div.segments", *choices, role="group", aria_label=_("Board"))


def _big_boards(model: HomeModel) -> Tree:
    """One button stands for them all, and bears the name of the one that is chosen."""
    board = model.settings.board
    chosen = names.category_name(board) if board in BIG_BOARDS else ""
    return control(
        ".has-game" if model.busy_boards.intersection(BIG_BOARDS) else "",
        SHOW_BIG_BOARDS,
        chosen or "…",
        aria_label=BETWEEN.join(filter(None, [chosen, _(_BIG_BOARDS_TITLE)])),
        aria_pressed=bool(chosen),
        aria_haspopup="dialog",
    )


def big_boards_dialog(model: HomeModel) -> Tree:
    choices = _boards(*(_board(name, model) for name in BIG_BOARDS))
    return dialog(_(_BIG_BOARDS_TITLE), choices, controls.or_cancel())


def _board(name: str, model: HomeModel) -> Tree:
    is_busy = name in model.busy_boards
    return control(
        ".has-game" if is_busy else "",
        CHOOSE_BOARD(name),
        names.category_name(name),
        aria_pressed=name == model.settings.board,
        aria_description=_("In progress") if is_busy else None,
    )


def _continue(game: Game) -> Tree:
    return h(
        "a.button.primary.feature",
        h("span.words", h("b", _("Continue")), h("small", names.game_line(game))),
        board_picture(game.position.cells, described=False),
        href=f"#{format_link(ToGame(game.slot))}",
    )


def _daily(today: Today | None) -> Tree:
    words = h(
        "span.words",
        h("b", _("Daily board")),
        h("small", _daily_state(today) if today else _BLANK_LINE),
        h(
            "small",
            streak_line(today.streak) if today and (today.streak or not today.waiting) else _BLANK_LINE,
        ),
        h("small.countdown", next_board_line(today.minutes_to_next_board) if today else ""),
    )
    style = ".prize" if today and today.is_crowned else ".prize.unearned"
    symbol = prize_for(today.date) if today else CROWN
    prize = h("span.day-prize", icon(symbol, style), controls.star_row(today.stars) if today else None)
    return control(".button.feature.daily-link", OPEN_TODAY, words, prize)


def _daily_state(today: Today) -> str:
    if today.is_under_way:
        # Translators: the state of today's daily board.
        return _("In progress")
    if today.is_crowned:
        # Translators: the state of today's daily board.
        return BETWEEN.join([_("Finished"), number(today.best)])
    # Translators: the state of today's daily board.
    return _("Best so far: {score}", score=today.best) if today.best else _("Not played yet")


def _footer(model: HomeModel) -> Tree:
    linked = model.linked_game
    return h(
        "footer.home-foot",
        link(names.game_line(linked), ToGame(linked.slot), ".quiet", "play") if linked else None,
        button(_("Paste a backup"), PASTE_BACKUP, ".quiet", "upload") if model.offers_paste else None,
        controls.language_button(model.language, ".quiet"),
        button(_("Install app"), INSTALL, ".quiet", "download") if model.can_install else None,
        button(_("Update now"), UPDATE, ".quiet", "restart") if model.has_update else None,
        h("p.fine", phrases.install_by_hand_line()) if model.installs_by_hand else None,
    )
