"""Settings: the theme, the language, the switches, and the way to backups."""

from collections.abc import Sequence

from twenty48.i18n.text import N_, _, game_name
from twenty48.play import overview
from twenty48.play.names import SCHEME_NAMES
from twenty48.settings import SCHEMES, SETTING_NAMES, Settings
from twenty48_web.browser.site import About
from twenty48_web.components import controls
from twenty48_web.components.board.view import lone_tile
from twenty48_web.components.controls import button, control, icon, section, segments, sheet, switch
from twenty48_web.components.phrases import where_saves_live
from twenty48_web.features.settings.backups import Backups
from twenty48_web.markup.actions import FILE_PICKED, PICK_FILE, Action, Choice
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Screen, Shell

CHOOSE_SCHEME = Choice("scheme", str)
CHOOSE_LOOK = Choice("look", str)
CHOOSE_SPEED = Choice("speed", str)
FLIP = Choice("switch", str)
EXPORT_FILE = Action("export")
EXPORT_TEXT = Action("export_text")
PASTE = Action("paste")
PROTECT = Action("protect")
ERASE = Action("ask_to_erase")

# Translators: a look for the tiles.
_LOOKS = {"bright": N_("Bright"), "pastel": N_("Pastel"), "neon": N_("Neon")}
# Translators: a speed of animation.
_SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
_SWITCHES = ("zip", "sound", "vibration", "hints", "clock", "arrows", "letter_keys")
_HOW_TO_UNLOCK = {
    "pumpkin": N_("Finish a daily board from 26 October to 1 November."),
    "present": N_("Finish a daily board from 21 to 27 December."),
}


class SettingsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        profile, backups = self.profile, Backups(shell)
        self.on_choice(
            CHOOSE_SCHEME, lambda name: self._change(scheme=name) if name in self._unlocked() else None
        )
        self.on_choice(CHOOSE_LOOK, lambda name: self._change(look=name))
        self.on_choice(CHOOSE_SPEED, lambda name: self._change(speed=name))
        self.on_choice(FLIP, lambda name: self._change(**{name: not getattr(profile.settings, name)}))
        self.on(controls.FLIP_GUARD, lambda: self._change(corner_guard=not profile.settings.corner_guard))
        self.on(EXPORT_FILE, backups.export_file)
        self.on(EXPORT_TEXT, backups.export_text)
        self.on(FILE_PICKED, lambda: shell.tasks.spawn(backups.open_file()))
        self.on(PASTE, backups.ask_to_paste)
        self.on(PROTECT, lambda: shell.tasks.spawn(self._protect()))
        self.on(ERASE, backups.ask_to_erase)

    def view(self) -> View:
        settings, language = self.profile.settings, self.shell.appearance.language
        device, about = self.shell.browser.device, self.shell.browser.site.about
        can_vibrate, can_protect = device.can_vibrate, device.prompts_to_persist
        return view(settings_screen, settings, language, self._unlocked(), can_vibrate, can_protect, about)

    def _change(self, **changes: object) -> None:
        self.profile.change_settings(**changes)
        self.shell.appearance.apply_theme()

    def _unlocked(self) -> tuple[str, ...]:
        return tuple(overview.unlocked_schemes(overview.measures(self.profile)))

    async def _protect(self) -> None:
        if await self.shell.browser.device.ask_to_persist():
            self.shell.toasts.answer(_("This browser will keep your saves."), "check")
        else:
            self.shell.toasts.answer(_("This browser made no promise. Make a backup now and then."))


def settings_screen(
    settings: Settings,
    language: str,
    unlocked: Sequence[str],
    can_vibrate: bool,
    can_protect: bool,
    about: About,
) -> Tree:
    in_order = sorted(SCHEMES, key=lambda name: name not in unlocked)
    schemes = (_scheme(name, settings.scheme, is_locked=name not in unlocked) for name in in_order)
    looks = (_look(name, settings.look) for name in _LOOKS)
    names = (name for name in _SWITCHES if name != "vibration" or can_vibrate)
    switches = (switch(_(SETTING_NAMES[name]), FLIP(name), getattr(settings, name)) for name in names)
    speeds = {name: _(label) for name, label in _SPEEDS.items()}
    return sheet(
        _("Settings"),
        h("div.card.language", h("h2", _("Language")), controls.language_button(language)),
        section(
            _("Theme"),
            h("div.swatches", *schemes, role="group", aria_label=_("Theme")),
            h("h3", _("Tiles")),
            h("div.swatches", *looks, role="group", aria_label=_("Tiles")),
        ),
        h(
            "div.card",
            h("div.switches", *switches, controls.guard_switch(settings.corner_guard)),
            h("h2", _("Animation speed")),
            segments(_("Animation speed"), CHOOSE_SPEED, speeds, settings.speed),
        ),
        _backup(can_protect),
        _about(about),
    )


def _scheme(name: str, chosen: str, *, is_locked: bool) -> Tree:
    label, prize = SCHEME_NAMES[name], SCHEMES[name]
    sample = h("span.sample", h("i"), icon(prize) if prize else h("i"), data_scheme=name)
    how = h("small", icon("lock"), " ", _(_HOW_TO_UNLOCK[prize])) if prize and is_locked else None
    return control(
        ".swatch" + (".locked" if is_locked else ""),
        CHOOSE_SCHEME(name),
        sample,
        h("span.words", h("span", _(label)), how),
        aria_pressed=name == chosen,
        aria_disabled=is_locked,
    )


def _look(name: str, chosen: str) -> Tree:
    sample = h("span.sample", lone_tile(8), lone_tile(64), data_look=name)
    words = h("span.words", _(_LOOKS[name]))
    return control(".swatch", CHOOSE_LOOK(name), sample, words, aria_pressed=name == chosen)


def _backup(offers_protection: bool) -> Tree:
    actions = h(
        "div.actions",
        button(_("Export backup"), EXPORT_FILE, symbol="download"),
        button(_("Import backup"), PICK_FILE, symbol="upload"),
    )
    as_text = h(
        "div.extras",
        button(_("Copy as text"), EXPORT_TEXT, ".quiet"),
        button(_("Paste a backup"), PASTE, ".quiet"),
    )
    erase = button(_("Erase everything"), ERASE, ".quiet", "trash")
    about = h("p.muted", where_saves_live())
    why = h("p.muted", _("A browser that runs short of space may clear saves, unless it is asked not to."))
    protect = button(_("Protect my saves"), PROTECT, ".quiet", "lock")
    return section(
        _("Backup"),
        about,
        actions,
        as_text,
        controls.file_picker(),
        *([why, protect] if offers_protection else []),
        erase,
    )


def _about(about: About) -> Tree:
    contact = _("Report a problem or suggest an idea")
    return section(
        game_name(),
        h("p.muted", _("Version {version}", version=about.version)),
        _external_link(contact, about.contact_url, symbol="mail") if about.contact_url else None,
        h(
            "div.actions",
            # Translators: a link to the legal terms of the software that the game uses.
            _external_link(_("Licences"), "NOTICES.txt"),
            _external_link(_("Source code"), about.source_url) if about.source_url else None,
            _external_link(_("Privacy policy"), about.privacy_url) if about.privacy_url else None,
        ),
    )


def _external_link(label: str, url: str, symbol: str = "") -> Tree:
    face = (icon(symbol) if symbol else None, h("span", label))
    return h("a.button", *face, href=url, target="_blank", rel="noopener noreferrer")
