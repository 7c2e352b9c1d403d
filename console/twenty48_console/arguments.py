"""The grammar of the command line: the options that each command takes."""

from argparse import Action, ArgumentParser, ArgumentTypeError, HelpFormatter, Namespace
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, NoReturn

from twenty48.errors import excerpt
from twenty48.rules.rulesets import CLASSIC, RULE_SETS

STANDARD_STREAM = "-"
TODAY = "today"
SERVED_ADDRESS = "http://127.0.0.1:8048/"
"""Where `serve` listens, unless it is told otherwise or the port is taken."""
_HELP_WIDTH = 80
_LAST_PORT = 65_535


class UsageError(Exception):
    """Bad input to the command line or a developer's command. Unlike the game's errors, it is English."""


class Subcommand(NamedTuple):
    summary: str
    add_options: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]


class _Parser(ArgumentParser):
    def __init__(self, prog: str, **options: Any) -> None:
        # Left to find the width itself, argparse imports shutil and three compressors at every start.
        formatter = partial(HelpFormatter, width=_HELP_WIDTH)
        super().__init__(prog, formatter_class=formatter, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


class _ShowVersion(Action):
    """Unlike argparse's own action, this looks the version up only when asked."""

    def __call__(self, parser: ArgumentParser, *_given: object) -> None:
        from importlib.metadata import version

        print(parser.prog, version("twenty48"))
        parser.exit()


def build_parser(subcommands: Mapping[str, Subcommand]) -> ArgumentParser:
    parser = _Parser(
        "twenty48",
        description="2048 for the browser and the terminal.",
        epilog="Run twenty48 COMMAND --help for its options.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, (summary, add_options, _run) in subcommands.items():
        add_options(
            commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        )
    return parser


def play_options(parser: ArgumentParser) -> None:
    _setup_options(parser, seed_help="play this seed, apart from your records (default: your game in hand)")
    parser.add_argument(
        "--high-score-file",
        metavar="PATH",
        help="keep Cascade's high score in this NumPy file (default: out.npy, if it is there)",
    )
    _link_site_option(parser)
    _language_option(parser)
    parser.epilog = "Arrows, WASD or HJKL move. U or Z undoes, R restarts, ? hints, Q saves and quits."


def stats_options(parser: ArgumentParser) -> None:
    _language_option(parser)


def export_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default=STANDARD_STREAM, help="default: standard output"
    )
    _language_option(parser)


def import_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup; - reads standard input")
    parser.add_argument(
        "--replace-games", action="store_true", help="where both have a game in hand, take the backup's"
    )
    _language_option(parser)


def replay_options(parser: ArgumentParser) -> None:
    _setup_options(parser, seed_help="a whole number below 2**64 (default: 0)")
    parser.add_argument(
        "game",
        metavar="MOVES|LINK|FILE",
        help="letters of LURD, a replay link or a replay file; - reads standard input",
    )


def link_options(parser: ArgumentParser) -> None:
    replay_options(parser)
    _link_site_option(parser)


def bench_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bot", metavar="BOT", help="a Python file with choose(cells, legal), or random, corner or coach"
    )
    parser.add_argument("--against", metavar="BOT", help="a second bot, which plays the same seeds")
    parser.add_argument("--games", type=_whole, default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", default="0", metavar="N", help="the first game's seed (default: 0)")
    parser.add_argument("--jobs", type=_whole, metavar="N", help="games at once (default: one for each core)")
    _board_options(parser)
    parser.add_argument("--max-moves", type=_whole, metavar="N", help="cut each game off after so many moves")
    parser.add_argument("--save-best", metavar="FILE", help="write the bot's best game as a replay file")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    _link_site_option(parser)


def review_options(parser: ArgumentParser) -> None:
    replay_options(parser)
    _language_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def hint_options(parser: ArgumentParser) -> None:
    _rules_option(parser)
    parser.add_argument("--depth", type=_whole, metavar="N", help="how many moves to look ahead")
    parser.add_argument(
        "cells",
        metavar="CELLS",
        nargs="+",
        help="tiles in reading order (0 for empty) or a position code; - answers each line of input",
    )


def serve_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="default: 8048, or the next free one")
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help="default: %(default)s")
    _site_options(parser)


def build_options(parser: ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder to write")
    _site_options(parser)


def _site_options(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="what the game is called (default: Twenty48)")
    parser.add_argument("--icon", metavar="FILE", help="a square SVG or PNG to make the icons from")
    parser.add_argument("--contact-url", metavar="URL", help="where players report problems")
    parser.add_argument("--source-url", metavar="URL", help="where players find the source code")
    parser.add_argument("--ad-client", metavar="ID", help="a Google publisher ID for rewarded ads")
    parser.add_argument("--privacy-url", metavar="URL", help="the privacy policy, which ads require")
    parser.add_argument("--site-url", metavar="URL", help="the site's public address")


def _link_site_option(parser: ArgumentParser) -> None:
    parser.add_argument("--site-url", metavar="URL", help=f"where links point (default: {SERVED_ADDRESS})")


def _setup_options(parser: ArgumentParser, seed_help: str) -> None:
    _board_options(parser)
    parser.add_argument("--seed", metavar="N", help=seed_help)
    parser.add_argument(
        "--daily", nargs="?", const=TODAY, metavar="YYYY-MM-DD", help="that day's board, or today's (UTC)"
    )


def _board_options(parser: ArgumentParser) -> None:
    _rules_option(parser)
    sizes = f"{min(CLASSIC.sizes)} to {max(CLASSIC.sizes)}; Cascade has only 4 (default: 4)"
    parser.add_argument("--size", type=_whole, metavar="N", help=sizes)


def _rules_option(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", choices=list(RULE_SETS), help="default: classic")


def _language_option(parser: ArgumentParser) -> None:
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
