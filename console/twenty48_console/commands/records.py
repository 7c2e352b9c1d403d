"""`twenty48 stats`, `export` and `import`: showing the player's records, and moving them in backups."""

import os
import sys
from argparse import Namespace
from itertools import groupby

from twenty48.backup import file as backup_file
from twenty48.backup.merge import holds_more, merge_backup, plan_games
from twenty48.errors import Twenty48Error
from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.text import _, formats, number, use_formats
from twenty48.play import overview
from twenty48.play.modes import CATEGORIES, DAILY
from twenty48.play.names import (
    achievement_name,
    category_figures,
    category_name,
    game_title,
    left_out_line,
    overall_figures,
    streak_line,
)
from twenty48.play.profile import Profile
from twenty48.play.session import Session
from twenty48.records.achievements import ACHIEVEMENTS
from twenty48.storage.entries import Trouble
from twenty48_console.arguments import STANDARD_STREAM, UsageError
from twenty48_console.files import read_input, write_output
from twenty48_console.language import use_language
from twenty48_console.saves import SavesLock, open_session, open_store, warn_of
from twenty48_console.text import say, say_table


def stats(options: Namespace) -> None:
    use_formats(BabelFormats(*use_language(options.lang, sys.stdout.encoding)))
    store = open_store()
    with SavesLock():
        store.check_readable()
        session = open_session(store)
    say(_("Overall"))
    say_table(overall_figures(overview.overall_statistics(session.profile)))
    say("  " + left_out_line(is_overall=True))
    say()
    _say_boards(session.profile)
    say()
    _say_crowns(session)
    say()
    _say_achievements(session.profile)


def _say_boards(profile: Profile) -> None:
    categories = {
        category: dict(category_figures(overview.category_statistics(profile, category)))
        for category in CATEGORIES
    }
    rows = [(category_name(category), *figures.values()) for category, figures in categories.items()]
    say(_("Statistics"))
    say_table([("", *categories[DAILY.name]), *rows])


def _say_crowns(session: Session) -> None:
    say(category_name(DAILY.name))
    say("  " + streak_line(session.profile.days.crowns().streak(session.host.today)))
    for month, days in groupby(session.profile.days.crowns().days(), key=formats().month):
        say(f"  {month}: " + " ".join(str(day.day) for day in days))


def _say_achievements(profile: Profile) -> None:
    measures = overview.measures(profile)
    rows = []
    for achievement in ACHIEVEMENTS:
        reached = min(measures.get(achievement.measure, 0), achievement.target)
        mark = "[x]" if reached == achievement.target else "[ ]"
        shown = str if achievement.measure == "tile" else number
        progress = f"{shown(reached)} / {shown(achievement.target)}"
        rows.append((f"{mark} {achievement_name(achievement)}", progress))
    say(_("Achievements"))
    say_table(rows)


def export_to(options: Namespace) -> None:
    use_language(options.lang, sys.stderr.encoding)
    store = open_store()
    with SavesLock():
        store.check_readable()
        profile = open_session(store, _warn_of_loss).profile
        text = backup_file.export_backup(profile)
        if not options.force and _would_be_lost(options.file, profile):
            raise UsageError(
                f"{options.file} holds something that your saves lack. To replace it, add --force."
            )
    write_output(options.file, text.encode())


def _would_be_lost(path: str, profile: Profile) -> bool:
    """Any file but an empty one, or a backup of which the profile has everything."""
    if path == STANDARD_STREAM or not os.path.isfile(path) or not os.path.getsize(path):
        return False
    try:
        return holds_more(profile, backup_file.read_backup(read_input(path, backup_file.MOST_BYTES)))
    except Twenty48Error:
        return True


def import_from(options: Namespace) -> None:
    use_language(options.lang, sys.stdout.encoding)
    theirs = backup_file.read_backup(read_input(options.file, backup_file.MOST_BYTES))
    store = open_store()
    with SavesLock():
        session = open_session(store, _warn_of_loss)
        clashes = plan_games(session.profile, theirs).clashes
        kept_settings, unsaved = merge_backup(session.profile, theirs, replace_games=options.replace_games)
    store.flush()
    if unsaved:
        raise UsageError(f"{store.folder}: {backup_file.unsaved_line(unsaved)}")
    say(backup_file.imported_line(kept_settings))
    say_table(backup_file.backup_figures(theirs))
    if clashes and not options.replace_games:
        boards = ", ".join(game_title(clash.ours) for clash in clashes)
        # Translators: {boards} is a list such as "4×4, Cascade"; {option} is a command-line option.
        kept = _(
            "Your own games were kept: {boards}. To take the backup’s, add {option}.",
            boards=boards,
            option="--replace-games",
        )
        say(kept)


def _warn_of_loss(trouble: Trouble) -> None:
    """An export needs no room, an import names what it could not save, and both refuse a newer save."""
    if trouble in (Trouble.DAMAGED, Trouble.REPLAYS_LOST):
        warn_of(trouble)
