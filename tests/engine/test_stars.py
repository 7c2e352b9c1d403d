"""The daily board's stars, its crown at the goal, and what is shared of it."""

import json
from datetime import date
from functools import cache

import pytest

from tests.engine.support import CHRISTMAS, Player, copy_of, only
from tests.vectors import DAILY_PAST_4096 as GOOD
from tests.vectors import DATA, quick_daily
from twenty48.play.events import Achieved, Command, Crowned, Ending, RivalPassed, Starred, Unlocked
from twenty48.play.modes import daily_slot
from twenty48.records.achievements import Achievement
from twenty48.records.replays import MOST_RECENT_GAMES
from twenty48.rules.position import replay
from twenty48.sharing.daily_results import best_replay, best_result, result_of_game, share_text
from twenty48.sharing.links import ToGame, format_link, parse_link

QUICK = quick_daily("2026-12-25")
SLOT = daily_slot(CHRISTMAS)


@cache
def _texts_at(moves):
    player = Player()
    player.play(GOOD, moves)
    return player.store.texts


def short_of(tile):
    """A player whose next move makes the tile on Christmas Day's board."""
    return copy_of(_texts_at(GOOD.first_made[tile] - 1)).open(SLOT)


def make(player, tile):
    return player.move(GOOD.moves[player.position.moves : GOOD.first_made[tile]])


def push_out_the_replays(player):
    player.open("classic-3")
    for _game in range(MOST_RECENT_GAMES):
        player.wander(1)
        player.do(Command.NEW_GAME)
    player.profile.entries.delete("history.best.daily")


def stars(player):
    return player.profile.days.on(CHRISTMAS).stars


def shared(player):
    return share_text(result_of_game(player.profile, player.game, CHRISTMAS))


@pytest.mark.parametrize(("tile", "count"), [(512, 1), (1024, 2), (2048, 3)])
def test_star_comes_with_its_tile_and_is_told_once(tile, count):
    player = short_of(tile)
    assert stars(player) == count - 1
    assert only(Starred, make(player, tile)) == [Starred(count)]
    player.do(Command.UNDO)
    assert stars(player) == count
    assert only(Starred, make(player, tile)) == []


def test_goal_earns_the_crown_and_all_that_follows_from_it_at_once():
    player = short_of(2048)
    assert player.profile.days.crowns().days() == []
    events = make(player, 2048)
    assert only(Crowned, events) == [Crowned("present")]
    assert only(Unlocked, events) == [Unlocked("christmas")]
    assert Achieved(Achievement("dailies", 1)) in events
    assert player.profile.days.crowns().days() == [CHRISTMAS]


def test_end_does_not_tell_of_a_crown_that_the_goal_earned():
    player = short_of(2048)
    make(player, 2048)
    (ending,) = only(Ending, player.wander())
    assert (ending.prize, ending.stars) == (None, 3)


def test_shared_text_of_a_first_attempt():
    player = Player()
    player.play(QUICK)
    assert shared(player).splitlines() == [
        "I scored 1,472 on the Twenty48 daily board of 2026-12-25.",
        "☆☆☆ · Streak: 1 day",
        "Biggest tile: 128 · No undo",
        "🟦🟦🟦🟩",  # 4 2 4 16
        "🟦🟦🟨🟦",  # 2 4 32 2
        "🟨🟩🟨🟩",  # 32 16 64 16
        "🟦🟧🟩🟦",  # 4 128 16 2
        "Can you beat it?",
    ]


def test_only_a_game_with_a_move_is_an_attempt():
    player = Player()
    player.play(QUICK, 1)
    player.do(Command.UNDO, Command(QUICK.moves[0]), Command.NEW_GAME, Command.NEW_GAME)
    player.play(QUICK)
    assert "Streak: 1 day · Attempt 2\n" in shared(player)


def test_attempts_on_two_devices_add_up():
    phone, laptop = Player(luck=1), Player(luck=2)
    phone.play(QUICK, 20)
    laptop.play(QUICK, 30)
    for _twice in range(2):
        phone.restore(laptop.export())
    phone.play(QUICK)
    assert "Attempt 3\n" in shared(phone)


def test_merge_keeps_the_most_stars():
    good, poor = short_of(1024), Player(luck=3)
    poor.play(QUICK)
    backup = poor.export()
    poor.restore(good.export(), replace_games=False)
    good.restore(backup)
    assert (stars(good), stars(poor)) == (1, 1)


def test_days_best_can_be_shared_when_its_game_and_replay_have_gone():
    player = Player()
    player.play(QUICK, 5)
    player.play(QUICK)
    text = shared(player)
    player.do(Command.NEW_GAME)
    push_out_the_replays(player)
    assert best_replay(player.profile, CHRISTMAS) is None
    assert share_text(best_result(player.profile, CHRISTMAS, CHRISTMAS)) == text


def test_attempts_that_were_never_counted_are_not_guessed():
    player = copy_of(json.loads((DATA / "profile-v1.json").read_text("utf-8")))
    player.open(SLOT).move(QUICK.moves[40:])
    assert "Attempt" not in shared(player)
    player.play(QUICK)
    assert "Attempt 2+\n" in shared(player)


def test_score_to_beat_survives_its_link():
    link = ToGame(SLOT, beat=1472)
    assert format_link(link) == "daily=2026-12-25&beat=1472"
    assert parse_link("https://example.org/#daily=2026-12-25&utm_source=x&beat=1472.") == link


@pytest.mark.parametrize("score", ["", "abc", "-8", "1.5", "1e3", "٤٠", "3932101", "9" * 5000])
def test_bad_score_to_beat_is_ignored(score):
    assert parse_link(f"#daily=2026-12-25&beat={score}") == ToGame(SLOT)


def test_friends_score_changes_no_record():
    player = Player()
    player.crown("2026-12-22")
    before = player.records()
    player.session.set_score_to_beat(SLOT, 99_000)
    assert (player.records(), player.open(SLOT).in_play.best) == (before, 0)


def test_friends_score_is_passed_on_the_move_that_goes_above_it():
    score = replay(QUICK.setup, QUICK.moves[:100]).score
    player = Player()
    player.session.set_score_to_beat(SLOT, score)
    assert only(RivalPassed, player.open(SLOT).move(QUICK.moves[:100])) == []
    assert only(RivalPassed, player.move(QUICK.moves[100:])) == [RivalPassed(score)]
    assert shared(player).endswith(f"That beats {score:,}. Your turn!")


def test_day_that_was_never_played_has_no_replay():
    assert best_replay(Player().profile, date(2026, 12, 1)) is None


def test_shared_result_has_the_stars_of_its_own_game():
    player = short_of(1024)
    make(player, 1024)
    player.play(QUICK)
    assert (stars(player), shared(player).splitlines()[1][:3]) == (2, "☆☆☆")
    assert share_text(best_result(player.profile, CHRISTMAS, CHRISTMAS)).splitlines()[1][:3] == "★★☆"


def test_days_best_that_was_undone_is_shared_with_its_own_board_and_attempt():
    player = Player()
    player.play(QUICK, 5)
    player.begin(GOOD).move(GOOD.moves[: GOOD.first_made[256]])
    text = shared(player)
    player.do(Command.UNDO, Command.NEW_GAME)
    assert share_text(best_result(player.profile, CHRISTMAS, CHRISTMAS)) == text
    assert best_replay(player.profile, CHRISTMAS).moves == GOOD.moves[: GOOD.first_made[256]]


def test_lesser_game_never_stands_in_for_the_replay_of_the_days_best():
    player = Player()
    player.play(QUICK)
    player.do(Command.NEW_GAME)
    push_out_the_replays(player)
    player.play(QUICK, 10)
    assert best_replay(player.profile, CHRISTMAS) is None


def test_highest_score_to_beat_stays_and_any_attempt_can_have_beaten_it():
    player = Player()
    for score in (1000, 600):
        player.session.set_score_to_beat(SLOT, score)
    assert len(only(RivalPassed, player.play(QUICK))) == 1
    player.do(Command.NEW_GAME)
    assert (player.game.attempt.rival, player.in_play.is_rival_beaten) == (1000, True)
    assert only(RivalPassed, player.move(QUICK.moves)) == []
