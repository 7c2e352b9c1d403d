"""The boxes that open over a game."""

from typing import NamedTuple

from twenty48.games.modes import DAILY
from twenty48.i18n.text import _, formats
from twenty48.play.events import Ask, Ending, Question
from twenty48.wording.endings import ending_words, goal_title
from twenty48.wording.questions import question_words
from twenty48_web.views.actions import AGREE, CLOSE, MENU, NEW_GAME, REVIEW, SHARE_REPLAY, UNDO, Action
from twenty48_web.views.board import lone_tile
from twenty48_web.views.parts import box, button, cancel_button, figures, icon
from twenty48_web.views.tree import Tree, h

SHARE_DAILY = Action("share_daily")
OPEN_TODAY = Action("daily")


class EndModel(NamedTuple):
    ending: Ending
    minutes_to_next_board: int | None = None
    """This is told only on today's board."""
    has_new_board: bool = False
    """Whether midnight has passed since the board was opened."""


def question_box(question: Question) -> Tree:
    title, lines, yes = question_words(question)
    agree = button(yes, AGREE, ".danger" if question.ask is Ask.MAKE_ROOM else ".primary")
    return box(title, *(h("p", line) for line in lines), h("div.actions", agree, cancel_button()))


def goal_box(tile: int) -> Tree:
    return box(
        goal_title(tile),
        h("div.trophy", lone_tile(tile)),
        h("p", _("How far can you take it?")),
        h("div.actions", button(_("Keep going"), CLOSE, ".primary")),
    )


def end_box(model: EndModel) -> Tree:
    game, minutes = model.ending.game, model.minutes_to_next_board
    words = ending_words(model.ending, _("Best"))
    is_daily = game.slot.mode is DAILY
    share = button(_("Share"), SHARE_DAILY, ".quiet", "share") if is_daily else share_replay_button()
    # Translators: a button that opens the daily board that has just come out.
    go_on = (_("Play the new board"), OPEN_TODAY) if model.has_new_board else (_("New game"), NEW_GAME)
    return box(
        words.title,
        *(h("p.headline", icon(symbol), h("span", line)) for line, symbol in words.headlines),
        figures(words.figures),
        h(
            "div.actions",
            button(*go_on, ".primary"),
            button(_("Undo"), UNDO, symbol="undo") if game.can_undo or game.can_earn_undo else None,
        ),
        h("div.extras", share, review_button(), button(_("Menu"), MENU, ".quiet", "home")),
        None if minutes is None else h("p.fine", next_board_line(minutes), id="countdown"),
    )


def next_board_line(minutes: int) -> str:
    """This is empty until Babel can write the duration."""
    if not formats().is_localized:
        return ""
    # Translators: {duration} is like "5 hr 12 min".
    return _("Next board in {duration}", duration=formats().duration(minutes * 60))


def share_replay_button() -> Tree:
    return button(_("Share replay"), SHARE_REPLAY, ".quiet", "share")


def review_button() -> Tree:
    # Translators: the coach's analysis of a game; a button and a screen title.
    return button(_("Review"), REVIEW, ".quiet", "chart")
