"""Settings."""

from collections.abc import Collection

from twenty48.i18n.text import N_, _
from twenty48.progress.settings import LOOKS, SCHEMES, SPEEDS, Settings
from twenty48_web.views.board import lone_tile
from twenty48_web.views.parts import button, file_picker, icon, section, segments, sheet
from twenty48_web.views.tree import Tree, h

SWITCHES = {
    # Translators: the robot's name; transliterate it if your script is not Latin.
    "zip": N_("Zip"),
    "sound": N_("Sound"),
    "vibration": N_("Vibration"),
    "hints": N_("Hint button"),
    "arrows": N_("On-screen arrows"),
    # Translators: keyboard shortcuts of a single letter, such as W, A, S and D.
    "letter_keys": N_("Letter keys"),
}
HOW_TO_UNLOCK = {
    "pumpkin": N_("Finish a daily board from 26 October to 1 November."),
    "present": N_("Finish a daily board from 21 to 27 December."),
}


def settings_screen(settings: Settings, unlocked: Collection[str], contact_url: str | None) -> Tree:
    in_order = sorted(SCHEMES, key=lambda name: name not in unlocked)
    schemes = (_scheme(name, settings.scheme, is_locked=name not in unlocked) for name in in_order)
    looks = (_look(name, settings.look) for name in LOOKS)
    speeds = {name: _(label) for name, label in SPEEDS.items()}
    return sheet(
        _("Settings"),
        section(
            _("Theme"),
            h("div.swatches", *schemes, role="group", aria_label=_("Theme")),
            h("h3", _("Tiles")),
            h("div.swatches", *looks, role="group", aria_label=_("Tiles")),
        ),
        h(
            "div.card",
            h("div.switches", *(_switch(name, getattr(settings, name)) for name in SWITCHES)),
            h("h2", _("Animation speed")),
            segments(_("Animation speed"), "speed", speeds, settings.speed),
        ),
        _backup(),
        _contact(contact_url) if contact_url else None,
    )


def _scheme(name: str, chosen: str, *, is_locked: bool) -> Tree:
    label, prize = SCHEMES[name]
    sample = h("span.sample", h("i"), icon(prize) if prize else h("i"), data_scheme=name)
    how = h("small", icon("lock"), " ", _(HOW_TO_UNLOCK[prize])) if prize and is_locked else None
    return h(
        "button.swatch" + (".locked" if is_locked else ""),
        sample,
        h("span.words", h("span", _(label)), how),
        type="button",
        data_action="scheme",
        data_value=name,
        aria_pressed=name == chosen,
        aria_disabled=is_locked,
    )


def _look(name: str, chosen: str) -> Tree:
    sample = h("span.sample", lone_tile(8), lone_tile(64), data_look=name)
    words = h("span.words", _(LOOKS[name]))
    return h(
        "button.swatch",
        sample,
        words,
        type="button",
        data_action="look",
        data_value=name,
        aria_pressed=name == chosen,
    )


def _switch(name: str, is_on: bool) -> Tree:
    setting = _(SWITCHES[name])
    # Translators: a switch, such as "Sound: on". It must suit a setting of any gender or number.
    label = _("{setting}: on", setting=setting) if is_on else _("{setting}: off", setting=setting)
    face = (h("span", label), h("i.on" if is_on else "i"))
    return h("button.switch", *face, type="button", data_action="switch", data_value=name)


def _backup() -> Tree:
    actions = h(
        "div.actions",
        button(_("Export backup"), "export", symbol="download"),
        button(_("Import backup"), "pick", symbol="upload"),
    )
    as_text = h(
        "div.extras",
        button(_("Copy as text"), "export_text", ".quiet"),
        button(_("Paste a backup"), "paste", ".quiet"),
    )
    erase = button(_("Erase everything"), "ask_to_erase", ".quiet", "trash")
    about = h("p.muted", where_saves_live())
    return section(_("Backup"), about, actions, as_text, file_picker("backup_file"), erase)


def where_saves_live() -> str:
    return _("Your games and records are stored only on this device. A backup carries them to another.")


def _contact(url: str) -> Tree:
    face = (icon("mail"), h("span", _("Report a problem or suggest an idea")))
    return h("a.button", *face, href=url, target="_blank", rel="noopener noreferrer")
