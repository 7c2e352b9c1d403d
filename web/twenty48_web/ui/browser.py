"""The bridge to the browser, through PyScript.

It is connected at start and not on import, so that the build can put our modules in a memory snapshot.
"""

import json
from collections.abc import Callable
from typing import Any

from twenty48.errors import Twenty48Error
from twenty48_web.views.tree import Tree

Js = Any
"""An object of the browser's."""

window: Js = None
document: Js = None
boot: Js = None
"""What the boot script offers; see docs/startup.md."""
ffi: Js = None
JsError: type[Exception] = Exception

to_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


def connect() -> None:
    global window, document, boot, ffi, JsError
    import pyscript.ffi
    from pyodide.ffi import JsException

    window, document, ffi, JsError = pyscript.window, pyscript.document, pyscript.ffi, JsException
    boot = window.twenty48


def find(element_id: str) -> Js:
    """The element, or None."""
    return document.getElementById(element_id) or None


def draw(parent: Js, tree: Tree | str) -> None:
    boot.draw(parent, to_json(tree))


def redraw(parent: Js, tree: Tree, drawn: Tree | None = None) -> None:
    """Draw, and give the focus back to the new copy of the control that had it.

    Given the tree that is `drawn` there, replace only what differs from it. A click under way and a screen
    reader's place are then not lost each time that a countdown runs on.
    """
    selectors = focus_selectors(parent)
    if drawn:
        _patch(parent.firstChild, drawn, tree)
    else:
        draw(parent, tree)
    refocus(parent, selectors)


def focus_selectors(parent: Js) -> list[str]:
    """Ways to find the control that has the focus after a redrawing, from the most exact to the loosest."""
    focused = document.activeElement
    if not (focused and parent.contains(focused)):
        return []
    values = {name: focused.getAttribute(name) for name in ("id", "href", "data-action", "data-value")}
    parts = [f"[{name}={to_json(value)}]" for name, value in values.items() if value]
    return ["".join(parts[:length]) for length in range(len(parts), 0, -1)]


def refocus(parent: Js, selectors: list[str]) -> None:
    focus(next(filter(None, map(parent.querySelector, selectors)), None))


def focus(element: Js) -> None:
    if element:
        element.focus(preventScroll=True)


def listen(target: Js, event: str, handler: Callable[[Js], object], *, passive: bool = True) -> None:
    """For the life of the page: a proxy is never freed, so listen once and delegate."""
    target.addEventListener(event, ffi.create_proxy(handler), ffi.to_js({"passive": passive}))


def listen_to_fields(
    target: Js, event: str, fields: str, handler: Callable[..., bool | None], *, passive: bool = True
) -> None:
    """A quicker `listen`: `handler` gets the event's `fields`, and returns True to prevent its default."""
    boot.listenToFields(target, event, fields, ffi.create_proxy(handler), passive)


async def fetch(url: str) -> bytes:
    try:
        return bytes((await boot.fetchBytes(url)).to_bytes())
    except JsError:
        raise Twenty48Error("That could not be loaded. Check your connection and try again.") from None


def random_bits() -> int:
    return int.from_bytes(window.crypto.getRandomValues(window.Uint8Array.new(8)).to_bytes())


def _patch(node: Js, old: Tree | str, new: Tree | str) -> None:
    if isinstance(old, list) and isinstance(new, list) and old[:2] == new[:2] and len(old) == len(new):
        for index, (old_child, new_child) in enumerate(zip(old[2:], new[2:], strict=True)):
            if old_child != new_child:
                _patch(node.childNodes.item(index), old_child, new_child)
    else:
        # A copy of the parent, so that a part of an SVG is drawn as one.
        holder = node.parentNode.cloneNode()
        draw(holder, new)
        node.replaceWith(holder.firstChild)
