"""Records as labelled figures."""

from twenty48.backup.contents import Contents
from twenty48.i18n.text import _, formats, ngettext, number
from twenty48.play.overview import CategoryStatistics, OverallStatistics


def streak_line(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def overall_figures(overall: OverallStatistics) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(overall.games)),
        (_("Best score"), number(overall.best)),
        (_("Biggest tile"), str(overall.tile)),
        (_("Daily boards finished"), number(overall.dailies)),
        (_("Moves made"), number(overall.moves)),
        (_("Time played"), formats().duration(overall.seconds)),
    ]


def category_figures(category: CategoryStatistics) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(category.games)),
        (_("Best score"), number(category.best)),
        (_("Average score"), number(category.average)),
        (_("Biggest tile"), str(category.tile)),
    ]


def backup_figures(contents: Contents) -> list[tuple[str, str]]:
    return [
        (_("Games played"), number(contents.overall.games)),
        (_("Best score"), number(contents.overall.best)),
        (_("Daily boards finished"), number(contents.overall.dailies)),
        (_("Games in progress"), number(contents.games_in_hand)),
    ]
