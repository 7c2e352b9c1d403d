"""Statistics, achievements, history and settings."""

from datetime import date

from tests.engine.support import Player, copy_of, instant, only
from tests.vectors import (
    CASCADE_LOST,
    GOAL_ON_LAST_MOVE,
    GOAL_THEN_LOST,
    LARGEST_SEED_LOST,
    MARATHON,
    quick_daily,
)
from twenty48.play import overview
from twenty48.play.events import Achieved, Command
from twenty48.play.modes import daily_slot
from twenty48.play.overview import RECENT_RESULTS
from twenty48.play.wording import ending_words
from twenty48.records.achievements import ACHIEVEMENTS, Achievement, earned
from twenty48.records.replays import MOST_RECENT_GAMES, MOST_RECENT_LETTERS, RECENT, PastGame
from twenty48.rules.recording import decode, encode
from twenty48.settings import Settings


def test_statistics_are_the_sums_of_the_games() -> None:
    games = [GOAL_THEN_LOST, GOAL_ON_LAST_MOVE, LARGEST_SEED_LOST, CASCADE_LOST, quick_daily("2026-10-01")]
    player = Player()
    for game in games:
        player.play(game)
    player.open("classic-6").wander(5)
    assert player.overall() == (5, 4448, 512, 1, sum(len(game.moves) for game in games) + 5, 0)
    assert player.category("classic-3")[:5] == (2, 4124, 4072, 512, [4124, 4020])
    assert player.category("cascade-4")[:5] == (1, 6800, 6800, 64, [6800])
    assert player.category("daily")[:5] == (1, 1324, 1324, 128, [1324])
    assert player.category("classic-4")[:5] == (0, 0, 0, 0, [])
    assert overview.measures(player.profile)["games"] == 4


def test_game_given_up_counts_only_after_a_move_and_not_as_finished() -> None:
    player = Player().open("classic-4")
    player.do(Command.NEW_GAME)
    assert player.overall().games == 0
    player.wander(1)
    player.do(Command.NEW_GAME, Command.NEW_GAME)
    assert (player.overall().games, overview.measures(player.profile)["games"]) == (1, 0)


def test_twenty_fifth_finished_game_is_announced_once() -> None:
    player = Player().open("classic-3")
    announced = []
    for number in range(1, 27):
        if Achieved(Achievement("games", 25)) in player.wander(order="LRUD"):
            announced.append(number)
        player.do(Command.NEW_GAME)
    assert announced == [25]


def test_seventh_daily_board_is_announced() -> None:
    player = Player()
    player.crown("2026-10-01", "2026-10-26", "2026-10-27", "2026-12-21", "2026-12-22", "2026-12-25")
    assert Achieved(Achievement("dailies", 7)) in player.crown("2026-12-27")


def test_achievement_from_one_board_is_not_announced_again_on_another() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST)
    assert only(Achieved, player.play(LARGEST_SEED_LOST)) == []


def test_fifteen_achievements_each_earned_at_its_target() -> None:
    assert len(set(ACHIEVEMENTS)) == 15
    assert {each.measure for each in ACHIEVEMENTS} == set(overview.measures(Player().profile))
    for each in ACHIEVEMENTS:
        assert each in earned({each.measure: each.target})
        assert each not in earned({each.measure: each.target - 1})


def test_new_best_means_beating_the_best_from_before_this_game() -> None:
    player = Player()
    verdicts = []
    for game in (GOAL_ON_LAST_MOVE, GOAL_ON_LAST_MOVE, GOAL_THEN_LOST):
        player.play(game)
        verdicts.append(player.in_play.ending.set_the_best)
    assert verdicts == [True, False, True]


def test_chart_and_history_are_bounded_while_totals_and_the_best_game_stay() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST)
    scores = []
    for _ in range(RECENT_RESULTS + 5):
        player.do(Command.NEW_GAME)
        player.now -= 10
        player.wander(6)
        scores.append(player.position.score)
    player.do(Command.NEW_GAME)
    page, history = player.category("classic-3"), player.profile.replays
    assert (page.games, page.recent_scores) == (len(scores) + 1, scores[-RECENT_RESULTS:])
    assert [game.score for game in history.recent()] == scores[::-1][:MOST_RECENT_GAMES]
    assert decode(history.best("classic-3").code) == GOAL_THEN_LOST.recording


def test_finished_game_in_hand_counts_once_however_many_came_after_it() -> None:
    player = Player()
    player.crown("2026-10-01")
    player.open(daily_slot(date(2026, 10, 2)))
    for _ in range(RECENT_RESULTS + 1):
        player.wander(1)
        player.do(Command.NEW_GAME)
    player.open(daily_slot(date(2026, 10, 1))).do(Command.UNDO)
    player.wander()
    assert player.category("daily").games == RECENT_RESULTS + 2


def test_long_replay_that_does_not_fit_leaves_room_for_short_ones() -> None:
    profile = Player().profile
    short_code, long_code = encode(GOAL_THEN_LOST.recording), encode(MARATHON.recording)
    assert MOST_RECENT_LETTERS / 2 < len(long_code) < MOST_RECENT_LETTERS
    for order, (name, code) in enumerate([("short", short_code), ("long", long_code), ("latest", long_code)]):
        profile.add(RECENT, [PastGame(order, name, category="classic-6", code=code)])
    assert [game.id for game in profile.replays.recent()] == ["latest", "short"]


def test_game_whose_only_move_was_undone_does_not_count() -> None:
    player = Player().open("classic-4")
    player.wander(1)
    player.do(Command.UNDO, Command.NEW_GAME)
    assert (player.category("classic-4").games, player.profile.replays.recent()) == (0, [])


def test_finished_game_is_settled_once() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST)
    player.open("classic-4")
    for _ in range(MOST_RECENT_GAMES):
        player.wander(1)
        player.do(Command.NEW_GAME)
    before = player.records()
    player.now += 86_400
    player.open("classic-3").do(Command.NEW_GAME)
    assert player.records() == before


def test_game_finished_after_the_clock_was_set_back_comes_first_with_its_own_time() -> None:
    player = Player()
    player.now = march = instant("2027-03-01T12:00Z")
    player.play(GOAL_THEN_LOST)
    player.now = december = instant("2026-12-27T12:00Z")
    player.play(CASCADE_LOST)
    elsewhere = Player(luck=1)
    elsewhere.restore(player.export())
    for device in (copy_of(player.store.texts), elsewhere):
        assert [game.at for game in device.profile.replays.recent()] == [december, march]


def test_settings_are_remembered() -> None:
    player = Player()
    player.profile.change_settings(look="neon", board="cascade-4")
    player.profile.change_settings(zip=False)
    player.reload()
    assert player.profile.settings == Settings(look="neon", board="cascade-4", zip=False)


def test_choice_that_this_release_lacks_is_passed_over() -> None:
    player = Player()
    player.profile.change_settings(look="neon")
    player.store.edit("settings", scheme="sepia", confetti=True)
    assert (player.profile.settings, player.troubles) == (Settings(look="neon"), [])


def test_first_move_is_remembered() -> None:
    player = Player().begin(quick_daily("2026-12-21"))
    player.move("L")
    assert not player.profile.settings.has_moved
    player.move("R")
    assert player.profile.settings.has_moved


def test_best_that_was_undone_keeps_its_replay_through_a_reload_and_a_hint() -> None:
    player, moves = Player(), GOAL_THEN_LOST.first_made[256]
    player.play(GOAL_THEN_LOST, moves)
    best = player.position.score
    player.do(Command.UNDO)
    player.reload()
    player.take_hint()
    player.wander()
    player.do(Command.NEW_GAME)
    player.wander(5)
    player.do(Command.NEW_GAME)
    kept = player.profile.replays.best("classic-3")
    assert (kept.score, decode(kept.code).moves) == (best, GOAL_THEN_LOST.moves[:moves])


def test_best_without_undo_is_the_score_before_the_first_undo() -> None:
    player = Player()
    player.play(GOAL_THEN_LOST, 100)
    score = player.position.score
    player.do(Command.UNDO)
    player.move(GOAL_THEN_LOST.moves[99:])
    assert (player.category("classic-3").best, player.category("classic-3").best_without_undo) == (
        4124,
        score,
    )
    assert "No undo" not in [each.words for each in ending_words(player.in_play.ending, "").headlines]
    player.play(GOAL_ON_LAST_MOVE)
    assert player.category("classic-3").best_without_undo == GOAL_ON_LAST_MOVE.score
    assert "No undo" in [each.words for each in ending_words(player.in_play.ending, "").headlines]
