"""What the boot script shows before Python is up, rendered at build time in each language."""

from twenty48.games.slots import Slot, board_slot, daily_slot, seeded_slot
from twenty48.i18n.text import _, game_name
from twenty48.play.links import ToGame, format_link
from twenty48.progress.daily import FIRST_DAY
from twenty48.rules.game import Position, Setup
from twenty48.rules.rulesets import BOARDS, CLASSIC
from twenty48_web.views.game import GameModel, game_screen
from twenty48_web.views.home import HomeModel, home_screen
from twenty48_web.views.tree import Tree


def first_screens(language: str) -> dict[str, Tree]:
    """A new player's screens, each under the start of the fragments that it serves."""
    screens = {
        "": home_screen(HomeModel(language)),
        "daily": _empty_game(daily_slot(FIRST_DAY), Setup(CLASSIC, 4, 0)),
    }
    for board, (rules, size) in BOARDS.items():
        slot, setup = board_slot(board), Setup(rules, size, 0)
        screens[format_link(ToGame(slot))] = _empty_game(slot, setup)
        screens[f"game={board}"] = _empty_game(seeded_slot(setup), setup)
    return screens


def _empty_game(slot: Slot, setup: Setup) -> Tree:
    """A first screen cannot know the tiles, or a daily board's date."""
    empty = Position((0,) * setup.size**2, 0, 0)
    best = 0 if slot.has_records else None
    mode = slot.mode
    return game_screen(GameModel(slot, setup, empty, best, setup.goal, mode.undos, has_hint=mode.has_hints))


def boot_text() -> dict[str, str]:
    return {
        "title": game_name(),
        "description": _(
            "Slide tiles, merge numbers and reach 2048. A new daily board every day. Free and offline."
        ),
        # Translators: shown for a moment while the game starts.
        "waking": _("Waking up…"),
        "downloading": _("Downloading… {percent}"),
        "too_old": _("This browser is too old for the game. Update it, or try another."),
        # Translators: Lockdown Mode is a setting of Apple's devices. Use Apple's name for it.
        "no_wasm": _("The game needs WebAssembly, which is turned off here, as it is in Lockdown Mode."),
        "no_script": _("The game needs JavaScript. Turn it on and try again."),
        "failed": _("The game could not load. Check your connection and try again."),
        "retry": _("Try again"),
        "daily_shortcut": _("Daily board"),
    }
