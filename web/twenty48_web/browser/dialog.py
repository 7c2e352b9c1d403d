"""The page's one `<dialog>`."""

from collections.abc import Callable

from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.browser.dom import Region
from twenty48_web.markup.tree import Tree

_ANSWERS = ".dialog > .actions > :not(.quiet, [data-action=close])"
_PLACES = ("usual", "low", "high", "answers-first")
"""Where a dialog may stand, from the best looking to the last resort. See dialog.css."""


class Dialog:
    def __init__(self, behind: Region) -> None:
        self.on_dismiss: Callable[[], None] = lambda: None
        """Called when the player presses Esc, or the browser closes it."""
        self._behind = behind
        self._element = bridge.find("dialog")
        self._region = Region(self._element)
        self._tapped: Js = None
        """The rectangle of the control that was last pressed."""
        self._element.setAttribute("aria-labelledby", "dialog-title")
        bridge.listen(self._element, "cancel", self._cancel, passive=False)
        bridge.listen(self._element, "close", self._closed)
        bridge.listen(bridge.window, "resize", lambda _event: self._place())
        bridge.listen(bridge.document, "pointerdown", self._note_tap)
        bridge.listen(self._element, "scroll", lambda _event: self._tell_of_more(), capture=True)

    def show(self, tree: Tree) -> None:
        toasts = bridge.find("toasts")
        self._element.classList.remove("opening")
        self._region.draw(tree, afresh=True)
        # Everything outside a modal dialog is dimmed and mute, so toasts come inside.
        self._element.append(toasts)
        if not self._element.open:
            self._element.showModal()
        self._place()
        self._region.refocus(["#dialog-title"])
        if chosen := self._element.querySelector("[aria-pressed=true]"):
            chosen.scrollIntoView(block="center")
        # Until now it has stood still, to be measured.
        self._element.classList.add("opening")

    def update(self, tree: Tree) -> None:
        had_focus = self._region.focus_selectors()
        self._region.draw(tree)
        self._measure_overflow()
        if had_focus and not self._region.focus_selectors():
            self._region.refocus(["#dialog-title"])

    def hide(self) -> None:
        bridge.document.body.append(bridge.find("toasts"))
        self._element.close()
        self._element.replaceChildren()

    def focus_selectors(self) -> list[str]:
        return self._in_front().focus_selectors()

    def refocus(self, selectors: list[str]) -> None:
        self._in_front().refocus(selectors)

    def reveal(self, selector: str) -> None:
        self._element.querySelector(selector).scrollIntoView()
        self._region.refocus([selector])

    def text_entered(self) -> str:
        return str(self._element.querySelector("textarea").value)

    def select_text(self) -> None:
        self._element.querySelector("textarea").select()

    def _in_front(self) -> Region:
        return self._region if self._element.open else self._behind

    def _note_tap(self, event: Js) -> None:
        control = event.target.closest("a, button")
        self._tapped = control.getBoundingClientRect() if control else None

    def _place(self) -> None:
        """No answer opens under the control just tapped, where a second tap would agree to it."""
        if not self._element.open:
            return
        self._lay_over_board()
        for place in _PLACES:
            self._element.dataset.place = place
            self._measure_overflow()
            if not (self._tapped and any(map(self._is_under_tap, self._element.querySelectorAll(_ANSWERS)))):
                return

    def _is_under_tap(self, answer: Js) -> bool:
        own, tapped = answer.getBoundingClientRect(), self._tapped
        is_beside = own.right <= tapped.left or tapped.right <= own.left
        return not (is_beside or own.bottom <= tapped.top or tapped.bottom <= own.top)

    def _measure_overflow(self) -> None:
        box = self._element.querySelector(".dialog")
        self._element.removeAttribute("data-more")
        if box.scrollHeight > box.clientHeight + 1:
            self._element.dataset.more = "below"
            self._tell_of_more()

    def _tell_of_more(self) -> None:
        if self._element.hasAttribute("data-more") and (box := self._element.querySelector(".dialog")):
            is_at_end = box.scrollTop + box.clientHeight > box.scrollHeight - 2
            self._element.dataset.more = "above" if is_at_end else "below"

    def _lay_over_board(self) -> None:
        """Lays the dialog over the board, and Zip's place over his perch, which holds no button."""
        is_over_board = bool(self._behind.root.querySelector(".play.game #perch"))
        self._element.classList.toggle("over-board", is_over_board)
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
        # `hide` leaves it empty, so only the browser closes it with a dialog inside.
        if self._element.firstChild and not self._element.open:
            self.on_dismiss()
