"""A fork gives the game its own name and icon with two build options."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import StaticHost
from tests.browser.playing import arrive, choose_file, click
from twenty48_console.cli import main

NAME = 'Mia\'s "Tiles" & <b>Co'
# As a drawing program saves it: with a prolog, a size of its own, and no viewBox.
RED_ICON = """<?xml version="1.0" encoding="UTF-8"?>
<svg width="40" height="40" xmlns="http://www.w3.org/2000/svg">
<rect width="40" height="40" fill="red"/></svg>"""
MIDDLE_PIXEL = """async url => {
    const picture = await createImageBitmap(await (await fetch(url)).blob());
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    return [...pen.getImageData(0, 0, 1, 1).data];
}"""


def test_a_fork_has_its_own_name_and_pictures(visitor, tmp_path: Path):
    icon, site = tmp_path / "icon.svg", tmp_path / "site"
    icon.write_text(RED_ICON)
    assert main(["build", "--out", str(site), "--name", NAME, "--icon", str(icon)]) == 0

    with StaticHost(site) as host:
        visitor.url = host.url
        page = arrive(visitor)
        expect(page.get_by_role("heading")).to_have_text(NAME)
        expect(page.locator("meta[property='og:title']")).to_have_attribute("content", NAME)
        manifest = page.request.get(host.url + "manifest.webmanifest").json()
        assert (page.title(), manifest["name"], manifest["short_name"]) == (NAME, NAME, NAME)

        for width, height in ((320, 480), (1280, 800), (390, 844)):
            page.set_viewport_size({"width": width, "height": height})
            name, robot = (page.locator(f".hero {part}").bounding_box() for part in ("h1", ".zip-figure"))
            assert name["x"] + name["width"] <= robot["x"] + 1 <= width - robot["width"]

        pictures = [each["src"] for each in manifest["icons"]]
        pictures += page.locator("link[rel$=icon]").evaluate_all("links => links.map(link => link.href)")
        pictures.append(page.locator("meta[property='og:image']").get_attribute("content"))
        assert [page.evaluate(MIDDLE_PIXEL, url) for url in pictures] == [[255, 0, 0, 255]] * 6

        click(page, "Settings")
        choose_file(page, "Import backup", b"Milk, eggs, bread")
        expect(page.get_by_text(f"This is not a {NAME} backup.")).to_be_visible()
        visitor.close()
