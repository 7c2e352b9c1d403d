"""What Home offers."""

from tests.engine.support import Player
from tests.page.fakes import FakePage, nodes, words
from tests.vectors import GOAL_THEN_LOST


def test_finished_game_with_undos_left_can_be_continued():
    player = Player()
    player.play(GOAL_THEN_LOST)
    page = FakePage(store=player.store)
    page.tap("3×3")
    page.tap("Continue")
    assert "No more moves" in page.dialog


def test_latest_linked_game_can_be_reached():
    page = FakePage(f"game={GOAL_THEN_LOST.setup.name}")
    page.swipe(GOAL_THEN_LOST.moves[:5])
    page.tap("Menu")
    page.tap("Linked game")
    assert page.history.fragment == f"game={GOAL_THEN_LOST.setup.name}"


def test_chooser_marks_the_boards_that_hold_a_game():
    player = Player()
    player.open("classic-5").wander(3)
    player.open("classic-6")
    tree = FakePage(store=player.store).browser.display.tree
    assert [words(node) for node in nodes(tree) if node[1].get("aria-description")] == ["5×5"]


def test_empty_installed_app_on_an_iphone_offers_to_paste():
    page = FakePage()
    assert "Paste a backup" not in page.screen
    page.browser.device.configure_mock(is_iphone_or_ipad=True, is_installed=True)
    page.refresh()
    page.tap("Paste a backup")
    assert page.dialog.startswith("Paste a backup")


def test_game_whose_only_undo_is_the_breaks_can_be_continued():
    player = Player()
    player.play(GOAL_THEN_LOST)
    page = FakePage("play=classic-3", player.store)
    for _undo in range(3):
        page.tap("Undo")
    page.swipe(GOAL_THEN_LOST.moves[-3:])
    page.tap("Menu")
    page.tap("Continue")
    page.tap("Undo")
    assert "No undos left" in page.dialog


def test_the_big_boards_wait_behind_one_button_that_names_the_chosen_one():
    page = FakePage()
    assert ("6×6" in page.screen, "7×7" in page.screen) == (True, False)
    page.tap("Bigger boards")
    page.tap("8×8")
    assert ("8×8" in page.screen, "7×7" in page.screen, page.dialog) == (True, False, "")
    page.tap("Play")
    assert page.history.fragment == "play=classic-8"
    page.swipe("LDRULDRULDRU")
    page.visit("statistics")
    assert ("8×8 Cascade" in page.screen, "7×7" in page.screen) == (True, False)
