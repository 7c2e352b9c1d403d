"""The player's bots and the course's progress: as stored entries, and a bot as the code in a link."""

import zlib
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote

from twenty48.errors import Twenty48Error
from twenty48.pasted import words_in
from twenty48.play.profile import Profile
from twenty48.rules.packing import from_letters, to_letters
from twenty48.storage.fields import Data, whole
from twenty48.storage.kinds import Kind

MOST_CODE_LETTERS = 20_000
MOST_NAME_LETTERS = 40

_LATEST_EDIT = 2**47
_LINK_VERSION = "1"
_MOST_LINK_BYTES = 4 * (MOST_CODE_LETTERS + MOST_NAME_LETTERS + 1)
_MOST_LINK_LETTERS = 120_000
"""They hold that many bytes even if nothing compresses."""


class SavedBot(NamedTuple):
    name: str
    code: str
    step: int = 0
    """The step of the course that it works on, counted from 1. It is 0 outside the course."""
    edited: int = 0
    """In milliseconds since 1970. It is 0 for one that is not stored, such as a friend's or a solution."""


def _parse_bot(data: Data) -> SavedBot:
    name, code = (unquote(data[field], errors="surrogatepass") for field in ("name", "code"))
    return SavedBot(name, code, whole(data["step"]), min(whole(data["edited"]), _LATEST_EDIT))


def _bot_to_data(bot: SavedBot) -> Data:
    """Text is percent-encoded, because the reader of a mailed backup drops spaces and changes quote marks."""
    name, code = (quote(text, errors="surrogatepass") for text in (bot.name, bot.code))
    return bot._replace(name=name, code=code)._asdict()


BOTS: Kind[frozenset[SavedBot]] = Kind(
    "lab.bots",
    frozenset(),
    lambda data: frozenset(map(_parse_bot, data["bots"])),
    lambda bots: {"bots": list(map(_bot_to_data, sorted(bots)))},
    # Two versions of one bot stay side by side, since only their author can tell which matters.
    frozenset.union,
    makes_room=True,
)
STEPS_PASSED: Kind[frozenset[int]] = Kind(
    "lab.steps",
    frozenset(),
    lambda data: frozenset(map(whole, data["passed"])),
    lambda steps: {"passed": sorted(steps)},
    frozenset.union,
    makes_room=True,
)


def saved_bots(profile: Profile) -> list[SavedBot]:
    """The one edited last comes first."""
    return sorted(profile.read(BOTS), key=lambda bot: (-bot.edited, bot))


def save_bot(profile: Profile, bot: SavedBot, instead_of: SavedBot | None = None) -> SavedBot:
    """Only that very version is replaced, so if another tab has edited it since, both edits are kept."""
    bots = profile.read(BOTS)
    saved = bot._replace(edited=max([int(profile.clock() * 1000), *(other.edited + 1 for other in bots)]))
    profile.write(BOTS, bots - {instead_of} | {saved})
    return saved


def delete_bot(profile: Profile, bot: SavedBot) -> None:
    profile.write(BOTS, profile.read(BOTS) - {bot})


def too_long() -> Twenty48Error:
    return Twenty48Error("A bot can have at most {limit} characters.", limit=MOST_CODE_LETTERS)


def checked_bot(name: str, code: str) -> SavedBot:
    """A bot that comes from a link or a file."""
    if len(code) > MOST_CODE_LETTERS:
        raise too_long()
    return SavedBot("".join(filter(str.isprintable, name[:MOST_NAME_LETTERS])), code)


def encode_bot(bot: SavedBot) -> str:
    """The version, then the length of the rest, by which a reader tells it from any words that follow it."""
    letters = to_letters(zlib.compress(f"{bot.name}\n{bot.code}".encode(errors="replace"), level=9))
    return f"{_LINK_VERSION}{len(letters):05x}{letters}"


def decode_bot(text: str) -> SavedBot:
    """The bot in the code that begins `text`. It unpacks no more than the largest bot can need."""
    code = "".join(words_in(text))
    if code[:1].isdigit() and code[0] > _LINK_VERSION:
        raise Twenty48Error("This bot was shared from a newer Twenty48. Update the game to open it.")
    unpacker, data = zlib.decompressobj(), b""
    with suppress(ValueError, zlib.error):
        length = int(code[1:6], 16)
        packed = from_letters(code[6 : 6 + length]) if length <= _MOST_LINK_LETTERS else None
        data = unpacker.decompress(packed or b"", _MOST_LINK_BYTES)
    if len(data) == _MOST_LINK_BYTES or len(code) > _MOST_LINK_LETTERS:
        raise too_long()
    if not (code.startswith(_LINK_VERSION) and unpacker.eof):  # The end holds a checksum.
        raise Twenty48Error("This bot was cut short or changed on its way. Ask for it again.")
    return checked_bot(*data.decode(errors="replace").partition("\n")[::2])
