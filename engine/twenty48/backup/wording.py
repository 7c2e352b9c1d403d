"""What the player is told after an import."""

from collections.abc import Iterable

from twenty48.backup.contents import Contents
from twenty48.i18n.text import _, number
from twenty48.settings import SETTING_NAMES
from twenty48.storage.entries import EXPENDABLE


def imported_line(kept_settings: Iterable[str]) -> str:
    names = ", ".join(_(SETTING_NAMES[name]) for name in kept_settings if name in SETTING_NAMES)
    if not names:
        return _("Backup imported.")
    # Translators: {settings} is a list such as "Theme, Sound".
    return _("Backup imported. Your own settings were kept: {settings}.", settings=names)


def unsaved_line(keys: Iterable[str]) -> str:
    parts = ", ".join(sorted(set(map(_part_name, keys))))
    # Translators: {parts} is a list such as "Games in progress, Records".
    return _("Storage is blocked or full, so these were not saved: {parts}. Keep the backup.", parts=parts)


def _part_name(key: str) -> str:
    if key.startswith(("game.", "moves.")):
        return _("Games in progress")
    if key.startswith(EXPENDABLE):
        # Translators: a plural noun; recordings of games.
        return _("Replays")
    if key == "settings":
        return _("Settings")
    # Translators: a player's best scores, crowns and statistics.
    return _("Records")


def backup_figures(contents: Contents) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(contents.overall.games)),
        (_("Best score"), number(contents.overall.best)),
        (_("Daily boards finished"), number(contents.overall.dailies)),
        (_("Games in progress"), number(contents.games_in_hand)),
    ]
