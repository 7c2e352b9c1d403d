"""The site's font, and its icons and link preview, all drawn from static/icon.svg."""

import json
from dataclasses import dataclass
from pathlib import Path

from twenty48_web.site.assets import Assets
from twenty48_web.site.cache import cached
from twenty48_web.site.files import STATIC
from twenty48_web.site.tools import NODE_SCRIPTS, node_modules, run_node

_INDIGO = "#2b2350"
_FONT_SUBSETS = ("cyrillic", "vietnamese", "latin-ext", "latin")


@dataclass(frozen=True)
class Font:
    css: str
    latin_url: str


def add_font(assets: Assets) -> Font:
    package = node_modules() / "@fontsource-variable" / "nunito"
    ranges = json.loads((package / "unicode.json").read_bytes())
    urls = {
        subset: assets.add(
            f"nunito-{subset}.woff2", (package / "files" / f"nunito-{subset}-wght-normal.woff2").read_bytes()
        )
        for subset in _FONT_SUBSETS
    }
    css = "".join(
        "@font-face { font-family: Nunito; font-weight: 200 1000; font-display: swap;"
        f" src: url({url}) format('woff2'); unicode-range: {ranges[subset]} }}"
        for subset, url in urls.items()
    )
    return Font(css, urls["latin"])


def add_pictures(assets: Assets) -> dict[str, str]:
    """Returns each picture's URL, under the name that index.html and the manifest know it by."""
    icon = (STATIC / "icon.svg").read_text(encoding="utf-8")
    pictures = {
        "icon_192": (icon, 192),
        "icon_512": (icon, 512),
        # A launcher may cut a maskable icon down to a circle four fifths as wide.
        "icon_maskable": (_on_indigo(icon, 512, 512, icon_size=380), 512),
        "icon_apple": (_on_indigo(icon, 512, 512, icon_size=490), 180),
        "preview": (_on_indigo(icon, 1200, 630, icon_size=600), 1200),
    }

    def render(folder: Path) -> None:
        jobs = [{"svg": svg, "width": width, "out": folder / name} for name, (svg, width) in pictures.items()]
        run_node("render.mjs", pictures=jobs)

    folder = cached("pictures", [json.dumps(pictures), NODE_SCRIPTS / "package.json"], render)
    urls = {name: assets.add(f"{name}.png", (folder / name).read_bytes()) for name in pictures}
    return urls | {"icon_svg": assets.add("icon.svg", icon.encode())}


def _on_indigo(icon: str, width: int, height: int, icon_size: int) -> str:
    left, top = (width - icon_size) / 2, (height - icon_size) / 2
    placed = icon.replace("<svg ", f'<svg x="{left}" y="{top}" width="{icon_size}" height="{icon_size}" ', 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="{_INDIGO}"/>{placed}</svg>'
    )
