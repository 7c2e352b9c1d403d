"""Contrast, worked out from the colours that the browser really uses."""

from itertools import product

from coloraide import Color

from tests.browser.tour import open_tour, tour
from twenty48.settings import LOOKS, SCHEMES
from twenty48_web.components.board.view import tile_class

TILES = [2**power for power in range(1, 20)]

PAINTED = """([scheme, look, samples]) => {
    Object.assign(document.documentElement.dataset, {scheme, look});
    return samples.map(([className, style]) => {
        const node = document.body.appendChild(Object.assign(document.createElement("div"), {className}));
        node.style.cssText = style;
        const {color, backgroundColor} = getComputedStyle(node);
        node.remove();
        return [color, backgroundColor];
    });
}"""

LEAST_DISTANCES = {1: 10, 2: 6}
"""In CIEDE2000, between tiles that are so many steps apart."""


def contrast(ink, paper):
    return Color(ink).contrast(paper)


def as_seen(colour, eye):
    return Color(colour).filter(eye, method="machado").clip() if eye else Color(colour)


def tile_colours(page, scheme, look):
    return page.evaluate(PAINTED, [scheme, look, [[tile_class(tile), ""] for tile in TILES]])


def test_numbers_stand_out_in_every_scheme_and_look(visitor):
    page = visitor.open()
    for scheme, look in product(SCHEMES, LOOKS):
        colours = tile_colours(page, scheme, look)
        assert [tile for tile, pair in zip(TILES, colours, strict=True) if contrast(*pair) < 4.5] == [], look
        *own, beyond, further = [face for _ink, face in colours]
        assert len({*own, beyond}) == 18
        assert further == beyond


def test_neighbouring_values_differ_for_colour_blind_eyes_too(visitor):
    page = visitor.open()
    alike = []
    for look, eye in product(LOOKS, (None, "protan", "deutan", "tritan")):
        # On a dark neon tile it is the glowing number and rim that tell values apart.
        colours = tile_colours(page, "light", look)[:-1]
        seen = [as_seen(ink if look == "neon" else face, eye) for ink, face in colours]
        for steps, least in LEAST_DISTANCES.items():
            distances = (
                one.delta_e(other, method="2000") for one, other in zip(seen, seen[steps:], strict=False)
            )
            alike += [
                (look, eye, steps, tile)
                for tile, apart in zip(TILES, distances, strict=False)
                if apart < least
            ]
    assert alike == []


def test_text_stands_out_in_every_scheme(visitor):
    page = visitor.open()
    pairs = [*product(("ink", "muted", "accent"), ("page", "surface")), ("on-accent", "accent")]
    samples = [["", f"color:var(--{ink});background:var(--{paper})"] for ink, paper in pairs]
    papers = set()
    for scheme in SCHEMES:
        colours = page.evaluate(PAINTED, [scheme, "bright", samples])
        papers.add(colours[0][1])
        assert [pair for pair, used in zip(pairs, colours, strict=True) if contrast(*used) < 4.5] == [], (
            scheme
        )
    assert len(papers) == len(SCHEMES) - 1, "each scheme but the automatic one has colours of its own"


def test_forced_dark_mode_leaves_a_light_scheme_as_it_is(visitor):
    # Chromium forces its dark mode only on players who prefer dark.
    ocean = {"settings": '{"v": 1, "scheme": "ocean"}'}
    page = visitor.open("play=classic-4", storage=ocean, color_scheme="dark")
    page.evaluate("document.fonts.ready")
    as_designed = page.locator("#board").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator("#board").screenshot() == as_designed


INKS_AND_PAPERS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const hasText = element => [...element.childNodes].some(node => node.data?.trim());
    const isDrawn = element => element.checkVisibility({opacityProperty: true});
    const paperUnder = element => {
        const paper = getComputedStyle(element).backgroundColor;
        return paper.startsWith("rgb(") || !element.parentElement ? paper : paperUnder(element.parentElement);
    };
    return [...root.querySelectorAll("*")]
        .filter(element => (hasText(element) || element.matches(".icon:not(.sample *)")) && isDrawn(element))
        .map(each => [each.outerHTML.slice(0, 120), getComputedStyle(each).color, paperUnder(each)]);
}"""


def test_text_and_icons_stand_out_in_forced_colours(visitor):
    page = open_tour(visitor, forced_colors="active")
    faint = set()
    for stop in tour(page):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            faint |= {
                (stop, scheme, html) for html, *pair in page.evaluate(INKS_AND_PAPERS) if contrast(*pair) < 3
            }
    assert faint == set()
