"""The replay viewer."""

from typing import NamedTuple

from twenty48.daily.calendar import day_of
from twenty48.i18n.text import BETWEEN, _, formats
from twenty48.play.names import category_name
from twenty48.play.slots import Slot
from twenty48.records.ladder import next_goal
from twenty48.rules.position import Position, is_over
from twenty48.rules.recording import Recording
from twenty48.sharing.links import ToGame
from twenty48_web.components.board.layout import play_layout, play_top, score_card
from twenty48_web.components.board.view import live_board, lone_tile
from twenty48_web.components.controls import button, control, icon_button, link, question
from twenty48_web.components.game_dialogs import review_button, share_replay_button
from twenty48_web.markup.actions import AGREE, MENU, Action, Choice
from twenty48_web.markup.tree import Tree, h
from twenty48_web.shell.playback import Pace, move_counter, move_slider, play_button, speed_button

SEEK = Choice("seek", int)
STEP = Choice("step", int)
TRY_THIS_GAME = Action("challenge")
PLAY_ON = Action("play_on")

_SMALLEST_MILESTONE = 8


class ReplayModel(NamedTuple):
    recording: Recording
    last: Position
    milestones: tuple[tuple[int, int], ...]
    """Each new biggest tile, with the move that made it."""
    position: Position
    pace: Pace
    to_continue: Slot | None
    """Where this game is in progress, if it is the player's own."""


def replay_screen(model: ReplayModel) -> Tree:
    recording, position, day = model.recording, model.position, day_of(model.recording.setup)
    # Translators: labels the score at the end of a replay whose game had not ended. Keep it short.
    label = _("Reached") if not is_over(recording.setup, model.last.cells) else _("Final score")
    final = score_card("final", label, model.last.score)
    subtitle = formats().short_day(day) if day else category_name(recording.setup.board)
    facts = [
        _("Undos used: {count}", count=recording.undos),
        *([_("With hints")] if recording.hinted else []),
    ]
    transport = h(
        "div.transport",
        icon_button(_("Menu"), MENU, "home"),
        icon_button(_("Step back"), STEP(-1), "step-back"),
        play_button(model.pace),
        icon_button(_("Step forward"), STEP(1), "step-forward"),
        speed_button(model.pace),
        dir="ltr",
    )
    play_on = button(_("Play on from here"), PLAY_ON, ".quiet", "pencil")
    milestones = (_milestone(tile, move) for tile, move in model.milestones if tile >= _SMALLEST_MILESTONE)
    return play_layout(
        ".viewer",
        play_top(
            _("Replay"), subtitle, next_goal(recording.setup, max(position.cells)), position.score, final
        ),
        live_board(position.cells, view_only=True),
        h("p.status", move_counter(position.moves, len(recording.moves)), id="status"),
        move_slider(SEEK, position.moves, 0, len(recording.moves)),
        transport,
        link(_("Continue"), ToGame(model.to_continue), ".primary") if model.to_continue else _try_button(),
        h("div.milestones", *milestones, dir="ltr"),
        h("div.extras", share_replay_button(), review_button(), play_on),
        h("p.fine", BETWEEN.join(facts)),
        h(
            "p.fine",
            _("The score is worked out from the moves. They are legal, but nothing proves who made them."),
        ),
    )


def spoiler_dialog() -> Tree:
    detail = _("You have not finished this daily board. The replay gives its moves away.")
    return question(_("Daily board"), detail, _try_button(), button(_("Watch anyway"), AGREE))


def _try_button() -> Tree:
    # Translators: start a game with the very same tiles as the replay.
    return button(_("Try this game"), TRY_THIS_GAME, ".primary")


def _milestone(tile: int, move: int) -> Tree:
    label = _("Jump to the first {tile}", tile=str(tile))
    return control("", SEEK(move), lone_tile(tile), aria_label=label)
