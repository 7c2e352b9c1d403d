import json
import re
import textwrap
from collections.abc import Callable
from datetime import date

import pytest

from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of
from tests.vectors import GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, MARATHON
from twenty48 import Twenty48Error
from twenty48.backup.file import MOST_BYTES, MOST_DEPTH, backup_figures, checksum, read_backup
from twenty48.learn.course import COURSE, Course, Lesson
from twenty48.play.events import Command, Replaced
from twenty48.sharing.links import replay_file
from twenty48.storage.entries import VERSION

OPENING = '{"kind": "twenty48-backup", '

SAVED_AGAIN: dict[str, Callable[[str], bytes]] = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 LE, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 BE, no mark": lambda text: text.encode("utf-16-be"),
    "tabs and sorted keys": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "blank lines": lambda text: f"\n\n{text}".replace("\n", " \n\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(),
    "greeting and signature": lambda text: f"Here it is:\n{text}\n-- \nSent from my phone".encode(),
    "quoted in a reply": lambda text: textwrap.indent(text, "> ").encode(),
    "compact, wrapped and quoted": lambda text: textwrap.indent(
        textwrap.fill("".join(text.split()), 17), "> "
    ).encode(),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).encode(),
    "greeting in Windows-1252": lambda text: f"Grüße,\n{text}".encode("cp1252"),
    "braces around it": lambda text: f'Hi {{"name"}} :-{{\n{text}\n:-}}'.encode(),
    "soft hyphens": lambda text: text.replace("e", "e\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}").encode(),
    "pasted twice": lambda text: (text * 2).encode(),
    "wrapped inside words": lambda text: textwrap.fill(text, 40).encode(),
}


@pytest.fixture(scope="module")
def data() -> bytes:
    return lived_in().export()


@pytest.mark.parametrize("save_again", SAVED_AGAIN.values(), ids=SAVED_AGAIN)
def test_backup_brings_everything_to_a_new_device(data: bytes, save_again: Callable[[str], bytes]) -> None:
    old, new = lived_in(), Player()
    new.restore(save_again(data.decode()), replace_games=False)
    new.reload()
    assert (new.records(), new.games(), new.profile.settings) == (
        old.records(),
        old.games(),
        old.profile.settings,
    )


def test_importing_our_own_backup_changes_nothing() -> None:
    player = lived_in()
    data, before = player.export(), dict(player.store.texts)
    player.restore(data)
    assert player.store.texts == before


def test_figures_name_what_a_backup_holds_and_nothing_else(data: bytes) -> None:
    assert dict(backup_figures(read_backup(data)))["Games played"] == "5"
    learner = Player()
    learner.profile.write(COURSE, Course({Lesson.CORNER: 3, Lesson.ROW: 1}))
    assert backup_figures(read_backup(learner.export())) == [("Drills passed", "4")]


@pytest.mark.parametrize("version", [1, 2])
def test_only_keys_of_a_known_form_are_imported(version: int) -> None:
    odd = ["/../../x", "2026-13", "2026-12\0", "daily\n", "classic-4.", "x" * 300, "ff", "0" * 17]
    families = [
        "stars.",
        "days.",
        "daily.",
        "bests.",
        "ledger.",
        "sandbox.",
        "game.board.",
        "moves.",
        "other.",
    ]
    entry = {
        "v": version,
        "days": {},
        "crowns": [],
        "bests": {"1": 4},
        "score": 4,
        "tile": 4,
        "without_undo": 0,
    }
    entries = {family + name: entry for family in families for name in odd}
    backup = {"kind": "twenty48-backup", "v": version, "checksum": checksum(entries), "entries": entries}
    player = Player()
    player.restore(json.dumps(backup).encode())
    assert list(player.store.texts) == ["format"]


def test_crowns_and_games_add_up_and_bests_take_the_higher(data: bytes) -> None:
    player = Player(luck=1)
    player.crown("2026-12-27", "2026-12-21")
    player.play(GOAL_ON_LAST_MOVE)
    player.restore(data, replace_games=False)
    assert [day.isoformat()[5:] for day in player.profile.days.crowns().days()] == [
        "10-26",
        "12-21",
        "12-22",
        "12-27",
    ]
    assert player.category("classic-3")[:4] == (2, 4124, 4072, 512)
    assert (player.category("daily").games, player.records()["measures"]["present"]) == (5, 3)
    assert player.profile.days.on(date(2026, 10, 26)).best.score == 600


def test_choices_made_on_this_device_stay() -> None:
    old, new = Player(), Player()
    old.profile.change_settings(scheme="ocean", look="neon", storage_secured=True)
    new.profile.change_settings(scheme="auto")
    new.restore(old.export())
    settings = new.profile.settings
    assert (settings.scheme, settings.look, settings.storage_secured) == ("auto", "neon", False)


def test_game_in_hand_is_replaced_only_when_asked_and_then_counts_as_given_up(data: bytes) -> None:
    player = Player().open("classic-6")
    player.wander(20)
    player.restore(data, replace_games=False)
    assert (player.in_play.refresh(), player.position.moves) == ([], 20)
    player.restore(data, replace_games=True)
    assert player.in_play.refresh() == [Replaced(is_new=False)]
    assert player.profile.games.recording(player.game).moves == MARATHON.moves[:1100]
    assert player.category("classic-6").games == 1


def test_game_carried_to_another_device_and_back_counts_once_with_its_final_score() -> None:
    phone, tablet = Player(luck=1), Player(luck=2)
    phone.play(GOAL_THEN_LOST, 100)
    tablet.restore(phone.export())
    tablet.open("classic-3").move(GOAL_THEN_LOST.moves[100:])
    tablet.do(Command.NEW_GAME)
    tablet.wander(2)
    phone.restore(tablet.export())
    assert phone.category("classic-3")[:5] == (1, 4124, 4124, 512, [4124])
    assert phone.records() == tablet.records()


def test_older_backup_takes_nothing_back(data: bytes) -> None:
    player = lived_in()
    player.crown("2026-12-27")
    player.open("classic-3").do(Command.UNDO, Command.NEW_GAME)
    before = player.records()["pages"], player.profile.days.crowns().days()
    player.restore(data, replace_games=False)
    assert (player.records()["pages"], player.profile.days.crowns().days()) == before


def test_backup_brings_back_what_damage_or_erasing_took(data: bytes) -> None:
    damaged, erased = lived_in(), lived_in()
    damaged.store.texts[damaged.profile.entries.keys("ledger.")[0]] = "{"
    erased.profile.entries.erase()
    assert (erased.records(), erased.games()) == (Player().records(), {})
    for player in (damaged, erased):
        player.restore(data)
        assert player.records() == lived_in().records()


def test_backup_leaves_out_damaged_and_foreign_entries() -> None:
    player = copy_of(lived_in().store.texts | {"bests.daily": "{", "page.picture": "<svg>"})
    left_out = player.store.texts.keys() - json.loads(player.export())["entries"].keys()
    assert left_out == {"damaged.bests.daily", "page.picture"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "is empty", id="empty"),
        pytest.param(b"\xef\xbb\xbf \r\n", "is empty", id="blank"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "not a Twenty48 backup", id="picture"),
        pytest.param(b'{"score": 4}', "not a Twenty48 backup", id="other JSON"),
        pytest.param(replay_file(GOAL_THEN_LOST.recording).encode(), "not a Twenty48 backup", id="replay"),
        pytest.param(f'{OPENING}"v": 1, "entr'.encode(), "cut short or changed", id="cut"),
        pytest.param(f'{OPENING}"v": {"9" * 5000}}}'.encode(), "cut short or changed", id="huge number"),
        pytest.param(
            f'{OPENING}"v": {VERSION + 1}}}'.encode(), "newer Twenty48", id="newer, in another shape"
        ),
        pytest.param(f'{OPENING}"v": {"[" * MOST_DEPTH}'.encode(), "The limit is 16", id="too deep"),
        pytest.param(
            f'{OPENING}"a": "{"]" * 50_000}", "b": {"[" * 50_000}'.encode(),
            "nested too deeply",
            id="too deep, after brackets in a string",
        ),
        pytest.param(f'{OPENING}"v": 1}} {OPENING}"v": 2}}'.encode(), "several", id="two backups"),
        pytest.param(b"\xff" * (MOST_BYTES + 1), "The limit is 8 MB", id="too big"),
    ],
)
def test_any_other_file_is_refused_with_its_cause(content: bytes, cause: str) -> None:
    with pytest.raises(Twenty48Error, match=cause):
        read_backup(content)


def test_spaces_and_quote_marks_in_a_stored_string_survive() -> None:
    player = lived_in()
    player.store.edit("settings", motto="a > b")
    assert read_backup(player.export()).entries.dump()["settings"]["motto"] == "a > b"


def test_bad_replay_code_in_a_sound_backup_is_passed_over(data: bytes) -> None:
    backup = json.loads(data)
    backup["entries"]["history.recent"]["games"][0]["code"] = "x"
    backup["checksum"] = checksum(backup["entries"])
    assert read_backup(json.dumps(backup).encode()).replays.recent() == read_backup(data).replays.recent()[1:]


def test_changed_score_is_refused(data: bytes) -> None:
    with pytest.raises(Twenty48Error, match="cut short or changed"):
        read_backup(data.replace(b"4124", b"9124"))
