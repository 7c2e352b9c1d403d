"""The page's one `<dialog>`."""

from collections.abc import Callable

from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.bridge import Js
from twenty48_web.ui.platform.dom import Region
from twenty48_web.views.tree import Tree


class Dialog:
    def __init__(self, behind: Region) -> None:
        self.on_dismiss: Callable[[], None] = lambda: None
        """Called when the player presses Esc, or the browser closes it."""
        self._behind = behind
        self._element = bridge.find("box")
        self._region = Region(self._element)
        self._element.setAttribute("aria-labelledby", "box-title")
        bridge.listen(self._element, "cancel", self._cancel, passive=False)
        bridge.listen(self._element, "close", self._closed)
        bridge.listen(bridge.window, "resize", lambda _event: self._place())

    def show(self, tree: Tree) -> None:
        notices = bridge.find("notices")
        self._region.draw(tree, afresh=True)
        # Everything outside a modal dialog is dimmed and mute, so notices come inside.
        self._element.append(notices)
        if not self._element.open:
            self._element.showModal()
        self._place()
        self._region.refocus(["#box-title"])

    def update(self, tree: Tree) -> None:
        had_focus = self._region.focus_selectors()
        self._region.draw(tree)
        if had_focus and not self._region.focus_selectors():
            self._region.refocus(["#box-title"])

    def hide(self) -> None:
        bridge.document.body.append(bridge.find("notices"))
        self._element.close()
        self._element.replaceChildren()

    def focus_selectors(self) -> list[str]:
        return self._in_front().focus_selectors()

    def refocus(self, selectors: list[str]) -> None:
        self._in_front().refocus(selectors)

    def text_entered(self) -> str:
        return str(self._element.querySelector("textarea").value)

    def select_text(self) -> None:
        self._element.querySelector("textarea").select()

    def _in_front(self) -> Region:
        return self._region if self._element.open else self._behind

    def _place(self) -> None:
        """Lays the box over the board, and Zip's place over his perch, which holds no button."""
        if not self._element.open:
            return
        is_over_board = bool(self._behind.root.querySelector(".play.game"))
        self._element.className = "over-board" if is_over_board else ""
        for name in ("board", "perch") if is_over_board else ():
            rectangle = bridge.find(name).getBoundingClientRect()
            for side, pixels in (
                ("left", rectangle.left),
                ("top", rectangle.top),
                ("width", rectangle.width),
            ):
                self._element.style.setProperty(f"--{name}-{side}", f"{pixels}px")

    def _cancel(self, event: Js) -> None:
        # A file picker inside the dialog sends `cancel` too.
        if event.target == self._element and event.cancelable:
            event.preventDefault()
            self.on_dismiss()

    def _closed(self, _event: Js) -> None:
        # `hide` leaves it empty, so only the browser closes it with a box inside.
        if self._element.firstChild and not self._element.open:
            self.on_dismiss()
