"""The site's one style sheet."""

from twenty48_web.build.files import PACKAGE
from twenty48_web.build.stylesheet import stylesheet


def test_every_file_of_rules_is_in_it():
    """The lab's rules come with its script."""
    sheets, whole = [sheet for sheet in PACKAGE.rglob("*.css") if "lab" not in sheet.parts], stylesheet()
    assert [sheet.name for sheet in sheets if sheet.read_text(encoding="utf-8") not in whole] == []
