"""The game screen."""

from typing import NamedTuple

from twenty48.i18n.text import _, formats, number
from twenty48.play.session import Session
from twenty48.rules.rulesets import CASCADE
from twenty48.wording import wording
from twenty48_web.views.board import edge_mark, live_board
from twenty48_web.views.parts import button, icon
from twenty48_web.views.play import menu_tool, play_layout, play_top, score_card, tool
from twenty48_web.views.tree import Tree, h


class UndoState(NamedTuple):
    left: int
    is_usable: bool
    is_extra: bool


def game_screen(session: Session, *, blank: bool = False) -> Tree:
    """With `blank`, the board has no tiles: a first screen cannot know them."""
    game, settings = session.game, session.profile.settings
    cells = (0,) * len(game.position.cells) if blank else game.position.cells
    # Translators: the best score so far, above the board. Keep it short.
    best = score_card("best", _("Best"), session.best)
    title = wording.slot_name(session.slot)
    tools = h(
        "div.tools",
        menu_tool(),
        tool(_("New game"), "restart", "new_game"),
        tool(_("Hint"), "bulb", "hint") if settings.hints and session.allows_hints else None,
        undo_tool(undo_state(session)),
    )
    return play_layout(
        ".game",
        play_top(title, subtitle(session), game.setup.goal, game.position.score, best),
        live_board(cells),
        h("p.status", status(session), id="status"),
        _arrows() if settings.arrows else None,
        tools,
        button(_("Read the board aloud"), "read_board", ".on-focus"),
    )


def subtitle(session: Session) -> str:
    if session.game.attempt.rival and _is_newcomer(session):
        return _score_to_beat(session)  # Its own line is saying how to move.
    if day := session.slot.day:
        # Today's date can wait for Babel. On an earlier board the player has to know which it is.
        return formats().short_day(day) if formats().is_localized or day != session.today else ""
    if session.slot.page is None:
        return _("No records")
    return _("With hints") if session.game.attempt.hinted else ""


def status(session: Session) -> str:
    """The line under the board while nothing else needs it."""
    game = session.game
    if _is_newcomer(session):
        return _("Swipe or use the arrow keys to move.")
    if game.attempt.rival:
        return _score_to_beat(session)
    if game.setup.rules is CASCADE and not game.is_begun:
        # Translators: how the Cascade rules differ, in one short line.
        return _("Merges chain within one move.")
    return ""


def _is_newcomer(session: Session) -> bool:
    return not (session.game.is_begun or session.profile.settings.has_moved)


def _score_to_beat(session: Session) -> str:
    return _("Score to beat: {score}", score=session.game.attempt.rival)


def undo_state(session: Session) -> UndoState:
    is_extra = session.offers_extra_undo
    return UndoState(session.game.undos_left, session.game.can_undo or is_extra, is_extra)


def undo_badge(state: UndoState) -> str:
    return "+1" if state.is_extra else number(state.left)


def undos_left_words(count: int) -> str:
    return _("Undos left: {count}", count=count)


def undo_tool(state: UndoState) -> Tree:
    return tool(
        _("Undo"),
        "undo",
        "undo",
        h("b.badge", undo_badge(state), id="undo-badge", dir="ltr", aria_hidden=True),
        h("i.unseen", undos_left_words(state.left), id="undos-left"),
        id="undo",
        data_value=state.left,
        aria_disabled=not state.is_usable,
    )


def _arrows() -> Tree:
    arrows = (
        h(
            "button.button",
            icon("arrow", f".points-{move}"),
            type="button",
            data_action="move",
            data_value=move,
            aria_label=_(wording.DIRECTIONS[move]),
        )
        for move in "LUDR"
    )
    return h("div.arrows", *arrows, dir="ltr", role="group", aria_label=_("On-screen arrows"))


def advice_marks(best: str, ratings: dict[str, float]) -> Tree:
    """Each legal move on its wall, with how it compares to the best."""
    marks = (
        edge_mark(move, formats().percent(share), is_best=move == best) for move, share in ratings.items()
    )
    return h("div", *marks)


def advice_aloud(ratings: dict[str, float]) -> str:
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)
    return ", ".join(f"{_(wording.DIRECTIONS[move])} {formats().percent(ratings[move])}" for move in ranked)
