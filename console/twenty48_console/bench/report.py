"""What `bench` reports: tables for a person, JSON and CSV."""

import csv
import json
import re
from collections.abc import Sequence
from io import StringIO
from itertools import zip_longest
from statistics import fmean

from twenty48.bots.scores import Estimate, difference, estimate
from twenty48.rules.position import Setup, parse_board
from twenty48.rules.recording import MOST_LINK_MOVES, Recording
from twenty48.sharing.links import ToReplay, fits_a_link, whole_link
from twenty48_console.bench.child import Result
from twenty48_console.text import say, say_table

_LONGEST_SHOWN_LINK = 500
_TOO_LONG = f"It has over {MOST_LINK_MOVES:,} moves, too many for a link. See --save-best."
_CSV_COLUMNS = "rank,bot,games,mean,standard_error,lead,lead_error,lead_is_clear,reached_goal,cut_off,error"
_NOT_TEXT = re.compile(r"[=+\-@\s].*|[\d.,/:%eE+-]+|true|false", re.DOTALL | re.IGNORECASE)
"""What a spreadsheet would take for a formula, a number, a date or a truth value."""

Errors = list[tuple[str, str]]
"""The name of each bot that has no scores, and the cause."""


class Summary:
    def __init__(self, bot: str, games: Sequence[Result]) -> None:
        """Of at least one game, in the order of their seeds."""
        self.bot = bot
        self.games = games
        self.scores = [game.score for game in games]
        self.score = estimate(self.scores)
        self.seconds_a_move = sum(game.seconds for game in games) / sum(len(game.moves) for game in games)
        self.cut_off = sum(game.is_cut_off for game in games)
        self.best = max(games, key=lambda game: game.score)
        self.worst = min(games, key=lambda game: game.score)

    def share_reaching(self, tile: int) -> float:
        return fmean(game.biggest_tile >= tile for game in self.games)


class Report:
    def __init__(self, board: str, site: str, bots: list[Summary], errors: Errors, is_ranking: bool) -> None:
        """Unless this is a ranking, the first summary is the bot's, and a second its rival's."""
        self._board = board
        self._site = site
        self._errors = errors
        self._is_ranking = is_ranking
        rules, size = parse_board(board)
        self._goal = rules.goal(size)
        ranked = sorted(bots, key=lambda summary: -summary.score.mean)
        self.summaries = ranked if is_ranking else bots
        # Each bot, best first, with its lead over the next.
        self._ranking = [
            (bot, difference(bot.scores, below.scores) if below else None)
            for bot, below in zip_longest(ranked, ranked[1:])
        ]
        powers = [game.biggest_tile.bit_length() - 1 for summary in bots for game in summary.games]
        # From the tile that every game reached to the biggest that any did.
        self._tiles = [2**power for power in range(min(powers, default=1), max(powers, default=0) + 1)]

    def recording(self, game: Result) -> Recording:
        return Recording(Setup(*parse_board(self._board), game.seed), game.moves)

    def say(self) -> None:
        if self._is_ranking:
            self._say_ranking()
        else:
            self._say_links()  # They come first, so that the table is what stays on the screen.
            self._say_columns()

    def as_json(self) -> str:
        ranking = [
            {**self._fields(bot), "lead": lead and {**lead._asdict(), "is_clear": lead.is_clear}}
            for bot, lead in self._ranking
        ]
        if self._is_ranking:
            broken = [{"bot": name, "error": error} for name, error in self._errors]
            return json.dumps({"ranking": [*ranking, *broken]})
        bot, *rivals = self.summaries
        fields = self._fields(bot)
        for rival in rivals:
            lead = difference(bot.scores, rival.scores)
            fields |= {"against": self._fields(rival), "difference": lead._asdict(), "ranking": ranking}
        return json.dumps(fields)

    def as_csv(self) -> bytes:
        file = StringIO()
        table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        table.writerow(_CSV_COLUMNS.split(","))
        for rank, (bot, lead) in enumerate(self._ranking, start=1):
            gap = [*lead, lead.is_clear] if lead else [""] * 3
            figures = [len(bot.games), *bot.score, *gap, bot.share_reaching(self._goal), bot.cut_off]
            table.writerow([rank, _as_text(bot.bot), *figures, ""])
        table.writerows(["", _as_text(name), *[""] * 8, error] for name, error in self._errors)
        # Excel needs a byte order mark to read accents, and other readers are better off without one.
        return file.getvalue().encode("ascii" if file.getvalue().isascii() else "utf-8-sig", "replace")

    def _link(self, game: Result) -> str | None:
        recording = self.recording(game)
        return whole_link(self._site, ToReplay(recording)) if fits_a_link(recording) else None

    def _fields(self, summary: Summary) -> dict[str, object]:
        return {
            "bot": summary.bot,
            "seeds": [game.seed for game in summary.games],
            "scores": summary.scores,
            **summary.score._asdict(),
            "reached": {tile: summary.share_reaching(tile) for tile in self._tiles},
            "seconds_a_move": summary.seconds_a_move,
            "cut_off": summary.cut_off,
            "best": self._game_fields(summary.best),
            "worst": self._game_fields(summary.worst),
        }

    def _game_fields(self, game: Result) -> dict[str, object]:
        return {"seed": game.seed, "score": game.score, "link": self._link(game)}

    def _say_links(self) -> None:
        for summary in self.summaries:
            for rank, game in (("Best", summary.best), ("Worst", summary.worst)):
                link = self._link(game) or _TOO_LONG
                say(f"{rank} game of {summary.bot}: {game.score:,} points on seed {game.seed}")
                say(
                    f"  {link}"
                    if len(link) <= _LONGEST_SHOWN_LINK
                    else "  Its link is long. --json prints it."
                )
        say()

    def _say_columns(self) -> None:
        bots = self.summaries
        rows = [
            (self._board, *(bot.bot for bot in bots)),
            ("Games", *(f"{len(bot.games):,}" for bot in bots)),
        ]
        if any(bot.cut_off for bot in bots):
            rows.append(("Cut off at --max-moves", *(f"{bot.cut_off:,}" for bot in bots)))
        rows.append(("Mean score ± standard error", *(format(bot.score) for bot in bots)))
        rows += [
            (f"Reached {tile}", *(f"{bot.share_reaching(tile):.1%}" for bot in bots)) for tile in self._tiles
        ]
        say_table([*rows, ("Time for a move", *(_duration(bot.seconds_a_move) for bot in bots))])
        for rival in bots[1:]:
            say()
            lead = difference(bots[0].scores, rival.scores)
            say(f"Difference, {bots[0].bot} minus {rival.bot}: {lead:+} {_doubt(lead)}".rstrip())

    def _say_ranking(self) -> None:
        games = f", games each: {len(self.summaries[0].games):,}" if self.summaries else ""
        rows = [(self._board + games, "Mean score", f"Made {self._goal}", "A move", "Lead over the next", "")]
        for rank, (bot, lead) in enumerate(self._ranking, start=1):
            share, speed = f"{bot.share_reaching(self._goal):.0%}", _duration(bot.seconds_a_move)
            gap = (f"{lead:+}", _doubt(lead)) if lead else ("", "")
            rows.append((f"{rank:>2}  {bot.bot}", format(bot.score), share, speed, *gap))
        say_table(rows)
        for name, error in self._errors:
            say(f"   -  {name}  {error}")
        if cut_off := sum(bot.cut_off for bot in self.summaries):
            say(f"Games cut off at --max-moves: {cut_off:,}")


def _doubt(lead: Estimate) -> str:
    if lead.standard_error is None:
        return "(one game may be luck)"
    return "" if lead.is_clear else "(within the error)"


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.fullmatch(name) else name


def _duration(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"
