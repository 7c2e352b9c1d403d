"""Every colour: those of each scheme, and those of the tiles in each look."""

from typing import NamedTuple


class Colours(NamedTuple):
    page: str
    surface: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    board: str
    cell: str


SCHEME_COLOURS = {
    "light": Colours("#faf6ef", "#ffffff", "#2b2350", "#655e80", "#6443e0", "#ffffff", "#d3cae8", "#e2dbf1"),
    "dark": Colours("#171329", "#262042", "#f4f0ff", "#b3abd3", "#b49fff", "#1d1442", "#2b2450", "#383064"),
    "ocean": Colours("#e7f5f8", "#ffffff", "#0c3547", "#42646f", "#076c8c", "#ffffff", "#9ccbd9", "#b7dbe5"),
    "blossom": Colours(
        "#fff0f3", "#ffffff", "#4a1a33", "#7d5266", "#bd2461", "#ffffff", "#edb9ca", "#f5d0dc"
    ),
    "halloween": Colours(
        "#120b1c", "#251636", "#ffefdc", "#c8aecf", "#ff9430", "#271100", "#331a47", "#452560"
    ),
    "christmas": Colours(
        "#0b2b21", "#144234", "#fff8ea", "#b5d3c3", "#ffd166", "#33200a", "#17503e", "#20634e"
    ),
}

# From 2 to 131072, then one for all beyond. Above 8, light and dark take turns, so that neighbouring values
# differ in more than hue. tests/browser/test_colours.py holds them apart for colour-blind eyes too.
TILE_COLOURS = (
    *("#fff7e6", "#ffd785", "#ff9837", "#d4382b", "#ff9cc2", "#b32288", "#b7a0ff", "#5a3dd4", "#79d3ff"),
    *("#0a7873", "#ffc814", "#1d4ea8", "#8fe06f", "#7d1c45", "#55ecd0", "#74400f", "#f283ff", "#17122e"),
)
_PASTELS = (
    *("#fffef8", "#fbe9c9", "#ffc888", "#ea9892", "#ffcfe2", "#da95c6", "#d8cbff", "#afa1ea", "#c5ecfc"),
    *("#89bebc", "#ffe48a", "#93aad5", "#c7f0b4", "#c291a5", "#aaf6e8", "#bca48d", "#f8c1ff", "#908d9b"),
)
_NEON_GLOWS = (
    *("#fffaeb", "#fce4b5", "#ffb66c", "#db847c", "#ffcfdf", "#db88c2", "#ece2ff", "#a998e6", "#90d6fd"),
    *("#00b7ae", "#ffd445", "#86a5dd", "#a6fe82", "#df81aa", "#75ffe5", "#d59d67", "#f8b8ff", "#a597e1"),
)
_DARK_INK = "#241a45"
_NIGHT = "#0c0a1c"


def is_dark(colour: str) -> bool:
    """By the luma of video, which is close enough to choose between white and dark ink."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 128


def _at_night(colour: str) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(_NIGHT[1:]), strict=True)
    return "#" + bytes(round(0.14 * own + 0.86 * night) for own, night in pairs).hex()


LOOK_COLOURS = {
    "bright": [(face, "#ffffff" if is_dark(face) else _DARK_INK) for face in TILE_COLOURS],
    "pastel": [(face, _DARK_INK) for face in _PASTELS],
    "neon": list(zip(map(_at_night, TILE_COLOURS), _NEON_GLOWS, strict=True)),
}
"""For each look, the face and the ink of each tile."""
