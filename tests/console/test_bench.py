"""`twenty48 bench`, `twenty48 link`, and the bots that the docs show."""

import csv
import json
import os
import random
import signal
import statistics
import sys
import time
from itertools import permutations
from pathlib import Path
from textwrap import dedent

import pytest

import twenty48
from tests.console.player import Player, setup_options
from tests.vectors import CASCADE_WON, MARATHON
from twenty48 import CASCADE, CLASSIC, Game, Setup, advance, legal_moves, start
from twenty48_console.options import SERVED_ADDRESS
from twenty48_web.build.serve import USUAL_PORTS

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
FIRST_LEGAL = "def choose(cells, legal):\n    return legal[0]\n"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals and pseudo-terminals.")


def write_bot(player: Player, source: str, name: str = "bot.py") -> str:
    (player.folder / name).parent.mkdir(exist_ok=True)
    (player.folder / name).write_text(dedent(source).lstrip("\n"))
    return name


def bench(player: Player, *arguments: str) -> dict:
    return json.loads(player.output("bench", "--json", *arguments))


def end_of_first_legal(setup: Setup):
    position = start(setup)
    while legal := legal_moves(setup, position):
        position = advance(setup, position, legal[0])
    return position


def test_the_figures_are_those_of_the_seeds_in_order(player):
    ends = [end_of_first_legal(Setup(CLASSIC, 4, seed)) for seed in range(7, 13)]
    scores = [end.score for end in ends]
    printed = bench(player, write_bot(player, FIRST_LEGAL), "--games=6", "--seed=7", "--jobs=2")
    assert printed["scores"] == scores
    assert printed["mean"] == pytest.approx(statistics.mean(scores))
    assert printed["standard_error"] == pytest.approx(statistics.stdev(scores) / 6**0.5)
    biggest = max(max(end.cells) for end in ends)
    assert printed["reached"][str(biggest)] == sum(biggest in end.cells for end in ends) / 6


def test_the_links_replay_the_best_and_the_worst_game(player):
    printed = bench(player, "corner", "--games=5", "--site-url=https://example.org/2048")
    for rank, pick in (("best", max), ("worst", min)):
        link = printed[rank]["link"]
        assert link.startswith("https://example.org/2048/#replay=")
        assert json.loads(player.output("replay", link))["score"] == pick(printed["scores"])


def test_a_bot_plays_another_board(player):
    printed = bench(player, write_bot(player, FIRST_LEGAL), "--rules=cascade", "--games=1")
    assert printed["scores"] == [end_of_first_legal(Setup(CASCADE, 4, 0)).score]
    assert printed["standard_error"] is None


def test_a_game_too_long_for_a_link_can_be_saved(player):
    bot = write_bot(player, f"moves = iter('{MARATHON.moves}')\nchoose = lambda _cells, _legal: next(moves)")
    printed = bench(
        player, bot, *setup_options(MARATHON), "--games=1", "--max-moves=10001", "--save-best=best.txt"
    )
    assert (printed["cut_off"], printed["best"]["link"]) == (1, None)
    end = json.loads(player.output("replay", "best.txt"))
    assert (end["moves"], end["score"]) == (10_001, printed["best"]["score"])


def test_scores_do_not_depend_on_jobs_whatever_the_bot_draws_or_remembers(player):
    source = """
        import random
        import numpy
        calls = list(range(numpy.random.randint(99)))
        def choose(cells, legal):
            calls.append(cells)
            return list(set(legal))[(len(calls) + random.randrange(9) + numpy.random.randint(9)) % len(legal)]
    """
    one, three = (bench(player, write_bot(player, source), "--games=6", f"--jobs={jobs}") for jobs in (1, 3))
    assert one["scores"] == three["scores"]
    assert len(set(one["scores"])) > 1


def test_the_difference_of_two_bots_is_taken_seed_by_seed(player):
    printed = bench(player, "corner", "--against=random", "--games=8")
    assert printed["against"]["scores"] == bench(player, "random", "--games=8")["scores"]
    gains = [
        ours - theirs for ours, theirs in zip(printed["scores"], printed["against"]["scores"], strict=True)
    ]
    expected = {"mean": statistics.mean(gains), "standard_error": statistics.stdev(gains) / 8**0.5}
    assert printed["difference"] == pytest.approx(expected)


def test_two_bots_each_import_their_own_neighbours(player):
    for folder, index in (("old", 0), ("new", -1)):
        write_bot(player, f"INDEX = {index}", f"{folder}/taste.py")
        write_bot(
            player, "from taste import INDEX\nchoose = lambda _, legal: legal[INDEX]", f"{folder}/bot.py"
        )
    printed = bench(player, "new/bot.py", "--against=old/bot.py", "--games=3", "--jobs=1")
    assert printed["scores"] != printed["against"]["scores"]


def test_the_report_for_a_person_has_the_same_figures(player):
    options = ("corner", "--against=random", "--games=8")
    figures, words = bench(player, *options), " ".join(player.output("bench", *options).split())
    assert f"standard error {figures['mean']:,.0f} ± {figures['standard_error']:,.0f} " in words
    assert f"Reached 128 {figures['reached']['128']:.1%} {figures['against']['reached']['128']:.1%}" in words
    assert f"corner minus random: {figures['difference']['mean']:+,.0f} ± " in words
    assert f"seed {figures['best']['seed']} {figures['best']['link']} " in words


def test_the_coach_outplays_the_corner_bot(player):
    printed = bench(player, "coach", "--against=corner", "--games=1", "--max-moves=400")
    assert (printed["cut_off"], printed["against"]["cut_off"]) == (1, 0)


def test_what_a_bot_prints_stays_out_of_the_json(player):
    done = player.run("bench", write_bot(player, "print('hello')\n" + FIRST_LEGAL), "--games=1", "--json")
    assert (len(json.loads(done.stdout)["scores"]), done.stderr.strip()) == (1, b"hello")


def test_a_fault_is_one_line_with_the_calls_and_the_board_beside_it(player):
    source = """
        def rate(cells):
            return cells[99]
        def choose(cells, legal):
            return rate(cells)
    """
    done = player.run("bench", write_bot(player, source), "--seed=5", "--jobs=2")
    [line], cells = done.stderr.decode().splitlines(), start(Setup(CLASSIC, 4, 5)).cells
    assert done.returncode == 2
    assert "IndexError: tuple index out of range (line 2: `return cells[99]`; seed 5, move 1, board " in line
    calls = "bot.py, line 4, in choose return rate(cells) bot.py, line 2, in rate return cells[99]"
    assert done.stdout.decode().split() == [*calls.split(), *(str(tile or ".") for tile in cells)]


@posix_only
def test_an_endless_loop_is_stopped_with_its_line_seed_and_board(player):
    source = """
        def choose(cells, legal):
            while max(cells) >= 16: pass
            return legal[0]
    """
    game, moves = Game(seed=3), 0
    while max(game.cells) < 16:
        game.move(game.legal[0])
        moves += 1
    line = player.refusal("bench", write_bot(player, source, "zoë.py"), "--seed=3", "--move-time=1", "--json")
    assert "took longer than 1 s" in line
    assert f"pass`; seed 3, move {moves + 1}, board {','.join(map(str, game.cells))})" in line
    assert "(line 2: " in line


HOLDS_A_PIPE = """
import os, subprocess, sys
witness = os.open("witness", os.O_WRONLY)
subprocess.Popen(["sleep", "600"], pass_fds=[witness])
os.write(witness, b".")
"""
BROKEN = {
    "syntax.py": ("def choose(cells, legal)", "Python cannot read this line."),
    "letter.py": ("choose = lambda cells, legal: 'left'", "returned 'left'"),
    "crash.py": (HOLDS_A_PIPE + "def choose(cells, legal):\n    os._exit(7)", "ended with status 7"),
    "asks.py": ("choose = lambda cells, legal: input()", "cannot use input()"),
    "in_c.py": (
        HOLDS_A_PIPE + "def choose(cells, legal):\n    return sum(range(10**15))",
        "line 6: `return sum",
    ),
}


@pytest.fixture
def witness(player):
    """A pipe that bots and their children hold open. It reads as ended only once all of them have gone."""
    os.mkfifo(player.folder / "witness")
    with open(os.open(player.folder / "witness", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pipe:
        yield pipe


def wait_until_all_have_gone(witness):
    wait_until(lambda: witness.read(99) == b"")


@posix_only
def test_thirty_bots_with_five_broken_give_one_table_and_leave_no_process(player, witness):
    names = [write_bot(player, source, name) for name, (source, _cause) in BROKEN.items()]
    orders = ["".join(order) for order in permutations("LURD")]
    names += [
        write_bot(player, f"choose = lambda c, l: min(l, key='{it}'.index)", f"={it}.py") for it in orders
    ]
    done = player.run("bench", *names, "corner", "--games=2", "--move-time=1", "--csv=out.csv")
    _heading, *lines = done.stdout.decode().splitlines()
    rows = list(csv.DictReader((player.folder / "out.csv").read_text("utf-8-sig").splitlines()))
    assert (done.returncode, done.stderr, len(lines), len(rows)) == (0, b"", 30, 30)
    assert [line.split()[1] for line in lines] == [row["bot"].removeprefix("'") for row in rows]
    for line, (name, (_source, cause)) in zip(lines[25:], BROKEN.items(), strict=True):
        assert name in line and cause in line
    means = {row["bot"]: float(row["mean"]) for row in rows[:25]}
    assert list(means.values()) == sorted(means.values(), reverse=True)
    assert means["'=LDRU.py"] == means["corner"]
    assert next(line for line in lines if "=LDRU" in line).endswith("(within the error)")
    wait_until_all_have_gone(witness)


@posix_only
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_process_even_inside_c(player, witness, stop):
    with player.start("bench", write_bot(player, BROKEN["in_c.py"][0]), "corner", "--jobs=2") as process:
        wait_until(lambda: witness.read(1))
        process.send_signal(getattr(signal, stop))
        process.communicate(timeout=60)
    assert process.returncode == 128 + getattr(signal, stop)
    wait_until_all_have_gone(witness)


def test_a_ranking_as_json_has_each_bot_s_scores_or_error(player):
    printed = bench(player, "random", "--against=missing.py", "--against=examples/greedy.py", "--games=4")
    greedy, weaker, missing = printed["ranking"]
    assert (greedy["bot"], weaker["bot"], greedy["lead"]["is_clear"]) == (
        "examples/greedy.py",
        "random",
        True,
    )
    assert weaker["scores"] == twenty48.bench(lambda cells, legal: random.choice(legal), games=4).scores
    assert missing["error"].startswith("Cannot read missing.py")


@posix_only
def test_a_bot_may_fork_and_use_a_pool_of_new_processes(player):
    source = """
        import multiprocessing, os
        def first(legal):
            return legal[0]
        def choose(cells, legal):
            if sum(cells) < 10:
                os.fork()
            if 20 < sum(cells) < 24:
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    return pool.apply(first, [legal])
            return first(legal)
    """
    done = player.run("bench", write_bot(player, source), "--games=2", "--jobs=1", "--json")
    scores = [end_of_first_legal(Setup(CLASSIC, 4, seed)).score for seed in range(2)]
    assert json.loads(done.stdout)["scores"] == scores


def test_a_flood_of_output_is_cut_short_unless_all_is_asked_for(player):
    bot = write_bot(player, "def choose(cells, legal):\n    print(cells)\n    return legal[0]")
    cut, whole = (player.run("bench", bot, "--games=4", *more).stderr for more in ([], ["--all-output"]))
    assert (len(cut) < 4200, cut.count(b"cut short")) == (True, 1)
    assert whole.count(b"\n") == sum(end_of_first_legal(Setup(CLASSIC, 4, seed)).moves for seed in range(4))


def test_a_watched_bot_pauses_steps_and_plays_to_the_end(player):
    setup = Setup(CLASSIC, 3, 1)
    bot = write_bot(player, "def choose(cells, legal):\n    print('sum', sum(cells))\n    return legal[0]")
    terminal = player.play("--bot", bot, "--size=3", "--seed=1")
    terminal.wait_for("sum ")
    terminal.type(" " + "a" * 200)
    terminal.wait_for("Play")
    terminal.wait_for_position(start(setup))
    terminal.type("d")
    terminal.wait_for_position(advance(setup, start(setup), legal_moves(setup, start(setup))[0]))
    terminal.wait_for(f"sum {sum(start(setup).cells)}")
    terminal.type("wwwwwp")
    terminal.wait_for("No more moves")
    terminal.wait_for_position(end_of_first_legal(setup))
    terminal.quit()
    assert not player.saves.exists()


def test_a_watched_bot_s_fault_stays_on_the_screen_with_its_board(player):
    terminal = player.play("--bot", write_bot(player, "choose = lambda cells, legal: None"), "--seed=1")
    terminal.wait_for("Is a “return” missing?")
    terminal.wait_for_position(start(Setup(CLASSIC, 4, 1)))
    terminal.type("q")
    assert terminal.wait_for_exit() == 2


STALLS_IN_THE_THIRD_GAME = """
    import os, pathlib, sys
    sys.games = getattr(sys, "games", 0) + 1
    def choose(cells, legal):
        if sys.games == 3:
            pathlib.Path("draft").write_text(str(os.getpid()))
            os.rename("draft", "stalled")
            while True:
                pass
        return legal[0]
"""


def wait_until(condition) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@posix_only
def test_ctrl_c_in_a_terminal_ends_the_progress_with_the_results_so_far(player):
    terminal = player.in_terminal("bench", write_bot(player, STALLS_IN_THE_THIRD_GAME), "--jobs=1")
    terminal.wait_for("2 of 100 games, mean score")
    wait_until((player.folder / "stalled").exists)
    terminal.type("\x03")
    assert terminal.wait_for_exit() == 130
    assert "Stopped after 2 of 100 games. The figures leave out" in terminal.words
    assert "Games 2 Mean score" in terminal.words
    with pytest.raises(ProcessLookupError):
        os.kill(int((player.folder / "stalled").read_text()), 0)


@posix_only
def test_a_bot_and_its_child_end_when_the_command_is_killed(player, witness):
    bot = write_bot(player, HOLDS_A_PIPE + "while True: pass")
    with player.start("bench", bot, "--jobs=1") as process:
        wait_until(lambda: witness.read(1))
        process.kill()
    wait_until_all_have_gone(witness)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_example_plays_as_the_docs_show_it(player, example):
    assert f"```python\n{example.read_text()}```" in (ROOT / "docs" / "bots.md").read_text("utf-8")
    bot = write_bot(player, example.read_text().replace("GAMES = 1500", "GAMES = 99"))
    printed = bench(player, bot, "--against=random", "--games=3", "--jobs=1", "--max-moves=250")
    assert printed["difference"]["mean"] > 0


def test_the_readme_shows_the_first_example():
    assert (ROOT / "examples" / "corner.py").read_text() in (ROOT / "README.md").read_text("utf-8")


def test_a_link_points_at_the_served_game_and_replays_the_moves(player):
    link = player.output("link", *setup_options(CASCADE_WON), CASCADE_WON.moves).strip()
    assert link.startswith(f"{SERVED_ADDRESS}#replay=")
    assert SERVED_ADDRESS.endswith(f":{USUAL_PORTS[0]}/")
    assert json.loads(player.output("replay", link))["cells"] == list(CASCADE_WON.cells)


@pytest.mark.parametrize(
    ("given", "start_of_link"),
    [
        ("https://example.org", "https://example.org/#replay="),
        ("https://example.org/a/#settings", "https://example.org/a/#replay="),
        ("https://example.org/a/index.html", "https://example.org/a/index.html#replay="),
    ],
)
def test_a_link_points_at_the_given_site(player, given, start_of_link):
    assert player.output("link", "--site-url", given, "--seed=1", "LURD").startswith(start_of_link)


def test_a_game_too_long_for_a_link_is_refused(player):
    line = player.refusal("link", *setup_options(MARATHON), "-", stdin=MARATHON.moves[:10_001].encode())
    assert "10,000 moves at most, not 10,001" in line
