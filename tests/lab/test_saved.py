"""Saved bots, and the code in a `#bot=` link."""

import zlib
from random import Random

import pytest

from tests.engine.support import Player
from twenty48.errors import Twenty48Error
from twenty48.lab.saved import MOST_CODE_LETTERS, STEPS_PASSED, SavedBot, encode_bot, save_bot, saved_bots
from twenty48.rules.packing import to_letters
from twenty48.sharing.links import ToBot, format_link, parse_link

BOT = SavedBot("Zoë’s bot", "def choose(cells, legal):\n\treturn legal[0]  # > “左” \\ 🙂\n")
LINK = "https://example.org/#" + format_link(ToBot(BOT))
FIRST_LINK = "#bot=1000492j0mNjhnnxzd9lTllIAUktFGaMEYP3cG74mepAjPTknSiKyeWSiYIFGbuDXJexCUxhUsdLE02"


def codes(player):
    return sorted(bot.code for bot in saved_bots(player.profile))


def send(source, target):
    target.restore(source.export())


def test_an_edit_replaces_its_own_version_only():
    profile = Player().profile
    first, twin = save_bot(profile, BOT), save_bot(profile, BOT)
    edited = save_bot(profile, first._replace(code="one tab"), instead_of=first)
    elsewhere = save_bot(profile, first._replace(code="another tab"), instead_of=first)
    assert saved_bots(profile) == [elsewhere, edited, twin]


def test_backups_keep_every_version_in_any_order():
    phone, laptop = Player(), Player(luck=1)
    bot = save_bot(phone.profile, BOT)
    send(phone, laptop)
    assert saved_bots(laptop.profile) == [bot]
    for player, code, step in (phone, "phone", 1), (laptop, "laptop", 2):
        save_bot(player.profile, bot._replace(code=code), instead_of=bot)
        player.profile.write(STEPS_PASSED, frozenset({step}))
    for source, target in (phone, laptop), (laptop, phone), (phone, laptop):
        send(source, target)
    assert codes(phone) == codes(laptop) == ["laptop", "phone"]
    assert phone.profile.read(STEPS_PASSED) == laptop.profile.read(STEPS_PASSED) == {1, 2}


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        LINK + ").",
        LINK + "&utm_source=chat",
        LINK + " Have fun\n-- \nSent from my phone",
        LINK.replace("#", "%23"),
        LINK[:60] + "\r\n> " + LINK[60:],
    ],
)
def test_a_link_opens_as_it_was_sent(pasted):
    assert parse_link(pasted) == ToBot(BOT)


def test_a_link_of_the_first_version_opens():
    assert parse_link(FIRST_LINK).bot == SavedBot("first", "def choose(cells, legal):\n    return legal[0]\n")


def test_the_largest_bot_fits_a_link_even_if_it_does_not_compress():
    random = Random(1)
    bot = SavedBot(
        "🙂" * 40, "".join(chr(random.randrange(0x10000, 0x110000)) for _ in range(MOST_CODE_LETTERS))
    )
    assert parse_link(format_link(ToBot(bot))).bot == bot


def test_a_link_that_is_cut_or_changed_is_refused():
    code = encode_bot(BOT)
    changed = [
        code[:at] + ("x" if code[at] != "x" else "y") + code[at + 1 :] for at in (0, 4, 6, 40, len(code) - 3)
    ]
    for spoiled in [*(code[:at] for at in range(len(code))), *changed]:
        with pytest.raises(Twenty48Error, match="cut short or changed"):
            parse_link(f"#bot={spoiled}")


@pytest.mark.parametrize("letters", [MOST_CODE_LETTERS + 1, 20_000_000])
def test_a_link_that_unpacks_to_too_much_is_refused(letters):
    packed = to_letters(zlib.compress(b"name\n" + b"#" * letters))
    with pytest.raises(Twenty48Error, match="at most 20000"):
        parse_link(f"#bot=1{len(packed):05x}{packed}")


def test_a_newer_link_says_so():
    with pytest.raises(Twenty48Error, match="newer"):
        parse_link("#bot=2" + encode_bot(BOT)[1:])
