"""The site's one style sheet."""

from importlib.resources import files

from twenty48_web.views.stylesheet import stylesheet


def test_every_file_of_rules_is_in_it():
    sheets, whole = (files("twenty48_web") / "static" / "css").iterdir(), stylesheet()
    assert [sheet.name for sheet in sheets if sheet.read_text(encoding="utf-8") not in whole] == []
