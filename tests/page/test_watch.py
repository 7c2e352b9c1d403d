"""The game that the coach plays for show."""

from tests.coach.players import coach_for, coach_player, play
from tests.page.fakes import FakePage
from twenty48 import Twenty48Error
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.steps import finish
from twenty48.coach.wording import hint_line, kept_line
from twenty48.rules.position import parse_setup
from twenty48_web.features.watch.screen import Commentary


def test_the_best_move_of_a_paused_game_is_about_the_board_on_show():
    page = FakePage("watch")
    board = page.browser.display.board
    page.wait_until(lambda: board.animate.called)
    assert "Best move" not in page.screen
    page.tap("Pause")
    on_show = board.animate.call_args.args[0].position.cells
    page.wait_until(lambda: "data-move" in str(page.browser.display.tree))
    assert hint_line(finish(coach_for("classic-4").advise(on_show))) in page.screen


def test_now_and_then_it_names_a_habit_that_the_move_kept():
    setup, commentary, remarks = parse_setup("classic-4-1"), Commentary(), {}
    recording, positions = play(setup, coach_player(setup.board), most_moves=120)
    for before, move in zip(positions, recording.moves, strict=False):
        said = commentary.line
        commentary.follow(before, move, speed=1)
        if commentary.line != said:
            kept = Choice(setup.rules, setup.size, before.cells).kept(move)
            remarks[before.moves] = next(h for h in kept if kept_line(h, before.moves + 1) == commentary.line)
            if remarks[before.moves] is Habit.ROW:
                assert sum(map(bool, before.cells)) >= 4
            assert sorted(positions[before.moves + 1].cells)[-2] >= 16
    assert 5 <= len(remarks) <= 12
    assert len(set(remarks.values())) >= 3


def test_a_coach_that_cannot_be_downloaded_says_so_and_play_tries_again():
    def fail():
        raise Twenty48Error("No connection.")

    page = FakePage()
    downloads, page.downloads = page.downloads, dict.fromkeys(page.downloads, fail)
    page.visit("watch")
    page.wait_until(lambda: "No connection." in page.toast)
    assert "thinking" not in page.screen
    page.downloads = downloads
    page.tap("Play the moves")
    page.wait_until(lambda: page.browser.display.board.animate.called)
