"""Keeps a live board in step with the game. Tile nodes are reused, and CSS does the motion."""

from math import isqrt

from twenty48.i18n.text import number
from twenty48.rules.game import Motion, Position
from twenty48_web.ui import browser
from twenty48_web.ui.pen import Node, Pen
from twenty48_web.views.board import tile_class, tile_style
from twenty48_web.views.speech import cell_words


class BoardView:
    """Takes over the board and the score that a screen has just drawn at `position`."""

    def __init__(self, position: Position) -> None:
        self._pen = pen = Pen()
        self._cells = position.cells
        self._size = isqrt(len(self._cells))
        self._grid = list(map(pen.hold, browser.find("board").querySelectorAll(".cell")))
        self._layer = browser.find("tiles")
        filled = [cell for cell, tile in enumerate(self._cells) if tile]
        self._tiles = dict(zip(filled, map(pen.hold, self._layer.children), strict=True))
        self._spare: list[Node] = []
        self._placed: set[Node] = set()
        """Tiles whose class forbids sliding, since they came from elsewhere."""
        self._score = Counter(pen, "score", position.score)
        self._gain = pen.hold(browser.find("gain"))
        self._played_once: set[Node] = set()

    def animate(self, motion: Motion) -> None:
        write, tiles, cells = self._pen.set, self._tiles, self._cells
        fresh = self._take_spare()
        arriving = [
            (arrival, [tiles.pop(source) for source in arrival.sources]) for arrival in motion.arrivals
        ]
        for (cell, value, sources), movers in arriving:
            for source, mover in zip(sources, movers, strict=True):
                if source != cell:
                    write(mover, "style", tile_style(self._size, cell))
            tiles[cell], *swallowed = movers
            if swallowed:
                self._show(tiles[cell], value, self._afresh(tiles[cell], " pop"))
            elif tiles[cell] in self._placed:
                write(tiles[cell], "class", tile_class(value))
            for source, mover in zip(sources[1:], swallowed, strict=True):
                write(mover, "class", tile_class(cells[source]) + " gone")
            self._spare += swallowed
            self._placed.difference_update(movers)
        self._place(fresh, motion.new_cell, motion.position.cells[motion.new_cell], " placed new")
        if motion.points:
            write(self._gain, "class", self._afresh(self._gain, "gain rise"))
            write(self._gain, "text", "+" + number(motion.points))
        self._hold(motion.position)

    def jump(self, position: Position) -> None:
        """Show a position that no single move leads to."""
        for cell, (old, new) in enumerate(zip(self._cells, position.cells, strict=True)):
            if new and new != old:
                self._place(self._tiles[cell] if old else self._take_spare(), cell, new, " placed")
            elif old and not new:
                self._spare.append(self._tiles.pop(cell))
                self._pen.set(self._spare[-1], "class", "tile placed gone")
        self._hold(position)

    def _take_spare(self) -> Node:
        if self._spare:
            return self._spare.pop(0)
        return self._pen.hold(self._layer.appendChild(browser.document.createElement("div")))

    def _afresh(self, node: Node, animation: str) -> str:
        """An animation starts over only under another name, so two take turns."""
        self._played_once ^= {node}
        return animation if node in self._played_once else animation + "-again"

    def _show(self, tile: Node, value: int, effect: str) -> None:
        self._pen.set(tile, "class", tile_class(value) + effect)
        self._pen.set(tile, "text", value)

    def _place(self, tile: Node, cell: int, value: int, effect: str) -> None:
        self._show(tile, value, effect)
        self._pen.set(tile, "style", tile_style(self._size, cell))
        self._tiles[cell] = tile
        self._placed.add(tile)

    def _hold(self, position: Position) -> None:
        """The grid and the score tell the truth at once, whatever is still moving."""
        for node, old, new in zip(self._grid, self._cells, position.cells, strict=True):
            if new != old:
                self._pen.set(node, "data-value", new)
                self._pen.set(node, "aria-label", cell_words(new))
        self._cells = position.cells
        self._score.set(position.score)
        self._pen.flush()


class Counter:
    """A number on the screen, written only when it changes."""

    def __init__(self, pen: Pen, element_id: str, value: int) -> None:
        self._pen = pen
        self._node = pen.hold(browser.find(element_id))
        self._value = value

    def set(self, value: int) -> None:
        if value != self._value:
            self._value = value
            self._pen.set(self._node, "data-value", value)
            self._pen.set(self._node, "text", number(value))
