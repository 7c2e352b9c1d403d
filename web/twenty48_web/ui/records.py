"""How the record of a game reaches the screens that show it."""

from twenty48.errors import Twenty48Error
from twenty48.play import links
from twenty48.rules.record import MOST_LINK_MOVES, Record, decode, encode
from twenty48_web.ui.storage import WebStore

_HELD = "long-replay"


def found(record: Record | None) -> Record:
    if record is None:
        raise Twenty48Error("Some moves of this game were lost, so it has no replay.")
    return record


class RecordRoutes:
    """Addresses for screens that show a record. One too long for a link is held for the tab's life."""

    def __init__(self) -> None:
        self._tab_store = WebStore("sessionStorage")
        self._held = ""

    def fragment(self, screen_name: str, record: Record) -> str:
        if links.fits_a_link(record):
            return f"{screen_name}={encode(record)}"
        self._held = encode(record)
        self._tab_store.note(_HELD, {"code": self._held})
        return screen_name

    def record(self, code: str) -> Record:
        if code:
            return decode(code, MOST_LINK_MOVES)
        return decode(self._held or str((self._tab_store.read_note(_HELD) or {}).get("code", "")))
