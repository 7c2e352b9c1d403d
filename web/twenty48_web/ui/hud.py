"""Everything on the game screen that changes in play. Each part is written only when it has changed."""

import asyncio

from twenty48.play.mascot import Mood
from twenty48.play.session import Session
from twenty48_web.ui import browser
from twenty48_web.ui.board import BoardView, Counter
from twenty48_web.ui.pen import Pen
from twenty48_web.views import game as views
from twenty48_web.views.tree import Tree
from twenty48_web.views.zip import zip_button

_WAVE_SECONDS = 3.5


class Hud:
    """Takes over a game screen that has just been drawn."""

    def __init__(self, session: Session) -> None:
        self.board = BoardView(session.game.position)
        self._session = session
        self._pen = Pen()
        self._best = Counter(self._pen, "best", session.best)
        self._undo = views.undo_state(session)
        self._lines = {"subtitle": views.subtitle(session), "status": views.status(session)}
        self._said: str | None = None

    def update(self) -> None:
        session = self._session
        self._best.set(session.best)
        self._pen.flush()
        self._write("subtitle", views.subtitle(session))
        self._write("status", self._said or views.status(session))
        undo = views.undo_state(session)
        if undo != self._undo:
            self._undo = undo
            control = browser.find("undo")
            control.setAttribute("data-value", undo.left)
            browser.find("undos-left").textContent = views.undos_left_words(undo.left)
            control.setAttribute("aria-disabled", not undo.is_usable)
            browser.find("undo-badge").textContent = views.undo_badge(undo)

    def say(self, line: str | None) -> None:
        """Put a line under the board, or with None give the place back."""
        self._said = line
        self.update()

    def advise(self, line: str | None, marks: Tree | str) -> None:
        browser.draw(browser.find("advice"), marks)
        self.say(line)

    def bring_zip(self, mood: Mood, *, beside_box: bool) -> None:
        self.dismiss_zip()
        place = browser.find("box-visitor" if beside_box else "visitor")
        browser.draw(place, zip_button(mood))
        if not beside_box:
            asyncio.get_event_loop().call_later(_WAVE_SECONDS, place.firstChild.remove)

    def dismiss_zip(self) -> None:
        if robot := browser.find("zip"):
            had_focus = robot == browser.document.activeElement
            robot.remove()
            if had_focus:
                browser.focus(browser.find("box-title") or browser.find("board"))

    def _write(self, element_id: str, line: str) -> None:
        # A cancelled hint may finish after its screen has gone.
        if line != self._lines[element_id] and (element := browser.find(element_id)):
            self._lines[element_id] = element.textContent = line
