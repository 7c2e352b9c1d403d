"""The `twenty48` command: runs a subcommand, and turns bad input into one line and an exit status."""

import os
import re
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48_console.arguments import UsageError, build_parser
from twenty48_console.text import warn

BAD_INPUT = 2
# What a shell reports for a process that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
READER_GONE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    # Python has None for a stream that the caller closed, as `>&-` does.
    sys.stdout = sys.stdout or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except (Twenty48Error, UsageError) as error:
        warn(explain(error) if isinstance(error, Twenty48Error) else str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return READER_GONE
        warn(str(error))
        return BAD_INPUT
    return 0


def _run(arguments: Sequence[str]) -> None:
    parser = build_parser()
    if arguments and arguments[0] == "hint":
        # A board may start with a dash for an empty cell, and the space keeps it from being an option.
        arguments = [re.sub(r"^(?=-[^a-z]+$)(?!--$)", " ", argument) for argument in arguments]
    options = parser.parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print(parser.prog, version("twenty48"))
    elif options.command is None:
        parser.print_help()
    else:
        try:
            resolve_name(f"twenty48_console.{options.run}")(options)
        except ModuleNotFoundError as error:
            if error.name != "_curses":
                raise
            # pyenv's Pythons often lack it, and windows-curses has no wheel for ARM64 or for 3.15.
            cure = " Install Twenty48 with the x64 build of Python 3.13." if sys.platform == "win32" else ""
            raise UsageError(f"This Python has no curses, which the terminal game needs.{cure}") from None
