"""What holds for any sequence of commands, and for any change to a save or a backup."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from hypothesis import given
from hypothesis import strategies as st

from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of, seeded
from twenty48 import Twenty48Error
from twenty48.backup.file import read_backup
from twenty48.play.events import Command
from twenty48.play.modes import Slot, board_slot, daily_slot, seeded_slot
from twenty48.rules.position import parse_setup, replay
from twenty48.sandbox.sandbox import Sandbox

Step = Command | Slot | str | int

SLOTS = [
    board_slot("classic-3"),
    board_slot("cascade-4"),
    daily_slot(date(2026, 12, 25)),
    seeded_slot(parse_setup("classic-3-5")),
]
scripts = st.lists(
    st.sampled_from([command for command in Command if command is not Command.HINT])
    | st.sampled_from(SLOTS)
    | st.sampled_from(["hint", "finish"])
    | st.integers(1, 90),
    max_size=20,
)
odd_values = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        1,
        5,
        31,
        2**62,
        2**64,
        0.5,
        float("inf"),
        "",
        "a b",
        "LL",
        "daily",
        [],
        [0],
        {},
        {"1": 1},
    ]
)


def take(player: Player, step: Step) -> None:
    if isinstance(step, Command):
        player.do(step)
    elif isinstance(step, Slot):
        player.open(step)
    elif isinstance(step, int):
        player.now += step
        player.wander(step % 5)
    elif step == "finish":
        player.wander(order="LRUD")
    elif player.game.slot.mode.has_hints:
        player.take_hint()


def after(script: list[Step], luck: int) -> Player:
    player = Player(
        luck=luck,
    ).open("classic-3")
    for step in script:
        take(player, step)
    player.in_play.pause()
    return player


def places(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def use_everything(player: Player) -> None:
    player.records()
    player.profile.days.crowns().streak(player.session.host.today)
    for slot in [game.slot for game in player.profile.games.all()]:
        # A daily board from a later day.
        with suppress(Twenty48Error):
            player.open(slot).wander(1)
            player.do(Command.UNDO, Command.NEW_GAME)
    player.records()
    Sandbox(player.session).deal()
    Player().restore(player.export())


@seeded(60)
@given(scripts)
def test_any_commands_survive_save_and_load(script: list[Step]) -> None:
    player = Player().open("classic-3")
    for step in script:
        take(player, step)
        if player.game.is_begun:
            loaded = copy_of(player.store.texts).open(player.game.slot).game
            assert loaded._replace(attempt=None) == player.game._replace(attempt=None)
    player.in_play.pause()
    reloaded = copy_of(player.store.texts)
    assert (reloaded.games(), reloaded.records(), reloaded.troubles) == (player.games(), player.records(), [])
    for game, recording in reloaded.games().values():
        assert replay(recording.setup, recording.moves) == game.position


@seeded(60)
@given(scripts, scripts, scripts, st.booleans())
def test_merging_twice_changes_nothing_more(
    shared: list[Step], ours: list[Step], theirs: list[Step], replace: bool
) -> None:
    player, other = after(shared, luck=1), Player(luck=2)
    other.restore(player.export())
    for device, script in ((player, ours), (other.open("classic-3"), theirs)):
        for step in script:
            take(device, step)
    data = other.export()
    player.restore(data, replace_games=replace)
    once = dict(player.store.texts)
    player.restore(data, replace_games=replace)
    assert player.store.texts == once
    assert player.overall().best >= other.overall().best
    assert set(player.profile.days.crowns().days()) >= set(other.profile.days.crowns().days())


@seeded(200)
@given(st.randoms(use_true_random=True), odd_values)
def test_save_with_any_value_changed_can_be_played_on_and_backed_up(random: Any, value: object) -> None:
    texts = lived_in().store.texts
    key = random.choice(sorted(texts.keys() - {"format"}))
    entry = json.loads(texts[key])
    container, name = random.choice([place for place in places(entry) if place[1] != "v"])
    container[name] = value
    use_everything(copy_of(texts | {key: json.dumps(entry)}))


@seeded(100)
@given(
    st.randoms(use_true_random=True),
    st.text('{}[]",:-.0 Le\ud800', max_size=2),
    st.sampled_from([1, 10, 10_000]),
)
def test_save_with_any_text_changed_or_cut_can_be_played_on_and_backed_up(
    random: Any, text: str, lost: int
) -> None:
    texts = lived_in().store.texts
    key = random.choice(sorted(texts))
    at = random.randrange(len('{"v":1,'), len(texts[key]))
    use_everything(copy_of(texts | {key: texts[key][:at] + text + texts[key][at + lost :]}))


@seeded(200)
@given(st.randoms(use_true_random=True), st.binary(max_size=2), st.sampled_from([0, 1, 10, 100_000]))
def test_changed_or_cut_backup_is_refused_or_reads_the_same(random: Any, inserted: bytes, lost: int) -> None:
    data = lived_in().export()
    at = random.randrange(len(data))
    with suppress(Twenty48Error):
        changed = read_backup(data[:at] + inserted + data[at + lost :])
        assert changed.entries.dump() == json.loads(data)["entries"]
