"""out.npy, against real NumPy."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from tests.console.player import Player, after, setup_options
from tests.vectors import CASCADE_LOST as GAME
from twenty48.errors import Twenty48Error
from twenty48_console.terminal.high_score import ScoreFile


def saved(value: Any, version: tuple[int, int] | None = None) -> bytes:
    file = BytesIO()
    np.lib.format.write_array(file, np.asanyarray(value), version)
    return file.getvalue()


@pytest.fixture
def path(tmp_path: Path) -> Path:
    return tmp_path / "score.npy"


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
@pytest.mark.parametrize("kind", ["<i4", ">i4", "<i8", ">i8", "<u4", ">u8"])
@pytest.mark.parametrize("shape", [(), (1,)])
def test_a_file_keeps_its_form(
    path: Path, version: tuple[int, int], kind: str, shape: tuple[int, ...]
) -> None:
    path.write_bytes(saved(np.full(shape, 70_000, kind), version))
    assert ScoreFile(str(path)).exchange(300) == 70_000
    assert np.load(path) == 70_000
    assert ScoreFile(str(path)).exchange(82_400) == 82_400
    assert path.read_bytes() == saved(np.full(shape, 82_400, kind), version)


def test_a_score_that_outgrows_32_bits_gets_64(path: Path) -> None:
    np.save(path, np.int32(5))
    ScoreFile(str(path)).exchange(2**31)
    assert np.load(path) == 2**31


def test_a_named_file_is_created_as_numpy_would(path: Path) -> None:
    ScoreFile(str(path)).exchange(1200)
    assert path.read_bytes() == saved(np.array(1200, "<i8"))


def test_a_link_and_the_permissions_survive(path: Path) -> None:
    np.save(path, 5)
    path.chmod(0o600)
    mode, link = path.stat().st_mode, path.with_name("link.npy")
    link.symlink_to(path)
    ScoreFile(str(link)).exchange(900)
    assert (np.load(path), path.stat().st_mode, link.is_symlink()) == (900, mode, True)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"", id="empty"),
        pytest.param(b"1200\n", id="text"),
        pytest.param(saved(12.0), id="float"),
        pytest.param(saved(np.int16(12)), id="16 bits"),
        pytest.param(saved([1, 2]), id="two numbers"),
        pytest.param(saved(np.zeros(0, int)), id="no number"),
        pytest.param(saved(np.array(12, object)), id="pickle"),
        pytest.param(saved(12)[:-1], id="cut short"),
        pytest.param(saved(12) * 2, id="two arrays"),
        pytest.param(saved(12).replace(b"NUMPY\x01", b"NUMPY\x04"), id="version 4"),
    ],
)
def test_anything_else_is_left_alone(path: Path, content: bytes) -> None:
    path.write_bytes(content)
    with pytest.raises(Twenty48Error, match="is not a high score file"):
        ScoreFile(str(path)).exchange(5000)
    assert path.read_bytes() == content


def test_cascade_takes_its_high_score_from_out_npy_and_writes_a_better_one_back(player: Player) -> None:
    np.save(player.folder / "out.npy", 1500)
    terminal = player.play(*setup_options(GAME))
    terminal.wait_for("High score 1,500")
    terminal.move(GAME.moves)
    terminal.wait_for("No more moves", "High score 6,800")
    assert np.load(player.folder / "out.npy") == GAME.score
    assert [file.name for file in player.folder.iterdir()] == ["out.npy"]


def test_classic_ignores_out_npy(player: Player) -> None:
    np.save(player.folder / "out.npy", 1500)
    player.play().wait_for("High score 0")


def test_the_option_names_another_file_and_a_hinted_score_stays_out_of_it(player: Player) -> None:
    terminal = player.play(*setup_options(GAME), "--high-score-file", "mine.npy")
    terminal.move(GAME.moves[:20])
    terminal.type("?y")
    terminal.move(GAME.moves[20:])
    terminal.wait_for("No more moves")
    terminal.quit()
    assert np.load(player.folder / "mine.npy") == after(GAME, 20).score


@pytest.mark.parametrize("make", [Path.touch, Path.mkdir])
def test_the_game_goes_on_with_a_message_about_a_foreign_file(
    player: Player, make: Callable[[Path], None]
) -> None:
    make(player.folder / "out.npy")
    terminal = player.play(*setup_options(GAME))
    terminal.wait_for("out.npy is not a high score file, so it is left alone.")
    terminal.move(GAME.moves[:20])
    terminal.wait_for_position(after(GAME, 20))
    terminal.quit()
    assert terminal.output.count(b"twenty48: ./out.npy is not") == 1
