"""Sharing: the system's share sheet, else the clipboard, else text to select."""

from collections.abc import Awaitable

from twenty48.i18n.text import _
from twenty48.play.links import Link, ToReplay, ToStatistics, fits_a_link
from twenty48.play.replay_files import replay_file
from twenty48.rules.recording import Recording
from twenty48_web.ui.platform.files import Files
from twenty48_web.ui.platform.share import Outbox, Outcome
from twenty48_web.ui.shell.screen import Shell
from twenty48_web.views.notices import copy_box
from twenty48_web.views.tree import view


class Sharing:
    """Call its methods straight from the click, since browsers allow sharing and copying only there."""

    def __init__(self, shell: Shell, outbox: Outbox, files: Files) -> None:
        self._shell = shell
        self._outbox = outbox
        self._files = files

    def share(self, words: str, link: Link) -> None:
        url = self._shell.address.url(link)
        self._shell.tasks.spawn(self._finish_sharing(self._outbox.share(words, url), f"{words} {url}"))

    def share_replay(self, words: str, recording: Recording, score: int) -> None:
        if fits_a_link(recording):
            self.share(words, ToReplay(recording))
        else:
            # Translators: the first line of a replay file. Use your words for that button.
            how = _("To watch this game of Twenty48, go to this address and choose “Open a replay file”:")
            text = f"{how}\n{self._shell.address.url(ToStatistics())}\n\n{replay_file(recording)}"
            self._files.save(f"twenty48-replay-{score}.txt", text, "text/plain")
            self._shell.notices.answer(_("This game is too long for a link, so it was saved as a file."))

    def copy(self, text: str) -> None:
        self._shell.tasks.spawn(self._finish_copying(self._outbox.copy(text), text))

    async def _finish_sharing(self, sharing: Awaitable[Outcome], text: str) -> None:
        if await sharing is Outcome.REFUSED:
            await self._finish_copying(self._outbox.copy(text), text)

    async def _finish_copying(self, copying: Awaitable[Outcome], text: str) -> None:
        if await copying is Outcome.DONE:
            self._shell.notices.answer(_("Copied to the clipboard."), "check")
        else:
            self._shell.boxes.open("copy", view(copy_box, text))
            self._shell.boxes.select_text()
