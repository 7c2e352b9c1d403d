from collections import Counter

import pytest

from tests.coach.players import Player, cells_of, coach_for, coach_player, legal_moves, play, random_player
from twenty48.coach.advice import MOST_DEPTH, Advice
from twenty48.coach.reasons import Fact
from twenty48.coach.steps import finish
from twenty48.rules.position import parse_setup
from twenty48.rules.rulesets import BOARDS

DOWN_LOSES = "512 256 64 8 / 16 32 128 64 / 32 64 32 8 / 64 32 128 ."


def advise(board: str, picture: str, depth: int | None = None) -> Advice:
    return finish(coach_for(board).advise(cells_of(picture), depth))


@pytest.mark.parametrize("board", BOARDS)
def test_exactly_the_legal_moves_are_rated_and_the_best_is_advised(board: str) -> None:
    setup = parse_setup(f"{board}-1")
    _, positions = play(setup, random_player(1), 300)
    for position in positions[-2::-7]:
        advice = finish(coach_for(board).advise(position.cells))
        assert list(advice.ratings) == legal_moves(setup, position)
        assert advice.move is not None
        assert advice.ratings[advice.move] == 1
        assert all(0 <= rating <= 1 for rating in advice.ratings.values())


@pytest.mark.parametrize(("board", "tile"), [("classic-3", 256), ("classic-4", 2048), ("cascade-4", 1024)])
def test_the_coach_makes_a_tile_that_random_play_does_not(board: str, tile: int) -> None:
    _, positions = play(parse_setup(f"{board}-1"), coach_player(board), most_moves=tile * 5 // 8)
    assert max(positions[-1].cells) >= tile


@pytest.mark.parametrize("board", ["classic-5", "classic-6"])
def test_the_coach_keeps_a_big_board_clearer_than_random_play(board: str) -> None:
    def room(player: Player) -> int:
        _, positions = play(parse_setup(f"{board}-1"), player, most_moves=200)
        return sum(position.cells.count(0) for position in positions)

    assert room(coach_player(board)) > room(random_player(1))


@pytest.mark.parametrize(
    ("board", "picture"),
    [
        ("classic-3", "2 4 2 / 4 2 4 / 2 4 2"),
        ("classic-3", ". . . / . . . / . . ."),
        ("cascade-4", "2048 . . . / . . . . / . 2 . . / . . . ."),
    ],
)
def test_there_is_no_advice_without_a_move(board: str, picture: str) -> None:
    assert advise(board, picture) == Advice(None, {})


@pytest.mark.parametrize("depth", range(1, 4))
def test_cascade_takes_its_win_at_once(depth: int) -> None:
    advice = advise("cascade-4", "1024 . . . / 512 . . . / 512 . . . / 2 4 . .", depth)
    assert advice.move in ("U", "D")


@pytest.mark.parametrize("scale", [2**4, 2**10, 2**200])
def test_tiles_beyond_the_network_are_merged_and_kept_in_their_corner(scale: int) -> None:
    big = [2048 * scale, 1024 * scale, 512 * scale, 512 * scale]
    cells = (*big, 4, 8, 16, 32, 2, 4, 0, 0, 0, 0, 0, 0)
    advice = finish(coach_for("classic-4").advise(cells))
    assert advice.move == "L"
    assert list(advice.ratings) == ["L", "R", "D"]


def test_unequal_tiles_beyond_the_network_are_not_taken_for_equal() -> None:
    cells = (*(2**rank for rank in range(40, 25, -1)), 0)
    assert list(finish(coach_for("classic-4").advise(cells)).ratings) == ["R", "D"]


def test_a_move_that_is_sure_to_lose_is_rated_zero() -> None:
    advice = advise("classic-4", DOWN_LOSES)
    assert advice.ratings == {"R": 1, "D": 0}
    assert advice.reasons[0].fact is Fact.AVOIDS_END


def test_moves_that_mirror_each_other_are_equally_good() -> None:
    advice = advise("classic-4", "64 4 . . / 4 . . . / . . 2 . / . . . .")
    assert {advice.move, *advice.equals} == {"L", "U"}


def test_hints_are_varied() -> None:
    _, positions = play(parse_setup("classic-4-1"), coach_player("classic-4"), most_moves=300)
    hints = [finish(coach_for("classic-4").advise(position.cells)) for position in positions]
    given = Counter(hint.reasons[0].fact if hint.reasons else None for hint in hints if not hint.equals)
    assert max(given.values()) < 0.3 * len(hints)


def test_progress_rises_to_at_most_one() -> None:
    shares = list(coach_for("classic-4").advise(cells_of("64 16 4 . / 2 8 . . / 4 . . . / . . 2 ."), 3))
    assert len(shares) > 20
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.1 < 0.9 < shares[-1] <= 1


@pytest.mark.parametrize("depth", [0, MOST_DEPTH + 1])
def test_a_depth_out_of_range_is_refused(depth: int) -> None:
    with pytest.raises(ValueError, match="depth"):
        advise("classic-3", "2 . . / . . . / . . 2", depth)


def test_cells_of_another_board_are_refused() -> None:
    with pytest.raises(ValueError, match="16 cells"):
        advise("classic-4", "2 . . / . . . / . . 2")
