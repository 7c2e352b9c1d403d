"""Importing and erasing, as Settings offers them."""

from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from tests.engine.support import Player
from tests.page.fakes import FakePage
from tests.vectors import GOAL_ON_LAST_MOVE, GOAL_THEN_LOST
from twenty48.settings import SETTING_NAMES, Settings


def paste(page, data):
    page.tap("Paste a backup")
    page.browser.dialog.typed = data.decode()
    page.tap("Import backup")


def import_into(page, other):
    paste(page, other.export())
    page.tap("Import backup")


def playing(game, moves, *, luck):
    player = Player(luck=luck)
    player.play(game, moves)
    return player


def offer_german(page, translations):
    catalog, file = Catalog("de"), BytesIO()
    for english, german in translations.items():
        catalog.add(english, german)
    write_mo(file, catalog)
    page.browser.site.catalog_urls["de"] = "de.mo"
    page.downloads["de.mo"] = file.getvalue


def test_notices_after_importing_and_erasing_are_in_the_new_language():
    page, other = FakePage("settings"), Player()
    offer_german(page, {"Backup imported.": "Importiert.", "Everything was erased.": "Gelöscht."})
    other.profile.change_settings(language="de")
    import_into(page, other)
    assert page.toast == "Importiert."
    page.tap("Erase everything")
    page.tap("Erase everything")
    assert page.toast == "Everything was erased."


def test_empty_paste_asks_for_the_text():
    page = FakePage("settings")
    paste(page, b" \n")
    assert page.toast == "Paste the text of a backup first."
    assert page.dialog.startswith("Paste a backup")


def test_import_names_the_settings_that_it_kept():
    page, other = FakePage("settings"), Player()
    page.profile.change_settings(scheme="dark", look="neon", board="classic-3")
    other.profile.change_settings(scheme="ocean", look="neon", board="classic-5", sound=True)
    import_into(page, other)
    assert page.toast == "Backup imported. Your own settings were kept: Theme."


def test_every_setting_that_a_player_chooses_has_a_name():
    only_remembered = {"board", "sandbox_coach", "zip_visits", "has_moved", "storage_secured"}
    assert SETTING_NAMES.keys() == set(Settings._fields) - only_remembered


@pytest.mark.parametrize("trouble", [{"is_blocked": True}, {"capacity": 0}], ids=["blocked", "full"])
def test_import_that_storage_will_not_take_says_what_was_not_saved(trouble):
    page, other = FakePage("settings"), playing(GOAL_THEN_LOST, None, luck=1)
    vars(page.store).update(trouble)
    import_into(page, other)
    assert "not saved: Games in progress, Records, Replays, Settings." in page.toast


def test_question_about_games_shows_both_scores():
    ours, theirs = playing(GOAL_ON_LAST_MOVE, 30, luck=1), playing(GOAL_THEN_LOST, 60, luck=2)
    page = FakePage("settings", ours.store)
    import_into(page, theirs)
    assert f"3×3 My score {ours.position.score} Score in the backup {theirs.position.score}" in page.dialog


def test_question_is_asked_again_if_another_tab_has_played_on():
    ours, theirs = playing(GOAL_ON_LAST_MOVE, 30, luck=1), playing(GOAL_THEN_LOST, 60, luck=2)
    page = FakePage("settings", ours.store)
    import_into(page, theirs)
    ours.move(GOAL_ON_LAST_MOVE.moves[30:50])
    page.tap("Replace")
    assert f"My score {ours.position.score}" in page.dialog
    page.tap("Replace")
    assert (page.toast, ours.open("classic-3").position) == ("Backup imported.", theirs.position)
