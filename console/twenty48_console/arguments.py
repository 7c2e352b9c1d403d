"""The grammar of the command line: each command, its options, and the function that runs it."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from twenty48.errors import excerpt
from twenty48.rules.recording import MOST_MOVES
from twenty48.rules.rulesets import CLASSIC, RULE_SETS

STANDARD_STREAM = "-"
TODAY = "today"
_LAST_PORT = 65_535


class UsageError(Exception):
    """Bad input to the command line or a developer's command. Unlike the game's errors, it is English."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"'{excerpt(text)}' is not a whole number") from None


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise ArgumentTypeError(f"'{excerpt(text)}' is not a number of seconds above 0, such as 0.5")


def _port(text: str) -> int:
    if not 0 <= (port := _whole(text)) <= _LAST_PORT:
        raise ArgumentTypeError(f"{excerpt(text)} is not a port from 0 to {_LAST_PORT}")
    return port


_SETUP = "--rules", "--size", "--seed", "--daily"
_SIZES = f"{min(CLASSIC.sizes)} to {max(CLASSIC.sizes)}; Cascade has only 4 (default: 4)"
_SHARED: dict[str, dict[str, Any]] = {
    "--rules": {"choices": list(RULE_SETS), "help": "default: classic"},
    "--size": {"type": _whole, "metavar": "N", "help": _SIZES},
    "--seed": {"metavar": "N", "help": "a whole number below 2**64, which decides every new tile"},
    "--daily": {"nargs": "?", "const": TODAY, "metavar": "YYYY-MM-DD", "help": "a day's board, or today's"},
    "game": {"metavar": "MOVES|LINK|FILE", "help": "letters of LURD, or a replay; - reads standard input"},
    "--lang": {"metavar": "CODE", "help": "a language such as de or zh-Hans (default: yours)"},
    "--json": {"action": "store_true", "help": "print one JSON object"},
    "--site-url": {"metavar": "URL", "help": "where links point (default: $TWENTY48_SITE_URL)"},
    "--move-time": {"type": _seconds, "default": 20, "metavar": "SECONDS", "help": "for a bot; default: 20"},
}


def build_parser() -> ArgumentParser:
    parser = _Parser(
        "twenty48",
        description="2048 for the browser and the terminal.",
        epilog="Run twenty48 COMMAND --help for its options.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def add(name: str, run: str, summary: str, *shared: str) -> Callable[..., object]:
        """`run` names a function in this package, which is imported only if its command is chosen."""
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        command.set_defaults(run=run)
        for flag in shared:
            command.add_argument(flag, **_SHARED[flag])
        return command.add_argument

    option = add("play", "terminal.play:play", "play in the terminal", *_SETUP, "--lang", "--site-url")
    option("--high-score-file", metavar="PATH", help="a NumPy file for Cascade (default: any out.npy)")
    option("--bot", metavar="BOT", help="watch this bot play, as bench runs it")
    option("--move-time", **_SHARED["--move-time"])
    commands.choices["play"].epilog = "Arrows, WASD or HJKL move. U undoes, R restarts, ? hints, Q quits."

    add("stats", "commands.records:stats", "print the terminal game's records", "--lang")

    option = add("export", "commands.records:export_to", "write a backup, as the browser does", "--lang")
    option("file", metavar="FILE", nargs="?", default=STANDARD_STREAM, help="default: standard output")
    option("--force", action="store_true", help="replace FILE even if it holds more than the saves")

    option = add("import", "commands.records:import_from", "merge a backup into the saves", "--lang")
    option("file", metavar="FILE", help="a backup; - reads standard input")
    option("--replace-games", action="store_true", help="where both have a game in hand, take the backup's")

    add("replay", "commands.replays:replay", "print where a game ends, as JSON", *_SETUP, "game")

    shared = [*_SETUP, "--lang", "--json"]
    option = add("review", "commands.replays:review", "tell where a game, or your last, turned", *shared)
    option("game", nargs="?", **_SHARED["game"])

    option = add("link", "commands.replays:link", "link to a game, or to your last", *_SETUP, "--site-url")
    option("game", nargs="?", **_SHARED["game"])

    option = add("hint", "commands.hint:hint", "print the coach's move for a board as JSON", "--rules")
    option("--depth", type=_whole, metavar="N", help="how many moves to look ahead")
    option("cells", metavar="CELLS", nargs="+", help="tiles, a code or a file; - reads standard input")

    shared = ["--rules", "--size", "--move-time", "--json", "--site-url"]
    option = add("bench", "bench.command:bench", "measure a bot, or rank several", *shared)
    option("bots", nargs="+", metavar="BOT", help="a file with choose(cells, legal), or a built-in bot")
    option("--against", action="append", default=[], metavar="BOT", help="a rival to compare with")
    option("--games", type=_whole, default=100, metavar="N", help="default: %(default)s")
    option("--seed", default="0", metavar="N", help="the first game's seed (default: 0)")
    option("--jobs", type=_whole, metavar="N", help="games at once (default: one for each core)")
    option(
        "--max-moves", type=_whole, default=MOST_MOVES, metavar="N", help="cut each game off after N moves"
    )
    option("--csv", metavar="FILE", help="write the ranking for a spreadsheet")
    option("--save-best", metavar="FILE", help="write the bot's best game as a replay file")
    option("--all-output", action="store_true", help="never cut short what a bot prints")

    serve = add("serve", "commands.site:serve", "build the browser game if needed, and serve it")
    serve("--port", type=_port, metavar="N", help="default: 8048, or the next free one")
    serve("--host", default="127.0.0.1", metavar="H", help="default: %(default)s")
    build = add("build", "commands.site:build", "write the browser game as a static site")
    build("--out", required=True, metavar="DIR", help="the folder to write")
    for option in serve, build:
        option("--name", help="what the game is called (default: Twenty48)")
        option("--icon", metavar="FILE", help="a square SVG or PNG to make the icons from")
        option("--contact-url", metavar="URL", help="where players report problems")
        option("--source-url", metavar="URL", help="where players find the source code")
        option("--ad-client", metavar="ID", help="a Google publisher ID for rewarded ads")
        option("--privacy-url", metavar="URL", help="the privacy policy, which ads require")
        option("--site-url", metavar="URL", help="the site's public address")
    return parser
