"""The grammar of the command line: each command, its options, and the function that runs it."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import NoReturn

from twenty48.errors import excerpt
from twenty48.rules.rulesets import CLASSIC, RULE_SETS

STANDARD_STREAM = "-"
TODAY = "today"
_LAST_PORT = 65_535


class UsageError(Exception):
    """Bad input to the command line or a developer's command. Unlike the game's errors, it is English."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def build_parser() -> ArgumentParser:
    parser = _Parser(
        "twenty48",
        description="2048 for the browser and the terminal.",
        epilog="Run twenty48 COMMAND --help for its options.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def add(name: str, run: str, summary: str, *groups: Callable[[ArgumentParser], None]) -> None:
        """`run` names a function in this package, which is imported only if its command is chosen."""
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        command.set_defaults(run=run)
        for add_options in groups:
            add_options(command)

    add("play", "terminal.play:play", "play in the terminal", _play, _links, _language)
    add("stats", "commands.records:stats", "print the terminal game's records", _language)
    add("export", "commands.records:export_to", "write a backup, as the browser does", _export, _language)
    add("import", "commands.records:import_from", "merge a backup into the saves", _import, _language)
    add("replay", "commands.replays:replay", "play moves, a link or a file; print the end as JSON", _game)
    add("hint", "commands.hint:hint", "print the coach's move for a board as JSON", _rules, _hint)
    add("review", "commands.replays:review", "tell where a game turned, and why", _game, _language, _json)
    add("link", "commands.replays:link", "print a link that replays moves in the browser", _game, _links)
    add("bench", "bench.command:bench", "measure how well a bot plays", _bench, _board, _json, _links)
    add("serve", "commands.site:serve", "build the browser game if needed, and serve it", _serve, _site)
    add("build", "commands.site:build", "write the browser game as a static site", _build, _site)
    return parser


def _play(parser: ArgumentParser) -> None:
    _setup(parser, seed_help="play this seed, apart from your records (default: your game in hand)")
    parser.add_argument(
        "--high-score-file",
        metavar="PATH",
        help="keep Cascade's high score in this NumPy file (default: out.npy, if it is there)",
    )
    parser.epilog = "Arrows, WASD or HJKL move. U or Z undoes, R restarts, ? hints, Q saves and quits."


def _export(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default=STANDARD_STREAM, help="default: standard output"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace FILE even if it holds more than the saves"
    )


def _import(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup; - reads standard input")
    parser.add_argument(
        "--replace-games", action="store_true", help="where both have a game in hand, take the backup's"
    )


def _game(parser: ArgumentParser) -> None:
    _setup(parser, seed_help="a whole number below 2**64 (default: 0)")
    parser.add_argument(
        "game",
        metavar="MOVES|LINK|FILE",
        help="letters of LURD, a replay link or a replay file; - reads standard input",
    )


def _hint(parser: ArgumentParser) -> None:
    parser.add_argument("--depth", type=_whole, metavar="N", help="how many moves to look ahead")
    parser.add_argument(
        "cells",
        metavar="CELLS",
        nargs="+",
        help="tiles in reading order, a position code or a file; - answers each board of standard input",
    )


def _bench(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bot", metavar="BOT", help="a Python file with choose(cells, legal), or a built-in bot"
    )
    parser.add_argument("--against", metavar="BOT", help="a second bot, which plays the same seeds")
    parser.add_argument("--games", type=_whole, default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", default="0", metavar="N", help="the first game's seed (default: 0)")
    parser.add_argument("--jobs", type=_whole, metavar="N", help="games at once (default: one for each core)")
    parser.add_argument("--max-moves", type=_whole, metavar="N", help="cut each game off after so many moves")
    parser.add_argument("--save-best", metavar="FILE", help="write the bot's best game as a replay file")


def _serve(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="default: 8048, or the next free one")
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help="default: %(default)s")


def _build(parser: ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder to write")


def _site(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="what the game is called (default: Twenty48)")
    parser.add_argument("--icon", metavar="FILE", help="a square SVG or PNG to make the icons from")
    parser.add_argument("--contact-url", metavar="URL", help="where players report problems")
    parser.add_argument("--source-url", metavar="URL", help="where players find the source code")
    parser.add_argument("--ad-client", metavar="ID", help="a Google publisher ID for rewarded ads")
    parser.add_argument("--privacy-url", metavar="URL", help="the privacy policy, which ads require")
    parser.add_argument("--site-url", metavar="URL", help="the site's public address")


def _links(parser: ArgumentParser) -> None:
    parser.add_argument("--site-url", metavar="URL", help="where links point (default: $TWENTY48_SITE_URL)")


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _setup(parser: ArgumentParser, seed_help: str) -> None:
    _board(parser)
    parser.add_argument("--seed", metavar="N", help=seed_help)
    parser.add_argument(
        "--daily", nargs="?", const=TODAY, metavar="YYYY-MM-DD", help="that day's board, or today's (UTC)"
    )


def _board(parser: ArgumentParser) -> None:
    _rules(parser)
    sizes = f"{min(CLASSIC.sizes)} to {max(CLASSIC.sizes)}; Cascade has only 4 (default: 4)"
    parser.add_argument("--size", type=_whole, metavar="N", help=sizes)


def _rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", choices=list(RULE_SETS), help="default: classic")


def _language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="CODE", help="a language such as de or zh-Hans (default: yours)")


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"'{excerpt(text)}' is not a whole number") from None


def _port(text: str) -> int:
    if not 0 <= (port := _whole(text)) <= _LAST_PORT:
        raise ArgumentTypeError(f"{excerpt(text)} is not a port from 0 to {_LAST_PORT}")
    return port
