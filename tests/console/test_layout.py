"""Whatever the window, the board and the language, what is drawn fits."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twenty48.i18n import text
from twenty48.i18n.languages import LANGUAGES
from twenty48.play.events import Command
from twenty48.play.modes import board_slot
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.rules.rulesets import BOARDS
from twenty48.storage.store import MemoryStore
from twenty48_console.language import compiled_catalog
from twenty48_console.terminal.controller import Controller
from twenty48_console.terminal.high_score import HighScore
from twenty48_console.terminal.layout import Capabilities, Face, Layout, lay_out, line_width
from twenty48_console.terminal.scene import Labelled, Message, Scene, keys
from twenty48_console.terminal.screen import SHADES

CAPABILITIES = st.builds(Capabilities, st.booleans(), st.booleans())
TILES = st.integers(1, 40).map(lambda power: 2**power)
FULL_BOARDS = st.sampled_from([9, 16, 25, 36, 49, 64]).flatmap(lambda count: st.tuples(*[TILES] * count))


def scene_of(cells: tuple[int, ...], score: str = "0", said: str = "") -> Scene:
    figures = [Labelled("得分", score), Labelled("High score", score), Labelled("Undos left", "3")]
    shown = keys(has_hint=True)
    return Scene("4×4", cells, round(len(cells) ** 0.5), figures, shown, [Message(said)] if said else [], [])


def numbers_with_places(page: Layout) -> list[tuple[str, int, int]]:
    """Each tile's text with its row, and with its column counted in halves from the window's middle."""
    return [
        (span.text.strip(), row, 2 * line_width(line[:at]) - line_width(line))
        for row, line in enumerate(page.lines)
        for at, span in enumerate(line)
        if isinstance(span.style, Face) and span.text.strip()
    ]


@settings(deadline=None)
@given(FULL_BOARDS, st.integers(20, 150), st.integers(1, 50), CAPABILITIES)
def test_every_number_is_whole_and_inside_the_window(
    cells: tuple[int, ...], columns: int, rows: int, capabilities: Capabilities
) -> None:
    page = lay_out(scene_of(cells), columns, rows, capabilities)
    assert len(page.lines) <= rows
    assert max(map(line_width, page.lines)) <= columns
    drawn = [int(text) for text, _row, _column in numbers_with_places(page)]
    assert drawn == (list(cells) if page.shows_game else [])


@given(st.sampled_from([9, 16, 25, 36, 49, 64]), CAPABILITIES)
def test_every_board_fits_80_by_24_and_stays_put(count: int, capabilities: Capabilities) -> None:
    cells = (131072,) * count
    quiet = lay_out(scene_of(cells), 80, 24, capabilities)
    busy = lay_out(scene_of(cells, "3,932,100", "A long message. " * 12), 80, 24, capabilities)
    assert quiet.shows_game
    assert numbers_with_places(quiet) == numbers_with_places(busy)


@given(st.sampled_from([9, 16, 25, 36, 49, 64]), CAPABILITIES)
def test_the_size_that_a_small_window_asks_for_is_enough(count: int, capabilities: Capabilities) -> None:
    scene = scene_of((2,) * count)
    asked = next(line for line in lay_out(scene, 80, 3, capabilities).lines if line)[0].text
    columns, rows = map(int, asked.split()[-1].rstrip(".").split("×"))
    assert lay_out(scene, columns, rows, capabilities).shows_game
    assert not lay_out(scene, columns - 1, rows, capabilities).shows_game


@pytest.fixture(params=LANGUAGES)
def each_language(
    request: pytest.FixtureRequest, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> Iterator[None]:
    monkeypatch.setenv("TWENTY48_HOME", str(tmp_path))
    text.use_catalog(compiled_catalog(request.param, ""))
    yield
    text.use_catalog(None)


@pytest.mark.usefixtures("each_language")
def test_the_longest_question_leaves_each_board_whole_in_80_by_24() -> None:
    for board in BOARDS:
        session = Session(Host(MemoryStore(), clock=lambda: 0, random=lambda: 1, report=print))
        play = session.open(board_slot(board))
        controller = Controller(play, HighScore(None, print), [])
        controller.press(Command.HINT)
        page = lay_out(controller.scene(), 80, 24, Capabilities(has_shades=True, has_unicode=True))
        assert len(numbers_with_places(page)) == len(play.game.position.cells)
        assert max(map(line_width, page.lines)) <= 80


def luminance(colour: int) -> float:
    """Of a colour in xterm's 6×6×6 cube, as WCAG defines it."""
    levels = [(0, 95, 135, 175, 215, 255)[(colour - 16) // step % 6] / 255 for step in (36, 6, 1)]
    red, green, blue = (((level + 0.055) / 1.055) ** 2.4 if level else 0.0 for level in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: int, other: int) -> float:
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_numbers_are_readable_and_neighbouring_tiles_differ_without_hue() -> None:
    grounds = [ground for _ink, ground in SHADES]
    assert len(set(grounds)) == len(grounds)
    assert min(contrast(*shade) for shade in SHADES) >= 4.5
    assert min(contrast(*neighbours) for neighbours in pairwise(grounds)) >= 1.3
