"""Tells the boot script which built first screen fits an address, and which saved game would belie it."""

from twenty48.rules.rulesets import BOARDS

# Parameters may follow. A link in any other form gets the loading screen, and Python makes sense of it.
_END = "(?:&.*)?$"
# A seed like a date may stand for a daily board.
_SEED = r"(?!2\d{7}\b)(0|[1-9]\d*)"


def first_screen_rules() -> list[dict[str, str]]:
    """`pattern` matches a whole fragment, and `save` is the entry's key, as a replacement for that match."""
    rules = [
        {"pattern": "^$", "screen": ""},
        {"pattern": rf"^daily=(\d{{4}}-\d\d-\d\d){_END}", "screen": "daily", "save": "game.daily.$1"},
    ]
    for board in BOARDS:
        play, game = f"play={board}", f"game={board}"
        rules.append({"pattern": f"^{play}{_END}", "screen": play, "save": f"game.board.{board}"})
        rules.append({"pattern": f"^{game}-{_SEED}{_END}", "screen": game, "save": f"game.linked.{board}-$1"})
    return rules
