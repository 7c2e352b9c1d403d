"""Keeps a live board in step with the game. Tile nodes are reused, and CSS does the motion."""

from math import isqrt

from twenty48.app.text import number
from twenty48.rules.board import Cells
from twenty48.rules.game import Motion, Position
from twenty48_web.ui import browser
from twenty48_web.ui.browser import Js
from twenty48_web.views.board import tile_class, tile_offset
from twenty48_web.views.speech import cell_words


class _Tile:
    def __init__(self, node: Js) -> None:
        self.node = node
        self.style = node.style
        self._is_odd_pop = False

    def show(self, tile: int, effect: str = "") -> None:
        self.node.className = tile_class(tile) + effect
        self.node.textContent = tile

    def pop(self, tile: int) -> None:
        # An animation starts over only under another name, so two take turns.
        self._is_odd_pop = not self._is_odd_pop
        self.show(tile, " pop" if self._is_odd_pop else " pop-again")


class BoardView:
    """Takes over the board and the score that a screen has just drawn at `position`."""

    def __init__(self, position: Position) -> None:
        self._cells = position.cells
        self._size = isqrt(len(self._cells))
        # Looking a method up across the bridge costs more than calling it.
        self._cell_setters = [cell.setAttribute for cell in browser.find("board").querySelectorAll(".cell")]
        self._layer = browser.find("tiles")
        filled = [cell for cell, tile in enumerate(self._cells) if tile]
        self._tiles = dict(zip(filled, map(_Tile, self._layer.children), strict=True))
        self._spare: list[_Tile] = []
        self._placed: set[_Tile] = set()
        """Tiles whose class forbids sliding, since they came from elsewhere."""
        self._score = Counter("score", position.score)
        self._gain = browser.find("gain")
        self._is_odd_gain = False

    def animate(self, motion: Motion) -> None:
        tiles, cells = self._tiles, self._cells
        fresh = self._take_spare()
        arriving = [
            (arrival, [tiles.pop(source) for source in arrival.sources]) for arrival in motion.arrivals
        ]
        for (cell, value, sources), movers in arriving:
            for source, mover in zip(sources, movers, strict=True):
                if source != cell:
                    mover.style.translate = tile_offset(self._size, cell)
            tiles[cell], *swallowed = movers
            if swallowed:
                tiles[cell].pop(value)
            elif tiles[cell] in self._placed:
                tiles[cell].node.className = tile_class(value)
            for source, mover in zip(sources[1:], swallowed, strict=True):
                mover.node.className = tile_class(cells[source]) + " gone"
            self._spare += swallowed
            self._placed.difference_update(movers)
        self._place(fresh, motion.new_cell, motion.position.cells[motion.new_cell], " placed new")
        self._hold(motion.position)
        if motion.points:
            self._is_odd_gain = not self._is_odd_gain
            self._gain.className = "gain rise" if self._is_odd_gain else "gain rise-again"
            self._gain.textContent = "+" + number(motion.points)

    def jump(self, position: Position) -> None:
        """Show a position that no single move leads to."""
        for cell, (old, new) in enumerate(zip(self._cells, position.cells, strict=True)):
            if new and new != old:
                self._place(self._tiles.get(cell) or self._take_spare(), cell, new, " placed")
            elif old and not new:
                self._spare.append(self._tiles.pop(cell))
                self._spare[-1].node.className = "tile placed gone"
        self._hold(position)

    def _take_spare(self) -> _Tile:
        if self._spare:
            return self._spare.pop(0)
        return _Tile(self._layer.appendChild(browser.document.createElement("div")))

    def _place(self, tile: _Tile, cell: int, value: int, effect: str) -> None:
        tile.show(value, effect)
        tile.style.translate = tile_offset(self._size, cell)
        self._tiles[cell] = tile
        self._placed.add(tile)

    def _hold(self, position: Position) -> None:
        """The grid and the score tell the truth at once, whatever is still moving."""
        cells: Cells = position.cells
        for set_attribute, old, new in zip(self._cell_setters, self._cells, cells, strict=True):
            if new != old:
                set_attribute("data-value", new)
                set_attribute("aria-label", cell_words(new))
        self._cells = cells
        self._score.set(position.score)


class Counter:
    """A number on the screen, written only when it changes."""

    def __init__(self, element_id: str, value: int) -> None:
        self._node = browser.find(element_id)
        self._set_attribute = self._node.setAttribute
        self._value = value

    def set(self, value: int) -> None:
        if value != self._value:
            self._value = value
            self._set_attribute("data-value", value)
            self._node.textContent = number(value)
