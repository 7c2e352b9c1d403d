"""What a screen reader says about the board."""

from math import isqrt

from twenty48.i18n.text import _
from twenty48.rules.board import Cells
from twenty48.rules.position import Motion


def cell_words(tile: int) -> str:
    # Translators: spoken for a cell of the board that has no tile.
    return str(tile) if tile else _("empty")


def cell_aloud(cells: Cells, cell: int) -> str:
    row, column = divmod(cell, isqrt(len(cells)))
    # Translators: spoken for one cell of the board; {tile} is its number, or the word for "empty".
    return _(
        "Row {row}, column {column}: {tile}", row=row + 1, column=column + 1, tile=cell_words(cells[cell])
    )


def row_aloud(cells: Cells, row: int) -> str:
    """Row `row`, counted from 1."""
    size = isqrt(len(cells))
    tiles = ", ".join(map(cell_words, cells[(row - 1) * size : row * size]))
    return _("Row {row}: {tiles}.", row=row, tiles=tiles)


def rows_aloud(cells: Cells) -> str:
    return " ".join(row_aloud(cells, row) for row in range(1, isqrt(len(cells)) + 1))


def move_aloud(motion: Motion) -> str:
    cells, score, _moves = motion.position
    row, column = divmod(motion.new_cell, isqrt(len(cells)))
    tile = str(cells[motion.new_cell])
    # Translators: spoken after a move; {tile} is the number on the tile that appeared.
    new_tile = _("New {tile} in row {row}, column {column}.", tile=tile, row=row + 1, column=column + 1)
    if not motion.points:
        return new_tile
    made = ", ".join([str(arrival.tile) for arrival in motion.arrivals if len(arrival.sources) > 1])
    # Translators: spoken after a move; {tiles} lists the numbers that merges made, such as "8, 16".
    merged = _("Merged into {tiles}.", tiles=made)
    return f"{merged} {new_tile} {score_aloud(score)}"


def score_aloud(score: int) -> str:
    return _("Score: {score}.", score=score)
