"""The command line, `replay` and `hint`."""

import json
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version

import pytest

from tests.console.player import Player, setup_options
from tests.vectors import CASCADE_WON, GAMES, GOAL_THEN_LOST, MARATHON, Vector, quick_daily, replay_fragment
from twenty48.sharing.links import replay_file

LINK = f"https://example.org/twenty48/#{replay_fragment(CASCADE_WON.recording)}"
ONLY_DOWN = "2,4,2,4,4,2,4,2,2,4,2,4,0,0,0,0"
ONLY_RIGHT = "2,4,0,4,2,0,2,4,0"
STUCK = "2,4,2,4,4,2,4,2,2,4,2,4,4,2,4,2"


def end_of(game: Vector) -> dict[str, object]:
    return {"cells": list(game.cells), "score": game.score, "moves": len(game.moves), "over": game.over}


def test_help_lists_every_command_and_version_is_the_package_s(player: Player) -> None:
    listed = {line.split()[0] for line in player.output("--help").splitlines() if line.strip()}
    assert listed >= {
        "play",
        "stats",
        "export",
        "import",
        "replay",
        "hint",
        "link",
        "bench",
        "serve",
        "build",
    }
    assert player.output() == player.output("--help")
    assert "--high-score-file PATH" in player.output("play", "--help")
    assert player.output("--version").split() == ["twenty48", version("twenty48")]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_replay_agrees_with_every_known_game(player: Player, game: Vector) -> None:
    printed = player.output("replay", *setup_options(game), "-", stdin=game.moves.encode() + b"\n")
    assert json.loads(printed) == end_of(game)


def test_replay_takes_a_daily_board_and_moves_as_an_argument(player: Player) -> None:
    game = quick_daily("2026-12-27")
    assert json.loads(player.output("replay", "--daily", "2026-12-27", game.moves)) == end_of(game)


@pytest.mark.parametrize("moves", ["", "-"])
def test_no_moves_give_the_start(player: Player, moves: str) -> None:
    printed = player.output("replay", *setup_options(GOAL_THEN_LOST), moves)
    assert json.loads(printed) == {"cells": list(GOAL_THEN_LOST.start), "score": 0, "moves": 0, "over": False}


def test_moves_may_come_wrapped_and_in_utf_16(player: Player) -> None:
    wrapped = f"{GOAL_THEN_LOST.moves[:72]}\r\n{GOAL_THEN_LOST.moves[72:]}\r\n".encode("utf-16")
    printed = player.output("replay", *setup_options(GOAL_THEN_LOST), "-", stdin=wrapped)
    assert json.loads(printed) == end_of(GOAL_THEN_LOST)


@pytest.mark.parametrize("typed", [str.lower, ",".join, " ".join], ids=["lurd", "L,U,R,D", "L U R D"])
def test_moves_may_be_typed_as_people_type_them(player: Player, typed: Callable[[str], str]) -> None:
    printed = player.output("replay", *setup_options(GOAL_THEN_LOST), typed(GOAL_THEN_LOST.moves))
    assert json.loads(printed) == end_of(GOAL_THEN_LOST)


def test_moves_may_come_in_a_file(player: Player) -> None:
    (player.folder / "moves.txt").write_text(", ".join(GOAL_THEN_LOST.moves.lower()) + "\n")
    printed = player.output("replay", *setup_options(GOAL_THEN_LOST), "moves.txt")
    assert json.loads(printed) == end_of(GOAL_THEN_LOST)


def test_empty_file_of_moves_is_refused(player: Player) -> None:
    (player.folder / "moves.txt").write_text("\n")
    assert "is empty" in player.refusal("replay", "--seed", "1", "moves.txt")


def test_link_may_have_its_marks_escaped(player: Player) -> None:
    fragment = replay_fragment(CASCADE_WON.recording).replace("replay=", "%23Replay%3D")
    assert json.loads(player.output("replay", f"example.org/{fragment}")) == end_of(CASCADE_WON)


def test_replay_takes_a_link_or_a_file(player: Player) -> None:
    (player.folder / "game #1").write_text(replay_file(MARATHON.recording))
    assert json.loads(player.output("replay", "game #1")) == end_of(MARATHON)
    assert json.loads(player.output("replay", LINK)) == end_of(CASCADE_WON)
    assert json.loads(player.output("replay", "-", stdin=LINK.encode())) == end_of(CASCADE_WON)


@pytest.mark.parametrize(("cells", "move"), [(ONLY_DOWN, "D"), (f"[{ONLY_RIGHT}]", "R"), (STUCK, None)])
def test_hint_prints_the_move(player: Player, cells: str, move: str | None) -> None:
    assert json.loads(player.output("hint", "--depth", "1", cells))["move"] == move


def test_hint_takes_a_board_from_arguments_a_file_or_several_lines(player: Player) -> None:
    printed, rows = player.output("hint", "0,2,4,0,4,2,0,2,4"), "My board\r\n. 2 4\r\n. 4 2\r\n. 2 4\r\n"
    (player.folder / "board.txt").write_bytes(rows.encode("utf-16"))
    for cells in ("0 2 4 0 4 2 0 2 4", "-,2,4,-,4,2,-,2,4", "board.txt"):
        assert player.output("hint", *cells.split()) == printed
    assert player.output("hint", "-", stdin=f"{rows}012021012\n".encode()) == printed * 2


def test_hint_knows_that_a_cascade_win_ends_the_game(player: Player) -> None:
    cells = ",".join(map(str, CASCADE_WON.cells))
    assert json.loads(player.output("hint", "--rules", "cascade", cells))["move"] is None


def test_hint_answers_each_line_before_the_next_is_sent(player: Player) -> None:
    with player.start("hint", "-") as process:
        assert process.stdin and process.stdout
        for cells, move in ((ONLY_DOWN, "D"), (STUCK, None), (ONLY_RIGHT, "R")):
            print(cells, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["move"] == move
    assert process.returncode == 0


def test_a_reader_that_leaves_early_causes_no_complaint(
    player: Player, capfd: pytest.CaptureFixture[str]
) -> None:
    with player.start("hint", "-") as process:
        assert process.stdin and process.stdout
        process.stdout.close()
        print(STUCK, file=process.stdin)
    assert (process.returncode, capfd.readouterr().err) == (141, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("replay", "required"),
        ("replay --seed 1 LLLLLLLL", "changes nothing"),
        ("replay --daily 2026-12-25 LX", "Move 2 is “X”"),
        ("replay --seed -1 L", "The seed “-1”"),
        (f"replay --seed {2**64} L", f"The seed “{2**64}”"),
        ("replay --size 9 L", "no board “classic-9”"),
        ("replay --size four L", "'four' is not a whole number"),
        ("replay --rules cascade --size 5 L", "no board “cascade-5”"),
        ("replay --daily 2026-02-30 L", "“2026-02-30” is not a date"),
        ("replay --daily 2026-12-25 --size 5 L", "--daily is a whole setup"),
        ("replay missing.txt", "Cannot read missing.txt"),
        ("replay https://example.org/#play=classic-4", "not a Twenty48 replay"),
        pytest.param(f"replay {LINK[:-9]}", "cut short", id="a cut link"),
        pytest.param(f"replay --size 5 {LINK}", "has its own setup", id="a link with a setup"),
        ("hint 2,2", "has 2"),
        ("hint board.txt", "Cannot read board.txt"),
        ("hint 00000011", "This one has 8"),
        ("hint 00000011!", "cannot contain “!”"),
        ("hint --rules cascade 000000110", "16. This one has 9"),
        ("hint 2,,4,0,0,0,0,0,0,0", "Cell 2 is “”"),
        ("hint [[2,4],[0,4,2,0],[2,4,0]]", "The rows have 2, 4, 3 cells"),
        ("hint 2,3,0,0,0,0,0,0,0", "Cell 2 is “3”"),
        (f"hint --rules cascade {ONLY_RIGHT}", "16. This one has 9"),
        (f"hint --depth 0 {STUCK}", "depth must be from 1"),
        ("link --seed 1 LLLLLLLL", "changes nothing"),
        ("link --site-url example.org L", "must be an https://"),
        ("link --site-url https://example.org/\x1b[2J L", "'https://example.org/?[2J' holds a space or"),
        ("bench missing.py", "Cannot read missing.py"),
        ("bench cornr", "The built-in bots are: random, corner, "),
        ("bench corner --move-time nan", "not a number of seconds"),
        ("bench --csv ana.py ben.py", "ana.py looks like a bot"),
        ("play --bot missing.py", "Cannot read missing.py"),
        ("review", "no game"),
        ("link --seed 1", "needs its moves"),
        ("bench corner --games 0", "--games must be from 1"),
        ("bench corner --jobs -1", "--jobs must be from 1"),
        ("bench corner --size 9", "no board “classic-9”"),
        (f"bench corner --seed {2**64 - 2} --games 3", "The largest seed is"),
        ("play --daily 2999-01-01", "opens on 2999-01-01"),
        ("play --high-score-file out.npy", "goes with --rules cascade"),
        ("export backups/", "Cannot write backups/"),
        ("serve --port 70000", "70000 is not a port"),
        ("build", "--out"),
        ("build --out site --ad-client 12", "publisher ID"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(player: Player, arguments: str, cause: str) -> None:
    assert cause in player.refusal(*arguments.split())
    assert list(player.folder.iterdir()) == []


def test_a_python_without_curses_is_told_so(player: Player) -> None:
    (player.folder / "sitecustomize.py").write_text("import sys; sys.modules['_curses'] = None")
    assert "This Python has no curses" in player.refusal("play", PYTHONPATH=str(player.folder))


def test_bad_standard_input_is_named_too(player: Player) -> None:
    assert "Move 1 is" in player.refusal("replay", "-", stdin=b"\xff\xff\xff")
    assert "limit is 8 MB" in player.refusal("replay", "-", stdin=b"L" * 8_000_001)
    assert "Line 2: Cell 1 is" in player.refusal("hint", "-", stdin=b"\n1" + STUCK.encode())
    assert "This one has 4" in player.refusal("hint", "-", stdin=b"0011")
    assert "holds no board" in player.refusal("hint", "-", stdin=b"hello")
    assert "Line 1 is too long" in player.refusal("hint", "-", stdin=b"2," * 6000)


@pytest.mark.skipif(sys.platform == "win32", reason="Closing a stream takes a POSIX shell.")
@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("stats >&-", 0, b""),
        ("replay X 2>&-", 2, b""),
        ("hint - <&-", 2, b"twenty48: Standard input is closed.\n"),
    ],
)
def test_a_closed_stream_causes_no_traceback(
    player: Player, line: str, status: int, complaint: bytes
) -> None:
    command = ["sh", "-c", f'"$0" {line}', player.command]
    done = subprocess.run(command, capture_output=True, env=player.environment)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", complaint)


def test_the_terminal_game_starts_without_the_slow_imports() -> None:
    code = "import sys, twenty48_console.cli, twenty48_console.terminal.play; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"babel", "filelock", "twenty48.coach.search", "twenty48_web"} & set(loaded.split())
