"""Listens to the browser's events, and hands the stage an action for each one that means something."""

import time
from collections.abc import Callable
from math import hypot, inf
from typing import NamedTuple

from twenty48.play.profile import Profile
from twenty48_web.app.keys import is_drag, key_action, swipe_direction
from twenty48_web.app.stage import Stage
from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.browser.device import Device
from twenty48_web.markup.actions import BACK, FOLLOW_LINK, MENU, MOVE, PASTE, Action

_CONTROLS = "a, button, input, textarea, summary"
_KEY_FIELDS = "key code repeat target.localName target.type ctrlKey altKey metaKey"
_POINTER_FIELDS = "pointerId clientX clientY"
_EDGE_PIXELS = 36
_DOUBLE_TAP_SECONDS = 0.6
_CLICK_SECONDS = 1
"""A click follows its release within this time. A screen reader may send one with no press at all."""
_FINGER_PIXELS = 24
_MOUSE_PIXELS = 6


class Press(NamedTuple):
    x: float = 0
    y: float = 0
    control: str = ""
    """What the control under it does, if there is one."""
    is_by_mouse: bool = True
    has_acted: bool = False
    """It was a swipe, or on a control that does not wait for the release."""
    released_at: float = -inf


class StrayClicks:
    """One press is one action, on the control that was pressed."""

    def __init__(self, control_at: Callable[[float, float], str]) -> None:
        self._control_at = control_at
        self._last = Press()

    def is_stray(self, press: Press, control: str, now: float) -> bool:
        """Whether to ignore the click on `control` that follows `press`."""
        if now - press.released_at > _CLICK_SECONDS:
            return False
        last, reach = self._last, _MOUSE_PIXELS if press.is_by_mouse else _FINGER_PIXELS
        is_second_tap = (
            press.released_at - last.released_at < _DOUBLE_TAP_SECONDS
            and hypot(press.x - last.x, press.y - last.y) < reach
        )
        if press.has_acted or self._is_replaced(press, control):
            return True
        if is_second_tap and self._is_replaced(last, control):
            return True
        self._last = press
        return False

    def _is_replaced(self, press: Press, control: str) -> bool:
        """Whether `control` is not what was pressed, and what was pressed is no longer there."""
        return control != press.control and self._control_at(press.x, press.y) != press.control


class Input:
    def __init__(self, stage: Stage, profile: Profile, device: Device) -> None:
        self._stage = stage
        self._has_letter_keys = lambda: profile.settings.letter_keys
        self._stray_clicks = StrayClicks(lambda x, y: _name_of(bridge.document.elementFromPoint(x, y)))
        self._press = Press()
        self._swiper: int | None = None
        """The pointer that may become a swipe."""
        self._has_focus_from_a_click = False
        document = bridge.document
        bridge.listen_to_fields(document, "keydown", _KEY_FIELDS, self._key_down, passive=False)
        bridge.listen(document, "click", self._click, passive=False)
        bridge.listen(document, "input", self._input)
        bridge.listen(document, "paste", self._paste)
        bridge.listen(document, "pointerdown", self._pointer_down)
        bridge.listen_to_fields(document, "pointermove", _POINTER_FIELDS, self._pointer_move, passive=False)
        bridge.listen_to_fields(document, "pointerup", _POINTER_FIELDS, self._pointer_up)
        if device.is_iphone_or_ipad:
            bridge.listen(bridge.find("app"), "touchstart", self._stop_edge_swipe, passive=False)

    def _key_action(self, key: str, code: str) -> Action | None:
        if action := self._stage.screen.own_key(key, code):
            return action
        action = key_action(key, code, self._has_letter_keys)
        if action == MENU and BACK in self._stage.screen.keys:
            action = BACK
        return action if action and self._stage.screen.takes_key(action) else None

    def _key_down(
        self, key: str | None, code: str | None, is_repeat: bool, tag: str, input_type: str, *modifiers: bool
    ) -> bool:
        if key == "Enter" and is_repeat and tag != "textarea":
            return True  # Held down, it would press a button again and again.
        if key == "Tab":
            self._has_focus_from_a_click = False
        # Autofill sends key events that have neither a key nor a code.
        action = None if any(modifiers) else self._key_action(key or "", code or "")
        if action is None or _belongs_to_control(tag, input_type, key):
            return False
        if action.name == MOVE.name and self._has_focus_from_a_click:
            # Or a later Enter would press the button that was clicked.
            self._has_focus_from_a_click = False
            self._stage.shell.display.focus_board()
        if not is_repeat or self._stage.screen.takes_repeat(action):
            self._stage.perform(action)
        return True

    def _click(self, event: Js) -> None:
        action = _action_of(event.target)
        if event.detail:  # A key clicks with no detail.
            self._has_focus_from_a_click = True
            press, self._press = self._press, Press()
            if self._stray_clicks.is_stray(press, _name_of(event.target), time.monotonic()):
                event.preventDefault()
                return
        if action and action.name == FOLLOW_LINK.name:
            if event.ctrlKey or event.metaKey or event.shiftKey:
                return  # The browser opens the link in a new tab or window.
            event.preventDefault()
        if action:
            self._stage.perform(action)

    def _input(self, event: Js) -> None:
        if name := event.target.getAttribute("data-input"):
            self._stage.perform(Action(name, event.target.value))

    def _paste(self, event: Js) -> None:
        action = PASTE(event.clipboardData.getData("text"))
        if self._stage.screen.handles(action) and not self._stage.shell.dialogs.top:
            self._stage.perform(action)

    def _pointer_down(self, event: Js) -> None:
        target, is_main_button = event.target, event.button == 0
        # A second finger is not primary, and so ends the first one's swipe.
        may_swipe = event.isPrimary and is_main_button and self._may_swipe_from(target)
        self._swiper = event.pointerId if may_swipe else None
        # An on-screen arrow acts at once, since browsers send no click while two fingers are down.
        arrow = _action_of(target.closest(".arrows button")) if is_main_button and not may_swipe else None
        control = "" if may_swipe else _name_of(target)
        self._press = Press(event.clientX, event.clientY, control, event.pointerType == "mouse", bool(arrow))
        if arrow:
            self._stage.perform(arrow)

    def _pointer_move(self, pointer: int, x: float, y: float, *, is_finished: bool = False) -> bool:
        """Returns whether this was a swipe, which boot/bridge.js then keeps from becoming a fling."""
        dx, dy = x - self._press.x, y - self._press.y
        if pointer != self._swiper or not (direction := swipe_direction(dx, dy, is_finished=is_finished)):
            return False
        self._swiper = None
        if self._stage.takes_swipes:
            self._stage.perform(MOVE(direction))
        return True

    def _pointer_up(self, pointer: int, x: float, y: float) -> None:
        self._pointer_move(pointer, x, y, is_finished=True)
        self._swiper, press = None, self._press
        # A mouse swipe may end on the button of a dialog that has just opened.
        is_swipe = self._stage.screen.takes_swipes and is_drag(x - press.x, y - press.y)
        self._press = press._replace(has_acted=press.has_acted or is_swipe, released_at=time.monotonic())

    def _stop_edge_swipe(self, event: Js) -> None:
        """Safari goes back at a swipe from the screen's edge, whatever `touch-action` says."""
        shown = bridge.window.visualViewport
        x = event.touches.item(0).pageX - shown.pageLeft
        is_at_edge = min(x, shown.width - x) * shown.scale < _EDGE_PIXELS
        # This would also stop a pinch, so it leaves two fingers alone.
        if (
            is_at_edge
            and event.touches.length == 1
            and event.cancelable
            and self._may_swipe_from(event.target)
        ):
            event.preventDefault()

    def _may_swipe_from(self, target: Js) -> bool:
        if not self._stage.takes_swipes or target.closest(_CONTROLS):
            return False
        return not self._stage.screen.scrolls or bool(target.closest(".swipeable"))


def _action_of(target: Js) -> Action | None:
    if not (control := target and target.closest("[data-action], a[href^='#']")):
        return None
    name = control.getAttribute("data-action")
    return Action(name, control.getAttribute("data-value") or None) if name else FOLLOW_LINK(control.hash)


def _name_of(target: Js) -> str:
    """What the control there does. Its value is left out, since the same button may carry a new one."""
    name, value = _action_of(target) or ("", "")
    # Every "‹" counts as the same control, so that quick taps go up several screens.
    return {FOLLOW_LINK.name: value or "", BACK.name: MENU.name}.get(name, name)


def _belongs_to_control(tag: str, input_type: str, key: str | None) -> bool:
    if key == " ":
        return tag in ("button", "textarea", "summary")
    is_slider = tag == "input" and input_type == "range"
    return key != "Escape" and tag in ("input", "textarea") and not is_slider
