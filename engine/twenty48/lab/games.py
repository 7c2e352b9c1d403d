"""The page's end of a bot's games. It believes nothing: it plays each move itself, and keeps the score."""

from contextlib import suppress

from twenty48.bots.faults import Fault, Kind, one_line
from twenty48.rules.board import DIRECTIONS
from twenty48.rules.history import History
from twenty48.rules.position import Setup, is_over, legal_moves, try_move
from twenty48.rules.rulesets import CLASSIC
from twenty48.storage.fields import whole

TEST_SEEDS = range(20)
MOVE_SECONDS = 5
LOAD_SECONDS = 60
"""For the top level of the file. Each print starts them anew, so training that reports progress can go on."""
MOST_PRINTED_A_GAME = 100_000
MOST_PRINTED_A_MOVE = 2000

_MOVES_IN_OUTPUT = 20
_LETTERS_IN_OUTPUT = 2 * MOST_PRINTED_A_MOVE
_GRACE_SECONDS = 3
"""The worker gets the first chance to end a slow move, since only it can tell the line."""


def setup_of(seed: int) -> Setup:
    return Setup(CLASSIC, 4, seed)


class BotGame:
    """One game, put together from the events of worker.py, any of which a bot may have forged."""

    def __init__(self, seed: int) -> None:
        self.history = History(setup_of(seed))
        """Its cursor is the viewer's. The bot is at `last`."""
        self.last = self.history.first
        self.printed: dict[int, str] = {}
        """By the number of the move. What the file printed as it loaded is under 0."""
        self.is_cut = False
        self.is_done = False
        self.fault: Fault | None = None
        self._is_loading = True
        self._waited = 0.0
        self._room = MOST_PRINTED_A_GAME

    def take(self, events: list[str], seconds: float) -> None:
        """`seconds` is how long the events took to come."""
        self._waited += seconds
        for event in events:
            if not self.is_done:
                self._follow(*event.partition(" ")[::2])
        if not self.is_done and self._waited > self._seconds_allowed() + _GRACE_SECONDS:
            self._fail(Fault(Kind.TOO_SLOW))

    def output(self, cursor: int) -> str:
        """What was printed for the latest moves up to `cursor`, and for a move that is still awaited."""
        upto = cursor + (cursor == self.last.moves)
        moves = [move for move in self.printed if move <= upto][-_MOVES_IN_OUTPUT:]
        lines = [self._label(move) + self.printed[move].rstrip("\n") for move in moves]
        return "\n".join(lines)[-_LETTERS_IN_OUTPUT:]

    def _label(self, move: int) -> str:
        if not move:
            return ""
        # Several lines, such as a board, stay in line under their label.
        gap = "\n" if "\n" in self.printed[move].rstrip("\n") else " "
        return f"{move} {self.history.moves[move - 1 : move] or '?'}:{gap}"

    def _follow(self, name: str, text: str) -> None:
        setup = self.history.setup
        if name in DIRECTIONS and (after := try_move(setup, self.last, name)):
            self.last, self._waited = after, 0.0
            self.history.moves += name
        elif name == "loaded" and self._is_loading:
            self._is_loading, self._waited = False, 0.0
        elif name == "print":
            self._print(text)
        elif name == "cut":
            self.is_cut = True
        elif name == "over" and is_over(setup, self.last.cells):
            self.is_done = True
        else:
            self._fail(_parse_fault(text if name == "fault" else ""))

    def _print(self, text: str) -> None:
        move = 0 if self._is_loading else self.last.moves + 1
        self._waited = self._waited if move else 0.0
        earlier = self.printed.get(move, "")
        kept = text[: min(self._room, MOST_PRINTED_A_MOVE - len(earlier))]
        self._room -= len(kept)
        self.is_cut |= kept != text
        if kept:
            self.printed[move] = earlier + kept

    def _seconds_allowed(self) -> int:
        return LOAD_SECONDS if self._is_loading else MOVE_SECONDS

    def _fail(self, fault: Fault) -> None:
        if fault.kind is Kind.TOO_SLOW:
            fault = fault._replace(detail=str(self._seconds_allowed()))
        self.fault = fault._replace(legal=legal_moves(self.history.setup, self.last.cells))
        self.is_done = True


def _parse_fault(text: str) -> Fault:
    with suppress(KeyError, ValueError):
        kind, detail, message, line = text.split("\n")
        return Fault(Kind[kind], one_line(detail), one_line(message), whole(int(line)))
    return Fault(Kind.ERROR)
