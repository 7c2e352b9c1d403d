"""`twenty48 export` and `twenty48 import`: the same backups as the browser game's."""

import sys
from argparse import Namespace

from twenty48.backup.contents import contents_of
from twenty48.backup.export import export_backup
from twenty48.backup.games import plan_games
from twenty48.backup.merge import merge_backup
from twenty48.backup.read import MOST_BYTES, read_backup
from twenty48.backup.wording import backup_figures, imported_line, unsaved_line
from twenty48.i18n.text import _
from twenty48.play.names import game_title
from twenty48.storage.entries import Trouble
from twenty48_console.arguments import UsageError
from twenty48_console.files import read_input, write_output
from twenty48_console.home import data_folder, open_session, open_store, saves_folder, warn_of
from twenty48_console.language import speak
from twenty48_console.lock import FolderLock
from twenty48_console.output import say, say_table


def export_to(options: Namespace) -> None:
    speak(options.lang, sys.stderr.encoding)
    store = open_store()
    with FolderLock(data_folder()).turn():
        store.check_readable()
        text = export_backup(open_session(store, _warn_of_loss).profile)
    write_output(options.file, text.encode())


def import_from(options: Namespace) -> None:
    speak(options.lang, sys.stdout.encoding)
    theirs = read_backup(read_input(options.file, MOST_BYTES))
    store = open_store()
    with FolderLock(data_folder()).turn():
        session = open_session(store, _warn_of_loss)
        clashes = plan_games(session.profile, theirs).clashes
        kept_settings, unsaved = merge_backup(session, theirs, replace_games=options.replace_games)
    store.flush()
    if unsaved:
        raise UsageError(f"{saves_folder()}: {unsaved_line(unsaved)}")
    say(imported_line(kept_settings))
    say_table(backup_figures(contents_of(theirs)))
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
