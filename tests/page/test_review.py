"""The review screen."""

import re
from unittest.mock import Mock

import pytest

from tests.coach.players import coach_player, lost_corner, play
from tests.engine.support import Player
from tests.page.fakes import FakePage, nodes
from tests.vectors import GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, quick_daily
from twenty48 import slide
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import DIRECTIONS
from twenty48.learn.moments import unsolved_moments
from twenty48.play.modes import board_slot
from twenty48.rules.position import parse_setup
from twenty48.rules.recording import Recording
from twenty48.sharing.links import ToReplay, ToReview, format_link
from twenty48_web.components.board.speech import rows_aloud
from twenty48_web.features.replay.screen import SEEK
from twenty48_web.features.review.view import INSPECT
from twenty48_web.markup.actions import MOVE

NO_CONNECTION = "That could not be loaded."


def wait_for_review(page):
    page.wait_until(lambda: "Every move" in page.screen)
    return page


def open_review(recording, *, is_own=False):
    player = Player()
    if is_own:
        player.play(quick_daily("2026-10-01")._replace(setup=recording.setup, moves=recording.moves))
    page = FakePage(format_link(ToReview(recording)), player.store)
    if "You are still playing this game." in page.screen:
        page.tap("Review")
    return wait_for_review(page)


def pictures(page):
    return [node for node in nodes(page.browser.display.tree) if node[1].get("role") == "img"]


def test_it_opens_with_the_story_and_a_question_and_gives_nothing_away():
    recording, moment = lost_corner()
    page = open_review(recording)
    assert f"left its corner at move {moment.number} and never got back." in page.screen
    assert f"Played: {DIRECTIONS[moment.played]} Can you find a better move?" in page.screen
    assert "%" not in page.screen
    assert pictures(page) == []


def test_a_wrong_try_is_told_why_and_a_right_one_shows_both_boards():
    recording, moment = lost_corner()
    page = open_review(recording, is_own=True)
    page.swipe(moment.played)
    assert "That is what you played. That move leaves the biggest tile out of its corner." in page.screen
    assert pictures(page) == []

    page.swipe(moment.better)
    assert "Well found! It keeps the" in page.screen
    assert f"Played: {DIRECTIONS[moment.played]}" in page.screen
    assert f"Better: {DIRECTIONS[moment.better]}" in page.screen
    after = [slide("classic", moment.position.cells, move)[0] for move in (moment.played, moment.better)]
    assert [picture[1]["aria-label"] for picture in pictures(page)] == list(map(rows_aloud, after))
    assert page.browser.toast_area.spoken[-1].startswith("Well found!")


def test_a_friends_game_is_not_called_yours():
    recording, moment = lost_corner()
    page = open_review(recording)
    page.swipe(moment.played)
    page.tap("Every move")
    assert "This game reached" in page.screen
    assert "Lesson: Keep your corner" in page.screen
    assert not re.search(r"\byour?\b", page.screen.replace("Keep your corner", ""), re.IGNORECASE)


def test_a_game_lost_after_its_goal_is_praised_and_then_reviewed_for_its_loss():
    game = GOAL_THEN_LOST
    page, biggest = open_review(game.recording, is_own=True), max(game.cells)
    told = re.search(
        rf"You made {biggest}! The chance of {2 * biggest} slipped away at move (\d+)", page.screen
    )
    assert int(told[1]) > game.first_made[biggest]
    assert len(unsolved_moments(page.profile)) == 1


def test_playing_on_opens_the_sandbox_and_back_finds_the_review_as_it_was():
    recording, moment = lost_corner()
    page = open_review(recording)
    page.tap("Show me")
    answered = page.screen
    assert f"Best move: {DIRECTIONS[moment.better]}." in answered
    page.tap("Play on from here")
    assert re.search(rf"Score\s+{moment.position.score:,} ", page.screen)
    assert f"'data-move': '{moment.better}'" in str(page.browser.display.tree)
    assert "Every move" not in page.screen
    page.step(-1)
    assert page.screen == answered


def test_every_move_has_steps_a_slider_and_a_way_to_each_slip():
    recording, moment = lost_corner()
    page, total = open_review(recording), len(recording.moves)
    assert page.stage.screen.takes_key(MOVE("L"))
    page.tap("Every move")
    assert not page.stage.screen.takes_key(MOVE("L"))
    assert "Accuracy: " in page.screen
    assert f"Move {moment.number} of {total}" in page.screen

    page.do(INSPECT(1))
    page.tap("Step back")
    assert f"Move 1 of {total} Played: {DIRECTIONS[recording.moves[0]]}" in page.screen
    page.do(INSPECT(moment.number - 2))
    page.tap("Step forward")
    page.tap("Next slip")
    assert f"Move {moment.number} of {total}" in page.screen


def test_the_guard_is_offered_to_one_who_needs_it_and_has_it_off():
    recording, _moment = lost_corner()
    page = open_review(recording, is_own=True)
    page.tap("Corner guard: off")
    assert page.profile.settings.corner_guard
    assert "Corner guard: on" in page.screen
    assert "Corner guard" not in wait_for_review(FakePage(page.history.fragment, page.store)).screen


def test_a_game_without_a_slip_asks_nothing_and_shows_its_figure():
    recording, _ = play(parse_setup("classic-4-1"), coach_player("classic-4"), most_moves=10)
    screen = open_review(recording).screen
    assert "The coach found no slip." in screen
    assert "Accuracy: 100%" in screen
    assert "Can you find" not in screen


def test_back_from_a_review_returns_to_the_same_move_of_the_replay():
    recording, _moment = lost_corner()
    page = FakePage(format_link(ToReplay(recording)))
    page.wait_until(lambda: "Move 0 of" in page.screen)
    page.do(SEEK(40))
    page.tap("Review")
    page.step(-1)
    page.wait_until(lambda: "Step back" in str(page.browser.display.tree))
    assert "Move 40 of" in page.screen


@pytest.mark.parametrize("sees_review", [True, False])
def test_an_undo_after_a_review_marks_the_game_as_hinted(sees_review):
    player = Player().open("classic-3")
    player.wander()
    page = FakePage("play=classic-3", player.store)
    if sees_review:
        page.tap("Review")
        wait_for_review(page)
    page = FakePage("play=classic-3", player.store)
    assert "With hints" not in page.dialog
    page.tap("Undo")
    assert ("counts as a hint" in page.dialog) == sees_review
    if sees_review:
        page.tap("Undo")
    assert page.profile.games.load(board_slot("classic-3")).attempt.hinted == sees_review


def test_a_review_of_a_game_that_is_still_in_play_asks_and_then_marks_it():
    player = Player()
    player.play(GOAL_ON_LAST_MOVE, 12)
    recording = Recording(player.game.setup, GOAL_ON_LAST_MOVE.moves[:12])
    page = FakePage(format_link(ToReview(recording)), player.store)
    assert "You are still playing this game." in page.screen
    assert not page.profile.games.load(player.game.slot).attempt.hinted
    page.tap("Review")
    wait_for_review(page)
    assert page.profile.games.load(player.game.slot).attempt.hinted


def test_weights_that_do_not_come_leave_a_message_and_a_retry_in_place():
    def refuse():
        raise Twenty48Error(NO_CONNECTION)

    page = FakePage()
    working, page.downloads = page.downloads, dict.fromkeys(page.downloads, refuse)
    fragment = format_link(ToReview(lost_corner()[0]))
    page.visit(fragment)
    page.wait_until(lambda: NO_CONNECTION in page.screen)
    assert (page.history.fragment, "thinking" in page.screen) == (fragment, False)

    page.downloads = working
    page.tap("Try again")
    page.wait_until(lambda: "Every move" in page.screen)
    assert NO_CONNECTION not in page.screen


def test_weights_that_do_not_come_stop_the_coachs_game_with_a_toast():
    page = FakePage()
    page.downloads = dict.fromkeys(page.downloads, Mock(side_effect=Twenty48Error(NO_CONNECTION)))
    page.visit("watch")
    page.wait_until(lambda: NO_CONNECTION in page.toast)
    assert "thinking" not in page.screen
