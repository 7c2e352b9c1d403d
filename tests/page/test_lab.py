"""The lab's screen, with the real worker behind a fake sandbox."""

import pytest

from tests.page.fakes import FakePage, nodes, words
from twenty48.lab.course import solution, starting_bot
from twenty48.lab.saved import MOST_CODE_LETTERS, STEPS_PASSED, SavedBot, save_bot, saved_bots
from twenty48.sharing.links import ToBot, format_link, parse_link
from twenty48_web.features.lab.view import CODE, NAME
from twenty48_web.markup.actions import FILE_PICKED

LAST_MOVE = "def choose(cells, legal):\n    return legal[-1]\n"


def find(page, **wanted):
    named = {name.replace("_", "-"): value for name, value in wanted.items()}.items()
    return next((node for node in nodes(page.browser.display.tree) if named <= node[1].items()), None)


def until_idle(page):
    page.wait_until(lambda: not page.stage.screen._runs.is_running)
    page.settle()


def try_out(page):
    page.tap("Test")
    until_idle(page)


def codes(page):
    return [bot.code for bot in saved_bots(page.profile)]


def test_a_failed_download_can_be_tried_again():
    page = FakePage()
    page.browser.lab.is_online = False
    page.visit("lab")
    assert "could not be loaded" in page.screen
    page.browser.lab.is_online = True
    page.tap("Try again")
    assert page.browser.lab.code == starting_bot(1).code
    page.tap("Back")
    assert page.history.fragment == "learn"


def test_a_step_is_passed_by_a_test_and_a_solution_overwrites_nothing():
    page = FakePage("lab")
    try_out(page)
    assert find(page, id="lab-mean")[1]["data-value"] == "1035.8"
    assert not page.profile.read(STEPS_PASSED)
    page.do(CODE(LAST_MOVE))
    page.tap("Hint")
    page.tap("Show the solution")
    assert page.browser.lab.code == solution(1).code
    try_out(page)
    assert "Well done!" in page.screen and "Since the last test +1,33" in page.screen
    page.tap("Next")
    assert page.browser.lab.code == starting_bot(2).code
    assert find(page, id="lab-mean") is None
    page.tap("1.")
    assert [page.browser.lab.code] == codes(page) == [LAST_MOVE]
    assert {key for key in page.store.texts if not key.startswith("lab.")} <= {"format"}


def test_stop_keeps_the_games_that_have_finished():
    page = FakePage("lab")
    page.tap("Test")
    page.tap("Stop")
    begun, shown = page.browser.lab.games_begun, page.screen
    page.settle()
    assert 1 < begun == page.browser.lab.games_begun < 20
    assert page.screen == shown and find(page, data_action="watch")
    assert find(page, id="lab-mean") is None


def test_a_tested_game_opens_as_a_replay_and_the_results_wait():
    page = FakePage("lab")
    try_out(page)
    page.tap("Seed 7")
    page.tap("Replay")
    assert parse_link(page.history.fragment).game.setup.seed == 7
    page.step(-1)
    assert find(page, id="lab-mean") and "Seed 7" in page.screen


def test_changed_code_gets_the_same_tiles_and_the_same_code_new_ones():
    page = FakePage("lab")
    for code, seed in (LAST_MOVE, 0), (LAST_MOVE, 1), (LAST_MOVE + "#", 1):
        page.do(CODE(code))
        page.tap("Run")
        assert f"Seed {seed}" in page.screen


def test_a_mistake_marks_its_line_until_the_next_run():
    page = FakePage("lab")
    page.do(CODE('def choose(cells, legal):\n    return "L"\n'))
    try_out(page)
    assert words(find(page, role="alert")).startswith(
        "Line 2  ·  The bot returned 'L', which changes nothing."
    )
    assert page.browser.lab.marked == 2
    page.do(CODE(LAST_MOVE))
    page.tap("Run")
    assert (find(page, role="alert"), page.browser.lab.marked) == (None, 0)


def test_a_browser_with_no_sandbox_says_so():
    page = FakePage("lab")
    page.browser.lab.is_supported = False
    page.tap("Run")
    assert "cannot run bots safely" in words(find(page, role="alert"))


def test_a_link_runs_nothing_and_replaces_nothing_even_if_it_is_a_twin():
    page = FakePage()
    own = save_bot(page.profile, SavedBot("twin", LAST_MOVE))
    page.visit(format_link(ToBot(own)))
    assert "came from a link" in page.screen
    assert (page.browser.lab.games_begun, saved_bots(page.profile)) == (0, [own])
    page.do(CODE("a"), CODE(LAST_MOVE), CODE("b"))
    assert (codes(page), page.history.fragment) == (["b", LAST_MOVE], "lab")


def test_bots_are_named_listed_downloaded_and_deleted():
    page = FakePage("lab")
    page.do(CODE(LAST_MOVE), NAME("../my best.py"))
    page.tap("Download")
    page.browser.files.save.assert_called_with("my_best.py", LAST_MOVE, "text/x-python")
    page.tap("Bots")
    page.tap("New bot")
    page.tap("Bots")
    page.tap("Delete my_bot")
    page.tap("Delete")
    assert [page.browser.lab.code] == codes(page) == [LAST_MOVE]
    assert "my best" in page.dialog and "my_bot" not in page.dialog


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"\xef\xbb\xbf" + LAST_MOVE.replace("\n", "\r\n").encode(), ""),
        (b"\xff\xd8\xff\xe0", "That file could not be read."),
        (b"#" * (MOST_CODE_LETTERS + 1), "A bot can have at most 20,000 characters."),
    ],
    ids=["from Windows", "a picture", "too long"],
)
def test_a_file_becomes_a_bot_of_its_own(content, refusal):
    page = FakePage("lab")
    page.browser.files.picked.return_value = content
    page.do(FILE_PICKED)
    assert (page.toast, codes(page)) == (refusal, [] if refusal else [LAST_MOVE])


def test_an_erased_bot_does_not_come_back():
    page = FakePage("lab")
    page.do(CODE(LAST_MOVE))
    page.visit("settings")
    page.tap("Erase everything")
    page.tap("Erase everything")
    page.visit("lab")
    assert page.browser.lab.code == starting_bot(1).code
