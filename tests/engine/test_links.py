"""Links, replay codes and replay files."""

import re
import string
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.support import seeded
from tests.vectors import DAILY_PAST_4096, GOAL_THEN_LOST, MARATHON
from twenty48 import Twenty48Error
from twenty48.play.modes import Slot, board_slot, daily_slot, seeded_slot
from twenty48.rules import packing
from twenty48.rules.position import Setup, parse_setup
from twenty48.rules.recording import MOST_LINK_MOVES, MOST_MOVES, Recording, decode, encode, header_of
from twenty48.rules.rulesets import BOARDS, CASCADE
from twenty48.rules.stream import LARGEST_SEED
from twenty48.sharing import links

SITE = "https://example.github.io/twenty48/#"
LINK = SITE + links.format_link(links.ToReplay(GOAL_THEN_LOST.recording))

records = st.builds(
    Recording,
    st.builds(
        lambda board, seed: Setup(*board, seed),
        st.sampled_from(list(BOARDS.values())),
        st.integers(0, LARGEST_SEED),
    ),
    st.text("LURD", max_size=300),
    st.integers(0, 4),
    st.booleans(),
)


def opened_by(fragment: str) -> Slot | None:
    return links.parse_link(fragment).slot


@pytest.mark.parametrize(
    ("fragment", "slot"),
    [
        ("play=cascade-4", board_slot("cascade-4")),
        ("daily=2026-12-25", daily_slot(date(2026, 12, 25))),
        ("game=classic-4-1234567", seeded_slot(parse_setup("classic-4-1234567"))),
    ],
)
def test_fragment_and_slot_lead_to_each_other(fragment: str, slot: Slot) -> None:
    assert opened_by(f"#{fragment}") == opened_by(f"#{fragment}).") == slot
    assert links.format_link(links.ToGame(slot)) == fragment


@pytest.mark.parametrize(
    ("setup", "kind"),
    [
        ("classic-4-20261225", "daily"),
        ("classic-4-20260930", "linked"),
        ("classic-4-20261232", "linked"),
        ("classic-5-20261225", "linked"),
        ("cascade-4-20261225", "linked"),
        (f"classic-4-{LARGEST_SEED}", "linked"),
    ],
)
def test_only_a_daily_boards_own_seed_opens_it(setup: str, kind: str) -> None:
    assert opened_by(f"#game={setup}").mode.name == kind


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#play=classic-9", "no board “classic-9”"),
        ("#play=%3Cb%3E%00x", r"no board “<b\?x”"),
        ("#daily=2026-09-30", "too early"),
        ("#position=", "This one has 0"),
        ("#position=000000110232865", "This one has 15"),
        ("#position=00000011*2328652", r"cannot contain “\*”"),
        ("#position=00000000b&rules=cascade", "no board “cascade-3”"),
        ("#daily=today", "not a date"),
        ("#game=classic-4", "not a whole number"),
    ],
)
def test_link_that_makes_no_sense_says_why(fragment: str, cause: str) -> None:
    with pytest.raises(Twenty48Error, match=cause):
        opened_by(fragment)


CELLS = (0, 0, 0, 0, 0, 0, 2, 2, 0, 4, 8, 4, 256, 64, 32, 4)


@pytest.mark.parametrize(
    ("fragment", "link"),
    [
        ("learn", links.Place.LEARN),
        ("sandbox", links.Place.SANDBOX),
        ("position=0000001102328652", links.ToPosition(CELLS)),
        ("position=0000001102328652&rules=cascade", links.ToPosition(CELLS, CASCADE)),
        ("position=0000001102328652&score=1204&hint=L", links.ToPosition(CELLS, score=1204, hint="L")),
        ("position=00000000b", links.ToPosition((0,) * 8 + (2048,))),
    ],
)
def test_fragment_and_learning_link_lead_to_each_other(fragment: str, link: links.Link) -> None:
    assert links.parse_link(f"#{fragment}") == links.parse_link(f"#{fragment}&fbclid=a") == link
    assert links.format_link(link) == fragment


@seeded(150)
@given(records)
def test_every_game_survives_a_link_and_a_file(recording: Recording) -> None:
    fragment = links.format_link(links.ToReplay(recording))
    assert re.fullmatch("replay=[0-9A-Za-z]+", fragment)
    assert links.read_replay_link(SITE + fragment) == recording
    assert links.read_replay_file(links.replay_file(recording).encode()) == recording
    assert header_of(encode(recording)) == recording._replace(moves="")


@pytest.mark.parametrize("length", range(66))
def test_bytes_survive_as_letters_at_every_length(length: int) -> None:
    for byte in (b"\x00", b"\xff"):
        assert packing.from_letters(packing.to_letters(byte * length)) == byte * length


def test_thousand_moves_take_under_400_characters_with_the_address() -> None:
    recording = Recording(DAILY_PAST_4096.setup, DAILY_PAST_4096.moves[:1000], undos=3)
    assert len(SITE + links.format_link(links.ToReplay(recording))) < 400


def test_link_cut_anywhere_is_refused() -> None:
    for length in range(len(LINK)):
        with pytest.raises(Twenty48Error, match=r"cut short|not a Twenty48 replay"):
            links.read_replay_link(LINK[:length])


def test_link_with_any_letter_changed_dropped_or_added_is_refused() -> None:
    code = encode(GOAL_THEN_LOST.recording)
    for at, letter in enumerate(code):
        others = (string.ascii_letters + string.digits + "-é").replace(letter, "")
        for text in ["", letter * 2, *others]:
            with pytest.raises(Twenty48Error, match=r"cut short or changed|not a Twenty48 replay"):
                decode(code[:at] + text + code[at + 1 :])


@pytest.mark.parametrize(
    "ending", [".", ")", ").", "]>", "!\n", "…", "*", "。", "।", "،", "%29", "%E3%80%82"]
)
def test_punctuation_after_a_link_is_ignored(ending: str) -> None:
    assert links.read_replay_link(LINK + ending) == GOAL_THEN_LOST.recording


def test_game_too_long_for_a_link_travels_as_a_file() -> None:
    longest = Recording(MARATHON.setup, MARATHON.moves[:MOST_LINK_MOVES])
    longer = Recording(MARATHON.setup, MARATHON.moves[: MOST_LINK_MOVES + 1])
    assert (links.fits_a_link(longest), links.fits_a_link(longer)) == (True, False)
    assert links.read_replay_link(links.format_link(links.ToReplay(longest))) == longest
    with pytest.raises(Twenty48Error, match="limit on moves is 10000"):
        links.read_replay_link(links.format_link(links.ToReplay(longer)))
    assert links.read_replay_file(links.replay_file(MARATHON.recording).encode()) == MARATHON.recording


def test_oversized_link_is_refused_before_it_is_decoded(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delattr(packing, "from_letters")
    with pytest.raises(Twenty48Error, match="too long"):
        links.read_replay_link(LINK + "a" * 1_000_000)


def test_longest_game_fits_a_file_even_as_utf_16() -> None:
    longest = Recording(MARATHON.setup, "LURD" * (MOST_MOVES // 4))
    assert (
        links.read_replay_file(links.replay_file(longest).replace("\n", "\r\n").encode("utf-16")) == longest
    )
    with pytest.raises(Twenty48Error, match="too long"):
        links.replay_file(longest._replace(moves=longest.moves + "L"))


def test_file_may_hold_a_link() -> None:
    assert links.read_replay_file(f"See ({LINK}).\r\n".encode("utf-8-sig")) == GOAL_THEN_LOST.recording


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "is empty", id="empty"),
        pytest.param(b"LURD", "not a Twenty48 replay", id="other text"),
        pytest.param(LINK[:-9].encode(), "cut short", id="cut"),
        pytest.param(b"1" * (links.MOST_REPLAY_FILE_BYTES + 1), "The limit is 1 MB", id="too big"),
    ],
)
def test_any_other_file_is_refused_with_its_cause(content: bytes, cause: str) -> None:
    with pytest.raises(Twenty48Error, match=cause):
        links.read_replay_file(content)
