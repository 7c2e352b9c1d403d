from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.console.player import Player


@pytest.fixture
def player(tmp_path: Path) -> Iterator[Player]:
    player = Player(tmp_path)
    yield player
    player.close_terminals()
