"""Draws trees into the page, changing only what differs, and batches a move's changes into one call."""

from typing import NewType

from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.markup.tree import Change, Replace, Tree, diff

Node = NewType("Node", int)
"""The index of an element that a batch knows."""

_MAIN_CONTROLS = ["#dialog-title", ".button.primary", "#board", "#title"]
"""Where the focus goes when its control is taken away."""


class DomBatch:
    """Collects changes, since each call from Python into the browser is slow."""

    def __init__(self) -> None:
        self._nodes = bridge.window.Array.new()
        self._write = bridge.boot.write
        self._changes: list[object] = []

    def hold(self, element: Js) -> Node:
        return Node(self._nodes.push(element) - 1)

    def set(self, node: Node, name: str, value: str | int) -> None:
        """`name` is an attribute, or "text"."""
        self._changes += (node, name, value)

    def start_motion(self, node: Node, name: str, start: tuple[int, int] = (0, 0)) -> None:
        """`name` is one of the motions in boot/motion.js."""
        self._changes += (node, "motion", (name, *start))

    def stop_motion(self, node: Node) -> None:
        self._changes += (node, "motion", None)

    def flush(self) -> None:
        if self._changes:
            changes, self._changes = self._changes, []
            self._write(self._nodes, bridge.to_json(changes))


class Region:
    """An element whose one child is drawn from a tree."""

    def __init__(self, root: Js) -> None:
        self.root = root
        self._drawn: Tree | None = None

    def draw(self, tree: Tree, *, afresh: bool = False) -> bool:
        """Returns whether all of its nodes are new."""
        changes = None if afresh or self._drawn is None else diff(self._drawn, tree)
        self._drawn = tree
        if changes == []:
            return False
        selectors = self.focus_selectors()
        if changes is None:
            draw(self.root, tree)
        for change in changes or ():
            self._apply(change)
        self.refocus(selectors and selectors + _MAIN_CONTROLS)
        return changes is None

    def focus_selectors(self) -> list[str]:
        """Ways to find the control that has the focus after a redrawing, the most exact first."""
        focused = bridge.document.activeElement
        if not (focused and self.root.contains(focused)):
            return []
        values = {name: focused.getAttribute(name) for name in ("id", "href", "data-action", "data-value")}
        parts = [f"[{name}={bridge.to_json(value)}]" for name, value in values.items() if value]
        return ["".join(parts[:length]) for length in range(len(parts), 0, -1)]

    def refocus(self, selectors: list[str]) -> None:
        if element := next(filter(None, map(self.root.querySelector, selectors)), None):
            element.focus(preventScroll=True)

    def _apply(self, change: Change) -> None:
        node = self.root.firstChild
        for index in change.path:
            node = node.childNodes.item(index)
        if isinstance(change, Replace):
            # A copy of the parent holds it, so that a part of an SVG is drawn as one.
            holder = node.parentNode.cloneNode()
            draw(holder, change.tree)
            node.replaceWith(holder.firstChild)
        elif change.value is None:
            node.removeAttribute(change.name)
        else:
            batch = DomBatch()
            batch.set(batch.hold(node), change.name, change.value)
            batch.flush()
            if change.name == "value":
                node.value = change.value  # A slider that has been touched follows only the property.


def draw(parent: Js, tree: Tree | str) -> None:
    bridge.boot.draw(parent, bridge.to_json(tree))
