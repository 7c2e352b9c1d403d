"""Where things are: the board, its numbers, the controls and Zip."""

import json
from itertools import product

import pytest

from tests.browser.harness import Visitor, cells, headless_options
from tests.browser.playing import CHRISTMAS_NOON, play
from tests.browser.tour import MISFITS, act, open_tour, start_afresh, visit
from tests.vectors import CASCADE_LOST, DAILY_PAST_4096, GOAL_THEN_LOST, quick_daily
from twenty48.play.game import Attempt

SIZES = [(320, 480), (480, 320), (568, 320), (390, 844), (844, 390), (1440, 900)]

ZIP_MEETS = """() => {
    const zip = document.getElementById("zip").getBoundingClientRect();
    const inside = zip.left >= 0 && zip.top >= 0 && zip.right <= innerWidth && zip.bottom <= innerHeight;
    const meets = element => {
        const other = element.getBoundingClientRect();
        return zip.left < other.right && other.left < zip.right
            && zip.top < other.bottom && other.top < zip.bottom;
    };
    const met = [...document.querySelectorAll("#board, .dialog, a, button:not(#zip)")].filter(meets);
    return [...(inside && zip.width >= 44 ? [] : ["the edge"]), ...met.map(element => element.outerHTML)];
}"""
# The lowest draw, so that Zip comes on every occasion that allows him.
NO_LUCK_NEEDED = """{
    let draws = 0;
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = array => {
        if (array.length !== 8) return real(array);
        array.fill(0)[7] = ++draws;
        return array;
    };
}"""
ENDLESS_WAVE = """
window.setTimeout = new Proxy(setTimeout, {
    apply: (set, _, timer) => Math.abs(timer[1] - 3500) < 50 ? 0 : set(...timer),
});"""


def settings(**chosen):
    return {"settings": json.dumps({"v": 1, **chosen})}


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def board_box(page):
    return page.locator("#board").bounding_box()


@pytest.mark.parametrize(("arrows", "text_size"), [(False, "100%"), (True, "100%"), (True, "200%")])
def test_the_game_screen_fits_without_scrolling(visitor, arrows, text_size):
    page = visitor.open("play=classic-4", storage=settings(arrows=arrows))
    page.evaluate("size => { document.documentElement.style.fontSize = size; }", text_size)
    for width, height in [*SIZES, (768, 1024), (700, 700), (2560, 1440)]:
        resize(page, (width, height))
        scrolled = page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert scrolled == [width, height]
        for part in page.locator("#board, #score, #best, .tool, .arrows button").all():
            box = part.bounding_box()
            assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
        board = board_box(page)
        assert board["width"] == pytest.approx(board["height"], abs=1)
        assert board["width"] >= 0.5 * min(width, height)


def test_nothing_moves_the_board(visitor):
    game = DAILY_PAST_4096
    page = visitor.open("daily=2026-12-25", now=CHRISTMAS_NOON)

    def boxes():
        for width, height in ((320, 480), (844, 390)):
            page.set_viewport_size({"width": width, "height": height})
            yield board_box(page)

    before = list(boxes())
    goal_at = game.first_made[2048]
    for moves in (game.moves[:1], game.moves[1:goal_at]):
        play(page, moves)
        assert list(boxes()) == before
    act(page, "close")
    for moves in (game.moves[goal_at:], "ZZZ"):
        play(page, moves)
        assert list(boxes()) == before


@pytest.mark.parametrize("least_font_size", [0, 16])
def test_long_numbers_are_whole_inside_their_tiles(browser, site_url, least_font_size):
    setting = f"--blink-settings=minimumFontSize={least_font_size}"
    own_browser = browser.browser_type.launch(**headless_options(), args=[setting])
    tiles = [2**power for power in range(1, 25)] + [0] * 12
    game = {
        "v": 2,
        "id": "0" * 16,
        "setup": "classic-6-1",
        "checkpoint": {"cells": tiles, "score": 98_765_432, "moves": 0},
        "chunks": 0,
        "checksum": 0,
        "tail": "",
        "attempt": Attempt(biggest=max(tiles))._asdict(),
    }
    page = Visitor(own_browser, site_url, has_snapshot=True).open(
        "play=classic-6", viewport=(320, 480), storage={"game.board.classic-6": json.dumps(game)}
    )
    assert page.locator("#tiles .tile").all_text_contents() == [str(tile) for tile in tiles if tile]
    page.evaluate("document.fonts.ready")
    assert page.evaluate(MISFITS) == []
    own_browser.close()


def test_text_mirrors_right_to_left_but_the_board_does_not(visitor):
    page = visitor.open("daily=2026-12-25", locale="ar", now=CHRISTMAS_NOON, storage=settings(arrows=True))

    def left_of(selector):
        return page.locator(selector).first.bounding_box()["x"]

    assert left_of("#score") > left_of("#best")
    assert left_of("#board .cell") < left_of("#board .cell:nth-child(2)")
    assert left_of(".arrows [data-value=L]") < left_of(".arrows [data-value=R]")
    assert left_of("#tiles .tile") == pytest.approx(left_of("#board .cell:nth-child(2)"), abs=1)


@pytest.mark.parametrize("locale", ["en-US", "ar"])
def test_zip_meets_neither_the_board_nor_a_button(visitor, locale):
    options = {
        "now": CHRISTMAS_NOON,
        "init_script": NO_LUCK_NEEDED + ENDLESS_WAVE,
        "reduced_motion": "reduce",
        "locale": locale,
    }
    page = visitor.open(storage=settings(arrows=True), **options)

    def check(mood):
        assert page.locator(f"#zip .{mood}").count() == 1
        for size in SIZES:
            resize(page, size)
            assert page.evaluate(ZIP_MEETS) == [], (mood, size)

    start_afresh(page, GOAL_THEN_LOST)
    play(page, GOAL_THEN_LOST.moves[: GOAL_THEN_LOST.first_made[128]])
    check("waving")
    play(page, GOAL_THEN_LOST.moves[GOAL_THEN_LOST.first_made[128] : GOAL_THEN_LOST.first_made[512]])
    check("cheering")
    visit(page, f"game={CASCADE_LOST.setup.name}", "#board")
    play(page, CASCADE_LOST.moves)
    check("sorry")
    visit(page, "daily=2026-12-25", "#board")
    play(page, quick_daily("2026-12-25").moves)
    check("crowned")
    visit(page, "play=classic-3", "#board")
    play(page, "LDRU" * 100)
    check("proud")


def test_the_board_chooser_stays_put_as_continue_comes_and_goes(visitor):
    page = open_tour(visitor)
    for text_size, size in product(("100%", "200%"), SIZES):
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text_size)
        resize(page, size)
        tops = set()
        for board, games in (("classic-4", 1), ("classic-6", 0)):
            act(page, "choose_board", board)
            assert page.locator(".home-start .feature").count() == games
            tops.add(page.locator(".segments").bounding_box()["y"])
        assert len(tops) == 1, (text_size, size)


def test_one_toast_shows_at_a_time(visitor):
    page = visitor.open("daily=2026-12-25", now=CHRISTMAS_NOON)
    # Counted as the last move is taken, before any can leave.
    count = "[...document.querySelectorAll('#toasts p')].filter(each => each.offsetHeight).length"
    play(page, quick_daily("2026-12-25").moves[:-1])
    page.evaluate(f"addEventListener('keydown', () => {{ window.shown = {count}; }})")
    play(page, quick_daily("2026-12-25").moves[-1])
    assert page.evaluate("shown") == 1


def test_reduced_motion_or_the_instant_speed_stills_the_tiles(visitor):
    page = visitor.open("daily=2026-12-25", now=CHRISTMAS_NOON)
    running = "() => document.getAnimations().filter(each => each.effect.target.closest('#app')).length"
    page.evaluate(f"() => addEventListener('keydown', () => window.running = ({running})())")
    page.keyboard.press("ArrowDown")
    assert page.evaluate("running") > 0
    page.emulate_media(reduced_motion="reduce")
    page.keyboard.press("ArrowLeft")
    assert page.evaluate("running") == 0

    page.emulate_media(reduced_motion="no-preference")
    visit(page, "settings", ".segments")
    act(page, "speed", "instant")
    visit(page, "daily=2026-12-25", "#board")
    before = cells(page)
    page.keyboard.press("ArrowUp")
    assert cells(page) != before
    assert page.evaluate("running") == 0


def test_forced_colours_outline_every_tile(visitor):
    page = visitor.open("daily=2026-12-25", now=CHRISTMAS_NOON, forced_colors="active")
    widths = page.eval_on_selector_all(
        "#tiles .tile", "all => all.map(t => getComputedStyle(t).borderTopWidth)"
    )
    assert widths == ["2px", "2px"]
