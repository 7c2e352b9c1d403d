"""Exporting, importing and erasing, as Settings offers them."""

from collections.abc import Callable

from twenty48.backup import file as backup_file
from twenty48.backup.merge import Clash, merge_backup, plan_games
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, number
from twenty48.pasted import is_blank
from twenty48.play.names import game_title
from twenty48.play.profile import Profile
from twenty48_web.components.controls import button, dialog, figures, or_cancel, question
from twenty48_web.markup.actions import AGREE, Action
from twenty48_web.markup.tree import Tree, h, view
from twenty48_web.shell.screen import Shell

KEEP_MINE = Action("keep_mine")
REPLACE_MINE = Action("replace_mine")


def paste_dialog() -> Tree:
    title = _("Paste a backup")
    field = h("textarea", id="pasted", rows=5, aria_label=title, spellcheck="false", dir="ltr")
    go_on = button(_("Import backup"), AGREE, ".primary")
    return dialog(title, field, or_cancel(go_on))


def contents_dialog(contents: tuple[tuple[str, str], ...]) -> Tree:
    return dialog(
        _("This backup holds"),
        figures(contents),
        h("p", _("Importing adds it to what you have. No record is lost.")),
        or_cancel(button(_("Import backup"), AGREE, ".primary")),
    )


def clash_dialog(clashes: tuple[Clash, ...]) -> Tree:
    answers = (button(_("Keep mine"), KEEP_MINE, ".primary"), button(_("Replace"), REPLACE_MINE))
    return dialog(
        _("Replace your games in progress?"),
        *map(_both_scores, clashes),
        or_cancel(*answers),
    )


def _both_scores(clash: Clash) -> Tree:
    ours, theirs = (number(game.position.score) for game in clash)
    scores = figures([(_("My score"), ours), (_("Score in the backup"), theirs)])
    return h("div.clash", h("h3", game_title(clash.ours)), scores)


def erase_dialog() -> Tree:
    detail = _("All games, records, crowns and settings on this device will be gone for good.")
    return question(_("Erase everything?"), detail, button(_("Erase everything"), AGREE, ".danger"))


_IMPORT_DIALOG = "import"


class Backups:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._session = shell.session
        self._files = shell.browser.files

    def export_file(self) -> None:
        text = backup_file.export_backup(self._session.profile)
        self._files.save(f"twenty48-backup-{self._session.host.today}.json", text, "application/json")

    def export_text(self) -> None:
        self._shell.sharing.copy("".join(backup_file.export_backup(self._session.profile).split()))

    async def open_file(self) -> None:
        self._offer(await self._files.picked(backup_file.MOST_BYTES))

    def ask_to_paste(self) -> None:
        self._shell.dialogs.open(_IMPORT_DIALOG, view(paste_dialog), {AGREE: self._read_pasted})

    def ask_to_erase(self) -> None:
        self._shell.dialogs.open("erase", view(erase_dialog), {AGREE: self._erase})

    def _read_pasted(self) -> None:
        text = self._shell.dialogs.text_entered()
        if is_blank(text):
            raise Twenty48Error("Paste the text of a backup first.")
        self._offer(text.encode(errors="replace"))

    def _offer(self, data: bytes) -> None:
        theirs = backup_file.read_backup(data)
        content = view(contents_dialog, tuple(backup_file.backup_figures(theirs)))
        self._shell.dialogs.open(_IMPORT_DIALOG, content, {AGREE: lambda: self._import(theirs)})

    def _import(self, theirs: Profile, agreed: tuple[Clash, ...] = ()) -> None:
        """Another tab may have played on since the player agreed. The question is then asked again."""
        clashes = tuple(plan_games(self._session.profile, theirs).clashes)
        if clashes in ((), agreed):
            self._merge(theirs, replace_games=True)
            return
        answers = {
            KEEP_MINE: lambda: self._merge(theirs, replace_games=False),
            REPLACE_MINE: lambda: self._import(theirs, clashes),
        }
        self._shell.dialogs.open(_IMPORT_DIALOG, view(clash_dialog, clashes), answers)

    def _merge(self, theirs: Profile, *, replace_games: bool) -> None:
        kept_settings, unsaved = merge_backup(self._session.profile, theirs, replace_games=replace_games)
        if unsaved:
            self._shell.tasks.spawn(self._announce(lambda: backup_file.unsaved_line(unsaved), "info"))
        else:
            self._shell.tasks.spawn(self._announce(lambda: backup_file.imported_line(kept_settings), "check"))

    def _erase(self) -> None:
        self._session.profile.entries.erase()
        self._shell.tasks.spawn(self._announce(lambda: _("Everything was erased."), "check"))

    async def _announce(self, words: Callable[[], str], symbol: str) -> None:
        """The new profile may have another language, and the words are in that."""
        self._shell.dialogs.close_all()
        self._shell.browser.store.announce_replacement()
        try:
            await self._shell.appearance.follow_settings()
        finally:
            self._shell.toasts.answer(words(), symbol)
