"""The board: a grid that holds the true position, under a layer of tiles that move."""

from collections.abc import Sequence
from functools import cache
from math import isqrt, log2
from typing import NamedTuple

from twenty48.i18n.text import _
from twenty48.rules.board import Cells
from twenty48_web.components.board.speech import cell_aloud, cell_words, rows_aloud
from twenty48_web.components.controls import control, icon
from twenty48_web.components.palette import TILE_COLOURS
from twenty48_web.markup.actions import Choice
from twenty48_web.markup.tree import Attribute, Tree, h

MOST_DIGITS = 12
_STEP_PERCENT = 110
"""A tile and the gap after it, as in board.css."""


@cache
def tile_class(tile: int) -> str:
    return f"tile t{min(round(log2(tile)), len(TILE_COLOURS))} d{min(len(str(tile)), MOST_DIGITS)}"


@cache
def tile_offset(size: int, cell: int, origin: int = 0) -> tuple[int, int]:
    """How far across and down `cell` lies from `origin`, in percent of a tile."""
    return (cell % size - origin % size) * _STEP_PERCENT, (cell // size - origin // size) * _STEP_PERCENT


@cache
def tile_style(size: int, cell: int) -> str:
    across, down = tile_offset(size, cell)
    return f"translate:{across}% {down}%"


def lone_tile(tile: int) -> Tree:
    return h("span.lone-tile", h("span." + tile_class(tile), str(tile)), aria_hidden=True)


def _tiles(cells: Cells, size: int) -> list[Tree]:
    return [
        h("div." + tile_class(tile), str(tile), style=tile_style(size, cell))
        for cell, tile in enumerate(cells)
        if tile
    ]


def live_board(cells: Cells, marks: Sequence[Tree] = (), *, view_only: bool = False) -> Tree:
    """The one board of a screen, which a `BoardView` then keeps up to date. `marks` lie over it."""
    size = isqrt(len(cells))
    gridcells = [
        h("div.cell", role="gridcell", data_value=tile, aria_label=cell_words(tile)) for tile in cells
    ]
    return _stage(
        "" if view_only else ".swipeable",
        size,
        _grid(gridcells, size, aria_readonly=view_only, data_live=True),
        h("div.tiles", *_tiles(cells, size), id="tiles", aria_hidden=True, data_live=True),
        h("div.advice", *marks, id="advice", aria_hidden=True),
    )


def editable_board(cells: Cells, marked: int, mark: Choice[int]) -> Tree:
    """A board whose cells can be tapped. Nothing on it moves, so it is drawn like the rest of a screen."""
    size = isqrt(len(cells))

    def gridcell(cell: int) -> Tree:
        face = control("", mark(cell), tabindex=-1, aria_label=cell_aloud(cells, cell))
        return h("div.cell", face, role="gridcell", data_value=cells[cell], aria_selected=cell == marked)

    ring = h("div.cell-mark", style=tile_style(size, marked))
    tiles = h("div.tiles", ring, *_tiles(cells, size), aria_hidden=True)
    return _stage("", size, _grid(list(map(gridcell, range(len(cells)))), size), tiles)


def _stage(style: str, size: int, *layers: Tree) -> Tree:
    return h("div.stage", h(f"div.board{style}", *layers, dir="ltr", style=f"--size:{size}"))


def _grid(gridcells: list[Tree], size: int, **attributes: Attribute) -> Tree:
    rows = (h("div.row", *gridcells[start : start + size], role="row") for start in range(0, size**2, size))
    return h("div.grid", *rows, id="board", role="grid", tabindex=0, aria_label=_("Game board"), **attributes)


def board_picture(
    cells: Cells, move: str | None = None, *, described: bool = True, marks: Sequence[Tree] = ()
) -> Tree:
    """A still board, with a small arrow if a move is given. `marks` lie over it."""
    size = isqrt(len(cells))
    grid = h("span.grid", *(h("span.row", *[h("span.cell")] * size) for _row in range(size)))
    return h(
        "span.board.picture",
        grid,
        h("span.tiles", *_tiles(cells, size)),
        _edge_mark(move) if move else None,
        *marks,
        dir="ltr",
        style=f"--size:{size}",
        role="img" if described else None,
        aria_label=rows_aloud(cells) if described else None,
        aria_hidden=None if described else True,
    )


def _edge_mark(move: str) -> Tree:
    """An arrow on the wall that a move pushes toward."""
    return h(f"span.mark.mark-{move}", icon("arrow", f".points-{move}"))


class Hint(NamedTuple):
    line: str
    move: str | None = None
    """None for words alone, as while the coach thinks."""


def hint_marks(hint: Hint | None, size: int) -> list[Tree]:
    return [move_arrow(hint.move, size)] if hint and hint.move else []


def move_arrow(move: str, size: int) -> Tree:
    """It sits on a gap between two rows, where no number reaches, near the wall that `move` pushes toward."""
    across, down = {
        "L": (1, size // 2),
        "R": (size - 1, size // 2),
        "U": (size / 2, 1),
        "D": (size / 2, size - 1),
    }[move]
    place = f"--across:{across};--down:{down}"
    return h("span.move-arrow", icon("arrow", f".points-{move}"), data_move=move, style=place)
