"""Fits a scene to a window: the largest board that has room, with the panel beside it or above it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from twenty48.i18n.text import OWN_NAME
from twenty48_console.letters import pad, pad_left, width, wrap
from twenty48_console.terminal import messages
from twenty48_console.terminal.grid import Abilities, Line, Span, draw_board, shapes
from twenty48_console.terminal.scene import Labelled, Message, Scene, Tone

_GAP = Span("   ")
# Room is kept for what comes and goes, so that the board stays where it is.
_FOOTER_ROWS = 5
_FIGURE_COLUMNS = 9
_KEY_COLUMNS = 9
_MOST_TEXT_COLUMNS = 72
_ARROWS_IN_ASCII = str.maketrans("←↑↓→", "<^v>")


class Layout(NamedTuple):
    lines: list[Line]
    """From the top of the window, each to be centred."""
    shows_game: bool


class _Body(NamedTuple):
    lines: list[Line]
    has_keys: bool

    @property
    def columns(self) -> int:
        return max(map(line_width, self.lines))

    @property
    def rows(self) -> int:
        return len(self.lines) + _FOOTER_ROWS


def lay_out(scene: Scene, columns: int, rows: int, abilities: Abilities) -> Layout:
    if not abilities.has_unicode:
        keys = [key._replace(text=key.text.translate(_ARROWS_IN_ASCII)) for key in scene.keys]
        scene = scene._replace(keys=keys)
    for body in _bodies(scene, abilities):
        if body.columns <= columns and body.rows <= rows:
            return Layout(_with_footer(body, scene, columns, rows), shows_game=True)
    lines = _paragraph(messages.too_small(body.columns, body.rows), columns)
    lines += _key_lines([messages.quit_key()], columns)
    return Layout([*_blank((rows - len(lines)) // 2), *lines][:rows], shows_game=False)


def line_width(line: Line) -> int:
    return sum(width(span.text) for span in line)


def _bodies(scene: Scene, abilities: Abilities) -> Iterator[_Body]:
    """From the roomiest to the narrowest."""
    for shape in shapes(abilities):
        board = draw_board(scene.cells, scene.size, shape, abilities)
        yield _Body(_side_by_side(board, _panel(scene)), has_keys=True)
        columns = max(line_width(board[0]), _figures_width(scene.figures))
        heading = [Span(wrap(scene.title, columns)[0], Tone.STRONG)]
        yield _Body([heading, *_figure_lines(scene.figures, columns), *board], has_keys=False)


def _panel(scene: Scene) -> list[Line]:
    keys = [
        [Span(pad(text, _KEY_COLUMNS) + "  ", Tone.STRONG), Span(label, Tone.QUIET)]
        for key in scene.keys
        for text, label in zip_longest(wrap(key.text, _KEY_COLUMNS), [key.label], fillvalue="")
    ]
    columns = max(*map(line_width, keys), _figures_width(scene.figures))
    title, rest = [*wrap(scene.title, columns), ""][:2]
    heading = [[Span(OWN_NAME, Tone.CHEER)], [Span(title)], [Span(rest)]]
    lines = [*heading, *_figure_lines(scene.figures, columns), [], *keys]
    return [[*line, Span(" " * (columns - line_width(line)))] for line in lines]


def _figures_width(figures: list[Labelled]) -> int:
    return max(width(label) + 1 + max(width(text), _FIGURE_COLUMNS) for label, text in figures)


def _figure_lines(figures: list[Labelled], columns: int) -> list[Line]:
    return [
        [Span(label), Span(pad_left(text, columns - width(label)), Tone.STRONG)] for label, text in figures
    ]


def _side_by_side(board: list[Line], panel: list[Line]) -> list[Line]:
    no_board, no_panel = ([Span(" " * line_width(part[0]))] for part in (board, panel))
    board = [*_blank((len(panel) - len(board)) // 2), *board]
    panel = [*_blank((len(board) - len(panel)) // 2), *panel]
    return [[*(left or no_board), _GAP, *(right or no_panel)] for left, right in zip_longest(board, panel)]


def _with_footer(body: _Body, scene: Scene, columns: int, rows: int) -> list[Line]:
    lines = [*_blank((rows - body.rows) // 2), *body.lines]
    columns = min(columns, _MOST_TEXT_COLUMNS)
    footer = [line for message in scene.messages for line in _paragraph(message, columns)]
    footer += _key_lines(scene.choices, columns)
    if not body.has_keys and not scene.choices:
        footer += _key_lines(scene.keys, columns)[: max(rows - len(lines) - len(footer), 0)]
    # A footer that outgrows its room covers the foot of the board, so that none of it is lost.
    return [*[*lines, []][: max(rows - len(footer), 0)], *footer][:rows]


def _paragraph(message: Message, columns: int) -> list[Line]:
    return [[Span(text, message.tone)] for text in wrap(message.text, columns)]


def _key_lines(keys: list[Labelled], columns: int) -> list[Line]:
    lines: list[Line] = []
    for label, text in keys:
        entry = [Span(text, Tone.STRONG), Span(" " + label, Tone.QUIET)]
        if lines and line_width([*lines[-1], _GAP, *entry]) <= columns:
            lines[-1] += [_GAP, *entry]
        else:
            lines.append(entry)
    return lines


def _blank(rows: int) -> list[Line]:
    return [[] for _row in range(rows)]
