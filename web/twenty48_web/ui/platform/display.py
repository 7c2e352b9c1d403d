"""The part of the page that shows the screen."""

from twenty48.i18n.text import game_name
from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.board import BoardView
from twenty48_web.ui.platform.dom import Region
from twenty48_web.views.tree import Tree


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
