"""Takes moves on the board that the boot script has painted, and notes them for the hand-over."""

import json
import time
from typing import Any

from twenty48.daily.calendar import check_open, daily_setup, day_at, parse_daily_score, parse_day
from twenty48.errors import fill
from twenty48.i18n.formats import formats_without_babel
from twenty48.i18n.languages import region_for
from twenty48.i18n.text import _, formats, number, use_catalog, use_formats
from twenty48.rules.position import Position, Setup, is_over, parse_setup, start, trace, walk
from twenty48_web.app.keys import key_action, swipe_direction
from twenty48_web.browser import bridge
from twenty48_web.browser.bridge import Js
from twenty48_web.components.board import speech
from twenty48_web.components.board.live import BoardView
from twenty48_web.markup.actions import MOVE, READ_BOARD, READ_ROW


def open_game(page: Js, screen_json: str) -> "OpeningGame":
    """boot/opening.js calls this. It raises for a link that only the whole game can answer."""
    screen = json.loads(screen_json)
    use_catalog(json.dumps(screen["messages"]).encode())
    use_formats(formats_without_babel(screen["formats"], region_for(screen["language"], screen["tags"])))
    if "day" not in screen:
        return OpeningGame(page, screen, parse_setup(screen["setup"]), "")
    day = parse_day(screen["day"])
    check_open(day, day_at(time.time()))
    return OpeningGame(page, screen, daily_setup(day), formats().short_day(day))


class OpeningGame:
    _position: Position

    def __init__(self, page: Js, screen: dict[str, Any], setup: Setup, day: str) -> None:
        self._page = page
        self._screen = screen
        self._board = BoardView(bridge.document.getElementById("app"))
        # A cached screen shows a saved game, and brings its position. A built one is empty.
        origin = list(screen.get("position") or start(setup))
        self._note: dict[str, Any] = {"setup": setup.name, "from": origin, "moves": "", "beat": 0}
        self._take_up(json.loads(page.readNote()))
        self._beat = max(self._note["beat"], parse_daily_score(screen["beat"]) if day else 0)
        self._note["beat"] = self._beat
        self._stages = screen["stages"].get("with a score to beat" if self._beat else "plain", {})
        self._values = {"day": day, "beat": number(self._beat)}
        self._show_stages()
        page.writeNote(json.dumps(self._note))

    def key(self, key: str, code: str) -> str:
        """The name and value of the key's action, with a space between, or "" if it has none."""
        action = key_action(key, code, lambda: self._screen.get("hasLetterKeys", True))
        return f"{action.name} {action.value or ''}" if action else ""

    def swipe(self, dx: float, dy: float, is_finished: bool) -> str:
        direction = swipe_direction(dx, dy, is_finished=is_finished)
        return f"{MOVE.name} {direction}" if direction else ""

    def perform(self, name: str, value: str) -> bool:
        """False if that action has to wait for the whole game."""
        cells, score, _moves = self._position
        if name == READ_BOARD.name:
            self._page.speak(f"{speech.rows_aloud(cells)} {speech.score_aloud(score)}")
        elif name == READ_ROW.name and int(value) <= self._setup.size:
            self._page.speak(speech.row_aloud(cells, int(value)))
        elif name == MOVE.name and not is_over(self._setup, cells):
            self._move(value)
        else:
            return False
        return True

    def _move(self, direction: str) -> None:
        if (note := json.loads(self._page.readNote())) and note["moves"] != self._note["moves"]:
            self._take_up(note)  # Another tab has moved.
        if motion := trace(self._setup, self._position, direction):
            self._position = motion.position
            self._note["moves"] += direction
            self._page.writeNote(json.dumps(self._note))
            self._board.animate(motion, self._best())
        self._page.speak(speech.move_aloud(motion) if motion else _("That move changes nothing."))
        self._show_stages()

    def _take_up(self, note: dict[str, Any] | None) -> None:
        """Goes on from the note of an earlier visit or another tab, if there is one."""
        self._note = note or self._note
        self._setup, (cells, score, moves) = parse_setup(self._note["setup"]), self._note["from"]
        self._position = Position(tuple(cells), score, moves)
        for position in walk(self._setup, self._position, self._note["moves"]):
            self._position = position
        self._board.jump(self._position, self._best())

    def _best(self) -> int | None:
        best = self._screen.get("best", 0)
        return None if best is None else int(max(best, self._position.score))

    def _show_stages(self) -> None:
        """The lines around the board change as the game's own view would change them."""
        cells, score, moves = self._position
        is_reached = (True, moves > 0, 0 < self._beat < score, is_over(self._setup, cells))
        for stage, is_due in zip(("new", "begun", "beaten", "over"), is_reached, strict=True):
            if is_due and stage in self._stages:
                values = {name: json.dumps(value)[1:-1] for name, value in self._values.items()}
                self._page.patch(fill(json.dumps(self._stages.pop(stage)), values))
