"""The list of achievements."""

from collections.abc import Mapping

from twenty48.i18n.text import _
from twenty48.play import overview
from twenty48.play.names import achievement_name
from twenty48.records.achievements import ACHIEVEMENTS, Achievement, earned
from twenty48_web.components.board.view import lone_tile
from twenty48_web.components.controls import icon, sheet
from twenty48_web.markup.tree import Tree, View, h, view
from twenty48_web.shell.screen import Screen

_SYMBOLS = {"score": "star", "games": "flag", "dailies": "crown"}


def achievements_screen(measures: Mapping[str, int]) -> Tree:
    done = earned(measures)
    rows = (_row(each, measures.get(each.measure, 0), is_earned=each in done) for each in ACHIEVEMENTS)
    return sheet(
        _("Achievements"),
        h("p.lead", _part_of(len(done), len(ACHIEVEMENTS))),
        h("p.fine", _("Classic boards and daily boards count. Cascade and games with hints do not.")),
        h("ul.card.achievements", *rows),
    )


def _part_of(part: int | str, whole: int | str) -> str:
    # Translators: progress, such as "3 of 15".
    return _("{part} of {whole}", part=part, whole=whole)


def _row(achievement: Achievement, reached: int, *, is_earned: bool) -> Tree:
    measure, target = achievement
    name = achievement_name(achievement)
    is_tile = measure == "tile"
    so_far = _part_of(str(reached), str(target)) if is_tile else _part_of(reached, target)
    return h(
        "li.earned" if is_earned else "li",
        lone_tile(target) if is_tile else icon(_SYMBOLS.get(measure, measure), ".prize"),
        h(
            "div",
            h("p.strong", name),
            h("progress", max=target, value=min(reached, target), aria_label=name),
            # Translators: said of an achievement.
            h("p.muted", _("Earned") if is_earned else so_far),
        ),
        icon("check", ".tick") if is_earned else None,
    )


class AchievementsScreen(Screen):
    def view(self) -> View:
        return view(achievements_screen, overview.measures(self.profile))
