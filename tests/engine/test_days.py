"""The daily board, its crowns, the streak and the festive weeks."""

from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.support import CHRISTMAS, Player, instant, only, seeded
from tests.vectors import quick_daily
from twenty48 import Twenty48Error
from twenty48.daily.calendar import FIRST_DAY, daily_setup, day_at, minutes_to_next_day, parse_day, prize_for
from twenty48.daily.days import Crowns
from twenty48.play import overview
from twenty48.play.events import Achieved, Command, Crowned, Unlocked
from twenty48.play.modes import DAILY, daily_slot
from twenty48.records.achievements import Achievement


def streak(player: Player) -> int:
    return player.profile.days.crowns().streak(player.session.host.today)


def days_in_hand(player: Player) -> list[int]:
    return [game.slot.day.day for game in player.profile.games.all(DAILY)]


@pytest.mark.parametrize(
    ("moment", "day", "minutes_left"),
    [
        ("2026-12-25T00:00Z", 25, 1440),
        ("2026-12-25T13:59:59+14:00", 24, 1),
        ("2026-12-24T16:00-08:00", 25, 1440),
        ("2026-12-26T05:00+05:45", 25, 45),
    ],
)
def test_day_turns_at_midnight_utc(moment: str, day: int, minutes_left: int) -> None:
    assert day_at(instant(moment)) == date(2026, 12, day)
    assert minutes_to_next_day(instant(moment)) == minutes_left


def test_daily_seed_is_its_date() -> None:
    assert daily_setup(date(2027, 1, 5)).name == "classic-4-20270105"


@pytest.mark.parametrize("text", ["", "20261225", "2026-W52-5", "2026-02-30", "2026-12-25 ", "٢٠٢٦-١٢-٢٥"])
def test_bad_date_is_refused(text: str) -> None:
    with pytest.raises(Twenty48Error, match="is not a date"):
        parse_day(text)


def test_later_day_says_when_it_opens_and_leaves_the_game_open() -> None:
    player = Player().open("classic-5")
    with pytest.raises(Twenty48Error, match="opens on 2026-12-28"):
        player.open(daily_slot(date(2026, 12, 28)))
    assert player.game.slot.name == "classic-5"


def test_clock_before_the_first_day_has_no_daily_board() -> None:
    player = Player()
    player.now = instant("2026-09-30T23:59Z")
    with pytest.raises(Twenty48Error, match="too early"):
        player.open(daily_slot(player.session.host.today))
    assert (streak(player), player.profile.days.is_crowned(player.session.host.today)) == (0, False)


def test_game_stays_on_its_board_past_midnight_and_crowns_that_day() -> None:
    game = quick_daily("2026-12-25")
    player = Player()
    player.now = instant("2026-12-25T23:59Z")
    player.play(game, 100)
    player.now += 120
    assert only(Crowned, player.move(game.moves[100:])) == [Crowned("present")]
    assert player.session.host.today == date(2026, 12, 26)
    assert player.profile.days.crowns().days() == [CHRISTMAS]


def test_starting_over_keeps_the_board_the_crown_and_the_best_of_the_day() -> None:
    game = quick_daily("2026-12-25")
    player = Player()
    player.play(game)
    player.do(Command.UNDO, Command.NEW_GAME)
    assert (player.position.cells, player.game.undos_left) == (game.start, 3)
    assert only(Crowned, player.wander(order="LRUD")) == []
    assert player.position.score != game.score
    assert player.in_play.best == max(game.score, player.position.score)
    assert (player.overall().dailies, player.category("daily").games) == (1, 2)
    assert player.open(daily_slot(date(2026, 12, 24))).in_play.best == 0


def test_giving_up_earns_no_crown() -> None:
    player = Player()
    player.play(quick_daily("2026-12-25"), -1)
    player.do(Command.NEW_GAME)
    assert player.profile.days.crowns().days() == []


def test_streak_waits_for_today_and_is_mended_by_a_missed_day() -> None:
    player = Player()
    player.crown("2026-12-22", "2026-12-25")
    player.now = instant("2026-12-26T12:00Z")
    assert streak(player) == 1
    for day in (23, 24):
        player.open(daily_slot(date(2026, 12, day))).wander()
    assert streak(player) == 4
    player.open(daily_slot(player.session.host.today)).wander()
    assert streak(player) == 5
    player.now = instant("2026-12-28T00:00Z")
    assert streak(player) == 0


@seeded(100)
@given(st.lists(st.tuples(st.integers(0, 900), st.integers(1, 400)), max_size=4), st.integers(-3, 1000))
def test_crowns_agree_with_counting_day_by_day(runs: list[tuple[int, int]], now: int) -> None:
    days = {FIRST_DAY + timedelta(first + step) for first, length in runs for step in range(length)}
    crowns, today = Crowns().with_days(days), FIRST_DAY + timedelta(now)
    last = today if today in days else today - timedelta(1)
    length = next(back for back in range(2000) if last - timedelta(back) not in days)
    prizes = Counter(map(prize_for, days))
    assert (crowns.days(), crowns.total, crowns.streak(today)) == (sorted(days), len(days), length)
    assert crowns.prizes() == {"pumpkin": prizes["pumpkin"], "present": prizes["present"]}


@pytest.mark.parametrize("year", [2026, 2031])
def test_festive_weeks(year: int) -> None:
    days = [date(year, 10, 1) + timedelta(step) for step in range(120)]
    assert [day.day for day in days if prize_for(day) == "pumpkin"] == [26, 27, 28, 29, 30, 31, 1]
    assert [day.day for day in days if prize_for(day) == "present"] == [21, 22, 23, 24, 25, 26, 27]


@pytest.mark.parametrize(
    ("prize", "scheme", "days"),
    [
        ("pumpkin", "halloween", ["2026-10-26", "2026-10-27", "2026-11-01"]),
        ("present", "christmas", ["2026-12-21", "2026-12-22", "2026-12-27"]),
    ],
)
def test_first_prize_unlocks_a_theme_and_the_third_an_achievement(
    prize: str, scheme: str, days: list[str]
) -> None:
    player = Player()
    assert only(Unlocked, player.crown("2026-10-01")) == []
    free = overview.unlocked_schemes(overview.measures(player.profile))
    assert only(Unlocked, player.crown(days[0])) == [Unlocked(scheme)]
    collected = Achieved(Achievement(prize, 3))
    assert collected not in player.crown(days[1], days[1])
    events = player.crown(days[2])
    assert (only(Achieved, events), only(Unlocked, events)) == ([collected], [])
    player.now += 366 * 86_400
    player.reload()
    assert overview.unlocked_schemes(overview.measures(player.profile)) == [*free, scheme]


def test_seven_most_recently_played_days_are_kept_even_if_the_clock_stands_still() -> None:
    player = Player()
    for day in (7, 6, 5, 4, 3, 2, 1, 7, 8):
        player.open(daily_slot(date(2026, 12, day))).wander(2)
    assert days_in_hand(player) == [1, 2, 3, 4, 5, 7, 8]
    assert (player.category("daily").games, player.overall().moves) == (1, 18)


def test_looking_at_a_day_pushes_no_game_out() -> None:
    player = Player()
    for day in range(1, 8):
        player.open(daily_slot(date(2026, 12, day))).wander(2)
    player.open(daily_slot(CHRISTMAS)).in_play.pause()
    assert days_in_hand(player) == [1, 2, 3, 4, 5, 6, 7]
