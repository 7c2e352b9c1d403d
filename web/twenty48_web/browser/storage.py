"""Web storage as the engine's `Store`, and notes: the page's own entries, which may be lost without harm."""

import json
from contextlib import suppress

from twenty48.storage.store import StoreError
from twenty48_web.browser import bridge

NOTES = "page."
"""Keys under this prefix are the page's, not the profile's."""
CACHED_SCREENS = "picture."
"""The notes that hold the screens cached for the next start."""
REPLACED = "replaced"
"""The note that tells other tabs of an erase or an import."""


class WebStore:
    def __init__(self, area: str) -> None:
        self._prefix: str = bridge.boot.prefix
        self._methods: dict[str, bridge.Js] = {}
        try:
            self._area = getattr(bridge.window, area) or None
        except (AttributeError, bridge.JsError):  # Merely asking for a blocked area can raise.
            self._area = None
        self._replacement = self.read_note(REPLACED)

    def get(self, key: str) -> str | None:
        text = self._call("getItem", self._prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            self._call("setItem", self._prefix + key, text)
        except StoreError:
            self.drop_notes(CACHED_SCREENS)  # A cache makes way for a save.
            self._call("setItem", self._prefix + key, text)

    def delete(self, key: str) -> None:
        self._call("removeItem", self._prefix + key)

    def keys(self) -> list[str]:
        if self._area is None:
            raise StoreError
        keys = bridge.window.Object.keys(self._area).to_py()
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def note(self, name: str, content: dict[str, object]) -> None:
        """Leave something for the next start, if there is room."""
        with suppress(StoreError):
            self._call("setItem", self._prefix + NOTES + name, bridge.to_json({"v": 1, **content}))

    def read_note(self, name: str) -> dict[str, object] | None:
        with suppress(StoreError, ValueError, TypeError):
            return dict(json.loads(self.get(NOTES + name) or ""))
        return None

    def drop_notes(self, prefix: str, *, but: frozenset[str] = frozenset()) -> None:
        with suppress(StoreError):
            keys = self.keys()
            for key in keys:
                if key.startswith(NOTES + prefix) and key.removeprefix(NOTES + prefix) not in but:
                    self.delete(key)

    def announce_replacement(self) -> None:
        """Call it after an erase or an import."""
        self.drop_notes(CACHED_SCREENS)
        self.note(REPLACED, {"id": bridge.random_bits()})
        self.was_replaced()

    def was_replaced(self) -> bool:
        """Whether another tab has announced a replacement since the last call."""
        before, self._replacement = self._replacement, self.read_note(REPLACED)
        return self._replacement != before

    def _call(self, method: str, *arguments: str) -> object:
        if self._area is None:
            raise StoreError
        try:
            if method not in self._methods:
                self._methods[method] = getattr(self._area, method)
            return self._methods[method](*arguments)
        except bridge.JsError as error:
            raise StoreError from error
