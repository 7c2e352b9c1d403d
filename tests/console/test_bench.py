"""`twenty48 bench`, `twenty48 link`, and the bots that the docs show."""

import json
import os
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent

import pytest

from tests.console.player import Player, setup_options
from tests.vectors import CASCADE_WON, MARATHON
from twenty48 import CASCADE, CLASSIC, Setup, advance, legal_moves, start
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
        calls = []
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


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (
            "def choose(cells, legal):\n    return cells[99]",
            "IndexError: tuple index out of range (line 2, seed 0,",
        ),
        ("import os\nos._exit(7)", "bot.py ended its process, with status 7, at seed 0."),
    ],
)
def test_a_broken_bot_gets_one_line(player, source, complaint):
    assert complaint in player.refusal("bench", write_bot(player, source), "--jobs=1")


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
    assert "Stopped after 2 of 100 games." in terminal.words
    assert "Games 2 Mean score" in terminal.words
    with pytest.raises(ProcessLookupError):
        os.kill(int((player.folder / "stalled").read_text()), 0)


@posix_only
def test_a_worker_ends_when_the_command_is_killed(player):
    command = [player.command, "bench", write_bot(player, STALLS_IN_THE_THIRD_GAME), "--jobs=1"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, env=player.environment, cwd=player.folder
    ) as process:
        wait_until((player.folder / "stalled").exists)
        process.send_signal(signal.SIGKILL)
        # The pipe closes only when the worker, which shares it, has gone too.
        assert process.communicate(timeout=60) == (None, b"")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_example_plays_as_the_docs_show_it(player, example):
    assert f"```python\n{example.read_text()}```" in (ROOT / "docs" / "bots.md").read_text("utf-8")
    printed = bench(player, str(example), "--against=random", "--games=2", "--max-moves=250")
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
