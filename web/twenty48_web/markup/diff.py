"""The changes that turn one tree into another. Making only those keeps the focus, and a slider in hand."""

from collections.abc import Iterator
from typing import NamedTuple

from twenty48_web.markup.tree import Tree

LIVE = "data-live"
"""Marks tiles and counters. Once drawn they are changed by a `DomBatch`, so the diff passes over them."""

Path = tuple[int, ...]
"""Which child to take at each level, from the root."""


class SetAttribute(NamedTuple):
    path: Path
    name: str
    value: str | None
    """None removes it."""


class Replace(NamedTuple):
    path: Path
    tree: Tree | str


Change = SetAttribute | Replace


def diff(old: Tree, new: Tree) -> list[Change] | None:
    """None if a live node would come or go, in which case all has to be drawn afresh."""
    changes = list(_changes(old, new, ()))
    replaced = [(_at(old, each.path), each.tree) for each in changes if isinstance(each, Replace)]
    return None if any(_has_live_node(tree) for pair in replaced for tree in pair) else changes


def _changes(old: Tree | str, new: Tree | str, path: Path) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, str) or isinstance(new, str):
        yield Replace(path, new)
    elif LIVE in old[1] and LIVE in new[1]:
        return
    elif old[0] != new[0] or len(old) != len(new):
        yield Replace(path, new)
    else:
        for name in old[1] | new[1]:
            if old[1].get(name) != new[1].get(name):
                yield SetAttribute(path, name, new[1].get(name))
        for index, (old_child, new_child) in enumerate(zip(old[2:], new[2:], strict=True)):
            yield from _changes(old_child, new_child, (*path, index))


def _at(tree: Tree, path: Path) -> Tree | str:
    return _at(tree[2 + path[0]], path[1:]) if path else tree


def _has_live_node(tree: Tree | str) -> bool:
    return not isinstance(tree, str) and (LIVE in tree[1] or any(map(_has_live_node, tree[2:])))
