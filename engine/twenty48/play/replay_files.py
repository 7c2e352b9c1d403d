"""A game as people pass it on: as a link, or as a file if it is too long for one (docs/formats.md)."""

from twenty48.errors import Twenty48Error
from twenty48.pasted import document_text, without_punctuation
from twenty48.play.links import ToReplay, ToReview, parse_link
from twenty48.rules.record import Record, decode, encode

MOST_REPLAY_FILE_BYTES = 1_000_000
_MARK = "#replay="
_FILE_WIDTH = 72


def read_replay_link(address: str) -> Record:
    names_a_code = "replay=" in address.lower() or "review=" in address.lower()
    match parse_link(address) if names_a_code else None:
        case ToReplay(Record() as record) | ToReview(Record() as record):
            return record
    raise _not_a_replay()


def replay_file(record: Record) -> str:
    code = encode(record)
    lines = [code[at : at + _FILE_WIDTH] for at in range(0, len(code), _FILE_WIDTH)]
    return "\n".join([f"twenty48{_MARK}", *lines, ""])


def read_replay_file(data: bytes) -> Record:
    """The game in a replay file, or in a file that holds a replay link."""
    _before, found, code = document_text(data, MOST_REPLAY_FILE_BYTES).partition(_MARK)
    if not found:
        raise _not_a_replay()
    return decode(without_punctuation(code))


def _not_a_replay() -> Twenty48Error:
    return Twenty48Error("This is not a Twenty48 replay.")
