"""Games too long for a link. The tab holds them for its life, and their links carry a name instead."""

from zlib import crc32

from twenty48.play.links import Held, fits_a_link
from twenty48.rules.recording import Recording, decode, encode
from twenty48_web.ui.platform.storage import WebStore

_NOTE = "long-replay"


class HeldGames:
    def __init__(self, tab_store: WebStore) -> None:
        self._tab_store = tab_store
        self._codes: dict[str, str] = {}
        """The same again, for a tab whose storage is blocked or full."""

    def for_a_link(self, recording: Recording) -> Recording | Held:
        if fits_a_link(recording):
            return recording
        code = encode(recording)
        held = Held(f"{crc32(code.encode()):08x}")
        # A link with no name opens the latest.
        for name in (held.name, ""):
            self._codes[name] = code
            self._tab_store.note(_NOTE + name, {"code": code})
        return held

    def from_a_link(self, game: Recording | Held) -> Recording:
        if isinstance(game, Recording):
            return game
        note = self._tab_store.read_note(_NOTE + game.name) or {}
        return decode(self._codes.get(game.name) or str(note.get("code", "")))
