"""A kind of entry whose value is read, written and merged whole. `backup/parts.py` lists them all."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from twenty48.storage.fields import Data

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    key: str
    """A key that ends in a dot is a family: each of its entries adds a name, as in `bests.daily`."""
    empty: T
    """The value while nothing is stored."""
    parse: Callable[[Data], T]
    """Checks a stored entry with the functions of `fields.py`."""
    to_data: Callable[[T], Data]
    """The inverse of `parse`."""
    merge: Callable[[T, T], T]
    """Ours and a backup's, made one. Neither the order nor a repeat of imports may change the outcome."""
