import pytest

from twenty48 import Twenty48Error
from twenty48.rules.position_code import LARGEST_TILE, format_position, parse_position


@pytest.mark.parametrize(
    ("code", "cells"),
    [
        ("0000001102328652", (0, 0, 0, 0, 0, 0, 2, 2, 0, 4, 8, 4, 256, 64, 32, 4)),
        ("9abhz0000", (512, 1024, 2048, 131072, 2**35, 0, 0, 0, 0)),
        ("0" * 25, (0,) * 25),
        ("1" * 64, (2,) * 64),
    ],
)
def test_a_code_and_its_cells_give_each_other(code, cells):
    assert parse_position(code) == parse_position(code.upper()) == cells
    assert format_position(cells) == code


@pytest.mark.parametrize(
    ("code", "cause"),
    [("", "has 0"), ("1" * 15, "has 15"), ("1" * 81, "has 81"), ("00000000-", "“-”"), ("00000000٣", "“٣”")],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(Twenty48Error, match=cause):
        parse_position(code)


def test_a_tile_with_no_digit_is_refused():
    with pytest.raises(Twenty48Error, match=str(2 * LARGEST_TILE)):
        format_position((2 * LARGEST_TILE, *[0] * 8))
