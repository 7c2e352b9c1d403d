"""Long work cut into short steps, so that a page can draw, show progress or give up between them."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

Steps: TypeAlias = Generator[float, None, T]
"""Yields the share done, from 0 to 1, after each step, and returns the result. To cancel, drop it."""


def finish(steps: Steps[T]) -> T:
    """Do all the work at once."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return cast("T", done.value)


def as_part(steps: Steps[T], index: int, count: int) -> Steps[T]:
    """`steps` as part `index` of `count` equal parts of a longer piece of work."""
    try:
        while True:
            yield (index + next(steps)) / count
    except StopIteration as done:
        return cast("T", done.value)
