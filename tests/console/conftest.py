import signal
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.console.player import Player


@pytest.fixture(autouse=True, scope="session")
def commands_hear_ctrl_c() -> None:
    """A shell starts a background job with Ctrl+C ignored, and the commands under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def player(tmp_path: Path) -> Iterator[Player]:
    player = Player(tmp_path)
    yield player
    player.close_terminals()
