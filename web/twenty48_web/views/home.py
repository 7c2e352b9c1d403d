"""Home."""

from typing import NamedTuple

from twenty48.games.slots import board_slot, daily_slot
from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import _, number
from twenty48.play import overview
from twenty48.play.links import fragment_for
from twenty48.play.mascot import Mood
from twenty48.play.session import Session
from twenty48.progress.seasons import prize_for
from twenty48.rules.rulesets import BOARDS, CASCADE
from twenty48.wording import wording
from twenty48_web.views.board import board_picture
from twenty48_web.views.game_boxes import next_board_line
from twenty48_web.views.parts import box, button, close_button, icon, link, segments
from twenty48_web.views.tree import Tree, h
from twenty48_web.views.zip import zip_figure

NAME = "Twenty48"


class Device(NamedTuple):
    language: str
    can_install: bool = False
    installs_by_hand: bool = False
    has_update: bool = False


def home_screen(session: Session, device: Device, complaint: str = "") -> Tree:
    """`complaint` says why a link led here instead of where it pointed."""
    board = session.profile.settings.board
    resume = _continue(session, board)
    boards = {name: wording.page_name(name) for name in BOARDS}
    play = h(
        "div.home-play",
        resume,
        # Translators: a verb; starts a new game.
        button(_("Play"), "play", ".big" if resume else ".big.primary", "play"),
        # Translators: labels the choice of board size.
        segments(_("Board"), "choose_board", boards, board),
        h("p.fine", _(wording.CASCADE_RULES)) if BOARDS[board][0] is CASCADE else None,
    )
    places = h(
        "nav.home-places",
        _daily(session),
        link(_("Calendar"), "calendar", ".place.calendar-link", "calendar"),
        link(_("Achievements"), "achievements", ".place", "trophy"),
        link(_("Statistics"), "statistics", ".place", "chart"),
        link(_("Settings"), "settings", ".place", "sliders"),
        link(_("How to play"), "help", ".place", "help"),
    )
    return h(
        "div.home",
        _hero(session.profile.settings.zip),
        h("p.banner", complaint, role="alert") if complaint else None,
        play,
        places,
        _footer(device),
    )


def _hero(with_zip: bool) -> Tree:
    digits = (h(f"span.tile.t{rank}", digit) for rank, digit in zip((3, 4, 8, 11), "2048", strict=True))
    return h(
        "header.hero",
        h("div.logo", *digits, aria_hidden=True),
        h("h1", NAME, id="title", tabindex=-1),
        zip_figure(Mood.WAVING) if with_zip else None,
        dir="ltr",
    )


def _continue(session: Session, board: str) -> Tree | None:
    slot = board_slot(board)
    game = session.profile.games.load(slot)
    if game is None or game.is_over:
        return None
    detail = f"{_('Score')} {number(game.position.score)}"
    return h(
        "a.button.primary.feature",
        h("span.words", h("b", _("Continue")), h("small", detail)),
        board_picture(game.position.cells, described=False),
        href=f"#{fragment_for(slot)}",
    )


def _daily(session: Session) -> Tree:
    today, profile = session.today, session.profile
    game = profile.games.load(daily_slot(today))
    is_crowned = profile.days.is_crowned(today)
    if is_crowned:
        # Translators: the state of today's daily board.
        state = _("Finished")
    else:
        # Translators: the state of today's daily board.
        state = _("In progress") if game and game.is_begun else _("Not played yet")
    words = h(
        "span.words",
        h("b", _("Daily board")),
        h("small", state),
        h("small", wording.streak_line(overview.streak(profile, today))),
        h("small.countdown", next_board_line(session)),
    )
    prize = icon(prize_for(today), ".prize") if is_crowned else icon("crown", ".prize.unearned")
    return h("button.button.feature.daily-link", words, prize, type="button", data_action="daily")


def _footer(device: Device) -> Tree:
    name = LANGUAGES[device.language].name
    return h(
        "footer.home-foot",
        button(name, "languages", ".quiet", "globe", aria_label=f"{_('Language')}: {name}"),
        button(_("Install app"), "install", ".quiet", "download") if device.can_install else None,
        button(_("Update now"), "update", ".quiet", "restart") if device.has_update else None,
        h("p.fine", install_by_hand_line()) if device.installs_by_hand else None,
    )


def install_by_hand_line() -> str:
    # Translators: use the words of Safari's own menus.
    return _("To install on iPhone or iPad, tap Share, then Add to Home Screen.")


def language_box(chosen: str) -> Tree:
    choices = (
        button(name, "choose_language", data_value=code, lang=code, aria_pressed=code == chosen)
        for code, name, _rtl in LANGUAGES.values()
    )
    return box(_("Language"), h("div.languages", *choices), h("div.actions", close_button()))
