"""What must hold at every stop of the tour: presses, toasts, and following another tab."""

import re
from itertools import count, islice

import pytest

from tests.browser import playing
from tests.browser import tour as stops
from tests.browser.harness import PREFIX, wait_until
from tests.browser.tour import MISFITS, act, clashing_backup, open_tour, seasoned_storage, tour, visit

# Logs the actions that reach the stage. With `isDry` they go no further.
SPY = """
import js
from twenty48_web.app.stage import Stage

def perform(self, action, real=Stage.perform):
    global stage
    stage = self
    js.performed.push(action.name)
    if not js.isDry:
        real(self, action)

Stage.perform = perform
"""


def python(page, code):
    return page.evaluate("async code => (await twenty48.interpreter).runPython(code)", code)


def open_spied_tour(visitor, **options):
    page = open_tour(visitor, **options)
    page.evaluate("() => { window.performed = []; window.isDry = false; }")
    python(page, SPY)
    act(page, "choose_board", "classic-4")
    return page


AIM = """selector => {
    const control = document.querySelector(`dialog ${selector}`) ?? document.querySelector(selector);
    document.getAnimations().filter(each => each.animationName === "untappable").map(each => each.finish());
    control.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect();
    performed.length = 0;
    watch += 1000;
    return [x + width / 2, y + height / 2];
}"""
ACTION_AT = "([x, y]) => document.elementFromPoint(x, y).closest('[data-action]')?.dataset.action"
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? app).querySelectorAll("[data-action], a")]
    .filter(control => control.offsetHeight > 1 && (control.dataset.action || control.hash))
    .map(({dataset: {action}, hash}) => action ? [`[data-action=${action}]`, action] : [`[href="${hash}"]`])
    .map(([selector, action]) => [selector, action ?? "follow_link"])"""
HAS_FOCUS = "() => document.activeElement.closest('#app, dialog') !== null"


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
def test_one_press_is_one_action_on_the_control_that_was_pressed(visitor, monkeypatch, touch):
    page = open_spied_tour(visitor, touch=touch, viewport=(390, 720))
    # The page's stopwatch is ours, so that a slow machine cannot make two taps of a double tap.
    page.evaluate("() => { window.watch = performance.now(); performance.now = () => watch; }")
    tap = page.touchscreen.tap if touch else page.mouse.click

    def press(selector, action):
        point = page.evaluate(AIM, selector)
        tap(*point)
        page.wait_for_function("() => performed.length", timeout=10_000)
        assert page.evaluate("performed") == [action], selector
        return point

    def really_act(page, action, value=None):
        point = press(f"[data-action={action}]" + (f"[data-value='{value}']" if value else ""), action)
        assert page.evaluate(HAS_FOCUS), action
        if page.evaluate(ACTION_AT, point) != action:
            tap(*point)
            assert page.evaluate("performed") == [action], f"the second half of a double tap on {action}"

    monkeypatch.setattr(stops, "act", really_act)
    tried = set()
    for _stop in tour(page):
        # The controls that the tour does not use are pressed too, but their actions are not carried out.
        untried = set(map(tuple, page.evaluate(CONTROLS))) - tried
        page.evaluate("isDry = true")
        for selector, action in untried:
            press(selector, action)
        page.evaluate("isDry = false")
        tried |= untried

    visit(page, "lesson=corner", "#board")
    really_act(page, "choose_step", "0")
    for _step in range(20):
        button = page.locator(".exercise-buttons [data-action]").last
        action = button.get_attribute("data-action")
        press(f".exercise-buttons [data-action={action}]", action)
        assert page.evaluate(HAS_FOCUS), action
        if action == "go_on":
            break
    assert action == "go_on"


COVERED = """() => {
    const toast = document.querySelector("#toasts p").getBoundingClientRect();
    if (toast.top < 0 || toast.bottom > innerHeight) return ["the edge"];
    const dialog = document.querySelector("dialog[open]");
    // Under a screen that scrolls it is a bar, above which the screen's very end can be brought.
    const isBar = document.body.dataset.toast === "bar";
    if (isBar) scrollTo(0, document.body.scrollHeight);
    const meets = other => other.width > 1
        && toast.left < other.right && other.left < toast.right
        && toast.top < other.bottom && other.top < toast.bottom;
    const root = dialog?.firstChild ?? app;
    const parts = dialog ? ".dialog, #zip" : "a, button, input, textarea, #board";
    const covered = [...root.querySelectorAll(parts)].filter(part => meets(part.getBoundingClientRect()));
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (!dialog && walker.nextNode()) {
        const range = document.createRange();
        range.selectNodeContents(walker.currentNode);
        const holder = walker.currentNode.parentElement;
        if (holder.closest(".unseen, .on-focus, .gain, code-editor, .lab-log")) continue;
        if ([...range.getClientRects()].some(meets)) covered.push(holder);
    }
    return covered.map(part => part.outerHTML.slice(0, 80));
}"""
TOASTS = (
    "Ready to play offline.",
    "Safari clears a site after seven days away. Copy a backup, install the app, and paste it there.",
)


def test_a_toast_covers_no_control_and_no_text_and_all_fits(visitor):
    page = open_spied_tour(visitor)
    python(page, "import twenty48_web.shell.toasts as toasts; toasts._LEAST_SECONDS = 600")
    faults = {}
    for width, height in ((320, 480), (390, 720), (480, 320), (1440, 900)):
        page.set_viewport_size({"width": width, "height": height})
        for stop in tour(page):
            found = page.evaluate(MISFITS)
            for words in TOASTS:
                python(page, f"stage.shell.toasts.answer({words!r})")
                found += page.evaluate(COVERED)
            python(page, "stage.shell.toasts._queue.clear(); stage.shell.toasts._show()")
            if found:
                faults[width, height, stop] = found
    assert faults == {}


def test_a_toast_makes_way_for_a_hint_that_comes_after_it(visitor):
    page = open_spied_tour(visitor, viewport=(320, 480))
    visit(page, "game=classic-3-7", "#board")
    board = page.locator("#board").bounding_box()
    python(page, f"stage.shell.toasts.answer({TOASTS[0] * 2!r})")
    assert page.locator("#board").bounding_box() == board
    act(page, "hint")
    assert page.locator("#status").text_content()
    assert page.evaluate(COVERED) == []


RESTORE = """([prefix, texts, id]) => {
    Object.keys(localStorage).forEach(key => localStorage.removeItem(key));
    Object.entries(texts).forEach(([key, text]) => localStorage.setItem(prefix + key, text));
    localStorage.setItem(`${prefix}page.replaced`, JSON.stringify({v: 1, id}));
}"""


def erase(page):
    act(page, "ask_to_erase")
    act(page, "agree")


def import_backup(page):
    act(page, "paste")
    page.evaluate("text => { document.getElementById('pasted').value = text; }", clashing_backup())
    act(page, "agree")
    act(page, "agree")
    if page.locator("dialog [data-action=replace_mine]").count():
        act(page, "replace_mine")


def ids_in_store(page):
    """The long words with digits in them: what games, sandboxes and moments are known by."""
    texts = (f"{key} {text}" for key, text in playing.saved(page, "").items() if not key.startswith("page."))
    return set(re.findall(r"\b(?=\w*\d)(?=\w*[a-z])\w{8,}", " ".join(texts)))


MARK = "localStorage.getItem(twenty48.prefix + 'page.replaced')"


def test_every_screen_follows_an_erase_and_an_import_in_another_tab(visitor):
    page = open_spied_tour(visitor)
    other = visitor.open("settings", context=page.context)
    restorations = count()

    def restore(tab):
        tab.evaluate(RESTORE, [PREFIX, seasoned_storage(), next(restorations)])

    def follow(change):
        python(page, "old = stage.screen")
        before = other.evaluate(MARK)
        change(other)
        other.wait_for_function(f"before => ![before, null].includes({MARK})", arg=before)
        page.wait_for_function(f"mark => {MARK} === mark", arg=other.evaluate(MARK))
        wait_until(page, "async () => (await twenty48.interpreter).runPython('stage.screen is not old')")

    for part in stops.PARTS:
        for length in count(1):
            follow(restore)
            reached = list(islice(part(page), length))
            if len(reached) < length:
                visit(page, "", ".home")
                break
            erased = ids_in_store(page)
            follow(erase)
            playing.play(page, "LD")
            assert erased and not erased & ids_in_store(page), reached[-1]
            follow(import_backup)
            visit(page, "", ".home")
            assert not erased & ids_in_store(page), reached[-1]
