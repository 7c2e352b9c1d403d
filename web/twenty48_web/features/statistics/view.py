"""Statistics: overall and for each category, with its ladder and the games that can be replayed."""

from datetime import date
from typing import NamedTuple

from twenty48.i18n.text import BETWEEN, _, formats, ngettext, number
from twenty48.play.names import category_figures, category_name, clock_face, left_out_line, overall_figures
from twenty48.play.overview import CategoryStatistics, OverallStatistics, Rung, Rungs
from twenty48_web.components import controls
from twenty48_web.components.board.view import lone_tile
from twenty48_web.components.controls import button, control, figures, icon, section, sheet
from twenty48_web.markup.actions import PICK_FILE, Action, Choice
from twenty48_web.markup.tree import Tree, h


def ladder_section(ladder: Rungs) -> Tree:
    # Translators: a column's heading; the day on which the player first made a tile.
    headings = [_("First made")]
    if count := ladder.latest_games:
        # Translators: a column's heading. Keep it short.
        headings.append(ngettext("Last {count} game", "Last {count} games", count))
    if count := ladder.earlier_games:
        # Translators: a column's heading, beside "Last 10 games". Keep it short.
        headings.append(ngettext("{count} game before", "{count} games before", count))
    table = h(
        "table.ladder",
        h("thead", h("tr", h("td"), *(h("th", heading, scope="col") for heading in headings))),
        h("tbody", *map(_row, ladder.rungs)),
    )
    note = h("p.fine", _("Each percentage is the share of those games that reached the tile."))
    has_times = any(rung.fastest is not None for rung in ladder.rungs)
    timed = h("p.fine", _("Fastest times come from games with no undo or hint.")) if has_times else None
    # Translators: a table of tiles, from the biggest that the player has made down to small ones.
    return section(_("Tile ladder"), table, note if ladder.latest_games else None, timed)


def _row(rung: Rung) -> Tree:
    shares = (share for share in (rung.latest_share, rung.earlier_share) if share is not None)
    return h(
        "tr" if rung.is_made or rung.is_made_on_daily else "tr.ahead",
        h("th", lone_tile(rung.tile), h("span.unseen", str(rung.tile)), scope="row"),
        h("td", _when(rung), h("small", _fastest(rung.fastest)) if rung.fastest is not None else None),
        *(h("td.share", formats().percent(share), h("i", style=f"--share:{share:.0%}")) for share in shares),
    )


def _fastest(milliseconds: int) -> str:
    # Translators: the shortest time in which the player has made a tile, such as 4:07. Keep it short.
    return _("Fastest: {time}", time=clock_face(milliseconds))


def _when(rung: Rung) -> str:
    if rung.first_made:
        return formats().short_day(rung.first_made)
    if rung.is_made:
        # Translators: the player has made this tile, but the day was not recorded.
        return _("Date unknown")
    if rung.is_made_on_daily:
        # Translators: the player has made this tile, but only on a daily board. Keep it short.
        return _("On a daily board")
    # Translators: the player has never made this tile.
    return _("Not yet")


CHOOSE_CATEGORY = Choice("category", str)


class GameRow(NamedTuple):
    action: Action
    category: str
    day: date | None
    is_hinted: bool
    score: int
    tile: int


class StatisticsModel(NamedTuple):
    category: str
    """Empty for all categories together."""
    categories: tuple[str, ...]
    totals: OverallStatistics | CategoryStatistics
    ladder: Rungs | None
    in_hand: tuple[GameRow, ...]
    best: tuple[GameRow, ...]
    recent: tuple[GameRow, ...]


def statistics_screen(model: StatisticsModel) -> Tree:
    # Translators: statistics of all boards together.
    tabs = {"": _("Overall")} | {name: category_name(name) for name in model.categories}
    lists = {
        _("Games in progress"): model.in_hand,
        _("Best games"): model.best,
        _("Recent games"): model.recent,
    }
    return sheet(
        _("Statistics"),
        controls.segments(_("Board"), CHOOSE_CATEGORY, tabs, model.category),
        *_totals(model.totals),
        ladder_section(model.ladder) if model.ladder else None,
        *(section(title, h("ul.games", *map(_game_row, rows))) for title, rows in lists.items() if rows),
        button(_("Open a replay file"), PICK_FILE, ".quiet", "upload"),
        controls.file_picker(),
    )


def _totals(totals: OverallStatistics | CategoryStatistics) -> list[Tree]:
    if isinstance(totals, OverallStatistics):
        return [h("div.card", figures(overall_figures(totals)), h("p.fine", left_out_line(is_overall=True)))]
    title, scores = _("Recent scores"), totals.recent_scores
    chart = controls.bar_chart(title, scores) if scores else h("p.muted", _("Finish a game to see it here."))
    note = h("p.fine", left_out_line(is_overall=False))
    return [h("div.card", figures(category_figures(totals)), note), section(title, chart)]


def _game_row(row: GameRow) -> Tree:
    caption = (
        category_name(row.category),
        formats().short_day(row.day) if row.day else "",
        _("With hints") if row.is_hinted else "",
    )
    words = h("span.words", h("b", number(row.score)), h("small", BETWEEN.join(filter(None, caption))))
    # Translators: a noun; the recording of a game.
    return h(
        "li", control("", row.action, h("span.unseen", _("Replay")), lone_tile(row.tile), words, icon("play"))
    )
