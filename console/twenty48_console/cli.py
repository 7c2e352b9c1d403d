"""The `twenty48` command: runs a subcommand, and turns bad input into one line and an exit status."""

import os
import sys
from collections.abc import Sequence

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import explain
from twenty48_console.arguments import UsageError, build_parser
from twenty48_console.output import warn
from twenty48_console.subcommands import SUBCOMMANDS

BAD_INPUT = 2
# What a shell reports for a process that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
READER_GONE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    _replace_closed_outputs()
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except Twenty48Error as error:
        warn(explain(error))
        return BAD_INPUT
    except UsageError as error:
        warn(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_unwritten_output()
        return READER_GONE
    except OSError as error:
        _drop_unwritten_output()
        warn(str(error))
        return BAD_INPUT
    return 0


def _run(arguments: Sequence[str]) -> None:
    # Building every command's options would add a millisecond to the game's start.
    named = {name: SUBCOMMANDS[name] for name in arguments[:1] if name in SUBCOMMANDS}
    parser = build_parser(named or SUBCOMMANDS)
    options = parser.parse_args(arguments)
    if options.command is None:
        parser.print_help()
    else:
        SUBCOMMANDS[options.command].run(options)
    sys.stdout.flush()


def _replace_closed_outputs() -> None:
    """Python has None for a stream that the caller closed, as `>&-` does."""
    sys.stdout = sys.stdout or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115


def _drop_unwritten_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
