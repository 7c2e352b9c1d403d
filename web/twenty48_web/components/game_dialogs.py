"""The dialogs of a game: its questions, its goal and its end. Home asks the same questions."""

from twenty48.i18n.text import _, formats
from twenty48.learn.course import Lesson
from twenty48.learn.lessons import lesson_title
from twenty48.play.events import Ask, Ending, Question
from twenty48.play.wording import Headline, ending_words, goal_title, prize_headline, question_words
from twenty48.sharing.links import ToLesson
from twenty48_web.components import controls
from twenty48_web.components.board.view import lone_tile
from twenty48_web.components.controls import button, dialog, icon, icon_button, link
from twenty48_web.markup.actions import AGREE, CLOSE, MENU, NEW_GAME, REVIEW, SHARE_REPLAY, UNDO, Action
from twenty48_web.markup.tree import Tree, h

SHARE_DAILY = Action("share_daily")
OPEN_TODAY = Action("daily")


def question_dialog(question: Question) -> Tree:
    title, lines, yes = question_words(question)
    agree = button(yes, AGREE, ".danger" if question.ask is Ask.MAKE_ROOM else ".primary")
    return dialog(title, *(h("p", line) for line in lines), controls.or_cancel(agree))


def goal_dialog(tile: int, stars: int | None, prize: str | None) -> Tree:
    """Only a daily board has `stars`. The `prize` is the one that this move earned."""
    return dialog(
        goal_title(tile),
        h("div.trophy", lone_tile(tile)),
        _headline(prize_headline(prize)) if prize else None,
        h("p", _("How far can you take it?")) if stars is None else controls.star_panel(stars),
        h(
            "div.actions",
            button(_("Keep going"), CLOSE, ".primary"),
            None if stars is None else _share_button(""),
        ),
    )


def end_dialog(ending: Ending, minutes: int | None, has_new_board: bool, suggested: Lesson | None) -> Tree:
    """Only today's board tells the `minutes` to the next. There is a new one if midnight has passed."""
    game, stars = ending.game, ending.stars
    words = ending_words(ending, _("Best"))
    share = _share_button(".quiet") if game.slot.day else share_replay_button()
    # Translators: a button that opens the daily board that has just come out.
    go_on = (_("Play the new board"), OPEN_TODAY) if has_new_board else (_("New game"), NEW_GAME)
    return dialog(
        words.title,
        *map(_headline, words.headlines),
        None if stars is None else controls.star_panel(stars),
        controls.figures(words.figures),
        h(
            "div.actions",
            button(*go_on, ".primary"),
            button(_("Undo"), UNDO, symbol="undo") if game.can_undo or game.can_earn_undo else None,
        ),
        _lesson_link(suggested) if suggested else None,
        h("div.extras", share, review_button(), button(_("Menu"), MENU, ".quiet", "home")),
        None if minutes is None else h("p.fine", next_board_line(minutes), id="countdown"),
        # Translators: a button that closes the dialog over a finished game.
        icon_button(_("See the board"), CLOSE, "close", ".quiet.aside"),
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


def _share_button(style: str) -> Tree:
    return button(_("Share"), SHARE_DAILY, style, "share")


def _lesson_link(lesson: Lesson) -> Tree:
    # Translators: a link; {title} is a lesson's title, such as "Keep your corner".
    return link(_("Lesson: {title}", title=lesson_title(lesson)), ToLesson(lesson), ".suggested", "bulb")


def _headline(headline: Headline) -> Tree:
    return h("p.headline", icon(headline.symbol), h("span", headline.words))
