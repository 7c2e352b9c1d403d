"""A question names its game, and acts on that game alone."""

from tests.engine.support import Player
from tests.page.fakes import FakePage
from twenty48.play.modes import board_slot


def with_games(*boards):
    player = Player()
    for board in boards:
        player.open(board).wander(12)
    return player


def test_question_names_the_board_and_the_score():
    player = with_games("classic-3")
    page = FakePage(store=player.store)
    page.tap("3×3")
    page.tap("Play")
    assert f"3×3 · Score {player.position.score}" in page.dialog


def test_answer_leaves_alone_the_board_that_another_tab_has_chosen_meanwhile():
    player = with_games("classic-3", "classic-5")
    page = FakePage(store=player.store, luck=1)
    page.tap("3×3")
    page.tap("Play")
    FakePage("play=classic-5", player.store, luck=2)
    page.tap("New game")
    moves = [
        page.profile.games.load(board_slot(board)).position.moves for board in ("classic-3", "classic-5")
    ]
    assert moves == [0, 12]


def test_answer_leaves_alone_a_game_that_has_gone_on_in_another_tab():
    player = with_games("classic-4")
    page = FakePage(store=player.store, luck=1)
    page.tap("Play")
    player.wander(5)
    page.tap("New game")
    assert (page.dialog, page.profile.games.load(board_slot("classic-4")).position.moves) == ("", 17)
