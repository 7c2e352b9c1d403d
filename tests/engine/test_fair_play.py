"""Hints, linked games and challenges."""

from datetime import date

import pytest

from tests.engine.lived_in import lived_in
from tests.engine.support import CHRISTMAS, Player, only
from tests.vectors import GOAL_THEN_LOST, LARGEST_SEED_LOST, quick_daily
from twenty48 import Twenty48Error
from twenty48.daily.calendar import daily_setup
from twenty48.play.events import Achieved, Ask, Command, Ending, Undone
from twenty48.play.fair_play import would_spoil
from twenty48.play.modes import daily_slot, seeded_slot
from twenty48.rules.position import parse_setup
from twenty48.rules.recording import Recording, decode

DAILY = quick_daily("2026-12-25")


def entries_outside(player: Player, kind: str) -> dict[str, str]:
    return {
        key: text
        for key, text in player.store.texts.items()
        if not key.startswith((f"game.{kind}.", "clock"))
    }


def test_from_a_hint_on_a_game_sets_no_best_and_earns_nothing() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 30)
    before = player.category("classic-3")
    player.take_hint()
    player.do(Command.UNDO)
    player.reload()
    assert only(Achieved, player.move(GOAL_THEN_LOST.moves[29:])) == []
    assert player.category("classic-3")[:5] == (1, before.best, 4124, before.tile, [4124])
    assert not player.in_play.ending.set_the_best
    assert decode(player.profile.replays.recent()[0].code).hinted
    assert player.profile.replays.best("classic-3").score == before.best


def test_next_game_after_a_hinted_one_counts_again() -> None:
    player = Player().open("classic-3")
    player.take_hint()
    player.play(GOAL_THEN_LOST)
    assert player.in_play.best == 4124


def test_no_hint_on_a_daily_board() -> None:
    player = Player().open(daily_slot(CHRISTMAS))
    with pytest.raises(Twenty48Error, match="coach is off"):
        player.take_hint()
    assert not player.game.attempt.hinted


def test_no_review_of_a_daily_board_until_its_attempt_is_over() -> None:
    player = Player()
    player.play(DAILY, 10)
    with pytest.raises(Twenty48Error, match="coach is off"):
        player.session.check_coach_allowed(DAILY.setup)
    player.move(DAILY.moves[10:])
    player.session.check_coach_allowed(DAILY.setup)


def test_daily_board_that_has_not_opened_cannot_be_reached_by_its_seed() -> None:
    session, setup = Player().session, daily_setup(date(2026, 12, 28))
    with pytest.raises(Twenty48Error, match="opens on"):
        session.check_coach_allowed(setup)
    with pytest.raises(Twenty48Error, match="opens on"):
        session.challenge(Recording(setup, ""), 100)


def test_replay_would_spoil_only_an_unfinished_daily_board() -> None:
    player = Player()
    assert would_spoil(player.profile, DAILY.recording)
    assert not would_spoil(player.profile, GOAL_THEN_LOST.recording)
    player.play(DAILY)
    assert not would_spoil(player.profile, DAILY.recording)


def test_linked_game_survives_a_reload_and_changes_nothing_else() -> None:
    player = lived_in()
    before, records = entries_outside(player, "linked"), player.records()
    player.open(seeded_slot(LARGEST_SEED_LOST.setup)).move(LARGEST_SEED_LOST.moves[:100])
    player.reload()
    assert only(Ending, player.move(LARGEST_SEED_LOST.moves[100:]))
    player.do(Command.NEW_GAME)
    assert player.position.cells == LARGEST_SEED_LOST.start
    assert (entries_outside(player, "linked"), player.records()) == (before, records)


def test_linked_games_are_bounded() -> None:
    player = Player()
    for seed in range(10):
        player.open(seeded_slot(parse_setup(f"classic-4-{seed}"))).wander(1)
    assert [game.setup.seed for game in player.profile.games.all()] == [3, 4, 5, 6, 7, 8, 9]


def test_challenge_keeps_the_score_to_beat_and_never_drops_a_game() -> None:
    player = lived_in()
    before = entries_outside(player, "linked")
    player.challenge(LARGEST_SEED_LOST.setup, 4000)
    player.move(LARGEST_SEED_LOST.moves[:20])
    player.challenge(LARGEST_SEED_LOST.setup, 4500)
    player.reload()
    assert (player.position.moves, player.game.attempt.rival) == (20, 4500)
    player.do(Command.NEW_GAME)
    assert player.game.attempt.rival == 4500
    player.move(LARGEST_SEED_LOST.moves)
    player.challenge(LARGEST_SEED_LOST.setup, 100)
    assert (player.position.moves, player.game.attempt.rival) == (len(LARGEST_SEED_LOST.moves), 4500)
    assert entries_outside(player, "linked") == before


def test_challenge_on_a_daily_seed_opens_that_day() -> None:
    assert Player().session.challenge(DAILY.recording, 900) == daily_slot(CHRISTMAS)


def test_undo_after_a_review_asks_first_and_only_then_counts_as_a_hint() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST)
    player.session.note_review(GOAL_THEN_LOST.setup)
    (question,) = player.in_play.handle(Command.UNDO)
    assert (question.ask, player.game.is_over, player.game.attempt.hinted) == (
        Ask.UNDO_AFTER_REVIEW,
        True,
        False,
    )
    player.in_play.agree(question)
    assert (player.game.is_over, player.game.attempt.hinted) == (False, True)
    assert player.in_play.handle(Command.UNDO) == [Undone(1)]


def test_daily_game_has_no_undo_after_its_review() -> None:
    player = Player()
    player.crown("2026-12-25")
    player.session.note_review(player.game.setup)
    assert (player.do(Command.UNDO), player.game.can_go_on) == ([], False)
