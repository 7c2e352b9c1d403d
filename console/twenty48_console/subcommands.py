"""The table of `twenty48`'s commands.

Each function here imports its command only when it is chosen, so that the game's start does not pay for the
coach or the site's builder.
"""

import sys
from argparse import Namespace

from twenty48_console import arguments
from twenty48_console.arguments import Subcommand, UsageError


def _play(options: Namespace) -> None:
    try:
        from twenty48_console.commands.play import play
    except ModuleNotFoundError as error:
        # A Python compiled without ncurses' headers, as pyenv's often is, lacks it. So do some on Windows.
        if error.name == "_curses":
            cure = " Try: pip install windows-curses" if sys.platform == "win32" else ""
            raise UsageError(f"This Python has no curses, which the terminal game needs.{cure}") from None
        raise
    play(options)


def _stats(options: Namespace) -> None:
    from twenty48_console.commands.stats import stats

    stats(options)


def _export(options: Namespace) -> None:
    from twenty48_console.commands.backups import export_to

    export_to(options)


def _import(options: Namespace) -> None:
    from twenty48_console.commands.backups import import_from

    import_from(options)


def _replay(options: Namespace) -> None:
    from twenty48_console.commands.replay import replay

    replay(options)


def _hint(options: Namespace) -> None:
    from twenty48_console.commands.hint import hint

    hint(options)


def _review(options: Namespace) -> None:
    from twenty48_console.commands.review import review

    review(options)


def _link(options: Namespace) -> None:
    from twenty48_console.commands.link import link

    link(options)


def _bench(options: Namespace) -> None:
    from twenty48_console.commands.bench import bench

    bench(options)


def _serve(options: Namespace) -> None:
    from twenty48_console.commands.site import serve

    serve(options)


def _build(options: Namespace) -> None:
    from twenty48_console.commands.site import build

    build(options)


SUBCOMMANDS = {
    "play": Subcommand("play in the terminal", arguments.play_options, _play),
    "stats": Subcommand("print the terminal game's records", arguments.stats_options, _stats),
    "export": Subcommand(
        "write a backup that the browser game can import", arguments.export_options, _export
    ),
    "import": Subcommand("merge a backup into the terminal game's saves", arguments.import_options, _import),
    "replay": Subcommand(
        "play moves, a link or a file; print the end as JSON", arguments.replay_options, _replay
    ),
    "hint": Subcommand("print the coach's move for a board as JSON", arguments.hint_options, _hint),
    "review": Subcommand(
        "tell the story of a game: where it turned, and why", arguments.review_options, _review
    ),
    "link": Subcommand("print a link that replays moves in the browser", arguments.link_options, _link),
    "bench": Subcommand("measure how well a bot plays", arguments.bench_options, _bench),
    "serve": Subcommand("build the browser game if needed, and serve it", arguments.serve_options, _serve),
    "build": Subcommand("write the browser game as a static site", arguments.build_options, _build),
}
