"""What the boot script shows before Python is up, rendered at build time in each language."""

from twenty48.games.slots import board_slot, daily_slot, seeded_slot
from twenty48.i18n.text import _
from twenty48.play.links import fragment_for
from twenty48.play.session import Host, Session
from twenty48.progress.daily import FIRST_DAY
from twenty48.rules.game import Setup
from twenty48.rules.rulesets import BOARDS
from twenty48.saves.store import MemoryStore
from twenty48_web.views.game import game_screen
from twenty48_web.views.home import NAME, Device, home_screen
from twenty48_web.views.tree import Tree

_ANY_LATER_TIME = 2_000_000_000


def first_screens(language: str) -> dict[str, Tree]:
    """A new player's screens, each under the start of the fragments that it serves."""
    session = Session(Host(MemoryStore(), lambda: _ANY_LATER_TIME, random=lambda: 0, report=print))
    screens = {"": home_screen(session, Device(language))}
    slots = {"daily": daily_slot(FIRST_DAY)}
    for board, (rules, size) in BOARDS.items():
        slots[fragment_for(board_slot(board))] = board_slot(board)
        slots[f"game={board}"] = seeded_slot(Setup(rules, size, 0))
    for fragment, slot in slots.items():
        session.open(slot)
        screens[fragment] = game_screen(session, blank=True)
    return screens


def boot_text() -> dict[str, str]:
    return {
        "title": NAME,
        "description": _(
            "Slide tiles, merge numbers and reach 2048. A new daily board every day. Free and offline."
        ),
        # Translators: shown for a moment while the game starts.
        "waking": _("Waking up…"),
        "downloading": _("Downloading… {percent}"),
        "too_old": _("This browser is too old for the game. Update it, or try another."),
        "no_script": _("The game needs JavaScript. Turn it on and try again."),
        "failed": _("The game could not load. Check your connection and try again."),
        "retry": _("Try again"),
        "daily_shortcut": _("Daily board"),
    }
