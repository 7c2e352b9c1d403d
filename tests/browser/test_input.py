"""Swipes and keys: what moves the board, and what must not."""

import pytest
from playwright.sync_api import Page, expect

from tests.browser.harness import DESKTOP, PHONE, Visitor, cells
from tests.browser.playing import (
    Fingers,
    arrive,
    click,
    control,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    expect_screen,
    expect_tiles_drawn_true,
    link_to,
    middle_of,
    play,
    press,
    value,
    visit,
)
from tests.browser.profiles import profile_at
from tests.vectors import CASCADE_LOST, CASCADE_WON, GOAL_THEN_LOST, MARATHON
from twenty48_web.app.keys import key_action
from twenty48_web.markup.actions import Action

OPENING = MARATHON.moves[:30]
"""After it the 6×6 board has room and tiles enough for any move to be legal."""


class Moves:
    """Follows the moves that a page should have taken since `OPENING`."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._moves = OPENING
        play(page, OPENING)

    def expect(self, more: str) -> None:
        self._moves += more
        expect_position(self._page, MARATHON._replace(moves=self._moves), len(self._moves))

    def expect_undo(self) -> None:
        self._moves = self._moves[:-1]
        self.expect("")


def type_key(page: Page, key: str, code: str, **more: object) -> None:
    """A real key press on a layout of our choosing."""
    devtools = page.context.new_cdp_session(page)
    for kind in ("rawKeyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, **more})
    devtools.detach()


def test_touches(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(MARATHON), touch=True)
    moves, fingers = Moves(page), Fingers(page)
    width, height = PHONE

    page.locator("#undo").tap()
    moves.expect_undo()

    # Where a browser would refresh the page, or go back.
    fingers.drag([(width / 2, y) for y in (2, 40, 150, 400)])
    moves.expect("D")
    fingers.drag([(x, height / 2) for x in (1, 40, 150, 300)])
    moves.expect("R")
    fingers.drag([(x, height / 2) for x in (width - 2, width - 40, 100)])
    moves.expect("L")

    # Sloppy, but mainly upward.
    fingers.drag(fingers.path((4, -3), (14, -16), (35, -50), (55, -90)))
    moves.expect("U")

    # The move comes before the finger lifts, and turning a corner makes no second one.
    fingers.drag(fingers.path((30, 0), (80, 0), (80, 150)), lift=False)
    moves.expect("R")
    fingers.lift()
    moves.expect("")

    tap, diagonal = fingers.path((3, 2)), fingers.path((30, 30), (90, 90))
    for path in (tap, tap, diagonal):
        fingers.drag(path)
    x, y = middle_of(page.locator("#undo"))
    fingers.drag([(x, y), (x, y - 60), (x, y - 200)])
    moves.expect("")

    untouched = page.evaluate("[scrollX, scrollY, visualViewport.scale, String(getSelection())]")
    assert untouched == [0, 0, 1, ""]


# Chromium zooms by the part of a pinch in which the fingers are over 125 pixels apart. On a busy machine it
# counts some steps twice, so these tests ask for less than the fingers give, and build on no pinch's result.


def test_a_pinch_zooms_in_and_moves_nothing(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(MARATHON), touch=True, user_agent="iPhone")
    moves, fingers = Moves(page), Fingers(page)
    x, y = fingers.middle
    apart = range(20, 160, 20)
    fingers.drag([(x - step, y) for step in apart], [(x + step, y) for step in apart])
    page.wait_for_function("() => visualViewport.scale > 1.5")
    moves.expect("")


def test_only_the_screens_edge_is_guarded_and_a_pinch_zooms_out(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(MARATHON), touch=True, user_agent="iPhone")
    moves, fingers = Moves(page), Fingers(page)
    page.evaluate("addEventListener('touchstart', event => { window.wasGuarded = event.defaultPrevented; })")
    fingers.drag([(30, 100)])
    assert page.evaluate("wasGuarded")

    page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 3})
    page.wait_for_function("() => visualViewport.scale === 3")
    # These points are in the zoomed page's pixels, each of which is three of the screen's.
    fingers.drag([(30, 100)])
    assert not page.evaluate("wasGuarded")
    together = range(0, 48, 8)
    fingers.drag([(15 + step, 100) for step in together], [(115 - step, 100) for step in together])
    page.wait_for_function("() => visualViewport.scale < 2.5")
    moves.expect("")


def test_a_held_key_does_not_overrule_the_corner_guard(visitor: Visitor) -> None:
    board = (0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 128, 8, 4, 0)
    page = arrive(visitor, "settings", storage=profile_at("classic-4", board))
    click(page, "Corner guard")
    visit(page, "play=classic-4")
    for _repeat in range(4):
        page.keyboard.down("ArrowUp")
    page.keyboard.up("ArrowUp")
    assert cells(page) == list(board)
    page.keyboard.press("ArrowUp")
    assert cells(page)[4] == 128


def test_the_mouse_and_a_pen(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(MARATHON), viewport=DESKTOP)
    moves = Moves(page)

    def drag(x: float, y: float, dx: float, dy: float, **button: str) -> None:
        page.mouse.move(x, y)
        page.mouse.down(**button)
        page.mouse.move(x + dx, y + dy, steps=4)
        page.mouse.up(**button)

    drag(*middle_of(page.locator("h1")), 0, 300)
    moves.expect("D")
    drag(5, 450, 200, 20)
    moves.expect("R")
    assert page.evaluate("String(getSelection())") == ""

    drag(700, 450, -200, 0, button="middle")
    page.mouse.move(100, 100, steps=4)
    moves.expect("")

    devtools = page.context.new_cdp_session(page)
    for kind, y in (("mousePressed", 500), ("mouseMoved", 400), ("mouseReleased", 400)):
        pen = {"type": kind, "x": 600, "y": y, "button": "left", "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", pen)
    moves.expect("U")


def test_keys(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(MARATHON), viewport=DESKTOP)
    moves = Moves(page)

    press(page, "DRUL")
    for key in "sdwa":
        page.keyboard.press(key)
    moves.expect("DRULDRUL")

    # Caps Lock, Russian, and the French Z that sits where W does.
    for key, code in (("S", "KeyS"), ("в", "KeyD"), ("z", "KeyW")):
        type_key(page, key, code)
    moves.expect("DRU")

    for chord in ("Control+z", "Alt+a", "Meta+ArrowDown", "Control+ArrowLeft"):
        page.keyboard.press(chord)
    moves.expect("")

    for _repeat in range(5):
        page.keyboard.down("z")
    page.keyboard.up("z")
    moves.expect_undo()
    page.keyboard.press("u")
    moves.expect_undo()
    page.keyboard.press("Backspace")
    moves.expect_undo()

    page.keyboard.press("r")
    expect_dialog(page, "Give up this game?")
    page.keyboard.press("Escape")
    expect_no_dialog(page)
    page.keyboard.press("Escape")
    expect_screen(page, "Twenty48")

    click(page, "Settings", "Paste a backup")
    page.get_by_role("textbox").press_sequentially("wasd zur?!")
    page.keyboard.press("Backspace")
    expect(page.get_by_role("textbox")).to_have_value("wasd zur?")


@pytest.mark.parametrize(
    ("layout", "key", "code", "action"),
    [
        ("German", "z", "KeyY", Action("undo")),
        ("German", "y", "KeyZ", Action("redo")),
        ("Dvorak", "r", "KeyO", Action("new_game")),
        ("Dvorak", "p", "KeyR", None),
        ("Colemak", "r", "KeyS", Action("move", "D")),
        ("Turkish F", "ı", "KeyR", None),
        ("Vietnamese", "ư", "KeyU", None),
        ("Russian", "я", "KeyZ", Action("undo")),
        ("Hebrew", "ר", "KeyR", Action("new_game")),
        ("Korean", "Process", "KeyU", Action("undo")),
        ("French", "&", "Digit1", Action("read_row", "1")),
        ("Czech", "ě", "Digit2", Action("read_row", "2")),
    ],
)
def test_other_layouts(layout: str, key: str, code: str, action: Action | None) -> None:
    assert key_action(key, code, lambda: True) == action


def test_a_storm_of_input_is_applied_in_order_and_drawn_true(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(MARATHON), reduced_motion="no-preference")
    play(page, MARATHON.moves[:500], milliseconds_apart=10)
    expect_position(page, MARATHON, 500)
    expect_tiles_drawn_true(page)

    # Undos that land in the middle of a slide.
    play(page, f"{MARATHON.moves[500:503]}ZZ{MARATHON.moves[501:510]}Z", milliseconds_apart=10)
    expect_position(page, MARATHON, 509)
    expect_tiles_drawn_true(page)

    # In Cascade three tiles or more can end up as one.
    visit(page, link_to(CASCADE_WON))
    for start in range(0, 200, 50):
        play(page, CASCADE_WON.moves[start : start + 50], milliseconds_apart=10)
        expect_position(page, CASCADE_WON, start + 50)
        expect_tiles_drawn_true(page)


def test_keys_still_being_pressed_leave_a_dialog_alone(visitor: Visitor) -> None:
    game, goal_at = GOAL_THEN_LOST, GOAL_THEN_LOST.first_made[512]
    page = arrive(visitor, link_to(game), viewport=DESKTOP)
    # The page's stopwatch is ours, so that a slow machine cannot turn a slip into a decision.
    page.evaluate("() => { window.watch = performance.now(); performance.now = () => watch; }")

    def hammer() -> None:
        for key in ("ArrowLeft", "Enter", "r", "s", "Space", "d", "r", "ArrowUp"):
            page.evaluate("watch += 300")
            page.keyboard.press(key)

    # The focus is on a button, as for anyone who has used the mouse.
    control(page, "New game").focus()
    play(page, game.moves[:goal_at])
    hammer()
    expect_dialog(page, "You made 512!")
    expect_position(page, game, goal_at)

    click(page, "Keep going")
    play(page, game.moves[goal_at:])
    hammer()
    expect_dialog(page, "No more moves")
    expect_position(page, game)

    page.evaluate("watch += 2000")
    page.keyboard.press("r")
    expect_no_dialog(page)
    assert (cells(page), value(page, "score")) == (list(game.start), 0)


def test_a_mouse_swipe_that_lands_on_a_dialog_presses_no_button(visitor: Visitor) -> None:
    game = CASCADE_LOST
    page = arrive(visitor, link_to(game), viewport=DESKTOP)
    play(page, game.moves)
    control(page, "New game").hover()
    x, y = middle_of(control(page, "New game"))
    page.mouse.down()
    page.mouse.move(x - 60, y, steps=3)
    page.mouse.up()
    expect_dialog(page, "No more moves")
    expect_position(page, game)

    # A hand that is merely unsteady still clicks.
    page.mouse.down()
    page.mouse.move(x - 55, y + 3)
    page.mouse.up()
    expect_position(page, game, 0)
