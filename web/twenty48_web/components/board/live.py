"""Keeps a live board in step with the game. Tile nodes are reused, and boot/motion.js moves them."""

from math import isqrt

from twenty48.i18n.text import game_name, number
from twenty48.rules.position import Motion, Position
from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.browser.dom import DomBatch, Node, Region
from twenty48_web.components.board.speech import cell_words
from twenty48_web.components.board.view import tile_class, tile_offset, tile_style
from twenty48_web.markup.tree import Tree

_LEANS = {"L": (-24, 0), "R": (24, 0), "U": (0, -24), "D": (0, 24)}
"""In percent of a tile."""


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
        self._score = _Counter(batch, root.querySelector("#score"))
        self._best = _Counter(batch, root.querySelector("#best"))
        gain = root.querySelector(".gain")
        self._gain = batch.hold(gain) if gain else None

    def animate(self, motion: Motion, best: int | None = None) -> None:
        batch, tiles = self._batch, self._tiles
        fresh = self._take_spare()
        arriving = [
            (arrival, [tiles.pop(source) for source in arrival.sources]) for arrival in motion.arrivals
        ]
        for (cell, value, sources), movers in arriving:
            tiles[cell], *swallowed = movers
            if swallowed:
                self._show(tiles[cell], value)
                self._slide(tiles[cell], "merge", sources[0], cell)
            elif sources[0] != cell:
                self._slide(tiles[cell], "slide", sources[0], cell)
            for source, mover in zip(sources[1:], swallowed, strict=True):
                self._slide(mover, "vanish", source, cell)
                self._retire(mover, self._cells[source])
        self._place(fresh, motion.new_cell, motion.position.cells[motion.new_cell])
        batch.start_motion(fresh, "grow")
        if motion.points and self._gain is not None:
            batch.set(self._gain, "text", "+" + number(motion.points))
            batch.start_motion(self._gain, "rise")
        self._hold(motion.position, best)

    def jump(self, position: Position, best: int | None = None) -> None:
        """Shows a position that no single move leads to."""
        for tile in list(self._tiles.values()) + self._spare:
            self._batch.stop_motion(tile)
        for cell, (old, new) in enumerate(zip(self._cells, position.cells, strict=True)):
            if new and new != old:
                self._place(self._tiles[cell] if old else self._take_spare(), cell, new)
            elif old and not new:
                self._retire(self._tiles.pop(cell), old)
        self._hold(position, best)

    def lean(self, direction: str) -> None:
        """The tiles start to move, and spring back."""
        self._batch.start_motion(self._all_tiles, "lean", _LEANS[direction])
        self._batch.flush()

    def _take_spare(self) -> Node:
        if self._spare:
            return self._spare.pop(0)
        return self._batch.hold(self._layer.appendChild(bridge.document.createElement("div")))

    def _retire(self, tile: Node, value: int) -> None:
        self._batch.set(tile, "class", tile_class(value) + " gone")
        self._spare.append(tile)

    def _slide(self, tile: Node, motion: str, source: int, cell: int) -> None:
        if source != cell:
            self._batch.set(tile, "style", tile_style(self._size, cell))
        self._batch.start_motion(tile, motion, tile_offset(self._size, source, cell))

    def _show(self, tile: Node, value: int) -> None:
        self._batch.set(tile, "class", tile_class(value))
        self._batch.set(tile, "text", value)

    def _place(self, tile: Node, cell: int, value: int) -> None:
        self._show(tile, value)
        self._batch.set(tile, "style", tile_style(self._size, cell))
        self._tiles[cell] = tile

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


class Display:
    def __init__(self) -> None:
        self.region = Region(bridge.find("app"))
        self._board: BoardView | None = None

    @property
    def board(self) -> BoardView:
        """The screen's live board."""
        self._board = self._board or BoardView(self.region.root)
        return self._board

    def draw(self, tree: Tree, *, afresh: bool) -> None:
        if self.region.draw(tree, afresh=afresh):
            self._board = None
        title, name = bridge.find("title").textContent, game_name()
        bridge.document.title = title if title == name else f"{title} · {name}"

    def begin_at_the_top(self) -> None:
        bridge.window.scrollTo(0, 0)
        self.region.refocus(["#title"])

    def bring_into_view(self, selector: str) -> None:
        """Gives an element the focus, and scrolls as little as will show it."""
        self.region.refocus([selector])
        self.region.root.querySelector(selector).scrollIntoView(block="nearest")

    def focus_board(self) -> None:
        self.region.refocus(["#board"])
