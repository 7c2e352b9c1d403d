"""Learn, its lessons and your moments, on the page's fakes."""

import pytest

from tests.engine.learning import a_game, a_moment
from tests.engine.support import Player
from tests.page.fakes import FakePage, nodes
from tests.vectors import DAILY_PAST_4096, quick_daily
from twenty48.coach.habits import Habit
from twenty48.learn.course import COURSE, Course, Lesson
from twenty48.learn.drills import drills_of
from twenty48.learn.lessons import EXAMPLES
from twenty48.learn.moments import keep_moment, unsolved_moments
from twenty48.learn.progress import REPORTS, Report
from twenty48.play.events import Command
from twenty48.rules.recording import encode
from twenty48_web.features.learn.lesson_view import CHOOSE_STEP
from twenty48_web.markup.actions import HINT, MOVE


def attributes(page, name):
    return [node[1][name] for node in nodes(page.browser.display.tree) if name in node[1]]


def board(page):
    grid = (node for node in nodes(page.browser.display.tree) if node[1].get("role") == "gridcell")
    return tuple(int(node[1]["data-value"]) for node in grid)


def page_at(fragment, **passed):
    player = Player()
    player.profile.write(COURSE, Course({Lesson(name): count for name, count in passed.items()}))
    return FakePage(fragment, player.store)


def pass_drill(page):
    while "Well done!" not in page.screen:
        page.do(HINT)
        if arrows := attributes(page, "data-move"):
            page.swipe(arrows)
        else:
            page.tap("Try again")


def about_to_lose(losses):
    """A page whose next move ends a game, after so many lost ones."""
    player = Player()
    for seed in range(1, losses + 2):
        player.begin(a_game(seed)).wander()
    last_move = player.profile.games.recording(player.game).moves[-1]
    player.do(Command.UNDO)
    page = FakePage("play=classic-4", player.store)
    page.swipe(last_move)
    page.wait_until(lambda: len(page.profile.read(REPORTS)) == losses + 1)
    page.settle()
    return page


def test_home_leads_to_learn_and_shows_the_progress():
    page = page_at("", corner=3, chain=3, row=1)
    assert "2 of 8" in page.screen
    page.tap("Learn")
    page.tap("Continue")
    assert page.history.fragment == "lesson=row"


def test_a_beginner_finds_the_lessons_after_2048_below_the_others():
    page = FakePage()
    assert "How to make 2048" in page.screen
    page.tap("Learn")
    assert page.screen.index("Start here") < page.screen.index("Lessons") < page.screen.index("After 2048")


def test_home_and_learn_speak_to_one_who_has_made_2048_of_what_comes_after():
    player = Player()
    player.play(DAILY_PAST_4096, DAILY_PAST_4096.first_made[2048])
    page = FakePage("", player.store)
    assert "Learn After 2048" in page.screen
    assert "How to make 2048" not in page.screen
    page.tap("Learn")
    assert "Start here" not in page.screen
    assert page.screen.index("Make 4096") < page.screen.index("Keep your corner")
    page.tap("After 2048")
    assert page.history.fragment == "lesson=recover"


def test_an_example_shows_the_mistake_and_then_the_way():
    page = page_at("lesson=row")
    assert "First see what goes wrong. Follow the arrow: Right." in page.screen
    page.swipe("L")
    assert board(page) == EXAMPLES[Lesson.ROW].cells
    page.swipe("R")
    assert "out of its corner" in page.screen
    page.tap("Undo")
    page.tap("Show me")
    page.swipe("R")
    assert "the 64 stayed put" in page.screen
    page.tap("Next")
    assert board(page) == drills_of(Lesson.ROW)[0].cells


def test_a_broken_habit_is_said_at_once_and_can_be_undone():
    page = page_at("lesson=corner")
    page.do(CHOOSE_STEP(1))
    first = board(page)
    page.swipe("U")
    assert page.browser.toast_area.spoken[-1].endswith("That move leaves the biggest tile out of its corner.")
    lifted = board(page)
    page.swipe("D")
    assert board(page) == lifted
    page.tap("Undo")
    assert board(page) == first


def test_another_go_has_fresh_tiles():
    page, boards = page_at("lesson=corner"), set()
    page.do(CHOOSE_STEP(1))
    for _go in range(5):
        page.swipe("U")
        boards.add(board(page))
        page.tap("Try again")
    assert len(boards) > 1


def test_drills_are_taken_in_order():
    page = page_at("lesson=corner")
    page.do(CHOOSE_STEP(2))
    assert board(page) == EXAMPLES[Lesson.CORNER].cells


def test_a_lesson_goes_on_after_a_reload_and_stores_nothing_else():
    page = page_at("lesson=chain", chain=1)
    before = dict(page.store.texts)
    pass_drill(page)
    assert [key for key, text in page.store.texts.items() if before.get(key) != text] == [COURSE.key]
    assert board(FakePage("lesson=chain", page.store)) == drills_of(Lesson.CHAIN)[2].cells


def test_taking_a_lesson_again_loses_no_progress():
    page = page_at("lesson=chain", chain=3)
    page.do(CHOOSE_STEP(1))
    pass_drill(page)
    assert page.profile.read(COURSE).is_done(Lesson.CHAIN)


def test_the_first_lesson_offers_the_corner_guard():
    page = page_at("lesson=corner", corner=2)
    pass_drill(page)
    page.tap("Next")
    page.tap("Corner guard: off")
    assert page.profile.settings.corner_guard
    page.tap("Next: Fill")
    assert (page.history.fragment, page.dialog) == ("lesson=row", "")


def test_the_last_lesson_leads_to_a_real_game():
    page = page_at("lesson=2048", **{"2048": 2})
    pass_drill(page)
    page.tap("Next")
    assert page.dialog.startswith("You made 2048!")
    page.tap("Play")
    assert page.history.fragment == "play=classic-4"


def test_an_unknown_lesson_opens_home_with_the_reason():
    assert "“#lesson=magic” leads nowhere" in FakePage("lesson=magic").screen


def test_a_moment_waits_until_it_is_solved():
    player = Player()
    for number in range(2):
        keep_moment(player.profile, a_moment(number))
    page = FakePage("learn", player.store)
    page.tap("Your moments")
    page.tap("Skip")
    assert board(page) == a_moment(0).position.cells
    page.do(MOVE("R"))
    assert "That is what you played." in page.screen
    page.do(MOVE("D"))
    assert "Well found!" in page.screen
    page.tap("Next")
    page.swipe("D")
    page.tap("Next")
    assert page.history.fragment == "learn"
    assert "To solve" not in page.screen


def test_only_a_review_of_ones_own_game_keeps_its_turning_point():
    game, owner = quick_daily("2026-12-21"), Player()
    owner.play(game)
    friend = Player()
    friend.begin(game).wander()
    for player, count in ((owner, 1), (friend, 0)):
        page = FakePage(f"review={encode(game.recording)}", player.store)
        page.wait_until(lambda page=page: "Every move" in page.screen)
        assert len(unsolved_moments(page.profile)) == count


def test_with_no_moments_their_link_opens_learn():
    page = FakePage("moments")
    assert "its turning point waits here" in page.screen


def test_learn_reports_on_games_that_have_no_report_yet():
    player = Player()
    player.begin(a_game(1)).wander()
    page = FakePage("learn", player.store)
    page.wait_until(lambda: "Corner kept" in page.screen)
    assert "Last game" in page.screen
    page.tap("Next time:")
    assert page.history.fragment.startswith("lesson=")


@pytest.mark.parametrize("screen", ["learn", "review"])
def test_only_opening_a_screen_pushes_nothing_out_of_a_full_store(screen):
    game, player = quick_daily("2026-12-21"), Player()
    player.play(game)
    player.begin(a_game(1)).wander()
    player.store.capacity, before = player.store.used, dict(player.store.texts)
    page = FakePage("learn" if screen == "learn" else f"review={encode(game.recording)}", player.store)
    page.wait_until(lambda: "Last 2 games" in page.screen or "Every move" in page.screen)
    assert page.profile.read(REPORTS) or unsolved_moments(page.profile)
    assert any(key.startswith("history.") for key in before)
    assert set(before) <= set(player.store.texts)


@pytest.mark.parametrize("fragment", ["lesson=escape", "moments"])
def test_a_screen_drops_the_work_that_another_tab_has_erased(fragment):
    player = Player()
    player.profile.write(COURSE, Course({Lesson.ESCAPE: 2}))
    keep_moment(player.profile, a_moment())
    page = FakePage(fragment, player.store)
    player.profile.entries.erase()
    (on_change,) = page.browser.tab.watch_profile.call_args.args
    on_change(True)
    page.settle()
    assert "Start here" in page.screen or board(page) == EXAMPLES[Lesson.ESCAPE].cells


def test_the_table_sets_the_last_ten_games_beside_those_before_and_advises_on_its_weakest_row():
    player = Player()
    kept = dict.fromkeys(Habit, 0) | {Habit.CHAIN: 93, Habit.ESCAPE: 18, Habit.SAFE: 17}
    broken = dict.fromkeys(Habit, 50) | {Habit.CHAIN: 7, Habit.ESCAPE: 7, Habit.SAFE: 3}
    reports = [Report(at, str(at), 0, 256, at >= 9 or at < 2, kept, broken) for at in range(18)]
    player.profile.write(REPORTS, REPORTS.merge((), tuple(reports)))
    screen = FakePage("learn", player.store).screen
    assert "Last 10 games Before Biggest tile 256 256 Corner kept 9 of 10 2 of 8" in screen
    assert "Leave yourself a way out 72%" in screen
    assert "Next time: Leave yourself a way out" in screen


def test_the_end_dialog_suggests_a_lesson_after_the_third_early_loss():
    page = about_to_lose(2)
    page.wait_until(lambda: "Lesson:" in page.dialog)
    page.tap("Lesson: Keep your corner")
    assert page.history.fragment == "lesson=corner"


def test_the_end_dialog_suggests_nothing_sooner():
    assert "Lesson:" not in about_to_lose(1).dialog
