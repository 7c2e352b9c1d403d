"""Every kind of entry is listed for backups, and so travels in one."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

import twenty48
from tests.engine.lived_in import lived_in
from tests.engine.support import Player, copy_of
from twenty48.backup.merge import KINDS
from twenty48.records.ledger import BALANCES
from twenty48.storage.kinds import Kind

KEYS = [kind.key for kind in KINDS]


def test_every_kind_of_entry_is_listed() -> None:
    names = [module.name for module in walk_packages(twenty48.__path__, "twenty48.")]
    modules = [import_module(name) for name in names if name not in ("twenty48.__main__", "twenty48.gym")]
    found = {value.key for module in modules for value in vars(module).values() if isinstance(value, Kind)}
    assert found == set(KEYS)


def test_no_kind_claims_the_keys_of_another() -> None:
    assert [(key, other) for key in KEYS for other in KEYS if key != other and key.startswith(other)] == []


def test_the_lived_in_profile_has_every_kind_that_play_can_make() -> None:
    assert [key for key in KEYS if not lived_in().profile.entries.keys(key)] == [BALANCES.key]


def test_every_stored_entry_reaches_a_new_device() -> None:
    old, new = lived_in(), Player()
    new.restore(old.export())
    never_begun = {"game.board.cascade-4"}
    assert new.store.texts.keys() == old.store.texts.keys() - never_begun


@pytest.mark.parametrize("kind", KINDS, ids=KEYS)
def test_a_kind_keeps_its_values_through_two_imports(kind: Kind) -> None:
    old, new = lived_in(), Player()
    new.restore(old.export())
    new.restore(old.export())
    assert copy_of(new.store.texts).profile.read_all(kind) == old.profile.read_all(kind)
