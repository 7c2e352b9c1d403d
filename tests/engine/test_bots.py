"""The code that runs a bot, and the names that bots are written with."""

import doctest
import json
import random
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path
from textwrap import dedent

import pytest

import twenty48
from twenty48 import (
    CASCADE,
    CLASSIC,
    Game,
    Setup,
    Twenty48Error,
    bench,
    hint,
    legal_moves,
    once,
    replay,
    slide,
    slides,
    spawn,
    spawns,
)
from twenty48.bots.faults import BotError, Kind
from twenty48.bots.runner import Bot, Output, play
from twenty48.bots.scores import difference, estimate

SETUP = Setup(CLASSIC, 4, 5)
STUCK = (2, 4, 2, 4, 2, 4, 2, 4, 2)


def turns_of(bot, setup=SETUP, output=None):
    output = output or Output()
    return list(play(bot.load(output), setup, output, bot.file))


def fault_of(source):
    with pytest.raises(BotError) as caught:
        turns_of(Bot(dedent(source).lstrip("\n")))
    return caught.value.fault


def test_a_game_comes_move_by_move_with_what_was_printed():
    turns = turns_of(Bot("print('hi')\ndef choose(cells, legal):\n print(legal)\n return legal[0]"))
    end = replay(SETUP, "".join(turn.move for turn in turns))
    assert (end, legal_moves(SETUP, end)) == (turns[-1].position, "")
    assert turns[0].printed.startswith("hi\n")
    assert turns[1].printed == legal_moves(SETUP, turns[0].position) + "\n"


def test_output_is_cut_at_its_limit():
    output = Output(50)
    turns = turns_of(Bot("def choose(cells, legal):\n print(cells)\n return legal[0]"), output=output)
    assert (len("".join(turn.printed for turn in turns)), output.is_cut) == (50, True)


@pytest.mark.parametrize(
    ("slip", "kind", "words"),
    [
        ("return 'left'", Kind.WRONG_LETTER, "returned 'left'"),
        ("return ''", Kind.WRONG_LETTER, "returned ''"),
        ("return ['L']", Kind.WRONG_LETTER, "returned ['L']"),
        ("return", Kind.NO_RETURN, "“return”"),
        ("return leagl[0]", Kind.UNKNOWN_NAME, "'leagl'"),
        ("__import__('math').sqr", Kind.UNKNOWN_NAME, "'sqr'"),
        ("cells.append(2)", Kind.ERROR, "'tuple' object has no attribute 'append'"),
        ("return input('?')", Kind.INPUT, "input()"),
        ("breakpoint()", Kind.INPUT, "breakpoint()"),
        ("import no_such_thing", Kind.MISSING_MODULE, "'no_such_thing'"),
        ("return cells[99]", Kind.ERROR, "IndexError: tuple index out of range"),
        ("raise SystemExit", Kind.ERROR, "SystemExit"),
        ("raise ValueError('\\x1b[2J\\nx')", Kind.ERROR, "ValueError: ?[2J x"),
        ("raise MemoryError", Kind.MEMORY, "memory"),
    ],
)
def test_a_fault_has_its_kind_line_and_board(slip, kind, words):
    fault = fault_of(f"""
        def choose(cells, legal):
            if sum(cells) > 20:
                {slip}
            return legal[0]
    """)
    position = next(
        t.position for t in turns_of(Bot("choose = lambda c, l: l[0]")) if sum(t.position.cells) > 20
    )
    assert (fault.kind, fault.line, fault.frames[-1].code) == (kind, 3, slip)
    assert (fault.seed, fault.move, fault.cells) == (5, position.moves + 1, position.cells)
    assert words in fault.summary()
    assert json.loads(json.dumps(fault._asdict()))["kind"] == kind


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        ("def pick(cells, legal): ...", Kind.NO_CHOOSE, 0),
        ("choose = 3", Kind.NO_CHOOSE, 0),
        ("def choose(cells, legal):\nreturn 'L'", Kind.INDENTATION, 2),
        ("x = 1\ndef choose(cells legal): ...", Kind.SYNTAX, 2),
        ("def choose(cells, legal):\n    legal[0]", Kind.NO_RETURN, 2),
        ("def choose(cells, legal):\n    return 'L'", Kind.NO_MOVE, 2),
        ("import random\ndef choose(cells, legal):\n    return random.choice('LURD')", Kind.NO_MOVE, 3),
        ("def choose(cells): ...", Kind.ERROR, 0),
    ],
)
def test_a_broken_file_has_its_kind_and_line(source, kind, line):
    fault = fault_of(source)
    assert (fault.kind, fault.line) == (kind, line)


def test_a_fault_lists_only_the_calls_of_the_bot():
    fault = fault_of("""
        from twenty48 import slide
        def rate(cells):
            return slide("classic", cells, "X")
        def choose(cells, legal):
            return rate(cells)
    """)
    assert [(frame.function, frame.line) for frame in fault.frames] == [("choose", 5), ("rate", 3)]


def test_a_member_of_an_enum_is_its_letter():
    source = "import enum\nMove = enum.Enum('Move', dict(zip('LURD', 'LURD')), type=str)\n"
    played = turns_of(Bot(source + "choose = lambda c, legal: Move(legal[0])"))
    assert [turn[:2] for turn in played] == [turn[:2] for turn in turns_of(Bot("choose = lambda c, l: l[0]"))]
    assert type(played[0].move) is str


def test_once_runs_once_and_every_game_is_the_same_in_any_order():
    bot = Bot(
        dedent("""
        import random
        from twenty48 import once
        def train():
            print("training")
            return random.randrange(99)
        SHIFT = once(train) + random.randrange(99)
        choose = lambda cells, legal: legal[(SHIFT + random.randrange(2)) % len(legal)]
    """)
    )
    first, second = turns_of(bot), turns_of(bot)
    assert (first[0].printed, second[0].printed) == ("training\n", "")
    assert first[-1].position == second[-1].position


def test_bench_gives_the_scores_of_a_file_and_leaves_the_callers_random_numbers_alone():
    bot = Bot("import random\nchoose = lambda cells, legal: random.choice(legal)")
    scores = [turns_of(bot, Setup(CLASSIC, 4, seed))[-1].position.score for seed in (7, 8, 9)]
    state = random.getstate()
    result = bench(lambda cells, legal: random.choice(legal), games=3, seed=7)
    assert (result.scores, result.mean) == (scores, pytest.approx(statistics.mean(scores)))
    assert result.standard_error == pytest.approx(statistics.stdev(scores) / 3**0.5)
    assert random.getstate() == state


def test_ctrl_c_in_bench_is_no_fault_of_the_bot():
    def interrupted(cells, legal):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bench(interrupted)


def test_a_difference_is_clear_beyond_twice_its_error():
    assert difference([110, 1010, 5012], [100, 1000, 5000]).is_clear
    assert not difference([110, 990], [100, 1000]).is_clear
    assert estimate([4]) == (4, None)


@pytest.mark.parametrize(("rules", "size"), [(CLASSIC, 3), (CLASSIC, 4), (CASCADE, 4)])
def test_a_game_and_its_slides_agree_with_the_rules(rules, size):
    game, moves = Game(rules, size, seed=3), ""
    while not game.over:
        options, move = slides(rules, game.cells), game.legal[-1]
        assert options == {way: slide(rules, game.cells, way) for way in game.legal}
        assert game.move(move) == options[move][1]
        assert game.cells in dict(spawns(rules, options[move][0]))
        moves += move
    assert (game.cells, game.score) == replay(Setup(rules, size, 3), moves)[:2]
    assert slides(rules, game.cells) == {}


def test_a_won_cascade_board_has_no_slides_and_no_hint():
    won = (2048, *[0] * 15)
    assert (slides(CASCADE, won), hint(won, CASCADE), hint(STUCK)) == ({}, None, None)
    assert hint((2, 4, 2, 4, 2, 4, 8, 16, 0)) in "RD"


@pytest.mark.parametrize(("rules", "four"), [(CLASSIC, 0.1), (CASCADE, 0.25)])
def test_spawn_draws_by_the_chances_of_spawns(rules, four):
    cells, rng = (0, 0, *[8] * 14), random.Random(1)
    chances = dict(spawns(rules, cells))
    assert (chances[(0, 4, *[8] * 14)], sum(chances.values())) == pytest.approx((four / 2, 1))
    drawn = Counter(spawn(rules, cells, rng) for _ in range(4000))
    assert {board: count / 4000 for board, count in drawn.items()} == pytest.approx(chances, abs=0.02)


def test_a_game_prints_as_a_grid():
    game = Game(size=3, seed=1)
    rows = [line.split() for line in str(game).splitlines()]
    assert [word for row in rows[:3] for word in row] == [str(tile or ".") for tile in game.cells]
    assert game._repr_html_().count("hsl(") == 2


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Game(5), "Game(size=5)"),
        (lambda: Game(size=12), "classic-4"),
        (lambda: Game(seed=-1), "whole number"),
        (lambda: Game().move("left"), "'left', not one of L, U, R and D"),
        (lambda: [game.move("L") for game in [Game(seed=1)] * 99], "The legal moves are"),
        (lambda: slides(CLASSIC, Game()), "game.cells"),
        (lambda: slides(CLASSIC, [[0] * 4] * 4), "flat"),
        (lambda: hint(CLASSIC, STUCK), "cells come first"),
        (lambda: spawn(CLASSIC, STUCK), "full"),
        (lambda: spawn(CLASSIC, [0] * 9, 7), "random.Random"),
        (lambda: bench("bot.py"), "bench(choose)"),
        (lambda: bench(max, games=0), "from 1 to"),
        (lambda: bench(lambda cells, legal: None), "“return”"),
        (lambda: once({}), "once(train)"),
    ],
)
def test_a_wrong_argument_says_what_to_do(call, words):
    with pytest.raises(Twenty48Error) as caught:
        call()
    assert words in str(caught.value)


def test_importing_the_package_loads_nothing_of_the_bots():
    code = "import sys, twenty48; print([name for name in sys.modules if 'bots' in name or 'coach' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
    assert all(getattr(twenty48, name) for name in twenty48.__all__)


def test_the_session_in_the_docs_is_true():
    page = Path(__file__).parents[2] / "docs" / "bots.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
