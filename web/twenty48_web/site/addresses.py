"""Tells the boot script which built first screen fits an address, and which saved game would belie it."""

from twenty48.rules.rulesets import BOARDS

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
