"""A game as people pass it on: as a link, or as a file if it is too long for one (docs/formats.md)."""

from urllib.parse import unquote

from twenty48.pasted import document_text, several_at_once, texts_after
from twenty48.rules.recording import MOST_LINK_MOVES, MOST_MOVES, Recording, decode, encode, not_a_replay

MOST_REPLAY_FILE_BYTES = 1_000_000
_MARKS = ("replay=", "review=")
_FILE_WIDTH = 72


def replay_file(recording: Recording) -> str:
    code = encode(recording)
    lines = [code[at : at + _FILE_WIDTH] for at in range(0, len(code), _FILE_WIDTH)]
    return "\n".join(["twenty48#replay=", *lines, ""])


def read_replay_link(address: str) -> Recording:
    return _replay_in(address, MOST_LINK_MOVES)


def read_replay_file(data: bytes) -> Recording:
    """The game in a replay file, or in a file that holds a replay link."""
    return _replay_in(document_text(data, MOST_REPLAY_FILE_BYTES), MOST_MOVES)


def _replay_in(text: str, most_moves: int) -> Recording:
    records = {decode(code, most_moves) for code in texts_after(_MARKS, unquote(text))}
    if len(records) != 1:
        raise several_at_once() if records else not_a_replay()
    return records.pop()
