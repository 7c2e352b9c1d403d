"""What the player is told of a backup, before an import and after it."""

from collections.abc import Iterable

from twenty48.i18n.text import _, number
from twenty48.learn.course import COURSE
from twenty48.learn.moments import unsolved_moments
from twenty48.play.overview import overall_statistics
from twenty48.play.profile import Profile
from twenty48.sandbox.sandbox import SANDBOXES
from twenty48.settings import SETTING_NAMES, SETTINGS
from twenty48.storage.entries import REPLAYS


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
    if key.startswith(REPLAYS):
        # Translators: a plural noun; recordings of games.
        return _("Replays")
    if key == "settings":
        return _("Settings")
    # Translators: a player's best scores, crowns and statistics.
    return _("Records")


def backup_figures(backup: Profile) -> list[tuple[str, str]]:
    """Only what is there."""
    overall = overall_statistics(backup)
    counts = {
        _("Games played"): overall.games,
        _("Best score"): overall.best,
        _("Daily boards finished"): overall.dailies,
        _("Games in progress"): sum(game.is_under_way for game in backup.games.all()),
        _("Drills passed"): sum(backup.read(COURSE).passed.values()),
        _("Your moments"): len(unsolved_moments(backup)),
        _("Sandbox"): len(backup.read_all(SANDBOXES)),
    }
    there = [(label, number(count)) for label, count in counts.items() if count]
    return there or [(_("Settings"), number(len(backup.read(SETTINGS).keys() & SETTING_NAMES)))]
