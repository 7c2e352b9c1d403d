"""The site's whole style sheet: the rules that follow from tables, then every .css file."""

from twenty48_web.build.files import PACKAGE, STATIC
from twenty48_web.components.board.view import MOST_DIGITS
from twenty48_web.components.palette import LOOK_COLOURS, SCHEME_COLOURS, TILE_COLOURS, Colours, is_dark

_COMPONENTS = ("controls", "board/board", "board/layout", "hint", "dialog", "zip", "sheet", "tips", "toast")
# In tile widths: the tallest digits, and the widest number when a digit is 0.6 of its height wide.
_LARGEST_TYPE = 0.5
_TYPE_BY_DIGITS = 1.36
_DIGIT_WIDTH = 0.6


def stylesheet() -> str:
    # Later rules win: a feature overrides a component, and accessibility overrides both.
    sheets = [
        STATIC / "base.css",
        *(PACKAGE / "components" / f"{name}.css" for name in _COMPONENTS),
        *sorted(PACKAGE.glob("features/*/*.css")),
        STATIC / "access.css",
    ]
    written = [sheet.read_text(encoding="utf-8") for sheet in sheets]
    return "\n".join([*_schemes(), *_looks(), *_tiles(), *written])


def _variables(colours: Colours) -> str:
    named = "".join(f"--{name.replace('_', '-')}:{value};" for name, value in colours._asdict().items())
    # "only" keeps a browser's forced dark mode from repainting a light scheme.
    return f"{{{named}color-scheme:{'dark' if is_dark(colours.page) else 'only light'}}}"


def _schemes() -> list[str]:
    automatic = ":root,[data-scheme=auto]"
    return [
        automatic + _variables(SCHEME_COLOURS["light"]),
        f"@media (prefers-color-scheme:dark){{{automatic}{_variables(SCHEME_COLOURS['dark'])}}}",
        *(f"[data-scheme={name}]{_variables(colours)}" for name, colours in SCHEME_COLOURS.items()),
    ]


def _looks() -> list[str]:
    rules: list[str] = []
    for name, colours in LOOK_COLOURS.items():
        painted = enumerate(colours, start=1)
        variables = "".join(f"--face{rank}:{face};--ink{rank}:{ink};" for rank, (face, ink) in painted)
        rules.append(f"{'' if rules else ':root,'}[data-look={name}]{{{variables}}}")
    return rules


def _tiles() -> list[str]:
    ranks = range(1, len(TILE_COLOURS) + 1)
    sizes = {digits: min(_LARGEST_TYPE, _TYPE_BY_DIGITS / digits) for digits in range(1, MOST_DIGITS + 1)}
    return [
        *(f".t{rank}{{background:var(--face{rank});color:var(--ink{rank})}}" for rank in ranks),
        *(f".d{digits}{{font-size:{size:.3f}em}}" for digits, size in sizes.items()),
        # A browser's minimum font size would push long numbers out of small tiles. It does not touch this.
        *(
            f"@supports (font-size-adjust:ch-width 1){{.d{digits}{{font-size:1em;"
            f"font-size-adjust:ch-width {size * _DIGIT_WIDTH:.3f}}}}}"
            for digits, size in sizes.items()
            if digits > 3
        ),
    ]
