"""Settings, with backups."""

from twenty48.backup import backup
from twenty48.i18n.text import _
from twenty48.play import overview
from twenty48.saves.profile import Profile
from twenty48_web.ui import browser, files, next_start, sharing
from twenty48_web.ui.screen import Screen
from twenty48_web.views import backup as boxes
from twenty48_web.views.settings import settings_screen
from twenty48_web.views.tree import Tree


class SettingsScreen(Screen):
    _offered: Profile
    """The backup that the player is being asked about."""

    def tree(self) -> Tree:
        return settings_screen(self.page.settings, self._unlocked(), self.page.config["contactUrl"])

    def on_scheme(self, name: str) -> None:
        if name in self._unlocked():
            self._change(scheme=name)

    def on_look(self, name: str) -> None:
        self._change(look=name)

    def on_speed(self, name: str) -> None:
        self._change(speed=name)

    def on_switch(self, name: str) -> None:
        self._change(**{name: not getattr(self.page.settings, name)})

    def on_export(self, _value: str) -> None:
        text = backup.export_backup(self.session.profile)
        files.save_file(f"twenty48-backup-{self.session.today}.json", text, "application/json")

    def on_export_text(self, _value: str) -> None:
        sharing.copy(self, "".join(backup.export_backup(self.session.profile).split()))

    def on_pick(self, _value: str) -> None:
        files.open_picker()

    def on_backup_file(self, _value: str) -> None:
        self.spawn(self._open_file())

    def on_paste(self, _value: str) -> None:
        self.page.boxes.open("import", boxes.paste_box())

    def on_import_pasted(self, _value: str) -> None:
        self._offer(browser.find("pasted").value.encode(errors="replace"))

    def on_confirm_import(self, _value: str) -> None:
        contents = backup.contents(self.session, self._offered)
        if contents.clashes:
            self.page.boxes.open("import", boxes.clash_box(contents))
        else:
            self.on_merge("keep")

    def on_merge(self, games: str) -> None:
        backup.merge_backup(self.session, self._offered, replace_games=games == "replace")
        self._show_new_profile(_("Backup imported."))
        self.page.background.secure_storage()

    def on_ask_to_erase(self, _value: str) -> None:
        self.page.boxes.open("erase", boxes.erase_box())

    def on_erase(self, _value: str) -> None:
        self.session.profile.entries.erase()
        self._show_new_profile(_("Everything was erased."))

    async def _open_file(self) -> None:
        self._offer(await files.picked_file(backup.MOST_BYTES))

    def _offer(self, data: bytes) -> None:
        self._offered = backup.read_backup(data)
        self.page.boxes.open("import", boxes.contents_box(backup.contents(self.session, self._offered)))

    def _show_new_profile(self, notice: str) -> None:
        self.page.boxes.close_all()
        next_start.forget_pictures(self.page.store)
        self._change()
        self.page.notices.show(notice, "check")

    def _change(self, **changes: object) -> None:
        self.page.change_settings(**changes)
        self.draw()

    def _unlocked(self) -> list[str]:
        return overview.unlocked_schemes(overview.measures(self.session.profile))
