"""Keeps a live board in step with the game. Tile nodes are reused, and CSS does the motion."""

from math import isqrt

from twenty48.i18n.text import number
from twenty48.rules.game import Motion, Position
from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.batch import DomBatch, Node
from twenty48_web.ui.platform.bridge import Js
from twenty48_web.views.board import tile_class, tile_style
from twenty48_web.views.speech import cell_words


class BoardView:
    """Takes over the live board that has been drawn under `root`, with its counters if it has any."""

    def __init__(self, root: Js) -> None:
        self._batch = batch = DomBatch()
        grid = list(root.querySelectorAll("[role=gridcell]"))
        self._cells = tuple(int(cell.dataset.value) for cell in grid)
        self._size = isqrt(len(self._cells))
        self._grid = list(map(batch.hold, grid))
        self._layer = root.querySelector(".tiles[data-live]")
        self._all_tiles = batch.hold(self._layer)
        filled = [cell for cell, tile in enumerate(self._cells) if tile]
        self._tiles = dict(zip(filled, map(batch.hold, self._layer.children), strict=True))
        self._spare: list[Node] = []
        self._placed: set[Node] = set()
        """Tiles whose class forbids sliding, since they came from elsewhere."""
        self._score = _Counter(batch, root.querySelector("#score"))
        self._best = _Counter(batch, root.querySelector("#best"))
        gain = root.querySelector(".gain")
        self._gain = batch.hold(gain) if gain else None
        self._played_once: set[Node] = set()

    def animate(self, motion: Motion, best: int | None = None) -> None:
        write, tiles, cells = self._batch.set, self._tiles, self._cells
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
        if motion.points and self._gain is not None:
            write(self._gain, "class", self._afresh(self._gain, "gain rise"))
            write(self._gain, "text", "+" + number(motion.points))
        self._hold(motion.position, best)

    def jump(self, position: Position, best: int | None = None) -> None:
        """Shows a position that no single move leads to."""
        for cell, (old, new) in enumerate(zip(self._cells, position.cells, strict=True)):
            if new and new != old:
                self._place(self._tiles[cell] if old else self._take_spare(), cell, new, " placed")
            elif old and not new:
                self._spare.append(self._tiles.pop(cell))
                self._batch.set(self._spare[-1], "class", "tile placed gone")
        self._hold(position, best)

    def lean(self, direction: str) -> None:
        """The tiles start to move, and spring back."""
        self._batch.set(self._all_tiles, "data-lean", direction)
        self._batch.set(self._all_tiles, "class", self._afresh(self._all_tiles, "tiles lean"))
        self._batch.flush()

    def _take_spare(self) -> Node:
        if self._spare:
            return self._spare.pop(0)
        return self._batch.hold(self._layer.appendChild(bridge.document.createElement("div")))

    def _afresh(self, node: Node, animation: str) -> str:
        """An animation starts over only under another name, so two take turns."""
        self._played_once ^= {node}
        return animation if node in self._played_once else animation + "-again"

    def _show(self, tile: Node, value: int, effect: str) -> None:
        self._batch.set(tile, "class", tile_class(value) + effect)
        self._batch.set(tile, "text", value)

    def _place(self, tile: Node, cell: int, value: int, effect: str) -> None:
        self._show(tile, value, effect)
        self._batch.set(tile, "style", tile_style(self._size, cell))
        self._tiles[cell] = tile
        self._placed.add(tile)

    def _hold(self, position: Position, best: int | None) -> None:
        """The grid and the score tell the truth at once, whatever is still moving."""
        for node, old, new in zip(self._grid, self._cells, position.cells, strict=True):
            if new != old:
                self._batch.set(node, "data-value", new)
                self._batch.set(node, "aria-label", cell_words(new))
        self._cells = position.cells
        self._score.set(position.score)
        self._best.set(best)
        self._batch.flush()


class _Counter:
    """A number on the screen, written only when it changes."""

    def __init__(self, batch: DomBatch, element: Js) -> None:
        self._batch = batch
        self._node = batch.hold(element) if element else None
        self._value: int | None = None

    def set(self, value: int | None) -> None:
        if self._node is not None and value is not None and value != self._value:
            self._value = value
            self._batch.set(self._node, "data-value", value)
            self._batch.set(self._node, "text", number(value))
