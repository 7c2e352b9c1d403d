"""The boxes that open over a game."""

from twenty48.i18n.text import _, formats, number
from twenty48.play.session import Session
from twenty48.progress.daily import seconds_to_next_day
from twenty48.progress.seasons import prize_for
from twenty48.wording import wording
from twenty48_web.views.board import lone_tile
from twenty48_web.views.parts import box, button, figures, icon, question
from twenty48_web.views.tree import Tree, h


def goal_box(tile: int) -> Tree:
    keep_going = button(_("Keep going"), "close", ".primary")
    return box(
        wording.goal_title(tile),
        h("div.trophy", lone_tile(tile)),
        h("p", _("How far can you take it?")),
        h("div.actions", keep_going),
    )


def end_box(session: Session) -> Tree:
    game, day = session.game, session.slot.day
    goal = wording.goal_title(game.setup.goal)
    can_undo = game.can_undo or session.offers_extra_undo
    share = button(_("Share"), "share_daily", ".quiet", "share") if day else share_replay_button(".quiet")
    return box(
        goal if game.is_won else _(wording.NO_MORE_MOVES),
        _headline("star", goal) if game.last_move_made_goal and not game.is_won else None,
        _headline(prize_for(day), _(wording.PRIZES[prize_for(day)])) if day else None,
        _headline("star", _("A new best score!")) if session.is_new_best and not day else None,
        _headline("bulb", _("With hints")) if game.attempt.hinted and session.slot.page else None,
        _verdict(game.position.score, game.attempt.rival),
        figures(_end_figures(session)),
        h(
            "div.actions",
            button(_("New game"), "start_over", ".primary"),
            button(_("Undo"), "undo", symbol="undo") if can_undo else None,
        ),
        h("div.extras", share, review_button(".quiet"), button(_("Menu"), "menu", ".quiet", "home")),
        h("p.fine", next_board_line(session), id="countdown") if day == session.today else None,
    )


def _end_figures(session: Session) -> list[tuple[str, str]]:
    game = session.game
    rival = game.attempt.rival
    return [
        (_("Score"), number(game.position.score)),
        # Translators: labels the score of the friend who sent the challenge.
        *([(_("Friend"), number(rival))] if rival else []),
        (_("Best"), number(session.best)),
        (_("Biggest tile"), str(max(game.position.cells))),
    ]


def _headline(symbol: str, words: str) -> Tree:
    return h("p.headline", icon(symbol), h("span", words))


def _verdict(score: int, rival: int) -> Tree | None:
    return _headline("star", _("You beat your friend’s score!")) if 0 < rival < score else None


def next_board_line(session: Session) -> str:
    """Empty until Babel can write the duration."""
    if not formats().is_localized:
        return ""
    minutes = -(-seconds_to_next_day(session.host.clock()) // 60)
    # Translators: {duration} is like "5 hr 12 min".
    return _("Next board in {duration}", duration=formats().duration(minutes * 60))


def share_replay_button(style: str = "") -> Tree:
    return button(_("Share replay"), "share_replay", style, "share")


def review_button(style: str = "") -> Tree:
    # Translators: the coach's analysis of a game; a button and a screen title.
    return button(_("Review"), "review", style, "chart")


def give_up_box() -> Tree:
    detail = _("It is not finished, and a new game will replace it.")
    return question(_(wording.GIVE_UP_QUESTION), detail, button(_("New game"), "start_over", ".primary"))


def hint_warning_box() -> Tree:
    return question(_("Take a hint?"), _(wording.HINT_WARNING), button(_("Hint"), "take_hint", ".primary"))
