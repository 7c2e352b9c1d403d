"""What the engine asks before something is lost, and what it tells at the end."""

from datetime import date

from tests.engine.support import Player, only
from tests.vectors import DAILY_PAST_4096, GOAL_THEN_LOST, quick_daily
from twenty48.play.events import Ask, Command, HintWanted, Question
from twenty48.play.modes import DAILY, LINKED, daily_slot, seeded_slot
from twenty48.play.session import adopt_moves
from twenty48.play.wording import ending_words
from twenty48.rules.position import parse_setup, replay, start
from twenty48.rules.recording import decode


def linked(seed):
    return seeded_slot(parse_setup(f"classic-4-{seed}"))


def test_undone_moves_count_toward_the_question():
    player = Player()
    player.play(GOAL_THEN_LOST, 12)
    player.do(*[Command.UNDO] * 3)
    assert player.in_play.handle(Command.NEW_GAME) == [Question(Ask.GIVE_UP, player.game)]


def test_finished_days_make_room_before_an_unfinished_one():
    player = Player().open(daily_slot(date(2026, 12, 20)))
    player.wander(3)
    for day in range(1, 8):
        player.open(daily_slot(date(2026, 12, day))).wander()
    assert [game.slot.day.day for game in player.profile.games.all(DAILY)] == [2, 3, 4, 5, 6, 7, 20]


def test_unfinished_day_goes_only_after_a_question_and_todays_never():
    player = Player()
    for day in (27, 1, 2, 3, 4, 5, 6):
        player.open(daily_slot(date(2026, 12, day))).wander(1 if day == 27 else 2)
    player.open(daily_slot(date(2026, 12, 7)))
    [question] = only(Question, player.in_play.handle(Command.DOWN) or player.in_play.handle(Command.UP))
    assert (question.ask, question.game.slot.day.day) == (Ask.MAKE_ROOM, 1)
    assert len(player.profile.games.all(DAILY)) == 7


def test_moves_from_the_opening_are_kept_and_the_question_about_room_comes_after():
    player = Player()
    for day in range(1, 8):
        player.open(daily_slot(date(2026, 12, day))).wander(2)
    slot = daily_slot(date(2026, 12, 25))
    adopt_moves(player.session, slot, slot.setup, start(slot.setup), DAILY_PAST_4096.moves[:20], 0)
    assert player.open(slot).game.position == replay(slot.setup, DAILY_PAST_4096.moves[:20])
    assert len(player.profile.games.all(DAILY)) == 8
    [question] = player.in_play.handle(Command(DAILY_PAST_4096.moves[20]))
    assert question.ask is Ask.MAKE_ROOM


def test_least_played_linked_game_makes_room_first():
    player = Player().open(linked(0))
    player.wander(40)
    for seed in range(1, 8):
        player.open(linked(seed)).wander(2)
    assert [game.setup.seed for game in player.profile.games.all(LINKED)] == [0, 2, 3, 4, 5, 6, 7]


def test_hint_is_asked_about_only_where_a_record_is_at_stake():
    player = Player().open("classic-4")
    assert player.in_play.handle(Command.HINT) == [Question(Ask.TAKE_HINT, player.game)]
    assert player.open(linked(1)).in_play.handle(Command.HINT) == [HintWanted(player.game)]


def test_hint_that_comes_after_another_move_marks_nothing():
    player = Player().open(linked(1))
    wanted = HintWanted(player.game)
    player.wander(1)
    assert (player.in_play.take_hint(wanted), player.game.attempt.hinted) == (False, False)


def test_best_keeps_its_replay_up_to_the_first_hint():
    player = Player()
    player.play(GOAL_THEN_LOST, 30)
    player.take_hint()
    player.move(GOAL_THEN_LOST.moves[30:])
    best = decode(player.profile.replays.best("classic-3").code)
    assert (best.moves, best.hinted) == (GOAL_THEN_LOST.moves[:30], False)


def test_prize_is_told_only_by_the_game_that_earns_it():
    player, game = Player(), quick_daily("2026-12-25")
    prizes = []
    for _attempt in range(2):
        player.play(game)
        prizes.append(player.in_play.ending.prize)
    assert prizes == ["present", None]


def test_ending_says_that_the_game_set_a_best_which_an_undo_left_behind():
    player = Player().begin(GOAL_THEN_LOST._replace(setup=parse_setup("classic-3-1")))
    player.move("LDLDLDLDDDLRLDLDLLLDLDLDLDLDLDRDD")
    player.do(Command.UNDO, Command.UNDO, Command.UP)
    words = ending_words(player.in_play.ending, "Best")
    assert [headline.words for headline in words.headlines] == ["This game set your best score!"]
    assert words.figures[:2] == [("Score", "196"), ("Best", "200")]


def test_two_windows_moving_in_turn_count_the_time_once():
    first = Player().open("classic-4")
    second = first.other_window().open("classic-4")
    for turn in range(7):
        first.now = second.now = first.now + 3
        window = (first, second)[turn % 2]
        window.in_play.refresh()
        window.wander(1)
    assert first.overall().seconds == 21


def test_win_over_a_friend_stays_and_a_new_attempt_asks_first():
    player = Player()
    player.challenge(GOAL_THEN_LOST.setup, 100)
    player.move(GOAL_THEN_LOST.moves)
    player.challenge(GOAL_THEN_LOST.setup, 100)
    assert player.in_play.ending.game.beats_rival
    assert player.in_play.handle(Command.NEW_GAME) == [Question(Ask.GIVE_UP, player.game)]


def test_score_to_beat_is_said_to_be_nobodys():
    player, game = Player(), GOAL_THEN_LOST
    player.play(game)
    player.open(player.session.challenge(game.recording, game.score)).wander()
    assert ("Score to beat", "4,124") in ending_words(player.in_play.ending, "Best").figures


def test_own_replay_leaves_a_friends_score_alone():
    player, game = Player(), GOAL_THEN_LOST
    player.challenge(game.setup, 9000)
    player.play(game)
    assert player.open(player.session.challenge(game.recording, game.score)).game.attempt.rival == 9000
