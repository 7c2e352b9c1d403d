"""Sharing text, links and games: the system's share sheet, else the clipboard, else text to select."""

from collections.abc import Awaitable
from datetime import date
from zlib import crc32

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import BETWEEN, _
from twenty48.play.figures import result_facts
from twenty48.play.game import Game
from twenty48.play.session import Session
from twenty48.rules.recording import Recording, decode, encode
from twenty48.sharing.daily_results import best_result, result_of_game, share_text
from twenty48.sharing.links import GameKey, Link, ToReplay, ToReview, ToStatistics, fits_a_link
from twenty48.sharing.replay_files import replay_file
from twenty48_web.browser.sharing import Files, Outcome, ShareSheet
from twenty48_web.browser.storage import WebStore
from twenty48_web.components.controls import close_button, dialog
from twenty48_web.markup.tree import Tree, h, view
from twenty48_web.shell.router import Router
from twenty48_web.shell.screen import Shell

_NOTE = "long-replay"


class LongGames:
    """Keeps games that are too long for a link in the tab's storage. The link carries a key instead."""

    def __init__(self, tab_store: WebStore) -> None:
        self._tab_store = tab_store
        self._codes: dict[str, str] = {}
        """A copy in memory, for a tab whose storage is blocked or full."""

    def for_a_link(self, recording: Recording) -> Recording | GameKey:
        if fits_a_link(recording):
            return recording
        code = encode(recording)
        key = GameKey(f"{crc32(code.encode()):08x}")
        self._codes[key.name] = code
        self._tab_store.note(_NOTE + key.name, {"code": code})
        return key

    def from_a_link(self, game: Recording | GameKey) -> Recording:
        if isinstance(game, Recording):
            return game
        note = self._tab_store.read_note(_NOTE + game.name) or {}
        return decode(self._codes.get(game.name) or str(note.get("code", "")))


def copy_dialog(text: str) -> Tree:
    title = _("Copy this text")
    field = h("textarea", text, id="to-copy", readonly=True, rows=5, aria_label=title, dir="auto")
    return dialog(title, field, h("div.actions", close_button()))


class Sharing:
    """Call its methods straight from the click, since browsers allow sharing and copying only there."""

    def __init__(self, shell: Shell, share_sheet: ShareSheet, files: Files) -> None:
        self._shell = shell
        self._share_sheet = share_sheet
        self._files = files

    def share(self, words: str, link: Link) -> None:
        url = self._shell.router.url(link)
        self._shell.tasks.spawn(self._finish_sharing(self._share_sheet.share(words, url), f"{words} {url}"))

    def share_replay(self, words: str, recording: Recording, score: int) -> None:
        if fits_a_link(recording):
            self.share(words, ToReplay(recording))
        else:
            # Translators: the first line of a replay file. Use your words for that button.
            how = _("To watch this game of Twenty48, go to this address and choose “Open a replay file”:")
            text = f"{how}\n{self._shell.router.url(ToStatistics())}\n\n{replay_file(recording)}"
            self._files.save(f"twenty48-replay-{score}.txt", text, "text/plain")
            self._shell.toasts.answer(_("This game is too long for a link, so it was saved as a file."))

    def copy(self, text: str) -> None:
        self._shell.tasks.spawn(self._finish_copying(self._share_sheet.copy(text), text))

    async def _finish_sharing(self, sharing: Awaitable[Outcome], text: str) -> None:
        if await sharing is Outcome.REFUSED:
            await self._finish_copying(self._share_sheet.copy(text), text)

    async def _finish_copying(self, copying: Awaitable[Outcome], text: str) -> None:
        if await copying is Outcome.DONE:
            self._shell.toasts.answer(_("Copied to the clipboard."), "check")
        else:
            self._shell.dialogs.open("copy", view(copy_dialog, text))
            self._shell.dialogs.select_text()


class GameSharing:
    def __init__(self, router: Router, session: Session, sharing: Sharing, long_games: LongGames) -> None:
        self._router = router
        self._session = session
        self._sharing = sharing
        self._long_games = long_games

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
        self._sharing.share(share_text(result), result.link)

    def share_own_game(self, game: Game) -> None:
        score = game.position.score
        words = _("I scored {score} in Twenty48. Watch my game, then try to beat it!", score=score)
        facts = BETWEEN.join(result_facts(game.position.cells, without_undo=not game.attempt.undos_used))
        self._sharing.share_replay(f"{facts}\n{words}", self.recording_of(game), score)

    def share_replay(self, recording: Recording, score: int) -> None:
        """A replay may be anyone's, so its words claim nothing."""
        self._sharing.share_replay(_("Watch this game of Twenty48, then try to beat it!"), recording, score)

    def replay(self, recording: Recording) -> None:
        self._router.go(ToReplay(self._long_games.for_a_link(recording)))

    def review(self, recording: Recording) -> None:
        self._session.check_coach_allowed(recording.setup)
        self._router.go(ToReview(self._long_games.for_a_link(recording)))


def found(recording: Recording | None) -> Recording:
    if recording is None:
        raise Twenty48Error("Some moves of this game were lost, so it has no replay.")
    return recording
