from collections.abc import Sequence
from statistics import mean

import pytest

from tests.coach.players import (
    Player,
    coach_for,
    coach_player,
    corner_player,
    legal_moves,
    play,
    random_player,
)
from twenty48.coach.corner import is_astray
from twenty48.coach.review import Grade, Review, review
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error
from twenty48.rules.game import Position, parse_setup
from twenty48.rules.record import Record
from twenty48.rules.rulesets import BOARDS
from twenty48.rules.slide import slide

SETUP = parse_setup("classic-4-1")


def reviewed(record: Record) -> Review:
    return finish(review(coach_for(record.setup.board), record))


def buries_the_biggest_tile(position: Position, move: str) -> bool:
    """Whether `move` drags the biggest tile out of its corner on a crowded board."""
    after, _ = slide(SETUP.rules, SETUP.size, position.cells, move)
    was_cornered = not is_astray(SETUP.size, position.cells)
    return (
        max(position.cells) >= 512 and after.count(0) <= 4 and was_cornered and is_astray(SETUP.size, after)
    )


def test_a_blunder_planted_in_a_good_game_is_found() -> None:
    planted: list[tuple[Position, str]] = []

    def player(position: Position, legal: Sequence[str]) -> str:
        blunders = [move for move in legal if buries_the_biggest_tile(position, move)]
        if blunders and not planted:
            planted.append((position, blunders[0]))
            return blunders[0]
        return coach_player(SETUP.board)(position, legal)

    record, _ = play(SETUP, player, most_moves=700)
    verdict = reviewed(record)

    [(position, blunder)] = planted
    [mistake] = verdict.costliest
    assert (mistake.position, mistake.played) == (position, blunder)
    assert not buries_the_biggest_tile(position, mistake.better)
    assert verdict.grades[position.moves] in (Grade.INACCURACY, Grade.MISTAKE)
    assert verdict.strength[position.moves] < verdict.strength[position.moves - 1]
    assert verdict.accuracy < 1


@pytest.mark.parametrize("board", ["classic-4", "cascade-4"])
def test_the_coach_ranks_above_a_corner_player_and_that_above_random_play(board: str) -> None:
    def accuracy(player: Player, games: int) -> float:
        records = [play(parse_setup(f"{board}-{seed}"), player, 200)[0] for seed in range(games)]
        return mean(reviewed(record).accuracy for record in records)

    assert accuracy(coach_player(board), 1) == 1 > accuracy(corner_player, 8) > accuracy(random_player(1), 8)


@pytest.mark.parametrize("board", BOARDS)
def test_every_move_gets_a_grade_and_a_strength(board: str) -> None:
    record, positions = play(parse_setup(f"{board}-2"), random_player(2), most_moves=150)
    verdict = reviewed(record)

    assert len(verdict.grades) == len(verdict.strength) == len(record.moves)
    assert all(0 <= strength <= 1 for strength in verdict.strength)
    losses = [mistake.loss for mistake in verdict.costliest]
    faults = verdict.grades.count(Grade.MISTAKE) + verdict.grades.count(Grade.INACCURACY)
    assert len(losses) == min(faults, 3)
    assert losses == sorted(losses, reverse=True)
    assert 1 >= losses[0] >= losses[-1] > 0
    for position, played, better, _ in verdict.costliest:
        assert position == positions[position.moves]
        assert played == record.moves[position.moves] != better


def test_forced_moves_are_graded_so_and_a_lost_game_ends_weak() -> None:
    record, positions = play(SETUP, corner_player, most_moves=1000)
    verdict = reviewed(record)

    forced = [len(legal_moves(SETUP, position)) == 1 for position in positions[:-1]]
    assert any(forced)
    assert [grade is Grade.FORCED for grade in verdict.grades] == forced
    assert verdict.grades[verdict.costliest[0].position.moves] is Grade.MISTAKE
    assert verdict.strength[0] > 0.9
    assert verdict.strength[-1] < 0.5


def test_a_game_without_moves_has_nothing_to_fault() -> None:
    assert reviewed(Record(SETUP, "")) == Review(1, [], [], [])


def test_an_illegal_move_is_named() -> None:
    with pytest.raises(Twenty48Error, match="Move 1"):
        reviewed(Record(SETUP, "X"))


def test_progress_rises_through_the_game() -> None:
    record, _ = play(SETUP, corner_player, most_moves=20)
    shares = list(review(coach_for(SETUP.board), record))
    assert len(shares) >= 20
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.1 < 0.9 < shares[-1] <= 1
