"""The site's icons and the picture of its link preview, all made from one file."""

import json
from base64 import b64encode
from pathlib import Path
from xml.etree import ElementTree

from twenty48_web.build.assets import Assets
from twenty48_web.build.cache import cached
from twenty48_web.build.files import MANIFEST, SiteError
from twenty48_web.build.tools import NPM_LOCK, run_node

_MOST_BYTES = 2_000_000
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_SVG = "http://www.w3.org/2000/svg"


def add_icons(assets: Assets, source: Path) -> dict[str, str]:
    """Returns each picture's URL, under the name that index.html and the manifest know it by."""
    icon = _data_url(source)
    backdrop = json.loads(MANIFEST.read_bytes())["background_color"]
    pictures = {
        "icon_tab": _picture(icon, 64, 64, icon_size=64),
        "icon_192": _picture(icon, 192, 192, icon_size=192),
        "icon_512": _picture(icon, 512, 512, icon_size=512),
        # A launcher may cut a maskable icon down to a circle four fifths as wide.
        "icon_maskable": _picture(icon, 512, 512, icon_size=380, backdrop=backdrop),
        "icon_apple": _picture(icon, 180, 180, icon_size=172, backdrop=backdrop),
        "preview": _picture(icon, 1200, 630, icon_size=600, backdrop=backdrop),
    }

    def render(folder: Path) -> None:
        jobs = [{"svg": svg, "out": folder / name} for name, svg in pictures.items()]
        run_node("render.mjs", pictures=jobs)

    folder = cached("pictures", [json.dumps(pictures), NPM_LOCK], render)
    return {name: assets.add(f"{name}.png", (folder / name).read_bytes()) for name in pictures}


def _picture(icon: str, width: int, height: int, icon_size: int, backdrop: str = "none") -> str:
    left, top = (width - icon_size) / 2, (height - icon_size) / 2
    return (
        f'<svg xmlns="{_SVG}" width="{width}" height="{height}">'
        f'<rect width="{width}" height="{height}" fill="{backdrop}"/>'
        f'<image x="{left}" y="{top}" width="{icon_size}" height="{icon_size}" href="{icon}"/></svg>'
    )


def _data_url(source: Path) -> str:
    try:
        size = source.stat().st_size
        if not source.is_file():  # A device or a pipe may never end.
            raise SiteError(f"The icon {source} is not a file.")
        if size > _MOST_BYTES:
            raise SiteError(f"The icon {source} is over {_MOST_BYTES // 1_000_000} MB.")
        data = source.read_bytes()
    except OSError as error:
        raise SiteError(f"Cannot read the icon {source}: {error.strerror}.") from error
    if data.startswith(_PNG_SIGNATURE):
        return f"data:image/png;base64,{b64encode(data).decode()}"
    return f"data:image/svg+xml;base64,{b64encode(_checked_svg(source, data)).decode()}"


def _checked_svg(source: Path, data: bytes) -> bytes:
    """The renderer would leave out, without a word, what it cannot draw."""
    try:
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError:
        root = None
    if root is None or root.tag != f"{{{_SVG}}}svg":
        raise SiteError(f"The icon {source} is neither an SVG nor a PNG file.")
    if root.find(f".//{{{_SVG}}}text") is not None:
        raise SiteError(f"The icon {source} has text, which needs a font. Turn it into paths, or use a PNG.")
    return ElementTree.tostring(root)
