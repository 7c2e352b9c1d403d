"""Collects the changes that a move makes to the DOM, and sends them across the bridge in one call."""

from typing import NewType

from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.bridge import Js

Node = NewType("Node", int)
"""An element that a batch holds."""


class DomBatch:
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
