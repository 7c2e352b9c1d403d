"""Links, codes and replay files after a chat app or a mail has had them."""

import textwrap
from zlib import crc32

import pytest

from tests.vectors import CASCADE_WON, GOAL_THEN_LOST
from twenty48 import Twenty48Error
from twenty48.play import modes
from twenty48.rules import packing, recording
from twenty48.rules.recording import decode, encode
from twenty48.sharing.links import ToReplay, parse_link, read_replay_file, read_replay_link, replay_file

GAME = GOAL_THEN_LOST.recording
CODE = encode(GAME)
SITE = "https://example.github.io/twenty48/"
FILE = replay_file(GAME)

TOUCHED = {
    "?utm_source": lambda link: f"{link}?utm_source=x",
    "&utm_source": lambda link: f"{link}&utm_source=x",
    "&fbclid": lambda link: f"{link}&fbclid=a",
    "%23": lambda link: link.replace("#", "%23"),
    "capital": lambda link: link.replace("#replay", "#Replay").replace("#game", "#Game"),
    "angle brackets": lambda link: f"<{link}>",
    "%20": lambda link: f"{link[:-5]}%20{link[-5:]}",
    "space": lambda link: f"{link[:-5]} {link[-5:]}",
    "quoted new line": lambda link: f"{link[:-5]}\n> {link[-5:]}",
    "zero-width space": lambda link: f"{link[:-5]}\N{ZERO WIDTH SPACE}{link[-5:]}",
    "escaped zero-width space": lambda link: f"{link[:-5]}%E2%80%8B{link[-5:]}",
    "soft hyphen": lambda link: f"{link[:-5]}\N{SOFT HYPHEN}{link[-5:]}",
    "direction mark": lambda link: f"{link[:-5]}\N{RIGHT-TO-LEFT MARK}{link[-5:]}",
}

MAILED = {
    "quoted": textwrap.indent(FILE, "> ").encode(),
    "signature after dashes": f"{FILE}-- \nAnna".encode(),
    "signature of words alone": f"{FILE}\nSent from my phone".encode(),
    "signature with a link": f"{FILE}\nSee https://example.org/#about?a=1".encode(),
    "greeting in Windows-1252": f"Grüße,\n{FILE}Jörg".encode("cp1252"),
    "wrapped inside the mark": textwrap.indent(textwrap.fill(FILE, 11), "> ").encode(),
    "link in a sentence": f"Try {SITE}#Replay={CODE}&fbclid=a and beat me".encode(),
    "the same link twice": f"[{SITE}#replay={CODE}]({SITE}#replay={CODE})".encode(),
    "many signs after it": (FILE + "".join(map(chr, range(0xF0000, 0xF8000)))).encode(),
}


def sealed(version: str, *, board: int) -> str:
    """A code with no moves and a good checksum."""
    body = bytes([board]) + bytes(9)
    return version + packing.to_letters(body + crc32(version.encode() + body).to_bytes(4, "big"))


@pytest.mark.parametrize("touch", TOUCHED.values(), ids=TOUCHED)
def test_touched_replay_link_opens_the_same_game_in_the_page_and_the_command(touch) -> None:
    link = touch(f"{SITE}#replay={CODE}")
    assert (parse_link(link), read_replay_link(link)) == (ToReplay(GAME), GAME)


@pytest.mark.parametrize("touch", TOUCHED.values(), ids=TOUCHED)
def test_touched_game_link_opens_the_same_game(touch) -> None:
    link = f"{SITE}#game=classic-4-1234567"
    assert parse_link(touch(link)) == parse_link(link)


@pytest.mark.parametrize("data", MAILED.values(), ids=MAILED)
def test_mailed_replay_file_opens_the_same_game(data: bytes) -> None:
    assert read_replay_file(data) == GAME


def test_signature_is_told_from_a_code_of_any_length() -> None:
    for length in range(140):
        game = GAME._replace(moves=GAME.moves[:length])
        assert decode(f"{encode(game)} Best wishes") == game


def test_file_with_two_games_is_refused() -> None:
    with pytest.raises(Twenty48Error, match="several"):
        read_replay_file((FILE + replay_file(CASCADE_WON.recording)).encode())


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        pytest.param("4x4-1_abc", "not a Twenty48 replay", id="another program's"),
        pytest.param("2" + CODE[1:], "not a Twenty48 replay", id="first letter changed"),
        pytest.param(sealed("2", board=0), "newer Twenty48", id="later version"),
        pytest.param(sealed("1", board=30), "newer Twenty48", id="later board"),
        pytest.param(encode(GAME._replace(undos=31)), "changed", id="31 undos"),
    ],
)
def test_code_that_cannot_be_opened_is_refused_with_its_cause(code: str, cause: str) -> None:
    with pytest.raises(Twenty48Error, match=cause):
        parse_link(f"#replay={code}")


def test_a_code_holds_as_many_undos_as_any_game_allows() -> None:
    assert decode(encode(GAME._replace(undos=modes.MOST_UNDOS))).undos == recording.MOST_UNDOS
