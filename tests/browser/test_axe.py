"""axe-core on every screen and dialog."""

import shutil
import subprocess

import pytest

from tests.browser.tour import open_tour, tour
from twenty48_web.build.cache import cached

AXE = "axe-core@4.14.1"
VIOLATIONS = """async () => {
    const rules = {"target-size": {enabled: true}};  // Part of WCAG 2.2, and off by default.
    const {violations} = await axe.run({resultTypes: ["violations"], rules});
    return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 120)}`));
}"""


@pytest.fixture(scope="module")
def axe_source():
    def install(folder):
        command = [shutil.which("npm"), "install", "--prefix", folder, "--ignore-scripts", "--no-audit", AXE]
        subprocess.run(command, check=True, capture_output=True)

    return (cached("axe", [AXE], install) / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


@pytest.mark.parametrize(("color_scheme", "locale"), [("light", "en-US"), ("dark", "ar-EG")])
def test_axe_finds_nothing(visitor, axe_source, color_scheme, locale):
    page = open_tour(visitor, color_scheme=color_scheme, locale=locale)
    page.evaluate(axe_source)
    assert {stop: found for stop in tour(page) if (found := page.evaluate(VIOLATIONS))} == {}
