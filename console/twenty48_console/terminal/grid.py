"""The board as rows of styled text."""

from typing import NamedTuple

from twenty48.rules.board import Cells
from twenty48_console.terminal.scene import Tone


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


class Abilities(NamedTuple):
    """What a terminal can draw."""

    has_shades: bool
    """256 colours, enough to tell cells from the board without lines."""
    has_unicode: bool


class Shape(NamedTuple):
    height: int
    least_width: int
    margin: int


TALL = Shape(height=3, least_width=7, margin=1)
HALF_BLOCKS = Shape(height=2, least_width=6, margin=0)
FLAT = Shape(height=1, least_width=6, margin=0)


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


def shapes(abilities: Abilities) -> tuple[Shape, ...]:
    """Largest first."""
    return (TALL, HALF_BLOCKS, FLAT) if all(abilities) else (TALL, FLAT)


def draw_board(cells: Cells, size: int, shape: Shape, abilities: Abilities) -> list[Line]:
    frame = _BLANK if abilities.has_shades else _LINES if abilities.has_unicode else _ASCII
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
            lines += [rule(frame.middle if start else frame.top), *padding, numbers, *padding]
    return lines if shape is HALF_BLOCKS else [*lines, rule(frame.bottom)]
