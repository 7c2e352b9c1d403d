"""A kind of entry whose value is read, written and merged whole. `backup/parts.py` lists them all."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from twenty48.saves.fields import Data

T = TypeVar("T")


@dataclass(frozen=True)
class Kind(Generic[T]):
    key: str
    """A key that ends in a dot is a family: each of its entries adds a name, as in `bests.daily`."""
    empty: T
    """The value while nothing is stored."""
    parse: Callable[[Data], T]
    """Checks a stored entry with the functions of `fields.py`."""
    to_data: Callable[[T], Data]
    """The inverse of `parse`. Its strings hold no white space, bracket or `>`, which a mail may add."""
    merge: Callable[[T, T], T]
    """Ours and a backup's, made one. Neither the order nor a repeat of imports may change the outcome."""
