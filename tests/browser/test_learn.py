"""Learn in the page: every lesson by swipes, and a lost game's turning point under Your moments."""

from playwright.sync_api import Page, expect

from tests.browser.harness import Visitor, cells, reload, wait_until_offline_ready
from tests.browser.playing import (
    Fingers,
    arrive,
    click,
    control,
    dialog,
    expect_dialog,
    expect_screen,
    play,
    records,
    visit,
)
from tests.coach.players import coach_for
from tests.vectors import quick_daily
from twenty48.coach.review import review
from twenty48.coach.steps import finish
from twenty48.learn.course import BASICS, Lesson
from twenty48.learn.drills import Drill, drills_of
from twenty48.learn.lessons import EXAMPLES, Example, goal_line, lesson_title


def go_on(page: Page, name: str) -> None:
    """By Enter, since clicks on one spot at a test's pace would be taken for a double tap."""
    expect(control(page, name)).to_be_focused()
    page.keyboard.press("Enter")


def follow_example(page: Page, fingers: Fingers, example: Example) -> None:
    assert tuple(cells(page)) == example.cells
    if example.mistake:
        fingers.swipe(example.mistake)
        expect(page.locator(".remark.bad")).to_be_visible()
        go_on(page, "Undo")
    fingers.swipe(example.moves)


def pass_drill(page: Page, fingers: Fingers, drill: Drill) -> None:
    """By the habits, with another go after bad luck."""
    expect(page.locator("#brief")).to_have_text(goal_line(drill))
    for _move in range(4 * drill.moves):
        remark = page.locator(".remark").get_attribute("class") or ""
        if "good" in remark:
            return
        if "bad" in remark:
            control(page, "Try again").press("Enter")
        fingers.swipe(drill.hint(tuple(cells(page))))
    raise AssertionError(f"four goes did not pass {drill}")


def test_a_new_player_swipes_through_the_basic_lessons_offline(visitor: Visitor) -> None:
    page = arrive(visitor, touch=True, service_workers=True)
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    reload(page)
    click(page, "Learn", "Start here")
    fingers = Fingers(page)
    for lesson in BASICS:
        expect_screen(page, lesson_title(lesson))
        follow_example(page, fingers, EXAMPLES[lesson])
        for drill in drills_of(lesson):
            go_on(page, "Next")
            pass_drill(page, fingers, drill)
        go_on(page, "Next")
        expect_dialog(page, "You made 2048!" if lesson is Lesson.FINISH else "Lesson done!")
        click(page, "All lessons" if lesson is Lesson.FINISH else "Next:")
    click(page, "Menu")
    reload(page)
    expect(control(page, "Learn")).to_contain_text("8 of 8")
    assert records(page) == {}


def test_a_lost_games_turning_point_comes_back_under_your_moments(visitor: Visitor) -> None:
    game = quick_daily("2026-12-21")
    moment = finish(review(coach_for("classic-4"), game.recording)).turning_point
    assert moment
    page = arrive(visitor, "daily=2026-12-21", touch=True)
    play(page, game.moves)
    expect(dialog(page)).to_contain_text("No more moves")
    click(page, "Review")
    page.locator("#board").scroll_into_view_if_needed()
    Fingers(page).swipe(moment.better)
    expect(page.locator("main")).to_contain_text("Well found!")

    visit(page, "learn")
    reload(page)
    expect(page.locator(".habits")).to_contain_text(f"Biggest tile{max(game.cells)}")
    click(page, "Your moments")
    expect_screen(page, "Your moments")
    assert tuple(cells(page)) == moment.position.cells
    fingers = Fingers(page)
    fingers.swipe(moment.played)
    expect(page.locator("#status")).to_contain_text("That is what you played.")
    fingers.swipe(moment.better)
    expect(page.locator("#status")).to_contain_text("Well found!")
    click(page, "Next")
    expect_screen(page, "Learn")
    expect(control(page, "Your moments")).to_have_count(0)
