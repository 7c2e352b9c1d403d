"""Every kind of entry has a row in the table of parts, and so travels in a backup."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

import twenty48
from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of
from twenty48.backup.parts import PARTS
from twenty48.storage.kinds import Kind

MODULES = [import_module(module.name) for module in walk_packages(twenty48.__path__, "twenty48.")]
KINDS = {value.key: value for module in MODULES for value in vars(module).values() if isinstance(value, Kind)}
KEYS = [key for part in PARTS for key in part.keys]


def test_every_kind_of_entry_has_a_row() -> None:
    assert KINDS.keys() - set(KEYS) == set()


def test_no_row_claims_the_keys_of_another() -> None:
    assert [(key, other) for key in KEYS for other in KEYS if key != other and key.startswith(other)] == []


@pytest.mark.parametrize("key", KEYS)
def test_the_lived_in_profile_has_an_entry_of_every_row(key: str) -> None:
    assert lived_in().profile.entries.keys(key)


def test_every_stored_entry_reaches_a_new_device() -> None:
    old, new = lived_in(), Player()
    new.restore(old.export())
    never_begun = {"game.board.cascade-4"}
    assert new.store.texts.keys() == old.store.texts.keys() - never_begun


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_kind_keeps_its_values_through_two_imports(kind: Kind) -> None:
    old, new = lived_in(), Player()
    new.restore(old.export())
    new.restore(old.export())
    assert copy_of(new.store.texts).profile.read_all(kind) == old.profile.read_all(kind)
