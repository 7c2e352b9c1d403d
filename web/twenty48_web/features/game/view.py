"""The game screen's view."""

from dataclasses import dataclass, field
from datetime import date

from twenty48.i18n.text import BETWEEN, _, formats, number
from twenty48.play import names
from twenty48.play.mascot import Mood
from twenty48.play.modes import Slot
from twenty48.play.wording import beaten_line
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import CASCADE
from twenty48_web.components.board.layout import arrows, menu_tool, play_layout, play_top, score_card, tool
from twenty48_web.components.board.view import Hint, hint_marks, live_board
from twenty48_web.components.controls import button
from twenty48_web.components.phrases import undos_left_words
from twenty48_web.components.zip import zip_button
from twenty48_web.markup.actions import HINT, NEW_GAME, READ_BOARD, UNDO
from twenty48_web.markup.tree import Tree, h


@dataclass(frozen=True)
class GameModel:
    """Two models are equal if only their tiles and scores differ, so most moves need no new tree."""

    slot: Slot
    setup: Setup
    position: Position = field(compare=False)
    best: int | None = field(compare=False)
    goal: int
    undos_left: int
    can_undo: bool = False
    can_earn_undo: bool = False
    has_hint: bool = False
    has_arrows: bool = False
    day_shown: date | None = None
    is_newcomer: bool = True
    is_begun: bool = False
    is_over: bool = False
    is_hinted: bool = False
    rival: int = 0
    beats_rival: bool = False
    clock: str = ""
    hint: Hint | None = None
    zip_mood: Mood | None = None


def game_screen(model: GameModel) -> Tree:
    # Translators: the best score so far, above the board. Keep it short.
    best = None if model.best is None else score_card("best", _("Best"), model.best)
    visitor = zip_button(model.zip_mood) if model.zip_mood else None
    title = names.slot_name(model.slot)
    subtitle = BETWEEN.join(filter(None, [_subtitle(model), model.clock]))
    tools = h(
        "div.tools",
        menu_tool(),
        tool(_("New game"), "restart", NEW_GAME),
        tool(_("Hint"), "bulb", HINT) if model.has_hint else None,
        _undo_tool(model),
    )
    return play_layout(
        ".game",
        play_top(title, subtitle, model.goal, model.position.score, best, visitor),
        live_board(model.position.cells, hint_marks(model.hint, model.setup.size)),
        h("p.status", _status(model), id="status"),
        arrows() if model.has_arrows else None,
        tools,
        button(_("Read the board aloud"), READ_BOARD, ".on-focus"),
    )


def _subtitle(model: GameModel) -> str:
    day = formats().short_day(model.day_shown) if model.day_shown else ""
    if model.rival and model.is_newcomer:
        return BETWEEN.join(filter(None, [day, _score_to_beat(model)]))  # Its usual line says how to move.
    if day:
        return day
    mark = _("With hints") if model.is_hinted else ""
    if model.slot.mode.has_records:
        return mark
    return BETWEEN.join([names.category_name(model.setup.board), mark or _("No records")])


def _status(model: GameModel) -> str:
    if model.hint:
        return model.hint.line
    if model.is_over:
        # Translators: stands under the board of a game that has ended.
        return _("This game is over.")
    if model.is_newcomer:
        return _("Swipe or use the arrow keys to move.")
    if model.rival:
        return _score_to_beat(model)
    if model.setup.rules is CASCADE and not model.is_begun:
        # Translators: how the Cascade rules differ, in one short line.
        return _("Merges chain within one move.")
    return ""


def _score_to_beat(model: GameModel) -> str:
    return beaten_line(model.rival) if model.beats_rival else _("Score to beat: {score}", score=model.rival)


def _undo_tool(model: GameModel) -> Tree:
    badge = "+1" if model.can_earn_undo else number(model.undos_left)
    return tool(
        _("Undo"),
        "undo",
        UNDO,
        h("b.badge", badge, id="undo-badge", dir="ltr", aria_hidden=True),
        h("i.unseen", undos_left_words(model.undos_left), id="undos-left"),
        id="undo",
        data_value=model.undos_left,
        aria_disabled=not (model.can_undo or model.can_earn_undo),
    )
