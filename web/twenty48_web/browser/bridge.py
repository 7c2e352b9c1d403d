"""The bridge to the browser, through PyScript.

It is connected at start and not on import, so that the build can put our modules in a memory snapshot.
"""

import json
from collections.abc import Callable
from typing import Any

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


def listen(
    target: Js, event: str, handler: Callable[[Js], object], *, passive: bool = True, capture: bool = False
) -> None:
    """For the life of the page: a proxy is never freed, so listen once and delegate."""
    target.addEventListener(
        event, ffi.create_proxy(handler), ffi.to_js({"passive": passive, "capture": capture})
    )


def listen_to_fields(
    target: Js, event: str, fields: str, handler: Callable[..., bool | None], *, passive: bool = True
) -> None:
    """A quicker `listen`: `handler` gets the event's `fields`, and returns True to prevent its default."""
    boot.listenToFields(target, event, fields, ffi.create_proxy(handler), passive)


def random_bits() -> int:
    return int.from_bytes(window.crypto.getRandomValues(window.Uint8Array.new(8)).to_bytes())
