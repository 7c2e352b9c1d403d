"""What the boot script shows before Python is up, rendered at build time in each language."""

from dataclasses import replace
from datetime import date

from twenty48.daily.calendar import FIRST_DAY, daily_setup
from twenty48.i18n.formats import Formats
from twenty48.i18n.text import _, formats, game_name, use_formats
from twenty48.play.modes import Slot, board_slot, daily_slot, seeded_slot
from twenty48.rules.position import Position, Setup
from twenty48.rules.rulesets import BOARDS
from twenty48.settings import Settings
from twenty48_web.components.controls import dialog_area
from twenty48_web.features.game.view import GameModel, game_screen
from twenty48_web.features.home.view import HomeModel, big_boards_dialog, home_screen
from twenty48_web.markup.tree import Tree, diff


def first_screens(language: str) -> dict[str, Tree]:
    """A new player's screens: Home with each board chosen, and each kind of game with an empty board."""
    homes = {f"home={board}": home_screen(HomeModel(language, Settings(board=board))) for board in BOARDS}
    homes["bigBoards"] = dialog_area(big_boards_dialog(HomeModel(language)))
    return homes | {name: game_screen(model) for name, model in _empty_games().items()}


def _empty_games() -> dict[str, GameModel]:
    def empty(slot: Slot, setup: Setup) -> GameModel:
        position, best = Position((0,) * setup.size**2, 0, 0), 0 if slot.mode.has_records else None
        return GameModel(
            slot, setup, position, best, setup.goal, slot.mode.undos, has_hint=slot.mode.has_hints
        )

    games = {"daily": empty(daily_slot(FIRST_DAY), daily_setup(FIRST_DAY))}
    for board, (rules, size) in BOARDS.items():
        setup = Setup(rules, size, 0)
        games |= {
            f"play={board}": empty(board_slot(board), setup),
            f"game={board}": empty(seeded_slot(setup), setup),
        }
    return games


class _Placeholders(Formats):
    """Leaves the date and the score to beat, which is given as -1, for the opening to fill in."""

    def short_day(self, day: date) -> str:
        return "{day}"

    def number(self, value: int) -> str:
        return "{beat}" if value < 0 else super().number(value)


def game_stages() -> dict[str, object]:
    """For each game's screen, the changes to its tree at each stage that the opening can reach."""

    def stages(empty: GameModel, rival: int) -> dict[str, object]:
        new = replace(empty, day_shown=empty.slot.day, rival=rival)
        begun = replace(new, is_newcomer=False, is_begun=True, can_undo=True)
        empty_tree, new_tree, begun_tree = map(game_screen, (empty, new, begun))
        return {
            "new": diff(empty_tree, new_tree),
            "begun": diff(new_tree, begun_tree),
            "beaten": diff(begun_tree, game_screen(replace(begun, beats_rival=True))),
            "over": diff(begun_tree, game_screen(replace(begun, is_over=True))),
        }

    usual = formats()
    use_formats(_Placeholders())
    try:
        games = _empty_games()
        plain = {name: {"plain": stages(model, 0)} for name, model in games.items()}
        return {**plain, "daily": plain["daily"] | {"with a score to beat": stages(games["daily"], -1)}}
    finally:
        use_formats(usual)


def boot_text() -> dict[str, str]:
    return {
        "title": game_name(),
        "description": _(
            "Slide tiles, merge numbers and reach 2048. A new daily board every day. Free and offline."
        ),
        # Translators: shown for a moment while the game starts.
        "waking": _("Waking up…"),
        # Translators: answers a press on a button while the rest of the game is still being downloaded.
        "not_yet": _("Not yet: the game is still loading."),
        "downloading": _("Downloading… {percent}"),
        "too_old": _("This browser is too old for the game. Update it, or try another."),
        # Translators: Lockdown Mode is a setting of Apple's devices. Use Apple's name for it.
        "no_wasm": _("The game needs WebAssembly, which is turned off here, as it is in Lockdown Mode."),
        "no_script": _("The game needs JavaScript. Turn it on and try again."),
        "failed": _("The game could not load. Check your connection and try again."),
        "retry": _("Try again"),
        "daily_shortcut": _("Daily board"),
    }


def first_screen_rules() -> list[dict[str, str]]:
    """`pattern` matches a fragment less its parameters, and each other value is a replacement for that match.

    `link` is the fragment in its usual form, and `save` the key of its saved game. A link that fits no rule
    gets the loading screen, and the whole game makes sense of it.
    """
    day = "$1-$2-$3"
    daily = {"screen": "daily", "link": f"daily={day}", "save": f"game.daily.{day}", "day": day}
    rules = [
        {"pattern": "^$", "screen": "", "link": ""},
        {"pattern": r"^daily=(\d{4})-(\d\d)-(\d\d)$", **daily},
        # This seed may be a daily board's date.
        {"pattern": rf"^game={daily_setup(FIRST_DAY).board}-(202[6-9]|20[3-9]\d)([01]\d)([0-3]\d)$", **daily},
    ]
    for board in BOARDS:
        play, game, setup = f"play={board}", f"game={board}", f"{board}-$1"
        rules += [
            {
                "pattern": f"^{play}$",
                "screen": play,
                "link": play,
                "save": f"game.board.{board}",
                "board": board,
            },
            {
                "pattern": rf"^{game}-(0|[1-9]\d*)$",
                "screen": game,
                "link": "$&",
                "save": f"game.linked.{setup}",
                "setup": setup,
            },
        ]
    return rules
