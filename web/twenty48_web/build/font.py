"""The site's font."""

import json
from dataclasses import dataclass

from twenty48_web.build.assets import Assets
from twenty48_web.build.tools import node_modules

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
