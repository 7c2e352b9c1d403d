from collections.abc import Callable

import pytest

from tests.coach.players import shipped_weights
from twenty48.coach.advice import load_coach, weights_name
from twenty48.coach.network import LEVEL_COUNT, STAGE_COUNT, Weights, pack_weights, unpack_weights
from twenty48.coach.steps import finish
from twenty48.errors import Twenty48Error
from twenty48.rules.rulesets import BOARDS, CLASSIC

DAMAGE: dict[str, Callable[[bytes], bytes | None]] = {
    "missing": lambda _data: None,
    "empty": lambda _data: b"",
    "an error page": lambda _data: b"<!doctype html><title>Not found</title>",
    "only a header": lambda data: data[:5],
    "another version": lambda data: data[:4] + b"\x63" + data[5:],
    "cut short": lambda data: data[: len(data) // 2],
    "no checksum": lambda data: data[:-4],
    "one bit changed": lambda data: data[:9000] + bytes([data[9000] ^ 1]) + data[9001:],
    "something after it": lambda data: data + b"\0",
    "of a bigger network": lambda _data: shipped_weights("classic-4"),
    "of a smaller network": lambda _data: pack_weights(some_weights(10)),
}


def some_weights(count: int) -> Weights:
    codes = bytearray(number * number % 251 for number in range(count))
    return Weights(codes, tuple(range(-LEVEL_COUNT, 0)), tuple(range(STAGE_COUNT)))


def test_only_the_small_classic_boards_have_weights_and_they_fit_the_budget() -> None:
    assert [board for board in BOARDS if weights_name(*BOARDS[board])] == ["classic-3", "classic-4"]
    assert len(shipped_weights("classic-4") or b"") <= 2_200_000
    assert sum(len(shipped_weights(board) or b"") for board in BOARDS) <= 2_500_000


def test_weights_come_back_as_they_were_packed() -> None:
    weights = some_weights(600_000)
    assert finish(unpack_weights(pack_weights(weights), 600_000)) == weights


def test_loading_comes_in_steps() -> None:
    shares = list(load_coach(CLASSIC, 4, shipped_weights("classic-4")))
    assert len(shares) > 10
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_weights_are_refused(damage: str) -> None:
    data = DAMAGE[damage](shipped_weights("classic-3") or b"")
    with pytest.raises(Twenty48Error, match="The coach could not be loaded"):
        finish(load_coach(CLASSIC, 3, data))
