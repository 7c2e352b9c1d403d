import os
from pathlib import Path

import pytest

from twenty48_web.build.assets import Assets
from twenty48_web.build.files import SiteError
from twenty48_web.build.icons import add_icons
from twenty48_web.build.options import OWN_ICON

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(None, "No such file", id="missing"),
        pytest.param(b"\xff\xd8\xff\xe0", "neither an SVG nor a PNG", id="JPEG"),
        pytest.param(b"<html/>", "neither an SVG nor a PNG", id="web page"),
        pytest.param(SVG % b"<g><text>2</text></g>", "has text", id="text"),
        pytest.param(SVG % (b" " * 2_000_000), "over 2 MB", id="large"),
    ],
)
def test_an_icon_that_cannot_be_drawn_is_refused(tmp_path, content, cause):
    icon = tmp_path / "icon.svg"
    if content:
        icon.write_bytes(content)
    with pytest.raises(SiteError, match=cause):
        add_icons(Assets(), icon)


def test_an_icon_that_is_not_a_file_is_refused_unread(tmp_path):
    for path in (tmp_path, Path(os.devnull)):
        with pytest.raises(SiteError, match="is not a file"):
            add_icons(Assets(), path)


def test_a_png_serves_as_well_as_an_svg(tmp_path):
    from_svg, from_png = Assets(), Assets()
    largest = from_svg.files[add_icons(from_svg, OWN_ICON)["icon_512"]]
    (tmp_path / "icon.png").write_bytes(largest)
    remade = from_png.files[add_icons(from_png, tmp_path / "icon.png")["icon_512"]]
    assert len(remade) == pytest.approx(len(largest), rel=0.2)
