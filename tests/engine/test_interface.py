"""The Python interface that docs/interface.md promises."""

import doctest
from pathlib import Path

import pytest

import twenty48

PAGE = Path(__file__).parents[2] / "docs" / "interface.md"


def test_the_public_names_are_the_documented_ones():
    assert twenty48.__all__ == ["CASCADE", "CLASSIC", "Position", "Setup", "Twenty48Error", "replay"]
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in twenty48.__all__ if f"`{name}" not in page] == []


def test_the_example_runs_as_shown():
    assert tuple(doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")) == (0, 2)


@pytest.mark.parametrize(("size", "seed", "cause"), [(5, 0, "cascade-5"), (4, -1, "-1"), (4, 2**64, "seed")])
def test_a_bad_setup_is_refused_with_its_cause(size, seed, cause):
    with pytest.raises(twenty48.Twenty48Error, match=cause):
        twenty48.replay(twenty48.Setup(twenty48.CASCADE, size, seed), "")
