import pytest

from tests.engine.support import Player
from tests.vectors import CASCADE_LOST, GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, Vector, quick_daily
from twenty48.play import mascot
from twenty48.play.mascot import Mood


def visits(player: Player, moves: str) -> list[Mood]:
    size, random = player.game.setup.size, player.session.host.random
    return list(
        filter(None, (mascot.visit(player.move(move), size, player.profile, random) for move in moves))
    )


def moods_at_the_end(player: Player, game: Vector) -> list[Mood]:
    player.play(game, -1)
    player.profile.change_settings(zip_visits=0)
    return visits(player, game.moves[-1])


def share_of_visits(mood: Mood, visits: int) -> float:
    return sum(mascot.comes(mood, visits, step / 100) for step in range(100)) / 100


def test_mood_matches_the_ending() -> None:
    player = Player()
    assert moods_at_the_end(player, CASCADE_LOST) == [Mood.PROUD]
    assert moods_at_the_end(player, CASCADE_LOST) == [Mood.SORRY]
    assert moods_at_the_end(player, quick_daily("2026-10-01")) == [Mood.CROWNED]
    assert moods_at_the_end(player, GOAL_ON_LAST_MOVE) == [Mood.CHEERING]


def test_he_sometimes_waves_at_a_big_new_tile_and_always_cheers_the_first_goal() -> None:
    waves = set()
    for luck in range(6):
        player = Player(luck=luck).begin(GOAL_THEN_LOST)
        seen = [
            (number, mood)
            for number, letter in enumerate(GOAL_THEN_LOST.moves[:-1], start=1)
            for mood in visits(player, letter)
        ]
        assert (seen[-1], player.profile.settings.zip_visits) == ((246, Mood.CHEERING), len(seen))
        waves.add(tuple(seen[:-1]))
    assert len(waves) > 1
    assert set().union(*waves) == {(64, Mood.WAVING), (124, Mood.WAVING)}


@pytest.mark.parametrize(("size", "least"), [(3, 128), (4, 512), (6, 512)])
def test_smallest_tile_worth_a_wave(size: int, least: int) -> None:
    assert mascot.is_worth_a_wave(least, size)
    assert not mascot.is_worth_a_wave(least // 2, size)


def test_he_comes_more_rarely_after_a_few_visits_but_never_stops() -> None:
    assert [share_of_visits(Mood.SORRY, visits) for visits in (0, 4, 9, 1000)] == [1, 1, 0.5, 0.25]


def test_he_stays_away_when_off() -> None:
    switched_off = Player()
    switched_off.profile.change_settings(zip=False)
    assert visits(switched_off.begin(GOAL_THEN_LOST), GOAL_THEN_LOST.moves) == []


def test_he_is_glad_of_a_challenge_won() -> None:
    player = Player()
    player.challenge(CASCADE_LOST.setup, CASCADE_LOST.score - 1)
    assert visits(player, CASCADE_LOST.moves)[-1] is Mood.PROUD
