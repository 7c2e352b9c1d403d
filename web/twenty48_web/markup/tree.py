"""Markup as data, and the diff between two trees.

The boot script builds the DOM from a tree, so text can never turn into markup. A redrawing makes only the
changes in the diff, which keeps the focus and does not disturb a slider that is being dragged.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVarTuple

Tree = list[Any]
"""`[tag, attributes, *children]`, where a child is a tree or text."""
Child = Tree | str | None
Attribute = str | int | float | bool | None
Models = TypeVarTuple("Models")


class View(NamedTuple):
    """A view function with its models. Two are equal if they would make the same tree in one language."""

    render: Callable[..., Tree]
    models: tuple[object, ...]

    def tree(self) -> Tree:
        return self.render(*self.models)


def view(render: Callable[[*Models], Tree], *models: *Models) -> View:
    return View(render, models)


def h(selector: str, /, *children: Child, **attributes: Attribute) -> Tree:
    """`h("p.note", "Hi", aria_hidden=True)`. A child or an attribute that is None is left out."""
    tag, *classes = selector.split(".")
    named = {"class": " ".join(classes)} if classes else {}
    for name, value in attributes.items():
        if isinstance(value, bool):
            value = str(value).lower() if name.startswith("aria_") else ("" if value else None)
        if value is not None:
            named[name.replace("_", "-")] = str(value)
    return [tag, named, *(child for child in children if child is not None)]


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
