"""Links and replay files: what a fragment opens, and the fragment for a game (docs/formats.md)."""

from twenty48.errors import Twenty48Error
from twenty48.games.slots import PRACTICE, Slot, board_slot, daily_slot, seeded_slot
from twenty48.pasted import document_text
from twenty48.progress.daily import parse_day
from twenty48.rules.game import parse_setup
from twenty48.rules.record import MOST_LINK_MOVES, Record, decode, encode

MOST_REPLAY_FILE_BYTES = 1_000_000
_REPLAY = "replay="
_FILE_HEADING = "twenty48#" + _REPLAY
_FILE_WIDTH = 72


def split_fragment(fragment: str) -> tuple[str, str]:
    """`#daily=2026-12-25.` gives `("daily", "2026-12-25")`."""
    if "%" in fragment:
        from urllib.parse import unquote  # Rare, and too dear for every start.

        fragment = unquote(fragment)
    name, _equals, value = _without_punctuation(fragment.removeprefix("#")).partition("=")
    return name, value


def slot_for(name: str, value: str) -> Slot | None:
    """The slot that a `#play=`, `#daily=`, `#game=` or `#practice` link opens; None for other links."""
    if not value:
        return PRACTICE if name == PRACTICE.kind else None
    if name == "play":
        return board_slot(value)
    if name == "daily":
        return daily_slot(parse_day(value))
    return seeded_slot(parse_setup(value)) if name == "game" else None


def fragment_for(slot: Slot) -> str:
    name = {"board": "play", "daily": "daily", "linked": "game"}.get(slot.kind)
    return f"{name}={slot.name}" if name else slot.kind


def fits_a_link(record: Record) -> bool:
    return len(record.moves) <= MOST_LINK_MOVES


def replay_fragment(record: Record) -> str:
    return _REPLAY + encode(record)


def read_replay_link(link: str) -> Record:
    """The game in a whole address, or in its fragment alone."""
    name, code = split_fragment(link.rpartition("#")[2])
    if name + "=" != _REPLAY:
        raise Twenty48Error("This is not a Twenty48 replay.")
    return decode(code, MOST_LINK_MOVES)


def replay_file(record: Record) -> str:
    code = encode(record)
    lines = [code[at : at + _FILE_WIDTH] for at in range(0, len(code), _FILE_WIDTH)]
    return "\n".join([_FILE_HEADING, *lines, ""])


def read_replay_file(data: bytes) -> Record:
    """The game in a replay file, or in a file that holds a replay link."""
    _before, found, code = document_text(data, MOST_REPLAY_FILE_BYTES).partition("#" + _REPLAY)
    if not found:
        raise Twenty48Error("This is not a Twenty48 replay.")
    return decode(_without_punctuation(code))


def _without_punctuation(link: str) -> str:
    """Ours end in a letter or a digit. What follows belongs to the sentence, in whatever script."""
    return link.rstrip("".join(letter for letter in set(link) if not letter.isalnum()))
