"""Buttons, switches, icons and other small pieces that many screens share."""

from collections.abc import Iterable, Mapping, Sequence

from twenty48.coach.corner import SMALLEST_GUARDED
from twenty48.daily.days import STAR_TILES
from twenty48.errors import Twenty48Error
from twenty48.i18n.languages import LANGUAGES
from twenty48.i18n.text import _, explain, number
from twenty48.play.names import next_star_line, stars_words
from twenty48.sharing.links import Link, format_link
from twenty48_web.markup import actions
from twenty48_web.markup.actions import Action, Choice
from twenty48_web.markup.tree import Attribute, Child, Tree, h


def icon(name: str, classes: str = "") -> Tree:
    """A symbol from static/sprite.svg."""
    return h(f"svg.icon{classes}", h("use", href=f"#i-{name}"), aria_hidden=True)


def control(classes: str, action: Action, /, *face: Child, **attributes: Attribute) -> Tree:
    """A button that asks its screen for `action`."""
    named = {"type": "button", "data_action": action.name, "data_value": action.value, **attributes}
    return h(f"button{classes}", *face, **named)


def button(label: str, action: Action, style: str = "", symbol: str = "", **attributes: Attribute) -> Tree:
    return control(
        f".button{style}", action, icon(symbol) if symbol else None, h("span", label), **attributes
    )


def link(label: str, to: Link, style: str = "", symbol: str = "") -> Tree:
    face = (icon(symbol) if symbol else None, h("span", label))
    return h(f"a.button{style}", *face, href=f"#{format_link(to)}")


def icon_button(label: str, action: Action, symbol: str, style: str = "", **attributes: Attribute) -> Tree:
    return control(f".button.round{style}", action, icon(symbol), aria_label=label, title=label, **attributes)


def segments(label: str, choice: Choice[str], options: Mapping[str, str], chosen: str) -> Tree:
    """One of a few choices, side by side."""
    choices = (
        control("", choice(value), name, aria_pressed=value == chosen) for value, name in options.items()
    )
    return h("div.segments", *choices, role="group", aria_label=label)


def switch(setting: str, flip: Action, is_on: bool, note: str = "") -> Tree:
    # Translators: a switch, such as "Sound: on". It must suit a setting of any gender or number.
    label = _("{setting}: on", setting=setting) if is_on else _("{setting}: off", setting=setting)
    words = h("span.words", h("span", label), h("small.muted", note) if note else None)
    return control(".switch", flip, words, h("i.on" if is_on else "i"))


def heading(title: str) -> Tree:
    """The screen's name. It takes the focus when the screen opens."""
    return h("h1", title, id="title", tabindex=-1)


def back_button() -> Tree:
    """The "‹" that returns to the screen from which this one was opened."""
    return icon_button(_("Back"), actions.BACK, "back", ".mirrors")


def sheet(title: str, *content: Child, is_nested: bool = False) -> Tree:
    """A scrolling screen. Its "‹" leads Home, unless it is nested under other screens."""
    # Translators: the button that leads to the home screen.
    up = back_button() if is_nested else icon_button(_("Menu"), actions.MENU, "back", ".mirrors")
    return h("div.sheet", h("header.sheet-head", up, heading(title)), *content)


def section(title: str, *content: Child) -> Tree:
    return h("section.card", h("h2", title), *content)


def figures(pairs: Iterable[tuple[str, str]]) -> Tree:
    return h("dl.figures", *(h("div", h("dt", label), h("dd", value)) for label, value in pairs))


def progress_bar(label: str, share: float | None = None) -> Tree:
    return h("progress", id="progress", max=1, value=share, aria_label=label)


def busy(label: str, share: float | None = None) -> Tree:
    return h("div.busy", h("p", label), progress_bar(label, share))


def file_picker() -> Tree:
    """It is hidden, and opened by a button that looks like the rest."""
    return h("input", type="file", id="picker", data_input=actions.FILE_PICKED.name, hidden=True)


def dialog_area(content: Tree) -> Tree:
    """Centres a dialog in the page's `<dialog>`, which fills the screen."""
    return h("div.dialog-area", content)


def dialog(title: str, *content: Child) -> Tree:
    """The content of the dialog. Its heading takes the focus, so a key still held presses no button."""
    return h("div.dialog", h("h2", title, id="dialog-title", tabindex=-1), *content)


def or_cancel(*answers: Child) -> Tree:
    """The row of buttons that ends a dialog."""
    return h("div.actions", *answers, button(_("Cancel"), actions.CLOSE))


def or_close(*answers: Child) -> Tree:
    return h("div.actions", *answers, button(_("Close"), actions.CLOSE))


def question(title: str, detail: str, *answers: Tree) -> Tree:
    return dialog(title, h("p", detail), or_cancel(*answers))


def loading_screen(share: float | None = None) -> Tree:
    label = _("Loading…")
    return sheet(label, progress_bar(label, share))


def thinking_screen(title: str, share: float) -> Tree:
    return sheet(
        _(title),
        h("div.card", busy(_("The coach is thinking…"), share), button(_("Cancel"), actions.BACK)),
        is_nested=True,
    )


def failure_screen(title: str, trouble: Twenty48Error) -> Tree:
    retry = button(_("Try again"), actions.TRY_AGAIN, ".primary")
    return sheet(_(title), h("p.banner", explain(trouble), role="alert"), retry, is_nested=True)


def language_button(code: str, style: str = "") -> Tree:
    name = LANGUAGES[code].name
    return button(name, actions.SHOW_LANGUAGES, style, "globe", aria_label=f"{_('Language')}: {name}")


FLIP_GUARD = Action("guard")


def guard_switch(is_on: bool) -> Tree:
    note = _(
        "Warns you before a move takes your biggest tile, {tile} or more, out of its corner.",
        tile=SMALLEST_GUARDED,
    )
    # Translators: a setting that protects the biggest tile in its corner of the board.
    return switch(_("Corner guard"), FLIP_GUARD, is_on, note)


def star_row(stars: int) -> Tree:
    icons = (icon("star", "" if at < stars else ".unearned") for at in range(len(STAR_TILES)))
    return h("span.stars", *icons, role="img", aria_label=stars_words(stars))


def star_panel(stars: int) -> Tree:
    """For a dialog: the stars, with the next one to reach."""
    return h("p.star-panel", star_row(stars), h("span", next_star_line(stars)))


def bar_chart(label: str, values: Sequence[int]) -> Tree:
    highest = max(values)
    bars = (
        h("span", style=f"height:{100 * value / (highest or 1):.1f}%", title=number(value))
        for value in values
    )
    return h(
        "div.chart",
        h("span.scale", number(highest)),
        h("div.bars", *bars),
        role="img",
        aria_label=f"{label}: {'; '.join(map(number, values))}",
        dir="ltr",
    )
