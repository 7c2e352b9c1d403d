"""Small pieces that many screens share."""

from collections.abc import Iterable, Mapping

from twenty48.i18n.text import _
from twenty48_web.views.tree import Attribute, Child, Tree, h


def icon(name: str, classes: str = "") -> Tree:
    """A symbol from static/sprite.svg."""
    return h(f"svg.icon{classes}", h("use", href=f"#i-{name}"), aria_hidden=True)


def button(label: str, action: str, style: str = "", symbol: str = "", **attributes: Attribute) -> Tree:
    """A click calls the screen's `on_<action>`, with the button's `data_value`."""
    face = (icon(symbol) if symbol else None, h("span", label))
    return h(f"button.button{style}", *face, type="button", data_action=action, **attributes)


def link(label: str, fragment: str, style: str = "", symbol: str = "", **attributes: Attribute) -> Tree:
    face = (icon(symbol) if symbol else None, h("span", label))
    return h(f"a.button{style}", *face, href=f"#{fragment}", **attributes)


def icon_button(label: str, action: str, symbol: str, style: str = "", **attributes: Attribute) -> Tree:
    named = {"aria_label": label, "title": label, "data_action": action, **attributes}
    return h(f"button.button.round{style}", icon(symbol), type="button", **named)


def segments(label: str, action: str, options: Mapping[str, str], chosen: str) -> Tree:
    """One of a few choices, side by side."""
    choices = (
        h("button", name, type="button", data_action=action, data_value=value, aria_pressed=value == chosen)
        for value, name in options.items()
    )
    return h("div.segments", *choices, role="group", aria_label=label)


def heading(title: str) -> Tree:
    """The screen's name. It takes the focus when the screen opens."""
    return h("h1", title, id="title", tabindex=-1)


def menu_link() -> Tree:
    # Translators: the button that leads to the home screen.
    return h("a.button.round", icon("back", ".mirrors"), href="#", aria_label=_("Menu"), title=_("Menu"))


def sheet(title: str, *content: Child) -> Tree:
    """A scrolling screen with a way Home."""
    return h("div.sheet", h("header.sheet-head", menu_link(), heading(title)), *content)


def section(title: str, *content: Child) -> Tree:
    return h("section.card", h("h2", title), *content)


def figures(pairs: Iterable[tuple[str, str]]) -> Tree:
    return h("dl.figures", *(h("div", h("dt", label), h("dd", value)) for label, value in pairs))


def busy(label: str) -> Tree:
    """Work in progress; its bar is `#progress`."""
    return h("div.busy", h("p", label), h("progress", id="progress", max=1, aria_label=label))


def file_picker(action: str) -> Tree:
    """Stands behind a button of our own, which looks like the rest."""
    return h("input", type="file", id="picker", data_input=action, hidden=True)


def box(title: str, *content: Child) -> Tree:
    """The content of the dialog. Its heading takes the focus, so a key still held presses no button."""
    return h("div.box", h("h2", title, id="box-title", tabindex=-1), *content)


def cancel_button() -> Tree:
    return button(_("Cancel"), "close")


def close_button() -> Tree:
    return button(_("Close"), "close")


def question(title: str, detail: str, *answers: Tree) -> Tree:
    return box(title, h("p", detail), h("div.actions", *answers, cancel_button()))


def loading_screen() -> Tree:
    label = _("Loading…")
    return sheet(label, h("progress", id="progress", max=1, aria_label=label))
