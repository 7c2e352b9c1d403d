"""Carries out what the player did before Python was up, as static/boot/early-input.js noted it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from twenty48.sharing.links import parse_link
from twenty48_web.app.gestures import swipe_direction
from twenty48_web.app.stage import Stage
from twenty48_web.markup.actions import MENU, MOVE, Action

Early = Mapping[str, Any]
KeyAction = Callable[[str, str], Action | None]


def replay_early_input(stage: Stage, inputs: Iterable[Early], key_action: KeyAction) -> None:
    """Input counts only on what the player saw, so it stops when the board, screen or dialog changes."""
    screen, dialog = stage.screen, stage.shell.dialogs.top
    for early in inputs:
        if early["kind"] == "link":
            stage.shell.router.go(parse_link(early["href"]))
            return
        action = _action(stage, early, key_action)
        if action and stage.screen.handles(action) and (early["sawThisScreen"] or action.name == MENU.name):
            stage.perform(action)
            if stage.screen.takes_swipes or stage.screen is not screen or stage.shell.dialogs.top != dialog:
                return


def _action(stage: Stage, early: Early, key_action: KeyAction) -> Action | None:
    if early["kind"] == "tap":
        return Action(early["action"], early["value"])
    if early["kind"] == "key":
        return key_action(early.get("key", ""), early.get("code", ""))
    direction = swipe_direction(early["dx"], early["dy"], is_finished=True)
    return MOVE(direction) if direction and stage.takes_swipes else None
