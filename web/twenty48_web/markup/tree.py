"""Markup as data. The boot script builds the DOM from a tree, so text can never turn into markup."""

from collections.abc import Callable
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
