"""What the boot script shows before Python is up, rendered at build time in each language."""

from twenty48.daily.calendar import FIRST_DAY
from twenty48.i18n.text import _, game_name
from twenty48.play.slots import Slot, board_slot, daily_slot, seeded_slot
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import BOARDS, CLASSIC
from twenty48.sharing.links import ToGame, format_link
from twenty48_web.features.game.view import GameModel, game_screen
from twenty48_web.features.home.view import HomeModel, home_screen
from twenty48_web.markup.tree import Tree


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


# A seed like a date may stand for a daily board.
_SEED = r"(?!2\d{7}\b)(0|[1-9]\d*)"


def first_screen_rules() -> list[dict[str, str]]:
    """`pattern` matches a fragment less its parameters. `save` is a key, as a replacement for that match.

    A link in any other form gets the loading screen, and Python makes sense of it.
    """
    rules = [
        {"pattern": "^$", "screen": ""},
        {"pattern": r"^daily=(\d{4}-\d\d-\d\d)$", "screen": "daily", "save": "game.daily.$1"},
    ]
    for board in BOARDS:
        play, game = f"play={board}", f"game={board}"
        rules.append({"pattern": f"^{play}$", "screen": play, "save": f"game.board.{board}"})
        rules.append({"pattern": f"^{game}-{_SEED}$", "screen": game, "save": f"game.linked.{board}-$1"})
    return rules
