"""The one dialog, and the stack of boxes that take turns in it."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from twenty48_web.ui import browser
from twenty48_web.ui.address import Address
from twenty48_web.ui.browser import Js
from twenty48_web.views.tree import Tree, h


class _Box(NamedTuple):
    name: str
    tree: Tree
    on_close: Callable[[], None] | None
    opener: list[str]
    """Selectors, since the control that had the focus may be drawn again before it gets it back."""


class Boxes:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._stack: list[_Box] = []
        self._dialog = browser.find("box")
        self._dialog.setAttribute("aria-labelledby", "box-title")
        browser.listen(self._dialog, "cancel", self._cancel, passive=False)
        browser.listen(self._dialog, "close", self._closed_by_browser)
        browser.listen(browser.window, "resize", lambda _event: self._place())

    @property
    def top(self) -> str | None:
        """The name of the box on show."""
        return self._stack[-1].name if self._stack else None

    def open(self, name: str, tree: Tree, on_close: Callable[[], None] | None = None) -> None:
        """Over any open box, which returns when this one closes. A box of the same name is replaced."""
        opener = self._stack.pop().opener if self.top == name else browser.focus_selectors(self._in_front())
        self._stack.append(_Box(name, tree, on_close, opener))
        self._show()

    def update(self, tree: Tree) -> None:
        """Change only what differs in the box on show, so that the focus and Zip stay where they are."""
        shown = self._stack[-1]
        self._stack[-1] = shown._replace(tree=tree)
        browser.redraw(self._dialog.querySelector(".box-area"), tree, shown.tree)

    def close(self) -> None:
        self._close(self._stack[-1:])

    def close_all(self) -> None:
        self._close(self._stack[:])

    def _close(self, closing: list[_Box]) -> None:
        if closing:
            del self._stack[-len(closing) :]
            self._show()
            browser.refocus(self._in_front(), closing[0].opener)
        for box in reversed(closing):
            if box.on_close:
                box.on_close()

    def _in_front(self) -> Js:
        return self._dialog if self._stack else browser.find("app")

    def _show(self) -> None:
        dialog, notices = self._dialog, browser.find("notices")
        if self._stack:
            browser.draw(
                dialog, h("div", h("div.box-area", self._stack[-1].tree), h("div", id="box-visitor"))
            )
            # Everything outside a modal dialog is dimmed and mute, so notices come inside.
            dialog.append(notices)
            self._place()
            if not dialog.open:
                dialog.showModal()
            browser.focus(browser.find("box-title"))
        else:
            browser.document.body.append(notices)
            dialog.close()
            dialog.replaceChildren()
        self._address.set_box_entry(bool(self._stack))
        asyncio.get_event_loop().call_soon(self._address.settle)

    def _place(self) -> None:
        """Lay the box over the board, and Zip's place over his perch, which holds no button."""
        if not self._stack:
            return
        is_over_board = bool(browser.document.querySelector(".play.game"))
        self._dialog.className = "over-board" if is_over_board else ""
        for name in ("board", "perch") if is_over_board else ():
            rectangle = browser.find(name).getBoundingClientRect()
            for side in ("left", "top", "width"):
                self._dialog.style.setProperty(f"--{name}-{side}", f"{getattr(rectangle, side)}px")

    def _cancel(self, event: Js) -> None:
        # A file picker inside the dialog sends `cancel` too.
        if event.target == self._dialog and event.cancelable:
            event.preventDefault()
            self.close()

    def _closed_by_browser(self, _event: Js) -> None:
        if self._stack and not self._dialog.open:
            self.close()
