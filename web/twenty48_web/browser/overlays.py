"""What lies over the screen: the page's one `<dialog>`, and the toasts. Both are placed by measuring."""

from collections.abc import Callable

from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.browser.dom import Region, draw
from twenty48_web.markup.tree import Tree

_SCREEN_PARTS = "#app > * > :not(.play-controls), .play-controls > :not(:empty, .on-focus)"
_TOAST_MARGIN = 4


class Dialog:
    def __init__(self, behind: Region) -> None:
        self._behind = behind
        self._element = bridge.find("dialog")
        self._region = Region(self._element)
        bridge.listen(bridge.window, "resize", lambda _event: self._place())
        bridge.listen(self._element, "scroll", lambda _event: self._mark_overflow(), capture=True)

    def listen(self, on_dismiss: Callable[[], None]) -> None:
        """`on_dismiss` is called when the player presses Esc, or the browser closes the dialog."""

        def cancel(event: Js) -> None:
            # A file picker inside the dialog sends `cancel` too.
            if event.target == self._element and event.cancelable:
                event.preventDefault()
                on_dismiss()

        def closed(_event: Js) -> None:
            # `hide` empties the element, so it was the browser that closed one with content.
            if self._element.firstChild and not self._element.open:
                on_dismiss()

        bridge.listen(self._element, "cancel", cancel, passive=False)
        bridge.listen(self._element, "close", closed)

    def show(self, tree: Tree) -> None:
        toasts = bridge.find("toasts")
        bridge.document.body.removeAttribute("data-toast")  # The screen is measured at its full size.
        self._element.classList.remove("opening")
        self._region.draw(tree, afresh=True)
        # The toasts move inside, because a modal dialog dims all else and hides it from screen readers.
        self._element.append(toasts)
        if not self._element.open:
            self._element.showModal()
        self._place()
        self._region.refocus(["#dialog-title"])
        if chosen := self._element.querySelector("[aria-pressed=true]"):
            chosen.scrollIntoView(block="center")
        self._element.classList.add("opening")  # The animation would have spoiled the measuring.

    def update(self, tree: Tree) -> None:
        self._region.draw(tree)
        self._measure_overflow()

    def hide(self) -> None:
        bridge.document.body.append(bridge.find("toasts"))
        self._element.close()
        self._element.replaceChildren()

    @property
    def in_front(self) -> Region:
        """The dialog if it is open, else the screen."""
        return self._region if self._element.open else self._behind

    def reveal(self, selector: str) -> None:
        """Scrolls a control to the top of the dialog, and gives it the focus."""
        self._element.querySelector(selector).scrollIntoView()
        self._region.refocus([selector])

    def text_entered(self) -> str:
        return str(self._element.querySelector("textarea").value)

    def select_text(self) -> None:
        self._element.querySelector("textarea").select()

    def _place(self) -> None:
        if not self._element.open:
            return
        is_over_board = bool(self._behind.root.querySelector(".play.game #perch"))
        self._element.classList.toggle("over-board", is_over_board)
        for name in ("board", "perch") if is_over_board else ():
            _publish_rectangle(name, self._element)
        self._measure_overflow()

    def _measure_overflow(self) -> None:
        panel = self._element.querySelector(".dialog")
        self._element.removeAttribute("data-more")
        if panel.scrollHeight > panel.clientHeight + 1:
            self._element.dataset.more = "below"
            self._mark_overflow()

    def _mark_overflow(self) -> None:
        if self._element.hasAttribute("data-more") and (panel := self._element.querySelector(".dialog")):
            is_at_end = panel.scrollTop + panel.clientHeight > panel.scrollHeight - 2
            self._element.dataset.more = "above" if is_at_end else "below"


class ToastArea:
    """Shows a toast where it covers nothing, and else has the page make room. See toast.css."""

    def __init__(self) -> None:
        self._element, self._body = bridge.find("toasts"), bridge.document.body
        self._nodes: dict[str, Js] = {}
        self._observer = bridge.window.MutationObserver.new(bridge.ffi.create_proxy(self._place))
        bridge.listen(bridge.window, "resize", self._place)
        self._speak = bridge.boot.speak

    def show(self, toasts: list[Tree]) -> None:
        """Only the first is visible. A new one joins the queue at its head or at its end."""
        wanted = {bridge.to_json(toast): toast for toast in toasts}
        for key in self._nodes.keys() - wanted.keys():
            self._nodes.pop(key).remove()
        for place, (key, toast) in enumerate(wanted.items()):
            if key not in self._nodes:
                self._nodes[key] = node = bridge.document.createElement("div")
                draw(node, toast)
                (self._element.append if place else self._element.prepend)(node)
        if toasts:
            self._observer.observe(self._body, childList=True, subtree=True)
            self._place()
        else:
            self._observer.disconnect()
            self._body.removeAttribute("data-toast")

    def speak(self, words: str) -> None:
        self._speak(words)

    def _place(self, *_event: Js) -> None:
        if self._nodes:
            self._body.classList.add("measuring")
            self._body.dataset.toast = self._choose_place()
            self._body.classList.remove("measuring")

    def _choose_place(self) -> str:
        toast, app = self._element.querySelector("p"), bridge.find("app")
        dialog = bridge.document.querySelector(".dialog-area")
        window_height = bridge.document.documentElement.clientHeight
        self._body.dataset.toast = "foot"
        # How far a dialog or a screen would have to shrink, to end above the toast.
        top, height = (dialog.offsetTop, dialog.offsetHeight) if dialog else (0, window_height)
        room = toast.getBoundingClientRect().top - _TOAST_MARGIN - top
        self._body.style.setProperty("--toast-scale", room / height)
        self._body.style.setProperty("--toast-height", f"{toast.offsetHeight}px")
        if not dialog and app.offsetHeight > window_height + 1:
            return "bar"
        places = ["head", "foot"] if dialog else ["foot", "head"]
        if not dialog and app.querySelector("#status:empty"):
            _publish_rectangle("status", self._element)
            places.insert(0, "status")
        for place in places:
            self._body.dataset.toast = place
            if not _meets_any(toast.getBoundingClientRect(), ".dialog, #zip" if dialog else _SCREEN_PARTS):
                return place
        return "below-dialog" if dialog else "below-screen"


def _meets_any(own: Js, selector: str) -> bool:
    """Whether a rectangle overlaps any element that matches."""
    others = (element.getBoundingClientRect() for element in bridge.document.querySelectorAll(selector))
    return any(
        own.left < other.right
        and other.left < own.right
        and own.top < other.bottom
        and other.top < own.bottom
        for other in others
    )


def _publish_rectangle(element_id: str, to: Js) -> None:
    """Tells the style sheet where an element is, as `--ID-left` and so on."""
    rectangle = bridge.find(element_id).getBoundingClientRect()
    for side in ("left", "top", "width", "height"):
        to.style.setProperty(f"--{element_id}-{side}", f"{getattr(rectangle, side)}px")
