"""`twenty48 export` and `twenty48 import`: the same backups as the browser game's."""

import sys
from argparse import Namespace

from twenty48.backup.contents import contents_of
from twenty48.backup.export import export_backup
from twenty48.backup.merge import merge_backup
from twenty48.backup.read import MOST_BYTES, read_backup
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _
from twenty48.saves.entries import Trouble
from twenty48.wording.figures import backup_figures
from twenty48.wording.names import slot_name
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
        text = export_backup(open_session(store, _warn_of_damage).profile)
    write_output(options.file, text.encode())


def import_from(options: Namespace) -> None:
    speak(options.lang, sys.stdout.encoding)
    theirs = read_backup(read_input(options.file, MOST_BYTES))
    store = open_store()
    with FolderLock(data_folder()).turn():
        session = open_session(store, _stop_unless_saving)
        contents = contents_of(theirs, session.profile)
        merge_backup(session, theirs, replace_games=options.replace_games)
    store.flush()
    say(_("Backup imported."))
    say_table(backup_figures(contents))
    if contents.clashes and not options.replace_games:
        boards = ", ".join(dict.fromkeys(map(slot_name, contents.clashes)))
        # Translators: {boards} is a list such as "4×4, Cascade"; {option} is a command-line option.
        kept = _(
            "Your own games were kept: {boards}. To take the backup’s, add {option}.",
            boards=boards,
            option="--replace-games",
        )
        say(kept)


def _warn_of_damage(trouble: Trouble) -> None:
    """A backup needs no room in the data folder, and the engine itself refuses a newer save."""
    if trouble is Trouble.DAMAGED:
        warn_of(trouble)


def _stop_unless_saving(trouble: Trouble) -> None:
    if trouble is Trouble.CANNOT_SAVE:
        raise Twenty48Error("Cannot save in {folder}: it is blocked or full.", folder=saves_folder())
    _warn_of_damage(trouble)
