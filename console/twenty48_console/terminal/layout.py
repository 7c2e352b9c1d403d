"""Fits a scene to a window as lines of styled text: the largest board that has room, and its panel."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from wcwidth import wrap

from twenty48.i18n.text import OWN_NAME
from twenty48.rules.board import Cells
from twenty48_console.terminal.scene import Labelled, Message, Scene, Tone, quit_key, too_small
from twenty48_console.text import pad, pad_left, width

# Room is kept for what comes and goes, so that the board stays where it is.
_FOOTER_ROWS = 5
_FIGURE_COLUMNS = 9
_KEY_COLUMNS = 9
_MOST_TEXT_COLUMNS = 72


class Face(NamedTuple):
    """The style of a tile's body, or of an empty cell's."""

    tile: int


class Rim(NamedTuple):
    """The style of a half block: the tile's colour on the board's."""

    tile: int


Style = Tone | Face | Rim


class Span(NamedTuple):
    text: str
    style: Style = Tone.PLAIN


Line = list[Span]
_GAP = Span("   ")


class Capabilities(NamedTuple):
    """What a terminal can draw."""

    has_shades: bool
    """256 colours, enough to tell cells from the board without lines."""
    has_unicode: bool


class Shape(NamedTuple):
    height: int
    least_width: int
    margin: int
    is_narrow: bool = False
    """Whether one column parts two tiles, even where there are no lines."""
    parts_rows: bool = True


TALL = Shape(height=3, least_width=7, margin=1)
HALF_BLOCKS = Shape(height=2, least_width=6, margin=0)
FLAT = Shape(height=1, least_width=6, margin=0)
NARROW = Shape(height=1, least_width=5, margin=0, is_narrow=True)
DENSE = NARROW._replace(parts_rows=False)


class _Frame(NamedTuple):
    """For each rule: its left end, its run, a joint and its right end."""

    top: str
    middle: str
    bottom: str
    upright: str


# Keeps the shape of the board for a screen reader, and in copied text.
_EMPTY = "·"
_BLANK = _Frame("    ", "    ", "    ", "  ")
_LINES = _Frame("┌─┬┐", "├─┼┤", "└─┴┘", "│")
_ASCII = _Frame("+-++", "+-++", "+-++", "|")


class Layout(NamedTuple):
    lines: list[Line]
    """From the top of the window, each to be centred."""
    shows_game: bool


def lay_out(scene: Scene, columns: int, rows: int, capabilities: Capabilities) -> Layout:
    for body, has_keys in _bodies(scene, capabilities):
        least_columns, least_rows = max(map(line_width, body)), len(body) + _FOOTER_ROWS
        if least_columns <= columns and least_rows <= rows:
            lines = [*_blank((rows - least_rows) // 2), *body]
            return Layout(_with_footer(lines, has_keys, scene, columns, rows), shows_game=True)
    lines = _paragraph(too_small(least_columns, least_rows), columns)
    lines += _key_lines([quit_key()], columns)
    return Layout([*_blank((rows - len(lines)) // 2), *lines][:rows], shows_game=False)


def line_width(line: Line) -> int:
    return sum(width(span.text) for span in line)


def _bodies(scene: Scene, capabilities: Capabilities) -> Iterator[tuple[list[Line], bool]]:
    """From the roomiest to the narrowest, each with whether it shows the keys."""
    for shape in (TALL, *([HALF_BLOCKS] if all(capabilities) else []), FLAT, NARROW, DENSE):
        board = _draw_board(scene.cells, scene.size, shape, capabilities)
        yield _side_by_side(board, _panel(scene)), True
        columns = max(line_width(board[0]), _figures_width(scene.figures))
        heading = [Span(wrap(scene.title, columns)[0], Tone.STRONG)]
        yield [heading, *_figure_lines(scene.figures, columns), *board], False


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


def _with_footer(lines: list[Line], has_keys: bool, scene: Scene, columns: int, rows: int) -> list[Line]:
    columns = min(columns, _MOST_TEXT_COLUMNS)
    footer = [line for message in scene.messages for line in _paragraph(message, columns)]
    footer += _key_lines(scene.choices, columns)
    if not has_keys and not scene.choices:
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


def _draw_board(cells: Cells, size: int, shape: Shape, capabilities: Capabilities) -> list[Line]:
    frame = _BLANK if capabilities.has_shades else _LINES if capabilities.has_unicode else _ASCII
    frame = frame._replace(upright=frame.upright[0]) if shape.is_narrow else frame
    width = max(shape.least_width, len(str(max(cells))) + 2 * shape.margin)
    upright = Span(frame.upright, Tone.BOARD)

    def across(spans: list[Span]) -> Line:
        return [upright, *(each for span in spans for each in (span, upright))]

    def rule(letters: str) -> Line:
        left, run, joint, right = (letter * len(frame.upright) for letter in letters)
        return [Span(left + joint.join([run[0] * width] * size) + right, Tone.BOARD)]

    lines: list[Line] = []
    for start in range(0, len(cells), size):
        row = cells[start : start + size]
        numbers = across([Span(str(tile or _EMPTY).center(width), Face(tile)) for tile in row])
        if shape is HALF_BLOCKS:
            above, below = (across([Span(half * width, Rim(tile)) for tile in row]) for half in "▄▀")
            lines += [above, numbers, below]
        else:
            padding = [across([Span(" " * width, Face(tile)) for tile in row])] * (shape.height // 2)
            if shape.parts_rows or not start:
                lines.append(rule(frame.middle if start else frame.top))
            lines += [*padding, numbers, *padding]
    return lines if shape is HALF_BLOCKS else [*lines, rule(frame.bottom)]
