"""The package, installed into a clean environment outside the checkout, plays in a terminal and a browser."""

import json
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import Visitor, cells, headless_options
from tests.console.player import Player, after, setup_options
from tests.vectors import GOAL_THEN_LOST as GAME
from twenty48_web.build.cache import cache_root

CHECKOUT = Path(__file__).parents[2]
ARROWS = {"L": "ArrowLeft", "U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown"}


def run(*command: str | Path, folder: Path) -> None:
    subprocess.run(command, cwd=folder, check=True)


def copy_of_the_project(folder: Path) -> Path:
    """A repository with the work tree as it stands, so that changes are tested before they are committed."""
    folder.mkdir()
    run("git", "init", "--quiet", folder=folder)
    run("git", f"--work-tree={CHECKOUT}", "add", "--all", folder=folder)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    run("git", *identity, "commit", "--quiet", "--no-verify", "--message=Copy", folder=folder)
    run("git", "restore", ".", folder=folder)
    return folder


def built_wheel(project: Path) -> str:
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ".", folder=project)
    [wheel] = project.glob("*.whl")
    return str(wheel)


def git_url(project: Path) -> str:
    return f"git+{project.as_uri()}"


@pytest.mark.skipif(shutil.which("git") is None, reason="It needs git.")
@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_a_clean_install_plays(tmp_path: Path, source: Callable[[Path], str]) -> None:
    project = copy_of_the_project(tmp_path / "project")
    venv.create(tmp_path / "environment")
    scripts = tmp_path / "environment" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", "--quiet", "--no-compile", source(project), folder=tmp_path)
    project.rename(tmp_path / "gone")
    player = Player(tmp_path, scripts)
    try:
        bench_without_node(player, scripts)
        if source is built_wheel:  # pip makes the same wheel from a git URL, and a build is slow.
            serve_and_visit(player)
        play_in_the_terminal(player)
    finally:
        player.close_terminals()


def bench_without_node(player: Player, scripts: Path) -> None:
    options = ("--against=coach", "--games=2", "--max-moves=50", "--json")
    printed = json.loads(player.output("bench", "examples/greedy.py", *options, PATH=str(scripts)))
    run(scripts / "python", "-m", "twenty48", "--version", folder=player.folder)
    assert printed["cut_off"] == printed["against"]["cut_off"] == 2


def serve_and_visit(player: Player) -> None:
    player.environment["TWENTY48_CACHE"] = str(cache_root())
    with player.start("serve", "--port", "0") as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            # A thread can hold one Playwright, and the browser tests may still hold this thread's.
            with ThreadPoolExecutor() as thread:
                thread.submit(play_in_the_browser, address).result()
        finally:
            server.terminate()


def play_in_the_browser(address: str) -> None:
    with sync_playwright() as playwright:
        visitor = Visitor(playwright.chromium.launch(**headless_options()), address)
        page = visitor.open(f"game={GAME.setup.name}")
        for move in GAME.moves[:5]:
            page.keyboard.press(ARROWS[move])
        expect(page.locator("#score")).to_have_attribute("data-value", str(after(GAME, 5).score))
        assert tuple(cells(page)) == after(GAME, 5).cells
        assert visitor.errors == []


def play_in_the_terminal(player: Player) -> None:
    """The hint needs the coach's weights, and Chinese needs the catalogs."""
    terminal = player.play(*setup_options(GAME))
    terminal.move(GAME.moves[:5])
    terminal.wait_for_position(after(GAME, 5))
    terminal.type("?y")
    terminal.wait_for("Best move:")
    terminal.quit()
    player.play("--lang", "zh").wait_for("得分")
    watched = player.play("--bot", "corner", "--size=3", "--seed=1")
    watched.wait_for("corner #1")
    watched.type("wwww")
    watched.wait_for("No more moves")
    watched.quit()
