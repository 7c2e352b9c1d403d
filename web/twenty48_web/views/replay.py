"""The replay viewer, and the game that the coach plays for show."""

from twenty48.i18n.text import _, formats
from twenty48.progress.daily import day_of
from twenty48.rules.game import Position, Setup
from twenty48.rules.timeline import Timeline
from twenty48.wording import wording
from twenty48_web.views.board import live_board, lone_tile
from twenty48_web.views.game_boxes import review_button, share_replay_button
from twenty48_web.views.parts import button, icon_button, question
from twenty48_web.views.play import menu_tool, play_layout, play_top, score_card, tool
from twenty48_web.views.tree import Tree, h

SPEEDS = (1, 2, 4, 16)
_SMALLEST_MILESTONE = 8


def replay_screen(timeline: Timeline, position: Position, *, is_playing: bool, speed: int) -> Tree:
    record = timeline.record
    final = score_card("final", _("Final score"), timeline.last.score)
    subtitle = replay_subtitle(record.setup)
    facts = [_("Undos used: {count}", count=record.undos), *([_("With hints")] if record.hinted else [])]
    transport = h(
        "div.transport",
        icon_button(_("Menu"), "menu", "home"),
        icon_button(_("Step back"), "step", "step-back", data_value=-1),
        h("div", play_button(is_playing), id="playback"),
        icon_button(_("Step forward"), "step", "step-forward", data_value=1),
        h("div", speed_button(speed), id="speed"),
        dir="ltr",
    )
    return play_layout(
        ".viewer",
        play_top(_("Replay"), subtitle, record.setup.goal, position.score, final),
        live_board(position.cells, view_only=True),
        h("p.status", move_counter(position.moves, len(record.moves)), id="status"),
        move_slider("seek", position.moves, 0, len(record.moves)),
        transport,
        h("div.milestones", *_milestones(timeline), dir="ltr"),
        try_button(),
        h("div.extras", share_replay_button(".quiet"), review_button(".quiet")),
        h("p.fine", " · ".join(facts)),
        h(
            "p.fine",
            _("The score is worked out from the moves. They are legal, but nothing proves who made them."),
        ),
    )


def replay_subtitle(setup: Setup) -> str:
    day = day_of(setup)
    return formats().short_day(day) if day else wording.page_name(setup.board)


def move_counter(move: int, total: int) -> str:
    return _("Move {number} of {total}", number=move, total=total)


def move_slider(action: str, move: int, first: int, last: int) -> Tree:
    # Translators: labels the slider that runs through a game's moves.
    label = _("Move number")
    return h(
        "input",
        type="range",
        id="slider",
        min=first,
        max=last,
        value=move,
        data_input=action,
        aria_label=label,
        dir="ltr",
    )


def play_button(is_playing: bool) -> Tree:
    # Translators: starts or pauses playback, as on a video player.
    label, symbol = (_("Pause"), "pause") if is_playing else (_("Play the moves"), "play")
    return icon_button(label, "toggle", symbol, ".primary")


def speed_button(speed: int) -> Tree:
    label = _("Speed")
    return button(f"{speed}×", "speed", ".round", aria_label=f"{label} {speed}×")


def try_button() -> Tree:
    # Translators: start a game with the very same tiles as the replay.
    return button(_("Try this game"), "challenge", ".primary")


def _milestones(timeline: Timeline) -> list[Tree]:
    return [
        h(
            "button",
            lone_tile(tile),
            type="button",
            data_action="seek",
            data_value=move,
            aria_label=_("Jump to the first {tile}", tile=str(tile)),
        )
        for tile, move in timeline.milestones.items()
        if tile >= _SMALLEST_MILESTONE
    ]


def spoiler_box() -> Tree:
    detail = _("You have not finished this daily board. The replay gives its moves away.")
    return question(_("Daily board"), detail, try_button(), button(_("Watch anyway"), "spoil"))


def watch_screen(setup: Setup, position: Position, status: str, *, is_playing: bool, speed: int) -> Tree:
    transport = h(
        "div.transport",
        h("div", play_button(is_playing), id="playback"),
        h("div", speed_button(speed), id="speed"),
    )
    return play_layout(
        ".watching",
        # Translators: the computer player that gives hints and reviews games.
        play_top(_("Coach"), _("No records"), setup.goal, position.score, None),
        live_board(position.cells, view_only=True),
        h("p.status", status, id="status"),
        transport,
        h("div.tools", menu_tool(), tool(_("New game"), "restart", "new_game")),
    )
