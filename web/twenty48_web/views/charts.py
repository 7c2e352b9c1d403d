"""A bar chart."""

from collections.abc import Sequence

from twenty48.i18n.text import number
from twenty48_web.views.tree import Tree, h


def bar_chart(label: str, values: Sequence[int]) -> Tree:
    highest = max(values)
    bars = (
        h("span", style=f"height:{100 * value / (highest or 1):.1f}%", title=number(value))
        for value in values
    )
    return h(
        "div.chart",
        h("span.scale", number(highest)),
        h("div.bars", *bars),
        role="img",
        aria_label=f"{label}: {'; '.join(map(number, values))}",
        dir="ltr",
    )
