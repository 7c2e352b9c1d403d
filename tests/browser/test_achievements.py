"""Achievements and statistics, earned by playing."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.harness import Visitor, reload, set_now
from tests.browser.playing import (
    CHRISTMAS_NOON,
    arrive,
    click,
    deal,
    figures,
    play,
    play_to_the_end,
    toasts,
    visit,
)
from tests.vectors import (
    CASCADE_LOST,
    DAILY_PAST_4096,
    GOAL_THEN_LOST,
    LARGEST_SEED_LOST,
    MARATHON,
    quick_daily,
)


def test_each_achievement_is_announced_once_and_listed_with_its_progress(visitor: Visitor) -> None:
    page = arrive(visitor, "daily=2026-12-25")
    game, made_128 = DAILY_PAST_4096, DAILY_PAST_4096.first_made[128]
    play(page, game.moves[: made_128 - 1])
    assert toasts(page) == []
    play(page, f"{game.moves[made_128 - 1]}Z{game.moves[made_128 - 1]}")
    assert toasts(page) == ["Achievement: Make a 128 tile"]

    click(page, "New game", "New game")
    play_to_the_end(page, game)
    earned = {
        *(f"Make a {tile} tile" for tile in game.first_made),
        "Score 10,000 in one game",
        "Score 25,000 in one game",
        "Play 1 game to the end",
        "Finish 1 daily board",
    }
    assert sorted(toasts(page, "Achievement")) == sorted(f"Achievement: {name}" for name in earned)

    reload(page)
    click(page, "New game")
    play_to_the_end(page, quick_daily("2026-12-25"))
    assert toasts(page) == []

    click(page, "Menu", "Achievements")
    expect(page.get_by_role("listitem")).to_have_count(15)
    listed = page.get_by_role("listitem").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('p')].map(line => line.textContent))"
    )
    assert dict(listed) == dict.fromkeys(earned, "Earned") | {
        "Score 50,000 in one game": "44,872 of 50,000",
        "Play 25 games to the end": "2 of 25",
        "Finish 7 daily boards": "1 of 7",
        "Collect 3 pumpkins": "0 of 3",
        "Collect 3 presents": "1 of 3",
    }


def test_statistics_are_the_sums_of_the_games_played(visitor: Visitor) -> None:
    boards = {"3×3": GOAL_THEN_LOST, "5×5": LARGEST_SEED_LOST, "Cascade": CASCADE_LOST}
    dailies = {date: quick_daily(date) for date in ("2026-10-26", "2026-12-22")}
    page = arrive(visitor)
    for game in boards.values():
        deal(page, game)
        play_to_the_end(page, game)
    for date, game in dailies.items():
        visit(page, f"daily={date}")
        play_to_the_end(page, game)
        play(page, "Z" + game.moves[-1])

    # Of an hour with no input one minute counts, and nothing of the time at Home.
    deal(page, MARATHON)
    for move, seconds in enumerate((45, 90, 3690)):
        set_now(page, CHRISTMAS_NOON + timedelta(seconds=seconds))
        play(page, MARATHON.moves[move])
    set_now(page, CHRISTMAS_NOON + timedelta(seconds=3720))
    click(page, "Menu")
    set_now(page, CHRISTMAS_NOON + timedelta(hours=5))
    click(page, "Statistics")

    finished = [*boards.values(), *dailies.values()]
    assert CASCADE_LOST.score > LARGEST_SEED_LOST.score
    assert figures(page.locator("main")) == {
        "Games played": str(len(finished)),
        "Best score": f"{LARGEST_SEED_LOST.score:,}",
        "Biggest tile": "512",
        "Daily boards finished": "2",
        "Moves made": f"{sum(len(game.moves) for game in finished) + 3:,}",
        "Time played": f"{(45 + 45 + 60 + 30) // 60} min",
    }

    pages = {name: [game] for name, game in boards.items()} | {"Daily board": list(dailies.values())}
    for name, games in pages.items():
        click(page, name)
        scores = [game.score for game in games]
        assert figures(page.locator("main")) == {
            "Games played": str(len(games)),
            "Best score": f"{max(scores):,}",
            "Best without undo": f"{max(scores):,}",
            "Average score": f"{sum(scores) // len(scores):,}",
            "Biggest tile": str(max(max(game.cells) for game in games)),
        }
        chart = "Recent scores: " + "; ".join(f"{score:,}" for score in scores)
        expect(page.get_by_role("img")).to_have_accessible_name(chart)

    click(page, "6×6")
    assert figures(page.locator("main"))["Games played"] == "0"
