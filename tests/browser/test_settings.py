"""Settings take effect and are kept, and so is the language."""

from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import Page, expect

from tests.browser.harness import Visitor, reload
from tests.browser.playing import (
    arrive,
    click,
    control,
    deal,
    dialog,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    expect_screen,
    expect_toast,
    link_to,
    play,
    play_to_the_end,
    press,
    visit,
)
from tests.vectors import CASCADE_LOST, MARATHON

WATCH_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
};"""
CONTACT = "Report a problem"
NOTE_FEEDBACK = """
window.feedback = new Set();
navigator.vibrate = () => feedback.add("vibration");
OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
    apply: (...call) => feedback.add("sound") && Reflect.apply(...call),
});"""


def switch(page: Page, *names: str) -> None:
    """From a game, and back to it."""
    game = page.url.partition("#")[2]
    click(page, "Menu", "Settings", *names)
    visit(page, game)


def first_weekday(page: Page) -> str:
    """Read off the calendar for December 2026, whose 6th is a Sunday."""
    visit(page, "calendar")
    days = {"Saturday": "05", "Sunday": "06", "Monday": "07"}
    offset = "day => day.offsetLeft"
    return min(days, key=lambda name: page.locator(f"[data-date='2026-12-{days[name]}']").evaluate(offset))


def test_sound_vibration_arrows_letter_keys_and_hints(visitor: Visitor) -> None:
    game = MARATHON
    page = arrive(visitor, link_to(game), touch=True, init_script=NOTE_FEEDBACK)
    press(page, game.moves[:10])
    assert page.evaluate("[...feedback]") == ["vibration"]
    expect(control(page, "Left")).to_have_count(0)
    expect(control(page, "Hint")).to_be_visible()

    switch(page, "Sound: off", "Vibration: on", "On-screen arrows: off", "Letter keys: on", "Hint button: on")
    reload(page)
    for key in "wasdzur?":
        page.keyboard.press(key)
    expect_position(page, game, 10)
    expect_no_dialog(page)
    expect(control(page, "Hint")).to_have_count(0)

    arrows = {"L": "Left", "U": "Up", "R": "Right", "D": "Down"}
    for move in game.moves[10:20]:
        control(page, arrows[move]).tap()
    press(page, game.moves[20])
    expect_position(page, game, 21)
    page.wait_for_function("() => [...feedback].join() === 'sound'")

    # With letter keys on, only the hidden hint is left to ignore its key.
    switch(page, "Letter keys: off")
    page.keyboard.press("?")
    page.keyboard.press("z")
    expect_position(page, game, 20)


def test_the_look_and_the_speed_are_kept(visitor: Visitor) -> None:
    page = arrive(visitor, "settings", reduced_motion="no-preference")

    def styles() -> list[str]:
        read = "name => getComputedStyle(document.documentElement).getPropertyValue(name)"
        speed = page.locator("html").get_attribute("data-speed")
        return [*(page.evaluate(read, name) for name in ("--page", "--tile-edge")), speed]

    at_first = styles()
    click(page, "Ocean", "Neon", "Slow")
    chosen = styles()
    assert all(old != new for old, new in zip(at_first, chosen, strict=True))
    reload(page)
    assert styles() == chosen
    expect(page.locator("[aria-pressed=true]")).to_have_text(["Ocean", "864Neon", "Slow"])
    expect(control(page, CONTACT)).to_have_count(0)


def test_zip_leaves_when_tapped_and_stays_away_when_off(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(CASCADE_LOST), touch=True)
    play_to_the_end(page, CASCADE_LOST)
    dialog(page).locator("#zip").tap()
    expect(page.locator("#zip")).to_have_count(0)
    expect_dialog(page, "No more moves")

    switch(page, "Zip: on")
    click(page, "New game")
    play_to_the_end(page, CASCADE_LOST)
    expect(page.locator("#zip")).to_have_count(0)

    switch(page, "Zip: off")
    play(page, "Z" + CASCADE_LOST.moves[-1])
    expect(page.locator("#zip")).to_be_visible()


def test_sound_wakes_on_a_click_and_sleeps_when_idle_or_off(visitor: Visitor) -> None:
    page = arrive(visitor, "settings", init_script=WATCH_AUDIO)
    click(page, "Sound: off")
    page.wait_for_function("() => window.audio?.state === 'running'")
    page.wait_for_function("() => audio.state === 'suspended'")
    page.evaluate("() => { audio.resume = () => { window.wasWoken = true; }; }")
    click(page, "Sound: on", "Neon")
    assert not page.evaluate("window.wasWoken")
    click(page, "Sound: off")
    assert page.evaluate("window.wasWoken")

    # As on an iPhone before its first tap, the audio now stays asleep. No note may wait for it.
    page.evaluate(f"() => {{ {NOTE_FEEDBACK} }}")
    visit(page, link_to(MARATHON))
    play(page, MARATHON.moves[:10], milliseconds_apart=30)
    assert page.evaluate("[...feedback]") == []


def test_settings_gives_the_version_and_the_links_that_the_host_chose(
    visitor: Visitor, site_with_options: Path, url_with_options: str
) -> None:
    visitor.url = visitor.quick_url = url_with_options
    page = arrive(visitor, "settings")
    expect(control(page, CONTACT)).to_have_attribute("href", "mailto:ideas@example.org")
    expect(control(page, "Source code")).to_have_attribute("href", "https://example.org/code")
    assert (site_with_options / control(page, "Licences").get_attribute("href")).is_file()
    expect(page.get_by_text(f"Version {version('twenty48')}")).to_be_visible()


def test_the_language_changes_at_once_and_is_kept(visitor: Visitor) -> None:
    page = arrive(visitor)
    deal(page, MARATHON)
    play(page, MARATHON.moves[:200])
    english_score = page.locator("#score").inner_text()
    page.evaluate("window.isSamePage = true")

    click(page, "Menu", "Language", "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(control(page, "Sprache: Deutsch")).to_be_focused()
    assert first_weekday(page) == "Sunday"
    expect(page.locator("h2")).to_have_text("Dezember 2026")
    visit(page, "play=classic-6")
    expect_position(page, MARATHON, 200)
    assert page.locator("#score").inner_text() == english_score.replace(",", ".") != english_score
    assert page.evaluate("isSamePage")

    visit(page, "")
    reload(page)
    click(page, "Sprache", "العربية")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")


def test_a_language_that_cannot_be_fetched_changes_nothing(visitor: Visitor) -> None:
    page = arrive(visitor, locale="en-GB")
    assert first_weekday(page) == "Monday"
    page.context.set_offline(True)
    click(page, "Menu", "Language", "Deutsch")
    expect_toast(page, "That could not be loaded.")
    visitor.expected = "ERR_INTERNET_DISCONNECTED"
    page.context.set_offline(False)
    reload(page)
    click(page, "Settings")
    expect_screen(page, "Settings")
