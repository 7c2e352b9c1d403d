"""Statistics: overall and for each category, with the games that can be replayed."""

from datetime import date
from typing import NamedTuple

from twenty48.games.slots import CATEGORIES
from twenty48.i18n.text import _, formats, number
from twenty48.play.overview import CategoryStatistics, OverallStatistics
from twenty48.play.rungs import Rungs
from twenty48.wording.figures import category_figures, left_out_line, overall_figures
from twenty48.wording.names import BETWEEN, category_name
from twenty48_web.views.actions import PICK_FILE, Action, Choice
from twenty48_web.views.board import lone_tile
from twenty48_web.views.charts import bar_chart
from twenty48_web.views.ladder import ladder_section
from twenty48_web.views.parts import button, control, figures, file_picker, icon, section, segments, sheet
from twenty48_web.views.tree import Tree, h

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
    totals: OverallStatistics | CategoryStatistics
    ladder: Rungs | None
    in_hand: tuple[GameRow, ...]
    best: tuple[GameRow, ...]
    recent: tuple[GameRow, ...]


def statistics_screen(model: StatisticsModel) -> Tree:
    # Translators: statistics of all boards together.
    tabs = {"": _("Overall")} | {name: category_name(name) for name in CATEGORIES}
    lists = {
        _("Games in progress"): model.in_hand,
        _("Best games"): model.best,
        _("Recent games"): model.recent,
    }
    return sheet(
        _("Statistics"),
        segments(_("Board"), CHOOSE_CATEGORY, tabs, model.category),
        *_totals(model.totals),
        ladder_section(model.ladder) if model.ladder else None,
        *(section(title, h("ul.games", *map(_game_row, rows))) for title, rows in lists.items() if rows),
        button(_("Open a replay file"), PICK_FILE, ".quiet", "upload"),
        file_picker(),
    )


def _totals(totals: OverallStatistics | CategoryStatistics) -> list[Tree]:
    if isinstance(totals, OverallStatistics):
        return [h("div.card", figures(overall_figures(totals)), h("p.fine", left_out_line(is_overall=True)))]
    title, scores = _("Recent scores"), totals.recent_scores
    chart = bar_chart(title, scores) if scores else h("p.muted", _("Finish a game to see it here."))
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
