"""The bot lab in Chromium: the course, the editor, sharing, and working offline."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DESKTOP,
    HAS_LAB_SNAPSHOT,
    Visitor,
    cells,
    headless_options,
    reload,
    wait_until,
    wait_until_offline_ready,
)
from tests.browser.playing import arrive, click, control, download, expect_screen, value, visit
from twenty48.lab.course import STEPS, built_in_scores, solution, starting_bot
from twenty48.lab.saved import MOST_CODE_LETTERS
from twenty48_console.bench.worker import built_in_source

PATIENCE_MS = 180_000
SHARE_SHEET = "navigator.share = async shared => { window.shared = shared; };"


def editor(page):
    return page.get_by_role("textbox", name="Code")


def code(page):
    return download(page, "Download").decode()


def scores_of_test(page):
    click(page, "Test")
    page.wait_for_selector("#lab-mean[data-value]", timeout=PATIENCE_MS)
    labels = page.eval_on_selector_all(".lab-plot button", "bars => bars.map(bar => bar.title)")
    return [int(re.sub(r"\D", "", label.partition("Score")[2])) for label in labels]


@pytest.fixture
def quick_visitor(browser, site_url):
    """In a browser with its optimising compiler, which pays where bots run for long."""
    with browser.browser_type.launch(**headless_options()) as own:
        visitor = Visitor(own, site_url, has_snapshot=True)
        yield visitor
    assert visitor.errors == []


def test_from_home_through_the_course_to_2048(quick_visitor):
    page = arrive(quick_visitor, touch=True)
    click(page, "Learn", "Write a bot", "Run")
    expect(page.locator("#score")).not_to_have_attribute("data-value", "0", timeout=PATIENCE_MS)
    for number in STEPS:
        expect(page.locator(".lab-course")).to_contain_text(STEPS[number].title)
        editor(page).fill(solution(number).code)
        click(page, "Test")
        page.wait_for_selector(".lab-passed p", timeout=PATIENCE_MS)
        if number + 1 in STEPS:
            click(page, "Next")
    expect(page.locator(".lab-passed")).to_contain_text("You have finished the course!")
    page.locator(".lab-plot button:has([style*=face11])").first.click()
    click(page, "To the end")
    assert max(cells(page)) == 2048
    reload(page)
    expect(page.locator(".lab-course .passed")).to_have_count(len(STEPS))
    assert code(page) == solution(len(STEPS)).code


def test_a_bot_is_shared_with_a_fresh_browser_and_scores_as_in_the_terminal(visitor):
    source = built_in_source("random") + "# <b>é</b> 左\n"
    page = arrive(visitor, "lab", init_script=SHARE_SHEET)
    editor(page).fill(source)
    click(page, "Share")
    friend = arrive(visitor, page.evaluate("shared.url").partition("#")[2])
    expect(friend.locator(".lab-course")).to_contain_text("came from a link")
    assert (code(friend), value(friend, "score")) == (source, 0)
    assert scores_of_test(friend) == built_in_scores()["random"]

    # Each of the library's modules can be imported, and the coach can be asked.
    modules = "dataclasses, decimal, fractions, heapq, json, pickle, statistics"
    editor(friend).fill(
        f"import {modules}\nfrom twenty48 import hint\n"
        "def choose(cells, legal):\n    print(statistics.stdev([1, 3]) > 1, hint(cells) in legal)\n"
    )
    click(friend, "Run")
    expect(friend.get_by_role("alert")).to_contain_text("Is a “return” missing?", timeout=PATIENCE_MS)
    expect(friend.get_by_role("log")).to_have_text("1 ?: True True")


def test_the_editor_by_keys_alone(visitor):
    page = arrive(visitor, "lab", viewport=DESKTOP)
    editor(page).focus()
    page.keyboard.press("Control+a")
    page.keyboard.type("def choose(cells, legal):\nspaw")
    expect(page.get_by_role("option").first).to_contain_text("spawn(rules, cells")
    for key in "Escape", "Escape", "Control+Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("alert")).to_contain_text("NameError: name 'spaw'", timeout=PATIENCE_MS)
    expect(page.locator(".cm-fault")).to_have_text("spaw")
    expect(editor(page)).to_be_focused()
    page.keyboard.press("Tab")
    expect(control(page, "Run")).to_be_focused()
    assert code(page) == "def choose(cells, legal):\n    spaw"

    editor(page).fill("#" * (MOST_CODE_LETTERS + 1))
    expect(page.locator("#toasts")).to_contain_text("at most 20,000")
    assert code(page) == "def choose(cells, legal):\n    spaw"
    page.keyboard.press("Escape")
    expect_screen(page, "Learn")
    expect(page.locator("iframe")).to_have_count(0)


def test_a_phone_has_keys_and_its_keyboard_hides_nothing(visitor):
    page = arrive(visitor, "lab", touch=True, viewport=(320, 480), locale="ar")
    page.locator(".cm-line").last.tap()
    page.keyboard.type("if f")
    for face in "(", ")", ":", "⇥":
        page.locator(".code-keys button", has_text=face).tap()
    expect(page.locator(".cm-line").last).to_have_text(re.compile(r"^    if f\(\):$"))

    page.evaluate("""() => {
        scrollTo(0, 0);
        Object.defineProperty(visualViewport, "height", {value: 240});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    page.wait_for_function("""() => {
        const keys = document.querySelector(".code-keys").getBoundingClientRect();
        const line = [...document.querySelectorAll(".cm-line")].at(-1).getBoundingClientRect();
        return keys.bottom === 240 && line.top >= 0 && line.bottom <= keys.top;
    }""")
    assert page.evaluate("getComputedStyle(document.getElementById('code')).direction") == "ltr"


@pytest.mark.parametrize("first", ["", "lab"], ids=["opened later", "opened by a first visit"])
def test_nothing_is_loaded_before_it_is_opened_and_then_it_works_offline(visitor, host, first):
    page = arrive(visitor, first, service_workers=True)
    wait_until_offline_ready(page)
    if not first:
        assert not [path for path in host.requests if "/lab" in path]
        visit(page, "lab")
    expect(editor(page)).to_be_visible()
    wait_until(page, HAS_LAB_SNAPSHOT)
    host.refuse = lambda _path: True
    reload(page)
    assert code(page) == starting_bot(1).code
    click(page, "Run")
    expect(page.locator("#score")).not_to_have_attribute("data-value", "0", timeout=PATIENCE_MS)
    visitor.expected = "404"
