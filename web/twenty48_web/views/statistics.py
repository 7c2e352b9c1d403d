"""Statistics: overall and for each board, with the games that can be replayed."""

from datetime import date

from twenty48.games.slots import PAGES
from twenty48.i18n.text import _, formats, number
from twenty48.play import overview
from twenty48.progress.daily import day_at
from twenty48.rules.record import is_hinted
from twenty48.saves.history import PastGame
from twenty48.saves.profile import Profile
from twenty48.wording import wording
from twenty48_web.views.board import lone_tile
from twenty48_web.views.charts import bar_chart
from twenty48_web.views.parts import button, figures, file_picker, icon, section, segments, sheet
from twenty48_web.views.tree import Tree, h

OVERALL = ""


def statistics_screen(profile: Profile, page: str) -> Tree:
    # Translators: statistics of all boards together.
    tabs = {OVERALL: _("Overall")} | {name: wording.page_name(name) for name in PAGES}
    pages = [page] if page else PAGES
    in_hand = [
        _game_row(
            _caption(slot.page, slot.day, game.attempt.hinted),
            game.position.score,
            max(game.position.cells),
            "replay_in_hand",
            slot.key,
        )
        for slot, game in profile.games.all()
        if slot.page and slot.page in pages and game.is_under_way and game.position.moves
    ]
    best = [_past_row(game, "replay_best", game.page) for game in map(profile.history.best, pages) if game]
    recent = [
        _past_row(game, "replay_recent", game.id) for game in profile.history.recent() if game.page in pages
    ]
    lists = {_("Games in progress"): in_hand, _("Best games"): best, _("Recent games"): recent}
    return sheet(
        _("Statistics"),
        segments(_("Board"), "page", tabs, page),
        *(_page(profile, page) if page else [_overall(profile)]),
        *(section(title, h("ul.games", *rows)) for title, rows in lists.items() if rows),
        button(_("Open a replay file"), "pick", ".quiet", "upload"),
        file_picker("replay_file"),
    )


def _overall(profile: Profile) -> Tree:
    return h("div.card", figures(wording.overall_figures(overview.overall_statistics(profile))))


def _page(profile: Profile, page: str) -> list[Tree]:
    statistics = overview.page_statistics(profile, page)
    title, scores = _("Recent scores"), statistics.recent_scores
    chart = bar_chart(title, scores) if scores else h("p.muted", _("Finish a game to see it here."))
    return [h("div.card", figures(wording.page_figures(statistics))), section(title, chart)]


def _caption(page: str, day: date | None, hinted: bool) -> str:
    parts = (
        wording.page_name(page),
        formats().short_day(day) if day else "",
        _("With hints") if hinted else "",
    )
    return " · ".join(filter(None, parts))


def _past_row(game: PastGame, action: str, value: str) -> Tree:
    detail = _caption(game.page, day_at(game.at), is_hinted(game.code))
    return _game_row(detail, game.score, game.tile, action, value)


def _game_row(detail: str, score: int, tile: int, action: str, value: str) -> Tree:
    control = h(
        "button",
        # Translators: a noun; the recording of a game.
        h("span.unseen", _("Replay")),
        lone_tile(tile),
        h("span.words", h("b", number(score)), h("small", detail)),
        icon("play"),
        type="button",
        data_action=action,
        data_value=value,
    )
    return h("li", control)
