"""Bar and line charts."""

from collections.abc import Sequence

from twenty48.i18n.text import number
from twenty48_web.views.tree import Tree, h

_MOST_POINTS = 200
# In percent of the narrowest chart.
_PIN_WIDTH = 9
_PIN_HEIGHT = 16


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


def line_chart(label: str, shares: Sequence[float], marked: Sequence[int]) -> Tree:
    """`shares` run from 0 to 1. Those at the indexes in `marked` get a numbered pin."""
    last = max(len(shares) - 1, 1)
    stride = -(-len(shares) // _MOST_POINTS)
    # The lowest of each stretch, so that thinning the points hides no dip.
    points = " ".join(
        f"{100 * at / last:.1f},{100 * (1 - min(shares[at : at + stride])):.1f}"
        for at in range(0, len(shares), stride)
    )
    curve = h(
        "svg",
        h("polygon", points=f"0,100 {points} 100,100"),
        h("polyline", points=points),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    places = spread_out([(100 * at / last, 100 * (1 - shares[at])) for at in marked])
    pins = (
        h("b.pin", str(rank), style=f"left:{left:.1f}%;top:{top:.1f}%")
        for rank, (left, top) in enumerate(places, start=1)
    )
    ends = h("div.ends", h("span", number(1)), h("span", number(len(shares))))
    return h("div.chart", h("div.line", curve, *pins), ends, role="img", aria_label=label, dir="ltr")


def spread_out(wanted: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Moves each pin up or down, as little as will keep it off those before it."""
    placed: list[tuple[float, float]] = []
    for left, top in wanted:
        taken = [other for beside, other in placed if abs(beside - left) < _PIN_WIDTH]
        free = [
            height
            for height in (top, *(other + step for other in taken for step in (-_PIN_HEIGHT, _PIN_HEIGHT)))
            if 0 <= height <= 100 and all(round(abs(height - other)) >= _PIN_HEIGHT for other in taken)
        ]
        placed.append((left, min(free, key=lambda height: abs(height - top), default=top)))
    return placed
