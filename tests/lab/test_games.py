"""The worker's events, and what the page makes of them, honest or not."""

import json

import pytest

from twenty48 import bench
from twenty48.bots.faults import Kind
from twenty48.lab.games import LOAD_SECONDS, MOST_PRINTED_A_GAME, MOST_PRINTED_A_MOVE, MOVE_SECONDS, BotGame
from twenty48.lab.worker import Worker

HEAD = "def choose(cells, legal):\n"


def played(code, seed=0):
    events, game = [], BotGame(seed)
    worker = Worker(events.append, lambda _seconds: None)
    request = json.dumps({"code": code, "seed": seed})
    while not game.is_done:
        events.clear()
        worker.take(request)
        assert events[-1] == "rest"
        game.take(events[:-1], 0)
        request = ""
    return game


def given(*events):
    game = BotGame(0)
    game.take(list(events), 0)
    return game


def test_a_game_has_the_score_of_bench():
    game = played(HEAD + "    return legal[-1]", seed=3)
    assert game.fault is None
    assert [game.last.score] == bench(lambda _cells, legal: legal[-1], games=1, seed=3).scores
    assert game.history.last == game.last


def test_each_move_shows_what_was_printed_for_it():
    game = played("print('loading')\n" + HEAD + "    print(max(cells), legal)\n    return legal[0]")
    assert game.output(0) == "loading"
    assert game.output(1) == f"loading\n1 L: {max(game.history.first.cells)} LURD"
    assert not game.is_cut


def test_a_fault_has_its_line_its_board_and_its_output():
    game = played(
        HEAD + "    if max(cells) == 8:\n        print('a\\nb')\n        return leagl\n    return legal[0]"
    )
    assert (game.fault.kind, game.fault.line, max(game.last.cells)) == (Kind.UNKNOWN_NAME, 4, 8)
    assert game.fault.message.startswith("NameError: name 'leagl'")
    assert game.output(game.last.moves) == f"{game.last.moves + 1} ?:\na\nb"


def test_an_interrupt_is_a_move_that_took_too_long():
    fault = played(HEAD + "    raise KeyboardInterrupt").fault
    assert (fault.kind, fault.detail, fault.line, fault.message) == (Kind.TOO_SLOW, str(MOVE_SECONDS), 2, "")


@pytest.mark.parametrize("letters", [MOST_PRINTED_A_MOVE + 1, MOST_PRINTED_A_MOVE - 1])
def test_output_is_cut_for_a_move_and_for_a_game(letters):
    game = played(HEAD + f"    print('x' * {letters})\n    return legal[0]")
    assert game.is_cut and game.fault is None
    assert max(map(len, game.printed.values())) == MOST_PRINTED_A_MOVE
    assert sum(map(len, game.printed.values())) <= MOST_PRINTED_A_GAME


@pytest.mark.parametrize(
    "forged",
    ["over", "score 99999", "loaded", "LL", "", "fault <b>", "fault ERROR\n\n\n-1", "fault x\n\n\n1"],
)
def test_a_forged_event_ends_the_game_with_no_score(forged):
    game = given("loaded", forged, "L")
    assert (game.fault.kind, game.fault.line, game.last) == (Kind.ERROR, 0, game.history.first)


def test_a_forged_move_that_changes_nothing_is_not_played():
    game = given("loaded", *"L" * 50)
    assert game.fault and game.last.moves < 50
    assert game.history.last == game.last


def test_a_silent_worker_runs_out_of_time_but_training_that_reports_does_not():
    game = BotGame(0)
    for _ in range(5):
        game.take(["print progress\n"], LOAD_SECONDS)
    game.take(["loaded"], 0)
    game.take(["print still here\n"], MOVE_SECONDS)
    assert not game.is_done
    game.take(["print still here\n"], MOVE_SECONDS)
    assert (game.fault.kind, game.fault.detail) == (Kind.TOO_SLOW, str(MOVE_SECONDS))
