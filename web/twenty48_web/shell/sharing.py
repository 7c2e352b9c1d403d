"""Sharing text, links and games: the system's share sheet, else the clipboard, else text to select."""

from collections.abc import Awaitable
from datetime import date
from zlib import crc32

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import BETWEEN, _
from twenty48.play.game import Game
from twenty48.play.names import result_facts
from twenty48.play.session import Session
from twenty48.rules.recording import Recording, decode, encode
from twenty48.sharing.daily_results import best_result, result_of_game, share_text
from twenty48.sharing.links import GameKey, Link, ToReplay, ToReview, ToStatistics, fits_a_link, replay_file
from twenty48_web.browser.sharing import Outcome
from twenty48_web.components.controls import dialog, or_close
from twenty48_web.markup.tree import Tree, h, view
from twenty48_web.shell.adapters import Browser
from twenty48_web.shell.dialogs import Dialogs
from twenty48_web.shell.router import Router
from twenty48_web.shell.tasks import Tasks
from twenty48_web.shell.toasts import Toasts

_NOTE = "long-replay"


def copy_dialog(text: str) -> Tree:
    title = _("Copy this text")
    field = h("textarea", text, id="to-copy", readonly=True, rows=5, aria_label=title, dir="auto")
    return dialog(title, field, or_close())


class Sharing:
    """Call its methods straight from the click, since browsers allow sharing and copying only there."""

    def __init__(
        self,
        browser: Browser,
        session: Session,
        router: Router,
        dialogs: Dialogs,
        toasts: Toasts,
        tasks: Tasks,
    ) -> None:
        self._browser, self._session, self._router = browser, session, router
        self._dialogs, self._toasts, self._tasks = dialogs, toasts, tasks
        self._codes: dict[str, str] = {}
        """The games too long for a link, in case the tab's storage is blocked or full."""

    def share(self, words: str, link: Link) -> None:
        url = self._router.url(link)
        self._tasks.spawn(self._finish_sharing(self._browser.share_sheet.share(words, url), f"{words} {url}"))

    def _share_game(self, words: str, recording: Recording, score: int) -> None:
        if fits_a_link(recording):
            self.share(words, ToReplay(recording))
        else:
            # Translators: the first line of a replay file. Use your words for that button.
            how = _("To watch this game of Twenty48, go to this address and choose “Open a replay file”:")
            text = f"{how}\n{self._router.url(ToStatistics())}\n\n{replay_file(recording)}"
            self._browser.files.save(f"twenty48-replay-{score}.txt", text, "text/plain")
            self._toasts.answer(_("This game is too long for a link, so it was saved as a file."))

    def copy(self, text: str) -> None:
        self._tasks.spawn(self._finish_copying(self._browser.share_sheet.copy(text), text))

    def recording_of(self, game: Game) -> Recording:
        return found(self._session.profile.games.recording(game))

    def share_day(self, shown: Game | date) -> None:
        """Shares a daily game as it stands, or a day's best."""
        profile, today = self._session.profile, self._session.host.today
        result = (
            best_result(profile, shown, today)
            if isinstance(shown, date)
            else result_of_game(profile, shown, today)
        )
        self.share(share_text(result), result.link)

    def share_own_game(self, game: Game) -> None:
        score = game.position.score
        words = _("I scored {score} in Twenty48. Watch my game, then try to beat it!", score=score)
        facts = BETWEEN.join(result_facts(game.position.cells, without_undo=not game.attempt.undos_used))
        self._share_game(f"{facts}\n{words}", self.recording_of(game), score)

    def share_replay(self, recording: Recording, score: int) -> None:
        """A replay may be anyone's, so its words claim nothing."""
        self._share_game(_("Watch this game of Twenty48, then try to beat it!"), recording, score)

    def replay(self, recording: Recording) -> None:
        self._router.go(ToReplay(self._for_a_link(recording)))

    def review(self, recording: Recording) -> None:
        self._session.check_coach_allowed(recording.setup)
        self._router.go(ToReview(self._for_a_link(recording)))

    def _for_a_link(self, recording: Recording) -> Recording | GameKey:
        """A game too long for a link is kept in the tab's storage, and the link carries a key."""
        if fits_a_link(recording):
            return recording
        code = encode(recording)
        key = GameKey(f"{crc32(code.encode()):08x}")
        self._codes[key.name] = code
        self._browser.tab_store.note(_NOTE + key.name, {"code": code})
        return key

    def from_a_link(self, game: Recording | GameKey) -> Recording:
        if isinstance(game, Recording):
            return game
        note = self._browser.tab_store.read_note(_NOTE + game.name) or {}
        return decode(self._codes.get(game.name) or str(note.get("code", "")))

    async def _finish_sharing(self, sharing: Awaitable[Outcome], text: str) -> None:
        if await sharing is Outcome.REFUSED:
            await self._finish_copying(self._browser.share_sheet.copy(text), text)

    async def _finish_copying(self, copying: Awaitable[Outcome], text: str) -> None:
        if await copying is Outcome.DONE:
            self._toasts.answer(_("Copied to the clipboard."), "check")
        else:
            self._dialogs.open("copy", view(copy_dialog, text))
            self._dialogs.select_text()


def found(recording: Recording | None) -> Recording:
    if recording is None:
        raise Twenty48Error("Some moves of this game were lost, so it has no replay.")
    return recording
