"""A day's stars."""

from twenty48.progress.stars import STAR_TILES
from twenty48.wording.figures import next_star_line, stars_words
from twenty48_web.views.parts import icon
from twenty48_web.views.tree import Tree, h


def star_row(stars: int) -> Tree:
    icons = (icon("star", "" if at < stars else ".unearned") for at in range(len(STAR_TILES)))
    return h("span.stars", *icons, role="img", aria_label=stars_words(stars))


def star_panel(stars: int) -> Tree:
    """For a box: the stars, with the next one to reach."""
    return h("p.star-panel", star_row(stars), h("span", next_star_line(stars)))
