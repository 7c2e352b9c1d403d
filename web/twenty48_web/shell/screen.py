"""What all screens have in common."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from twenty48.errors import Twenty48Error
from twenty48.play.events import Command, Event, Question, Replaced
from twenty48.play.play import Play
from twenty48.play.session import Session
from twenty48.sharing.links import Link, Place, ToGame, parse_link
from twenty48_web.components.board.live import Display
from twenty48_web.components.game_dialogs import question_dialog
from twenty48_web.markup import actions
from twenty48_web.markup.actions import AGREE, BACK, FOLLOW_LINK, MENU, MOVE, Action, Choice
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.adapters import Browser
from twenty48_web.shell.adviser import Adviser
from twenty48_web.shell.appearance import Appearance
from twenty48_web.shell.dialogs import Dialogs
from twenty48_web.shell.router import Router
from twenty48_web.shell.sharing import Sharing
from twenty48_web.shell.tasks import Tasks
from twenty48_web.shell.toasts import Toasts

T = TypeVar("T")


class Draw(Protocol):
    def __call__(self, *, afresh: bool = False) -> None: ...


class Shell(NamedTuple):
    """What surrounds a screen: all that it may use."""

    browser: Browser
    session: Session
    appearance: Appearance
    adviser: Adviser
    sharing: Sharing
    router: Router
    dialogs: Dialogs
    toasts: Toasts
    display: Display
    tasks: Tasks
    """These are cancelled when the screen is left."""
    draw: Draw
    """The screen is drawn after each action and each task. This is for changes in between."""
    refuse: Callable[[Twenty48Error], None]
    """Opens Home, saying why the screen's link led nowhere."""
    remembered: dict[type, tuple[object, Any]]
    """See `Screen.remember`."""


class CachedScreen(NamedTuple):
    """What the next start should show at an address, until Python is up."""

    link: Link
    content: View
    opening: dict[str, object] | None = None
    """What opening/game.py needs in order to take moves on it."""


class Screen:
    """A screen keeps its state, binds actions to handlers, and says what to show. It touches no DOM.

    A constructor refuses a bad link by raising `Twenty48Error`.
    """

    keys: ClassVar[tuple[Action | Choice[str] | Choice[int], ...]] = (MENU,)
    """The actions that keys may ask for while no dialog is open."""
    parent: ClassVar[Link] = Place.HOME
    """Where `BACK` leads if this screen was opened straight from a link."""
    takes_swipes = False
    scrolls = False
    """A screen that scrolls takes swipes only on its live board, and leaves the rest to the browser."""
    is_lively = False
    """Whether work in the background should wait for a pause in the input."""

    def __init__(self, shell: Shell) -> None:
        self.shell, self.session, self.profile = shell, shell.session, shell.session.profile
        self._handlers: dict[str, Callable[[str], object]] = {}
        self.on(MENU, lambda: shell.router.go(Place.HOME))
        self.on(BACK, lambda: shell.router.back(self.parent))
        self.on_choice(FOLLOW_LINK, lambda href: shell.router.go(parse_link(href)))
        self.on(actions.CLOSE, shell.dialogs.close)
        self.on(actions.PICK_FILE, shell.browser.files.open_picker)
        self.on(actions.SHOW_LANGUAGES, lambda: shell.appearance.ask_for_language(shell.dialogs, shell.tasks))

    def on(self, action: Action, handler: Callable[[], object]) -> None:
        self._handlers[action.name] = lambda _value: handler()

    def on_choice(self, choice: Choice[T], handler: Callable[[T], object]) -> None:
        self._handlers[choice.name] = lambda value: handler(choice.parse(value))

    def remember(self, subject: object, state: object) -> None:
        """Keeps where the player was, for a return to this screen. Only the latest subject is kept."""
        self.shell.remembered[type(self)] = subject, state

    def recall(self, subject: object) -> Any:
        kept, state = self.shell.remembered.get(type(self), (None, None))
        return state if kept == subject else None

    def handles(self, action: Action) -> bool:
        return action.name in self._handlers

    def perform(self, action: Action) -> None:
        """An action that nothing is bound to is a fault in the code, and raises `KeyError`."""
        self._handlers[action.name](action.value or "")

    def takes_key(self, action: Action) -> bool:
        return self.shell.dialogs.top is None and any(action.name == key.name for key in self.keys)

    def takes_repeat(self, action: Action) -> bool:
        """Whether a key that is held down asks for `action` again and again."""
        return action.name == MOVE.name

    def own_key(self, key: str, code: str) -> Action | None:
        """What a key means here and now, where that differs from its meaning on other screens."""
        return None

    def view(self) -> View:
        raise NotImplementedError

    def for_cache(self) -> CachedScreen | None:
        return None

    def enter(self) -> None:
        """The screen has been drawn for the first time."""

    def refresh(self) -> None:
        """The time has moved on, or another tab has saved. An erase or an import builds a new screen."""

    def pause(self) -> None:
        """The screen is out of sight, for now or for good."""

    def resume(self) -> None:
        """The screen is in sight again."""


def ask(shell: Shell, question: Question, agree: Callable[[], None]) -> None:
    shell.dialogs.open("question", view(question_dialog, question), {AGREE: agree})


def start_new_game(shell: Shell, play: Play) -> None:
    """Opens a new game in the slot of `play`, asking first if the one there is worth it."""

    def follow(events: list[Event]) -> None:
        play.pause()
        match events:
            case [*_, Question() as question]:
                ask(shell, question, lambda: follow(play.agree(question)))
            case [Replaced(is_new=True)]:
                shell.router.go(ToGame(play.game.slot))
            case _:
                shell.dialogs.close()

    follow(play.handle(Command.NEW_GAME))
